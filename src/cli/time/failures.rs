//! Tells each failure once, however many cells show it.

use crate::cli::time::entrant::Entrant;
use crate::cli::time::results::Heat;
use crate::listing::Listed;
use crate::trial::Verdict;
use crate::wording::{plural, spell_list};

struct Told<'a> {
    verdict: Verdict,
    lines: &'a [String],
    /// All that failed in just this way.
    solvers: Vec<usize>,
    /// On how many later inputs the first of them got this verdict again.
    repeats: u64,
}

/// A paragraph for each failure. When an engine fails, the file is at fault, so each is told.
pub fn describe(heats: &[Heat], entrants: &[Entrant]) -> Vec<String> {
    let mut all: Vec<Told<'_>> = Vec::new();
    for heat in heats {
        for (solver, cell) in heat.cells.iter().enumerate() {
            let Some(cell) = cell.as_ref().filter(|it| it.verdict.is_failure()) else { continue };
            let (verdict, lines) = (cell.verdict, &cell.failure[..]);
            let is_own_fault = entrants[solver].is_rival() && heat.cases.is_some();
            let is_repeat =
                |told: &&mut Told<'_>| told.verdict == verdict && told.solvers == [solver];
            if let Some(told) = all.iter_mut().find(is_repeat).filter(|_| is_own_fault) {
                told.repeats += u64::from(told.lines != lines);
            } else if let Some(told) =
                all.iter_mut().find(|told| told.lines == lines && !is_own_fault)
            {
                told.solvers.extend((!told.solvers.contains(&solver)).then_some(solver));
            } else {
                all.push(Told { verdict, lines, solvers: vec![solver], repeats: 0 });
            }
        }
    }
    all.iter().map(|told| told.paragraph(entrants)).listed()
}

impl Told<'_> {
    fn paragraph(&self, entrants: &[Entrant]) -> String {
        // The compiler's report names the verdict and the source.
        if self.verdict == Verdict::CompileError {
            return self.lines.concat();
        }
        let names = self.solvers.iter().map(|&solver| entrants[solver].name()).listed();
        let mut text = format!("{}, for {}\n", self.verdict, spell_list(&names));
        let lines = self.lines.iter().flat_map(|it| it.lines());
        text.extend(lines.map(|line| format!("  {line}\n")));
        if self.repeats > 0 {
            let more = plural(self.repeats, "more input");
            text += &format!("  and {} on {more}\n", self.verdict.label());
        }
        text
    }
}

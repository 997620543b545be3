//! No case is lost. Damage one case of a file that is answered, as people and spreadsheets do. Then
//! the file is refused, or it still has as many answers.

use knight_steps::internals::answer::answer;
use knight_steps::internals::layout::Layout;
use knight_steps::internals::options::Options;
use knight_steps::Engine;

use super::dressed::{pick, table, Damage, DRESSED, DRESSES};
use crate::breadth::rounds;
use crate::random::Random;

const ERROR_CELLS: [&str; 8] =
    ["#N/A", "#REF!", "#DIV/0!", "#VALUE!", "#NAME?", "#####", "Err:502", "NaN"];
const TAGS: [&str; 4] = ["#A1", "#todo", "#7", "@ann"];
const WORDS: [&str; 6] = ["case", "Test 2:", "2.", "-", "see", "(b)"];

/// How many answers `lines` get, unless they are refused.
fn answers(layout: &Layout, lines: &[String]) -> Option<u64> {
    let input = lines.join("\n");
    let options = Options::new(Engine::Auto);
    let outcome = answer(layout, options, &mut input.as_bytes(), &mut Vec::new(), &mut |_| {});
    outcome.ok().map(|tally| tally.cases)
}

fn has_digit(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
}

fn damage(random: &mut Random, line: &str) -> String {
    let values = line.split(" #").next().unwrap().trim_matches(|c: char| !c.is_alphanumeric());
    let mark = values.chars().find(|it| [',', ';', '\t'].contains(it));
    let is_in_cell = |c: char| c.is_alphanumeric() || "#.-+".contains(c);
    match (random.below(4), mark) {
        (0 | 1, _) => {
            let cells = Vec::from_iter(line.split(|c| !is_in_cell(c)).filter(|it| has_digit(it)));
            // The first cell is the one that can make a line look like something else.
            let anywhere = pick(random, &cells);
            let cell = pick(random, &[cells[0], anywhere]);
            line.replacen(cell, pick(random, &ERROR_CELLS), 1)
        }
        // Only a row gets a tag. `#old 6 4 5 1 1` and `#old Input: ...` are comments by rule 2.
        (2, Some(mark)) if !line.contains(':') => {
            format!("{}{}{line}", pick(random, &TAGS), pick(random, &[mark, ' ']))
        }
        _ => format!("{} {line}", pick(random, &WORDS)),
    }
}

#[test]
fn a_file_with_a_damaged_case_is_refused_or_has_as_many_answers() {
    let mut random = Random::new(48);
    let (mut refused, mut answered) = (0, 0);
    for _ in 0..rounds(20_000) {
        let format = pick(&mut random, &DRESSED);
        let table = table(&mut random, format);
        let dress = pick(&mut random, &DRESSES);
        let Some(lines) = dress(&mut random, &table, Damage::None) else { continue };
        let mut lines = Vec::from_iter(lines.join("\n").lines().map(String::from));
        let mut cases = answers(&table.layout, &lines).unwrap();
        let mut victim = random.below(lines.len() as i64) as usize;

        // Where two files are joined, the first one's last row stands where a title may.
        let joined = [&lines[..], &lines].concat();
        if random.below(3) == 0 && answers(&table.layout, &joined) == Some(2 * cases) {
            victim = lines.len() - 1;
            (lines, cases) = (joined, 2 * cases);
        }
        let is_no_case = ["# ", "Output"].iter().any(|it| lines[victim].starts_with(it));
        if is_no_case || !has_digit(&lines[victim]) {
            continue;
        }
        lines[victim] = damage(&mut random, &lines[victim]);
        match answers(&table.layout, &lines) {
            None => refused += 1,
            Some(found) => {
                assert_eq!(found, cases, "{format}, {:?} in {lines:?}", lines[victim]);
                answered += 1;
            }
        }
    }
    assert!(refused > 500 && answered > 100, "{refused} {answered}");
}

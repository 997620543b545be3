//! `check --input`: one run on the user's own input, which shows all that the solution prints.

use std::ffi::OsStr;
use std::io;
use std::path::Path;

use crate::cli::advice::{self, MAX_TRIED};
use crate::cli::arguments::Arguments;
use crate::cli::check::exam::{Exam, Rejection};
use crate::cli::check::{accepted, rejected};
use crate::cli::dialect::Dialect;
use crate::cli::failure::{tell, Failure};
use crate::cli::figures::spell_time;
use crate::cli::flag::Flag;
use crate::cli::held::{self, Held};
use crate::cli::progress::Progress;
use crate::cli::solution::Solution;
use crate::generate::{Case, InputWriter, Purpose};
use crate::judge::answer::answer;
use crate::judge::error::{Kind, TextError};
use crate::judge::layout::Layout;
use crate::judge::options::Options;
use crate::judge::read::plain_text;
use crate::solver::Engine;
use crate::trial::compare::each_question;
use crate::trial::cores::Turn;
use crate::trial::cut::{Counterexample, Finding};
use crate::trial::process::Echoes;
use crate::trial::program::Terms;
use crate::wording::{input_name, plural};

pub fn run(
    arguments: &Arguments,
    exam: Exam,
    path: &OsStr,
    solution: Option<&Solution>,
) -> Result<(), Failure> {
    let for_tests = [Flag::Size, Flag::Cases, Flag::Seed, Flag::Csv];
    if let Some(flag) = for_tests.into_iter().find(|&flag| arguments.has(flag)) {
        return Err(Failure::usage(format!("{flag} does not apply to --input, which is one run")));
    }
    let solution = solution.ok_or(Failure::usage("--input takes one source or one command"))?;
    let chosen = exam.is_dialect_chosen.then_some(&exam.dialect);
    let exam = Exam { dialect: Dialect::of_input(Path::new(path), chosen), ..exam };
    let (dialect, layout) = (&exam.dialect, &exam.dialect.layout);
    let (mut input, expected) = with_answers(path, dialect)?;
    let cases = cases_of(layout, &input);
    let ready = solution.build(dialect, Progress::new(String::new())).map_err(|it| it.fail())?;

    let is_in_range = cases.iter().all(|case| layout.extent(&case.values) <= dialect.range().most);
    let mut outcome = exam.begin(solution, &ready, is_in_range);
    // A driver reads only a judge's own file, and the user may have pasted an example.
    if let Some(first) = cases.first().filter(|_| outcome.is_driven()) {
        input = InputWriter::of(layout, first, &cases);
    }
    let limits = outcome.checker.rules.limits(Purpose::Largest, cases.len());
    let echoes =
        Echoes { stdout: Some(Box::new(io::stdout())), stderr: Some(Box::new(io::stderr())) };
    let attempt = outcome.checker.run(input, expected, Terms { limits, turn: Turn::Alone, echoes });
    let attempt = attempt.map_err(|cause| solution.not_started(&cause))?;
    let (verdict, execution) = (attempt.judgement.verdict, &attempt.judgement.execution);
    outcome.note(execution, &cases);
    if verdict.is_failure() {
        let found = Counterexample { cases: cases.len(), attempt, finding: Finding::Uncut };
        tell(&format!("\n{}", rejected::report(&outcome, &Rejection { file: None, found })));
        return Err(Failure::FAILED);
    }
    let facts =
        accepted::facts(&outcome, format!("It took {}.", spell_time(outcome.slowest.time())));
    tell(&format!(
        "\n{verdict}: {}, as {}\n{facts}",
        plural(cases.len() as u64, "case"),
        dialect.name()
    ));
    Ok(())
}

/// The file as a judge would have saved it, and our answers to it.
fn with_answers(path: &OsStr, dialect: &Dialect) -> Result<(Vec<u8>, Vec<u8>), Failure> {
    let name = input_name(path);
    let input = held::read(Path::new(path)).map_err(|error| Failure::of(&error, &name))?;
    let (options, mut answers) = (Options::new(Engine::Auto), Held::default());
    if let Err(error) = answer(&dialect.layout, options, &mut &input[..], &mut answers, &mut |_| {})
    {
        // The advice for such a fault would be --lenient, which a judge does not have.
        let is_forgivable = matches!(&error, TextError::Input(it) if it.kind == Kind::Forgivable);
        let start = || (!is_forgivable).then(|| input[..input.len().min(MAX_TRIED)].to_vec());
        return Err(advice::explain(&error, &name, dialect, options, start));
    }
    Ok((plain_text(&input).into_bytes(), answers.bytes))
}

/// They lack their walls, which no caller needs.
fn cases_of(layout: &Layout, input: &[u8]) -> Vec<Case> {
    let mut cases = Vec::new();
    each_question(layout, input, &mut |question| {
        cases.push(Case { values: question.values, walls: None });
        true
    });
    cases
}

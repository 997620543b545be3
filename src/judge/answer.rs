//! Answers one input: from the reader, through the solver, to the writer.

use std::cell::RefCell;
use std::io::{Read, Write};

use crate::judge::chess;
use crate::judge::error::{Fault, Kind, TextError};
use crate::judge::layout::Layout;
use crate::judge::options::Options;
use crate::judge::read::{self, Question, Reader};
use crate::judge::write::Writer;
use crate::search::aligned::Aligned;
use crate::solver::{steps_of_batch, Batch, Solver};

/// How many cases an input held.
pub struct Tally {
    pub cases: u64,
    /// Those that took the fast path.
    pub in_batches: u64,
}

/// Answers all of `input` with a fresh solver. What precedes a bad case is still answered.
/// `forgiven` hears of each fault that a lenient reader lets pass.
pub fn answer(
    layout: &Layout,
    options: Options,
    input: &mut dyn Read,
    output: &mut dyn Write,
    forgiven: &mut dyn FnMut(Fault),
) -> Result<Tally, TextError> {
    let writer = RefCell::new(Writer::new(layout, output));
    // What has been answered goes out before any wait for input, and before any warning.
    let mut decoded = read::decode(input);
    let mut source = |into: &mut [u8]| {
        writer.borrow_mut().flush()?;
        decoded(into)
    };
    let mut warn = |fault: Fault| {
        writer.borrow_mut().flush()?;
        forgiven(fault);
        Ok(())
    };

    let mut reader = Reader::new(layout, options, &mut source, &mut warn)?;
    let outcome = answer_cases(&mut reader, layout, options, &writer);
    writer.borrow_mut().flush()?;
    outcome
}

/// Takes a batch of cases wherever it can, and otherwise one.
fn answer_cases(
    reader: &mut Reader<'_>,
    layout: &Layout,
    options: Options,
    writer: &RefCell<Writer<'_>>,
) -> Result<Tally, TextError> {
    let takes_batches = !options.path && !options.draw;
    let mut solver = Solver::new(options.engine);
    let mut answers = Aligned::default();
    let mut in_batches = 0;
    loop {
        let batch = if takes_batches { reader.batch() } else { Batch::default() };
        if !batch.is_empty() {
            in_batches += batch.len() as u64;
            let answers = answers.room(batch.len());
            steps_of_batch(&mut solver, batch, answers);
            writer.borrow_mut().batch(batch, answers)?;
        } else if let Some(question) = reader.question()? {
            answer_one(&question, layout, options, &mut solver, &mut writer.borrow_mut())
                .map_err(|error| error.in_case(question.case))?;
        } else {
            return Ok(Tally { cases: reader.cases, in_batches });
        }
    }
}

fn answer_one(
    question: &Question<'_>,
    layout: &Layout,
    options: Options,
    solver: &mut Solver,
    writer: &mut Writer<'_>,
) -> Result<(), TextError> {
    let board = question.board;
    let from = question.from;
    let refused = |refusal| Fault::new(Kind::Refused, question.line, refusal);
    solver.set_series(question.series);
    let Some(to) = question.to else {
        return writer.map(board, &solver.map(board, from).map_err(refused)?);
    };
    if !options.path && !options.draw {
        let steps = if question.is_target_off { Ok(None) } else { solver.steps(board, from, to) };
        return writer.steps(from, to, steps.map_err(refused)?);
    }
    let route = if question.is_target_off { Ok(None) } else { solver.route(board, from, to) };
    let route = route.map_err(refused)?.unwrap_or_default();
    if layout.is_named() && !route.iter().copied().all(chess::has_name) {
        let cause = "the route uses a square outside a1 to z26, which has no name";
        return Err(Fault::new(Kind::Refused, question.line, cause).into());
    }
    writer.steps(from, to, (route.len() as u64).checked_sub(1))?;
    if options.path {
        writer.route(&route)?;
    }
    if options.draw {
        writer.drawing(board, (from, to), &route, options.colour)?;
    }
    Ok(())
}

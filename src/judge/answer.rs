//! Answers one input: from the reader, through the solver, to the writer.

use std::cell::RefCell;
use std::io::{Read, Write};

use crate::judge::chess;
use crate::judge::error::{Fault, Kind, TextError};
use crate::judge::layout::{Layout, Outline};
use crate::judge::options::Options;
use crate::judge::read::{self, Question, Reader};
use crate::judge::write::Writer;
use crate::solver::{steps_of_batch, Batch, Board, Solver, Square};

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
    let solver = Solver::new(options.engine);
    let mut answerer = Answerer { layout, options, solver, answers: Vec::new(), route: Vec::new() };
    let mut in_batches = 0;
    loop {
        answerer.solver.series = reader.series();
        let taken =
            reader.batch(|batch, board| answerer.batch(batch, board, &mut writer.borrow_mut()))?;
        in_batches += taken as u64;
        if taken > 0 {
            continue;
        }
        let Some(question) = reader.question()? else {
            return Ok(Tally { cases: reader.cases, in_batches });
        };
        answerer
            .one(&question, &mut writer.borrow_mut())
            .map_err(|error| error.in_case(question.case))?;
    }
}

/// Solves cases and prints their answers.
struct Answerer<'a> {
    layout: &'a Layout,
    options: Options,
    solver: Solver,
    /// These are for reuse.
    answers: Vec<i64>,
    route: Vec<Square>,
}

impl Answerer<'_> {
    /// Answers up to the first case that is refused, and returns how many those are. That case is
    /// then read again on its own, so that its error can name its line.
    fn batch(
        &mut self,
        batch: Batch<'_>,
        board: &mut Board,
        writer: &mut Writer<'_>,
    ) -> Result<usize, TextError> {
        if !self.options.path && !board.has_blocked() {
            self.answers.resize(batch.len(), 0);
            let answers = &mut self.answers;
            steps_of_batch(&mut self.solver, batch, answers);
            return writer.batch(batch, answers).map(|()| batch.len());
        }
        for (answered, pair) in batch.pairs().enumerate() {
            if self.layout.outline != Outline::Endless {
                board.resize(pair.size).expect("a batch has only sizes that its board can take");
            }
            let (from, to) = (board.square_at(pair.from), board.square_at(pair.to));
            let Ok(steps) = self.solve(board, from, to) else { return Ok(answered) };
            self.print(board, (from, to), steps, writer)?;
        }
        Ok(batch.len())
    }

    fn one(&mut self, question: &Question<'_>, writer: &mut Writer<'_>) -> Result<(), TextError> {
        let Question { board, from, line, .. } = *question;
        let refused = |refusal: String| Fault::new(Kind::Refused, line, refusal);
        let Some(to) = question.to else {
            let map = self.solver.map(board, from).map_err(|error| refused(error.to_string()))?;
            return writer.map(board, &map);
        };
        self.solver.series = question.series;
        self.route.clear();
        let steps = if question.is_target_off { Ok(None) } else { self.solve(board, from, to) };
        self.print(board, (from, to), steps.map_err(refused)?, writer)
    }

    /// The fewest moves, or why the case is refused. It finds the route too, if that is shown.
    #[inline(always)]
    fn solve(&mut self, board: &Board, from: Square, to: Square) -> Result<Option<u64>, String> {
        if !self.options.path && !self.options.draw {
            return self.solver.steps(board, from, to).map_err(|error| error.to_string());
        }
        self.solver
            .route_into(board, from, to, &mut self.route)
            .map_err(|error| error.to_string())?;
        if self.layout.is_named() && !self.route.iter().copied().all(chess::has_name) {
            return Err("the route uses a square outside a1 to z26, which has no name".to_string());
        }
        Ok((self.route.len() as u64).checked_sub(1))
    }

    #[inline(always)]
    fn print(
        &self,
        board: &Board,
        ends: (Square, Square),
        steps: Option<u64>,
        writer: &mut Writer<'_>,
    ) -> Result<(), TextError> {
        writer.steps(ends.0, ends.1, steps)?;
        if self.options.path {
            writer.route(&self.route)?;
        }
        if self.options.draw {
            writer.drawing(board, ends, &self.route, self.options.colour)?;
        }
        Ok(())
    }
}

//! Answers one input: from the reader, through the solver, to the writer.

use std::cell::RefCell;
use std::io::{Read, Write};

use crate::judge::chess;
use crate::judge::error::{Fault, Kind, TextError};
use crate::judge::layout::Layout;
use crate::judge::options::Options;
use crate::judge::read::{self, Question, Questions, Reader};
use crate::judge::write::Writer;
use crate::solver::{steps_of_batch, Board, End, Error, SharedSearch, Size, Solver, Square};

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
    let mut answerer = Answerer {
        layout,
        options,
        solver: Solver::new(options.engine),
        shared_end: layout.shared_end().filter(|_| options.engine.shares_searches()),
        shared: None,
        answers: Vec::new(),
        route: Vec::new(),
    };
    let mut in_batches = 0;
    loop {
        let taken =
            reader.batch(&mut |questions| answerer.batch(questions, &mut writer.borrow_mut()))?;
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
    /// Present if one search may answer all cases of an input.
    shared_end: Option<End>,
    /// That search, and the size of its board. A lenient board may grow for one case.
    shared: Option<(Size, SharedSearch)>,
    /// These are for reuse.
    answers: Vec<i64>,
    route: Vec<Square>,
}

impl Answerer<'_> {
    /// Answers up to the first case that is refused, and returns how many those are. That case is
    /// then read again on its own, so that its error can name its line.
    fn batch(
        &mut self,
        mut questions: Questions<'_>,
        writer: &mut Writer<'_>,
    ) -> Result<usize, TextError> {
        let batch = questions.batch;
        if !self.options.path && !questions.has_walls() {
            self.answers.resize(batch.len(), 0);
            steps_of_batch(&mut self.solver, batch, &mut self.answers);
            return writer.batch(batch, &self.answers).map(|()| batch.len());
        }
        for (answered, pair) in batch.pairs().enumerate() {
            let Some(board) = questions.board(answered, pair.size) else { return Ok(answered) };
            let (from, to) = (board.square_at(pair.from), board.square_at(pair.to));
            let Ok(steps) = self.solve(board, from, to, self.shared_end) else {
                return Ok(answered);
            };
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
        // Each of a statement's examples has a board of its own.
        self.shared.take_if(|_| question.is_first);
        // A search that is kept takes more memory than one that is not.
        let shared_end = self.shared_end.filter(|_| !question.is_alone);
        self.route.clear();
        let steps =
            if question.is_target_off { Ok(None) } else { self.solve(board, from, to, shared_end) };
        self.print(board, (from, to), steps.map_err(refused)?, writer)
    }

    /// The fewest moves, or why the case is refused. It finds the route too, if that is shown.
    #[inline(always)]
    fn solve(
        &mut self,
        board: &Board,
        from: Square,
        to: Square,
        shared_end: Option<End>,
    ) -> Result<Option<u64>, String> {
        let shared = shared_end.filter(|_| board.has_blocked()).map(|end| {
            self.shared.take_if(|(size, _)| *size != board.sides());
            &mut self.shared.get_or_insert_with(|| (board.sides(), SharedSearch::new(end))).1
        });
        let describe = |error: Error| error.to_string();
        match (shared, self.options.path || self.options.draw) {
            (Some(search), false) => return search.steps(board, from, to).map_err(describe),
            (None, false) => return self.solver.steps(board, from, to).map_err(describe),
            (Some(search), true) => search.route_into(board, from, to, &mut self.route),
            (None, true) => self.solver.route_into(board, from, to, &mut self.route),
        }
        .map_err(describe)?;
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

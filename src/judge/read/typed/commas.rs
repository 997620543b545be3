//! A comma separates, except where reading it so would be a guess: it may be a [`thousands`] mark,
//! or stand beside one of the [`EmptyCells`] that lack a number. Both checks need to know where in
//! its case and its line a token is, and this keeps track.

use crate::judge::error::Error;
use crate::judge::layout::Layout;
use crate::judge::read::scanner::Scanner;
use crate::judge::read::typed::empty_cells::EmptyCells;
use crate::judge::read::typed::position::Position;
use crate::judge::read::typed::thousands;

pub struct CommaCheck<'a> {
    layout: &'a Layout,
    position: Position,
    /// Absent where the values are not simply a row of cells.
    empty_cells: Option<EmptyCells>,
}

impl<'a> CommaCheck<'a> {
    pub fn new(layout: &'a Layout) -> CommaCheck<'a> {
        let position = Position::new(layout);
        let empty_cells = (!layout.has_walls()).then(EmptyCells::default);
        CommaCheck { layout, position, empty_cells }
    }

    /// Labels say which value is which, so no cell can be mistaken for another.
    pub fn expect_labels(&mut self) {
        self.empty_cells = None;
    }

    pub fn start_case(&mut self, is_first: bool) {
        self.position.start_case(is_first);
    }

    /// Counts a token that was read on `line`.
    pub fn count(&mut self, line: u64) {
        self.position.count(line);
    }

    /// Notes that the fast path has read whole cases, up to `line`. Those have no empty cell.
    pub fn count_batch(&mut self, line: u64) {
        self.position.line = line;
        self.empty_cells.iter_mut().for_each(EmptyCells::forget);
    }

    /// Examines the commas round the square's name that is next, which is `len` long.
    pub fn check_name(&mut self, scanner: &mut Scanner<'_>, len: usize) -> Result<(), Error> {
        self.position.move_to(scanner.line);
        match &mut self.empty_cells {
            Some(empty_cells) => empty_cells.check(scanner, &self.position, len),
            None => Ok(()),
        }
    }

    /// The same for a number.
    pub fn check_number(&mut self, scanner: &mut Scanner<'_>, len: usize) -> Result<(), Error> {
        self.check_name(scanner, len)?;
        thousands::check(scanner, &self.position, len, self.layout.is_without_end())
    }
}

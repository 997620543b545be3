//! How an input is to be answered.

use crate::judge::chess::LETTERS;
use crate::judge::layout::Layout;
use crate::solver::{Board, Engine};

/// The longest side that is drawn.
const MAX_DRAWN: i64 = 60;

#[derive(Clone, Copy)]
pub struct Options {
    pub engine: Engine,
    /// Accept, with a warning, data that breaks its own statement.
    pub lenient: bool,
    /// Follow each answer with the squares of its route.
    pub path: bool,
    /// Follow each answer with its board.
    pub draw: bool,
    pub colour: bool,
}

impl Options {
    /// Step counts alone, from strict input.
    pub fn new(engine: Engine) -> Options {
        Options { engine, lenient: false, path: false, draw: false, colour: false }
    }

    /// Says why a case on `board` could not be answered, if it could not.
    #[inline]
    pub fn admit(&self, layout: &Layout, board: &Board) -> Result<(), String> {
        self.engine.admit(board).map_err(|refusal| refusal.to_string())?;
        if !self.draw {
            return Ok(());
        }
        let (most, kind) =
            if layout.is_named() { (LETTERS, " of named squares") } else { (MAX_DRAWN, "") };
        if !board.fits(most) {
            return Err(format!("a drawing{kind} is limited to {most} a side"));
        }
        Ok(())
    }
}

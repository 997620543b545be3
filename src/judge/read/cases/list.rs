//! Reads a list of blocked squares straight on to the board, so that it takes no memory of its own.

use crate::judge::error::TextError;
use crate::judge::layout::slot::{Axis, Piece, Values, TX, TY};
use crate::judge::layout::{Layout, Word};
use crate::judge::read::cases::square::{read_coordinate, read_name};
use crate::judge::read::fast::FastReader;
use crate::judge::read::values::ValueReader;
use crate::solver::{Board, Engine, Size, Square, MAX_STORED_SIDE};

/// A shorter list is not worth a batch.
const MIN_BATCH: u64 = 6;

pub struct ListReader<'a> {
    layout: &'a Layout,
    has_names: bool,
    /// Whether the layout gives the board's size before its list.
    follows_size: bool,
    /// It reads each square as the target of a case on the largest board.
    fast: FastReader<'a>,
    /// The squares that may be off the board and reach further than all before them, with their
    /// lines. Only these can be the first that is off it.
    pub outermost: Vec<(Square, u64)>,
}

impl<'a> ListReader<'a> {
    pub fn new(layout: &'a Layout) -> ListReader<'a> {
        let has_names = layout.is_named();
        let words: &[Word] = if has_names {
            &[Word::Name(Piece::Target)]
        } else {
            &[Word::Number(TX), Word::Number(TY)]
        };
        let values = Values { size: (MAX_STORED_SIDE, MAX_STORED_SIDE), ..Values::default() };
        let mut later_words = layout.words().skip_while(|&word| word != Word::Blocked);
        ListReader {
            layout,
            has_names,
            follows_size: !later_words.any(Word::is_size),
            fast: FastReader::new(layout, words, Engine::Auto, values),
            outermost: Vec::new(),
        }
    }

    /// Blocks the list's squares on `board`. `size` is the last that was read.
    pub fn read(
        &mut self,
        input: &mut ValueReader<'_>,
        size: Size,
        board: &mut Board,
    ) -> Result<(), TextError> {
        let most = MAX_STORED_SIDE.pow(2);
        let mut left = input.number_within("the number of blocked squares", 0, most)? as u64;
        // A square within this cannot be the first that is off the board.
        let mut reach = if self.follows_size { size } else { (0, 0) };
        self.outermost.clear();
        while left > 0 {
            if left > MIN_BATCH {
                // The last square goes the ordinary way, which sees where a case ends.
                left -= input.batch(&mut self.fast, left - 1, |batch| {
                    let squares = batch.pairs().map(|pair| pair.to);
                    let within = squares.take_while(|at| at.0 < reach.0 && at.1 < reach.1);
                    Ok(within.map(|at| board.block_place(at)).count())
                })? as u64;
            }
            let square = self.read_square(input)?;
            left -= 1;
            let mut needs = (i64::MAX, i64::MAX);
            if is_storable(square) {
                board.block_place((square.row, square.column));
                needs = (square.row + 1, square.column + 1);
            }
            if needs.0 > reach.0 || needs.1 > reach.1 {
                reach = (reach.0.max(needs.0), reach.1.max(needs.1));
                self.outermost.push((square, input.line()));
            }
        }
        Ok(())
    }

    fn read_square(&self, input: &mut ValueReader<'_>) -> Result<Square, TextError> {
        if self.has_names {
            return read_name(input, self.layout, Word::Blocked);
        }
        let row = read_coordinate(input, self.layout, Word::Blocked, Axis::Row)?;
        input.stay_in_row()?;
        Ok(Square::new(row, read_coordinate(input, self.layout, Word::Blocked, Axis::Column)?))
    }
}

pub fn is_storable(square: Square) -> bool {
    [square.row, square.column].iter().all(|at| (0..MAX_STORED_SIDE).contains(at))
}

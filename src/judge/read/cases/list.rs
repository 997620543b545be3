//! Reads a list of blocked squares straight on to the board, so that it takes no memory of its own.

use crate::judge::error::TextError;
use crate::judge::layout::slot::Axis;
use crate::judge::layout::{Layout, Word};
use crate::judge::read::cases::square::{read_coordinate, read_name};
use crate::judge::read::fast::room;
use crate::judge::read::fast::scanner::{Clean, Column, Reach, Scanner, Taken, MIN_TEXT};
use crate::judge::read::values::ValueReader;
use crate::solver::{Board, Size, Square, MAX_STORED_SIDE};

/// A shorter list is not worth a batch.
const MIN_BATCH: u64 = 6;

pub struct ListReader<'a> {
    layout: &'a Layout,
    has_names: bool,
    /// Whether the layout gives the board's size before its list.
    follows_size: bool,
    scanner: Scanner,
    to_scan: Reach,
    /// Those of the squares that were scanned.
    rows: Vec<i64>,
    columns: Vec<i64>,
    /// The squares that may be off the board and reach further than all before them, with their
    /// lines. Only these can be the first that is off it.
    pub outermost: Vec<(Square, u64)>,
}

impl<'a> ListReader<'a> {
    pub fn new(layout: &'a Layout) -> ListReader<'a> {
        let has_names = layout.is_named();
        let first = Column { is_name: has_names, may_start_a_row: true };
        let second = Column { is_name: false, may_start_a_row: false };
        let columns = if has_names { vec![first] } else { vec![first, second] };
        ListReader {
            layout,
            has_names,
            follows_size: !layout.has_list_before_size(),
            scanner: Scanner::new(columns),
            to_scan: Reach::AT_FIRST,
            rows: Vec::new(),
            columns: Vec::new(),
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
                left -= input
                    .take_clean(|text| Ok(self.read_batch(text, left - 1, reach, board)))?
                    as u64;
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

    /// Blocks up to `most` squares from the start of `text`, while they are within `reach`.
    fn read_batch(&mut self, text: Clean<'_>, most: u64, reach: Size, board: &mut Board) -> Taken {
        if text.bytes.len() < MIN_TEXT {
            return Taken::default();
        }
        let (stride, shift) = if self.has_names { (1, 0) } else { (2, -self.layout.base) };
        // One more token shows how the last square ends.
        self.scanner.scan(text.bytes, stride * most.min(self.to_scan.0 as u64) as usize + 1);
        let in_shape = self.scanner.records_in_shape(stride, text.is_mid_line);
        let (rows, columns) = (room(&mut self.rows, in_shape), room(&mut self.columns, in_shape));
        self.scanner.fill((0, stride), Axis::Row, shift, rows);
        self.scanner.fill((stride - 1, stride), Axis::Column, shift, columns);
        let ends = (reach.0.min(MAX_STORED_SIDE), reach.1.min(MAX_STORED_SIDE));
        let mut taken = 0;
        for (&row, &column) in rows.iter().zip(&*columns) {
            if !(0..ends.0).contains(&row) || !(0..ends.1).contains(&column) {
                break;
            }
            board.block_place((row, column));
            taken += 1;
        }
        let scanned = self.scanner.scanned;
        self.to_scan.adapt(taken == scanned.tokens.saturating_sub(1) / stride);
        Taken::new(text, scanned, taken, stride * taken)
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

//! Tells which cases a stage wants. A doubtful case is wanted only by the stage that asks for it.

use std::slice;

use crate::generate::stages::Squares;
use crate::generate::test_file::TestFile;
use crate::generate::text::Case;
use crate::judge::formats::Format;
use crate::judge::layout::slot::{Piece, Values};
use crate::judge::layout::{Layout, Word};
use crate::solver::{Board, Engine, Place, Solver};

pub struct Filter<'a> {
    pub layout: &'a Layout,
    pub format: Option<&'a Format>,
}

impl Filter<'_> {
    /// The first test, which needs only a case's numbers. They cost much less to draw than walls.
    pub fn may_want(&self, squares: Squares, values: &Values, head: &Case) -> bool {
        let is_doubted = self.doubts_unreachable() && is_unreachable_when_open(values);
        let is_blocked = !self.layout.is_map && head.is_blocked(values.target);
        let (rows, columns) = values.size;
        let is_corner = |(row, column): Place| {
            [0, rows - 1].contains(&row) && [0, columns - 1].contains(&column)
        };
        match squares {
            Squares::Unreachable => is_doubted || self.doubts_walls() && !is_blocked,
            Squares::TargetOff(_) => self.layout.quirks.target_may_be_off,
            Squares::BlockedTarget if self.format.is_some_and(|it| it.promises_open_target) => {
                false
            }
            Squares::BlockedTarget => {
                is_blocked || self.case_can_block_target() && values.knight != values.target
            }
            _ if is_doubted || is_blocked => false,
            Squares::Any => true,
            Squares::ByACorner => {
                values.distance() <= 2 && (is_corner(values.knight) || is_corner(values.target))
            }
            Squares::ToTheLastCorner => {
                (1..=3).contains(&values.distance()) && values.target == (rows - 1, columns - 1)
            }
        }
    }

    /// The second test, once `case` has its walls. The file may have more of them.
    pub fn wants(&self, squares: Squares, case: &Case, file: &TestFile) -> bool {
        if !self.doubts_walls() || squares == Squares::BlockedTarget {
            return true;
        }
        let is_unreachable = file
            .with_answers(self.layout, slice::from_ref(case))
            .is_ok_and(|(_, answer)| answer.trim_ascii() == self.layout.unreachable.as_bytes());
        is_unreachable == (squares == Squares::Unreachable)
    }

    /// Nothing is known of a layout's statement, and it may promise a route.
    fn doubts_unreachable(&self) -> bool {
        !self.layout.is_map && self.format.is_none_or(|format| format.doubts_unreachable)
    }

    fn doubts_walls(&self) -> bool {
        self.doubts_unreachable() && self.layout.has_walls()
    }

    /// A grid cannot show a square both as blocked and as the target.
    fn case_can_block_target(&self) -> bool {
        let Layout { case, marks, is_map, .. } = self.layout;
        let marks_target = marks.pieces.iter().any(|&(_, piece)| piece == Piece::Target);
        !is_map && (case.contains(&Word::Blocked) || case.contains(&Word::Grid) && !marks_target)
    }
}

fn is_unreachable_when_open(values: &Values) -> bool {
    let (rows, columns) = values.size;
    let steps = Board::new(rows, columns).and_then(|board| {
        let mut solver = Solver::new(Engine::Formula);
        solver.steps(&board, values.square(Piece::Knight), values.square(Piece::Target))
    });
    steps == Ok(None)
}

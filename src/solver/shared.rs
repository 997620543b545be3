//! One search for many questions that have the same board and the same square at one end.

use crate::search::route;
use crate::search::tiles::visits::Visits;
use crate::solver::board::Board;
use crate::solver::error::{limit_route, Error};
use crate::solver::square::{Place, Square};

/// An end of a route.
#[derive(Clone, Copy, PartialEq)]
pub enum End {
    Knight,
    Target,
}

/// A search from the shared end. It goes only as far as the questions so far have needed. A move
/// can always be taken back, so it serves from either end.
///
/// It knows only its first board, so its owner must drop it when the board changes.
pub struct SharedSearch {
    end: End,
    /// Absent until a question needs it.
    visits: Option<Visits>,
}

impl SharedSearch {
    pub fn new(end: End) -> SharedSearch {
        SharedSearch { end, visits: None }
    }

    /// What [`Solver::steps`](crate::Solver::steps) would return.
    pub fn steps(&mut self, board: &Board, from: Square, to: Square) -> Result<Option<u64>, Error> {
        Ok(self.reach(board, from, to)?.map(|(_, _, steps)| steps))
    }

    /// Fills `route` with a shortest one, from the knight on. It is left empty if there is none.
    pub fn route_into(
        &mut self,
        board: &Board,
        from: Square,
        to: Square,
        route: &mut Vec<Square>,
    ) -> Result<(), Error> {
        route.clear();
        let Some((visits, other_end, steps)) = self.reach(board, from, to)? else { return Ok(()) };
        limit_route(steps)?;
        let takes = |at: Place, steps: u64| visits.look_up(at) == Some(steps);
        route.extend(route::read_back(other_end, steps, takes).into_iter().map(Square::from));
        if self.end == End::Target {
            route.reverse();
        }
        Ok(())
    }

    /// Searches as far as the end that is not shared. Returns the search, that end and its moves.
    fn reach(
        &mut self,
        board: &Board,
        from: Square,
        to: Square,
    ) -> Result<Option<(&Visits, Place, u64)>, Error> {
        let (from, to) = (board.check_start(from)?, board.check(to)?);
        if board.is_blocked(to) {
            return Ok(None);
        }
        let (shared, other) = if self.end == End::Knight { (from, to) } else { (to, from) };
        let blocked = |down: i64, across: i64| board.blocked_tile(down, across);
        let visits = self.visits.get_or_insert_with(|| Visits::new(board.sides(), shared, blocked));
        Ok(visits.steps(other, blocked).map(|steps| (&*visits, other, steps)))
    }
}

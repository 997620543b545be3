//! Shortest routes, read back from the target: a square that takes `k` moves has a neighbour that
//! takes `k - 1`. Each method has its own way of telling which.

use crate::solver::board::Board;
use crate::solver::engine::{Method, Solver};
use crate::solver::error::{Error, MAX_ROUTE};
use crate::solver::formula;
use crate::solver::layout::Layout;
use crate::solver::square::Square;
use crate::solver::strip::Strip;

/// The squares from start to target, if there is a way.
type Route = Option<Vec<Square>>;

impl Solver {
    /// The squares of one shortest route, both ends included, or `None` if there is none.
    ///
    /// An engine always gives the same route, but two engines may give different ones.
    ///
    /// # Errors
    ///
    /// Those of [`Solver::steps`], and [`Error::RouteTooLong`] past 1,000,000 moves.
    ///
    /// # Complexity
    ///
    /// That of [`Solver::steps`], plus the length of the route.
    ///
    /// # Example
    ///
    /// ```
    /// use knight_steps::{Board, Solver, Square};
    ///
    /// let (from, to) = (Square::new(0, 0), Square::new(2, 4));
    /// let route = Solver::default().route(&Board::new(8, 8)?, from, to)?;
    /// assert_eq!(route, Some(vec![from, Square::new(1, 2), to]));
    /// # Ok::<(), knight_steps::Error>(())
    /// ```
    pub fn route(
        &mut self,
        board: &Board,
        from: Square,
        to: Square,
    ) -> Result<Option<Vec<Square>>, Error> {
        let method = self.method(board)?;
        board.check_start(from)?;
        board.check(to)?;
        match method {
            Method::Formula => read_back(to, formula::steps(board, from, to), |square, steps| {
                board.contains(square) && formula::steps(board, from, square) == Some(steps)
            }),
            Method::Band => self.route_in_band(board, from, to),
            Method::Tiles => self.route_in_tiles(board, from, to),
        }
    }

    fn route_in_band(&mut self, board: &Board, from: Square, to: Square) -> Result<Route, Error> {
        let mut levels = Vec::new();
        let steps = self.band.search(board, from, to, |level| levels.push(level));
        let strip = Strip::new(board, from, to);
        read_back(to, steps, |square, steps| levels[steps as usize].contains(strip.bit(square)))
    }

    /// A neighbour is one move nearer or one further, so levels modulo 4 tell which, at half a
    /// byte a square however long the route is.
    fn route_in_tiles(&mut self, board: &Board, from: Square, to: Square) -> Result<Route, Error> {
        let layout = Layout::of(board);
        let mut levels = vec![0; 4 * layout.tiles()];
        let slot = |tile: usize, steps: u64| 4 * tile + steps as usize % 4;
        let steps = self.tiles.search(board, from, Some(to), |steps, tile, squares| {
            levels[slot(tile, steps)] |= squares;
        });
        read_back(to, steps, |square, steps| {
            let (tile, bit) = layout.locate(square, steps);
            levels[slot(tile, steps)] & bit != 0
        })
    }
}

/// `takes(square, k)` tells whether a neighbour of the route is exactly `k` moves from the start.
fn read_back(
    to: Square,
    steps: Option<u64>,
    takes: impl Fn(Square, u64) -> bool,
) -> Result<Route, Error> {
    let steps = match steps {
        None => return Ok(None),
        Some(steps) if steps > MAX_ROUTE => return Err(Error::RouteTooLong(steps)),
        Some(steps) => steps as usize,
    };
    let mut route = vec![to; steps + 1];
    for moves in (0..steps).rev() {
        let before = route[moves + 1].neighbours().find(|&square| takes(square, moves as u64));
        route[moves] = before.expect("a square was reached from the level before it");
    }
    Ok(Some(route))
}

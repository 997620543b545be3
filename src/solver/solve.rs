//! The solver: steps, routes and maps, a case at a time.

use crate::search::band::levels::Levels;
use crate::search::tiles::search::TileSearch;
use crate::search::{
    band, chessboard, chessboard_levels, queue, queue_route, rectangle, route, tiles,
};
use crate::solver::board::Board;
use crate::solver::engine::{Algorithm, Engine, Goal};
use crate::solver::error::{limit_route, Error, MAX_STORED_SIDE};
use crate::solver::map::DistanceMap;
use crate::solver::square::{Pair, Place, Square};

/// Answers questions about boards. Keep one for a batch: it reuses its buffers, though it never
/// remembers an answer.
#[derive(Clone, Debug)]
pub struct Solver {
    pub(super) engine: Engine,
    band: Vec<u8>,
    levels: Levels,
    pub(super) lanes: Vec<u8>,
    pub(super) chessboards: Vec<u64>,
    tiles: TileSearch,
}

impl Default for Solver {
    /// A solver with [`Engine::Auto`].
    fn default() -> Solver {
        Solver::new(Engine::Auto)
    }
}

impl Solver {
    /// A solver that uses `engine`. It allocates nothing until it searches.
    pub fn new(engine: Engine) -> Solver {
        Solver {
            engine,
            band: Vec::new(),
            levels: Levels::default(),
            lanes: Vec::new(),
            chessboards: Vec::new(),
            tiles: TileSearch::default(),
        }
    }

    /// The fewest moves from `from` to `to`, or `None` if `to` is blocked or out of reach.
    ///
    /// # Errors
    ///
    /// [`Error::OffBoard`] or [`Error::BlockedStart`] for a bad square; [`Error::TooLargeToSearch`]
    /// or [`Error::FormulaNeedsOpenBoard`] for a board that the engine cannot take.
    ///
    /// # Complexity
    ///
    /// Constant with the closed form, and linear in the distance with the band. With blocked
    /// squares or another search, at most linear in the board's area.
    ///
    /// # Example
    ///
    /// ```
    /// use knight_steps::{Board, Error, Solver, Square};
    ///
    /// let mut solver = Solver::default();
    /// let (board, corner) = (Board::new(3, 3)?, Square::new(0, 0));
    /// assert_eq!(solver.steps(&board, corner, Square::new(2, 2)), Ok(Some(4)));
    /// assert_eq!(solver.steps(&board, corner, Square::new(1, 1)), Ok(None));
    ///
    /// let outside = Square::new(3, 0);
    /// assert_eq!(solver.steps(&board, corner, outside), Err(Error::OffBoard(outside)));
    /// # Ok::<(), Error>(())
    /// ```
    #[inline]
    pub fn steps(&mut self, board: &Board, from: Square, to: Square) -> Result<Option<u64>, Error> {
        let (algorithm, pair) = self.choose(Goal::Steps, board, from, to)?;
        if board.is_blocked(pair.to) {
            return Ok(None);
        }
        Ok(self.steps_by(algorithm, pair, Some(board)))
    }

    /// Checks a question, and picks the algorithm for it.
    #[inline(always)]
    fn choose(
        &self,
        goal: Goal,
        board: &Board,
        from: Square,
        to: Square,
    ) -> Result<(Algorithm, Pair), Error> {
        self.engine.admit(board)?;
        let pair =
            Pair { size: board.sides(), from: board.check_start(from)?, to: board.check(to)? };
        Ok((self.engine.algorithm(goal, pair.size, board.has_blocked()), pair))
    }

    /// The blocked squares are those of `board`. A batch has none.
    #[inline(always)]
    pub(super) fn steps_by(
        &mut self,
        algorithm: Algorithm,
        pair: Pair,
        board: Option<&Board>,
    ) -> Option<u64> {
        let Pair { size, from, to } = pair;
        let blocked = |down, across| board.map_or(0, |it| it.blocked_tile(down, across));
        match algorithm {
            Algorithm::Chessboard => chessboard::steps(size, from, to, blocked(0, 0)),
            Algorithm::Band => band::steps(&mut self.band, size, from, to),
            Algorithm::Tiles => self.tiles.search(size, from, Some(to), blocked, |_, _, _| {}),
            Algorithm::Queue => {
                let is_blocked = |at: Place| board.is_some_and(|it| it.is_blocked(at));
                queue::search(size, from, is_blocked, |at, _, _| at == to)
            }
            Algorithm::Formula => rectangle::steps(size, from, to),
        }
    }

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
        let mut route = Vec::new();
        self.route_into(board, from, to, &mut route)?;
        Ok(Some(route).filter(|route| !route.is_empty()))
    }

    /// [`Solver::route`], in a buffer that a batch reuses. It is left empty if there is no route.
    #[inline]
    pub(crate) fn route_into(
        &mut self,
        board: &Board,
        from: Square,
        to: Square,
        route: &mut Vec<Square>,
    ) -> Result<(), Error> {
        let (algorithm, pair) = self.choose(Goal::Route, board, from, to)?;
        let Pair { size, from, to } = pair;
        let blocked = |down: i64, across: i64| board.blocked_tile(down, across);
        route.clear();
        if board.is_blocked(to) {
            return Ok(());
        }
        let places = match algorithm {
            Algorithm::Chessboard => {
                chessboard_levels::route(size, from, to, blocked(0, 0), route);
                return Ok(());
            }
            Algorithm::Formula => {
                let takes = |at: Place, steps: u64| {
                    let is_open = board.is_open(board.square_at(at));
                    is_open && rectangle::steps(size, from, at) == Some(steps)
                };
                read_back(to, rectangle::steps(size, from, to).map(|steps| (steps, takes)))?
            }
            Algorithm::Band => {
                self.levels.route(size, from, to, route);
                return Ok(());
            }
            Algorithm::Tiles => {
                read_back(to, tiles::levels::record(&mut self.tiles, size, from, to, blocked))?
            }
            Algorithm::Queue => {
                let route = queue_route::find(size, from, to, |at| board.is_blocked(at));
                route
                    .map(|route| limit_route(route.len() as u64 - 1).map(|()| route))
                    .transpose()?
            }
        };
        *route = places.unwrap_or_default().into_iter().map(|at| board.square_at(at)).collect();
        Ok(())
    }

    /// The fewest moves from `from` to every square.
    ///
    /// # Errors
    ///
    /// Those of [`Solver::steps`], and [`Error::TooLargeToMap`] past 10,000 a side.
    ///
    /// # Complexity
    ///
    /// A search takes time and memory linear in the board's area. The closed form stores nothing.
    ///
    /// # Example
    ///
    /// ```
    /// use knight_steps::{Board, Solver, Square};
    ///
    /// let map = Solver::default().map(&Board::new(3, 3)?, Square::new(0, 0))?;
    /// let mut picture = String::new();
    /// for (square, steps) in map.iter() {
    ///     picture += &steps.map_or("-".to_string(), |steps| steps.to_string());
    ///     picture += if square.column == 2 { "\n" } else { "" };
    /// }
    /// assert_eq!(picture, "032\n\
    ///                      3-1\n\
    ///                      214\n");
    /// # Ok::<(), knight_steps::Error>(())
    /// ```
    pub fn map(&mut self, board: &Board, from: Square) -> Result<DistanceMap, Error> {
        if !board.fits(MAX_STORED_SIDE) {
            return Err(Error::TooLargeToMap);
        }
        let (algorithm, Pair { from, .. }) = self.choose(Goal::Map, board, from, from)?;
        Ok(DistanceMap::new(algorithm, &mut self.tiles, board, from))
    }
}

fn read_back(
    to: Place,
    levels: Option<(u64, impl Fn(Place, u64) -> bool)>,
) -> Result<Option<Vec<Place>>, Error> {
    let Some((steps, takes)) = levels else { return Ok(None) };
    limit_route(steps).map(|()| Some(route::read_back(to, steps, takes)))
}

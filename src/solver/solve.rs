//! The solver.

use crate::search::band::strip::Strip;
use crate::search::band::{self, both_ends, lanes};
use crate::search::tiles::packed::Packed;
use crate::search::tiles::search::TileSearch;
use crate::search::tiles::tiling::Tiling;
use crate::search::vectors::widely;
use crate::search::{queue, queue_route, rectangle, route, tiles, word};
use crate::solver::board::Board;
use crate::solver::engine::{Engine, Method};
use crate::solver::error::{Error, MAX_ROUTE, MAX_STORED_SIDE};
use crate::solver::map::{DistanceMap, Source};
use crate::solver::run::{signed, Run};
use crate::solver::square::Square;

/// Answers questions about boards. Keep one for a batch: it reuses its buffers, though it never
/// remembers an answer.
#[derive(Clone, Debug)]
pub struct Solver {
    engine: Engine,
    band: Vec<u8>,
    lanes: Vec<u8>,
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
        Solver { engine, band: Vec::new(), lanes: Vec::new(), tiles: TileSearch::default() }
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
        let method = self.engine.method(board)?;
        let (size, from, to) = (board.sides(), board.check_start(from)?, board.check(to)?);
        let blocked = |down: i64, across: i64| board.blocked_tile(down, across);
        Ok(match method {
            _ if !board.has_blocked() => self.steps_if_open(method, size, from, to),
            Method::Queue => {
                queue::search(size, from, |at| board.is_blocked(at), |at, _, _| at == to)
            }
            _ => self.tiles.search(size, from, Some(to), blocked, |_, _, _| {}),
        })
    }

    /// [`Solver::steps`] for each pair of a run, with -1 for unreachable.
    pub(crate) fn steps_of_run(&mut self, run: Run<'_>, answers: &mut [i64]) {
        let is_done = widely(
            #[inline(always)]
            || run.answer_alike(self.engine, answers),
        );
        if is_done {
            return;
        }
        let mut banded = Vec::with_capacity(run.len());
        for (index, ((size, from, to), answer)) in run.pairs().zip(&mut *answers).enumerate() {
            match self.engine.method_if_open(size) {
                _ if *answer >= 0 => {}
                Method::Band if size.0.max(size.1) > 8 && run.len() > lanes::LANES => {
                    let strip = Strip::new(size, from, to);
                    banded.push((index, strip.bit(to), strip));
                }
                method => *answer = signed(self.steps_if_open(method, size, from, to)),
            }
        }
        if !banded.is_empty() {
            widely(
                #[inline(always)]
                || lanes::search(&mut self.lanes, &banded, answers),
            );
        }
    }

    #[inline(always)]
    fn steps_if_open(
        &mut self,
        method: Method,
        size: (i64, i64),
        from: (i64, i64),
        to: (i64, i64),
    ) -> Option<u64> {
        match method {
            Method::Formula => rectangle::steps(size, from, to),
            Method::Queue => queue::search(size, from, |_| false, |at, _, _| at == to),
            _ if size.0.max(size.1) <= 8 => word::steps(size, from, to),
            Method::Band => {
                let strip = Strip::new(size, from, to);
                both_ends::steps(&mut self.band, &strip, strip.bit(to))
            }
            Method::Tiles => self.tiles.search(size, from, Some(to), |_, _| 0, |_, _, _| {}),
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
        let method = self.engine.method(board)?;
        let (size, from, to) = (board.sides(), board.check_start(from)?, board.check(to)?);
        let blocked = |down: i64, across: i64| board.blocked_tile(down, across);
        let route = match method {
            Method::Formula => {
                let takes = |at: (i64, i64), steps: u64| {
                    let is_open = board.is_open(board.square_at(at));
                    is_open && rectangle::steps(size, from, at) == Some(steps)
                };
                read_back(to, rectangle::steps(size, from, to).map(|steps| (steps, takes)))?
            }
            Method::Band => read_back(to, band::levels::record(size, from, to))?,
            Method::Tiles => {
                read_back(to, tiles::levels::record(&mut self.tiles, size, from, to, blocked))?
            }
            Method::Queue => {
                let route = queue_route::find(size, from, to, |at| board.is_blocked(at));
                route.map(|route| limit(route.len() as u64 - 1).map(|()| route)).transpose()?
            }
        };
        Ok(route.map(|route| route.into_iter().map(|at| board.square_at(at)).collect()))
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
        let method = self.engine.method(board)?;
        let (size, from) = (board.sides(), board.check_start(from)?);
        let source = match method {
            Method::Formula => Source::Formula(from),
            _ if size.0.min(size.1) >= 8 && !board.has_blocked() => {
                Source::Packed(self.pack(method, size, from))
            }
            Method::Queue => {
                let mut table = vec![0; (size.0 * size.1) as usize];
                queue::search(
                    size,
                    from,
                    |at| board.is_blocked(at),
                    |at, _, steps| {
                        table[(at.0 * size.1 + at.1) as usize] = steps as u32 + 1;
                        false
                    },
                );
                Source::Table(table)
            }
            Method::Band | Method::Tiles => {
                let blocked = |down: i64, across: i64| board.blocked_tile(down, across);
                Source::Table(tiles::table::record(&mut self.tiles, size, from, blocked))
            }
        };
        Ok(DistanceMap::new(size, source))
    }

    fn pack(&mut self, method: Method, size: (i64, i64), from: (i64, i64)) -> Packed {
        let (mut packed, tiling) = (Packed::new(size, from), Tiling::of(size));
        if method == Method::Queue {
            queue::search(
                size,
                from,
                |_| false,
                |at, _, steps| {
                    let (tile, square) = tiling.locate(at, steps);
                    packed.record(steps, tile, square);
                    false
                },
            );
        } else {
            let record =
                |steps: u64, tile: usize, squares: u64| packed.record(steps, tile, squares);
            self.tiles.search(size, from, None, |_, _| 0, record);
        }
        packed
    }
}

fn read_back(
    to: (i64, i64),
    levels: Option<(u64, impl Fn((i64, i64), u64) -> bool)>,
) -> Result<Option<Vec<(i64, i64)>>, Error> {
    let Some((steps, takes)) = levels else { return Ok(None) };
    limit(steps).map(|()| Some(route::read_back(to, steps, takes)))
}

fn limit(steps: u64) -> Result<(), Error> {
    if steps > MAX_ROUTE {
        return Err(Error::RouteTooLong(steps));
    }
    Ok(())
}

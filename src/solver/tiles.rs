//! Breadth-first search of the whole board, 64 squares at a time.
//!
//! The board is cut into tiles of 8 x 8, and a level expands only the tiles that hold part of its
//! frontier. The knights of one tile land in a patch of 12 x 12, which would touch nine tiles. But
//! every move changes colour, so even and odd levels never share a square, and each can have a
//! layer of tiles to itself. Set half a tile apart, the layers make it four:
//!
//! ```text
//!     +-------+-------+
//!     | . . . | . . . |      #  a tile of one layer
//!     | . # # # # # . |      .  where its knights can land
//!     +---#---+---#---+
//!     | . # # # # # . |      +  four tiles of the other layer
//!     | . . . | . . . |
//!     +-------+-------+
//! ```
//!
//! Tiles are laid, with edges and blocked squares already visited, only as the search nears them.
//! So a case costs what it touches, and nothing is cleared between cases.
//!
//! The tests hold this against a naive search on open and blocked boards of all densities.

use std::mem;
use std::ops::Range;

use crate::solver::board::Board;
use crate::solver::square::Square;
use crate::solver::tile;

/// Where the tiles of a board lie in a layer's flat array.
///
/// The even layer is aligned with the board, and the odd layer lies 4 squares up and left of it.
/// Both have a spare tile all round, so that no move needs a test for the edge.
#[derive(Clone, Copy)]
pub struct Layout {
    height: usize,
    width: usize,
}

impl Layout {
    pub fn of(board: &Board) -> Layout {
        let tiles = |side: i64| (side as usize + 7) / 8 + 2;
        Layout { height: tiles(board.rows), width: tiles(board.columns) }
    }

    pub fn tiles(self) -> usize {
        self.height * self.width
    }

    /// The tile and the bit of `square` in the layer of level `steps`. It may be a move off the board.
    #[inline]
    pub fn locate(self, square: Square, steps: u64) -> (usize, u64) {
        let offset = 8 + 4 * (steps % 2) as i64;
        let (row, column) = (square.row + offset, square.column + offset);
        (row as usize / 8 * self.width + column as usize / 8, tile::only(row, column))
    }

    /// The first square of a tile in the layer of level `steps`.
    #[inline]
    pub fn corner(self, index: usize, steps: u64) -> Square {
        let offset = 8 + 4 * (steps % 2) as i64;
        let (down, across) = (index as u32 / self.width as u32, index as u32 % self.width as u32);
        Square::new(8 * i64::from(down) - offset, 8 * i64::from(across) - offset)
    }

    /// The rows and columns of the tiles at most `radius` tiles from the one that holds `centre`.
    fn around(self, centre: Square, radius: usize) -> (Range<usize>, Range<usize>) {
        let span = |at: i64, len: usize| {
            let middle = at as usize / 8 + 1;
            middle.saturating_sub(radius)..len.min(middle + radius + 1)
        };
        (span(centre.row, self.height), span(centre.column, self.width))
    }
}

#[derive(Clone, Debug, Default)]
struct Layer {
    unvisited: Vec<u64>,
    frontier: Vec<u64>,
    /// Starts with the indices of the tiles whose frontier is not empty.
    live: Vec<u32>,
}

/// The search, and the buffers that it reuses.
#[derive(Clone, Debug, Default)]
pub struct TileSearch {
    even: Layer,
    odd: Layer,
}

impl TileSearch {
    /// The fewest moves from `from` to `to`. With no `to`, it reaches every square that it can.
    ///
    /// `record` sees the frontier of each level before the last, as (moves, tile, squares).
    pub fn search(
        &mut self,
        board: &Board,
        from: Square,
        to: Option<Square>,
        mut record: impl FnMut(u64, usize, u64),
    ) -> Option<u64> {
        let layout = Layout::of(board);
        self.reserve(layout.tiles());
        let mut radius = 2;
        self.lay(board, layout.around(from, radius), (0..0, 0..0));

        let (start, knight) = layout.locate(from, 0);
        self.even.unvisited[start] &= !knight;
        self.even.frontier[start] = knight;
        self.even.live[0] = start as u32;
        let mut live = 1;
        let mut steps = 0;
        while live > 0 {
            // The frontier is within 2 * steps squares of the start, and spreads to the next tile.
            if steps as usize / 4 + 2 > radius {
                self.lay(board, layout.around(from, 2 * radius), layout.around(from, radius));
                radius *= 2;
            }
            let (now, next, back) = match steps % 2 {
                0 => (&mut self.even, &mut self.odd, 0),
                _ => (&mut self.odd, &mut self.even, layout.width + 1),
            };
            if let Some(to) = to {
                let (target, bit) = layout.locate(to, steps);
                // A tile that is not laid yet holds an earlier case's squares.
                let (rows, columns) = (to.row - from.row, to.column - from.column);
                if now.frontier[target] & bit != 0 && rows.abs().max(columns.abs()) <= 2 * steps as i64 {
                    return Some(steps);
                }
            }
            live = expand(now, live, next, back, layout.width, |tile, knights| {
                record(steps, tile, knights)
            });
            steps += 1;
        }
        None
    }

    fn reserve(&mut self, tiles: usize) {
        if self.even.unvisited.len() < tiles {
            // Fresh zeroed memory costs nothing until it is touched; growing the old would touch it.
            let layer = || Layer {
                unvisited: vec![0; tiles],
                frontier: vec![0; tiles],
                live: vec![0; tiles],
            };
            *self = TileSearch::default();
            *self = TileSearch { even: layer(), odd: layer() };
        }
    }

    /// Readies the tiles of `area` that are outside `laid`.
    fn lay(&mut self, board: &Board, area: (Range<usize>, Range<usize>), laid: (Range<usize>, Range<usize>)) {
        if area == laid { return; }
        let width = Layout::of(board).width;
        for down in area.0 {
            let skip = if laid.0.contains(&down) { laid.1.clone() } else { area.1.end..area.1.end };
            for columns in &[area.1.start..skip.start, skip.end..area.1.end] {
                let column = |across: usize| {
                    let below = board.open_tile(down as i64 - 1, across as i64 - 1);
                    let above = board.open_tile(down as i64 - 2, across as i64 - 1);
                    (below, tile::move_down(above, 4).1 | tile::move_down(below, 4).0)
                };
                let mut left = column(columns.start.max(1) - 1).1;
                for across in columns.clone() {
                    let (aligned, right) = column(across);
                    let index = down * width + across;
                    self.even.unvisited[index] = aligned;
                    self.odd.unvisited[index] = tile::move_right(left, 4).1 | tile::move_right(right, 4).0;
                    self.even.frontier[index] = 0;
                    self.odd.frontier[index] = 0;
                    left = right;
                }
            }
        }
    }
}

#[inline]
fn expand(now: &mut Layer, live: usize, next: &mut Layer, back: usize, width: usize, mut record: impl FnMut(usize, u64)) -> usize {
    let len = next.unvisited.len();
    let (unvisited, frontier, queue) = (&mut next.unvisited[..], &mut next.frontier[..len], &mut next.live[..len]);
    let mut count = 0;
    for &index in &now.live[..live] {
        let index = index as usize;
        let knights = mem::replace(&mut now.frontier[index], 0);
        record(index, knights);
        let first = index - back;
        let landed = spread(knights);
        for (&index, &landed) in [first, first + 1, first + width, first + width + 1].iter().zip(&landed) {
            let fresh = landed & unvisited[index];
            unvisited[index] ^= fresh;
            queue[count] = index as u32;
            count += ((frontier[index] == 0) & (fresh != 0)) as usize;
            frontier[index] |= fresh;
        }
    }
    count
}

/// The squares one move from any of `knights`, in the four tiles that overlap theirs.
#[inline]
fn spread(knights: u64) -> [u64; 4] {
    let both = |a: (u64, u64), b: (u64, u64)| (a.0 | b.0, a.1 | b.1);
    let sideways = |by: i64| both(tile::move_right(knights, 4 - by), tile::move_right(knights, 4 + by));
    let upright = |tile: u64, by: i64| both(tile::move_down(tile, 4 - by), tile::move_down(tile, 4 + by));
    let (one, two) = (sideways(1), sideways(2));
    let left = both(upright(one.0, 2), upright(two.0, 1));
    let right = both(upright(one.1, 2), upright(two.1, 1));
    [left.0, right.0, left.1, right.1]
}

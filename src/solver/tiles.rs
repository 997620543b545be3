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

use crate::solver::board::Board;
use crate::solver::layout::{Area, Layout};
use crate::solver::square::Square;
use crate::solver::tile;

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
        self.lay(board, layout.around(from, radius), Area { rows: 0..0, columns: 0..0 });

        // The target's tiles may not be laid yet, and still hold an earlier case's frontier.
        let target = |steps: u64| to.map_or((0, 0), |to| layout.locate(to, steps));
        let targets = [target(0), target(1)];
        self.even.frontier[targets[0].0] = 0;
        self.odd.frontier[targets[1].0] = 0;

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
            let (target, bit) = targets[steps as usize % 2];
            if now.frontier[target] & bit != 0 {
                return Some(steps);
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
    fn lay(&mut self, board: &Board, area: Area, laid: Area) {
        if area == laid {
            return;
        }
        let width = Layout::of(board).width;
        for down in area.rows {
            let skip = if laid.rows.contains(&down) {
                laid.columns.clone()
            } else {
                area.columns.end..area.columns.end
            };
            for columns in &[area.columns.start..skip.start, skip.end..area.columns.end] {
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
                    self.odd.unvisited[index] =
                        tile::move_right(left, 4).1 | tile::move_right(right, 4).0;
                    self.even.frontier[index] = 0;
                    self.odd.frontier[index] = 0;
                    left = right;
                }
            }
        }
    }
}

fn expand(
    now: &mut Layer,
    live: usize,
    next: &mut Layer,
    back: usize,
    width: usize,
    mut record: impl FnMut(usize, u64),
) -> usize {
    let len = next.unvisited.len();
    let (unvisited, frontier, queue) =
        (&mut next.unvisited[..], &mut next.frontier[..len], &mut next.live[..len]);
    let mut count = 0;
    for &index in &now.live[..live] {
        let index = index as usize;
        let knights = mem::replace(&mut now.frontier[index], 0);
        record(index, knights);
        let first = index - back;
        let landed = spread(knights);
        for (&index, &landed) in
            [first, first + 1, first + width, first + width + 1].iter().zip(&landed)
        {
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
fn spread(knights: u64) -> [u64; 4] {
    let both = |a: (u64, u64), b: (u64, u64)| (a.0 | b.0, a.1 | b.1);
    let sideways =
        |by: i64| both(tile::move_right(knights, 4 - by), tile::move_right(knights, 4 + by));
    let upright =
        |tile: u64, by: i64| both(tile::move_down(tile, 4 - by), tile::move_down(tile, 4 + by));
    let (one, two) = (sideways(1), sideways(2));
    let left = both(upright(one.0, 2), upright(two.0, 1));
    let right = both(upright(one.1, 2), upright(two.1, 1));
    [left.0, right.0, left.1, right.1]
}

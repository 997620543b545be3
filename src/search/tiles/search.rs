//! Breadth-first search of the whole board, 64 squares at a time.
//!
//! The board is cut into tiles of 8 x 8, and a level expands only the tiles that hold part of
//! its frontier. The knights of one tile land in a patch of 12 x 12, which would touch nine
//! tiles. But every move changes colour, so even and odd levels never share a square, and each
//! can have a layer of tiles to itself. Set half a tile apart, the layers make it four:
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
//! A layer's squares are all of one colour, which leaves half of each tile free to hold the
//! frontier: turning a tile upside down swaps its colours.
//!
//! Tiles are laid, with edges and blocked squares already visited, only as the search nears
//! them. So a case costs what it touches, and nothing is cleared between cases.

use std::mem;

use super::bitboard;
use super::tiling::{Area, Tiling};

/// Rows and columns, and a row and a column.
type Size = (i64, i64);
type Place = (i64, i64);

#[derive(Clone, Debug, Default)]
struct Layer {
    /// The squares of a tile that have this layer's colour.
    colour: u64,
    /// The unvisited squares, and in the other colour's bits, the frontier upside down.
    tiles: Vec<u64>,
    /// Starts with the indices of the tiles that have a frontier.
    live: Vec<u32>,
}

/// The search, and the buffers that it reuses.
#[derive(Clone, Debug, Default)]
pub struct TileSearch {
    even: Layer,
    odd: Layer,
    size: (i64, i64),
    from: (i64, i64),
    /// Tiles are laid to this many tiles from the start's.
    radius: usize,
    /// The level of the frontier, and how many tiles hold it.
    steps: u64,
    live: usize,
}

impl TileSearch {
    /// The fewest moves from `from` to `to`. With no `to`, it reaches every square that it can.
    ///
    /// `blocked(down, across)` is the bitboard of blocked squares from (8 * down, 8 * across)
    /// on. `record` sees the frontier of each level before the last, as (moves, tile, squares).
    pub fn search(
        &mut self,
        size: (i64, i64),
        from: (i64, i64),
        to: Option<(i64, i64)>,
        blocked: impl Fn(i64, i64) -> u64,
        record: impl FnMut(u64, usize, u64),
    ) -> Option<u64> {
        self.start(size, from, &blocked);
        self.resume(to, blocked, record)
    }

    /// Puts the knight on `from`, as the frontier of level 0.
    pub fn start(&mut self, size: Size, from: Place, blocked: impl Fn(i64, i64) -> u64) {
        let tiling = Tiling::of(size);
        let (start, knight) = tiling.locate(from, 0);
        self.even.reset(tiling, bitboard::colour_of(knight));
        self.odd.reset(tiling, !bitboard::colour_of(knight));
        self.size = size;
        self.from = from;
        self.radius = 2;
        self.lay(blocked, Area { rows: 0..0, columns: 0..0 });
        self.even.tiles[start] ^= knight | knight.swap_bytes();
        self.even.live[0] = start as u32;
        self.steps = 0;
        self.live = 1;
    }

    /// Goes on from the level at which it stopped, until `to` is in the frontier.
    #[inline(never)]
    pub fn resume(
        &mut self,
        to: Option<(i64, i64)>,
        blocked: impl Fn(i64, i64) -> u64,
        mut record: impl FnMut(u64, usize, u64),
    ) -> Option<u64> {
        let (tiling, from) = (Tiling::of(self.size), self.from);
        // The target is in one layer only. Until its tile is laid, that has an old case's.
        let parity = to.map_or(0, |to| (from.0 + from.1 + to.0 + to.1) as u64 % 2);
        let (target, bit) = to.map_or((0, 0), |to| tiling.locate(to, parity));
        if !tiling.holds(tiling.around(from, self.radius), target) {
            [&mut self.even, &mut self.odd][parity as usize].tiles[target] = 0;
        }

        let (mut steps, mut live) = (self.steps, self.live);
        let found = 'levels: loop {
            let (mut now, mut next) = (&mut self.even, &mut self.odd);
            if steps % 2 == 1 {
                mem::swap(&mut now, &mut next);
            }
            // The frontier is within 2 * steps squares of the start, and spreads to the next
            // tile. So it nears the rim of what is laid only at a level that is a multiple of
            // 4.
            while steps as usize / 4 + 2 <= self.radius {
                if steps % 2 == parity && now.tiles[target] & bit.swap_bytes() != 0 {
                    break 'levels Some(steps);
                }
                let back = steps as usize % 2 * (tiling.width + 1);
                live = expand(now, live, next, back, tiling.width, |tile, knights| {
                    record(steps, tile, knights)
                });
                if live == 0 {
                    break 'levels None;
                }
                mem::swap(&mut now, &mut next);
                steps += 1;
            }
            let laid = tiling.around(from, self.radius);
            self.radius *= 2;
            self.lay(&blocked, laid);
        };
        self.steps = steps;
        self.live = live;
        found
    }

    /// Readies the tiles within the radius that are outside `laid`.
    fn lay(&mut self, blocked: impl Fn(i64, i64) -> u64, laid: Area) {
        let size = self.size;
        let open = |down: i64, across: i64| {
            let on_board = bitboard::first_rows(size.0 - 8 * down)
                & bitboard::first_columns(size.1 - 8 * across);
            let is_outside = down < 0 || across < 0 || on_board == 0;
            if is_outside {
                0
            } else {
                on_board & !blocked(down, across)
            }
        };
        let tiling = Tiling::of(size);
        let area = tiling.around(self.from, self.radius);
        let width = tiling.width;
        let end = area.columns.end;
        for down in area.rows {
            let skip = if laid.rows.contains(&down) { laid.columns.clone() } else { end..end };
            // An odd tile is made of quarters of four even ones.
            let even_and_above = |across: usize| {
                let open = |up: i64| open(down as i64 - up, across as i64 - 1);
                let even = open(1);
                let above = open(2);
                (even, bitboard::move_down(above, 4).1 | bitboard::move_down(even, 4).0)
            };
            for columns in &[area.columns.start..skip.start, skip.end..end] {
                let mut left = even_and_above(columns.start.max(1) - 1).1;
                for across in columns.clone() {
                    let (even, right) = even_and_above(across);
                    let from_left = bitboard::move_right(left, 4).1;
                    let odd = from_left | bitboard::move_right(right, 4).0;
                    self.even.tiles[down * width + across] = even & self.even.colour;
                    self.odd.tiles[down * width + across] = odd & self.odd.colour;
                    left = right;
                }
            }
        }
    }
}

impl Layer {
    fn reset(&mut self, tiling: Tiling, colour: u64) {
        if self.tiles.len() < tiling.tiles() {
            // Fresh zeroed memory costs nothing until it is touched, as growing the old would.
            self.tiles = vec![0; tiling.tiles()];
            self.live = vec![0];
        }
        self.colour = colour;
    }
}

/// Moves the frontier from the `live` tiles of `now` to `next`, and returns how many are live
/// there. The first tile that a tile's knights land in lies `back` tiles before it.
#[inline(always)]
fn expand(
    now: &mut Layer,
    live: usize,
    next: &mut Layer,
    back: usize,
    width: usize,
    mut record: impl FnMut(usize, u64),
) -> usize {
    if next.live.len() <= 4 * live {
        next.live.resize(8 * live, 0);
    }
    let colour = now.colour;
    let here = &mut now.tiles[..];
    let there = &mut next.tiles[..];
    let queue = &mut next.live[..];
    let mut count = 0;
    for &index in &now.live[..live] {
        let index = index as usize;
        let knights = here[index].swap_bytes() & colour;
        here[index] &= colour;
        record(index, knights);
        for (offset, landed) in [0, 1, width, width + 1].iter().zip(&spread(knights)) {
            let index = index - back + offset;
            let before = there[index];
            let fresh = there[index] & landed;
            there[index] ^= fresh | fresh.swap_bytes();
            // Writing always and counting sometimes is quicker than a branch.
            queue[count] = index as u32;
            count += ((before & colour == 0) & (fresh != 0)) as usize;
        }
    }
    count
}

/// The squares one move from any of `knights`, in the four tiles that overlap theirs.
fn spread(knights: u64) -> [u64; 4] {
    let both = |a: (u64, u64), b: (u64, u64)| (a.0 | b.0, a.1 | b.1);
    let sideways = |by: i64| {
        both(bitboard::move_right(knights, 4 - by), bitboard::move_right(knights, 4 + by))
    };
    let upright = |tile: u64, by: i64| {
        both(bitboard::move_down(tile, 4 - by), bitboard::move_down(tile, 4 + by))
    };
    let (one, two) = (sideways(1), sideways(2));
    let left = both(upright(one.0, 2), upright(two.0, 1));
    let right = both(upright(one.1, 2), upright(two.1, 1));
    [left.0, right.0, left.1, right.1]
}

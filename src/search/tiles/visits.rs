//! One search for many squares. It keeps what it has visited, and goes on only when it is asked for
//! a square that it has not reached yet.
//!
//! A visit is the squares that one level has in one tile. A tile has only a few, so a list of them
//! is quick to look through, and takes less time and memory than a number for each square.

use super::search::TileSearch;
use super::tiling::Tiling;

/// A square, as (row, column).
type Place = (i64, i64);

#[derive(Clone, Debug)]
struct Visit {
    squares: u64,
    steps: u32,
    /// The index of the visit before it to the same tile, or 0 if it was the first.
    earlier: u32,
}

#[derive(Clone, Debug)]
pub struct Visits {
    size: (i64, i64),
    from: Place,
    search: TileSearch,
    /// For each tile, the index of its latest visit in each layer, or 0 if it has had none.
    latest: Vec<[u32; 2]>,
    visits: Vec<Visit>,
}

impl Visits {
    /// `blocked` is as for [`TileSearch::search`], and must be the same in every later call.
    pub fn new(size: (i64, i64), from: Place, blocked: impl Fn(i64, i64) -> u64) -> Visits {
        let mut search = TileSearch::default();
        search.start(size, from, blocked);
        let latest = vec![[0; 2]; Tiling::of(size).tiles()];
        let unused = Visit { squares: 0, steps: 0, earlier: 0 };
        Visits { size, from, search, latest, visits: vec![unused] }
    }

    /// The fewest moves to `to`.
    pub fn steps(&mut self, to: Place, blocked: impl Fn(i64, i64) -> u64) -> Option<u64> {
        self.look_up(to).or_else(|| {
            let Visits { search, latest, visits, .. } = self;
            search.resume(Some(to), blocked, |steps, tile, squares| {
                let latest = &mut latest[tile][steps as usize % 2];
                let earlier = std::mem::replace(latest, visits.len() as u32);
                visits.push(Visit { squares, steps: steps as u32, earlier });
            })
        })
    }

    /// The moves to a square of a level that the search has left behind. The square may be a move
    /// off the board.
    pub fn look_up(&self, square: Place) -> Option<u64> {
        let parity = (self.from.0 + self.from.1 + square.0 + square.1) as u64 % 2;
        let (tile, bit) = Tiling::of(self.size).locate(square, parity);
        let mut index = self.latest[tile][parity as usize];
        while index != 0 {
            let visit = &self.visits[index as usize];
            if visit.squares & bit != 0 {
                return Some(visit.steps.into());
            }
            index = visit.earlier;
        }
        None
    }
}

//! The plain breadth-first search, a square at a time, which remembers all that it did.
//!
//! It is the search that people are shown. The tuned ones reach a whole level at once, and so have
//! no order of visits to show.

use std::iter;
use std::mem;

use crate::solver::square::Square;

/// The first arrival at a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Visit {
    pub square: Square,
    pub steps: u64,
    /// The earlier visit that this one came from. The start has none.
    pub parent: Option<usize>,
}

/// The squares of an open `side` x `side` board in the order that they are first reached from
/// `from`, which is on it. The list ends at `to`, or else when no square is left.
pub fn search(side: i64, from: Square, to: Option<Square>) -> Vec<Visit> {
    let on_board = |at: &Square| (0..side).contains(&at.row) && (0..side).contains(&at.column);
    let mut visited = vec![false; (side * side) as usize];
    let mut is_new =
        |at: Square| !mem::replace(&mut visited[(at.row * side + at.column) as usize], true);

    // The list of visits is its own queue.
    let mut visits = vec![Visit { square: from, steps: 0, parent: None }];
    is_new(from);
    let mut head = 0;
    while head < visits.len() && to != Some(from) {
        let Visit { square, steps, .. } = visits[head];
        for square in square.neighbours().filter(on_board).filter(|&at| is_new(at)) {
            visits.push(Visit { square, steps: steps + 1, parent: Some(head) });
            if to == Some(square) {
                return visits;
            }
        }
        head += 1;
    }
    visits
}

/// The squares by which a search came to `to`, both ends included, if it did.
pub fn route(visits: &[Visit], to: Square) -> Option<Vec<Square>> {
    let last = visits.iter().find(|visit| visit.square == to)?;
    let back = iter::successors(Some(last), |visit| visit.parent.map(|parent| &visits[parent]));
    let mut route: Vec<Square> = back.map(|visit| visit.square).collect();
    route.reverse();
    Some(route)
}

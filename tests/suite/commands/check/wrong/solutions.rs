//! Solutions with one subtle slip each. They share nothing with the crate.

use std::collections::HashMap;

type At = (i64, i64);

const MOVES: [At; 8] = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)];

pub struct Question<'a> {
    pub size: At,
    pub from: At,
    pub to: At,
    pub is_blocked: &'a dyn Fn(At) -> bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slip {
    Right,
    /// Its queue is a ring of so many squares.
    Ring(usize),
    /// It takes so many moves for infinity.
    Infinity(i64),
    /// It has room for so many blocked squares, or cases, or bytes of input.
    MostWalls(usize),
    MostCases(usize),
    MostBytes(usize),
    /// Its visited stamp counts cases from 1, and comes back to this after 255.
    Stamp(u32),
    /// It remembers answers, by a key that leaves something out.
    Cache(Forgets),
    /// It searches only up to a side of 50, and then uses a formula.
    Formula(Flaw),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Forgets {
    Size,
    Rows,
    Columns,
    Walls,
    /// It leaves out the size, but only on boards that take long to search.
    LargeSize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flaw {
    Flawless,
    KnightInCorner,
    TargetInCorner,
    /// It misses this one of the four corners.
    Corner(usize),
    EdgeIsCorner,
    /// It misses the exception for this offset.
    Offset(At),
    /// It takes a board of so many rows, or columns, for a wide one.
    Rows(i64),
    Columns(i64),
    /// It takes the middle of three rows for any other.
    MiddleRow,
    /// It takes the way across the end of four rows for any other.
    AcrossTheEnd,
}

/// What lasts from one case of a file to the next.
pub struct Solution {
    slip: Slip,
    cases: usize,
    stamp: u32,
    /// The stamp of the case that last visited each square.
    visited: Vec<u32>,
    cache: HashMap<(At, At, At), i64>,
}

/// The longest side of a board that is searched.
const ROOM: i64 = 1000;

impl Solution {
    pub fn new(slip: Slip) -> Solution {
        let visited = vec![0; (ROOM * ROOM) as usize];
        Solution { slip, cases: 0, stamp: 1, visited, cache: HashMap::new() }
    }

    /// The moves, or -1. `None` is a crash.
    pub fn answer(&mut self, question: &Question<'_>, file_bytes: usize) -> Option<i64> {
        let Question { size: (rows, columns), from, to, .. } = *question;
        self.cases += 1;
        let walls = || {
            (0..rows * columns)
                .filter(|it| (question.is_blocked)((it / columns, it % columns)))
                .count()
        };
        match self.slip {
            Slip::MostCases(most) if self.cases > most => None,
            Slip::MostBytes(most) if file_bytes > most => None,
            Slip::MostWalls(most) if walls() > most => None,
            Slip::Formula(flaw) if rows.max(columns) > 50 => {
                formula(question, flaw).or_else(|| Some(self.search(question)))
            }
            Slip::Cache(forgets) => {
                let size = match forgets {
                    Forgets::Size => (0, 0),
                    Forgets::LargeSize if rows > 50 => (0, 0),
                    Forgets::Rows => (0, columns),
                    Forgets::Columns => (rows, 0),
                    _ => (rows, columns),
                };
                let steps = self.search(question);
                Some(*self.cache.entry((size, from, to)).or_insert(steps))
            }
            _ => Some(self.search(question)),
        }
    }

    fn search(&mut self, question: &Question<'_>) -> i64 {
        let steps = self.search_with_stamp(question);
        self.stamp = match self.slip {
            Slip::Stamp(least) if self.stamp == 255 => least,
            _ => self.stamp + 1,
        };
        if matches!(self.slip, Slip::Infinity(most) if steps >= most) {
            -1
        } else {
            steps
        }
    }

    fn search_with_stamp(&mut self, question: &Question<'_>) -> i64 {
        let Question { size, from, to, is_blocked } = *question;
        let ring = if let Slip::Ring(len) = self.slip { len } else { usize::MAX };
        let index = |at: At| (at.0 * ROOM + at.1) as usize;
        let mut queue = vec![(from, 0)];
        let (mut head, mut tail) = (0, 1);
        self.visited[index(from)] = self.stamp;
        while head % ring != tail % ring {
            let (at, steps) = queue[head % ring];
            head += 1;
            if at == to {
                return steps;
            }
            for next in MOVES.iter().map(|by| (at.0 + by.0, at.1 + by.1)) {
                let is_on_board = (0..size.0).contains(&next.0) && (0..size.1).contains(&next.1);
                if is_on_board && self.visited[index(next)] != self.stamp && !is_blocked(next) {
                    self.visited[index(next)] = self.stamp;
                    match queue.get_mut(tail % ring) {
                        Some(slot) => *slot = (next, steps + 1),
                        None => queue.push((next, steps + 1)),
                    }
                    tail += 1;
                }
            }
        }
        -1
    }
}

/// `None` where it knows that it must search.
fn formula(question: &Question<'_>, flaw: Flaw) -> Option<i64> {
    let Question { size: (rows, columns), from, to, .. } = *question;
    let offset = ((from.0 - to.0).abs(), (from.1 - to.1).abs());
    let trusts_the_board = match flaw {
        Flaw::Rows(width) => rows == width,
        Flaw::Columns(width) => columns == width,
        Flaw::MiddleRow => rows == 3 && from.0 == 1 && offset == (0, 2),
        Flaw::AcrossTheEnd => rows == 4 && offset == (3, 0),
        _ => false,
    };
    if rows.min(columns) <= 4 && !trusts_the_board {
        return None;
    }
    let corners = [(0, 0), (0, columns - 1), (rows - 1, 0), (rows - 1, columns - 1)];
    let is_corner = |at: At| match flaw {
        Flaw::EdgeIsCorner => at.0 == 0 || corners.contains(&at),
        Flaw::Corner(missed) if at == corners[missed] => false,
        _ => corners.contains(&at),
    };
    let is_in_corner = is_corner(from) && flaw != Flaw::KnightInCorner
        || is_corner(to) && flaw != Flaw::TargetInCorner;
    let sum = offset.0 + offset.1;
    let least = ((offset.0.max(offset.1) + 1) / 2).max((sum + 2) / 3);
    Some(match offset {
        _ if flaw == Flaw::Offset(offset) => least + (least + sum) % 2,
        (0, 1) | (1, 0) => 3,
        (2, 2) => 4,
        (1, 1) if is_in_corner => 4,
        _ => least + (least + sum) % 2,
    })
}

//! Cases that are made on purpose, since chance would hardly find them.
//!
//! Each list names what it wants, and [`Bounds`] drops what the problem does not allow. The cases
//! that matter most come first, since a judge with one case a file gets only the start of a list.

use std::iter;

use crate::generate::bounds::Bounds;
use crate::generate::text::Case;
use crate::generate::walls;
use crate::judge::layout::slot::Piece;
use crate::judge::layout::Outline;
use crate::listing::Listed;
use crate::solver::{Place, Size};

/// A counter in one byte comes back to where it began after so many cases.
pub const BYTE_WRAP: usize = 256;
/// A formula has exceptions on boards up to so many squares wide.
const THIN: i64 = 4;
/// The ways from a corner to the near squares that a formula must treat as exceptions.
const NEAR: [Place; 5] = [(1, 1), (2, 2), (0, 1), (1, 0), (0, 0)];
const FIRST: Place = (0, 0);

/// Each corner of the largest board with the squares near it, both ways.
pub fn corners(bounds: &Bounds<'_>) -> Vec<Case> {
    if bounds.layout.outline == Outline::Endless {
        return Vec::new();
    }
    let size = bounds.largest();
    let mut cases = Vec::new();
    for near in if bounds.layout.is_map { &NEAR[..1] } else { &NEAR } {
        for (corner, near) in iter::zip(mirrored(FIRST, size), mirrored(*near, size)) {
            cases.extend(bounds.case(size, near, corner));
            cases.extend(bounds.case(size, corner, near));
        }
    }
    // Only in a corner does one diagonal step take four moves.
    let (row, column) = (size.0 / 2, size.1 / 2);
    for at in [(0, column), (row, 0), (row, column)] {
        let step = bounds.case(size, at, (at.0 + 1, at.1 + 1));
        cases.extend(step.filter(|_| !bounds.layout.is_map));
    }
    cases
}

/// The furthest targets of a board without end, along each axis and each diagonal.
pub fn rim(bounds: &Bounds<'_>) -> Vec<Case> {
    if !bounds.layout.is_without_end() {
        return Vec::new();
    }
    let most = bounds.range.most - bounds.layout.base;
    let diagonal = if bounds.range.limits_sum { most / 2 } else { most };
    let axes = [(most, 0), (0, most), (-most, 0), (0, -most)];
    let diagonals = [(diagonal, diagonal), (-diagonal, -diagonal)];
    let targets = axes.into_iter().chain(diagonals);
    targets.filter_map(|target| bounds.either_way(FIRST, FIRST, target)).listed()
}

/// Where the sum of the coordinates is limited, the furthest targets do not take the most moves:
/// `300 0` takes 150, but `299 0` takes 151.
pub fn most_moves(bounds: &Bounds<'_>) -> Vec<Case> {
    if !bounds.range.limits_sum {
        return Vec::new();
    }
    // Along an axis, it takes the most moves for its length when that is 1 short of a multiple of 4.
    let length = (bounds.range.most + 1) / 4 * 4 - 1;
    let targets = [(length, 0), (0, length), (-length, 0), (0, -length)];
    targets.into_iter().filter_map(|target| bounds.either_way(FIRST, FIRST, target)).listed()
}

/// Boards of one to four rows, or columns, at full length.
pub fn thin_boards(bounds: &Bounds<'_>) -> Vec<Case> {
    if bounds.layout.outline != Outline::Rectangle {
        return Vec::new();
    }
    let (rows, columns) = bounds.largest();
    let flip = |(row, column): Place| (column, row);
    let mut cases = Vec::new();
    for (flat, tall) in iter::zip(along_a_strip(columns), along_a_strip(rows)) {
        for width in 1..=THIN {
            cases.extend(bounds.either_way((width, columns), flat.0, flat.1));
            cases.extend(bounds.either_way((rows, width), flip(tall.0), flip(tall.1)));
        }
    }
    cases
}

/// Pairs on [`THIN`] rows: three known exceptions, from end to end, and all within each end.
fn along_a_strip(length: i64) -> Vec<(Place, Place)> {
    let block = |columns: i64| (0..columns).flat_map(|it| (0..THIN).map(move |row| (row, it)));
    let at_far_end = |(row, column): Place| (row, length - 1 - column);
    let mut pairs = vec![((1, 0), (1, 2)), (FIRST, (1, 1)), (FIRST, (3, 0))];
    pairs.extend(block(4).map(|target| (FIRST, at_far_end(target))));
    for knight in block(3) {
        for target in block(3) {
            pairs.push((knight, target));
            pairs.push((at_far_end(knight), at_far_end(target)));
        }
    }
    pairs
}

/// The search that has the most squares in its queue at once. A short one follows it, by the last
/// rows, which are the likeliest to be left uncleared.
pub fn from_the_centre(bounds: &Bounds<'_>) -> Vec<Case> {
    if bounds.layout.is_without_end() {
        return Vec::new();
    }
    let size = bounds.largest();
    let target = bounds.layout.fixed.square(Piece::Target).map_or(FIRST, |it| (it.row, it.column));
    let long = bounds.case(size, (size.0 / 2, size.1 / 2), target);
    let short = bounds.case(size, (size.0 - 4, size.1 - 4), (size.0 - 1, size.1 - 1));
    long.into_iter().chain(short.filter(|_| !bounds.layout.is_map)).listed()
}

/// The most moves that blocked squares can force, or nearly.
pub fn maze(bounds: &Bounds<'_>) -> Vec<Case> {
    if !bounds.layout.has_walls() {
        return Vec::new();
    }
    let size = bounds.largest();
    let fixed = [Piece::Target, Piece::Knight].map(|piece| bounds.layout.fixed.square(piece));
    let start = fixed.into_iter().flatten().next().map_or(FIRST, |it| (it.row, it.column));
    let (board, end) = walls::maze(size, start);
    Vec::from_iter(bounds.either_way(size, end, start).map(|it| Case { walls: Some(board), ..it }))
}

/// The most blocked squares; and a target that the search must try every other square to miss.
pub fn extreme_walls(bounds: &Bounds<'_>) -> Vec<Case> {
    let size = bounds.largest();
    let exits = [(1, 2), (2, 1)];
    let full = bounds.either_way(size, exits[0], FIRST);
    let shut = bounds.either_way(size, (size.0 - 1, size.1 - 1), FIRST);
    let cases = [
        full.and_then(|case| blocked(bounds, case, |_| true)),
        shut.and_then(|case| blocked(bounds, case, |at| exits.contains(&at))),
    ];
    cases.into_iter().flatten().listed()
}

/// The lists that may have an unreachable target on a large board.
pub fn dead_ends(bounds: &Bounds<'_>) -> Vec<Case> {
    [extreme_walls(bounds), thin_boards(bounds)].concat()
}

/// Squares that come again on another board, where their answer differs. These spoil a cache.
pub fn same_squares(bounds: &Bounds<'_>) -> Vec<Case> {
    if bounds.layout.is_without_end() {
        return Vec::new();
    }
    let mut cases = Vec::new();
    let mut add_pair = |one: Option<Case>, other: Option<Case>| {
        cases.extend(one.zip(other).into_iter().flat_map(<[Case; 2]>::from));
    };
    let (rows, columns) = bounds.largest();
    let nearly_largest = (rows - 1, columns - 1);
    for small in [bounds.size_nearest(THIN), nearly_largest] {
        let corner = (small.0 - 1, small.1 - 1);
        let beside = (small.0 - 2, small.1 - 2);
        for more in [(1, 1), (0, 1), (1, 0)] {
            let large = (small.0 + more.0, small.1 + more.1);
            add_pair(bounds.case(small, beside, corner), bounds.case(large, beside, corner));
            add_pair(bounds.case(large, corner, beside), bounds.case(small, corner, beside));
        }
    }
    // This pair suits a knight or a target that is fixed in the first corner.
    let along_the_edge = |side: i64| bounds.either_way((side, side), FIRST, (0, 3));
    add_pair(along_the_edge(THIN), along_the_edge(THIN + 1));
    let open = bounds.either_way(bounds.size_nearest(8), FIRST, (2, 4));
    add_pair(open.clone(), open.and_then(|case| blocked(bounds, case, |at| at == (1, 2))));
    cases
}

/// Short searches, and then a long one when a visited stamp of one byte has wrapped around.
pub fn long_after_short(bounds: &Bounds<'_>) -> Vec<Case> {
    let size = bounds.size_nearest(8);
    let last = (size.0.min(8) - 1, size.1.min(8) - 1);
    let short = bounds.either_way(size, FIRST, (1, 2));
    let long = bounds.either_way(size, FIRST, last);
    let (Some(short), Some(long)) = (short, long) else { return Vec::new() };
    if bounds.most_cases < BYTE_WRAP || bounds.layout.is_map {
        return Vec::new();
    }
    // A stamp that skips 0 wraps a case sooner, and then finds this case's marks on the target.
    let by_the_target = bounds.case(size, last, (last.0 - 1, last.1 - 2));
    let shorts = by_the_target.into_iter().chain(iter::repeat(short));
    shorts.take(BYTE_WRAP - 1).chain([long]).listed()
}

/// One search across a large board, again and again. A failure is quick to cut down to the fewest
/// of them, since they are alike.
pub fn long_searches(bounds: &Bounds<'_>) -> Vec<Case> {
    let (rows, columns) = bounds.size_nearest(300);
    let is_worthwhile =
        !bounds.layout.is_map && !bounds.layout.is_without_end() && rows.max(columns) > 8;
    let across = bounds.either_way((rows, columns), FIRST, (rows - 1, columns - 1));
    across.filter(|_| is_worthwhile).map_or(Vec::new(), |case| vec![case; bounds.most_cases])
}

/// Each pair of squares of the largest board, once.
pub fn all_pairs(bounds: &Bounds<'_>) -> Vec<Case> {
    let (rows, columns) = bounds.largest();
    let squares = || (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column)));
    let pairs = squares().flat_map(|knight| squares().map(move |target| (knight, target)));
    pairs.filter_map(|(knight, target)| bounds.case((rows, columns), knight, target)).listed()
}

/// A full file with the most bytes. On other boards, the slowest one has those too.
pub fn longest_numbers(bounds: &Bounds<'_>) -> Vec<Case> {
    if bounds.layout.fixed_board().is_some() {
        return Vec::new();
    }
    let (rows, columns) = bounds.largest();
    let case = bounds.case((rows, columns), (rows - 1, columns - 1), (rows - 1, columns - 2));
    case.map_or(Vec::new(), |case| vec![case; bounds.most_cases])
}

/// Where `at` lies from each of the four corners.
fn mirrored((row, column): Place, (rows, columns): Size) -> [Place; 4] {
    let (low, right) = (rows - 1 - row, columns - 1 - column);
    [(row, column), (low, right), (row, right), (low, column)]
}

/// `case` with those squares blocked, but for its own two. The layout may have no blocked squares.
fn blocked(bounds: &Bounds<'_>, case: Case, is_wall: impl Fn(Place) -> bool) -> Option<Case> {
    let values = case.values;
    let is_blocked = |at: Place| at != values.knight && at != values.target && is_wall(at);
    let with_walls = || Case { values, walls: Some(walls::board(values.size, is_blocked)) };
    bounds.layout.has_walls().then(with_walls)
}

//! Breadth-first search of an open board, kept to a band around a line from start to target.
//!
//! Read it in this order:
//!
//! 1. [`strip`] turns the board so that the target lies down and to the right, and gives each
//!    square of the band a bit. Then a knight's move is a shift.
//! 2. [`repeating`] lays the band around a bent line, 16 bytes at a time.
//! 3. [`search`] slides a 64-bit window along the band, a whole level at a time.
//! 4. [`halfway`] stops that search in the middle, where it meets its own mirror image.
//!
//! [`steps`] puts them together for one case. In a batch, [`lanes`] runs sixteen such searches at
//! once, in [`windows`]. For a route, [`levels`] records the whole search.
//!
//! # Why it is exact
//!
//! 1. What the search finds is a real route, so it is an upper bound. That holds halfway too: the
//!    mirror image of the first half is a second half.
//! 2. Counting gives a lower bound: a move gains at most 2 on one axis and 3 on both together, and
//!    changes the square's colour.
//! 3. On boards up to 1000 x 1000 there are only so many bands: one for each offset, with each edge
//!    0, 1, or 2 and more squares away. A test searches them all.
//! 4. Nearly every time the two bounds meet, which proves the answer. The exceptions are close
//!    squares and narrow boards, and for those the test compares with a search of the whole board.
//!
//! The test is `check_offsets`, in `tests/suite/solver/exhaustive.rs`. Plain `cargo test` runs it
//! to offset 100. `.ci/run` runs all of it for step counts. For routes, and for the straight band of
//! a submission, it runs every narrow band and a ninth of the others. The command below runs all.
//! Longer offsets are only sampled, so past 1000 x 1000 the band is tested but not proved.
//!
//! ```sh
//! EVERY_ROOM=1 cargo test --release --test suite -- --ignored every_offset
//! ```
//!
//! The rest is intuition. Moves commute, and nearly all those of a shortest route are of two kinds,
//! one to each side of the line. So some order of them stays near the line, and near the front of
//! each level, and the window may drop the stragglers.

pub mod halfway;
pub mod lanes;
pub mod levels;
pub mod repeating;
pub mod search;
pub mod strip;
pub mod windows;

use search::Window;
use strip::Strip;

/// The fewest moves between two squares, each given as (row, column). `band` is a buffer to reuse.
pub fn steps(
    band: &mut Vec<u8>,
    size: (i64, i64),
    from: (i64, i64),
    to: (i64, i64),
) -> Option<u64> {
    if let Some((half, meeting)) = halfway::plan(size, from, to) {
        half.lay(repeating::with_room(band, half.rows + strip::REACH));
        return meeting.finish(meeting.start(), 0, band);
    }
    let strip = Strip::new(size, from, to);
    let target = strip.target();
    repeating::lay(&strip, repeating::with_room(band, strip.far.last));
    Window::START.search(band, |level| level.has_reached(target))
}

//! The band search with every level kept, so that a route can be read back.

use super::repeating;
use super::search::Window;
use super::strip::{Strip, STRIDE};

/// A square, as (row, column).
type Place = (i64, i64);

/// The most bits that a move gains.
const FURTHEST: i64 = 2 * STRIDE + 1;
/// The eight moves from bit `FURTHEST`: 5, 9, 13 and 15 bits either way.
const MOVES: u32 = 0b101_0001_0001_0000_0000_0100_0100_0101;

/// Buffers for reuse.
#[derive(Clone, Debug, Default)]
pub struct Levels {
    band: Vec<u8>,
    windows: Vec<Window>,
}

impl Levels {
    /// Fills an empty `route` with a shortest one, both ends included, if there is any.
    pub fn route<Square: Clone + From<Place>>(
        &mut self,
        size: (i64, i64),
        from: Place,
        to: Place,
        route: &mut Vec<Square>,
    ) {
        let Levels { band, windows } = self;
        let strip = Strip::new(size, from, to);
        let (mut at, mut bit) = (to, strip.target());
        repeating::lay(&strip, repeating::with_room(band, strip.far.last));
        windows.clear();
        let found = Window::START.search(band, |level| {
            windows.push(level);
            level.has_reached(bit)
        });
        let steps = match found {
            Some(steps) => steps as usize,
            None => return,
        };
        route.resize(steps + 1, to.into());
        for (square, level) in route.iter_mut().zip(&windows[..steps]).rev() {
            // This level's squares around `bit`, which is moved to bit `FURTHEST`.
            let around = u128::from(level.frontier) << FURTHEST >> (bit - level.start as i64);
            let back = i64::from((around as u32 & MOVES).trailing_zeros()) - FURTHEST;
            bit += back;
            at = strip.moved(at, back);
            *square = at.into();
        }
    }
}

//! The fast path, for text that is written as judges write it, with blanks or commas between tokens.
//!
//! Whatever it declines is read again the ordinary way, which has all the errors. The [`scanner`]
//! cuts text into plain numbers, by [`short`] or else by [`general`]. Those become a [`batch`] of
//! cases, or the squares of a long list. Cases that are all spelled alike need only [`even`].
//!
//! Any other clean line is read by itself: values by [`general`], and a grid's by [`grid_row`].

pub mod batch;
mod even;
mod gap;
pub mod general;
pub mod grid_row;
pub mod scanner;
mod short;

/// The first `len` items of a buffer, which grows to hold them.
pub fn room<T: Clone + Default>(buffer: &mut Vec<T>, len: usize) -> &mut [T] {
    buffer.resize(buffer.len().max(len), T::default());
    &mut buffer[..len]
}

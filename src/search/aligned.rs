//! A buffer that starts on a cache line. Elsewhere, every second SIMD load or store would span two
//! lines, and cost twice as much.

use std::ops::{Deref, DerefMut};

const CACHE_LINE: usize = 64;

#[derive(Clone, Debug, Default)]
pub struct Aligned<T> {
    items: Vec<T>,
    start: usize,
}

impl<T: Copy> Aligned<T> {
    /// `len` copies of `value`.
    pub fn new(value: T, len: usize) -> Aligned<T> {
        let mut items = vec![value; len + CACHE_LINE];
        let start = items.as_ptr().align_offset(CACHE_LINE).min(CACHE_LINE);
        items.truncate(start + len);
        Aligned { items, start }
    }

    /// The first `len` items. It grows to hold them, and may then forget its values.
    pub fn room(&mut self, len: usize) -> &mut [T]
    where
        T: Default,
    {
        if self.len() < len {
            *self = Aligned::new(T::default(), len);
        }
        &mut self[..len]
    }
}

impl<T> Deref for Aligned<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        &self.items[self.start..]
    }
}

impl<T> DerefMut for Aligned<T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.items[self.start..]
    }
}

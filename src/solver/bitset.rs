//! A flat array of bits, read and written 64 at a time from any position.

/// Keeps its memory from one use to the next.
#[derive(Clone, Debug, Default)]
pub struct Bitset {
    words: Vec<u64>,
}

impl Bitset {
    /// Makes this at least `len` bits long, and all clear.
    pub fn reset(&mut self, len: usize) {
        self.words.clear();
        self.words.resize(len / 64 + 2, 0);
    }

    /// Sets those of the 64 bits from `start` on that are set in `bits`.
    #[inline]
    pub fn insert(&mut self, start: usize, bits: u64) {
        let bits = u128::from(bits) << (start % 64);
        self.words[start / 64] |= bits as u64;
        self.words[start / 64 + 1] |= (bits >> 64) as u64;
    }

    pub fn remove(&mut self, index: usize) {
        self.words[index / 64] &= !(1 << (index % 64));
    }

    /// The 64 bits from `start` on.
    #[inline]
    pub fn window(&self, start: usize) -> u64 {
        let pair = &self.words[start / 64..start / 64 + 2];
        ((u128::from(pair[1]) << 64 | u128::from(pair[0])) >> (start % 64)) as u64
    }
}

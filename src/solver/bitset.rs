//! A flat array of bits, read 64 at a time from any position.

/// Keeps its memory from one use to the next.
#[derive(Clone, Debug, Default)]
pub struct Bitset {
    words: Vec<u64>,
}

impl Bitset {
    /// Makes this `len` bits long and clear, but for a run of `run` bits at each of `starts`.
    ///
    /// The starts ascend, and the runs neither overlap nor exceed 64 bits.
    #[inline]
    pub fn fill_runs(&mut self, len: usize, run: usize, starts: impl Iterator<Item = usize>) {
        self.words.clear();
        self.words.resize(len / 64 + 2, 0);
        let words = &mut self.words[..];
        // Building each word in a register spares every start a wait for the store before it.
        let (mut index, mut word) = (0, 0);
        for start in starts {
            word = if start / 64 == index { word } else { 0 } | 1 << (start % 64);
            index = start / 64;
            words[index] = word;
        }
        // One long multiplication stretches every start into its run, across words too.
        let mut carry = 0;
        for word in words {
            let runs = u128::from(*word) * ((1 << run) - 1);
            *word = runs as u64 | carry;
            carry = (runs >> 64) as u64;
        }
    }

    #[inline]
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

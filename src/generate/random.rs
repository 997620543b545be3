//! SplitMix64. It uses only 64-bit integers, so a seed gives the same numbers on every machine.

pub struct Random {
    state: u64,
}

impl Random {
    pub fn new(seed: u64) -> Random {
        Random { state: seed }
    }

    pub fn next(&mut self) -> u64 {
        self.state = self.state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.state ^ self.state >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }

    /// A uniform number from `least` to `most`, both included.
    #[inline]
    pub fn between(&mut self, least: i64, most: i64) -> i64 {
        let span = most.abs_diff(least) + 1;
        loop {
            let draw = self.next();
            let offset = draw % span;
            // Draws from the last, partial span would favour small numbers.
            if draw - offset <= u64::MAX - span {
                return least + offset as i64;
            }
        }
    }

    #[inline]
    pub fn one_in(&mut self, chances: i64) -> bool {
        self.between(1, chances) == 1
    }
}

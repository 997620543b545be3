//! A seeded xorshift generator.

use knight_steps::Square;

pub struct Random(u64);

impl Random {
    pub fn new(seed: u64) -> Random {
        Random(seed.wrapping_mul(0x2545_f491_4f6c_dd1d) | 1)
    }

    pub fn below(&mut self, limit: i64) -> i64 {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 7;
        self.0 ^= self.0 << 17;
        ((u128::from(self.0) * limit as u128) >> 64) as i64
    }

    pub fn square(&mut self, rows: i64, columns: i64) -> Square {
        Square::new(self.below(rows), self.below(columns))
    }

    /// Which squares are open, when each is blocked with a chance of `percent`.
    pub fn scatter(&mut self, rows: i64, columns: i64, percent: i64) -> Vec<Vec<bool>> {
        (0..rows).map(|_| (0..columns).map(|_| self.below(100) >= percent).collect()).collect()
    }
}

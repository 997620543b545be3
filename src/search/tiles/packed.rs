//! The map of an open board of at least 8 x 8, in two bits a square.
//!
//! A chessboard is six moves across, so the squares of one tile take at most six moves more than
//! the first that was reached. Those of one layer all have one colour, which leaves 0, 2, 4 or 6
//! more, and two bits for each square to say which.

use super::tiling::{margin, Tiling};

#[derive(Clone, Debug)]
struct LayerLevels {
    /// For each tile, its first level plus one.
    first: Vec<u16>,
    /// For each tile, two bits to every pair of columns.
    later: Vec<u64>,
}

#[derive(Clone, Debug)]
pub struct Packed {
    size: (i64, i64),
    from: (i64, i64),
    layers: [LayerLevels; 2],
}

impl Packed {
    pub fn new(size: (i64, i64), from: (i64, i64)) -> Packed {
        let tiles = Tiling::of(size).tiles();
        let layer = || LayerLevels { first: vec![0; tiles], later: vec![0; tiles] };
        Packed { size, from, layers: [layer(), layer()] }
    }

    /// Notes squares of one tile. Levels must come in order.
    #[inline]
    pub fn record(&mut self, steps: u64, tile: usize, squares: u64) {
        let layer = &mut self.layers[steps as usize % 2];
        let first = &mut layer.first[tile];
        *first = if *first == 0 { steps as u16 + 1 } else { *first };
        let pairs = (squares | squares >> 1) & 0x5555_5555_5555_5555;
        layer.later[tile] |= pairs * ((steps + 1 - u64::from(*first)) / 2);
    }

    /// A square's moves plus one.
    pub fn get(&self, square: (i64, i64)) -> u32 {
        let parity = (self.from.0 + self.from.1 + square.0 + square.1) as u64 % 2;
        let (tile, bit) = Tiling::of(self.size).locate(square, parity);
        let layer = &self.layers[parity as usize];
        let later = layer.later[tile] >> (bit.trailing_zeros() & !1) & 3;
        u32::from(layer.first[tile]) + 2 * later as u32
    }

    /// The entries of a whole row, which is much quicker than one at a time. `buffer` is for reuse.
    #[inline(never)]
    pub fn row<'a>(&self, row: i64, buffer: &'a mut Vec<u32>) -> &'a [u32] {
        let width = Tiling::of(self.size).width;
        // Column 0 is at place 12, so that the margins of both layers fit before it.
        buffer.resize(8 * width + 8, 0);
        for (parity, layer) in (0..).zip(&self.layers) {
            let down = (row + margin(parity)) as usize;
            let tiles = down / 8 * width..(down / 8 + 1) * width;
            let colour = (self.from.0 + self.from.1 + row + parity as i64) % 2;
            let eights = buffer[(12 - margin(parity) + colour) as usize..].chunks_exact_mut(8);
            let tiles = layer.first[tiles.clone()].iter().zip(&layer.later[tiles]);
            for (eight, (&first, &later)) in eights.zip(tiles) {
                let later = (later >> (down % 8 * 8)) as u32;
                for pair in 0..4 {
                    eight[2 * pair] = u32::from(first) + 2 * (later >> (2 * pair) & 3);
                }
            }
        }
        &buffer[12..12 + self.size.1 as usize]
    }
}

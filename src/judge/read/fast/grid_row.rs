//! The fast path's scanner for a row of a grid. It compares many squares with a mark at once.

use std::array;

use crate::judge::layout::Marks;
use crate::search::simd::top_bits;
use crate::solver::Square;

/// The squares that are compared at once.
pub const CHUNK: usize = 16;

/// The square of each of the marks' pieces, once it is found.
pub type Pieces = [Option<Square>; 2];

/// Reads the row that starts `text`, and returns its length. Its squares stand side by side, or
/// have one space between them. It sets a bit of `blocked`, which is whole chunks long, for each
/// blocked square. It declines any other mark, and a piece that was found before.
#[inline(always)]
pub fn scan(
    text: &[u8],
    row: i64,
    columns: usize,
    marks: &Marks,
    blocked: &mut [u8],
    pieces: &mut Pieces,
) -> Option<usize> {
    match text.get(1)? {
        b' ' => scan_every::<2>(text, row, columns, marks, blocked, pieces),
        _ => scan_every::<1>(text, row, columns, marks, blocked, pieces),
    }
}

/// A square is in every `STRIDE` bytes.
#[inline(always)]
fn scan_every<const STRIDE: usize>(
    text: &[u8],
    row: i64,
    columns: usize,
    marks: &Marks,
    blocked: &mut [u8],
    pieces: &mut Pieces,
) -> Option<usize> {
    let chunks = text.get(..STRIDE * 8 * blocked.len())?.chunks_exact(STRIDE * CHUNK);
    for (index, (chunk, bits)) in chunks.zip(blocked.chunks_exact_mut(CHUNK / 8)).enumerate() {
        let first = index * CHUNK;
        // A bit for each square that has `mark`, or has it after itself.
        let find = |mark: u8, after: usize| {
            top_bits(array::from_fn(|at| 0xff * u8::from(chunk[STRIDE * at + after] == mark)))
        };
        let before = |column: usize| ((1u32 << (column - first).min(CHUNK)) - 1) as u16;
        if STRIDE == 2 && before(columns - 1) & !find(b' ', 1) != 0 {
            return None;
        }
        let walls = before(columns) & find(marks.blocked, 0);
        bits.copy_from_slice(&walls.to_le_bytes());
        let mut others = before(columns) & !walls & !find(marks.open, 0);
        while others != 0 {
            let at = others.trailing_zeros() as usize;
            let piece = &mut pieces[marks.piece_of(chunk[STRIDE * at])?];
            if piece.is_some() {
                return None;
            }
            *piece = Some(Square::new(row, (first + at) as i64));
            others &= others - 1;
        }
    }
    Some(STRIDE * (columns - 1) + 1)
}

/// Breadth-first search that looks only at a narrow band of squares: two to each side of the
/// line from the knight to the target. That is enough, because the moves of a route can be made
/// in another order. A shortest route can then always turn back to the line, and one move goes
/// at most two squares. Squares count from 0. Returns -1 if there is no route.
fn band_steps((rows, columns): (i64, i64), (kx, ky): (i64, i64), (tx, ty): (i64, i64)) -> i64 {
    // Mirror and turn the board until the target is down and to the right, and mostly down.
    let (down, across) = (tx - kx, ty - ky);
    if down < 0 {
        return band_steps((rows, columns), (rows - 1 - kx, ky), (rows - 1 - tx, ty));
    } else if across < 0 {
        return band_steps((rows, columns), (kx, columns - 1 - ky), (tx, columns - 1 - ty));
    } else if across > down {
        return band_steps((columns, rows), (ky, kx), (ty, tx));
    }

    // Each square of the band is a bit. Seen from the knight, it is 18 + 7 * row + column:
    //     16 17  K 19 20          K is the knight, at bit 18, and T is the target.
    //        24 25 26 27 28       The band also has two rows before K, and two after T.
    //        31 32 33 34 35       Some bits between the rows stay empty, so a move off
    //           39 40  T 42 43    one side never lands in another row.
    let bit = |row: i64, column: i64| (18 + 7 * row + column) as usize;
    let target = bit(down, across);
    let mut band = vec![0u64; target / 64 + 3];
    // How far right the line goes in each row, times 2^32.
    let slope = (across << 32) / down.max(1);
    for row in -kx.min(2)..(down + 3).min(rows - kx) {
        let line = (row.max(0).min(down) * slope + (1 << 31)) >> 32;
        let (left, right) = ((line - 2).max(-ky), (line + 2).min(columns - 1 - ky));
        let (first, squares) = (bit(row, left), (1u64 << (right - left + 1)) - 1);
        band[first / 64] |= squares << (first % 64);
        if first % 64 > 59 {
            band[first / 64 + 1] |= squares >> (64 - first % 64);
        }
    }

    // A move is a shift by 5, 9, 13 or 15 bits, so one step moves all squares of a level. We
    // look at only 64 bits of the band, from bit `low` on, and slide them as the search goes.
    let (mut frontier, mut visited) = (1u64 << bit(0, 0), 0);
    let (mut low, mut steps) = (0, 0);
    while frontier != 0 {
        while frontier >> (64 - 15) != 0 {
            frontier >>= 8;
            visited >>= 8;
            low += 8;
        }
        if (low..low + 64).contains(&target) && frontier >> (target - low) & 1 == 1 {
            return steps;
        }
        let two_words = u128::from(band[low / 64 + 1]) << 64 | u128::from(band[low / 64]);
        let ahead = frontier << 5 | frontier << 9 | frontier << 13 | frontier << 15;
        let behind = frontier >> 5 | frontier >> 9 | frontier >> 13 | frontier >> 15;
        visited |= frontier;
        frontier = (ahead | behind) & (two_words >> (low % 64)) as u64 & !visited;
        steps += 1;
    }
    -1
}

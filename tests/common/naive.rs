//! The oracle: a textbook queue search that shares nothing with the crate but `Square`.

use std::collections::VecDeque;

use knight_steps::Square;

const JUMPS: [(i64, i64); 8] =
    [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];

/// The moves to each square that is reached, row by row. The search stops once it reaches `to`.
pub fn search(open: &[Vec<bool>], from: Square, to: Option<Square>) -> Vec<Vec<Option<u32>>> {
    let mut steps = vec![vec![None; open[0].len()]; open.len()];
    steps[from.row as usize][from.column as usize] = Some(0);
    let mut queue = VecDeque::from([(from, 0)]);
    while let Some((at, moves)) = queue.pop_front().filter(|&(at, _)| Some(at) != to) {
        for (down, across) in JUMPS {
            let next = Square::new(at.row + down, at.column + across);
            let (row, column) = (next.row as usize, next.column as usize);
            let is_open = open.get(row).and_then(|row| row.get(column)) == Some(&true);
            if is_open && steps[row][column].is_none() {
                steps[row][column] = Some(moves + 1);
                queue.push_back((next, moves + 1));
            }
        }
    }
    steps
}

pub fn open(rows: i64, columns: i64) -> Vec<Vec<bool>> {
    vec![vec![true; columns as usize]; rows as usize]
}

pub fn lookup(steps: &[Vec<Option<u32>>], at: Square) -> Option<u64> {
    steps[at.row as usize][at.column as usize].map(u64::from)
}

pub fn steps(open: &[Vec<bool>], from: Square, to: Square) -> Option<u64> {
    lookup(&search(open, from, Some(to)), to)
}

/// Lanes three rows wide between walls that are open at alternate ends.
pub fn maze(side: usize) -> Vec<Vec<bool>> {
    let is_open = |row: usize, column: usize| {
        let door = if row % 10 < 5 { side - 4..side } else { 0..4 };
        row % 5 < 3 || row + 5 >= side || door.contains(&column)
    };
    (0..side).map(|row| (0..side).map(|column| is_open(row, column)).collect()).collect()
}

/// The board in the `knightjump` format.
pub fn as_grid(open: &[Vec<bool>], knight: Square) -> String {
    let symbol = |&is_open: &bool| if is_open { '.' } else { '#' };
    let mut rows: Vec<String> = open.iter().map(|row| row.iter().map(symbol).collect()).collect();
    let column = knight.column as usize;
    rows[knight.row as usize].replace_range(column..=column, "K");
    format!("{}\n{}\n", open.len(), rows.join("\n"))
}

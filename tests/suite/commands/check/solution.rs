//! A contestant's program: `solution FORMAT [SLIP]`. With no slip it is right. It shares nothing
//! with the crate, and holds its output back until the end, as C's does in a pipe.

use std::collections::{HashSet, VecDeque};
use std::{env, hint, io, process, thread};

type At = (i64, i64);

struct Solution {
    slip: String,
    tokens: VecDeque<String>,
    /// What an earlier case left visited.
    stale: HashSet<At>,
    /// A global array of moves, with -1 for unvisited.
    global: Vec<[i64; 310]>,
    /// How many squares have gone into a queue that is never emptied.
    queued: usize,
    output: String,
}

const MOVES: [At; 8] = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)];

#[inline(never)]
fn use_9_megabytes_of_stack() {
    hint::black_box(&mut [0u8; 9 << 20]);
}

impl Solution {
    fn number(&mut self) -> i64 {
        self.tokens.pop_front().unwrap().parse().unwrap()
    }

    fn pair(&mut self, base: i64) -> At {
        let base = if self.slip == "from-0" { 0 } else { base };
        (self.number() - base, self.number() - base)
    }

    fn name(&mut self) -> (String, At) {
        let name = self.tokens.pop_front().unwrap();
        let at = (i64::from(name.as_bytes()[0] - b'a'), i64::from(name.as_bytes()[1] - b'1'));
        (name, at)
    }

    /// The moves to each square that is reached before `to`, or -1.
    fn search(&mut self, size: At, from: At, to: Option<At>, walls: &[At]) -> Vec<Vec<i64>> {
        let mut moves = MOVES;
        let (mut rows, mut columns) = size;
        match &*self.slip {
            "one-larger" => (rows, columns) = (rows + 1, columns + 1),
            "swapped" => (rows, columns) = (columns, rows),
            "large-stack" => use_9_megabytes_of_stack(),
            "40-megabytes" if rows == 5 && self.queued == 0 => {
                drop(hint::black_box(vec![1u8; 40 << 20]))
            }
            "120-megabytes" if rows == 5 && self.queued == 0 => {
                drop(hint::black_box(vec![1u8; 120 << 20]))
            }
            "mistyped" => moves[7] = (-2, 1),
            "small-array" => assert!(rows < 300, "the array is too small"),
            "crash" if (rows, from, to) == (5, (3, 1), Some((0, 4))) => process::abort(),
            "loop" if (rows, from, to) == (3, (2, 1), Some((0, 2))) => loop {
                thread::park();
            },
            _ => {}
        }
        // Some room to spare, as a contestant's array has.
        let mut steps =
            vec![vec![-1; 2 + size.0.max(size.1) as usize]; 2 + size.0.max(size.1) as usize];
        let mut walls = HashSet::<&At>::from_iter(walls.iter().filter(|_| self.slip != "no-walls"));
        walls.retain(|&&at| self.slip != "target-before-wall" || Some(at) != to);
        steps[from.0 as usize][from.1 as usize] = 0;
        let mut queue = VecDeque::from([from]);
        while let Some(at) = queue.pop_front().filter(|&at| Some(at) != to) {
            for next in moves.map(|by| (at.0 + by.0, at.1 + by.1)) {
                let is_on_board = (0..rows).contains(&next.0) && (0..columns).contains(&next.1);
                let is_new = is_on_board
                    && (self.slip == "no-visited-set"
                        || steps[next.0 as usize][next.1 as usize] < 0);
                if is_new
                    && !walls.contains(&next)
                    && (self.slip != "stale" || self.stale.insert(next))
                {
                    steps[next.0 as usize][next.1 as usize] =
                        steps[at.0 as usize][at.1 as usize] + 1;
                    queue.push_back(next);
                    self.queued += 1;
                }
            }
        }
        if let Some(room) = self.slip.strip_prefix("queue-of-") {
            assert!(self.queued < room.parse().unwrap(), "the queue has overflowed");
        }
        steps
    }

    /// A search that resets only part of its global array, and may step one square off the board.
    fn global_search(&mut self, side: i64, from: At, to: At) -> i64 {
        let (cleared, last) = match &*self.slip {
            "global-past-the-edge" => (side, side),
            _ => (side.min(270), side - 1),
        };
        for row in &mut self.global[..cleared as usize] {
            row[..side as usize].fill(-1);
        }
        self.global[from.0 as usize][from.1 as usize] = 0;
        let mut queue = VecDeque::from([(from, 0)]);
        while let Some((at, steps)) = queue.pop_front() {
            if at == to {
                return steps;
            }
            for next in MOVES.map(|by| (at.0 + by.0, at.1 + by.1)) {
                let is_on_board = (0..=last).contains(&next.0) && (0..=last).contains(&next.1);
                if is_on_board && self.global[next.0 as usize][next.1 as usize] < 0 {
                    self.global[next.0 as usize][next.1 as usize] = steps + 1;
                    queue.push_back((next, steps + 1));
                }
            }
        }
        -1
    }

    fn formula(&self, from: At, to: At, is_corner: impl Fn(At) -> bool) -> i64 {
        let (a, b) = ((from.0 - to.0).abs(), (from.1 - to.1).abs());
        let least = ((a.max(b) + 1) / 2).max((a + b + 2) / 3);
        match (a.max(b), a.min(b)) {
            _ if self.slip == "no-exceptions" => least + (least + a + b) % 2,
            (1, 0) => 3,
            (2, 2) => 4,
            (1, 1) if self.slip != "no-corners" && (is_corner(from) || is_corner(to)) => 4,
            _ => least + (least + a + b) % 2,
        }
    }

    fn steps(&mut self, size: At, from: At, to: At, walls: &[At]) -> i64 {
        if to.0 >= size.0 || to.1 >= size.1 {
            assert!(self.slip != "trusts-the-target", "the target is off the board");
            return -1;
        }
        if self.slip.starts_with("global") {
            return self.global_search(size.0, from, to);
        }
        if self.slip == "row-0" {
            let shift = |at: At| (at.0 + 1, at.1);
            let steps = self.search(shift(size), shift(from), Some(shift(to)), walls);
            return steps[to.0 as usize + 1][to.1 as usize];
        }
        if ["no-exceptions", "no-corners"].contains(&&*self.slip) && size.0 > 4 {
            let is_end = |at: i64, side: i64| at == 0 || at == side - 1;
            return self.formula(from, to, |at| is_end(at.0, size.0) && is_end(at.1, size.1));
        }
        self.search(size, from, Some(to), walls)[to.0 as usize][to.1 as usize]
    }

    fn print(&mut self, steps: i64, unreachable: &str) {
        self.output += &match &*self.slip {
            _ if steps >= 0 => format!("{steps}\n"),
            "zero" => "0\n".to_string(),
            "silent" => String::new(),
            _ => format!("{unreachable}\n"),
        };
    }

    fn grid(&mut self) {
        let (side, mut knight, mut walls) = (self.number(), (0, 0), Vec::new());
        for row in 0..side {
            for (column, mark) in (0..).zip(self.tokens.pop_front().unwrap().chars()) {
                match mark {
                    'K' => knight = (row, column),
                    '#' => walls.push((row, column)),
                    _ => {}
                }
            }
        }
        let steps = self.search((side, side), knight, Some((0, 0)), &walls)[0][0];
        self.print(steps, "-1");
    }

    fn map(&mut self, size: At, from: At) {
        let steps = self.search(size, from, None, &[]);
        for row in 0..size.0 as usize {
            for column in 0..size.1 as usize {
                let (x, y) = if self.slip == "transposed" { (column, row) } else { (row, column) };
                self.output += &format!("{} ", steps[x][y]);
            }
            self.output += "\n";
        }
    }

    /// Answers one case, and tells whether its squares were equal.
    fn case(&mut self, format: &str) -> bool {
        let (size, base) = match format {
            "gfg" | "poj1915" | "cses3217" => {
                ([self.number(); 2].into(), i64::from(format == "gfg"))
            }
            "grasshopper" | "interviewbit" | "luogu1443" | "list" => {
                ((self.number(), self.number()), 1)
            }
            _ => ((8, 8), 1),
        };
        match format {
            "knightjump" => self.grid(),
            "cses3217" => self.map(size, (0, 0)),
            "luogu1443" => {
                let from = self.pair(1);
                self.map(size, from);
            }
            "knightstrip" | "cses3218" => {
                let to = self.pair(i64::from(format == "cses3218"));
                self.print(self.formula((0, 0), to, |_| format == "cses3218"), "");
            }
            "uva439" => {
                let ((a, from), (b, to)) = (self.name(), self.name());
                let steps = self.steps(size, from, to, &[]);
                self.output += &format!("To get from {a} to {b} takes {steps} knight moves.\n");
            }
            _ => {
                let (from, to) = (self.pair(base), self.pair(base));
                let count = if format == "list" { self.number() } else { 0 };
                let walls = Vec::from_iter((0..count).map(|_| self.pair(1)));
                let steps = self.steps(size, from, to, &walls);
                self.print(steps, if format == "grasshopper" { "impossible" } else { "-1" });
                return from == to;
            }
        }
        false
    }
}

fn main() {
    let (format, slip) = (env::args().nth(1).unwrap(), env::args().nth(2).unwrap_or_default());
    let input = io::read_to_string(io::stdin()).unwrap().replace("END", "");
    let tokens = input.split_whitespace().map(String::from).collect();
    let global = vec![[if slip == "global-270-rows" { -1 } else { 0 }; 310]; 310];
    let mut solution =
        Solution { slip, tokens, stale: HashSet::new(), global, queued: 0, output: String::new() };
    if ["gfg", "poj1915", "cses3218"].contains(&&*format) {
        solution.number();
    }
    while !solution.tokens.is_empty() {
        if solution.case(&format) && solution.slip == "stops" {
            break;
        }
    }
    print!("{}", solution.output);
}

//! Reads a clean input in a layout, and answers it with the naive search.

use std::collections::HashMap;
use std::iter::Peekable;
use std::str::SplitWhitespace;

use knight_steps::Square;

use super::random::RandomLayout;
use crate::naive;

/// An endless board is stood in for by one with this much room to each side of (0, 0).
const ROOM: i64 = 20;

struct Oracle<'a> {
    layout: &'a RandomLayout,
    tokens: Peekable<SplitWhitespace<'a>>,
    /// As the file gives them.
    values: HashMap<&'a str, i64>,
    listed: Vec<(i64, i64)>,
    drawn: Vec<(i64, i64)>,
}

pub fn answers(layout: &RandomLayout, input: &str) -> String {
    let (tokens, values) =
        (input.split_whitespace().peekable(), layout.fixed.iter().copied().collect());
    let mut oracle = Oracle { layout, tokens, values, listed: Vec::new(), drawn: Vec::new() };
    layout.head.iter().for_each(|word| oracle.read(word));
    let mut answers = Vec::new();
    while oracle.tokens.peek().is_some() {
        layout.case.iter().for_each(|word| oracle.read(word));
        answers.push(oracle.answer());
    }
    assert!(oracle.values.get("T").is_none_or(|&count| count == answers.len() as i64));
    answers.concat()
}

impl<'a> Oracle<'a> {
    fn number(&mut self) -> i64 {
        self.tokens.next().unwrap().parse().unwrap()
    }

    fn name(&mut self) -> (i64, i64) {
        let (name, base) = (self.tokens.next().unwrap(), self.layout.base);
        (name[1..].parse::<i64>().unwrap() - 1 + base, i64::from(name.as_bytes()[0] - b'a') + base)
    }

    fn size(&self) -> (i64, i64) {
        let side =
            |name: &str| self.values.get(name).or(self.values.get("N")).map_or(2 * ROOM, |&it| it);
        (side("rows"), side("columns"))
    }

    fn set(&mut self, piece: usize, at: (i64, i64)) {
        self.values.extend([["kx", "ky"], ["tx", "ty"]][piece].into_iter().zip([at.0, at.1]));
    }

    fn read(&mut self, word: &'a str) {
        if let Some(marks) = word.strip_prefix("grid=") {
            self.drawn.clear();
            for row in 0..self.size().0 {
                let line = self.tokens.next().unwrap();
                assert_eq!(line.len() as i64, self.size().1);
                for (column, mark) in (0..).zip(line.chars()) {
                    let at = (row + self.layout.base, column + self.layout.base);
                    match marks.find(mark).unwrap() {
                        0 => {}
                        1 => self.drawn.push(at),
                        piece => self.set(piece - 2, at),
                    }
                }
            }
        } else if word == "blocked" {
            let mut words = self.layout.head.iter().chain(&self.layout.case);
            let is_named = words.any(|word| word == "knight" || word == "target");
            let square =
                |it: &mut Self| if is_named { it.name() } else { (it.number(), it.number()) };
            self.listed = (0..self.number()).map(|_| square(self)).collect();
        } else if word == "knight" || word == "target" {
            let at = self.name();
            self.set(usize::from(word == "target"), at);
        } else {
            let number = self.number();
            self.values.insert(word, number);
        }
    }

    fn answer(&self) -> String {
        let shift = if self.layout.is_endless { ROOM } else { -self.layout.base };
        let square = |row: &str, column: &str| {
            Square::new(self.values[row] + shift, self.values[column] + shift)
        };
        let mut open = naive::open(self.size().0, self.size().1);
        for at in self.listed.iter().chain(&self.drawn) {
            open[(at.0 + shift) as usize][(at.1 + shift) as usize] = false;
        }
        let steps = naive::search(&open, square("kx", "ky"), None);
        let spell = |steps: Option<u64>| {
            steps.map_or(self.layout.unreachable.to_string(), |it| it.to_string())
        };
        if !self.layout.is_map {
            return spell(naive::lookup(&steps, square("tx", "ty"))) + "\n";
        }
        let row = |row: &Vec<Option<u32>>| {
            Vec::from_iter(row.iter().map(|it| spell(it.map(u64::from)))).join(" ")
        };
        steps.iter().map(|steps| row(steps) + "\n").collect()
    }
}

//! Builds the `main` of a submission: a phrase or two for each word of the layout, then those that
//! prepare the board, and then the answer. Squares count from 0 once they are read.

use crate::judge::layout::slot::{Axis, Piece, Slot, AXES, ROWS};
use crate::judge::layout::{Cases, Layout, Outline, Word};
use crate::solver::MAX_AUTO_SEARCH;
use crate::submit::code::lines;
use crate::submit::faults;
use crate::submit::phrases::{Grid, Input, PhraseBook, Printed, RowAndColumn, Walls};
use crate::submit::plan::Plan;

const GROWTH: &str = "If the input has a square outside the board, the board grows to hold it.";
const TARGET_OFF: &str = "As in the statement, a target off the board is unreachable.";

pub struct Script<'a> {
    pub plan: &'a Plan<'a>,
    pub layout: &'a Layout,
    pub book: &'a dyn PhraseBook,
    /// Each of these is a variable, or else the number that the layout fixes.
    pub size_as_read: RowAndColumn,
    pub size: RowAndColumn,
    pub knight: RowAndColumn,
    pub target: RowAndColumn,
}

impl<'a> Script<'a> {
    pub fn new(plan: &'a Plan<'a>, book: &'a dyn PhraseBook) -> Script<'a> {
        let layout = plan.layout;
        let spell = |slot: Slot| match layout.fixed[slot] {
            Some(value) if i32::try_from(value).is_ok() => value.to_string(),
            Some(value) => book.literal(value),
            None => variable(layout, slot).to_string(),
        };
        let grown = |axis| plan.grown_side(axis).map_or(spell(Slot::Side(axis)), String::from);
        Script {
            plan,
            layout,
            book,
            size_as_read: by_axis(|axis| spell(Slot::Side(axis))),
            size: by_axis(grown),
            knight: by_axis(|axis| spell(Slot::At(Piece::Knight, axis))),
            target: by_axis(|axis| spell(Slot::At(Piece::Target, axis))),
        }
    }

    /// The `main`, or the function that the judge's own calls.
    pub fn main(&self, answer: &str) -> String {
        let case = lines([&self.prepare_board(), answer]);
        match self.plan.function {
            Some(function) => self.book.function(function, &case),
            None => self.book.main(&self.comment(), &self.cases(&case)),
        }
    }

    /// Whether the board is one that `auto` searches.
    pub fn is_small(&self) -> String {
        let fits = |side: &String| format!("{side} <= {MAX_AUTO_SEARCH}");
        let mut tests = vec![fits(&self.size.row), fits(&self.size.column)];
        tests.dedup();
        self.book.all_of(&tests)
    }

    fn comment(&self) -> String {
        let layout = self.layout;
        let cases = match layout.quirks.cases {
            Cases::One => "Answers the one case of the input.",
            Cases::OptionalCount => "Answers each case, whether or not their number comes first.",
            Cases::UntilEnd => "Answers each case before END.",
            Cases::AsLaidOut if layout.has(Word::Count) => {
                "Answers as many cases as the input says."
            }
            Cases::AsLaidOut => "Answers each case until the input ends.",
        };
        let is_shifted = layout.base == 1 || layout.is_named();
        format!("{cases}{}", if is_shifted { " In this code, squares count from 0." } else { "" })
    }

    fn cases(&self, case: &str) -> String {
        let Script { layout, book, .. } = *self;
        let head = self.read(&layout.head);
        if layout.quirks.cases == Cases::One {
            return lines([&head, &self.read(&layout.case), case]);
        }
        let first = Vec::from_iter(layout.case.iter().map_while(|&word| self.input(word)));
        let body = lines([&self.read(&layout.case[first.len()..]), case]);
        lines([head, book.each_case(layout.has(Word::Count), &first, &body)])
    }

    fn prepare_board(&self) -> String {
        lines([self.target_off_the_board(), self.growth(), faults::check_board(self), self.walls()])
    }

    fn target_off_the_board(&self) -> String {
        if !self.layout.quirks.target_may_be_off {
            return String::new();
        }
        let Script { book, target, size_as_read: size, .. } = self;
        let is_off = book.any_of(&[
            format!("{} >= {}", target.row, size.row),
            format!("{} >= {}", target.column, size.column),
        ]);
        let answer = match self.plan.function {
            Some(_) => book.give_back("-1"),
            // Only Rust gets a whole program for that judge.
            None => {
                lines([&book.print_line(&[Printed::Text(&self.layout.unreachable)]), "continue;"])
            }
        };
        lines([self.plan.language.comment(TARGET_OFF), book.branch(&is_off, &answer, None)])
    }

    fn read(&self, words: &[Word]) -> String {
        let are_plain = |a: &Word, b: &Word| !a.is_walls() && !b.is_walls();
        lines(words.chunk_by(are_plain).map(|words| match words {
            [Word::Count] => self.book.read_count(),
            [Word::Blocked] => self.read_list(),
            [Word::Grid] => self.read_grid(),
            _ => self.book.read(&Vec::from_iter(words.iter().filter_map(|&word| self.input(word)))),
        }))
    }

    /// Absent for a grid or a list, which are many words.
    fn input(&self, word: Word) -> Option<Input> {
        let size = |name| Input::Number { name, counts_from_1: false };
        Some(match word {
            Word::Count => size("cases"),
            Word::Side => size(variable(self.layout, ROWS)),
            Word::Number(slot) if slot.is_side() => size(slot.name()),
            Word::Number(slot) => self.coordinate(slot.name()),
            Word::Name(piece) => {
                let [row, column] = piece.slots().map(Slot::name);
                Input::Name { word: word.text(), row, column }
            }
            Word::Blocked | Word::Grid => return None,
        })
    }

    fn coordinate(&self, name: &'static str) -> Input {
        Input::Number { name, counts_from_1: self.layout.base == 1 }
    }

    fn read_list(&self) -> String {
        let book = self.book;
        let square = match self.layout.is_named() {
            true => book.read(&[Input::Name { word: "wall", row: "x", column: "y" }]),
            false => book.read(&["x", "y"].map(|name| self.coordinate(name))),
        };
        lines([
            book.read(&[Input::Number { name: "walls", counts_from_1: false }]),
            book.list(&lines([square, faults::check_blocked_square(self)])),
        ])
    }

    fn read_grid(&self) -> String {
        let size = &self.size_as_read;
        let mut code = vec![self.book.grid(&size.row), faults::check_grid(self)];
        for &(mark, piece) in &self.layout.marks.pieces {
            let square = if piece == Piece::Knight { &self.knight } else { &self.target };
            code.push(self.book.find_in_grid(
                Word::Name(piece).text(),
                square,
                mark.into(),
                &size.column,
            ));
        }
        lines(code)
    }

    fn growth(&self) -> String {
        if !self.plan.grows() {
            return String::new();
        }
        let is_square = self.layout.outline == Outline::Square;
        let axes = if is_square { &[Axis::Row][..] } else { &AXES };
        let mut code = vec![self.plan.language.comment(GROWTH)];
        code.extend(axes.iter().filter_map(|&axis| self.grow(axis)));
        code.extend(self.plan.grows_for_list().then(|| self.book.grow_for_list(&self.size)));
        lines(code)
    }

    fn grow(&self, axis: Axis) -> Option<String> {
        let spell = |slot: Slot| match self.layout.fixed[slot] {
            Some(value) => self.book.literal(value),
            None => variable(self.layout, slot).to_string(),
        };
        let coordinates: Vec<String> = self.plan.growing_slots(axis).map(spell).collect();
        let mut sides = vec![spell(Slot::Side(axis))];
        sides.extend(self.greatest(&coordinates).map(|furthest| format!("1 + {furthest}")));
        Some(self.book.grow(self.plan.grown_side(axis)?, &self.greatest(&sides)?))
    }

    fn greatest(&self, terms: &[String]) -> Option<String> {
        if terms.len() < 2 {
            return terms.first().cloned();
        }
        Some(self.book.max(terms))
    }

    fn walls(&self) -> String {
        if !self.layout.has_walls() {
            return String::new();
        }
        let grid = self.layout.has(Word::Grid).then(|| Grid {
            size: &self.size_as_read,
            wall: self.layout.marks.blocked.into(),
            may_be_outgrown: self.plan.grows(),
        });
        self.book.walls(&Walls { size: &self.size, grid, has_list: self.layout.has(Word::Blocked) })
    }
}

fn variable(layout: &Layout, slot: Slot) -> &'static str {
    match layout.outline {
        Outline::Square if slot.is_side() => "n",
        _ => slot.name(),
    }
}

fn by_axis(of: impl Fn(Axis) -> String) -> RowAndColumn {
    RowAndColumn { row: of(Axis::Row), column: of(Axis::Column) }
}

//! Builds the `main` of a submission: a phrase or two for each word of the layout, then the guard,
//! and then the answer. Squares count from 0 once they are read.

use crate::judge::layout::slot::{Piece, Slot, Slots, ROWS};
use crate::judge::layout::{Cases, Layout, Word};
use crate::listing::Listed;
use crate::solver::MAX_AUTO_SEARCH;
use crate::submit::code::lines;
use crate::submit::guard::{Guard, Requirement};
use crate::submit::operand::{self, Operand};
use crate::submit::phrases::{InputWord, PhraseBook, Printed};
use crate::submit::plan::Plan;

const GROWTH: &str =
    "POJ's own data has a square past the edge, and expects the board to grow to hold it.";
const TARGET_OFF: &str = "As in the statement, a target off the board is unreachable.";

pub struct Script<'a> {
    pub plan: &'a Plan<'a>,
    pub layout: &'a Layout,
    pub book: &'a dyn PhraseBook,
    pub case: Slots<Operand>,
    guard: Guard<'a>,
}

impl<'a> Script<'a> {
    pub fn new(plan: &'a Plan<'a>, book: &'a dyn PhraseBook) -> Script<'a> {
        let case = operand::of_a_case(plan.layout, book.long_suffix());
        Script { plan, layout: plan.layout, book, case, guard: Guard { plan, case } }
    }

    /// The `main`, or the function that the judge's own calls.
    pub fn main(&self, answer: &str) -> String {
        let case = lines([self.growth(), self.guard(), self.kept_walls(), self.unless_off(answer)]);
        match self.plan.function {
            Some(function) => self.book.function(function, &case),
            None => self.book.main(&self.comment(), &self.cases(&case)),
        }
    }

    /// Whether the board is one that `auto` searches.
    pub fn is_small(&self) -> String {
        let mut sides = Vec::from(<[Operand; 2]>::from(self.case.size));
        sides.dedup();
        let fits = |side: &Operand| format!("{side} <= {MAX_AUTO_SEARCH}");
        self.book.all_of(&sides.iter().map(fits).listed())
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
        let first = layout.case.iter().map_while(|&word| self.input(word)).listed();
        let body = lines([&self.read(&layout.case[first.len()..]), case]);
        lines([head, book.each_case(layout.has(Word::Count), &first, &body)])
    }

    fn growth(&self) -> String {
        if !self.plan.grows {
            return String::new();
        }
        let Slots { size: (side, _), knight, target } = self.case;
        let grow = self.book.grow(side, &[knight.0, knight.1, target.0, target.1]);
        lines([self.plan.language.comment(GROWTH), grow])
    }

    /// Walls need the sides as soon as they are made, so those may have been checked already.
    fn guard(&self) -> String {
        let has_made_walls =
            self.layout.has(Word::Grid) || self.layout.has_walls() && !self.plan.keeps_list();
        let mut requirements = self.guard.of_squares();
        requirements.extend(if has_made_walls { Vec::new() } else { self.guard.of_sides() });
        self.require(&requirements)
    }

    fn require(&self, requirements: &[Requirement]) -> String {
        if requirements.is_empty() {
            return String::new();
        }
        self.book.require(requirements)
    }

    /// The `answer`, unless the judge allows a target off the board and this one is.
    fn unless_off(&self, answer: &str) -> String {
        let Script { book, case: Slots { size, target, .. }, .. } = *self;
        if !self.layout.quirks.target_may_be_off {
            return answer.to_string();
        }
        let is_past = |at: Operand, side: Operand| format!("{at} >= {side}");
        let is_off = book.any_of(&[is_past(target.0, size.0), is_past(target.1, size.1)]);
        let choice = match self.plan.function {
            Some(_) => lines([&book.branch(&is_off, &book.give_back("-1"), None), answer]),
            None => {
                let unreachable = book.print_line(&[Printed::Text(&self.layout.unreachable)]);
                book.branch(&is_off, &unreachable, Some(answer))
            }
        };
        lines([self.plan.language.comment(TARGET_OFF), choice])
    }

    fn read(&self, words: &[Word]) -> String {
        let are_plain = |a: &Word, b: &Word| !a.is_walls() && !b.is_walls();
        lines(words.chunk_by(are_plain).map(|words| match words {
            [Word::Count] => self.book.read_count(),
            [Word::Blocked] => self.read_list(),
            [Word::Grid] => self.read_grid(),
            _ => self.book.read(&words.iter().filter_map(|&word| self.input(word)).listed()),
        }))
    }

    /// Absent for a grid or a list, which are many words.
    fn input(&self, word: Word) -> Option<InputWord> {
        let size = |name| InputWord::Number { name, counts_from_1: false };
        Some(match word {
            Word::Count => size("cases"),
            Word::Side => size(operand::name(self.layout, ROWS)),
            Word::Number(slot) if slot.is_side() => size(slot.name()),
            Word::Number(slot) => self.coordinate(slot.name()),
            Word::Name(piece) => {
                let [row, column] = piece.slots().map(Slot::name);
                InputWord::Name { word: word.text(), row, column }
            }
            Word::Blocked | Word::Grid => return None,
        })
    }

    fn coordinate(&self, name: &'static str) -> InputWord {
        InputWord::Number { name, counts_from_1: self.layout.base == 1 }
    }

    fn read_list(&self) -> String {
        let (book, walls) = (self.book, Operand::Variable("walls"));
        let count = book.read(&[InputWord::Number { name: "walls", counts_from_1: false }]);
        let square = match self.layout.is_named() {
            true => book.read(&[InputWord::Name { word: "wall", row: "x", column: "y" }]),
            false => book.read(&["x", "y"].map(|name| self.coordinate(name))),
        };
        if self.plan.keeps_list() {
            return lines([count, book.keep_list(walls, &square)]);
        }
        let sides = self.require(&self.guard.of_sides());
        let each = book.repeat(walls, &lines([square, self.block()]));
        lines([sides, book.no_walls(self.case.size), count, each])
    }

    fn read_grid(&self) -> String {
        let Script { book, case, layout, .. } = *self;
        let mut code = vec![book.grid(case.size.0), book.require(&self.guard.of_grid())];
        for &(mark, piece) in &layout.marks.pieces {
            let square = if piece == Piece::Knight { case.knight } else { case.target };
            code.push(book.find_in_grid(
                Word::Name(piece).text(),
                square,
                mark.into(),
                case.size.1,
            ));
        }
        code.extend((!self.plan.keeps_list()).then(|| self.walls_but_the_list()));
        lines(code)
    }

    fn kept_walls(&self) -> String {
        if !self.plan.keeps_list() {
            return String::new();
        }
        lines([self.walls_but_the_list(), self.book.each_kept(&self.block())])
    }

    fn walls_but_the_list(&self) -> String {
        match self.layout.has(Word::Grid) {
            true => self.book.walls_of_grid(self.case.size, self.layout.marks.blocked.into()),
            false => self.book.no_walls(self.case.size),
        }
    }

    fn block(&self) -> String {
        lines([self.book.require(&self.guard.of_wall()), self.book.block(self.case.size.1)])
    }
}

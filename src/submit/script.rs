//! Builds the `main` of a submission: a phrase or two for each word of the layout, then those that
//! prepare the board, and then the answer. Squares count from 0 once they are read.

use crate::judge::layout::slot::{Axis, Piece, Slot, AXES, KX, ROWS};
use crate::judge::layout::{Cases, Layout, Outline, Word};
use crate::solver::MAX_AUTO_SEARCH;
use crate::submit::code::lines;
use crate::submit::faults;
use crate::submit::phrases::{Grid, Needs, Part, PhraseBook, RowAndColumn, Walls};
use crate::submit::plan::Plan;

const GROWTH: &str = "A judge's square can be past the far edge. Then the board grows.";
const TARGET_OFF: &str = "As in the statement, a target off the board is unreachable.";

pub struct Script<'a> {
    pub plan: &'a Plan<'a>,
    pub layout: &'a Layout,
    pub book: &'a dyn PhraseBook,
    /// Each of these is a variable, or else the number that the layout fixes.
    size_as_read: RowAndColumn,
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
            None => self.book.main(&self.comment(), &self.cases(&case), self.needs()),
        }
    }

    /// The functions that `main` reads with.
    pub fn readers(&self) -> Vec<String> {
        if self.plan.function.is_some() {
            return Vec::new();
        }
        let layout = self.layout;
        let has_numbers = layout.words().any(|word| word != Word::Grid);
        let readers = [
            (Part::Separators, true),
            (Part::Number, has_numbers),
            (Part::Letter, layout.is_named()),
            (Part::Marks, layout.has(Word::Grid)),
            (Part::OptionalCount, layout.quirks.cases == Cases::OptionalCount),
        ];
        let needed = readers.into_iter().filter(|&(_, is_needed)| is_needed);
        needed.map(|(part, _)| self.book.part(part, self.needs())).collect()
    }

    pub fn needs(&self) -> Needs {
        Needs {
            has_walls: self.layout.has_walls(),
            has_names: self.layout.is_named(),
            has_signs: self.plan.has_signs(),
            is_map: self.layout.is_map,
            stops_at_end: self.layout.quirks.cases == Cases::UntilEnd,
            corners: self.plan.corners(),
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
        format!("{cases}{}", if is_shifted { " Squares count from 0 here." } else { "" })
    }

    fn cases(&self, case: &str) -> String {
        let Script { layout, book, .. } = *self;
        let case = lines([&self.read(&layout.case), case]);
        let repeat = |count: &str| lines([book.repeat(count, &case), book.done().into()]);
        match (layout.quirks.cases, layout.head.split_last()) {
            (Cases::One, _) => lines([self.read(&layout.head), case, book.done().into()]),
            (Cases::OptionalCount, _) => {
                lines([book.declare("cases", book.optional_count()), repeat("cases")])
            }
            (_, Some((Word::Count, before))) => lines([self.read(before), repeat(book.number())]),
            _ if layout.has(Word::Count) => lines([self.read(&layout.head), repeat("cases")]),
            _ => lines([self.read(&layout.head), book.repeat_for_ever(&case)]),
        }
    }

    fn prepare_board(&self) -> String {
        // A grid's size was checked before the grid was read.
        let is_checked = self.layout.has(Word::Grid) && !self.plan.grows();
        let faults = [
            if is_checked { Vec::new() } else { faults::of_size(self.plan, &self.size) },
            faults::of_piece(self.plan, Piece::Knight),
            faults::of_piece(self.plan, Piece::Target),
        ];
        let check = self.refuse_if(&faults.concat());
        lines([self.target_off_the_board(), self.growth(), check, self.walls()])
    }

    fn refuse_if(&self, faults: &[String]) -> String {
        if faults.is_empty() {
            return String::new();
        }
        self.book.branch(&self.book.any_of(faults), self.book.refuse(), None)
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
            Some(_) => book.branch(&is_off, &book.give_back("-1"), None),
            None => {
                let print = book.print_text(&format!("{}\n", self.layout.unreachable));
                book.skip_case(&is_off, &print)
            }
        };
        lines([self.plan.language.comment(TARGET_OFF), answer])
    }

    fn read(&self, words: &[Word]) -> String {
        // The halves of a square or a size share a line.
        let are_halves = |a: &Word, b: &Word| match (a, b) {
            (Word::Number(a), Word::Number(b)) => a.partner() == *b,
            _ => false,
        };
        lines(words.chunk_by(are_halves).map(|words| match *words {
            [Word::Number(a), Word::Number(b)] => self.read_two([a.name(), b.name()], a),
            _ => self.read_word(words[0]),
        }))
    }

    fn read_word(&self, word: Word) -> String {
        let book = self.book;
        match word {
            Word::Count => book.declare("cases", book.number()),
            Word::Side => book.declare(variable(self.layout, ROWS), book.number()),
            Word::Number(slot) => book.declare(slot.name(), &self.number(slot)),
            Word::Name(piece) => self.read_name(piece.slots().map(Slot::name)),
            Word::Blocked => book.list(&self.read_blocked_square()),
            Word::Grid => self.read_grid(),
        }
    }

    fn read_blocked_square(&self) -> String {
        let names = ["x", "y"];
        let read =
            if self.layout.is_named() { self.read_name(names) } else { self.read_two(names, KX) };
        lines([read, self.refuse_if(&faults::of_blocked_square(self.plan, names))])
    }

    /// Reads two numbers of the same kind as that of `slot`.
    fn read_two(&self, names: [&str; 2], slot: Slot) -> String {
        let number = self.number(slot);
        self.book.declare_two(names, [&number, &number])
    }

    fn number(&self, slot: Slot) -> String {
        let shift = if self.layout.base == 1 && !slot.is_side() { " - 1" } else { "" };
        format!("{}{shift}", self.book.number())
    }

    fn read_name(&self, [row, column]: [&str; 2]) -> String {
        let rank = format!("{} - 1", self.book.number());
        self.book.declare_two([column, row], [self.book.letter(), &rank])
    }

    fn read_grid(&self) -> String {
        let marks = &self.layout.marks;
        let mut code = vec![
            self.refuse_if(&faults::of_size(self.plan, &self.size_as_read)),
            self.book.grid(&self.size_as_read, &marks.text()),
        ];
        for &(mark, piece) in &marks.pieces {
            let square = if piece == Piece::Knight { &self.knight } else { &self.target };
            code.push(self.book.find_in_grid(square, mark.into(), &self.size_as_read.column));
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
        if self.plan.grows_for_list() && is_square {
            code.push(self.book.grow_square_for_list(&self.size.row));
        } else if self.plan.grows_for_list() {
            code.push(self.book.grow_rectangle_for_list(&self.size));
        }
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

//! Puts the `main` of a submission together: a phrase or two for each word of the layout, and then
//! those that fit the board, answer and print. Squares count from 0 once they are read.

use std::collections::HashMap;

use crate::judge::{Axis, Cases, Function, Layout, Outline, Slot, Word, AXES, KX, KY, ROWS, SLOTS};
use crate::solver::MAX_AUTO_SEARCH;
use crate::submit::phrases::Phrases;
use crate::submit::plan::Method;
use crate::submit::{Language, Plan};

const GROWTH: &str =
    "// Judges' data can have a square past the far edge. The board grows to hold it.";

pub struct Script<'a> {
    plan: &'a Plan<'a>,
    layout: &'a Layout,
    pub phrases: Phrases,
}

impl<'a> Script<'a> {
    /// Names the values that phrases share. A fixed one is spelled as its number.
    pub fn new(plan: &'a Plan<'a>) -> Script<'a> {
        let (layout, is_wide) = (plan.layout, plan.is_wide());
        let spell = |slot: Slot| {
            layout.fixed[slot].map_or(variable(layout, slot).into(), |it| it.to_string())
        };
        let side = |axis: Axis| plan.grown_side(axis).map_or(spell(Slot::Side(axis)), String::from);
        let mut shared = HashMap::from(SLOTS.map(|slot| (slot.name(), spell(slot))));
        shared.extend([
            ("height", side(Axis::Row)),
            ("width", side(Axis::Column)),
            ("layout", layout.to_string()),
            ("marks", layout.marks.text()),
            ("wall", char::from(layout.marks.blocked).into()),
            ("int", if is_wide { "long long" } else { "int" }.into()),
            ("d", if is_wide { "lld" } else { "d" }.into()),
        ]);
        let text = match plan.language {
            Language::Rust => include_str!("rust/phrases.txt"),
            Language::Cpp => include_str!("cpp/phrases.txt"),
        };
        let mut phrases = Phrases { text, shared };
        let walls = if layout.has_walls() { "with walls" } else { "without walls" };
        let is_cpp = plan.language == Language::Cpp;
        for (name, phrase, is_needed) in [
            ("corner", corners(layout), true),
            ("is_blocked", walls, true),
            ("stop_at_end", "stop at END", layout.quirks.cases == Cases::UntilEnd),
            ("put_back", "put back", is_cpp && layout.is_named()),
            ("walls_parameter", &format!("parameter {walls}"), is_cpp),
            ("visited", &format!("visited {walls}"), is_cpp),
        ] {
            let value = if is_needed { phrases.say(phrase, &[]) } else { String::new() };
            phrases.shared.insert(name, value);
        }
        Script { plan, layout, phrases }
    }

    pub fn main(&self) -> String {
        let (layout, cases) = (self.layout, self.layout.quirks.cases);
        let body = match self.plan.function {
            Some(Function::LeetCode) => return self.say("LeetCode"),
            Some(other) => {
                return self.with(&format!("{other:?}"), &[&lines([self.growth(), self.answers()])])
            }
            None => lines([self.read(&layout.case), self.growth(), self.walls(), self.answers()]),
        };
        let repeat = |count: &str| lines([self.with("repeat", &[count, &body]), self.say("done")]);
        let (head, cases) = match layout.head.split_last() {
            _ if cases == Cases::One => (self.read(&layout.head), lines([body, self.say("done")])),
            _ if cases == Cases::OptionalCount => (self.say("optional count"), repeat("cases")),
            Some((Word::Count, head)) => (self.read(head), repeat(&self.say("number"))),
            _ if layout.has(Word::Count) => (self.read(&layout.head), repeat("cases")),
            _ => (self.read(&layout.head), self.with("repeat to the end", &[&body])),
        };
        self.with("main", &[&lines([head, cases])])
    }

    fn read(&self, mut words: &[Word]) -> String {
        let number = |slot: Slot| match self.layout.base {
            _ if self.plan.has_signs() => self.say("signed number"),
            1 if !slot.is_side() => self.say("number") + " - 1",
            _ => self.say("number"),
        };
        let name = |[row, column]: [&str; 2]| {
            self.with(
                "declare two",
                &[column, row, &self.say("letter"), &(self.say("number") + " - 1")],
            )
        };
        let mut code = Vec::new();
        while let [word, rest @ ..] = words {
            words = rest;
            code.push(match (*word, rest) {
                (Word::Count, _) => self.with("declare one", &["cases", &self.say("number")]),
                // The halves of a square or a size share a line.
                (Word::Number(slot), &[Word::Number(next), ..]) if next == slot.partner() => {
                    words = &rest[1..];
                    self.with(
                        "declare two",
                        &[slot.name(), next.name(), &number(slot), &number(next)],
                    )
                }
                (Word::Side, _) => self.with("declare one", &["n", &number(ROWS)]),
                (Word::Number(slot), _) => self.with("declare one", &[slot.name(), &number(slot)]),
                (Word::Name(piece), _) => name(piece.slots().map(Slot::name)),
                (Word::Blocked, _) if self.layout.is_named() => {
                    self.with("list", &[&name(["x", "y"])])
                }
                (Word::Blocked, _) => self.with(
                    "list",
                    &[&self.with("declare two", &["x", "y", &number(KX), &number(KY)])],
                ),
                (Word::Grid, _) => self.say("grid"),
            });
            for &(mark, piece) in self.layout.marks.pieces.iter().filter(|_| *word == Word::Grid) {
                let [row, column] = piece.slots().map(Slot::name);
                code.push(self.with("find in grid", &[row, column, &char::from(mark).to_string()]));
            }
        }
        lines(code)
    }

    fn growth(&self) -> String {
        let is_square = self.layout.outline == Outline::Square;
        // C++ compares only numbers of one type.
        let suffix =
            if self.plan.language == Language::Cpp && self.plan.is_wide() { "LL" } else { "" };
        let spell = |slot: Slot| {
            self.phrases.shared[slot.name()].clone()
                + self.layout.fixed[slot].map_or("", |_| suffix)
        };
        let mut code = Vec::from_iter(self.plan.grows().then(|| GROWTH.to_string()));
        for &axis in &AXES[..if is_square { 1 } else { 2 }] {
            let Some(name) = self.plan.grown_side(axis) else { continue };
            let squares: Vec<String> = self.plan.growing_slots(axis).map(spell).collect();
            let mut terms = vec![spell(Slot::Side(axis))];
            terms.extend(self.greatest(&squares).map(|it| format!("1 + {it}")));
            code.extend(self.greatest(&terms).map(|value| self.with("grow", &[name, &value])));
        }
        if self.plan.grows_for_list() {
            code.push(self.say(if is_square {
                "grow square for list"
            } else {
                "grow rectangle for list"
            }));
        }
        lines(code)
    }

    fn greatest(&self, terms: &[String]) -> Option<String> {
        if terms.len() < 2 {
            return terms.first().cloned();
        }
        let (left, right) = terms.split_at(terms.len() / 2);
        Some(self.with("max", &[&self.greatest(left)?, &self.greatest(right)?]))
    }

    fn walls(&self) -> String {
        let grid =
            self.say(if self.plan.grows() { "walls of outgrown grid" } else { "walls of grid" });
        let test = match (self.layout.has(Word::Grid), self.layout.has(Word::Blocked)) {
            (true, true) => self.with("walls of both", &[&grid, &self.say("walls of list")]),
            (true, false) => grid,
            (false, true) => self.say("walls of list"),
            (false, false) => return String::new(),
        };
        self.with("walls", &[&test])
    }

    fn answers(&self) -> String {
        let answer = self.answer(self.plan.method);
        let Some(large) = self.plan.method_if_large else { return answer };
        let fits = |side: &str| format!("{} <= {MAX_AUTO_SEARCH}", self.phrases.shared[side]);
        let mut tests = vec![fits("height"), fits("width")];
        tests.dedup();
        self.with("by size", &[&tests.join(" && "), &answer, &self.answer(large)])
    }

    fn answer(&self, method: Method) -> String {
        let (layout, may_fail) = (self.layout, self.plan.may_be_unreachable(method));
        let preparation = match method {
            Method::Tiles if layout.has_walls() => self.say("tiles with walls"),
            Method::Tiles => self.say("tiles without walls"),
            Method::Formula if !layout.is_without_end() => {
                let side = &self.phrases.shared["height"];
                let last =
                    side.parse().map_or(format!("({side} - 1)"), |it: i64| (it - 1).to_string());
                self.with("find corners", &[&last])
            }
            _ => String::new(),
        };
        let steps = |keep: &str, find: &str| {
            let steps = self.say(&format!("{find} by {method:?}"));
            let is_sure = !may_fail && method != Method::Formula;
            self.with(keep, &[&if is_sure { self.with("surely", &[&steps]) } else { steps }])
        };
        let print = self.print(may_fail);
        match method {
            _ if self.plan.function.is_some() => lines([preparation, steps("return", "steps")]),
            _ if self.plan.with_route => lines([preparation, self.route(method, may_fail, print)]),
            _ if !layout.is_map => lines([preparation, steps("keep steps", "steps"), print]),
            Method::Queue | Method::Tiles => {
                let (map, cell) =
                    (format!("map by {method:?}"), steps("keep steps", "steps in map"));
                lines([
                    preparation,
                    self.say(&map),
                    self.with("each square", &[&lines([cell, print])]),
                ])
            }
            _ => self
                .with("each square", &[&lines([preparation, steps("keep steps", "steps"), print])]),
        }
    }

    fn route(&self, method: Method, may_fail: bool, print: String) -> String {
        let is_on_board = self.say(&format!("within {}", corners(self.layout)));
        let route = self.with(&format!("route by {method:?}"), &[&is_on_board]);
        let steps = self.say(if may_fail { "steps of route" } else { "steps of sure route" });
        let square = match self.layout.base {
            _ if self.layout.is_named() => self.say("square by name"),
            base => self.say(&format!("square from {base}")),
        };
        lines([route, steps, print, self.with("print route", &[&square])])
    }

    fn print(&self, may_fail: bool) -> String {
        let Layout { quirks, unreachable, is_map, .. } = self.layout;
        let steps = if may_fail { self.say("steps or -1") } else { "steps".to_string() };
        let width = quirks.padding.unwrap_or(0).saturating_sub(1);
        let cell = if width > 0 {
            self.with("padded cell", &[&width.to_string()])
        } else {
            self.say("cell")
        };
        let space = if quirks.padding.is_some() { " " } else { "" };
        let phrase = match (is_map, may_fail && unreachable != "-1") {
            _ if quirks.sentence => "print sentence",
            (false, false) => "print line",
            (false, true) => "print line or word",
            (true, false) => "print cell",
            (true, true) => "print cell or word",
        };
        let gap = (*is_map && quirks.padding.is_none()).then(|| self.say("print gap"));
        let print =
            self.with(phrase, &[&steps, &(cell + space), &format!("{unreachable:width$}{space}")]);
        lines(gap.into_iter().chain([print]))
    }

    fn say(&self, phrase: &str) -> String {
        self.with(phrase, &[])
    }

    fn with(&self, phrase: &str, arguments: &[&str]) -> String {
        self.phrases.say(phrase, arguments)
    }
}

fn variable(layout: &Layout, slot: Slot) -> &'static str {
    match layout.outline {
        Outline::Square if slot.is_side() => "n",
        _ => slot.name(),
    }
}

fn corners(layout: &Layout) -> &'static str {
    match layout.outline {
        Outline::Endless => "no corner",
        _ if layout.is_quarter_plane() => "one corner",
        _ => "four corners",
    }
}

fn lines(code: impl IntoIterator<Item = String>) -> String {
    code.into_iter().filter(|it| !it.is_empty()).collect::<Vec<_>>().join("\n")
}

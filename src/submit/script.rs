//! Puts the `main` of a submission together: a phrase or two for each word of the layout, and then
//! those that fit the board, answer and print. Squares count from 0 once they are read.

use crate::judge::formats::Function;
use crate::judge::layout::{Axis, Cases, Layout, Outline, Piece, Slot, Word, AXES, KX, KY, SLOTS};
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
        let (layout, mut it) = (plan.layout, Phrases::of(plan.language));
        let name = |slot: Slot| {
            layout.fixed[slot].map_or(variable(layout, slot).into(), |it| it.to_string())
        };
        SLOTS.into_iter().for_each(|slot| it.define(slot.name(), name(slot)));
        for axis in AXES {
            let grown = grown_side(plan, axis).map_or(name(Slot::Side(axis)), String::from);
            it.define(axis.of(("height", "width")), grown);
        }
        it.define("layout", layout);
        it.define("marks", layout.marks.text());
        it.define("wall", char::from(layout.marks.blocked));
        it.define("int", if plan.is_wide() { "long long" } else { "int" });
        it.define("d", if plan.is_wide() { "lld" } else { "d" });
        it.define("corner", it.say(corners(layout)));
        let walls = if layout.has_walls() { "with walls" } else { "without walls" };
        it.define("is_blocked", it.say(walls));
        let say_if = |it: &Phrases, is_so: bool, phrase: &str| {
            if is_so {
                it.say(phrase)
            } else {
                String::new()
            }
        };
        it.define(
            "stop_at_end",
            say_if(&it, layout.quirks.cases == Cases::UntilEnd, "stop at END"),
        );
        if plan.language == Language::Cpp {
            it.define("put_back", say_if(&it, layout.is_named(), "put back"));
            it.define("walls_parameter", it.say(&format!("parameter {walls}")));
            it.define("visited", it.say(&format!("visited {walls}")));
        }
        Script { plan, layout, phrases: it }
    }

    pub fn main(&self) -> String {
        let (layout, cases) = (self.layout, self.layout.quirks.cases);
        match self.plan.function {
            Some(Function::LeetCode) => return self.say("LeetCode"),
            Some(other) => {
                return self.around(&format!("{other:?}"), [self.growth(), self.answers()])
            }
            None => {}
        }
        let case = [self.read(&layout.case), self.growth(), self.walls(), self.answers()];
        let done = self.say("done");
        let body = match layout.head.split_last() {
            _ if cases == Cases::One => [self.read(&layout.head), lines(case), done],
            _ if cases == Cases::OptionalCount => {
                [self.say("optional count"), self.repeat("cases", case), done]
            }
            Some((Word::Count, head)) => {
                [self.read(head), self.repeat(&self.say("number"), case), done]
            }
            _ if layout.has(Word::Count) => {
                [self.read(&layout.head), self.repeat("cases", case), done]
            }
            _ => [self.read(&layout.head), self.around("repeat to the end", case), String::new()],
        };
        self.around("main", body)
    }

    fn repeat(&self, count: &str, body: [String; 4]) -> String {
        self.phrases.say_with("repeat", &[("count", count), ("body", &lines(body))])
    }

    fn read(&self, mut words: &[Word]) -> String {
        let mut code = Vec::new();
        while let [word, rest @ ..] = words {
            words = rest;
            code.push(match (*word, rest) {
                (Word::Count, _) => self.declare("declare one", "cases", &self.say("number")),
                // The halves of a square or a size share a line.
                (Word::Number(slot), &[Word::Number(next), ..]) if next == slot.partner() => {
                    words = &rest[1..];
                    self.declare_two(
                        [slot.name(), next.name()],
                        [self.number(slot), self.number(next)],
                    )
                }
                (Word::Side | Word::Number(_), _) => {
                    let slot = word.slots()[0];
                    self.declare("declare one", variable(self.layout, slot), &self.number(slot))
                }
                (Word::Name(piece), _) => self.read_name(piece.slots().map(Slot::name)),
                (Word::Blocked, _) if self.layout.is_named() => {
                    self.around("list", [self.read_name(["x", "y"])])
                }
                (Word::Blocked, _) => self.around(
                    "list",
                    [self.declare_two(["x", "y"], [KX, KY].map(|it| self.number(it)))],
                ),
                (Word::Grid, _) => self.read_grid(),
            });
        }
        lines(code)
    }

    fn number(&self, slot: Slot) -> String {
        match self.layout.base {
            _ if self.plan.has_signs() => self.say("signed number"),
            1 if !slot.is_side() => self.say("number") + " - 1",
            _ => self.say("number"),
        }
    }

    fn read_name(&self, [row, column]: [&str; 2]) -> String {
        self.declare_two([column, row], [self.say("letter"), self.say("number") + " - 1"])
    }

    fn read_grid(&self) -> String {
        let find = |&(mark, piece): &(u8, Piece)| {
            let ([name, other], mark) =
                (piece.slots().map(Slot::name), char::from(mark).to_string());
            self.phrases
                .say_with("find in grid", &[("mark", &mark), ("name", name), ("other", other)])
        };
        lines([self.say("grid"), lines(self.layout.marks.pieces.iter().map(find))])
    }

    fn growth(&self) -> String {
        let is_square = self.layout.outline == Outline::Square;
        // C++ compares only numbers of one type.
        let suffix =
            if self.plan.language == Language::Cpp && self.plan.is_wide() { "LL" } else { "" };
        let spell =
            |slot: Slot| self.value(slot.name()) + self.layout.fixed[slot].map_or("", |_| suffix);
        let mut code = Vec::new();
        for &axis in &AXES[..if is_square { 1 } else { 2 }] {
            let Some(name) = grown_side(self.plan, axis) else { continue };
            let slots = self.plan.growing_slots().filter(|it| is_square || it.axis() == axis);
            let mut terms = vec![spell(Slot::Side(axis))];
            terms.extend(
                self.greatest(&slots.map(spell).collect::<Vec<_>>()).map(|it| format!("1 + {it}")),
            );
            code.extend(self.greatest(&terms).map(|value| self.declare("grow", name, &value)));
        }
        if self.plan.grows_for_list() {
            code.push(self.say(if is_square {
                "grow square for list"
            } else {
                "grow rectangle for list"
            }));
        }
        code.splice(..0, (!code.is_empty()).then(|| GROWTH.to_string()));
        lines(code)
    }

    fn greatest(&self, terms: &[String]) -> Option<String> {
        if terms.len() < 2 {
            return terms.first().cloned();
        }
        let (left, right) = terms.split_at(terms.len() / 2);
        Some(self.join("max", &self.greatest(left)?, &self.greatest(right)?))
    }

    fn walls(&self) -> String {
        let is_grown = AXES.iter().any(|&axis| grown_side(self.plan, axis).is_some());
        let grid = self.say(if is_grown { "walls of outgrown grid" } else { "walls of grid" });
        let test = match (self.layout.has(Word::Grid), self.layout.has(Word::Blocked)) {
            (true, true) => self.join("walls of both", &grid, &self.say("walls of list")),
            (true, false) => grid,
            (false, true) => self.say("walls of list"),
            (false, false) => return String::new(),
        };
        self.around("walls", [test])
    }

    fn answers(&self) -> String {
        let answer = self.answer(self.plan.method);
        let Some(large) = self.plan.method_if_large else { return answer };
        let mut tests = ["height", "width"]
            .map(|it| format!("{} <= {MAX_AUTO_SEARCH}", self.value(it)))
            .to_vec();
        tests.dedup();
        let (fits, large) = (tests.join(" && "), self.answer(large));
        self.phrases.say_with("by size", &[("fits", &fits), ("value", &answer), ("others", &large)])
    }

    fn answer(&self, method: Method) -> String {
        let (layout, by) =
            (self.layout, |phrase: &str| self.say(&format!("{phrase} by {}", method.name())));
        let may_fail = self.plan.may_be_unreachable(method);
        let preparation = match method {
            Method::Tiles if layout.has_walls() => self.say("tiles with walls"),
            Method::Tiles => self.say("tiles without walls"),
            Method::Formula if !layout.is_without_end() => {
                let side = self.value("height");
                let last = side
                    .parse()
                    .map_or(format!("({side} - 1)"), |side: i64| (side - 1).to_string());
                self.phrases.say_with("find corners", &[("last", &last)])
            }
            _ => String::new(),
        };
        let keep = |phrase: &str, steps: String| {
            let is_sure = !may_fail && method != Method::Formula;
            self.wrap(phrase, &if is_sure { self.wrap("surely", &steps) } else { steps })
        };
        let print = self.print(may_fail);
        lines(match method {
            _ if self.plan.function.is_some() => vec![preparation, keep("return", by("steps"))],
            _ if self.plan.with_route => vec![preparation, self.route(method, print)],
            _ if !layout.is_map => vec![preparation, keep("keep steps", by("steps")), print],
            Method::Queue | Method::Tiles => {
                let cell = [keep("keep steps", by("steps in map")), print];
                vec![preparation, by("map"), self.around("each square", cell)]
            }
            _ => {
                vec![self
                    .around("each square", [preparation, keep("keep steps", by("steps")), print])]
            }
        })
    }

    fn route(&self, method: Method, print: String) -> String {
        let is_on_board = self.say(&format!("within {}", corners(self.layout)));
        let steps = if self.plan.may_be_unreachable(method) {
            "steps of route"
        } else {
            "steps of sure route"
        };
        let square = match self.layout.base {
            _ if self.layout.is_named() => self.say("square by name"),
            base => self.say(&format!("square from {base}")),
        };
        lines([
            self.phrases
                .say_with(&format!("route by {}", method.name()), &[("is_on_board", &is_on_board)]),
            self.wrap("keep steps", &self.say(steps)),
            print,
            self.wrap("print route", &square),
        ])
    }

    fn print(&self, may_fail: bool) -> String {
        let Layout { quirks, unreachable, is_map, .. } = self.layout;
        let steps = if may_fail { self.say("steps or -1") } else { "steps".to_string() };
        let (cell, word) = match quirks.padding {
            None => (self.say("cell"), unreachable.clone()),
            Some(0) => (self.say("cell") + " ", format!("{unreachable} ")),
            Some(width) => (
                self.wrap("padded cell", &(width - 1).to_string()) + " ",
                format!("{unreachable:0$} ", width - 1),
            ),
        };
        let phrase = match (is_map, may_fail && unreachable != "-1") {
            _ if quirks.sentence => "print sentence",
            (false, false) => "print line",
            (false, true) => "print line or word",
            (true, false) => "print cell",
            (true, true) => "print cell or word",
        };
        let gap = (*is_map && quirks.padding.is_none()).then(|| self.say("print gap"));
        let print =
            self.phrases.say_with(phrase, &[("steps", &steps), ("cell", &cell), ("word", &word)]);
        lines(gap.into_iter().chain([print]))
    }

    fn say(&self, phrase: &str) -> String {
        self.phrases.say(phrase)
    }

    fn value(&self, name: &str) -> String {
        self.phrases.value(name, &[]).to_string()
    }

    fn wrap(&self, phrase: &str, value: &str) -> String {
        self.phrases.say_with(phrase, &[("value", value)])
    }

    fn join(&self, phrase: &str, value: &str, others: &str) -> String {
        self.phrases.say_with(phrase, &[("value", value), ("others", others)])
    }

    fn around(&self, phrase: &str, body: impl IntoIterator<Item = String>) -> String {
        self.phrases.say_with(phrase, &[("body", &lines(body))])
    }

    fn declare(&self, phrase: &str, name: &str, value: &str) -> String {
        self.phrases.say_with(phrase, &[("name", name), ("value", value)])
    }

    fn declare_two(&self, [name, other]: [&str; 2], [value, others]: [String; 2]) -> String {
        let values = [("name", name), ("other", other), ("value", &value), ("others", &others)];
        self.phrases.say_with("declare two", &values)
    }
}

fn variable(layout: &Layout, slot: Slot) -> &'static str {
    match layout.outline {
        Outline::Square if slot.is_side() => "n",
        _ => slot.name(),
    }
}

/// The variable that holds a side once it has grown, if it may grow.
fn grown_side(plan: &Plan<'_>, axis: Axis) -> Option<&'static str> {
    let is_square = plan.layout.outline == Outline::Square;
    let grows =
        plan.grows_for_list() || plan.growing_slots().any(|it| is_square || it.axis() == axis);
    grows.then_some(if is_square { "side" } else { axis.of(("height", "width")) })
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

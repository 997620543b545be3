//! The lines of a submission that answer a case, and the algorithms that they call.

use crate::solver::MAX_AUTO_SEARCH;
use crate::submit::phrases::{lines, Part};
use crate::submit::plan::{Corners, Method, Payload};
use crate::submit::rust::modules;
use crate::submit::script::Script;

impl Script<'_> {
    pub fn answer(&self) -> String {
        match self.plan.payload {
            Payload::Function(method) if self.layout.is_map => self.map(method),
            Payload::Function(method) if self.plan.function.is_some() => {
                self.book.give_back(&self.steps(method))
            }
            Payload::Function(method) => self.print(&self.steps(method)),
            Payload::Route(method) => modules::route(self, method),
            Payload::Tiles => modules::tiles(self),
        }
    }

    pub fn algorithms(&self) -> Vec<String> {
        let parts = match self.plan.payload {
            Payload::Function(Method::Queue) if self.layout.is_map => vec![Part::QueueMap],
            Payload::Function(method) => {
                [method].into_iter().chain(self.plan.method_if_large).map(Part::Steps).collect()
            }
            Payload::Route(_) | Payload::Tiles => return modules::files(self.plan),
        };
        parts.into_iter().map(|part| self.book.part(part, self.needs())).collect()
    }

    /// The moves from the knight to the target.
    fn steps(&self, method: Method) -> String {
        match self.plan.method_if_large {
            Some(large) => {
                self.book.choose(&self.is_small(), &self.call(method), &self.call(large))
            }
            None => self.call(method),
        }
    }

    /// Whether the board is one that `auto` searches.
    pub fn is_small(&self) -> String {
        let fits = |side: &String| format!("{side} <= {MAX_AUTO_SEARCH}");
        let mut tests = vec![fits(&self.size.row), fits(&self.size.column)];
        tests.dedup();
        tests.join(" && ")
    }

    fn call(&self, method: Method) -> String {
        let book = self.book;
        let mut arguments = Vec::new();
        if method != Method::Formula {
            arguments.push(book.argument(&self.size));
        } else if self.plan.corners() == Corners::Four {
            arguments.push(self.size.row.clone());
        }
        arguments.extend([&self.knight, &self.target].map(|square| book.argument(square)));
        arguments.extend(self.walls_argument());
        format!("{}({})", book.function_name(method), arguments.join(", "))
    }

    fn walls_argument(&self) -> Option<String> {
        self.layout.has_walls().then(|| self.book.walls_argument().to_string())
    }

    /// A search finds the whole map at once, and a closed form gives each square as it is printed.
    fn map(&self, method: Method) -> String {
        if method != Method::Queue {
            return self.print_map(&self.call(method));
        }
        let book = self.book;
        let mut arguments = vec![book.argument(&self.size), book.argument(&self.knight)];
        arguments.extend(self.walls_argument());
        lines([book.queue_map(&arguments.join(", ")), self.print_map(&self.map_entry())])
    }

    pub fn map_entry(&self) -> String {
        self.book.map_entry(&format!("tx * {} + ty", self.size.column))
    }

    /// Prints the answer `steps`, which is -1 for unreachable, on a line of its own.
    pub fn print(&self, steps: &str) -> String {
        let print = if self.layout.quirks.sentence {
            self.book.print_sentence(&self.knight, &self.target)
        } else {
            self.print_steps_or_word(0, "\n")
        };
        lines([self.book.declare("steps", steps), print])
    }

    /// Prints `steps` for each `tx` and `ty` of the board.
    pub fn print_map(&self, steps: &str) -> String {
        let book = self.book;
        let mut cell = vec![book.declare("steps", steps)];
        match self.layout.quirks.padding {
            Some(width) => cell.push(self.print_steps_or_word(width.saturating_sub(1), " ")),
            None => {
                cell.push(book.branch("ty > 0", &book.print_text(" "), None));
                cell.push(self.print_steps_or_word(0, ""));
            }
        }
        let row = [book.count_up("ty", &self.size.column, &lines(cell)), book.print_text("\n")];
        book.count_up("tx", &self.size.row, &lines(row))
    }

    fn print_steps_or_word(&self, width: usize, after: &str) -> String {
        let print_steps = self.book.print_steps(width, after);
        let word = &self.layout.unreachable;
        if word == "-1" || !self.plan.may_be_unreachable() {
            return print_steps;
        }
        let print_word = self.book.print_text(&format!("{word:width$}{after}"));
        self.book.branch("steps < 0", &print_word, Some(&print_steps))
    }
}

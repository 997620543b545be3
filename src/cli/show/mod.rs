//! `show`: draws a route, or the moves to every square, in the terminal.

mod drawing;

use std::env;
use std::ffi::OsStr;
use std::io::{self, IsTerminal};

use crate::cli::arguments::{quote_argument, Arguments, Flag};
use crate::cli::failure::{print, Failure};
use crate::cli::Command;
use crate::judge::error::plural;
use crate::judge::{chess, numbers};
use crate::solver::queue;
use crate::solver::square::Square;
use drawing::{Drawing, Mark};

pub const COMMAND: Command = Command {
    name: "show",
    help: "\
Draws a shortest route from FROM to TO, or with no TO the moves to every square.

Usage: knight-steps show FROM [TO] [--size N]

  FROM, TO  a square's name, such as b3, or its file and rank, such as 2,3
  --size N  the board's side, up to 26 (default: 8)

It runs a plain breadth-first search of the whole board, which stops when it
first reaches TO, and says how many squares that examined. There is colour only
on a terminal, and never when NO_COLOR is set.

Example:
  knight-steps show a1 h8
",
    flags: &[Flag::Valued("--size")],
    operands: 2,
    run,
};

fn run(arguments: &Arguments) -> Result<(), Failure> {
    let side = arguments.number("--size", 1..=chess::LETTERS as u64)?.unwrap_or(8) as i64;
    let squares = arguments.operands.iter().map(|word| parse_square(word, side));
    let drawing = Drawing::new(side, wants_colour());
    match squares.collect::<Result<Vec<Square>, Failure>>()?[..] {
        [from] => print(&show_map(drawing, from)),
        [from, to] => print(&show_route(drawing, from, to)),
        _ => Err(Failure::usage("show needs a square or two, as in `knight-steps show a1 h8`")),
    }
}

fn wants_colour() -> bool {
    io::stdout().is_terminal()
        && env::var_os("NO_COLOR").is_none()
        && env::var_os("TERM").is_none_or(|term| term != "dumb")
}

fn parse_square(word: &OsStr, side: i64) -> Result<Square, Failure> {
    let text = word.to_string_lossy();
    let from_one = |number: &str| Some(numbers::parse(number.trim().as_bytes())? - 1);
    let square = match text.split_once(',') {
        Some((file, rank)) => from_one(rank).zip(from_one(file)).map(|it| Square::new(it.0, it.1)),
        None => chess::parse(text.as_bytes()),
    };
    let cause = match square {
        Some(at) if (0..side).contains(&at.row) && (0..side).contains(&at.column) => return Ok(at),
        Some(_) => "is off the board (see --size)",
        None => "is not a square",
    };
    let (found, last) = (quote_argument(word), chess::name(Square::new(side - 1, side - 1)));
    Err(Failure::usage(format!(
        "{found} {cause}: squares run from a1 to {last}, or from 1,1 to {side},{side}"
    )))
}

fn show_route(mut drawing: Drawing, from: Square, to: Square) -> String {
    let side = drawing.side;
    let visits = queue::search(side, from, Some(to));
    let heading = match queue::route(&visits, to) {
        Some(route) => {
            for (steps, &square) in (0..).zip(&route) {
                drawing.mark(square, Mark::Steps(steps));
            }
            let names: Vec<String> = route.iter().copied().map(chess::name).collect();
            format!("{}\n{}", plural(route.len() as u64 - 1, "move"), names.join(" -> "))
        }
        None => {
            drawing.mark(from, Mark::Steps(0));
            drawing.mark(to, Mark::Unreachable);
            let (from, to) = (chess::name(from), chess::name(to));
            format!("{to} is unreachable from {from} on a {side} x {side} board")
        }
    };
    let squares = plural((side * side) as u64, "square");
    format!("{heading}\n\n{drawing}\nexamined {} of {squares}\n", visits.len())
}

fn show_map(mut drawing: Drawing, from: Square) -> String {
    let visits = queue::search(drawing.side, from, None);
    drawing.fill(Mark::Unreachable);
    for visit in &visits {
        drawing.mark(visit.square, Mark::Steps(visit.steps));
    }
    let footnote = match (drawing.side * drawing.side) as u64 - visits.len() as u64 {
        0 => String::new(),
        missed => format!("\nx marks {}\n", plural(missed, "unreachable square")),
    };
    format!("moves from {}\n\n{drawing}{footnote}", chess::name(from))
}

//! `page`: prints a web page that replays the search. The page itself never searches.

use crate::cli::arguments::{Arguments, Flag};
use crate::cli::failure::{print, Failure};
use crate::cli::Command;
use crate::solver::queue::{self, Visit};
use crate::solver::square::Square;

pub const COMMAND: Command = Command {
    name: "page",
    help: "\
Prints one self-contained web page: pick two squares, and watch the search.

Usage: knight-steps page [--size N]

  --size N  the board's side, up to 16 (default: 8)

The page works from a file, with no server and no network. An address that ends
in #a1-h8 opens on that pair.

Example:
  knight-steps page > board.html
",
    flags: &[Flag::Valued("--size")],
    operands: 0,
    run,
};

/// The largest board whose squares can be numbered in a byte.
const MAX_SIZE: u64 = 16;
const STYLE: &str = concat!(include_str!("page.css"), include_str!("board.css"));
/// The scripts share one scope, in this order.
const SCRIPT: &str =
    concat!(include_str!("searches.js"), include_str!("board.js"), include_str!("main.js"));

fn run(arguments: &Arguments) -> Result<(), Failure> {
    let side = arguments.number("--size", 1..=MAX_SIZE)?.unwrap_or(8) as i64;
    let starts = (0..side * side).map(|index| Square::new(index / side, index % side));
    let searches: Vec<String> =
        starts.map(|from| encode(&queue::search(side, from, None), side)).collect();
    let page = include_str!("page.html")
        .replace("{size}", &side.to_string())
        .replace("/* style */", STYLE)
        .replace("/* script */", SCRIPT)
        .replace("{searches}", &searches.join("\n"));
    print(&page)
}

/// Four hex digits a visit: its square, numbered by ranks from a1, and the visit that it came from.
fn encode(visits: &[Visit], side: i64) -> String {
    let digits = |visit: &Visit| {
        let square = visit.square.row * side + visit.square.column;
        format!("{square:02x}{:02x}", visit.parent.unwrap_or(0))
    };
    visits.iter().map(digits).collect()
}

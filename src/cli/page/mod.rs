//! `page`: prints a web page that replays the search. The page itself never searches.

use crate::cli::arguments::{Arguments, Command, Operands};
use crate::cli::failure::{print, Failure};
use crate::cli::flag::Flag;
use crate::listing::Listed;
use crate::search::queue;
use crate::solver::Place;

pub const COMMAND: Command = Command {
    name: "page",
    help: include_str!("../help/page.txt"),
    flags: &[Flag::Size],
    operands: Operands::AtMost(0),
    action: page,
};

/// The largest board whose squares can be numbered in a byte.
const MAX_SIZE: u64 = 16;
const STYLE: &str = concat!(include_str!("page.css"), include_str!("board.css"));
/// The scripts share one scope, in this order.
const SCRIPT: &str =
    concat!(include_str!("searches.js"), include_str!("board.js"), include_str!("main.js"));

fn page(arguments: &Arguments) -> Result<(), Failure> {
    let side = arguments.number(Flag::Size, 1..=MAX_SIZE)?.unwrap_or(8) as i64;
    let starts = (0..side * side).map(|index| (index / side, index % side));
    let searches: Vec<String> = starts.map(|from| record(side, from)).listed();
    let page = include_str!("page.html")
        .replace("{size}", &side.to_string())
        .replace("/* style */", STYLE)
        .replace("/* script */", SCRIPT)
        .replace("{searches}", &searches.join("\n"));
    print(&page)
}

/// Four hex digits a visit: its square, numbered by ranks from a1, and the visit that it came from.
fn record(side: i64, from: Place) -> String {
    let mut visits = Vec::new();
    let mut digits = String::new();
    let note = |at: Place, before: Place, _| {
        let parent = visits.iter().position(|&visit| visit == before).unwrap_or(0);
        digits += &format!("{:02x}{parent:02x}", at.0 * side + at.1);
        visits.push(at);
        false
    };
    queue::search((side, side), from, |_| false, note);
    digits
}

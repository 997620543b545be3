//! `show`: draws a route, or the moves to every square, in the terminal.

use std::ffi::OsStr;

use crate::cli::arguments::{Arguments, Command, Operands};
use crate::cli::failure::{print, Failure};
use crate::cli::flag::Flag;
use crate::cli::terminal;
use crate::judge::chess;
use crate::judge::write::drawing::{Drawing, Glyph, Labels};
use crate::listing::Listed;
use crate::search::queue;
use crate::solver::{Board, DistanceMap, Engine, Place, Solver, Square};
use crate::wording::{plural, quote};

pub const COMMAND: Command = Command {
    name: "show",
    help: include_str!("help/show.txt"),
    flags: &[Flag::Size],
    operands: Operands::AtMost(2),
    action: show,
};

fn show(arguments: &Arguments) -> Result<(), Failure> {
    let side = arguments.number(Flag::Size, 1..=chess::LETTERS as u64)?.unwrap_or(8) as i64;
    let board = Board::new(side, side).map_err(Failure::usage)?;
    let squares = arguments.operands.iter().map(|argument| parse_square(argument, side));
    let squares = squares.collect::<Result<Vec<Square>, Failure>>()?;
    let Some(labels) = arguments.operands.first().map(|first| labels_of(first)) else {
        return Err(Failure::usage("show needs a square or two, as in `knight-steps show a1 h8`"));
    };
    if arguments.operands.iter().any(|other| labels_of(other) != labels) {
        return Err(Failure::usage("write both squares as names (b3), or both as numbers (3,2)"));
    }
    let drawing = Drawing::new(&board, labels, terminal::takes_colour());
    let from = squares[0];
    print(&match squares.get(1) {
        Some(&to) => show_route(&board, drawing, labels, from, to),
        None => {
            let map = Solver::default().map(&board, from).map_err(Failure::usage)?;
            show_map(&map, drawing, &spell(labels, from))
        }
    })
}

/// How the user has written a square: as `b3`, or as a row and a column from 1, as in `3,2`.
fn labels_of(argument: &OsStr) -> Labels {
    match argument.to_string_lossy().contains(',') {
        true => Labels::Numbers { base: 1 },
        false => Labels::Names,
    }
}

fn spell(labels: Labels, square: Square) -> String {
    match labels {
        Labels::Numbers { base } => format!("{},{}", square.row + base, square.column + base),
        Labels::Names | Labels::NamesFromTheTop => chess::name(square),
    }
}

fn parse_square(argument: &OsStr, side: i64) -> Result<Square, Failure> {
    let text = argument.to_string_lossy();
    let from_one = |number: &str| number.trim().parse::<i64>().ok()?.checked_sub(1);
    let square = match text.split_once(',') {
        Some((row, column)) => from_one(row).zip(from_one(column)).map(Square::from),
        None => chess::parse(text.as_bytes()),
    };
    let cause = match square {
        Some(at) if (0..side).contains(&at.row) && (0..side).contains(&at.column) => return Ok(at),
        Some(_) => "is off the board (see --size)",
        None => "is not a square",
    };
    let found = quote(&*text);
    let last = chess::name(Square::new(side - 1, side - 1));
    Err(Failure::usage(format!(
        "{found} {cause}: squares run from a1 to {last}, or from 1,1 to {side},{side}"
    )))
}

fn show_route(
    board: &Board,
    mut drawing: Drawing,
    labels: Labels,
    from: Square,
    to: Square,
) -> String {
    let size = board.sides();
    let start = board.place(from);
    let end = board.place(to);
    let mut examined = 0;
    let count = |at: Place, _, _| {
        examined += 1;
        at == end
    };
    queue::search(size, start, |_| false, count);
    // Numbers are a judge's case, and get the route that `--draw` and `check` show for it.
    let engine = if labels == Labels::Names { Engine::Queue } else { Engine::Auto };
    let heading = match Solver::new(engine).route(board, from, to).ok().flatten() {
        Some(route) => {
            drawing.number(&route);
            let names: Vec<String> = route.iter().map(|&at| spell(labels, at)).listed();
            format!("{}\n{}", plural(route.len() as u64 - 1, "move"), names.join(" -> "))
        }
        None => {
            drawing.put(from, Glyph::Steps(0));
            drawing.put(to, Glyph::Unreachable);
            let (from, to) = (spell(labels, from), spell(labels, to));
            let side = size.0;
            format!("{to} is unreachable from {from} on a {side} x {side} board")
        }
    };
    let squares = plural((size.0 * size.1) as u64, "square");
    format!("{heading}\n\n{drawing}\nexamined {examined} of {squares}\n")
}

fn show_map(map: &DistanceMap, mut drawing: Drawing, from: &str) -> String {
    let mut missed = 0;
    for (square, steps) in map.iter() {
        drawing.put(square, steps.map_or(Glyph::Unreachable, Glyph::Steps));
        missed += u64::from(steps.is_none());
    }
    let footnote = match missed {
        0 => String::new(),
        _ => format!("\nx marks {}\n", plural(missed, "unreachable square")),
    };
    format!("moves from {from}\n\n{drawing}{footnote}")
}

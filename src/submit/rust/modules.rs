//! Routes and the search of tiles, which ship whole files of `search/` as modules.

use crate::listing::Listed;
use crate::submit::code::{braced, lines, operator, wrapped, WIDTH};
use crate::submit::plan::{Corners, Method, Payload, Plan};
use crate::submit::print;
use crate::submit::rust::tuple;
use crate::submit::script::Script;

/// A file of `search/`. It names only its siblings, so it needs no folder around it.
#[derive(Clone, Copy)]
struct Module {
    name: &'static str,
    text: &'static str,
}

macro_rules! module {
    ($folder:literal, $name:literal) => {
        Module { name: $name, text: include_str!(concat!("../../search/", $folder, $name, ".rs")) }
    };
}

const BAND: [Module; 4] = [
    module!("band/", "levels"),
    module!("band/", "repeating"),
    module!("band/", "search"),
    module!("band/", "strip"),
];
const TILES: [Module; 3] =
    [module!("tiles/", "search"), module!("tiles/", "tiling"), module!("tiles/", "bitboard")];
const TILE_LEVELS: Module = module!("tiles/", "levels");
const TILE_TABLE: Module = module!("tiles/", "table");
const QUEUE: [Module; 2] = [module!("", "queue_route"), module!("", "queue")];
const ROUTE: Module = module!("", "route");
const RECTANGLE: Module = module!("", "rectangle");
const FORMULA: Module = module!("", "formula");

pub fn files(plan: &Plan<'_>) -> Vec<String> {
    let of_method = |method: Method| match method {
        Method::Queue => QUEUE.to_vec(),
        Method::Band => BAND.to_vec(),
        Method::Rectangle => vec![ROUTE, RECTANGLE, FORMULA],
        Method::Formula => vec![ROUTE, FORMULA],
    };
    let mut modules = match plan.payload {
        Payload::Function(_) => Vec::new(),
        Payload::Route(method) => of_method(method),
        Payload::Tiles if plan.with_route => [&[ROUTE, TILE_LEVELS][..], &TILES].concat(),
        Payload::Tiles if plan.layout.is_map => [&[TILE_TABLE][..], &TILES].concat(),
        Payload::Tiles => TILES.to_vec(),
    };
    modules.extend(plan.method_if_large.into_iter().flat_map(of_method));
    modules.into_iter().map(inline).listed()
}

fn inline(Module { name, text }: Module) -> String {
    let indent = |line: &str| format!("{}{line}\n", if line.is_empty() { "" } else { "    " });
    format!("mod {name} {{\n{}}}\n", text.lines().map(indent).collect::<String>())
}

/// The lines that answer a case, and print its route.
pub fn route(script: &Script<'_>, method: Method) -> String {
    let usual = find_route(script, method);
    let route = match script.plan.method_if_large {
        Some(large) => {
            let choice = script.book.choose(&script.is_small(), &usual, &find_route(script, large));
            script.book.declare("route", &choice)
        }
        None => braced("let route =", &usual) + ";",
    };
    let needs_size = method != Method::Formula;
    lines([arguments(script, needs_size), is_blocked(script), route, print_route(script)])
}

/// The lines that answer a case by the search of tiles.
pub fn tiles(script: &Script<'_>) -> String {
    let answer = if script.plan.with_route {
        lines([
            "let found = levels::record(&mut tiles, size, from, to, blocked_tile);",
            "let route = found.map(|(steps, takes)| route::read_back(to, steps, takes));",
            &print_route(script),
        ])
    } else if script.layout.is_map {
        let map = "let map = table::record(&mut tiles, size, from, blocked_tile);";
        let steps = format!("i64::from({}) - 1", script.book.map_entry(script.case.size.1));
        lines([map, &print::map(script, Method::Queue, &steps)])
    } else {
        let found = "let found = tiles.search(size, from, Some(to), blocked_tile, |_, _, _| {});";
        lines([found, &print::answer(script, "found.map_or(-1, |steps| steps as i64)")])
    };
    let search = "let mut tiles = search::TileSearch::default();".to_string();
    lines([arguments(script, true), is_blocked(script), blocked_tile(script), search, answer])
}

/// The body of a block whose value is the route, if there is one.
fn find_route(script: &Script<'_>, method: Method) -> String {
    let (is_corner, on_board) = match script.plan.corners() {
        Corners::Four | Corners::OfTheKnight => {
            let (rows, columns) = script.case.size;
            let is_at_an_end = |at: &str, side| format!("{at} % ({side} - 1) == 0");
            (
                format!("|(x, y)| {} && {}", is_at_an_end("x", rows), is_at_an_end("y", columns)),
                vec![format!("(0..{rows}).contains(&x)"), format!("(0..{columns}).contains(&y)")],
            )
        }
        Corners::OfTheTarget => ("|at| at == (0, 0)".into(), vec!["x >= 0 && y >= 0".into()]),
        Corners::None => ("|_| false".into(), Vec::new()),
    };
    let by_closed_form = |steps_to: &str| {
        let tests = [on_board, vec!["steps_to((x, y)) == Some(steps)".into()]].concat();
        let takes = wrapped("", &tests, operator("&& "), "", WIDTH - 4);
        lines([
            format!("let steps_to = |at: (i64, i64)| {steps_to};"),
            braced("let takes = |(x, y): (i64, i64), steps: u64|", &takes) + ";",
            "steps_to(to).map(|steps| route::read_back(to, steps, takes))".into(),
        ])
    };
    match method {
        Method::Queue => {
            let is_blocked = if script.layout.has_walls() { "is_blocked" } else { "|_| false" };
            format!("queue_route::find(size, from, to, {is_blocked})")
        }
        Method::Band => lines([
            "let mut route: Vec<(i64, i64)> = Vec::new();",
            "levels::Levels::default().route(size, from, to, &mut route);",
            "Some(route)",
        ]),
        Method::Rectangle => by_closed_form("rectangle::steps(size, from, at)"),
        Method::Formula => lines([
            format!("let is_corner = {is_corner};"),
            by_closed_form("Some(formula::steps(from, at, is_corner))"),
        ]),
    }
}

fn print_route(script: &Script<'_>) -> String {
    let square = match script.layout.base {
        _ if script.layout.is_named() => "\"{}{}\", char::from(b'a' + y as u8), x + 1",
        0 => "\"{} {}\", x, y",
        _ => "\"{} {}\", x + 1, y + 1",
    };
    lines([
        "let route = route.unwrap_or_default();".to_string(),
        print::answer(script, "route.len() as i64 - 1"),
        braced("for (x, y) in route", &format!("writeln!(output, {square}).unwrap();")),
    ])
}

fn is_blocked(script: &Script<'_>) -> String {
    if !script.layout.has_walls() {
        return String::new();
    }
    let width = script.case.size.1;
    format!("let is_blocked = |(x, y): (i64, i64)| blocked[(x * {width} + y) as usize];")
}

fn blocked_tile(script: &Script<'_>) -> String {
    if !script.layout.has_walls() {
        return "let blocked_tile = |_, _| 0;".to_string();
    }
    let (height, width) = script.case.size;
    let body = lines([
        "let at = |bit: i64| (8 * down + bit / 8, 8 * across + bit % 8);",
        &format!(
            "let on_board = (0..64).filter(|&bit| at(bit).0 < {height} && at(bit).1 < {width});"
        ),
        "on_board.filter(|&bit| is_blocked(at(bit))).fold(0, |tile: u64, bit| tile | 1 << bit)",
    ]);
    braced("let blocked_tile = |down: i64, across: i64|", &body) + ";"
}

/// Declares `from`, and those of `size` and `to` that are needed.
fn arguments(script: &Script<'_>, needs_size: bool) -> String {
    let Script { book, case, layout, .. } = script;
    let size = needs_size.then(|| book.declare("size", &tuple(case.size)));
    let to = (!layout.is_map).then(|| book.declare("to", &tuple(case.target)));
    lines(size.into_iter().chain([book.declare("from", &tuple(case.knight))]).chain(to))
}

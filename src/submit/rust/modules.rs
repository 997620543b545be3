//! Routes and the search of tiles, which ship whole files of `search/` as modules.

use crate::submit::code::{braced, lines};
use crate::submit::phrases::RowAndColumn;
use crate::submit::plan::{Corners, Method, Payload, Plan};
use crate::submit::print;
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

const BAND: [Module; 3] =
    [module!("band/", "levels"), module!("band/", "search"), module!("band/", "strip")];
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
        Method::Rectangle => vec![RECTANGLE, FORMULA],
        Method::Formula => vec![FORMULA],
    };
    let mut modules = match plan.payload {
        Payload::Function(_) => Vec::new(),
        Payload::Route(Method::Queue) => of_method(Method::Queue),
        Payload::Route(method) => [vec![ROUTE], of_method(method)].concat(),
        Payload::Tiles if plan.with_route => [&[ROUTE, TILE_LEVELS][..], &TILES].concat(),
        Payload::Tiles if plan.layout.is_map => [&[TILE_TABLE][..], &TILES].concat(),
        Payload::Tiles => TILES.to_vec(),
    };
    modules.extend(plan.method_if_large.into_iter().flat_map(of_method));
    modules.into_iter().map(inline).collect()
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
    lines([is_blocked(script), route, print_route(script)])
}

/// The lines that answer a case by the search of tiles.
pub fn tiles(script: &Script<'_>) -> String {
    let [size, knight, target] = arguments(script);
    let answer = if script.plan.with_route {
        let record =
            format!("levels::record(&mut tiles, {size}, {knight}, {target}, blocked_tile)");
        lines([
            format!("let found = {record};"),
            format!(
                "let route = found.map(|(steps, takes)| route::read_back({target}, steps, takes));"
            ),
            print_route(script),
        ])
    } else if script.layout.is_map {
        let map = format!("let map = table::record(&mut tiles, {size}, {knight}, blocked_tile);");
        let steps = format!("i64::from({}) - 1", script.book.map_entry(&script.size.column));
        lines([map, print::map(script, Method::Queue, &steps)])
    } else {
        let found = format!(
            "let found = tiles.search({size}, {knight}, Some({target}), blocked_tile, |_, _, _| {{}});"
        );
        lines([found, print::answer(script, "found.map_or(-1, |steps| steps as i64)")])
    };
    let search = "let mut tiles = search::TileSearch::default();".to_string();
    lines([is_blocked(script), blocked_tile(script), search, answer])
}

/// The body of a block whose value is the route, if there is one.
fn find_route(script: &Script<'_>, method: Method) -> String {
    let [size, knight, target] = arguments(script);
    let RowAndColumn { row: height, column: width } = &script.size;
    let (is_corner, is_on_board) = match script.plan.corners() {
        Corners::Four => (
            format!("|(x, y)| x % ({height} - 1) == 0 && y % ({width} - 1) == 0"),
            format!("(0..{height}).contains(&x) && (0..{width}).contains(&y) && "),
        ),
        Corners::One => ("|at| at == (0, 0)".to_string(), "x >= 0 && y >= 0 && ".to_string()),
        Corners::None => ("|_| false".to_string(), String::new()),
    };
    let by_closed_form = |steps_to: String| {
        let takes = format!("{is_on_board}steps_to((x, y)) == Some(steps)");
        lines([
            format!("let steps_to = |at: (i64, i64)| {steps_to};"),
            braced("let takes = |(x, y): (i64, i64), steps: u64|", &takes) + ";",
            format!("steps_to({target}).map(|steps| route::read_back({target}, steps, takes))"),
        ])
    };
    match method {
        Method::Queue => {
            let is_blocked = if script.layout.has_walls() { "is_blocked" } else { "|_| false" };
            format!("queue_route::find({size}, {knight}, {target}, {is_blocked})")
        }
        Method::Band => lines([
            format!("let found = levels::record({size}, {knight}, {target});"),
            format!("found.map(|(steps, takes)| route::read_back({target}, steps, takes))"),
        ]),
        Method::Rectangle => by_closed_form(format!("rectangle::steps({size}, {knight}, at)")),
        Method::Formula => {
            by_closed_form(format!("Some(formula::steps({knight}, at, {is_corner}))"))
        }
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
    let width = &script.size.column;
    format!("let is_blocked = |(x, y): (i64, i64)| blocked[(x * {width} + y) as usize];")
}

fn blocked_tile(script: &Script<'_>) -> String {
    if !script.layout.has_walls() {
        return "let blocked_tile = |_, _| 0;".to_string();
    }
    let RowAndColumn { row: height, column: width } = &script.size;
    let body = lines([
        "let at = |bit: i64| (8 * down + bit / 8, 8 * across + bit % 8);",
        &format!(
            "let on_board = (0..64).filter(|&bit| at(bit).0 < {height} && at(bit).1 < {width});"
        ),
        "on_board.filter(|&bit| is_blocked(at(bit))).fold(0, |tile: u64, bit| tile | 1 << bit)",
    ]);
    braced("let blocked_tile = |down: i64, across: i64|", &body) + ";"
}

/// The size, the knight and the target.
fn arguments(script: &Script<'_>) -> [String; 3] {
    [&script.size, &script.knight, &script.target].map(|pair| script.book.arguments(pair).concat())
}

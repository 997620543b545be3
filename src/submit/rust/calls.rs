//! Which algorithm a submission ships, and the lines that call it.
//!
//! They may use `size`, `knight` and `target`, and `is_blocked` where there are walls.

use crate::judge::layout::{Layout, Outline};
use crate::solver::{Engine, MAX_AUTO_SEARCH};

/// On a square board, where `side` is its size.
const IS_CORNER: &str = "|at| at.0 % (side - 1) == 0 && at.1 % (side - 1) == 0";

#[derive(Clone, Copy, PartialEq)]
pub enum Method {
    Queue,
    Tiles,
    Band,
    /// The band, and for a larger board than `auto` searches, the closed form.
    BandOrFormula,
    Rectangle,
    /// The closed form for a board with room: one without end, which has no `size`, or a large
    /// square.
    Formula,
}

impl Method {
    /// The shortest that is quick enough, unless `engine` names one.
    pub fn of(layout: &Layout, engine: Engine) -> Method {
        let is_small = layout.fixed_board().is_some_and(|board| board.fits(8));
        match engine {
            _ if layout.is_without_end() => Method::Formula,
            Engine::Queue => Method::Queue,
            Engine::Formula => Method::Rectangle,
            Engine::Auto if layout.has_walls() || is_small => Method::Queue,
            Engine::Auto if layout.is_map => Method::Rectangle,
            Engine::Auto => Method::BandOrFormula,
            Engine::Bfs if !layout.has_walls() && !layout.is_map => Method::Band,
            Engine::Bfs | Engine::BfsFull => Method::Tiles,
        }
    }

    /// Lines that come before any of the calls below.
    pub fn preparation(self, layout: &Layout) -> Option<&'static str> {
        (self == Method::Tiles).then_some(if layout.has_walls() {
            "let mut tiles = tiles::search::TileSearch::default();
             let blocked = |down: i64, across: i64| {
                 let at = |bit: i64| (8 * down + bit / 8, 8 * across + bit % 8);
                 let bits = (0..64).filter(|&bit| is_blocked(at(bit)));
                 bits.fold(0, |tile: u64, bit| tile | 1 << bit)
             };"
        } else {
            "let (mut tiles, blocked) = (tiles::search::TileSearch::default(), |_, _| 0);"
        })
    }

    /// An `Option<u64>`: the fewest moves to `to`.
    pub fn steps(self, layout: &Layout, to: &str) -> String {
        let is_blocked = is_blocked(layout);
        match self {
            Method::Queue => {
                format!("queue::search(size, knight, {is_blocked}, |at, _, _| at == {to})")
            }
            Method::Tiles => {
                format!("tiles.search(size, knight, Some({to}), blocked, |_, _, _| {{}})")
            }
            Method::Band => format!("band::search::steps(size, knight, {to}, |_| {{}})"),
            Method::BandOrFormula => by_size(layout, |method| method.steps(layout, to)),
            Method::Rectangle => format!("rectangle::steps(size, knight, {to})"),
            Method::Formula if layout.is_quarter_plane() => {
                format!("Some(formula::steps(knight, {to}, |at| at == (0, 0)))")
            }
            Method::Formula if layout.outline == Outline::Square => {
                format!("Some(formula::steps(knight, {to}, {IS_CORNER}))")
            }
            Method::Formula => format!("Some(formula::steps(knight, {to}, |_| false))"),
        }
    }

    /// An `Option<Vec<(i64, i64)>>`: a shortest route.
    pub fn route(self, layout: &Layout) -> String {
        let read_back = |record: &str| {
            format!(
                "{{
                     let levels = {record};
                     levels.map(|(steps, takes)| route::read_back(target, steps, takes))
                 }}"
            )
        };
        let on_board = match layout.outline {
            Outline::Endless => "",
            _ if layout.is_quarter_plane() => "at.0 >= 0 && at.1 >= 0 &&\n",
            _ => "(0..size.0).contains(&at.0) && (0..size.1).contains(&at.1) &&\n",
        };
        match self {
            Method::Queue => {
                format!("queue_route::find(size, knight, target, {})", is_blocked(layout))
            }
            Method::Tiles => {
                read_back("tiles::levels::record(&mut tiles, size, knight, target, blocked)")
            }
            Method::Band => read_back("band::levels::record(size, knight, target)"),
            Method::BandOrFormula => by_size(layout, |method| method.route(layout)),
            Method::Rectangle | Method::Formula => format!(
                "{{
                     let takes = |at: (i64, i64), steps: u64| {{
                         {on_board}{} == Some(steps)
                     }};
                     let steps = {};
                     steps.map(|steps| route::read_back(target, steps, takes))
                 }}",
                self.steps(layout, "at"),
                self.steps(layout, "target")
            ),
        }
    }

    /// Lines that search every square, if any are needed, and then an `Option` of the moves to
    /// `(row, column)`.
    pub fn map(self, layout: &Layout) -> (Option<String>, String) {
        let index = "(row * size.1 + column) as usize";
        match self {
            Method::Queue => {
                let search = format!(
                    "let mut map = vec![None; (size.0 * size.1) as usize];
                     queue::search(size, knight, {}, |(row, column), _, steps| {{
                         map[{index}] = Some(steps as u32);
                         false
                     }});",
                    is_blocked(layout)
                );
                (Some(search), format!("map[{index}]"))
            }
            Method::Tiles => {
                let search = "let map = tiles::table::record(&mut tiles, size, knight, blocked);";
                (Some(search.to_string()), format!("map[{index}].checked_sub(1)"))
            }
            _ => (None, self.steps(layout, "(row, column)")),
        }
    }
}

fn is_blocked(layout: &Layout) -> &'static str {
    if layout.has_walls() {
        "is_blocked"
    } else {
        "|_| false"
    }
}

fn by_size(layout: &Layout, call: impl Fn(Method) -> String) -> String {
    let block = |method: Method| match call(method) {
        call if call.starts_with('{') => call,
        call => format!("{{\n{call}\n}}"),
    };
    let is_square = layout.outline == Outline::Square;
    let large = block(if is_square { Method::Formula } else { Method::Rectangle });
    let band = block(Method::Band);
    format!("if size.0.max(size.1) <= {MAX_AUTO_SEARCH} {band} else {large}")
}

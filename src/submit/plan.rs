//! What a submission must do, whatever its language.

use crate::judge::formats::{Format, Function};
use crate::judge::judges::Judge;
use crate::judge::layout::slot::{Piece, KX, KY, TX, TY};
use crate::judge::layout::{Layout, Outline, Word};
use crate::judge::options::Options;
use crate::solver::{Engine, Square, MAX_AUTO_SEARCH, MAX_STORED_SIDE};
use crate::submit::language::Language;

/// On a square board of this side or more, the closed form from a corner has few exceptions.
const LEAST_FOR_A_CORNER_MAP: i64 = 4;

/// What a submission ships to answer with.
#[derive(Clone, Copy, PartialEq)]
pub enum Payload {
    /// One plain function, in any language.
    Function(Method),
    /// The binary's own files that find a route in that way, in Rust.
    Route(Method),
    /// Those of its search of tiles, in Rust.
    Tiles,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Method {
    Queue,
    Band,
    /// The closed form with its narrow boards.
    Rectangle,
    /// The closed form for a board that is not narrow. Its [`Corners`] say which board that is.
    Formula,
}

impl Method {
    /// The first word of its function's name.
    pub fn name(self) -> &'static str {
        match self {
            Method::Queue => "queue",
            Method::Band => "band",
            Method::Rectangle => "rectangle",
            Method::Formula => "formula",
        }
    }
}

/// The corners of the board that a route could come near.
#[derive(Clone, Copy, PartialEq)]
pub enum Corners {
    /// The board is square, and at least 5 x 5.
    Four,
    /// The board has no far edges, and the target is its corner.
    OfTheTarget,
    /// The answer is the map of a square board, and the knight is in its first corner.
    OfTheKnight,
    None,
}

/// Why there can be no such submission.
pub enum Obstacle {
    /// Routes and the search of tiles.
    OnlyInRust,
    /// A judge's function returns only a count.
    RouteFromFunction,
    FormulaWithWalls,
    /// A route on an endless board may pass squares that have no name.
    RouteWithoutNames,
    /// The layout fixes a square that no board within the limit can hold.
    SquareTooFar,
}

pub struct Plan<'a> {
    pub layout: &'a Layout,
    pub language: Language,
    /// Absent for a layout.
    pub judge: Option<&'a Judge>,
    /// The function that the judge calls, if it has its own `main`.
    pub function: Option<Function>,
    pub payload: Payload,
    /// What takes over on a board larger than `auto` searches.
    pub method_if_large: Option<Method>,
    pub with_route: bool,
    /// Whether the board grows to hold a square past its far edge.
    pub grows: bool,
}

impl<'a> Plan<'a> {
    pub fn new(
        layout: &'a Layout,
        format: Option<&'a Format>,
        options: Options,
        language: Language,
    ) -> Result<Plan<'a>, Obstacle> {
        let Options { engine, path: with_route, .. } = options;
        let is_rust = language == Language::Rust;
        // If the judge is not known to take the language, we write a program that reads its files.
        let function =
            format.filter(|it| language.is_taken_by(&it.judge)).and_then(|it| it.function);
        if !is_rust && (with_route || engine == Engine::BfsFull) {
            return Err(Obstacle::OnlyInRust);
        } else if function.is_some() && with_route {
            return Err(Obstacle::RouteFromFunction);
        } else if engine == Engine::Formula && layout.has_walls() {
            return Err(Obstacle::FormulaWithWalls);
        } else if with_route && layout.is_named() && layout.outline == Outline::Endless {
            return Err(Obstacle::RouteWithoutNames);
        }

        let method = method(layout, format, engine);
        let payload = match method {
            Some(method) if with_route => Payload::Route(method),
            Some(method) => Payload::Function(method),
            None if is_rust => Payload::Tiles,
            None => Payload::Function(Method::Queue),
        };
        // A submission for a judge goes no further than that judge does.
        let stays_small = format.is_some_and(|it| it.range.most <= MAX_STORED_SIDE);
        let method_if_large = match layout.outline {
            _ if engine != Engine::Auto || method != Some(Method::Band) || stays_small => None,
            Outline::Square => Some(Method::Formula),
            _ => Some(Method::Rectangle),
        };
        let judge = format.map(|format| &format.judge);
        let grows = format.is_some_and(|format| format.grows_its_board);
        let plan =
            Plan { layout, language, judge, function, payload, method_if_large, with_route, grows };
        let furthest = [KX, KY, TX, TY].into_iter().filter_map(|slot| layout.fixed[slot]).max();
        if furthest.zip(plan.max_side()).is_some_and(|(at, side)| at >= side) {
            return Err(Obstacle::SquareTooFar);
        }
        Ok(plan)
    }

    pub fn corners(&self) -> Corners {
        match self.layout.outline {
            Outline::Endless => Corners::None,
            Outline::QuarterPlane => Corners::OfTheTarget,
            _ if self.layout.is_map && !self.layout.is_chessboard() => Corners::OfTheKnight,
            _ => Corners::Four,
        }
    }

    /// Whether a `blocked` list must be kept for later, since its board is made after it is read.
    pub fn keeps_list(&self) -> bool {
        let layout = self.layout;
        layout.has_list_before_size() || layout.has(Word::Blocked) && layout.has(Word::Grid)
    }

    pub fn may_be_unreachable(&self) -> bool {
        self.layout.has_walls() || !is_chess_or_endless(self.layout)
    }

    /// Whether it takes sides past 10,000, and so needs 64 bits.
    pub fn is_wide(&self) -> bool {
        let has_formula = matches!(self.method(), Some(Method::Rectangle | Method::Formula));
        let is_small = self.layout.is_map || self.layout.is_chessboard();
        self.method_if_large.is_some() || has_formula && !is_small
    }

    pub fn least_side(&self) -> i64 {
        match (self.method(), self.corners()) {
            (Some(Method::Formula), Corners::OfTheKnight) => LEAST_FOR_A_CORNER_MAP,
            _ => 1,
        }
    }

    /// The longest side that it takes, where that is less than the file could give.
    pub fn max_side(&self) -> Option<i64> {
        (self.layout.fixed_board().is_none() && !self.is_wide()).then_some(MAX_STORED_SIDE)
    }

    fn method(&self) -> Option<Method> {
        match self.payload {
            Payload::Function(method) | Payload::Route(method) => Some(method),
            Payload::Tiles => None,
        }
    }
}

/// `None` stands for a search of the whole board, by whatever means the language has.
fn method(layout: &Layout, format: Option<&Format>, engine: Engine) -> Option<Method> {
    let is_corner_map = layout.is_map
        && layout.outline == Outline::Square
        && layout.fixed.square(Piece::Knight) == Some(Square::new(0, 0))
        && format.is_some_and(|format| format.range.least >= LEAST_FOR_A_CORNER_MAP);
    let is_large = layout.fixed_board().is_some_and(|board| !board.fits(MAX_AUTO_SEARCH));
    Some(match engine {
        Engine::Queue => Method::Queue,
        Engine::Auto if layout.has_walls() => Method::Queue,
        Engine::Auto | Engine::Formula if is_chess_or_endless(layout) || is_corner_map => {
            Method::Formula
        }
        Engine::Auto if layout.is_map || is_large => Method::Rectangle,
        Engine::Formula => Method::Rectangle,
        Engine::Auto | Engine::Bfs if !layout.has_walls() && !layout.is_map => Method::Band,
        Engine::Auto | Engine::Bfs | Engine::BfsFull => return None,
    })
}

/// A chessboard or a board without end is not narrow.
fn is_chess_or_endless(layout: &Layout) -> bool {
    layout.is_chessboard() || layout.is_without_end()
}

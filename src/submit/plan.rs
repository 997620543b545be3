//! What a submission must do, whatever its language.

use crate::judge::formats::{Format, Function};
use crate::judge::judges::Judge;
use crate::judge::layout::slot::{Axis, Slot, AXES, KX, KY, TX, TY};
use crate::judge::layout::{Layout, Outline, Word};
use crate::judge::options::Options;
use crate::solver::{Engine, MAX_AUTO_SEARCH, MAX_STORED_SIDE};
use crate::submit::language::Language;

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
    /// The closed form for a board that is at least 5 x 5, and square if it has edges.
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
    Four,
    /// It is the target.
    One,
    None,
}

/// Why there can be no such submission.
pub enum Refusal {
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
}

impl<'a> Plan<'a> {
    pub fn new(
        layout: &'a Layout,
        format: Option<&'a Format>,
        options: Options,
        language: Language,
    ) -> Result<Plan<'a>, Refusal> {
        let Options { engine, path: with_route, .. } = options;
        let is_rust = language == Language::Rust;
        // If the judge is not known to take the language, we write a program that reads its files.
        let function =
            format.filter(|it| language.is_taken_by(&it.judge)).and_then(|it| it.function);
        if !is_rust && (with_route || engine == Engine::BfsFull) {
            return Err(Refusal::OnlyInRust);
        } else if function.is_some() && with_route {
            return Err(Refusal::RouteFromFunction);
        } else if engine == Engine::Formula && layout.has_walls() {
            return Err(Refusal::FormulaWithWalls);
        } else if with_route && layout.is_named() && layout.outline == Outline::Endless {
            return Err(Refusal::RouteWithoutNames);
        }

        let method = method(layout, engine);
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
        let plan = Plan { layout, language, judge, function, payload, method_if_large, with_route };
        let furthest = [KX, KY, TX, TY].into_iter().filter_map(|slot| layout.fixed[slot]).max();
        if furthest.zip(plan.max_side()).is_some_and(|(at, side)| at >= side) {
            return Err(Refusal::SquareTooFar);
        }
        Ok(plan)
    }

    pub fn corners(&self) -> Corners {
        match self.layout.outline {
            Outline::Endless => Corners::None,
            _ if self.layout.is_quarter_plane() => Corners::One,
            _ => Corners::Four,
        }
    }

    /// The coordinates that could be past the far edge, so that this side must grow to hold them.
    pub fn growing_slots(&self, axis: Axis) -> impl Iterator<Item = Slot> + '_ {
        let layout = self.layout;
        let may_be_past = move |&slot: &Slot| match layout.fixed[slot] {
            _ if layout.quirks.target_may_be_off && matches!(slot, TX | TY) => false,
            Some(at) => at > 0 && layout.fixed[Slot::Side(slot.axis())].is_none(),
            None => layout.reads(slot),
        };
        let bears = move |slot: &Slot| layout.outline == Outline::Square || slot.axis() == axis;
        let slots = [KX, KY, TX, TY].into_iter().filter(move |_| !is_chess_or_endless(layout));
        slots.filter(bears).filter(may_be_past)
    }

    /// The variable that holds a side once it has grown, if it may grow.
    pub fn grown_side(&self, axis: Axis) -> Option<&'static str> {
        let is_square = self.layout.outline == Outline::Square;
        let name = if is_square { "side" } else { axis.of(("height", "width")) };
        (self.grows_for_list() || self.growing_slots(axis).next().is_some()).then_some(name)
    }

    pub fn grows(&self) -> bool {
        AXES.iter().any(|&axis| self.grown_side(axis).is_some())
    }

    pub fn grows_for_list(&self) -> bool {
        self.layout.has(Word::Blocked) && !is_chess_or_endless(self.layout)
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

    pub fn is_textbook(&self) -> bool {
        self.method() == Some(Method::Queue)
    }

    /// The longest side that it takes, where that is less than the file could give.
    pub fn max_side(&self) -> Option<i64> {
        let may_vary = self.grows() || self.layout.fixed_board().is_none();
        (may_vary && !self.is_wide()).then_some(MAX_STORED_SIDE)
    }

    fn method(&self) -> Option<Method> {
        match self.payload {
            Payload::Function(method) | Payload::Route(method) => Some(method),
            Payload::Tiles => None,
        }
    }
}

/// `None` stands for a search of the whole board, by whatever means the language has.
fn method(layout: &Layout, engine: Engine) -> Option<Method> {
    let is_large = layout.fixed_board().is_some_and(|board| !board.fits(MAX_AUTO_SEARCH));
    Some(match engine {
        Engine::Queue => Method::Queue,
        Engine::Auto if layout.has_walls() => Method::Queue,
        Engine::Auto | Engine::Formula if is_chess_or_endless(layout) => Method::Formula,
        Engine::Auto if layout.is_map || is_large => Method::Rectangle,
        Engine::Formula => Method::Rectangle,
        Engine::Auto | Engine::Bfs if !layout.has_walls() && !layout.is_map => Method::Band,
        Engine::Auto | Engine::Bfs | Engine::BfsFull => return None,
    })
}

/// A chessboard or a board without end is not narrow, and no judge's square is off it.
fn is_chess_or_endless(layout: &Layout) -> bool {
    layout.is_chessboard() || layout.is_without_end()
}

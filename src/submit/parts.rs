//! The algorithms that a submission carries.
//!
//! A part is a file of real code, with its imports on its first lines. It is shipped as it is, but
//! for the two [`Edit`]s.

use crate::submit::code::Imports;
use crate::submit::plan::{Corners, Method, Plan};

/// One language's parts.
pub struct Parts {
    pub queue: &'static str,
    pub queue_map: &'static str,
    pub band: &'static str,
    pub rectangle: &'static str,
    /// The closed form for each kind of [`Corners`].
    pub square: &'static str,
    pub corner: &'static str,
    pub corner_map: &'static str,
    pub endless: &'static str,
    /// What a line of a part starts with if it is an import.
    pub import: &'static str,
    /// For a queue on a board with no blocked squares.
    pub no_walls: &'static [Edit],
    /// For `rectangle` and `square`, where 32 bits are enough.
    pub narrow: &'static [Edit],
}

/// A text of a part, and what takes its place.
pub type Edit = (&'static str, &'static str);

impl Parts {
    /// The function that answers by `method`.
    pub fn function(&self, method: Method, plan: &Plan<'_>, imports: &Imports) -> String {
        let walls = if plan.layout.has_walls() { &[] } else { self.no_walls };
        let width = if plan.is_wide() { &[] } else { self.narrow };
        let (part, edits) = match (method, plan.corners()) {
            (Method::Queue, _) if plan.layout.is_map => (self.queue_map, walls),
            (Method::Queue, _) => (self.queue, walls),
            (Method::Band, _) => (self.band, &[][..]),
            (Method::Rectangle, _) => (self.rectangle, width),
            (Method::Formula, Corners::Four) => (self.square, width),
            (Method::Formula, Corners::OfTheTarget) => (self.corner, &[][..]),
            (Method::Formula, Corners::OfTheKnight) => (self.corner_map, &[][..]),
            (Method::Formula, Corners::None) => (self.endless, &[][..]),
        };
        let part = edits.iter().fold(part.to_string(), |text, (old, new)| {
            assert!(text.contains(old), "a part no longer has {old:?}");
            text.replace(old, new)
        });
        let (own_imports, code): (Vec<&str>, Vec<&str>) =
            part.lines().partition(|line| line.starts_with(self.import));
        own_imports.into_iter().for_each(|line| imports.add(line));
        code.join("\n") + "\n"
    }
}

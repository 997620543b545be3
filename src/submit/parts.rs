//! The algorithms that a submission carries.
//!
//! A part is a file of real code in its fullest form, so that it can be read as it is. Edits leave
//! out what one submission has no use for.

use crate::submit::plan::{Corners, Method, Plan};

/// One language's parts, and their edits.
pub struct Parts {
    pub queue: &'static str,
    pub queue_map: &'static str,
    pub band: &'static str,
    pub rectangle: &'static str,
    pub formula: &'static str,
    /// For the first two.
    pub no_walls: &'static [Edit],
    /// For the last two, where 32 bits are enough.
    pub narrow: &'static [Edit],
    /// For the formula on a board without end. One of the next two follows it.
    pub no_side: &'static [Edit],
    pub no_corner: Edit,
    pub to_the_corner: Edit,
}

#[derive(Clone, Copy)]
pub enum Edit {
    /// Changes the first text to the second, wherever it stands.
    Change(&'static str, &'static str),
    Remove(&'static str),
    /// Removes each line that has this text.
    RemoveLines(&'static str),
}

impl Parts {
    /// The function that answers by `method`.
    pub fn function(&self, method: Method, plan: &Plan<'_>) -> String {
        let walls = if plan.layout.has_walls() { &[] } else { self.no_walls };
        let width = if plan.is_wide() { &[] } else { self.narrow };
        let corners = match plan.corners() {
            Corners::Four => Vec::new(),
            Corners::One => [self.no_side, &[self.to_the_corner]].concat(),
            Corners::None => [self.no_side, &[self.no_corner]].concat(),
        };
        match method {
            Method::Queue if plan.layout.is_map => edited(self.queue_map, walls),
            Method::Queue => edited(self.queue, walls),
            Method::Band => self.band.to_string(),
            Method::Rectangle => edited(self.rectangle, width),
            Method::Formula => edited(self.formula, &[&corners, width].concat()),
        }
    }
}

/// Makes the `edits` in turn. It panics if one finds nothing to change, which the tests then show.
fn edited(part: &str, edits: &[Edit]) -> String {
    edits.iter().fold(part.to_string(), |text, &edit| {
        let (Edit::Change(found, _) | Edit::Remove(found) | Edit::RemoveLines(found)) = edit;
        assert!(text.contains(found), "a part no longer has {found:?}");
        match edit {
            Edit::Change(_, new) => text.replace(found, new),
            Edit::Remove(_) => text.replace(found, ""),
            Edit::RemoveLines(_) => {
                text.split_inclusive('\n').filter(|it| !it.contains(found)).collect()
            }
        }
    })
}

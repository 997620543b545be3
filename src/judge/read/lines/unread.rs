//! Refuses a column that would change the question if it were read (rule 4).

use crate::judge::error::{Fault, Kind};
use crate::judge::layout::{Layout, Word};
use crate::judge::read::lines::header::{Header, SIDES};
use crate::listing::Listed;
use crate::wording::quote;

pub fn refuse_unread_column(header: &Header, layout: &Layout) -> Result<(), Fault> {
    let names = &header.other_names;
    let Some(name) = names.iter().find(|name| !words_for(name).is_empty()) else { return Ok(()) };
    // Nothing tells whether kx runs along the width or the height.
    let advice = match is_width_or_height(name) {
        true => "if it is a side, name the sides rows and columns, where kx counts rows; if not,",
        false => "if it does not matter,",
    };
    let cause = format!(
        "the column {} would change the question, but this layout does not read it; {advice} rename it",
        quote(name)
    );
    let words = names.iter().flat_map(|name| words_for(name)).listed();
    let better_layout = layout.reading(&words).map(Box::new);
    Err(Fault { better_layout, ..Fault::new(Kind::Unexpected, header.line, cause) })
}

/// The words of a layout that would read a column with this name.
fn words_for(name: &str) -> Vec<Word> {
    if ["m", "cols"].iter().any(|it| it.eq_ignore_ascii_case(name)) || is_width_or_height(name) {
        return SIDES.to_vec();
    }
    Vec::from_iter(Word::named(name).filter(|&word| word != Word::Count))
}

fn is_width_or_height(name: &str) -> bool {
    ["width", "height"].iter().any(|it| it.eq_ignore_ascii_case(name))
}

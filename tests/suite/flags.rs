//! What a test's own command line says.

use knight_steps::internals::formats::Format;
use knight_steps::internals::layout::Layout;

use crate::process::split;

pub fn value<'a>(flags: &'a str, flag: &str) -> Option<&'a str> {
    split(flags).windows(2).rfind(|pair| pair[0] == flag).map(|pair| pair[1])
}

pub fn layout_of(flags: &str) -> Layout {
    match value(flags, "--layout") {
        Some(text) => Layout::parse(text).unwrap(),
        None => Format::named(value(flags, "--format").unwrap_or("gfg")).unwrap().layout(),
    }
}

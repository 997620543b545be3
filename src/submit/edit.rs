//! Leaves out of a part what one submission has no use for.
//!
//! A part is a file of real code in its fullest form, so that it can be compiled and tested as it
//! is. An edit names text of that file, and the build fails if the text is not there.

#[derive(Clone, Copy)]
pub struct Edit {
    from: &'static str,
    to: &'static str,
}

impl Edit {
    /// Changes `from`, which each of `parts` must have. Make it a `const`, for that to be checked.
    pub const fn change(parts: &[&str], from: &'static str, to: &'static str) -> Edit {
        let mut index = 0;
        while index < parts.len() {
            assert!(contains(parts[index].as_bytes(), from.as_bytes()), "a part lacks this text");
            index += 1;
        }
        Edit { from, to }
    }

    pub const fn remove(parts: &[&str], text: &'static str) -> Edit {
        Edit::change(parts, text, "")
    }
}

pub fn edited(part: &str, edits: &[Edit]) -> String {
    edits.iter().fold(part.to_string(), |text, edit| text.replace(edit.from, edit.to))
}

/// `str::contains` cannot run at compile time.
const fn contains(text: &[u8], wanted: &[u8]) -> bool {
    let mut start = 0;
    while start + wanted.len() <= text.len() {
        let mut len = 0;
        while len < wanted.len() && text[start + len] == wanted[len] {
            len += 1;
        }
        if len == wanted.len() {
            return true;
        }
        start += 1;
    }
    false
}

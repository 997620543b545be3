//! Leaves out of a part what one submission has no use for.
//!
//! A part is a file of real code in its fullest form, so that it can be read as it is. An edit names
//! text of that file, and the build fails if the text is not there.

#[derive(Clone, Copy)]
pub struct Edit {
    from: &'static str,
    to: &'static str,
}

impl Edit {
    /// Changes `from`, which each of `parts` must have. Make it a `const`, so that this is checked.
    pub const fn change(parts: &[&str], from: &'static str, to: &'static str) -> Edit {
        let mut index = 0;
        while index < parts.len() {
            find(parts[index].as_bytes(), from.as_bytes());
            index += 1;
        }
        Edit { from, to }
    }

    pub const fn remove(parts: &[&str], text: &'static str) -> Edit {
        Edit::change(parts, text, "")
    }

    /// Removes all from `first` to the next `last`, and those two as well.
    pub const fn remove_lines(part: &'static str, first: &str, last: &str) -> Edit {
        let (_, rest) = part.as_bytes().split_at(find(part.as_bytes(), first.as_bytes()));
        let (lines, _) = rest.split_at(find(rest, last.as_bytes()) + last.len());
        let Ok(from) = std::str::from_utf8(lines) else { panic!("a part is ASCII") };
        Edit { from, to: "" }
    }
}

pub fn edited(part: &str, edits: &[Edit]) -> String {
    edits.iter().fold(part.to_string(), |text, edit| text.replace(edit.from, edit.to))
}

/// `str::find` cannot run at compile time.
const fn find(text: &[u8], wanted: &[u8]) -> usize {
    let mut start = 0;
    while start + wanted.len() <= text.len() {
        let mut len = 0;
        while len < wanted.len() && text[start + len] == wanted[len] {
            len += 1;
        }
        if len == wanted.len() {
            return start;
        }
        start += 1;
    }
    panic!("a part lacks this text")
}

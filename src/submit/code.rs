//! Source text that indents itself.

#[derive(Default)]
pub struct Code {
    text: String,
    depth: usize,
}

impl Code {
    /// Adds lines. One that ends with `{` opens a block, and one that starts with `}` closes it.
    pub fn add(&mut self, lines: impl AsRef<str>) {
        for line in lines.as_ref().split('\n').map(str::trim) {
            self.depth -= usize::from(line.starts_with('}'));
            let depth = if line.is_empty() || line == "public:" { 0 } else { self.depth };
            self.text += &format!("{}{line}\n", "    ".repeat(depth));
            self.depth += usize::from(line.ends_with('{'));
        }
    }

    pub fn into_text(self) -> String {
        self.text
    }
}

/// The remark that goes before the growing of a board.
pub const GROWTH: &str =
    "// Judges' data can have a square past the far edge. The board grows to hold it.";

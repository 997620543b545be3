//! Tools and runtimes see a copy of the user's source, and our driver. This makes what they say
//! speak of the user's own file alone.

use std::io::{self, Write};
use std::path::Path;

use crate::listing::Listed;
use crate::trial::process::Echo;
use crate::trial::{crash, jvm};

/// The name of a driver's file, less its ending.
pub const DRIVER: &str = "knight_steps_driver";
/// A line that starts so only tells how the driver led to the source.
const TRAILS: [&str; 5] = ["at ", "from ", "inlined from ", "In file included ", "In function "];
/// A compiler quotes a line, and marks a place in it, within so many lines of its message.
const QUOTED_LINES: usize = 3;

#[derive(Clone)]
pub struct Alias {
    /// The source's name for the tools, and for the user.
    pub copy: String,
    pub name: String,
    /// The temporary folder, with a separator at its end.
    folder: String,
}

impl Alias {
    pub fn new(copy: String, name: &str, folder: &Path) -> Alias {
        Alias { copy, name: name.into(), folder: folder.join("").to_string_lossy().into_owned() }
    }

    pub fn restore(&self, messages: &str) -> String {
        let messages = messages.replace(&self.folder, "");
        let mut lines = messages.split_inclusive('\n');
        let mut restored = String::new();
        while let Some(line) = lines.next() {
            let Some((before, after)) = line.split_once(DRIVER) else {
                restored += &line.replace(&self.copy, &self.name);
                continue;
            };
            // What follows the name is its ending, and a line and a column.
            let message = after.trim_start_matches(|c: char| !c.is_whitespace());
            let is_trail = |part: &str| TRAILS.iter().any(|it| part.trim_start().starts_with(it));
            if !is_trail(before) && !is_trail(message) {
                restored += &format!("{before}{}: in the judge's call:{message}", self.name);
            }
            let next = lines.clone().take(QUOTED_LINES);
            let is_no_message = |line: &&str| !line.contains(&self.copy) && !line.contains(DRIVER);
            if let Some(marked) = next.take_while(is_no_message).position(is_caret) {
                lines.nth(marked);
            }
        }
        restored
    }
}

fn is_caret(line: &str) -> bool {
    line.trim_start_matches([' ', '|', '~', '-']).starts_with('^')
}

/// A run's standard error, with only what is the solution's own.
pub fn own_stderr(stderr: &str, source: Option<&Alias>) -> String {
    let is_own = |line: &&str| !jvm::is_banner(line) && !crash::is_about_backtraces(line);
    let own: String = stderr.split_inclusive('\n').filter(is_own).collect();
    source.map(|alias| alias.restore(&own)).unwrap_or(own)
}

/// Passes on [`own_stderr`], a line at a time.
pub struct OwnStderr {
    pub source: Option<Alias>,
    pub unfinished_line: Vec<u8>,
    pub echo: Echo,
}

impl OwnStderr {
    fn pass_on(&mut self, len: usize) -> io::Result<()> {
        let lines = self.unfinished_line.drain(..len).listed();
        let own = own_stderr(&String::from_utf8_lossy(&lines), self.source.as_ref());
        self.echo.write_all(own.as_bytes())
    }
}

impl Write for OwnStderr {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let held = self.unfinished_line.len();
        self.unfinished_line.extend(bytes);
        if let Some(last) = bytes.iter().rposition(|&byte| byte == b'\n') {
            self.pass_on(held + last + 1)?;
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.pass_on(self.unfinished_line.len())
    }
}

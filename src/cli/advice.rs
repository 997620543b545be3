//! Says what to do about a refused input. It names a format, a layout or `--lenient` only after
//! reading the input that way.

use std::io::{self, Read};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use crate::cli::dialect::Dialect;
use crate::cli::failure::Failure;
use crate::judge::error::{Fault, Kind, TextError};
use crate::judge::formats::{Format, FORMATS};
use crate::judge::layout::slot::{Slots, SLOTS};
use crate::judge::layout::{Cases, Layout, Outline, Word};
use crate::judge::options::Options;
use crate::judge::read::{self, Reader};
use crate::listing::Listed;

/// How much of an input is kept to try other readings on. A longer one is tried that far.
pub const MAX_TRIED: usize = 1 << 16;
/// How long the rest of a refused input may take to come. An open pipe must not hold up the error.
const PATIENCE: Duration = Duration::from_millis(500);
const MAX_NAMED: usize = 3;

/// An input that keeps a copy of its start.
pub struct Recorder {
    source: Box<dyn Read + Send>,
    start: Vec<u8>,
    has_ended: bool,
}

impl Recorder {
    pub fn new(source: Box<dyn Read + Send>) -> Recorder {
        Recorder { source, start: Vec::new(), has_ended: false }
    }

    /// All of the input, or its first [`MAX_TRIED`] bytes, if they can be had soon. Of a person's
    /// typing, it is what has been typed.
    pub fn into_start(mut self, is_typed: bool) -> Option<Vec<u8>> {
        if is_typed || self.has_ended || self.start.len() == MAX_TRIED {
            return Some(self.start);
        }
        let (while_reading, hung_up) = mpsc::channel::<()>();
        let read_on = move || {
            let missing = (MAX_TRIED - self.start.len()) as u64;
            let read = self.source.take(missing).read_to_end(&mut self.start);
            drop(while_reading);
            read.ok().map(|_| self.start)
        };
        let reader = thread::Builder::new().spawn(read_on).ok()?;
        let has_finished = hung_up.recv_timeout(PATIENCE) != Err(RecvTimeoutError::Timeout);
        has_finished.then(|| reader.join().ok()?)?
    }
}

impl Read for Recorder {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        let len = self.source.read(into)?;
        self.start.extend_from_slice(&into[..len.min(MAX_TRIED - self.start.len())]);
        self.has_ended = len == 0;
        Ok(len)
    }
}

/// What went wrong with the input called `name`. `start` gives its start, if that can be had.
pub fn explain(
    error: &TextError,
    name: &str,
    dialect: &Dialect,
    options: Options,
    start: impl FnOnce() -> Option<Vec<u8>>,
) -> Failure {
    let mut failure = Failure::of(error, name);
    let fault = match error {
        TextError::Empty => return failure.with_advice(&what_to_type(dialect)),
        TextError::Input(fault) if matches!(fault.kind, Kind::Unexpected | Kind::Forgivable) => {
            fault
        }
        _ => return failure,
    };
    let Some(start) = start() else { return failure };
    let strictly = Options { lenient: false, ..options };
    let readers = match &fault.better_layout {
        Some(layout) => variants_that_read(&start, layout, strictly),
        None => other_readers(&start, &dialect.layout, strictly),
    };
    // Any two numbers fit an endless board, so only the user can tell whether one was meant.
    let (endless, bounded): (Vec<&Dialect>, _) = readers
        .iter()
        .partition(|it| it.layout.is_without_end() && !dialect.layout.is_without_end());
    let flags = bounded.into_iter().map(Dialect::flag).listed();
    if !flags.is_empty() {
        let extent = if start.len() < MAX_TRIED { "this" } else { "the start of this" };
        failure = failure.with_advice(&format!("{} reads {extent}", flags.join(" or ")));
    }
    for reader in endless {
        let route =
            if reader.layout.outline == Outline::QuarterPlane { "to 1 1" } else { "from 0 0" };
        failure = failure.with_advice(&format!(
            "{} would take each pair of numbers for x y on an endless board, and count the moves \
             {route}",
            reader.flag()
        ));
    }
    if fault.kind == Kind::Forgivable
        && reads(&start, dialect, Options { lenient: true, ..options })
    {
        failure.with_advice("see --lenient")
    } else if flags.is_empty() && fault.case <= Some(1) {
        // A layout that has read a case already is probably the right one.
        failure.with_advice("if your file has another layout, see --layout")
    } else {
        failure
    }
}

pub fn what_to_type(dialect: &Dialect) -> String {
    let layout = &dialect.layout;
    match dialect.format.map(|format| format.example.trim_end().replace('\n', "  ")) {
        Some(example) => format!("an input looks like \"{example}\" ({layout})"),
        None => format!("an input has the layout \"{layout}\""),
    }
}

/// What reads `text`: first layouts close to `layout`, and then the judges' own.
fn other_readers(text: &[u8], layout: &Layout, options: Options) -> Vec<Dialect> {
    let decoded = lines_of(text);
    // A shorter case may fit the cells that are left, but an empty cell is the likelier cause.
    if decoded.lines().any(has_empty_cell) {
        return Vec::new();
    }
    let is_read = |it: &Dialect| reads(text, it, options);
    let judges = FORMATS.iter().filter(|it| it.original().name == it.name).map(as_evidence);
    let judges: Vec<Dialect> =
        judges.filter(|it| is_plausible(&decoded, it) && is_read(it)).listed();

    // A judge's name is easier to type than its layout.
    let by_name = |found: Dialect| {
        let mut numeric = judges.iter().filter(|it| !it.layout.quirks.sentence);
        numeric
            .find(|it| it.layout.to_string() == found.layout.to_string())
            .cloned()
            .unwrap_or(found)
    };
    let readers = variants_that_read(text, layout, options).into_iter().map(by_name).listed();
    let is_new = |judge: &&Dialect| readers.iter().all(|it| it.flag() != judge.flag());
    readers.iter().chain(judges.iter().filter(is_new)).take(MAX_NAMED).cloned().listed()
}

/// Those that differ from `layout` at most in their count and their base.
fn variants_that_read(text: &[u8], layout: &Layout, options: Options) -> Vec<Dialect> {
    let has_base = layout.outline != Outline::Endless && !layout.is_named();
    let bases = [layout.base, if has_base { 1 - layout.base } else { layout.base }];
    let reader = |is_counted: bool| {
        let varied = |base: i64| Dialect { format: None, layout: layout.varied(is_counted, base) };
        bases.map(varied).into_iter().find(|it| reads(text, it, options))
    };
    [layout.has(Word::Count), !layout.has(Word::Count)].into_iter().filter_map(reader).listed()
}

/// Whether a cell between two others is empty.
fn has_empty_cell(line: &str) -> bool {
    let marks = [',', ';'];
    let line = line.trim().trim_matches(marks);
    !line.is_empty() && line.split(marks).any(|cell| cell.trim_matches([' ', '"']).is_empty())
}

/// A format that takes a target off the board would read nearly any numbers, so such a target is
/// no sign that it was meant.
fn as_evidence(format: &'static Format) -> Dialect {
    let mut dialect = Dialect::of(format);
    dialect.layout.quirks.target_may_be_off = false;
    dialect
}

/// A format that would ignore a table's column was not meant. And an endless board would take any
/// even count of numbers, so its input must look the part.
fn is_plausible(text: &str, judge: &Dialect) -> bool {
    match judge.layout.quirks.cases {
        _ if text.lines().any(|line| read::has_ignored_column(line, &judge.layout)) => false,
        _ if judge.layout.outline != Outline::Endless => true,
        Cases::UntilEnd => text.len() < MAX_TRIED,
        _ => text.contains('=') || text.lines().all(|it| it.trim().is_empty() || is_two_words(it)),
    }
}

fn is_two_words(line: &str) -> bool {
    line.split_whitespace().count() == 2
}

/// The text of a file, with `\n` for each line end.
fn lines_of(file: &[u8]) -> String {
    read::plain_text(file).replace("\r\n", "\n").replace('\r', "\n")
}

/// Whether `line` has two numbers, and no more.
fn is_pair(line: &str) -> bool {
    let values = line.split('#').next().unwrap_or(line);
    let words = values.split(|c: char| !c.is_alphanumeric() && c != '.');
    words.filter(|word| word.starts_with(|c: char| c.is_ascii_digit())).count() == 2
}

/// Whether a square or a size took just one of its numbers from a line that is a pair. `read_on` has
/// the line of each number.
fn splits_a_pair(read_on: &Slots<u64>, lines: &[&str]) -> bool {
    let mut parted = SLOTS.into_iter().filter(|&slot| read_on[slot] != read_on[slot.partner()]);
    parted.any(|slot| read_on[slot] > 0 && is_pair(lines[read_on[slot] as usize - 1]))
}

/// Whether `text` has a case, no error and no split pair. Text that was cut short need only be read
/// to the cut.
fn reads(text: &[u8], dialect: &Dialect, options: Options) -> bool {
    let mut decoded = read::decode(text);
    let mut source = |into: &mut [u8]| match decoded(into)? {
        0 if text.len() >= MAX_TRIED => Err(TextError::Read(io::ErrorKind::UnexpectedEof.into())),
        len => Ok(len),
    };
    let plain = lines_of(text);
    let lines = plain.split('\n').listed();
    let mut has_case = false;
    let mut has_split_pair = false;
    let mut read_all = || {
        let mut forgive =
            |fault: Fault| if fault.kind == Kind::Forgivable { Ok(()) } else { Err(fault.into()) };
        let mut reader = Reader::new(&dialect.layout, options, &mut source, &mut forgive)?;
        while let Some(question) = reader.question()? {
            has_case = true;
            has_split_pair |= splits_a_pair(question.lines, &lines);
        }
        Ok(())
    };
    dialect.accept(options).is_ok()
        && matches!(read_all(), Ok(()) | Err(TextError::Read(_)))
        && has_case
        && !has_split_pair
}

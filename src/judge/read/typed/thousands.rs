//! Refuses a comma or a no-break space that may be a thousands mark, as in `1,200`.

use crate::judge::error::{quote, Error, Fault, Kind};
use crate::judge::read::scanner::{Scanner, NO_BREAK_SPACES};
use crate::judge::read::typed::position::{count_values, Position};

/// Examines what follows the number that is next, which is `len` long.
pub fn check(
    scanner: &mut Scanner<'_>,
    position: &Position,
    len: usize,
    is_without_end: bool,
) -> Result<(), Error> {
    if !may_have_mark(scanner, len)? {
        return Ok(());
    }
    let opens_quote = scanner.before == b'"';
    let line = scanner.peek_values()?;
    let Some(number) = Marked::parse(line, len) else { return Ok(()) };
    let rest = &line[number.len..];
    // A first group has at most three digits, and the groups are too few for so many tokens.
    let is_less_than = |tokens: usize| len <= 3 && (position.case == 1 || number.groups < tokens);

    // `1,200 / 1 1 / 9 9`, but not `300,100,100,300,100` or `1,200,3`
    let is_lone_first_word = position.line == 0
        && is_less_than(position.head + position.case)
        && (0..rest.len()).all(|at| strip_mark(&rest[at..]).is_none());
    // `"1,200","1","1","9","9"`, but not `"300,100,100,300,100"`
    let is_quoted_cell = opens_quote && rest.starts_with(b"\"") && is_less_than(position.case);
    // `1,500 2,500`, but not `1,500` alone. With no edges, no range would show the misreading.
    let overfills_line = is_without_end && position.on_line + count_values(line) > position.group;
    // The first is `1,000`: nobody writes a number as 000.
    if !(number.has_leading_zero || is_lone_first_word || is_quoted_cell || overfills_line) {
        return Ok(());
    }

    let found = quote(&line[..number.len]);
    let remedy = match line[len] {
        b',' => "remove the comma or put a space after it",
        _ => "remove the no-break space or make it a plain one",
    };
    let cause = format!("{found} may be one number with a thousands mark, or several; {remedy}");
    Err(Fault::new(Kind::Unclear, scanner.line, cause).into())
}

/// A quick test, which spares most numbers the wait for the end of their line.
fn may_have_mark(scanner: &mut Scanner<'_>, len: usize) -> Result<bool, Error> {
    let is_possible = |byte: u8| byte == b',' || byte.is_ascii_digit() || !byte.is_ascii();
    let after = scanner.buffer.peek_while(len..len + 4, is_possible)?;
    Ok(after.len() == 4 && !after[1..].contains(&b','))
}

/// Text that could be one number with thousands marks.
struct Marked {
    len: usize,
    groups: usize,
    /// Whether a group after the first starts with 0.
    has_leading_zero: bool,
}

impl Marked {
    /// The first group is the first `len` bytes of `line`.
    fn parse(line: &[u8], len: usize) -> Option<Marked> {
        let mut number = Marked { len, groups: 1, has_leading_zero: false };
        let is_group = |it: &&[u8]| it.iter().take_while(|it| it.is_ascii_digit()).count() == 3;
        while let Some(group) = line.get(number.len..).and_then(strip_mark).filter(is_group) {
            number.len = line.len() - group.len() + 3;
            number.groups += 1;
            number.has_leading_zero |= group[0] == b'0';
        }
        (number.groups > 1).then_some(number)
    }
}

fn strip_mark(text: &[u8]) -> Option<&[u8]> {
    NO_BREAK_SPACES.iter().chain([&&b","[..]]).find_map(|mark| text.strip_prefix(*mark))
}

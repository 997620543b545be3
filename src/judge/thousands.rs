//! A comma separates, but a file that opens with `1,200` and has no other comma on that line may
//! well mean 1200.

use crate::judge::error::{quote, Error};
use crate::judge::scanner::ends_line;
use crate::judge::session::Session;

/// How much of the first line is examined.
const FIRST_LINE: usize = 128;

/// Refuses an input whose first word may have a thousands mark. It consumes nothing.
pub fn refuse_mark(session: &mut Session<'_>) -> Result<(), Error> {
    let buffer = &mut session.scanner.buffer;
    let mut len = 0;
    while len < FIRST_LINE
        && buffer.peek(len)?.map_or(false, |byte| byte == b',' || byte.is_ascii_digit())
    {
        len += 1;
    }
    if !is_grouped(&buffer.ready()[..len]) {
        return Ok(());
    }
    for offset in len..FIRST_LINE {
        match buffer.peek(offset)? {
            Some(b',') => return Ok(()),
            Some(byte) if !ends_line(byte) => {}
            _ => break,
        }
    }
    buffer.mark();
    let found = quote(&buffer.ready()[..len]);
    Err(session.error(format!(
        "{} may be one number with a thousands mark, or several; \
         remove the comma or put a space after it",
        found
    )))
}

/// Whether `text` reads as one number in groups of three. Four or more groups that could each stand
/// alone, as in `300,100,100,200,200`, are a case written with commas.
fn is_grouped(text: &[u8]) -> bool {
    let groups: Vec<&[u8]> = text.split(|&byte| byte == b',').collect();
    let later = &groups[1..];
    (1..=3).contains(&groups[0].len())
        && later.iter().all(|group| group.len() == 3)
        && ((1..=2).contains(&later.len()) || later.iter().any(|group| group[0] == b'0'))
}

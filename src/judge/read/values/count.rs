//! Decides whether the default format's first number is a count.

use crate::judge::error::TextError;
use crate::judge::read::text::token::Meaning;
use crate::judge::read::values::reader::ValueReader;

/// The most numbers that are read to find out.
const MAX_READ_AHEAD: usize = 4096;
const CASE_WIDTH: usize = 5;

pub enum Count {
    Absent,
    Present,
    /// Nothing showed either way.
    Assumed,
}

/// Looks at the first line that holds two numbers or more. Such a line ends after the knight or the
/// target, which is the third or fifth number of a case, unless a count shifts it. With one number
/// to a line, there is a count if one number is left over at the end. Errors number their
/// case after the `earlier` ones.
pub fn decide(values: &mut ValueReader<'_>, earlier: u64) -> Result<Count, TextError> {
    let present_if = |is_so: bool| if is_so { Count::Present } else { Count::Absent };
    let queue = &mut values.queue;
    for read in 0..MAX_READ_AHEAD {
        let line = |index: usize| queue.tokens[index].line;
        let wide_line = (read >= 2 && line(read - 2) == line(read - 1)).then(|| line(read - 1));
        while queue.tokens.len() == read && wide_line.is_none_or(|it| queue.is_line_open(it)) {
            if !queue.read_line()? {
                break;
            }
        }
        let next = queue.tokens.get(read);
        if wide_line.is_some() && next.map(|token| token.line) != wide_line {
            return Ok(present_if(!matches!(read % CASE_WIDTH, 0 | 3)));
        }
        let Some(next) = next else { return Ok(present_if(read % CASE_WIDTH == 1)) };
        if !matches!(next.meaning, Meaning::Number(_)) {
            let case = read.div_ceil(CASE_WIDTH).max(1) as u64;
            return at_other_text(values, read).map_err(|error| error.in_case(earlier + case));
        }
    }
    Ok(Count::Assumed)
}

/// Other text settles nothing, unless the numbers that were `read` are a count and its cases.
fn at_other_text(values: &mut ValueReader<'_>, read: usize) -> Result<Count, TextError> {
    let first = values.queue.tokens[0].meaning;
    if read > 1 && read % CASE_WIDTH == 1 && first == Meaning::Number((read / CASE_WIDTH) as i64) {
        return Ok(Count::Present);
    }
    values.queue.tokens.drain(..read);
    Err(values.expected("a number"))
}

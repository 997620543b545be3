//! Decides whether the default format's first number is a count.

use crate::judge::error::Error;
use crate::judge::read::tokens::{Number, Tokens};

/// The most numbers that are read to find out.
const MAX_READ_AHEAD: usize = 4096;

pub enum Count {
    Absent,
    Present,
    /// Nothing showed either way.
    Assumed,
}

/// Reads ahead to the end of the first line that holds two numbers or more. Such a line ends after
/// the knight or the target, which is the third or fifth number of a case, unless a count shifts
/// it.
pub fn decide(tokens: &mut Tokens<'_>) -> Result<Count, Error> {
    let mut read = Vec::new();
    let mut on_this_line = 0;
    let present_if = |is_so: bool| if is_so { Count::Present } else { Count::Absent };
    let count = loop {
        if read.len() == MAX_READ_AHEAD {
            break Count::Assumed;
        }
        if !tokens.has_more()? {
            break present_if(read.len() % 5 == 1);
        }
        let case = (read.len() as u64).div_ceil(5).max(1);
        match tokens.take_number().map_err(|error| error.in_case(case))? {
            Some(value) => read.push(Number { value, line: tokens.scanner.line }),
            // Other text settles nothing, unless a count and exactly its cases came before it.
            None if read.len() > 1 && read.len() as i64 == 1 + 5 * read[0].value => {
                break Count::Present
            }
            None => return Err(tokens.expected_number("a number").in_case(case)),
        }
        on_this_line += 1;
        if !has_value_on_line(tokens)? {
            if on_this_line >= 2 {
                break present_if(!matches!(read.len() % 5, 0 | 3));
            }
            on_this_line = 0;
            tokens.commas.start_case(true);
        }
    };
    tokens.ahead.extend(read);
    Ok(count)
}

/// A token alone does not tell, since the line may go on with only its `Output: 3`.
fn has_value_on_line(tokens: &mut Tokens<'_>) -> Result<bool, Error> {
    Ok(tokens.scanner.has_token_on_line()?
        && tokens.has_more()?
        && tokens.scanner.buffer.line == tokens.scanner.line)
}

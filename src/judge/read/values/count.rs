//! Decides whether the default format's first number is a count.

use crate::judge::error::{Fault, Kind, TextError};
use crate::judge::read::text::token::Meaning;
use crate::judge::read::values::reader::ValueReader;

/// The most numbers that are looked at to find out.
const MAX_READ_AHEAD: usize = 4096;
const CASE_WIDTH: usize = 5;

/// Looks at the first line that holds two numbers or more. Such a line ends after the knight or the
/// target, which is the third or fifth number of a case, unless a count shifts it. With one number
/// to a line, there is a count if one number is left over at the end. Errors number their
/// case after the `earlier` ones.
pub fn is_present(values: &mut ValueReader<'_>, earlier: u64) -> Result<bool, TextError> {
    let queue = &mut values.queue;
    let mut numbers = Vec::new();
    while numbers.len() <= MAX_READ_AHEAD {
        let read = numbers.len();
        let line = |index: usize| queue.tokens[index].line;
        let wide_line = (read >= 2 && line(read - 2) == line(read - 1)).then(|| line(read - 1));
        while queue.tokens.len() == read && wide_line.is_none_or(|it| queue.is_line_open(it)) {
            if !queue.read_line()? {
                break;
            }
        }
        let next = queue.tokens.get(read);
        if wide_line.is_some() && next.map(|token| token.line) != wide_line {
            return Ok(!matches!(read % CASE_WIDTH, 0 | 3));
        }
        match next.map(|token| token.meaning) {
            None => return Ok(read % CASE_WIDTH == 1),
            Some(Meaning::Number(number)) => numbers.push(number),
            // Other text settles nothing, unless it follows a count and all its cases.
            Some(_) if is_count_and_its_cases(&numbers) => return Ok(true),
            Some(_) => {
                queue.tokens.drain(..read);
                let case = read.div_ceil(CASE_WIDTH).max(1) as u64;
                return Err(values.expected("a number").in_case(earlier + case));
            }
        }
    }
    fits_only_with_count(&numbers[..MAX_READ_AHEAD], queue.tokens[0].line)
}

fn is_count_and_its_cases(numbers: &[i64]) -> bool {
    let cases = numbers.len() / CASE_WIDTH;
    cases > 0 && numbers.len() % CASE_WIDTH == 1 && numbers[0] == cases as i64
}

/// Tries both readings of `numbers`, which start on `line`. Exactly one must fit.
fn fits_only_with_count(numbers: &[i64], line: u64) -> Result<bool, TextError> {
    let (first, after_first) = (numbers[0], &numbers[1..]);
    let fits_with = first >= (after_first.len() / CASE_WIDTH) as i64 && are_on_board(after_first);
    if fits_with != are_on_board(numbers) {
        return Ok(fits_with);
    }
    let (kind, outcome) = match fits_with {
        true => (Kind::Unclear, "make good cases either way"),
        false => (Kind::Unexpected, "have a fault either way"),
    };
    let cause = format!(
        "{first} may be the number of cases or a board's size, and the numbers after it {outcome}; \
         give --layout \"T: N kx ky tx ty\" if it is the number of cases, \
         or --layout \"N kx ky tx ty\" if not"
    );
    Err(Fault::new(kind, line, cause).into())
}

/// Whether each whole case has its squares on its board.
fn are_on_board(cases: &[i64]) -> bool {
    cases.chunks_exact(CASE_WIDTH).all(|case| case[1..].iter().all(|at| (1..=case[0]).contains(at)))
}

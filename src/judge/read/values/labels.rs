//! A case as a problem's statement shows it, such as `x = 5, y = 5`, with the labels in any order.

use crate::judge::error::{Fault, Kind, TextError};
use crate::judge::layout::Label;
use crate::judge::read::text::token::Meaning;
use crate::judge::read::values::queue::Token;
use crate::judge::read::values::reader::{describe_thousands, ValueReader};

pub fn is_next(values: &mut ValueReader<'_>) -> Result<bool, TextError> {
    Ok(matches!(values.peek()?.map(|token| token.meaning), Some(Meaning::Label(_))))
}

/// Reads one labelled case, and leaves its numbers to be read in the layout's order.
pub fn arrange(values: &mut ValueReader<'_>) -> Result<(), TextError> {
    let labels = values.layout.quirks.labels;
    let mut numbers = vec![Vec::new(); labels.len()];
    while let Some(missing) = numbers.iter().position(Vec::is_empty) {
        match values.peek()?.map(|token| token.meaning) {
            Some(Meaning::Label(index)) if numbers[index].is_empty() => {
                values.take();
                numbers[index] = read_numbers(values, labels[index])?;
            }
            _ => return Err(values.expected(&format!("the label {}", labels[missing].name))),
        }
    }
    for number in numbers.into_iter().flatten().rev() {
        values.queue.tokens.push_front(number);
    }
    Ok(())
}

fn read_numbers(values: &mut ValueReader<'_>, label: Label) -> Result<Vec<Token>, TextError> {
    let name = label.name;
    if !values.take_if(Meaning::Equals)? {
        return Err(values.expected(&format!("= after {name}")));
    }
    let mut numbers = Vec::new();
    for _ in 0..label.numbers {
        numbers.extend(values.peek()?.cloned());
        values.number(name)?;
    }
    // `y = 1,500` must not be answered as `y = 1`.
    if !values.has_more_on_line()? {
        return Ok(numbers);
    }
    let Some(&Token { meaning: Meaning::Number(extra), thousands_mark, line, .. }) =
        values.peek()?
    else {
        return Ok(numbers);
    };
    let cause = match thousands_mark {
        Some(mark) => describe_thousands(mark, extra),
        None => format!("the number {extra} has no label"),
    };
    Err(Fault::new(Kind::Unclear, line, cause).into())
}

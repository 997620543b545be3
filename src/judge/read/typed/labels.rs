//! A case as it is pasted from a problem's statement, such as `x = 5, y = 5`, with the labels in
//! any order.

use crate::judge::error::Error;
use crate::judge::layout::{Label, Layout, Word};
use crate::judge::read::scanner::Scanner;
use crate::judge::read::tokens::{Number, Tokens};

pub fn is_next(scanner: &mut Scanner<'_>, labels: &[Label]) -> Result<bool, Error> {
    Ok(!labels.is_empty() && peek(scanner, labels)?.is_some())
}

/// Reads one labelled case, and leaves its numbers to be read as an unlabelled one.
pub fn read_ahead(tokens: &mut Tokens<'_>, labels: &[Label]) -> Result<(), Error> {
    let mut numbers = vec![Vec::new(); labels.len()];
    while let Some(missing) = numbers.iter().position(Vec::is_empty) {
        let scanner = &mut tokens.scanner;
        let Some(index) = peek(scanner, labels)?.filter(|&index| numbers[index].is_empty()) else {
            return Err(scanner.expected(&format!("the label {}", labels[missing].name)));
        };
        let Label { name: label, numbers: count } = labels[index];
        scanner.consume(label.len());
        if !matches!(scanner.peek_token()?.first(), Some(b'=' | b':')) {
            return Err(scanner.expected(&format!("= after {label}")));
        }
        scanner.consume(1);
        for _ in 0..count {
            let value = tokens.number(label)?;
            numbers[index].push(Number { value, line: tokens.scanner.line });
        }
    }
    tokens.ahead.extend(numbers.concat());
    Ok(())
}

/// The words of a case that the label called `name` stands for.
pub fn words_of<'a>(name: &str, layout: &'a Layout) -> Option<&'a [Word]> {
    let labels = layout.quirks.labels;
    let index = labels.iter().position(|label| label.name.eq_ignore_ascii_case(name))?;
    let start: usize = labels[..index].iter().map(|label| label.numbers).sum();
    Some(&layout.case[start..start + labels[index].numbers])
}

/// Which of `labels` the next token names.
fn peek(scanner: &mut Scanner<'_>, labels: &[Label]) -> Result<Option<usize>, Error> {
    let token = scanner.peek_token()?;
    let name = token.split(|byte| b"=:".contains(byte)).next().unwrap_or(token);
    Ok(labels.iter().position(|label| label.name.as_bytes().eq_ignore_ascii_case(name)))
}

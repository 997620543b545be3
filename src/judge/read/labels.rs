//! A case as it is pasted from a problem's statement, such as `x = 5, y = 5`, with the labels in
//! any order.

use crate::judge::read::scanner::Scanner;
use crate::judge::read::words::Words;
use crate::judge::Error;

type Labels<'a> = &'a [(&'a str, usize)];

pub fn is_next(scanner: &mut Scanner<'_>, labels: Labels<'_>) -> Result<bool, Error> {
    Ok(!labels.is_empty() && peek(scanner, labels)?.is_some())
}

/// Reads one labelled case, and leaves its numbers to be read as a plain one.
pub fn read_ahead(words: &mut Words<'_>, labels: Labels<'_>) -> Result<(), Error> {
    let mut numbers = vec![Vec::new(); labels.len()];
    while let Some(missing) = numbers.iter().position(Vec::is_empty) {
        let scanner = words.scanner();
        let Some(index) = peek(scanner, labels)?.filter(|&index| numbers[index].is_empty()) else {
            return Err(scanner.expected(&format!("the label {}", labels[missing].0)));
        };
        let (label, count) = labels[index];
        scanner.consume(label.len());
        if !matches!(scanner.peek_word()?.first(), Some(b'=' | b':')) {
            return Err(scanner.expected(&format!("= after {label}")));
        }
        scanner.consume(1);
        for _ in 0..count {
            numbers[index].push((words.number(label)?, words.line()));
        }
    }
    words.put_back(numbers.concat());
    Ok(())
}

/// Which of `labels` the next word names.
fn peek(scanner: &mut Scanner<'_>, labels: Labels<'_>) -> Result<Option<usize>, Error> {
    let word = scanner.peek_word()?;
    let name = word.split(|byte| b"=:".contains(byte)).next().unwrap_or(word);
    Ok(labels.iter().position(|label| label.0.as_bytes().eq_ignore_ascii_case(name)))
}

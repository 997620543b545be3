//! A line that names the columns of a table, and how it reads the rows below it (rule 4).

use crate::judge::chess;
use crate::judge::error::{Fault, Kind};
use crate::judge::layout::slot::{COLUMNS, ROWS};
use crate::judge::layout::{Layout, Word};
use crate::judge::read::lines::cells::{Separator, SEPARATORS};
use crate::judge::read::lines::comment;
use crate::judge::read::text::token::{is_blank, is_separator, Meaning};
use crate::judge::read::text::{number, token, Line};
use crate::listing::Listed;
use crate::wording::{plural, quote, spell_list};

/// The words for the sides of a rectangle.
pub const SIDES: [Word; 2] = [Word::Number(ROWS), Word::Number(COLUMNS)];

pub struct Header {
    pub line: u64,
    separator: Separator,
    pub is_comment: bool,
    /// The words under each name. `knightPos` has two, and a column that is ignored has none.
    columns: Vec<Vec<Word>>,
    /// The names of those that are ignored.
    pub other_names: Vec<String>,
}

impl Header {
    pub fn parse(line: &Line, layout: &Layout) -> Option<Header> {
        let text = line.text.trim_start_matches(|c| is_blank(c) && c != '\t');
        // A `#` that stands in a cell of its own is the name of a column of row numbers.
        let is_numbered = text.strip_prefix('#').is_some_and(|it| it.starts_with([',', ';', '\t']));
        let is_comment = comment::starts(text);
        let text = if is_numbered { text } else { text.strip_prefix('#').unwrap_or(text) };
        let is_name = |name: &&str| words_of(name, layout).is_some() || is_n_or_m(name);
        token::split(text).find(is_name)?;

        let parse = |separator: Separator, last: usize| {
            let mut cells = separator.cut(text, last)?;
            let has_labelled_values =
                || cells.iter().any(|it| it.contains('=') || number::parse(it).is_some());
            match separator {
                Separator::Mark(_) if cells.len() < 2 => return None,
                Separator::Blanks if has_labelled_values() => return None,
                _ => {}
            }
            rename_sides(&mut cells, layout);
            let columns = cells.iter().map(|cell| column(cell, layout)).listed();
            let words = columns.concat();
            let names_each_once =
                words.len() == layout.case.len() && layout.case.iter().all(|it| words.contains(it));
            let others = cells.iter().zip(&columns).filter(|(_, words)| words.is_empty());
            let other_names =
                others.map(|(name, _)| name.trim_matches(is_separator).into()).listed();
            let header = Header { line: line.number, separator, is_comment, columns, other_names };
            names_each_once.then_some(header)
        };
        SEPARATORS.into_iter().find_map(|separator| {
            // Its last column is the one that ends the line, or else the first that has a comment.
            // Between blanks, each word of a comment would pass for a column.
            let lasts =
                if separator == Separator::Blanks { [0, usize::MAX] } else { [usize::MAX, 0] };
            let tries = if text.contains('#') { 2 } else { 1 };
            lasts.into_iter().take(tries).find_map(|last| parse(separator, last))
        })
    }

    /// The cells of a row, or nothing if a quote is still open at its end.
    pub fn cut<'a>(&self, row: &'a str) -> Option<Vec<&'a str>> {
        self.separator.cut(row, self.width() - 1)
    }

    pub fn is_as_wide_as(&self, row: &str) -> bool {
        self.cut(row).is_some_and(|cells| cells.len() == self.width())
    }

    /// Whether `row` has a value under each name.
    pub fn finds_a_case_in(&self, row: &str, layout: &Layout) -> bool {
        let case = self.cut(row).and_then(|cells| self.arrange(&cells, layout).ok());
        case.is_some_and(|case| token::meanings(&case, layout).all(Meaning::is_value))
    }

    pub fn is_in_order(&self, layout: &Layout) -> bool {
        self.columns.concat() == layout.case
    }

    pub fn width(&self) -> usize {
        self.columns.len()
    }

    /// The case in `cells`, written as a row in the layout's own order.
    pub fn arrange(&self, cells: &[&str], layout: &Layout) -> Result<String, String> {
        // Between blanks a cell cannot be empty, so nothing would show which one is lost.
        let is_too_narrow = cells.len() < self.width() && self.separator == Separator::Blanks;
        if cells.len() > self.width() || is_too_narrow {
            let found = plural(cells.len() as u64, "cell");
            let (line, width) = (self.line, self.width());
            let cause = format!("the row has {found}, but the header on line {line} has {width}");
            return Err(cause + thousands_hint(cells, self.separator));
        }
        let mut values = vec![""; layout.case.len()];
        for (index, words) in self.columns.iter().enumerate().filter(|(_, it)| !it.is_empty()) {
            let cell = cells.get(index).copied().unwrap_or("");
            if token::split(cell).count() != words.len() {
                return Err(bad_cell(cell, words));
            }
            for (word, value) in words.iter().zip(token::split(cell)) {
                let place = layout.case.iter().position(|it| it == word);
                values[place.expect("a column holds words of a case")] = value;
            }
        }
        Ok(values.join(";"))
    }
}

fn bad_cell(cell: &str, words: &[Word]) -> String {
    let names = spell_names(words);
    if token::split(cell).next().is_none() {
        return format!("the row lacks a value: the cell for {names} is empty");
    }
    let (found, needed) = (quote(cell.trim_matches('"')), plural(words.len() as u64, "value"));
    let cause = format!("the cell for {names} is {found}, but it needs {needed}");
    let groups = cell.trim_matches('"').split(|c| c == ',' || is_blank(c)).listed();
    cause + thousands_hint(&groups, Separator::Mark(','))
}

/// Says so, if one of `cells` ends in a digit and the next is three digits.
fn thousands_hint(cells: &[&str], separator: Separator) -> &'static str {
    let is_cut_number = |pair: &[&str]| {
        let is_digit = |c: char| c.is_ascii_digit();
        pair[0].ends_with(is_digit) && pair[1].len() == 3 && pair[1].chars().all(is_digit)
    };
    if separator == Separator::Mark(',') && cells.windows(2).any(is_cut_number) {
        "; if a number has a thousands mark, remove it"
    } else {
        ""
    }
}

/// Most statements call the sides of a rectangle n and m, and give the rows first. Beside `cols`,
/// either letter is the rows.
fn rename_sides(cells: &mut [&str], layout: &Layout) {
    if !SIDES.iter().all(|side| layout.case.contains(side)) {
        return;
    }
    let is_cols = |cell: &&mut &str| cell.trim_matches(is_separator).eq_ignore_ascii_case("cols");
    let has_columns = cells.iter().any(|cell| column(cell, layout).contains(&SIDES[1]));
    let mut unnamed = &SIDES[..];
    if let Some(cell) = cells.iter_mut().find(is_cols).filter(|_| !has_columns) {
        *cell = COLUMNS.name();
        unnamed = &SIDES[..1];
    }
    let letters = cells.iter_mut().filter(|cell| is_n_or_m(cell)).listed();
    if letters.len() == unnamed.len() {
        letters.into_iter().zip(unnamed).for_each(|(cell, side)| *cell = side.text());
    }
}

fn is_n_or_m(cell: &str) -> bool {
    matches!(cell.trim_matches(is_separator), "n" | "N" | "m" | "M")
}

/// The words that `cell` names, or none if it has any other text.
fn column(cell: &str, layout: &Layout) -> Vec<Word> {
    let words: Option<Vec<&[Word]>> = token::split(cell).map(|it| words_of(it, layout)).collect();
    words.unwrap_or_default().concat()
}

/// The words of a case that one word or label stands for.
fn words_of<'a>(name: &str, layout: &'a Layout) -> Option<&'a [Word]> {
    if let Some(word) = layout.case.iter().find(|word| word.text().eq_ignore_ascii_case(name)) {
        return Some(std::slice::from_ref(word));
    }
    let labels = layout.quirks.labels;
    let index = labels.iter().position(|label| label.name.eq_ignore_ascii_case(name))?;
    let start: usize = labels[..index].iter().map(|label| label.numbers).sum();
    Some(&layout.case[start..start + labels[index].numbers])
}

fn spell_names(words: &[Word]) -> String {
    spell_list(&words.iter().map(|word| word.text().to_string()).listed())
}

/// The fault of a line that stands above the data and is no header, if it looks like one.
pub fn refuse_lookalike(line: &Line, layout: &Layout) -> Option<Fault> {
    let names = token::split(&line.text).listed();
    let is_name = |name: &&str| name.starts_with(char::is_alphabetic) && !name.contains('=');
    // Columns are often called `x1` or `y2`, but `e2` is a square in some other format.
    let square = chess::parse(names.first()?.as_bytes());
    let is_square = square.is_some_and(|at| at.row.max(at.column) < 8);
    let is_like = names.len() >= layout.case.len().min(2) && names.iter().all(is_name);
    (is_like && !is_square).then(|| wrong_names(line.number, &quote(&line.text), layout))
}

/// `found` is what the message calls the line.
pub fn wrong_names(line: u64, found: &str, layout: &Layout) -> Fault {
    let names = spell_names(&layout.case);
    let order = if layout.has_walls() { ", in that order and with no others" } else { "" };
    let cause = format!("{found} looks like a header, but a header needs the names {names}{order}");
    Fault::new(Kind::Unexpected, line, cause)
}

//! Lays out a table as its rows come. One that would be too wide is turned, and is then printed in
//! blocks of as many columns as fit.

use crate::listing::Listed;

const SCREEN: usize = 100;
/// A time or a ratio fits in this.
const LEAST_COLUMN: usize = 8;
/// After each figure there is room for its footnotes.
const FOOTNOTE_ROOM: usize = 2;
/// Labels get this much room, if they need it. A longer one may go on a line of its own.
const LEAST_LABELS: usize = 28;

/// The text of one cell.
#[derive(Clone, Default)]
pub struct Figure {
    pub text: String,
    pub footnotes: String,
}

#[derive(Clone)]
pub struct Row {
    pub label: String,
    pub figures: Vec<Figure>,
}

pub struct Table {
    /// Its label stands in the corner.
    header: Row,
    label_width: usize,
    /// If it is turned, these are the rows that wait to be the columns of the next block.
    block: Option<Vec<Row>>,
    has_started: bool,
}

impl Figure {
    pub fn plain(text: impl ToString) -> Figure {
        Figure { text: text.to_string(), footnotes: String::new() }
    }
}

impl Table {
    /// `labels` are those of all the rows that will come.
    pub fn new(header: Row, labels: &[&str]) -> Table {
        let longest =
            labels.iter().map(|label| width(label)).fold(width(&header.label), usize::max);
        let room = SCREEN.saturating_sub(header.figures.iter().map(|it| span(&it.text)).sum());
        if room >= longest.min(LEAST_LABELS) {
            return Table {
                header,
                label_width: longest.min(room),
                block: None,
                has_started: false,
            };
        }
        let longest = header.figures.iter().map(|it| width(&it.text)).max().unwrap_or(0);
        let label_width = longest.max(width(&header.label)).min(SCREEN / 2);
        Table { header, label_width, block: Some(Vec::new()), has_started: false }
    }

    /// Takes rows that belong together, and returns what can be printed now.
    pub fn add(&mut self, rows: Vec<Row>) -> String {
        let Some(block) = &self.block else {
            let header = (!self.has_started).then_some(&self.header);
            self.has_started = true;
            return header
                .into_iter()
                .chain(&rows)
                .map(|row| self.line(row, &self.header))
                .collect();
        };
        let spans: usize = block.iter().chain(&rows).map(|row| span(&row.label)).sum();
        let full_block =
            if self.label_width + spans > SCREEN { self.flush() } else { String::new() };
        self.block.get_or_insert_with(Vec::new).extend(rows);
        full_block
    }

    /// Returns what still waits.
    pub fn flush(&mut self) -> String {
        let block = self.block.as_mut().map_or(Vec::new(), std::mem::take);
        if block.is_empty() {
            return String::new();
        }
        let figures = block.iter().map(|row| Figure::plain(&row.label)).listed();
        let header = Row { label: self.header.label.clone(), figures };
        let mut text = if self.has_started { "\n" } else { "" }.to_string();
        self.has_started = true;
        text += &self.line(&header, &header);
        for (index, name) in self.header.figures.iter().enumerate() {
            let figures = block.iter().map(|row| row.figures[index].clone()).listed();
            text += &self.line(&Row { label: name.text.clone(), figures }, &header);
        }
        text
    }

    fn line(&self, row: &Row, header: &Row) -> String {
        let labels = self.label_width;
        let mut line = match width(&row.label) > labels {
            true => format!("{}\n{:labels$}", row.label, ""),
            false => format!("{:labels$}", row.label),
        };
        for (Figure { text, footnotes }, name) in row.figures.iter().zip(&header.figures) {
            let column = span(&name.text) - FOOTNOTE_ROOM - 1;
            line += &format!(" {text:>column$}{footnotes:FOOTNOTE_ROOM$}");
        }
        line.trim_end().to_string() + "\n"
    }
}

fn width(text: &str) -> usize {
    text.chars().count()
}

/// All the room that a column with this name takes.
fn span(name: &str) -> usize {
    1 + width(name).max(LEAST_COLUMN) + FOOTNOTE_ROOM
}

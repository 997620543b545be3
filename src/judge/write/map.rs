//! Prints maps: a line for each row, with the moves to each square.

use crate::judge::error::TextError;
use crate::judge::layout::Layout;
use crate::judge::write::printer::{Printer, ShortText};
use crate::solver::{DistanceMap, Size};

pub struct MapWriter<'a> {
    layout: &'a Layout,
    /// The least bytes of a number, with the spaces after it.
    width: usize,
    /// What an unreachable square shows.
    absent: String,
    /// The text of each entry from `first_entry` on. An entry is the moves plus one, or 0 for
    /// unreachable, whose text may be too long for a cell.
    cells: Vec<ShortText>,
    first_entry: usize,
    row: Vec<u32>,
}

impl<'a> MapWriter<'a> {
    pub fn new(layout: &'a Layout) -> MapWriter<'a> {
        let width = layout.quirks.padding.unwrap_or(0);
        let absent = format!("{:1$} ", layout.unreachable, width.saturating_sub(1));
        let cells = Vec::from_iter(ShortText::of_text(absent.as_bytes()));
        let first_entry = usize::from(cells.is_empty());
        MapWriter { layout, width, absent, cells, first_entry, row: Vec::new() }
    }

    pub fn write(
        &mut self,
        printer: &mut Printer<'_>,
        (rows, columns): Size,
        map: &DistanceMap,
    ) -> Result<(), TextError> {
        let MapWriter { width, first_entry, .. } = *self;
        // Few squares take many more moves than two thirds of the board's long side.
        let spelled = (rows.max(columns) as usize * 2 / 3 + 16).next_power_of_two();
        let entries = first_entry + self.cells.len()..first_entry + spelled;
        self.cells.extend(entries.map(|entry| ShortText::new(entry - 1, b' ', width)));
        let other = |printer: &mut Printer<'_>, entry: u32| match entry.checked_sub(1) {
            Some(steps) => {
                printer.number(steps.into());
                let gap = width.saturating_sub(steps.ilog10() as usize + 1).max(1);
                (0..gap).for_each(|_| printer.text(b" "));
            }
            None => printer.text(self.absent.as_bytes()),
        };
        for row in 0..rows {
            let entries = map.row(row, &mut self.row);
            match first_entry {
                0 => printer.cells(entries, u64::from, &self.cells, other),
                _ => printer.cells(entries, |it| it.wrapping_sub(1).into(), &self.cells, other),
            }
            if self.layout.quirks.padding.is_none() {
                printer.take_back(1);
            }
            printer.end_line()?;
        }
        Ok(())
    }
}

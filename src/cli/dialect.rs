//! The format or layout in use, and which options go with it.

use std::path::Path;

use crate::cli::arguments::{parse_number, unknown, Arguments};
use crate::cli::failure::Failure;
use crate::cli::flag::Flag;
use crate::generate::least_size;
use crate::judge::chess::LETTERS;
use crate::judge::formats::{Format, Function, Range, FORMATS};
use crate::judge::judges::Comparison;
use crate::judge::layout::slot::{Slot, AXES, COLUMNS, ROWS};
use crate::judge::layout::Layout;
use crate::judge::options::Options;
use crate::listing::Listed;
use crate::wording::quote;

#[derive(Clone)]
pub struct Dialect {
    /// Absent for a layout of the user's own.
    pub format: Option<&'static Format>,
    pub layout: Layout,
}

impl Default for Dialect {
    fn default() -> Dialect {
        Dialect::of(&FORMATS[0])
    }
}

impl Dialect {
    pub fn of(format: &'static Format) -> Dialect {
        Dialect { format: Some(format), layout: format.layout() }
    }

    /// What `--format` or `--layout` says, if either is given.
    pub fn chosen(arguments: &Arguments) -> Result<Option<Dialect>, Failure> {
        match (arguments.text(Flag::Format), arguments.text(Flag::Layout)) {
            (None, None) => Ok(None),
            (Some(name), None) => match Format::named(&name) {
                Some(format) => Ok(Some(Dialect::of(format))),
                None => Err(unknown_format(&name)),
            },
            (None, Some(text)) => match Layout::parse(&text) {
                Ok(layout) => Ok(Some(Dialect { format: None, layout })),
                Err(cause) => Err(Failure::usage(format!("in the layout, {cause}")).with_advice(
                    "for example, write --layout \"T: N kx ky tx ty\"; see --help for more",
                )),
            },
            (Some(_), Some(_)) => Err(Failure::usage("give --format or --layout, but not both")),
        }
    }

    /// What was `chosen`, or else what the folder of a file says, or else the default.
    pub fn of_input(path: &Path, chosen: Option<&Dialect>) -> Dialect {
        let of_folder = || Dialect::of_folder(Some(path).filter(|it| it.as_os_str() != "-")?);
        chosen.cloned().or_else(of_folder).unwrap_or_default()
    }

    /// The format that the nearest folder above `file` is named after, in any letter case.
    fn of_folder(file: &Path) -> Option<Dialect> {
        // `a.in` does not spell out its folders, and a link may be named unlike what it leads to.
        let spelled = Path::new(".").join(file.parent()?);
        let real = spelled.canonicalize().unwrap_or_default();
        let paths = [spelled, real];
        let folders =
            paths.iter().flat_map(|path| path.ancestors().map_while(Path::file_name).enumerate());
        let formats = folders.filter_map(|(depth, name)| {
            Some((depth, Format::named(&name.to_str()?.to_ascii_lowercase())?))
        });
        formats.min_by_key(|&(depth, _)| depth).map(|(_, format)| Dialect::of(format))
    }

    /// What messages call it.
    pub fn name(&self) -> &'static str {
        self.format.map_or("this layout", |format| format.name)
    }

    /// What its judge calls, if that takes only a function.
    pub fn function(&self) -> Option<Function> {
        self.format?.function
    }

    /// A layout may be for another problem of GeeksforGeeks.
    pub fn comparison(&self) -> Comparison {
        self.format.map_or(Comparison::LinesButTildes, |format| format.judge.comparison)
    }

    /// The arguments that choose it.
    pub fn arguments(&self) -> [String; 2] {
        match self.format {
            Some(format) => [Flag::Format.to_string(), format.name.to_string()],
            None => [Flag::Layout.to_string(), self.layout.to_string()],
        }
    }

    /// Those arguments, as they are typed into a shell.
    pub fn flag(&self) -> String {
        self.typed(&self.layout.to_string())
    }

    /// [`Dialect::flag`] with a layout's line breaks, which matter to a solution that reads by lines.
    pub fn flag_with_lines(&self) -> String {
        self.typed(&format!("{:#}", self.layout))
    }

    fn typed(&self, layout: &str) -> String {
        match self.format {
            Some(format) => format!("{} {}", Flag::Format, format.name),
            None if layout.contains(['$', '!']) => format!("{} '{layout}'", Flag::Layout),
            None => format!("{} \"{layout}\"", Flag::Layout),
        }
    }

    /// What generated inputs keep to, unless they are told otherwise.
    pub fn range(&self) -> Range {
        match self.format {
            Some(format) => format.range,
            None if self.layout.is_named() => Range::new(1, LETTERS),
            None if self.layout.is_without_end() => Range::new(1, 1_000_000_000),
            None if self.layout.has_walls() => Range::new(1, 100),
            None => Range::new(1, 1000),
        }
    }

    /// A size to generate at, as `flag` gives it.
    pub fn parse_size(&self, flag: Flag, text: &str) -> Result<i64, Failure> {
        let needs_letters = self.layout.is_named() && self.layout.fixed_board().is_none();
        let most = if needs_letters { LETTERS } else { self.layout.max_side() };
        parse_number(flag, text, 1..=most as u64).map(|size| size as i64)
    }

    /// Refuses to generate at a size that the layout contradicts.
    pub fn accept_size(&self, size: Option<i64>) -> Result<(), Failure> {
        let name = self.name();
        let layout = &self.layout;
        let fixed = self.layout.fixed;
        if layout.is_without_end() {
            return Ok(());
        }
        if let (Some(rows), Some(columns), Some(size)) = (fixed[ROWS], fixed[COLUMNS], size) {
            if size != rows.max(columns) {
                let cause = format!("{name}, whose board is always {rows} x {columns}");
                return Err(Failure::usage(format!("--size does not apply to {cause}")));
            }
        }
        for axis in AXES {
            let least = axis.of(least_size(layout, fixed));
            if fixed[Slot::Side(axis)].or(size).is_some_and(|side| side < least) {
                let cause = format!("the squares of {name} need a side of {least} or more");
                return Err(Failure::usage(cause));
            }
        }
        Ok(())
    }

    /// Refuses options that no input could satisfy.
    pub fn accept(&self, options: Options) -> Result<(), String> {
        let name = self.name();
        let layout = &self.layout;
        let flag = if options.path { "--path" } else { "--draw" };
        if (options.path || options.draw) && layout.is_map {
            return Err(format!("{flag} needs a target, but {name} prints a map of every square"));
        }
        let Some(Err(refusal)) = layout.fixed_board().map(|board| options.admit(layout, &board))
        else {
            return Ok(());
        };
        let board = if layout.is_without_end() { "endless" } else { "larger" };
        Err(format!("{refusal}; the board of {name} is {board}"))
    }
}

/// A judge's name gets that judge's formats, and any other word gets them all.
fn unknown_format(name: &str) -> Failure {
    let formats = Format::of_judge(name);
    let Some(first) = formats.first() else {
        return unknown("format", name, FORMATS.iter().map(|format| format.name));
    };
    let names = formats.iter().map(|format| format.name).listed().join(" or ");
    Failure::usage(format!("unknown format {}; for {}, use {names}", quote(name), first.judge.name))
}

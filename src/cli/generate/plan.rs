//! What is to be generated, once it is known to be possible.

use std::io::Write;
use std::ops::RangeInclusive;

use crate::cli::arguments::Arguments;
use crate::cli::dialect::Dialect;
use crate::cli::failure::Failure;
use crate::cli::generate::drawn::{self, Drawn};
use crate::cli::generate::every::Every;
use crate::cli::generate::picker::{Picker, Shape};
use crate::cli::generate::random::Random;
use crate::cli::generate::text::Text;
use crate::judge::chess::LETTERS;
use crate::judge::formats::Range;
use crate::judge::layout::{Cases, Layout, Word, COLUMNS, KNIGHT, ROWS};
use crate::judge::Error;
use crate::solver::MAX_SIDE;

const SHAPES: [(&str, Option<Shape>); 4] = [
    ("random", Some(Shape::Random)),
    ("far", Some(Shape::Far)),
    ("edges", Some(Shape::Edges)),
    ("all", None),
];

/// What the flags ask for, apart from the size.
#[derive(Clone, Copy)]
pub struct Wishes {
    cases: Option<u64>,
    usual_cases: u64,
    /// Absent for every case there is.
    shape: Option<Shape>,
    pub seed: Option<u64>,
}

impl Wishes {
    pub const ONE_CASE: Wishes =
        Wishes { cases: None, usual_cases: 1, shape: SHAPES[0].1, seed: None };

    pub fn of(arguments: &Arguments, usual_cases: u64) -> Result<Wishes, Failure> {
        Ok(Wishes {
            cases: arguments.number("--cases", 1..=MAX_SIDE as u64)?,
            usual_cases,
            shape: arguments.choice("--shape", &SHAPES)?,
            seed: arguments.number("--seed", 0..=u64::MAX)?,
        })
    }
}

pub struct Plan<'a> {
    layout: &'a Layout,
    cases: u64,
    source: Source<'a>,
}

enum Source<'a> {
    Drawn { shape: Shape, range: Range, size: Option<i64> },
    Every(Every<'a>),
}

impl<'a> Plan<'a> {
    /// The sizes that may be asked for.
    pub fn sizes(dialect: &Dialect) -> RangeInclusive<u64> {
        let layout = &dialect.layout;
        let needs_letters = layout.is_named() && layout.fixed_board().is_none();
        let most = if needs_letters { LETTERS } else { layout.max_side() };
        1..=most as u64
    }

    pub fn new(
        dialect: &'a Dialect,
        wishes: Wishes,
        size: Option<u64>,
    ) -> Result<Plan<'a>, String> {
        let (name, layout, size) = (dialect.name(), &dialect.layout, size.map(|it| it as i64));
        let range = dialect.format.map_or_else(|| usual_range(layout), |format| format.range);
        check_size(dialect, size)?;
        let is_single = layout.quirks().cases == Cases::One;
        let (cases, source) = match (wishes.shape, wishes.cases) {
            (None, _) | (_, Some(2..)) if is_single => {
                let flag = if wishes.shape.is_none() { "--shape all" } else { "--cases" };
                return Err(format!(
                    "{flag} does not apply to {name}, which holds one case a file"
                ));
            }
            (None, Some(_)) => return Err("--cases does not apply to --shape all".to_string()),
            (None, None) => {
                let every = Every::new(layout, range, size)?;
                (every.cases(), Source::Every(every))
            }
            (Some(shape), cases) => {
                let cases = if is_single { 1 } else { cases.unwrap_or(wishes.usual_cases) };
                (cases, Source::Drawn { shape, range, size })
            }
        };
        Ok(Plan { layout, cases, source })
    }

    pub fn cases(&self) -> u64 {
        self.cases
    }

    /// The fewest bytes that a case takes.
    pub fn least_bytes(&self) -> u64 {
        let side = match self.source {
            Source::Drawn { shape: Shape::Random | Shape::Far, size: Some(size), .. } => size,
            _ => 1,
        };
        let (case, fixed) = (self.layout.case(), self.layout.fixed());
        let area = || fixed[..KNIGHT].iter().map(|it| it.unwrap_or(side) as u64).product();
        case.iter().map(|&word| if word == Word::Grid { area() } else { 2 }).sum()
    }

    pub fn is_random(&self) -> bool {
        matches!(self.source, Source::Drawn { .. })
    }

    pub fn write(&self, seed: u64, output: &mut dyn Write) -> Result<(), Error> {
        let mut text = Text::new(self.layout, output);
        match self.source {
            Source::Every(ref every) => every.write(&mut text)?,
            Source::Drawn { shape, range, size } => {
                let (sides, limits_sum) = match range {
                    Range::Sides(least, most) => ((least, most), false),
                    Range::Sum(most) => ((1, most), true),
                };
                let picker = Picker::new(Random::new(seed), shape, sides, size);
                Drawn::new(self.layout, picker, limits_sum).write(self.cases, &mut text)?;
            }
        }
        text.finish()
    }
}

fn usual_range(layout: &Layout) -> Range {
    match layout {
        _ if layout.is_named() => Range::Sides(1, LETTERS),
        _ if layout.is_without_end() => Range::Sides(1, 1_000_000_000),
        _ if layout.has_walls() => Range::Sides(1, 100),
        _ => Range::Sides(1, 1000),
    }
}

fn check_size(dialect: &Dialect, size: Option<i64>) -> Result<(), String> {
    let (name, layout, fixed) = (dialect.name(), &dialect.layout, dialect.layout.fixed());
    if layout.is_without_end() {
        return Ok(());
    }
    if let (Some(rows), Some(columns), Some(size)) = (fixed[ROWS], fixed[COLUMNS], size) {
        if size != rows.max(columns) {
            return Err(format!(
                "--size does not apply to {name}, whose board is always {rows} x {columns}"
            ));
        }
    }
    for (axis, least) in drawn::least_size(layout, fixed).into_iter().enumerate() {
        if fixed[axis].or(size).is_some_and(|side| side < least) {
            return Err(format!("the squares of {name} need a side of {least} or more"));
        }
    }
    Ok(())
}

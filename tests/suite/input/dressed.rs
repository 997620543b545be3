//! No silent misread: valid files, dressed in every way that the help promises, give the answers
//! that were meant. Damaged ones give those or an error, wherever the damage can be told.

use knight_steps::internals::answer::answer;
use knight_steps::internals::error::TextError;
use knight_steps::internals::formats::{Format, FORMATS};
use knight_steps::internals::layout::{Cases, Layout, Word};
use knight_steps::internals::options::Options;
use knight_steps::{Engine, Square};

use super::saved::padded;
use crate::breadth::rounds;
use crate::naive;
use crate::random::Random;
use crate::samples;

pub const DRESSED: [&str; 6] =
    ["gfg", "poj1915", "nakanj", "interviewbit", "knightstrip", "leetcode1197"];

/// Writes the lines of a file in one way, or nothing if it cannot be written so.
type Dress = fn(&mut Random, &Table, Damage) -> Option<Vec<String>>;

pub const DRESSES: [Dress; 7] = [
    as_statement,
    as_sheet,
    as_sheet,
    as_headed_table,
    as_plain_table,
    as_records,
    as_pairs_of_cases,
];

/// A valid file, as a row of cells for each case.
pub struct Table {
    pub layout: Layout,
    rows: Vec<Vec<String>>,
    answers: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Damage {
    None,
    ColumnAdded,
    CellsLost,
    LineLost,
    CaseOnAFence,
    CaseAfterOutput,
    MarkerBeforeHeading,
    /// A column gives a side or a square that the format does not read, and the answers differ.
    ColumnThatMatters,
    /// A comment names the values, and is just as wide as a line of two cases.
    ProseLikeAHeader,
}

pub fn pick<T: Copy>(random: &mut Random, choices: &[T]) -> T {
    choices[random.below(choices.len() as i64) as usize]
}

fn sometimes(random: &mut Random) -> bool {
    random.below(4) == 0
}

pub fn table(random: &mut Random, format: &str) -> Table {
    let layout = Format::named(format).unwrap().layout();
    let mut table = Table { layout, rows: Vec::new(), answers: String::new() };
    // The longest reach the fast path.
    for _ in 0..pick(random, &[2, 3, 6, 10, 60]) {
        let side = if table.layout.is_without_end() { 11 } else { 8 };
        let (mut from, to) = (random.square(8, 8), random.square(8, 8));
        let numbers = |numbers: &[i64]| numbers.iter().map(i64::to_string).collect();
        let name = |at: Square| format!("{}{}", char::from(b'a' + at.column as u8), at.row + 1);
        let from_1 = [from.row + 1, from.column + 1, to.row + 1, to.column + 1];
        let mut target = to;
        table.rows.push(match format {
            "gfg" => numbers(&[&[8], &from_1[..]].concat()),
            "poj1915" => numbers(&[8, from.row, from.column, to.row, to.column]),
            "nakanj" => vec![name(from), name(to)],
            "interviewbit" => numbers(&[&[8, 8], &from_1[..]].concat()),
            _ => {
                // The middle of this board is as good as an endless one.
                (from, target) = (Square::new(5, 5), Square::new(to.row + 2, to.column + 2));
                numbers(&[to.row - 3, to.column - 3])
            }
        });
        let steps = naive::steps(&naive::open(side, side), from, target).unwrap();
        table.answers += &format!("{steps}\n");
    }
    table
}

/// How the rows of one file are written.
struct Style {
    separator: &'static str,
    quote: &'static str,
    before: &'static str,
    after: &'static str,
}

impl Style {
    fn new(random: &mut Random) -> Style {
        let separators = [",", ";", ", ", " , ", ",,", " ", "\t", "\u{a0}"];
        let separator = pick(random, &separators);
        let ends = [("", ""), ("", ""), (" ", " "), ("[", "]"), ("(", "),"), (",", ""), ("", ",")];
        let (before, after) = pick(random, &ends);
        Style { separator, quote: if sometimes(random) { "\"" } else { "" }, before, after }
    }

    fn row(&self, cells: &[String]) -> String {
        let Style { separator, quote, before, after } = self;
        let cells = Vec::from_iter(cells.iter().map(|cell| format!("{quote}{cell}{quote}")));
        format!("{before}{}{after}", cells.join(separator))
    }
}

/// The lines of a spreadsheet's export or a typed file, or nothing if the damage could not be told.
fn as_sheet(random: &mut Random, table: &Table, damage: Damage) -> Option<Vec<String>> {
    let style = Style::new(random);
    // An optional count is told from the shape of the first row, which damage may change.
    let is_counted = match table.layout.quirks.cases {
        Cases::OptionalCount => damage == Damage::None && random.below(2) == 0,
        _ => table.layout.has(Word::Count),
    };
    let mut rows = table.rows.clone();
    let width = rows[0].len() as i64;
    match damage {
        Damage::ColumnAdded => {
            let column = pick(random, &[0, width as usize]);
            (1..).zip(&mut rows).for_each(|(number, row)| row.insert(column, format!("{number}")));
        }
        // A line may hold part of a case, so only a row can show that it has lost a value.
        Damage::CellsLost if !style.separator.contains([',', ';']) => return None,
        // As many as make a case, so that nothing is left over at the end to give it away.
        Damage::CellsLost => {
            let intact = usize::from(sometimes(random));
            for row in rows.iter_mut().skip(1 - intact).step_by(1 + intact).take(width as usize) {
                row[random.below(width) as usize].clear();
            }
        }
        Damage::LineLost if is_counted => drop(rows.remove(0)),
        Damage::LineLost | Damage::MarkerBeforeHeading | Damage::CaseAfterOutput => return None,
        Damage::ColumnThatMatters | Damage::ProseLikeAHeader => return None,
        Damage::None | Damage::CaseOnAFence => {}
    }

    let is_padded = sometimes(random);
    let short_row = |cell: String| {
        let mut cells = vec![String::new(); width as usize];
        cells[0].clone_from(&cell);
        if is_padded {
            style.row(&cells)
        } else {
            cell
        }
    };
    let mut lines = Vec::from_iter(is_counted.then(|| short_row(table.rows.len().to_string())));
    if sometimes(random) {
        let names = table.layout.case.iter().map(|word| word.text().to_uppercase());
        lines.splice(0..0, vec!["Knight cases".to_string(); random.below(5) as usize]);
        let place = lines.len() - usize::from(is_counted);
        lines.insert(place, style.row(&Vec::from_iter(names)));
    }
    if sometimes(random) {
        let names = Vec::from_iter(table.layout.case.iter().rev().map(|word| word.text()));
        let prose = format!(
            "# these are {}, in some order, and on as many lines as it takes",
            names.join(" ")
        );
        lines.insert(0, pick(random, &[&*prose, "#first"]).to_string());
    }
    let is_commented = sometimes(random);
    for row in &rows {
        let comment =
            if is_commented { pick(random, &["", " # output: 1,000", "\n# 2 3"]) } else { "" };
        lines.push(style.row(row) + comment);
    }
    if damage == Damage::CaseOnAFence {
        lines.last_mut().unwrap().insert_str(0, "```");
    }
    lines.extend(
        (table.layout.quirks.cases == Cases::UntilEnd).then(|| short_row("end".to_string())),
    );
    if sometimes(random) {
        lines.splice(0..0, ["Sample Input 1".to_string(), "```text".to_string()]);
        lines.extend(["```".to_string(), "Sample Output 1".to_string(), table.answers.clone()]);
    }
    Some(lines)
}

/// The lines of a table whose columns are shuffled, and mixed with others.
fn as_headed_table(random: &mut Random, table: &Table, damage: Damage) -> Option<Vec<String>> {
    let names = Vec::from_iter(table.layout.case.iter().map(|word| word.text().to_string()));
    let mut rows = [vec![names], table.rows.clone()].concat();
    let (separator, remark) =
        pick(random, &[(",", "\"a, b\""), (";", "a, b"), ("\t", ""), (" ", "a")]);
    // Between blanks, that would start a comment.
    let id_name = if separator == " " { "id" } else { "Test #" };
    // Between blanks, a lost cell changes a row's width. If it starts like a heading, it then is one.
    let may_be_heading = separator == " " && damage == Damage::CellsLost;
    let ids = ["1", "2.5", "C#", "#2", "Output:", "Example"];
    for (number, row) in rows.iter_mut().enumerate() {
        let id = pick(random, if may_be_heading { &ids[..4] } else { &ids });
        row.extend(if number == 0 { [id_name, "remark"] } else { [id, remark] }.map(String::from));
        if damage == Damage::ColumnThatMatters {
            let name = if table.layout.is_without_end() { "kx" } else { "m" };
            row.push(if number == 0 { name } else { "2" }.to_string());
        }
    }
    let (width, victim) =
        (rows[0].len() as i64, 1 + random.below(table.rows.len() as i64) as usize);
    for column in 0..width {
        let other = random.below(column + 1) as usize;
        rows.iter_mut().for_each(|row| row.swap(column as usize, other));
    }
    match damage {
        Damage::None | Damage::ColumnThatMatters => {}
        Damage::CellsLost => rows[victim][random.below(width) as usize].clear(),
        Damage::ColumnAdded => rows[victim].insert(random.below(width) as usize, "1".to_string()),
        _ => return None,
    }
    let mut lines = Vec::from_iter(rows.iter().map(|row| row.join(separator)));
    if sometimes(random) {
        lines.insert(victim, lines[0].clone());
    }
    if table.layout.has(Word::Count) {
        lines.insert(random.below(2) as usize, table.rows.len().to_string());
    }
    lines.extend((table.layout.quirks.cases == Cases::UntilEnd).then(|| "END".to_string()));
    Some(lines)
}

/// Its header is just the layout, and so is skipped.
fn as_plain_table(random: &mut Random, table: &Table, damage: Damage) -> Option<Vec<String>> {
    if table.layout.quirks.cases == Cases::UntilEnd || damage != Damage::None {
        return None;
    }
    let separator = pick(random, &[",", ";", "\t", " "]);
    let names = Vec::from_iter(table.layout.case.iter().map(|word| word.text()));
    let has_count = table.layout.has(Word::Count) && table.layout.quirks.cases == Cases::AsLaidOut;
    let mut lines = vec![names.join(separator)];
    lines.extend(has_count.then(|| table.rows.len().to_string()));
    lines.extend(table.rows.iter().map(|row| row.join(separator)));
    Some(lines)
}

/// The lines of a statement with an example for each case, or nothing if the file cannot be one.
fn as_statement(random: &mut Random, table: &Table, damage: Damage) -> Option<Vec<String>> {
    let runs_to_the_end = match table.layout.quirks.cases {
        Cases::AsLaidOut => !table.layout.has(Word::Count),
        cases => cases == Cases::OptionalCount,
    };
    if !runs_to_the_end
        || ![Damage::None, Damage::MarkerBeforeHeading, Damage::CaseAfterOutput].contains(&damage)
    {
        return None;
    }
    let style = Style::new(random);
    let gap = pick(random, &[" ", "\n", "\n\n"]);
    let own_line = [("Input", "Output"), ("## Input #1", "## Output #1"), ("# input", "# output")];
    let any_line =
        [("Input:", "Output:"), ("**Input:**", "**Output:**"), ("Example 2:", "Output:")];
    let (input, output) = if gap != " " && sometimes(random) {
        pick(random, &own_line)
    } else {
        pick(random, &any_line)
    };
    let mut lines = Vec::new();
    for (index, (row, steps)) in table.rows.iter().zip(table.answers.lines()).enumerate() {
        let markers = ["- ", "> ", "1. ", "| ", "\u{2022} ", "<b>"];
        let is_marked = damage == Damage::MarkerBeforeHeading && index > 0;
        let marker = if is_marked { pick(random, &markers) } else { "" };
        if damage == Damage::CaseAfterOutput && index > 0 && random.below(2) == 0 {
            lines.push(match random.below(3) {
                0 => format!("\n{}{}", pick(random, &["", "Test 2: "]), style.row(row)),
                1 => format!("\nTest 2 - {}", row.join(" ")),
                _ => format!("\n{}\n", row.join("\n")),
            });
            continue;
        }
        let mut example = [&format!("{marker}{input}"), &style.row(row), output, steps].join(gap);
        if sometimes(random) {
            example += &format!("{gap}Explanation: (4, 5) -> (5, 3), for example, takes 1.");
        }
        lines.push(example);
    }
    Some(if gap == " " && sometimes(random) { vec![lines.join(" ")] } else { lines })
}

/// The lines of a list of records, with a label and a value to each line, and perhaps the outputs.
fn as_records(random: &mut Random, table: &Table, damage: Damage) -> Option<Vec<String>> {
    let labels = table.layout.quirks.labels;
    if labels.is_empty() || ![Damage::None, Damage::CaseAfterOutput].contains(&damage) {
        return None;
    }
    let (quote, comma) = pick(random, &[("\"", ","), ("", "")]);
    let mut lines = Vec::new();
    for (row, steps) in table.rows.iter().zip(table.answers.lines()) {
        let mut values = row.iter();
        for label in labels {
            lines.push(format!("{quote}{}{quote}:", label.name));
            lines.extend(values.by_ref().take(label.numbers).map(|it| format!("{it}{comma}")));
        }
        if damage == Damage::CaseAfterOutput {
            lines.push(format!("{quote}output{quote}: {steps}"));
        }
    }
    Some(lines)
}

/// The lines of a file with two cases to a line, as decimals or not, below a sentence.
fn as_pairs_of_cases(random: &mut Random, table: &Table, damage: Damage) -> Option<Vec<String>> {
    let layout = &table.layout;
    if layout.has(Word::Count) || ![Damage::None, Damage::ProseLikeAHeader].contains(&damage) {
        return None;
    }
    let mut prose = Vec::from_iter(layout.case.iter().map(|word| word.text()));
    prose.resize(2 * layout.case.len() + usize::from(damage == Damage::None), "etc");
    let decimals = pick(random, &["", ".0", ".00e+00"]);
    let line = |rows: &[Vec<String>]| rows.concat().join(&format!("{decimals} ")) + decimals;
    let mut lines = vec![format!("# {}", prose.join(" "))];
    lines.extend(table.rows.chunks(2).map(line));
    lines.extend((layout.quirks.cases == Cases::UntilEnd).then(|| "END".to_string()));
    Some(lines)
}

/// As an editor or a shell saves it.
fn saved(random: &mut Random, lines: &[String]) -> Vec<u8> {
    let line_end = pick(random, &["\n", "\n", "\r\n", "\r", "\n\n"]);
    let ending = pick(random, &["", "\n", "\n\x1a"]);
    let text = (lines.join("\n") + ending).replace('\n', line_end);
    match random.below(8) {
        0 => format!("\u{feff}{text}").into_bytes(),
        1 => format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        _ => text.into_bytes(),
    }
}

#[test]
fn each_file_gives_the_answers_that_were_meant_or_an_error() {
    let mut random = Random::new(24);
    let (files, mut refused) = (rounds(20_000), 0);
    for _ in 0..files {
        let format = pick(&mut random, &DRESSED);
        let table = table(&mut random, format);
        let damage = match random.below(13) {
            0 => Damage::ColumnAdded,
            1 | 2 => Damage::CellsLost,
            3 => Damage::LineLost,
            4 => Damage::CaseOnAFence,
            5 => Damage::MarkerBeforeHeading,
            6 | 7 => Damage::CaseAfterOutput,
            8 => Damage::ColumnThatMatters,
            9 => Damage::ProseLikeAHeader,
            _ => Damage::None,
        };
        let dress = pick(&mut random, &DRESSES);
        let Some(lines) = dress(&mut random, &table, damage) else { continue };
        let input = saved(&mut random, &lines);

        let mut output = Vec::new();
        let options = Options::new(Engine::Auto);
        let outcome = answer(&table.layout, options, &mut &input[..], &mut output, &mut |_| {});
        let output = String::from_utf8(output).unwrap();
        let context = format!("{format}, {damage:?}, {:?}: {lines:?}", outcome.as_ref().err());
        match outcome {
            Ok(_) if damage == Damage::ColumnThatMatters => panic!("{context}"),
            Ok(_) => assert_eq!(output, table.answers, "{context}"),
            Err(TextError::Input(_)) if damage != Damage::None => refused += 1,
            Err(_) => panic!("{context}"),
        }
    }
    assert!(refused > files / 10, "{refused}");
}

/// The lines of a sample, with some of those that go on with a case joined to the line before.
fn with_lines_joined(random: &mut Random, layout: &Layout, clean: &str) -> String {
    if layout.has_walls() {
        return clean.to_string();
    }
    let has_count =
        clean.split_whitespace().count() % layout.case.len() == 1 && layout.has(Word::Count);
    let mut left = usize::from(has_count);
    let joins = Vec::from_iter(layout.case.iter().map(|_| random.below(2) == 0));
    let mut text = String::new();
    for line in clean.lines() {
        let is_joined = left > 0 && joins[left % joins.len()];
        text += if is_joined { " " } else { "\n" };
        text += line;
        let values = line.split_whitespace().count();
        left = (left + values * (layout.case.len() - 1)) % layout.case.len();
    }
    text.trim_start().to_string()
}

#[test]
fn a_spreadsheets_padding_changes_nothing_in_any_format() {
    let mut random = Random::new(28);
    for format in FORMATS {
        let layout = format.layout();
        for sample in samples::of(format) {
            for _ in 0..rounds(12) {
                let clean = String::from_utf8_lossy(&sample.input);
                let clean = with_lines_joined(&mut random, &layout, &clean);
                let separator = pick(&mut random, &[",", ";"]);
                let lines = [padded(&clean, separator, pick(&mut random, &[0, 0, 1, 2, 3]))];
                let input = saved(&mut random, &lines);
                let mut output = Vec::new();
                let options = Options::new(Engine::Auto);
                let outcome = answer(&layout, options, &mut &input[..], &mut output, &mut |_| {});
                assert!(
                    outcome.is_ok() && output == sample.output.as_bytes(),
                    "{:?}: {lines:?}",
                    outcome.err()
                );
            }
        }
    }
}

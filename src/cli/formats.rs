//! `formats`: lists the formats, each with an example that is answered on the spot.

use crate::cli::arguments::{Arguments, Command, Operands};
use crate::cli::failure::{print, Failure};
use crate::judge::answer::answer;
use crate::judge::formats::{Format, FORMATS};
use crate::judge::layout::{Cases, Quirks};
use crate::judge::options::Options;
use crate::listing::Listed;
use crate::solver::Engine;
use crate::wording::on_one_line;

pub const COMMAND: Command = Command {
    name: "formats",
    help: include_str!("help/formats.txt"),
    flags: &[],
    operands: Operands::AtMost(0),
    action: list,
};

const LEGEND: &str = "\
gfg is the default. A / is a line break. For another judge, copy a layout, change
it and give it to --layout. The facts about judges come from saved pages and other
people's lists, so they may be out of date.
";

fn list(_: &Arguments) -> Result<(), Failure> {
    let entries: Result<String, Failure> = FORMATS.iter().map(entry).collect();
    print(&(entries? + LEGEND))
}

fn entry(format: &Format) -> Result<String, Failure> {
    let Format { name, judge, problem, example, .. } = format;
    let layout = format.layout();
    let mut output = Vec::new();
    answer(&layout, Options::new(Engine::Auto), &mut example.as_bytes(), &mut output, &mut |_| {})
        .map_err(|error| Failure::of(&error, "the example"))?;
    let quirks: String = describe(layout.quirks).map(|it| format!("  also     {it}\n")).collect();
    Ok(format!(
        "{name}\n  judge    {} {problem}\n  layout   {layout:#}\n{quirks}  \
         example  {}  ->  {}\n  submit   {} {}\n\n",
        judge.name,
        on_one_line(example),
        on_one_line(&String::from_utf8_lossy(&output)),
        judge.name,
        judge.facts
    ))
}

fn describe(quirks: Quirks) -> impl Iterator<Item = String> {
    let labels: Vec<&str> = quirks.labels.iter().map(|label| label.name).listed();
    let cases = match quirks.cases {
        Cases::AsLaidOut => None,
        Cases::OptionalCount => Some("the number of cases, T, is optional"),
        Cases::UntilEnd => Some("END follows the last case"),
        Cases::One => Some("a file holds one case"),
    };
    let padding = quirks.padding.map(|width| match width {
        0 => "a space follows every number of the map".to_string(),
        _ => format!("each number of the map fills {width} columns"),
    });
    let labels = (!labels.is_empty()).then(|| format!("the labels {} are read", labels.join(", ")));
    let sentence = quirks.sentence.then(|| "each answer is a sentence".to_string());
    let target = quirks.target_may_be_off.then(|| "a target past the far edge is -1".to_string());
    [cases.map(String::from), labels, sentence, padding, target].into_iter().flatten()
}

//! `formats`: lists the formats, each with an example that is answered on the spot.

use crate::cli::arguments::Arguments;
use crate::cli::catalog::{Format, FORMATS};
use crate::cli::failure::{print, Failure};
use crate::cli::Command;
use crate::judge::session::Options;
use crate::solver::engine::Engine;

pub const COMMAND: Command = Command {
    name: "formats",
    help: "\
Lists each format's judge, layout and example, and whether the judge takes Rust.

Usage: knight-steps formats

Example:
  knight-steps formats | grep -A 4 cses
",
    flags: &[],
    operands: 0,
    run,
};

const LEGEND: &str = "\
gfg is the default. A / is a line break. The Rust versions come from second-hand tables.
";

fn run(_: &Arguments) -> Result<(), Failure> {
    let entries: Result<String, Failure> = FORMATS.iter().map(entry).collect();
    print(&(entries? + LEGEND))
}

fn entry(format: &Format) -> Result<String, Failure> {
    let mut answer = Vec::new();
    let options = Options { engine: Engine::Auto, router: None, lenient: false };
    format
        .run(&mut format.example.as_bytes(), &mut answer, options, &mut |_| {})
        .map_err(|error| format.explain(&error, "the example"))?;
    Ok(format!(
        "{}\n  judge    {}\n  layout   {}\n  example  {}  ->  {}\n  submit   {}\n\n",
        format.names().collect::<Vec<_>>().join(", "),
        format.judge,
        format.layout,
        on_one_line(format.example),
        on_one_line(&String::from_utf8_lossy(&answer)),
        format.rust
    ))
}

fn on_one_line(text: &str) -> String {
    let lines = text.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" "));
    lines.collect::<Vec<_>>().join(" / ")
}

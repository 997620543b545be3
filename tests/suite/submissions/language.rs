//! What the submissions of every language must do.

use std::ffi::OsString;
use std::process::Command;

use knight_steps::internals::formats::Function;

use super::inputs::{broken_inputs_of, generated, inputs_of, MISREAD, ODD_LAYOUTS};
use super::shipped::expected;
use super::{bundle, in_parallel, random_layouts, with_engines};
use crate::flags::value;
use crate::process::{feed, run, Outcome};
use crate::solver::exhaustive::{check_offsets, Rooms};
use crate::solver::Pair;

/// A submission that is ready to run: a program and its arguments.
pub struct Program(pub Vec<OsString>);

impl Program {
    pub fn run(&self, input: impl AsRef<[u8]>) -> Outcome {
        feed(Command::new(&self.0[0]).args(&self.0[1..]), input.as_ref())
    }

    /// Its answers are the binary's, and its routes are those of the engine that it ships.
    #[track_caller]
    pub fn assert_agrees(&self, flags: &str, input: &[u8]) {
        let found = self.run(input).success();
        let engine = match expected(flags)[..] {
            _ if !flags.contains("--path") => "",
            ["queue"] => "--engine queue",
            ["formula"] => "--engine formula",
            _ => "",
        };
        let ours = run(&format!("{flags} --lenient {engine}"), input).stdout;
        let input = input.escape_ascii();
        assert!(!found.is_empty() && found == ours, "{flags}: {found:?} for {input}");
    }
}

pub struct Language {
    pub keyword: &'static str,
    /// Builds a source in a folder of the given name, with a driver if it is a judge's function.
    pub build: fn(name: &str, source: &str, Option<Function>) -> Program,
}

impl Language {
    fn program(&self, name: &str, flags: &str) -> Program {
        let source = bundle(&format!("{flags} --language {}", self.keyword));
        let name = format!("{}-{name}", self.keyword);
        (self.build)(&name, &source, self.function(flags))
    }

    fn function(&self, flags: &str) -> Option<Function> {
        match (value(flags, "--format")?, self.keyword) {
            ("leetcode1197", _) => Some(Function::LeetCode),
            (_, "rust") => None,
            ("gfg", _) => Some(Function::GeeksForGeeks),
            ("interviewbit", _) => Some(Function::InterviewBit),
            _ => None,
        }
    }

    /// `flags` start with a `--format`.
    pub fn assert_format(&self, name: &str, flags: &str) {
        let program = self.program(name, flags);
        let format = value(flags, "--format").unwrap();
        let mut inputs = inputs_of(format, flags.contains("--path"));
        inputs.extend(broken_inputs_of(format).filter(|_| self.function(flags).is_none()));
        inputs.iter().for_each(|input| program.assert_agrees(flags, input));
    }

    pub fn assert_each_format(&self, engines: &[&str]) {
        in_parallel(&with_engines(engines), |index, (format, engine)| {
            let name = format!("{}-{index}", engines[0]);
            self.assert_format(&name, &format!("--format {} {engine}", format.name));
        });
    }

    pub fn assert_odd_layouts(&self) {
        in_parallel(&ODD_LAYOUTS, |index, (layout, input)| {
            let flag = format!("--layout \"{layout}\"");
            self.program(&format!("odd-{index}"), &flag).assert_agrees(&flag, input.as_bytes());
        });
    }

    /// Each language gets other layouts, since they share the script that a layout shapes.
    pub fn assert_random_layouts(&self, seed: u64, engines: &[&str]) {
        in_parallel(&random_layouts(seed, engines)[..25], |index, (layout, flags)| {
            let has_route = self.keyword == "rust" && index % 3 == 0 && !layout.is_map;
            let flags = format!("{flags} {}", if has_route { "--path" } else { "" });
            let program = self.program(&format!("layout-{index}"), &flags);
            for input in generated(&layout.flag(), layout.size()) {
                program.assert_agrees(&flags, &input);
            }
        });
    }

    pub fn assert_never_misreads(&self) {
        in_parallel(&MISREAD, |index, (flags, good, bad)| {
            let program = self.program(&format!("misread-{index}"), flags);
            program.assert_agrees(flags, good.as_bytes());
            let utf16 = Vec::from_iter(good.bytes().flat_map(|byte| [byte, 0]));
            let mut inputs = Vec::from_iter(bad.iter().map(|it| it.as_bytes().to_vec()));
            if self.function(flags).is_none() {
                inputs.extend([[&[0xFF, 0xFE], &utf16[..]].concat(), utf16]);
            }
            for input in inputs {
                let Outcome { status, stdout, .. } = program.run(&input);
                assert!(status != 0 && stdout.is_empty(), "{flags}: {}", input.escape_ascii());
            }
        });
    }

    /// Each plain function, on every board up to `side`, and on `cases` large ones.
    pub fn assert_each_algorithm(&self, side: u32, cases: u32) {
        let flag = "--format grasshopper";
        let quick = [
            format!("--shape all --size {side}"),
            format!("--cases {cases} --size 1000"),
            format!("--cases {cases} --size 1000 --shape edges"),
            format!("--cases {} --size 10000", cases / 50),
        ];
        let slow = ["--shape all --size 7".to_string(), "--cases 3 --size 1000".to_string()];
        for (engine, inputs) in [("bfs", &quick[..]), ("formula", &quick), ("queue", &slow)] {
            let program = self.program("algorithm", &format!("{flag} --engine {engine}"));
            for inputs in inputs {
                let input = run(&format!("generate {flag} {inputs} --seed 1"), "").success();
                let found = program.run(&input).success();
                assert!(found == run(flag, input).success(), "{engine} {inputs}");
            }
        }
    }

    /// The band at every offset whose longer part is one of `fars`.
    pub fn assert_band(&self, fars: impl Iterator<Item = i64>, rooms: Rooms) {
        let flags = "--layout \"rows columns kx ky tx ty base=0\" --engine bfs";
        let program = self.program("band", flags);
        let line = |(size, from, to): &Pair| {
            format!("{} {} {} {} {} {}\n", size.0, size.1, from.0, from.1, to.0, to.1)
        };
        let answer = |pairs: &[Pair]| {
            let output = program.run(String::from_iter(pairs.iter().map(line))).success();
            assert_eq!(output.lines().count(), pairs.len());
            output.lines().map(|steps| steps.parse().ok()).collect()
        };
        let fars = Vec::from_iter(fars);
        in_parallel(&fars, |_, &far| check_offsets(&[&answer], [far].into_iter(), rooms));
    }
}

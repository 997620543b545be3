//! What the submissions of every language must do.

use std::ffi::OsString;
use std::io::Write;
use std::process::{Command, Output};
use std::thread;

use knight_steps::internals::formats::Function;

use super::inputs::{broken_inputs_of, generated, inputs_of, MISREAD, ODD_LAYOUTS};
use super::shipped::expected;
use super::{bundle, in_parallel, random_layouts, with_engines};
use crate::flags::value;
use crate::layouts::random::RandomLayout;
use crate::process::{feed, run, spawn, Outcome};
use crate::solver::exhaustive::{check_offsets, Rooms};
use crate::solver::Pair;

/// A submission that is ready to run: a program and its arguments.
pub struct Program(pub Vec<OsString>);

impl Program {
    pub fn run(&self, input: impl AsRef<[u8]>) -> Outcome {
        feed(Command::new(&self.0[0]).args(&self.0[1..]), input.as_ref())
    }

    /// A failed assertion may end it with a signal.
    fn run_to_any_end(&self, input: &[u8]) -> Output {
        let mut child =
            spawn(Command::new(&self.0[0]).args(&self.0[1..]).env_remove("RUST_BACKTRACE"));
        // It may fail before it has read all.
        let _ = child.stdin.take().unwrap().write_all(input);
        child.wait_with_output().unwrap()
    }

    /// Its answers are the binary's, and so are its routes, except on a board of at most 8 x 8.
    /// There the binary does not use the band, and may find another shortest route.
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
        let agrees = found == ours || flags.contains("--path") && is_other_route(&found, &ours);
        assert!(!found.is_empty() && agrees, "{flags}: {found:?} for {input}");
    }
}

/// Whether `found` differs from `ours` only at squares up to 8 8, between two moves of a route.
fn is_other_route(found: &str, ours: &str) -> bool {
    let square = |line: &str| match *line.as_bytes() {
        [row @ b'0'..=b'8', b' ', column @ b'0'..=b'8']
        | [column @ b'a'..=b'h', row @ b'1'..=b'8'] => Some((i32::from(row), i32::from(column))),
        _ => None,
    };
    let is_move = |pair: &[&str]| {
        let ends = square(pair[0]).zip(square(pair[1]));
        ends.is_some_and(|(from, to)| ((from.0 - to.0) * (from.1 - to.1)).abs() == 2)
    };
    let (found, ours) = (Vec::from_iter(found.lines()), Vec::from_iter(ours.lines()));
    let is_between_moves = |at: usize| {
        found.get(at.wrapping_sub(1)..at + 2).is_some_and(|three| three.windows(2).all(is_move))
    };
    found.len() == ours.len()
        && (0..found.len()).all(|at| found[at] == ours[at] || is_between_moves(at))
}

pub struct Submission {
    /// No other has it, so it can name a folder or a Java package.
    pub name: String,
    pub source: String,
    /// What the judge calls, if this needs a driver.
    pub function: Option<Function>,
}

pub struct Language {
    pub keyword: &'static str,
    /// It gets all of a test's submissions at once, since `javac` is slow to start.
    pub build: fn(&[Submission]) -> Vec<Program>,
}

impl Language {
    fn programs(&self, all_flags: &[String]) -> Vec<Program> {
        let test = thread::current().name().unwrap().replace("::", "_");
        let submission = |(index, flags): (usize, &String)| Submission {
            name: format!("{test}_{index}"),
            source: bundle(&format!("{flags} --language {}", self.keyword)),
            function: self.function(flags),
        };
        (self.build)(&Vec::from_iter(all_flags.iter().enumerate().map(submission)))
    }

    /// Builds the submission of each job's flags, and then tries it.
    fn try_each<T: Sync>(&self, jobs: &[(String, T)], check: impl Fn(&Program, &str, &T) + Sync) {
        let programs = self.programs(&Vec::from_iter(jobs.iter().map(|job| job.0.clone())));
        let built = Vec::from_iter(programs.iter().zip(jobs));
        in_parallel(&built, |(program, (flags, data))| check(program, flags, data));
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

    /// Each of `formats` is a format's name, and then any other flags.
    pub fn assert_formats(&self, formats: &[impl AsRef<str>]) {
        let job = |format: &_| (format!("--format {}", AsRef::<str>::as_ref(format)), ());
        self.try_each(&Vec::from_iter(formats.iter().map(job)), |program, flags, ()| {
            let format = value(flags, "--format").unwrap();
            let mut inputs = inputs_of(format, flags.contains("--path"));
            inputs.extend(broken_inputs_of(format).filter(|_| self.function(flags).is_none()));
            inputs.iter().for_each(|input| program.assert_agrees(flags, input));
        });
    }

    pub fn assert_each_format(&self, engines: &[&str]) {
        let jobs = with_engines(engines).into_iter();
        self.assert_formats(&Vec::from_iter(jobs.map(|(it, more)| format!("{} {more}", it.name))));
    }

    pub fn assert_odd_layouts(&self) {
        let jobs = ODD_LAYOUTS.map(|(layout, input)| (format!("--layout \"{layout}\""), input));
        self.try_each(&jobs, |program, flags, input| {
            program.assert_agrees(flags, input.as_bytes());
        });
    }

    /// Each language gets other layouts, since they share the script that a layout shapes.
    pub fn assert_random_layouts(&self, seed: u64, count: usize, engines: &[&str]) {
        let job = |(index, (layout, flags)): (usize, (RandomLayout, String))| {
            let has_route = self.keyword == "rust" && index % 3 == 0 && !layout.is_map;
            (format!("{flags} {}", if has_route { "--path" } else { "" }), layout)
        };
        let layouts = random_layouts(seed, engines).into_iter().take(count);
        let jobs = Vec::from_iter(layouts.enumerate().map(job));
        self.try_each(&jobs, |program, flags, layout| {
            for input in generated(&layout.flag(), layout.size()) {
                program.assert_agrees(flags, &input);
            }
        });
    }

    pub fn assert_never_misreads(&self) {
        let jobs = MISREAD.map(|(flags, good, bad)| (flags.to_string(), (good, bad)));
        self.try_each(&jobs, |program, flags, (good, bad)| {
            program.assert_agrees(flags, good.as_bytes());
            // Python's numbers have no limit, so it answers a side past 64 bits rightly.
            let is_too_long =
                |it: &&&str| self.keyword == "python" && it.starts_with("184467440737");
            let bad = bad.iter().filter(|it| !is_too_long(it));
            let mut inputs = Vec::from_iter(bad.map(|it| it.as_bytes().to_vec()));
            if self.function(flags).is_none() {
                let utf16 = good.bytes().flat_map(|byte| [byte, 0]);
                inputs.push([0xFF, 0xFE].into_iter().chain(utf16).collect());
                inputs.push(format!("\u{feff}{good}").into_bytes());
            }
            for input in inputs {
                let Output { status, stdout, .. } = program.run_to_any_end(&input);
                assert!(
                    !status.success() && stdout.is_empty(),
                    "{flags}: {}",
                    input.escape_ascii()
                );
            }
        });
    }

    /// The last number of a file is followed by no read that could fail.
    pub fn assert_fails_on_a_bad_last_word(&self) {
        let jobs = [("--format poj1915", "1 2000 0 0 7 1,000\n"), ("--format cses3217", "4.5")];
        self.try_each(
            &jobs.map(|(flags, input)| (flags.to_string(), input)),
            |program, _, input| {
                assert!(!program.run_to_any_end(input.as_bytes()).status.success(), "{input}");
            },
        );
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
        let jobs = [("bfs", &quick[..]), ("formula", &quick), ("queue", &slow)]
            .map(|(engine, inputs)| (format!("{flag} --engine {engine}"), inputs));
        self.try_each(&jobs, |program, flags, inputs| {
            for inputs in *inputs {
                let input = run(&format!("generate {flag} {inputs} --seed 1"), "").success();
                let found = program.run(&input).success();
                assert!(found == run(flag, input).success(), "{flags} {inputs}");
            }
        });
    }

    /// The band at every offset whose longer part is one of `fars`.
    pub fn assert_band(&self, fars: impl Iterator<Item = i64>, rooms: Rooms) {
        let flags = "--layout \"rows columns kx ky tx ty base=0\" --engine bfs";
        let program = self.programs(&[flags.to_string()]).remove(0);
        let line = |(size, from, to): &Pair| {
            format!("{} {} {} {} {} {}\n", size.0, size.1, from.0, from.1, to.0, to.1)
        };
        let answer = |pairs: &[Pair]| {
            let output = program.run(String::from_iter(pairs.iter().map(line))).success();
            assert_eq!(output.lines().count(), pairs.len());
            output.lines().map(|steps| steps.parse().ok()).collect()
        };
        let fars = Vec::from_iter(fars);
        in_parallel(&fars, |&far| check_offsets(&[&answer], [far].into_iter(), rooms));
    }
}

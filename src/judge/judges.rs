//! What is known of each judge, from stored pages and second-hand lists.

use std::time::Duration;

pub struct Judge {
    pub name: &'static str,
    /// What is known of submitting there. All take C++ and Java.
    pub facts: &'static str,
    /// Whether it is known to take a Rust new enough for a submission.
    pub takes_rust: bool,
    pub takes_python: bool,
    /// Whether a Java program's class must be named `Main`.
    pub wants_main: bool,
    /// Whether that class must be public.
    pub wants_public: bool,
    /// Whether it compiles a Java file under the file's own name.
    pub keeps_file_name: bool,
    pub comparison: Comparison,
    /// What it calls a presentation error.
    pub refused_spacing: &'static [Spacing],
    pub bonuses: &'static [Bonus],
}

/// How an output is compared with the right one.
#[derive(Clone, Copy, PartialEq)]
pub enum Comparison {
    Lines,
    /// GeeksforGeeks' driver prints a line of `~` after each case, which does not count.
    LinesButTildes,
    /// In any letter case, and wherever the lines break.
    Words,
}

/// A language whose programs run inside a larger one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Runtime {
    Java,
    Python,
}

/// What a judge allows a slower language: each limit times a factor, and then some more.
#[derive(Clone, Copy)]
pub struct Bonus {
    pub runtime: Runtime,
    pub time_factor: u32,
    pub more_time: Duration,
    pub memory_factor: u64,
    pub more_memory: u64,
}

/// A fault of an output whose answers are right.
#[derive(Clone, Copy, PartialEq)]
pub enum Spacing {
    /// Before or between the answers.
    BlankLineAbove,
    BlankLineAtEnd,
    /// Doubled or leading spaces, or tabs.
    ExtraSpaces,
    NoFinalNewline,
}

const ANY_SPACING: &[Spacing] = &[
    Spacing::BlankLineAbove,
    Spacing::BlankLineAtEnd,
    Spacing::ExtraSpaces,
    Spacing::NoFinalNewline,
];

const fn with_rust(name: &'static str, facts: &'static str) -> Judge {
    Judge {
        name,
        facts,
        takes_rust: true,
        takes_python: true,
        wants_main: false,
        wants_public: false,
        keeps_file_name: false,
        comparison: Comparison::Lines,
        refused_spacing: &[],
        bonuses: &[],
    }
}

const fn without_rust(name: &'static str, facts: &'static str) -> Judge {
    Judge { takes_rust: false, ..with_rust(name, facts) }
}

const NO_RUST: &str = "is not known to take Rust";

pub const BAEKJOON: Judge = Judge {
    wants_main: true,
    bonuses: &[
        Bonus {
            runtime: Runtime::Java,
            time_factor: 2,
            more_time: Duration::from_secs(1),
            memory_factor: 2,
            more_memory: 16 << 20,
        },
        Bonus {
            runtime: Runtime::Python,
            time_factor: 3,
            more_time: Duration::from_secs(2),
            memory_factor: 2,
            more_memory: 32 << 20,
        },
    ],
    ..without_rust("Baekjoon", "announced its closing for April 2026")
};
pub const BEECROWD: Judge = Judge {
    wants_main: true,
    refused_spacing: ANY_SPACING,
    ..with_rust("beecrowd", "takes Rust 1.48")
};
pub const CSES: Judge = with_rust("CSES", "takes Rust, to 128 kB");
pub const DMOJ: Judge = Judge {
    wants_public: true,
    ..with_rust("DMOJ", "takes Rust, edition 2021, to 65,536 characters")
};
pub const GEEKS_FOR_GEEKS: Judge =
    Judge { comparison: Comparison::LinesButTildes, ..without_rust("GeeksforGeeks", NO_RUST) };
pub const INTERVIEWBIT: Judge = without_rust("InterviewBit", NO_RUST);
pub const KATTIS: Judge = Judge {
    keeps_file_name: true,
    comparison: Comparison::Words,
    ..with_rust("Kattis", "takes Rust, edition 2021, to 128 KiB")
};
pub const LEETCODE: Judge = with_rust("LeetCode", "takes Rust");
pub const LUOGU: Judge =
    Judge { wants_main: true, ..with_rust("Luogu", "takes Rust 1.88, edition 2024") };
pub const POJ: Judge = Judge {
    takes_python: false,
    wants_main: true,
    refused_spacing: &[Spacing::BlankLineAbove, Spacing::ExtraSpaces],
    bonuses: &[Bonus {
        runtime: Runtime::Java,
        time_factor: 3,
        more_time: Duration::from_millis(150),
        memory_factor: 1,
        more_memory: 0,
    }],
    ..without_rust("POJ", "is not known to take Rust or Python")
};
pub const SPOJ: Judge =
    without_rust("SPOJ", "takes 50,000 bytes, and its Rust may be as old as 1.33");
pub const UVA: Judge =
    Judge { wants_main: true, refused_spacing: ANY_SPACING, ..without_rust("UVa", NO_RUST) };

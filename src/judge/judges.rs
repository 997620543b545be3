//! What is known of each judge, from stored pages and second-hand lists.

pub struct Judge {
    pub name: &'static str,
    /// What is known of submitting there. All take C++ and Java.
    pub facts: &'static str,
    /// Whether it is known to take a Rust new enough for a submission.
    pub takes_rust: bool,
    pub takes_python: bool,
    /// Whether a Java program's class must be named `Main`.
    pub wants_main: bool,
    /// What it calls a presentation error.
    pub refused_spacing: &'static [Spacing],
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
        refused_spacing: &[],
    }
}

const fn without_rust(name: &'static str, facts: &'static str) -> Judge {
    Judge { takes_rust: false, ..with_rust(name, facts) }
}

const NO_RUST: &str = "is not known to take Rust";

pub const BAEKJOON: Judge =
    Judge { wants_main: true, ..without_rust("Baekjoon", "announced its closing for April 2026") };
pub const BEECROWD: Judge = Judge {
    wants_main: true,
    refused_spacing: ANY_SPACING,
    ..with_rust("beecrowd", "takes Rust 1.48")
};
pub const CSES: Judge = with_rust("CSES", "takes Rust, to 128 kB");
pub const DMOJ: Judge = with_rust("DMOJ", "takes Rust, edition 2021, to 65,536 characters");
pub const GEEKS_FOR_GEEKS: Judge = without_rust("GeeksforGeeks", NO_RUST);
pub const INTERVIEWBIT: Judge = without_rust("InterviewBit", NO_RUST);
pub const KATTIS: Judge = with_rust("Kattis", "takes Rust, edition 2021, to 128 KiB");
pub const LEETCODE: Judge = with_rust("LeetCode", "takes Rust");
pub const LUOGU: Judge =
    Judge { wants_main: true, ..with_rust("Luogu", "takes Rust 1.88, edition 2024") };
pub const POJ: Judge = Judge {
    takes_python: false,
    wants_main: true,
    refused_spacing: &[Spacing::BlankLineAbove],
    ..without_rust("POJ", "is not known to take Rust or Python")
};
pub const SPOJ: Judge =
    without_rust("SPOJ", "takes 50,000 bytes, and its Rust may be as old as 1.33");
pub const UVA: Judge =
    Judge { wants_main: true, refused_spacing: ANY_SPACING, ..without_rust("UVa", NO_RUST) };

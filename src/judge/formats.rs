//! The judges' formats. A new one is a row here, and a folder of its name in `samples`.

use crate::judge::layout::{Cases, Label, Layout, Quirks};

pub struct Judge {
    pub name: &'static str,
    /// What is known of submitting there, from stored pages and second-hand lists.
    pub facts: &'static str,
    /// Whether it is known to take a Rust new enough for a submission.
    pub takes_rust: bool,
}

const fn with_rust(name: &'static str, facts: &'static str) -> Judge {
    Judge { name, facts, takes_rust: true }
}

const fn without_rust(name: &'static str, facts: &'static str) -> Judge {
    Judge { name, facts, takes_rust: false }
}

const TAKES_CPP: &str = "is not known to take Rust, but takes C++";
const GEEKS_FOR_GEEKS: Judge = without_rust("GeeksforGeeks", TAKES_CPP);
const KATTIS: Judge = with_rust("Kattis", "takes Rust, edition 2021, to 128 KiB");
const CSES: Judge = with_rust("CSES", "takes Rust, to 128 kB");

/// The function that a judge with its own `main` calls.
#[derive(Clone, Copy, PartialEq)]
pub enum Function {
    GeeksForGeeks,
    InterviewBit,
    LeetCode,
}

impl Function {
    /// Its name in C++, Java and Python.
    pub fn name(self) -> &'static str {
        match self {
            Function::GeeksForGeeks => "minStepToReachTarget",
            Function::InterviewBit => "knight",
            Function::LeetCode => "minKnightMoves",
        }
    }
}

/// What the judge lets one file take.
#[derive(Clone, Copy)]
pub struct Limit {
    pub amount: u64,
    /// Whether the statement gives it. Otherwise it was seen only in solutions' headers.
    pub is_stated: bool,
}

const fn stated(amount: u64) -> Option<Limit> {
    Some(Limit { amount, is_stated: true })
}

const fn second_hand(amount: u64) -> Option<Limit> {
    Some(Limit { amount, is_stated: false })
}

const KIB: u64 = 1 << 10;
const MIB: u64 = 1 << 20;

/// The judge's own limits, which only generated inputs keep to.
#[derive(Clone, Copy)]
pub struct Range {
    /// The least and greatest side, or coordinate on a board without end.
    pub least: i64,
    pub most: i64,
    /// Whether `most` also bounds |x| + |y|.
    pub limits_sum: bool,
}

impl Range {
    pub const fn new(least: i64, most: i64) -> Range {
        Range { least, most, limits_sum: false }
    }

    pub fn up_to(self, most: i64) -> Range {
        Range { least: self.least.min(most), most, ..self }
    }
}

/// One judge's way of asking and answering.
pub struct Format {
    pub name: &'static str,
    pub judge: Judge,
    pub problem: &'static str,
    pub example: &'static str,
    pub range: Range,
    /// The most cases in a file, where the statement gives it.
    pub most_cases: Option<usize>,
    /// In seconds, and in bytes.
    pub time_limit: Option<Limit>,
    pub memory_limit: Option<Limit>,
    /// Whether solutions that seem accepted fail on an unreachable target.
    pub doubts_unreachable: bool,
    /// Whether the statement promises that the target is not blocked.
    pub promises_open_target: bool,
    pub function: Option<Function>,
    /// With the line breaks of the judge's files.
    layout: &'static str,
    quirks: Quirks,
}

const fn number(name: &'static str) -> Label {
    Label { name, numbers: 1 }
}

const fn square(name: &'static str) -> Label {
    Label { name, numbers: 2 }
}

const DEFAULT: Format = Format {
    name: "gfg",
    judge: GEEKS_FOR_GEEKS,
    problem: "\"Min Steps by Knight\"",
    example: "6\n4 5\n1 1\n",
    range: Range::new(1, 1000),
    most_cases: None,
    time_limit: None,
    memory_limit: None,
    doubts_unreachable: true,
    promises_open_target: false,
    function: Some(Function::GeeksForGeeks),
    layout: "T: N / kx ky / tx ty",
    quirks: Quirks {
        cases: Cases::OptionalCount,
        labels: &[number("n"), square("knightPos"), square("targetPos")],
        ..Quirks::NONE
    },
};
const NO_QUIRKS: Format =
    Format { doubts_unreachable: false, function: None, quirks: Quirks::NONE, ..DEFAULT };
const ONE_CASE: Quirks = Quirks { cases: Cases::One, ..Quirks::NONE };

const POJ: Format = Format {
    name: "poj1915",
    judge: without_rust("POJ", TAKES_CPP),
    problem: "1915",
    example: "1\n8\n0 0\n7 0\n",
    range: Range::new(4, 300),
    time_limit: stated(1),
    memory_limit: stated(30_000 * KIB),
    layout: "T: N / kx ky / tx ty base=0",
    ..NO_QUIRKS
};
const UVA: Format = Format {
    name: "uva439",
    judge: without_rust("UVa", TAKES_CPP),
    problem: "439",
    example: "e2 e4\n",
    time_limit: second_hand(3),
    layout: "knight target N=8",
    quirks: Quirks { sentence: true, ..Quirks::NONE },
    ..NO_QUIRKS
};

/// The first is the default.
pub static FORMATS: &[Format] = &[
    DEFAULT,
    POJ,
    Format {
        name: "boj7562",
        judge: without_rust("Baekjoon", "announced its closing for April 2026"),
        problem: "7562",
        memory_limit: second_hand(256 * MIB),
        ..POJ
    },
    UVA,
    Format {
        name: "beecrowd1100",
        judge: with_rust("beecrowd", "takes Rust 1.48"),
        problem: "1100",
        time_limit: None,
        ..UVA
    },
    Format {
        name: "nakanj",
        judge: without_rust(
            "SPOJ",
            "takes 50,000 bytes, and Rust, but the only lists found say 1.33",
        ),
        problem: "NAKANJ",
        example: "2\na1 h8\na1 c2\n",
        most_cases: Some(4096),
        time_limit: second_hand(1),
        memory_limit: second_hand(1536 * MIB),
        layout: "T: knight target N=8",
        ..NO_QUIRKS
    },
    Format {
        name: "ccc10j5",
        judge: with_rust("DMOJ", "takes Rust, edition 2021, to 65,536 characters"),
        problem: "\"Knight Hop\"",
        example: "4 2\n7 5\n",
        time_limit: stated(1),
        memory_limit: stated(64 * MIB),
        layout: "kx ky / tx ty N=8",
        quirks: ONE_CASE,
        ..NO_QUIRKS
    },
    Format {
        name: "knightwalk",
        judge: GEEKS_FOR_GEEKS,
        problem: "\"Knight Walk\", the older one (today's is gfg)",
        example: "1\n4 7\n2 6 2 4\n",
        range: Range::new(1, 25),
        most_cases: Some(100),
        layout: "T: rows columns / kx ky tx ty",
        ..NO_QUIRKS
    },
    Format {
        name: "grasshopper",
        judge: KATTIS,
        problem: "\"Gregory the Grasshopper\"",
        example: "10 10 10 10 1 1\n2 2 1 1 1 2\n",
        range: Range::new(1, 100),
        layout: "rows columns kx ky tx ty unreachable=impossible",
        ..NO_QUIRKS
    },
    Format {
        name: "knightjump",
        judge: KATTIS,
        problem: "\"Knight Jump\"",
        example: "3\n..K\n...\n###\n",
        range: Range::new(1, 100),
        promises_open_target: true,
        layout: "N grid=.#K tx=1 ty=1",
        quirks: ONE_CASE,
        ..NO_QUIRKS
    },
    Format {
        name: "knightstrip",
        judge: KATTIS,
        problem: "\"Knight's Trip\"",
        example: "1 2\n-2 2\nEND\n",
        range: Range::new(1, 1_000_000_000),
        time_limit: stated(1),
        memory_limit: stated(1024 * MIB),
        layout: "tx ty kx=0 ky=0",
        quirks: Quirks { cases: Cases::UntilEnd, ..Quirks::NONE },
        ..NO_QUIRKS
    },
    Format {
        name: "cses3217",
        judge: CSES,
        problem: "\"Knight Moves Grid\"",
        example: "4\n",
        range: Range::new(4, 1000),
        time_limit: stated(1),
        memory_limit: stated(512 * MIB),
        layout: "N kx=1 ky=1",
        quirks: Quirks { padding: Some(0), ..ONE_CASE },
        ..NO_QUIRKS
    },
    Format {
        name: "cses3218",
        judge: CSES,
        problem: "\"Knight Moves Queries\"",
        example: "2\n2 2\n42 1337\n",
        range: Range::new(1, 1_000_000_000),
        most_cases: Some(100_000),
        time_limit: stated(1),
        memory_limit: stated(512 * MIB),
        layout: "T: kx ky tx=1 ty=1 N=1000000000000000000",
        ..NO_QUIRKS
    },
    Format {
        name: "luogu1443",
        judge: with_rust("Luogu", "takes Rust 1.88, edition 2024"),
        problem: "P1443",
        example: "3 3 1 1\n",
        range: Range::new(1, 400),
        time_limit: second_hand(1),
        memory_limit: second_hand(128 * MIB),
        layout: "rows columns kx ky",
        quirks: Quirks { padding: Some(5), ..ONE_CASE },
        ..NO_QUIRKS
    },
    Format {
        name: "leetcode1197",
        judge: with_rust("LeetCode", "takes Rust"),
        problem: "\"Minimum Knight Moves\"",
        example: "x = 5, y = 5\n",
        range: Range { limits_sum: true, ..Range::new(1, 300) },
        function: Some(Function::LeetCode),
        layout: "tx ty kx=0 ky=0",
        quirks: Quirks { labels: &[number("x"), number("y")], ..Quirks::NONE },
        ..NO_QUIRKS
    },
    Format {
        name: "interviewbit",
        judge: without_rust("InterviewBit", TAKES_CPP),
        problem: "\"Knight On Chess Board\"",
        example: "8 8 1 1 8 8\n",
        range: Range::new(1, 500),
        function: Some(Function::InterviewBit),
        layout: "rows columns kx ky tx ty",
        quirks: Quirks {
            labels: &[number("A"), number("B"), number("C"), number("D"), number("E"), number("F")],
            target_may_be_off: true,
            ..Quirks::NONE
        },
        ..NO_QUIRKS
    },
];

impl Format {
    pub fn named(name: &str) -> Option<&'static Format> {
        FORMATS.iter().find(|format| format.name == name)
    }

    pub fn layout(&self) -> Layout {
        Layout {
            quirks: self.quirks,
            ..Layout::parse(self.layout).expect("a format's layout parses")
        }
    }

    /// The first format that reads and writes as this one does, which is often itself.
    pub fn original(&'static self) -> &'static Format {
        let is_same = |it: &&Format| (it.layout, it.quirks) == (self.layout, self.quirks);
        FORMATS.iter().find(is_same).unwrap_or(self)
    }
}

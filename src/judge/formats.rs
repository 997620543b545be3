//! The judges' formats. A new one is a row here, and a folder of its name in `samples`.

use crate::judge::judges::{self, Judge};
use crate::judge::layout::{Cases, Label, Layout, Quirks};
use crate::listing::Listed;

/// The function that a judge with its own `main` calls.
#[derive(Clone, Copy, PartialEq)]
pub enum Function {
    GeeksForGeeks,
    InterviewBit,
    LeetCode,
}

pub const FUNCTIONS: [Function; 3] =
    [Function::GeeksForGeeks, Function::LeetCode, Function::InterviewBit];

impl Function {
    /// Its name in C, C++, Java and Python.
    pub fn name(self) -> &'static str {
        match self {
            Function::GeeksForGeeks => "minStepToReachTarget",
            Function::InterviewBit => "knight",
            Function::LeetCode => "minKnightMoves",
        }
    }

    pub fn format(self) -> &'static Format {
        FORMATS.iter().find(|format| format.function == Some(self)).expect("a format calls it")
    }

    /// A file with one easy case, as its driver reads it.
    pub fn small_input(self) -> &'static str {
        match self {
            Function::GeeksForGeeks => "1\n6\n4 5\n1 1\n",
            Function::InterviewBit => "6 6 4 5 1 1\n",
            Function::LeetCode => "2 1\n",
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
#[derive(Clone, Copy, PartialEq)]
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
    /// Whether its real data has a square past the far edge, and expects the board to grow.
    pub grows_its_board: bool,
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
    judge: judges::GEEKS_FOR_GEEKS,
    problem: "\"Min Steps by Knight\"",
    example: "6\n4 5\n1 1\n",
    range: Range::new(1, 1000),
    most_cases: None,
    time_limit: None,
    memory_limit: None,
    doubts_unreachable: true,
    promises_open_target: false,
    grows_its_board: false,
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
    judge: judges::POJ,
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
    judge: judges::UVA,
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
    Format { grows_its_board: true, ..POJ },
    Format {
        name: "boj7562",
        judge: judges::BAEKJOON,
        problem: "7562",
        memory_limit: second_hand(256 * MIB),
        ..POJ
    },
    UVA,
    Format {
        name: "beecrowd1100",
        judge: judges::BEECROWD,
        problem: "1100",
        time_limit: None,
        ..UVA
    },
    Format {
        name: "nakanj",
        judge: judges::SPOJ,
        problem: "NAKANJ",
        example: "2\na1 h8\na1 c2\n",
        most_cases: Some(4096),
        time_limit: stated(1),
        memory_limit: stated(1536 * MIB),
        layout: "T: knight target N=8",
        ..NO_QUIRKS
    },
    Format {
        name: "ccc10j5",
        judge: judges::DMOJ,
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
        judge: judges::GEEKS_FOR_GEEKS,
        problem: "\"Knight Walk\", the older one (today's is gfg)",
        example: "1\n4 7\n2 6 2 4\n",
        range: Range::new(1, 25),
        most_cases: Some(100),
        layout: "T: rows columns / kx ky tx ty",
        ..NO_QUIRKS
    },
    Format {
        name: "grasshopper",
        judge: judges::KATTIS,
        problem: "\"Gregory the Grasshopper\"",
        example: "10 10 10 10 1 1\n2 2 1 1 1 2\n",
        range: Range::new(1, 100),
        layout: "rows columns kx ky tx ty unreachable=impossible",
        ..NO_QUIRKS
    },
    Format {
        name: "knightjump",
        judge: judges::KATTIS,
        problem: "\"Knight Jump\"",
        example: "3\n..K\n...\n###\n",
        range: Range::new(1, 100),
        time_limit: stated(1),
        memory_limit: stated(1024 * MIB),
        promises_open_target: true,
        layout: "N grid=.#K tx=1 ty=1",
        quirks: ONE_CASE,
        ..NO_QUIRKS
    },
    Format {
        name: "knightstrip",
        judge: judges::KATTIS,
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
        judge: judges::CSES,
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
        judge: judges::CSES,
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
        judge: judges::LUOGU,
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
        judge: judges::LEETCODE,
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
        judge: judges::INTERVIEWBIT,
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

    /// The formats of the judge that `name` stands for, as in `spoj`, `Kattis` or `boj`.
    pub fn of_judge(name: &str) -> Vec<&'static Format> {
        let is_its = |format: &&Format| {
            let short = format.name.trim_end_matches(|c: char| c.is_ascii_digit());
            [format.judge.name, short, format.name].iter().any(|it| it.eq_ignore_ascii_case(name))
        };
        FORMATS.iter().filter(is_its).listed()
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

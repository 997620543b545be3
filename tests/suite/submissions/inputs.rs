//! The inputs that submissions are given.

use knight_steps::internals::formats::Format;

use crate::process::run;
use crate::samples;

pub fn generated(flag: &str, size: &str) -> Vec<Vec<u8>> {
    let input = |shape: &str| {
        run(&format!("generate {flag} {size} --shape {shape} --seed 1"), "").success()
    };
    ["random", "far", "edges"].map(|shape| input(shape).into_bytes()).to_vec()
}

/// Samples and generated inputs, also with other white space.
pub fn inputs_of(format: &str, with_routes: bool) -> Vec<Vec<u8>> {
    let format = Format::named(format).unwrap();
    let is_endless = format.layout().is_without_end();
    let size = if format.layout().fixed_board().is_none() || is_endless { "--size 40" } else { "" };
    let mut inputs = generated(&format!("--format {}", format.name), size);
    let messy = String::from_utf8_lossy(&inputs[0]).replace(' ', " \t").replace('\n', "\r\n");
    inputs.push(format!("\n {}", messy.trim_end()).into_bytes());
    // The samples of an endless board have routes past the limit.
    let samples = samples::of(format).into_iter().filter(|_| !(with_routes && is_endless));
    // A statement's labels are for the binary, or for a judge's driver.
    inputs.extend(samples.map(|sample| sample.input).filter(|input| !input.contains(&b'=')));
    inputs
}

/// Layouts whose submissions have a line that no format's has, and an input that needs it.
pub const ODD_LAYOUTS: [(&str, &str); 19] = [
    ("N kx ky tx ty", "5000000000 1 1 4294967298 3\n1000000000000000000 1 1 1000000000000000000 2"),
    ("N kx ky tx ty", "1001 1 1 1001 1001\n1001 1001 1 1000 2\n1001 2 1 1 2"),
    ("rows columns kx ky tx ty", "2 5000000000 1 1 1 4999999997\n2 5000000000 1 1 1 2"),
    ("kx ky tx ty", "-1000000000000000000 -5 1000000000000000000 7"),
    ("N grid=.# kx ky: tx ty", "3\n...\n..#\n...\n1 1\n3 3\n2 2\n2 3"),
    ("rows columns grid=.$K tx ty", "2 3\nK.$\n...\n2 3\n2 3\nK..\n..$\n2 3"),
    ("N grid=.#K blocked", "3\nK..\n..#\n...\n1\n1 3"),
    ("rows columns kx ky tx ty blocked", "3 4 1 1 2 2 1 3 4\n3 4 1 1 2 2 0"),
    ("blocked: N kx ky tx ty", "1 2 3\n4 1 1 4 4\n3 1 1 3 1"),
    ("N kx=5 ky=5", "5"),
    ("N=8 kx ky", "1 1\n4 5"),
    ("rows=2000 columns=3 kx ky tx ty", "1 2 3 2\n1 1 2000 3"),
    ("rows columns kx=1 ky=1 tx=1 ty=1", "1 1"),
    ("rows columns kx ky unreachable=NO", "9 2 1 1\n9 3 9 2\n9 1 2 1\n14 25 7 9\n3 3 1 1"),
    ("N=5000000000 kx ky tx=4999999999 ty=1", "1 1\n5000000000 2"),
    ("knight tx ty", "b2 -3 4\nc1 -5 -6"),
    ("N grid=+-K target", "3\nK++\n++-\n+++\nb3"),
    ("N: grid", "3\nK..\n..T\n...\nKT.\n..#\n...\n"),
    ("N=3 knight blocked unreachable=NO", "a1 1 b3"),
];

/// Inputs that break their own statement, each with its format.
const BROKEN: [(&str, &str); 9] = [
    ("interviewbit", "2 4 2 1 4 4\n8 8 1 1 2 9\n8 8 1 1 2 3"),
    ("gfg", "3\n30\n1 1\n30 17\n3\n1 1\n1 3\n"),
    ("gfg", "1\n6\n4 5\n1 1\n0 0 0 0\n"),
    ("poj1915", "1\n300\n0 0\n300 300\n9"),
    ("knightwalk", "3\n2 5\n1 1 1 5\n3 3\n3 1 1 2"),
    ("nakanj", "2\nh8 g7\ne2 e4\na1 a1"),
    ("ccc10j5", "1 1 8 8\n1 1 1 1"),
    ("knightstrip", "-1 2\nEND\n5 5"),
    ("knightstrip", "-1 2\n"),
];

pub fn broken_inputs_of(format: &str) -> impl Iterator<Item = Vec<u8>> + '_ {
    BROKEN.iter().filter(move |it| it.0 == format).map(|it| it.1.into())
}

/// Flags, an input that they read, and inputs that they must refuse. A side of 4294967304 is 8 in
/// 32 bits, and one of 18446744073709551624 is 8 in 64.
pub const MISREAD: [(&str, &str, &[&str]); 16] = [
    (
        "--layout \"N kx ky tx ty\" --engine bfs",
        "100 +1 1 50 50",
        &[
            "# case 1\n8 1 1 8 8",
            "n,x1,y1,x2,y2\n8,1,1,8,8",
            "8 1 1 8x 8",
            "1,000 1 1 8 8",
            "0 1 1 1 1",
            "8 1.5 2 8 8",
            "8 -1 1 8 8",
            "8 0 1 8 8",
            "8 1 0 8 8",
            "8 1 1 0 8",
            "8 1 1 8 0",
            "10001 1 1 2 3",
            "8 9 1 8 8",
            "8 1 9 8 8",
            "8 1 1 9 8",
            "8 1 1 8 9",
            "4294967304 1 1 8 8",
        ],
    ),
    (
        "--layout \"N kx ky tx ty\"",
        "10001 1 1 2 3",
        &["18446744073709551624 1 1 8 8", "8 1 1 8 \u{2212}8"],
    ),
    ("--format cses3217", "4", &["10001", "3", "0", "n = 4", "1,000"]),
    ("--format knightstrip", "-1 2 END 3", &["Example 1\n1 2\nEND", "x = 1, y = 2", "- 1 2"]),
    (
        "--format nakanj",
        "1\ne2 e4",
        &["1\n12 34", "1\nee 24", "1\n# e2 e4", "1\na9 a1", "1\na1 i1", "1\na0 b2", "1\na10 b2"],
    ),
    ("--format ccc10j5", "1 8 8 1", &["1 9 1 1", "1 1 9 1", "0 1 2 2"]),
    ("--format cses3218", "1 1 7", &["1 0 7"]),
    (
        "--layout \"N kx ky tx ty blocked\"",
        "3 1 1 1 2 1 2 1",
        &["3 1 1 1 2 1 2 0", "3 1 1 1 2 1 0 2", "3 1 1 1 2 1 1 4", "70000 1 1 1 2 0"],
    ),
    (
        "--format knightjump",
        "3\n...\n..K\n...",
        &["3\n...\n..K\n....", "3\n. . K\n...\n...", "10001\n..K", "2\n..\n.."],
    ),
    ("--format gfg", "1 10000 1 1 2 3", &["1 10001 1 1 2 3", "1 8 0 0 7 7"]),
    ("--format interviewbit", "3 10000 1 1 2 3", &["3 10001 1 1 2 3", "2 4 4 4 2 3"]),
    ("--format poj1915", "1 8 0 0 8 8", &["1 8 0 0 -1 7", "1 8 0 0 7 10000"]),
    ("--format boj7562", "1 8 0 0 7 7", &["1 8 0 0 8 8"]),
    ("--format luogu1443", "3 4 1 4", &["3 4 4 1", "4 3 1 4"]),
    ("--layout \"N kx=5 ky=5\"", "5", &["4"]),
    ("--layout \"blocked rows columns kx ky\"", "1 2 3 2 3 1 1", &["1 3 2 2 3 1 1"]),
];

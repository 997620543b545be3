//! However the input is cut into reads, the result is the same, and no input panics or hangs. Reads
//! of one byte never reach the fast path, so this also holds it against the ordinary one.

use std::io::{self, Read};

use knight_steps::internals::answer::answer;
use knight_steps::internals::formats::FORMATS;
use knight_steps::internals::layout::Layout;
use knight_steps::internals::options::Options;
use knight_steps::Engine;

use super::saved::variants;
use crate::breadth::{rounds, thinned};
use crate::process::run;
use crate::random::Random;
use crate::samples;

/// Hands over at most `most` bytes a read, and is sometimes interrupted.
struct Trickle<'a> {
    rest: &'a [u8],
    most: i64,
    random: Random,
}

impl Read for Trickle<'_> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        match self.random.below(self.most + 1) as usize {
            0 => Err(io::ErrorKind::Interrupted.into()),
            len => Read::take(&mut self.rest, len as u64).read(into),
        }
    }
}

/// The output, and every warning and error. A mutated map can be huge, so output is capped.
fn transcript(layout: &Layout, input: &mut dyn Read, options: Options) -> (String, Vec<String>) {
    let (mut output, mut messages) = (vec![0; 20_000], Vec::new());
    let mut room = &mut output[..];
    let outcome =
        answer(layout, options, input, &mut room, &mut |it| messages.push(it.as_warning("input")));
    messages.push(outcome.map_or_else(|error| error.describe("input"), |it| it.cases.to_string()));
    let unused = room.len();
    output.truncate(output.len() - unused);
    (String::from_utf8(output).unwrap(), messages)
}

fn assert_cuts_do_not_matter(layout: &Layout, input: &[u8], lenient: bool) {
    assert_one_result(layout, input, Options { lenient, ..Options::new(Engine::Auto) });
}

pub fn assert_one_result(layout: &Layout, input: &[u8], options: Options) {
    let whole = transcript(layout, &mut &*input, options);
    for most in [1, 8, 90, 700] {
        let mut trickle = Trickle { rest: input, most, random: Random::new(input.len() as u64) };
        let context = input.escape_ascii();
        assert_eq!(transcript(layout, &mut trickle, options), whole, "{layout}: {context}");
    }
}

#[test]
fn samples_saved_every_way() {
    for format in FORMATS {
        for sample in samples::of(format) {
            for variant in variants(&String::from_utf8_lossy(&sample.input)) {
                assert_cuts_do_not_matter(&format.layout(), &variant, false);
            }
        }
    }
}

const ALPHABET: &[u8] = b"0123456789  \n\n\r\t,+-=[]().#KaEND\x00\x1a\xa0\xc2\xef\xff\xfe\xd8";

fn any_byte(random: &mut Random) -> u8 {
    match random.below(8) {
        0 => random.below(256) as u8,
        _ => ALPHABET[random.below(ALPHABET.len() as i64) as usize],
    }
}

#[test]
fn random_bytes() {
    let mut random = Random::new(7);
    for format in FORMATS {
        for round in 0..rounds(250) {
            let input: Vec<u8> = (0..random.below(60)).map(|_| any_byte(&mut random)).collect();
            assert_cuts_do_not_matter(&format.layout(), &input, round % 2 == 0);
        }
    }
}

#[test]
fn mutated_samples() {
    let mut random = Random::new(8);
    for format in FORMATS {
        for sample in thinned(samples::of(format)) {
            let mut inputs = variants(&String::from_utf8_lossy(&sample.input));
            inputs.resize(100, sample.input);
            for (round, mut input) in inputs.into_iter().enumerate() {
                for _ in 0..=random.below(3) {
                    let at = random.below(input.len() as i64) as usize;
                    let end = input.len().min(at + random.below(3) as usize);
                    input.splice(at..end, (0..random.below(3)).map(|_| any_byte(&mut random)));
                }
                assert_cuts_do_not_matter(&format.layout(), &input, round % 2 == 0);
            }
        }
    }
}

/// Layouts of each kind that the fast path takes, and the sizes to generate them at.
const FAST: [(&str, &str); 10] = [
    ("T: N kx ky tx ty", "--size 1000"),
    ("T: N kx ky tx ty", "--size 9 --shape edges"),
    ("ty tx columns ky kx rows base=0", "--size 20000"),
    ("N T kx ky: tx ty", "--size 1000000000000000"),
    ("T: kx ky tx=1 ty=1 N=1000000000000000000", ""),
    ("kx ky tx ty", "--size 999999999999999999"),
    ("tx ty kx=0 ky=0", "--size 300"),
    ("T: knight target N=8", ""),
    ("knight target N=26", ""),
    ("N tx knight ty", "--size 12"),
];

fn fast_inputs() -> impl Iterator<Item = (Layout, String)> {
    FAST.into_iter().map(|(layout, size)| {
        let arguments = format!("generate --layout \"{layout}\" {size} --cases 200 --seed 1");
        (Layout::parse(layout).unwrap(), run(&arguments, "").success())
    })
}

#[test]
fn plain_input_comes_in_batches() {
    for (layout, input) in fast_inputs() {
        for input in [input.replace('\n', " \r\n"), input.replace(' ', "\t"), input] {
            assert_comes_in_batches(&layout, &input, false);
        }
    }
    for text in ["T: N kx ky tx ty", "N blocked T: kx ky tx ty", "N grid=.#K: tx ty"] {
        let input =
            run(&format!("generate --layout \"{text}\" --size 99 --cases 200 --seed 1"), "")
                .success();
        for path in [false, true] {
            assert_comes_in_batches(&Layout::parse(text).unwrap(), &input, path);
        }
    }
}

fn assert_comes_in_batches(layout: &Layout, input: &str, path: bool) {
    let options = Options { path, ..Options::new(Engine::Auto) };
    let tally =
        answer(layout, options, &mut input.as_bytes(), &mut io::sink(), &mut |_| {}).unwrap();
    assert!(tally.cases == 200 && tally.in_batches > 170, "{layout}: {}", tally.in_batches);
}

#[test]
fn mutated_batches() {
    let mut random = Random::new(9);
    for (layout, input) in fast_inputs() {
        for round in 0..rounds(90) {
            let mut input = input.replace(' ', [" ", ",", " ", ", ", " "][round % 5]).into_bytes();
            for _ in 0..round % 3 {
                let at = random.below(input.len() as i64) as usize;
                let end = at + random.below(2) as usize;
                input.splice(at..end, (0..random.below(3)).map(|_| any_byte(&mut random)));
            }
            assert_cuts_do_not_matter(&layout, &input, round % 2 == 0);
        }
    }
}

/// Layouts with walls, and the sizes and numbers of cases to generate them at.
const WALLED: [(&str, &str); 11] = [
    ("N / kx ky tx ty / blocked", "--size 30 --cases 2"),
    ("T: N kx ky tx ty blocked", "--size 7 --cases 12"),
    ("blocked rows columns kx ky tx ty base=0", "--size 24 --cases 2"),
    ("knight target blocked N=20", "--cases 2"),
    ("N blocked / T: kx ky tx ty", "--size 20 --cases 80"),
    ("blocked / kx ky: N tx ty", "--size 20 --cases 80"),
    ("N grid=.#K T: tx ty", "--size 9 --cases 120"),
    ("T: N grid", "--size 17 --cases 3"),
    ("grid=01KT N=16", "--cases 3"),
    ("rows columns grid=01 kx ky tx ty", "--size 35 --cases 2"),
    ("T: N kx ky blocked", "--size 9 --cases 6"),
];

#[test]
fn mutated_walls_and_routes() {
    let mut random = Random::new(10);
    let open = FAST.into_iter().map(|(layout, _)| (layout, "--cases 60"));
    for (text, flags) in WALLED.into_iter().chain(open.filter(|(it, _)| it.contains("N=8"))) {
        let layout = Layout::parse(text).unwrap();
        let clean = run(&format!("generate --layout \"{text}\" {flags} --seed 1"), "").success();
        let spaced = String::from_iter(clean.chars().map(|c| match c {
            '.' | '#' | 'K' | 'T' => format!("{c} "),
            _ => c.to_string(),
        }));
        let forms = [clean.replace('\n', "\r\n"), clean.replace(' ', ","), spaced, clean];
        for round in 0..rounds(120) {
            let mut input = forms[random.below(4) as usize].clone().into_bytes();
            for _ in 0..round % 3 {
                let at = random.below(input.len() as i64) as usize;
                let end = at + random.below(2) as usize;
                input.splice(at..end, (0..random.below(3)).map(|_| any_byte(&mut random)));
            }
            let (lenient, path) = (round % 2 == 0, round % 4 < 2 && !layout.is_map);
            assert_one_result(
                &layout,
                &input,
                Options { lenient, path, ..Options::new(Engine::Auto) },
            );
        }
    }
}

/// Each byte of a row in turn becomes another mark, or no mark, or is lost.
#[test]
fn one_odd_byte_in_a_row_of_a_grid() {
    let layout = Layout::parse("N grid").unwrap();
    for gap in ["", " "] {
        let row = |marks: &str| Vec::from_iter(marks.split_inclusive(|_| true)).join(gap) + "\n";
        let plain = row("..#......#......#.");
        let before = format!("18\n{}", row("...K.............."));
        for at in 0..plain.len() {
            for odd in ["K", "T", "#", "x", " ", "\n", ""] {
                let odd = format!("{}{odd}{}", &plain[..at], &plain[at + 1..]);
                let input =
                    format!("{before}{odd}{}{}", plain.repeat(15), row("T................."));
                assert_cuts_do_not_matter(&layout, input.as_bytes(), false);
            }
        }
    }
}

#[test]
fn a_case_that_is_refused_in_a_batch_names_its_line() {
    let walls = "--layout \"N blocked: kx ky tx ty\"";
    for (flags, head, good, bad, cause) in [
        (walls, "9 1 5 5\n", "1 1 1 1\n", "5 5 1 1\n", "the knight's square, 5 5, is blocked"),
        ("--path", "", "9 1 1 1 1\n", "9000000 1 1 9000000 1\n", "limited to 1,000,000"),
    ] {
        let input = format!("{head}{}{bad}{}", good.repeat(70), good.repeat(70));
        let answers = if head.is_empty() { "0\n1 1\n" } else { "0\n" }.repeat(70);
        let found = run(flags, &input);
        found.assert_fails(2, &answers, cause);
        found.assert_fails(2, &answers, &format!(":{}:", 71 + head.lines().count()));
    }
}

#[test]
fn a_long_list_is_checked_square_by_square() {
    let list =
        |odd: &str| format!("201\n{}{odd}\n{}", "20 20\n".repeat(100), "20 20\n".repeat(100));
    for (layout, before, after) in
        [("N kx ky tx ty blocked", "30 1 1 2 3 ", ""), ("blocked N kx ky tx ty", "", "30 1 1 2 3")]
    {
        let answer = |odd: &str| {
            run(&format!("--layout \"{layout}\""), format!("{before}{}{after}", list(odd)))
        };
        assert_eq!(answer("30 30").success(), "1\n");
        assert_eq!(answer("2 3").success(), "-1\n");
        for odd in ["31 1", "1 31", "0 1", "10001 1"] {
            answer(odd).assert_fails(2, "", ":102:");
        }
    }
}

/// Each byte of one case is changed to its neighbours in value, in the first, a middle and the last
/// place of a group that the scanner of even text takes.
#[test]
fn one_odd_byte_among_cases_of_one_shape() {
    for (layout, head, case) in [
        ("knight target N=8", "", "a1 h8\n"),
        ("knight target rows=3 columns=26", "", "Z3 A1\r\n"),
        ("knight target", "", "a1\tz9\n"),
        ("N kx ky tx ty", "", "8\n1 8\n8 1\n"),
        ("ty tx columns ky kx rows base=0", "", "0 4 7 6 0 5 \r\n"),
        ("N kx ky: tx ty", "7 1 7\n", "7 1\n"),
        ("kx ky: N target", "5 5\n", "5 e5\n"),
        ("kx ky tx ty", "", "0 9 9 0\n"),
    ] {
        let layout = Layout::parse(layout).unwrap();
        let clean = format!("{head}{}", case.repeat(100)).into_bytes();
        for place in [1, 20, 32] {
            for at in (0..case.len()).map(|offset| head.len() + place * case.len() + offset) {
                for byte in [clean[at] - 1, clean[at] + 1, b'1'] {
                    let mut input = clean.clone();
                    input[at] = byte;
                    assert_cuts_do_not_matter(&layout, &input, false);
                }
            }
        }
    }
}

/// Each gap of one case in turn gets a line end or a mark more, or loses its own.
#[test]
fn one_odd_gap_among_cases_of_each_scanner() {
    for (layout, case) in [
        ("kx ky tx ty", "1 2 3 4"),
        ("kx ky tx ty", "10 200 30 4"),
        ("kx ky tx ty", "-10 200000 30 4"),
        ("knight tx ty N=26", "a1 20 3"),
    ] {
        let layout = Layout::parse(layout).unwrap();
        for separator in [" ", ",", "\t"] {
            let case = format!("{}\n", case.replace(' ', separator));
            for (at, _) in case.match_indices([' ', ',', '\t', '\n']) {
                for gap in [" ", "\n", ",", ",\n", ",\n ", "\n,", "\t\n", ",00"] {
                    let odd = format!("{}{gap}{}", &case[..at], &case[at + 1..]);
                    let input = case.repeat(45) + &odd + &case.repeat(45);
                    assert_cuts_do_not_matter(&layout, input.as_bytes(), false);
                }
            }
        }
    }
}

#[test]
fn a_line_too_long_to_hold() {
    let layout = Layout::parse("tx ty kx=0 ky=0").unwrap();
    let cases = "10 200 ".repeat(6000);
    for end in ["", "7", "7\n7", "7,7", "# 7", "Output: 7", "\n7 7"] {
        assert_cuts_do_not_matter(&layout, format!("{cases}{end}").as_bytes(), false);
    }
    let mut output = Vec::new();
    let options = Options::new(Engine::Auto);
    let tally = answer(&layout, options, &mut cases.as_bytes(), &mut output, &mut |_| {}).unwrap();
    assert!(tally.in_batches > 5900 && output == "100\n".repeat(6000).as_bytes());
}

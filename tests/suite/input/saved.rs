//! Files as people save them give the same answers as clean ones, in every format.

use knight_steps::internals::formats::FORMATS;

use crate::breadth::thinned;
use crate::process::run;
use crate::samples;

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(to_bytes).collect()
}

/// As a spreadsheet exports it: every row has the cells of the widest, and `spare` more.
pub fn padded(clean: &str, separator: &str, spare: usize) -> String {
    let rows = Vec::from_iter(clean.lines().map(|line| Vec::from_iter(line.split_whitespace())));
    let width = rows.iter().map(Vec::len).max().unwrap() + spare;
    let pad = |row: &Vec<&str>| row.join(separator) + &separator.repeat(width - row.len().max(1));
    rows.iter().map(|row| pad(row) + "\n").collect()
}

pub fn variants(clean: &str) -> Vec<Vec<u8>> {
    let crlf = clean.replace('\n', "\r\n");
    let texts = [
        clean.replace('\n', "\r"),
        clean.trim_end().to_string(),
        format!("\n\n{}", clean.replace('\n', "\n \n\n")),
        format!("  {}", clean.replace('\n', "  \n ")),
        clean.replace(' ', "\t").replace('\n', "\t\n"),
        clean.replace(' ', "\u{a0}").replace('\n', "\u{a0}\n"),
        clean.replace(' ', "\u{202f}").replace('\n', "\u{2007}\n"),
        format!("\u{feff}{clean}"),
        format!("\u{feff}\u{feff}{}", clean.replace('\n', "\n\u{feff}")),
        format!("Sample Input 1:\n{}", clean.replace('-', "\u{2212}")),
        format!("### Example 1\n**Input:**\n```text\n{clean}```\n"),
        clean.lines().map(|line| format!("\"{}\"\r\n", line.replace(' ', "\",\""))).collect(),
        clean.lines().map(|line| format!("\"{line}\" \r\n")).collect(),
        format!("Sample Input\n{clean}Sample Output\n7\nExplanation: a1 to b3\n"),
        padded(clean, ",", 0),
        padded(clean, ";", 1),
        format!("SAMPLE INPUT\n{clean}"),
        format!("{crlf}\x1a"),
        format!("{}\x1a", clean.trim_end()),
        // Only names and END may change case: a grid's marks keep theirs.
        clean
            .split_inclusive('\n')
            .map(|line| {
                if line.contains(|c: char| c.is_ascii_digit()) {
                    line.to_uppercase()
                } else {
                    line.replace("END", "end")
                }
            })
            .collect(),
        format!("Input:\n{clean}"),
        format!("\u{feff}Input:\r\n{crlf}"),
    ];
    let encoded =
        [utf16(&crlf, u16::to_le_bytes), utf16(clean, u16::to_be_bytes), crlf.into_bytes()];
    texts.into_iter().map(String::into_bytes).chain(encoded).collect()
}

#[test]
fn every_sample_saved_every_way() {
    for format in FORMATS {
        for sample in thinned(samples::of(format)) {
            for variant in variants(&String::from_utf8_lossy(&sample.input)) {
                let found = run(&format!("--format {}", format.name), &variant);
                assert_eq!(
                    found.stdout,
                    sample.output,
                    "{}: {}",
                    variant.escape_ascii(),
                    found.stderr
                );
                assert_eq!((found.status, found.stderr.as_str()), (0, ""));
            }
        }
    }
}

#[test]
fn punctuation_separates_in_every_format() {
    for format in FORMATS {
        for sample in samples::of(format) {
            let clean = String::from_utf8_lossy(&sample.input);
            let input: String =
                clean.lines().map(|line| format!("[{}];\n", line.replace(' ', ","))).collect();
            assert_eq!(run(&format!("--format {}", format.name), input).success(), sample.output);
        }
    }
}

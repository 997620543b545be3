//! A statement's examples, pasted whole: rule 5.

use knight_steps::internals::formats::FORMATS;

use super::{assert_answers, assert_refuses};
use crate::process::run;
use crate::samples;

const LEETCODE: &str = "--format leetcode1197";

#[test]
fn a_statement_gives_an_answer_for_each_input() {
    let gfg =
        "Examples: / Example 1: / Input: n = 6, knightPos[] = [4, 5], targetPos[] = [1, 1] / \
               Output: 3 / Explanation: (4, 5) -> (5, 3) → 1,000 / n = 9 is prose / Example 2: / \
               Input: / n = 8, knightPos[] = [8, 8], targetPos[] = [7, 7] / Output: / 4";
    let interviewbit =
        "Example Input / Input 1: / A = 8 / B = 8 / C = 1 / D = 1 / E = 8 / F = 8 / \
                        Input 2: / F = 3 / E = 2 / A = 2 / B = 3 / C = 1 / D = 1 / \
                        Example Output / Output 1: / 6 / Example Explanation / 6 moves";
    let counted_or_not =
        "Sample Input 1 / 1 / 6 4 5 1 1 / Sample Output 1 / 3 / Sample 2 / 8 1 1 8 8";
    assert_answers(&[
        ("", gfg, "3 / 4"),
        ("", counted_or_not, "3 / 6"),
        ("", "Input: / 6 / 4 / 5 / 1 / 1 / Output: / 3", "3"),
        ("", "# Input / 6 4 5 1 1 / # Output: / 3 / # Example 2 / 8 1 1 8 8", "3 / 6"),
        ("", "2 / # Example 1 / 6 4 5 1 1 / # Example 2 / 8 1 1 8 8", "3 / 6"),
        ("", "Sample\u{2003}Input\u{ff1a}\u{3000}6 4 5 1 1", "3"),
        ("--format interviewbit", interviewbit, "6 / 1"),
        (LEETCODE, "**Input:** y = \u{2212}2, x = 1 / **Output:** 1", "1"),
        (LEETCODE, "Input: x = 2, y = 1 Output: 1 Input: x = 5, y = 5 Output: 4", "1 / 4"),
        (LEETCODE, "Input Example / 2 1 / Output Example / 1 / 4", "1"),
        (LEETCODE, "Sample 1 Input / 2 1 / Sample 1 Output / 1 / 4", "1"),
        (LEETCODE, "Example 1 Input: 5 5 / Example 2) 2 1 / Example 3. 0 0", "4 / 1 / 0"),
        ("--format ccc10j5", "Sample Input / 4 2 / 7 5 / Output for Sample Input / 2", "2"),
        ("--format cses3218", "Input 1 2 3", "1"),
        ("--format nakanj", "~~~ / 1 / a1 b3 / ~~~", "1"),
        ("--layout \"rows=3 columns=3 grid=~#KT\"", "~~~ / K~~ / ~~T", "1"),
    ]);
}

#[test]
fn all_samples_of_a_format_pasted_one_after_another() {
    for format in FORMATS {
        let (mut statement, mut answers) = (String::new(), String::new());
        for (number, sample) in (1..).zip(samples::of(format)) {
            let (input, output) = (String::from_utf8(sample.input).unwrap(), sample.output);
            statement += &format!("Sample Input {number}\n{input}Sample Output {number}\n{output}");
            answers += &output;
        }
        assert_eq!(run(&format!("--format {}", format.name), statement).success(), answers);
    }
}

#[test]
fn an_inputs_heading_ends_an_output_or_an_explanation() {
    let long = format!("{} Input:", "a long explanation ".repeat(2000));
    for skipped in ["Output: 3", "Output: 3 / Explanation: by (5, 3)"] {
        for heading in [
            "Input:",
            "Example 2:",
            "/ - Input:",
            "/ > input",
            "/ Sample 2 Input /",
            "/ Test 2 Input:",
            "/ 2. **Input**:",
            "/ ```input /",
            &long,
        ] {
            let input = format!("Input: 6 4 5 1 1 {skipped} {heading} 8 1 1 8 8 Output: 6");
            assert_answers(&[("", &input, "3 / 6")]);
        }
    }
}

#[test]
fn prose_is_skipped() {
    for prose in [
        "Explanation: Given the input: (2, 1)",
        "Explanation: As in Example 1, 3 moves are enough.",
        "Explanation: Input 2 1 takes a move",
        "Explanation: as in the input / 7",
        "Explanation for the Sample Input 1: / 3",
        "[0, 0] → [2, 1]",
        "# 5 5",
    ] {
        assert_answers(&[(LEETCODE, &format!("Input: 2 1 / Output: 1 / {prose}"), "1")]);
    }
}

#[test]
fn a_skipped_line_that_could_be_a_case_is_refused() {
    let advice = ":2: this line follows an output, but it may be a case; put \"Input:\" before it";
    for line in ["5 5", "5 5 Output: 4", "Test 2: 5 5", "x = 5, y = 5", r#"{"x": 5, "y": 5}"#] {
        assert_refuses(LEETCODE, &[(&format!("2 1 Output: 1 / {line}"), "1", advice)]);
        let mended = format!("2 1 Output: 1 / Input: {}", line.trim_start_matches("Test 2: "));
        assert_answers(&[(LEETCODE, &mended, "1 / 4")]);
    }
    assert_refuses("--format nakanj", &[("1 a1 b3 Output: 1 / a1 h8", "1", advice)]);
}

#[test]
fn a_heading_that_is_not_clear_is_refused() {
    assert_refuses(
        LEETCODE,
        &[
            ("Sample Input 1\tSample Output 1 / 1 2 / 1", "", "side by side"),
            ("2 1 output: 1", "1", "found \"output:\""),
            ("2 1 Output 1", "1", "found \"Output\""),
        ],
    );
}

#[test]
fn what_is_skipped_is_counted_against_the_answers_that_are_due() {
    let object =
        "{ / \"n\": 6, / \"knightPos\": [ / 4, / 5 / ], / \"targetPos\": [ / 1, / 1 / ], / \
                  \"output\": 3 / },";
    // (arguments, input, the answers before the fault, the line at fault)
    for (arguments, input, output, line) in [
        ("", &*format!("[ / {object} / {object} / ]"), "3", 15),
        (LEETCODE, "x: 2 / y: 1 / output: 1 / x: 5 / y: 5 / output: 4", "1", 4),
        ("", "6 / 4 / 5 / 1 / 1 / Output: 3 / 8 / 1 / 1 / 8 / 8", "3", 7),
        ("", "Input: 6 4 5 1 1 / Output: 3 / Test 2 - 8 1 1 8 8", "3", 3),
        (LEETCODE, "2 1 Output: 1 5 5 Output: 4", "1", 1),
        (LEETCODE, "2 1 / Explanation: / 5 / 5", "1", 3),
        (
            "--format grasshopper",
            "2 2 1 1 1 2 / Output: / impossible / 3 3 / 1 1 / 2 3",
            "impossible",
            4,
        ),
        (
            "--format uva439",
            "a1 b3 / Output: one / a1 / h8",
            "To get from a1 to b3 takes 1 knight moves.",
            3,
        ),
        ("--format cses3217", "1 / Output: / 0 / 4", "0 ", 4),
        ("--format knightjump", "1 / K / Output: 0 / 2 / .. / .K", "0", 4),
        ("--layout \"N=2 grid\"", "KT / .. / Output: -1 / K. / .T", "-1", 4),
        ("", "name,n,kx,ky,tx,ty / a,6,4,5,1,1 / Output: 3 / b,8,1,1,8,8", "3", 4),
    ] {
        assert_refuses(
            arguments,
            &[(input, output, &format!(":{line}: this line follows an output"))],
        );
    }
    assert_answers(&[
        (LEETCODE, "2 1 / 5 5 / 0 0 / Output: / 1 / 4 / 0 / Explanation: 2 1 5 5", "1 / 4 / 0"),
        ("", "6 4 5 1 1 / Output: 3 / Explanation: / 4 5 / 5 3 / by (3, 2), (1, 1), 3 in all", "3"),
        (
            "--layout \"N kx ky\"",
            "3 2 2 / Output: / -1 -1 -1 / -1 0 -1 / -1 -1 -1",
            "-1 -1 -1 / -1 0 -1 / -1 -1 -1",
        ),
    ]);
}

#[test]
fn an_output_that_no_case_is_left_for_is_refused() {
    let cause = ":4: this output has no case; put \"Input:\" just before the values of its case";
    for (first, second) in [("1", "4"), ("1 move", "4 moves")] {
        let statement = |heading: &str| {
            format!("Input: x = 2, y = 1 / Output: {first} / 2. {heading}x = 5, y = 5 / Output: {second}")
        };
        assert_refuses(LEETCODE, &[(&statement(""), "1", cause)]);
        assert_answers(&[(LEETCODE, &statement("Input: "), "1 / 4")]);
    }
    let sentence = "To get from a1 to b3 takes 1 knight moves.";
    let input = format!("a1 b3 / Output: {sentence} / 2. a1-b3 / Output: {sentence}");
    assert_refuses("--format uva439", &[(&input, sentence, cause)]);
    assert_answers(&[
        (LEETCODE, "2 1 / 5 5 / Output 1: 1 / Output 2: 4", "1 / 4"),
        (LEETCODE, "2 1 / Output: 1 / Output is 1, since one move will do", "1"),
    ]);
}

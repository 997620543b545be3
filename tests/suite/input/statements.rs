//! A statement's examples, pasted whole, and the note that says what was taken from them.

use super::{answer, assert_answers, assert_noted, assert_refuses, NOTE};
use crate::process::run;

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
    let numbered = "Sample Input 1 / 6 4 5 1 1 / Sample Output 1 / 3 / Sample Input 2 / 8 1 1 8 8";
    let on_one_line = "Input x = 2, y = 1 Output 1 Input x = 5, y = 5 Output 4";
    let markdown = "# Input / 6 4 5 1 1 / # Output: / 3 / # Example 2 / 8 1 1 8 8";
    let (first, second) = ("1 case, from line 1", "1 case, from line 2");
    assert_noted(&[
        ("", gfg, "3 / 4", "2 cases, from lines 3 and 9"),
        ("", "Input: / 6 / 4 / 5 / 1 / 1 / Output: / 3", "3", second),
        ("", numbered, "3 / 6", "2 cases, from lines 2 and 6"),
        ("", markdown, "3 / 6", "2 cases, from lines 2 and 6"),
        ("", "6 4 5 1 1 / # Explanation: it goes / (4, 5) (5, 3) (3, 2) (1, 1)", "3", first),
        ("--format interviewbit", interviewbit, "6 / 1", "2 cases, from lines 3 and 10"),
        (LEETCODE, "**Input:** y = \u{2212}2, x = 1 / **Output:** 1", "1", first),
        (LEETCODE, on_one_line, "1 / 4", "2 cases, from line 1"),
        (LEETCODE, "Input Sample / 2 1 / Output Sample / 1 / 4", "1", second),
        (LEETCODE, "Input Example / 2 1 / Output Example / 1 / 4", "1", second),
        (LEETCODE, "Sample 1 Input / 2 1 / Sample 1 Output / 1 / 4", "1", second),
        ("--format ccc10j5", "Sample Input / 4 2 / 7 5 / Output for Sample Input / 2", "2", second),
        (
            "--format poj1915",
            "Sample Input / 1 / 8 / 0 0 / 7 0 / Sample Output / 5",
            "5",
            "1 case, from line 3",
        ),
        (
            "--format grasshopper",
            "Input 2 2 1 1 1 2 Output impossible Input 2 3 1 1 2 3",
            "impossible / 1",
            "2 cases, from line 1",
        ),
    ]);
}

#[test]
fn headings_and_fences_alone_get_no_note() {
    assert_answers(&[
        (LEETCODE, "x = -1, y = 1", "2"),
        ("--format cses3218", "Input 1 2 3", "1"),
        ("", "Sample\u{2003}Input:\u{3000}6 4 5 1 1", "3"),
        ("", "Input\u{ff1a}6 4 5 1 1", "3"),
        ("--format nakanj", "~~~ / 1 / a1 b3 / ~~~", "1"),
        ("--layout \"rows=3 columns=3 grid=~#KT\"", "~~~ / K~~ / ~~T", "1"),
    ]);
}

/// The two cases of `input` are answered, and nothing else is.
#[track_caller]
fn assert_takes_both(input: &str) {
    answer("", input).assert_fails(0, "3\n6\n", "took 2 cases, from line");
}

#[test]
fn an_inputs_heading_ends_an_output_or_an_explanation() {
    let long = format!("{} Input:", "a long explanation".repeat(40));
    for skipped in ["Output: 3", "Output: 3 / Explanation: by (5, 3)"] {
        for heading in [
            "Input:",
            "Example 2:",
            "Sample 2:",
            "/ - Input:",
            "/ > input",
            "/ Sample 2 /",
            "/ Sample 2 Input /",
            "/ Test 2 Input:",
            "/ Test 2 Input /",
            "/ Test case 2 input /",
            "/ 2. **Input**:",
            "/ ```input /",
            &long,
        ] {
            assert_takes_both(&format!("Input: 6 4 5 1 1 {skipped} {heading} 8 1 1 8 8 Output: 6"));
        }
    }
    for heading in ["input 2:", "Input"] {
        assert_takes_both(&format!("6 4 5 1 1 Output: 3 {heading} 8 1 1 8 8"));
    }
}

#[test]
fn a_sentence_that_mentions_an_input_is_no_heading() {
    for prose in [
        "Explanation: Given the input: (2, 1)",
        "Explanation: The route is as in Example 2 / [0, 0] [2, 1]",
        "Explanation: As in Example 1, 3 moves are enough.",
        "Explanation: Input 2 1 takes a move",
        "Explanation: as in the input / 7",
        "Explanation: see Example 1. / So 3.",
        "Explanation / for example: 1 2",
        "Explanation for the Sample Input 1: / 3",
        "Output: 1 for the input 2 1",
        "Sample code takes 2 1",
        "It goes as in Example 2 / [0, 0] [2, 1]",
    ] {
        let input = format!("Input: 2 1 / Output: 1 / {prose}");
        assert_noted(&[(LEETCODE, &input, "1", "1 case, from line 1")]);
    }
}

#[test]
fn there_is_one_note_and_it_names_only_the_first_lines() {
    let input = format!("Input\n{}Output\n3\n", "6\n4 5\n1 1\n".repeat(900)).repeat(2);
    let note = format!("{NOTE} 1800 cases, the first 5 from lines 2, 5, 8, 11 and 14\n");
    for arguments in ["", "time - --runs 2"] {
        assert_eq!(run(arguments, &input).stderr, note);
    }
    let found = answer("", "6 4 5 1 1 / Output: 3 / Input: 8 1 1 9 9");
    found.assert_fails(2, "3\n", &format!("{NOTE} 1 case, from line 1\nknight-steps: <stdin>:3: "));
    let warned = "3 1 1 1 4\n".repeat(30) + "Output";
    assert!(run("--lenient", warned).stderr.contains(NOTE));
}

#[test]
fn a_headings_own_number_is_never_data() {
    let beside = "Sample Input 1\tSample Output 1";
    assert_answers(&[
        ("--format knightstrip", &format!("{beside} / 1 2 / END"), "1"),
        (LEETCODE, "Example 1 Input: 5 5 / Example 2) 2 1 / Example 3. 0 0", "4 / 1 / 0"),
    ]);
    assert_refuses(LEETCODE, &[(&format!("{beside} / 1 2 / 1"), "", "side by side")]);
    let found = answer("", &format!("{beside} / 1 2 / END"));
    assert!(found.status == 2 && !found.stderr.contains("cses3217"), "{}", found.stderr);
}

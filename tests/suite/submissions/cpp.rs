//! Submissions in C++.

use std::process::Command;

use knight_steps::internals::formats::Function;

use super::language::{Language, Program, Submission};
use super::{in_parallel, ENGINES};
use crate::process::{feed, folder_with};
use crate::solver::exhaustive::Rooms;

/// A standard between these two cannot refuse what both take. Some warnings need `-O2`.
const OLDEST: Language =
    Language { keyword: "cpp", build: |all| in_parallel(all, |it| build(it, "-O2 -std=c++98")) };
const NEWEST: Language = Language {
    build: |all| in_parallel(all, |it| build(it, "-std=c++20 -fsanitize=address,undefined")),
    ..OLDEST
};

/// What a judge with its own `main` puts before and after a submission. The headers come after, so
/// that it must stand alone. These read any text for its numbers, and GeeksforGeeks' takes a first
/// number that is left over as a count.
fn driver(function: Function) -> (&'static str, String) {
    let (declaration, stride, call) = match function {
        Function::GeeksForGeeks => ("", 5, "minStepToReachTarget(k, t, c[0])"),
        Function::InterviewBit => (
            "class Solution { public: int knight(int A, int B, int C, int D, int E, int F); };\n",
            6,
            "knight(c[0], c[1], c[2], c[3], c[4], c[5])",
        ),
        Function::LeetCode => ("", 2, "minKnightMoves(c[0], c[1])"),
    };
    let main = format!(
        r#"#include <cstdio>
        #include <vector>
        using namespace std;
        int main() try {{
            vector<int> n, k, t;
            for (int value, read; (read = scanf("%d", &value)) != EOF;) {{
                if (read == 1) n.push_back(value); else getchar();
            }}
            for (size_t at = n.size() % {stride}; at < n.size(); at += {stride}) {{
                int* c = &n[at];
                if ({stride} == 5) k.assign(c + 1, c + 3), t.assign(c + 3, c + 5);
                printf("%d\n", Solution().{call});
            }}
        }} catch (...) {{
            return 1;
        }}"#
    );
    (declaration, main)
}

fn build(Submission { name, source, function }: &Submission, flags: &str) -> Program {
    let (before, after) = function.map(driver).unwrap_or_default();
    let folder = folder_with(name, &[("main.cpp", &format!("{before}{source}{after}"))]);
    let mut compiler = Command::new("g++");
    compiler.args(["-Wall", "-Wextra", "main.cpp", "-o", "main"]).args(flags.split(' '));
    feed(compiler.current_dir(&folder), b"").success();
    Program(vec![folder.join("main").into()])
}

#[test]
#[ignore = "needs g++"]
fn each_format() {
    NEWEST.assert_each_format(&["auto"]);
    OLDEST.assert_each_format(&["auto", "queue"]);
}

#[test]
#[ignore = "needs g++"]
fn odd_layouts() {
    NEWEST.assert_odd_layouts();
}

#[test]
#[ignore = "needs g++"]
fn any_layout() {
    OLDEST.assert_random_layouts(14, 100, &ENGINES);
}

#[test]
#[ignore = "needs g++"]
fn it_never_misreads() {
    OLDEST.assert_never_misreads();
    OLDEST.assert_fails_on_a_bad_last_word();
}

#[test]
#[ignore = "needs g++"]
fn each_algorithm_on_every_small_board_and_on_large_ones() {
    OLDEST.assert_each_algorithm(16, 300_000);
}

/// The other languages lay the same band, and are tried at fewer offsets.
#[test]
#[ignore = "slow, and needs g++"]
fn the_band_at_every_offset_to_1000() {
    OLDEST.assert_band(0..=100, Rooms::All);
    OLDEST.assert_band(101..1000, Rooms::EachEnd);
}

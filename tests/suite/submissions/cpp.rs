//! Submissions in C++.

use std::path::PathBuf;
use std::process::Command;

use super::{assert_agrees, broken_inputs_of, bundle, generated, in_parallel, inputs_of};
use super::{assert_each_algorithm, random_layouts, with_engines, ODD_LAYOUTS};
use crate::process::{feed, folder_with};
use crate::solver::exhaustive::check_offsets;
use crate::solver::Pair;

const ENGINES: [&str; 4] = ["auto", "bfs", "queue", "formula"];
const STANDARDS: [&str; 5] = ["98", "20 -fsanitize=address,undefined", "11", "14", "17"];

/// What a judge with its own `main` puts before and after a submission. The headers come after, so
/// that it must stand alone. These read any text for its numbers, and GeeksforGeeks' takes a first
/// number that is left over as a count.
fn driver(format: &str) -> (&'static str, String) {
    let (declaration, stride, call) = match format {
        "gfg" => ("", 5, "minStepToReachTarget(k, t, c[0])"),
        "interviewbit" => (
            "class Solution { public: int knight(int A, int B, int C, int D, int E, int F); };\n",
            6,
            "knight(c[0], c[1], c[2], c[3], c[4], c[5])",
        ),
        "leetcode1197" => ("", 2, "minKnightMoves(c[0], c[1])"),
        _ => return Default::default(),
    };
    let main = format!(
        r#"#include <cstdio>
        #include <vector>
        using namespace std;
        int main() {{
            vector<int> n, k, t;
            for (int value, read; (read = scanf("%d", &value)) != EOF;) {{
                if (read == 1) n.push_back(value); else getchar();
            }}
            for (size_t at = n.size() % {stride}; at < n.size(); at += {stride}) {{
                int* c = &n[at];
                if ({stride} == 5) k.assign(c + 1, c + 3), t.assign(c + 3, c + 5);
                printf("%d\n", Solution().{call});
            }}
        }}"#
    );
    (declaration, main)
}

fn compile(name: &str, source: &str, flags: &str) -> PathBuf {
    let folder = folder_with(&format!("cpp-{name}"), &[("main.cpp", source)]);
    let mut compiler = Command::new("g++");
    compiler.args(["-Wall", "-Wextra", "main.cpp", "-o", "main"]).args(flags.split(' '));
    feed(compiler.current_dir(&folder), b"").success();
    folder.join("main")
}

#[test]
#[ignore = "needs g++"]
fn each_format_with_each_engine() {
    in_parallel(&with_engines(&ENGINES), |index, (format, engine)| {
        let (flags, (before, after)) =
            (format!("--format {} {engine}", format.name), driver(format.name));
        let source = format!("{before}{}{after}", bundle(&format!("{flags} --language cpp")));
        let mut inputs = inputs_of(format, false);
        inputs.extend(broken_inputs_of(format).filter(|_| after.is_empty()));
        for standard in &STANDARDS[..if engine.ends_with("auto") { 5 } else { 2 }] {
            let level = if standard.contains("sanitize") { 0 } else { 2 };
            let program = compile(
                &format!("format-{index}"),
                &source,
                &format!("-O{level} -std=c++{standard}"),
            );
            inputs.iter().for_each(|input| assert_agrees(&program, &flags, input));
        }
    });
}

#[test]
#[ignore = "needs g++"]
fn each_algorithm_on_every_small_board_and_on_large_ones() {
    assert_each_algorithm("cpp", |source| compile("algorithm", source, "-O2"));
}

#[test]
#[ignore = "slow, and needs g++"]
fn the_band_at_every_offset_to_1000_with_every_kind_of_room() {
    let flags = "--layout \"rows columns kx ky tx ty base=0\" --engine bfs --language cpp";
    let program = compile("band", &bundle(flags), "-O2");
    let line = |(size, from, to): &Pair| {
        format!("{} {} {} {} {} {}\n", size.0, size.1, from.0, from.1, to.0, to.1)
    };
    let answer = |pairs: &[Pair]| {
        let input = String::from_iter(pairs.iter().map(line));
        let output = feed(&mut Command::new(&program), input.as_bytes()).success();
        assert_eq!(output.lines().count(), pairs.len());
        output.lines().map(|steps| steps.parse().ok()).collect()
    };
    in_parallel(&[0, 1], |_, &first| check_offsets(&[&answer], (first..1000).step_by(2)));
}

#[test]
#[ignore = "needs g++"]
fn large_boards_and_outgrown_ones() {
    in_parallel(&ODD_LAYOUTS, |index, (layout, input)| {
        let flag = format!("--layout \"{layout}\"");
        let source = bundle(&format!("{flag} --language cpp"));
        let program = compile(&format!("odd-{index}"), &source, "-fsanitize=address,undefined");
        assert_agrees(&program, &flag, input.as_bytes());
    });
}

#[test]
#[ignore = "needs g++"]
fn any_layout() {
    in_parallel(&random_layouts(14, &ENGINES), |index, (layout, flags)| {
        let source = bundle(&format!("{flags} --language cpp"));
        let program = compile(&format!("layout-{index}"), &source, "-std=c++98");
        for input in generated(&layout.flag(), layout.size()) {
            assert_agrees(&program, flags, &input);
        }
    });
}

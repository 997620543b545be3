//! Submissions in C++.

use std::path::PathBuf;
use std::process::Command;

use knight_steps::internals::formats::FORMATS;

use super::{assert_agrees, broken_inputs_of, bundle, generated, in_parallel, inputs_of};
use crate::layouts::random::RandomLayout;
use crate::process::{feed, folder_with, run};
use crate::random::Random;

/// What a judge with its own `main` puts before and after a submission. These read any text for its
/// numbers, and GeeksforGeeks' takes a first number that is left over as a count.
fn driver(format: &str) -> (String, String) {
    let (declaration, first, stride, call) = match format {
        "gfg" => (
            "",
            "n.size() % 5 != 0",
            5,
            "vector<int> k(c + 1, c + 3), t(c + 3, c + 5); cout << Solution().minStepToReachTarget(k, t, c[0])",
        ),
        "interviewbit" => (
            "class Solution { public: int knight(int A, int B, int C, int D, int E, int F); };",
            "0",
            6,
            "cout << Solution().knight(c[0], c[1], c[2], c[3], c[4], c[5])",
        ),
        _ => return Default::default(),
    };
    let main = format!(
        "int main() {{
            vector<int> n;
            for (int c; (c = cin.peek()) != EOF;) {{ if (isdigit(c)) {{ cin >> c; n.push_back(c); }} else cin.get(); }}
            for (size_t at = {first}; at < n.size(); at += {stride}) {{ int* c = &n[at]; {call} << endl; }}
        }}"
    );
    (format!("#include <bits/stdc++.h>\nusing namespace std;\n{declaration}\n"), main)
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
fn each_format_in_each_standard() {
    let has_cpp = [
        "gfg",
        "poj1915",
        "uva439",
        "nakanj",
        "ccc10j5",
        "knightwalk",
        "grasshopper",
        "interviewbit",
    ];
    let formats: Vec<_> = FORMATS.iter().filter(|format| has_cpp.contains(&format.name)).collect();
    assert_eq!(formats.len(), has_cpp.len());
    in_parallel(&formats, |_, format| {
        let (flag, (before, after)) = (format!("--format {}", format.name), driver(format.name));
        let source = before + &bundle(&format!("{flag} --language cpp")) + &after;
        let mut inputs = inputs_of(format, false);
        inputs.extend(broken_inputs_of(format).filter(|_| after.is_empty()));
        for standard in ["98", "11", "14", "17", "20 -fsanitize=address,undefined"] {
            let program = compile(format.name, &source, &format!("-O2 -std=c++{standard}"));
            inputs.iter().for_each(|input| assert_agrees(&program, &flag, input));
        }
    });
}

#[test]
#[ignore = "needs g++"]
fn the_search_on_every_small_board_and_on_large_ones() {
    let flag = "--format grasshopper";
    let program = compile("search", &bundle(&format!("{flag} --language cpp")), "-O2");
    for inputs in [
        "--shape all --size 16",
        "--cases 300000 --size 1000",
        "--cases 300000 --size 1000 --shape edges",
        "--cases 20000 --size 10000",
    ] {
        let input = run(&format!("generate {flag} {inputs} --seed 1"), "").success();
        let found = feed(&mut Command::new(&program), input.as_bytes()).success();
        assert!(found == run(&format!("{flag} --engine formula"), input).success(), "{inputs}");
    }
}

#[test]
#[ignore = "needs g++"]
fn random_layouts() {
    let mut random = Random::new(14);
    let layouts = (0..).map(|_| RandomLayout::new(&mut random));
    let layouts: Vec<_> =
        layouts.filter(|it| !it.is_endless && !it.is_map && !it.has_walls()).take(30).collect();
    in_parallel(&layouts, |index, layout| {
        let source = bundle(&format!("{} --language cpp", layout.flag()));
        let program = compile(&format!("layout-{index}"), &source, "-std=c++98");
        for input in generated(&layout.flag(), layout.size()) {
            assert_agrees(&program, &layout.flag(), &input);
        }
    });
}

//! CE is only for a fault of the source. Scripts stand in for tools that are old or broken.

use std::{env, fs};

use super::{run_with, Outcome};
use crate::process::{folder_with, write_script};

const STUB: &str = "echo 'It is not installed.'; exit 49";
/// A compiler's last step: it writes a program that is right on 1 x 1.
const PRINTS_0: &str =
    "printf '#!/bin/sh\\necho 0\\n' > $TMPDIR/solution; chmod +x $TMPDIR/solution";

/// Checks a source on 1 x 1, with each of `tools` first on the PATH. In those, `real` runs a tool
/// of the usual PATH.
fn check_with(tools: &[(&str, &str)], format: &str, name: &str, source: &str) -> Outcome {
    let test = std::thread::current().name().unwrap().replace("::", "-");
    let folder = folder_with(&format!("{test}-tools"), &[]);
    let usual = env::var("PATH").unwrap();
    for (tool, script) in tools {
        let real = format!("real() {{ PATH='{usual}' \"$@\"; }}");
        write_script(&folder.join(tool), &format!("{real}\n{script}"));
    }
    let path = format!("{}:{usual}", folder.display());
    let variables = [("PATH", &*path), ("CC", ""), ("CXX", ""), ("PYTHON", ""), ("RUSTC", "")];
    run_with(
        &variables,
        &format!("check {{}} --format {format} --size 1 --limit 100"),
        name,
        source,
    )
}

#[test]
fn a_tool_that_builds_nothing_is_named_and_quoted() {
    for (name, tool) in [
        ("a.c", "gcc"),
        ("a.cpp", "g++"),
        ("a.java", "javac"),
        ("a.py", "python3"),
        ("a.rs", "rustc"),
    ] {
        let found =
            check_with(&[(tool, STUB), ("python", "exit 1"), ("py", "exit 1")], "gfg", name, "");
        found.assert_fails(2, "", &format!("{name} needs {tool}, which cannot build even"));
        assert!(found.stderr.ends_with("it said:\n  It is not installed.\n"), "{}", found.stderr);
    }
}

#[test]
fn the_messages_are_those_of_a_standard_that_the_tool_knows() {
    let old = "case $1 in
        -std=gnu++2?) echo \"error: unrecognized command line option $1\" >&2; exit 1;;
        -std=gnu++14) grep -q return $TMPDIR/*.cpp && echo 'error: next is ambiguous' >&2;;
    esac
    ! grep -q return $TMPDIR/*.cpp || { echo 'error: expected a semicolon' >&2; exit 1; }";
    let found = check_with(&[("g++", old)], "poj1915", "a.cpp", "int main() { return 0 }");
    found.assert_fails(1, "", "CE, compile error, in a.cpp\n\n  error: expected a semicolon\n");
}

#[test]
fn a_typo_is_not_built_under_every_standard() {
    let log = folder_with("tools-typo-log", &[]).join("log");
    let compiler = format!(
        "grep -q typo $TMPDIR/*.cpp || exit 0
        echo $1 >> {log:?}; echo $TMPDIR/*.cpp':1: error: typo' >&2; exit 1"
    );
    check_with(&[("g++", &compiler)], "poj1915", "a.cpp", "typo").assert_fails(1, "", "CE, ");
    // A refusal takes under half as long as a build, and much less under an old standard.
    let tried = "-std=gnu++2a\n-std=gnu++2b\n-std=gnu++14\n-std=gnu++98\n";
    assert_eq!(fs::read_to_string(log).unwrap(), tried);
}

#[test]
fn a_variable_holds_a_command_which_runs_in_the_users_folder() {
    let compiler = format!(
        "[ -f input.txt ] && [ \"$1,$2\" = 'two words,-std=c++17' ] || exit 1
        case $3 in --version) echo Mine 1.5; exit;; -std*) exit 1;; esac
        {PRINTS_0}"
    );
    let tools = folder_with("tools-command", &[]);
    write_script(&tools.join("wrapper"), &compiler);
    let command = format!("{:?} 'two words' -std=c++17", tools.join("wrapper"));
    let check = "check {} --format poj1915 --size 1 --cases 1 --limit 100";
    let found = run_with(&[("CXX", &command)], check, "a.cpp", "");
    found.assert_fails(0, "", "-std=c++17`, which is Mine 1.5.");
}

#[test]
fn each_standard_is_tried_optimised_and_as_on_a_judge() {
    for (name, tool, standards, flags) in [
        (
            "a.c",
            "gcc",
            "-std=gnu11 -std=gnu2x -std=gnu89",
            "-O2 -DONLINE_JUDGE -Wno-implicit-function-declaration",
        ),
        (
            "a.cpp",
            "g++",
            "-std=gnu++2a -std=gnu++2b -std=gnu++17 -std=gnu++14 -std=gnu++11 -std=gnu++98",
            "-O2 -DONLINE_JUDGE",
        ),
        ("a.rs", "rustc", "--edition=2021 --edition=2024 --edition=2015", "-O --cfg=ONLINE_JUDGE"),
    ] {
        for standard in standards.split(' ') {
            let picky = format!(
                "for flag in {standard} {flags}; do case \" $* \" in *\" $flag \"*) ;; *) exit 1;; esac; done
                {PRINTS_0}"
            );
            let found = check_with(&[(tool, &picky)], "poj1915 --cases 1", name, "");
            assert!(found.stderr.starts_with("AC, "), "{standard}: {}", found.stderr);
        }
    }
}

#[test]
#[ignore = "needs python3"]
fn python_or_py_is_used_only_if_python3_is_a_stub() {
    let python = ("python", "real python3 \"$@\"");
    let found = check_with(&[("python3", STUB), python], "poj1915 --cases 1", "a.py", "print(0)");
    found.assert_fails(0, "", "AC, ");
    let only_py = [("python3", STUB), ("python", STUB), ("py", python.1)];
    check_with(&only_py, "poj1915 --cases 1", "a.py", "print(0)").assert_fails(0, "", "`py`");
    let found = check_with(&[("python", STUB)], "poj1915", "a.py", "print(0");
    found.assert_fails(1, "", "SyntaxError");
}

#[test]
fn an_old_python_gets_no_driver() {
    let source = "def minKnightMoves(x, y): return 0";
    for version in ["Python 2.7.18", "Python 3.5.6"] {
        let script = format!("[ $1 = --version ] && echo {version} || printf 'CPython\\nfalse'");
        let tools = ["python3", "python", "py"].map(|name| (name, &*script));
        let found = check_with(&tools, "leetcode1197", "a.py", source);
        found.assert_fails(2, "", &format!("too old for the judge's driver: it is {version};"));
    }
}

#[test]
#[ignore = "needs a JDK"]
fn java_is_that_of_the_compilers_own_jdk() {
    let tools = [("java", STUB), ("javac", "real javac \"$@\"")];
    let source = "class A { public static void main(String[] a) { System.out.println(0); } }";
    check_with(&tools, "poj1915 --cases 1", "a.java", source).assert_fails(0, "", "AC, ");
}

#[test]
#[ignore = "waits for a minute"]
fn a_compiler_that_never_ends_is_stopped() {
    let found = check_with(&[("g++", "sleep 600")], "gfg", "a.cpp", "");
    found.assert_fails(2, "", "a.cpp needs g++, which was stopped after a minute");
}

//! Whether a source's own `main` is run, in each language and for each way of reading.

use super::{assert_verdict, run_on};

const NOT_RUN: &str = "own main was not run";

/// A function that is right on 1 x 1, and a `main` that is wrong after it does `READ`.
const CPP: &str = "#include <cstdio>
    #include <iostream>
    #include <vector>
    #include <sys/mman.h>
    #include <unistd.h>
    struct Solution { int minStepToReachTarget(std::vector<int>&, std::vector<int>&, int) { return 0; } };
    int main() { char c[99]; READ; std::puts(\"7\"); }";
const JAVA: &str = "import java.io.*; import static java.lang.System.*;
    class Solution { int minStepToReachTarget(int[] k, int[] t, int n) { return 0; } }
    class Main { public static void main(String[] a) throws Exception { READ; out.println(7); } }";
const PYTHON: &str = "import os, sys
class Solution:
    def minStepToReachTarget(self, k, t, n): return 0
if __name__ == '__main__':
    READ
    print(7)";

/// A `main` that reads is run, and so gets WA. One that does not is skipped, with a note.
fn assert_ways(name: &str, source: &str, idle: &str, ways: &[&str]) {
    let check = "check {} --size 1 --limit 100";
    for way in ways {
        let report = run_on(check, name, source.replace("READ", way)).stderr;
        assert!(report.starts_with("WA, ") && !report.contains(NOT_RUN), "{way}: {report}");
    }
    let report = run_on(check, name, source.replace("READ", idle)).stderr;
    assert!(report.starts_with("AC, ") && report.contains(NOT_RUN), "{report}");

    let misnamed = source.replace("READ", idle).replace("minStepTo", "minStepsTo");
    let report = assert_verdict("CE", "gfg", name, misnamed);
    assert!(report.contains(&format!("{name}: the judge calls minStepToReachTarget,")), "{report}");
    assert!(report.contains(NOT_RUN), "{report}");
}

#[test]
#[ignore = "needs g++"]
fn in_cpp() {
    let ways = [
        "std::cin >> c[0]",
        "gets(c)",
        "mmap(0, 1, PROT_READ, MAP_PRIVATE, 0, 0)",
        "fgetc(fopen(\"/dev/stdin\", \"r\"))",
    ];
    assert_ways("a.cpp", CPP, "if (c == nullptr) std::cin >> c[0]", &ways);
}

#[test]
#[ignore = "needs a JDK"]
fn in_java() {
    let ways = ["new InputStreamReader(in).read()"];
    assert_ways("a.java", JAVA, "\"System.in\".length()", &ways);
}

#[test]
#[ignore = "needs python3"]
fn in_python() {
    let ways = ["rd = input; rd()", "open('/dev/stdin').read()", "os.read(0, 9)"];
    assert_ways("a.py", PYTHON, "helper = lambda: input()", &ways);
}

#[test]
#[ignore = "slow"]
fn a_failure_and_a_timing_say_so_too() {
    let source = "impl Solution { fn min_knight_moves(_: i32, _: i32) -> i32 { 99 } } fn main() {}";
    assert!(assert_verdict("WA", "leetcode1197", "a.rs", source).contains(NOT_RUN));
    let time = "time --format leetcode1197 --sizes 1 --runs 1 --against {}";
    assert!(run_on(time, "a.rs", source).stderr.contains(NOT_RUN));
}

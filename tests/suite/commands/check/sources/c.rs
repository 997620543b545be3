//! Sources in C and C++.

use super::{assert_verdict, run_on, run_with};
use crate::process::run;

/// It leans on the headers and the namespace that a judge supplies.
const SEARCH: &str = "// int main() is the judge's.
int search(int rows, int columns, int kx, int ky, int tx, int ty) {
    map<pair<int, int>, int> moves = {{{kx, ky}, 0}};
    queue<pair<int, int>> squares({{kx, ky}});
    for (; !squares.empty(); squares.pop()) {
        auto [x, y] = squares.front();
        if (x == tx && y == ty) return moves[{x, y}];
        for (int nx = max(1, x - 2); nx <= min(rows, x + 2); nx++)
            for (int ny = max(1, y - 2); ny <= min(columns, y + 2); ny++)
                if (abs((nx - x) * (ny - y)) == 2 && moves.insert({{nx, ny}, moves[{x, y}] + 1}).second)
                    squares.push({nx, ny});
    }
    return -1;
}
";
const GFG: &str = "class Solution { public:
    int minStepToReachTarget(vector<int>& k, vector<int>& t, int n) {
        return search(n, n, k[0], k[1], t[0], t[1]);
    }
};
";
const FREE_GFG: &str =
    "int minStepToReachTarget(int k[], int t[], int n) { return search(n, n, k[0], k[1], t[0], t[1]); }";
const LEETCODE: &str = "class Solution { public:
    int minKnightMoves(int x, int y) { return search(21, 21, 11, 11, 11 + x, 11 + y); }
};";
const INTERVIEWBIT: &str = "int Solution::knight(int A, int B, int C, int D, int E, int F) {
    return search(A, B, C, D, E, F);
}";
const HEAD: &str = "#include <bits/stdc++.h>\nusing namespace std;\n";

#[test]
#[ignore = "needs g++"]
fn a_function_gets_its_judges_driver() {
    let own_class = "struct Solution { int knight(int, int, int, int, int, int); };";
    for (format, function) in [
        ("gfg", GFG.to_string()),
        ("gfg", FREE_GFG.to_string()),
        ("gfg", format!("{GFG}#ifndef ONLINE_JUDGE\nint main() {{ int n; cin >> n; }}\n#endif")),
        ("leetcode1197", LEETCODE.to_string()),
        ("leetcode1197", format!("{LEETCODE} int main() {{ cout << \"an example\"; }}")),
        ("interviewbit", INTERVIEWBIT.to_string()),
        ("interviewbit", format!("{own_class}{INTERVIEWBIT}")),
    ] {
        let source = format!("{SEARCH}{function}");
        assert_verdict("AC", format, "mine.cpp", &source);
    }
    assert_verdict("WA", "gfg", "mine.cpp", SEARCH.replace("min(rows,", "min(rows + 1,") + GFG);
}

#[test]
#[ignore = "needs g++"]
fn a_source_with_the_sites_driver_keeps_it() {
    let main = "signed main() {
        int cases, n;
        vector<int> k(2), t(2);
        for (cin >> cases; cases--; cout << \"~\\n\") {
            cin >> n >> k[0] >> k[1] >> t[0] >> t[1];
            cout << Solution().minStepToReachTarget(k, t, n) << \"\\n\";
        }
    }";
    assert_verdict("AC", "gfg", "a.cc", format!("{HEAD}{SEARCH}{GFG}{main}"));
    assert_verdict(
        "WA",
        "gfg",
        "a.cc",
        format!("{HEAD}{SEARCH}{GFG}{}", main.replace(", n)", ", 9)")),
    );
}

#[test]
#[ignore = "needs g++"]
fn old_cpp_compiles() {
    let clash = "#include <iostream>\nusing namespace std;\nint next[8];\nint first() { return next[0]; }\n";
    let source = run("bundle --format poj1915 --language cpp", "").success();
    assert_verdict("AC", "poj1915", "old.cxx", source + clash);
}

#[test]
#[ignore = "needs g++"]
fn messages_have_the_sources_own_name_and_lines() {
    let report = assert_verdict("CE", "gfg", "mine.cpp", SEARCH.replace("-1;", "none;") + GFG);
    assert!(report.contains("mine.cpp:13:12: error"), "{report}");
    let report = assert_verdict("CE", "gfg", "mine.cpp", format!("#include <conio.h>\n{GFG}"));
    assert!(report.contains("conio.h: No such") && !report.contains("\n  # "), "{report}");
    let source = SEARCH.replace("return -1", "assert(false)") + INTERVIEWBIT;
    assert!(assert_verdict("RE", "interviewbit", "mine.cpp", source).contains("mine.cpp:13:"));
}

#[test]
#[ignore = "needs Clang and libc++"]
fn clang_takes_what_gcc_takes_or_is_named() {
    let check = |more: &str| {
        let source = format!("{SEARCH}{GFG}{more}");
        let clang = [("CXX", "clang++ -stdlib=libc++")];
        run_with(&clang, "check {} --size 2 --limit 100", "a.cpp", source)
    };
    let usual =
        "valarray<int> v; regex r; imaxdiv_t d; void f(long long n) { array<int, 1> a{n}; }";
    check(usual).assert_fails(0, "", "AC, ");
    check("int one = __gcd(1, 2);").assert_fails(1, "", "The compiler is Clang");
}

#[test]
#[ignore = "needs gcc"]
fn leetcode_takes_a_function_in_c_and_another_judge_is_told_its_format() {
    let source = "int minKnightMoves(int x, int y) {
        int least = ceil(fmax(fmax(abs(x), abs(y)) / 2, (abs(x) + abs(y)) / 3.0));
        bool is_odd = (least + x + y) % 2;
        return abs(x) + abs(y) == 1 ? 3 : abs(x) == 2 && abs(y) == 2 ? 4 : least + is_odd;
    }";
    assert_verdict("AC", "leetcode1197", "mine.c", source);
    for format in ["gfg", "poj1915"] {
        let report = assert_verdict("CE", format, "mine.c", source);
        assert!(report.contains("use --format leetcode1197"), "{report}");
    }
}

#[test]
#[ignore = "needs gcc"]
#[cfg(target_os = "linux")]
fn c_may_use_the_maths_library_map_its_input_and_fill_its_stack() {
    let source = b"#include <math.h>
        #include <stdio.h>
        #include <stdlib.h>
        #include <sys/mman.h>
        /* A comment that is not UTF-8: \xb9\xe3\xcb\xd1 */
        main() {
            volatile char local[9 << 20];
            char *text = mmap(0, 1 << 16, PROT_READ, MAP_PRIVATE, 0, 0);
            for (local[0] = 0; *text != 'E'; text++) {
                long x = labs(strtol(text, &text, 10)), y = labs(strtol(text, &text, 10));
                long least = ceil(fmax(fmax(x, y) / 2, (x + y) / 3.0));
                least += (least + x + y) % 2;
                printf(\"%ld\\n\", x + y == 1 ? 3 : x == 2 && y == 2 ? 4 : least);
            }
        }";
    assert_verdict("AC", "knightstrip", "mine.c", source);
}

#[test]
#[ignore = "needs g++"]
fn a_failure_comes_with_the_compilers_warnings() {
    let source = SEARCH.replace("return -1;", "") + GFG + "int main() {}";
    let report = run_on("check {} --size 3 --limit 1", "mine.cpp", source).stderr;
    assert!(report.contains("  warnings  mine.cpp:14:1: warning: control reaches end"), "{report}");
    assert_eq!(report.matches("warning:").count(), 1, "{report}");
}

#[test]
#[ignore = "needs g++"]
fn a_bad_index_is_named_by_its_line() {
    for table in ["vector<int> seen(n);", "static int seen[4];"] {
        let bad = format!("{table}\n seen[t[0]] = 1;\n return seen[k[0]] + 9 + search");
        let source = SEARCH.to_string() + &GFG.replace("return search", &bad);
        let report = run_on("check {} --size 4..4 --seed 2", "mine.cpp", source).stderr;
        assert!(report.contains("  case      n = 4, knightPos = ["), "{report}");
        let line = if report.contains("targetPos = [4") { 18 } else { 19 };
        assert!(
            report.contains(&format!("  cause     line {line}: index out of range\n")),
            "{report}"
        );
    }
}

#[test]
#[ignore = "needs g++"]
fn a_fault_in_the_judges_call_shows_no_line_of_the_driver() {
    let report =
        assert_verdict("CE", "gfg", "mine.cpp", SEARCH.to_string() + &GFG.replace("public:", ""));
    assert!(report.contains("mine.cpp: in the judge's call: error: "), "{report}");
    assert!(!report.contains("driver") && !report.contains("std::cout"), "{report}");
}

#[test]
#[ignore = "needs gcc"]
fn a_compiled_solution_gets_many_long_searches() {
    let source = |head: &str| {
        format!(
            "#include <stdio.h>\n#include <stdlib.h>
            int main() {{
                int cases, n, x, y, tx, ty, first, last = 0, *queue = malloc(4000000), *steps = 0;
                for (scanf(\"%d\", &cases); cases--; printf(\"%d\\n\", steps[tx * n + ty] - 1)) {{
                    scanf(\"%d%d%d%d%d\", &n, &x, &y, &tx, &ty);
                    {head};
                    steps = calloc(n * n, 4);
                    steps[queue[last++] = x * n + y] = 1;
                    for (first = last - 1; first < last && !steps[tx * n + ty]; first++) for (x = -2; x < 3; x++) for (y = -2; y < 3; y++) {{
                        int at = queue[first], a = at / n + x, b = at % n + y;
                        if (abs(x * y) != 2 || a < 0 || b < 0 || a >= n || b >= n || steps[a * n + b]) continue;
                        if (last == 1000000) abort();
                        steps[queue[last++] = a * n + b] = steps[at] + 1;
                    }}
                }}
            }}"
        )
    };
    for (head, verdict) in [("free(steps)", "RE, "), ("last = 0", "MLE, ")] {
        let report = run_on("check {} --format poj1915", "mine.c", source(head)).stderr;
        assert!(report.starts_with(verdict) && report.contains("(many long searches)"), "{report}");
    }
}

//! Sources in Python.

use super::{assert_verdict, run_with};
use crate::process::{command, feed};

const SEARCH: &str = "'''print(input()) is the judge's.'''
def search(rows, columns, kx, ky, tx, ty):
    moves, queue = {(kx, ky): 0}, deque([(kx, ky)])
    while queue:
        x, y = queue.popleft()
        for a in range(max(1, x - 2), min(rows, x + 2) + 1):
            for b in range(max(1, y - 2), min(columns, y + 2) + 1):
                if abs((a - x) * (b - y)) == 2 and (a, b) not in moves:
                    moves[a, b] = moves[x, y] + 1
                    queue.append((a, b))
    return moves.get((tx, ty), -1)
";
const GFG: &str = "class Solution:
    def minStepToReachTarget(self, knight: list[int], target: list[int], n):
        return search(n, n, *knight, *target)
";
const LEETCODE: &str = "@lru_cache(None)
def recurse_once():
    deep = lambda depth: depth and deep(depth - 1)
    return deep(20000)
class Solution:
    def minKnightMoves(self, x: int, y: Optional[int]) -> int:
        @lru_cache(None)
        def moves(x, y):
            if x + y in (0, 2):
                return x + y
            return 1 + min(moves(abs(x - 1), abs(y - 2)), moves(abs(x - 2), abs(y - 1)))
        assert pow(2, 2, 3) == Counter('a')['a'] < min(inf, math.inf, sys.maxsize, maxsize)
        assert copy.deepcopy(deepcopy(add(randint(1, 1), bisect.bisect_left(digits, '1')))) == 2
        assert not recurse_once() and findall('a', 'a') and array('b') == array.array('b')
        return moves(abs(x), abs(y))
";
const INTERVIEWBIT: &str = "class Solution:
    def knight(self, A, B, C, D, E, F):
        return search(A, B, C, D, E, F)
";
const IMPORT: &str = "from collections import deque\n";

#[test]
#[ignore = "needs python3"]
fn a_function_gets_its_judges_driver_and_imports() {
    let free = "def minStepToReachTarget(k, t, n):\n    return search(n, n, *k, *t)";
    let demo = "print('an example')\nif __name__ == '__main__':\n    exit(1)";
    for (format, name, source) in [
        ("gfg", "mine.py", format!("{SEARCH}{GFG}")),
        (
            "gfg",
            "queue.py",
            format!("import sys, queue\ninput = sys.stdin.readline\n{SEARCH}{free}"),
        ),
        ("gfg", "tabs.py", SEARCH.to_string() + &GFG.replace("    def", "\tdef")),
        ("gfg", "tabs.py", SEARCH.to_string() + &GFG.replace("        return", "\t    return")),
        (
            "gfg",
            "alias.py",
            format!(
                "{SEARCH}{}    minStepToReachTarget = own",
                GFG.replace("minStepToReachTarget", "own")
            ),
        ),
        ("leetcode1197", "mine.py", LEETCODE.to_string()),
        ("leetcode1197", "mine.py", format!("{LEETCODE}{demo}")),
        ("interviewbit", "mine.py", format!("{IMPORT}{SEARCH}{INTERVIEWBIT}")),
    ] {
        assert_verdict("AC", format, name, source);
    }
    assert_verdict("WA", "leetcode1197", "mine.py", LEETCODE.replace("return x + y", "return x"));
}

#[test]
#[ignore = "needs python3"]
fn a_script_that_reads_is_kept_and_may_measure_its_input() {
    let main = "import os, sys
if __name__ == '__main__':
    numbers = list(map(int, os.read(sys.stdin.fileno(), os.fstat(0).st_size).split()))
    for at in range(1, len(numbers), 5):
        n, kx, ky, tx, ty = numbers[at:at + 5]
        print(Solution().minStepToReachTarget([kx, ky], [tx, ty], n))
";
    let source = format!("{IMPORT}{SEARCH}{GFG}{main}");
    assert_verdict("AC", "gfg", "mine.py", &source);
    assert_verdict("WA", "gfg", "mine.py", source.replace("ty], n)", "ty], 9)"));
}

#[test]
#[ignore = "needs python3"]
fn messages_have_the_sources_own_name_and_lines() {
    let mixed = INTERVIEWBIT.replace("        return", "\treturn");
    let report = assert_verdict("CE", "interviewbit", "mine.py", mixed);
    assert!(report.contains("TabError") && report.contains("\"mine.py\", line 3"), "{report}");
    let report = assert_verdict("RE", "interviewbit", "mine.py", format!("{SEARCH}{INTERVIEWBIT}"));
    assert!(report.contains("File \"mine.py\", line 3, in search"), "{report}");
    assert_eq!(report.matches("File ").count(), 2, "{report}");
    let report =
        assert_verdict("CE", "interviewbit", "mine.py", INTERVIEWBIT.replace(", E", ",\u{a0}E"));
    assert!(report.contains("mine.py:2: this line has a no-break space"), "{report}");
}

#[test]
#[ignore = "needs python3"]
fn the_environment_is_a_judges_whatever_the_users_is() {
    let asks = "import os\nassert os.environ['ONLINE_JUDGE'] and os.environ['LC_NUMERIC'] == 'C'\n\
                assert 'LC_ALL' not in os.environ\n";
    let variables = [("PYTHONSAFEPATH", "1"), ("LC_ALL", "C.UTF-8")];
    let found = run_with(&variables, "check {} --size 1", "a.py", format!("{asks}{SEARCH}{GFG}"));
    found.assert_fails(0, "", "AC, ");
}

#[test]
#[ignore = "needs python3"]
fn a_slow_source_is_told_of_pypy() {
    let found = run_with(
        &[],
        "check {} --format poj1915 --limit 0.2 --size 101..101",
        "a.py",
        "while True: pass",
    );
    found.assert_fails(1, &found.stdout, "try PYTHON=pypy3");
}

#[test]
#[ignore = "needs python3"]
fn a_function_that_prints_its_answer_is_told_to_return_it() {
    let source = SEARCH.to_string()
        + &GFG.replace("return search", "print(search").replace("target)", "target))");
    let report = run_with(&[], "check {}", "a.py", source).stderr;
    assert!(report.contains("  expected  \"4\"\n  found     \"4 / None\"\n"), "{report}");
    assert!(
        report.contains("with `return`, not with `print`") && !report.contains("layout"),
        "{report}"
    );
}

#[test]
#[ignore = "needs python3"]
fn the_older_drivers_globals_are_there_unless_the_source_has_its_own() {
    let reads_globals = GFG.replace("n, n, *knight, *target", "N, N, *KnightPos, *TargetPos");
    assert_verdict("AC", "gfg", "a.py", format!("{SEARCH}{reads_globals}"));
    let has_its_own = GFG.replace("return", "return N +");
    assert_verdict("AC", "gfg", "a.py", format!("N = 0\n{SEARCH}{has_its_own}"));
}

#[test]
#[ignore = "needs python3"]
fn a_function_may_be_given_an_example_as_it_is_pasted() {
    let folder = super::folder("a.py", format!("{SEARCH}{GFG}"));
    let example = b"n = 6, knightPos[] = [4, 5], targetPos[] = [1, 1]";
    let found = feed(command("check --input - a.py").current_dir(folder), example);
    found.assert_fails(0, "3\n", "AC, ");
}

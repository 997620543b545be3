//! Sources in Java.

use super::{assert_verdict, run_on, run_with};

/// It leans on the imports that a judge supplies.
const SEARCH: &str = "
class Pair { int x, y, moves; Pair(int x, int y, int moves) { this.x = x; this.y = y; this.moves = moves; } }
/* public static void main(String[] arguments) is the judge's. */
class Search {
    static int steps(int rows, int columns, int kx, int ky, int tx, int ty) {
        boolean[][] seen = new boolean[rows + 1][columns + 1];
        Queue<Pair> queue = new ArrayDeque<>(Arrays.asList(new Pair(kx, ky, 0)));
        for (Pair at; (at = queue.poll()) != null;) {
            if (at.x == tx && at.y == ty) return at.moves;
            for (int x = Math.max(1, at.x - 2); x <= Math.min(rows, at.x + 2); x++)
                for (int y = Math.max(1, at.y - 2); y <= Math.min(columns, at.y + 2); y++)
                    if (Math.abs((x - at.x) * (y - at.y)) == 2 && !seen[x][y]) {
                        seen[x][y] = true;
                        queue.add(new Pair(x, y, at.moves + 1));
                    }
        }
        return -1;
    }
}
";
const GFG: &str = "class Solution {
    public int minStepToReachTarget(int k[], int t[], int n) { return Search.steps(n, n, k[0], k[1], t[0], t[1]); }
}";
const LEETCODE: &str = "class Solution {
    public int minKnightMoves(int x, int y) { return Search.steps(21, 21, 11, 11, 11 + x, 11 + y); }
}";
const INTERVIEWBIT: &str = "public class Solution {
    public int knight(int A, int B, int C, int D, int E, int F) { return Search.steps(A, B, C, D, E, F); }
}";

#[test]
#[ignore = "needs a JDK"]
fn a_function_gets_its_judges_driver_whatever_it_is_called() {
    let demo = "{ public static void main(String[] a) { System.out.println(\"}\"); }";
    let renamed = LEETCODE.replace("class Solution {", &format!("public class Moves {demo}"));
    for (format, name, source) in [
        ("gfg", "Solution.java", format!("{SEARCH}{GFG}")),
        ("leetcode1197", "1197. Knight Moves.java", format!("{SEARCH}{LEETCODE}")),
        ("leetcode1197", "a.java", format!("// é\npackage graphs . bfs;{SEARCH}{renamed}")),
        ("interviewbit", "Other.java", format!("\u{feff}{SEARCH}{INTERVIEWBIT}")),
    ] {
        assert!(!assert_verdict("AC", format, name, source).contains("warning"));
    }
    assert_verdict("WA", "interviewbit", "a.java", INTERVIEWBIT.replace("(A, B", "(9, 9") + SEARCH);
}

#[test]
#[ignore = "needs a JDK"]
fn a_whole_program_runs_from_the_class_that_has_main() {
    let main = "public class Boj7562 {
        static int deep(int depth) { return depth == 0 ? 0 : deep(depth - 1); }
        public static void main(String[] arguments) {
            Scanner in = new Scanner(System.in);
            int zero = deep(1000000) * System.getProperty(\"ONLINE_JUDGE\").length();
            for (int cases = in.nextInt(); cases > zero; cases--) {
                int n = in.nextInt(), kx = in.nextInt(), ky = in.nextInt();
                System.out.println(Search.steps(n, n, kx + 1, ky + 1, in.nextInt() + 1, in.nextInt() + 1));
            }
        }
    }";
    let head = "package boj.silver;\nimport java.util.*;";
    let report = assert_verdict("AC", "boj7562", "7562.java", format!("{head}{SEARCH}{main}"));
    assert!(report.contains("refuse a package") && report.contains("Rename Boj7562"), "{report}");
    let report = assert_verdict("CE", "boj7562", "a.java", format!("{head}{SEARCH}"));
    assert!(report.contains("a.java: no class has a main"), "{report}");
}

#[test]
#[ignore = "needs a JDK"]
fn messages_have_the_sources_own_name_and_lines() {
    let report = assert_verdict("CE", "gfg", "Mine.java", SEARCH.replace("-1;", "none;") + GFG);
    assert!(report.contains("in Mine.java\n\n  Mine.java:17: error"), "{report}");
    let report = assert_verdict("RE", "gfg", "Mine.java", SEARCH.replace("rows + 1", "rows") + GFG);
    assert!(report.contains("    at Search.steps(Mine.java:12)"), "{report}");
    assert!(!report.to_lowercase().contains("driver"), "{report}");
    let endless =
        GFG.replace("Search.steps(n, n, k[0], k[1], t[0], t[1])", "minStepToReachTarget(k, t, n)");
    assert!(assert_verdict("RE", "gfg", "Mine.java", endless).contains("StackOverflowError"));
}

#[test]
#[ignore = "needs a JDK"]
fn garbage_is_no_mle_but_a_full_heap_is() {
    // Each block lives long enough to reach the old generation, and they add up to 400 MB.
    let source = |kept: usize| {
        let waste = format!(
            "static byte[][] blocks = new byte[{kept}][];
            static {{ for (int i = 0; i < 4000; i++) blocks[i % {kept}] = new byte[100000]; }}"
        );
        GFG.replace("public int", &format!("{waste} public int")) + SEARCH
    };
    let check = "check {} --size 1 --memory 160 --limit 100";
    run_on(check, "a.java", source(300)).assert_fails(0, "", "AC, ");
    let report = run_on(check, "a.java", source(4000)).stderr;
    assert!(report.starts_with("MLE, ") && !report.contains("Picked up"), "{report}");
}

#[test]
#[ignore = "needs a JDK"]
fn a_verdict_comes_from_how_the_run_ended() {
    let check = |limit: u32, body: &str| {
        let source = format!(
            "class A {{ static Object kept; public static void main(String[] a) {{ {body} }} }}"
        );
        let flags = format!("--format poj1915 --size 1 --cases 1 --memory 256 --limit {limit}");
        run_on(&format!("check {{}} {flags}"), "a.java", source).stderr
    };
    let says_so = "System.err.println(\"Terminating due to java.lang.OutOfMemoryError\");";
    assert!(check(100, &format!("{says_so} System.out.println(0);")).starts_with("AC, "));
    assert!(check(100, &format!("{says_so} System.exit(1);")).starts_with("RE, "));
    assert!(check(2, "kept = new byte[110 << 20]; while (true) {}").starts_with("TLE, "));
}

#[test]
#[ignore = "needs a JDK"]
fn leetcode_supplies_a_pair() {
    let uses = "Set<Pair<Integer, String>> seen = new HashSet<>();
        seen.add(new Pair<>(1000, \"a\"));
        Pair<Integer, String> pair = new Pair<>(1000, new String(\"a\"));
        if (seen.add(pair) || pair.getKey() != 1000 || !pair.getValue().equals(\"a\")) return -1;";
    let source =
        SEARCH.replace("Pair", "Node") + &LEETCODE.replace("return", &format!("{uses} return"));
    for import in ["", "import javafx.util.Pair;"] {
        assert_verdict("AC", "leetcode1197", "a.java", format!("{import}{source}"));
    }
}

#[test]
#[ignore = "needs a JDK"]
fn digits_are_ascii_whatever_the_users_language() {
    let source =
        "class A { public static void main(String[] a) { System.out.printf(\"%d%n\", 0); } }";
    // Which languages have digits of their own depends on the JDK.
    for locale in ["-Duser.language=fa -Duser.country=IR", "-Duser.language=hi -Duser.country=IN"] {
        let check = "check {} --format poj1915 --size 1 --cases 1 --limit 100";
        run_with(&[("JAVA_TOOL_OPTIONS", locale)], check, "a.java", source)
            .assert_fails(0, "", "AC, ");
    }
}

#[test]
#[ignore = "needs a JDK"]
fn a_solution_gets_all_the_judges_memory_and_the_jvms_own_is_not_warned_of() {
    let check = |flags: &str, mebibytes: u32, class: &str| {
        let source = format!(
            "{class} {{ static byte[] kept = new byte[{mebibytes} << 20];
            public static void main(String[] a) {{ System.out.println(0); }} }}"
        );
        run_on(&format!("check {{}} {flags} --cases 1 --limit 100"), "a.java", source).stderr
    };
    let bare = check("--format poj1915 --size 1", 0, "class Main");
    assert!(bare.starts_with("AC, ") && !bare.contains("warning"), "{bare}");
    assert!(bare.contains("POJ allows Java 3.15 s a file."), "{bare}");
    assert!(bare.contains(" MiB, with the runtime's own. POJ allows 30,000 KiB"), "{bare}");
    // It is wrong at once, unless it runs out of memory first.
    assert!(check("--format ccc10j5", 60, "class Main").starts_with("WA, "));
    let full = check("--format ccc10j5", 80, "class Main");
    assert!(full.starts_with("MLE, ") && full.contains("filled Java's heap"), "{full}");
}

#[test]
#[ignore = "needs a JDK"]
fn a_character_that_copying_changed_is_named() {
    let report = assert_verdict("CE", "gfg", "a.java", SEARCH.replace("x++", "x\u{2014}") + GFG);
    assert!(report.contains("a.java:10: this line has a long dash"), "{report}");
    assert!(report.contains("two minus signs, --") && report.lines().count() < 8, "{report}");
    let source = SEARCH.replace("-1;", "none; // \u{2014}") + GFG;
    assert!(!assert_verdict("CE", "gfg", "a.java", source).contains("copying"));
}

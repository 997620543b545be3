//! Sources in Rust. These also test what all languages share.

use super::{assert_verdict, run_on, Outcome};
use crate::samples::project;

const FUNCTION: &str = "impl Solution {
    // fn main() is the judge's, and so is the struct Solution.
    pub fn min_knight_moves(x: i32, y: i32) -> i32 {
        let (far, near) = (x.abs().max(y.abs()), x.abs().min(y.abs()));
        let least = ((far + 1) / 2).max((far + near + 2) / 3);
        match (far, near) {
            (1, 0) => 3,
            (2, 2) => 4,
            _ => least + (least + far + near) % 2,
        }
    }
}";

#[test]
fn a_function_gets_leetcodes_driver() {
    assert_verdict("AC", "leetcode1197", "my 'best' = 1.rs", FUNCTION);
    let demo = "fn main() { let _: &'static str = \"stdin\"; println!(\"{}\", '\"'); }";
    let wrong = format!("\u{feff}struct Solution;\r\n{demo}{}", FUNCTION.replace("=> 4", "=> 2"));
    let report = assert_verdict("WA", "leetcode1197", "a.rs", wrong);
    assert!(report.contains("expected  \"4\"\n  found     \"2\""), "{report}");
}

#[test]
fn a_main_that_reads_is_kept_and_runs_as_on_a_judge() {
    let main = r#"struct Solution;
        #[cfg(all(ONLINE_JUDGE, not(debug_assertions)))]
        fn main() {
            assert!(std::fs::File::open("input.txt").is_err());
            assert!(std::env::var("ONLINE_JUDGE").is_ok());
            panic!("it read {:?}", std::io::stdin().lines().count());
        }"#;
    let report = assert_verdict("RE", "leetcode1197", "mine.rs", format!("{main}\n{FUNCTION}"));
    assert!(report.contains("mine.rs:6:13") && report.contains("it read 1"), "{report}");
}

#[test]
fn a_source_that_does_not_compile_gets_the_first_messages() {
    let source = "fn main() {\n".to_string() + &"    missing();\n".repeat(50) + "}";
    let report = assert_verdict("CE", "poj1915", "mine.rs", &source);
    assert!(report.contains("--> mine.rs:") && report.lines().count() < 25, "{report}");
}

#[test]
fn a_silent_source_is_not_told_to_give_its_source() {
    let report = assert_verdict("WA", "gfg", "a.rs", "fn main() {}");
    assert!(
        report.contains("the input of another judge") && !report.contains("supplies"),
        "{report}"
    );
}

#[test]
fn time_builds_a_source_for_each_judge() {
    // Rust gets no driver for GeeksforGeeks, so there its own main gives the example's answer.
    let source = format!("struct Solution; fn main() {{ println!(\"3\"); }} {FUNCTION}");
    let [gfg, leetcode] = ["gfg/statement-2.in", "leetcode1197/statement-1.in"]
        .map(|sample| project().join("samples").join(sample));
    let time = format!("time {gfg:?} {leetcode:?} --against {{}} --runs 1 --csv");
    let Outcome { status, stdout: table, .. } = run_on(&time, "mine.rs", source);
    let is_accepted = |row: &&str| row.contains(",AC,") && row.contains(",mine.rs,");
    assert_eq!((status, table.lines().filter(is_accepted).count()), (0, 2), "{table}");
}

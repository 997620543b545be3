//! Submissions in Java.

use std::process::Command;
use std::{env, fs};

use knight_steps::internals::formats::Function;

use super::language::{Language, Program, Submission};
use super::{in_parallel, ENGINES};
use crate::process::{feed, folder_with, run_in};
use crate::solver::exhaustive::Rooms;

const JAVA: Language = Language { keyword: "java", build };

/// The judge's own class. It reads any text for its numbers, and takes a first number that is left
/// over as a count.
fn driver(function: Function) -> String {
    let (stride, call) = match function {
        Function::GeeksForGeeks => {
            (5, "minStepToReachTarget(new int[] {c[1], c[2]}, new int[] {c[3], c[4]}, c[0])")
        }
        Function::InterviewBit => (6, "knight(c[0], c[1], c[2], c[3], c[4], c[5])"),
        Function::LeetCode => (2, "minKnightMoves(c[0], c[1])"),
    };
    format!(
        r#"import java.util.*;
        public class Main {{
            public static void main(String[] args) {{
                Scanner input = new Scanner(System.in, "UTF-8").useDelimiter("[^-0-9]+");
                List<Integer> n = new ArrayList<Integer>();
                while (input.hasNext()) n.add(Integer.valueOf(input.next()));
                for (int at = n.size() % {stride}; at < n.size(); at += {stride}) {{
                    Integer[] c = n.subList(at, at + {stride}).toArray(new Integer[0]);
                    System.out.println(new Solution().{call});
                }}
            }}
        }}"#
    )
}

/// Each gets a package of its own, so that one `javac` can build them all.
fn build(all: &[Submission]) -> Vec<Program> {
    let mut javac = Command::new("javac");
    // With an old `-source`, the lint `options` asks for that version's library.
    javac.args(["-J-XX:TieredStopAtLevel=1", "-Xlint:all,-options"]);
    if let Ok(version) = env::var("BUNDLE_JAVA_SOURCE") {
        javac.args(["-source", &version]);
    }
    let mut programs = Vec::new();
    for Submission { name, source, function } in all {
        let in_package = |source: &str| format!("package {name}; {source}");
        let (source, driver) = (in_package(source), function.map(|it| in_package(&driver(it))));
        let files = match &driver {
            Some(driver) => vec![("Main.java", &driver[..]), ("Solution.java", &source)],
            None => vec![("Main.java", &source[..])],
        };
        let folder = folder_with(name, &files);
        javac.args(files.iter().map(|(file, _)| folder.join(file)));
        let (packages, main) = (folder.parent().unwrap(), format!("{name}.Main"));
        programs.push(Program(vec!["java".into(), "-cp".into(), packages.into(), main.into()]));
    }
    feed(&mut javac, b"").success();
    programs
}

#[test]
#[ignore = "needs javac"]
fn each_format() {
    JAVA.assert_each_format(&["auto", "queue"]);
}

#[test]
#[ignore = "needs javac"]
fn odd_layouts() {
    JAVA.assert_odd_layouts();
}

#[test]
#[ignore = "needs javac"]
fn any_layout() {
    JAVA.assert_random_layouts(16, 25, &ENGINES);
}

#[test]
#[ignore = "needs javac"]
fn it_never_misreads() {
    JAVA.assert_never_misreads();
    JAVA.assert_fails_on_a_bad_last_word();
}

#[test]
#[ignore = "needs javac"]
fn each_algorithm_on_every_small_board_and_on_large_ones() {
    JAVA.assert_each_algorithm(16, 300_000);
}

#[test]
#[ignore = "needs javac"]
fn the_band_with_every_kind_of_room() {
    JAVA.assert_band((0..30).chain([500, 999]), Rooms::All);
}

#[test]
#[ignore = "needs javac"]
fn it_compiles_under_any_name() {
    let rows = [
        ("knightjump", "sol", "public class sol {"),
        ("ccc10j5", "Knight", "public class Knight {"),
        ("knightjump", "Main", "public class Main {"),
        ("knightjump", "my-sol", "\nclass Main {"),
        ("knightjump", "String", "\nclass Main {"),
        ("knightjump", "int", "\nclass Main {"),
        ("poj1915", "sol", "\nclass Main {"),
        ("interviewbit", "sol", "\nclass Solution {"),
        ("interviewbit", "Solution", "public class Solution {"),
    ];
    in_parallel(&rows, |(format, stem, class)| {
        let (folder, file) =
            (folder_with(&format!("java-{format}-{stem}"), &[]), format!("{stem}.java"));
        run_in(&folder, &format!("bundle --format {format} --output {file}")).success();
        assert!(fs::read_to_string(folder.join(&file)).unwrap().contains(class), "{format} {stem}");
        let mut javac = Command::new("javac");
        feed(
            javac.args(["-J-XX:TieredStopAtLevel=1", "-Xlint:all", &file]).current_dir(&folder),
            b"",
        )
        .success();
    });
}

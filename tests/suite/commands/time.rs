//! Verdicts, rows and CSV of `time`. No test depends on how long anything takes.

use std::fs;
use std::time::Duration;

use knight_steps::internals::Timing;

#[cfg(unix)]
use crate::process::{command, feed};
use crate::process::{folder_with, run, run_in};

const TWO_CASES: &str = "6 4 5 1 1\n8 1 1 8 8\n";

/// The file, cases and verdict of each file's row of a table.
fn rows(table: &str) -> Vec<String> {
    let is_a_files = |line: &&str| !line.is_empty() && !line.starts_with("total");
    let start = |row: &str| Vec::from_iter(row.split_whitespace().take(3)).join(" ");
    table.lines().skip(1).take_while(is_a_files).map(start).collect()
}

#[test]
fn the_samples_are_all_accepted() {
    let table = run("time samples", "").success();
    let count = table.matches(".in").count();
    assert!(count >= 12 && table.contains(&format!("auto: {count} AC. ")), "{table}");
    assert!(table.lines().all(|line| line.len() <= 80), "{table}");
    assert!(table.contains("\ntotal ") && table.contains("5 runs, in memory"), "{table}");
}

#[test]
fn tests_are_found_under_the_names_that_judges_give_them() {
    let (right, wrong) = ("3\n6\n", "3\n7\n");
    for (input, answer) in [
        ("07.in", "07.ans"),
        ("input07.txt", "output07.txt"),
        ("INPUT07.TXT", "OUTPUT07.TXT"),
        ("input/input07.txt", "output/output07.txt"),
        ("07", "07.a"),
        ("07/KNIGHT.INP", "07/KNIGHT.OUT"),
        ("07/knight.inp", "07/knight.out"),
    ] {
        for (answers, verdict) in [(right, "AC"), (wrong, "WA")] {
            let files =
                [(input, TWO_CASES), (answer, answers), ("notes.txt", "x"), ("LICENSE", "x")];
            let folder = folder_with("time-namings", &files);
            let table = |path| run_in(&folder, &format!("time {path}")).stdout.replace('\\', "/");
            assert_eq!(rows(&table(".")), [format!("./{input} 2 {verdict}")]);
            assert_eq!(rows(&table(input)), [format!("{input} 2 {verdict}")]);
        }
    }
}

#[test]
fn each_verdict_in_sorted_order() {
    let folder = folder_with(
        "time-verdicts",
        &[
            ("e.in", TWO_CASES),
            ("d.in", "8 9 9 1 1"),
            ("c.in", TWO_CASES),
            ("c.out", "3\n5\n"),
            ("b/deep.in", TWO_CASES),
            ("b/deep.ans", "\u{feff} 3 \r\n~\r\n6\r\n~"),
            ("notes.txt", "not an input"),
        ],
    );
    let found = run_in(&folder, "time .");
    let table = found.stdout.replace('\\', "/");
    assert_eq!(rows(&table), ["./b/deep.in 2 AC", "./c.in 2 WA", "./d.in - RE", "./e.in 2 -"]);
    assert!(table.contains("c.in: case 2: expected \"5\", but found \"6\""));
    assert!(table.contains("that case: 1 / 8 / 1 1 / 8 8\n  judged by ./c.out, with --format gfg"));
    assert!(table.contains("d.in:1: case 1: knight x is 9"));
    assert!(table.contains("auto: 1 AC, 1 WA, 1 RE, 1 not judged"));
    assert_eq!(found.status, 1);
    for (paths, status) in
        [("b e.in", 0), ("c.in", 1), ("d.in", 1), ("d.in --lenient", 0), ("e.in gone", 1)]
    {
        assert_eq!(run_in(&folder, &format!("time {paths}")).status, status, "{paths}");
    }
}

#[test]
fn a_wrong_answer_says_where() {
    for (format, input, expected, message) in [
        ("gfg", TWO_CASES, "3\n", "case 2: expected nothing, but found \"6\""),
        ("gfg", TWO_CASES, "3\n6\n7\n", "case 3: expected \"7\", but found nothing"),
        ("gfg", TWO_CASES, "3 6\n", "case 1: expected \"3 6\", but found \"3\""),
        ("gfg", TWO_CASES, "", "case 1: expected nothing, but found \"3\""),
        (
            "cses3217",
            "3",
            "0 3 2\n3 -1 7\n2 1 4",
            "case 1, row 2, column 3: expected \"7\", but found \"1\"",
        ),
    ] {
        let folder = folder_with("time-wrong", &[("a.in", input), ("a.out", expected)]);
        let found = run_in(&folder, &format!("time a.in --format {format}"));
        assert!(found.status == 1 && found.stdout.contains(message), "{}", found.stdout);
    }
}

#[test]
fn a_named_file_is_taken_and_never_compared_with_itself() {
    let folder = folder_with("time-named", &[("a.txt", TWO_CASES), ("b.out", TWO_CASES)]);
    assert_eq!(rows(&run_in(&folder, "time a.txt b.out").success()), ["a.txt 2 -", "b.out 2 -"]);
    run_in(&folder, "time .").assert_fails(2, "", "found no input file");
    run_in(&folder, "time gone.in").assert_fails(2, "", "found no input file at gone.in");
}

#[test]
fn the_folder_names_the_format_unless_a_flag_does() {
    let folder = folder_with("time-formats/boj7562", &[("a.in", "1 8 1 1 2 2"), ("a.out", "2")]);
    assert_eq!(rows(&run_in(&folder, "time a.in").stdout), ["a.in 1 AC"]);
    assert_eq!(rows(&run_in(&folder, "time a.in --format gfg").stdout), ["a.in 1 WA"]);
    let files = [("gfg/POJ1915/set1/a.in", "1 8 1 1 2 2"), ("gfg/POJ1915/set1/a.out", "2")];
    assert!(run_in(&folder_with("time-nested", &files), "time .").success().contains(" AC "));
}

#[test]
#[cfg(unix)]
fn a_folder_is_walked_once_however_many_links_lead_to_it() {
    let folder = folder_with("time-links", &[("a.in", TWO_CASES), ("b/a.in", TWO_CASES)]);
    std::os::unix::fs::symlink(&folder, folder.join("again")).unwrap();
    std::os::unix::fs::symlink(folder.join("b"), folder.join("c")).unwrap();
    assert_eq!(rows(&run_in(&folder, "time .").success()), ["./a.in 2 -", "./b/a.in 2 -"]);
}

#[test]
#[cfg(unix)]
fn csv_is_quoted_and_safe_for_spreadsheets() {
    let files = [("=a,\"b\".in", TWO_CASES), ("-c.in", TWO_CASES), ("@bad.in", "x")];
    let folder = folder_with("time-csv", &files);
    let found = feed(
        command("time --csv --runs 4 --warmup 0 --")
            .args(files.map(|it| it.0))
            .current_dir(&folder),
        b"",
    );
    let lines: Vec<&str> = found.stdout.lines().collect();
    assert_eq!(lines[0], "file,cases,verdict,runs,median,min,max,solver,size,timed");
    assert!(lines[2].starts_with("\"'=a,\"\"b\"\".in\",2,-,4,"), "{}", lines[2]);
    let times = lines[1].strip_prefix("'-c.in,2,-,4,").unwrap();
    let times = times.strip_suffix(",auto,,memory").unwrap().split(',');
    let times: Vec<f64> = times.map(|time| time.parse().unwrap()).collect();
    assert!(matches!(times[..], [median, min, max] if min <= median && median <= max));
    assert_eq!(lines[3..], ["'@bad.in,,RE,0,,,,auto,,memory"]);
    assert!(found.status == 1 && found.stderr.contains("@bad.in:1: case 1: expected a number"));
}

#[test]
#[cfg(unix)]
fn no_name_becomes_a_formula_or_an_escape_code() {
    let names = [
        ("a;=1+1;.in", "\"a;'=1+1;.in\","),
        ("\n=1.in", "\\n=1.in,"),
        ("＝1.in", "'＝1.in,"),
        (" +1.in", "' +1.in,"),
        ("\x1b[2J.in", "\\u{1b}[2J.in,"),
    ];
    let folder = folder_with("time-formulas", &names.map(|(name, _)| (name, TWO_CASES)));
    for (name, field) in names {
        let csv = feed(command("time --csv").arg(name).current_dir(&folder), b"").success();
        assert!(csv.lines().nth(1).unwrap().starts_with(field), "{csv}");
    }
}

#[test]
fn which_files_are_taken_and_in_what_order() {
    let (right, wrong) = ("3\n6\n", "0\n");
    let mut files = vec![("2.ans", right), ("2.out", wrong), ("B.out", right), ("c.OUT", right)];
    files
        .extend(["._1.in", ".git/a.in", "10.in", "2.in", "B.IN", "c.in"].map(|it| (it, TWO_CASES)));
    let table = run_in(&folder_with("time-order", &files), "time .").success().replace('\\', "/");
    assert_eq!(rows(&table), ["./2.in 2 AC", "./10.in 2 -", "./B.IN 2 AC", "./c.in 2 AC"]);
}

#[test]
fn an_expected_file_may_be_utf_16() {
    let folder = folder_with("time-utf16", &[("a.in", TWO_CASES)]);
    let bytes: Vec<u8> = "\u{feff}3\r\n6\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    fs::write(folder.join("a.out"), bytes).unwrap();
    let table = run_in(&folder, "time a.in").success();
    assert!(rows(&table) == ["a.in 2 AC"], "{table}");
}

#[test]
#[cfg(unix)]
fn a_pipe_in_a_folder_is_passed_over_aloud() {
    let folder = folder_with("time-pipes", &[("a.in", TWO_CASES)]);
    feed(std::process::Command::new("mkfifo").args(["b.in", "a.out"]).current_dir(&folder), b"")
        .success();
    let found = run_in(&folder, "time .");
    assert_eq!((found.status, found.stderr.matches("not a regular file").count()), (0, 2));
}

#[test]
#[cfg(unix)]
fn a_file_past_the_limit_or_a_very_long_name_is_a_row_of_its_own() {
    let folder = folder_with("time-limits", &[("a.in", TWO_CASES)]);
    fs::File::create(folder.join("big.in")).unwrap().set_len((1 << 30) + 1).unwrap();
    let found = run_in(&folder, &format!("time big.in {} a.in", "x".repeat(70_000)));
    fs::remove_file(folder.join("big.in")).unwrap();
    assert!(found.status == 1 && found.stdout.contains("limited to 1 GiB"));
    assert!(found.stdout.contains("auto: 2 RE, 1 not judged"));
}

#[test]
fn the_median_is_the_middle_time_or_between_the_two() {
    let of = |seconds: &[u64]| {
        let timing = Timing::new(seconds.iter().copied().map(Duration::from_secs).collect());
        [timing.min, timing.median, timing.max].map(|time| time.as_secs())
    };
    assert_eq!(of(&[90, 1, 7, 2, 30]), [1, 7, 90]);
    assert_eq!(of(&[8, 100, 2, 4]), [2, 6, 100]);
}

#[test]
fn runs_are_noisy_when_they_differ_by_more_than_half() {
    let is_noisy = |a, b| Timing::new([a, b].map(Duration::from_secs).to_vec()).is_noisy();
    assert_eq!([is_noisy(100, 150), is_noisy(151, 100)], [false, true]);
}

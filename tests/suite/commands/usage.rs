//! Help, and mistakes in the arguments.

use std::collections::HashSet;

use knight_steps::internals::formats::FORMATS;

use crate::process::run;

#[test]
fn every_command_has_help_with_an_example() {
    for command in ["", "formats", "bundle", "check", "time", "generate", "show", "page"] {
        let help = run(&format!("{command} --help"), "").success();
        assert!(help.contains(&format!("Usage: knight-steps {command}")), "{help}");
        assert!(help.contains("Example:") && help.lines().all(|it| it.len() <= 80), "{help}");
    }
}

#[test]
fn the_flags_that_are_taken_are_those_of_the_usage_lines() {
    for command in ["", "formats", "bundle", "check", "time", "generate", "show", "page"] {
        let flags = |text: &str| {
            let words = text.split(|c: char| c != '-' && !c.is_ascii_lowercase());
            let flags = words.filter(|it| {
                it.starts_with("--") && !["--help", "--version", "--what"].contains(it)
            });
            HashSet::<_>::from_iter(flags.map(String::from))
        };
        let help = run(&format!("{command} --help"), "").success();
        let choices = run(&format!("{command} --what"), "").stderr;
        assert_eq!(flags(&choices), flags(help.split("\n\n").nth(1).unwrap()), "{command}");
    }
}

#[test]
fn the_help_describes_exactly_the_flags_that_are_taken() {
    for command in ["", "formats", "bundle", "check", "time", "generate", "show", "page"] {
        let help = run(&format!("{command} --help"), "").success();
        let mut described = Vec::new();
        for line in help.lines().filter(|line| line.starts_with("  --")) {
            // Two spaces set the description apart from the flag and the name of any value.
            let (form, _) = line.trim().split_once("  ").expect(line);
            let flag = form.split(' ').next().unwrap();
            let (misuse, message) = if form == flag { ("=1", "takes no") } else { ("", "needs a") };
            run(&format!("{command} {flag}{misuse}"), "").assert_fails(2, "", message);
            described.push(flag);
        }
        described.extend(["--help", "--version"]);
        let choices = format!("the choices are {}\n", described.join(", "));
        run(&format!("{command} --what"), "").assert_fails(2, "", &choices);
    }
}

#[test]
fn version() {
    assert_eq!(
        run("--version", "").success(),
        format!("knight-steps {}\n", env!("CARGO_PKG_VERSION"))
    );
}

#[test]
fn a_value_follows_a_space_or_an_equals_sign() {
    for arguments in ["--format nakanj", "--format=nakanj", "- --format=gfg --format nakanj --"] {
        assert_eq!(run(arguments, "1 a1 h8").success(), "6\n");
    }
}

#[test]
fn mistakes_are_explained() {
    for (arguments, message) in [
        ("--pth", "unknown flag \"--pth\"; the choices are --format, --layout, --engine, --path"),
        ("--format pjo", "unknown format \"pjo\"; the choices are gfg, poj1915, boj7562, uva439"),
        ("--format spoj", "for SPOJ, use nakanj"),
        ("--format CSES", "cses3217 or cses3218"),
        ("time mine.py", "mine.py is a source, not an input; put --against before it"),
        ("generate --tests x --shape far", "--shape does not apply to --tests"),
        (
            "--engine dfs",
            "unknown engine \"dfs\"; the choices are auto, bfs, bfs-full, formula, queue",
        ),
        ("--engine", "--engine needs a value"),
        ("--path=yes", "--path takes no value"),
        ("--path --format cses3217", "cses3217 prints a map"),
        ("--engine bfs --format knightstrip", "limited to 10,000 a side"),
        ("bundle --path --format luogu1443", "luogu1443 prints a map"),
        ("bundle gfg", "\"gfg\" is one argument too many"),
        ("check", "check needs a program"),
        (
            "check --size 9..5 x",
            "the start of --size is \"9\", but it takes a whole number from 1 to 5",
        ),
        ("check --size 5.. x", "--size is \"\""),
        ("check --format nakanj --size 9 x", "always 8 x 8"),
        ("check --format cses3218 --size 2..9 x", "only the largest coordinate"),
        ("check --limit 0 x", "--limit is \"0\""),
        ("time", "time needs a file or a folder"),
        ("time samples --runs 0", "--runs is \"0\", but it takes a whole number from 1"),
        ("time samples --path", "unknown flag \"--path\""),
        ("time --sizes 8 samples", "takes no file or folder"),
        ("time --sizes 8,,9", "--sizes is \"\""),
        ("time samples --seed 2", "needs --sizes"),
        ("time samples --engine bfs,dfs", "unknown engine \"dfs\""),
        ("time samples --limit 0", "--limit is \"0\""),
        ("time samples --limit nan", "--limit is \"nan\""),
        ("time samples --against", "--against needs a value"),
        ("--format gfg --layout N", "not both"),
        ("--draw --format cses3217", "--draw needs a target"),
        ("--draw --format knightstrip", "the board of knightstrip is endless"),
        ("generate --shape all --cases 3", "--cases does not apply to --shape all"),
        ("generate --shape all --format ccc10j5", "holds one case a file"),
        ("generate --layout \"N kx ky tx=5 ty=1\" --size 4", "a side of 5 or more"),
        ("generate --shape round", "the choices are random, far, edges"),
        ("generate --seed -1", "--seed is \"-1\""),
        ("generate --format cses3217 --cases 2", "holds one case a file"),
        ("generate --format nakanj --size 9", "always 8 x 8"),
        ("generate --format knightjump --size 10001", "from 1 to 10000"),
        ("show", "show needs a square"),
        ("show a1 a2 a3", "\"a3\" is one argument too many"),
        ("show a1 i1", "\"i1\" is off the board (see --size): squares run from a1 to h8"),
        ("show 0,1", "\"0,1\" is off the board"),
        ("show 1a", "\"1a\" is not a square"),
        ("show a1 --size 27", "from 1 to 26"),
        ("page --size 17", "from 1 to 16"),
        ("page --size 0", "from 1 to 16"),
    ] {
        run(arguments, "").assert_fails(2, "", message);
    }
}

#[test]
fn formats_lists_them_all() {
    let listing = run("formats", "").success();
    for format in FORMATS {
        let entry =
            listing.split("\n\n").find(|it| it.starts_with(&format!("{}\n", format.name))).unwrap();
        assert!(entry.contains(format.problem) && entry.contains(format.judge.facts), "{entry}");

        // The layout shown reads the format's inputs, and gives the same answers.
        let layout = entry.lines().find_map(|line| line.strip_prefix("  layout   ")).unwrap();
        let example = run(&format!("generate --format {} --shape edges --seed 1", format.name), "");
        let example = example.success();
        // It breaks its lines where the format does.
        let lines = |flag: &str| {
            let size = if layout.contains("N=") { "" } else { "--size 5" };
            let input = run(&format!("generate {flag} {size} --cases 1 --seed 1"), "").success();
            Vec::from_iter(input.replace("END\n", "").lines().map(|it| it.split(' ').count()))
        };
        let flags = [format!("--layout \"{layout}\""), format!("--format {}", format.name)];
        assert_eq!(lines(&flags[0]), lines(&flags[1]), "{entry}");
        let by_layout =
            run(&format!("--layout \"{layout}\""), example.replace("END", "")).success();
        let by_format = run(&format!("--format {}", format.name), &example).success();
        let is_answer =
            |word: &&str| word.parse::<i64>().is_ok() || **word == format.layout().unreachable;
        assert!(
            by_format.split_whitespace().filter(is_answer).eq(by_layout.split_whitespace()),
            "{entry}"
        );
    }
    assert!(listing.contains("6 / 4 5 / 1 1  ->  3\n"));
}

//! Help, and mistakes in the arguments.

use knight_steps::internals::catalog::FORMATS;

use crate::process::run;

#[test]
fn every_command_has_help_with_an_example() {
    for command in ["", "formats", "bundle", "time", "generate", "show", "page"] {
        let help = run(&format!("{command} --help"), "").success();
        assert!(help.contains(&format!("Usage: knight-steps {command}")), "{help}");
        assert!(help.contains("Example:"), "{help}");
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
        ("--pth", "unknown flag \"--pth\"; the choices are --format, --engine, --path, --lenient"),
        ("--format poj", "unknown format \"poj\"; the choices are gfg, poj1915, boj7562, uva439"),
        ("--engine dfs", "unknown engine \"dfs\"; the choices are auto, bfs, bfs-full, formula"),
        ("--engine", "--engine needs a value"),
        ("--path=yes", "--path takes no value"),
        ("--path --format cses3217", "cses3217 prints a map"),
        ("--engine bfs --format knightstrip", "limited to 10,000 a side"),
        ("bundle --path --format luogu1443", "luogu1443 prints a map"),
        ("bundle gfg", "\"gfg\" is one argument too many"),
        ("time", "time needs a file or a folder"),
        ("time samples --runs 0", "--runs is \"0\", but it takes a whole number from 1"),
        ("time samples --path", "unknown flag \"--path\""),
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
    for format in &FORMATS {
        let mut parts = format.names().chain([format.judge, format.layout, format.rust]);
        assert!(parts.all(|part| listing.contains(part)), "{}", format.name);
    }
    assert!(listing.contains("6 / 4 5 / 1 1  ->  3\n"));
}

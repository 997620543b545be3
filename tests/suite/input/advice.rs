//! Every piece of advice is followed here, and must work.

use knight_steps::internals::formats::{Format, FORMATS};

use super::{answer, lines};
use crate::process::{folder_with, run, run_in};
use crate::random::Random;
use crate::samples;

/// The formats that the tables here were written for. Any other may read their inputs too, and is
/// then rightly advised, so a new judge needs no change to them.
const KNOWN: &str = "gfg poj1915 uva439 nakanj ccc10j5 knightwalk grasshopper knightjump \
                     knightstrip cses3217 cses3218 luogu1443 leetcode1197 interviewbit";

/// The layout of the format that `advice` names, if that is not a known one.
fn newer_layout(advice: &str) -> Option<String> {
    let name = advice.strip_prefix("--format ").filter(|name| !name.ends_with("--lenient"))?;
    let layout = Format::named(name).unwrap().layout();
    (!KNOWN.split(' ').any(|known| known == name)).then(|| format!("--layout \"{layout}\""))
}

/// [`follow`], less the advice that names a newer format.
fn follow_known(arguments: &str, input: &[u8]) -> Vec<(String, String)> {
    let mut tries = follow(arguments, input);
    tries.retain(|(advice, _)| newer_layout(advice).is_none());
    tries
}

/// The text between the first `open` and the `close` after it.
fn between<'a>(text: &'a str, open: &str, close: &str) -> &'a str {
    let after = text.split_once(open).unwrap_or_else(|| panic!("{text} lacks {open}")).1;
    after.split_once(close).unwrap().0
}

/// Follows what is advised for a refused input. Returns the arguments and the output of each try.
fn follow(arguments: &str, input: &[u8]) -> Vec<(String, String)> {
    let message = run(arguments, input).stderr;
    let mut advised = Vec::new();
    for part in message.trim_end().split("; ") {
        advised.extend(part.split_once(" would take each pair").map(|it| it.0.to_string()));
        let flags =
            part.strip_suffix(" reads this").or(part.strip_suffix(" reads the start of this"));
        advised.extend(flags.into_iter().flat_map(|it| it.split(" or ")).map(String::from));
    }
    assert!(
        advised.len() <= 3
            && advised.len()
                == message.matches(" --format ").count() + message.matches(" --layout ").count()
    );
    advised.extend(message.contains("--lenient").then(|| format!("{arguments} --lenient")));
    let attempt = |advised: String| {
        let found = run(&advised, input);
        assert_eq!(found.status, 0, "{message}{}", found.stderr);
        (advised, found.stdout)
    };
    advised.into_iter().map(attempt).collect()
}

#[test]
fn the_first_advice_is_the_one_that_was_meant() {
    let (long, fives) = (["8 0 0 7 0"; 9000].join(" / "), ["5"; 9000].join(" / "));
    for (arguments, input, advice, output) in [
        ("", "8 / 0 0 / 7 0", "--layout \"N kx ky tx ty base=0\"", "5"),
        ("", &long, "--layout \"N kx ky tx ty base=0\"", &fives),
        ("", "1 / 8 / 0 0 / 7 0", "--format poj1915", "5"),
        ("", "Title / kx,ky,tx,ty,n / 0,0,1,1,8", "--layout \"N kx ky tx ty base=0\"", "4"),
        ("", "rows,columns,kx,ky,tx,ty / 2,9,1,1,1,9", "--format grasshopper", "4"),
        ("--lenient", "1 / 8 / 0 0 / 7 0", "--format poj1915", "5"),
        ("", "2 / 6 4 5 1 1", " --lenient", "3"),
        ("", "1 / 6 4 5 1 1 / 0 0", " --lenient", "3"),
        ("", "1 / 6 / 4 5 / 1 1 / 8 / 1 1 / 8 8", " --lenient", "3"),
        ("", "e2 e4", "--format uva439", "To get from e2 to e4 takes 2 knight moves."),
        ("", "1 / e2 e4", "--format nakanj", "2"),
        ("", "x = 5, y = 5", "--format leetcode1197", "4"),
        ("", "3 / ..K / ... / ###", "--format knightjump", "-1"),
        ("--format nakanj", "h1 / b7", "--layout \"knight target N=8\"", "4"),
        ("--format knightwalk", "1 / 6 / 4 5 / 1 1", "--format gfg", "3"),
        ("--format ccc10j5", "1 1 2 3 / 1 1 1 1", "--layout \"kx ky tx ty N=8\"", "1 / 0"),
        ("--layout \"N kx ky tx ty\"", "1 / 6 4 5 1 1", "--format gfg", "3"),
    ] {
        // A newer format takes the place of its layout, and is otherwise beside the point.
        let tries = follow(arguments, lines(input).as_bytes()).into_iter();
        let mut tries = tries.filter_map(|(given, output)| match newer_layout(&given) {
            Some(layout) => (layout == advice).then_some((layout, output)),
            None => Some((given, output)),
        });
        assert_eq!(tries.next(), Some((advice.to_string(), lines(output))));
    }
    assert_eq!(follow_known("", b"16")[0].0, "--format cses3217");
    assert_eq!(follow_known("", b"1\n8\n9 1\n1 1\n"), []);
    assert_eq!(follow_known("", b"6,4,,1,1"), []);
}

#[test]
fn advice_for_an_endless_board_says_what_it_takes_the_numbers_for() {
    let message = answer("", "0 1 / 19 36").stderr;
    let meaning = "--format leetcode1197 would take each pair of numbers for x y on an endless";
    assert!(message.contains(meaning) && !message.contains("reads this"), "{message}");
}

#[test]
fn where_nothing_would_give_the_answer_it_points_to_layout() {
    for (arguments, input) in [
        ("", "[0,0],[3,3]"),
        ("", "0 / 1 2 x"),
        ("", "6 2 / 1 1 / 6"),
        ("--format leetcode1197", "n,x,y / 1,2,1"),
        ("--path", "16"),
        ("--format poj1915", "1 / 8 0 0 8 8 8 x"),
        ("--lenient", "8 / 1 x / 1 1"),
        ("--lenient", "3 / 4 5 -1 1 / 9 9 9"),
    ] {
        assert_eq!(follow_known(arguments, lines(input).as_bytes()), [], "{input}");
        let message = answer(arguments, input).stderr;
        assert!(message.ends_with("see --layout\n") != message.contains(" reads this"), "{input}");
    }
}

#[test]
fn lenient_is_not_advised_where_it_would_fail_later() {
    for (arguments, input) in [
        ("--format poj1915", "2 / 8 0 0 8 8 / 8 0 0 x 1"),
        ("--format poj1915", "2 / 8 0 0 8 8 / 8 0 0 -1 1"),
        ("--format poj1915 --engine bfs", "1 / 8 0 0 10000 8"),
        ("--format nakanj", "2 / a1 i9 / a1"),
    ] {
        let found = answer(arguments, input);
        assert!(found.status == 2 && !found.stderr.contains("--lenient"), "{}", found.stderr);
    }
    answer("--format poj1915", "1 / 8 0 0 8 8").assert_fails(2, "", "see --lenient");
}

#[test]
fn whatever_is_advised_for_a_damaged_or_misnamed_sample_works() {
    let (mut random, mut followed) = (Random::new(10), 0);
    for format in FORMATS {
        let mut sample = samples::of(format).into_iter().min_by_key(|it| it.input.len()).unwrap();
        let own = format!("--format {}", format.name);
        let mut tries = Vec::new();
        for _ in 0..4 {
            let other = FORMATS[random.below(FORMATS.len() as i64) as usize].name;
            tries.extend(follow(&format!("--format {other}"), &sample.input));
        }
        sample.input.extend(b"7\n");
        tries.extend(follow(&own, &sample.input));
        for (advised, output) in &tries {
            assert!(!output.is_empty(), "{advised}");
            assert!(!advised.starts_with(&own) || *output == sample.output, "{advised}");
        }
        followed += tries.len();
    }
    assert!(followed > 50, "{followed}");
}

#[test]
fn the_example_for_an_empty_input_is_answered() {
    for format in FORMATS {
        let arguments = format!("--format {}", format.name);
        let message = run(&arguments, "").stderr;
        assert!(!run(&arguments, between(&message, "looks like \"", "\"")).success().is_empty());
    }
    run("--layout \"T: N grid\"", "").assert_fails(2, "", "has the layout \"T: N grid\"");
}

#[test]
fn a_case_or_a_folder_given_as_a_file() {
    let message = run("8 1 1 8 8", "").stderr;
    assert_eq!(run("", between(&message, "`echo \"", "\" | knight-steps`")).success(), "3\n");
    let folder = folder_with("advice-folder", &[("set/a.in", "6 4 5 1 1")]);
    let command = between(&run_in(&folder, "set").stderr, "`knight-steps ", "`").to_string();
    assert!(run_in(&folder, &format!("{command} set")).success().contains("a.in"));
    for command in between(&run("shwo", "").stderr, "one of ", ";").split(", ") {
        assert!(run(&format!("{command} --help"), "")
            .success()
            .contains(&format!("knight-steps {command}")));
    }
}

#[test]
fn advice_in_words() {
    // (input, the advice, the input once it is followed, and its answer)
    for (input, advice, mended, output) in [
        ("1,200 / 1 1 / 9 9", "if it is, remove it", "1200 / 1 1 / 9 9", "6"),
        (
            "6 4 5 1 1; 8 1 1 8 8",
            "start each case on a new line",
            "6 4 5 1 1; / 8 1 1 8 8",
            "3 / 6",
        ),
        ("1,6,4,5,1,1", "give it a line of its own", "1, / 6,4,5,1,1", "3"),
        ("6,4,5,1, / 1", "move it up from the next line", "6,4,5,1,1", "3"),
        ("6 4 5 1 1 output 3", "a capital and a colon", "6 4 5 1 1 Output: 3", "3"),
        ("1\u{a0}000 1 1 9 9", "if it is, remove it", "1000 1 1 9 9", "6"),
        ("a,b,c,d,n / 8,8,7,7,8", "names N, kx, ky, tx and ty", "kx,ky,tx,ty,n / 8,8,7,7,8", "4"),
    ] {
        answer("", input).assert_fails(2, "", advice);
        assert_eq!(answer("", mended).success(), lines(output));
    }
    // (arguments, input, the advice, the flags that follow it, and part of what is then printed)
    for (arguments, input, advice, flags, output) in [
        ("--engine bfs", "10001 1 1 2 2", "the formula engine takes", "--engine formula", "4\n"),
        ("--format knightjump --engine formula", "2 .# K.", "use the bfs", "--engine bfs", "-1\n"),
        (
            "--layout what",
            "1 6 4 5 1 1",
            "T: N kx ky tx ty",
            "--layout \"T: N kx ky tx ty\"",
            "3\n",
        ),
        ("show a1 i9", "", "see --size", "--size 9", "6 moves"),
        ("time", "", "`knight-steps time samples`", "samples", " AC. "),
        ("time --seed 1", "", "needs --sizes", "--sizes 8", "N=8"),
        ("bundle --language cpp --path", "", "use --language rust", "--language rust", "route"),
        (
            "bundle --format knightjump --engine formula",
            "",
            "--engine auto",
            "--engine auto",
            "queue",
        ),
        (
            "bundle --layout \"knight target\" --path",
            "",
            "N=8",
            "--layout \"knight target N=8\"",
            "route",
        ),
    ] {
        answer(arguments, input).assert_fails(2, "", advice);
        let found = answer(&format!("{arguments} {flags}"), input);
        assert!(found.status == 0 && found.stdout.contains(output), "{arguments}: {found:?}");
    }
    let message = run("bundle --format leetcode1197 --path", "").stderr;
    let layout = between(&message, "program with --layout ", "\n");
    assert!(run(&format!("bundle --path --layout {layout}"), "").success().contains("route"));
}

#[test]
fn the_hint_about_a_judge_without_rust() {
    assert!(run("bundle --format poj1915", "").stderr.contains("POJ is not known to take Rust"));
    run("bundle --format cses3217", "").success();
    for format in FORMATS {
        let hint = run(&format!("bundle --format {}", format.name), "").stderr;
        assert_eq!(hint.lines().count(), usize::from(!format.judge.takes_rust), "{hint}");
        if !hint.is_empty() {
            assert!(run(between(&hint, "`knight-steps ", "`"), "").success().contains("#include"));
        }
    }
}

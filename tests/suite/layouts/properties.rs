//! What holds for every layout.

use knight_steps::internals::answer::answer;
use knight_steps::internals::error::TextError;
use knight_steps::internals::layout::Layout;
use knight_steps::internals::options::Options;
use knight_steps::Engine;

use super::oracle;
use super::random::RandomLayout;
use crate::breadth::rounds;
use crate::process::{run, split};
use crate::random::Random;

#[test]
fn what_is_generated_is_read_back_to_the_oracles_answers() {
    let mut random = Random::new(11);
    for seed in 0..rounds(400) {
        let layout = RandomLayout::new(&mut random);
        let (flag, shape) = (layout.flag(), ["random", "far", "edges"][seed % 3]);
        let cases = if layout.has_walls() || layout.is_map { 6 } else { 60 };
        let arguments = format!(
            "generate {flag} {} --shape {shape} --cases {cases} --seed {seed}",
            layout.size()
        );
        let input = run(&arguments, "").success();
        let engines = match (layout.is_endless, layout.has_walls()) {
            (true, _) => &["auto", "formula"][..],
            (_, true) => &["auto", "bfs", "bfs-full", "queue"],
            _ => &["auto", "bfs", "bfs-full", "queue", "formula"],
        };
        let engine = engines[random.below(engines.len() as i64) as usize];
        let found = run(&format!("{flag} --engine {engine}"), &input);
        assert_eq!(found.stdout, oracle::answers(&layout, &input), "{arguments}: {}", found.stderr);

        // Advice and `formats` print layouts, so what is printed must read the same.
        let printed = Layout::parse(split(&flag)[1]).unwrap().to_string();
        assert_eq!(run(&format!("--layout \"{printed}\""), &input), found, "{flag}: {printed}");
    }
}

#[test]
fn a_layout_is_printed_as_it_was_written() {
    for text in [
        "N grid",
        "N grid=.#K",
        "N grid=.#T tx ty",
        "N grid=.#TK",
        "N grid=#.KT",
        "N kx ky grid",
        "T N: knight target blocked base=0 unreachable=No",
        "columns ky tx rows=3 kx=2 ty=1",
        "kx ky N=8 tx=0 ty=7 base=0",
        "tx ty kx=-1 ky=0",
    ] {
        assert_eq!(Layout::parse(text).unwrap().to_string(), text);
    }
}

#[test]
fn random_text_is_refused_or_is_a_layout_that_reads_anything_safely() {
    const WORDS: &str =
        "T : : N N rows columns kx ky kx ky tx ty tx ty knight target blocked grid grid=01 grid=. \
        grid=.#K grid= grid=é N=8 N=1 N=-1 rows=2 columns=10000 \
        kx=0 ky=-5 tx=1 ty=1000000000000000000 \
        N=1000000000000000000 N=99999999999999999999 base=0 base= unreachable=x = \u{0}";
    const INPUT: [&str; 12] =
        ["0", "1", "1", "2", "3", "-1", "a1", "b3", "K", ".", "T", "1000000000000000000"];
    let (words, mut random) = (Vec::from_iter(WORDS.split(' ')), Random::new(12));
    let mut pick = |from: &[&str], most: i64| {
        let count = 1 + random.below(most);
        Vec::from_iter((0..count).map(|_| from[random.below(from.len() as i64) as usize])).join(" ")
    };
    let mut parsed = 0;
    for round in 0..200_000 {
        let Ok(layout) = Layout::parse(&pick(&words, 7)) else { continue };
        let shown = layout.to_string();
        assert_eq!(Layout::parse(&shown).map(|it| it.to_string()), Ok(shown));
        let options = Options { lenient: round % 2 == 0, ..Options::new(Engine::Auto) };
        let (input, mut output) = (pick(&INPUT, 12), [0; 1000]);
        let outcome =
            answer(&layout, options, &mut input.as_bytes(), &mut &mut output[..], &mut |_| {});
        match outcome {
            Ok(tally) => assert!(tally.cases as usize <= input.split(' ').count()),
            // The input is one line, and only a map can overflow the output.
            Err(TextError::Input(fault)) => assert_eq!(fault.line, 1, "{layout}: {input}"),
            Err(error) => {
                assert!(matches!(error, TextError::Write(_)) && layout.is_map, "{error:?}")
            }
        }
        parsed += 1;
    }
    assert!(parsed > 300, "{parsed}");
}

//! However the input is cut into reads, the result is the same, and no input panics or hangs.

use std::io::{self, Read};

use knight_steps::internals::catalog::{Format, FORMATS};
use knight_steps::internals::session::Options;
use knight_steps::Engine;

use super::saved::variants;
use crate::random::Random;
use crate::samples;

/// Hands over at most `most` bytes a read, and is sometimes interrupted.
struct Trickle<'a> {
    rest: &'a [u8],
    most: i64,
    random: Random,
}

impl Read for Trickle<'_> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        match self.random.below(self.most + 1) as usize {
            0 => Err(io::ErrorKind::Interrupted.into()),
            len => self.rest.by_ref().take(len as u64).read(into),
        }
    }
}

/// The output, and every warning and error. A mutated map can be huge, so output is capped.
fn transcript(format: &Format, input: &mut dyn Read, lenient: bool) -> (String, Vec<String>) {
    let (mut output, mut messages) = (vec![0; 20_000], Vec::new());
    let options = Options { engine: Engine::Auto, router: None, lenient };
    let outcome =
        format.run(input, &mut &mut output[..], options, &mut |it| messages.push(it.to_string()));
    messages.push(outcome.map_or_else(|error| error.describe("input"), |cases| cases.to_string()));
    (String::from_utf8(output).unwrap().trim_end_matches('\0').to_string(), messages)
}

fn assert_cuts_do_not_matter(format: &Format, input: &[u8], lenient: bool) {
    let whole = transcript(format, &mut &*input, lenient);
    for most in [1, 5, 90] {
        let mut trickle = Trickle { rest: input, most, random: Random::new(input.len() as u64) };
        let context = input.escape_ascii();
        assert_eq!(transcript(format, &mut trickle, lenient), whole, "{}: {context}", format.name);
    }
}

#[test]
fn samples_saved_every_way() {
    for format in &FORMATS {
        for sample in samples::of(format) {
            for variant in variants(&String::from_utf8_lossy(&sample.input)) {
                assert_cuts_do_not_matter(format, &variant, false);
            }
        }
    }
}

const ALPHABET: &[u8] = b"0123456789  \n\n\r\t,+-=[]().#KaEND\x00\x1a\xa0\xc2\xef\xff\xfe\xd8";

fn any_byte(random: &mut Random) -> u8 {
    match random.below(8) {
        0 => random.below(256) as u8,
        _ => ALPHABET[random.below(ALPHABET.len() as i64) as usize],
    }
}

#[test]
fn random_bytes() {
    let mut random = Random::new(7);
    for format in &FORMATS {
        for round in 0..400 {
            let input: Vec<u8> = (0..random.below(60)).map(|_| any_byte(&mut random)).collect();
            assert_cuts_do_not_matter(format, &input, round % 2 == 0);
        }
    }
}

#[test]
fn mutated_samples() {
    let mut random = Random::new(8);
    for format in &FORMATS {
        for sample in samples::of(format) {
            let mut inputs = variants(&String::from_utf8_lossy(&sample.input));
            inputs.resize(200, sample.input);
            for (round, mut input) in inputs.into_iter().enumerate() {
                for _ in 0..=random.below(3) {
                    let at = random.below(input.len() as i64) as usize;
                    let end = input.len().min(at + random.below(3) as usize);
                    input.splice(at..end, (0..random.below(3)).map(|_| any_byte(&mut random)));
                }
                assert_cuts_do_not_matter(format, &input, round % 2 == 0);
            }
        }
    }
}

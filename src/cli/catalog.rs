//! The list of formats. A new judge is a file in `judge/formats`, a row here, a row in
//! `bundle/sources.rs`, and a sample.

use std::io::{Read, Write};
use std::iter;

use crate::cli::failure::Failure;
use crate::cli::generate::recipe::{Body, Framing, Recipe};
use crate::judge::error::{Error, Fault};
use crate::judge::session::{self, Options, Session};
use crate::judge::utf16::Decoder;
use crate::judge::{formats, pasted, thousands};
use crate::solver::engine::Engine;

/// One judge's way of asking and answering.
pub struct Format {
    /// Also the name of its file in `judge/formats`, and of its folder in `samples`.
    pub name: &'static str,
    pub alias: Option<&'static str>,
    pub judge: &'static str,
    pub layout: &'static str,
    pub example: &'static str,
    /// Whether the judge takes Rust, from second-hand tables.
    pub rust: &'static str,
    answer: session::Format,
    pub(crate) recipe: Recipe,
}

/// The first is the default.
pub static FORMATS: [Format; 12] = [
    Format {
        name: "gfg",
        alias: None,
        judge: "GeeksforGeeks \"Steps by Knight\"",
        layout: "an optional count; N kx ky tx ty; from 1",
        example: "6\n4 5\n1 1\n",
        rust: "not known to take Rust",
        answer: pasted::answer,
        recipe: Recipe::new(Framing::Counted, Body::Square { base: 1 }, 1, 1000),
    },
    Format {
        name: "poj1915",
        alias: Some("boj7562"),
        judge: "POJ 1915 and Baekjoon 7562",
        layout: "a count; N kx ky tx ty; from 0",
        example: "1\n8\n0 0\n7 0\n",
        rust: "Baekjoon takes Rust 1.73; POJ is not known to take Rust",
        answer: formats::poj1915::answer,
        recipe: Recipe::new(Framing::Counted, Body::Square { base: 0 }, 4, 300),
    },
    Format {
        name: "uva439",
        alias: Some("beecrowd1100"),
        judge: "UVa 439 and beecrowd 1100",
        layout: "two squares of 8 x 8, until the end",
        example: "e2 e4\n",
        rust: "beecrowd takes Rust 1.48; UVa is not known to take Rust",
        answer: formats::uva439::answer,
        recipe: Recipe::new(Framing::Bare, Body::ChessNames, 8, 8),
    },
    Format {
        name: "nakanj",
        alias: None,
        judge: "SPOJ NAKANJ",
        layout: "a count; two squares of 8 x 8",
        example: "2\na1 h8\na1 c2\n",
        rust: "takes Rust 1.56",
        answer: formats::nakanj::answer,
        recipe: Recipe::new(Framing::Counted, Body::ChessNames, 8, 8),
    },
    Format {
        name: "ccc10j5",
        alias: None,
        judge: "DMOJ \"Knight Hop\"",
        layout: "one case: kx ky tx ty on 8 x 8; from 1",
        example: "4 2\n7 5\n",
        rust: "takes Rust 1.83",
        answer: formats::ccc10j5::answer,
        recipe: Recipe::new(Framing::Single, Body::ChessNumbers, 8, 8),
    },
    Format {
        name: "knightwalk",
        alias: None,
        judge: "GeeksforGeeks \"Knight Walk\"",
        layout: "a count; rows columns r c r c; from 1",
        example: "1\n4 7\n2 6 2 4\n",
        rust: "not known to take Rust",
        answer: formats::knightwalk::answer,
        recipe: Recipe::new(Framing::Counted, Body::Rectangle { after_sides: '\n' }, 1, 25),
    },
    Format {
        name: "grasshopper",
        alias: None,
        judge: "Kattis \"Grasshopper\"",
        layout: "rows columns r c r c, until the end; from 1",
        example: "10 10 10 10 1 1\n2 2 1 1 1 2\n",
        rust: "takes Rust 1.85",
        answer: formats::grasshopper::answer,
        recipe: Recipe::new(Framing::Bare, Body::Rectangle { after_sides: ' ' }, 1, 100),
    },
    Format {
        name: "knightjump",
        alias: None,
        judge: "Kattis \"Knight Jump\"",
        layout: "one case: N; N rows of . and # (blocked) with one K; to row 1, column 1",
        example: "3\n..K\n...\n###\n",
        rust: "takes Rust 1.85",
        answer: formats::knightjump::answer,
        recipe: Recipe::new(Framing::Single, Body::Grid, 1, 100),
    },
    Format {
        name: "knightstrip",
        alias: None,
        judge: "Kattis \"Knight's Trip\"",
        layout: "x y, signed, from (0, 0) on an endless board, until END",
        example: "1 2\n-2 2\nEND\n",
        rust: "takes Rust 1.85",
        answer: formats::knightstrip::answer,
        recipe: Recipe::new(Framing::UntilEnd, Body::Endless, 1, 1_000_000_000),
    },
    Format {
        name: "cses3217",
        alias: None,
        judge: "CSES \"Knight Moves Grid\"",
        layout: "one case: N; answered with every square's moves to the top-left one",
        example: "4\n",
        rust: "takes Rust 1.75",
        answer: formats::cses3217::answer,
        recipe: Recipe::new(Framing::Single, Body::SquareMap, 4, 1000),
    },
    Format {
        name: "cses3218",
        alias: None,
        judge: "CSES \"Knight Moves Queries\"",
        layout: "a count; x y, to the corner (1, 1) of a board with no far edges",
        example: "2\n2 2\n42 1337\n",
        rust: "takes Rust 1.75",
        answer: formats::cses3218::answer,
        recipe: Recipe::new(Framing::Counted, Body::QuarterPlane, 1, 1_000_000_000),
    },
    Format {
        name: "luogu1443",
        alias: None,
        judge: "Luogu P1443",
        layout: "one case: rows columns r c, from 1; answered with the moves to every square",
        example: "3 3 1 1\n",
        rust: "takes Rust 1.88",
        answer: formats::luogu1443::answer,
        recipe: Recipe::new(Framing::Single, Body::RectangleMap, 1, 400),
    },
];

impl Format {
    pub fn named(name: &str) -> Option<&'static Format> {
        FORMATS.iter().find(|format| format.names().any(|it| it == name))
    }

    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        iter::once(self.name).chain(self.alias)
    }

    pub fn is_map(&self) -> bool {
        matches!(self.recipe.body, Body::SquareMap | Body::RectangleMap)
    }

    /// Refuses options that no input in this format could satisfy.
    pub fn accept(&self, options: Options) -> Result<(), String> {
        let name = self.name;
        if options.router.is_some() && self.is_map() {
            return Err(format!("--path needs a target, but {name} prints a map of every square"));
        }
        let is_endless = matches!(self.recipe.body, Body::Endless | Body::QuarterPlane);
        if is_endless && matches!(options.engine, Engine::Bfs | Engine::BfsFull) {
            return Err(format!(
                "a search is limited to 10,000 a side, but the board of {name} is endless; \
                 use --engine formula or auto"
            ));
        }
        Ok(())
    }

    /// Answers all of `input` with a fresh solver, and returns the number of cases.
    pub fn run(
        &self,
        input: &mut dyn Read,
        output: &mut dyn Write,
        options: Options,
        warn: &mut dyn FnMut(&Fault),
    ) -> Result<u64, Error> {
        let mut input = Decoder::new(input);
        let mut session = Session::new(&mut input, output, options, warn);
        session
            .run(|session| thousands::refuse_mark(session).and_then(|()| (self.answer)(session)))?;
        Ok(session.cases)
    }

    /// What went wrong with the input called `name`.
    pub(crate) fn explain(&self, error: &Error, name: &str) -> Failure {
        match error {
            Error::Empty => Failure::of(error, name).with_advice(&self.advice()),
            _ => Failure::of(error, name),
        }
    }

    /// What to type.
    pub(crate) fn advice(&self) -> String {
        let example = self.example.trim_end().replace('\n', "  ");
        format!("an input looks like \"{example}\" ({})", self.layout)
    }
}

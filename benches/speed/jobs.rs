//! Whole jobs in memory: text in, text out, with a fresh solver each time.

use std::io::{self, Write};
use std::iter;

use criterion::{Criterion, SamplingMode};
use knight_steps::internals::answer::answer;
use knight_steps::internals::formats::Format;
use knight_steps::internals::layout::Layout;
use knight_steps::internals::options::Options;
use knight_steps::{Engine, Square};

use crate::naive;
use crate::random::Random;

const CORNER: Square = Square::new(0, 0);

struct Job {
    layout: Layout,
    options: Options,
    input: String,
    /// It leaves out the squares of routes, since any shortest one will do.
    output: String,
}

impl Job {
    fn new(layout: Layout, input: String, output: String) -> Job {
        Job { layout, options: Options::new(Engine::Auto), input, output }
    }

    fn bench(&self, criterion: &mut Criterion, name: &str) {
        let run = |sink: &mut dyn Write| {
            answer(&self.layout, self.options, &mut self.input.as_bytes(), sink, &mut |_| {})
                .unwrap()
        };
        let mut found = Vec::new();
        run(&mut found);
        let found = String::from_utf8(found).unwrap();
        let answers = if self.options.path { without_routes(&found) } else { found };
        assert!(answers == self.output, "{name} gives wrong answers");
        let mut group = criterion.benchmark_group("job");
        group.sampling_mode(SamplingMode::Flat);
        group.bench_function(name, |bencher| bencher.iter(|| run(&mut io::sink())));
    }
}

/// Checks that each answer has a route of so many knight moves after it.
fn without_routes(output: &str) -> String {
    let square = |line: &str| {
        let (row, column) = line.split_once(' ').unwrap();
        Square::new(row.parse().unwrap(), column.parse().unwrap())
    };
    let is_move =
        |at: &[Square]| ((at[0].row - at[1].row) * (at[0].column - at[1].column)).abs() == 2;
    let mut lines = output.lines();
    let mut answers = String::new();
    while let Some(answer) = lines.next() {
        let moves: usize = answer.parse().unwrap();
        let route = Vec::from_iter(lines.by_ref().take(moves + 1).map(square));
        assert!(route.len() == moves + 1 && route.windows(2).all(is_move), "{route:?}");
        answers += &format!("{answer}\n");
    }
    answers
}

fn named(format: &str) -> Layout {
    Format::named(format).unwrap().layout()
}

pub fn batches(criterion: &mut Criterion) {
    let numbers = |side: i64| {
        move |from: Square, to: Square| {
            let [a, b, c, d] = [from.row, from.column, to.row, to.column].map(|at| at + 1);
            format!("{side}\n{a} {b}\n{c} {d}\n")
        }
    };
    let name = |at: Square| format!("{}{}", char::from(b'a' + at.column as u8), at.row + 1);
    let names = |from: Square, to: Square| format!("{} {}\n", name(from), name(to));
    batch(1000, 100_000, numbers(1000)).bench(criterion, "large");
    batch(8, 500_000, numbers(8)).bench(criterion, "small");
    Job { options: Options::new(Engine::Formula), ..batch(1000, 1_000_000, numbers(1000)) }
        .bench(criterion, "formula");
    Job { layout: named("nakanj"), ..batch(8, 1_000_000, names) }.bench(criterion, "chess");
    queries().bench(criterion, "queries");
    let options = Options { path: true, ..Options::new(Engine::Auto) };
    Job { options, ..batch(8, 200_000, numbers(8)) }.bench(criterion, "routes");
    Job { options, ..batch(9, 200_000, numbers(9)) }.bench(criterion, "paths");
}

/// Random pairs. Their starts come from a pool of 32, so that the naive search can answer them all.
fn batch(side: i64, cases: usize, spell: impl Fn(Square, Square) -> String) -> Job {
    let mut random = Random::new(3);
    let open = naive::open(side, side);
    let starts = (0..32).map(|_| random.square(side, side));
    let pool: Vec<_> = starts.map(|from| (from, naive::search(&open, from, None))).collect();
    let mut input = format!("{cases}\n");
    let mut output = String::new();
    for _ in 0..cases {
        let (from, steps) = &pool[random.below(32) as usize];
        let to = random.square(side, side);
        input += &spell(*from, to);
        output += &format!("{}\n", naive::lookup(steps, to).unwrap());
    }
    Job::new(named("gfg"), input, output)
}

/// No move gains more than 3 on x + y, so moves of (2, 1) and (1, 2) cannot be bettered.
fn queries() -> Job {
    let mut random = Random::new(5);
    let mut input = "1000000\n".to_string();
    let mut output = String::new();
    for _ in 0..1_000_000 {
        let a = random.below(333_333_333);
        let b = random.below(333_333_333);
        input += &format!("{} {}\n", 1 + 2 * a + b, 1 + a + 2 * b);
        output += &format!("{}\n", a + b);
    }
    Job::new(named("cses3218"), input, output)
}

pub fn map(criterion: &mut Criterion) {
    let mut output = String::new();
    for row in naive::search(&naive::open(1000, 1000), CORNER, None) {
        output.extend(row.iter().map(|steps| format!("{} ", steps.unwrap())));
        output.push('\n');
    }
    Job::new(named("cses3217"), "1000\n".into(), output).bench(criterion, "map");
}

/// A quarter of the squares are blocked, but none around the two ends.
fn scattered(side: usize, random: &mut Random) -> Vec<Vec<bool>> {
    let mut open = random.scatter(side as i64, side as i64, 25);
    for row in 0..6 {
        open[row][..6].fill(true);
        open[side - 1 - row][side - 6..].fill(true);
    }
    open
}

pub fn walls(criterion: &mut Criterion) {
    let knight = Square::new(999, 999);
    let mut random = Random::new(4);
    let scattered = scattered(1000, &mut random);
    let maze = naive::maze(1000);
    let steps = |open: &[Vec<bool>]| answer_line(naive::steps(open, knight, CORNER));
    let map = |open: &[Vec<bool>]| {
        let spell = |steps: &Option<u32>| steps.map_or(-1, i64::from).to_string();
        let row = |row: &Vec<Option<u32>>| Vec::from_iter(row.iter().map(spell)).join(" ") + "\n";
        naive::search(open, knight, None).iter().map(row).collect::<String>()
    };
    let list = format!("1000\n1000 1000\n1 1\n{}", shuffled_list(&scattered, &mut random));

    let grid = naive::as_grid(&scattered, knight);
    let maze_grid = naive::as_grid(&maze, knight);
    for (name, layout, input, output) in [
        ("grid", "N grid tx=1 ty=1", grid.clone(), steps(&scattered)),
        ("grid-spaces", "N grid tx=1 ty=1", grid.replace('\n', " \n"), steps(&scattered)),
        ("list", "N kx ky tx ty blocked", list, steps(&scattered)),
        ("grid-map", "N grid=.#K", grid, map(&scattered)),
        ("maze", "N grid tx=1 ty=1", maze_grid.clone(), steps(&maze)),
        ("maze-map", "N grid=.#K", maze_grid, map(&maze)),
    ] {
        Job::new(Layout::parse(layout).unwrap(), input, output).bench(criterion, name);
    }
    targets(&scattered, knight, &mut random).bench(criterion, "targets");
    knights(&scattered, knight, &mut random).bench(criterion, "knights");
    grids(&mut random).bench(criterion, "grids");
    lists(&mut random).bench(criterion, "lists");
}

/// The count of the blocked squares, and then those in any order.
fn shuffled_list(open: &[Vec<bool>], random: &mut Random) -> String {
    let squares = (0..open.len()).flat_map(|row| (0..open.len()).map(move |column| (row, column)));
    let blocked = squares.filter(|&(row, column)| !open[row][column]);
    let mut lines =
        Vec::from_iter(blocked.map(|(row, column)| format!("{} {}\n", row + 1, column + 1)));
    lines.sort_by_cached_key(|_| random.below(i64::MAX));
    format!("{}\n{}", lines.len(), lines.concat())
}

fn targets(open: &[Vec<bool>], knight: Square, random: &mut Random) -> Job {
    let steps = naive::search(open, knight, None);
    let mut input = naive::as_grid(open, knight) + "5000\n";
    let mut output = String::new();
    for _ in 0..5000 {
        let to = random.square(1000, 1000);
        input += &line(to);
        output += &answer_line(naive::lookup(&steps, to));
    }
    Job::new(Layout::parse("N grid=.#K T: tx ty").unwrap(), input, output)
}

/// A route is as long both ways, so one naive search from the `target` answers for every knight.
fn knights(open: &[Vec<bool>], target: Square, random: &mut Random) -> Job {
    let steps = naive::search(open, target, None);
    let mut input = naive::as_grid(open, target).replace('K', ".") + &line(target) + "5000\n";
    let mut output = String::new();
    let squares = iter::repeat_with(|| random.square(1000, 1000));
    for from in squares.filter(|at| open[at.row as usize][at.column as usize]).take(5000) {
        input += &line(from);
        output += &answer_line(naive::lookup(&steps, from));
    }
    Job::new(Layout::parse("N grid=.# tx ty T: kx ky").unwrap(), input, output)
}

fn lists(random: &mut Random) -> Job {
    let mut input = "100000\n".to_string();
    let mut output = String::new();
    for _ in 0..100_000 {
        let (from, to) = (random.square(8, 8), random.square(8, 8));
        let mut open = naive::open(8, 8);
        input += &format!("8\n{}{}8\n", line(from), line(to));
        let squares = iter::repeat_with(|| random.square(8, 8));
        for wall in squares.filter(|&at| at != from && at != to).take(8) {
            open[wall.row as usize][wall.column as usize] = false;
            input += &line(wall);
        }
        output += &answer_line(naive::steps(&open, from, to));
    }
    Job::new(Layout::parse("T: N kx ky tx ty blocked").unwrap(), input, output)
}

fn line(square: Square) -> String {
    format!("{} {}\n", square.row + 1, square.column + 1)
}

fn grids(random: &mut Random) -> Job {
    let knight = Square::new(19, 19);
    let mut input = "20000\n".to_string();
    let mut output = String::new();
    for _ in 0..20_000 {
        let open = scattered(20, random);
        input += &naive::as_grid(&open, knight);
        output += &answer_line(naive::steps(&open, knight, CORNER));
    }
    Job::new(Layout::parse("T: N grid=.#K tx=1 ty=1").unwrap(), input, output)
}

fn answer_line(steps: Option<u64>) -> String {
    format!("{}\n", steps.map_or(-1, |steps| steps as i64))
}

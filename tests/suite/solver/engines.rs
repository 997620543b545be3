//! Each engine runs what it says it runs. All give the same answers, so these tests look at which
//! buffers a solver has filled, as its `Debug` text shows.

use knight_steps::{Board, Engine, Solver, Square};

use super::answer_run;

/// The searches that ran for one pair, and for a run of them.
fn searches(engine: Engine, side: i64) -> [Vec<&'static str>; 2] {
    let (mut single, mut batch) = (Solver::new(engine), Solver::new(engine));
    let (board, far) = (Board::new(side, side).unwrap(), side - 1);
    single.steps(&board, Square::new(0, 0), Square::new(far, far)).unwrap();
    answer_run(&mut batch, &[((side, side), (0, 0), (far, far)); 20]);
    [single, batch].map(|solver| {
        let state = format!("{solver:?}");
        let has_filled = |buffer: &&str| !state.contains(&format!(" {buffer}: []"));
        ["band", "lanes", "tiles"].into_iter().filter(has_filled).collect()
    })
}

#[test]
fn auto_searches_to_1000_a_side_and_no_further() {
    assert_eq!(searches(Engine::Auto, 1000), [["band"], ["lanes"]]);
    assert_eq!(searches(Engine::Auto, 1001), [[""; 0]; 2]);
}

#[test]
fn the_other_engines_keep_to_their_own() {
    assert_eq!(searches(Engine::Bfs, 1001), [["band"], ["lanes"]]);
    assert_eq!(searches(Engine::BfsFull, 100), [["tiles"], ["tiles"]]);
    assert_eq!(searches(Engine::Formula, 100), [[""; 0]; 2]);
    assert_eq!(searches(Engine::Queue, 100), [[""; 0]; 2]);
}

#[test]
fn auto_searches_for_a_map_of_1000_a_side() {
    let mut solver = Solver::default();
    solver.map(&Board::new(1000, 1000).unwrap(), Square::new(0, 0)).unwrap();
    assert!(!format!("{solver:?}").contains(" tiles: []"));
}

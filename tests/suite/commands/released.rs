//! What earlier releases printed, and later ones must. The digests were taken from commit 1551d4f.

use crate::process::run;

/// FNV-1a.
fn digest(text: &str) -> u64 {
    let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    text.bytes().fold(0xcbf2_9ce4_8422_2325, mix)
}

#[test]
fn a_seed_gives_the_same_input() {
    for (format, expected) in [
        ("gfg", 0x76422c13425a3bb8),
        ("poj1915", 0x3269590379f424e8),
        ("uva439", 0xd067c0ea4eaa7ce2),
        ("nakanj", 0x256fe71cd25e3aff),
        ("ccc10j5", 0x74c8272a92873396),
        ("knightwalk", 0xff705db38abf4ac3),
        ("grasshopper", 0xb9ee931a66275e14),
        ("knightjump", 0xa6a5c4ab4c5d94dc),
        ("knightstrip", 0xe8a4b32d4dd5da4d),
        ("cses3217", 0x2d3b5473117baaab),
        ("cses3218", 0xcc9588826a3d58b9),
        ("luogu1443", 0x8e6436eb8703430d),
    ] {
        let mut inputs = String::new();
        for shape in ["random", "far", "edges"] {
            for seed in 1..=3 {
                let arguments = format!("generate --format {format} --shape {shape} --seed {seed}");
                inputs += &run(&arguments, "").success();
            }
        }
        assert_eq!(digest(&inputs), expected, "{format}");
    }
}

#[test]
fn an_engine_gives_the_same_routes() {
    for (format, inputs, engine, expected) in [
        ("gfg", "--cases 300 --size 1000", "auto", 0x3c0adda5be5e266e),
        ("gfg", "--cases 3000 --size 40", "auto", 0x866067be147c207e),
        ("gfg", "--cases 2000 --size 300 --shape edges", "bfs", 0x7866c70f2017a133),
        ("gfg", "--cases 10 --size 10000", "bfs", 0x13941caa2609a4d1),
        ("gfg", "--cases 200 --size 90", "bfs-full", 0x65ec061cd77a94f7),
        ("gfg", "--cases 30 --size 2000", "auto", 0xb1ba41a8f78f3f21),
        ("knightwalk", "--cases 2000", "auto", 0x92f1191526590438),
        ("knightwalk", "--cases 2000", "formula", 0x2d4d3ff8cbaf3f13),
        ("nakanj", "--cases 500", "auto", 0xd9347074700937cb),
        ("knightjump", "--size 80", "auto", 0x80dc9aed8e48d851),
        ("knightstrip", "--cases 100 --size 50", "auto", 0xba468952e2711da4),
        ("cses3218", "--cases 100 --size 9", "auto", 0xe80509bcdc011424),
    ] {
        let input = run(&format!("generate --format {format} --seed 5 {inputs}"), "").success();
        let routes = run(&format!("--format {format} --engine {engine} --path"), input).success();
        assert_eq!(digest(&routes), expected, "{format} {inputs} {engine}");
    }
}

//! What earlier releases printed, and later ones must. Each digest was taken from the first
//! release that had the output: commit 1551d4f or b09b9a3.

use crate::process::run;

/// FNV-1a.
fn digest(text: &str) -> u64 {
    let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    text.bytes().fold(0xcbf2_9ce4_8422_2325, mix)
}

/// The inputs of three seeds in each shape.
fn seeded(flag: &str) -> String {
    let mut inputs = String::new();
    for shape in ["random", "far", "edges"] {
        for seed in 1..=3 {
            inputs += &run(&format!("generate {flag} --shape {shape} --seed {seed}"), "").success();
        }
    }
    inputs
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
        ("leetcode1197", 0x5d6d08fcb6c8cee4),
        ("interviewbit", 0x9c7349357984e42c),
    ] {
        assert_eq!(digest(&seeded(&format!("--format {format}"))), expected, "{format}");
    }
}

#[test]
fn a_seed_gives_the_same_input_for_a_layout() {
    for (layout, expected) in [
        ("kx ky tx ty", 0x55235b948d2042b2),
        ("T: ty tx columns ky kx rows base=0", 0x5f6d8ec2765595a4),
        ("N T kx ky: tx ty", 0x28ce0bbfecad0c7b),
        ("knight target", 0xd067c0ea4eaa7ce2),
        ("N tx knight ty", 0xf0e89d241f351173),
        ("N kx ky tx ty blocked", 0x36a654cc6b76e229),
        ("N=9 blocked: knight target", 0x2193581a912c378d),
        ("columns rows grid=.*KH", 0x8fc9735ee9b22549),
        ("N grid=01 T: kx ky tx ty", 0x8b0856bc4ab139a1),
        ("blocked: rows columns kx ky tx ty", 0xde45ccf03239328a),
        ("rows=1 columns grid", 0x57251fe362cba1cd),
        ("rows columns=7 kx=3 ky", 0xd037ebe04faa4dca),
        ("kx=-4 ky tx ty=2", 0x274f3355b26224f2),
        ("N kx=5 ky=2 tx ty", 0x43e419b60683fb20),
    ] {
        assert_eq!(digest(&seeded(&format!("--layout \"{layout}\""))), expected, "{layout}");
    }
}

#[test]
fn shape_all_keeps_its_order() {
    for (arguments, expected) in [
        ("--size 4", 0x0bdefb2ba6a8c655),
        ("--format poj1915 --size 5", 0x586f352819b70d95),
        ("--format nakanj", 0xa9067063899b1508),
        ("--format grasshopper --size 3", 0x3f3a69b646bef00d),
        ("--format knightstrip --size 4", 0x15cda7939deff68e),
        ("--format cses3218", 0x4d1342bd7df2682f),
        ("--format leetcode1197 --size 3", 0x437be87db93d3c65),
        ("--format interviewbit --size 2", 0x2fc76550f2def9f7),
        ("--layout \"kx ky tx ty\" --size 2", 0x201231afe38a80db),
        ("--layout \"knight target\" --size 3", 0xb2f1a7dfe94877df),
        ("--layout \"columns ty rows=3 kx=2 ky=2 tx\" --size 4", 0xde4af22c5a977a93),
        ("--layout \"N kx ky\" --size 4", 0x1a5059b77417e29f),
    ] {
        let input = run(&format!("generate --shape all {arguments}"), "").success();
        assert_eq!(digest(&input), expected, "{arguments}");
    }
}

#[test]
fn drawings_stay_the_same() {
    for (flag, inputs, expected) in [
        ("--format gfg", "--size 12 --shape edges", 0x98f0a68241b1e6b6),
        ("--format poj1915", "--size 60", 0x392a14a16124b697),
        ("--format uva439", "", 0x9d6d8d227e71c0ce),
        ("--format grasshopper", "--size 7 --shape edges", 0xd449cadba5b35d07),
        ("--format knightjump", "--size 60 --shape far", 0x7362a85f58b5fb72),
        ("--layout \"N knight target blocked\"", "--size 9", 0xa29141e8b545a078),
        ("--layout \"rows columns grid=.# knight target\"", "--size 6", 0x356d9155d8ba14ed),
    ] {
        let input = run(&format!("generate {flag} {inputs} --seed 5"), "").success();
        assert_eq!(digest(&run(&format!("{flag} --draw"), input).success()), expected, "{flag}");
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
        ("gfg", "--cases 300 --size 40", "queue", 0x0f22bb2e3bdd1da3),
        ("knightjump", "--size 80", "queue", 0x4da8e5a3c2b47e32),
        ("leetcode1197", "--cases 50", "auto", 0xb53f394925eefd23),
    ] {
        let input = run(&format!("generate --format {format} --seed 5 {inputs}"), "").success();
        let routes = run(&format!("--format {format} --engine {engine} --path"), input).success();
        assert_eq!(digest(&routes), expected, "{format} {inputs} {engine}");
    }
}

//! A seed gives the same bytes on every machine, as `generate --help` promises. There is one digest
//! for each kind of thing that is drawn: numbers, names, rectangles, grids, signs and lists.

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
    for (flag, expected) in [
        ("--format gfg", 0x76422c13425a3bb8),
        ("--format nakanj", 0x256fe71cd25e3aff),
        ("--format grasshopper", 0xb9ee931a66275e14),
        ("--format knightjump", 0xa6a5c4ab4c5d94dc),
        ("--format knightstrip", 0xe8a4b32d4dd5da4d),
        ("--layout \"N kx ky tx ty blocked\"", 0x36a654cc6b76e229),
    ] {
        assert_eq!(digest(&seeded(flag)), expected, "{flag}");
    }
}

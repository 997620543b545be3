//! Links the binary at a fixed address on Linux. That spares each start a thousand relocations,
//! which take longer than answering a case, at the price of not randomising where its code lies.

use std::env;

fn main() {
    let setting = |name: &str| env::var(format!("CARGO_CFG_TARGET_{name}")).unwrap_or_default();
    let is_static = setting("FEATURE").contains("crt-static");
    if setting("OS") == "linux" && setting("ENV") == "gnu" && !is_static {
        println!("cargo::rustc-link-arg-bins=-no-pie");
    }
    println!("cargo::rerun-if-changed=src/build.rs");
}

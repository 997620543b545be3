//! Gives a compiled program a judge's stack, where the linker decides that.

use crate::trial::system::STACK_BYTES;

/// The option for a C compiler, or for whatever else Rust links with. Linux needs none.
/// Microsoft's linker has options of its own.
pub fn linker_option(is_microsofts: bool) -> Option<String> {
    if is_microsofts {
        Some(format!("/STACK:{STACK_BYTES}"))
    } else if cfg!(windows) {
        Some(format!("-Wl,--stack,{STACK_BYTES}"))
    } else if cfg!(target_os = "macos") {
        Some(format!("-Wl,-stack_size,{STACK_BYTES:#x}"))
    } else {
        None
    }
}

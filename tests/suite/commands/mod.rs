//! The commands, through the real binary.

mod bundle;
mod generate;
#[cfg(target_os = "linux")]
mod memory;
mod show;
mod solve;
#[cfg(target_os = "linux")]
mod terminal;
mod time;
mod usage;

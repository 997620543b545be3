//! The commands, through the real binary.

#[cfg(unix)]
mod against;
mod check;
mod comparison;
mod draw;
mod generate;
#[cfg(target_os = "linux")]
mod memory;
#[cfg(unix)]
mod output;
mod seeds;
mod show;
mod solve;
#[cfg(target_os = "linux")]
mod terminal;
mod time;
mod usage;
#[cfg(unix)]
mod waiting;

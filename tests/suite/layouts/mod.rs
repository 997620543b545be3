//! `--layout`.

mod examples;
mod oracle;
mod properties;
pub mod random;
mod targets;

//! The list of commands.

use crate::cli::arguments::Command;
use crate::cli::{bundle, check, formats, generate, page, show, time};

/// The first argument may name one of these. If it does not, the command is `solve`.
pub const COMMANDS: [&Command; 7] = [
    &formats::COMMAND,
    &bundle::COMMAND,
    &check::COMMAND,
    &time::COMMAND,
    &generate::COMMAND,
    &show::COMMAND,
    &page::COMMAND,
];

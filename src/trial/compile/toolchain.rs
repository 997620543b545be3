//! How the sources of one language are built.

use std::ffi::OsString;

use crate::judge::formats::Function;
use crate::judge::judges::Runtime;
use crate::trial::compile::compilation::Compilation;
use crate::trial::compile::outcome::BuildError;
use crate::trial::compile::signs::Signs;
use crate::trial::compile::skeleton::Syntax;
use crate::trial::compile::standards::Standard;
use crate::trial::compile::tool::Tool;

pub struct Toolchain {
    pub name: &'static str,
    /// The copy gets the first.
    pub endings: &'static [&'static str],
    pub syntax: Syntax,
    pub tool: Tool,
    /// They are tried in turn, since judges' compilers are of every age.
    pub standards: &'static [Standard],
    /// A whole program that every standard takes.
    pub known_good: &'static str,
    /// The larger program that its programs run inside, if any.
    pub runtime: Option<Runtime>,
    /// The judges that it has a driver for, and what it calls their functions.
    pub drivers: &'static [Function],
    pub function_name: fn(Function) -> &'static str,
    pub signs: fn(&Compilation<'_>) -> Result<Signs, BuildError>,
    /// Returns the command that runs what it built.
    pub build: fn(&mut Compilation<'_>, Form) -> Result<Vec<OsString>, BuildError>,
}

/// What is put around a source.
#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    /// Nothing.
    Whole,
    /// The judge's imports. The source's own `main` runs.
    Surrounded(Function),
    /// Those, and the judge's `main`.
    Driven(Function),
}

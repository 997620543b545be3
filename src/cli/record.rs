//! What a verdict says of how a source was built.

use crate::trial::compile::Record;
use crate::wording::printable;

/// The command, its standard and its version.
pub fn on_tool(record: &Record) -> String {
    let standard = record.standard.map_or(String::new(), |flag| format!(" {flag}"));
    let version = match &*record.version {
        "" => String::new(),
        version => format!(", which is {version}"),
    };
    printable(&format!("The tool was `{}{standard}`{version}.", record.command))
}

/// If the source's own `main` was not run.
pub fn on_main(record: &Record) -> Option<String> {
    Some(format!(
        "The source's own main was not run, because it does not read the input.\n\
         The judge's driver calls {}.",
        record.called_instead?
    ))
}

/// If the source is written for another judge.
pub fn on_other_judge(record: &Record) -> Option<String> {
    let format = record.other_function?.format();
    Some(format!(
        "It has the function that {} calls. For that judge, use --format {}.",
        format.judge.name, format.name
    ))
}

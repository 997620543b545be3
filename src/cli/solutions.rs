//! What `check` and `time --against` were given: sources, or a program. It is decided here, once.

use std::ffi::{OsStr, OsString};
use std::path::Path;

use crate::cli::arguments::{Command, Rest};
use crate::cli::failure::{complain, Failure};
use crate::cli::flag::Flag;
use crate::cli::solution::{languages, Solution};
use crate::listing::Listed;
use crate::trial::files::{self, Entry};
use crate::trial::kind::{has_source_ending, is_on_path, is_program, is_source, split_command};
use crate::wording::{input_name, shell_word};

pub enum Solutions {
    /// Source files, and folders of them.
    Sources(Vec<OsString>),
    /// A program, and then its arguments.
    Program(Vec<OsString>),
}

/// One line of a class list.
pub enum Student {
    Solution(Solution),
    /// A file or a folder that may be a student's work, and why it cannot be judged.
    NoSource {
        name: String,
        cause: &'static str,
    },
}

impl Solutions {
    /// Takes from `rest` the words that belong with `first`. A command in quotes has none, sources
    /// may be several, and a program has all up to the next `--against`.
    pub fn take(first: OsString, rest: &mut Rest, ours: &Command) -> Result<Solutions, Failure> {
        let path = Path::new(&first);
        let quoted = split_command(&first);
        if quoted.len() > 1 {
            return Ok(Solutions::Program(quoted));
        }
        // In `java Main`, that is the program, even beside a folder called `java`.
        let has_arguments = rest.peek().is_some_and(|next| !ours.has_flag(next));
        if is_source(path) || path.is_dir() && !(has_arguments && is_on_path(path)) {
            let is_another = |word: &OsStr| has_source_ending(Path::new(word));
            return Ok(Solutions::Sources(take_while(first, rest, is_another)));
        }
        let is_argument = |word: &OsStr| !(Flag::Against.starts(word) && ours.has_flag(word));
        let words = take_while(first, rest, is_argument);
        refuse_two_programs(&words, ours)?;
        warn_of_arguments(&words, ours);
        Ok(Solutions::Program(words))
    }

    /// Adds a later operand of `check`.
    pub fn add(&mut self, operand: OsString) -> Result<(), Failure> {
        let (name, path) = (input_name(&operand), Path::new(&operand));
        let Solutions::Sources(paths) = self else {
            let failure = Failure::usage(format!("{name} follows a command in quotes"));
            return Err(failure.with_advice("put it inside the quotes, or check it by itself"));
        };
        if !path.is_dir() && !has_source_ending(path) {
            let failure = Failure::usage(format!("{name} is not a source or a folder"));
            return Err(failure.with_advice("a source takes no arguments"));
        }
        paths.push(operand);
        Ok(())
    }

    /// Whether it names just one solution, and no folder.
    pub fn is_one(&self) -> bool {
        match self {
            Solutions::Sources(paths) => paths.len() == 1 && !Path::new(&paths[0]).is_dir(),
            Solutions::Program(_) => true,
        }
    }

    /// The program, or else each source that is named or that lies in a named folder.
    pub fn students(&self) -> Result<Vec<Student>, Failure> {
        let paths = match self {
            Solutions::Program(words) => {
                return Ok(vec![Student::Solution(Solution::program(words.clone()))])
            }
            Solutions::Sources(paths) => paths,
        };
        let entries = files::survey(paths, has_source_ending, warn_of_skipped);
        if !entries.iter().any(|entry| matches!(entry, Entry::Wanted(_))) {
            let cause = format!("found no source in {}", input_name(&paths[0]));
            return Err(Failure::usage(cause).with_advice(&format!("it takes {}", languages())));
        }
        Ok(entries.into_iter().map(Student::of).listed())
    }
}

impl Student {
    fn of(entry: Entry) -> Student {
        let (path, cause) = match entry {
            Entry::Wanted(path) => return Student::Solution(Solution::source(path)),
            Entry::OtherFile(path) => (path, "this file is not a source that we build"),
            Entry::EmptyFolder(path) => (path, "this folder has no source that we build"),
        };
        Student::NoSource { name: input_name(path.as_os_str()), cause }
    }

    pub fn name(&self) -> String {
        match self {
            Student::Solution(solution) => solution.name(),
            Student::NoSource { name, .. } => name.clone(),
        }
    }
}

pub fn warn_of_skipped(path: &Path) {
    let name = input_name(path.as_os_str());
    complain(&format!("warning: {name} is skipped, because it is not a regular file"));
}

fn take_while(first: OsString, rest: &mut Rest, belongs: impl Fn(&OsStr) -> bool) -> Vec<OsString> {
    let mut words = vec![first];
    while let Some(word) = rest.next_if(|word| belongs(word)) {
        words.push(word);
    }
    words
}

/// The second would seem to be tried, but would never run.
fn refuse_two_programs(words: &[OsString], ours: &Command) -> Result<(), Failure> {
    let is_local = |word: &&OsString| Path::new(word).is_relative() && is_program(Path::new(word));
    let programs = words.iter().take_while(is_local).map(|word| shell_word(word)).listed();
    let [first, second, ..] = &programs[..] else { return Ok(()) };
    let quoted = shell_word(programs.join(" ").as_ref());
    let (apart, together) = match ours.flags.contains(&Flag::Against) {
        true => (
            format!("to race them, write --against {}", programs.join(" --against ")),
            format!("--against {quoted}"),
        ),
        false => ("check each by itself".to_string(), quoted),
    };
    Err(Failure::usage(format!(
        "{first} and {second} are both programs; {apart}; \
         if {second} is an argument of {first}, write {together}"
    )))
}

/// A program takes the rest of the line, so some words there are probably a slip.
fn warn_of_arguments(words: &[OsString], ours: &Command) {
    for word in words.iter().filter(|word| ours.has_flag(word)) {
        let flag = input_name(word);
        complain(&format!("warning: {flag} goes to the program; put our options before it"));
    }
    if words.len() > 1 && words.iter().all(|word| has_source_ending(Path::new(word))) {
        complain(&format!(
            "warning: {} is a program, so the other files go to it; to try each, give their folder",
            input_name(&words[0])
        ));
    }
}

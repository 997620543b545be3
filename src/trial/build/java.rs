//! Builds Java, whatever its file, its package and its classes are called.

use std::ffi::OsString;

use crate::judge::formats::Function;
use crate::trial::build::outline::{Outline, Signs, Syntax, Token};
use crate::trial::build::{BuildError, Job, Tool};
use crate::trial::jvm::LEAST_HEAP;
use crate::trial::system::STACK_BYTES;

const JAVAC: Tool = Tool { usual: "javac", variable: None };
const JAVA: Tool = Tool { usual: "java", variable: None };
const SUPPLIED: &str = "import java.util.*; import java.io.*; ";
const DRIVER_CLASS: &str = "KnightStepsDriver";
const OPTIONS: [&str; 4] = [
    "-DONLINE_JUDGE=true",
    // These two make it start sooner.
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    // A report shows the end of standard error, and that must still name the exception.
    "-XX:MaxJavaStackTraceDepth=10",
];

pub fn build(job: &Job<'_>) -> Result<Vec<OsString>, BuildError> {
    JAVA.run(job, &["-version"])?;
    let outline = Outline::new(job.text, Syntax::Braces);
    let package = Package::of(&outline);
    let mut text = without_public_classes(job.text, &outline);
    let mut main_class = class_with(&outline, &["void", "main", "("], "Main");
    let mut files = vec![job.copy];

    if let Some(function) = job.function {
        let class = class_with(&outline, &["int", function.name(), "("], "Solution");
        let signs = Signs {
            has_main: main_class.is_some(),
            reads_input: outline.has(&[".", "in"]),
            has_function: class.is_some(),
        };
        if signs.need_driver() {
            text.insert_str(package.end, SUPPLIED);
            let class = class.map_or("Solution".to_string(), |names| names.join("."));
            let driver = driver(function).replace("new Solution()", &format!("new {class}()"));
            job.write("driver.java", &(package.declaration() + &driver))?;
            files.push("driver.java");
            main_class = Some(vec![DRIVER_CLASS]);
        }
    }

    job.write(job.copy, &text)?;
    JAVAC.run(job, &[&["-encoding", "UTF-8", "-nowarn", "-d", "classes"], &files[..]].concat())?;
    let no_main = || BuildError::DoesNotCompile(format!("{}: no class has a main", job.copy));
    let main_class = package.qualify(&main_class.ok_or_else(no_main)?.join("$"));
    let mut command = vec![JAVA.usual.into()];
    command.extend([format!("-Xss{STACK_BYTES}"), format!("-Xms{LEAST_HEAP}")].map(OsString::from));
    command.extend(OPTIONS.map(OsString::from));
    command.extend(["-cp".into(), job.path("classes"), main_class.into()]);
    Ok(command)
}

fn driver(function: Function) -> &'static str {
    match function {
        Function::GeeksForGeeks => include_str!("drivers/gfg.java"),
        Function::InterviewBit => include_str!("drivers/interviewbit.java"),
        Function::LeetCode => include_str!("drivers/leetcode.java"),
    }
}

#[derive(Default)]
struct Package {
    name: Option<String>,
    /// Where its declaration ends, and imports may go.
    end: usize,
}

impl Package {
    fn of(outline: &Outline<'_>) -> Package {
        let semicolon = outline.find_all(&[";"]).next().unwrap_or(0);
        let [Token { text: "package", .. }, name @ ..] = &outline.tokens[..semicolon] else {
            return Package::default();
        };
        let name = name.iter().map(|token| token.text).collect();
        Package { name: Some(name), end: outline.tokens[semicolon].at + 1 }
    }

    fn declaration(&self) -> String {
        self.name.as_ref().map_or(String::new(), |name| format!("package {name}; "))
    }

    fn qualify(&self, class: &str) -> String {
        self.name.as_ref().map_or(class.to_string(), |name| format!("{name}.{class}"))
    }
}

/// Only a public class must be named as its file is. Spaces keep all else where it was.
fn without_public_classes(source: &str, outline: &Outline<'_>) -> String {
    let mut text = source.to_string();
    for index in outline.find_all(&["public"]) {
        if classes_round(outline, index).is_empty() {
            let Token { text: word, at } = outline.tokens[index];
            text.replace_range(at..at + word.len(), &" ".repeat(word.len()));
        }
    }
    text
}

/// The class that has `words`, after any that it is nested in. Of several, it is the `usual` one.
fn class_with<'a>(outline: &Outline<'a>, words: &[&str], usual: &str) -> Option<Vec<&'a str>> {
    let classes = outline.find_all(words).map(|index| classes_round(outline, index));
    classes.filter(|names| !names.is_empty()).min_by_key(|names| names.last() != Some(&usual))
}

/// The names of the classes that hold the token at `index`, outermost first.
fn classes_round<'a>(outline: &Outline<'a>, index: usize) -> Vec<&'a str> {
    // Each open block has a name if it is a class's.
    let mut blocks = Vec::new();
    let mut name = None;
    for pair in outline.tokens[..=index].windows(2) {
        match pair[0].text {
            "class" | "interface" | "enum" | "record" => name = Some(pair[1].text),
            ";" => name = None,
            "{" => blocks.push(name.take()),
            "}" => blocks.truncate(blocks.len().saturating_sub(1)),
            _ => {}
        }
    }
    blocks.into_iter().flatten().collect()
}

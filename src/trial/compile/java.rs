//! Builds Java, whatever its file, its package and its classes are called.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::Path;

use crate::judge::formats::Function;
use crate::trial::compile::compilation::Compilation;
use crate::trial::compile::signs::{reads_as_a_file, Signs};
use crate::trial::compile::skeleton::{Skeleton, Syntax, Token};
use crate::trial::compile::tool::Tool;
use crate::trial::compile::{BuildError, Caveat, Toolchain, COPY};
use crate::trial::jvm::LEAST_HEAP;
use crate::trial::system::STACK_BYTES;

pub const JAVA: Toolchain = Toolchain {
    name: "Java",
    endings: &["java"],
    tool: Tool { names: &["javac"], variable: None },
    standards: &[&[]],
    known_good: "class Main { public static void main(String[] arguments) {} }\n",
    build,
};

/// A class in `supplied` is compiled only if the source uses it. JDK 8 makes no folder for `-d`.
const FLAGS: [&str; 7] = ["-encoding", "UTF-8", "-nowarn", "-sourcepath", "supplied", "-d", "."];
/// These have `javac` list its JVM's properties before its messages, in UTF-8 whatever its age.
const SHOW_SETTINGS: [&str; 4] = [
    "-J-XshowSettings:properties",
    "-J-Dfile.encoding=UTF-8",
    "-J-Dsun.stderr.encoding=UTF-8",
    "-J-Dstderr.encoding=UTF-8",
];
/// A source's own classes win over those that are imported so.
const IMPORTS: &str = "import java.util.*; import java.io.*; ";
const LEETCODES_IMPORT: &str = "import javafx.util.*; ";
const READERS: [&[&str]; 3] = [&[".", "in"], &["(", "in", ")"], &["readln", "("]];
const DRIVER_CLASS: &str = "KnightStepsDriver";
const OPTIONS: [&str; 4] = [
    "-DONLINE_JUDGE=true",
    // These two make it start sooner.
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    // A report shows the end of standard error, and that must still name the exception.
    "-XX:MaxJavaStackTraceDepth=10",
];

fn build(job: &mut Compilation<'_>) -> Result<Vec<OsString>, BuildError> {
    let skeleton = Skeleton::new(job.text, Syntax::Braces);
    let package = Package::of(&skeleton);
    let mut text = without_public_classes(job.text, &skeleton);
    let mut main_class = class_with(&skeleton, &["void", "main", "("], "Main");
    let mut files = vec![job.copy];

    let function = job.function;
    match function {
        Some(function) if signs(job.text, &skeleton, function).need_driver(job)? => {
            text.insert_str(package.end, IMPORTS);
            if function == Function::LeetCode {
                text.insert_str(package.end, LEETCODES_IMPORT);
                let pair = include_str!("drivers/Pair.java");
                job.write("supplied/javafx/util/Pair.java", pair)?;
            }
            let class = class_with(&skeleton, &["int", function.name(), "("], "Solution");
            let class = class.map_or("Solution".to_string(), |names| names.join("."));
            let driver = driver(function).replace("new Solution()", &format!("new {class}()"));
            job.write("driver.java", &(package.declaration() + &driver))?;
            files.push("driver.java");
            main_class = Some(vec![DRIVER_CLASS]);
        }
        _ => job.caveat = package.name.is_some().then_some(Caveat::Package),
    }

    job.write(job.copy, &text)?;
    let mut command = vec![compile(job, &files)?];
    let no_main = || job.refusal(format!("{}: no class has a main", job.copy));
    let main_class = package.qualify(&main_class.ok_or_else(no_main)?.join("$"));
    command.extend([format!("-Xss{STACK_BYTES}"), format!("-Xms{LEAST_HEAP}")].map(OsString::from));
    command.extend(OPTIONS.map(OsString::from));
    command.extend(["-cp".into(), job.path("."), main_class.into()]);
    Ok(command)
}

fn signs(text: &str, skeleton: &Skeleton<'_>, function: Function) -> Signs {
    Signs {
        has_main: skeleton.has(&["void", "main", "("]),
        reads_input: READERS.iter().any(|words| skeleton.has(words))
            || reads_as_a_file(text, skeleton),
        function: function.name(),
        has_function: skeleton.has(&[function.name(), "("]),
        has_class: skeleton.has(&["Solution"]),
    }
}

/// Returns the `java` of the compiler's own JDK. The one on the PATH may be older, or a launcher.
fn compile(job: &Compilation<'_>, files: &[&str]) -> Result<OsString, BuildError> {
    let mut execution = job.execute(&[&SHOW_SETTINGS[..], &FLAGS, files].concat())?;
    let said = execution.stderr.replace("\r\n", "\n");
    let home = said.split_once("\n    java.home = ").and_then(|(_, rest)| {
        // A blank line ends the settings.
        Some((rest.lines().next()?, rest.split_once("\n\n")?.1))
    });
    let mut java = OsString::from("java");
    if let Some((home, messages)) = home {
        java = Path::new(home).join("bin").join(format!("java{EXE_SUFFIX}")).into();
        execution.stderr = messages.to_string();
    }
    job.output_of(execution).map(|_| java)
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
    fn of(skeleton: &Skeleton<'_>) -> Package {
        let semicolon = skeleton.find_all(&[";"]).next().unwrap_or(0);
        let [Token { text: "package", .. }, name @ ..] = &skeleton.tokens[..semicolon] else {
            return Package::default();
        };
        let name = name.iter().map(|token| token.text).collect();
        Package { name: Some(name), end: skeleton.tokens[semicolon].at + 1 }
    }

    fn declaration(&self) -> String {
        self.name.as_ref().map_or(String::new(), |name| format!("package {name}; "))
    }

    fn qualify(&self, class: &str) -> String {
        self.name.as_ref().map_or(class.to_string(), |name| format!("{name}.{class}"))
    }
}

/// Only a public class must be named as its file is. Spaces keep all else where it was.
fn without_public_classes(source: &str, skeleton: &Skeleton<'_>) -> String {
    let mut text = source.to_string();
    for index in skeleton.find_all(&["public"]) {
        if classes_round(skeleton, index).is_empty() {
            let Token { text: word, at } = skeleton.tokens[index];
            text.replace_range(at..at + word.len(), &" ".repeat(word.len()));
        }
    }
    text
}

/// The class that has `words`, after any that it is nested in. Of several, it is the `usual` one.
fn class_with<'a>(skeleton: &Skeleton<'a>, words: &[&str], usual: &str) -> Option<Vec<&'a str>> {
    let classes = skeleton.find_all(words).map(|index| classes_round(skeleton, index));
    // From JDK 25 a method may stand outside any class, and is then in one named after the file.
    let classes = classes.map(|names| if names.is_empty() { vec![COPY] } else { names });
    classes.min_by_key(|names| names.last() != Some(&usual))
}

/// The names of the classes that hold the token at `index`, outermost first.
fn classes_round<'a>(skeleton: &Skeleton<'a>, index: usize) -> Vec<&'a str> {
    // Each open block has a name if it is a class's.
    let mut blocks = Vec::new();
    let mut name = None;
    for pair in skeleton.tokens[..=index].windows(2) {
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

//! Builds Java, whatever its file, its package and its classes are called.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use crate::judge::formats::{Function, FUNCTIONS};
use crate::judge::judges::Runtime;
use crate::listing::Listed;
use crate::trial::compile::compilation::{Compilation, COPY};
use crate::trial::compile::outcome::{BuildError, MainClass};
use crate::trial::compile::signs::{Main, Signs};
use crate::trial::compile::skeleton::{Lexeme, Skeleton, Syntax};
use crate::trial::compile::tool::Tool;
use crate::trial::compile::toolchain::{Form, Toolchain};
use crate::trial::system::STACK_BYTES;

pub const JAVA: Toolchain = Toolchain {
    name: "Java",
    endings: &["java"],
    syntax: Syntax::Braces,
    tool: Tool { names: &["javac"], variable: None, version_flag: "-version" },
    standards: &[],
    known_good: "class Main { public static void main(String[] arguments) {} }\n",
    runtime: Some(Runtime::Java),
    drivers: &FUNCTIONS,
    function_name: Function::name,
    signs,
    build,
};

/// `javac` is done before its JVM's second compiler could help, so that one is switched off.
const FLAGS: [&str; 4] = ["-encoding", "UTF-8", "-nowarn", "-J-XX:TieredStopAtLevel=1"];
/// These have `javac` list its JVM's properties before its messages, in UTF-8 whatever its age.
const SHOW_SETTINGS: [&str; 4] = [
    "-J-XshowSettings:properties",
    "-J-Dfile.encoding=UTF-8",
    "-J-Dsun.stderr.encoding=UTF-8",
    "-J-Dstderr.encoding=UTF-8",
];
/// A source's own classes win over those that are imported so.
const IMPORTS: &str = "import java.util.*; import java.io.*; ";
const LEETCODES_IMPORTS: &str =
    "import java.util.function.*; import java.util.stream.*; import javafx.util.*; ";
const DRIVER_CLASS: &str = "KnightStepsDriver";
const OPTIONS: [&str; 4] = [
    "-DONLINE_JUDGE=true",
    // These two make it start sooner.
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    // A report shows the end of standard error, and that must still name the exception.
    "-XX:MaxJavaStackTraceDepth=10",
];

fn signs(job: &Compilation<'_>) -> Result<Signs, BuildError> {
    let skeleton = Skeleton::new(job.text, Syntax::Braces);
    Ok(Signs {
        main: Main::present_if(skeleton.has(&["void", "main", "("])),
        names_class: skeleton.has(&["Solution"]),
        declares_class: skeleton.has(&["class", "Solution"]),
        functions: Signs::functions_where(|function| skeleton.has(&[function.name(), "("])),
    })
}

fn build(job: &mut Compilation<'_>, form: Form) -> Result<Vec<OsString>, BuildError> {
    let skeleton = Skeleton::new(job.text, Syntax::Braces);
    let package = Package::of(&skeleton);
    let mut text = without_public_classes(job.text, &skeleton);
    let mut main_class = class_with(&skeleton, &["void", "main", "("], "Main");
    if let Form::Surrounded(function) | Form::Driven(function) = form {
        text.insert_str(package.end, IMPORTS);
        if function == Function::LeetCode {
            text.insert_str(package.end, LEETCODES_IMPORTS);
            job.write("supplied/javafx/util/Pair.java", include_str!("drivers/Pair.java"))?;
        }
    }
    let mut files = vec![job.write(&job.copy, &text)?];
    if let Form::Driven(function) = form {
        let class = class_with(&skeleton, &["int", function.name(), "("], "Solution");
        let class = class.map_or("Solution".to_string(), |names| names.join("."));
        let driver = driver(function).replace("new Solution()", &format!("new {class}()"));
        let input = include_str!("drivers/input.java");
        files.push(job.write_driver("java", &(package.declaration() + input + &driver))?);
        main_class = Some(vec![DRIVER_CLASS]);
    }

    let mut command = vec![compile(job, &files)?];
    let no_main = || job.refusal(format!("{}: no class has a main", job.copy));
    let names = main_class.ok_or_else(no_main)?;
    let is_public = |modifiers: &[&str]| skeleton.has(&[modifiers, &["class", names[0]]].concat());
    let is_public =
        [&["public"][..], &["public", "final"], &["public", "abstract"]].into_iter().any(is_public);
    let name = names.join("$");
    command.push(format!("-Xss{STACK_BYTES}").into());
    command.extend(OPTIONS.map(OsString::from));
    command.extend(["-cp".into(), job.scratch.folder().into(), package.qualify(&name).into()]);
    if form == Form::Whole {
        job.record.main_class =
            Some(MainClass { name, has_package: package.name.is_some(), is_public });
    }
    Ok(command)
}

/// Returns the `java` of the compiler's own JDK. The one on the PATH may be older, or a launcher.
fn compile(job: &Compilation<'_>, files: &[PathBuf]) -> Result<OsString, BuildError> {
    let mut command = job.command();
    command.args(SHOW_SETTINGS).args(FLAGS).arg("-d").arg(job.scratch.folder());
    // It must find none of the user's other classes. One of these is compiled only if it is used.
    command.arg("-cp").arg(job.path("supplied")).args(files);
    let mut execution = job.execute(command)?;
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
        let [Lexeme { text: "package", .. }, name @ ..] = &skeleton.tokens[..semicolon] else {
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
        if classes_around(skeleton, index).is_empty() {
            let Lexeme { text: word, at } = skeleton.tokens[index];
            text.replace_range(at..at + word.len(), &" ".repeat(word.len()));
        }
    }
    text
}

/// The class that has `words`, after any that it is nested in. Of several, it is the `usual` one.
fn class_with<'a>(skeleton: &Skeleton<'a>, words: &[&str], usual: &str) -> Option<Vec<&'a str>> {
    let classes = skeleton.find_all(words).map(|index| classes_around(skeleton, index));
    // From JDK 25 a method may stand outside any class, and is then in one named after the file.
    let classes = classes.map(|names| if names.is_empty() { vec![COPY] } else { names });
    classes.min_by_key(|names| names.last() != Some(&usual))
}

/// The names of the classes that hold the token at `index`, outermost first.
fn classes_around<'a>(skeleton: &Skeleton<'a>, index: usize) -> Vec<&'a str> {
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
    blocks.into_iter().flatten().listed()
}

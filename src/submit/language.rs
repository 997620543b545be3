//! The languages that a submission can be written in.

use crate::judge::judges::Judge;

#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    Rust,
    Cpp,
    Java,
    Python,
}

const MAX_COMMENT: usize = 100;

pub const LANGUAGES: [Language; 4] =
    [Language::Rust, Language::Cpp, Language::Java, Language::Python];

impl Language {
    /// Its name as the value of a flag.
    pub fn keyword(self) -> &'static str {
        match self {
            Language::Rust => "rust",
            Language::Cpp => "cpp",
            Language::Java => "java",
            Language::Python => "python",
        }
    }

    /// Its name in a sentence.
    pub fn name(self) -> &'static str {
        match self {
            Language::Rust => "Rust",
            Language::Cpp => "C++",
            Language::Java => "Java",
            Language::Python => "Python",
        }
    }

    /// The endings of its files. The usual one is first.
    pub fn endings(self) -> &'static [&'static str] {
        match self {
            Language::Rust => &["rs", "txt"],
            Language::Cpp => &["cpp", "cc", "cxx"],
            Language::Java => &["java"],
            Language::Python => &["py"],
        }
    }

    /// `text` as a comment, on as many lines as it needs.
    pub fn comment(self, text: &str) -> String {
        let mark = if self == Language::Python { "#" } else { "//" };
        let mut lines = vec![mark.to_string()];
        for word in text.split(' ') {
            match lines.last_mut().filter(|line| line.len() + 1 + word.len() <= MAX_COMMENT) {
                Some(line) => *line += &format!(" {word}"),
                None => lines.push(format!("{mark} {word}")),
            }
        }
        lines.join("\n")
    }

    pub fn is_taken_by(self, judge: &Judge) -> bool {
        match self {
            Language::Rust => judge.takes_rust,
            Language::Python => judge.takes_python,
            Language::Cpp | Language::Java => true,
        }
    }
}

//! What a source defines. Whether its `main` reads the input is not here: that is seen by running it.

use crate::judge::formats::{Function, FUNCTIONS};
use crate::listing::Listed;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Main {
    #[default]
    Absent,
    Present,
    /// Any line of a script may do the work of one.
    Possible,
}

#[derive(Default)]
pub struct Signs {
    pub main: Main,
    /// Whether it names the judges' class, `Solution`, and whether it also declares that.
    pub names_class: bool,
    pub declares_class: bool,
    /// The judges' functions that it has.
    pub functions: Vec<Function>,
}

impl Main {
    pub fn present_if(is_present: bool) -> Main {
        if is_present {
            Main::Present
        } else {
            Main::Absent
        }
    }
}

impl Signs {
    /// The judges' functions that pass `is_defined`.
    pub fn functions_where(is_defined: impl Fn(Function) -> bool) -> Vec<Function> {
        FUNCTIONS.into_iter().filter(|&function| is_defined(function)).listed()
    }

    /// The function of another judge, if it has one and lacks the `wanted` one.
    pub fn other_function(&self, wanted: Option<Function>) -> Option<Function> {
        if wanted.is_some_and(|function| self.functions.contains(&function)) {
            return None;
        }
        // Any program may have a function called `knight`.
        self.functions.iter().copied().find(|&it| it != Function::InterviewBit || self.names_class)
    }

    /// Whether it is written for a judge that calls a function.
    pub fn is_for_a_driver(&self, wanted: Function) -> bool {
        self.main == Main::Absent
            || self.names_class
            || self.functions.contains(&wanted)
            || self.other_function(Some(wanted)).is_some()
    }
}

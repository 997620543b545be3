//! Builds one source with one tool: it chooses the form and the standard, and finds who is at fault.

use crate::judge::formats::Function;
use crate::listing::Listed;
use crate::trial::alias::Alias;
use crate::trial::compile::compilation::{Compilation, COPY};
use crate::trial::compile::outcome::{BuildError, Built, Record, Refusal};
use crate::trial::compile::pasted::Pasted;
use crate::trial::compile::signs::{Main, Signs};
use crate::trial::compile::standards::Errors;
use crate::trial::compile::tool::{Candidate, Trouble};
use crate::trial::compile::toolchain::{Form, Toolchain};
use crate::trial::program::{Probe, Program};
use crate::trial::scratch::Scratch;

/// The user's source.
#[derive(Clone, Copy)]
pub struct SourceFile<'a> {
    pub name: &'a str,
    pub text: &'a str,
    /// What the judge calls, if it takes only a function.
    pub function: Option<Function>,
}

pub struct Builder<'a> {
    toolchain: &'a Toolchain,
    tool: &'a Candidate,
    source: SourceFile<'a>,
    signs: Signs,
    record: Record,
    /// Those of each try since the last that worked.
    errors: Vec<Errors>,
}

impl<'a> Builder<'a> {
    pub fn new(
        toolchain: &'a Toolchain,
        tool: &'a Candidate,
        source: SourceFile<'a>,
    ) -> Result<Builder<'a>, BuildError> {
        let record = Record { command: tool.name(), ..Record::default() };
        let mut builder = Builder {
            toolchain,
            tool,
            source,
            signs: Signs::default(),
            record,
            errors: Vec::new(),
        };
        let job = builder.compilation(source.text, None)?;
        let (version, signs) = (job.version()?, (toolchain.signs)(&job)?);
        drop(job);
        builder.record.version = version;
        if signs.main != Main::Present || source.function.is_some() && signs.names_class {
            builder.record.other_function = signs.other_function(source.function);
        }
        builder.signs = signs;
        Ok(builder)
    }

    /// A source gets its judge's driver, unless it has a main that reads the input.
    pub fn build(mut self) -> Result<Built, BuildError> {
        let has_driver = |it: &Function| self.toolchain.drivers.contains(it);
        let function = self.source.function.filter(has_driver);
        let Some(function) = function.filter(|&it| self.signs.is_for_a_driver(it)) else {
            return self.build_as(Form::Whole);
        };
        if self.signs.main != Main::Absent {
            if let Some(whole) = self.with_own_main(function)? {
                return Ok(whole);
            }
        }
        if !self.signs.functions.contains(&function) {
            let (name, function) = (self.source.name, (self.toolchain.function_name)(function));
            let messages =
                format!("{name}: the judge calls {function}, but there is no such function");
            let refusal = |standard| Refusal {
                messages: messages.clone(),
                pasted: None,
                record: Record { standard, ..self.record.clone() },
            };
            return Err(self.blame(self.flags().into_iter().map(refusal).listed()));
        }
        self.build_as(Form::Driven(function))
    }

    /// The whole program, if its main reads the input.
    fn with_own_main(&mut self, function: Function) -> Result<Option<Built>, BuildError> {
        let whole = self.try_as(Form::Whole)?;
        let mut probe = whole.as_ref().ok().map(|it| run_probe(it, function)).transpose()?;
        // Without the judge's imports, it may have failed before it could read.
        if !probe.is_some_and(|it| it.has_read || it.has_finished) {
            match (self.try_as(Form::Surrounded(function))?, &whole) {
                (Ok(surrounded), _) => probe = Some(run_probe(&surrounded, function)?),
                (Err(refusals), Err(earlier)) if Errors::share_one(&self.errors) => {
                    return Err(self.blame([&earlier[..], &refusals].concat()))
                }
                (Err(_), _) => {}
            }
        }
        match probe {
            Some(probe) if probe.has_read => {
                return whole.map(Some).map_err(|refusals| self.blame(refusals))
            }
            Some(probe) if probe.has_printed || self.signs.main == Main::Present => {
                self.record.called_instead = Some((self.toolchain.function_name)(function));
            }
            _ => {}
        }
        Ok(None)
    }

    fn build_as(&mut self, form: Form) -> Result<Built, BuildError> {
        self.try_as(form)?.map_err(|refusals| self.blame(refusals))
    }

    /// Builds under the first standard that works, or else returns what each said.
    fn try_as(&mut self, form: Form) -> Result<Result<Built, Vec<Refusal>>, BuildError> {
        let is_second_chance = matches!(form, Form::Surrounded(_)) && !self.errors.is_empty();
        let standards = self.toolchain.standards;
        let mut refused = Vec::new();
        let mut refusals = Vec::new();
        for flag in self.flags() {
            let standard = standards.iter().find(|standard| Some(standard.flag) == flag);
            if standard.is_some_and(|it| it.is_hopeless(standards, &refused)) {
                continue;
            }
            let refusal = match self.attempt(self.source, flag, form) {
                Err(BuildError::DoesNotCompile(refusal)) => refusal,
                outcome => {
                    self.errors.clear();
                    return outcome.map(Ok);
                }
            };
            let errors = Errors::new(&refusal.messages, self.source.name);
            refused.extend(standard.map(|it| (it.year, errors.clone())));
            self.errors.push(errors);
            refusals.push(*refusal);
            // An error that no standard and no import mends is a typo.
            if is_second_chance && Errors::share_one(&self.errors) {
                break;
            }
        }
        Ok(Err(refusals))
    }

    /// The flag of each standard to try. It is a lone `None` if there is no choice.
    fn flags(&self) -> Vec<Option<&'static str>> {
        if self.toolchain.standards.is_empty() || self.tool.chooses_a_standard() {
            return vec![None];
        }
        self.toolchain.standards.iter().map(|standard| Some(standard.flag)).listed()
    }

    /// The source is at fault only if the same tool and standard build one that is known to be good.
    fn blame(&self, refusals: Vec<Refusal>) -> BuildError {
        // The standard that it was written for finds the least fault with it.
        let errors = |refusal: &Refusal| refusal.messages.matches("error").count() as i64;
        let known_good =
            SourceFile { name: "known-good", text: self.toolchain.known_good, function: None };
        let mut complaint = String::new();
        for refusal in refusals.into_iter().sorted_by_key(errors) {
            match self.attempt(known_good, refusal.record.standard, Form::Whole) {
                Ok(_) => return BuildError::DoesNotCompile(Box::new(self.explained(refusal))),
                Err(BuildError::DoesNotCompile(refusal)) => complaint = refusal.messages,
                Err(other) => return other,
            }
        }
        self.tool.has(Trouble::BuildsNothing(complaint)).into()
    }

    fn explained(&self, refusal: Refusal) -> Refusal {
        let SourceFile { name, text, .. } = self.source;
        let pasted = Pasted::find(&refusal.messages, name, text, self.toolchain.syntax);
        Refusal { pasted, ..refusal }
    }

    fn attempt(
        &self,
        source: SourceFile<'_>,
        standard: Option<&'static str>,
        form: Form,
    ) -> Result<Built, BuildError> {
        let mut job = self.compilation(source.text, standard)?;
        job.record.is_driven = matches!(form, Form::Driven(_));
        let built = (self.toolchain.build)(&mut job, form);
        let Compilation { copy, scratch, record, .. } = job;
        let alias = Alias::new(copy, source.name, scratch.folder());
        match built {
            Ok(command) => Ok(Built { program: Program::built(command, scratch, alias), record }),
            Err(BuildError::DoesNotCompile(mut refusal)) => {
                refusal.messages = alias.restore(&refusal.messages);
                Err(BuildError::DoesNotCompile(refusal))
            }
            Err(other) => Err(other),
        }
    }

    fn compilation<'b>(
        &'b self,
        text: &'b str,
        standard: Option<&'static str>,
    ) -> Result<Compilation<'b>, BuildError> {
        Ok(Compilation {
            text,
            copy: format!("{COPY}.{}", self.toolchain.endings[0]),
            function: self.source.function,
            signs: &self.signs,
            tool: self.tool,
            scratch: Scratch::new().map_err(BuildError::NoRoom)?,
            record: Record { standard, ..self.record.clone() },
        })
    }
}

fn run_probe(built: &Built, function: Function) -> Result<Probe, BuildError> {
    built.program.probe(function.small_input()).map_err(BuildError::NoRoom)
}

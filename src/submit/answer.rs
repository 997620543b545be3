//! The lines of a submission that answer a case, and the algorithms that they call.

use crate::judge::layout::slot::Slots;
use crate::listing::Listed;
use crate::submit::code::{lines, Imports};
use crate::submit::phrases::Argument::{Both, Offset, One, Walls};
use crate::submit::plan::{Corners, Method, Payload};
use crate::submit::print;
use crate::submit::rust::modules;
use crate::submit::script::Script;

pub fn answer(script: &Script<'_>) -> String {
    let book = script.book;
    match script.plan.payload {
        Payload::Function(method) if script.layout.is_map => map(script, method),
        Payload::Function(method) if script.plan.function.is_some() => {
            book.give_back(&book.as_int(&steps(script, method)))
        }
        Payload::Function(method) => print::answer(script, &steps(script, method)),
        Payload::Route(method) => modules::route(script, method),
        Payload::Tiles => modules::tiles(script),
    }
}

pub fn algorithms(script: &Script<'_>, imports: &Imports) -> Vec<String> {
    let Payload::Function(method) = script.plan.payload else { return modules::files(script.plan) };
    let methods = [method].into_iter().chain(script.plan.method_if_large);
    methods.map(|method| script.book.parts().function(method, script.plan, imports)).listed()
}

/// The moves from the knight to the target.
fn steps(script: &Script<'_>, method: Method) -> String {
    let usual = call(script, method);
    match script.plan.method_if_large {
        Some(large) => script.book.choose(&script.is_small(), &usual, &call(script, large)),
        None => usual,
    }
}

fn call(script: &Script<'_>, method: Method) -> String {
    let Slots { size, knight, target } = script.case;
    let mut arguments = match (method, script.plan.corners()) {
        (Method::Formula, Corners::Four) => vec![One(size.0), Both(knight), Both(target)],
        (Method::Formula, Corners::OfTheTarget) => vec![One(knight.0), One(knight.1)],
        (Method::Formula, Corners::OfTheKnight) => vec![One(size.0), One(target.0), One(target.1)],
        (Method::Formula, Corners::None) => {
            vec![Offset(knight.0, target.0), Offset(knight.1, target.1)]
        }
        _ => vec![Both(size), Both(knight), Both(target)],
    };
    arguments.extend(script.layout.has_walls().then_some(Walls));
    script.book.call(method, "steps", &arguments)
}

/// A search finds the whole map at once, and a closed form gives each square as it is printed.
fn map(script: &Script<'_>, method: Method) -> String {
    let Script { book, case, .. } = *script;
    if method != Method::Queue {
        return print::map(script, method, &call(script, method));
    }
    let mut arguments = vec![Both(case.size), Both(case.knight)];
    arguments.extend(script.layout.has_walls().then_some(Walls));
    let search = book.declare_map(&book.call(method, "map", &arguments));
    lines([search, print::map(script, method, &book.map_entry(case.size.1))])
}

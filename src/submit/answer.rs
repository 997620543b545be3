//! The lines of a submission that answer a case, and the algorithms that they call.

use crate::submit::code::lines;
use crate::submit::plan::{Corners, Method, Payload};
use crate::submit::print;
use crate::submit::rust::modules;
use crate::submit::script::Script;

pub fn answer(script: &Script<'_>) -> String {
    match script.plan.payload {
        Payload::Function(method) if script.layout.is_map => map(script, method),
        Payload::Function(method) if script.plan.function.is_some() => {
            script.book.give_back(&steps(script, method))
        }
        Payload::Function(method) => print::answer(script, &steps(script, method)),
        Payload::Route(method) => modules::route(script, method),
        Payload::Tiles => modules::tiles(script),
    }
}

pub fn algorithms(script: &Script<'_>) -> Vec<String> {
    let Payload::Function(method) = script.plan.payload else { return modules::files(script.plan) };
    let methods = [method].into_iter().chain(script.plan.method_if_large);
    methods.map(|method| script.book.parts().function(method, script.plan)).collect()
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
    let book = script.book;
    let size = match method {
        Method::Formula if script.plan.corners() == Corners::Four => vec![script.size.row.clone()],
        Method::Formula => Vec::new(),
        _ => book.arguments(&script.size),
    };
    let (knight, target) = (book.arguments(&script.knight), book.arguments(&script.target));
    book.call(method, &[size, knight, target, walls_argument(script)].concat())
}

fn walls_argument(script: &Script<'_>) -> Vec<String> {
    Vec::from_iter(script.layout.has_walls().then(|| script.book.walls_argument().to_string()))
}

/// A search finds the whole map at once, and a closed form gives each square as it is printed.
fn map(script: &Script<'_>, method: Method) -> String {
    let Script { book, size, knight, .. } = script;
    let (search, steps) = if method == Method::Queue {
        let arguments = [book.arguments(size), book.arguments(knight), walls_argument(script)];
        (book.queue_map(&arguments.concat().join(", ")), book.map_entry(&size.column))
    } else {
        (String::new(), call(script, method))
    };
    lines([search, print::map(script, method, &steps)])
}

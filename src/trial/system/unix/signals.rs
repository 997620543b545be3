//! Catches the signals that end a program. A handler may do almost nothing, so it only wakes a
//! thread, which cleans up and then raises the signal again.

use std::ffi::c_int;
use std::io::{self, Read, Write};
use std::os::unix::net::UnixStream;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::OnceLock;
use std::{process, thread};

/// SIGHUP, SIGINT, SIGQUIT and SIGTERM.
const ENDING: [c_int; 4] = [1, 2, 3, 15];
const SIG_DFL: usize = 0;
const SIG_IGN: usize = 1;

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);
static ALARM: OnceLock<UnixStream> = OnceLock::new();

// SAFETY: these are C's declarations.
unsafe extern "C" {
    fn signal(number: c_int, handler: usize) -> usize;
    safe fn raise(number: c_int) -> c_int;
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Default,
    Ignore,
    Catch,
}

pub fn is_interrupted() -> bool {
    IS_INTERRUPTED.load(SeqCst)
}

pub fn catch(clean_up: fn()) -> io::Result<()> {
    let (alarm, mut bell) = UnixStream::pair()?;
    ALARM.get_or_init(|| alarm);
    thread::Builder::new().spawn(move || {
        let mut number = [0];
        bell.read_exact(&mut number).expect("the other end stays open");
        clean_up();
        let number = c_int::from(number[0]);
        set(number, Action::Default);
        raise(number);
        // The first process of a container survives that.
        process::exit(128 + number);
    })?;
    for number in ENDING {
        // One that is ignored stays so, as `nohup` wants.
        if set(number, Action::Catch) == Action::Ignore {
            set(number, Action::Ignore);
        }
    }
    Ok(())
}

/// Returns the action that it replaced.
pub fn set(number: c_int, action: Action) -> Action {
    let handler = match action {
        Action::Default => SIG_DFL,
        Action::Ignore => SIG_IGN,
        Action::Catch => ring as extern "C" fn(c_int) as usize,
    };
    // SAFETY: `ring` takes no lock and no memory, and makes one call, which a handler may make.
    match unsafe { signal(number, handler) } {
        SIG_DFL => Action::Default,
        SIG_IGN => Action::Ignore,
        _ => Action::Catch,
    }
}

extern "C" fn ring(number: c_int) {
    if let (false, Some(mut alarm)) = (IS_INTERRUPTED.swap(true, SeqCst), ALARM.get()) {
        let _ = alarm.write(&[number as u8]);
    }
}

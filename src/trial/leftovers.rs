//! What an interruption such as Ctrl-C would leave behind, and the cleaning up of it.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, Once};
use std::{fs, io, mem, thread};

use crate::trial::system::{self, Family};

static LEFTOVERS: Mutex<Leftovers> =
    Mutex::new(Leftovers { folders: Vec::new(), running: Vec::new() });

pub struct Leftovers {
    pub folders: Vec<PathBuf>,
    pub running: Vec<Arc<Family>>,
}

/// From the first call on, an interruption is cleaned up after.
pub fn watch() -> io::Result<()> {
    static ONCE: Once = Once::new();
    let mut outcome = Ok(());
    ONCE.call_once(|| outcome = system::prepare(clean_up));
    outcome
}

/// Hold this while making a file or starting a process. After an interruption it never returns,
/// so nothing more is made, and no verdict is given on a run that was cut short.
pub fn lock() -> MutexGuard<'static, Leftovers> {
    while system::is_interrupted() {
        thread::park();
    }
    LEFTOVERS.lock().expect("no holder panics")
}

/// Lets `work` finish before an interruption ends us.
pub fn uninterrupted<T>(work: impl FnOnce() -> T) -> io::Result<T> {
    watch()?;
    let _until_done = lock();
    Ok(work())
}

fn clean_up() {
    let leftovers = LEFTOVERS.lock().expect("no holder panics");
    for family in &leftovers.running {
        family.stop();
    }
    for folder in &leftovers.folders {
        let _ = fs::remove_dir_all(folder);
    }
    // The lock is kept until we end.
    mem::forget(leftovers);
}

//! Any other system, with the standard library alone: only the clock is measured, no signal is
//! caught, and only the first process is stopped.

use std::process::{Child, Command};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::time::Duration;
use std::{io, thread};

use super::{until_gone, Exit};

pub fn prepare(_clean_up: fn()) -> io::Result<()> {
    Ok(())
}

pub fn is_interrupted() -> bool {
    false
}

#[derive(Default)]
pub struct Family {
    must_stop: AtomicBool,
    has_ended: AtomicBool,
}

impl Family {
    pub fn start(mut command: Command) -> io::Result<(Family, Child)> {
        Ok((Family::default(), command.spawn()?))
    }

    pub fn wait(&self, mut first: Child) -> io::Result<Exit> {
        while first.try_wait()?.is_none() {
            if self.must_stop.load(SeqCst) {
                first.kill()?;
            }
            thread::sleep(Duration::from_micros(100));
        }
        self.has_ended.store(true, SeqCst);
        Ok(Exit { status: first.wait()?, peak: None })
    }

    pub fn memory(&self) -> Option<u64> {
        None
    }

    pub fn processor_time(&self) -> Option<Duration> {
        None
    }

    pub fn stop(&self) {
        self.must_stop.store(true, SeqCst);
        until_gone(|| !self.has_ended.load(SeqCst));
    }
}

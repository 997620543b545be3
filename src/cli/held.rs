//! Inputs and answers that are held whole in memory, up to a limit.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use crate::judge::error::TextError;

pub const MAX_BYTES: u64 = 1 << 30;
pub const TOO_LARGE: &str =
    "this command holds each input in memory, and is limited to 1 GiB a file";

/// Bytes that refuse to pass the limit.
#[derive(Default)]
pub struct Held {
    pub bytes: Vec<u8>,
}

/// A whole file, or standard input for `-`.
pub fn read(path: &Path) -> Result<Vec<u8>, TextError> {
    let mut held = Held::default();
    let copied = match path.as_os_str() == "-" {
        true => io::copy(&mut io::stdin(), &mut held),
        false => open(path).and_then(|mut file| io::copy(&mut file, &mut held)),
    };
    copied.map(|_| held.bytes).map_err(TextError::Read)
}

fn open(path: &Path) -> io::Result<File> {
    let file = File::open(path)?;
    if file.metadata()?.len() > MAX_BYTES {
        return Err(io::Error::other(TOO_LARGE));
    }
    Ok(file)
}

impl Write for Held {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if (self.bytes.len() + bytes.len()) as u64 > MAX_BYTES {
            return Err(io::Error::other(TOO_LARGE));
        }
        self.bytes.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

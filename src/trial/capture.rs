//! Reads a program's pipe while the program runs.

use std::io::{Read, Write};
use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread;

/// Gets a copy of what a program prints, as it comes.
pub type Echo = Box<dyn Write + Send>;

/// The last bytes that a thread has read from a pipe.
pub struct Capture(Arc<Mutex<Vec<u8>>>);

impl Capture {
    /// The thread holds `while_open` until the pipe ends. It is never joined, as that may be never.
    pub fn start(
        pipe: Option<impl Read + Send + 'static>,
        keep: usize,
        mut echo: Option<Echo>,
        while_open: Sender<()>,
    ) -> Capture {
        let shared = Arc::default();
        let capture = Capture(Arc::clone(&shared));
        thread::spawn(move || {
            let mut pipe = pipe.expect("it was piped");
            let mut chunk = vec![0; 1 << 16];
            while let Ok(len @ 1..) = pipe.read(&mut chunk) {
                // A reader that has hung up changes no verdict.
                echo.take_if(|it| it.write_all(&chunk[..len]).is_err());
                let mut bytes = capture.bytes();
                bytes.extend_from_slice(&chunk[..len]);
                let excess = bytes.len().saturating_sub(keep);
                bytes.drain(..excess);
                // Nobody listens any more. Closing the pipe stops a child that was left printing.
                if Arc::strong_count(&capture.0) == 1 {
                    break;
                }
            }
            let _ = echo.map(|mut echo| echo.flush());
            drop(while_open);
        });
        Capture(shared)
    }

    pub fn bytes(&self) -> MutexGuard<'_, Vec<u8>> {
        self.0.lock().expect("no holder panics")
    }
}

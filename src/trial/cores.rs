//! Shares the machine's cores. [`in_order`] spreads a list of work over threads, and every process
//! that they start needs a [`Seat`]. So lists may nest, as a class and its students' files do.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{mpsc, Condvar, LazyLock, Mutex, MutexGuard};
use std::thread;

use crate::listing::Listed;

/// Runs that go side by side hold no more memory together, unless one alone is allowed more.
const SHARED_MEMORY: u64 = 2 << 30;

static CORES: LazyLock<usize> =
    LazyLock::new(|| thread::available_parallelism().map_or(1, usize::from));
static ROOM: Mutex<Room> = Mutex::new(Room { tickets: 0, admitted: 0, seated: Vec::new() });
static HAS_CHANGED: Condvar = Condvar::new();

/// When a process may run.
#[derive(Clone, Copy)]
pub enum Turn<'a> {
    Alone,
    /// As soon as a core is free.
    Beside,
    /// As soon as a core is free. It is stopped once the flag says that nobody wants its result.
    Ahead(&'a AtomicBool),
}

impl Turn<'_> {
    pub fn is_cancelled(self) -> bool {
        matches!(self, Turn::Ahead(flag) if flag.load(SeqCst))
    }
}

/// Does `work` for each index below `count`, side by side. `take` gets the results in order, until
/// it returns false. Then the work that is still going on is cancelled.
pub fn in_order<T: Send>(
    count: usize,
    work: &(dyn Fn(usize, Turn<'_>) -> T + Sync),
    take: &mut dyn FnMut(T) -> bool,
) {
    let results = (0..count).map(|_| Mutex::new(None)).listed();
    let slot = |index: usize| results[index].lock().expect("no holder panics");
    let work = |index: usize, turn: Turn<'_>| {
        let result = work(index, turn);
        *slot(index) = Some(result);
    };
    let mut taken = 0;
    // It goes on while no result is refused, and some are still to come.
    spread(count, &work, &mut || {
        while let Some(result) = (taken < count).then(|| slot(taken).take()).flatten() {
            taken = if take(result) { taken + 1 } else { count };
        }
        taken < count
    });
}

/// Does `work` for each index below `count`, and asks `goes_on` whenever one is done.
fn spread(
    count: usize,
    work: &(dyn Fn(usize, Turn<'_>) + Sync),
    goes_on: &mut dyn FnMut() -> bool,
) {
    let (next, is_cancelled) = (&AtomicUsize::new(0), &AtomicBool::new(false));
    let (bell, rings) = mpsc::channel();
    thread::scope(|scope| {
        for _ in 0..count.min(*CORES) {
            let bell = bell.clone();
            scope.spawn(move || loop {
                let index = next.fetch_add(1, SeqCst);
                if index >= count || is_cancelled.load(SeqCst) {
                    break;
                }
                work(index, Turn::Ahead(is_cancelled));
                let _ = bell.send(());
            });
        }
        drop(bell);
        while rings.recv().is_ok() && goes_on() {}
        is_cancelled.store(true, SeqCst);
    });
}

/// Seats are given in the order of the tickets, so a run that must be alone gets its turn.
struct Room {
    tickets: u64,
    admitted: u64,
    seated: Vec<Occupant>,
}

struct Occupant {
    ticket: u64,
    must_be_alone: bool,
    has_had_company: bool,
    memory: u64,
}

/// The right to run one process, until it is dropped.
pub struct Seat {
    ticket: u64,
}

impl Seat {
    pub fn wait_for(turn: Turn<'_>) -> Seat {
        let must_be_alone = matches!(turn, Turn::Alone);
        let mut room = room();
        let ticket = room.tickets;
        room.tickets += 1;
        let must_wait = |room: &mut Room| {
            let seats = if must_be_alone { 1 } else { *CORES };
            let is_reserved = room.seated.iter().any(|it| it.must_be_alone);
            room.admitted < ticket || is_reserved || room.seated.len() >= seats
        };
        let mut room = HAS_CHANGED.wait_while(room, must_wait).expect("no holder panics");
        room.admitted += 1;
        let has_had_company = !room.seated.is_empty();
        room.seated.iter_mut().for_each(|other| other.has_had_company = true);
        room.seated.push(Occupant { ticket, must_be_alone, has_had_company, memory: 0 });
        HAS_CHANGED.notify_all();
        Seat { ticket }
    }

    pub fn has_been_alone(&self) -> bool {
        room().seated.iter().any(|it| it.ticket == self.ticket && !it.has_had_company)
    }

    /// Notes that its run holds `memory`, of the `cap` that it is allowed. Tells whether it must
    /// stop, because all runs together hold too much, and it holds more than its share.
    pub fn is_crowding(&self, memory: u64, cap: u64) -> bool {
        let seated = &mut room().seated;
        seated.iter_mut().filter(|it| it.ticket == self.ticket).for_each(|it| it.memory = memory);
        let (together, most) = (seated.iter().map(|it| it.memory).sum(), SHARED_MEMORY.max(cap));
        most < together && most / (seated.len() as u64) < memory
    }
}

impl Drop for Seat {
    fn drop(&mut self) {
        room().seated.retain(|it| it.ticket != self.ticket);
        HAS_CHANGED.notify_all();
    }
}

fn room() -> MutexGuard<'static, Room> {
    ROOM.lock().expect("no holder panics")
}

//! The band search of many cases at once, each in a SIMD lane.
//!
//! All lanes take the same steps, each in its own part of one buffer of bands. When one nears its
//! goal, the next case takes over the lane, so the cases need no sorting. A case that meets
//! [`halfway`] is set aside, to take its last levels together with others. Any other has a band of
//! its own, which is about to be overwritten, so it finishes at once by itself.

use std::convert::TryInto;
use std::mem;

use super::halfway::{self, Half, Meeting};
use super::repeating;
use super::search::Window;
use super::strip::{Strip, START};
use super::windows::{Bands, Windows, LANES, MAX_SLIDE};

/// The longest side whose band fits a lane.
pub const MAX_LANE_SIDE: i64 = 10_000;
/// Room for that band, in an odd number of cache lines, so that lanes do not compete for the cache.
const BAND_BYTES: usize = ((repeating::bytes(MAX_LANE_SIDE) / 64 + 1) | 1) * 64;
/// So few searches are quicker one by one than in lanes.
const FEW_LANES: u32 = 3;

#[derive(Clone, Copy)]
pub struct Job {
    /// Where its answer goes.
    pub index: usize,
    pub size: (i64, i64),
    pub from: (i64, i64),
    pub to: (i64, i64),
}

/// A case in a lane, and the level that the lanes had reached when it began.
#[derive(Clone, Copy, Default)]
struct Running {
    index: usize,
    /// The knight's and the target's bits in the buffer of bands.
    ends: Meeting,
    meets_halfway: bool,
    first_level: u64,
}

/// A case whose search is about to meet its mirror image.
struct Arrival {
    index: usize,
    meeting: Meeting,
    window: Window,
    level: u64,
}

struct Search<'a> {
    bands: &'a mut Bands,
    answers: &'a mut [i64],
    windows: Windows,
    /// For each lane, the last start from which no slide brings its goal into view.
    stops: [i64; LANES],
    running: [Running; LANES],
    /// A bit for each lane that has a case, and for each that may be given another.
    busy: u32,
    ready: u32,
    level: u64,
    arrivals: Vec<Arrival>,
}

/// Answers every case, with -1 for unreachable. `bands` is a buffer to reuse.
#[inline(always)]
pub fn search(bands: &mut Vec<u8>, cases: &[Job], answers: &mut [i64]) {
    if bands.is_empty() {
        *bands = vec![0; mem::size_of::<Bands>()];
        for &is_diagonal in &[false, true] {
            let start = shared_band(is_diagonal);
            Half::longest(is_diagonal, MAX_LANE_SIDE).lay(&mut bands[start..start + BAND_BYTES]);
        }
    }
    let mut search = Search {
        bands: (&mut bands[..]).try_into().unwrap(),
        answers,
        windows: Windows::default(),
        stops: [0; LANES],
        running: Default::default(),
        busy: 0,
        ready: (1 << LANES) - 1,
        level: 0,
        arrivals: Vec::with_capacity(cases.len()),
    };
    for &case in cases {
        let lane = search.free_a_lane(!0);
        search.start(lane, case);
    }
    while search.busy.count_ones() > FEW_LANES {
        search.free_a_lane(search.busy);
    }
    while search.busy != 0 {
        search.finish_alone(search.busy.trailing_zeros() as usize);
    }
    for arrivals in search.arrivals.chunks(LANES) {
        finish_together(arrivals, search.bands, search.answers);
    }
}

/// The first byte of a band that cases share. Those two follow the lanes' own.
const fn shared_band(is_diagonal: bool) -> usize {
    (LANES + is_diagonal as usize) * BAND_BYTES
}

impl Search<'_> {
    /// Runs until one of the lanes in `among` is ready, and takes its case out.
    #[inline(always)]
    fn free_a_lane(&mut self, among: u32) -> usize {
        while self.ready & among == 0 {
            self.advance();
        }
        let lane = (self.ready & among).trailing_zeros() as usize % LANES;
        let Running { index, ends, meets_halfway, first_level } = self.running[lane];
        if meets_halfway {
            let (window, level) = (self.windows.get(lane), self.level - first_level);
            self.arrivals.push(Arrival { index, meeting: ends, window, level });
            self.busy &= !(1 << lane);
        } else if self.busy >> lane & 1 == 1 {
            self.finish_alone(lane);
        }
        lane
    }

    /// Moves on two levels. A lane is then ready if it may see its goal, or has no frontier. That
    /// is decided from before those levels, so that the processor need not wait for them.
    #[inline(always)]
    fn advance(&mut self) {
        let mut signs = [0; LANES];
        let stops = &self.stops;
        self.windows.advance(
            self.bands,
            #[inline(always)]
            |lane, window| {
                // Negative if the lane is past its stop, or its frontier is empty.
                signs[lane] = (stops[lane] - window.start as i64) | (window.frontier as i64 - 1);
            },
        );
        self.level += 2;
        if signs.iter().fold(0, |any, sign| any | sign) < 0 {
            self.ready = (0..LANES).fold(0, |ready, it| ready | u32::from(signs[it] < 0) << it);
        }
    }

    #[inline(always)]
    fn start(&mut self, lane: usize, Job { index, size, from, to }: Job) {
        let plan = halfway::plan(size, from, to);
        let (ends, window, goal) = if let Some((half, meeting)) = plan {
            let first = 8 * shared_band(half.is_diagonal) as i64;
            let ends = meeting.moved(first + half.offset_in(Half::longest(false, MAX_LANE_SIDE)));
            (ends, ends.start(), ends.middle())
        } else {
            let strip = Strip::new(size, from, to);
            repeating::lay(&strip, &mut self.bands[lane * BAND_BYTES..][..BAND_BYTES]);
            let start = 8 * lane * BAND_BYTES;
            let ends = Meeting { knight: START, target: strip.target() }.moved(start as i64);
            (ends, Window { start, ..Window::START }, ends.target)
        };
        self.windows.set(lane, window);
        self.stops[lane] = goal - 64 - 8 * MAX_SLIDE;
        self.running[lane] =
            Running { index, ends, meets_halfway: plan.is_some(), first_level: self.level };
        self.busy |= 1 << lane;
        // A goal in the first window leaves its lane ready, so the next case finishes it.
        if goal >= window.start as i64 + 64 {
            self.ready &= !(1 << lane);
        }
    }

    #[inline(always)]
    fn finish_alone(&mut self, lane: usize) {
        let Running { index, ends, meets_halfway, first_level } = self.running[lane];
        let (window, level) = (self.windows.get(lane), self.level - first_level);
        let steps = if meets_halfway {
            ends.finish(window, level, self.bands)
        } else {
            window.search(self.bands, |it| it.has_reached(ends.target)).map(|rest| level + rest)
        };
        self.answers[index] = steps.map_or(-1, |steps| steps as i64);
        self.busy &= !(1 << lane);
    }
}

/// Runs up to [`LANES`] searches until each has met its mirror image.
#[inline(always)]
fn finish_together(arrivals: &[Arrival], bands: &Bands, answers: &mut [i64]) {
    let mut windows = Windows::default();
    let mut meetings = [Meeting::default(); LANES];
    for (lane, arrival) in arrivals.iter().enumerate().take(LANES) {
        windows.set(lane, arrival.window);
        meetings[lane] = arrival.meeting;
    }
    let mut met = [0; LANES];
    let mut levels = [0; LANES];
    while (0..LANES).fold(false, |any, it| any | (met[it] == 0) & (windows.frontier[it] != 0)) {
        windows.advance(
            bands,
            #[inline(always)]
            |lane, window| {
                met[lane] |= meetings[lane].squares_met(window);
                levels[lane] += u64::from(met[lane] == 0);
            },
        );
    }
    for (lane, arrival) in arrivals.iter().enumerate().take(LANES) {
        let steps = arrival.meeting.steps(arrival.level + levels[lane]) as i64;
        answers[arrival.index] = if met[lane] == 0 { -1 } else { steps };
    }
}

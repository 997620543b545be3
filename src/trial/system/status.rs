//! What Linux's `/proc/PID/status` says of a process.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Status {
    pub parent: u64,
    /// In bytes, as is the most that it has been.
    pub resident: u64,
    pub peak: u64,
}

impl Status {
    pub fn parse(text: &str) -> Option<Status> {
        let number = |name: &str| {
            let value = text.lines().find_map(|line| line.strip_prefix(name))?;
            value.split_whitespace().next()?.parse::<u64>().ok()
        };
        // A process that has ended has neither, and gVisor gives no peak.
        let bytes = |name: &str| number(name).unwrap_or(0) << 10;
        let resident = bytes("VmRSS:");
        Some(Status { parent: number("PPid:")?, resident, peak: bytes("VmHWM:").max(resident) })
    }
}

//! A buggy solution is stopped, with all that it started, and nothing is left behind.

use std::fs::{self, File};
use std::io::{self, Read};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use knight_steps::internals::Status;

use super::super::against::{against, verdict};
use super::{check, report, solution};
use crate::process::{command, feed, folder_with, write_script, BINARY};

#[test]
fn a_search_with_no_visited_set_gets_mle_and_one_case() {
    let found = check("poj1915", "no-visited-set", "--memory 24 --size 30..30 --limit 100");
    found.assert_fails(1, &found.stdout, "ran out of memory, with a cap of 24 MiB");
    assert!(found.stderr.starts_with("MLE, ") && found.stdout.starts_with("1\n30\n"));
    assert!(found.stderr.contains("visits squares many times") && !found.stderr.contains("use --"));
}

#[test]
fn time_caps_memory_too_and_sees_through_a_wrapper() {
    let folder = folder_with("against-memory", &[("a.in", "1 30 1 1 30 30")]);
    let wrapper = ["sh", "-c", "\"$0\" gfg no-visited-set; true", solution().to_str().unwrap()];
    let found = against(&folder, "a.in --memory 24 --limit 100", &wrapper);
    assert!(found.status == 1 && found.stdout.contains("\nMLE, "), "{}", found.stdout);
}

#[test]
#[ignore = "slow"]
fn our_own_memory_does_not_count_against_a_solution() {
    let padded = "6 4 5 1 1\n".to_string() + &format!("# {}\n", "-".repeat(200)).repeat(100_000);
    let folder = folder_with("against-our-memory", &[("a.in", &padded)]);
    assert_eq!(verdict(&against(&folder, "a.in --memory 12 --csv", &["echo", "3"])), "AC");
}

#[test]
fn the_judges_memory_decides_and_a_command_gets_64_mib_more() {
    let found = check("poj1915", "120-megabytes", "--size 5..5 --cases 1000");
    found.assert_fails(1, &found.stdout, "POJ allows 30,000 KiB, or 29.3 MiB.\n");
    assert!(found.stderr.starts_with("MLE, ") && found.stderr.contains("with a cap of 93 MiB"));
    assert!(found.stderr.contains("use --memory MIB"), "{}", found.stderr);
}

#[test]
#[ignore = "slow"]
fn memory_within_the_margin_or_the_users_own_cap_is_warned_of() {
    for (slip, cap, peaks) in
        [("40-megabytes", "", 40..50), ("120-megabytes", "--memory 200", 120..130)]
    {
        let found = check("poj1915", slip, &format!("--size 5..5 --cases 1000 {cap}"));
        found.assert_fails(0, "", "warning: a file took more memory than the judge allows");
        let peak = found.stderr.split_once("The most memory was ").unwrap().1;
        let peak: u32 = peak.split(' ').next().unwrap().parse().unwrap();
        assert!(peaks.contains(&peak), "{}", found.stderr);
    }
}

#[test]
fn a_system_that_gives_no_peak_is_held_to_its_resident_memory() {
    let parse = |rest: &str| Status::parse(&format!("Name:\ta\nPPid:\t7\n{rest}")).unwrap();
    let with_peak = parse("VmHWM:\t 3 kB\nVmRSS:\t 2 kB\n");
    assert_eq!(with_peak, Status { parent: 7, resident: 2048, peak: 3072 });
    assert_eq!(parse("VmRSS:\t2 kB\n"), Status { peak: 2048, ..with_peak });
}

#[test]
fn a_jvm_is_told_of_the_cap() {
    let report =
        report::check(Path::new("."), "--memory 1024", "echo $JAVA_TOOL_OPTIONS >&2").stderr;
    assert!(report.contains(&format!("ErgoHeapSizeLimit={}", 968 << 20)), "{report}");
}

#[test]
#[ignore = "takes 2 GiB of memory"]
fn the_cap_is_2_gib_past_the_judges_range() {
    // `tail` keeps a whole line, and this one is longer.
    let script = "head -c 2300000000 /dev/zero | tail -n 1 | head -c 0; echo 9";
    let found = report::check(Path::new("."), "--format poj1915 --size 301 --limit 100", script);
    found.assert_fails(1, &found.stdout, "with a cap of 2048 MiB");
}

/// A folder with an empty `tmp`, and a named pipe. Whoever reads `alive` reaches its end only once
/// every process that has it open is gone.
fn folder_with_a_pipe(name: &str) -> PathBuf {
    let folder = folder_with(name, &[("a.in", "6 4 5 1 1")]);
    fs::create_dir(folder.join("tmp")).unwrap();
    feed(Command::new("mkfifo").arg(folder.join("alive")), b"").success();
    folder
}

/// It starts a child and an orphan, and says so. One that survives says so after 30 seconds.
fn family_script(folder: &Path) -> String {
    // Only on Linux is one followed out of its process group.
    let escape = if cfg!(target_os = "linux") { "setsid" } else { "" };
    let linger = "sh -c 'sleep 30; echo survived'";
    let pipe = folder.join("alive");
    format!("exec > '{}'; {linger} & ({escape} {linger} &); echo started; wait", pipe.display())
}

fn wait_until_started(folder: &Path) -> File {
    let mut alive = File::open(folder.join("alive")).unwrap();
    alive.read_exact(&mut [0; "started\n".len()]).unwrap();
    alive
}

#[test]
fn a_run_that_is_stopped_takes_its_processes_with_it() {
    let folder = folder_with_a_pipe("stop-family");
    // It is stopped for a flood, which unlike a timeout cannot come before they have started.
    let script =
        format!("({}) & until [ -e go ]; do sleep 0.01; done; yes", family_script(&folder));
    let mut time = command("time a.in --runs 1 --limit 100 --against sh -c");
    let mut time = time.arg(script).current_dir(&folder).stdout(Stdio::null()).spawn().unwrap();
    let alive = wait_until_started(&folder);
    fs::write(folder.join("go"), "").unwrap();
    assert_eq!(io::read_to_string(alive).unwrap(), "");
    assert_eq!(time.wait().unwrap().code(), Some(1));
}

const DEFAULT_ACTION: usize = 0;

// SAFETY: it is C's declaration, and is given only the default action.
unsafe extern "C" {
    #[link_name = "signal"]
    safe fn set_action(signal: i32, action: usize) -> usize;
}

#[test]
fn a_signal_stops_everything_and_leaves_no_file() {
    for (signal, solution) in [(15, "sh mine.sh"), (2, "sh mine.sh"), (1, "mine.cpp")] {
        let folder = folder_with_a_pipe("stop-on-signal");
        // As a compiler, the same script never ends.
        let script = folder.join("mine.sh");
        write_script(&script, &family_script(&folder));
        fs::write(folder.join("mine.cpp"), "").unwrap();
        let mut check = command(&format!("check --limit 100 {solution}"));
        check.current_dir(&folder).env("TMPDIR", "tmp").env("CXX", script);
        // Under `nohup`, or in the background, the tests ignore some signals, and so would it.
        let obey = move || {
            set_action(signal, DEFAULT_ACTION);
            Ok(())
        };
        // SAFETY: `signal` may be called between a fork and an exec.
        unsafe { check.pre_exec(obey) };
        let check = check.stderr(Stdio::piped()).spawn().unwrap();

        let alive = wait_until_started(&folder);
        assert_eq!(folder.join("tmp").read_dir().unwrap().count(), 1);
        let kill = format!("kill -{signal} {}", check.id());
        feed(Command::new("sh").args(["-c", &kill]), b"").success();
        let ended = check.wait_with_output().unwrap();
        assert_eq!((ended.status.signal(), ended.stderr.len()), (Some(signal), 0));
        assert_eq!(io::read_to_string(alive).unwrap(), "");
        assert_eq!(folder.join("tmp").read_dir().unwrap().count(), 0);
    }
}

#[test]
fn a_child_that_we_were_started_with_is_left_alone() {
    let folder = folder_with_a_pipe("stop-no-stranger");
    let script = "cat alive > log & exec \"$0\" check --size 1 \"$0\" 2> alive";
    // The child holds standard error open, so this waits for it too.
    feed(Command::new("sh").args(["-c", script, BINARY]).current_dir(&folder), b"").success();
    assert!(fs::read_to_string(folder.join("log")).unwrap().starts_with("AC, "));
}

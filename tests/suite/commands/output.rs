//! `bundle --output` loses nothing.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::Path;
use std::process::Command;

use crate::process::{feed, folder_with, run, run_in, Outcome, BINARY};
use crate::samples::entries;

fn in_shell(folder: &Path, script: &str) -> Outcome {
    feed(Command::new("sh").args(["-c", script, BINARY]).current_dir(folder), b"")
}

#[test]
fn other_content_is_replaced_only_by_force() {
    let folder = folder_with("output-force", &[("mine.cpp", "mine"), ("empty.cpp", "")]);
    let read = |name: &str| fs::read_to_string(folder.join(name)).unwrap();
    let source = run("bundle --language cpp", "").success();
    symlink("mine.cpp", folder.join("link.cpp")).unwrap();
    for name in ["mine.cpp", "link.cpp"] {
        run_in(&folder, &format!("bundle --output {name}")).assert_fails(2, "", "add --force");
        assert_eq!(read("mine.cpp"), "mine");
    }
    for arguments in ["new.cpp", "new.cpp", "empty.cpp", "link.cpp --force"] {
        run_in(&folder, &format!("bundle --output {arguments}")).success();
    }
    assert!(["new.cpp", "empty.cpp", "mine.cpp"].iter().all(|name| read(name) == source));
    assert_eq!(entries(&folder).len(), 4);
}

#[test]
fn a_failed_write_leaves_the_old_file_whole() {
    let folder = folder_with("output-failed", &[("mine.cpp", "mine")]);
    let script = "trap '' XFSZ; ulimit -f 1; exec \"$0\" bundle --output mine.cpp --force";
    in_shell(&folder, script).assert_fails(1, "", "mine.cpp: cannot write it");
    assert_eq!(fs::read_to_string(folder.join("mine.cpp")).unwrap(), "mine");
    assert_eq!(entries(&folder).len(), 1);
}

#[test]
fn a_device_is_no_obstacle() {
    let folder = folder_with("output-device", &[("log", "old\n")]);
    let source = run("bundle --language cpp", "").success();
    assert_eq!(run("bundle --language cpp --output /dev/stdout", "").success(), source);
    in_shell(&folder, "\"$0\" bundle --language cpp --output /dev/stdout >> log").success();
    assert_eq!(fs::read_to_string(folder.join("log")).unwrap(), format!("old\n{source}"));
}

#[test]
fn other_content_of_the_same_length_is_not_taken_for_ours() {
    let other = run("bundle --language cpp", "").success().to_uppercase();
    let folder = folder_with("output-same-length", &[("a.cpp", &other)]);
    run_in(&folder, "bundle --output a.cpp").assert_fails(2, "", "has other content");
}

#[test]
fn a_link_to_no_file_stays_a_link() {
    let folder = folder_with("output-dangling", &[("links/other", "")]);
    symlink("../new.cpp", folder.join("links/a.cpp")).unwrap();
    run_in(&folder, "bundle --output links/a.cpp").success();
    assert!(folder.join("links/a.cpp").is_symlink() && folder.join("new.cpp").is_file());

    symlink("loop.cpp", folder.join("loop.cpp")).unwrap();
    run_in(&folder, "bundle --output loop.cpp").assert_fails(1, "", "in a circle");
    assert!(folder.join("loop.cpp").is_symlink());
}

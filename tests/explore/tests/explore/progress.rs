//! A long search shows its progress on a terminal, and nowhere else.

use fsm_core::explore::Explorer;
use fsm_core::{Machine, StateMachine};
use rustix::fs::{Mode, OFlags};
use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};
use std::fs::File;
use std::io::Read;
use std::process::{Command, Stdio};
use std::time::Duration;

#[derive(Clone, PartialEq, Eq, Hash, StateMachine)]
#[fsm(event = ())]
enum Snail {
    #[initial]
    #[on(() if *_0 < 150 => {
        std::thread::sleep(Duration::from_millis(10));
        Crawling(_0 + 1)
    })]
    Crawling(u8),
}

#[test]
#[ignore = "the other tests here run it, in a process of its own"]
fn a_slow_search() {
    Explorer::new(Machine::resume(Snail::Crawling(0)), ()).events([()]).run().assert_ok();
}

fn slow_search() -> Command {
    let mut command = Command::new(std::env::current_exe().unwrap());
    command.args(["--ignored", "--exact", "progress::a_slow_search"]).stdout(Stdio::null());
    command
}

#[test]
fn a_terminal_shows_the_count_and_is_left_clear() {
    let mut screen = File::from(openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap());
    grantpt(&screen).and_then(|()| unlockpt(&screen)).unwrap();
    let name = ptsname(&screen, []).unwrap();
    let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
    let device = rustix::fs::open(name, flags, Mode::empty()).unwrap();
    let mut search = slow_search().stderr(device).spawn().unwrap();

    // Once the other end is closed, reading gives an error on some systems.
    let mut shown = Vec::new();
    let _ = screen.read_to_end(&mut shown);
    assert!(search.wait().unwrap().success());
    let shown = String::from_utf8(shown).unwrap();
    let lines: Vec<_> = shown.split('\r').filter(|line| !line.is_empty()).collect();
    let [first, .., last] = lines[..] else { panic!("{shown:?}") };
    assert!(first.starts_with("exploring Snail: "), "{shown:?}");
    assert!(first.ends_with(" situations of at most 1000000, 1 to do"), "{shown:?}");
    assert!(last.trim().is_empty() && last.len() >= first.len(), "{shown:?}");
}

#[test]
fn a_pipe_gets_nothing() {
    let output = slow_search().output().unwrap();
    assert!(output.status.success());
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
}

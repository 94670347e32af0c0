//! `plevel watch` on a pseudo-terminal: it takes the terminal over, and always gives it back.

#![cfg(unix)]

use rustix::fs::{Mode, OFlags};
use rustix::process::{Pid, Signal, kill_process};
use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};
use rustix::termios::{LocalModes, Winsize, tcgetattr, tcsetwinsize};
use std::env;
use std::fs::File;
use std::io::{Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

const ENTER_SCREEN: &str = "\x1b[?1049h";
const LEAVE_SCREEN: &str = "\x1b[?1049l";
const HIDE_CURSOR: &str = "\x1b[?25l";
const SHOW_CURSOR: &str = "\x1b[?25h";
const PATIENCE: Duration = Duration::from_secs(60);

struct Pty {
    keyboard: File,
    device: File,
    output: Receiver<u8>,
}

impl Pty {
    fn open() -> Self {
        let keyboard = File::from(openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap());
        grantpt(&keyboard).and_then(|()| unlockpt(&keyboard)).unwrap();
        let (name, flags) = (ptsname(&keyboard, []).unwrap(), OFlags::RDWR | OFlags::NOCTTY);
        let device = File::from(rustix::fs::open(name, flags, Mode::empty()).unwrap());
        tcsetwinsize(&device, Winsize { ws_row: 24, ws_col: 80, ws_xpixel: 0, ws_ypixel: 0 })
            .unwrap();

        let (sender, output) = mpsc::channel();
        let bytes = std::io::BufReader::new(keyboard.try_clone().unwrap()).bytes();
        std::thread::spawn(move || {
            bytes.map_while(Result::ok).try_for_each(|byte| sender.send(byte))
        });
        Self { keyboard, device, output }
    }

    fn attach<'a>(&self, command: &'a mut Command) -> &'a mut Command {
        let end = || self.device.try_clone().unwrap();
        command.stdin(end()).stdout(end()).stderr(end()).env("TERM", "xterm")
    }

    /// Reads the output up to the next `text`.
    fn expect(&self, text: &str) {
        let mut seen = Vec::new();
        while !seen.ends_with(text.as_bytes()) {
            let byte = self.output.recv_timeout(PATIENCE).ok().filter(|_| seen.len() < 20_000);
            seen.push(byte.unwrap_or_else(|| panic!("no {text:?} in {}", seen.escape_ascii())));
        }
    }

    fn is_raw(&self) -> bool {
        !tcgetattr(&self.device)
            .unwrap()
            .local_modes
            .intersects(LocalModes::ECHO | LocalModes::ICANON)
    }
}

/// So that a failed test leaves no battle running.
struct KilledOnDrop(Child);

impl Drop for KilledOnDrop {
    fn drop(&mut self) {
        let _ = self.0.kill();
    }
}

fn watch() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_plevel"));
    command.arg("watch");
    command
}

fn assert_restores(end: impl FnOnce(&mut Pty, &Child)) {
    let mut pty = Pty::open();
    let KilledOnDrop(child) = &mut KilledOnDrop(pty.attach(&mut watch()).spawn().unwrap());
    pty.expect(ENTER_SCREEN);
    pty.expect(HIDE_CURSOR);
    assert!(pty.is_raw());
    end(&mut pty, child);
    pty.expect(LEAVE_SCREEN);
    pty.expect(SHOW_CURSOR);
    assert!(child.wait().unwrap().success());
    assert!(!pty.is_raw());
}

#[test]
fn q_and_control_c_restore_the_terminal() {
    for key in [b"q", b"\x03"] {
        assert_restores(|pty, _| pty.keyboard.write_all(key).unwrap());
    }
}

#[test]
fn a_signal_restores_the_terminal() {
    for signal in [Signal::TERM, Signal::INT] {
        assert_restores(|_, child| kill_process(Pid::from_child(child), signal).unwrap());
    }
}

/// Runs itself again on a pseudo-terminal, to be the program that panics.
#[test]
fn a_panic_restores_the_terminal_before_its_message() {
    const IS_CHILD: &str = "PLEVEL_TEST_PANIC";
    if env::var_os(IS_CHILD).is_some() {
        let _screen = plevel::watch::Screen::open().unwrap();
        panic!("on purpose");
    }
    let pty = Pty::open();
    let mut command = Command::new(env::current_exe().unwrap());
    command.args(["a_panic_restores", "--nocapture"]).env(IS_CHILD, "1");
    let mut child = pty.attach(&mut command).spawn().unwrap();
    for text in [ENTER_SCREEN, LEAVE_SCREEN, "on purpose"] {
        pty.expect(text);
    }
    assert!(!child.wait().unwrap().success());
    assert!(!pty.is_raw());
}

#[test]
fn with_no_terminal_it_names_what_is_missing() {
    type Spoil = fn(&mut Command) -> &mut Command;
    let cases: [(Spoil, &str); 3] = [
        (|command| command.stdout(Stdio::piped()), "standard output is not one"),
        (|command| command.stdin(Stdio::null()), "standard input is not one"),
        (|command| command.env("TERM", "dumb"), "TERM=dumb cannot draw"),
    ];
    for (spoil, cause) in cases {
        let pty = Pty::open();
        let output = spoil(pty.attach(&mut watch())).stderr(Stdio::piped()).output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(
            message.starts_with(&format!("error: `watch` needs a terminal, and {cause}")),
            "{message}"
        );
        assert_eq!((output.status.code(), output.stdout.len(), pty.is_raw()), (Some(1), 0, false));
    }
}

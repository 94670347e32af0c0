//! A page open in headless Chromium. Any script error or request for another file fails the test.

use serde_json::{Value, json};
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};

const HINT: &str = "cannot drive the browser; run .ci/install-test-tools";

pub struct Page {
    driver: Child,
    replies: BufReader<ChildStdout>,
}

/// Pages and screenshots stay under `target/tmp/inspector`, to be looked at.
fn output_path(name: &str, extension: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("inspector");
    fs::create_dir_all(&folder).unwrap();
    folder.join(name).with_extension(extension)
}

impl Page {
    pub fn open(name: &str, html: &str) -> Self {
        Self::open_in("chromium", name, html)
    }

    /// `browser` is `chromium` or `firefox`.
    pub fn open_in(browser: &str, name: &str, html: &str) -> Self {
        let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/inspector/driver.mjs");
        let mut node = Command::new("node");
        let mut driver = node
            .args([script, browser])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .expect(HINT);
        let mut page = Self { replies: BufReader::new(driver.stdout.take().unwrap()), driver };
        page.load(name, html);
        page
    }

    pub fn load(&mut self, name: &str, html: &str) {
        let path = output_path(name, "html");
        fs::write(&path, html).unwrap();
        self.call(json!(["open", path]));
    }

    /// Runs one of the commands in `driver.mjs`.
    #[track_caller]
    pub fn call(&mut self, command: Value) -> Value {
        writeln!(self.driver.stdin.as_ref().unwrap(), "{command}").expect(HINT);
        let mut line = String::new();
        self.replies.read_line(&mut line).expect(HINT);
        let mut reply: Value = serde_json::from_str(&line).expect(HINT);
        assert_eq!(reply["faults"], json!([]), "after {command}");
        reply["value"].take()
    }

    #[track_caller]
    pub fn evaluate(&mut self, script: &str) -> Value {
        self.call(json!(["evaluate", script]))
    }

    /// Each key may follow modifiers: `Shift ArrowLeft`.
    #[track_caller]
    pub fn press(&mut self, keys: &[&str]) {
        for key in keys {
            self.call(json!(["press", key]));
        }
    }

    #[track_caller]
    pub fn click(&mut self, selector: &str) {
        self.call(json!(["click", selector]));
    }

    pub fn screenshot(&mut self, name: &str) {
        self.call(json!(["screenshot", output_path(name, "png")]));
    }

    #[track_caller]
    pub fn texts(&mut self, selector: &str) -> Vec<String> {
        let script =
            format!("[...document.querySelectorAll({selector:?})].map(e => e.textContent)");
        serde_json::from_value(self.evaluate(&script)).unwrap()
    }

    #[track_caller]
    pub fn text(&mut self, selector: &str) -> String {
        let [text] = self.texts(selector).try_into().expect("one element");
        text
    }

    pub fn active_states(&mut self) -> Vec<String> {
        self.texts(".figure.active > .title")
    }

    pub fn fired_rows(&mut self) -> Vec<String> {
        self.texts(".caption.fired > title")
    }
}

impl Drop for Page {
    fn drop(&mut self) {
        // This closes the driver's input, at which it closes the browser.
        let _ = self.driver.wait();
    }
}

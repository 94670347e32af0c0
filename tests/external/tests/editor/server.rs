//! Drives rust-analyzer over LSP, on a crate of one file that depends on `fsm-core`.

use lsp_server::{Message, Notification, Request, Response};
use serde_json::{Value, json};
use std::io::BufReader;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{env, fs, thread};

/// Stands for the cursor in a test's source text.
pub const CURSOR: char = '‸';

/// The codes with which a busy server asks for a request to be sent again.
const RETRY_CODES: [i64; 2] = [-32801, -32802];

pub struct Server {
    /// It ends when the tests do, since its input closes.
    process: Child,
    messages: Receiver<Message>,
    uri: String,
    /// Numbers both the requests and the file's versions.
    counter: i32,
}

/// The one server that all tests share, since starting it takes far longer than any test.
pub fn server() -> MutexGuard<'static, Server> {
    static SERVER: LazyLock<Mutex<Server>> = LazyLock::new(|| Mutex::new(Server::start()));
    SERVER.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Server {
    fn start() -> Self {
        let root = Path::new(env!("CARGO_TARGET_TMPDIR")).join("editor");
        write_crate(&root);
        let program = env::var("RUST_ANALYZER").unwrap_or("/usr/bin/rust-analyzer".into());
        let library = env::var("RUST_SRC_PATH");
        let mut process = Command::new(&program)
            .env("RUST_SRC_PATH", library.as_deref().unwrap_or("/usr/lib/rustlib/src/rust/library"))
            .env("CARGO_TARGET_DIR", root.join("target"))
            .current_dir(&root)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(fs::File::create(root.join("server.log")).unwrap())
            .spawn()
            .unwrap_or_else(|cause| {
                panic!("cannot run `{program}`: {cause}; run .ci/install-test-tools")
            });
        let mut output = BufReader::new(process.stdout.take().unwrap());
        let (sender, messages) = channel();
        thread::spawn(move || {
            while let Ok(Some(message)) = Message::read(&mut output) {
                let _ = sender.send(message);
            }
        });
        let uri = format!("file://{}/lib.rs", root.display());
        let mut server = Self { process, messages, uri, counter: 0 };
        server.initialize(&root);
        server
    }

    /// The server takes its proc-macro host from rustc's sysroot, so that the two always match.
    fn initialize(&mut self, root: &Path) {
        let parameters = json!({
            "rootUri": format!("file://{}", root.display()),
            "capabilities": {
                "experimental": { "serverStatusNotification": true },
                "textDocument": { "diagnostic": {} },
                "workspace": { "workspaceEdit": { "documentChanges": true } },
            },
            "initializationOptions": { "checkOnSave": false, "cachePriming": { "enable": false } },
        });
        self.request("initialize", parameters).unwrap();
        self.notify("initialized", json!({}));
        loop {
            let Message::Notification(status) = self.receive() else { continue };
            if status.params["quiescent"] == true {
                assert_ne!(status.params["health"], "error", "{}", status.params);
                break;
            }
        }
        let file = json!({ "uri": self.uri, "languageId": "rust", "version": 0, "text": "" });
        self.notify("textDocument/didOpen", json!({ "textDocument": file }));
    }

    /// Replaces the file with `source`, and makes a request about the place of its [`CURSOR`].
    pub fn ask(
        &mut self,
        method: &str,
        source: &str,
        mut parameters: Value,
    ) -> Result<Value, Value> {
        self.counter += 1;
        let change = json!({
            "textDocument": { "uri": self.uri, "version": self.counter },
            "contentChanges": [{ "text": source.replace(CURSOR, "") }],
        });
        self.notify("textDocument/didChange", change);
        parameters["textDocument"] = json!({ "uri": self.uri });
        if let Some((before, _)) = source.split_once(CURSOR) {
            let column = before.rsplit('\n').next().unwrap().len();
            parameters["position"] =
                json!({ "line": before.matches('\n').count(), "character": column });
        }
        loop {
            match self.request(&format!("textDocument/{method}"), parameters.clone()) {
                Err(error) if RETRY_CODES.iter().any(|&code| error["code"] == code) => {}
                answer => return answer,
            }
        }
    }

    fn request(&mut self, method: &str, parameters: Value) -> Result<Value, Value> {
        self.counter += 1;
        self.send(Request::new(self.counter.into(), method.into(), parameters).into());
        loop {
            let Message::Response(response) = self.receive() else { continue };
            let mut response = serde_json::to_value(response).unwrap();
            return match response["error"].take() {
                Value::Null => Ok(response["result"].take()),
                error => Err(error),
            };
        }
    }

    fn notify(&mut self, method: &str, parameters: Value) {
        self.send(Notification::new(method.into(), parameters).into());
    }

    fn send(&mut self, message: Message) {
        message.write(self.process.stdin.as_mut().unwrap()).expect("the server is running");
    }

    fn receive(&mut self) -> Message {
        let message = self.messages.recv_timeout(Duration::from_secs(600));
        let message = message.expect("rust-analyzer has stopped; see target/tmp/editor/server.log");
        if let Message::Request(request) = &message {
            self.send(Response::new_ok(request.id.clone(), ()).into());
        }
        message
    }
}

fn write_crate(root: &Path) {
    let workspace = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap();
    let manifest = format!(
        r#"package = {{ name = "edited", edition = "2024" }}
lib.path = "lib.rs"
dependencies.fsm-core.path = {:?}
[workspace]
"#,
        workspace.join("fsm-core")
    );
    fs::create_dir_all(root).unwrap();
    fs::write(root.join("Cargo.toml"), manifest).unwrap();
    fs::write(root.join("lib.rs"), "").unwrap();
    fs::copy(workspace.join("Cargo.lock"), root.join("Cargo.lock")).unwrap();
}

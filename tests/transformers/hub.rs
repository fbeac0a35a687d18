//! Importing by name: from a mock of the hub, and three small models from the real one.

use std::collections::VecDeque;
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::path::PathBuf;
use std::process::Command;
use std::sync::{Arc, Mutex};

use serde_json::json;

use crate::common::{self, Outcome, Scratch, assert_contains, contents};
use crate::reference::{copy, import, path, weights};

const COMMIT: &str = "0123456789abcdef0123456789abcdef01234567";
const TEMPLATE: &str = "additional_chat_templates/tool_use.jinja";

/// Serves the files of the case `mistral` as `me/tiny`, on `main` and `v2`, to the token `secret`.
struct Hub {
    endpoint: String,
    state: Arc<Mutex<State>>,
    scratch: Scratch,
}

#[derive(Default)]
struct State {
    files: Vec<(PathBuf, Vec<u8>)>,
    /// Each request's address and headers.
    requests: Vec<String>,
    /// What happens to the next requests for the weights.
    mishaps: VecDeque<Mishap>,
}

enum Mishap {
    Status(u16),
    /// The connection ends after so many bytes.
    Cut(usize),
    IgnoresRange,
}

impl Hub {
    fn start() -> Self {
        let mut files = contents(copy("mistral").path(""));
        let extra = ["pytorch_model.bin", "consolidated.safetensors", TEMPLATE];
        files.extend(extra.map(|name| (name.into(), b"PK".to_vec())));
        let (state, listener) =
            (State { files, ..State::default() }, TcpListener::bind("127.0.0.1:0").unwrap());
        let (endpoint, state) =
            (format!("http://{}", listener.local_addr().unwrap()), Arc::new(Mutex::new(state)));
        let served = state.clone();
        std::thread::spawn(move || {
            listener.incoming().for_each(|stream| served.lock().unwrap().answer(&stream.unwrap()));
        });
        Self { endpoint, state, scratch: Scratch::new() }
    }

    fn import(&self, name: &str, variables: &[(&str, &str)]) -> Outcome {
        let mut command = common::command(&format!("import {name} -o out --force"));
        common::run(self.surround(&mut command).envs(variables.iter().copied()))
    }

    fn surround<'a>(&self, command: &'a mut Command) -> &'a mut Command {
        command
            .current_dir(self.scratch.path(""))
            .env_clear()
            .env("HOME", self.scratch.path("home"));
        command.env("HF_ENDPOINT", &self.endpoint).env("HF_TOKEN", "secret")
    }

    fn requests(&self) -> Vec<String> {
        std::mem::take(&mut self.state.lock().unwrap().requests)
    }

    #[track_caller]
    fn assert_imported(&self, outcome: Outcome) {
        assert_eq!((outcome.status, &*outcome.stderr), (Some(0), ""));
        let scratch = Scratch::new();
        let expected = weights(&import(&path("mistral", "model"), &scratch, "local"));
        assert_eq!(weights(&self.scratch.path("out")), expected);
    }
}

impl State {
    fn answer(&mut self, mut stream: &TcpStream) {
        let lines = BufReader::new(stream).lines().map(Result::unwrap);
        let head: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
        self.requests.push(head.join(" "));
        let url = head[0].split(' ').nth(1).unwrap();
        let name = url.strip_prefix(&format!("/me/tiny/resolve/{COMMIT}/"));
        let siblings: Vec<_> =
            self.files.iter().map(|(name, _)| json!({ "rfilename": name })).collect();
        let info = json!({ "sha": COMMIT, "siblings": siblings }).to_string();
        let revision = url.strip_prefix("/api/models/me/tiny/revision/");
        let mishap = self.mishaps.pop_front_if(|_| name == Some("model.safetensors"));
        let start = head
            .iter()
            .find_map(|line| line.strip_prefix("range: bytes=")?.strip_suffix('-')?.parse().ok());
        let (status, body) =
            match (self.files.iter().find(|(known, _)| known.to_str() == name), &mishap, start) {
                _ if !head.iter().any(|line| line.ends_with("Bearer secret")) => (401, &[][..]),
                (_, Some(Mishap::Status(status)), _) => (*status, &[][..]),
                (Some((_, bytes)), Some(Mishap::IgnoresRange), _) | (Some((_, bytes)), _, None) => {
                    (200, &bytes[..])
                }
                (Some((_, bytes)), _, Some(start)) => (206, &bytes[start..]),
                _ if matches!(revision, Some("main" | "v2")) => (200, info.as_bytes()),
                _ => (404, &[][..]),
            };
        let headers =
            format!("Connection: close\r\nRetry-After: 0\r\nContent-Length: {}", body.len());
        write!(stream, "HTTP/1.1 {status} -\r\n{headers}\r\n\r\n").unwrap();
        stream
            .write_all(if let Some(Mishap::Cut(sent)) = mishap { &body[..sent] } else { body })
            .unwrap();
    }
}

#[test]
fn a_revision_is_fetched_once_with_a_token_and_without_needless_files() {
    let hub = Hub::start();
    assert_contains(&hub.import("me/tiny@v2", &[("HF_TOKEN", "wrong")]).stderr, "needs HF_TOKEN");
    assert_contains(&hub.import("me/other", &[]).stderr, "the hub answers 404");
    assert_contains(&hub.import("./me/tiny", &[]).stderr, "there is no file or folder");
    assert_eq!(hub.requests().len(), 2);

    hub.assert_imported(hub.import("me/tiny@v2", &[]));
    assert!(!hub.requests().iter().any(|it| it.contains("pytorch") || it.contains("consolidated")));
    assert_eq!(fs::read(hub.scratch.path(&format!("out/{TEMPLATE}"))).unwrap(), b"PK");
    hub.assert_imported(hub.import("me/tiny@v2", &[]));
    assert_eq!(hub.requests().len(), 1);
}

#[test]
fn a_download_is_tried_again_and_goes_on_where_it_broke_off() {
    use Mishap::*;
    let hub = Hub::start();
    let starts = || {
        let weights = hub.requests().into_iter().filter(|it| it.contains("/model.safetensors"));
        let start =
            |head: String| Some(head.split_once("bytes=")?.1.split_once('-')?.0.parse().unwrap());
        weights.map(|head| start(head).unwrap_or(0)).collect::<Vec<u64>>()
    };
    let busy = [Status(429), Cut(1001)].into_iter().chain([(); 9].map(|()| Status(503)));
    hub.state.lock().unwrap().mishaps = busy.collect();
    assert_contains(&hub.import("me/tiny", &[]).stderr, "the hub answers 503");
    assert_eq!(starts(), [0, 0, 1000, 1000, 1000, 1000, 1000]);
    hub.state.lock().unwrap().mishaps = [Cut(2001)].into();
    hub.assert_imported(hub.import("me/tiny", &[]));
    assert_eq!(starts(), [1000, 3000]);

    hub.state.lock().unwrap().mishaps = [Cut(1001), IgnoresRange].into();
    hub.assert_imported(hub.import("me/tiny", &[("HF_HOME", "other")]));
}

#[test]
fn variables_mean_what_they_do_to_huggingface_hub() {
    let mut hub = Hub::start();
    let home = ("HF_HOME", "~/$NAME");
    let offline = [home, ("NAME", "hf"), ("HF_HUB_OFFLINE", "yes")];
    assert_contains(&hub.import("me/tiny", &offline).stderr, "unset HF_HUB_OFFLINE");
    assert!(hub.requests().is_empty());
    hub.import("me/tiny", &[("HF_HUB_DISABLE_IMPLICIT_TOKEN", "1")]);
    assert!(!hub.requests()[0].contains("secret"));

    let token = hub.scratch.write("kept-token", "secret\n");
    let from_file = [home, ("NAME", "hf"), ("HF_TOKEN", ""), ("HF_TOKEN_PATH", &token)];
    hub.assert_imported(hub.import("me/tiny", &from_file));
    hub.requests();
    hub.assert_imported(hub.import("me/tiny", &offline));
    let python = Command::new("scripts/torch-python")
        .args(["-c", "import sys; print(sys.executable)"])
        .output();
    let mut python = Command::new(String::from_utf8(python.unwrap().stdout).unwrap().trim());
    let script =
        "import transformers; transformers.AutoModelForCausalLM.from_pretrained('me/tiny')";
    let loaded = common::run(hub.surround(&mut python).envs(offline).args(["-c", script]));
    assert_eq!(loaded.status, Some(0), "{}", loaded.stderr);
    assert!(hub.requests().is_empty());

    // Nothing listens here any more.
    hub.endpoint =
        format!("http://{}", TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap());
    assert_contains(&hub.import("me/tiny", &offline[..2]).stdout, "this is the copy in the cache");
}

/// Returns the directory.
fn import_by_name(name: &str, params: u64, scratch: &Scratch) -> String {
    let report = common::json(&format!("import {name} -o {}", scratch.path("model")));
    assert_eq!((&report["params"], &report["ignored_keys"]), (&json!(params), &json!([])));
    assert!(report["files"].as_array().unwrap().contains(&json!("tokenizer.json")));
    scratch.path("model")
}

#[test]
fn smollm2_and_gpt2_import_by_name() {
    import_by_name("HuggingFaceTB/SmolLM2-135M", 134_515_008, &Scratch::new());
    import_by_name("openai-community/gpt2", 124_439_808, &Scratch::new());
}

#[test]
fn pythias_block_fuses_as_far_as_its_two_norms_allow() {
    let scratch = Scratch::new();
    let directory = import_by_name("EleutherAI/pythia-70m", 70_426_624, &scratch);
    for flags in ["--cluster cpu:1", "--mesh tensor=4"] {
        let report = common::json(&format!("compile {directory} {flags}"));
        let fused = report["fused"].as_array().unwrap().iter();
        let fused: Vec<_> = fused.map(|it| json!([it["kind"], it["weights"]])).collect();
        let expected = [
            json!(["shared_input", ["block.query", "block.key", "block.value"]]),
            json!(["summed_results", ["block.out", "block.down"]]),
        ];
        assert_eq!(fused, expected);
    }
}

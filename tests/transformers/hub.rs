//! Importing by name: from a mock of the hub, and three small models from the real one.

use std::io::{BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, channel};

use serde_json::json;

use crate::common::{self, Outcome, Scratch, assert_contains, contents};
use crate::reference::{copy, import, path, weights};

const COMMIT: &str = "0123abcd";

/// Serves a folder as `me/tiny@v2`, to the token `secret`. Returns its address and its log.
fn serve(folder: &str) -> (String, Receiver<String>) {
    let (files, listener) = (contents(folder), TcpListener::bind("127.0.0.1:0").unwrap());
    let (address, (log, requests)) = (listener.local_addr().unwrap(), channel());
    std::thread::spawn(move || {
        for stream in listener.incoming() {
            answer(&stream.unwrap(), &files, |url| _ = log.send(url.to_owned()));
        }
    });
    (format!("http://{address}"), requests)
}

fn answer(mut stream: &TcpStream, files: &[(PathBuf, Vec<u8>)], log: impl Fn(&str)) {
    let lines = BufReader::new(stream).lines().map(Result::unwrap);
    let head: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
    let url = head[0].split(' ').nth(1).unwrap();
    log(url);
    let name = url.strip_prefix(&format!("/me/tiny/resolve/{COMMIT}/"));
    let siblings: Vec<_> = files.iter().map(|(name, _)| json!({ "rfilename": name })).collect();
    let info = json!({ "sha": COMMIT, "siblings": siblings }).to_string();
    let (status, body) = match files.iter().find(|(known, _)| known.to_str() == name) {
        _ if !head.iter().any(|line| line.ends_with("Bearer secret")) => (401, &[][..]),
        Some((_, bytes)) => (200, &bytes[..]),
        None if url == "/api/models/me/tiny/revision/v2" => (200, info.as_bytes()),
        None => (404, &[][..]),
    };
    let size = body.len();
    write!(stream, "HTTP/1.1 {status} -\r\nConnection: close\r\nContent-Length: {size}\r\n\r\n")
        .unwrap();
    stream.write_all(body).unwrap();
}

#[test]
fn a_revision_is_fetched_once_with_a_token_and_without_needless_files() {
    let (served, scratch) = (copy("llama"), Scratch::new());
    served.write("pytorch_model.bin", "PK");
    served.write("consolidated.safetensors", "");
    let (endpoint, requests) = serve(&served.path(""));
    let fetch = |name: &str, token: &str| -> Outcome {
        let mut command =
            common::command(&format!("import {name} -o {} --force", scratch.path("out")));
        command.env_clear().env("HF_ENDPOINT", &endpoint).env("HF_TOKEN", token);
        common::run(command.env("HF_HOME", scratch.path("home")))
    };

    assert_contains(&fetch("me/tiny@v2", "wrong").stderr, "needs HF_TOKEN");
    assert_contains(&fetch("me/other", "secret").stderr, "the hub answers 404");
    assert_contains(&fetch("./me/tiny", "secret").stderr, "there is no file or folder");
    assert_eq!(requests.try_iter().count(), 2);

    assert_eq!(fetch("me/tiny@v2", "secret").stderr, "");
    assert!(
        !requests.try_iter().any(|url| url.contains("pytorch") || url.contains("consolidated"))
    );
    let expected = weights(&import(&path("llama", "model"), &scratch, "local"));
    assert_eq!(weights(&scratch.path("out")), expected);
    assert_eq!(fetch("me/tiny@v2", "secret").status, Some(0));
    assert_eq!(requests.try_iter().collect::<Vec<_>>(), ["/api/models/me/tiny/revision/v2"]);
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

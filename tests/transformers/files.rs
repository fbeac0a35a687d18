//! What an import writes, and what it leaves alone.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::Path;

use palmc_weights::{Dtype, Reader};
use serde_json::json;

use crate::common::{self, Scratch, assert_contains, contents, fails, succeeds};
use crate::reference::{copy, import, model_text, path, weights};

fn names(folder: &str) -> Vec<String> {
    contents(folder).into_iter().map(|(name, _)| name.display().to_string()).collect()
}

#[test]
fn the_model_is_short_and_readable() {
    let scratch = Scratch::new();
    for case in ["llama", "gemma3_text", "gpt_neox", "mamba2", "qwen3_5_text"] {
        insta::assert_snapshot!(case, model_text(&import(&path(case, "model"), &scratch, case)));
    }
}

#[test]
fn weights_keep_their_format_and_the_tokenizer_comes_along() {
    let (blobs, snapshot) = (copy("gemma2"), Scratch::new());
    blobs.write("tokenizer.json", "{}");
    blobs.write("README.md", "");
    for name in names(&blobs.path("")) {
        symlink(blobs.path(&name), snapshot.path(&name)).unwrap();
    }
    let directory = import(&snapshot.path(""), &blobs, "out");
    let expected =
        "config.json generation_config.json model.palm tokenizer.json weights.safetensors";
    assert_eq!(names(&directory).join(" "), expected);
    assert!(!Path::new(&directory).join("tokenizer.json").is_symlink());
    let file = Reader::open(&Path::new(&directory).join(palmc_weights::FILE)).unwrap();
    assert!(file.tensors().all(|(_, entry)| entry.dtype == Dtype::BF16));
    assert_eq!(file.dim_names()["block.query"], ["layer", "kv", "group", "qk", "embed"]);
}

#[test]
fn nothing_is_overwritten_without_force() {
    let (scratch, tokenized) = (Scratch::new(), copy("mistral"));
    tokenized.write("tokenizer.json", "{}");
    let out = import(&tokenized.path(""), &scratch, "out");
    scratch.write("out/notes.txt", "mine");
    let before = contents(&out);
    let [gpt2, config] = ["model", "model/config.json"].map(|name| path("gpt2", name));
    for source in [&gpt2, &config] {
        assert_contains(&fails(1, &format!("import {source} -o {out}")), "--force");
    }
    let refusal = fails(1, &format!("import {config} -o {out} --force"));
    assert_contains(&refusal, "weights.safetensors belongs to another model");
    fs::remove_file(tokenized.path("model.safetensors")).unwrap();
    fails(1, &format!("import {} -o {out} --force", tokenized.path("")));
    assert_eq!(contents(&out), before);

    succeeds(&format!("import {gpt2} -o {out} --force"));
    assert_eq!(names(&out), ["config.json", "model.palm", "notes.txt", "weights.safetensors"]);
    let before = contents(&out);
    scratch.write("out/model.palm", "broken");
    succeeds(&format!("import {out}/config.json -o {out} --force"));
    assert_eq!(contents(&out), before);
}

#[test]
fn a_model_can_be_imported_into_its_own_folder() {
    let folder = copy("mistral");
    let (own, before) = (folder.path(""), contents(folder.path("")));
    succeeds(&format!("import {own} -o {own}"));
    let after = contents(&own);
    assert!(before.iter().all(|file| after.contains(file)));
    assert_eq!(weights(&own).len(), 12);
}

#[test]
fn a_config_serves_as_a_model() {
    let config = path("gpt2", "model/config.json");
    let small = "--set batch=2,seq=8,layer=1,rate=1e-3";
    assert_eq!(common::json(&format!("check {config} {small}"))["params"], 15_936);
    succeeds(&format!("verify {config} {small} --mesh tensor=2"));
    assert_contains(&fails(1, &format!("check {config} --set seq=33")), "table of positions");
    let files = common::model(&config).files.into_iter().map(|(path, _)| path);
    assert!(files.eq(["model.palm", "config.json"].map(Path::new)));
}

#[test]
fn any_pattern_of_windows_reaches_the_right_layers() {
    let scratch = Scratch::new();
    for pattern in ["LLGLLGL", "GLLGLLG", "LLLLG", "GGLLL", "LLGGG", "GLLGGLG", "LLL"] {
        let kind = |letter| if letter == 'L' { "sliding_attention" } else { "full_attention" };
        let types: Vec<_> = pattern.chars().map(kind).collect();
        let config =
            json!({"model_type": "gemma2", "num_hidden_layers": types.len(), "layer_types": types});
        let text =
            model_text(&import(&scratch.write("c.json", config.to_string()), &scratch, pattern));
        // The assertion below is reached only in local layers.
        let Some((start, end)) = text.split_once("if is_local { window }") else {
            assert!(!pattern.contains('G') && text.contains("window: window"));
            continue;
        };
        for (layer, letter) in pattern.chars().enumerate() {
            let check = format!("assert(index(layer) != {layer}, \"local\")");
            let file = scratch.write("m.palm", format!("{start}if is_local {{ {check}; 1 }}{end}"));
            let outcome = common::run(&mut common::command(&format!("check {file}")));
            assert_eq!(outcome.stderr.contains("error: local"), letter == 'L', "{pattern} {layer}");
        }
    }
}

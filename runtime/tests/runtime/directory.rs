use std::fs;
use std::path::Path;

use itertools::Itertools;
use palmc_ir::manifest::Compiled;
use palmc_runtime::directory::{read, write};
use serde_json::{Value, json};

use crate::{assert_says, model, refusal};

fn names(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).sorted().collect()
}

#[test]
fn writing_again_replaces_our_files_and_keeps_the_users() {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join("deep/out");
    write(&model::on_one_device(), &out).unwrap();
    fs::write(out.join("notes.txt"), "mine").unwrap();
    let compiled = model::compiled();
    write(&compiled, &out).unwrap();
    let Compiled { manifest, init, step, .. } = read(&out).unwrap();
    assert_eq!((manifest, init, step), (compiled.manifest, compiled.init, compiled.step));
    assert_eq!(names(&out), ["init.mlir", "manifest.json", "notes.txt", "step.mlir"]);
}

#[test]
fn other_folders_and_files_are_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let theirs = folder.path().join("manifest.json");
    fs::write(&theirs, r#"{"format": 1}"#).unwrap();
    for target in [folder.path(), &theirs] {
        assert_says(&refusal(write(&model::compiled(), target)), &["not a compiled directory"]);
    }
    assert_eq!(names(folder.path()), ["manifest.json"]);
    assert_eq!(fs::read_to_string(theirs).unwrap(), r#"{"format": 1}"#);
}

#[test]
fn a_damaged_manifest_says_what_is_wrong() {
    let folder = tempfile::tempdir().unwrap();
    assert_says(&refusal(read(folder.path())), &["it has no manifest.json"]);
    write(&model::compiled(), folder.path()).unwrap();
    for (place, value, says) in [
        ("", json!({"format": 2}), "from a newer palmc"),
        ("", json!([]), "is damaged"),
        ("/cluster", json!("abacus:4"), "unknown chip"),
        ("/mesh/0/size", json!(u64::MAX), "and the cluster 4"),
        ("/batch", json!(u64::MAX), "rows of 4 tokens"),
        ("/weight_buffers", json!(9), "more weight buffers"),
        ("/state/0/shape/0", json!(u64::MAX), "buffer 0 is too large"),
        ("/metrics", json!(["loss"]), "`grad_norm`"),
        ("/params/1/path", json!("a"), "`a` is listed twice"),
        ("/params/0/shape/1", json!(6), "hold 15 of its 18"),
        ("/params/0/views/0/0", json!(3), "cannot lie in buffer 3"),
        ("/params/1/views/0/1/offset", json!(4), "`b`: a view reaches outside its buffer"),
        ("/params/0/views/0/1/dims/0/step", json!(u64::MAX), "outside the tensor"),
        ("/params/0/views/0/1/dims/0/axes", json!([2]), "mesh axis"),
        ("/params/0/views/0/1/dims/0/axes", json!([1]), "mesh axis"),
        ("/inputs/2/buffer/dtype", json!("bf16"), "must be i32"),
    ] {
        let mut manifest: Value = serde_json::to_value(model::manifest()).unwrap();
        *manifest.pointer_mut(place).unwrap() = value;
        fs::write(folder.path().join("manifest.json"), manifest.to_string()).unwrap();
        assert_says(&refusal(read(folder.path())), &["manifest.json", says]);
    }
}

//! The small models that `tests/reference/hub.py` makes, once for all tests.

use std::path::Path;
use std::process::Command;
use std::sync::LazyLock;
use std::{env, fs};

use palmc_runtime::{HostTensor, Tensors};
use palmc_weights::Reader;
use serde_json::Value;

use crate::common::{Outcome, Scratch, command, contents, run, succeeds};

pub const TOLERANCE: f32 = 1e-4;

/// Set for a test that another has started, once the models are made.
const IS_CHILD: &str = "PALMC_TEST_CHILD";

pub static FOLDER: LazyLock<String> = LazyLock::new(|| {
    let folder = format!("{}/transformers", env!("CARGO_TARGET_TMPDIR"));
    if env::var_os(IS_CHILD).is_none() {
        fs::remove_dir_all(&folder).ok();
        python(&["make", &folder]);
    }
    folder
});

/// Runs the calling test again in a process of its own, which is the only safe way to give it the
/// variables that make XLA compile quickly.
pub fn with_quick_compiles(test: impl FnOnce()) {
    if env::var_os(IS_CHILD).is_some() {
        return test();
    }
    LazyLock::force(&FOLDER);
    let mut child = Command::new(env::current_exe().unwrap());
    child.args([std::thread::current().name().unwrap(), "--exact"]).env(IS_CHILD, "1");
    child.envs(command("").get_envs().filter_map(|(name, value)| Some((name, value?))));
    let Outcome { stdout, stderr, .. } = run(&mut child);
    assert!(stdout.contains("ok. 1 passed"), "{stdout}{stderr}");
}

pub fn python(arguments: &[&str]) {
    let mut command = Command::new("scripts/torch-python");
    assert!(command.arg("tests/reference/hub.py").args(arguments).status().unwrap().success());
}

pub fn cases() -> Vec<String> {
    let entries = fs::read_dir(&*FOLDER).unwrap().map(|entry| entry.unwrap().file_name());
    let mut names: Vec<_> = entries.map(|name| name.into_string().unwrap()).collect();
    names.retain(|name| name != "defaults");
    names.sort();
    names
}

/// A file or folder of a case.
pub fn path(case: &str, name: &str) -> String {
    format!("{}/{case}/{name}", *FOLDER)
}

/// Returns the new directory.
pub fn import(source: &str, scratch: &Scratch, name: &str) -> String {
    succeeds(&format!("import {source} -o {}", scratch.path(name)));
    scratch.path(name)
}

/// A case's Hugging Face folder, to be tampered with.
pub fn copy(case: &str) -> Scratch {
    let scratch = Scratch::new();
    for (name, bytes) in contents(path(case, "model")) {
        scratch.write(name.to_str().unwrap(), bytes);
    }
    scratch
}

pub fn tensors(file: &str) -> Tensors {
    let file = Reader::open(Path::new(file)).unwrap();
    let tensors = file.tensors().map(|(name, entry)| {
        let data = file.values(name, 0..entry.elements()).unwrap();
        (name.to_owned(), HostTensor { shape: entry.shape.clone(), data })
    });
    tensors.collect()
}

pub fn weights(directory: &str) -> Tensors {
    tensors(&format!("{directory}/{}", palmc_weights::FILE))
}

pub fn model_text(directory: &str) -> String {
    fs::read_to_string(format!("{directory}/model.palm")).unwrap()
}

pub fn read_json(file: &str) -> Value {
    serde_json::from_slice(&fs::read(file).unwrap()).unwrap()
}

pub fn edit_json(file: &str, edit: impl FnOnce(&mut Value)) {
    let mut json = read_json(file);
    edit(&mut json);
    fs::write(file, json.to_string()).unwrap();
}

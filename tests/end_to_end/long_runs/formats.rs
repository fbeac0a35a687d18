//! What each version of a format stored must open in every later palmc.
//!
//! `tests/formats/1` holds a run of `long-run.palm` on `--mesh fsdp=2,tensor=2` and random data,
//! stopped after step 4, and `losses.json`, the first 8 losses of the same run left unbroken.
//! `1/run-without-checkpoints` is that run from a palmc that had no `run.json`, no checkpoints and
//! none of the manifest's optional keys. `1/claimed` has the first claim and the first recipes: of a
//! step with [`CLAIMED`], in `/mnt/run` and with `--checkpoints /mnt/checkpoints`. Format 2 is for runs with a
//! base, and `tuning/bases.rs` opens it.

use std::fs;

use itertools::Itertools;

use super::{MODEL, copy, losses};
use crate::common::{Scratch, assert_close, assert_contains, fails, json, succeeds};

const CLAIMED: &str = "--cluster cpu:1 --set vocab=256,embed=2,hidden=2 \
                       --data tests/formats/1/9c9b67d/text.jsonl";

#[test]
fn stored_runs_go_on_and_stored_programs_run() {
    let (version, scratch) = ("tests/formats/1", Scratch::new());
    let [resumed, fresh] = ["resumed", "fresh"].map(|name| scratch.path(name));
    copy(&format!("{version}/run"), &resumed);
    let flags = "--data random --steps 8";
    let report = json(&format!("train {MODEL} --mesh tensor=3 {flags} -o {resumed}"));
    assert_eq!(report["resumed_after"], 4);
    succeeds(&format!("train {version}/run/program {flags} --hold-out 0.1 -o {fresh}"));
    assert_stored_losses(&resumed, version);
    assert_stored_losses(&fresh, version);
    let evaluate = |from: &str| json(&format!("eval {version}/run --data random --from {from}"));
    let [file, checkpoint] = ["weights.safetensors", "checkpoints/step-00000004"]
        .map(|name| evaluate(&format!("{version}/run/{name}"))["loss"].as_f64().unwrap());
    assert_eq!(file, checkpoint);
}

#[test]
fn a_run_without_checkpoints_gives_its_weights_and_its_program() {
    let scratch = Scratch::new();
    let [stored, fresh] = ["stored", "fresh"].map(|name| scratch.path(name));
    copy("tests/formats/1/run-without-checkpoints", &stored);
    let flags = "--data random --steps 8 --hold-out 0.1";
    assert_contains(&fails(1, &format!("train {MODEL} {flags} -o {stored}")), "--from");

    succeeds(&format!("train {stored}/program {flags} -o {fresh}"));
    assert_stored_losses(&fresh, "tests/formats/1");
    let [older, newer] = [&stored, "tests/formats/1/run"]
        .map(|run| json(&format!("eval {run} --data random"))["loss"].as_f64().unwrap() as f32);
    assert_close(older, newer, 1e-5);
}

#[test]
fn a_stored_claim_and_stored_recipes_tell_their_run_from_another() {
    let scratch = Scratch::new();
    let [location, path] = ["checkpoints", "run"].map(|name| scratch.path(name));
    copy("tests/formats/1/claimed/checkpoints", &location);
    let train = format!("train {MODEL} {CLAIMED} --checkpoints {location} -o {path}");
    let other = format!("{train} --steps 1 --set length=9");
    let says = "the run in /mnt/run, from which this one differs:\n  const length: 20 -> 9\nName";
    assert_contains(&fails(1, &other), says);

    // The run's own directory may change what it trains.
    copy("tests/formats/1/claimed/run", &path);
    assert_eq!(json(&other)["resumed_after"], 1);

    fs::write(format!("{location}/.claims/00000003.json"), r#"{"format": 2}"#).unwrap();
    assert_contains(&fails(1, &other), "00000003.json is in format 2, from a newer palmc");
}

pub fn assert_stored_losses(run: &str, version: &str) {
    let expected: Vec<f32> =
        serde_json::from_slice(&fs::read(format!("{version}/losses.json")).unwrap()).unwrap();
    losses(run).into_iter().zip_eq(expected).for_each(|(a, b)| assert_close(a, b, 1e-4));
}

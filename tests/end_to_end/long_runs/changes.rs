//! A run that goes on with other data or other settings says what differs.

use std::fs;

use serde_json::json;

use super::{MODEL, data, event_steps, events, losses};
use crate::common::{Scratch, assert_contains, command, fails, run};

/// Returns its messages.
#[track_caller]
fn train(model: &str, flags: &str, path: &str) -> String {
    let outcome = run(&mut command(&format!("train {model} {flags} -o {path}")));
    assert_eq!(outcome.status, Some(0), "{}", outcome.stderr);
    outcome.stderr
}

#[test]
fn each_changed_setting_is_named_with_both_values() {
    let scratch = Scratch::new();
    let path = scratch.path("run");
    let flags = "--data random --steps 1 --cluster cpu:1";
    train(MODEL, &format!("{flags} --set length=25"), &path);
    // The run's own source has the override written in.
    train(&path, flags, &path);
    assert!(events(&path, "settings_changed").is_empty());

    let source = fs::read_to_string(MODEL).unwrap();
    let source = source.replace("up), 0.1)", "up), 0.2)").replace("cosine(0.03", "cosine(0.01");
    let model = scratch.write("edited.palm", source.replace("# Quick", "# Fast"));
    let flags = "--data random --steps 2 --mesh fsdp=2 --set batch=6 --hold-out 0.5";
    let said = train(&model, flags, &path);
    for line in [
        "--hold-out: (none) -> 0.5",
        "const length: 25 -> 20",
        "dim batch: 12 -> 6",
        "model: x + dropout(gelu(x @ gate) * (x @ up), 0.1) @ down -> x + dropout(",
        "train.optimizer: adamw(rate: cosine(0.03,",
        "--cluster: cpu:1 -> cpu:2",
        "--steps: 1 -> 2",
        "plan.fsdp: 1 -> 2",
    ] {
        assert_contains(&said, &format!("\n  {line}"));
    }
    let noted = &events(&path, "settings_changed")[0]["differences"][0];
    assert_eq!(*noted, json!({"what": "--hold-out", "old": null, "new": "0.5"}));
    assert!(events(&path, "data_changed").is_empty());
}

#[test]
fn each_changed_file_is_named_and_one_that_has_moved_is_not() {
    let scratch = Scratch::new();
    let path = scratch.path("run");
    let ids = data(&scratch, "ids", 0..0);
    let [a, b, c, d] =
        ["1", "2", "3", "4"].map(|it| scratch.write(it, format!("{it}0").repeat(40)));
    let mut steps = 1..;
    let mut go_on = |sources: &[&str]| {
        let (steps, sources) = (steps.next().unwrap(), sources.join(" --data "));
        train(MODEL, &format!("--cluster cpu:1 --steps {steps} --data {sources}"), &path)
    };
    go_on(&[&ids, &a, &b, &c]);
    let moved = scratch.path("moved");
    fs::rename(&a, &moved).unwrap();
    assert!(!go_on(&[&ids, &moved, &b, &c]).contains("the data is not"));
    assert_contains(
        &go_on(&[&ids, &b, &moved, &c]),
        &format!("file 2 of the data: {moved} -> {b}"),
    );

    // Both keep their length and their first rows.
    data(&scratch, "ids", 200..201);
    scratch.write("2", "20".repeat(39) + "21");
    let said = go_on(&[&ids, &b, &moved, &d]);
    for words in [
        format!("\n  {ids}: documents 4800, targets 72000, checksum "),
        format!("\n  {b}: documents 1, targets 79, checksum "),
        format!(" -> (none)\n  {d}: (none) -> documents 1,"),
    ] {
        assert_contains(&said, &words);
    }
    assert_eq!(events(&path, "data_changed")[1]["differences"].as_array().unwrap().len(), 4);
    assert_contains(&go_on(&[&format!("{b}:3"), &d]), &format!(" -> 75% {b}, 25% {d}"));
}

#[test]
fn another_length_a_comment_and_a_start_that_goes_unsaid_change_no_data_and_no_training() {
    let scratch = Scratch::new();
    let [base, path] = ["base", "run"].map(|name| scratch.path(name));
    let flags = format!("--data {} --cluster cpu:1", data(&scratch, "ids", 0..0));
    train(MODEL, &format!("{flags} --steps 1"), &base);
    train(MODEL, &format!("{flags} --steps 1 --from {base}/"), &path);

    let source = fs::read_to_string(MODEL).unwrap().replace("@ down", "@  down  # Back.");
    let model = scratch.write("commented.palm", source);
    let said = train(&model, &format!("{flags} --steps 2 --set seq=32"), &path);
    let changes = events(&path, "settings_changed")[0]["differences"].as_array().unwrap().clone();
    let names: Vec<_> = changes.iter().map(|it| it["what"].as_str().unwrap()).collect();
    assert_eq!(names, ["dim seq", "--steps"], "{said}");
    assert!(events(&path, "data_changed").is_empty());
    assert_contains(
        &fs::read_to_string(format!("{path}/recipe.json")).unwrap(),
        &format!("\"{base}\""),
    );
}

#[test]
fn a_run_whose_checkpoints_are_gone_does_not_start_again() {
    let scratch = Scratch::new();
    let [path, place, moved] = ["run", "disk", "moved"].map(|name| scratch.path(name));
    let flags = "--data random --cluster cpu:1";
    train(MODEL, &format!("{flags} --steps 2 --checkpoints {place}"), &path);
    // As after a kill.
    fs::remove_file(format!("{path}/weights.safetensors")).unwrap();
    fs::rename(&place, &moved).unwrap();

    let refusal = fails(1, &format!("train {MODEL} {flags} --steps 3 -o {path}"));
    assert_contains(&refusal, &format!("saved step 2 in {place}"));
    assert!(losses(&path).len() == 2 && !fs::exists(&place).unwrap());
    train(MODEL, &format!("{flags} --steps 3 --checkpoints {moved}"), &path);
    assert_eq!(event_steps(&path, "resumed"), [2]);
}

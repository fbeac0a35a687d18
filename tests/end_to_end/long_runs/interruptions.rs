//! Signals, and things that vanish or run out while a command runs.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use super::namespaces::Namespaces;
use super::{MODEL, Running, data, entries, kept, losses};
use crate::common::{Scratch, assert_contains, command, fails, json, run};

const ENDLESS: &str = "--cluster cpu:1 --steps 10000000 --save-every 10000000";

/// Returns the process, and the file that takes its messages.
fn start(command: &mut Command, scratch: &Scratch) -> (Running, String) {
    (Running::logged(command, &scratch.path("job")), scratch.path("job.log"))
}

fn behind(launcher: &[&str], arguments: &str) -> Command {
    let (inner, mut outer) = (command(arguments), Command::new(launcher[0]));
    outer.args(&launcher[1..]).arg(inner.get_program()).args(inner.get_args());
    outer.envs(inner.get_envs().filter_map(|(name, value)| Some((name, value?))));
    outer
}

#[test]
fn a_hangup_saves_a_run_unless_nohup_started_it() {
    let (scratch, train) = (Scratch::new(), format!("train {MODEL} {ENDLESS} --data random -o"));
    let path = scratch.path("run");
    let (mut job, _) = start(&mut behind(&["nohup"], &format!("{train} {path}")), &scratch);
    job.runs_until(|| !losses(&path).is_empty());
    job.signal("HUP");
    let steps = losses(&path).len();
    job.runs_until(|| losses(&path).len() > steps + 200);
    drop(job);

    // Whoever runs the tests may itself ignore hangups.
    let (path, heeding) = (scratch.path("plain"), ["env", "--default-signal=HUP"]);
    let (mut job, _) = start(&mut behind(&heeding, &format!("{train} {path}")), &scratch);
    job.runs_until(|| !losses(&path).is_empty());
    job.signal("HUP");
    assert_eq!((job.status(), kept(&path)), (Some(1), vec![losses(&path).len() as u64]));
}

#[test]
fn a_run_that_is_moved_is_saved_whole_and_one_that_saved_nothing_is_no_model() {
    let scratch = Scratch::new();
    let [path, moved, out] = ["run", "moved", "out"].map(|name| scratch.path(name));
    let train = format!("train {MODEL} {ENDLESS} --data random -o {path}");
    let (mut job, _) = start(&mut command(&train), &scratch);
    job.runs_until(|| losses(&path).len() > 1);
    fs::rename(&path, &moved).unwrap();
    job.signal("INT");
    assert_eq!(job.status(), Some(1));
    let resume = |run| format!("train {run} --cluster cpu:1 --data random --steps 0 -o {run}");
    assert_eq!(json(&resume(&path))["resumed_after"], losses(&moved).len());
    assert_contains(&fails(1, &resume(&moved)), "was stopped before it saved anything");
    assert_contains(&fails(1, &format!("export {moved} -o {out}")), "`--steps 0`");
}

#[test]
fn a_run_outlives_its_data_files_name_and_is_saved_when_the_data_changes() {
    let scratch = Scratch::new();
    let (ids, [path, cache, moved]) =
        (data(&scratch, "d", 0..0), ["run", "cache", "moved"].map(|it| scratch.path(it)));
    let text = scratch.write("digits.txt", "0123456789".repeat(99));
    let plugin = json("setup cpu")["plugin"].as_str().unwrap().to_owned();
    let mut train = command(&format!(
        "train {MODEL} {ENDLESS} --set retries=0 --data {ids} --data {text} -o {path}"
    ));
    let (mut job, log) =
        start(train.env("PALMC_CACHE", &cache).env("PALMC_CPU_PLUGIN", plugin), &scratch);
    job.runs_until(|| !losses(&path).is_empty());
    fs::rename(&ids, &moved).unwrap();
    fs::remove_dir_all(&cache).unwrap();
    let steps = losses(&path).len();
    job.runs_until(|| losses(&path).len() > steps + 50);

    fs::write(&moved, "").unwrap();
    assert_eq!((job.status(), kept(&path)), (Some(1), vec![losses(&path).len() as u64]));
    for words in ["d.npy cannot be used as data: it has changed", "which is saved"] {
        assert_contains(&fs::read_to_string(&log).unwrap(), words);
    }
}

#[test]
fn a_disk_that_is_too_small_is_refused_and_one_that_fills_loses_nothing() {
    let scratch = Scratch::new();
    let [disk, elsewhere] = ["disk", "checkpoints"].map(|name| scratch.path(name));
    fs::create_dir(&disk).unwrap();
    let inside = Namespaces::new(&format!("mount -t tmpfs -o size=400k tmpfs {disk}"));
    let train = format!("train {MODEL} {ENDLESS} --data random -o {disk}/run");
    let refusal = run(&mut inside.enter(&command(&format!("{train} --set hidden=5000")))).stderr;
    assert_contains(&refusal, "the weights will take 1.");
    assert_contains(&refusal, "has 400.0 KiB free");

    // The metrics fill it.
    let outcome =
        run(&mut inside
            .enter(&command(&format!("{train} --set retries=0 --checkpoints {elsewhere}"))));
    let [step] = kept(&scratch.path(""))[..] else { panic!("{}", outcome.stderr) };
    assert_contains(&outcome.stderr, "No space left");
    assert_contains(&outcome.stderr, &format!("stopped after step {step}, which is saved"));
}

#[test]
fn runs_that_start_together_get_a_directory_each_and_are_no_data() {
    let scratch = Scratch::new();
    // Data may have the names of a run's files.
    for folder in ["step-1", "export"] {
        fs::create_dir(scratch.path(folder)).unwrap();
    }
    scratch.write("step-1/digits.jsonl", r#"{"text": "0123456789"}"#);
    for name in ["step-1/index.json", "step-1/run.json", "export/model.safetensors"] {
        scratch.write(name, r#"{"made": 1}"#);
    }
    scratch.write("export/merges.txt", "a b");
    let model = fs::canonicalize(MODEL).unwrap();
    let arguments = format!("train {} --cluster cpu:1 --data . --steps 2 --json", model.display());
    let train = || {
        let outcome = run(command(&arguments).current_dir(scratch.path("")));
        assert_eq!(outcome.status, Some(0), "{}", outcome.stderr);
        assert_contains(&outcome.stderr, "Training on 1 file, 1 document, 10 tokens");
    };
    std::thread::scope(|scope| _ = [(); 2].map(|()| scope.spawn(train)));
    train();
    let names = ["long-run", "long-run-2", "long-run-3"]
        .map(|name| Path::new(&scratch.path("runs")).join(name));
    assert_eq!(entries(scratch.path("runs")), names);
}

#[test]
fn a_signal_before_the_first_step_leaves_nothing() {
    let (scratch, folder) = (Scratch::new(), Scratch::new());
    let model = fs::canonicalize("examples/gemma2.palm").unwrap();
    let mut train =
        command(&format!("train {} --mesh fsdp=2,tensor=4 --data random", model.display()));
    let (mut job, log) =
        start(train.env_remove("XLA_FLAGS").current_dir(folder.path("")), &scratch);
    job.runs_until(|| fs::read_to_string(&log).unwrap().contains("Training on"));
    std::thread::sleep(Duration::from_millis(200));
    job.signal("INT");
    assert_eq!((job.status(), entries(folder.path(""))), (Some(1), Vec::new()));
    assert!(fs::read_to_string(&log).unwrap().ends_with("error: stopped by a signal\n"));
}

/// A pipe in the place of a tokenizer's file holds the command up, after it has begun to write.
#[test]
fn an_import_or_export_that_is_stopped_leaves_nothing_in_the_way() {
    let scratch = Scratch::new();
    for (action, source) in [("import", "exports/import"), ("export", "import")] {
        let (from, to) = (scratch.path(action), scratch.path("new/out"));
        super::copy(&format!("tests/formats/1/9c9b67d/{source}"), &from);
        let (pipe, arguments) = (format!("{from}/vocab.json"), format!("{action} {from} -o {to}"));
        assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
        for signal in ["INT", "KILL"] {
            let (mut job, _) = start(&mut command(&arguments), &scratch);
            job.runs_until(|| Path::new(&to).exists() && !entries(&to).is_empty());
            job.signal(signal);
            job.status();
            assert_eq!(Path::new(&scratch.path("new")).exists(), signal == "KILL");
        }
        fs::remove_file(pipe).unwrap();
        assert_eq!(json(&arguments)["files"].as_array().unwrap().len(), entries(&to).len());
        fs::remove_dir_all(scratch.path("new")).unwrap();
    }
}

#[test]
fn damaged_weights_are_named() {
    let scratch = Scratch::new();
    let (path, train) =
        (scratch.path("run"), format!("train {MODEL} --cluster cpu:1 --data random --steps 1"));
    json(&format!("{train} -o {path}"));
    let mut bytes = super::weights(&path);
    bytes.last_chunk_mut().unwrap().clone_from(&f32::NAN.to_le_bytes());
    let damaged = scratch.write("damaged.safetensors", bytes);
    let further = format!("{train} -o {}", scratch.path("further"));
    for action in [further, format!("eval {MODEL} --data random")] {
        assert_contains(&fails(1, &format!("{action} --from {damaged}")), "`up` holds NaN");
    }
    let import = format!("import tests/models/llama/config.json -o {path} --force");
    assert_contains(&fails(1, &import), "holds a run");
}

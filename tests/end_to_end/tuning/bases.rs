//! Weights from several places, and runs that leave theirs in a base.

use std::fs;

use itertools::Itertools;
use palmc_weights::{Dtype, Reader};
use serde_json::json;

use super::Folder;
use crate::common::{assert_close, assert_contains, number};
use crate::long_runs::formats::assert_stored_losses;
use crate::long_runs::{copy, losses, weights};

const DATA: &str = "--data answers.jsonl";
/// An import in bf16.
const IMPORT: &str = "tests/formats/1/9c9b67d/import";

fn stored(folder: &Folder, run: &str) -> Vec<(String, Dtype)> {
    let file = Reader::open(folder.path(&format!("{run}/weights.safetensors")).as_ref()).unwrap();
    file.tensors().map(|(name, entry)| (name.to_owned(), entry.dtype)).collect()
}

fn rename(folder: &Folder, from: &str, to: &str) {
    fs::rename(folder.path(from), folder.path(to)).unwrap();
}

#[test]
fn a_run_with_adapters_saves_only_those_and_resumes_exactly() {
    let folder = Folder::with_base();
    let train = format!("train base --lora 2 {DATA} --cluster cpu:1");
    folder.json(&format!("{train} --steps 4 -o whole"));
    folder.json(&format!("{train} --steps 2 -o halves"));
    rename(&folder, "base", "moved");
    let resume = format!("train halves {DATA} --cluster cpu:1 --steps 4 -o halves");
    folder.assert_fails(&resume, &["is no longer at", "base/weights.safetensors", "`--base`"]);
    assert_eq!(folder.json(&format!("{resume} --base moved"))["resumed_after"], 2);
    assert_eq!(losses(&folder.path("halves")), losses(&folder.path("whole")));

    let names = stored(&folder, "halves").into_iter().map(|(name, _)| name).collect_vec();
    assert!(names.len() == 2 * 7 && names.iter().all(|it| it.contains(".lora_")), "{names:?}");
    let loss = |from: &str| folder.json(&format!("eval {from} {DATA}"))["loss"].clone();
    let adapted = loss("halves");
    assert_ne!(adapted, loss("moved"));
    assert_eq!(adapted, loss("whole --from whole/checkpoints/step-00000004 --base moved"));
}

#[test]
fn a_base_may_move_with_its_run_but_not_change() {
    let folder = Folder::with_base();
    folder.json(&format!("train base --lora 2 {DATA} --steps 1 -o run"));
    folder.json(&format!("train base {DATA} --steps 1 -o other"));
    let evaluate = format!("eval run {DATA}");
    let expected = folder.json(&evaluate);
    for flags in ["--base other", "--from other --from run"] {
        folder
            .assert_fails(&format!("{evaluate} {flags}"), &["other/weights", "is the wrong base"]);
    }
    folder.assert_fails(&format!("eval other {DATA} --base base"), &["are whole and need none"]);

    let resume = format!("train base.palm --lora 2 {DATA} --steps 2 -o run");
    folder.assert_fails(&format!("{resume} --from other --base base"), &["is the wrong base"]);
    copy(&folder.path("base"), &folder.path("twin"));
    copy(&folder.path("run"), &folder.path("kept"));
    assert_eq!(folder.json(&format!("{resume} --from twin"))["resumed_after"], 1);
    folder
        .assert_fails(&format!("{evaluate} --lora 3"), &["would replace the model's own adapter"]);

    fs::create_dir(folder.path("elsewhere")).unwrap();
    rename(&folder, "base", "elsewhere/base");
    rename(&folder, "kept", "elsewhere/run");
    let evaluate = format!("eval elsewhere/run {DATA}");
    assert_eq!(folder.json(&evaluate), expected);

    let mut bytes = weights(&folder.path("elsewhere/base"));
    let lowest_of_last = bytes.len() - 4;
    bytes[lowest_of_last] ^= 1;
    folder.write("elsewhere/base/weights.safetensors", bytes);
    folder.assert_fails(&evaluate, &["the base of elsewhere/run has changed: `table`"]);
}

/// `tests/formats/2` has `base`, an import, and `run`, its `dpo.palm` with `--lora 2` stopped after step 2.
/// `losses.json` has the first 4 losses of that run left unbroken. Never write them again.
#[test]
fn a_stored_run_with_a_base_goes_on_and_its_program_runs() {
    let folder = Folder::new();
    copy("tests/formats/2/.", &folder.path(""));
    let evaluate =
        |from: &str| folder.json(&format!("eval run --data few.jsonl --from run/{from}"));
    assert_eq!(evaluate("weights.safetensors"), evaluate("checkpoints/step-00000002"));
    folder.json("export run --adapter -o exported");
    folder.json("import adapter --base base -o imported");
    let score =
        |model: &str| folder.lines(&format!("eval {model} --set seq=32 --data few.jsonl --each"));
    for (found, expected) in score("imported").iter().zip_eq(score("run")) {
        assert_close(number(&found["log_likelihood"]), number(&expected["log_likelihood"]), 1e-5);
    }

    let flags = "--data few.jsonl --steps 4";
    assert_eq!(
        folder.json(&format!("train run {flags} --mesh tensor=2 -o run"))["resumed_after"],
        2
    );
    folder.json(&format!(
        "train {}/tests/formats/2/run/program --from base {flags} -o fresh",
        env!("CARGO_MANIFEST_DIR")
    ));
    for run in ["run", "fresh"] {
        assert_stored_losses(&folder.path(run), "tests/formats/2");
    }
}

#[test]
fn only_what_the_source_marks_as_new_may_be_missing() {
    let folder = Folder::with_base();
    let source = fs::read_to_string(folder.path("reward.palm")).unwrap();
    folder.write("unmarked.palm", source.replace("new \"score\"", ""));
    let train = "--from base --data pairs.jsonl --steps 1 -o run";
    folder.assert_fails(&format!("train unmarked.palm {train}"), &["`score` is missing"]);
    let evaluate = "eval reward.palm --from base --data pairs.jsonl";
    folder.assert_fails(evaluate, &["`score` is missing"]);

    let grow = format!("train base --lora 2 --set vocab=258 {DATA} --steps 1 -o run");
    folder.assert_fails(&grow, &["all its new rows are frozen", "unfreeze [\"table\"]"]);

    folder.json(&format!("train reward.palm --set rate=0 {train}"));
    let table = |run: &str| {
        let weights = palmc_runtime::weights::open(folder.path(run).as_ref()).unwrap();
        palmc_runtime::weights::Source::read(&weights, "table", 0..256 * 12).unwrap()
    };
    assert_eq!(table("run"), table("base"));
}

#[test]
fn a_teacher_needs_its_weights_and_the_vocabulary_of_its_student() {
    let folder = Folder::with_base();
    let train = format!("train distil.palm {DATA} --steps 1 -o run");
    folder.assert_fails(&format!("{train} --from base"), &["`--from teacher=DIR`"]);
    folder.assert_fails(&format!("{train} --from teacher=base"), &["`teacher.table` has shape"]);
    let says = "`teacher` has another vocabulary: 256 tokens, against [vocab] (300)";
    folder.assert_fails(&format!("{train} --set vocab=300"), &[says]);

    // A student that is its teacher has nothing to learn.
    let twins = "use base\nuse base as twin\nuse std.tune\ntrain { loss = distil(teacher: twin) }";
    folder.write("twins.palm", twins);
    let train = format!("train twins.palm --from twin=base {DATA} --steps 1");
    assert!(number(&folder.json(&format!("{train} --from base -o same"))["loss"]).abs() < 1e-6);
    assert!(number(&folder.json(&format!("{train} -o fresh"))["loss"]) > 0.1);
    assert!(stored(&folder, "fresh").iter().all(|(name, _)| !name.starts_with("twin.")));

    // The student then stands alone.
    fs::remove_dir_all(folder.path("base")).unwrap();
    folder.json("generate fresh --prompt a --tokens 1");
}

#[test]
fn frozen_weights_keep_their_format_and_have_no_gradient_or_state() {
    let folder = Folder::new();
    copy(IMPORT, &folder.path("import"));
    folder.write("partly.palm", "use import.model\ntrain { freeze \"block.*\" }");
    let report = folder.json("check partly.palm --from import");
    let [trained, frozen] = ["trained", "frozen"].map(|it| &report[format!("{it}_params")]);
    let [trained, frozen] = [trained, frozen].map(|it| it.as_u64().unwrap());
    assert!(trained > 0 && frozen > 0 && report["params"] == trained + frozen);
    let bytes = json!({
        "weights": 4 * trained + 2 * frozen, "gradients": 4 * trained, "optimizer": 8 * trained,
    });
    assert_eq!(report["state_bytes"], bytes);

    let train = "train partly.palm --from import --set seq=16 --data random";
    folder.json(&format!("{train} --steps 1 -o run"));
    folder.json(&format!("{train} --steps 2 --mesh fsdp=2,tensor=2 -o run"));
    for (name, dtype) in stored(&folder, "run") {
        assert_eq!(dtype == Dtype::BF16, name.starts_with("block."), "{name}");
    }
    // A copy's fresh adapters are frozen too, and must not widen the matrices beside them.
    folder.write("copied.palm", "use import.model\nuse std.tune\ntrain { loss = dpo }");
    let compiled = folder.json("compile copied.palm --from import --lora 8 --set seq=16");
    assert_contains(&compiled["not_fused"].to_string(), "only one is stored in bf16");

    // The first step does not depend on what is frozen.
    folder.json("train import --set seq=16 --data random --steps 1 -o free");
    assert_close(losses(&folder.path("run"))[0], losses(&folder.path("free"))[0], 1e-6);
}

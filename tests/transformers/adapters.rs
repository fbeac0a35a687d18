//! Adapters in PEFT's form, in both directions.

use std::fs;
use std::process::Command;

use serde_json::json;

use crate::common::{Scratch, assert_contains, fails, relative_error, succeeds};
use crate::families::{batch, logits};
use crate::reference::{
    TOLERANCE, edit_json, import, model_text, path, tensors, weights, with_quick_compiles,
};

/// A sample of how Transformers stores matrices: apart, inputs first, joined end to end or head by
/// head, in some layers only, and stacked for experts, also transposed and interleaved; beside a
/// convolution, and within a multimodal model.
const CASES: [&str; 10] = [
    "llama",
    "gpt2",
    "phi3",
    "gpt_neox",
    "qwen2_moe",
    "deepseek_v3",
    "gpt_oss",
    "mamba2",
    "qwen3_next",
    "gemma3_text-multimodal",
];
const STEPS: &str = "--set batch=2,seq=24,rate=0.02 --data random --steps 2 --checkpoints none";

#[test]
fn peft_computes_the_same_logits_from_our_adapters_and_we_from_its() {
    with_quick_compiles(|| {
        let folders = CASES.map(|case| {
            let folder = Scratch::new();
            let (model, run) =
                (import(&path(case, "model"), &folder, "import"), folder.path("run"));
            std::os::unix::fs::symlink(path(case, "model"), folder.path("base")).unwrap();
            succeeds(&format!("train {model} --lora 3 {STEPS} -o {run}"));
            succeeds(&format!("export {run} --adapter -o {}", folder.path("adapter")));
            succeeds(&format!("export {run} -o {}", folder.path("merged")));
            folder
        });
        let tokens = path("llama", "result.safetensors");
        let mut python = Command::new("scripts/torch-python");
        python.args(["tests/reference/adapters.py", &tokens]);
        assert!(python.args(folders.iter().map(|it| it.path(""))).status().unwrap().success());

        let batch = batch(&tensors(&tokens)["tokens"]);
        for (case, folder) in CASES.iter().zip(&folders) {
            let [base, theirs, back] = ["import", "theirs", "back"].map(|it| folder.path(it));
            succeeds(&format!("import {theirs} --base {base} -o {back}"));
            let ours = |model: &str| {
                let all = weights(&base).into_iter().chain(weights(model)).collect();
                logits(&format!("{model} --set batch=2,seq=24"), &all, &batch)
            };
            let expected = tensors(&folder.path("result.safetensors"));
            for (name, found, like) in [
                ("the run", &ours(&folder.path("run")), "adapter"),
                ("the merged export", &expected["merged"].data, "adapter"),
                ("the import", &ours(&back), "theirs"),
            ] {
                let error = relative_error(found, &expected[like].data);
                assert!(error < TOLERANCE, "{case}: {name} is off by {error}");
                assert!(relative_error(found, &expected["base"].data) > 0.01, "{case}: {name}");
            }
        }
    });
}

#[test]
fn an_adapter_that_does_not_fit_is_refused_with_the_cause() {
    let folder = Scratch::new();
    let [base, other] = ["model", "gradients"].map(|it| import(&path("llama", it), &folder, it));
    let [run, adapter, out] = ["run", "adapter", "out"].map(|it| folder.path(it));
    succeeds(&format!("train {base} --lora 2 {STEPS} -o {run}"));
    succeeds(&format!("export {run} --adapter -o {adapter}"));
    let refusal = |flags: &str| fails(1, &format!("import {adapter} {flags} -o {out}"));
    assert_contains(&refusal(""), "is an adapter, and needs its base");
    assert_contains(&refusal(&format!("--base {other}")), "is the wrong base");

    let config = format!("{adapter}/adapter_config.json");
    edit_json(&config, |it| it["use_dora"] = json!(true));
    assert_contains(&refusal(&format!("--base {base}")), "`use_dora`");
    assert!(!fs::exists(&out).unwrap());

    assert_contains(&fails(1, &format!("export {base} --adapter -o {out}")), "has no adapters");
    let text = fs::read_to_string(format!("{run}/model.palm")).unwrap();
    let more = folder.write("more.palm", "use run.model\ntrain { unfreeze \"table\" }");
    assert_contains(&text, "lora");
    succeeds(&format!("train {more} --from {run} {STEPS} -o {run}-more"));
    let refusal = fails(1, &format!("export {run}-more --adapter -o {out}"));
    assert_contains(&refusal, "`table` was trained too, and is no adapter");
}

#[test]
fn a_matrix_whose_adapter_peft_would_not_load_can_only_be_merged() {
    let folder = Scratch::new();
    let base = import(&path("mamba2", "model"), &folder, "base");
    let [run, out] = ["run", "out"].map(|it| folder.path(it));
    let text = model_text(&base).replace("\"*.out\" = none", "\"*.out\" = lora(rank: 2)");
    folder.write("base/model.palm", text + "use std.tune");
    succeeds(&format!("train {base} {STEPS} --set chunk=5 -o {run}"));
    let refusal = fails(1, &format!("export {run} --adapter -o {out}"));
    assert_contains(&refusal, "PEFT cannot adapt `block.recurrent.out`");
    // The config says nothing of chunks, and need not.
    succeeds(&format!("export {run} -o {out}"));
}

#[test]
fn a_grown_vocabulary_is_exported_with_the_mean_in_its_new_rows() {
    let folder = Scratch::new();
    let base = import(&path("llama", "model"), &folder, "base");
    let [run, out] = ["run", "out"].map(|it| folder.path(it));
    succeeds(&format!("train {base} {STEPS} --set vocab=70,rate=0 -o {run}"));
    succeeds(&format!("export {run} -o {out}"));
    let (old, new) = (weights(&base), weights(&import(&out, &folder, "again")));
    let (kept, added) = new["table"].data.split_at(67 * 64);
    let mean = |at: usize| kept.iter().skip(at % 64).step_by(64).sum::<f32>() / 67.0;
    assert_eq!(kept, old["table"].data);
    assert!(relative_error(added, &(0..3 * 64).map(mean).collect::<Vec<_>>()) < 1e-5);
    let refusal = fails(1, &format!("eval {base} --set vocab=70 --data random"));
    assert_contains(&refusal, "has shape [67, 64]");
}

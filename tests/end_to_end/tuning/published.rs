//! SmolLM2-135M-Instruct, judged by PEFT, TRL and Transformers.

use std::fs;
use std::process::Command;

use itertools::Itertools;
use serde_json::json;

use crate::common::{Scratch, assert_close, command, number};
use crate::pretrained::{PYTHON, parsed};

const MODEL: &str = "HuggingFaceTB/SmolLM2-135M-Instruct";
/// It differs from the model, so that DPO's loss is no constant.
const REFERENCE: &str = "HuggingFaceTB/SmolLM2-135M";
const MESHES: [&str; 2] = ["--cluster cpu:1", "--mesh fsdp=2,tensor=2 --microbatches 2 --tiles 1"];
/// So large that a step shows the gradient to the last bits.
const RATE: &str = "1024";
const TOLERANCE: f32 = 1e-4;

#[test]
fn lora_dpo_scores_and_greedy_texts_are_those_of_hugging_face() {
    let folder = Scratch::new();
    let palmc = |words: &str| parsed(command(words).arg("--json").current_dir(folder.path("")));
    for (name, count) in [("answers.jsonl", 6), ("pairs.jsonl", 3)] {
        let text = fs::read_to_string(format!("examples/{name}")).unwrap();
        folder.write(name, text.lines().take(count).join("\n"));
    }
    let question = |text| json!([{ "role": "user", "content": text }]);
    let prompts = [json!("Once"), question("What is 2+2?"), json!("The capital of France is")];
    folder.write("prompts.jsonl", prompts.iter().map(|it| json!({ "prompt": it })).join("\n"));
    let optimizer = format!("optimizer = sgd(rate: {RATE})");
    folder.write("lora.palm", format!("use start.model\ntrain {{ {optimizer} }}"));
    folder.write(
        "dpo.palm",
        format!("use smol.model\nuse std.tune\ntrain {{ loss = dpo; {optimizer} }}"),
    );

    palmc(&format!("import {MODEL} -o smol"));
    palmc(&format!("import {REFERENCE} -o plain"));
    let scores = palmc("eval smol --set seq=48 --data answers.jsonl --each");
    let texts = palmc("generate smol --prompts prompts.jsonl --tokens 20 --rows 2");
    // The records of either file fill one batch.
    let step = "--set batch=3,seq=48 --steps 1 --checkpoints none";
    palmc(&format!("train smol --lora 4 --set rate=1e-3 {step} --data answers.jsonl -o start"));
    palmc("export start -o merged");
    let mut losses = Vec::new();
    for (at, mesh) in MESHES.into_iter().enumerate() {
        for (job, inputs, form) in [
            ("lora", "--from start --data answers.jsonl", "--adapter"),
            ("dpo", "--from smol --from reference=plain --data pairs.jsonl", ""),
        ] {
            let report = palmc(&format!("train {job}.palm {inputs} {step} {mesh} -o run"));
            palmc(&format!("export run {form} -o {job}-{at}"));
            fs::remove_dir_all(folder.path("run")).unwrap();
            losses.push((job, format!("{job}-{at}"), number(&report["loss"])));
        }
    }
    palmc("export start --adapter -o adapter");

    let arguments = ["tests/reference/tuning.py", &folder.path(""), MODEL, REFERENCE, RATE];
    let expected = parsed(Command::new(PYTHON).args(arguments));
    println!("{expected}");
    for (job, export, loss) in losses {
        assert_close(loss, number(&expected[job]["loss"]), TOLERANCE);
        assert!(number(&expected[job]["gradient_errors"][export]) < TOLERANCE);
    }
    let [error, effect] = ["merged_error", "adapter_effect"].map(|it| &expected["lora"][it]);
    assert!(number(error) < TOLERANCE && number(effect) > 100.0 * TOLERANCE);
    for (found, expected) in each(&scores["records"]).zip_eq(each(&expected["scores"])) {
        assert_eq!(found["tokens"], expected["tokens"]);
        let [found, expected] = [found, expected].map(|it| number(&it["log_likelihood"]));
        assert_close(found, expected, TOLERANCE);
    }
    for (found, expected) in each(&texts["records"]).zip_eq(each(&expected["texts"])) {
        assert!(["token_ids", "text"].iter().all(|key| found[key] == expected[key]), "{found}");
    }
}

fn each(list: &serde_json::Value) -> impl Iterator<Item = &serde_json::Value> {
    list.as_array().unwrap().iter()
}

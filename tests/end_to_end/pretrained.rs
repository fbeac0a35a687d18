//! Published models, fetched by name and judged by Transformers.

use std::fs;
use std::process::Command;

use serde_json::Value;

use crate::common::{
    Outcome, Scratch, assert_close, assert_contains, command, json, run, succeeds,
};
use crate::docs::{self, FINE_TUNING};

pub const PYTHON: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/scripts/torch-python");
const PROMPT: &str = "In the café by the harbour, an old fisherman told us that";

#[track_caller]
fn output(command: &mut Command) -> String {
    // These models are large enough to repay XLA's optimisations.
    let Outcome { status, stdout, stderr } = run(command.env_remove("XLA_FLAGS"));
    assert_eq!(status, Some(0), "{command:?}\n{stdout}{stderr}");
    stdout
}

pub fn parsed(command: &mut Command) -> Value {
    serde_json::from_str(&output(command)).unwrap()
}

/// Returns the scratch folder, which has the import as `model`.
fn assert_agrees_with_transformers(name: &str, mesh: &str) -> Scratch {
    let scratch = Scratch::new();
    let model = scratch.path("model");
    succeeds(&format!("import {name} -o {model}"));
    let page = fs::read_to_string("docs/architecture.md").unwrap();
    let text = scratch.write("text.txt", page.chars().take(1000).collect::<String>());
    let expected = parsed(Command::new(PYTHON).args([
        "tests/reference/pretrained.py",
        name,
        &text,
        PROMPT,
        "32",
    ]));

    let from = format!("{model}/model.palm --from {model} --mesh {mesh} --json");
    let found = parsed(&mut command(&format!("eval {from} --data {text} --set batch=1,seq=384")));
    assert_eq!(found["tokens"], expected["tokens"]);
    let [found, loss] = [&found, &expected].map(|it| it["loss"].as_f64().unwrap() as f32);
    assert_close(found, loss, 1e-4);
    let found = parsed(command(&format!("generate {from} --tokens 32 --prompt")).arg(PROMPT));
    assert_eq!(found["token_ids"], expected["token_ids"]);
    assert_eq!(found["text"], expected["text"]);
    scratch
}

#[test]
fn smollm2() {
    assert_agrees_with_transformers("HuggingFaceTB/SmolLM2-135M", "tensor=1");
}

#[test]
fn gpt2() {
    assert_agrees_with_transformers("openai-community/gpt2", "tensor=2");
}

#[test]
fn pythia_whose_parallel_block_fuses_as_far_as_its_two_norms_allow() {
    let scratch = assert_agrees_with_transformers("EleutherAI/pythia-70m", "tensor=3");
    let report = json(&format!("compile {}", scratch.path("model")));
    let fused = report["fused"].as_array().unwrap().iter().map(|it| it["weights"].to_string());
    let expected =
        [r#"["block.query","block.key","block.value"]"#, r#"["block.out","block.down"]"#];
    assert_eq!(fused.collect::<Vec<_>>(), expected);
    assert_eq!(report["not_fused"][0]["reason"], "they read different inputs");
}

#[test]
fn the_page_on_fine_tuning_holds() {
    let (scratch, page) = (Scratch::new(), fs::read_to_string(FINE_TUNING).unwrap());
    std::os::unix::fs::symlink(fs::canonicalize("examples").unwrap(), scratch.path("examples"))
        .unwrap();
    let commands = docs::commands(FINE_TUNING);
    let outputs = commands.iter().map(|line| output(&mut docs::shell(line, &scratch)));
    let outputs: Vec<String> = outputs.collect();
    let [_, _, generated, evaluated, _] = &outputs[..] else { panic!("{outputs:?}") };
    assert_contains(&page, &format!("--tokens 20\n{generated}$"));

    let script = &docs::blocks(FINE_TUNING, "python")[0];
    let printed = output(Command::new(PYTHON).args(["-c", script]).current_dir(scratch.path("")));
    let expected: f32 = printed.trim().parse().unwrap();
    let found: f32 = evaluated.split_whitespace().nth(1).unwrap().parse().unwrap();
    assert!((found - expected).abs() < 2e-4 && found < 0.5, "{found} and {expected}");
}

//! Unusual programs run, and schedules and counts mean what their authors expect.

use std::fs;

use itertools::Itertools;
use palmc_data::Batch;
use palmc_runtime::batch_shape;

use crate::common::{
    Scratch, assert_close, assert_contains, command, json, run, session, succeeds,
};

const BIGRAMS: &str = "use std.optim\ndim batch = 8, seq = 16, vocab = 256, next = vocab
    model(tokens: i32[batch, seq]) { param logits: [vocab, next] = 0; logits[vocab: tokens] }\n";

#[test]
fn a_model_without_attention_generates_on_any_mesh() {
    let scratch = Scratch::new();
    let model =
        scratch.write("bigrams.palm", format!("{BIGRAMS}train {{ optimizer = sgd(rate: 9) }}"));
    let (data, run) = (scratch.write("text.txt", "abc".repeat(200)), scratch.path("run"));
    succeeds(&format!("train {model} --data {data} --steps 5 -o {run}"));
    for mesh in ["", "--mesh data=2,fsdp=2"] {
        assert_eq!(
            json(&format!("generate {run} --prompt abca --tokens 4 {mesh}"))["text"],
            "bcab"
        );
    }
}

#[test]
fn a_run_opens_its_weights_though_some_exist_only_in_training() {
    let scratch = Scratch::new();
    let source = "dim batch = 2, seq = 8, embed = 4, vocab = 256
        model(tokens: i32[batch, seq]) {
            param table: [vocab, embed] = uniform()
            let x = table[vocab: tokens]
            if training { param probe: [embed] = 1; auxiliary penalty = sum(x * probe, over: embed) }
            x @ table
        }";
    let (model, trained) = (scratch.write("model.palm", source), scratch.path("run"));
    let data = "--data examples/llama.palm";
    let held_out = format!("train {model} {data} --steps 2 --eval-{} --eval-batches 2", &data[2..]);
    let expected = json(&format!("{held_out} -o {trained}"));
    for from in [trained.clone(), expected["checkpoint"].as_str().unwrap().to_owned()] {
        let loss = json(&format!("eval {model} --from {from} {data} --batches 2"))["loss"].clone();
        let [loss, expected] =
            [&loss, &expected["eval_loss"]].map(|it| it.as_f64().unwrap() as f32);
        assert_close(loss, expected, 1e-6);
    }
    succeeds(&format!("generate {trained} --prompt a --tokens 2"));
    // One that the logits depended on is still missed.
    let other = scratch.write("other.palm", source.replace("table", "another"));
    let refusal = run(&mut command(&format!("eval {other} --from {trained} {data}"))).stderr;
    assert_contains(&refusal, "`table` is not a parameter of the model");
}

#[test]
fn steps_at_a_rate_of_zero_are_reported_and_a_schedule_can_span_the_run() {
    let scratch = Scratch::new();
    let train = |name: &str, model: &str, steps: u64| {
        let output = scratch.path(name);
        let outcome = run(&mut command(&format!(
            "train {model} --data examples/llama.palm --steps {steps} -o {output} --json"
        )));
        let report: serde_json::Value = serde_json::from_str(&outcome.stdout).unwrap();
        let weights = fs::read(format!("{output}/weights.safetensors")).unwrap();
        (
            outcome.stderr,
            report["zero_rate_steps"].clone(),
            weights[weights.len() - 200_000..].to_vec(),
        )
    };
    let model = |name: &str, rate: &str| {
        scratch.write(name, format!("{BIGRAMS}train {{ optimizer = adamw(rate: {rate}) }}"))
    };
    let fixed = model("fixed.palm", "cosine(0.1, 8, warm: 2)");
    let (said, _, after_eight) = train("eight", &fixed, 8);
    assert!(!said.contains("warning"), "{said}");
    let (said, wasted, after_twelve) = train("twelve", &fixed, 12);
    assert_contains(&said, "from step 8 the learning rate is 0");
    assert!(wasted == 5 && after_twelve == after_eight);

    // The length is an input of the step, so a compiled directory follows `--steps` too.
    let (spanning, compiled) =
        (model("span.palm", "cosine(0.1, last_step, warm: 2)"), scratch.path("c"));
    succeeds(&format!("compile {spanning} -o {compiled}"));
    let (said, wasted, spanned) = train("spanned", &compiled, 12);
    assert!(!said.contains("warning") && wasted == 1, "{said}");
    let (_, _, written_out) = train("written", &model("12.palm", "cosine(0.1, 12, warm: 2)"), 12);
    let [spanned, written_out] = [spanned, written_out].map(|it| bytemuck::pod_collect_to_vec(&it));
    assert!(crate::common::relative_error(&spanned, &written_out) < 1e-5);
}

/// Adam's first step moves a weight by the rate, and decay by `rate * 0.1 * weight` besides.
#[test]
fn the_examples_decay_matrices_but_no_scales_or_biases() {
    let llama = "examples/llama.palm --set layer=1,embed=8,kv=1,group=2,qk=4,mlp=8,vocab=16,\
                 batch=2,seq=8,warm=0,rate=3e-3";
    for model in [llama, "examples/gpt2.palm"] {
        let mut session = session(model);
        let mut before = session.params().unwrap();
        before.values_mut().flat_map(|it| &mut it.data).for_each(|value| *value += 0.25);
        session.load_params(&before).unwrap();
        let batch: Batch = palmc_data::test_batch(batch_shape(session.manifest()), 0);
        let output = session.step(1, &batch).unwrap();
        for (path, after) in session.params().unwrap() {
            let gradients = &output.gradients[&path].data;
            let at = gradients.iter().position_max_by(|a, b| a.abs().total_cmp(&b.abs())).unwrap();
            let (old, clipped) =
                (before[&path].data[at], gradients[at] / output.grad_norm.max(1.0));
            let decay = ((old - after.data[at]) / 3e-3 - clipped / (clipped.abs() + 1e-8)) / old;
            let expected =
                if path.ends_with("scale") || path.ends_with("bias") { 0.0 } else { 0.1 };
            assert!((decay - expected).abs() < 0.01, "{path}: {decay}");
        }
    }
}

/// Mistral 7B: 6 FLOPs for each of 7.11 billion weights, and 12 x 32 layers x 4,096 for each key.
#[test]
fn scores_that_a_window_hides_are_not_counted() {
    let scratch = Scratch::new();
    let flops = |window: &str| {
        let config = format!(
            r#"{{"model_type": "mistral", "hidden_size": 4096, "intermediate_size": 14336,
            "num_hidden_layers": 32, "num_attention_heads": 32, "num_key_value_heads": 8,
            "vocab_size": 32000, "max_position_embeddings": 32768, "sliding_window": {window}}}"#
        );
        let config = scratch.write("config.json", config);
        json(&format!("check {config} --set seq=32768"))["flops_per_token"].as_f64().unwrap() as f32
    };
    assert_close(flops("null"), 6.0 * 7.1104e9 + 12.0 * 32.0 * 4096.0 * 32768.0, 1e-4);
    assert_close(flops("4096"), 6.0 * 7.1104e9 + 12.0 * 32.0 * 4096.0 * 4096.0, 1e-4);
}

/// At this depth, a search that is cubic would take hours.
#[test]
fn each_of_many_unrolled_layers_fuses() {
    let scratch = Scratch::new();
    let layers = (0..1000).map(|at| format!("let x = block(x) as layer{at}\n")).join("");
    let source = format!(
        "use std.optim\ndim batch = 2, seq = 4, embed = 4, mlp = 8, vocab = 8
        fn block(x) {{ param gate, up, down: [embed, mlp] = 1; x + ((x @ gate) * (x @ up)) @ down }}
        model(tokens: i32[batch, seq]) {{
            param table: [vocab, embed] = 1\nlet x = table[vocab: tokens]\n{layers}x @ table
        }}\ntrain {{ optimizer = sgd() }}"
    );
    let unit = crate::common::unit(&scratch.write("deep.palm", source));
    assert_eq!(unit.notes.fusions.len(), 1000);
}

#[test]
fn sources_and_cluster_files_may_be_in_utf_16() {
    let scratch = Scratch::new();
    let plain = "examples/gpt2.palm --cluster examples/b200-nvl32.toml --mesh fsdp=32";
    let expected = json(&format!("compile {plain} --emit stablehlo"))["stablehlo"].clone();
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let wide = |name: &str| {
            let text =
                format!("\u{feff}{}", fs::read_to_string(format!("examples/{name}")).unwrap());
            scratch.write(name, text.encode_utf16().flat_map(order).collect_vec())
        };
        let (model, cluster) = (wide("gpt2.palm"), wide("b200-nvl32.toml"));
        let flags = format!("--cluster {cluster} --mesh fsdp=32 --emit stablehlo");
        assert!(json(&format!("compile {model} {flags}"))["stablehlo"] == expected);
    }
}

//! `eval`, `generate` and held-out data, from the command line.

use std::fs;

use serde_json::Value;

use crate::common::{Scratch, assert_close, assert_contains, fails, json, number, succeeds};
use crate::long_runs::lines;

const MODEL: &str = "examples/gpt2.palm";
const VERSE: &str = "one,two,three,four,five,six,sev";

#[test]
fn a_run_stands_alone_and_recites_what_it_learned() {
    let scratch = Scratch::new();
    let (verse, run) = (scratch.write("verse.txt", VERSE), scratch.path("run"));
    let trained = json(&format!(
        "train {MODEL} --set layer=1,batch=2 --mesh tensor=2 --data {verse} --eval-data {verse} \
         --steps 120 --eval-every 50 -o {run}"
    ));
    let lines = lines(&run, "metrics.jsonl");
    let evaluated = lines.iter().filter(|line| line.get("eval_loss").is_some());
    assert_eq!(evaluated.map(|line| &line["step"]).collect::<Vec<_>>(), [0, 50, 100, 120]);
    assert_eq!(fs::read_dir(format!("{run}/tensorboard")).unwrap().count(), 1);

    let evaluation = json(&format!("eval {run} --data {verse} --mesh fsdp=3"));
    assert_eq!(evaluation["tokens"], VERSE.len() - 1);
    assert_close(number(&evaluation["loss"]), number(&trained["eval_loss"]), 1e-4);
    assert_close(number(&evaluation["perplexity"]), number(&evaluation["loss"]).exp(), 1e-5);

    let generate = format!("generate {MODEL} --set layer=1 --from {run} --prompt one,t");
    assert_eq!(succeeds(&format!("{generate} --tokens 12 --cluster cpu:3")), "wo,three,fou\n");
    let sample = |seed| json(&format!("{generate} --temperature 5 --top-k 50 --seed {seed}"));
    let [first, again, other] = [1, 1, 2].map(|seed| sample(seed)["token_ids"].clone());
    assert_eq!(first.as_array().unwrap().len(), 28);
    assert!(first == again && first != other);
    assert_contains(&fails(1, &format!("{generate} --tokens 29")), "--set seq=34");
    assert_contains(&fails(2, &format!("{generate} --top-p 0")), "above 0");
    assert_contains(&fails(1, &format!("eval {MODEL} --from {run} --data {verse}")), "layer = 2");
}

#[test]
fn held_out_data_changes_no_step_even_where_evaluation_fuses_more() {
    let scratch = Scratch::new();
    let source = "use std.nn
        dim batch = 2, seq = 16, embed = 8, wide = 6, vocab = 256
        model(tokens: i32[batch, seq]) {
            param table: [vocab, embed] = normal(1.0)
            param a, b, c, d: [embed, wide] = normal(0.3)
            let x = table[vocab: tokens]
            (dropout(tanh(x @ a) @ c, 0.5) + dropout(relu(x @ b) @ d, 0.5)) @ table
        }";
    let (model, verse) = (scratch.write("model.palm", source), scratch.write("verse.txt", VERSE));
    let [compiled, plain, watched] = ["compiled", "plain", "watched"].map(|it| scratch.path(it));
    succeeds(&format!("compile {model} -o {compiled}"));
    let buffers = |name| {
        let text = fs::read_to_string(format!("{compiled}/{name}")).unwrap();
        serde_json::from_str::<Value>(&text).unwrap()["weight_buffers"].clone()
    };
    assert_ne!(buffers("manifest.json"), buffers("eval.json"));

    let train = format!("train {compiled} --data {verse} --steps 3");
    succeeds(&format!("{train} -o {plain}"));
    let last = json(&format!("{train} -o {watched} --eval-data {verse} --eval-every 2"));
    let weights = |run| fs::read(format!("{run}/weights.safetensors")).unwrap();
    assert!(weights(&plain) == weights(&watched));
    let evaluation = json(&format!("eval {model} --from {plain} --data {verse}"));
    assert_close(number(&last["eval_loss"]), number(&evaluation["loss"]), 1e-6);
}

#[test]
fn perplexity_leaves_out_what_the_loss_adds_to_the_cross_entropy() {
    let scratch = Scratch::new();
    let source = "use std.nn
        dim batch = 2, seq = 8, vocab = 256, next = vocab
        model(tokens: i32[batch, seq]) {
            param logits: [vocab, next] = 0
            metric place = f32(position)
            logits[vocab: tokens]
        }
        train { loss = cross_entropy(z_loss: 0.5) }";
    let (model, run) = (scratch.write("uniform.palm", source), scratch.path("run"));
    assert_contains(&fails(1, &format!("eval {model} --data random")), "`--from`");
    succeeds(&format!("train {model} --data random --steps 0 -o {run}"));
    let result = json(&format!("eval {run}/model.palm --data {}", scratch.write("a.txt", "abcd")));
    let entropy = 256f32.ln();
    assert_close(number(&result["loss"]), entropy + 0.5 * entropy * entropy, 1e-5);
    assert_close(number(&result["perplexity"]), 256.0, 1e-5);
    assert_eq!(result["metrics"]["place"], 1.0);
}

#[test]
fn check_shows_what_sharing_keys_saves() {
    let bytes =
        |model| json(&format!("check examples/{model}"))["kv_cache_bytes_per_token"].clone();
    // Keys and values, in two bytes each, for every layer.
    assert_eq!(bytes("palm-540b.palm"), 2 * 2 * 118 * 256);
    assert_eq!(bytes("llama-3.1-8b.palm"), 2 * 2 * 32 * 8 * 128);
    assert_eq!(bytes("llama-3.1-8b.palm --set kv=32,group=1"), 2 * 2 * 32 * 32 * 128);
    assert_eq!(bytes("mixer.palm"), Value::Null);
}

#[test]
fn an_optimizer_state_that_starts_as_the_weight_starts_as_the_loaded_one() {
    let scratch = Scratch::new();
    let source = "use std.nn
        dim batch = 2, seq = 8, embed = 6, wide = 5, vocab = 16
        model(tokens: i32[batch, seq]) {
            param table: [vocab, embed] = normal(1.0)
            param a, b, c: [embed, wide] = normal(0.3)
            let x = table[vocab: tokens]
            ((x @ a) * (x @ b)) @ c @ table
        }
        fn stay(weight, gradient) {
            state first = weight
            state nothing = 0
            first + nothing
        }
        train { optimizer = stay }";
    let model = scratch.write("model.palm", source);
    let [compiled, first, second] = ["compiled", "first", "second"].map(|it| scratch.path(it));
    succeeds(&format!("train {model} --data random --steps 1 --seed 1 -o {first}"));
    succeeds(&format!("compile {model} --mesh fsdp=2,tensor=2 -o {compiled}"));
    succeeds(&format!("train {compiled} --data random --steps 1 --from {first} -o {second}"));
    let weights = |run| fs::read(format!("{run}/weights.safetensors")).unwrap();
    assert!(weights(&first) == weights(&second));
}

/// Words, with the end tokens 3 and 4. A chat's turns end in the second.
fn tokenizer(scratch: &Scratch, folder: &str) -> String {
    fs::create_dir(scratch.path(folder)).unwrap();
    let special = |id, content| {
        serde_json::json!({"id": id, "content": content, "special": true, "normalized": false,
            "single_word": false, "lstrip": false, "rstrip": false})
    };
    let vocab = serde_json::json!({"hi": 0, "there": 1, "?": 2, "<end>": 3, "<turn>": 4});
    let file = serde_json::json!({
        "added_tokens": [special(3, "<end>"), special(4, "<turn>")],
        "pre_tokenizer": {"type": "WhitespaceSplit"},
        "model": {"type": "WordLevel", "vocab": vocab, "unk_token": "?"},
    });
    scratch.write(&format!("{folder}/tokenizer.json"), file.to_string());
    let template = "{% for m in messages %}{{ m.content }}{{ '<turn>' if m.role == 'assistant' else ' ' }}{% endfor %}";
    scratch.write(&format!("{folder}/chat_template.jinja"), template);
    scratch.path(folder)
}

#[test]
fn a_run_keeps_the_tokenizer_that_it_used_and_stops_where_it_was_taught_to() {
    let scratch = Scratch::new();
    let config = r#"{"model_type": "llama", "vocab_size": 300, "hidden_size": 8, "eos_token_id": 2,
        "intermediate_size": 8, "num_hidden_layers": 1, "num_attention_heads": 2}"#;
    let (model, words) = (scratch.write("config.json", config), tokenizer(&scratch, "words"));
    let chat = r#"{"messages": [{"role": "user", "content": "hi"}, {"role": "assistant", "content": "there"}]}"#;
    let data = scratch.write("data.jsonl", format!("{chat}\n{{\"text\": \"? there ? hi\"}}"));
    let train =
        |flags: &str| format!("train {model} --set batch=1,seq=8,rate=0.05 --data {data} {flags}");
    let [bare, ended] = ["bare", "ended"].map(|name| scratch.path(name));

    json(&train(&format!("--tokenizer {words} --steps 60 -o {bare}")));
    assert_eq!(json(&format!("eval {bare} --data {data}"))["tokens"], 2 + 3);
    let answer = json(&format!("generate {bare} --chat --prompt hi"));
    assert_eq!(answer["token_ids"], serde_json::json!([1, 4]));

    scratch.write("words/tokenizer_config.json", r#"{"eos_token": "<end>"}"#);
    json(&train(&format!("--tokenizer {words} --steps 60 -o {ended}")));
    let text = json(&format!("generate {ended} --prompt ?"));
    assert_eq!(text["token_ids"], serde_json::json!([1, 2, 0, 3]));

    assert_contains(&fails(1, &train("--steps 0")), "read as bytes");
    assert_contains(&fails(1, &format!("eval {} --data {data}", scratch.path(""))), "palmc import");
    assert_contains(&fails(1, &format!("export {bare} -o {ended} --force")), "holds an import");
}

//! Exported folders, as Transformers loads them.

use std::fs;
use std::path::Path;

use palmc_hub::Export;
use palmc_ir::Sources;
use serde_json::json;

use crate::common::{self, Scratch, assert_contains, contents, fails, relative_error, succeeds};
use crate::reference::{
    TOLERANCE, cases, edit_json, import, model_text, path, python, read_json, tensors, weights,
};

#[test]
fn transformers_computes_the_same_logits_from_every_export() {
    let scratch = Scratch::new();
    let mut exports = Vec::new();
    for case in cases() {
        let directory = import(&path(&case, "model"), &scratch, &case);
        succeeds(&format!("export {directory} -o {directory}-out"));
        exports.push((format!("{directory}-out"), case, TOLERANCE));
    }

    let (llama, sharded) = (scratch.path("llama"), scratch.path("sharded"));
    let (from, to) = (Path::new(&llama), Path::new(&sharded));
    let job = Export {
        from,
        to,
        force: false,
        dtype: None,
        shard_bytes: 50_000,
        is_adapter: false,
        bases: &[],
        merge: &|_, _, _| unreachable!(),
        settings: &[],
    };
    let model = common::model(&llama);
    assert!(
        palmc_hub::export(&job, (&model, &model.inference), &mut Sources::default()).unwrap().len()
            > 5
    );
    exports.push((sharded, "llama".to_owned(), TOLERANCE));

    for (flag, name, tolerance) in [("f16", "float16", 0.005), ("BF16", "bfloat16", 0.04)] {
        let out = scratch.path(name);
        succeeds(&format!("export {llama} -o {out} --dtype {flag}"));
        assert_eq!(read_json(&format!("{out}/config.json"))["dtype"], name);
        exports.push((out, "llama".to_owned(), tolerance));
    }

    let pairs = exports.iter().map(|(to, case, _)| [path(case, "result.safetensors"), to.clone()]);
    let paths: Vec<String> = pairs.flatten().collect();
    python(&["logits"].into_iter().chain(paths.iter().map(String::as_str)).collect::<Vec<_>>());
    for (folder, case, tolerance) in &exports {
        let files = [format!("{folder}/result.safetensors"), path(case, "result.safetensors")];
        let [actual, expected] = files.map(|file| tensors(&file).remove("logits").unwrap().data);
        let error = relative_error(&actual, &expected);
        assert!(error < *tolerance, "{folder} is off by {error}");
    }
}

#[test]
fn the_config_describes_the_exported_weights() {
    let scratch = Scratch::new();
    let directory = import(&path("gpt_neox", "model"), &scratch, "in");
    let stale =
        json!({"torch_dtype": "float32", "architectures": ["GPTNeoXModel"], "auto_map": {}});
    edit_json(&format!("{directory}/config.json"), |config| {
        config.as_object_mut().unwrap().extend(stale.as_object().unwrap().clone());
    });
    fs::write(format!("{directory}/tokenizer.json"), "{}").unwrap();
    let out = scratch.path("out");
    succeeds(&format!("export {directory} -o {out}"));
    let config = read_json(&format!("{out}/config.json"));
    assert_eq!([&config["torch_dtype"], &config["dtype"]], ["float16"; 2]);
    assert_eq!(config["architectures"], json!(["GPTNeoXForCausalLM"]));
    assert_eq!(config.get("auto_map"), None);
    assert_eq!(read_json(&format!("{out}/tokenizer.json")), json!({}));
    assert_eq!(weights(&import(&out, &scratch, "again")), weights(&directory));
}

#[test]
fn a_model_that_no_longer_matches_its_config_is_refused() {
    let scratch = Scratch::new();
    let directory = import(&path("gemma3_text", "model"), &scratch, "in");
    let (text, out) = (model_text(&directory), scratch.path("out"));
    let export = format!("export {directory} -o {out} --force");
    let edit = |old: &str, new: &str| {
        assert_contains(&text, old);
        fs::write(format!("{directory}/model.palm"), text.replace(old, new)).unwrap();
    };
    for (old, new) in [
        ("local_rope_base = 20", "local_rope_base = 21"),
        ("factor: 4", "factor: 5"),
        ("window = 5", "window = 6"),
        ("epsilon = 1e-6", "epsilon = 1e-5"),
        ("layer = 3", "layer = 6"),
        ("mlp = 40", "mlp = 41"),
        ("% 3 != 0", "% 3 != 1"),
        ("gelu_tanh(", "gelu("),
        ("param gate, up", "param up, gate"),
        ("(h @ gate) * (h @ up)", "(h @ up) * (h @ gate)"),
        ("h @ table", "h @ table * 2"),
    ] {
        edit(old, new);
        assert_contains(&fails(1, &export), "no longer computes the logits");
        assert!(!Path::new(&out).exists());
    }
    for (old, new) in [
        ("batch = 4, seq = 32", "batch = 3, seq = 7"),
        ("rate = 2e-5", "rate = 1"),
        ("loss = cross_entropy()", "loss = cross_entropy(z_loss: 0.1)\nfreeze \"table\""),
        ("    let v =", "    metric size = mean(h * h)\n    let v ="),
        ("let v = h @ value", "let v = dropout(h, 0.1) @ value"),
    ] {
        edit(old, new);
        succeeds(&export);
    }
    edit("window = 5", "window = 6");
    edit_json(&format!("{directory}/config.json"), |config| config["sliding_window"] = json!(6));
    succeeds(&export);
}

#[test]
fn a_run_of_a_config_is_exported_once_the_config_has_its_sizes() {
    let scratch = Scratch::new();
    let config = scratch.write("tiny.json", fs::read(path("phi3", "model/config.json")).unwrap());
    let (run, out) = (scratch.path("run"), scratch.path("out"));
    let small = "--set batch=1,seq=8,rate=0.1,layer=1 --cluster cpu:1";
    succeeds(&format!("train {config} {small} --data random --steps 1 -o {run}"));
    let export = format!("export {run} -o {out}");
    assert_contains(&fails(1, &export), "`layer` is 1, not 2");
    edit_json(&format!("{run}/config.json"), |config| config["num_hidden_layers"] = json!(1));
    succeeds(&export);
    assert_eq!(weights(&import(&out, &scratch, "again")), weights(&run));
}

#[test]
fn only_an_import_with_its_own_weights_is_exported() {
    let scratch = Scratch::new();
    let [llama, mistral] = ["llama", "mistral"].map(|it| import(&path(it, "model"), &scratch, it));
    let export = format!("export {llama} -o {}", scratch.path("out"));
    fs::rename(format!("{mistral}/weights.safetensors"), format!("{llama}/weights.safetensors"))
        .unwrap();
    assert_contains(&fails(1, &export), "is [67, 32], but the config makes it [67, 64]");
    fs::remove_file(format!("{llama}/weights.safetensors")).unwrap();
    assert_contains(&fails(1, &export), "weights.safetensors");
    fs::remove_file(format!("{llama}/config.json")).unwrap();
    assert_contains(&fails(1, &export), "only a model that came from Hugging Face");
}

#[test]
fn an_earlier_export_is_replaced_whole_and_only_by_force() {
    let scratch = Scratch::new();
    let directory = import(&path("gpt2", "model"), &scratch, "in");
    let sharded = crate::reference::copy("llama");
    sharded.write("README.md", "mine");
    let (out, before) = (sharded.path(""), contents(sharded.path("")));
    assert_contains(&fails(1, &format!("export {directory} -o {out}")), "--force");
    assert_eq!(contents(&out), before);
    succeeds(&format!("export {directory} -o {out} --force"));
    let names: Vec<_> = contents(&out).into_iter().map(|(name, _)| name).collect();
    assert_eq!(names, ["README.md", "config.json", "model.safetensors"].map(Path::new));
}

/// The first release wrote `length: seq`, and its imports must still be exported.
#[test]
fn frequencies_that_go_by_seq_are_exported_too() {
    let scratch = Scratch::new();
    let directory = import(&path("llama-dynamic", "model"), &scratch, "in");
    let text = model_text(&directory)
        .replace("seq = 10", "seq = 24")
        .replace("length: length", "length: seq");
    assert!(text.contains("seq = 24") && text.contains("length: seq"));
    fs::write(format!("{directory}/model.palm"), text).unwrap();
    succeeds(&format!("export {directory} -o {}", scratch.path("out")));
}

#[test]
fn a_tokenizer_that_palmc_cannot_read_is_not_lost_in_silence() {
    let (source, scratch) = (crate::reference::copy("llama"), Scratch::new());
    source.write("vocab.json", "{}");
    let [model, run, out] = ["in", "run", "out"].map(|name| scratch.path(name));
    let imported = succeeds(&format!("import {} -o {model}", source.path("")));
    assert_contains(&imported, "there is no tokenizer.json");
    let small = "--set batch=1,seq=8 --cluster cpu:1";
    succeeds(&format!("train {model} {small} --data random --steps 1 -o {run}"));
    let exported = common::run(&mut common::command(&format!("export {run} -o {out}")));
    assert_contains(&exported.stderr, "the export has no tokenizer");
}

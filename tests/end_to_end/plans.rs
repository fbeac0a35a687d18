//! What the compiled program is like, seen from outside.

use serde_json::Value;

use crate::common::{RECOMPUTED, Scratch, assert_contains, contents, fails, json, succeeds};

#[test]
fn the_examples_have_the_published_sizes() {
    for (name, matrices, layers, width, teraflops) in [
        ("8b", 8_631_877_632_u64, 32, 4096, "5.50e-2"),
        ("62b", 62_495_129_600, 64, 8192, "3.88e-1"),
        ("540b", 540_354_281_472, 118, 18432, "3.28e0"),
    ] {
        let report = json(&format!("check examples/palm-{name}.palm"));
        assert_eq!(report["params"], matrices + (layers + 1) * width);
        assert_eq!(
            format!("{:.2e}", report["flops_per_token"].as_f64().unwrap() / 1e12),
            teraflops
        );
    }
    assert_eq!(json("check examples/llama-3.1-8b.palm")["params"], 8_030_261_248_u64);
}

#[test]
fn output_is_repeatable_and_does_not_grow_with_the_layers() {
    let scratch = Scratch::new();
    let [first, again, shallow] =
        [("first", 118), ("again", 118), ("shallow", 2)].map(|(name, layers)| {
            succeeds(&format!(
                "compile examples/palm-540b.palm --set layer={layers} --mesh fsdp=256,tensor=12 \
                 {RECOMPUTED} -o {}",
                scratch.path(name)
            ));
            contents(scratch.path(name))
        });
    assert!(first == again);
    for ((_, deep), (_, shallow)) in first.iter().zip(&shallow) {
        let lines = |text: &[u8]| text.iter().filter(|&&byte| byte == b'\n').count();
        assert_eq!(lines(deep), lines(shallow));
    }
}

fn collectives(arguments: &str, op: &str) -> Vec<Value> {
    let report = json(&format!("compile {arguments}"));
    report["collectives"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|entry| entry["op"] == op)
        .cloned()
        .collect()
}

#[test]
fn gradients_cross_the_data_axis_once_however_many_microbatches() {
    let arguments = "examples/palm-tiny.palm --cluster cpu:4 --mesh data=4 --microbatches 4";
    let reductions = collectives(arguments, "all-reduce");
    assert!(reductions.iter().all(|reduction| reduction["times"] == 1));
    let bytes: u64 = reductions.iter().map(|reduction| reduction["bytes"].as_u64().unwrap()).sum();
    let weight_bytes = 4 * json(&format!("check {arguments}"))["params"].as_u64().unwrap();
    assert!((weight_bytes..weight_bytes + 64).contains(&bytes), "{bytes}");
}

#[test]
fn weights_are_gathered_a_layer_at_a_time_in_bf16() {
    let gathers = collectives("examples/llama-3.1-8b.palm --mesh fsdp=64", "all-gather");
    assert!(gathers.iter().any(|gather| gather["times"].as_u64() >= Some(32)));
    for gather in gathers {
        let tensor = gather["tensor"].as_str().unwrap();
        assert!(tensor.starts_with("bf16") && !tensor.contains("layer"), "{tensor}");
    }
}

#[test]
fn the_logits_are_never_whole() {
    let ir = succeeds("compile examples/palm-8b.palm --set seq=8192 --mesh fsdp=256 --emit ir");
    let logits: Vec<&str> = ir
        .split(['[', ']'])
        .filter(|dims| dims.contains("batch") && dims.contains("vocab"))
        .collect();
    assert!(
        !logits.is_empty() && logits.iter().all(|dims| dims.contains("seq.tile")),
        "{logits:?}"
    );
}

#[test]
fn keeping_attention_saves_running_it_again() {
    for model in ["palm-8b.palm", "llama-8b-long.palm", "llama-3.1-8b.palm --precision f32"] {
        let runs = |remat: &str| {
            let flags = "--microbatches 1 --tiles 1 --mesh data=1,context=1,tensor=1 --emit ir";
            let ir = succeeds(&format!("compile examples/{model} --remat {remat} {flags}"));
            (ir.matches("= attention along").count(), ir.matches("= dot").count())
        };
        let (none, kept, full) = (runs("none"), runs("a"), runs("full"));
        assert_eq!((none.0, kept.0, full.0), (1, 1, 2));
        assert!(none.1 < kept.1 && kept.1 == full.1);
    }
    let ir =
        |remat| succeeds(&format!("compile examples/palm-tiny.palm --remat {remat} --emit ir"));
    assert_eq!(ir("a"), ir("attention"));
    assert_eq!(ir("v"), ir("block.value"));
    assert_contains(&fails(1, "compile examples/palm-8b.palm --remat nrm"), "did you mean `norm`?");
}

#[test]
fn an_impossible_mesh_names_the_nearest_that_work() {
    let error = |flags: &str| fails(1, &format!("compile examples/palm-tiny.palm {flags}"));
    assert_contains(&error("--mesh tensor=3"), "fsdp=2,tensor=4; fsdp=4,tensor=2");
    assert_contains(&error("--mesh data=4,fsdp=2,tensor=2"), "data=2,fsdp=2,tensor=2");
    assert_contains(&error("--mesh tensor=99999999999,data=99999999999"), "nearest");
    assert_contains(&error("--slices 99999999999999"), "from 1 to 1048576");
    assert_contains(&error("--microbatches 17"), "from 1 to 16");
}

#[test]
fn microbatches_are_refused_where_rows_mix() {
    let scratch = Scratch::new();
    let source = include_str!("../models/two-matmuls.palm").replace(
        "tanh(table[vocab: tokens] @ up)",
        "let h = table[vocab: tokens] @ up\n    (h - sum(h, over: batch))",
    );
    let model = scratch.write("batch-norm.palm", source);
    succeeds(&format!("verify {model} --mesh data=3"));
    let error = fails(1, &format!("compile {model} --microbatches 2"));
    assert_contains(&error, "batch-norm.palm:12");
    assert_contains(&error, "needs the whole batch");
}

/// A model whose logits need two uneven tiles, with one more statement about them.
fn with_logits(scratch: &Scratch, statement: &str) -> String {
    let source = include_str!("../models/two-matmuls.palm").replace(
        "tanh(table[vocab: tokens] @ up) @ down @ table",
        &format!(
            "let logits = tanh(table[vocab: tokens] @ up) @ down @ table\n{statement}\nlogits"
        ),
    );
    format!("{} --set vocab=4100,batch=3,seq=401", scratch.write("logits.palm", source))
}

#[test]
fn the_largest_logit_can_be_logged_from_tiles() {
    let scratch = Scratch::new();
    // Padding is document 0, which must not win.
    let model = with_logits(&scratch, "metric nearest = max(0 * logits - 1 - f32(document))");
    assert_contains(&succeeds(&format!("compile {model} --emit ir")), "loop loss_tile");
    succeeds(&format!("verify {model} --cluster cpu:1"));
    let model = with_logits(&scratch, "metric least = min(logits)");
    succeeds(&format!("verify {model} --set vocab=9 --mesh data=2 --microbatches 2"));
}

#[test]
fn logits_whose_sums_go_back_into_them_are_tiled_in_several_passes() {
    let scratch = Scratch::new();
    let model = with_logits(&scratch, "let logits = logits - tanh(sum(logits, over: seq))");
    assert!(json(&format!("compile {model}"))["whole_logits"].is_null());
    succeeds(&format!("verify {model} --mesh context=2"));
}

#[test]
fn logits_that_cannot_be_tiled_are_reported() {
    let scratch = Scratch::new();
    let model = with_logits(&scratch, "let logits = logits - logits[seq: index(seq) - 1]");
    assert_contains(&succeeds(&format!("compile {model}")), "all logits are held at once");
    assert_contains(json(&format!("compile {model}"))["whole_logits"].as_str().unwrap(), "palm:12");
}

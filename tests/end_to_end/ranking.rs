//! `palmc plan`: the table, the reasons and the block to paste.

use std::fs;

use itertools::Itertools;
use serde_json::Value;

use crate::common::{Scratch, assert_close, assert_contains, fails, json, succeeds};

const LLAMA: &str = "examples/llama.palm --set layer=16,embed=2048,qk=64,mlp=8192,vocab=32000";
const TINY: &str = "examples/palm-tiny.palm";
const PLAN_KEYS: [&str; 6] = ["mesh", "context", "remat", "microbatches", "tiles", "devices"];
const FIGURES: [&str; 5] = ["step_seconds", "mfu", "mfu_causal", "peak_bytes", "capacity_bytes"];

fn alternatives(report: &Value) -> &[Value] {
    report["alternatives"].as_array().unwrap()
}

#[test]
fn every_row_can_be_pasted_and_compiles_to_the_same_plan_and_figures() {
    let scratch = Scratch::new();
    let source = fs::read_to_string("examples/llama.palm").unwrap();
    let flags = "--set layer=8,batch=16,seq=32768 --cluster tpu-v5e:4x4 --slices 2 --no-fuse";
    let arguments = format!("plan examples/llama.palm {flags}");
    let (report, text) = (json(&arguments), succeeds(&arguments));
    assert_contains(&text, report["plan"].as_str().unwrap());
    assert!(alternatives(&report).len() >= 5);
    for row in [&report].into_iter().chain(alternatives(&report)) {
        let model = scratch.write("pasted.palm", source.clone() + row["plan"].as_str().unwrap());
        let compiled = json(&format!("compile {model} {}", flags.replace("--no-fuse", "")));
        for key in PLAN_KEYS.iter().chain(&FIGURES) {
            assert_eq!(compiled.get(key).unwrap(), &row[key], "{key} of {}", row["plan"]);
        }
    }
}

#[test]
fn the_printed_block_takes_the_place_of_the_files_own_and_leaves_nothing_to_choose() {
    let scratch = Scratch::new();
    scratch.write("palm.palm", include_str!("../../examples/palm.palm"));
    let source = include_str!("../../examples/palm-540b.palm");
    let arguments = "plan examples/palm-540b.palm --mesh tensor=8,context=1";
    let (report, text) = (json(arguments), succeeds(arguments));
    let block = text.lines().skip_while(|line| *line != "plan {");
    let block = block.take_while_inclusive(|line| *line != "}").join("\n");
    let model = scratch.write("pasted.palm", source.replace("plan { tensor = 12 }", &block));
    let pasted = json(&format!("plan {model}"));
    for key in PLAN_KEYS.iter().chain(&FIGURES).chain(&["plan", "maxtext"]) {
        assert_eq!(pasted.get(key).unwrap(), &report[key], "{key} of {block}");
    }
    assert!(alternatives(&pasted).is_empty());
}

#[test]
fn the_printed_flags_pin_the_same_plan() {
    let job = "plan examples/llama-3.1-8b.palm --set batch=1,seq=1048576";
    let arguments = format!("{job} --mesh context=64");
    let (report, text) = (json(&arguments), succeeds(&arguments));
    let flags = text.lines().find(|line| line.starts_with("--mesh")).unwrap();
    let pinned = json(&format!("{job} {flags}"));
    assert_eq!(pinned["plan"], report["plan"]);
    assert!(alternatives(&pinned).is_empty(), "{flags}");
}

#[test]
fn at_128k_tokens_mfu_is_given_with_attention_in_full_and_halved() {
    // Llama 3.1 8B by the formula of the PaLM paper's appendix B, on the H100's 989 TFLOP/s.
    let (layers, embed, keys, mlp, vocab) = (32.0, 4096.0, 1024.0, 14_336.0, 128_256.0);
    let matmuls = 6.0 * embed * (layers * (2.0 * embed + 2.0 * keys + 3.0 * mlp) + vocab);
    let attention = 12.0 * layers * embed * 131_072.0;
    let arguments = "plan examples/llama-3.1-8b.palm --set batch=8,seq=131072 --cluster h100:64";
    let (report, text) = (json(arguments), succeeds(arguments));
    for row in [&report].into_iter().chain(alternatives(&report)) {
        let tokens_per_second = 8.0 * 131_072.0 / row["step_seconds"].as_f64().unwrap();
        for (key, flops) in
            [("mfu", matmuls + attention), ("mfu_causal", matmuls + attention / 2.0)]
        {
            let expected = flops * tokens_per_second / (64.0 * 989e12);
            assert_close(row[key].as_f64().unwrap() as f32, expected as f32, 1e-4);
        }
    }
    let [full, causal] =
        ["mfu", "mfu_causal"].map(|key| format!("{:.1}%", 100.0 * report[key].as_f64().unwrap()));
    assert_contains(&text, &format!("{full} with attention in full, {causal} with it halved"));
    let words = text.split_whitespace().join(" ");
    for label in ["MFU full MFU causal", &format!("{full} {causal}"), "as PaLM", "as MaxText"] {
        assert_contains(&words, label);
    }
}

#[test]
fn the_rows_are_few_distinct_and_in_order() {
    let report = json(&format!("plan {LLAMA},batch=64,seq=16384 --cluster tpu-v5e:8x8"));
    let rows = [&report].into_iter().chain(alternatives(&report)).collect_vec();
    assert!(rows.len() <= 10);
    assert!(rows.iter().map(|row| (&row["mesh"], &row["context"])).unique().count() >= 5);
    let (fitting, too_large): (Vec<&Value>, Vec<_>) =
        rows.iter().partition(|it| it["fits"] == true);
    let seconds = |row: &Value| row["step_seconds"].as_f64().unwrap();
    assert!(fitting.is_sorted_by(|a, b| seconds(a) <= seconds(b) * 1.000_001));
    for row in too_large {
        assert!(seconds(row) < seconds(&report));
        assert_contains(row["reason"].as_str().unwrap(), "margin for error");
    }
}

#[test]
fn a_reason_names_the_part_of_the_step_that_grew_most() {
    let mut named = Vec::new();
    for cluster in ["h100:64", "tpu-v5p:4x4x4", "tpu-v5e:4x4 --slices 2"] {
        let report = json(&format!("plan {LLAMA},batch=32,seq=8192 --cluster {cluster}"));
        for row in alternatives(&report) {
            let reason = row["reason"].as_str().unwrap();
            let growth = |part: &str| {
                let [own, best] = [row, &report].map(|it| it["step_seconds_by"][part].as_f64());
                own.unwrap() - best.unwrap()
            };
            let axes = ["data", "fsdp", "context", "tensor"].map(|axis| (growth(axis), axis));
            let others = [
                (growth("matmuls"), "matmuls"),
                (growth("attention"), "attention"),
                (growth("memory"), "elementwise"),
                (growth("slice"), "slices"),
                (growth("stage"), "stages"),
                (growth("host"), "host"),
            ];
            let (_, word) =
                axes.into_iter().chain(others).max_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
            if let Some((_, causes)) = reason.split_once(" slower: ") {
                assert_contains(causes.split(" more ").nth(1).unwrap(), word);
                named.push(word);
            }
        }
    }
    assert!(named.iter().unique().count() >= 3, "{named:?}");
}

#[test]
fn days_follow_from_the_tokens_or_the_files_steps() {
    let steps = |arguments: &str| {
        let report = json(&format!("plan {arguments}"));
        let [days, seconds] = ["days", "step_seconds"].map(|key| report[key].as_f64().unwrap());
        (report["tokens"].as_u64().unwrap(), (days * 86_400.0 / seconds).round() as u64)
    };
    for (text, tokens) in [
        ("15T", 15_000_000_000_000_u64),
        ("780b", 780_000_000_000),
        ("1.4e12", 1_400_000_000_000),
        ("1_000_000", 1_000_000),
        ("1", 1),
    ] {
        let arguments = format!("{TINY} --set batch=4,seq=32 --tokens {text}");
        assert_eq!(steps(&arguments), (tokens, tokens.div_ceil(128)));
    }
    let llama = format!("{LLAMA},batch=8,seq=1024,steps=5000 --cluster h100:1");
    assert_eq!(steps(&llama), (5000 * 8 * 1024, 5000));
    let text = succeeds("plan examples/palm-8b.palm --cluster v4-512 --mesh fsdp=256 --remat full");
    assert_contains(&text, "days for a trillion tokens");
    for bad in ["0", "-5", "lots", "1e400", "nan", "15TT", "0.1", "T"] {
        assert_contains(&fails(2, &format!("plan {TINY} --tokens={bad}")), "such as 15T");
    }
}

#[test]
fn any_chip_and_any_kind_of_model_has_a_plan() {
    let config = "tests/models/llama/config.json";
    for arguments in [
        format!("{LLAMA},batch=16 --cluster br100:16"),
        format!("{LLAMA},batch=16 --cluster mi300x:8"),
        format!("{config} --cluster h100:4"),
        "examples/mixer.palm --cluster cpu:2".to_owned(),
        TINY.to_owned(),
    ] {
        let report = json(&format!("plan {arguments}"));
        for key in ["params", "flops_per_token", "step_seconds", "mfu", "peak_bytes", "days"] {
            assert!(report[key].as_f64() > Some(0.0), "{key} of {arguments}");
        }
    }
}

#[test]
fn a_plan_that_is_pinned_whole_is_shown_even_if_it_does_not_fit() {
    let pins = "--mesh data=4 --remat none --microbatches 1 --tiles 1";
    let arguments = format!("plan examples/llama.palm --cluster tpu-v5e:2x2 {pins}");
    let report = json(&arguments);
    assert_eq!((&report["fits"], alternatives(&report).len()), (&false.into(), 0));
    assert_contains(&succeeds(&arguments), "too large");
}

#[test]
fn a_cluster_may_be_written_in_capitals_and_a_near_miss_is_named() {
    let plan = |cluster: &str| format!("plan {LLAMA},batch=64 --mesh fsdp=8 --cluster {cluster}");
    for (written, devices) in [("V5P-128", 64), ("H100:8", 8)] {
        assert_eq!(json(&plan(written))["devices"], devices);
    }
    assert_contains(&fails(2, &plan("h101:8")), "did you mean `h100`?");
}

#[test]
fn when_nothing_fits_there_is_advice_and_no_page() {
    let scratch = Scratch::new();
    let page = scratch.write("plan.html", "an earlier page");
    let message = fails(1, &format!("plan examples/palm-62b.palm --cluster v5e-8 --html {page}"));
    for part in ["GiB of optimizer state", "more chips (`--cluster"] {
        assert_contains(&message, part);
    }
    assert_eq!(fs::read_to_string(page).unwrap(), "an earlier page");
}

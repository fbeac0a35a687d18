//! Splitting the sequence must not change the answer, under any strategy.

use itertools::{Itertools, iproduct};
use serde_json::Value;

use crate::common::{
    KERNELS_AND_PLAIN, SPLIT_VOCABULARY, Scratch, assert_close, assert_contains, fails, json,
    succeeds,
};
use crate::documents_alone::{Alone, HEADS, Masks, assert_as_if_alone};

const STRATEGIES: [&str; 4] = ["all-gather", "ulysses", "ring", "usp"];

#[track_caller]
fn verify(arguments: &str) {
    for kernels in KERNELS_AND_PLAIN {
        assert_eq!(json(&format!("verify {arguments} {kernels}"))["passed"], true);
    }
}

/// Rows of 30 tokens, which 4 and 8 do not divide, with packed documents and dropout.
#[test]
fn each_strategy_at_each_degree() {
    for (strategy, degree) in iproduct!(STRATEGIES, [2, 3, 4, 8]) {
        verify(&format!("{HEADS} --set layer=1 --mesh context={degree} --context {strategy}"));
    }
}

#[test]
fn each_strategy_beside_the_other_axes() {
    for (strategy, flags) in [
        ("all-gather", "data=2,context=2,tensor=2"),
        ("ring", "fsdp=2,context=2,tensor=3 --remat full --microbatches 2"),
        ("ulysses", "context=3,tensor=4 --remat a"),
        ("ulysses", "data=2,fsdp=2,context=2 --microbatches 2"),
        ("usp:2", "fsdp=2,context=4 --remat a"),
        ("usp:3", "context=6,tensor=2 --no-fuse"),
    ] {
        verify(&format!(
            "{HEADS} --set batch=3,group=3,window=4 --context {strategy} --mesh {flags} {SPLIT_VOCABULARY}"
        ));
    }
    let tiled = format!("{HEADS} --set vocab=4100,batch=1,seq=2101,layer=1 --mesh context=2");
    assert_contains(&succeeds(&format!("compile {tiled} --emit ir")), "loop loss_tile");
    verify(&tiled);
}

#[test]
fn ulysses_takes_any_heads() {
    for (kv, group, degree) in [(2, 4, 8), (3, 3, 2), (7, 1, 4), (1, 71, 8)] {
        let flags = format!("--set layer=1,kv={kv},group={group} --mesh context={degree}");
        assert_as_if_alone(&format!("{flags} --context ulysses"), &[11, 5], Masks::default());
    }
}

#[test]
fn packed_documents_run_as_if_alone() {
    for strategy in STRATEGIES {
        let flags = format!("--set layer=1 --mesh context=4 --context {strategy}");
        assert_as_if_alone(&flags, &[7, 1, 8], Masks::default());
    }
}

#[test]
fn a_length_that_does_not_divide_is_padded_and_never_cut() {
    for strategy in STRATEGIES {
        let flags = format!("--set layer=1 --mesh context=4 --context {strategy}");
        assert_as_if_alone(&flags, &[30], Masks::default());
    }
}

#[test]
fn targets_are_shifted_before_sharding_and_never_across_documents() {
    let scratch = Scratch::new();
    let model = format!("{HEADS} --set vocab=256,layer=1,batch=1,seq=8 --mesh context=2");
    let run = scratch.path("run");
    succeeds(&format!("train {model} --data random --steps 1 -o {run}"));
    let saved = std::fs::read(format!("{run}/weights.safetensors")).unwrap();
    let alone = Alone::saved(&saved);
    for (texts, targets) in [(&["sharding"][..], 7), (&["ring", "turn"], 6), (&["token", "ids"], 6)]
    {
        let lines = texts.iter().map(|text| format!("{{\"text\": \"{text}\"}}")).join("\n");
        let data = scratch.write(&format!("{}.jsonl", texts[0]), lines);
        let report = json(&format!("eval {model} --from {run} --data {data}"));
        let documents = texts.iter().map(|text| text.bytes().map(i32::from).collect_vec());
        assert_eq!(report["tokens"], targets);
        let expected = alone.loss(&documents.collect_vec());
        assert_close(report["loss"].as_f64().unwrap() as f32, expected as f32, 1e-5);
    }
}

/// The documents' lengths and tokens all differ, so an input that stayed behind changes the loss.
#[test]
fn one_permutation_moves_every_input() {
    for strategy in ["all-gather", "ring", "usp:2"] {
        let flags = format!("--set layer=1 --mesh context=6 --context {strategy}");
        assert_contains(&succeeds(&format!("compile {HEADS} {flags} --after fold")), "seq.plain");
        assert_as_if_alone(&flags, &[9, 2, 13, 4, 8], Masks::default());
    }
}

#[test]
fn windowed_and_global_layers_by_turns() {
    for strategy in STRATEGIES {
        let masks = Masks { window: Some(4), cap: Some(2.0) };
        assert_as_if_alone(&format!("--mesh context=4 --context {strategy}"), &[21, 11], masks);
    }
    verify(&format!("{HEADS} --set window=3,both_ways=true,seq=37 --mesh context=8"));
    verify(&format!("{HEADS} --set window=5,layer=1,seq=5 --mesh context=8 --context ring"));
}

/// A shard has two stretches of 512 tokens, which see into the shards on either side of it.
#[test]
fn a_windowed_layer_fetches_only_the_shards_that_it_can_see() {
    for strategy in ["all-gather", "ring", "usp:2"] {
        let most_turns = |layers| {
            let flags = format!("window=512,layer={layers},seq=65536 --mesh context=64");
            let report = json(&format!("compile {HEADS} --set {flags} --context {strategy}"));
            let moves_keys = |it: &&Value| it["tensor"].as_str().unwrap().contains(".keys");
            let moves = report["collectives"].as_array().unwrap().iter().filter(moves_keys);
            let turns = |it: &Value| match it["op"] == "all-gather" {
                true => u64::MAX,
                false => it["times"].as_u64().unwrap(),
            };
            moves.map(turns).max().unwrap()
        };
        assert_eq!(most_turns(1), 3, "{strategy}");
        assert!(most_turns(2) >= 32, "the global layer sees every shard under {strategy}");
    }
}

#[test]
fn models_that_mix_tokens_in_other_ways_keep_their_order() {
    verify("tests/models/decoder.palm --mesh context=4 --context ring");
    verify("tests/models/everything.palm --mesh context=4");
    verify("examples/mixer.palm --mesh context=3,tensor=2");
}

#[test]
fn a_ring_is_a_loop_that_sends_before_it_works() {
    let flags = "--set layer=1,seq=4096 --mesh context=256 --context ring --emit ir";
    let ir = succeeds(&format!("compile {HEADS} {flags}"));
    for turn in ir.split("loop seq.own.ring").skip(1) {
        let (before, after) = turn.split_once("attention").unwrap();
        assert!(before.matches("shift").count() >= 4);
        assert!(after.lines().next().unwrap().contains("keys seq.own.keys"));
    }
    assert_eq!(ir.matches("loop seq.own.ring").count(), 2);
}

#[test]
fn a_pinned_strategy_splits_the_sequence_or_says_what_cannot_work() {
    let report = json(&format!("compile {HEADS} --cluster cpu:8 --mesh tensor=2 --context USP:2"));
    assert!(report["mesh"]["context"].as_u64() > Some(1) && report["context"] == "usp:2");
    for (degree, pinned, works) in [(8, 3, "usp:2"), (8, 16, "usp:8"), (7, 2, "ring")] {
        let compile = format!("compile {HEADS} --mesh context={degree} --context");
        let message = fails(1, &format!("{compile} usp:{pinned}"));
        assert_contains(&message, &format!("that {pinned} divides, not {degree}"));
        assert_contains(&message, &format!("`{works}`"));
        succeeds(&format!("{compile} {works}"));
    }
    let report = json(&format!("compile {HEADS} --cluster cpu:7 --context usp:2"));
    assert_eq!(report["mesh"]["context"], 1);
    assert_contains(&fails(2, &format!("compile {HEADS} --context star")), "`ring`");
}

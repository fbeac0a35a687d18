//! Splitting the sequence must not change the answer, under any strategy.

use itertools::iproduct;
use palmc_runtime::Batch;
use serde_json::Value;

use crate::common::{assert_close, assert_contains, fails, json, pair, session, succeeds};

const HEADS: &str = "tests/models/heads.palm";
const STRATEGIES: [&str; 4] = ["all-gather", "ulysses", "ring", "usp"];

#[track_caller]
fn verify(arguments: &str) {
    assert_eq!(json(&format!("verify {arguments}"))["passed"], true);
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
        ("usp:3", "context=6,tensor=2 --no-fuse"),
    ] {
        verify(&format!(
            "{HEADS} --set batch=3,group=3,window=4 --context {strategy} --mesh {flags}"
        ));
    }
    let tiled = format!("{HEADS} --set vocab=4100,batch=1,seq=2101,layer=1 --mesh context=2");
    assert_contains(&succeeds(&format!("compile {tiled} --emit ir")), "loop loss_tile");
    verify(&tiled);
}

#[test]
fn ulysses_takes_any_heads() {
    for (kv, group, degree) in [(2, 4, 8), (3, 3, 2), (7, 1, 4), (1, 71, 8)] {
        verify(&format!(
            "{HEADS} --set layer=1,kv={kv},group={group} --mesh context={degree} --context ulysses"
        ));
    }
}

#[test]
fn windowed_and_global_layers_by_turns() {
    for strategy in STRATEGIES {
        verify(&format!(
            "{HEADS} --set window=4,cap=2,seq=32 --mesh context=4 --context {strategy}"
        ));
    }
    verify(&format!("{HEADS} --set window=3,both_ways=true,seq=37 --mesh context=8"));
    verify(&format!("{HEADS} --set window=5,layer=1,seq=5 --mesh context=8 --context ring"));

    let report =
        json(&format!("compile {HEADS} --set window=512,layer=1,seq=65536 --mesh context=64"));
    let collectives = report["collectives"].as_array().unwrap();
    let moves_keys = |it: &&Value| it["tensor"].as_str().unwrap().contains("seq.own.keys");
    assert_eq!(
        collectives.iter().filter(moves_keys).map(|it| it["times"].as_u64()).max(),
        Some(Some(3))
    );
}

#[test]
fn models_that_mix_tokens_in_other_ways_keep_their_order() {
    verify("tests/models/decoder.palm --mesh context=4 --context ring");
    verify("tests/models/everything.palm --mesh context=4");
    verify("examples/mixer.palm --mesh context=3,tensor=2");
}

fn row(documents: &[&[i32]], seq: usize) -> Batch {
    let mut batch = Batch::default();
    for (number, tokens) in (1..).zip(documents) {
        batch.tokens.extend(*tokens);
        batch.targets.extend(tokens[1..].iter().chain(&[0]));
        batch.target_mask.extend((1..=tokens.len()).map(|at| f32::from(at < tokens.len())));
        batch.positions.extend(0..tokens.len() as i32);
        batch.documents.resize(batch.tokens.len(), number);
    }
    let Batch { tokens, targets, positions, documents, target_mask } = &mut batch;
    [tokens, targets, positions, documents].into_iter().for_each(|values| values.resize(seq, 0));
    target_mask.resize(seq, 0.0);
    batch
}

#[test]
fn packed_documents_run_as_if_alone() {
    let model = "tests/models/attention.palm --set batch=1,seq=16";
    let documents: [&[i32]; 3] = [&[3, 1, 4, 1, 5, 9, 2], &[6], &[5, 3, 5, 8, 9, 7, 9, 3]];
    let alone = |at: usize| session(model).step(1, &row(&documents[at..=at], 16)).unwrap().loss;
    let expected = (6.0 * alone(0) + 7.0 * alone(2)) / 13.0;
    for strategy in STRATEGIES {
        let mut split = session(&format!("{model} --mesh context=4 --context {strategy}"));
        assert_close(split.step(1, &row(&documents, 16)).unwrap().loss, expected, 1e-5);
    }
}

#[test]
fn a_ring_in_bf16_is_no_worse_for_being_longer() {
    // Scores lie hundreds apart, and short documents leave whole shards masked.
    for sharpness in [1, 200] {
        let gradients = |degree| {
            let flags = format!(
                "--set layer=1,seq=64,sharpness={sharpness} --context ring --precision bf16"
            );
            let checks =
                pair(&format!("{HEADS} {flags} --mesh context={degree}")).compare().unwrap();
            checks.into_iter().find(|check| check.name == "gradients").unwrap().error
        };
        let [one, rings @ ..] = [1, 2, 4, 8].map(gradients);
        assert!(one.is_finite() && rings.iter().all(|&error| error < 1.5 * one), "{one} {rings:?}");
    }
}

#[test]
fn a_ring_is_a_loop_that_sends_before_it_works() {
    let program = |degree| {
        let flags =
            format!("--set layer=1,seq=4096 --mesh context={degree} --context ring --emit ir");
        json(&format!("compile {HEADS} {flags}"))["ir"].as_str().unwrap().to_owned()
    };
    let [short, long] = [2, 256].map(program);
    assert!(long.lines().count().abs_diff(short.lines().count()) < 30);
    for turn in long.split("loop seq.own.ring").skip(1) {
        let (before, after) = turn.split_once("attention").unwrap();
        assert!(before.matches("shift").count() >= 4);
        assert!(after.lines().next().unwrap().contains("keys seq.own.keys"));
    }
    assert_eq!(long.matches("loop seq.own.ring").count(), 2);
}

#[test]
fn a_strategy_takes_the_free_devices_and_says_what_cannot_work() {
    let report = json(&format!("compile {HEADS} --cluster cpu:16 --mesh tensor=2 --context USP"));
    assert_eq!((&report["mesh"]["context"], &report["context"]), (&8.into(), &"usp:2".into()));
    assert_contains(
        &fails(1, &format!("compile {HEADS} --mesh context=8 --context usp:3")),
        "`usp:2`",
    );
    assert_contains(&fails(2, &format!("compile {HEADS} --context star")), "`ring`");
}

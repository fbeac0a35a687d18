//! `top_k`, which no pass knows by name.

use itertools::Itertools;
use palmc_data::test_batch;

use crate::common::{Scratch, assert_contains, fails, json, run, session, succeeds};
use crate::gpu::gpu_command;

const ROUTER: &str = "tests/models/router.palm";

fn model(body: &str) -> String {
    format!(
        "use std.optim\ndim batch = 2, seq = 4, item = 7, best = 4, vocab = 3
        model(tokens: i32[batch, seq]) {{
            param table: [vocab] = 0
            {body}
            broadcast(table, [batch, seq])
        }}\ntrain {{ optimizer = sgd() }}"
    )
}

#[test]
fn the_largest_come_first_and_equal_ones_in_their_order() {
    let metrics = (0..4).map(|at| format!("metric place{at} = f32(ids[best: {at}])")).join("\n");
    let scores = "tabulate([2, -inf, 5, 2, -3, 5, 2], item)";
    let body = format!(
        "let ids = top_k(broadcast({scores}, [batch, seq]), over: item, into: best)\n{metrics}"
    );
    let scratch = Scratch::new();
    let mut session = session(&format!("{} --mesh data=2", scratch.write("m.palm", model(&body))));
    let batch = test_batch(palmc_runtime::batch_shape(session.manifest()), 0);
    let places = session.step(1, &batch).unwrap().metrics.into_iter().map(|(_, place)| place);
    assert_eq!(places.take(4).collect_vec(), [2.0, 5.0, 0.0, 3.0]);
}

#[test]
fn a_router_matches_one_device_under_any_plan() {
    for flags in [
        "--mesh tensor=3,fsdp=2 --split expert=tensor --remat full --microbatches 2",
        "--mesh context=2,tensor=2 --context ring --remat full --tiles 2",
    ] {
        succeeds(&format!("verify {ROUTER} {flags}"));
    }
}

#[test]
fn its_scores_stay_in_f32_and_its_choice_is_never_made_again() {
    let flags = "--precision bf16 --remat full --set expert=40";
    let report = json(&format!("compile {ROUTER} {flags}"));
    assert_contains(report["f32_matmuls"][0]["reason"].as_str().unwrap(), "router.palm:13 chooses");
    let ir = succeeds(&format!("compile {ROUTER} {flags} --emit ir"));
    assert_eq!([" = top_k ", " = attention "].map(|op| ir.matches(op).count()), [1, 2]);
}

#[test]
fn the_gpu_compiler_accepts_it() {
    let outcome = run(&mut gpu_command(&format!("compile {ROUTER} --cluster h100:2 --aot")));
    assert_eq!(outcome.status, Some(0), "{}", outcome.stderr);
}

#[test]
fn a_choice_among_tokens_or_rows_stops_what_would_change_it() {
    let scratch = Scratch::new();
    let among = |dim: &str| {
        let source = std::fs::read_to_string(ROUTER).unwrap().replace(
            "    (silu(h @ up) * share)",
            &format!("let best = top_k(score, over: {dim}, into: chosen)\n(silu(h @ up) * (share + f32(sum(best, over: chosen))))"),
        );
        scratch.write("m.palm", source)
    };
    assert_contains(
        &succeeds(&format!("check {}", among("seq"))),
        "m.palm:16 needs the whole sequence",
    );
    succeeds(&format!("verify {} --mesh context=3 --context ring", among("seq")));
    assert_contains(
        &fails(1, &format!("compile {} --microbatches 2", among("batch"))),
        "m.palm:16",
    );
}

#[test]
fn wrong_dimensions_are_explained() {
    let scratch = Scratch::new();
    for (call, message) in [
        ("top_k(table, over: vocab, into: item)", "cannot choose [item] (7) from [vocab] (3)"),
        ("top_k(table, over: item, into: best)", "item"),
        ("top_k(table, over: vocab, into: vocab)", "vocab"),
    ] {
        let error = fails(
            1,
            &format!("check {}", scratch.write("m.palm", model(&format!("let ids = {call}")))),
        );
        assert_contains(error.lines().next().unwrap(), message);
    }
}

//! The predicted time of a step, against published runs and against arithmetic done by hand.

use std::process::Command;

use palmc_ir::{AxisKind, Precision};
use palmc_passes::time::{Activity, Event, Pattern, collective_seconds, matmul_rate};
use palmc_passes::{Time, step_time};
use serde_json::{Value, json};

use crate::common::{Scratch, assert_contains, json as report, run, unit};

const LLAMA: &str = "examples/llama-3.1-8b.palm";

fn time(arguments: &str) -> Time {
    step_time(&unit(arguments))
}

#[track_caller]
fn assert_near(actual: f64, expected: f64, tolerance: f64) {
    assert!((actual / expected - 1.0).abs() <= tolerance, "{actual} is not {expected}");
}

/// A run of Llama 2 7B from MaxText's pull request 4687, without its time.
fn llama_2(strategy: &str) -> Value {
    json!({
        "id": strategy, "hardware": "tpu-v5p", "chips": 64, "slices": 1, "topology": "4x4x4",
        "model": {
            "layers": 32, "d_model": 4096, "heads": 32, "kv_heads": 32, "head_dim": 128,
            "d_ff": 11008, "vocab": 32000, "mlp": "swiglu",
        },
        "seq": 32768, "batch": 64,
        "parallelism": {"fsdp": 4, "cp": 16, "cp_strategy": strategy},
        "remat": "custom: attention output in HBM; rest recomputed",
    })
}

fn with(mut run: Value, changes: Value) -> Value {
    run.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    run
}

/// What `bench/published-runs` predicts for each, and its messages.
fn published(runs: &[Value], scratch: &Scratch) -> (Vec<Option<f64>>, String) {
    let file = scratch.write("runs.json", json!(runs).to_string());
    let options = ["--palmc", env!("CARGO_BIN_EXE_palmc"), "--write", &scratch.path("models")];
    let outcome = run(Command::new("bench/published-runs").arg(file).args(options));
    let lines = outcome.stdout.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let seconds: Vec<_> = lines.map(|line| line["predicted_step_seconds"].as_f64()).collect();
    assert_eq!(seconds.len(), runs.len(), "{}", outcome.stderr);
    assert_eq!(outcome.status, Some(seconds.contains(&None).into()));
    (seconds, outcome.stderr)
}

#[test]
fn palm_540b_takes_the_paper_s_time_and_its_serial_form_longer() {
    let plan = "--mesh fsdp=256,tensor=12 --remat full --microbatches 1";
    let parallel = time(&format!("examples/palm-540b.palm {plan}")).seconds;
    assert_near(parallel, 17.6, 0.05);

    let scratch = Scratch::new();
    let serial =
        include_str!("../../examples/palm.palm").replace("x + a @ out + m", "x + m").replace(
            "let m = ",
            "let x = x + a @ out\n let norm = layer_norm(x, over: embed) as second\n let m = ",
        );
    scratch.write("palm.palm", serial);
    let path = scratch.write("540b.palm", include_str!("../../examples/palm-540b.palm"));
    assert_near(time(&format!("{path} {plan}")).seconds / parallel, 1.15, 0.05);
}

#[test]
fn a_ring_of_short_shards_loses_as_it_did_in_maxtext() {
    let runs = ["ulysses", "all_gather", "ring"].map(llama_2);
    let (seconds, _) = published(&runs, &Scratch::new());
    let seconds: Vec<_> = seconds.into_iter().flatten().collect();
    for (predicted, measured) in seconds.iter().zip([8.9, 8.83, 16.38]) {
        assert_near(*predicted, measured, 0.15);
    }
    // The first two differ by less than two runs of one configuration do.
    assert_near(seconds[1], seconds[0], 0.08);
    assert!(seconds[2] > 1.5 * seconds[0].max(seconds[1]), "{seconds:?}");
}

/// Google's recipes for 64 v5p chips took 1,374 s for two rows of 4M tokens, and 8,060 s for one of 10M.
#[test]
fn a_single_row_leaves_a_core_idle_in_maxtext_s_backward_pass() {
    let long = |seq: u64, batch: u64, remat: &str| {
        let model = json!({
            "layers": 32, "d_model": 4096, "heads": 16, "kv_heads": 4, "d_ff": 14336, "vocab": 128256,
        });
        let plan = json!({"cp": 64, "cp_strategy": "ring"});
        let changes = json!({"model": model, "seq": seq, "batch": batch, "parallelism": plan, "remat": remat});
        with(llama_2("ring"), changes)
    };
    let runs = [long(4 << 20, 2, "custom: attention output kept"), long(10 << 20, 1, "full")];
    let (seconds, _) = published(&runs, &Scratch::new());
    assert_near(seconds[1].unwrap() / seconds[0].unwrap(), 8060.0 / 1374.0, 0.06);
}

#[test]
fn slower_memory_keeps_matmuls_further_from_the_peak() {
    let scratch = Scratch::new();
    let shares = [4800, 2400, 1200].map(|rate| {
        let chip = format!("cluster = 'h100:1'\nchips.h100.memory_gb_per_second = {rate}");
        let cluster = scratch.write("c.toml", chip);
        let plan = unit(&format!("tests/models/two-matmuls.palm --cluster {cluster}")).plan;
        matmul_rate(&plan.cluster, &plan.mesh, Precision::Bf16) / 989e12
    });
    // The time of the fetches doubles, and that of the arithmetic stays.
    let [fast, middling, slow] = shares.map(f64::recip);
    assert!(1.0 < fast && fast < middling, "{shares:?}");
    assert_near(slow - middling, 2.0 * (middling - fast), 1e-6);
}

#[test]
fn the_length_alone_moves_the_search_between_strategies() {
    let strategies = |flags: &str, lengths: [u64; 2]| {
        lengths.map(|length| {
            let report = report(&format!("compile {LLAMA} --set batch=1,seq={length} {flags}"));
            report["context"].as_str().unwrap().split(':').next().unwrap().to_owned()
        })
    };
    // In the end no device holds all keys, and 64 devices are too many for the 32 heads.
    let [short, long] = strategies("--cluster v5p:4x4x4", [1 << 14, 1 << 23]);
    assert!(short == "all-gather" && ["usp", "ring"].contains(&&*long), "{short}, {long}");
    let [short, long] =
        strategies("--cluster v5e:4x4 --mesh tensor=1 --set layer=4", [1 << 18, 1 << 20]);
    assert!(short == "all-gather" && long == "ulysses", "{short}, {long}");
}

#[test]
fn runs_are_read_in_other_words_and_with_facts_missing() {
    let scratch = Scratch::new();
    let everything = "q,k,v,attention_out,gate_out,up_out,mlp_out";
    let policies = [
        (json!(null), "none"),
        (json!("Full: one activation kept per layer"), "full"),
        (json!("custom: layer input offloaded to host; rest recomputed"), "full"),
        (json!("minimal: weight-matmul outputs kept"), everything),
        (json!("save_dot_except_mlpwi"), "q,k,v,attention_out,mlp_out"),
        (json!("save_qkv_proj: three matmul outputs kept"), "q,k,v"),
        (json!("custom: q,k,v,out projections offloaded, rest recomputed"), "q,k,v,attention_out"),
        (json!("custom: key_proj and context on device, plus MLP output"), "k,mlp_out,a"),
        (json!("custom: attention output recomputed, q,k,v kept"), "q,k,v"),
    ];
    let varied = policies.iter().enumerate().map(|(id, (words, _))| {
        with(llama_2("ring"), json!({"id": id, "remat": words, "topology": null}))
    });
    let across = json!({"slices": 2, "chips": 128, "parallelism": {"fsdp": 64, "dcn_fsdp": 2}});
    let gpus = json!({"hardware": "H200-SXM", "topology": "16 nodes x 8"});
    let others = [
        with(llama_2("ring"), across.clone()),
        with(with(llama_2("ring"), across), gpus),
        llama_2("ring"),
        with(llama_2("ring"), json!({"step_seconds": 1.0})),
    ];
    let (seconds, _) = published(&varied.chain(others).collect::<Vec<_>>(), &scratch);
    for (id, (_, kept)) in policies.iter().enumerate() {
        let source = std::fs::read_to_string(scratch.path(&format!("models/{id}/model.palm")));
        assert_contains(&source.unwrap(), &format!("remat = \"{kept}\"\n"));
    }
    let [.., untimed, timed] = &seconds[..] else { unreachable!() };
    assert!(seconds.iter().all(Option::is_some) && untimed == timed, "{seconds:?}");
}

#[test]
fn a_bad_run_is_named_and_the_rest_are_predicted() {
    let faults = [
        (json!({"hardware": "abacus"}), "no chip is called `abacus`"),
        (json!({"seq": null}), "it has no `seq`"),
        (json!({"batch": "64"}), "`batch` must be a whole number above 0, not \"64\""),
        (json!({"chips": 128}), "its degrees multiply to 64, and it has 128 devices"),
        (json!({"slices": 2}), "it has 2 slices"),
        (json!({"parallelism": {"fsdp": 16, "sp": 4}}), "no axis for `parallelism.sp`"),
        (json!({"parallelism": {"cp": 64, "cp_strategy": "star"}}), "strategy is called `star`"),
    ];
    let bad = faults.iter().map(|(change, _)| with(llama_2("ring"), change.clone()));
    let unclear = with(llama_2("ring"), json!({"remat": "frugal"}));
    let (seconds, messages) = published(&bad.chain([unclear]).collect::<Vec<_>>(), &Scratch::new());
    assert_eq!(seconds.iter().position(Option::is_some), Some(faults.len()));
    faults.iter().for_each(|(_, message)| assert_contains(&messages, message));
    assert_contains(&messages, "`frugal` is no known policy");
}

#[test]
fn large_matmuls_run_at_the_chip_s_rate_and_small_ones_are_padded() {
    let sizes = "--set layer=4,batch=4,seq=2048 --cluster v5p:1x1x1 --remat none";
    let unit = unit(&format!("{LLAMA} {sizes}"));
    let weights = 4.0 * 4096.0 * (2.0 * 4096.0 + 2.0 * 1024.0 + 3.0 * 14336.0) + 4096.0 * 128_256.0;
    let rate = matmul_rate(&unit.plan.cluster, &unit.plan.mesh, Precision::Bf16);
    assert_near(step_time(&unit).breakdown.matmuls, 6.0 * weights * 8192.0 / rate, 0.01);

    let matmuls = |mlp| time(&format!("{LLAMA} {sizes} --set mlp={mlp}")).breakdown.matmuls;
    assert!(matmuls(1025) - matmuls(1024) > 0.6 * (matmuls(1152) - matmuls(1024)));
}

#[test]
fn attention_costs_what_is_visible_however_the_row_is_split() {
    let attention = |flags: &str| {
        let sizes = "--set layer=2,batch=8,seq=131072 --cluster v5p:2x2x2";
        time(&format!("{LLAMA} {sizes} {flags}")).breakdown.attention
    };
    let whole = attention("--remat a");
    for strategy in ["ring", "all-gather", "ulysses", "usp"] {
        assert_near(attention(&format!("--remat a --context {strategy}")), whole, 0.01);
    }
    // One forward pass more, where the backward pass is two and a half.
    assert_near(attention("--remat full") / whole, 4.5 / 3.5, 0.02);

    let scratch = Scratch::new();
    let masked = |mask: &str, flags: &str| {
        let source = include_str!("../../examples/llama.palm").replace(", mask: causal", mask);
        let sizes = "--set layer=2,batch=8,seq=131072 --cluster v5p:2x2x2 --remat a";
        time(&format!("{} {sizes} {flags}", scratch.write("m.palm", source))).breakdown.attention
    };
    for flags in ["", "--context ring"] {
        assert_near(masked(", mask: full", flags) / whole, 2.0, 0.01);
        let band = (8192.0 + 1024.0) / (131_072.0 / 2.0);
        assert_near(masked(", mask: causal, window: 8192", flags) / whole, band, 0.05);
    }
}

#[test]
fn a_gather_has_the_links_of_every_side_that_it_spans() {
    const BYTES: f64 = 1e12;
    for (cluster, rate) in [
        ("v5p:4x4x4", 6.0 * 90e9),
        ("v5p:2x2x2", 3.0 * 90e9),
        ("v6e:16x16", 4.0 * 90e9),
        ("v6e:8x16", 3.0 * 90e9),
        ("v6e:8x8", 2.0 * 90e9),
        ("h100:8", 0.9 * 450e9),
        ("mi300x:8", 0.9 * 7.0 * 64e9),
        ("h100:1024", 0.9 * 8.0 * 50e9),
    ] {
        let plan = unit(&format!("tests/models/two-matmuls.palm --cluster {cluster}")).plan;
        let axes = plan.mesh.of_kind(AxisKind::Fsdp);
        let seconds = collective_seconds(&plan.cluster, &plan.mesh, Pattern::Gather, &axes, BYTES);
        assert_near(seconds, BYTES * (1.0 - 1.0 / plan.mesh.devices() as f64) / rate, 0.03);
    }
}

/// "How to Scale Your Model" measured these bus bandwidths.
#[test]
fn small_sums_are_slow_on_nvlink() {
    let plan = unit("tests/models/two-matmuls.palm --cluster h100:8").plan;
    let axes = plan.mesh.of_kind(AxisKind::Fsdp);
    for (bytes, rate) in [(10e9, 370e9), (58e6, 150e9)] {
        let seconds =
            collective_seconds(&plan.cluster, &plan.mesh, Pattern::AllReduce, &axes, bytes);
        assert_near(1.75 * bytes / seconds, rate, 0.05);
    }
}

#[test]
fn weights_travel_behind_enough_arithmetic_and_activations_do_not() {
    let share = |flags: &str, kind| {
        let time = time(&format!("{LLAMA} --set batch=64 {flags}"));
        time.breakdown.exposed_over(kind) / time.seconds
    };
    assert!(share("--set seq=8192", AxisKind::Fsdp) < 0.05);
    assert!(share("--set seq=128", AxisKind::Fsdp) > 0.5);
    assert!(share("--mesh tensor=4", AxisKind::Tensor) > 0.07);
    assert!(share("--set seq=1048576 --context ring", AxisKind::Context) < 0.1);
}

#[test]
fn the_gradients_of_weights_are_computed_while_activations_travel() {
    let time =
        time(&format!("{LLAMA} --set batch=4 --cluster h100:8 --mesh tensor=8 --remat none"));
    let exposed_shares = [false, true].map(|reverse| {
        let layer = time.timelines.iter().find(|it| it.is_layer && it.reverse == reverse).unwrap();
        let is_transfer = |event: &&Event| matches!(event.activity, Activity::Transfer { .. });
        let (transfers, kernels): (Vec<_>, Vec<_>) = layer.events.iter().partition(is_transfer);
        let [sending, computing] =
            [transfers, kernels].map(|events| events.iter().map(|it| it.seconds).sum::<f64>());
        (layer.seconds - computing) / sending
    });
    assert!(exposed_shares[0] > 0.9 && exposed_shares[1] < 0.5, "{exposed_shares:?}");
}

#[test]
fn timelines_hold_their_events_one_after_another() {
    let flags = "--mesh context=4,tensor=2 --context ring --microbatches 2 --slices 2 --tiles 2";
    let time = time(&format!("{LLAMA} {flags}"));
    let layers = time.timelines.iter().filter(|timeline| timeline.is_layer && timeline.times == 64);
    assert_eq!(layers.map(|timeline| timeline.reverse).collect::<Vec<_>>(), [false, true]);
    for timeline in &time.timelines {
        let (mut device_free, slack) = (0.0, timeline.seconds * 1e-9);
        for event in &timeline.events {
            assert!(event.start + event.seconds <= timeline.seconds + slack, "{event:?}");
            if !matches!(event.activity, Activity::Transfer { .. }) {
                assert!(event.start >= device_free - slack, "{event:?}");
                device_free = event.start + event.seconds;
            }
        }
    }
}

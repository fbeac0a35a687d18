//! A plan's predicted peak against a device's memory: with room, inside the margin, and beyond it.

use serde_json::Value;

use crate::common::{Outcome, Scratch, assert_contains, command, contents, run};

const MODEL: &str =
    "examples/llama.palm --set layer=16,embed=2048,qk=64,mlp=8192,vocab=32000,batch=8,seq=4096";
const TPUS: (&str, &str) = ("tpu-v5e", "2x2");
const INSIDE_THE_MARGIN: &str = "less than the 15% margin";

/// Runs palmc on a cluster whose chips have so many bytes.
fn with_memory((chip, shape): (&str, &str), bytes: f64, arguments: &str) -> Outcome {
    let (scratch, gib) = (Scratch::new(), bytes / f64::from(1 << 30));
    let cluster = format!("cluster = \"{chip}:{shape}\"\nchips.{chip}.memory_gib = {gib}\n");
    run(&mut command(&format!("{arguments} --cluster {}", scratch.write("chips.toml", cluster))))
}

#[track_caller]
fn report(outcome: &Outcome) -> Value {
    assert_eq!(outcome.status, Some(0), "{}", outcome.stderr);
    serde_json::from_str(&outcome.stdout).unwrap()
}

/// The flags that a refusal offers.
#[track_caller]
fn way_out(refusal: &Outcome) -> &str {
    assert_eq!(refusal.status, Some(1), "{}", refusal.stdout);
    refusal.stderr.split_once("pin the whole plan: `").unwrap().1.split('`').next().unwrap()
}

fn smallest_peak() -> f64 {
    let compile = |flags: &str| with_memory(TPUS, 1e9, &format!("compile {MODEL} {flags} --json"));
    report(&compile(way_out(&compile(""))))["peak_bytes"].as_f64().unwrap()
}

#[test]
fn a_plan_with_room_gets_no_warning() {
    let outcome = with_memory(TPUS, 1.16 * smallest_peak(), &format!("compile {MODEL} --json"));
    assert_eq!((&report(&outcome)["fits"], &*outcome.stderr), (&true.into(), ""));
}

#[test]
fn inside_the_margin_a_model_compiles_with_a_warning() {
    let (peak, scratch) = (smallest_peak(), Scratch::new());
    for room in [1.001, 1.07] {
        let output = scratch.path(&room.to_string());
        let outcome =
            with_memory(TPUS, room * peak, &format!("compile {MODEL} --json -o {output}"));
        let report = report(&outcome);
        assert_contains(&outcome.stderr, INSIDE_THE_MARGIN);
        assert_eq!(report["fits"], false);
        assert!(report["peak_bytes"].as_u64() <= report["capacity_bytes"].as_u64(), "{report}");
        assert!(contents(output).iter().any(|(name, _)| name.ends_with("step.mlir")));
    }
    for (arguments, shown) in [("compile --emit stablehlo", "func.func"), ("plan", "GiB tight")] {
        let outcome = with_memory(TPUS, 1.07 * peak, &format!("{arguments} {MODEL}"));
        assert_contains(&outcome.stderr, INSIDE_THE_MARGIN);
        assert_contains(&outcome.stdout, shown);
    }
}

#[test]
fn beyond_the_memory_a_model_is_refused_until_its_plan_is_pinned() {
    let (memory, scratch) = (0.9 * smallest_peak(), Scratch::new());
    let output = scratch.path("out");
    let compile = |flags: &str| {
        with_memory(TPUS, memory, &format!("compile {MODEL} {flags} --json -o {output}"))
    };
    let refusal = compile("");
    assert_contains(&refusal.stderr, "no plan fits");
    assert!(!std::fs::exists(&output).unwrap());

    let anyway = compile(way_out(&refusal));
    assert!(report(&anyway)["peak_bytes"].as_f64().unwrap() > memory);
    assert_contains(&anyway.stderr, "should run out of memory");
    assert!(std::fs::exists(&output).unwrap());
}

#[test]
fn a_gpu_s_edge_is_what_its_allocator_gets_on_a_damaged_cluster_too() {
    let pins = "--mesh data=2,fsdp=1,context=1,tensor=4 --remat full --tiles 1 --kernels none";
    for damage in ["", "--lost 7 --recovery nonuniform"] {
        let compile = |memory| {
            with_memory(("h100", "8"), memory, &format!("compile {MODEL} {pins} {damage} --json"))
        };
        // Microbatches are left to the search, and this finds the least that it can need.
        let (mut too_little, mut enough) = (1e9, 16e9);
        while enough > 1.005 * too_little {
            let middle = f64::sqrt(too_little * enough);
            let is_enough = compile(middle).status == Some(0);
            *(if is_enough { &mut enough } else { &mut too_little }) = middle;
        }
        let tight = compile(enough);
        assert_contains(&tight.stderr, "less than the 5% margin");
        let report = report(&tight);
        assert_eq!(report["fits"], false, "{damage}");
        let cohorts = report["recovery"]["cohorts"].as_array().into_iter().flatten();
        let peaks = cohorts.chain([&report]).map(|it| it["peak_bytes"].as_f64().unwrap());
        let peak = peaks.fold(0.0, f64::max);
        let card = peak / 0.92;
        assert!(too_little < card && card <= enough, "{damage}: {peak} in {enough}");
    }
}

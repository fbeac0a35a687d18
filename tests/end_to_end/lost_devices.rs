//! Clusters that have lost devices, or have slow ones.

use std::sync::Arc;

use itertools::Itertools;
use palmc::build;
use palmc::compare::Pair;
use palmc::planning::Planned;
use palmc_data::test_batch;
use palmc_frontend::Model;
use palmc_ir::manifest::{Relay, Stage};
use palmc_ir::{Block, OpKind, Partners};
use palmc_passes::Unit;
use palmc_passes::cohorts::Work;
use palmc_runtime::{batch_shape, directory};
use serde_json::Value;

use crate::common::{
    SPLIT_VOCABULARY, Scratch, assert_close, assert_contains, assert_passed, contents, fails, json,
    model, relative_error, run, start, succeeds,
};
use crate::gpu::gpu_command;
use crate::long_runs::processes::{assert_same_losses, report};

/// One key and value head, fused weights, and sizes that no degree divides.
const PALM: &str =
    "examples/palm-tiny.palm --set layer=2,embed=22,head=5,qk=6,mlp=37,vocab=67,batch=13,seq=9";
const LLAMA: &str = "examples/llama-3.1-8b.palm --cluster h100:64 --set batch=512";

fn planned(arguments: &str) -> Model {
    Planned::new(model(arguments), None).unwrap().model
}

/// The tensor degree of each replica.
fn degrees(model: &Model) -> Vec<u64> {
    let cohorts = model.settings.recovery.as_ref().unwrap().cohorts.iter();
    let degrees = cohorts.map(|cohort| cohort.settings.degrees);
    degrees.flat_map(|it| vec![it.tensor.unwrap(); it.data.unwrap() as usize]).collect()
}

/// The planner's cohorts, with so many of the lead's rows for its partners, whether or not that pays.
fn with_partners(arguments: &str, rows: u64) -> Model {
    let mut model = planned(&format!("{arguments} --recovery nonuniform"));
    let recovery = Arc::make_mut(model.settings.recovery.as_mut().unwrap());
    let (lead, followers) = recovery.cohorts.split_first().unwrap();
    let replicas = followers.iter().filter_map(|it| it.settings.degrees.data).max().unwrap();
    assert!(rows < lead.rows.end && Some(replicas) < lead.settings.degrees.data);
    let settings = lead.settings.clone();
    recovery.partners = Some(Partners { replicas, rows, settings, seconds: 0.0 });
    model
}

#[track_caller]
fn matches_one_device(arguments: &str, expected_degrees: &[u64]) {
    let model = planned(&format!("{arguments} --recovery nonuniform"));
    assert_eq!(degrees(&model), expected_degrees);
    assert_steps_match(&model);
}

/// Every gradient of each step, and the weights after five steps that nothing corrects.
#[track_caller]
pub fn assert_steps_match(model: &Model) {
    let Pair { planned, plain, .. } = Pair::new(model).unwrap();
    let [mut damaged, mut whole] = [&planned, &plain].map(start);
    whole.last_step = damaged.last_step;
    let first = whole.params().unwrap();
    for step in 1..=5 {
        let batch = test_batch(batch_shape(&plain.manifest), step as u32);
        let [found, expected] = [&mut damaged, &mut whole].map(|it| it.step(step, &batch).unwrap());
        assert_close(found.loss, expected.loss, 1e-5);
        for (found, expected) in found.metrics.iter().zip_eq(&expected.metrics) {
            assert_close(found.1, expected.1, 1e-5);
        }
        for (path, expected) in &expected.gradients {
            let (found, expected) = (&found.gradients[path].data, &expected.data);
            assert!(
                found == expected || relative_error(found, expected) < 1e-4,
                "{path}, step {step}"
            );
        }
    }
    let [found, expected] = [damaged, whole].map(|session| {
        let params = session.params().unwrap();
        let pairs = params.iter().flat_map(|(path, now)| now.data.iter().zip(&first[path].data));
        pairs.map(|(now, then)| now - then).collect_vec()
    });
    assert!(relative_error(&found, &expected) < 1e-3);
}

#[test]
fn four_and_three() {
    matches_one_device(
        &format!("{PALM} --mesh data=2,fsdp=1,tensor=4 --lost 5 {SPLIT_VOCABULARY}"),
        &[4, 3],
    );
}

#[test]
fn four_and_two() {
    matches_one_device(&format!("{PALM} --mesh data=2,fsdp=1,tensor=4 --lost 0,6"), &[4, 2]);
}

#[test]
fn four_and_four_and_three() {
    let flags =
        "--cluster cpu:12 --mesh data=3,fsdp=1,tensor=4 --lost 11 --microbatches 2 --remat full";
    matches_one_device(&format!("{PALM} {flags}"), &[4, 4, 3]);
}

#[test]
fn replicas_with_fsdp() {
    let flags =
        format!("--cluster cpu:16 --mesh data=2,fsdp=2,tensor=4 --lost 2 {SPLIT_VOCABULARY}");
    matches_one_device(&format!("{PALM} {flags}"), &[4, 3]);
}

#[test]
fn replicas_with_a_split_sequence() {
    let flags = "--mesh data=2,fsdp=1,context=2,tensor=2 --context ring --lost 2";
    matches_one_device(&format!("{PALM} {flags}"), &[2, 1]);
}

#[test]
fn dropout_penalties_tied_and_frozen_weights() {
    let flags = "--mesh data=3,fsdp=1,tensor=3 --lost 0";
    matches_one_device(&format!("tests/models/everything.palm {flags}"), &[3, 3, 2]);
}

#[test]
fn scalars_grouped_heads_and_metrics_of_the_whole_batch() {
    let flags = "--set seq=128 --mesh data=3,fsdp=1,tensor=4 --lost 3 --slow 4-7=0.95";
    // Three devices cannot split both.
    let split = "--split kv=tensor,group=tensor,vocab=tensor";
    matches_one_device(&format!("tests/models/shares.palm {flags} {split}"), &[4, 4, 3]);
}

#[test]
fn a_follower_of_several_replicas() {
    let flags = "--mesh data=5,fsdp=1,tensor=2 --slow 0-3=0.5";
    matches_one_device(&format!("tests/models/shares.palm {flags}"), &[2; 5]);
    let flags = "--cluster cpu:24 --mesh data=6,fsdp=2,tensor=2 --slow 0-11=0.9";
    matches_one_device(&format!("{PALM} {flags}"), &[2; 6]);
}

#[test]
fn partners_with_fewer_rows() {
    let flags = "--cluster cpu:12 --mesh data=3,fsdp=2,tensor=2 --lost 11 --microbatches 2";
    assert_steps_match(&with_partners(&format!("{PALM} {flags}"), 3));
    let flags = "--mesh data=3,fsdp=1,tensor=2 --lost 0";
    assert_steps_match(&with_partners(&format!("tests/models/everything.palm {flags}"), 1));
}

#[test]
fn partners_with_a_split_sequence() {
    let flags = "--cluster cpu:12 --mesh data=3,fsdp=1,context=2,tensor=2 --lost 2";
    assert_steps_match(&with_partners(&format!("{PALM} {flags}"), 2));
}

#[test]
fn several_partners_with_scalars_and_two_followers() {
    let flags = "--set batch=17 --mesh data=7,fsdp=1,tensor=2 --slow 0-3=0.9,4-7=0.8";
    let model = with_partners(&format!("tests/models/shares.palm {flags}"), 2);
    assert_eq!(model.settings.recovery.as_ref().unwrap().cohorts.len(), 3);
    assert_steps_match(&model);
}

#[test]
fn the_other_methods_and_bf16_match_too() {
    for flags in ["--recovery drop", "--recovery uniform", "--recovery nonuniform --precision bf16"]
    {
        let model = planned(&format!("{PALM} --mesh data=2,fsdp=1,tensor=2 --lost 1 {flags}"));
        assert_passed(&Pair::new(&model).unwrap().compare().unwrap());
    }
    let slices = planned(&format!("{PALM} --cluster cpu:2 --slices 3 --lost 2"));
    assert_eq!(slices.settings.recovery.as_ref().unwrap().cohorts[0].devices, [0, 1, 4, 5]);
    assert_passed(&Pair::new(&slices).unwrap().compare().unwrap());
}

/// Those of one device, with its padding.
fn matmul_flops(unit: &Unit, block: &Block) -> u64 {
    let (dims, mesh) = (&unit.schema.dims, &unit.plan.mesh);
    let flops = block.ops.iter().map(|op| match &op.kind {
        OpKind::Dot { over, .. } => {
            let summed =
                over.iter().map(|&dim| unit.step.ty(op.operands[0]).extent(dim, dims, mesh));
            2 * summed.chain(unit.step.ty(op.results[0]).local_shape(dims, mesh)).product::<u64>()
        }
        OpKind::Loop(repeat) => dims.size(repeat.dim) * matmul_flops(unit, &repeat.body),
        _ => 0,
    });
    flops.sum()
}

#[test]
fn a_healthy_device_does_no_more_for_a_token_and_every_link_carries_the_same() {
    let flags = format!("{LLAMA} --mesh data=8,fsdp=1,tensor=8 --remat full --kernels none");
    let whole = build::staged(&planned(&flags)).unwrap().state;
    let model = planned(&format!("{flags} --lost 17 --recovery nonuniform"));
    assert_eq!(degrees(&model), [8, 8, 8, 8, 8, 8, 8, 7]);
    let recovery = model.settings.recovery.as_ref().unwrap();
    let (all, partner) = (recovery.cohorts[0].rows.end, recovery.partners.as_ref().unwrap().rows);
    let rows = (all - partner) / 6;
    assert!(all == partner + 6 * rows && rows > partner.max(64) && 512 - all < 64, "{recovery:?}");
    assert_eq!(recovery.seconds, recovery.cohorts[0].seconds, "the transfers are hidden");
    let staged = build::staged(&model).unwrap();
    let lead = staged.step();
    // Until the partner has its follower's gradients, the other six do nothing but compute.
    let before = staged.stages.iter().take_while(|(it, _)| !it.program.contains("scalars"));
    let theirs = before.filter(|(stage, _)| stage.device_numbers().any(|it| (8..56).contains(&it)));
    assert!(theirs.map(|(stage, _)| &*stage.program).eq(["totals", Stage::STEP]));
    assert_eq!(
        matmul_flops(lead, &lead.step.body) / rows,
        matmul_flops(&whole, &whole.step.body) / 64
    );

    let relays = staged.stages.iter().filter_map(|(_, work)| match work {
        Work::Relay(relay) if !relay.dealt.is_empty() => Some(relay),
        _ => None,
    });
    for Relay { dealt, pairs, .. } in relays.collect_array::<2>().unwrap() {
        assert_eq!(pairs[0].clone().map(Iterator::count).iter().sum::<usize>(), 15);
        // A row of each buffer goes over each of the 8 x 7 links, and that is the model once.
        let row: u64 = dealt.iter().map(|it| it.shape[1..].iter().product::<u64>()).sum();
        assert_close((56 * row) as f32, model.program.schema.param_count() as f32, 0.01);
    }
}

#[test]
fn the_planner_sets_the_methods_side_by_side() {
    let seconds = |way: &Value| way["step_seconds"].as_f64().unwrap();
    let plan = json(&format!("plan {LLAMA} --mesh tensor=8 --lost 17,40"));
    assert_eq!(plan["devices"], 64);
    let all = [&plan["recovery"]].into_iter().chain(plan["alternatives"].as_array().unwrap());
    let all = all.collect_vec();
    assert!(all.is_sorted_by(|a, b| seconds(a) <= seconds(b)));
    let of = |method: &str| *all.iter().find(|way| way["method"] == method).unwrap();
    assert!(seconds(of("nonuniform")) < 0.9 * seconds(of("drop")));
    assert_eq!((&of("drop")["idle"], &of("uniform")["lost"]), (&14.into(), &[17, 40].into()));

    let flags = "--mesh data=8,tensor=8 --remat full --slow 3=0.9 --recovery nonuniform";
    let slow = json(&format!("plan {LLAMA} {flags}"));
    let cohort = &slow["recovery"]["cohorts"][1];
    assert_eq!(cohort["mesh"]["tensor"], 8);
    assert!((54..60).contains(&cohort["rows"].as_u64().unwrap()), "{cohort}");
}

#[test]
fn the_gpu_compiler_accepts_every_program() {
    let flags = "--set layer=2 --mesh data=4,fsdp=2,tensor=8 --lost 17 --recovery nonuniform";
    let outcome = run(&mut gpu_command(&format!("compile {LLAMA} {flags} --aot --json")));
    assert_eq!(outcome.status, Some(0), "{}", outcome.stderr);
    let report: Value = serde_json::from_str(&outcome.stdout).unwrap();
    assert_eq!(report["recovery"]["cohorts"][1]["mesh"]["tensor"], 7);
    assert_eq!(report["recovery"]["partners"]["replicas"], 1);
    assert_eq!(report["mesh"]["data"], 3);
    assert!(report["aot"]["peak_bytes"].as_u64().unwrap() > 1 << 28);
}

#[test]
fn a_run_loses_devices_and_hosts_and_gets_them_back() {
    let scratch = Scratch::new();
    let [whole, broken, compiled] = ["whole", "broken", "compiled"].map(|name| scratch.path(name));
    let data = "--data docs/tpu.md --eval-data docs/memory.md --eval-batches 1";
    let model = "examples/palm-tiny.palm --set layer=1,batch=6,seq=16";
    let eval_loss = |report: Value| report["eval_loss"].as_f64().unwrap() as f32;
    let expected =
        eval_loss(json(&format!("train {model} {data} --cluster cpu:1 --steps 8 -o {whole}")));

    let plan = "--cluster cpu:6 --mesh data=3,fsdp=1,tensor=2";
    let train = |steps| format!("{data} --steps {steps} -o {broken}");
    report(3, &format!("train {model} {plan} {}", train(2)));
    report(2, &format!("train {model} {plan} --lost 2-3 {}", train(4)));
    report(3, &format!("train {model} {plan} --lost 0 --recovery drop {}", train(6)));
    // The first process then holds none of the state.
    let parted = build::complete(&with_partners(&format!("{model} {plan} --lost 0"), 1)).unwrap();
    directory::write(&parted, compiled.as_ref()).unwrap();
    assert_close(eval_loss(report(5, &format!("train {compiled} {}", train(8)))), expected, 1e-5);
    assert_same_losses(&broken, &whole, 1e-5);
}

#[test]
fn what_cannot_go_on_is_refused_and_the_checkpoint_stays() {
    let scratch = Scratch::new();
    let run = scratch.path("run");
    let train = format!(
        "train tests/models/shares.palm --data random -o {run} --mesh data=2,fsdp=1,tensor=2"
    );
    succeeds(&format!("{train} --steps 1"));
    let saved = || contents(format!("{run}/program"));
    let before = saved();
    for (status, flags, words) in [
        (1, "--lost 4", "cpu:4 has no device 4"),
        (1, "--slow 9=0.5", "has no device 9"),
        (1, "--lost 0-3", "every device of cpu:4 is lost"),
        (1, "--lost 1-3 --recovery drop", "no replica of cpu:4 is left"),
        (
            1,
            "--lost 1 --recovery nonuniform --set whole_batch=true",
            "needs the whole batch at once",
        ),
        (2, "--lost 3-1", "`3-1` is not a device's number"),
        (2, "--lost 0-99999999999", "is not a device's number"),
        (2, "--slow 1=0", "from 0.001 to 1"),
        (2, "--recovery spare", "expected `nonuniform`"),
    ] {
        assert_contains(&fails(status, &format!("{train} --steps 2 {flags}")), words);
    }
    assert_eq!(saved(), before);
    let report = json(&format!("{train} --steps 2 --lost 1 --set whole_batch=true"));
    assert_eq!(report["resumed_after"], 1);

    let few = "compile examples/llama-3.1-8b.palm --cluster h100:8 --lost 1-7";
    assert_contains(&fails(1, few), "(1 of its devices) cannot hold the model");
    assert_contains(&fails(1, &format!("compile {PALM} --cluster v5p-8 --lost 1")), "whole slices");
}

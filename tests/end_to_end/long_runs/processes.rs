//! Jobs of several real processes, on this machine.

use std::process::Command;

use serde_json::Value;

use super::{MODEL, Running, data, event_steps, kept, losses, send, weights};
use crate::common::{
    Outcome, Scratch, assert_close, assert_contains, command, json, run, succeeds,
};

/// They use shared memory and loopback alone.
pub const MPIRUN: &str = "mpirun --mca btl self,vader --mca pml ob1 --mca oob_tcp_if_include lo \
                          --oversubscribe --allow-run-as-root --bind-to none";

/// So many processes for each list of arguments.
pub fn job(parts: &[(usize, &str)]) -> Command {
    let mut launcher = Command::new("mpirun");
    launcher.args(MPIRUN.split_whitespace().skip(1));
    for (at, (count, arguments)) in parts.iter().enumerate() {
        let palmc = command(arguments);
        launcher.args((at > 0).then_some(":")).args(["-n", &count.to_string()]);
        launcher.arg(palmc.get_program()).args(palmc.get_args());
        launcher.envs(palmc.get_envs().filter_map(|(name, value)| Some((name, value?))));
    }
    launcher
}

#[track_caller]
pub fn report(processes: usize, arguments: &str) -> Value {
    let Outcome { status, stdout, stderr } =
        run(&mut job(&[(processes, &format!("{arguments} --json"))]));
    assert_eq!(status, Some(0), "{processes} x palmc {arguments}\n{stdout}{stderr}");
    serde_json::from_str(&stdout).unwrap()
}

#[track_caller]
pub fn assert_same_losses(run: &str, expected: &str, tolerance: f32) {
    let (found, expected) = (losses(run), losses(expected));
    assert_eq!(found.len(), expected.len());
    found.into_iter().zip(expected).for_each(|(a, b)| assert_close(a, b, tolerance));
}

fn match_one_process(plans: &[(usize, &str)]) {
    let scratch = Scratch::new();
    let train = "train examples/palm-tiny.palm --set layer=1,batch=6,seq=16 --steps 4 \
                 --data docs/tpu.md --eval-data docs/memory.md --eval-batches 2";
    let alone = scratch.path("alone");
    let held_out = |report: Value| report["eval_loss"].as_f64().unwrap() as f32;
    let expected = held_out(json(&format!("{train} --cluster cpu:1 -o {alone}")));
    for (number, (processes, plan)) in plans.iter().enumerate() {
        let run = scratch.path(&number.to_string());
        let found = held_out(report(*processes, &format!("{train} {plan} -o {run}")));
        println!("{processes} processes, {plan}");
        assert_close(found, expected, 1e-5);
        assert_same_losses(&run, &alone, 1e-5);
    }
}

#[test]
fn two_processes_give_the_losses_of_one_with_each_axis_between_them() {
    match_one_process(&[
        (2, "--mesh data=2,tensor=2"),
        (2, "--mesh fsdp=2"),
        (2, "--mesh context=2 --context ulysses"),
        (2, "--mesh tensor=2"),
        (2, "--cluster cpu:2 --slices 2 --mesh fsdp=2"),
    ]);
}

#[test]
fn four_processes_give_the_losses_of_one_with_each_axis_between_them() {
    match_one_process(&[
        (4, "--mesh data=2,tensor=2"),
        (4, "--mesh context=4 --context ring"),
        (4, "--cluster cpu:2 --slices 2 --mesh fsdp=2"),
    ]);
}

#[test]
fn rows_reach_their_experts_in_another_process() {
    let scratch = Scratch::new();
    let [alone, apart] = ["alone", "apart"].map(|name| scratch.path(name));
    let train = "train tests/models/experts.palm --set layer=2,skew=0.03 --data random --steps 4";
    succeeds(&format!("{train} --cluster cpu:1 -o {alone}"));
    report(2, &format!("{train} --mesh expert=4 -o {apart}"));
    assert_same_losses(&apart, &alone, 1e-5);
}

#[test]
fn processes_that_disagree_stop_before_the_first_step() {
    let scratch = Scratch::new();
    let path = scratch.path("run");
    let train = format!("train {MODEL} --mesh fsdp=2 --data random -o {path}");
    for (flag, what) in [("--set hidden=24", "the program"), ("--steps 7", "the flags")] {
        let outcome = run(&mut job(&[(1, &train), (1, &format!("{train} {flag}"))]));
        assert_eq!(outcome.status, Some(1));
        assert_contains(&outcome.stderr, &format!("processes 0 and 1 disagree on {what}"));
        assert!(losses(&path).is_empty());
    }
}

#[test]
fn a_signal_to_one_process_saves_and_stops_all() {
    let scratch = Scratch::new();
    let path = scratch.path("run");
    let flags = "--mesh fsdp=2 --data random --steps 10000000 --save-every 10000000";
    let mut running = Running::start(&mut job(&[(2, &format!("train {MODEL} {flags} -o {path}"))]));
    running.runs_until(|| losses(&path).len() > 2);
    send("TERM", running.children()[1]);
    assert_eq!(running.status(), Some(1));
    assert_eq!(kept(&path), [losses(&path).len() as u64]);
}

#[test]
fn a_run_goes_on_with_fewer_processes() {
    let scratch = Scratch::new();
    let [whole, broken] = ["whole", "broken"].map(|name| scratch.path(name));
    let train = format!("train {MODEL} --data {}", data(&scratch, "d", 0..0));
    succeeds(&format!("{train} --cluster cpu:1 --steps 15 -o {whole}"));
    for (processes, mesh, steps) in
        [(4, "fsdp=2,tensor=2", 5), (2, "fsdp=2", 10), (1, "data=3", 15)]
    {
        report(processes, &format!("{train} --mesh {mesh} --steps {steps} -o {broken}"));
    }
    assert_eq!(event_steps(&broken, "resumed"), [5, 10]);
    assert_same_losses(&broken, &whole, 1e-5);
}

#[test]
fn two_processes_roll_back_as_one_does() {
    let scratch = Scratch::new();
    let [one, two] = ["one", "two"].map(|name| scratch.path(name));
    let flags = "--mesh fsdp=2 --set length=80 --save-every 10 --steps 70";
    let train = format!("train {MODEL} {flags} --data {}", data(&scratch, "bad", 62..70));
    succeeds(&format!("{train} -o {one}"));
    report(2, &format!("{train} -o {two}"));
    assert_eq!([&one, &two].map(|run| event_steps(run, "rolled_back")), [[50], [50]]);
    assert_same_losses(&two, &one, 1e-5);
    assert_eq!(weights(&two).len(), weights(&one).len());
}

//! Real faults in jobs whose processes are hosts in network namespaces, and the recovery from them.

use std::fs;
use std::process::{Command, Stdio};

use itertools::Itertools;
use palmc_ir::hardware::Platform;
use palmc_runtime::backend::install;
use serde_json::{Value, json};

use super::namespaces::Namespaces;
use super::processes::assert_same_losses;
use super::{MODEL, Running, events, kept, losses, send};
use crate::common::{Scratch, assert_contains, command, fails, json, run, succeeds};

const HOSTS: &str = "tests/four-hosts";
const ALL: &str = "host0,host1,host2,host3";
const TRAIN: &str = "--set embed=64,hidden=200 --data random";
const ENDLESS: &str = "--mesh data=4 --steps 10000000";
/// Only for a job that is to stall: a busy machine can hold any other up for so long.
const IMPATIENT: &str = "--mesh data=4 --steps 10000000 --patience 10";

struct Cluster {
    job: Running,
    network: Namespaces,
    run: String,
    _scratch: Scratch,
}

impl Cluster {
    /// With `supervision`, the job runs under `palmc supervise` with those flags.
    fn start(flags: &str, supervision: Option<&str>) -> Self {
        Self::start_in(network(&[]), flags, supervision)
    }

    fn start_in(network: Namespaces, flags: &str, supervision: Option<&str>) -> Self {
        let scratch = Scratch::new();
        let run = scratch.path("run");
        let launcher = launcher(&run, flags, supervision);
        let job = Running::start(network.enter(&launcher).stdin(Stdio::null()));
        let mut cluster = Self { job, network, run, _scratch: scratch };
        cluster.runs_until(|run| record(run, 1, 0)["pace"].is_object());
        cluster
    }

    #[track_caller]
    fn runs_until(&mut self, is_reached: impl Fn(&str) -> bool) {
        self.job.runs_until(|| is_reached(&self.run));
    }

    fn pid(&self, job: u64, rank: u32) -> u32 {
        record(&self.run, job, rank)["pid"].as_u64().unwrap() as u32
    }

    fn fault(&self, arguments: &str) -> Running {
        Running::start(&mut self.network.enter(Command::new(HOSTS).args(arguments.split(' '))))
    }

    #[track_caller]
    fn assert_names(&self, fault: &str, processes: &[u32]) -> Value {
        let found = json(&format!("diagnose {}", self.run));
        let expected = [&json!(fault), &json!(processes)];
        assert_eq!([&found["fault"], &found["processes"]], expected, "{found:#}");
        found
    }
}

/// A launcher that is killed outright leaves its processes behind.
impl Drop for Cluster {
    fn drop(&mut self) {
        if self.job.0.try_wait().is_ok_and(|status| status.is_none()) {
            self.job.signal("TERM");
            self.job.status();
        }
    }
}

/// Four hosts, after these commands of their script.
fn network(faults: &[&str]) -> Namespaces {
    Namespaces::new(&["up"].iter().chain(faults).map(|it| format!("{HOSTS} {it}")).join("; "))
}

fn launcher(run: &str, flags: &str, supervision: Option<&str>) -> Command {
    let train = command(&format!("train {MODEL} {TRAIN} {flags} -o {run}"));
    let mut launcher = match supervision {
        Some(flags) => command(&format!("supervise {run} --hosts {ALL} {flags} -- {HOSTS}")),
        None => Command::new(HOSTS),
    };
    launcher.args(["launch", "--host", supervision.map_or(ALL, |_| "{hosts}")]);
    launcher.arg(train.get_program()).args(train.get_args());
    launcher.envs(train.get_envs().filter_map(|(name, value)| Some((name, value?))));
    launcher
}

/// Four hosts, of which the third computes wrongly after the fault `err`.
fn weak_network() -> Namespaces {
    network(&[&format!("weaken 2 {}", install(Platform::Cpu).unwrap().display())])
}

/// The supervisor's status and report.
fn supervised(network: &Namespaces, folder: &str, flags: &str) -> (Option<i32>, Value) {
    let outcome = run(&mut network.enter(&launcher(folder, flags, Some("--json"))));
    eprint!("{}", outcome.stderr);
    (outcome.status, serde_json::from_str(&outcome.stdout).unwrap())
}

fn path(run: &str, job: u64, rank: u32) -> String {
    format!("{run}/health/job-{job:06}/{rank}.json")
}

fn record(run: &str, job: u64, rank: u32) -> Value {
    fs::read(path(run, job, rank)).map_or(Value::Null, |it| serde_json::from_slice(&it).unwrap())
}

#[track_caller]
fn assert_has_unbroken_losses(run: &str) {
    let steps = losses(run).len();
    assert_eq!(kept(run).last(), Some(&(steps as u64)));
    let whole = format!("{run}-whole");
    succeeds(&format!("train {MODEL} {TRAIN} --cluster cpu:1 --steps {steps} -o {whole}"));
    assert_same_losses(run, &whole, 1e-4);
}

#[test]
fn a_stopped_process_is_blamed_and_damaged_records_give_what_they_can() {
    let mut cluster = Cluster::start(IMPATIENT, None);
    send("STOP", cluster.pid(1, 0));
    assert_eq!(cluster.job.status(), Some(1));
    assert_eq!(cluster.assert_names("stopped", &[0])["hosts"], json!(["host0"]));

    let run = &cluster.run;
    fs::remove_file(path(run, 1, 0)).unwrap();
    fs::write(path(run, 1, 3), &fs::read(path(run, 1, 3)).unwrap()[..200]).unwrap();
    let missing = ["the record of process 0 is missing", "the record of process 3 is cut off"];
    assert_eq!(cluster.assert_names("stopped", &[0])["missing"], json!(missing));
    fs::write(path(run, 1, 1), r#"{"format": 2}"#).unwrap();
    fs::write(path(run, 1, 2), [0xff; 9]).unwrap();
    assert_contains(&cluster.assert_names("unknown", &[]).to_string(), "from a newer palmc");
    fs::remove_dir_all(format!("{run}/health")).unwrap();
    assert_eq!(cluster.assert_names("unknown", &[])["missing"], json!(["the job has no records"]));
}

#[test]
fn a_process_whose_training_thread_stands_still_has_hung() {
    let mut cluster = Cluster::start(&format!("{IMPATIENT} --save-every 1"), None);
    let _tracer = cluster.fault(&format!("hang {}", cluster.pid(1, 2)));
    assert_eq!(cluster.job.status(), Some(1));
    assert_eq!(cluster.assert_names("hung", &[2])["hosts"], json!(["host2"]));
}

#[test]
fn a_device_that_goes_wrong_is_left_out_and_none_of_its_work_is_saved() {
    let flags = "--cluster cpu:4 --mesh data=4,fsdp=1,tensor=1 --steps 10000000 --save-every 1";
    let mut cluster = Cluster::start_in(weak_network(), flags, Some(""));
    assert_eq!(cluster.fault("err").status(), Some(0));
    cluster.runs_until(|run| record(run, 2, 0)["taken"].as_u64() > Some(1));
    cluster.job.signal("TERM");
    assert_eq!(cluster.job.status(), Some(1));

    let run = &cluster.run;
    let [fault] = &events(run, "fault")[..] else { panic!("{:?}", events(run, "fault")) };
    assert_eq!([&fault["fault"], &fault["hosts"][0]], ["wrong_result", "host2"]);
    assert_eq!(record(run, 2, 2)["host"], "host3");
    assert_has_unbroken_losses(run);
}

#[test]
fn a_loss_that_a_wrong_device_has_ruined_is_not_rolled_back() {
    let flags = format!("{ENDLESS} --checkpoints none");
    let mut cluster = Cluster::start_in(weak_network(), &flags, None);
    assert_eq!(cluster.fault("err").status(), Some(0));
    assert_eq!(cluster.job.status(), Some(1));
    assert_eq!(cluster.assert_names("wrong_result", &[2])["device"], 0);
}

#[test]
fn hosts_that_die_before_the_processes_meet_are_left_out() {
    // One cannot be reached, and on the other the process starts and fails.
    let (scratch, network) = (Scratch::new(), network(&["down 0", "plugin 2 /absent.so"]));
    let folder = scratch.path("run");
    let (status, report) = supervised(&network, &folder, "--cluster cpu:8 --steps 3");
    assert_eq!((status, &report["hosts"]), (Some(0), &json!(["host1", "host3"])));
    let [fault] = &report["faults"].as_array().unwrap()[..] else { panic!("{report}") };
    assert_eq!((&fault["fault"], &fault["hosts"]), (&json!("absent"), &json!(["host0", "host2"])));
    assert_has_unbroken_losses(&folder);
}

#[test]
fn hosts_that_all_die_alike_are_not_blamed() {
    let scratch = Scratch::new();
    let flags = "--cluster cpu:4 --eval-data absent.txt";
    let (status, report) = supervised(&network(&[]), &scratch.path("run"), flags);
    assert_eq!((status, &report["jobs"]), (Some(1), &json!(3)));
    assert_eq!(report["hosts"], json!(ALL.split(',').collect_vec()));
    assert!(report["faults"].as_array().unwrap().iter().all(|it| it["fault"] == "unknown"));
}

#[test]
fn a_starved_process_is_named() {
    let mut cluster = Cluster::start(ENDLESS, None);
    let _busy = cluster.fault(&format!("starve {}", cluster.pid(1, 3)));
    cluster.runs_until(|run| !events(run, "fault").is_empty());
    cluster.assert_names("slow_host", &[3]);
}

#[test]
fn a_slow_link_is_named_and_drawn_and_then_a_cut_one() {
    let mut cluster = Cluster::start(IMPATIENT, None);
    assert_eq!(cluster.fault("slow 2 1 2000").status(), Some(0));
    cluster.runs_until(|run| !events(run, "fault").is_empty());
    let found = cluster.assert_names("slow_link", &[1, 2]);
    let seconds = |delay: &&Value| (delay["seconds"].as_f64().unwrap() * 1e6) as u64;
    let longest = found["delays"].as_array().unwrap().iter().max_by_key(seconds).unwrap();
    assert_eq!([&longest["from"], &longest["to"]], [2, 1]);
    let text = succeeds(&format!("diagnose {}", cluster.run));
    assert_contains(&text, "the link between process 1 on host1 and process 2 on host2 is slow");
    assert_contains(text.lines().nth_back(1).unwrap(), "█");

    assert_eq!(cluster.fault("cut 0 3").status(), Some(0));
    assert_eq!(cluster.job.status(), Some(1));
    cluster.assert_names("cut_link", &[0, 3]);
}

#[test]
fn a_supervised_run_loses_a_host_gets_it_back_and_has_the_unbroken_losses() {
    let flags = "--cluster cpu:4 --save-every 5";
    let mut cluster = Cluster::start(&format!("{flags} --steps 10000000"), Some("--retry-after 1"));
    cluster.runs_until(|run| !kept(run).is_empty());
    send("KILL", cluster.pid(1, 1));
    cluster.runs_until(|run| record(run, 3, 0)["taken"].as_u64() > Some(1));
    cluster.job.signal("TERM");
    assert_eq!(cluster.job.status(), Some(1));

    let run = &cluster.run;
    let [fault] = &events(run, "fault")[..] else { panic!("{:?}", events(run, "fault")) };
    assert_eq!([&fault["fault"], &fault["hosts"][0]], ["killed", "host1"]);
    assert_eq!([2, 3].map(|job| record(run, job, 1)["host"].clone()), ["host2", "host1"]);
    assert_eq!([2, 3].map(|job| record(run, job, 0)["processes"].clone()), [3, 4]);
    assert_has_unbroken_losses(run);

    let found = cluster.assert_names("none", &[]);
    let parts = found["seconds_spent"].as_object().unwrap().values();
    let total: f64 = parts.map(|it| it.as_f64().unwrap()).sum();
    let time = |job, key: &str| record(run, job, 0)[key].as_f64().unwrap();
    assert!((total / (time(3, "time") - time(1, "began")) - 1.0).abs() < 0.01, "{found}");
}

#[test]
fn a_supervisor_gives_up_on_what_no_host_is_to_blame_for() {
    let scratch = Scratch::new();
    let folder = scratch.path("run");
    let supervise = |rest: &str| fails(1, &format!("supervise {folder} --hosts a,b -- {rest}"));
    assert_contains(&supervise("false {hosts}"), "3 jobs in a row failed and got no further");
    assert_contains(&supervise("./absent {hosts}"), "cannot run `./absent`");
    assert_contains(&supervise("true"), "neither {hosts} nor {processes}");
    assert_contains(&supervise("true {processes} --lost 1"), "the command has `--lost`");
    assert_contains(&fails(1, &format!("diagnose {folder}")), "is not a run directory");

    let palmc = env!("CARGO_BIN_EXE_palmc");
    let flags = "--cluster cpu:1 --data random --set ruin=2,retries=0";
    let train = format!("{palmc} train {MODEL} {flags} -o {folder}");
    let outcome = run(&mut command(&format!("supervise {folder} --hosts a --json -- {train}")));
    let report: Value = serde_json::from_str(&outcome.stdout).unwrap();
    assert_eq!((outcome.status, &report["jobs"]), (Some(1), &json!(4)));
    assert_eq!(report["faults"][0]["fault"], "error");
    assert_contains(&report["faults"][0]["evidence"].to_string(), "the loss is NaN");
}

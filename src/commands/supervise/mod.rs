//! `palmc supervise`.

mod hosts;
mod launch;
mod roll_call;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use hosts::Hosts;
use itertools::Itertools;
use launch::{Ended, Wish, launch};
use palmc_ir::Diagnostic;
use palmc_runtime::health::{Diagnosis, Fault};
use palmc_runtime::run::{self, Event, is_run};
use roll_call::RollCall;

use super::{diagnose, note};
use crate::Failure;
use crate::args::positive;
use crate::report::Report;

const HOSTS: &str = "{hosts}";
const PROCESSES: &str = "{processes}";

/// So many jobs in a row that fail, get no further and name no host end the run.
const MOST_FRUITLESS: u32 = 3;
/// A job with a readmitted host has this long to take a step, beside some earlier start-ups.
const TRIAL: Duration = Duration::from_secs(30);
const TRIAL_START_UPS: u32 = 3;

static SIGNALS: AtomicU32 = AtomicU32::new(0);

#[derive(clap::Args)]
pub struct SuperviseArgs {
    /// The run directory that the command gives to `palmc train`
    run: PathBuf,
    /// All hosts of the cluster, in the order of their ranks
    #[arg(long, value_name = "NAME,..", required = true, value_delimiter = ',', value_parser = name)]
    hosts: Vec<String>,
    /// Try a faulty host again after so long, and twice as long after each further fault
    #[arg(long, value_name = "SECONDS", default_value_t = 1800, value_parser = positive())]
    retry_after: u64,
    /// A launcher's command, with {hosts} or {processes} in it, that ends with `palmc train ...`
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
}

struct Supervisor<'a> {
    args: &'a SuperviseArgs,
    hosts: Hosts,
    /// How many a host has.
    devices: Option<u64>,
    longest_start_up: Duration,
    /// The furthest that a job has got.
    step: u64,
    jobs: u64,
    faults: Vec<Diagnosis>,
}

pub fn run(args: &SuperviseArgs, report: &mut Report) -> Result<(), Failure> {
    let mut words = args.command.iter().map(|word| word.to_string_lossy());
    if args.hosts.len() > 1 && !words.clone().any(|it| it.contains(HOSTS) || it.contains(PROCESSES))
    {
        return Err(Failure::new(
            format!("the command has neither {HOSTS} nor {PROCESSES}, so no host can be left out"),
            format!("write it as `mpirun --host {HOSTS} palmc train ...`"),
        ));
    }
    if words.any(|word| word == "--lost" || word.starts_with("--lost=")) {
        return Err(Failure::new("the command has `--lost`", "leave that to `palmc supervise`"));
    }
    crate::signals::on_stop(|| _ = SIGNALS.fetch_add(1, Ordering::Relaxed))?;
    let mut supervisor = Supervisor {
        args,
        hosts: Hosts::new(&args.hosts, Duration::from_secs(args.retry_after)),
        devices: None,
        longest_start_up: Duration::ZERO,
        step: 0,
        jobs: 0,
        faults: Vec::new(),
    };
    let outcome = supervisor.run();
    let Supervisor { hosts, jobs, faults, .. } = supervisor;
    let last = hosts.names(&hosts.in_job());
    report.line("jobs", jobs);
    report.lines("faults", &faults);
    report.line("hosts", last.join(","));
    report.key("jobs", jobs);
    report.key("faults", faults);
    report.key("hosts", last);
    diagnose::describe_goodput(&args.run, report);
    outcome
}

impl Supervisor<'_> {
    fn run(&mut self) -> Result<(), Failure> {
        let (mut fruitless, mut on_trial) = (0, Vec::new());
        loop {
            let ranks = self.hosts.in_job();
            let Ended { status, record, mut diagnosis, was_asked_to_stop, start_up } =
                self.launch(&ranks, !on_trial.is_empty())?;
            if status.success() {
                return Ok(());
            }
            if record.is_none() && diagnosis.fault == Fault::Unknown && on_trial.is_empty() {
                diagnosis = self.call_roll(&ranks).unwrap_or(diagnosis);
            }
            if is_signalled() {
                return Err(Failure::new("stopped by a signal", "to go on, run it again"));
            }
            if let Some(record) = record.as_ref().filter(|it| it.processes as usize != ranks.len())
            {
                let (found, named) = (record.processes, ranks.len());
                let message = format!("the job had {found} processes, for {named} hosts");
                return Err(Failure::new(message, "start one process on each of `--hosts`"));
            }
            self.devices = self.devices.or(record.as_ref().map(|it| it.devices));
            self.longest_start_up = self.longest_start_up.max(start_up.unwrap_or_default());
            let (step, taken) = record.map_or((0, 0), |it| (it.step, it.taken));
            let got_further = taken > 0 && step > self.step;
            self.step = self.step.max(step);

            let named = diagnosis.culprits().iter().filter_map(|&rank| ranks.get(rank as usize));
            let mut culprits = named.copied().collect_vec();
            if taken == 0
                && (culprits.is_empty() || diagnosis.is_of_a_link())
                && !on_trial.is_empty()
            {
                culprits = on_trial;
            }
            let was_planned = was_asked_to_stop && diagnosis.fault == Fault::None;
            self.record(diagnosis);
            let has_isolated = self.leave_out(&culprits);
            fruitless = if got_further || has_isolated || was_planned { 0 } else { fruitless + 1 };
            if fruitless == MOST_FRUITLESS {
                return Err(Failure::new(
                    format!(
                        "{fruitless} jobs in a row failed and got no further; the last ended with {status}"
                    ),
                    "see their messages above",
                ));
            }
            // One change at a time, so that a failure has one cause.
            on_trial = if has_isolated { Vec::new() } else { self.hosts.due() };
            for &host in &on_trial {
                self.hosts.readmit(host);
                self.say(Event::Readmitted { step: self.step, host: self.hosts.name(host) });
            }
        }
    }

    /// The launcher's, for these hosts.
    fn command(&self, ranks: &[usize]) -> Command {
        let names = self.hosts.names(ranks).join(",");
        let fill = |word: &OsString| match word.to_str() {
            Some(it) => {
                it.replace(HOSTS, &names).replace(PROCESSES, &ranks.len().to_string()).into()
            }
            None => word.clone(),
        };
        let words: Vec<OsString> = self.args.command.iter().map(fill).collect();
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]);
        let lost = self.hosts.lost_devices(self.devices.unwrap_or(0));
        if !lost.is_empty() {
            command.args(["--lost", &lost.iter().join(",")]);
        }
        command
    }

    fn launch(&mut self, ranks: &[usize], is_trial: bool) -> Result<Ended, Failure> {
        let mut command = self.command(ranks);
        self.jobs += 1;
        note(format_args!("Starting job {} on {}", self.jobs, self.hosts.names(ranks).join(",")));
        let trial = TRIAL + self.longest_start_up * TRIAL_START_UPS;
        let wish = |is_training: bool, time| match SIGNALS.load(Ordering::Relaxed) {
            0 if is_training && !self.hosts.due().is_empty() => Wish::Stop,
            0 if is_trial && !is_training && time > trial => Wish::Kill,
            0 => Wish::GoOn,
            1 => Wish::Stop,
            _ => Wish::Kill,
        };
        launch(&mut command, &self.args.run, wish).map_err(|cause| {
            let program = command.get_program().display();
            Diagnostic::new(format!("cannot run `{program}`: {cause}")).into()
        })
    }

    /// Names the hosts that kept a job's processes from meeting. That takes a command which can be
    /// sent to chosen hosts.
    fn call_roll(&mut self, ranks: &[usize]) -> Option<Diagnosis> {
        let names_hosts = self.args.command.iter().any(|it| it.to_string_lossy().contains(HOSTS));
        if ranks.len() == 1 || !names_hosts || is_signalled() {
            return None;
        }
        note("The processes did not meet, so the hosts are tried apart");
        let found = RollCall::take(&self.args.run, ranks, |hosts| self.command(hosts));
        let found =
            found.inspect_err(|cause| note(format_args!("warning: they cannot be: {cause}")));
        let RollCall { absent, devices, evidence } = found.ok()??;
        self.devices.get_or_insert(devices / self.args.hosts.len() as u64);
        let processes = ranks.iter().positions(|host| absent.contains(host));
        Some(Diagnosis {
            fault: Fault::Absent,
            processes: processes.map(|rank| rank as u32).collect(),
            hosts: self.hosts.names(&absent).into_iter().map(Some).collect(),
            evidence,
            ..Diagnosis::default()
        })
    }

    fn record(&mut self, diagnosis: Diagnosis) {
        match diagnosis.fault {
            Fault::None => return,
            // The job has said these itself.
            Fault::SlowHost | Fault::SlowLink | Fault::WrongResult => {}
            _ => self.say(Event::Fault { step: self.step, diagnosis: diagnosis.clone() }),
        }
        self.faults.push(diagnosis);
    }

    /// Whether any could be. That takes the number of a host's devices.
    fn leave_out(&mut self, culprits: &[usize]) -> bool {
        let before = self.hosts.in_job();
        for &host in culprits.iter().filter(|_| self.devices.is_some()) {
            if let Some(seconds) = self.hosts.leave_out(host).map(|time| time.as_secs_f64()) {
                self.say(Event::LeftOut { step: self.step, host: self.hosts.name(host), seconds });
            }
        }
        before != self.hosts.in_job()
    }

    fn say(&self, event: Event) {
        note(&event);
        if is_run(&self.args.run)
            && let Err(error) = run::note(&self.args.run, &event)
        {
            note(format_args!("warning: {error}"));
        }
    }
}

fn is_signalled() -> bool {
    SIGNALS.load(Ordering::Relaxed) > 0
}

fn name(text: &str) -> Result<String, &'static str> {
    Some(text.trim().to_owned()).filter(|name| !name.is_empty()).ok_or("a host needs a name")
}

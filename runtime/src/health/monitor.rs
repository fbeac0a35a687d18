//! A process's record: training keeps it up in memory, and a thread of its own writes it out.

use std::fs::{self, File};
use std::mem;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::{Duration, Instant, SystemTime};

use super::pace::Pace;
use super::record::{Ending, FORMAT, Phase, Probe, Record, Timing};
use super::watchdog::{Neighbours, Vigil, Watchdog};
use super::{Diagnosis, Job};
use crate::collectives;
use crate::launch::Process;

/// A launcher may kill a process soon after it has signalled it.
const TICK: Duration = Duration::from_millis(50);
const BEAT: Duration = Duration::from_millis(500);
/// A larger job writes less often, to spare the storage.
const BEATS_A_SECOND: u32 = 500;

/// Beyond these, only a large slowdown is probed.
const PROBING_SHARE: f64 = 0.005;
const FREE_PROBING_SECONDS: f64 = 10.0;
/// A wrong result slows nothing down, so a job is also probed so often, if that costs little.
const ROUTINE: Duration = Duration::from_secs(900);
/// A young job does not yet know its usual pace, so its pauses start at this and double.
const FIRST_PAUSE: Duration = Duration::from_secs(15);

pub struct Monitor {
    state: Mutex<State>,
    job: OnceLock<(Job, Option<File>)>,
    /// Apart from the state, so that training never waits for the storage.
    writing: Mutex<()>,
    is_asked_to_stop: AtomicBool,
}

struct State {
    record: Record,
    entered: Instant,
    /// Of the step that is under way.
    step: Timing,
    pace: Pace,
    next_probe: Instant,
    began: Instant,
}

impl Monitor {
    pub fn new(process: &Process, is_cpu: bool) -> Self {
        let host = fs::read_to_string("/proc/sys/kernel/hostname").unwrap_or_default();
        let record = Record {
            format: FORMAT,
            rank: process.rank,
            processes: process.count,
            host: host.trim().to_owned(),
            pid: std::process::id(),
            is_cpu,
            began: now(),
            ..Record::default()
        };
        let (entered, pace) = (Instant::now(), Pace::new(is_cpu));
        Self {
            state: Mutex::new(State {
                record,
                entered,
                step: Timing::default(),
                pace,
                next_probe: entered + FIRST_PAUSE,
                began: entered,
            }),
            job: OnceLock::new(),
            writing: Mutex::new(()),
            is_asked_to_stop: AtomicBool::new(false),
        }
    }

    /// Nothing is written until then.
    pub fn open(&self, job: Job, devices: usize) {
        self.state().record.devices = devices as u64;
        let rank = self.state().record.rank;
        if rank == 0 {
            job.thin_out_an_old_one();
        }
        let lock = job.lock(rank).ok();
        self.job.get_or_init(|| (job, lock));
        self.write();
    }

    pub fn job(&self) -> Option<&Job> {
        self.job.get().map(|(job, _)| job)
    }

    pub fn is_asked_to_stop(&self) -> bool {
        self.is_asked_to_stop.load(Ordering::Relaxed)
    }

    pub fn enter(&self, phase: Phase) {
        self.state().enter(phase);
    }

    pub fn exchanging<T>(&self, wait: impl FnOnce() -> T) -> T {
        self.state().set_exchanging(true);
        let result = wait();
        let state = &mut *self.state();
        state.set_exchanging(false);
        state.record.quiet = 0.0;
        result
    }

    pub fn resumed_after(&self, step: u64) {
        let record = &mut self.state().record;
        (record.resumed_after, record.step) = (step, step);
    }

    /// The process goes on to write its logs.
    pub fn finished_step(&self, step: u64) {
        let state = &mut *self.state();
        state.enter(Phase::Logging);
        let timing = mem::take(&mut state.step);
        if state.record.taken > 0 {
            state.pace.add(timing);
        }
        let record = &mut state.record;
        (record.step, record.taken, record.pace) = (step, record.taken + 1, state.pace.timing());
    }

    pub fn wants_probe(&self) -> bool {
        let State { record, pace, next_probe, .. } = &*self.state();
        let spent = |phase| record.seconds.get(&phase).copied().unwrap_or(0.0);
        let budget = FREE_PROBING_SECONDS + PROBING_SHARE * spent(Phase::Computing);
        match spent(Phase::Probing) < budget {
            true => pace.is_slower(1) || Instant::now() > *next_probe,
            false => pace.is_slower(2),
        }
    }

    pub fn publish(&self, probe: Probe) {
        let mut state = self.state();
        let record = &mut state.record;
        let number = record.probe.as_ref().map_or(0, |last| last.number + 1);
        let probe = Probe { number, pace: record.pace, ..probe };
        record.first_probe.get_or_insert_with(|| probe.clone());
        record.probe = Some(probe);
        drop(state);
        self.write();
    }

    pub fn judged_probe(&self, has_fault: bool) {
        let state = &mut *self.state();
        state.pace.accept(has_fault);
        state.next_probe = Instant::now() + state.began.elapsed().clamp(FIRST_PAUSE, ROUTINE);
        state.record.alarms += u64::from(has_fault && state.record.rank == 0);
    }

    pub fn end(&self, failure: Option<String>) {
        self.enter(Phase::Finishing);
        self.state().record.ending = Some(failure.map_or(Ending::Finished, Ending::Failed));
        self.write();
    }

    /// Writes the record and watches the others, until the sender of `until` is dropped.
    pub fn run(&self, stop: &AtomicBool, watchdog: Option<Watchdog>, until: Receiver<()>) {
        let Record { rank, processes, .. } = self.state().record;
        let interval = BEAT.max(Duration::from_secs(1) * processes / BEATS_A_SECOND);
        let mut neighbours = Neighbours::of(rank, processes);
        let mut vigil = watchdog.filter(|_| processes > 1).map(|it| Vigil::new(it, interval));
        let (mut ticked, mut written) = (Instant::now(), Instant::now());
        while until.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
            // Time in which the process was suspended does not count against the others.
            let awake = mem::replace(&mut ticked, Instant::now()).elapsed().min(BEAT);
            let mut state = self.state();
            let (longest, record) = (state.pace.longest(), &mut state.record);
            let was_quiet = record.quiet > 0.0;
            record.quiet += awake.as_secs_f64();
            let is_news = !record.was_signalled && stop.load(Ordering::Relaxed);
            record.was_signalled |= is_news;
            let quiet = record.quiet;
            drop(state);
            let Some(job) = self.job().filter(|_| is_news || written.elapsed() >= interval) else {
                continue;
            };
            let dead = neighbours.dead(job, was_quiet || is_news);
            self.state().record.saw_die = dead;
            if rank == 0 && job.is_asked_to_stop() {
                self.is_asked_to_stop.store(true, Ordering::Relaxed);
            }
            self.write();
            written = Instant::now();
            if let Some(vigil) = &mut vigil
                && let Some(stall) = vigil.look(job, rank, (quiet, longest), &neighbours)
            {
                self.state().record.ending = Some(Ending::Stalled(stall));
                self.write();
                (vigil.watchdog.end)(&Diagnosis::of(job));
            }
        }
    }

    /// A failure is no reason not to train, and a diagnosis says which records it lacks.
    fn write(&self) {
        let Some(job) = self.job() else { return };
        let _alone = self.writing.lock();
        let mut state = self.state();
        let record = &mut state.record;
        (record.time, record.beats) = (now(), record.beats + 1);
        let (messages, awaits_message) = collectives::messages();
        let record = Record { messages, awaits_message, ..record.clone() };
        drop(state);
        let _ = job.write(&record);
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    fn enter(&mut self, phase: Phase) {
        let seconds = mem::replace(&mut self.entered, Instant::now()).elapsed().as_secs_f64();
        let left = mem::replace(&mut self.record.phase, phase);
        *self.record.seconds.entry(left).or_default() += seconds;
        self.step.step_seconds += if left.is_part_of_a_step() { seconds } else { 0.0 };
        self.step.host_seconds += if left.is_on_the_host() { seconds } else { 0.0 };
        self.record.quiet = 0.0;
        self.record.marks += 1;
    }

    fn set_exchanging(&mut self, is_exchanging: bool) {
        self.record.is_exchanging = is_exchanging;
        self.record.marks += 1;
    }
}

fn now() -> f64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs_f64()
}

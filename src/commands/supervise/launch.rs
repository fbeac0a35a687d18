//! One run of the launcher, watched through the records of its job.

use std::io::{self, stderr};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use nix::sys::signal::{Signal, killpg};
use nix::unistd::Pid;
use palmc_runtime::health::{Diagnosis, Job, Record};

pub const PAUSE: Duration = Duration::from_millis(200);
/// For a launcher to end its job, once it has been signalled.
const GRACE: Duration = Duration::from_secs(60);

/// What the supervisor wants of the job by now.
#[derive(Clone, Copy, PartialEq)]
pub enum Wish {
    GoOn,
    /// It may save first.
    Stop,
    Kill,
}

pub struct Ended {
    pub status: ExitStatus,
    /// Process 0's, if the job got so far.
    pub record: Option<Record>,
    pub diagnosis: Diagnosis,
    pub was_asked_to_stop: bool,
    /// Until the first step was done.
    pub start_up: Option<Duration>,
}

/// `wish` is told whether the job has taken a step, and how long it has run.
pub fn launch(
    command: &mut Command,
    run: &Path,
    wish: impl Fn(bool, Duration) -> Wish,
) -> io::Result<Ended> {
    let job = Job::new(run, Job::latest(run).map_or(1, |last| last.number + 1));
    let (mut launcher, start) = (Launcher::start(command.stdout(stderr()))?, Instant::now());
    let (mut alarm, mut start_up, mut was_asked_to_stop) = (None, None, false);
    let status = loop {
        if let Some(status) = launcher.status()? {
            break status;
        }
        let record = job.record(0).ok();
        if record.as_ref().is_some_and(|it| it.taken > 0) {
            start_up.get_or_insert_with(|| start.elapsed());
        }
        if alarm.is_none() && record.as_ref().is_some_and(|it| it.alarms > 0) {
            alarm = Some(Diagnosis::of(&job)).filter(|it| !it.culprits().is_empty());
        }
        let wish = match wish(start_up.is_some(), start.elapsed()) {
            Wish::GoOn if alarm.is_some() => Wish::Stop,
            wish => wish,
        };
        if wish == Wish::Stop && !was_asked_to_stop {
            was_asked_to_stop = job.ask_to_stop().is_ok();
        }
        if wish == Wish::Kill || (wish == Wish::Stop && !was_asked_to_stop) {
            launcher.terminate();
        }
        thread::sleep(PAUSE);
    };
    let diagnosis = alarm.unwrap_or_else(|| Diagnosis::of(&job));
    Ok(Ended { status, record: job.record(0).ok(), diagnosis, was_asked_to_stop, start_up })
}

pub struct Launcher {
    child: Child,
    signalled: Option<Instant>,
}

impl Launcher {
    /// In a group of its own, Ctrl-C does not reach a launcher, which would allow no time to save.
    pub fn start(command: &mut Command) -> io::Result<Self> {
        Ok(Self { child: command.stdin(Stdio::null()).process_group(0).spawn()?, signalled: None })
    }

    /// `None` while it runs. One that has not heeded [`Self::terminate`] in time is killed.
    pub fn status(&mut self) -> io::Result<Option<ExitStatus>> {
        let status = self.child.try_wait()?;
        if status.is_none() && self.signalled.is_some_and(|time| time.elapsed() > GRACE) {
            self.signal(Signal::SIGKILL);
        }
        Ok(status)
    }

    pub fn terminate(&mut self) {
        if self.signalled.is_none() {
            self.signal(Signal::SIGTERM);
            self.signalled = Some(Instant::now());
        }
    }

    /// It may have ended meanwhile.
    fn signal(&self, signal: Signal) {
        let _ = killpg(Pid::from_raw(self.child.id() as i32), signal);
    }
}

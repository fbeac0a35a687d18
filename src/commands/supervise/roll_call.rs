//! Finding the hosts that keep a job's processes from meeting.
//!
//! Such a job leaves no records, and its first failure proves nothing: a bad flag also fails on one
//! host first, and the launcher then ends the rest. So the command runs again on groups of hosts,
//! with `--roll-call`, which makes each process get ready, answer and end.

use std::fs::{self, File};
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};
use std::{io, thread};

use itertools::Itertools;
use palmc_runtime::health;

use super::launch::{Launcher, PAUSE};
use super::{TRIAL, TRIAL_START_UPS, is_signalled};

/// So many launchers run at once.
const MOST_GROUPS: usize = 32;
/// So many of the lines that a failed launcher printed are evidence.
const MOST_LINES: usize = 4;

pub struct RollCall {
    pub absent: Vec<usize>,
    /// Those of the whole cluster.
    pub devices: u64,
    pub evidence: Vec<String>,
}

impl RollCall {
    /// `None` unless some hosts are absent, and at least as many answer.
    pub fn take(
        run: &Path,
        hosts: &[usize],
        command: impl Fn(&[usize]) -> Command,
    ) -> io::Result<Option<Self>> {
        let records = path::absolute(run)?.join(health::FOLDER);
        let folder = records.join("roll-call");
        fs::create_dir_all(&folder)?;
        let found = Caller { folder: &folder, command, longest: None, devices: 0 }.narrow(hosts);
        let _ = fs::remove_dir_all(&folder).and_then(|()| fs::remove_dir(records));
        found
    }
}

struct Caller<'a, F> {
    folder: &'a Path,
    command: F,
    /// The time that the slowest answer has taken.
    longest: Option<Duration>,
    devices: u64,
}

/// One group of hosts, while its launcher runs.
struct Call<'a> {
    hosts: &'a [usize],
    launcher: Launcher,
    answer: PathBuf,
    said: PathBuf,
}

impl<F: Fn(&[usize]) -> Command> Caller<'_, F> {
    /// Calls the hosts of the groups that failed again, until none is cleared. So an absent host has
    /// failed twice at least, and the last time alone.
    fn narrow(mut self, hosts: &[usize]) -> io::Result<Option<RollCall>> {
        let mut suspects = hosts.to_vec();
        loop {
            let size = suspects.len().div_ceil(MOST_GROUPS);
            let failed = self.call(suspects.chunks(size))?;
            let absent = failed.iter().flat_map(|it| it.hosts).copied().collect_vec();
            if absent.is_empty() || is_signalled() {
                return Ok(None);
            }
            if absent == suspects {
                let others = hosts.len() - absent.len();
                let line = format!("tried apart, {others} of {} hosts got ready", hosts.len());
                let evidence = [line].into_iter().chain(failed[0].first_lines()).collect();
                let stands_out = size == 1 && absent.len() <= others;
                return Ok(stands_out.then_some(RollCall {
                    absent,
                    devices: self.devices,
                    evidence,
                }));
            }
            suspects = absent;
        }
    }

    /// Those that did not answer, in order. Until one has, nothing tells how long that should take.
    fn call<'a>(&mut self, groups: impl Iterator<Item = &'a [usize]>) -> io::Result<Vec<Call<'a>>> {
        let mut running: Vec<Call> = groups.map(|hosts| self.start(hosts)).try_collect()?;
        let (start, mut failed) = (Instant::now(), Vec::new());
        while !running.is_empty() {
            thread::sleep(PAUSE);
            let patience = self.longest.map(|time| TRIAL + time * TRIAL_START_UPS);
            let is_over = is_signalled() || patience.is_some_and(|time| start.elapsed() > time);
            for mut call in std::mem::take(&mut running) {
                let Some(status) = call.launcher.status()? else {
                    if is_over {
                        call.launcher.terminate();
                    }
                    running.push(call);
                    continue;
                };
                match call.devices().filter(|_| status.success()) {
                    Some(devices) => {
                        self.devices = devices;
                        self.longest = self.longest.max(Some(start.elapsed()));
                    }
                    None => failed.push(call),
                }
            }
        }
        failed.sort_by_key(|call| call.hosts);
        Ok(failed)
    }

    fn start<'a>(&self, hosts: &'a [usize]) -> io::Result<Call<'a>> {
        let [answer, said] =
            ["answer", "said"].map(|it| self.folder.join(format!("{}.{it}", hosts[0])));
        // An earlier round may have left one.
        File::create(&answer)?;
        let (mut command, output) = ((self.command)(hosts), File::create(&said)?);
        command.arg("--roll-call").arg(&answer).stdout(output.try_clone()?).stderr(output);
        Ok(Call { hosts, launcher: Launcher::start(&mut command)?, answer, said })
    }
}

impl Call<'_> {
    fn devices(&self) -> Option<u64> {
        fs::read_to_string(&self.answer).ok()?.parse().ok()
    }

    fn first_lines(&self) -> Vec<String> {
        let said = fs::read(&self.said).unwrap_or_default();
        let said = String::from_utf8_lossy(&said);
        let lines = said.lines().filter(|line| line.contains(char::is_alphabetic));
        lines.take(MOST_LINES).map(|line| format!("the launcher said: {}", line.trim())).collect()
    }
}

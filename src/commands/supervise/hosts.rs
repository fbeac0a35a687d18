//! Which hosts are in the job, and when the others get another try.

use std::time::{Duration, Instant};

use itertools::Itertools;

/// A host's time out doubles with each fault, so many times at most.
const MOST_DOUBLINGS: u32 = 6;

pub struct Hosts {
    all: Vec<Host>,
    first_time_out: Duration,
}

struct Host {
    name: String,
    faults: u32,
    /// Since when, and for how long.
    out: Option<(Instant, Duration)>,
}

impl Hosts {
    pub fn new(names: &[String], first_time_out: Duration) -> Self {
        let host = |name: &String| Host { name: name.clone(), faults: 0, out: None };
        Self { all: names.iter().map(host).collect(), first_time_out }
    }

    pub fn name(&self, host: usize) -> String {
        self.all[host].name.clone()
    }

    pub fn names(&self, hosts: &[usize]) -> Vec<String> {
        hosts.iter().map(|&host| self.name(host)).collect()
    }

    /// The host of each rank.
    pub fn in_job(&self) -> Vec<usize> {
        self.all.iter().positions(|host| host.out.is_none()).collect()
    }

    /// Those of the whole cluster, in which each host has a run of so many.
    pub fn lost_devices(&self, each: u64) -> Vec<u64> {
        let out = self.all.iter().positions(|host| host.out.is_some());
        out.flat_map(|host| host as u64 * each..(host as u64 + 1) * each).collect()
    }

    /// Returns for how long. The last host stays.
    pub fn leave_out(&mut self, host: usize) -> Option<Duration> {
        if self.in_job().len() == 1 {
            return None;
        }
        let host = &mut self.all[host];
        let time = self.first_time_out.saturating_mul(1 << host.faults.min(MOST_DOUBLINGS));
        (host.faults, host.out) = (host.faults + 1, Some((Instant::now(), time)));
        Some(time)
    }

    pub fn due(&self) -> Vec<usize> {
        let is_due = |host: &Host| host.out.is_some_and(|(since, time)| since.elapsed() >= time);
        self.all.iter().positions(is_due).collect()
    }

    pub fn readmit(&mut self, host: usize) {
        self.all[host].out = None;
    }
}

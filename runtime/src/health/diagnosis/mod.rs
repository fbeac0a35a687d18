//! Comparing a job's records, to name what is at fault.

mod endings;
mod probed;
#[cfg(test)]
mod tests;

use std::fmt;

use itertools::Itertools;
use serde::Serialize;

use super::job::Records;
use super::{Job, Record};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Fault {
    None,
    #[default]
    Unknown,
    /// palmc ended with a message.
    Error,
    /// Its host cannot start it. Only a supervisor finds this, since it leaves no record.
    Absent,
    Killed,
    /// The whole process stands still.
    Stopped,
    /// It lives, and does not come to a collective.
    Hung,
    CutLink,
    SlowHost,
    SlowLink,
    WrongResult,
}

#[derive(Clone, Debug, Default, Serialize)]
pub struct Diagnosis {
    pub fault: Fault,
    /// A link has its two ends, or the one that several faulty links share.
    pub processes: Vec<u32>,
    /// The name of each of those, if its record gives it.
    pub hosts: Vec<Option<String>>,
    /// Among its process's.
    pub device: Option<usize>,
    pub evidence: Vec<String>,
    /// What could not be looked at.
    pub missing: Vec<String>,
    /// Of the latest probe.
    #[serde(skip)]
    pub delays: Vec<Delay>,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Delay {
    pub from: u32,
    pub to: u32,
    pub seconds: f64,
}

impl Diagnosis {
    pub fn of(job: &Job) -> Self {
        let records = job.records();
        let is_running = (0..records.len() as u32).any(|rank| job.is_locked(rank) == Some(true));
        Self::of_records(&records, is_running)
    }

    fn of_records(records: &Records, is_running: bool) -> Self {
        let found = records.iter().flatten().collect_vec();
        let lacks = |(rank, record): (usize, &Result<Record, String>)| {
            record.as_ref().err().map(|why| format!("the record of process {rank} {why}"))
        };
        let mut missing = records.iter().enumerate().filter_map(lacks).collect_vec();
        missing.extend(records.is_empty().then(|| "the job has no records".to_owned()));
        let probed = probed::Latest::of(&found);
        let is_whole = missing.is_empty();
        let diagnosis = (probed.wrong_result())
            .or_else(|| endings::stall(&found))
            .or_else(|| endings::death(&found, is_whole))
            .or_else(|| endings::error(&found))
            .or_else(|| probed.slow_host())
            .or_else(|| probed.slow_link())
            .unwrap_or_else(|| endings::nothing_found(&found, is_whole, is_running));
        let host = |&rank: &u32| Some(records.get(rank as usize)?.as_ref().ok()?.host.clone());
        let hosts = diagnosis.processes.iter().map(host).collect();
        Self { hosts, missing, delays: probed.delays(), ..diagnosis }
    }

    fn new(fault: Fault, processes: Vec<u32>, evidence: Vec<String>) -> Self {
        Self { fault, processes, evidence, ..Self::default() }
    }

    /// The host that all of these links touch, or else the first link.
    fn of_links(fault: Fault, links: &[(u32, u32)], evidence: Vec<String>) -> Option<Self> {
        let &(a, b) = links.first()?;
        let is_shared = |&end: &u32| links.iter().all(|&(from, to)| from == end || to == end);
        let shared = [a.min(b), a.max(b)].into_iter().filter(is_shared).collect_vec();
        let ends = if shared.is_empty() { vec![a.min(b), a.max(b)] } else { shared };
        Some(Self::new(fault, ends, evidence))
    }

    /// The processes that a job is better off without. A link needs only one of its ends gone.
    pub fn culprits(&self) -> &[u32] {
        match self.fault {
            Fault::None | Fault::Unknown | Fault::Error => &[],
            _ if self.is_of_a_link() => &self.processes[self.processes.len() - 1..],
            _ => &self.processes,
        }
    }

    pub fn is_of_a_link(&self) -> bool {
        matches!(self.fault, Fault::CutLink | Fault::SlowLink)
    }

    pub fn with_evidence(&self) -> String {
        let lines = self.evidence.iter().chain(&self.missing).map(|line| format!("\n  {line}"));
        format!("{self}{}", lines.collect::<String>())
    }
}

impl fmt::Display for Diagnosis {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let name = |(rank, host): (&u32, &Option<String>)| match host {
            Some(host) => format!("process {rank} on {host}"),
            None => format!("process {rank}"),
        };
        let who = self.processes.iter().zip(&self.hosts).map(name).join(" and ");
        let link = if self.processes.len() == 1 { "the network of" } else { "the link between" };
        match self.fault {
            Fault::None => write!(f, "none"),
            Fault::Unknown => write!(f, "unknown"),
            Fault::Error => write!(f, "{who} ended with an error"),
            Fault::Absent => write!(f, "{who} did not start"),
            Fault::Killed => write!(f, "{who} died"),
            Fault::Stopped => write!(f, "{who} stopped running"),
            Fault::Hung => write!(f, "{who} hung, and the others waited for it"),
            Fault::CutLink => write!(f, "{link} {who} is cut"),
            Fault::SlowHost => write!(f, "{who} slowed down, outside communication"),
            Fault::SlowLink => write!(f, "{link} {who} is slow"),
            Fault::WrongResult => {
                write!(f, "device {} of {who} computes wrongly", self.device.unwrap_or(0))
            }
        }
    }
}

/// A long list is cut short.
fn few(lines: impl IntoIterator<Item = String>) -> Vec<String> {
    const MOST: usize = 8;
    let mut lines = lines.into_iter();
    let mut shown = lines.by_ref().take(MOST).collect_vec();
    shown.extend(Some(lines.count()).filter(|&more| more > 0).map(|it| format!("and {it} more")));
    shown
}

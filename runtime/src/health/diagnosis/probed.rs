//! What the latest probe says: wrong results and slowdowns.

use itertools::Itertools;

use super::{Delay, Diagnosis, Fault, few};
use crate::health::pace::median;
use crate::health::record::{Probe, Record};

/// A time is slow if it exceeds the usual one both by a factor and by so many seconds.
struct Tolerance(f64, f64);
/// A CPU shares its time with other programs.
const ON_CPUS: Tolerance = Tolerance(5.0, 0.05);
const MATMULS: Tolerance = Tolerance(1.2, 0.001);
const TRANSFERS: Tolerance = Tolerance(2.0, 0.001);

pub struct Latest<'a>(Vec<(&'a Record, &'a Probe)>);

impl<'a> Latest<'a> {
    pub fn of(records: &[&'a Record]) -> Self {
        let probes = records.iter().filter_map(|&it| Some((it, it.probe.as_ref()?)));
        Self(probes.max_set_by_key(|(_, probe)| probe.number))
    }

    pub fn delays(&self) -> Vec<Delay> {
        let arrivals = |&(record, probe): &(&'a Record, &'a Probe)| {
            probe.delays.iter().map(|(&from, &seconds)| Delay { from, to: record.rank, seconds })
        };
        self.0.iter().flat_map(arrivals).sorted_by_key(|it| (it.from, it.to)).collect()
    }

    /// If all processes are wrong, the cause is something that they share.
    pub fn wrong_result(&self) -> Option<Diagnosis> {
        let wrong = self.0.iter().filter(|(_, probe)| probe.is_wrong()).count();
        self.0.first().filter(|(record, _)| wrong < record.processes as usize)?;
        self.0.iter().find_map(|(record, probe)| {
            let (device, count) = probe.wrong.iter().find_position(|&&count| count > 0)?;
            let line =
                format!("a product whose answer is known was wrong in {count} of its elements");
            let found = Diagnosis::new(Fault::WrongResult, vec![record.rank], vec![line]);
            Some(Diagnosis { device: Some(device), ..found })
        })
    }

    /// It comes before the links, because a slow host is also slow to send and to receive.
    pub fn slow_host(&self) -> Option<Diagnosis> {
        let host_work = |probe: &Probe| probe.pace.map(|it| it.host_seconds);
        // Process 0 alone writes logs, which counts only if it holds the steps up.
        let holds_up =
            |it: &Probe| it.pace.is_some_and(|it| it.host_seconds > it.step_seconds / 2.0);
        let matmul = self.slowest("a matmul", |it| Some(it.matmul_seconds), |_| true);
        matmul.or_else(|| self.slowest("reading and logging a step", host_work, holds_up))
    }

    fn slowest(
        &self,
        work: &str,
        time: impl Fn(&Probe) -> Option<f64>,
        matters: impl Fn(&Probe) -> bool,
    ) -> Option<Diagnosis> {
        let times =
            self.0.iter().filter_map(|&(record, probe)| Some((time(probe)?, record, probe)));
        let mut times = times.sorted_by(|a, b| a.0.total_cmp(&b.0)).collect_vec();
        let (seconds, Record { rank, .. }, probe) = times.pop()?;
        let usual = median(times.iter().map(|it| it.0))?;
        let [own, others] = [seconds, usual].map(milliseconds);
        let line = format!("{work} took {own} in process {rank}, and {others} in the others");
        (self.is_slow(seconds, usual, MATMULS) && matters(probe))
            .then(|| Diagnosis::new(Fault::SlowHost, vec![*rank], vec![line]))
    }

    /// Links differ by design, so one is compared with its own time at the job's start, and with
    /// the slowest between two other hosts. Without the records of its ends, it may be a slow host.
    pub fn slow_link(&self) -> Option<Diagnosis> {
        let delays = self.delays().into_iter().sorted_by(|a, b| b.seconds.total_cmp(&a.seconds));
        let delays = delays.collect_vec();
        let slow = delays.iter().filter_map(|&Delay { from, to, seconds }| {
            let is_apart = |it: &&Delay| ![it.from, it.to].iter().any(|&it| it == from || it == to);
            let elsewhere = delays.iter().find(is_apart).map(|it| it.seconds);
            let (record, probe) = self.0.iter().find(|(record, _)| record.rank == to)?;
            let at_first = record.first_probe.as_ref().and_then(|it| it.delays.get(&from).copied());
            let usual = at_first.into_iter().chain(elsewhere).reduce(f64::min)?;
            let (size, [now, then]) = (probe.bytes, [seconds, usual].map(milliseconds));
            let line =
                format!("{size} bytes took {now} from process {from} to {to}, against {then}");
            self.is_slow(seconds, usual, TRANSFERS).then_some(((from, to), line))
        });
        let (links, lines): (Vec<_>, Vec<_>) = slow.unzip();
        let found = Diagnosis::of_links(Fault::SlowLink, &links, few(lines))?;
        // Slow links all over are a busy network, or busy hosts.
        let touches =
            |&(from, to): &(u32, u32)| found.processes.iter().all(|&it| it == from || it == to);
        let stands_out = links.iter().all(touches) || 4 * links.len() <= delays.len();
        let is_seen = |&end: &u32| self.0.iter().any(|(record, _)| record.rank == end);
        (stands_out && found.processes.iter().all(is_seen)).then_some(found)
    }

    fn is_slow(&self, seconds: f64, usual: f64, on_accelerators: Tolerance) -> bool {
        let is_cpu = self.0.first().is_some_and(|(record, _)| record.is_cpu);
        let Tolerance(factor, margin) = if is_cpu { ON_CPUS } else { on_accelerators };
        seconds > factor * usual && seconds > usual + margin
    }
}

fn milliseconds(seconds: f64) -> String {
    format!("{:.1} ms", 1e3 * seconds)
}

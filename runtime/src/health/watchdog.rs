//! Watching the other processes: which have died, and whether the job has stalled.

use std::time::Duration;

use itertools::Itertools;

use super::job::Records;
use super::record::{Record, Stall, Undelivered};
use super::{Diagnosis, Job};

/// A stall also lasts so many times as long as the longest recent step.
const STEPS: f64 = 10.0;
/// A process whose record cannot be read may be compiling, so it is given this much longer.
const BENEFIT_OF_DOUBT: f64 = 10.0;

#[derive(Clone, Copy)]
pub struct Watchdog {
    /// The shortest stall.
    pub patience: Duration,
    /// Ends the process, as nothing else gets it out of a collective.
    pub end: fn(&Diagnosis) -> !,
}

/// The next two processes. If each watches these, a death is seen before the launcher ends the rest.
pub struct Neighbours {
    /// Each with whether its lock has been seen: some file systems lock only within a host.
    watched: Vec<(u32, bool)>,
    dead: Vec<u32>,
}

impl Neighbours {
    pub fn of(rank: u32, processes: u32) -> Self {
        let watched = (1..processes.min(3)).map(|by| ((rank + by) % processes, false)).collect();
        Self { watched, dead: Vec::new() }
    }

    /// Those that died first. While the job moves on, all must be alive.
    pub fn dead(&mut self, job: &Job, is_in_doubt: bool) -> Vec<u32> {
        if self.dead.is_empty() {
            for (rank, was_seen) in self.watched.iter_mut().filter(|it| is_in_doubt || !it.1) {
                match job.is_locked(*rank) {
                    Some(true) => *was_seen = true,
                    Some(false) if *was_seen => self.dead.push(*rank),
                    _ => {}
                }
            }
        }
        self.dead.clone()
    }

    fn locks_work(&self) -> bool {
        self.watched.iter().any(|&(_, was_seen)| was_seen)
    }
}

/// Looks at all records halfway through a wait, and again at its end.
pub struct Vigil {
    pub watchdog: Watchdog,
    beat: f64,
    /// With how long this process had been quiet by then.
    earlier: Option<(f64, Records)>,
}

impl Vigil {
    pub fn new(watchdog: Watchdog, beat: Duration) -> Self {
        Self { watchdog, beat: beat.as_secs_f64(), earlier: None }
    }

    pub fn look(
        &mut self,
        job: &Job,
        rank: u32,
        (quiet, longest_step): (f64, f64),
        neighbours: &Neighbours,
    ) -> Option<Stall> {
        let patience = self.watchdog.patience.as_secs_f64().max(STEPS * longest_step);
        let half = (patience / 2.0).max(4.0 * self.beat);
        // The first that is still awake judges, so that not all read all records.
        let turn = half + 2.0 * self.beat * f64::from(rank);
        self.earlier.take_if(|(then, _)| quiet < *then);
        if quiet < self.earlier.as_ref().map_or(turn, |(then, _)| then + half) {
            return None;
        }
        let records = job.records();
        let (then, earlier) = self.earlier.replace((quiet, records.clone()))?;
        let is_overdue = quiet > BENEFIT_OF_DOUBT * patience;
        let mut stall = compare(&earlier, &records, quiet - then, is_overdue)?;
        let is_dead = |&rank: &u32| neighbours.locks_work() && job.is_locked(rank) == Some(false);
        // If its own record stands still, the fault is the storage's.
        if stall.silent.contains(&rank) {
            return is_overdue.then(|| Stall { watched: stall.watched, ..Stall::default() });
        }
        stall.dead = stall.silent.iter().copied().filter(is_dead).collect();
        Some(stall)
    }
}

/// `None` while a process may be at work, for which the others are right to wait.
fn compare(earlier: &Records, later: &Records, watched: f64, is_overdue: bool) -> Option<Stall> {
    let pairs = earlier.iter().zip(later).filter_map(|(a, b)| a.as_ref().ok().zip(b.as_ref().ok()));
    let running = pairs.filter(|(_, now)| now.ending.is_none()).collect_vec();
    let silent = running.iter().filter(|(then, now)| then.beats == now.beats);
    let silent = silent.map(|(_, now)| now.rank).collect_vec();

    let carriers = running.iter().filter(|(_, now)| !now.messages.is_empty());
    let undelivered = carriers.clone().cartesian_product(carriers);
    let undelivered = undelivered.filter_map(|((sender, _), (then, now))| {
        let received = |of: &Record| of.messages.get(sender.rank as usize).map(|it| it.received);
        let sent = sender.messages.get(now.rank as usize)?.sent;
        let messages = sent.checked_sub(received(now)?).filter(|&count| count > 0)?;
        let link = Undelivered { from: sender.rank, to: now.rank, messages };
        (received(then) == received(now)).then_some(link)
    });
    let undelivered = undelivered.collect_vec();

    let is_at_work = running.iter().any(|(then, now)| {
        now.may_take_long() || now.quiet < watched || now.messages != then.messages
    });
    let is_unseen = (later.is_empty() || later.iter().any(Result::is_err)) && !is_overdue;
    let is_stalled = !silent.is_empty() || !undelivered.is_empty() || !(is_at_work || is_unseen);
    is_stalled.then_some(Stall { watched, silent, dead: Vec::new(), undelivered })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::health::Phase;
    use crate::health::record::Messages;

    /// Process 0 waits in a step, while process 1 is changed so at the second look.
    fn stall(change: impl Fn(&mut Result<Record, String>)) -> Option<Stall> {
        let look = |beats| {
            let (phase, messages) = (Phase::Computing, vec![Messages { sent: 5, received: 5 }; 2]);
            let record =
                Record { beats, phase, messages, taken: 9, quiet: 60.0, ..Record::default() };
            vec![Ok(record.clone()), Ok(Record { rank: 1, ..record })]
        };
        let mut later = look(70);
        change(&mut later[1]);
        compare(&look(10), &later, 30.0, false)
    }

    fn stall_with(change: impl Fn(&mut Record)) -> Option<Stall> {
        stall(|record| change(record.as_mut().unwrap()))
    }

    #[test]
    fn a_compile_or_the_weights_may_take_any_time_while_its_process_lives() {
        assert!(stall(|_| {}).is_some_and(|it| it.silent.is_empty() && it.undelivered.is_empty()));
        assert!(stall(|it| *it = Err("is missing".into())).is_none());
        assert!(stall_with(|it| it.phase = Phase::Saving).is_some());
        // As while it polls for a slow save.
        assert!(stall_with(|it| (it.phase, it.quiet) = (Phase::Saving, 0.0)).is_none());
        for phase in [Phase::Starting, Phase::RollingBack, Phase::Finishing] {
            assert!(stall_with(|it| it.phase = phase).is_none());
            assert!(stall_with(|it| (it.phase, it.is_exchanging) = (phase, true)).is_some());
            assert_eq!(stall_with(|it| (it.phase, it.beats) = (phase, 10)).unwrap().silent, [1]);
        }
    }
}

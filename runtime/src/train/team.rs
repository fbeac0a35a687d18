//! How a job's processes come to the same decisions. All must call these in the same order.

use std::hash::{BuildHasher, RandomState};
use std::sync::atomic::{AtomicBool, Ordering};

use palmc_ir::manifest::Compiled;

use super::{Error, Options};
use crate::health::Monitor;
use crate::{Backend, Exchange, directory};

pub struct Team<'a> {
    backend: &'a Backend,
    /// This process's own wish.
    stop: &'a AtomicBool,
    /// This process cannot go on.
    must_stop: bool,
    /// Whether any process had that wish at the last poll.
    is_stopping: bool,
    /// Whether any process has found its steps slower, since the last probe.
    wants_probe: bool,
    monitor: &'a Monitor,
    /// Tells this job from earlier ones of the run.
    job: u32,
}

/// How a process's part of the latest save stands.
#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Written,
    Writing,
    Failed,
}

/// A poll that has begun.
#[must_use]
pub struct Poll(Exchange);

impl<'a> Team<'a> {
    /// Fails in all processes unless all were asked for the same.
    pub fn form(
        backend: &'a Backend,
        compiled: &Compiled,
        options: &Options,
        (data, is_saving): (u32, bool),
        stop: &'a AtomicBool,
        monitor: &'a Monitor,
    ) -> Result<Self, Error> {
        let Options { steps, seed, save_every, held_out, from, .. } = options;
        let held_out = held_out.map(|it| (it.every, it.batches, it.data.batches()));
        let flags = format!("{:?}", (steps, seed, save_every, held_out, from.is_some(), is_saving));
        let program = directory::fingerprint(compiled);
        let job = RandomState::new().hash_one(()) as u32;
        let all =
            backend.exchange([program, data, crc32c::crc32c(flags.as_bytes()), job])?.wait()?;
        for (at, what) in ["the program", "the data", "the flags"].into_iter().enumerate() {
            if let Some(rank) = all.iter().position(|words| words[at] != all[0][at]) {
                return Err(Error::Disagreement { what, rank });
            }
        }
        Ok(Self {
            backend,
            stop,
            must_stop: false,
            is_stopping: false,
            wants_probe: false,
            monitor,
            job: all[0][3],
        })
    }

    pub fn backend(&self) -> &'a Backend {
        self.backend
    }

    pub fn monitor(&self) -> &'a Monitor {
        self.monitor
    }

    pub fn wants_probe(&self) -> bool {
        self.wants_probe && !self.is_stopping && !self.is_alone()
    }

    pub fn forget_probe(&mut self) {
        self.wants_probe = false;
    }

    pub fn job(&self) -> u32 {
        self.job
    }

    pub fn is_leader(&self) -> bool {
        self.backend.process().rank == 0
    }

    pub fn is_alone(&self) -> bool {
        self.backend.process().count == 1
    }

    pub fn is_stopping(&self) -> bool {
        self.is_stopping
    }

    /// From the next poll on.
    pub fn ask_to_stop(&mut self) {
        self.must_stop = true;
    }

    /// On an accelerator it is queued behind the steps that have begun.
    pub fn begin_poll(&self, part: Part) -> Result<Poll, Error> {
        let stop =
            self.must_stop || self.stop.load(Ordering::Relaxed) || self.monitor.is_asked_to_stop();
        let words = [stop.into(), part as u32, self.monitor.wants_probe().into(), 0];
        Ok(Poll(self.monitor.exchanging(|| self.backend.exchange(words))?))
    }

    /// Every process's part, by rank.
    pub fn finish_poll(&mut self, poll: Poll) -> Result<Vec<Part>, Error> {
        let all = self.monitor.exchanging(|| poll.0.wait())?;
        self.wants_probe |= all.iter().any(|words| words[2] != 0);
        self.is_stopping = all.iter().any(|words| words[0] != 0);
        let part =
            |words: &[u32; 4]| [Part::Written, Part::Writing, Part::Failed][words[1] as usize];
        Ok(all.iter().map(part).collect())
    }

    /// Whether any process wants to stop by now.
    pub fn poll_for_stop(&mut self) -> Result<bool, Error> {
        self.finish_poll(self.begin_poll(Part::Written)?)?;
        Ok(self.is_stopping)
    }

    /// The leader's step, whatever the others give.
    pub fn follow(&self, step: Option<u64>) -> Result<Option<u64>, Error> {
        let words = [step.is_some().into(), step.unwrap_or(0) as u32, 0, 0];
        let [is_some, step, ..] = self.exchange(words)?[0];
        Ok((is_some != 0).then_some(step.into()))
    }

    pub fn sum(&self, own: u64) -> Result<u64, Error> {
        let all = self.exchange([own as u32, (own >> 32) as u32, 0, 0])?;
        Ok(all.iter().map(|words| u64::from(words[0]) | u64::from(words[1]) << 32).sum())
    }

    /// The first process of which something is true.
    pub fn first(&self, is_true: bool) -> Result<Option<usize>, Error> {
        let all = self.exchange([is_true.into(), 0, 0, 0])?;
        Ok(all.iter().position(|words| words[0] != 0))
    }

    fn exchange(&self, words: [u32; 4]) -> Result<Vec<[u32; 4]>, crate::Error> {
        self.monitor.exchanging(|| self.backend.exchange(words)?.wait())
    }
}

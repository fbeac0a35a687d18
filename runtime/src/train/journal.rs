//! Saying a thing both in the run directory and to whoever watches.

use super::{Error, Observer};
use crate::run::{self, Event, HeldOutRecord, Run, StepRecord};

pub struct Journal<'a> {
    pub run: Run<'a>,
    pub observer: &'a mut dyn Observer,
    /// What keeps the run from going on, though not from saving first.
    pub obstacle: Option<Error>,
    /// That of the first weights. It waits for the first step, as a run that has not trained leaves nothing.
    pub start: Option<HeldOutRecord>,
}

impl Journal<'_> {
    pub fn step(&mut self, record: &StepRecord) -> Result<(), Error> {
        self.observer.step(record);
        let written = self.run.record(record, self.start.as_ref());
        self.put_off(written)
    }

    /// The observer comes first, because the news may be that the disk is full.
    pub fn event(&mut self, event: Event) -> Result<(), Error> {
        self.observer.event(&event);
        let written = self.run.note(&event);
        self.put_off(written)
    }

    /// The checkpoints may be on another disk than the logs.
    fn put_off(&mut self, written: Result<(), run::Error>) -> Result<(), Error> {
        match written {
            Err(cause) if self.run.has_logs() => _ = self.obstacle.get_or_insert(cause.into()),
            other => other?,
        }
        Ok(())
    }
}

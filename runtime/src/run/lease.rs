//! Process 0's hold on the location of the checkpoints, from the start of a job to its end.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::{Error, LOCK, Run, ownership};
use crate::checkpoint::{Checkpoints, Claim, Holder, Location};
use crate::files::resolved;
use crate::recipe::Recipe;

/// A job that was killed holds up its successor for at most so long.
pub const LONGEST: Duration = Duration::from_secs(30);
/// In one lifetime of a claim.
const RENEWALS: u32 = 15;
const POLL_INTERVAL: Duration = Duration::from_millis(200);
/// A job that ends waits no longer for a store that is away. Its claim then lapses by itself.
const PARTING: Duration = Duration::from_secs(5);

/// Renews the claim until it is dropped.
pub struct Lease {
    end: Sender<()>,
    ended: Receiver<()>,
}

impl Lease {
    /// Refuses a location that is another run's, or that a job is using. Afterwards, `checkpoints`
    /// change only while the claim holds.
    pub fn take(
        run: &mut Run,
        recipe: &Recipe,
        checkpoints: &mut Checkpoints,
        lifetime: Duration,
        say: impl FnOnce(&str),
    ) -> Result<Self, crate::Error> {
        let mut holder = checkpoints.holder()?;
        ownership::check(run, recipe, checkpoints, holder.as_ref())?;
        if let Some(last) = holder.take_if(|holder| may_run(holder, run, checkpoints)) {
            let (seconds, location) = (last.lifetime().as_secs(), checkpoints.location());
            say(&format!("Waiting up to {seconds} s to see if a job still uses {location}"));
            holder = wait_for_end(&last, checkpoints)?;
            ownership::check(run, recipe, checkpoints, holder.as_ref())?;
        }
        let directory = resolved(run.path);
        let place = (&*directory, directory.join(LOCK));
        let claim = Arc::new(Claim::after(holder, checkpoints, place, lifetime));
        // A new directory stays empty until it has a step, so the first save claims what is in it.
        let is_inside = match checkpoints.location() {
            Location::Folder(folder) => resolved(folder).starts_with(&directory),
            Location::Bucket(_) => false,
        };
        if run.earlier_storage.is_some() || !is_inside {
            run.lock()?;
            claim.confirm()?;
        }
        checkpoints.guard(claim.clone());
        Ok(Self::keep(claim, lifetime))
    }

    fn keep(claim: Arc<Claim>, lifetime: Duration) -> Self {
        let ((end, until), (done, ended)) = (mpsc::channel(), mpsc::channel());
        // If the store fails, the next save says so.
        thread::spawn(move || {
            while until.recv_timeout(lifetime / RENEWALS) == Err(RecvTimeoutError::Timeout) {
                let _ = claim.renew(lifetime);
            }
            let _ = claim.renew(Duration::ZERO);
            let _ = done.send(());
        });
        Self { end, ended }
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        let _ = self.end.send(());
        let _ = self.ended.recv_timeout(PARTING);
    }
}

/// A job whose lock this one now holds has ended, whatever its claim says.
fn may_run(holder: &Holder, run: &Run, checkpoints: &Checkpoints) -> bool {
    let had_this_lock = holder.lock.is_some() && holder.lock == run.held_lock();
    let is_copied = ownership::is_of_the_original(holder, checkpoints.location());
    !holder.has_lapsed() && !had_this_lock && !is_copied
}

/// Returns the claim once it has lapsed, and fails if it is renewed.
fn wait_for_end(last: &Holder, checkpoints: &Checkpoints) -> Result<Option<Holder>, crate::Error> {
    // Its host's clock may be ahead.
    let deadline = Instant::now() + last.lifetime().min(LONGEST);
    loop {
        thread::sleep(POLL_INTERVAL);
        let is_late = Instant::now() > deadline;
        match checkpoints.holder()? {
            Some(holder) if !holder.has_lapsed() && holder != *last => {
                let location = checkpoints.location().to_string();
                return Err(Error::InUse { location, run: holder.run }.into());
            }
            Some(holder) if !holder.has_lapsed() && !is_late => {}
            holder => return Ok(holder),
        }
    }
}

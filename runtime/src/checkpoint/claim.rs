//! Which job may change a location's checkpoints: the one whose claim has the highest number.
//!
//! A job takes the number after the last that it saw, with a write that only one can win. It looks
//! again before each change, so one that has been replaced does no harm when it wakes up.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::{Duration, SystemTime};

use bytes::Bytes;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{Checkpoints, Error};
use crate::files::{self, UNFINISHED, if_found};
use crate::versioned::{self, Unreadable};

const FORMAT: u64 = 1;
/// Hidden, so that it is never taken for data.
pub const CLAIMS: &str = ".claims";

/// What a claim's file says.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Holder {
    format: u64,
    #[serde(skip)]
    number: u64,
    /// Random.
    job: String,
    /// The job's run directory, from the root.
    pub run: String,
    /// The [stamp](files::stamp) of that directory's lock.
    pub lock: Option<String>,
    /// As the job named it, which tells a copy of the checkpoints from the original.
    pub checkpoints: String,
    /// In Unix seconds.
    renewed: f64,
    /// How long after that the job counts as running. It is 0 once the job has ended.
    seconds: f64,
}

/// One job's, taken or yet to be.
pub struct Claim {
    checkpoints: Checkpoints,
    own: Holder,
    lock: PathBuf,
    /// That of the job which this one follows.
    replaced: Option<Holder>,
    /// The run directory of the job that has the location instead.
    lost_to: OnceLock<String>,
}

impl Holder {
    pub fn lifetime(&self) -> Duration {
        Duration::try_from_secs_f64(self.seconds).unwrap_or_default()
    }

    /// By this machine's clock.
    pub fn has_lapsed(&self) -> bool {
        self.seconds <= 0.0 || self.renewed + self.seconds < now()
    }

    fn file(&self, lifetime: Duration) -> io::Result<Vec<Bytes>> {
        let holder = Self { renewed: now(), seconds: lifetime.as_secs_f64(), ..self.clone() };
        Ok(vec![serde_json::to_vec(&holder)?.into()])
    }
}

impl Checkpoints {
    /// The latest claim, whether or not its job still runs.
    pub(crate) fn holder(&self) -> Result<Option<Holder>, Error> {
        let numbers = self.list(CLAIMS)?.iter().filter_map(|name| number(name)).sorted();
        let Some(number) = numbers.last() else { return Ok(None) };
        let name = name(number);
        let Some(json) =
            if_found(self.store.get(&name, None)).map_err(self.failed("read", &name))?
        else {
            // Its successor has just removed it, unless the listing is out of date.
            let is_replaced = self.list(CLAIMS)?.iter().any(|it| self::number(it) > Some(number));
            return if is_replaced { self.holder() } else { Ok(None) };
        };
        let with_remedy = |cause| match cause {
            Unreadable::Damaged(reason) => {
                Unreadable::Damaged(format!("{reason}. If no job is running, delete that file"))
            }
            newer => newer,
        };
        let holder = versioned::parse(&json, FORMAT).map_err(with_remedy);
        let holder = holder.map_err(self.unreadable(&name))?;
        Ok(Some(Holder { number, ..holder }))
    }
}

impl Claim {
    /// Writes nothing.
    pub fn after(
        replaced: Option<Holder>,
        checkpoints: &Checkpoints,
        (run, lock): (&Path, PathBuf),
        lifetime: Duration,
    ) -> Self {
        let own = Holder {
            format: FORMAT,
            number: replaced.as_ref().map_or(0, |it| it.number).saturating_add(1),
            job: format!("{:016x}", RandomState::new().hash_one(())),
            run: run.display().to_string(),
            lock: None,
            checkpoints: checkpoints.location.to_string(),
            renewed: 0.0,
            seconds: lifetime.as_secs_f64(),
        };
        Self { checkpoints: checkpoints.clone(), own, lock, replaced, lost_to: OnceLock::new() }
    }

    /// Succeeds if the location is this job's. It takes one that is vacant, as it is at first, and
    /// again if its folder was moved or deleted.
    pub fn confirm(&self) -> Result<(), Error> {
        if self.own_record()?.is_some() {
            return Ok(());
        }
        let (checkpoints, name) = (&self.checkpoints, name(self.own.number));
        let own = Holder { lock: files::stamp(&self.lock), ..self.own.clone() };
        let created = own.file(own.lifetime()).and_then(|it| checkpoints.store.create(&name, it));
        // A request that was sent again may have met its own first try, so only the file tells.
        if self.own_record()?.is_none() {
            let cause = created.err().unwrap_or(ErrorKind::NotFound.into());
            return Err(checkpoints.failed("write", &name)(cause));
        }
        let is_past = |name: &&String| {
            name.starts_with(UNFINISHED) || number(name).is_some_and(|it| it < own.number)
        };
        for past in checkpoints.list(CLAIMS)?.iter().filter(is_past) {
            // One that stays does no harm.
            let _ = checkpoints.store.remove(&format!("{CLAIMS}/{past}"));
        }
        Ok(())
    }

    /// Says that the job runs for so much longer, if it has the location.
    pub fn renew(&self, lifetime: Duration) -> Result<(), Error> {
        let Some(own) = self.own_record()? else { return Ok(()) };
        let name = name(own.number);
        let written = own.file(lifetime).and_then(|file| self.checkpoints.store.put(&name, file));
        written.map_err(self.checkpoints.failed("write", &name))
    }

    /// Why the job must end, if that has been found out.
    pub fn loss(&self) -> Option<Error> {
        let location = self.own.checkpoints.clone();
        self.lost_to.get().map(|run| Error::Taken { location, run: run.clone() })
    }

    /// `None` if the location is vacant, and an error if it is another job's.
    fn own_record(&self) -> Result<Option<Holder>, Error> {
        let is_replaced = |it: &Holder| self.replaced.as_ref().is_some_and(|old| old.job == it.job);
        let holder = self.checkpoints.holder()?.filter(|holder| !is_replaced(holder));
        if let Some(other) = holder.as_ref().filter(|holder| holder.job != self.own.job) {
            self.lost_to.get_or_init(|| other.run.clone());
        }
        self.loss().map_or(Ok(holder), Err)
    }
}

fn name(number: u64) -> String {
    format!("{CLAIMS}/{number:08}.json")
}

fn number(name: &str) -> Option<u64> {
    name.strip_suffix(".json")?.parse().ok()
}

fn now() -> f64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs_f64()
}

#[cfg(test)]
mod tests {
    use std::sync::{Arc, Barrier};
    use std::thread;

    use super::*;
    use crate::checkpoint::Location;

    fn claim(checkpoints: &Checkpoints) -> Claim {
        let place = (Path::new("run"), PathBuf::new());
        Claim::after(checkpoints.holder().unwrap(), checkpoints, place, Duration::from_secs(9))
    }

    #[test]
    fn of_claims_at_one_instant_one_holds() {
        let folder = tempfile::tempdir().unwrap();
        let checkpoints = Checkpoints::open(&Location::Folder(folder.path().into())).unwrap();
        for _ in 0..20 {
            let (claims, barrier) = ([(); 4].map(|()| claim(&checkpoints)), Barrier::new(4));
            let take = |claim: &Claim| {
                barrier.wait();
                claim.confirm().is_ok()
            };
            let held = thread::scope(|scope| {
                claims.each_ref().map(|it| scope.spawn(|| take(it))).map(|it| it.join().unwrap())
            });
            assert_eq!(held.iter().filter(|&&it| it).count(), 1);
        }
    }

    #[test]
    fn a_job_that_was_replaced_removes_nothing_and_does_not_renew() {
        let folder = tempfile::tempdir().unwrap();
        let mut checkpoints = Checkpoints::open(&Location::Folder(folder.path().into())).unwrap();
        for name in ["step-00000001/index.json", "step-00000001/save-1/0"] {
            checkpoints.store.put(name, Vec::new()).unwrap();
        }
        let old = Arc::new(claim(&checkpoints));
        old.confirm().unwrap();
        let new = claim(&checkpoints);
        new.confirm().unwrap();
        checkpoints.guard(old.clone());
        assert!(matches!(checkpoints.remove(|_| true), Err(Error::Taken { .. })));
        assert!(old.renew(Duration::ZERO).is_err() && new.confirm().is_ok());
        assert_eq!(checkpoints.steps().unwrap(), [1]);
    }
}

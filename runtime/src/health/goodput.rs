//! Where a run's time went, from the start of its first job to the last record of its latest.

use std::path::Path;

use itertools::Itertools;
use serde::Serialize;

use super::{Job, Phase, Record};

/// In seconds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Goodput {
    /// In the steps that stand.
    pub training: f64,
    /// In those that a fault or a rollback undid.
    pub repeated: f64,
    /// In a step that never ended.
    pub stalled: f64,
    /// From a job's last record until the next has been planned.
    pub between_jobs: f64,
    /// Compiling and loading, also for a rollback.
    pub starting: f64,
    pub saving: f64,
    pub evaluating: f64,
    pub probing: f64,
}

impl Goodput {
    /// A job without a record of process 0 counts as time between jobs.
    pub fn of(run: &Path) -> Option<Self> {
        let jobs = Job::all(run).iter().filter_map(|job| job.record(0).ok()).collect_vec();
        Some(Self::of_jobs(&jobs)).filter(|it| it.total() > 0.0 && it.total().is_finite())
    }

    fn of_jobs(jobs: &[Record]) -> Self {
        let (mut all, mut standing_end, mut next_began) = (Self::default(), u64::MAX, None);
        for job in jobs.iter().rev() {
            let mut stepping = 0.0;
            let open = (job.time - job.began - job.seconds.values().sum::<f64>()).max(0.0);
            let unfinished = job.phase.is_open_ended().then_some((&job.phase, &open));
            all.stalled += if unfinished.is_some() { 0.0 } else { open };
            for (phase, seconds) in job.seconds.iter().chain(unfinished) {
                *match phase {
                    Phase::Reading | Phase::Computing | Phase::Logging => &mut stepping,
                    Phase::Starting | Phase::RollingBack => &mut all.starting,
                    Phase::Saving | Phase::Finishing => &mut all.saving,
                    Phase::Evaluating => &mut all.evaluating,
                    Phase::Probing => &mut all.probing,
                } += seconds;
            }
            // A job that was killed may have saved steps that came after its last record.
            let standing = standing_end.min(job.step).saturating_sub(job.resumed_after);
            let share = (standing as f64 / job.taken.max(1) as f64).min(1.0);
            all.training += stepping * share;
            all.repeated += stepping * (1.0 - share);
            all.between_jobs += next_began.map_or(0.0, |next: f64| (next - job.time).max(0.0));
            next_began = Some(job.began);
            if job.taken > 0 {
                standing_end = standing_end.min(job.resumed_after);
            }
        }
        all
    }

    pub fn parts(&self) -> [(&'static str, f64); 8] {
        [
            ("training", self.training),
            ("repeated steps", self.repeated),
            ("stalled", self.stalled),
            ("between jobs", self.between_jobs),
            ("starting", self.starting),
            ("saving", self.saving),
            ("evaluating", self.evaluating),
            ("probing", self.probing),
        ]
    }

    pub fn total(&self) -> f64 {
        self.parts().iter().map(|(_, seconds)| seconds).sum()
    }

    pub fn share(&self) -> f64 {
        self.training / self.total()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_second_is_counted_once() {
        let job = |(began, time), (resumed_after, step), seconds: &[(Phase, f64)]| Record {
            began,
            time,
            resumed_after,
            step,
            taken: step - resumed_after,
            phase: Phase::Computing,
            seconds: seconds.iter().copied().collect(),
            ..Record::default()
        };
        let found = Goodput::of_jobs(&[
            job((0.0, 100.0), (0, 40), &[(Phase::Starting, 10.0), (Phase::Computing, 80.0)]),
            Record { phase: Phase::Starting, ..job((103.0, 107.0), (0, 0), &[]) },
            job((110.0, 152.0), (30, 50), &[(Phase::Computing, 40.0), (Phase::Saving, 2.0)]),
        ]);
        let Goodput { training, repeated, stalled, between_jobs, starting, .. } = found;
        assert_eq!([training, repeated, stalled, between_jobs], [100.0, 20.0, 10.0, 6.0]);
        assert_eq!([starting, found.total()], [14.0, 152.0]);
    }
}

//! Evaluating between steps.

use itertools::Itertools;
use palmc_data::Data;
use palmc_ir::manifest::{Compiled, Manifest};

use super::Error;
use super::team::Team;
use crate::evaluate::{Evaluation, targets};
use crate::launch::Process;
use crate::run::HeldOutRecord;
use crate::{Buffers, Feed, Predictor, Session};

#[derive(Clone, Copy)]
pub struct HeldOut<'a> {
    pub data: &'a Data,
    /// It is evaluated at the start, after every so many steps, and after the last.
    pub every: u64,
    /// At most so many of its first batches.
    pub batches: usize,
}

pub struct Evaluator<'a> {
    held_out: HeldOut<'a>,
    predictor: Predictor,
}

impl<'a> Evaluator<'a> {
    pub fn new(held_out: HeldOut<'a>, compiled: &Compiled, team: &Team) -> Result<Self, Error> {
        let program = compiled.evaluation.as_ref().ok_or(Error::NoEvaluation)?;
        if !team.is_alone() && !share_weights(&compiled.manifest, &program.manifest) {
            return Err(Error::EvaluationLayout);
        }
        Ok(Self { held_out, predictor: Predictor::new(team.backend(), program)? })
    }

    pub fn is_due(&self, step: u64, last: u64) -> bool {
        step.is_multiple_of(self.held_out.every) || step == last
    }

    /// `None` if the job was told to stop meanwhile.
    pub fn run(
        &mut self,
        session: &Session,
        (seed, step): (u32, u64),
        team: &mut Team,
    ) -> Result<Option<HeldOutRecord>, Error> {
        let evaluation = self.predictor.manifest();
        let mut copy = None;
        if !share_weights(session.manifest(), evaluation) {
            let mut params = session.params()?;
            params.retain(|path, _| evaluation.params.iter().any(|param| param.path == *path));
            copy = Some(Buffers::weights(team.backend(), evaluation, &params)?);
        }
        let weights = copy.as_ref().unwrap_or(session.state());
        let HeldOut { data, batches, .. } = self.held_out;
        // Several processes may read a row, so each counts the targets of its own share.
        let Process { rank, count } = *team.backend().process();
        let counted = (rank.into()..evaluation.batch).step_by(count as usize).collect_vec();
        let mut result = Evaluation::new(evaluation);
        for number in 0..data.batches().unwrap_or(u64::MAX).min(batches as u64) {
            if team.poll_for_stop()? {
                return Ok(None);
            }
            let read = |rows| data.rows_in_order(number, rows).map_err(crate::Error::from);
            let batch = &read(self.predictor.rows())?;
            let own = if team.is_alone() { targets(batch) } else { targets(&read(&counted)?) };
            let feed =
                Feed { seed, step, last_step: session.last_step, batch, lengths: None, row: 0 };
            result.add(&mut self.predictor, weights, feed, team.sum(own)?)?;
        }
        // On a damaged cluster, only the processes of the leading cohort know.
        let knows = !team.backend().held().is_empty();
        for mean in result.means_mut() {
            let bits = mean.to_bits();
            let all = team
                .backend()
                .exchange([knows.into(), bits as u32, (bits >> 32) as u32, 0])?
                .wait()?;
            let [_, low, high, _] = all.into_iter().find(|words| words[0] != 0).unwrap_or_default();
            *mean = f64::from_bits(u64::from(low) | u64::from(high) << 32);
        }
        Ok(Some(HeldOutRecord::of(&result)))
    }
}

/// They may not: without dropout, more matmuls may fuse.
fn share_weights(step: &Manifest, evaluation: &Manifest) -> bool {
    step.params == evaluation.params && step.state[..step.weight_buffers] == evaluation.state
}

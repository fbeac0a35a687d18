//! Plans and prices the cohorts of one way to go on.

use std::ops::Range;

use itertools::Itertools;
use palmc_ir::hardware::{Chip, Platform};
use palmc_ir::{
    AxisKind, Builder, Cohort, DType, Degrees, Diagnostic, Func, Input, Method, Program, Settings,
    Type,
};

use super::packing::{Device, Replicas, share_rows};
use super::{Job, Tried};
use crate::cohorts::Split;
use crate::cost::time::Breakdown;
use crate::plan::degrees::divisors;
use crate::search::{self, Ranking};
use crate::{Category, Memory, pipeline};

pub struct Priced {
    pub cohort: Cohort,
    pub ranking: Ranking,
}

impl Priced {
    pub fn fits(&self, limit: Option<u64>) -> bool {
        let peak_bytes = self.cohort.peak_bytes;
        Memory { peak_bytes, ..self.ranking.plans[0].memory.clone() }.fits()
            && limit.is_none_or(|limit| peak_bytes < limit)
    }

    /// The time that it spends waiting for the sum over its replicas.
    fn summing_seconds(&self) -> f64 {
        let time = &self.ranking.plans[0].time;
        let exposed = Breakdown::AXES.iter().zip(time.breakdown.exposed);
        let of_data = exposed.filter(|(kind, _)| **kind == AxisKind::Data).map(|(_, it)| it);
        of_data.sum::<f64>() * self.cohort.seconds / time.seconds
    }

    fn bytes(&self, categories: &[Category]) -> u64 {
        let all = self.ranking.plans[0].memory.categories.iter();
        all.filter(|(category, _)| categories.contains(category)).map(|(_, bytes)| bytes).sum()
    }
}

/// How long the lead waits in a step for one follower of so many replicas. The larger of their shards
/// of the weights crosses the network in that many strips at once, there and back.
pub fn exchange_seconds(chip: &Chip, shard_bytes: u64, replicas: u64) -> f64 {
    let strip = (shard_bytes * chip.devices) as f64 / replicas as f64;
    2.0 * (chip.network_seconds + strip / chip.network_rate)
}

impl Job<'_> {
    /// One cohort takes the whole batch.
    pub(super) fn alone(&self, method: Method, pins: &Settings, devices: &[Device]) -> Tried {
        let speed = devices.iter().map(|(_, speed)| *speed).fold(1.0, f64::min);
        let numbers = devices.iter().map(|(number, _)| *number).collect_vec();
        let priced = self.price(self.program, pins, (&numbers, speed), 0..self.batch())?;
        Ok(self.way(method, vec![priced], 0.0))
    }

    pub(super) fn one_kind(
        &self,
        method: Method,
        shape: &Settings,
        kind: &Replicas,
        domain: u64,
    ) -> Tried {
        let devices = kind.devices.iter().map(|&number| (number, kind.speed)).collect_vec();
        self.alone(method, &self.pins_for(shape, kind, domain), &devices)
    }

    /// Prices each kind on an even share to learn its pace, and again on the share that suits that.
    pub(super) fn cohorts(
        &self,
        split: &Split,
        shape: &Settings,
        kinds: &[Replicas],
        domain: u64,
    ) -> Tried {
        let (batch, fsdp) = (self.batch(), shape.degrees.fsdp.unwrap_or(1));
        if batch < kinds.len() as u64 {
            let message = format!(
                "a batch of {batch} cannot give a row to each of {} kinds of replica",
                kinds.len()
            );
            return Err(Diagnostic::new(message).hint("use a larger batch, or `--recovery drop`"));
        }
        // The lead's replicas can sum their gradients only once a follower is done.
        let price = |kind: &Replicas, rows: Range<u64>, lead: Option<&Priced>| {
            let share = split.share(&rows);
            let share = if lead.is_none() { share } else { without_optimizer(share) };
            let pins = self.pins_for(shape, kind, domain);
            let mut priced = self.price(&share, &pins, (&kind.devices, kind.speed), rows)?;
            priced.cohort.seconds += lead.map_or(0.0, Priced::summing_seconds);
            Ok::<_, Diagnostic>(priced)
        };
        let price_all = |shares: Vec<u64>| {
            let (mut cohorts, mut first) = (Vec::new(), 0);
            for (kind, rows) in kinds.iter().zip(shares) {
                cohorts.push(price(kind, first..first + rows, cohorts.first())?);
                first += rows;
            }
            Ok::<_, Diagnostic>(cohorts)
        };
        let even = batch.div_ceil(fsdp * kinds.iter().map(|kind| kind.count).sum::<u64>());
        let parts = || kinds.iter().map(|kind| kind.count * fsdp);
        let trials = price_all(parts().map(|parts| even * parts).collect())?;
        let paces = parts().zip(trials.iter().map(|it| it.cohort.seconds / even as f64));
        let mut cohorts = price_all(share_rows(batch, &paces.collect_vec()))?;
        let seconds = self.add_exchange(&mut cohorts);
        Ok(self.way(Method::Nonuniform, cohorts, seconds))
    }

    /// Gives the seconds of the transfers, which nothing hides. Each cohort needs room for the shards
    /// as they are sent and as they arrive.
    fn add_exchange(&self, cohorts: &mut [Priced]) -> f64 {
        let (lead, followers) = cohorts.split_first_mut().expect("a recovery has a cohort");
        let (chip, mut seconds) = (self.cluster.chip, 0.0);
        let weights = lead.bytes(&[Category::Weights]);
        let held = weights + lead.bytes(&[Category::Weights, Category::OptimizerState]);
        for follower in followers {
            let own = follower.bytes(&[Category::Weights]);
            let parcels = weights.max(own);
            let replicas = follower.cohort.settings.degrees.data.unwrap_or(1);
            seconds += exchange_seconds(chip, parcels, replicas);
            for (cohort, held) in [(&mut lead.cohort, held), (&mut follower.cohort, own)] {
                cohort.peak_bytes = cohort.peak_bytes.max(held + 2 * parcels);
            }
        }
        seconds
    }

    fn batch(&self) -> u64 {
        self.program.dims.size(self.program.batch)
    }

    /// For a cluster of just these replicas, with as many of their groups in a domain as is usual.
    fn pins_for(&self, shape: &Settings, kind: &Replicas, domain: u64) -> Settings {
        let groups = kind.devices.len() as u64 / kind.degree;
        let domains = kind.devices.iter().map(|device| device / domain).unique().count() as u64;
        let together =
            divisors(groups).into_iter().rfind(|&it| it <= groups / domains).unwrap_or(1);
        let [count, size] = [groups / together, together * kind.degree].map(|it| it as usize);
        Settings {
            cluster: Some(self.cluster.of_domains(count, size)),
            degrees: Degrees { data: Some(kind.count), tensor: Some(kind.degree), ..shape.degrees },
            ..shape.clone()
        }
    }

    fn price(
        &self,
        program: &Program,
        pins: &Settings,
        (devices, speed): (&[u64], f64),
        rows: Range<u64>,
    ) -> Result<Priced, Diagnostic> {
        let microbatches = pins.microbatches.map(|count| count.min(rows.end - rows.start));
        let ranking =
            search::rank(program, &Settings { microbatches, ..pins.clone() }, self.limit)?;
        let best = &ranking.plans[0];
        let mesh = pipeline::plan(program.clone(), &best.settings)?.plan.mesh;
        let order = best.time.placement.order(&mesh);
        // The cost model gives any number of virtual devices the whole host.
        let is_virtual = self.cluster.chip.platform == Platform::Cpu;
        let host = if is_virtual { devices.len() as f64 / self.devices() as f64 } else { 1.0 };
        let cohort = Cohort {
            settings: best.settings.clone(),
            devices: order.into_iter().map(|at| devices[at as usize]).collect(),
            rows,
            seconds: best.time.seconds / (speed * host),
            peak_bytes: best.memory.peak_bytes,
        };
        Ok(Priced { cohort, ranking })
    }
}

/// A follower has no optimizer. Plain descent stands in for the use of its gradients.
fn without_optimizer(program: Program) -> Program {
    let start = |scalars: usize| {
        let mut builder = Builder::default();
        (0..scalars).for_each(|_| _ = builder.input(Type::new(DType::I32, [])));
        let weights = program.weights.iter().map(|it| builder.input(it.ty.clone())).collect_vec();
        (builder, weights)
    };
    let (builder, weights) = start(1);
    let init = builder.finish(weights);
    let (mut builder, mut weights) = start(Input::COUNTERS.len());
    for (weight, stored) in weights.iter_mut().zip(&program.weights).filter(|(_, it)| it.trainable)
    {
        let gradient = builder.input(stored.ty.clone());
        *weight = builder.map(Func::Sub, [*weight, gradient]);
    }
    Program { init, update: builder.finish(weights), slots: Vec::new(), ..program }
}

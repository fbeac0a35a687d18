//! Plans and prices the cohorts of one way to go on.

use std::ops::Range;

use itertools::{Itertools, izip};
use palmc_ir::hardware::{Chip, Platform};
use palmc_ir::{
    AxisKind, Builder, Cohort, Degrees, Diagnostic, Func, Method, Partners, Program, Role, Schema,
    Settings,
};

use super::packing::{Device, Replicas};
use super::rows::{PartnersShare, Shares};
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

/// How long the partners wait in a step for one follower of so many replicas. The larger of their shards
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
        Ok(self.way(method, vec![priced], None, 0.0))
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

    /// Prices each kind on an even share to learn its pace, and again on the shares that suit that.
    pub(super) fn cohorts(
        &self,
        split: &Split,
        shape: &Settings,
        kinds: &[Replicas],
        domain: u64,
    ) -> Vec<Tried> {
        let (batch, per_replica) = (self.batch(), row_shards(shape));
        if batch < kinds.len() as u64 {
            let message = format!(
                "a batch of {batch} cannot give a row to each of {} kinds of replica",
                kinds.len()
            );
            let hint = "use a larger batch, or `--recovery drop`";
            return vec![Err(Diagnostic::new(message).hint(hint))];
        }
        let pins = kinds.iter().map(|kind| self.pins_for(shape, kind, domain)).collect_vec();
        let shards = kinds.iter().map(|kind| kind.count * per_replica).collect_vec();
        let even = batch.div_ceil(shards.iter().sum());
        let trial = Shares { cohorts: shards.iter().map(|it| even * it).collect(), partners: None };
        let mut trials = match self.price_all(split, (kinds, &pins), &trial) {
            Ok(trials) => trials,
            Err(refusal) => return vec![Err(refusal)],
        };
        let paces = shards.into_iter().zip(trials.iter().map(|it| it.cohort.seconds / even as f64));
        let paces = paces.collect_vec();
        let way = |shares: Shares| {
            let mut cohorts = self.price_all(split, (kinds, &pins), &shares)?;
            let partners = shares.partners.map(|partners| {
                self.price_partners(split, (&kinds[0], &pins[0]), &mut cohorts[0], partners)
            });
            let (partners, seconds) = (partners.transpose()?, self.add_exchange(&mut cohorts));
            Ok(self.way(Method::Nonuniform, cohorts, partners, seconds))
        };
        Shares::worth_pricing(batch, &paces, self.add_exchange(&mut trials)).map(way).collect()
    }

    fn price_all(
        &self,
        split: &Split,
        (kinds, pins): (&[Replicas], &[Settings]),
        shares: &Shares,
    ) -> Result<Vec<Priced>, Diagnostic> {
        let (mut cohorts, mut first) = (Vec::<Priced>::new(), 0);
        for (kind, pins, &rows) in izip!(kinds, pins, &shares.cohorts) {
            let (rows, devices) = (first..first + rows, (&kind.devices[..], kind.speed));
            first = rows.end;
            cohorts.push(match cohorts.first() {
                None => {
                    let full = 0..shares.lead_rows_as_priced(kind.count * row_shards(pins));
                    let mut lead = self.price(&split.share(&full), pins, devices, full)?;
                    lead.cohort.rows = rows;
                    lead
                }
                // The lead's replicas can sum their gradients only once a follower is done.
                Some(lead) => {
                    let share = without_optimizer(split.share(&rows));
                    let mut follower = self.price(&share, pins, devices, rows)?;
                    follower.cohort.seconds += lead.summing_seconds();
                    follower
                }
            });
        }
        Ok(cohorts)
    }

    /// As if the whole lead had as few rows, since they take part in its sum and its update. They
    /// compute on its weights, whose fusion depends on the tiles.
    fn price_partners(
        &self,
        split: &Split,
        (kind, pins): (&Replicas, &Settings),
        lead: &mut Priced,
        share: PartnersShare,
    ) -> Result<Partners, Diagnostic> {
        let (microbatches, remat) = (pins.microbatches, pins.remat.clone());
        let pins = Settings { microbatches, remat, ..lead.cohort.settings.clone() };
        let full = 0..share.rows.div_ceil(share.shards) * kind.count * row_shards(&pins);
        let Cohort { settings, seconds, peak_bytes, .. } =
            self.price(&split.share(&full), &pins, (&kind.devices, kind.speed), full)?.cohort;
        lead.cohort.peak_bytes = lead.cohort.peak_bytes.max(peak_bytes);
        Ok(Partners {
            replicas: share.shards / row_shards(&pins),
            rows: share.rows,
            settings,
            seconds,
        })
    }

    /// Gives the seconds of the transfers. Each cohort needs room for the shards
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
        self.program.schema.dims.size(self.program.schema.batch)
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
        let mut pins = Settings { microbatches, ..pins.clone() };
        // Two dimensions that share the whole cluster's tensor degree may not share this one.
        if !pins.splits.is_empty() && search::check_splits(program, &pins).is_err() {
            pins.splits.clear();
        }
        let ranking = search::rank(program, &pins, self.limit)?;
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

/// Into how many shards a replica cuts its rows.
fn row_shards(pins: &Settings) -> u64 {
    pins.degrees.fsdp.unwrap_or(1) * pins.degrees.expert.unwrap_or(1)
}

/// A follower has no optimizer. Plain descent stands in for the use of its gradients.
fn without_optimizer(program: Program) -> Program {
    let mut builder = Builder::default();
    let mut weights = Vec::new();
    for (index, stored) in program.schema.weights.iter().enumerate() {
        let mut weight = builder.param(Role::Weight(index), stored.ty.clone());
        if stored.trainable {
            let gradient = builder.param(Role::Gradient(index), stored.ty.clone());
            weight = builder.map(Func::Sub, [weight, gradient]);
        }
        weights.push((Role::Weight(index), weight));
    }
    Program {
        schema: Schema { slots: Vec::new(), optimizer_metrics: Vec::new(), ..program.schema },
        init: program.init.giving(Role::is_weight),
        forward: program.forward,
        update: builder.finish(weights),
    }
}

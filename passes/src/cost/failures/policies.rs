//! How fast a job runs on the devices that are left, under each policy.

use std::cmp::Reverse;
use std::collections::HashMap;

use itertools::Itertools;
use palmc_ir::AxisKind;
use palmc_ir::hardware::Chip;

use super::prices::{Prices, Shape};
use crate::recovery::exchange_seconds;
use crate::recovery::packing::{self, Replicas, pack};
use crate::recovery::rows::{self, Shares};
use crate::{Plan, Unit, devices_per_host};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Policy {
    /// Runs only while every device works.
    Wait,
    /// Leaves out each replica with a failed device. Packing first gathers the damaged tensor groups.
    Drop { packed: bool },
    /// The better of dropping packed replicas, and a lower fsdp degree on the undamaged domains.
    Uniform,
    /// Damaged replicas run at a lower tensor degree with fewer rows, unless dropping them is better.
    Nonuniform { packed: bool },
}

/// Infinite seconds mean that the job cannot run.
#[derive(Clone, Copy, Debug)]
pub struct Pace {
    pub step: f64,
    /// If rows could be cut at any point, so that no replica waits for another.
    pub divisible_step: f64,
    /// How many the job runs on.
    pub devices: u64,
}

/// Replicas of one shape.
#[derive(Clone, Copy)]
struct Part {
    shape: Shape,
    replicas: u64,
}

pub struct Job<'a> {
    prices: Prices<'a>,
    whole: Part,
    /// The product of the stage, expert and context degrees, which no failure changes.
    together: u64,
    has_stages: bool,
    /// Those that one pipeline crosses count as one.
    slices: u64,
    batch: u64,
    chip: &'static Chip,
    /// The devices of a domain. `None` where a slice stands or falls as a whole.
    domain: Option<u64>,
    /// By how many domains have lost how many devices.
    packings: HashMap<Vec<(usize, usize)>, Vec<Part>>,
}

impl<'a> Job<'a> {
    pub fn new(unit: &Unit, prices: Prices<'a>) -> Self {
        let Plan { mesh, cluster, slices, .. } = &unit.plan;
        let [data, fsdp, context, tensor] =
            [AxisKind::Data, AxisKind::Fsdp, AxisKind::Context, AxisKind::Tensor]
                .map(|kind| mesh.degree(kind));
        let stages = mesh.degree(AxisKind::Stage);
        let has_domains = cluster.chip.rank() == 1 && cluster.chip.devices == 1 && *slices == 1;
        Self {
            prices,
            whole: Part {
                shape: Shape { fsdp, tensor },
                replicas: mesh.degree(AxisKind::Slice) * data,
            },
            together: stages * context * mesh.degree(AxisKind::Expert),
            has_stages: stages > 1,
            slices: mesh.degree(AxisKind::Slice),
            batch: unit.schema.dims.size(unit.schema.batch),
            chip: cluster.chip,
            domain: has_domains.then(|| devices_per_host(cluster)),
            packings: HashMap::new(),
        }
    }

    /// Those that can differ for this job.
    pub fn policies(&self) -> Vec<Policy> {
        let [drop, nonuniform] =
            [|packed| Policy::Drop { packed }, |packed| Policy::Nonuniform { packed }]
                .map(|policy: fn(bool) -> Policy| [false, true].map(policy));
        match (self.domain, self.whole.shape.tensor > 1 && !self.has_stages) {
            (None, _) => vec![Policy::Wait, drop[0]],
            (_, false) => [&[Policy::Wait][..], &drop, &[Policy::Uniform]].concat(),
            _ => [&[Policy::Wait][..], &drop, &[Policy::Uniform], &nonuniform].concat(),
        }
    }

    /// `down` is in order.
    pub fn pace(&mut self, policy: Policy, down: &[u64]) -> Pace {
        let whole = self.whole;
        let healthy =
            |all: &[Part]| all.iter().copied().filter(|it| it.shape == whole.shape).collect_vec();
        let layouts = match policy {
            Policy::Wait => vec![Vec::from_iter(down.is_empty().then_some(whole))],
            Policy::Drop { packed } => vec![healthy(&self.replicas(down, packed))],
            Policy::Uniform => vec![healthy(&self.replicas(down, true)), vec![self.narrower(down)]],
            Policy::Nonuniform { packed } => {
                let all = self.replicas(down, packed);
                [healthy(&all)].into_iter().chain(merged(&all)).chain([all]).collect()
            }
        };
        let paces = layouts.iter().filter_map(|parts| self.pace_of(parts));
        let best = paces.reduce(|a, b| Pace {
            divisible_step: a.divisible_step.min(b.divisible_step),
            ..if b.step < a.step { b } else { a }
        });
        best.unwrap_or(Pace { step: f64::INFINITY, divisible_step: f64::INFINITY, devices: 0 })
    }

    /// Those that have a device in each tensor group. The kind with most replicas comes first.
    fn replicas(&mut self, down: &[u64], packed: bool) -> Vec<Part> {
        let Part { shape: Shape { fsdp, tensor }, replicas } = self.whole;
        let (groups, devices) = (fsdp * self.together, self.whole.devices(self.together));
        let whole = self.whole;
        let part = |tensor, replicas| whole.with(tensor, replicas);
        let losses = |size: u64| down.iter().map(move |device| device / size).dedup_with_count();
        let Some(domain) = self.domain else {
            let slices = self.slices - losses(devices / self.slices).count() as u64;
            return vec![part(tensor, replicas / self.slices * slices)];
        };
        if !packed {
            let lost = losses(tensor).map(|(count, group)| (count as u64, group / groups));
            let worst = lost.coalesce(|a, b| if a.1 == b.1 { Ok(a.max(b)) } else { Err((a, b)) });
            let worst = worst.map(|it| it.0).sorted().collect_vec();
            let damaged = worst.iter().filter(|&&lost| lost < tensor).dedup_with_count();
            let damaged = damaged.map(|(count, lost)| part(tensor - lost, count as u64));
            let all = [part(tensor, replicas - worst.len() as u64)].into_iter().chain(damaged);
            return all
                .filter(|it| it.replicas > 0)
                .sorted_by_key(|it| Reverse(it.replicas))
                .collect();
        }
        // Tensor groups that straddle domains keep their members.
        let size = if domain.is_multiple_of(tensor) { domain } else { tensor };
        let counts = losses(size).map(|(count, _)| count).sorted().dedup_with_count().collect();
        let packing = self.packings.entry(counts).or_insert_with(|| {
            let mut domains = vec![vec![(0, 1.0); size as usize]; (devices / size) as usize];
            losses(size).for_each(|(lost, at)| domains[at as usize].truncate(size as usize - lost));
            pack(&domains, tensor, groups).iter().map(|it| part(it.degree, it.count)).collect()
        });
        packing.clone()
    }

    /// All replicas, at the highest fsdp degree that fills undamaged domains exactly.
    fn narrower(&self, down: &[u64]) -> Part {
        let (Part { shape, replicas }, domain) = (self.whole, self.domain.unwrap_or(1));
        let damaged = down.iter().map(|device| device / domain).dedup().count() as u64;
        let per_degree = replicas * self.together * shape.tensor;
        let most = (per_degree * shape.fsdp - damaged * domain) / per_degree;
        let fsdp = (0..=most).rfind(|fsdp| (fsdp * per_degree).is_multiple_of(domain));
        Part { shape: Shape { fsdp: fsdp.unwrap_or(0), ..shape }, replicas }
    }

    /// As [`crate::recovery`] prices cohorts. `None` if these cannot run.
    fn pace_of(&mut self, parts: &[Part]) -> Option<Pace> {
        let shards: u64 = parts.iter().map(Part::shards).sum();
        (shards > 0 && parts.len() as u64 <= self.batch).then_some(())?;
        let [even, usual] = [shards, self.whole.shards()].map(|it| self.batch.div_ceil(it));
        let (paces, exchange) = self.paces(parts, even)?;
        let shares = Shares::worth_pricing(self.batch, &paces, exchange);
        let step = shares.filter_map(|it| self.step_seconds(parts, &it)).reduce(f64::min)?;
        let (paces, exchange) = self.paces(parts, usual)?;
        Some(Pace {
            step,
            divisible_step: rows::divisible_seconds(usual * self.whole.shards(), &paces, exchange),
            devices: parts.iter().map(|it| it.devices(self.together)).sum(),
        })
    }

    /// With so many rows in every shard. It also gives the seconds of the transfers.
    fn paces(&mut self, parts: &[Part], rows: u64) -> Option<(Vec<(u64, f64)>, f64)> {
        let (seconds, exchange) = self.seconds(parts, |_| rows)?;
        let paces = parts.iter().zip(seconds).map(|(part, it)| (part.shards(), it / rows as f64));
        Some((paces.collect(), exchange))
    }

    fn step_seconds(&mut self, parts: &[Part], shares: &Shares) -> Option<f64> {
        let (seconds, exchange) = self.seconds(parts, |at| {
            let shards = parts[at].shards();
            let rows =
                if at == 0 { shares.lead_rows_as_priced(shards) } else { shares.cohorts[at] };
            rows.div_ceil(shards)
        })?;
        let partners = match shares.partners {
            Some(it) => Some(self.prices.of(parts[0].shape, it.rows.div_ceil(it.shards))?.seconds),
            None => None,
        };
        Some(rows::step_seconds(&seconds, partners, exchange))
    }

    /// Those of each part, by the rows in one of its shards, and those of the transfers.
    fn seconds(&mut self, parts: &[Part], rows: impl Fn(usize) -> u64) -> Option<(Vec<f64>, f64)> {
        let ring = |replicas: u64| 1.0 - 1.0 / replicas as f64;
        let lead = self.prices.of(parts[0].shape, rows(0))?;
        let (mut seconds, mut exchange) = (vec![lead.seconds], 0.0);
        for (at, part) in parts.iter().enumerate().skip(1) {
            let price = self.prices.of(part.shape, rows(at))?;
            // A follower sums over its own replicas, and the lead's sum must wait for that.
            let spared = 1.0 - ring(part.replicas) / ring(self.whole.replicas);
            seconds.push(price.seconds + lead.summing_seconds - spared * price.summing_seconds);
            let bytes = price.weight_bytes.max(lead.weight_bytes);
            exchange += exchange_seconds(self.chip, bytes, part.replicas);
        }
        Some((seconds, exchange))
    }
}

fn merged(parts: &[Part]) -> Option<Vec<Part>> {
    let kind = |it: &Part| Replicas {
        count: it.replicas,
        degree: it.shape.tensor,
        speed: 1.0,
        devices: Vec::new(),
    };
    let kinds = packing::merged(&parts.iter().map(kind).collect_vec())?;
    Some(kinds.iter().map(|it| parts[0].with(it.degree, it.count)).collect())
}

impl Part {
    fn with(self, tensor: u64, replicas: u64) -> Self {
        Self { shape: Shape { tensor, ..self.shape }, replicas }
    }

    /// Of the batch.
    fn shards(&self) -> u64 {
        self.replicas * self.shape.fsdp
    }

    fn devices(&self, together: u64) -> u64 {
        self.shards() * together * self.shape.tensor
    }
}

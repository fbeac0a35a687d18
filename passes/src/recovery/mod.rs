//! Chooses how a job goes on when devices are lost or slow.
//!
//! The pinned degrees describe the whole cluster's replicas. They stay where replicas are dropped or
//! shrunk, and a new uniform mesh is free of them.

mod cohort;
pub mod packing;
pub mod rows;

use std::collections::HashSet;
use std::sync::Arc;

use itertools::Itertools;
use palmc_ir::hardware::{Cluster, Link, Topology};
use palmc_ir::{Damage, Degrees, Diagnostic, Method, Partners, Program, Recovery, Settings};

use crate::cohorts::Split;
use crate::plan::degrees::{self, divisors};
use crate::search::{self, Ranking};
use cohort::Priced;
pub use cohort::exchange_seconds;
use packing::Device;

/// So many of the whole cluster's best ways to split a layer are tried, with so many fsdp degrees
/// that fit, and so many sizes of domain for a new mesh.
const SHAPES: usize = 2;
const FSDP_DEGREES: usize = 3;
const DOMAIN_SIZES: usize = 3;

/// A way to go on that has been judged.
pub struct Way {
    pub recovery: Arc<Recovery>,
    /// For the leading cohort. The first plan's settings have the recovery.
    pub ranking: Ranking,
    pub fits: bool,
}

/// The best way of each method that applies: those that fit first, and the fastest of them first.
/// Never empty. `limit` is as in [`search::rank`].
pub fn rank(
    program: &Program,
    pins: &Settings,
    limit: Option<u64>,
) -> Result<Vec<Way>, Diagnostic> {
    let whole = degrees::choose(pins)?;
    let job = Job {
        program,
        damage: &pins.damage,
        pins: Settings {
            cluster: Some(whole.cluster.clone()),
            damage: Damage::default(),
            ..pins.clone()
        },
        cluster: whole.cluster,
        slices: whole.slices,
        limit,
    };
    job.check()?;
    let mut tried = Vec::new();
    let keeps_slow = if pins.damage.slow.is_empty() { &[true][..] } else { &[true, false] };
    for &keeps_slow in keeps_slow {
        match job.slices > 1 || job.is_torus() {
            true => tried.push(job.whole_slices(keeps_slow)),
            false => job.within_slice(keeps_slow, &mut tried)?,
        }
    }
    let (ways, refusals): (Vec<Way>, Vec<_>) = tried.into_iter().partition_result();
    let order = |way: &Way| {
        let Way { recovery, fits, .. } = way;
        (!fits, if *fits { recovery.seconds.to_bits() } else { recovery.peak_bytes() })
    };
    let ways = ways.into_iter().sorted_by_key(order).unique_by(|way| way.recovery.method.name());
    match (ways.collect_vec(), refusals.into_iter().next()) {
        (ways, _) if !ways.is_empty() => Ok(ways),
        (_, Some(refusal)) => Err(refusal),
        _ => Err(Diagnostic::new(format!(
            "no replica of {} is left that this method can use",
            job.cluster
        ))
        .hint("leave out `--recovery`, or choose smaller replicas with `--mesh`")),
    }
}

struct Job<'a> {
    program: &'a Program,
    damage: &'a Damage,
    /// For the whole cluster.
    pins: Settings,
    cluster: Cluster,
    slices: u64,
    limit: Option<u64>,
}

type Tried = Result<Way, Diagnostic>;

impl Job<'_> {
    fn devices(&self) -> u64 {
        self.cluster.devices() * self.slices
    }

    fn is_torus(&self) -> bool {
        matches!(self.cluster.chip.topology, Topology::Torus(_))
    }

    fn check(&self) -> Result<(), Diagnostic> {
        let (Damage { lost, slow, .. }, count) = (self.damage, self.devices());
        if let Some(absent) = lost.iter().chain(slow.keys()).find(|&&device| device >= count) {
            return Err(Diagnostic::new(format!("{} has no device {absent}", self.cluster))
                .hint(format!("the job's devices are numbered from 0 to {}", count - 1)));
        }
        if lost.len() as u64 == count {
            return Err(Diagnostic::new(format!("every device of {} is lost", self.cluster)));
        }
        Ok(())
    }

    fn allows(&self, method: Method) -> bool {
        self.damage.method.is_none_or(|pinned| pinned == method)
    }

    /// The working devices, in runs of what were so many.
    fn working(&self, run: u64, keeps_slow: bool) -> Vec<Vec<Device>> {
        let speed = |device| self.damage.slow.get(&device).copied();
        let works =
            |&it: &u64| !self.damage.lost.contains(&it) && (keeps_slow || speed(it).is_none());
        let run_at =
            |at| (at * run..(at + 1) * run).filter(works).map(|it| (it, speed(it).unwrap_or(1.0)));
        (0..self.devices() / run).map(|at| run_at(at).collect()).collect()
    }

    /// A torus has no use without all of its chips.
    fn whole_slices(&self, keeps_slow: bool) -> Tried {
        let mut slices = self.working(self.cluster.devices(), keeps_slow);
        slices.retain(|slice| slice.len() as u64 == self.cluster.devices());
        if slices.is_empty() || !self.allows(Method::Drop) {
            let what = if self.slices > 1 { "a job of several slices" } else { "a TPU job" };
            return Err(Diagnostic::new(format!("{what} goes on only by dropping whole slices"))
                .hint(
                    "it needs one slice with no lost device, and no other `--recovery` than `drop`",
                ));
        }
        // A pipeline needs all the slices that it crosses. With fewer left, the mesh is chosen anew.
        let (crossed, mut pins) =
            (self.slices / degrees::choose(&self.pins)?.shape.slice, self.pins.clone());
        match slices.len() - slices.len() % crossed as usize {
            0 => pins.degrees = Degrees::default(),
            usable => slices.truncate(usable),
        }
        pins.slices = Some(slices.len() as u64);
        self.alone(Method::Drop, &pins, &slices.concat())
    }

    fn within_slice(&self, keeps_slow: bool, tried: &mut Vec<Tried>) -> Result<(), Diagnostic> {
        let sides = self.cluster.sides(1).into_iter().filter(|side| side.link != Link::Domains);
        let domain = sides.map(|side| side.size).product();
        let domains = self.working(domain, keeps_slow);
        if self.allows(Method::Uniform) {
            tried.extend(self.uniform(&domains));
        }
        if self.damage.method == Some(Method::Uniform) {
            return Ok(());
        }
        let split = Split::of(self.program);
        let with_stages = Err(Diagnostic::new("replicas that have stages cannot differ in size")
            .hint("leave out `--recovery`, or leave `stage` out of the mesh"));
        for shape in self.shapes(domain)? {
            let Degrees { context: Some(context), tensor: Some(tensor), .. } = shape.degrees else {
                continue;
            };
            let stages = shape.degrees.stage.unwrap_or(1);
            let together = stages * context * shape.degrees.expert.unwrap_or(1);
            let split = if stages > 1 { &with_stages } else { &split };
            let all = divisors(self.devices() / (together * tensor));
            let mut fitting = 0;
            for fsdp in self.pins.degrees.fsdp.map_or(all, |pinned| vec![pinned]) {
                let pins = Settings {
                    degrees: Degrees { fsdp: Some(fsdp), ..shape.degrees },
                    ..shape.clone()
                };
                let kinds = packing::pack(&domains, tensor, fsdp * together);
                let is_whole = |it: &&packing::Replicas| it.degree == tensor && it.speed == 1.0;
                let first = tried.len();
                if let Some(whole) =
                    kinds.iter().find(is_whole).filter(|_| self.allows(Method::Drop))
                {
                    tried.push(self.one_kind(Method::Drop, &pins, whole, domain));
                }
                if self.allows(Method::Nonuniform) && kinds.iter().any(|it| !is_whole(&it)) {
                    tried.extend(match (&kinds[..], split) {
                        ([only], _) => vec![self.one_kind(Method::Nonuniform, &pins, only, domain)],
                        (_, Ok(split)) => self.cohorts(split, &pins, &kinds, domain),
                        (_, Err(refusal)) => vec![Err(refusal.clone())],
                    });
                    if let (Some(kinds), Ok(split)) = (packing::merged(&kinds), split) {
                        tried.extend(self.cohorts(split, &pins, &kinds, domain));
                    }
                }
                fitting += usize::from(tried[first..].iter().flatten().any(|way| way.fits));
                if fitting == FSDP_DEGREES {
                    break;
                }
            }
        }
        Ok(())
    }

    /// The pins, with the expert, context and tensor degrees of the whole cluster's best plans. A domain's
    /// worth of tensor parallelism is tried too, since that is what loses least to a lost device.
    fn shapes(&self, domain: u64) -> Result<Vec<Settings>, Diagnostic> {
        let shapes = |ranking: Ranking| {
            let shapes = ranking.plans.into_iter().map(|it| Settings {
                degrees: Degrees { data: None, fsdp: None, ..it.settings.degrees },
                strategy: it.settings.strategy,
                ..self.pins.clone()
            });
            shapes.unique_by(|it| it.degrees)
        };
        let best = shapes(search::rank(self.program, &self.pins, None)?).take(SHAPES);
        let mut wide = self.pins.clone();
        wide.degrees.tensor.get_or_insert(domain);
        let wide = (wide != self.pins).then(|| search::rank(self.program, &wide, None).ok());
        let all = best.chain(wide.flatten().into_iter().flat_map(shapes).take(1));
        Ok(all.unique_by(|it| it.degrees).collect())
    }

    /// As many devices from each domain as others have, or else all of them with no tensor axis.
    fn uniform(&self, domains: &[Vec<Device>]) -> Vec<Tried> {
        let even = |size: usize| {
            let large = domains.iter().filter(|domain| domain.len() >= size);
            (size, large.flat_map(|domain| domain[..size].to_vec()).collect_vec(), None)
        };
        let sizes = domains.iter().map(Vec::len).filter(|&size| size > 0).unique();
        let mut options = sizes.map(even).sorted_by_key(|it| usize::MAX - it.1.len()).collect_vec();
        options.truncate(DOMAIN_SIZES);
        if options.len() > 1 {
            options.push((1, domains.concat(), Some(1)));
        }
        let plan = |(size, devices, tensor): (usize, Vec<Device>, _)| {
            let cluster = Some(self.cluster.of_domains(devices.len() / size, size));
            let degrees = Degrees { tensor, ..Degrees::default() };
            let pins = Settings { cluster, degrees, strategy: None, ..self.pins.clone() };
            self.alone(Method::Uniform, &pins, &devices)
        };
        options.into_iter().map(plan).collect()
    }

    fn way(
        &self,
        method: Method,
        mut cohorts: Vec<Priced>,
        partners: Option<Partners>,
        exchange_seconds: f64,
    ) -> Way {
        let own = cohorts.iter().map(|it| it.cohort.seconds).collect_vec();
        let seconds =
            rows::step_seconds(&own, partners.as_ref().map(|it| it.seconds), exchange_seconds);
        let fits = cohorts.iter().all(|it| it.fits(self.limit));
        let mut lost = self.damage.lost.clone();
        if self.is_torus() {
            let used: HashSet<_> = cohorts.iter().flat_map(|it| &it.cohort.devices).collect();
            lost.extend((0..self.devices()).filter(|device| !used.contains(device)));
        }
        let recovery = Arc::new(Recovery {
            method,
            cluster: self.cluster.clone(),
            slices: self.slices,
            lost: lost.into_iter().collect(),
            cohorts: cohorts.iter().map(|it| it.cohort.clone()).collect(),
            partners,
            seconds,
            exchange_seconds,
        });
        let mut ranking = cohorts.swap_remove(0).ranking;
        ranking.plans[0].settings.recovery = Some(recovery.clone());
        Way { recovery, ranking, fits }
    }
}

//! Gives a model its plan, or says why none fits.

mod advice;

use std::sync::Arc;

use itertools::Itertools;
use palmc_frontend::Model;
use palmc_ir::{Recovery, Settings, Sources};
use palmc_passes::search::{self, Candidate, Ranking};
use palmc_passes::{Memory, recovery};

use crate::Failure;
use crate::args::ModelArgs;

pub struct Planned {
    /// Its settings are those of the best plan.
    pub model: Model,
    /// What the user set.
    pub pins: Settings,
    pub ranking: Ranking,
    /// On a damaged cluster: the best way of each method to go on, the chosen one first.
    pub ways: Vec<Arc<Recovery>>,
}

/// Loads a model and chooses its plan. It is refused only if it is predicted to need more than a
/// device has, and was not pinned whole; otherwise see [`Planned::warnings`].
pub fn load(args: &ModelArgs, sources: &mut Sources) -> Result<Planned, Failure> {
    choose(crate::model::load(args, sources)?, args, sources)
}

/// As [`load`], for a model that has been loaded.
pub fn choose(model: Model, args: &ModelArgs, sources: &mut Sources) -> Result<Planned, Failure> {
    let planned = Planned::new(model, None)?;
    match (planned.memory().is_too_large(), planned.ways.first()) {
        (true, Some(smallest)) => Err(advice::too_few_left(smallest).into()),
        (true, None) if !planned.is_pinned() => {
            Err(advice::nothing_fits(&planned, args, sources).into())
        }
        _ => Ok(planned),
    }
}

impl Planned {
    /// Takes the fastest plan whose predicted peak fits and is under `limit`, or else the smallest.
    pub fn new(mut model: Model, limit: Option<u64>) -> Result<Self, Failure> {
        let (ranking, ways) = if model.settings.damage.is_none() {
            (search::rank(&model.program, &model.settings, limit)?, Vec::new())
        } else {
            let mut ways = recovery::rank(&model.program, &model.settings, limit)?;
            let all = ways.iter().map(|way| way.recovery.clone()).collect();
            (ways.swap_remove(0).ranking, all)
        };
        let pins = std::mem::replace(&mut model.settings, ranking.plans[0].settings.clone());
        Ok(Self { model, pins, ranking, ways })
    }

    pub fn best(&self) -> &Candidate {
        &self.ranking.plans[0]
    }

    /// Of the chosen plan's fullest device.
    fn memory(&self) -> Memory {
        self.ways.first().map_or_else(|| self.best().memory.clone(), |way| self.memory_of(way))
    }

    /// With the peak of a way's fullest device, which may be in any of its cohorts.
    pub fn memory_of(&self, way: &Recovery) -> Memory {
        Memory { peak_bytes: way.peak_bytes(), ..self.best().memory.clone() }
    }

    /// Whether every device has the margin for error left.
    pub fn fits(&self) -> bool {
        self.memory().fits()
    }

    /// That the plan may not fit, and which pins do nothing.
    pub fn warnings(&self) -> Vec<String> {
        let tight = (!self.fits()).then(|| advice::may_not_fit(&self.memory()));
        tight.into_iter().chain(self.idle_pins()).collect()
    }

    pub fn idle_pins(&self) -> impl Iterator<Item = String> {
        let idle = search::idle_pins(&self.model.program, &self.pins, &self.model.settings);
        idle.into_iter().map(|it| {
            let part = it.axis.map_or(String::new(), |axis| format!("`{}` in ", axis.name()));
            format!("warning: {part}the pin `{}` has no effect: {}", it.pin, it.reason)
        })
    }

    /// A plan that the search passed over to keep the tensor axis in a domain. It can gain only what
    /// the chosen one loses in waiting, so it is looked for only where that is a quarter of the step.
    pub fn faster_across_domains(&self) -> Option<Candidate> {
        let time = &self.best().time;
        let waiting: f64 = time.breakdown.exposed.iter().sum();
        if waiting < time.seconds / 4.0 || !self.ways.is_empty() {
            return None;
        }
        search::best_across_domains(&self.model.program, &self.pins, time.seconds)
    }

    /// For when the backend finds the plan too large: the fastest that needs clearly less.
    pub fn leaner(self) -> Result<Option<Self>, Failure> {
        let (refused, fitted) = (self.best().memory.peak_bytes, self.best().fits);
        let next = Self::new(Model { settings: self.pins, ..self.model }, Some(refused / 5 * 4))?;
        Ok((fitted && next.best().memory.peak_bytes < refused).then_some(next))
    }

    fn is_pinned(&self) -> bool {
        self.ranking.meshes == 1 && self.pins.remat.is_some() && self.pins.microbatches.is_some()
    }
}

/// The flags that pin all that the search chooses, for the settings of a plan.
pub fn flags(plan: &Settings) -> String {
    let [context, microbatches, tiles] =
        [plan.degrees.context, plan.microbatches, plan.tiles].map(|it| it.unwrap_or(1));
    let flags = [
        Some(format!("--mesh {}", plan.degrees)),
        (!plan.splits.is_empty()).then(|| format!("--split {}", plan.splits.iter().join(","))),
        plan.strategy.filter(|_| context > 1).map(|strategy| format!("--context {strategy}")),
        plan.remat.as_ref().map(|remat| format!("--remat {remat}")),
        plan.offload.as_ref().map(|offload| format!("--offload {offload}")),
        Some(format!("--microbatches {microbatches} --tiles {tiles}")),
        plan.stretches.map(|stretches| format!("--stretches {stretches}")),
    ];
    flags.into_iter().flatten().join(" ")
}

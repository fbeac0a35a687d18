//! The cost model's step times for plans that differ from the chosen one in their degrees and rows.

use std::collections::HashMap;

use palmc_ir::hardware::{Chip, Cluster};
use palmc_ir::{AxisKind, Degrees, Program, Settings};

use crate::Category;
use crate::plan::degrees;
use crate::search::rank;
use crate::time::Breakdown;

/// The degrees that a failure may change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    pub fsdp: u64,
    pub tensor: u64,
}

#[derive(Clone, Copy)]
pub struct Price {
    pub seconds: f64,
    /// The part of them that waits for the sum over replicas.
    pub summing_seconds: f64,
    /// On each device.
    pub weight_bytes: u64,
}

pub struct Prices<'a> {
    program: &'a Program,
    pins: &'a Settings,
    chosen: &'a Settings,
    known: HashMap<(Shape, u64), Option<Price>>,
}

impl<'a> Prices<'a> {
    pub fn new(program: &'a Program, pins: &'a Settings, chosen: &'a Settings) -> Self {
        Self { program, pins, chosen, known: HashMap::new() }
    }

    /// A step in which each shard of the batch has so many rows. `None` if that does not fit.
    pub fn of(&mut self, shape: Shape, rows: u64) -> Option<Price> {
        if !self.known.contains_key(&(shape, rows)) {
            self.known.insert((shape, rows), self.search(shape, rows));
        }
        self.known[&(shape, rows)]
    }

    /// All replicas take the shape, so that the gradients are summed over as many as before.
    fn search(&self, Shape { fsdp, tensor }: Shape, rows: u64) -> Option<Price> {
        let (chosen, old) = (self.chosen, self.chosen.degrees);
        let (mut program, slices) =
            (self.program.clone(), degrees::choose(chosen).ok()?.shape.slice);
        program.schema.dims.resize(program.schema.batch, rows * slices * old.data? * fsdp);
        let degrees = Degrees { fsdp: Some(fsdp), tensor: Some(tensor), ..old };
        let cluster = Some(reshaped(chosen.cluster.as_ref()?, old, degrees)?);
        let microbatches = self.pins.microbatches.map(|count| count.min(rows));
        let alike = Settings {
            cluster,
            degrees,
            microbatches,
            stretches: self.pins.stretches,
            ..chosen.clone()
        };
        let (remat, tiles) = (self.pins.remat.clone(), self.pins.tiles);
        let leaner = Settings { remat, tiles, offload: self.pins.offload.clone(), ..alike.clone() };
        let best =
            |pins| Some(rank(&program, pins, None).ok()?.plans.swap_remove(0)).filter(|it| it.fits);
        // What is kept is searched only if memory is short, since that takes longest.
        let best = best(&alike)
            .filter(|it| it.settings.microbatches <= chosen.microbatches)
            .or_else(|| best(&leaner))?;
        let weights = best.memory.categories.iter().find(|it| it.0 == Category::Weights)?;
        let data = Breakdown::AXES.iter().position(|&kind| kind == AxisKind::Data)?;
        Some(Price {
            seconds: best.time.seconds,
            summing_seconds: best.time.breakdown.exposed[data],
            weight_bytes: weights.1,
        })
    }
}

/// A cluster for the new degrees, whose domains hold as many tensor groups as before.
fn reshaped(cluster: &Cluster, old: Degrees, new: Degrees) -> Option<Cluster> {
    if old == new {
        return Some(cluster.clone());
    }
    let devices = new.given().map(|(_, degree)| degree).product();
    let domain = (crate::devices_per_host(cluster) * new.tensor?).div_ceil(old.tensor?);
    let chip = Box::leak(Box::new(Chip { domain, ..cluster.chip.clone() }));
    Some(Cluster::new(chip, vec![devices]))
}

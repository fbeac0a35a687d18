//! The best that a plan could be: its sketch, and most of what plans like it were found to exceed
//! theirs by. A kind of plan that has not been judged is taken at its sketch, and so is tried early.

use std::mem::{Discriminant, discriminant};

use palmc_ir::Strategy;
use rustc_hash::FxHashMap;

use super::Candidate;
use super::host::OnHost;
use super::keep::Keep;
use super::sketch::Sketch;
use super::space::{Choice, Space};
use crate::plan::degrees::MeshShape;

/// Plans that the sketch misjudges in about the same way.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Kind {
    /// All but what is kept and where; and whether that is everything.
    Plan(Choice, bool),
    Mesh(MeshShape, Option<Strategy>, u64),
    Strategy([u64; 2], Option<Discriminant<Strategy>>, u64, bool),
    Experts([u64; 2], bool, bool),
    Tensor(u64, bool, bool, bool),
}

/// The narrowest first, each with the share of its least excess that another plan is taken to have.
fn kinds(choice: Choice, space: &Space) -> [(Kind, f64); 5] {
    let Choice { degrees, strategy, microbatches, .. } = choice;
    // The sketch leaves out the latency of each layer's gathers.
    let gathers = degrees.weight_shards() > 1;
    [
        (
            Kind::Plan(
                Choice { keep: Keep::NOTHING, on_host: OnHost::NOTHING, ..choice },
                space.groups.is_everything(choice.keep),
            ),
            0.95,
        ),
        (Kind::Mesh(degrees, strategy, microbatches), 0.85),
        (
            Kind::Strategy(
                [degrees.tensor, degrees.expert],
                strategy.as_ref().map(discriminant),
                microbatches,
                gathers,
            ),
            0.8,
        ),
        (Kind::Experts([degrees.tensor, degrees.expert], microbatches > 1, gathers), 0.7),
        (Kind::Tensor(degrees.tensor, microbatches > 1, gathers, degrees.expert > 1), 0.7),
    ]
}

pub struct Hope<'a> {
    pub sketch: Sketch<'a>,
    /// In seconds and in bytes, apart for plans with stages, which use the network in another way.
    least_excess: FxHashMap<(Kind, bool), [f64; 2]>,
}

impl<'a> Hope<'a> {
    pub fn new(sketch: Sketch<'a>) -> Self {
        Self { sketch, least_excess: FxHashMap::default() }
    }

    pub fn seconds(&self, choice: Choice) -> f64 {
        (self.sketch.seconds(choice) + self.excess(choice)[0]).max(0.0)
    }

    pub fn bytes(&self, choice: Choice) -> f64 {
        self.sketch.bytes(choice) + self.excess(choice)[1]
    }

    pub fn learn(&mut self, choice: Choice, judged: &Candidate) {
        let seconds = judged.time.seconds - self.sketch.seconds(choice);
        let bytes = judged.memory.peak_bytes as f64 - self.sketch.bytes(choice);
        for (kind, _) in kinds(choice, self.sketch.space) {
            let least = self
                .least_excess
                .entry((kind, choice.degrees.stage > 1))
                .or_insert([seconds, bytes]);
            *least = [least[0].min(seconds), least[1].min(bytes)];
        }
    }

    fn excess(&self, choice: Choice) -> [f64; 2] {
        let known = |(kind, share): (Kind, f64)| {
            Some(
                self.least_excess
                    .get(&(kind, choice.degrees.stage > 1))?
                    .map(|excess| excess.min(share * excess)),
            )
        };
        kinds(choice, self.sketch.space).into_iter().find_map(known).unwrap_or_default()
    }
}

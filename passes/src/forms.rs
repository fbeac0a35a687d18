//! The forms that a program takes on its way through the passes. A pass's type says which it takes
//! and which it gives.

use palmc_ir::{Function, Loop, Schema, Span, print};

use crate::stages::Pipeline;
use crate::{Fusion, Handover, MissedFusion, Plan, Simplified, Untiled, WhyExact, WhyWide};

#[derive(Clone, Debug)]
pub struct Ir<F> {
    pub schema: Schema,
    /// The function that runs at every step.
    pub step: Function,
    pub form: F,
}

/// The step is the global forward pass.
#[derive(Clone, Debug)]
pub struct Forward(pub(crate) Training);

/// It also gives the gradients.
#[derive(Clone, Debug)]
pub struct Gradients(pub(crate) Training);

/// It takes and gives what the runtime expects, but is still global.
#[derive(Clone, Debug)]
pub struct Complete(pub(crate) Option<Start>);

/// It is one device's part, and its types have layouts.
#[derive(Clone, Debug)]
pub struct PerDevice(pub(crate) Option<Start>);

/// The other functions of a [`palmc_ir::Program`].
#[derive(Clone, Debug)]
pub(crate) struct Training {
    /// Left out where only the step is wanted.
    pub init: Option<Function>,
    pub update: Function,
}

/// The programs that give a run its first state.
#[derive(Clone, Debug)]
pub struct Start {
    /// `(seed) -> (weights, slots)`.
    pub init: Function,
    /// `(seed, weights) -> (slots)`, for weights that were loaded, if there are any slots.
    pub restart: Option<Function>,
}

pub trait Form {
    /// The functions beside the step.
    fn others(&self) -> Vec<&Function>;
}

impl Form for Forward {
    fn others(&self) -> Vec<&Function> {
        self.0.init.iter().chain([&self.0.update]).collect()
    }
}

impl Form for Gradients {
    fn others(&self) -> Vec<&Function> {
        self.0.init.iter().chain([&self.0.update]).collect()
    }
}

impl Form for Complete {
    fn others(&self) -> Vec<&Function> {
        self.0.iter().flat_map(Start::functions).collect()
    }
}

impl Form for PerDevice {
    fn others(&self) -> Vec<&Function> {
        self.0.iter().flat_map(Start::functions).collect()
    }
}

impl Start {
    fn functions(&self) -> impl Iterator<Item = &Function> {
        [&self.init].into_iter().chain(&self.restart)
    }
}

/// A program that has its plan, and has been through no pass.
#[derive(Clone, Debug)]
pub struct Draft {
    pub plan: Plan,
    pub ir: Ir<Forward>,
}

/// What the passes did or could not do, for reports. No pass reads it.
#[derive(Clone, Debug, Default)]
pub struct Notes {
    /// The matmuls that stay in f32 under a plan that rounds the others.
    pub exact_matmuls: Vec<(Span, WhyExact)>,
    /// The matmuls with weights that stay in bf16 under a plan for FP8.
    pub wide_matmuls: Vec<(Span, WhyWide)>,
    pub simplified: Vec<Simplified>,
    pub fusions: Vec<Fusion>,
    pub missed_fusions: Vec<MissedFusion>,
    /// The op that keeps large logits from being tiled, by needing every position at once.
    pub whole_logits: Option<Span>,
    /// The op whose sums over the whole batch take a further forward sweep.
    pub sweep: Option<Span>,
    /// The MLPs that are not tiled as the plan asks, and why.
    pub whole_mlps: Vec<(Span, Untiled)>,
    /// How the state of each scan along a split sequence gets from device to device.
    pub handovers: Vec<(Span, Handover)>,
    /// In the order in which they run. The last is the one with the loss.
    pub pipelines: Vec<Pipeline>,
}

/// One device's program after the last pass, ready to be priced or emitted.
#[derive(Clone, Debug)]
pub struct Unit {
    pub plan: Plan,
    pub schema: Schema,
    pub step: Function,
    /// Only a training step that is to be run has it.
    pub start: Option<Start>,
    pub notes: Notes,
}

impl Unit {
    pub(crate) fn new(ir: Ir<PerDevice>, plan: Plan, notes: Notes) -> Self {
        let Ir { schema, step, form: PerDevice(start) } = ir;
        Self { plan, schema, step, start, notes }
    }

    /// How often a loop's body runs each time that the loop does. For a part of a pipeline that is the
    /// mean over all ticks and stages.
    pub fn mean_turns(&self, repeat: &Loop) -> f64 {
        let dims = &self.schema.dims;
        let in_pipeline =
            self.notes.pipelines.iter().find_map(|Pipeline { ticks, schedule, segments }| {
                let (.., counts) = segments.iter().find(|(dim, ..)| *dim == repeat.dim)?;
                let turns = schedule.microbatches as f64 * counts.iter().sum::<u64>() as f64;
                Some(turns / (schedule.stages * dims.size(*ticks)) as f64)
            });
        in_pipeline.unwrap_or(dims.size(repeat.dim) as f64)
    }

    /// The text form of the step.
    pub fn print(&self) -> String {
        print(&self.step, &self.schema.dims, &self.plan.mesh)
    }
}

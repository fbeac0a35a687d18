//! A loop over microbatches becomes a pipeline. Every device runs the same loop over ticks:
//!
//! ```text
//! loop tick carrying messages, kept activations, sums {
//!   backward = shift(backward)
//!   each forward segment, for as many turns as this stage's task has of it
//!   forward = shift(forward)
//!   each backward segment, likewise
//! }
//! ```
//!
//! A segment that is no part of a stage's task runs for no turn. Each message is under way while the
//! stage works in the other direction.
//!
//! [`chain`] finds the segments, [`schedule`] the tasks and [`messages`] what is sent. [`ticks`] writes
//! the loop, and [`segment`] each part of it.

mod chain;
pub(crate) mod held;
mod messages;
mod schedule;
mod segment;
mod ticks;

use palmc_ir::{Diagnostic, Dim, OpKind};

use crate::forms::{Ir, PerDevice};
use crate::local::Local;
use crate::{Notes, Plan};
use chain::Chain;
use held::Held;
pub use schedule::{Direction, Schedule, Task};
use ticks::Ticks;

/// What the cost model and the reports need to know of a loop over ticks.
#[derive(Clone, Debug)]
pub struct Pipeline {
    pub ticks: Dim,
    pub schedule: Schedule,
    /// For each loop in it: its dimension, its direction and its turns in each stretch.
    pub segments: Vec<(Dim, Direction, Vec<u64>)>,
}

pub fn run(
    mut ir: Ir<PerDevice>,
    plan: &Plan,
    notes: &mut Notes,
) -> Result<Ir<PerDevice>, Diagnostic> {
    let (Some(axis), Some(schedule)) = (plan.stage_axis(), plan.schedule()) else { return Ok(ir) };
    let (source, mut local) = (&ir.step, Local::new(&mut ir.schema.dims, &plan.mesh));
    let (mut map, mut held) = (local.builder.copy_params(source), Held::default());
    for op in &source.body.ops {
        match &op.kind {
            OpKind::Loop(repeat) if repeat.staged.is_some() => {
                let chain = Chain::of(source, repeat, (axis, schedule.all_stretches()), local.dims);
                let chain = chain.map_err(|span| {
                    Diagnostic::new("this model cannot be cut into stages")
                        .label(span, "this needs layers that another stage holds")
                        .hint("leave `stage` out of the mesh")
                })?;
                local.builder.span = op.span;
                let ticks =
                    Ticks::new(&mut local, &mut held, source, &map, (repeat, &chain), schedule);
                let (results, pipeline) = ticks.write(op, axis);
                map.extend(&op.results, &results);
                notes.pipelines.push(pipeline);
            }
            _ => local.copy(source, op, &mut map),
        }
    }
    ir.step = local.builder.finish_copy(source, &map);
    Ok(ir)
}

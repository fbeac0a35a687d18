//! Runs part of the gradient function as a loop over tiles of one dimension, and sums its results.
//! This one mechanism gives microbatches, MLPs in tiles, and a loss that never holds all logits.
//!
//! Tiling follows differentiation, so each tile does its forward and backward work together and
//! nothing is recomputed. A mean's divisor, such as the number of targets, is taken over the whole
//! batch before the loop.

mod mlp;
mod region;
mod rewrite;
mod sweep;

use palmc_ir::hardware::Platform;
use palmc_ir::{AxisKind, Diagnostic, Function, LoopKind, Op, OpKind, Schema, Span};

use crate::forms::Ir;
use crate::{Notes, Plan};
use region::{Place, Region};
use rewrite::Tiling;

pub use mlp::{Untiled, mlps};
pub(crate) use region::learned;
pub use sweep::sweep;

/// How often the logits may be computed, rather than be held.
const MOST_PASSES: usize = 3;

/// How many tokens' logits a device holds at once, given its share of the vocabulary.
fn tokens_per_tile(platform: Platform, vocab: u64) -> u64 {
    // Each tile adds to the gradient of the whole output matrix, which fewer would not repay.
    const LEAST: u64 = 256;
    match platform {
        // What stays in the cache or, as each tile repacks the matrix, enough to hide that.
        Platform::Cpu => ((1 << 22) / vocab).max(((1 << 26) / vocab).clamp(LEAST, 1024)),
        // What is small beside an accelerator's memory.
        _ => ((1 << 27) / vocab).max(LEAST),
    }
}

pub fn loss<F>(mut ir: Ir<F>, plan: &Plan, notes: &mut Notes) -> Ir<F> {
    let Ir { schema, step, .. } = &mut ir;
    let logits = [schema.batch, schema.seq, schema.vocab];
    let layout = plan.layouts(&schema.dims).compute(&logits);
    let [rows, seq, vocab] =
        logits.map(|dim| schema.dims.size(dim).div_ceil(plan.mesh.shards(layout.axes(dim))));
    // Where the tensor axis splits nothing else of the logits' matmul, it splits the tokens.
    let mut sharers = plan.mesh.degree(AxisKind::Tensor);
    step.body.walk(&mut |op| {
        let is_split = |&it| plan.tensor_dims().any(|(dim, _)| step.ty(it).has(dim));
        if op.results.iter().any(|&it| step.ty(it).has_all(&logits))
            && op.operands.iter().any(is_split)
        {
            sharers = 1;
        }
    });
    let tokens = (rows.div_ceil(plan.microbatches) * seq).div_ceil(sharers);
    let per_tile = tokens_per_tile(plan.cluster.chip.platform, vocab);
    let most = plan.most_tiles(schema);
    let least = tokens.div_ceil(per_tile).min(most);
    if least == 1 || !plan.tile_loss {
        return ir;
    }
    let count = (least..2 * least).find(|&count| most.is_multiple_of(count)).unwrap_or(least);
    let mut tiled = schema.clone();
    let tiling = Tiling::of_sequence(&mut tiled, plan, LoopKind::LossTiles, count);
    match without_logits(step, schema, &tiling, MOST_PASSES) {
        Ok(step) => (ir.schema, ir.step) = (tiled, step),
        Err(span) => notes.whole_logits = Some(span),
    }
    ir
}

/// Where the loss needs a sum over many tiles before any gradient, as that of a whole answer, one pass
/// takes what goes into the sum, and the next computes the logits again.
fn without_logits(
    step: &Function,
    schema: &Schema,
    tiling: &Tiling,
    passes: usize,
) -> Result<Function, Span> {
    let (logits, learned) = ([schema.batch, schema.seq, schema.vocab], region::learned(step));
    let is_large = |value| step.ty(value).has_all(&logits);
    let apply = |region: Region| {
        // Layers that lie on several stages cannot run within a tile.
        let is_dealt =
            |op: &&Op| matches!(&op.kind, OpKind::Loop(it) if schema.dims.deal(it.dim).is_some());
        match region.ops(Place::Inside).find(is_dealt) {
            Some(op) => Err(op.span),
            None => Ok(tiling.apply(step, &region)),
        }
    };
    match Region::find(step, &step.body, schema.seq, &learned, is_large) {
        Ok(region) => apply(region),
        Err(span) if passes == 1 => Err(span),
        Err(span) => {
            let first =
                Region::before_obstacle(step, schema.seq, &learned, is_large).ok_or(span)?;
            without_logits(&apply(first)?, schema, tiling, passes - 1).map_err(|_| span)
        }
    }
}

pub fn microbatches<F>(mut ir: Ir<F>, plan: &Plan) -> Result<Ir<F>, Diagnostic> {
    let Ir { schema, step, .. } = &mut ir;
    let batch = schema.batch;
    if !plan.has_microbatches() {
        return Ok(ir);
    }
    let learned = region::learned(step);
    let region = Region::find(step, &step.body, batch, &learned, |it| step.ty(it).has(batch));
    let region = region.map_err(|span| {
        let other = plan.stage_axis().map_or("use `--microbatches 1`", |_| "use no stages");
        Diagnostic::new("microbatches would change the meaning of this model")
            .label(span, "this needs the whole batch at once")
            .hint(format!("write it for each token, as a `[batch, seq]` metric is, or {other}"))
    })?;
    ir.step = Tiling::of_batch(schema, plan).apply(step, &region);
    Ok(ir)
}

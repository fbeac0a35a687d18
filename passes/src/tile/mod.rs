//! Runs part of the gradient function as a loop over tiles of one dimension, and sums its results.
//! This one mechanism gives microbatches, and a loss that never holds all logits.
//!
//! Tiling follows differentiation, so each tile does its forward and backward work together and
//! nothing is recomputed. A mean's divisor, such as the number of targets, is taken over the whole
//! batch before the loop.

mod region;
mod rewrite;

use palmc_ir::hardware::Platform;
use palmc_ir::{Diagnostic, Type};

use crate::Unit;
use region::Region;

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

pub fn loss(mut unit: Unit) -> Unit {
    let Unit { program, plan, step, .. } = &unit;
    let logits = [program.batch, program.seq, program.vocab];
    let layout = plan.compute_layout(&logits);
    let [rows, seq, vocab] =
        logits.map(|dim| program.dims.size(dim).div_ceil(plan.mesh.shards(layout.axes(dim))));
    let tokens = rows.div_ceil(plan.microbatches) * seq;
    let per_tile = tokens_per_tile(plan.cluster.chip.platform, vocab);
    let shards = plan.token_shards(program.seq);
    let most = program.dims.size(program.seq).div_ceil(shards);
    let least = tokens.div_ceil(per_tile).min(most);
    if least == 1 || !plan.tile_loss {
        return unit;
    }
    let count = (least..2 * least).find(|&count| most.is_multiple_of(count)).unwrap_or(least);
    match Region::find(step, program.seq, |ty: &Type| ty.has_all(&logits)) {
        Ok(region) => rewrite::tile(&mut unit, &region, "loss_tile", count, shards),
        Err(span) => unit.whole_logits = Some(span),
    }
    unit
}

pub fn microbatches(mut unit: Unit) -> Result<Unit, Diagnostic> {
    let (batch, count) = (unit.program.batch, unit.plan.microbatches);
    if count == 1 {
        return Ok(unit);
    }
    let region = Region::find(&unit.step, batch, |ty| ty.has(batch)).map_err(|span| {
        Diagnostic::new("microbatches would change the meaning of this model")
            .label(span, "this needs the whole batch at once")
            .hint(
                "write it for each token, as a `[batch, seq]` metric is, or use `--microbatches 1`",
            )
    })?;
    let shards = unit.plan.mesh.shards(unit.plan.fixed_layout(&[batch]).axes(batch));
    rewrite::tile(&mut unit, &region, "microbatch", count, shards);
    Ok(unit)
}

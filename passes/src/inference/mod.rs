//! Programs that only read the weights: for evaluation, and for decoding.
//!
//! Each is `(cache, weights, inputs) -> (cache, results)`, and only decoding has a cache.

mod decode;
mod storage;

use palmc_ir::{
    Builder, Comparison, Diagnostic, Func, Input, OpKind, Program, Remat, Settings, Span, Value,
};

use crate::pipeline::{
    self, CONTEXT, FOLD, FUSE, MICROBATCH, PARTITION, PRECISION, Pass, TILE_LOSS, TILE_MLP,
};
use crate::{Unit, edges};

pub use decode::Stretch;

const ARRANGE: Pass = Pass {
    name: "arrange",
    summary: "arguments and results take the order that the runtime expects",
    run: |unit| Ok(arrange(unit)),
};

const STORE: Pass = Pass {
    name: "store",
    summary: "each weight takes the order and the format in which a matmul reads it fastest",
    run: |unit| Ok(storage::run(unit)),
};

/// Gives the loss, the cross-entropy and the model's metrics.
pub fn evaluation(mut program: Program, settings: &Settings) -> Result<Unit, Diagnostic> {
    program.loss.body.results.insert(1, program.cross_entropy);
    let passes =
        [FUSE, FOLD, PRECISION, TILE_MLP, TILE_LOSS, MICROBATCH, ARRANGE, PARTITION, CONTEXT];
    pipeline::run_passes(plan(program, settings)?, &passes)
}

/// Gives the logits of a whole batch.
pub fn logits(program: Program, settings: &Settings) -> Result<Unit, Diagnostic> {
    let unit = plan(only_logits(program), settings)?;
    pipeline::run_passes(unit, &[FUSE, PRECISION, ARRANGE, PARTITION, CONTEXT])
}

/// The programs that prefill the cache with a stretch of tokens, and that decode one.
/// `is_bf16` says of a parameter's path whether bf16 holds its values exactly. The model must have
/// a [`cache_per_token`].
pub fn decoding(
    program: Program,
    settings: &Settings,
    prefill: Stretch,
    is_bf16: impl Fn(&str) -> bool,
) -> Result<[Unit; 2], Diagnostic> {
    let mut unit = plan(only_logits(program), settings)?;
    let declared = unit.program.declared.iter().enumerate();
    unit.exact_in_bf16 = declared.filter(|(_, it)| is_bf16(&it.path)).map(|(at, _)| at).collect();
    let whole = pipeline::run_passes(unit, &[FUSE, PRECISION, STORE])?;
    let derive = |stretch, gives_logits: bool| {
        let mut unit = whole.clone();
        let Unit { program, plan, step, caches, .. } = &mut unit;
        let cached = decode::derive(step, program, stretch).map_err(|span| {
            Diagnostic::new("this model cannot decode from a cache").label(span, "")
        })?;
        (program.batch, program.seq, *caches) = (cached.row, cached.tokens, cached.caches);
        plan.add_decoded_row(cached.row);
        *step = cached.function;
        step.body.results.truncate(cached.caches + usize::from(gives_logits));
        pipeline::run_passes(unit, &[ARRANGE, PARTITION])
    };
    let units = [derive(prefill, false)?, derive(Stretch { tokens: 1, ..prefill }, true)?];
    edges::decoding(&units).map(|()| units)
}

/// How many numbers of keys and values each token leaves in the cache. The error is the place of an
/// op that needs a token's neighbours in some other way than by causal attention.
pub fn cache_per_token(program: &Program) -> Result<u64, Span> {
    let mut program = only_logits(program.clone());
    let forward = std::mem::take(&mut program.loss).pruned();
    let cached = decode::derive(&forward, &mut program, Stretch { tokens: 1, context: 1 })?;
    let caches = cached.function.types(&cached.function.body.results[..cached.caches]);
    Ok(caches.iter().map(|ty| program.dims.product(&ty.dims)).fold(0, u64::saturating_add))
}

/// Each `n` of a comparison such as `document_length > n`.
pub fn length_thresholds(program: &Program) -> Vec<u64> {
    let (function, mut thresholds) = (&program.loss, Vec::new());
    let (lengths, definitions) =
        (function.body.params[Input::Lengths as usize], function.definitions());
    let constant = |value: Value| match definitions[value.index()]?.kind {
        OpKind::Constant(number, _) => Some(number.get() as u64),
        _ => None,
    };
    function.body.walk(&mut |op| {
        use Comparison::{Ge, Gt, Le, Lt};
        let (OpKind::Map(Func::Compare(order)), &[a, b]) = (&op.kind, &op.operands[..]) else {
            return;
        };
        thresholds.extend(match (a == lengths, order, b == lengths) {
            (true, Gt | Le, _) => constant(b),
            (_, Lt | Ge, true) => constant(a),
            (true, Ge | Lt, _) => constant(b).map(|first| first.saturating_sub(1)),
            (_, Le | Gt, true) => constant(a).map(|first| first.saturating_sub(1)),
            _ => None,
        });
    });
    thresholds
}

fn only_logits(mut program: Program) -> Program {
    program.loss.body.results = vec![program.logits];
    program
}

fn plan(program: Program, settings: &Settings) -> Result<Unit, Diagnostic> {
    pipeline::plan(program, &Settings { remat: Some(Remat::None), ..settings.clone() })
}

/// From `(inputs, weights, cache) -> (cache, results)`.
fn arrange(mut unit: Unit) -> Unit {
    let Unit { program, step, caches, .. } = &unit;
    let (inputs, state) = step.body.params.split_at(Input::ALL.len());
    let (weights, cache) = state.split_at(state.len() - caches);
    let mut builder = Builder::default();
    let [cache, weights, inputs] = [cache, weights, inputs].map(|params| -> Vec<Value> {
        params.iter().map(|&param| builder.input(step.ty(param).clone())).collect()
    });
    let mut results = builder.inline(step, &[&inputs[..], &weights, &cache].concat());
    for (at, result) in results.iter_mut().enumerate() {
        let order = match cache.get(at) {
            Some(&old) => builder.ty(old).dims.clone(),
            None if builder.ty(*result).dims.is_empty() => continue,
            None => vec![program.batch, program.seq, program.vocab],
        };
        *result = builder.ordered(*result, &order);
    }
    unit.step = builder.finish(results).pruned();
    unit
}

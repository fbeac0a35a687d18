//! Programs that only read the weights: for evaluation, and for decoding.
//!
//! Each is `(cache, weights, inputs) -> (cache, results)`, and only decoding has a cache.

mod decode;
mod narrow;
mod recurrence;
mod ring;
mod softmax;
mod storage;

use std::collections::BTreeMap;

use palmc_ir::{
    Builder, Comparison, Diagnostic, Func, Input, OpKind, Precision, Program, Remat, Role,
    Settings, Span, Value,
};

use crate::forms::{Complete, Forward, Ir};
use crate::pipeline::{self, Pipeline};
use crate::plan::degrees;
use crate::{Draft, Unit, edges};

use decode::{Holds, Stretch};

/// Gives the loss and the metrics.
pub fn evaluation(program: Program, settings: &Settings) -> Result<Unit, Diagnostic> {
    tiled(plan(program, settings, |role| matches!(role, Role::Loss | Role::Metric(_)))?)
}

/// Gives the cross-entropy of each position.
pub fn cross_entropies(program: Program, settings: &Settings) -> Result<Unit, Diagnostic> {
    let settings = Settings { degrees: degrees::without_stages(settings)?, ..settings.clone() };
    tiled(plan(program, &settings, |role| role == Role::CrossEntropy)?)
}

fn tiled(Draft { plan, ir }: Draft) -> Result<Unit, Diagnostic> {
    let mut pipeline = Pipeline::new(&plan);
    let ir = pipeline.forward(ir)?;
    let ir = pipeline.swept(ir, false)?;
    let ir = pipeline.tiled(ir)?;
    finish(pipeline, ir)
}

/// Gives the logits of a whole batch.
pub fn logits(program: Program, settings: &Settings) -> Result<Unit, Diagnostic> {
    let Draft { plan, ir } = plan(program, &for_sampling(settings)?, |role| role == Role::Logits)?;
    let mut pipeline = Pipeline::new(&plan);
    let ir = pipeline.forward(ir)?;
    finish(pipeline, ir)
}

/// The programs that prefill one row of the cache with each of these numbers of tokens, and that which
/// decodes one in each row.
/// Those come from the first program, and this from the second, whose scans take a token at a time.
/// `is_bf16` says of a parameter's path whether bf16 holds its values exactly. The model must have
/// a [`cache_size`].
pub fn decoding(
    [mut in_chunks, mut by_token]: [Program; 2],
    settings: &Settings,
    ([rows, context], prefills): ([u64; 2], &[u64]),
    is_bf16: impl Fn(&str) -> bool,
) -> Result<(Vec<Unit>, Unit), Diagnostic> {
    // These programs have their own way to store weights.
    by_token.schema.origins.in_bf16.clear();
    in_chunks.schema = by_token.schema.clone();
    in_chunks.forward = in_chunks.forward.giving(|role| role == Role::Logits);
    let one_token = Settings { priced_shape: Some([1, 1]), ..for_sampling(settings)? };
    let Draft { plan, ir } = plan(by_token, &one_token, |role| role == Role::Logits)?;
    let stored = |mut ir: Ir<Forward>| {
        ir.form.0.init = None;
        let mut pipeline = Pipeline::new(&plan);
        let ir = pipeline.before_scans(ir)?;
        pipeline.check.verified("store", storage::run(ir, &plan, &is_bf16))
    };
    let (by_token, in_chunks) =
        (stored(ir)?, stored(pipeline::with_plan(in_chunks, plan.clone()).ir)?);
    let derive = |whole: &Ir<Forward>, tokens, takes_one_row: bool| {
        let (mut ir, stretch) = (whole.clone(), Stretch { tokens, takes_one_row, rows, context });
        let cached = decode::derive(&ir.step, &mut ir.schema, stretch).map_err(|span| {
            Diagnostic::new("this model cannot decode from a cache").label(span, "")
        })?;
        ir.step = cached.step.giving(|role| !takes_one_row || role != Role::Logits);
        let mut pipeline = Pipeline::new(&plan);
        let ir = pipeline.scans(ir)?;
        finish(pipeline, ir)
    };
    let decode = derive(&by_token, 1, false)?;
    let prefill = |&tokens: &u64| {
        let prefill = derive(&in_chunks, tokens, true)?;
        edges::decoding(&prefill, &decode).map(|()| prefill)
    };
    Ok((prefills.iter().map(prefill).collect::<Result<_, _>>()?, decode))
}

/// How many numbers a row's cache has.
#[derive(Clone, Debug, Default)]
pub struct CacheSize {
    /// For each token, by the window for which they stay.
    pub per_token: BTreeMap<Option<u32>, u64>,
    /// The states of scans and the tails of delays, which do not grow.
    pub fixed: u64,
}

/// The error is the place of an op that needs a token's neighbours in some other way than by causal
/// attention, a scan or a delay.
pub fn cache_size(program: &Program) -> Result<CacheSize, Span> {
    let mut schema = program.schema.clone();
    let forward = program.forward.clone().giving(|role| role == Role::Logits);
    let cached = decode::derive(
        &forward,
        &mut schema,
        Stretch { tokens: 1, takes_one_row: true, rows: 1, context: 1 },
    )?;
    let mut size = CacheSize::default();
    for ((_, cache), holds) in cached.step.results().zip(cached.contents) {
        let count = match holds {
            Holds::Tokens { window } => size.per_token.entry(window).or_default(),
            Holds::State => &mut size.fixed,
        };
        *count = count.saturating_add(schema.dims.product(&cached.step.ty(cache).dims));
    }
    Ok(size)
}

/// Each `n` of a comparison such as `document_length > n`.
pub fn length_thresholds(program: &Program) -> Vec<u64> {
    let (function, mut thresholds) = (&program.forward, Vec::new());
    let (lengths, definitions) = (function.param(Input::Lengths), function.definitions());
    let constant = |value: Value| match definitions[value.index()]?.kind {
        OpKind::Constant(number, _) => Some(number.get() as u64),
        _ => None,
    };
    function.body.walk(&mut |op| {
        use Comparison::{Ge, Gt, Le, Lt};
        let (OpKind::Map(Func::Compare(order)), &[a, b]) = (&op.kind, &op.operands[..]) else {
            return;
        };
        thresholds.extend(match (Some(a) == lengths, order, Some(b) == lengths) {
            (true, Gt | Le, _) => constant(b),
            (_, Lt | Ge, true) => constant(a),
            (true, Ge | Lt, _) => constant(b).map(|first| first.saturating_sub(1)),
            (_, Le | Gt, true) => constant(a).map(|first| first.saturating_sub(1)),
            _ => None,
        });
    });
    thresholds
}

/// Rounding all weights to FP8 for each token would cost more than it saves, and one text would
/// keep only one stage busy.
fn for_sampling(settings: &Settings) -> Result<Settings, Diagnostic> {
    let precision = settings.precision.map(|precision| precision.min(Precision::Bf16));
    Ok(Settings { precision, degrees: degrees::without_stages(settings)?, ..settings.clone() })
}

fn plan(
    program: Program,
    settings: &Settings,
    gives: fn(Role) -> bool,
) -> Result<Draft, Diagnostic> {
    let settings = Settings { remat: Some(Remat::None), ..settings.clone() };
    let mut draft = pipeline::plan_for(program, &settings, gives)?;
    draft.ir.form.0.init = None;
    Ok(draft)
}

fn finish(mut pipeline: Pipeline, ir: Ir<Forward>) -> Result<Unit, Diagnostic> {
    let ir = pipeline.check.verified("arrange", arrange(ir))?;
    let ir = pipeline.per_device(ir)?;
    Ok(pipeline.finish(ir))
}

/// Gives each result the order of dimensions that the runtime expects.
fn arrange(Ir { schema, step, .. }: Ir<Forward>) -> Ir<Complete> {
    let mut builder = Builder::default();
    let params = builder.params(step.params().map(|(role, param)| (role, step.ty(param))));
    let mut results = builder.inline(&step, &params);
    for (role, result) in &mut results {
        let order = match role {
            Role::Cache(_) => builder.ty(params[role]).dims.clone(),
            Role::CrossEntropy => vec![schema.batch, schema.seq],
            Role::Logits => vec![schema.batch, schema.seq, schema.vocab],
            _ => continue,
        };
        *result = builder.ordered(*result, &order);
    }
    Ir { schema, step: builder.finish(results).pruned(), form: Complete(None) }
}

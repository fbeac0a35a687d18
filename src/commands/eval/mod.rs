//! `palmc eval`.

mod each;

use palmc_ir::Sources;
use palmc_runtime::evaluate::evaluate;
use palmc_runtime::weights::Source;
use palmc_runtime::{Backend, Buffers, Predictor, batch_shape};

use super::{note, spinner};
use crate::args::{ModelArgs, positive};
use crate::corpus::{DataArgs, note_cases};
use crate::origin::OriginArgs;
use crate::report::{Lines, Report, grouped};
use crate::{Failure, build};

#[derive(clap::Args)]
pub struct EvalArgs {
    #[command(flatten)]
    data: DataArgs,
    /// Stop after this many batches [default: all; 1 of `random`]
    #[arg(long, value_name = "N", value_parser = positive())]
    batches: Option<u64>,
    /// Print a line of JSON for each record: its log-likelihood, or that of each of its choices
    #[arg(long, conflicts_with = "batches")]
    each: bool,
    #[command(flatten)]
    origin: OriginArgs,
    #[command(flatten)]
    model: ModelArgs,
}

/// With `streams`, the lines of `--each` go to standard output as they come.
pub fn run(
    args: &EvalArgs,
    streams: bool,
    sources: &mut Sources,
    report: &mut Report,
) -> Result<(), Failure> {
    let (mut model, origin) =
        (crate::model::load_source(&args.model, sources)?, args.origin.of(&args.model));
    let weights = origin.trained_weights(&model.inference.schema.origins)?;
    model.hold_in_bf16(|path| weights.is_bf16(path));
    if args.each {
        return each::run(args, &model, (&origin, &weights), Lines::new(report, !streams));
    }
    let program = build::evaluation_alone(&model)?;
    let manifest = &program.manifest;
    weights.check(manifest).map_err(Failure::of)?;
    if !args.data.is_random() {
        origin.note_tokenizer(manifest.vocab);
    }
    let data = args.data.open(
        &args.data.data,
        &origin.tokenizer()?,
        (batch_shape(manifest), &manifest.records),
    )?;
    note(format_args!("Evaluating on {data}"));
    note_cases(&data);

    let spinner = spinner("compiling".to_owned());
    let backend = Backend::open(manifest).map_err(Failure::of)?;
    let weights = Buffers::weights(&backend, manifest, &weights).map_err(Failure::of)?;
    let mut predictor = Predictor::new(&backend, &program).map_err(Failure::of)?;
    let most = args.batches.unwrap_or(if data.is_endless() { 1 } else { u64::MAX });
    let batches = data.in_order().take(most as usize);
    let result = evaluate(&mut predictor, &weights, batches, |so_far| {
        spinner.set_message(format!(
            "loss {:.4} on {} tokens",
            so_far.loss(),
            grouped(so_far.targets)
        ));
    })
    .map_err(Failure::of)?;
    if result.targets == 0 {
        return Err(Failure::new(
            "these batches have no token to predict",
            "evaluate more of them",
        ));
    }

    let loss = result.loss();
    report.line("loss", format!("{loss:.4}"));
    report.lines("perplexity", result.perplexity().map(|it| format!("{it:.2}")));
    report.line("tokens", grouped(result.targets));
    report.lines("metrics", result.metrics().map(|(name, mean)| format!("{name} = {mean:.4}")));
    report.key("loss", loss);
    report.key("cross_entropy", result.cross_entropy());
    report.key("perplexity", result.perplexity());
    report.key("tokens", result.targets);
    report.key("metrics", result.metrics().collect::<std::collections::BTreeMap<_, _>>());
    match loss.is_finite() {
        true => Ok(()),
        false => Err(Failure::new(format!("the loss is {loss}"), "the weights may be damaged")),
    }
}

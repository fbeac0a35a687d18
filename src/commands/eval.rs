//! `palmc eval`.

use palmc_ir::Sources;
use palmc_runtime::evaluate::evaluate;
use palmc_runtime::{Backend, Buffers, Predictor, batch_shape};

use super::{note, spinner};
use crate::args::{ModelArgs, positive};
use crate::corpus::{DataArgs, note_cases};
use crate::origin::OriginArgs;
use crate::report::{Report, grouped};
use crate::{Failure, build};

#[derive(clap::Args)]
pub struct EvalArgs {
    #[command(flatten)]
    data: DataArgs,
    /// Stop after this many batches [default: all; 1 of `random`]
    #[arg(long, value_name = "N", value_parser = positive())]
    batches: Option<u64>,
    #[command(flatten)]
    origin: OriginArgs,
    #[command(flatten)]
    model: ModelArgs,
}

pub fn run(args: &EvalArgs, sources: &mut Sources, report: &mut Report) -> Result<(), Failure> {
    let program = build::evaluation_alone(&crate::model::load(&args.model, sources)?)?;
    let (manifest, origin) = (&program.manifest, args.origin.of(&args.model.model));
    let weights = origin.trained_weights()?;
    weights.check(manifest).map_err(Failure::of)?;
    if !args.data.is_random() {
        origin.note_tokenizer(manifest.vocab);
    }
    let data = args.data.open(&args.data.data, &origin.tokenizer()?, batch_shape(manifest))?;
    note(format_args!("Evaluating on {data}"));
    note_cases(&data);

    let spinner = spinner("compiling".to_owned());
    let backend = Backend::open(manifest).map_err(Failure::of)?;
    let weights = Buffers::weights(&backend, manifest, &*weights).map_err(Failure::of)?;
    let mut predictor = Predictor::new(&backend, &program).map_err(Failure::of)?;
    let most = args.batches.unwrap_or(if data.is_endless() { 1 } else { u64::MAX });
    let batches = data.in_order().take(most as usize);
    let result = evaluate(&mut predictor, &weights, batches, |so_far| {
        spinner.set_message(format!(
            "loss {:.4} on {} tokens",
            so_far.loss,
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

    report.line("loss", format!("{:.4}", result.loss));
    report.line("perplexity", format!("{:.2}", result.perplexity()));
    report.line("tokens", grouped(result.targets));
    report
        .lines("metrics", result.metrics.iter().map(|(name, mean)| format!("{name} = {mean:.4}")));
    report.key("loss", result.loss);
    report.key("perplexity", result.perplexity());
    report.key("tokens", result.targets);
    report.key(
        "metrics",
        result.metrics.iter().cloned().collect::<std::collections::BTreeMap<_, _>>(),
    );
    match result.loss.is_finite() {
        true => Ok(()),
        false => {
            Err(Failure::new(format!("the loss is {}", result.loss), "the weights may be damaged"))
        }
    }
}

//! `palmc export`.

use std::path::PathBuf;

use palmc_data::Tokenizer;
use palmc_frontend::ENTRY;
use palmc_hub::Export;
use palmc_ir::Sources;
use palmc_runtime::run::{PROGRAM, is_run};
use palmc_weights::Dtype;

use super::spinner;
use crate::origin::TOKENIZER;
use crate::report::Report;
use crate::{Failure, signals};

const SHARD_BYTES: u64 = 5_000_000_000;

#[derive(clap::Args)]
pub struct ExportArgs {
    /// An import, or a run that started from one
    #[arg(value_name = "DIR")]
    directory: PathBuf,
    /// Write the config, the weights and the tokenizer to this folder
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// Convert the weights to this format [default: the one they are in]
    #[arg(long, ignore_case = true)]
    dtype: Option<Format>,
    /// Replace the model that is there
    #[arg(long)]
    force: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    F32,
    F16,
    Bf16,
}

pub fn run(args: &ExportArgs, sources: &mut Sources, report: &mut Report) -> Result<(), Failure> {
    if args.output.join(ENTRY).exists() {
        let message = format!("{} holds an import or a run", args.output.display());
        return Err(Failure::new(message, "export to another folder"));
    }
    if is_run(&args.directory) && !args.directory.join(palmc_weights::FILE).exists() {
        let message =
            format!("{} has not ended, so it has no weights file", args.directory.display());
        let hint = "its `train` command with `--steps 0` writes one from the latest checkpoint";
        return Err(Failure::new(message, hint));
    }
    signals::abandon_outputs_on_stop()?;
    let _spinner = spinner("exporting".to_owned());
    let model = palmc_frontend::load(&crate::model::source_in(&args.directory)?, &[], sources)
        .map_err(Failure)?;
    let dtype = args.dtype.map(|format| match format {
        Format::F32 => Dtype::F32,
        Format::F16 => Dtype::F16,
        Format::Bf16 => Dtype::BF16,
    });
    let (from, to) = (&args.directory, &args.output);
    // An import goes back as it came. A run goes with the tokens that it was trained to start and end with.
    let is_trained = from.join(PROGRAM).exists();
    let tokenizer = is_trained.then(|| Tokenizer::open(from).ok()).flatten();
    if is_trained && !from.join(TOKENIZER).exists() {
        super::note(
            "warning: this run read its text as bytes, or had token ids, so the export has no tokenizer",
        );
    }
    let settings =
        &tokenizer.map(|tokenizer| tokenizer.files_for_transformers()).unwrap_or_default();
    let (force, training_only) = (args.force, &model.training_only());
    let job = Export { from, to, force, dtype, shard_bytes: SHARD_BYTES, training_only, settings };
    let files = palmc_hub::export(&job, &model.inference, sources)?;
    report.key("files", &files);
    report.lines("wrote", files.iter().map(|name| to.join(name).display().to_string()));
    Ok(())
}

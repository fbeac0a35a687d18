//! `palmc import`.

use std::path::PathBuf;

use palmc_ir::Sources;
use palmc_runtime::run::is_run;

use super::spinner;
use crate::report::{Report, grouped};
use crate::{Failure, signals};

#[derive(clap::Args)]
pub struct ImportArgs {
    /// A name on the hub (OWNER/NAME or OWNER/NAME@REVISION), a folder, or a config.json
    source: PathBuf,
    /// Write model.palm, the weights and the tokenizer to this directory
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
    /// For a PEFT adapter: the import of the model that it was trained on
    #[arg(long, value_name = "DIR")]
    base: Option<PathBuf>,
    /// Replace the model that is there
    #[arg(long)]
    force: bool,
}

pub fn run(args: &ImportArgs, sources: &mut Sources, report: &mut Report) -> Result<(), Failure> {
    if is_run(&args.output) {
        let message = format!(
            "{} holds a run, whose checkpoints belong to its own model",
            args.output.display()
        );
        return Err(Failure::new(message, "import into another folder"));
    }
    signals::abandon_outputs_on_stop()?;
    // A download has progress bars of its own.
    let _spinner = args.source.exists().then(|| spinner("importing".to_owned()));
    let imported =
        palmc_hub::import(&args.source, args.base.as_deref(), (&args.output, args.force), sources)?;
    report.key("model_type", imported.model_type);
    report.key("params", imported.params);
    report.key("files", &imported.files);
    report.key("left_out", &imported.left_out);
    report.key("ignored_keys", &imported.ignored_keys);
    report.line("type", imported.model_type);
    report.line("parameters", grouped(imported.params));
    if !imported.left_out.is_empty() {
        report.line("left out", imported.left_out.join(", "));
    }
    report.key("warnings", &imported.warnings);
    report.lines("warning", &imported.warnings);
    let paths = imported.files.iter().map(|name| args.output.join(name));
    report.lines("wrote", paths.map(|path| path.display().to_string()));
    Ok(())
}

//! `palmc export`.

use std::cell::{RefCell, RefMut};
use std::collections::HashMap;
use std::path::PathBuf;

use palmc_codegen::{Target, stablehlo};
use palmc_data::Tokenizer;
use palmc_frontend::{Adapters, ENTRY, Merge, Overrides};
use palmc_hub::Export;
use palmc_ir::hardware::Cluster;
use palmc_ir::{Diagnostic, Kernels, Mesh, Sources};
use palmc_runtime::run::{PROGRAM, is_run};
use palmc_runtime::{HostFunction, HostTensor, backend};
use palmc_weights::Dtype;

use super::spinner;
use crate::kernels::link;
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
    /// Write only the adapters, for PEFT [default: merge them into the model]
    #[arg(long)]
    adapter: bool,
    /// Where the base of a run with adapters now lies
    #[arg(long, value_name = "DIR")]
    base: Vec<PathBuf>,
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
    let source = crate::model::source_in(&args.directory)?;
    let mut load = |adapters| {
        palmc_frontend::load(&source, &Overrides { adapters, ..Overrides::default() }, sources)
            .map_err(Failure)
    };
    let model = load(Adapters::AsWritten)?;
    let base = if model.adaptations.is_empty() { model.clone() } else { load(Adapters::None)? };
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
    let (force, is_adapter, bases, programs) =
        (args.force, args.adapter, &args.base, RefCell::default());
    let merge = &|path: &str, merge: &Merge, operands| {
        run_merge(programs.borrow_mut(), path, merge, operands)
    };
    let job = Export {
        from,
        to,
        force,
        dtype,
        shard_bytes: SHARD_BYTES,
        is_adapter,
        bases,
        merge,
        settings,
    };
    let files = palmc_hub::export(&job, (&model, base.for_logits()), sources)?;
    report.key("files", &files);
    report.lines("wrote", files.iter().map(|name| to.join(name).display().to_string()));
    Ok(())
}

/// On this machine's CPU. `programs` has those of the paths that have been merged before.
fn run_merge(
    mut programs: RefMut<HashMap<String, HostFunction>>,
    path: &str,
    merge: &Merge,
    operands: Vec<Vec<f32>>,
) -> Result<Vec<f32>, Diagnostic> {
    let failed =
        |cause: &dyn std::error::Error| Diagnostic::new(format!("cannot merge `{path}`: {cause}"));
    if !programs.contains_key(path) {
        let target = Target {
            dims: &merge.dims,
            mesh: &Mesh::default(),
            chip: Cluster::cpu(1).chip,
            kernels: Kernels::None,
        };
        let linked = link(stablehlo("merge", &merge.function, target), target.chip);
        let text = linked.map_err(|Failure(mut errors)| errors.remove(0))?.text;
        let client = backend::one_cpu().map_err(|it| failed(&it))?;
        programs.insert(
            path.to_owned(),
            HostFunction::compile(&client, "merge", &text).map_err(|it| failed(&it))?,
        );
    }
    let operands: Vec<_> = merge
        .operands()
        .zip(operands)
        .map(|((_, shape), data)| HostTensor { shape, data })
        .collect();
    programs.get_mut(path).expect("it was just compiled").run(&operands).map_err(|it| failed(&it))
}

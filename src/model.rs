//! The `MODEL` of a command.

use std::path::{Path, PathBuf};

use palmc_frontend::{Adapters, ENTRY, Model, Overrides};
use palmc_hub::CONFIG;
use palmc_ir::Sources;
use palmc_runtime::weights::Source;

use crate::args::ModelArgs;
use crate::commands::note;
use crate::{Failure, origin};

/// Reads a `.palm` file, a config.json, or the model of an import or a run,
/// with the flags laid over its settings. Its frozen weights get the format of those that it is given.
pub fn load(args: &ModelArgs, sources: &mut Sources) -> Result<Model, Failure> {
    let mut model = load_source(args, sources)?;
    if !args.from.is_empty() || model.program.schema.frozen().next().is_some() {
        // The command that needs a folder's own weights says what is wrong with them.
        let weights = origin::weights(args)
            .or_else(|it| if args.from.is_empty() { Ok(None) } else { Err(it) })?;
        if let Some(weights) = weights.map(|it| it.with_copies(&model.program.schema.origins, true))
        {
            model.hold_in_bf16(|path| weights.is_bf16(path));
        }
    }
    Ok(model)
}

/// The same, without a look at any weights.
pub fn load_source(args: &ModelArgs, sources: &mut Sources) -> Result<Model, Failure> {
    let values = args.set.iter().flat_map(|set| set.0.clone()).collect();
    let overrides =
        Overrides { values, adapters: args.lora.map_or(Adapters::AsWritten, Adapters::Lora) };
    let path = &args.model;
    let model = if path.is_dir() {
        palmc_frontend::load(&source_in(path)?, &overrides, sources)
    } else if palmc_hub::is_config(path) {
        palmc_hub::load_config(path, &overrides, sources).map(|(model, warnings)| {
            warnings.iter().for_each(|warning| note(format_args!("warning: {warning}")));
            model
        })
    } else {
        palmc_frontend::load(path, &overrides, sources)
    };
    let model = model.map_err(Failure)?;
    Ok(Model { settings: crate::kernels::within_reach(args.over(model.settings))?, ..model })
}

/// The source of an import or a run.
pub fn source_in(folder: &Path) -> Result<PathBuf, Failure> {
    let has = |name| folder.join(name).exists();
    let hint = match [has(ENTRY), palmc_runtime::weights::are_in(folder), has(CONFIG)] {
        [true, ..] => return Ok(folder.join(ENTRY)),
        [_, true, _] => {
            "a run of a compiled directory has no source; give the .palm file, and `--from`"
        }
        [.., true] => "convert a Hugging Face folder with `palmc import`",
        _ => "give a .palm file, a config.json, or the folder of an import or a run",
    };
    Err(Failure::new(format!("{} has no {ENTRY}", folder.display()), hint))
}

//! The `MODEL` of a command.

use std::path::{Path, PathBuf};

use palmc_frontend::{Adaptation, Adapters, ENTRY, Model, Overrides};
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
    if args.lora.is_some() && !palmc_hub::is_config(path) {
        check_keeps_adapters(args, &model)?;
    }
    Ok(Model { settings: crate::kernels::within_reach(args.over(model.settings))?, ..model })
}

/// Weights that were trained under one scale would be misread under another.
fn check_keeps_adapters(args: &ModelArgs, flagged: &Model) -> Result<(), Failure> {
    let as_written =
        load_source(&ModelArgs { lora: None, ..args.clone() }, &mut Sources::default());
    let is_changed = |own: &Adaptation| {
        flagged.adaptations.iter().all(|it| (&it.path, it.lora) != (&own.path, own.lora))
    };
    match as_written.into_iter().flat_map(|model| model.adaptations).find(is_changed) {
        Some(own) => Err(Failure::new(
            format!("`--lora` would replace the model's own adapter of `{}`", own.path),
            "leave the flag out, or change the `adapt` rule",
        )),
        None => Ok(()),
    }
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

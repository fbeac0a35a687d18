//! The `MODEL` of a command.

use palmc_frontend::{ENTRY, Model};
use palmc_ir::Sources;

use crate::Failure;
use crate::args::ModelArgs;

/// Reads a `.palm` file, a config.json, or the model of an import or a run,
/// with the flags laid over its settings.
pub fn load(args: &ModelArgs, sources: &mut Sources) -> Result<Model, Failure> {
    let overrides: Vec<_> = args.set.iter().flat_map(|set| set.0.clone()).collect();
    let path = &args.model;
    let model = if path.is_dir() {
        palmc_frontend::load(&path.join(ENTRY), &overrides, sources)
    } else if palmc_hub::is_config(path) {
        palmc_hub::load_config(path, &overrides, sources)
    } else {
        palmc_frontend::load(path, &overrides, sources)
    };
    let model = model.map_err(Failure)?;
    Ok(Model { settings: args.over(model.settings), ..model })
}

//! The `MODEL` of a command.

use palmc_frontend::Model;
use palmc_ir::Sources;

use crate::Failure;
use crate::args::ModelArgs;

/// Reads a model, with the flags laid over its settings.
pub fn load(args: &ModelArgs, sources: &mut Sources) -> Result<Model, Failure> {
    let overrides: Vec<_> = args.set.iter().flat_map(|set| set.0.clone()).collect();
    let model = palmc_frontend::load(&args.model, &overrides, sources).map_err(Failure)?;
    Ok(Model { settings: args.over(model.settings), ..model })
}

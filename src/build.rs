//! Joins the frontend, the passes and codegen, which do not know each other.

use palmc_codegen::{Target, stablehlo};
use palmc_frontend::Model;
use palmc_ir::manifest::Compiled;
use palmc_ir::{Settings, Sources};
use palmc_passes::{Unit, pipeline};

use crate::Failure;
use crate::args::ModelArgs;

/// Reads a model, with the flags laid over its settings.
pub fn load(args: &ModelArgs, sources: &mut Sources) -> Result<Model, Failure> {
    let overrides: Vec<_> = args.set.iter().flat_map(|set| set.0.clone()).collect();
    let model = palmc_frontend::load(&args.model, &overrides, sources).map_err(Failure)?;
    Ok(Model { settings: args.over(model.settings), ..model })
}

pub fn plan(model: &Model) -> Result<Unit, Failure> {
    Ok(pipeline::plan(model.program.clone(), &model.settings)?)
}

/// Runs all passes on a planned model, and writes its programs.
pub fn compile(planned: Unit, settings: &Settings) -> Result<(Unit, Compiled), Failure> {
    let unit = pipeline::run(planned, None)?;
    let manifest = palmc_passes::manifest(&unit, settings);
    let platform = unit.plan.cluster.chip.platform;
    let target = Target { dims: &unit.program.dims, mesh: &unit.plan.mesh, platform };
    let init = stablehlo("init", &unit.program.init, 0, target);
    let step = stablehlo("step", &unit.step, manifest.state.len(), target);
    Ok((unit, Compiled { manifest, init, step }))
}

//! Joins the frontend, the passes and codegen, which do not know each other.

use palmc_codegen::{Target, stablehlo};
use palmc_frontend::Model;
use palmc_ir::Settings;
use palmc_ir::manifest::Compiled;
use palmc_passes::{Unit, pipeline};

use crate::Failure;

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

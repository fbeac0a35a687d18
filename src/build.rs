//! Joins the frontend, the passes and codegen, which do not know each other.

use palmc_codegen::{Target, kernel_check, stablehlo};
use palmc_frontend::Model;
use palmc_ir::Settings;
use palmc_ir::manifest::{Compiled, Decoding, Inference};
use palmc_passes::inference::{self, Stretch};
use palmc_passes::{Unit, pipeline};

use crate::Failure;

/// Enough for efficient matmuls. The scores of a stretch against the whole context are held at once.
const MOST_PREFILL_TOKENS: u64 = 256;

pub fn plan(model: &Model) -> Result<Unit, Failure> {
    Ok(pipeline::plan(model.program.clone(), &model.settings)?)
}

/// Runs all passes on a planned model, and writes its programs.
pub fn compile(planned: Unit, settings: &Settings) -> Result<(Unit, Compiled), Failure> {
    let unit = pipeline::run(planned, None)?;
    let manifest = palmc_passes::manifest(&unit, settings);
    let init = stablehlo("init", &unit.program.init, 0, target(&unit));
    let step = stablehlo("step", &unit.step, manifest.state.len(), target(&unit));
    let restart = unit.restart.as_ref().map(|it| stablehlo("restart", it, 0, target(&unit)));
    let check = kernel_check(&unit.step, target(&unit));
    Ok((unit, Compiled { manifest, init, step, restart, check, evaluation: None }))
}

/// The program that gives a batch's loss and metrics.
pub fn evaluation(model: &Model) -> Result<Inference, Failure> {
    Ok(emit("eval", &inference::evaluation(model.inference.clone(), &model.settings)?, model))
}

/// The program that gives a batch's logits.
pub fn logits(model: &Model) -> Result<Inference, Failure> {
    Ok(emit("logits", &inference::logits(model.inference.clone(), &model.settings)?, model))
}

/// The programs that continue a prompt of so many tokens, up to `length` in all. `is_bf16` says of a
/// parameter whether bf16 holds it exactly.
pub fn decoding(
    model: &Model,
    [prompt, length]: [u64; 2],
    is_bf16: impl Fn(&str) -> bool,
) -> Result<Decoding, Failure> {
    if inference::cache_per_token(&model.inference).is_err() {
        return Ok(Decoding { prefill: None, decode: logits(model)? });
    }
    // The prompt's last token is decoded, and the others go in even stretches.
    let before_last = prompt.max(2) - 1;
    let stretches = before_last.div_ceil(MOST_PREFILL_TOKENS);
    let tokens = before_last.div_ceil(stretches);
    let stretch = Stretch { tokens, context: length.max(stretches * tokens) };
    let [prefill, decode] =
        inference::decoding(model.inference.clone(), &model.settings, stretch, is_bf16)?;
    let prefill = Some(emit("prefill", &prefill, model));
    Ok(Decoding { prefill, decode: emit("decode", &decode, model) })
}

fn emit(name: &str, unit: &Unit, model: &Model) -> Inference {
    Inference {
        manifest: palmc_passes::inference_manifest(unit, &model.settings),
        text: stablehlo(name, &unit.step, unit.caches, target(unit)),
        check: kernel_check(&unit.step, target(unit)),
        logits: palmc_passes::logits_view(unit),
    }
}

pub fn target(unit: &Unit) -> Target<'_> {
    let Unit { program, plan, .. } = unit;
    Target { dims: &program.dims, mesh: &plan.mesh, chip: plan.cluster.chip, kernels: plan.kernels }
}

//! Joins the frontend, the passes and codegen, which do not know each other.

use std::collections::BTreeMap;

use palmc_codegen::{Target, kernel_check, stablehlo};
use palmc_frontend::Model;
use palmc_ir::manifest::{Compiled, Decoding, Inference, Manifest, Stage};
use palmc_ir::{Function, Settings};
use palmc_passes::cohorts::{self, Staged, Work};
use palmc_passes::inference::{self, Stretch};
use palmc_passes::{Unit, pipeline};

use crate::Failure;
use crate::kernels::{Linked, link};

/// Enough for efficient matmuls. The scores of a stretch against the whole context are held at once.
const MOST_PREFILL_TOKENS: u64 = 256;

pub fn plan(model: &Model) -> Result<Unit, Failure> {
    Ok(pipeline::plan(model.program.clone(), &model.settings)?)
}

/// Runs all passes on a planned model for a whole cluster, and writes its programs.
pub fn compile(planned: Unit, settings: &Settings) -> Result<(Unit, Compiled), Failure> {
    let staged = Staged { state: pipeline::run(planned, None)?, stages: Vec::new() };
    let compiled = checked(&staged, settings)?;
    Ok((staged.state, compiled))
}

/// Runs all passes. With `gradients`, the step also returns those.
pub fn staged(model: &Model, gradients: bool) -> Result<Staged, Failure> {
    Ok(cohorts::run(&model.program, &model.settings, gradients)?)
}

/// All that a run needs.
pub fn complete(model: &Model) -> Result<Compiled, Failure> {
    let staged = staged(model, false)?;
    let compiled = checked(&staged, &model.settings)?;
    Ok(Compiled { evaluation: Some(evaluation(model)?), ..compiled })
}

/// The programs that initialise and take a step, with their start-up checks.
pub fn checked(staged: &Staged, settings: &Settings) -> Result<Compiled, Failure> {
    with_checks(staged, training(staged, settings, step(staged)?.text)?)
}

/// The same without the checks, around the text of a [`step`].
pub fn training(staged: &Staged, settings: &Settings, step: String) -> Result<Compiled, Failure> {
    let (unit, mut stages) = (&staged.state, BTreeMap::new());
    let init = program("init", &unit.program.init, 0, unit)?;
    let restart = unit.restart.as_ref().map(|it| program("restart", it, 0, unit)).transpose()?;
    for (stage, work) in staged.stages.iter().filter(|(it, _)| it.program != Stage::STEP) {
        let (name, platform) = (stage.program.replace('-', "_"), unit.plan.cluster.chip.platform);
        let text = match work {
            Work::Step(unit, donated) => program(&name, &unit.step, *donated, unit)?,
            Work::Relay(relay) => palmc_codegen::relay(&name, relay, platform),
            Work::Blank(buffers) => palmc_codegen::blank(&name, buffers, &stage.mesh, platform),
        };
        stages.insert(stage.program.clone(), text);
    }
    let manifest = staged.manifest(settings);
    Ok(Compiled { manifest, init, step, restart, stages, check: None, evaluation: None })
}

pub fn with_checks(staged: &Staged, mut compiled: Compiled) -> Result<Compiled, Failure> {
    compiled.check = check(staged.step().0)?;
    for (stage, (_, work)) in compiled.manifest.stages.iter_mut().zip(&staged.stages) {
        if let Work::Step(unit, _) = work
            && stage.program != Stage::STEP
            && let Some(text) = check(unit)?
        {
            let name = stage.check.insert(format!("check-{}", stage.program));
            compiled.stages.insert(name.clone(), text);
        }
    }
    Ok(compiled)
}

pub fn step(staged: &Staged) -> Result<Linked, Failure> {
    let (unit, donated) = staged.step();
    link(stablehlo(Stage::STEP, &unit.step, donated, target(unit)), unit.plan.cluster.chip)
}

/// The program that gives a batch's loss and metrics, for a run that checks its training step instead.
pub fn evaluation(model: &Model) -> Result<Inference, Failure> {
    unchecked("eval", &inference::evaluation(model.inference.clone(), &model.settings)?, model)
}

/// The same with a check of its own.
pub fn evaluation_alone(model: &Model) -> Result<Inference, Failure> {
    emit("eval", &inference::evaluation(model.inference.clone(), &model.settings)?, model)
}

/// The program that gives a batch's logits.
pub fn logits(model: &Model) -> Result<Inference, Failure> {
    emit("logits", &inference::logits(model.inference.clone(), &model.settings)?, model)
}

/// For a model with no cache: each token runs the whole sequence.
pub fn uncached_decoding(model: &Model) -> Result<Decoding, Failure> {
    Ok(Decoding { prefill: None, decode: logits(model)?, stale_beyond: Vec::new() })
}

/// The programs that continue a prompt of so many tokens from a cache, up to `length` in all.
/// `is_bf16` says of a parameter whether bf16 holds it exactly.
pub fn decoding(
    model: &Model,
    [prompt, length]: [u64; 2],
    is_bf16: impl Fn(&str) -> bool,
) -> Result<Decoding, Failure> {
    // The prompt's last token is decoded, and the others go in even stretches.
    let before_last = prompt.max(2) - 1;
    let stretches = before_last.div_ceil(MOST_PREFILL_TOKENS);
    let tokens = before_last.div_ceil(stretches);
    let stale_beyond = inference::length_thresholds(&model.inference);
    let refilled = stale_beyond.iter().copied().filter(|&threshold| threshold < length).max();
    let most_prefilled = before_last.max(refilled.unwrap_or(0)).next_multiple_of(tokens);
    let stretch = Stretch { tokens, context: length.max(most_prefilled) };
    let [prefill, decode] =
        inference::decoding(model.inference.clone(), &model.settings, stretch, is_bf16)?;
    let prefill = Some(emit("prefill", &prefill, model)?);
    Ok(Decoding { prefill, decode: emit("decode", &decode, model)?, stale_beyond })
}

fn emit(name: &str, unit: &Unit, model: &Model) -> Result<Inference, Failure> {
    Ok(Inference { check: check(unit)?, ..unchecked(name, unit, model)? })
}

fn unchecked(name: &str, unit: &Unit, model: &Model) -> Result<Inference, Failure> {
    let manifest = palmc_passes::inference_manifest(unit, &model.settings);
    Ok(Inference {
        manifest: Manifest { training_only: model.training_only(), ..manifest },
        text: program(name, &unit.step, unit.caches, unit)?,
        check: None,
        logits: palmc_passes::logits_view(unit),
    })
}

fn program(
    name: &str,
    function: &Function,
    donated: usize,
    unit: &Unit,
) -> Result<String, Failure> {
    Ok(link(stablehlo(name, function, donated, target(unit)), unit.plan.cluster.chip)?.text)
}

pub fn check(unit: &Unit) -> Result<Option<String>, Failure> {
    kernel_check(&unit.step, target(unit))
        .map(|module| Ok(link(module, unit.plan.cluster.chip)?.text))
        .transpose()
}

pub fn target(unit: &Unit) -> Target<'_> {
    let Unit { program, plan, .. } = unit;
    Target { dims: &program.dims, mesh: &plan.mesh, chip: plan.cluster.chip, kernels: plan.kernels }
}

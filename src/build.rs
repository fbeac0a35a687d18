//! Joins the frontend, the passes and codegen, which do not know each other.

use std::collections::BTreeMap;

use palmc_codegen::{Checked, KernelUse, Module, Target, checked_stablehlo, stablehlo};
use palmc_frontend::Model;
use palmc_ir::manifest::{Compiled, Decoding, Inference, Manifest, Stage};
use palmc_ir::{Function, Settings};
use palmc_passes::cohorts::{self, Staged, Work};
use palmc_passes::inference::{self};
use palmc_passes::{Draft, Start, Unit, pipeline};

use crate::Failure;
use crate::kernels::{Linked, link};

/// Enough for efficient matmuls. The scores of a stretch against the whole context are held at once.
const MOST_PREFILL_TOKENS: u64 = 256;
/// They are fixed, so that no prompt changes how another is cut up. Each is a multiple of the first.
const PREFILLS_AMONG_MANY: [u64; 4] = [16, 32, 48, 128];

pub fn plan(model: &Model) -> Result<Draft, Failure> {
    Ok(pipeline::plan(model.program.clone(), &model.settings)?)
}

/// Runs all passes on a planned model for a whole cluster, and writes its programs.
pub fn compile(draft: Draft, settings: &Settings) -> Result<(Unit, Compiled), Failure> {
    let staged = Staged { state: pipeline::run(draft)?, stages: Vec::new() };
    let compiled = checked(&staged, settings)?;
    Ok((staged.state, compiled))
}

/// Runs all passes.
pub fn staged(model: &Model) -> Result<Staged, Failure> {
    Ok(cohorts::run(&model.program, &model.settings)?)
}

/// All that a run needs.
pub fn complete(model: &Model) -> Result<Compiled, Failure> {
    let staged = staged(model)?;
    let compiled = checked(&staged, &model.settings)?;
    let manifest = Manifest {
        training_only: model.unread_by(&model.for_logits().schema),
        ..compiled.manifest
    };
    Ok(Compiled { manifest, evaluation: Some(evaluation(model)?), ..compiled })
}

/// The programs that initialise and take a step, with their start-up checks.
pub fn checked(staged: &Staged, settings: &Settings) -> Result<Compiled, Failure> {
    training(staged, settings)?.0.checked()
}

/// What is printed of a step.
pub struct Step {
    pub linked: Linked,
    pub uses: Vec<KernelUse>,
}

/// Those programs, with the checks apart: not every caller needs their kernels lowered.
pub struct Training {
    pub compiled: Compiled,
    /// Each with the name of its program.
    checks: Vec<(String, Module)>,
}

pub fn training(staged: &Staged, settings: &Settings) -> Result<(Training, Step), Failure> {
    let (unit, mut stages, mut checks) = (&staged.state, BTreeMap::new(), Vec::new());
    let Start { init, restart } = unit.start.as_ref().expect("it is a training step");
    let init = program("init", init, unit)?;
    let restart = restart.as_ref().map(|it| program("restart", it, unit)).transpose()?;
    for (stage, work) in staged.stages.iter().filter(|(it, _)| it.program != Stage::STEP) {
        let (name, platform) = (stage.program.replace('-', "_"), unit.plan.cluster.chip.platform);
        let text = match work {
            Work::Step(unit) => {
                let (step, check) = step_and_check(&name, unit)?;
                checks.extend(check.map(|check| (stage.program.clone(), check)));
                step.linked.text
            }
            Work::Relay(relay) => palmc_codegen::relay(&name, relay, platform),
            Work::Blank(buffers) => palmc_codegen::blank(&name, buffers, &stage.mesh, platform),
        };
        stages.insert(stage.program.clone(), text);
    }
    let (step, check) = step_and_check(Stage::STEP, staged.step())?;
    checks.extend(check.map(|check| (Stage::STEP.to_owned(), check)));
    let (manifest, text) = (staged.manifest(settings), step.linked.text.clone());
    let compiled =
        Compiled { manifest, init, step: text, restart, stages, check: None, evaluation: None };
    Ok((Training { compiled, checks }, step))
}

impl Training {
    pub fn checked(self) -> Result<Compiled, Failure> {
        let Self { mut compiled, checks } = self;
        for (program, check) in checks {
            let text = link(check, compiled.manifest.cluster.chip)?.text;
            if program == Stage::STEP {
                compiled.check = Some(text);
                continue;
            }
            let name = format!("check-{program}");
            for stage in compiled.manifest.stages.iter_mut().filter(|it| it.program == program) {
                stage.check = Some(name.clone());
            }
            compiled.stages.insert(name, text);
        }
        Ok(compiled)
    }
}

pub fn step(staged: &Staged) -> Result<Step, Failure> {
    Ok(step_and_check(Stage::STEP, staged.step())?.0)
}

fn step_and_check(name: &str, unit: &Unit) -> Result<(Step, Option<Module>), Failure> {
    let Checked { module, check, uses } = checked_stablehlo(name, &unit.step, target(unit));
    Ok((Step { linked: link(module, unit.plan.cluster.chip)?, uses }, check))
}

/// The program that gives a batch's loss and metrics, for a run that checks its training step instead.
pub fn evaluation(model: &Model) -> Result<Inference, Failure> {
    let unit = inference::evaluation(model.inference.clone(), &model.settings)?;
    Ok(unchecked(program("eval", &unit.step, &unit)?, &unit, model))
}

/// The same with a check of its own.
pub fn evaluation_alone(model: &Model) -> Result<Inference, Failure> {
    emit("eval", &inference::evaluation(model.inference.clone(), &model.settings)?, model)
}

/// The program that gives a batch's logits.
pub fn logits(model: &Model) -> Result<Inference, Failure> {
    emit("logits", &inference::logits(model.for_logits().clone(), &model.settings)?, model)
}

/// The program that gives the cross-entropy of each position.
pub fn cross_entropies(model: &Model) -> Result<Inference, Failure> {
    emit("score", &inference::cross_entropies(model.for_logits().clone(), &model.settings)?, model)
}

/// For a model with no cache: each token runs the whole sequence.
pub fn uncached_decoding(model: &Model) -> Result<Decoding, Failure> {
    Ok(Decoding { prefill: Vec::new(), decode: logits(model)?, stale_beyond: Vec::new() })
}

/// The programs that continue prompts of at most so many tokens from a cache, up to `length` in all.
/// `is_bf16` says of a parameter whether bf16 holds it exactly.
pub fn decoding(
    model: &Model,
    [rows, prompt, length]: [u64; 3],
    is_bf16: impl Fn(&str) -> bool,
) -> Result<Decoding, Failure> {
    // The prompt's last token is decoded, and the others go in even stretches.
    let before_last = prompt.max(2) - 1;
    let stretches = before_last.div_ceil(MOST_PREFILL_TOKENS);
    let sizes =
        if rows == 1 { &[before_last.div_ceil(stretches)][..] } else { &PREFILLS_AMONG_MANY };
    let stale_beyond = inference::length_thresholds(model.for_logits());
    let refilled = stale_beyond.iter().copied().filter(|&threshold| threshold < length).max();
    let most_prefilled = before_last.max(refilled.unwrap_or(0)).next_multiple_of(sizes[0]);
    let sizes = &sizes[..sizes.partition_point(|&size| size <= most_prefilled)];
    let shapes = ([rows, length.max(most_prefilled)], sizes);
    let (prefill, decode) = inference::decoding(
        [model.for_logits(), model.for_decoding()].map(Clone::clone),
        &model.settings,
        shapes,
        is_bf16,
    )?;
    let prefill = prefill.iter().map(|it| emit("prefill", it, model)).collect::<Result<_, _>>()?;
    Ok(Decoding { prefill, decode: emit("decode", &decode, model)?, stale_beyond })
}

fn emit(name: &str, unit: &Unit, model: &Model) -> Result<Inference, Failure> {
    let (step, check) = step_and_check(name, unit)?;
    let check = check.map(|module| link(module, unit.plan.cluster.chip)).transpose()?;
    Ok(Inference { check: check.map(|it| it.text), ..unchecked(step.linked.text, unit, model) })
}

fn unchecked(text: String, unit: &Unit, model: &Model) -> Inference {
    let manifest = palmc_passes::inference_manifest(unit, &model.settings);
    Inference {
        manifest: Manifest { training_only: model.unread_by(&unit.schema), ..manifest },
        text,
        check: None,
        output: palmc_passes::output_view(unit),
    }
}

fn program(name: &str, function: &Function, unit: &Unit) -> Result<String, Failure> {
    Ok(link(stablehlo(name, function, target(unit)), unit.plan.cluster.chip)?.text)
}

pub fn target(unit: &Unit) -> Target<'_> {
    let Unit { schema, plan, .. } = unit;
    Target { dims: &schema.dims, mesh: &plan.mesh, chip: plan.cluster.chip, kernels: plan.kernels }
}

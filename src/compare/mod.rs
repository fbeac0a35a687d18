//! Runs a plan beside the plain one-device program of the same model, seed and batches.

mod noise;
mod trace;

use std::collections::BTreeSet;

use itertools::Itertools;
use palmc_data::{test_batch, with_random_fields};
use palmc_frontend::Model;
use palmc_ir::hardware::{Cluster, Platform};
use palmc_ir::manifest::Compiled;
use palmc_ir::{Kernels, Precision, Remat, Settings};
use palmc_passes::pipeline;
use palmc_runtime::validate::validate;
use palmc_runtime::wanted;
use palmc_runtime::{Backend, Batch, Error, Session, batch_shape};
use serde::Serialize;
use trace::{Gaps, Key, Kind, Outcome, Task, Trace, owner};

use crate::{Failure, build};

/// The name of the check of the raw gradients.
pub const GRADIENTS: &str = "gradients";

/// The second step shows that the optimizer's state was carried over.
const STEPS: u32 = 2;
/// A result may be off by so many times what rounding alone was seen to do to it.
const ROUNDING_MARGIN: f64 = 4.0;
/// With such a tolerance, half of a result could be missing.
const TOO_WIDE: f64 = 0.5;

/// The result of one kind that is nearest to its tolerance, or furthest beyond it.
#[derive(Debug, Serialize)]
pub struct Check {
    pub name: &'static str,
    /// The tensor or metric.
    pub worst: String,
    pub error: f64,
    pub tolerance: f64,
    /// Those that no step could judge: they were zero, or rounding alone would hide a fault in them.
    pub unchecked: Vec<String>,
}

impl Check {
    pub fn passed(&self) -> bool {
        self.error <= self.tolerance
    }
}

/// Both programs also return their raw gradients.
pub struct Pair {
    pub planned: Compiled,
    pub plain: Compiled,
    pub precision: Precision,
    /// The paths of the parameters that are not frozen.
    pub trained: BTreeSet<String>,
}

impl Pair {
    pub fn new(model: &Model) -> Result<Self, Failure> {
        let settings = Settings { gives_gradients: true, ..model.settings.clone() };
        let staged = palmc_passes::cohorts::run(&model.program, &settings)?;
        let planned = build::checked(&staged, &model.settings)?;
        let (precision, program) = (staged.state.plan.precision, &model.program);
        let pieces =
            program.schema.weights.iter().filter(|it| it.trainable).flat_map(|it| &it.pieces);
        let trained =
            pieces.map(|piece| program.schema.declared[piece.declared].path.clone()).collect();
        let [planned, plain] = [planned, plain(model)?].map(|mut compiled| {
            // Both may round the perturbed weights.
            compiled.manifest.origins.in_bf16.clear();
            compiled
        });
        Ok(Self { planned, plain, precision, trained })
    }

    /// Compares on batches with several documents to a row and some masked targets.
    pub fn compare(&self) -> Result<Vec<Check>, Failure> {
        let manifest = &self.planned.manifest;
        validate(manifest).map_err(Failure::of)?;
        let seeds = (1..=STEPS).map(|step| manifest.seed.wrapping_add(step));
        self.compare_on(
            &seeds
                .map(|seed| {
                    with_random_fields(
                        test_batch(batch_shape(manifest), seed),
                        &wanted(&manifest.records),
                    )
                })
                .collect_vec(),
        )
    }

    pub fn compare_on(&self, batches: &[Batch]) -> Result<Vec<Check>, Failure> {
        let seed = self.planned.manifest.seed;
        let backend = Backend::open(&self.planned.manifest).map_err(Failure::of)?;
        let is_cpu = self.planned.manifest.cluster.chip.platform == Platform::Cpu;
        let cpu = (!is_cpu).then(|| Backend::open(&self.plain.manifest)).transpose();
        let cpu = cpu.map_err(Failure::of)?;
        let mut planned = Session::new(&backend, &self.planned, seed).map_err(Failure::of)?;
        let mut plain = Session::new(cpu.as_ref().unwrap_or(&backend), &self.plain, seed)
            .map_err(Failure::of)?;
        plain.last_step = planned.last_step;

        let state = plain.optimizer_state().map_err(Failure::of)?;
        let (trace, mut gaps) = self.start(&planned, &mut plain, batches).map_err(Failure::of)?;
        check_finite(&trace)?;
        gaps.0.extend(trace.follow(&mut planned, Clone::clone).map_err(Failure::of)?.0);
        let rounding = match gaps.0.iter().all(|(key, &gap)| gap <= self.usual(key.kind)) {
            true => Ok(Gaps::default()),
            false => noise::of_rounding(&trace, (&mut plain, &state), self.precision),
        };
        Ok(self.judge(&trace, &gaps, &rounding.map_err(Failure::of)?))
    }

    /// Compares the initial values, and takes the plain program's steps.
    fn start<'a>(
        &self,
        planned: &Session,
        plain: &mut Session,
        batches: &'a [Batch],
    ) -> Result<(Trace<'a>, Gaps), Error> {
        let (initial, mut gaps, mut steps) = (plain.params()?, Gaps::default(), Vec::new());
        gaps.tensors(Kind::Initial, 0, &planned.params()?, &initial);
        gaps.tensors(Kind::Initial, 0, &planned.optimizer_state()?, &plain.optimizer_state()?);
        // A warm-up makes the first updates too small to judge, so the others are from mid-run.
        let numbers = [1].into_iter().chain((plain.last_step / 2).max(2)..);
        for (step, batch) in numbers.zip(batches) {
            let seed = u64::from(plain.manifest().seed) << 32 | step;
            let task = Task { step, batch, weights: noise::perturbed(&initial, seed) };
            let outcome = Outcome::of(plain, &task, &task.weights)?;
            steps.push((task, outcome));
        }
        Ok((Trace { steps, noise: self.usual(Kind::Update) }, gaps))
    }

    /// The tolerance of a result that does not magnify rounding errors.
    fn usual(&self, kind: Kind) -> f64 {
        match (kind, self.precision) {
            (Kind::Initial, _) => 1e-5,
            (Kind::Update | Kind::State, Precision::F32) => 1e-3,
            (Kind::Update | Kind::State, Precision::Bf16) => 0.25,
            (Kind::Update | Kind::State, Precision::Fp8) => 0.45,
            (_, Precision::Fp8) => 0.25,
            (_, Precision::F32) => 1e-4,
            (_, Precision::Bf16) => 0.1,
        }
    }

    fn judge(&self, trace: &Trace, gaps: &Gaps, rounding: &Gaps) -> Vec<Check> {
        let tolerance = |key: &Key| match (self.usual(key.kind), rounding.0.get(key)) {
            (usual, Some(noise)) if gaps.0[key] > usual && noise.is_finite() => {
                usual.max(ROUNDING_MARGIN * noise)
            }
            (usual, _) => usual,
        };
        let is_zero = |key: &Key| {
            let mut steps = trace.steps.iter().filter(|(task, _)| task.step == key.step);
            let is_zero = |(_, outcome): &(Task, Outcome)| {
                let tensors = match key.kind {
                    Kind::Gradient => &outcome.output.gradients,
                    Kind::Update => &outcome.changes,
                    _ => return false,
                };
                tensors[&key.name].data.iter().all(|&it| it == 0.0)
            };
            self.trained.contains(&key.name) && steps.any(is_zero)
        };
        // An optimizer can make anything of a gradient that is only rounding noise.
        let gradients = gaps.0.keys().filter(|key| key.kind == Kind::Gradient);
        let noisy: BTreeSet<_> =
            gradients.filter(|key| tolerance(key) >= TOO_WIDE).map(|key| &*key.name).collect();
        let is_noise = |key: &Key| {
            matches!(key.kind, Kind::Update | Kind::State)
                && noisy.contains(owner(&key.name))
                && gaps.0[key] > tolerance(key)
        };
        let check = |(kind, name)| {
            let keys = gaps.0.keys().filter(|key| key.kind == kind).collect_vec();
            let share = |key: &Key| gaps.0[key] / tolerance(key);
            let judged = keys.iter().rev().filter(|key| !is_noise(key));
            let worst = judged.max_by(|a, b| share(a).total_cmp(&share(b)))?;
            let unchecked = keys.chunk_by(|a, b| a.name == b.name).filter(|steps| {
                steps.iter().all(|key| is_zero(key) || is_noise(key) || tolerance(key) >= TOO_WIDE)
            });
            Some(Check {
                name,
                worst: worst.name.clone(),
                error: gaps.0[worst],
                tolerance: tolerance(worst),
                unchecked: unchecked.map(|steps| steps[0].name.clone()).collect(),
            })
        };
        let kinds = [
            (Kind::Initial, "initial weights"),
            (Kind::Metric, "loss"),
            (Kind::Gradient, GRADIENTS),
            (Kind::Norm, "gradient norm"),
            (Kind::Update, "weight updates"),
            (Kind::State, "optimizer state"),
        ];
        kinds.into_iter().filter_map(check).collect()
    }
}

fn check_finite(trace: &Trace) -> Result<(), Failure> {
    let mut results = trace.steps.iter().flat_map(|(_, Outcome { output, changes, .. })| {
        let gradients = output.gradients.iter();
        let gradients =
            gradients.map(|(path, it)| (format!("the gradient of `{path}`"), &it.data[..]));
        let changes =
            changes.iter().map(|(path, it)| (format!("the update of `{path}`"), &it.data[..]));
        [("the loss".to_owned(), std::slice::from_ref(&output.loss))]
            .into_iter()
            .chain(gradients)
            .chain(changes)
    });
    let Some((name, _)) = results.find(|(_, values)| values.iter().any(|it| !it.is_finite()))
    else {
        return Ok(());
    };
    Err(Failure::new(
        format!("{name} is not finite on one device, so there is nothing to compare"),
        "look in the model and its optimizer for a division by zero, or a root or logarithm of a weight that starts at 0",
    ))
}

/// The program with no sharding, fusion, tiling or rounding, for one CPU device.
pub fn plain(model: &Model) -> Result<Compiled, Failure> {
    let settings = Settings {
        cluster: Some(Cluster::cpu(1)),
        remat: Some(Remat::None),
        fuse: Some(false),
        precision: Some(Precision::F32),
        kernels: Some(Kernels::None),
        seed: model.settings.seed,
        gives_gradients: true,
        whole_logits: true,
        ..Settings::default()
    };
    Ok(build::compile(pipeline::plan(model.program.clone(), &settings)?, &settings)?.1)
}

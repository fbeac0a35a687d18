//! Takes the steps of a comparison, and measures how far one program's results are from another's.

use std::collections::BTreeMap;

use itertools::izip;
use palmc_runtime::{Batch, Error, Session, StepOutput, Tensors};

/// What is compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Initial,
    Metric,
    Gradient,
    Norm,
    Update,
    State,
}

/// One result of one step.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Key {
    pub kind: Kind,
    pub name: String,
    pub step: u64,
}

/// The root mean square of each difference, relative to that of the plain result.
#[derive(Default)]
pub struct Gaps(pub BTreeMap<Key, f64>);

/// A step to take. Each starts from weights of its own, so that rounding errors do not add up.
pub struct Task<'a> {
    pub step: u64,
    pub batch: &'a Batch,
    pub weights: Tensors,
}

/// What a step gave.
pub struct Outcome {
    pub output: StepOutput,
    pub changes: Tensors,
    state: Tensors,
}

impl Outcome {
    pub fn of(session: &mut Session, task: &Task, weights: &Tensors) -> Result<Self, Error> {
        session.load_params(weights)?;
        let output = session.step(task.step, task.batch)?;
        let mut changes = session.params()?;
        for (after, before) in changes.values_mut().zip(weights.values()) {
            after
                .data
                .iter_mut()
                .zip(&before.data)
                .for_each(|(after, &before)| *after = difference((*after, before)));
        }
        Ok(Self { output, changes, state: session.optimizer_state()? })
    }
}

/// The plain program's steps.
pub struct Trace<'a> {
    pub steps: Vec<(Task<'a>, Outcome)>,
    /// An element of a gradient that is off by more than this share is only rounding noise.
    pub noise: f64,
}

impl Trace<'_> {
    /// Takes the same steps in a session whose optimizer has its first state, from the weights that
    /// `change` makes of theirs.
    pub fn follow(
        &self,
        session: &mut Session,
        mut change: impl FnMut(&Tensors) -> Tensors,
    ) -> Result<Gaps, Error> {
        let (mut gaps, mut settled) = (Gaps::default(), BTreeMap::new());
        for (task, expected) in &self.steps {
            let actual = Outcome::of(session, task, &change(&task.weights))?;
            gaps.scalars(task.step, &actual.output, &expected.output);
            let (gradients, plain) = (&actual.output.gradients, &expected.output.gradients);
            gaps.tensors(Kind::Gradient, task.step, gradients, plain);
            for (path, plain) in plain {
                // Adam blows a gradient that is only rounding noise up to a full step, of either sign.
                let settled =
                    settled.entry(path.as_str()).or_insert_with(|| vec![true; plain.data.len()]);
                for (is_settled, a, b) in izip!(&mut *settled, &gradients[path].data, &plain.data) {
                    *is_settled &= f64::from((a - b).abs()) <= self.noise * f64::from(b.abs());
                }
                // A change is the difference of two weights, and so only as exact as they are.
                let least = 1e-3 * root_mean_square(&task.weights[path].data);
                let changes = [&actual, expected].map(|it| &it.changes[path].data[..]);
                gaps.add((Kind::Update, path, task.step), among(settled, changes), least);
            }
            for (path, plain) in &expected.state {
                let owner = owner(path);
                let values = [&actual.state[path].data[..], &plain.data];
                let is_elementwise = task.weights[owner].shape == plain.shape;
                let settled = if is_elementwise { &settled[owner][..] } else { &[] };
                gaps.add((Kind::State, path, task.step), among(settled, values), 0.0);
            }
        }
        Ok(gaps)
    }
}

/// The pairs of elements, without those that `chosen` marks as false.
fn among<'a>(chosen: &'a [bool], [a, b]: [&'a [f32]; 2]) -> impl Iterator<Item = (f32, f32)> {
    let chosen = chosen.iter().chain(std::iter::repeat(&true));
    izip!(chosen, a, b).filter(|(is_chosen, ..)| **is_chosen).map(|(_, a, b)| (*a, *b))
}

impl Gaps {
    fn scalars(&mut self, step: u64, actual: &StepOutput, expected: &StepOutput) {
        self.add((Kind::Metric, "loss", step), [(actual.loss, expected.loss)], 0.0);
        for ((name, actual), (_, expected)) in actual.metrics.iter().zip(&expected.metrics) {
            self.add((Kind::Metric, name, step), [(*actual, *expected)], 1e-2);
        }
        if !actual.loads.is_empty() {
            self.add(
                (Kind::Metric, "expert load", step),
                among(&[], [&actual.loads, &expected.loads]),
                0.0,
            );
        }
        self.add((Kind::Norm, "grad_norm", step), [(actual.grad_norm, expected.grad_norm)], 0.0);
    }

    /// Each tensor is judged by its own size. One of zeros has none, and borrows from the others.
    pub fn tensors(&mut self, kind: Kind, step: u64, actual: &Tensors, expected: &Tensors) {
        let sizes: Vec<_> = expected.values().map(|it| root_mean_square(&it.data) as f32).collect();
        let typical = root_mean_square(&sizes);
        for ((path, tensor), size) in expected.iter().zip(sizes) {
            let least = if size == 0.0 { typical } else { 0.0 };
            self.add((kind, path, step), among(&[], [&actual[path].data, &tensor.data]), least);
        }
    }

    /// Takes `(actual, expected)` pairs, whose root mean square counts as at least `least`.
    fn add(
        &mut self,
        (kind, name, step): (Kind, &str, u64),
        pairs: impl IntoIterator<Item = (f32, f32)>,
        least: f64,
    ) {
        let (differences, expected): (Vec<f32>, Vec<f32>) =
            pairs.into_iter().map(|pair| (difference(pair), pair.1)).unzip();
        let size = root_mean_square(expected.iter().filter(|value| value.is_finite()));
        let gap = root_mean_square(&differences) / size.max(least).max(f32::MIN_POSITIVE.into());
        let key = Key { kind, name: name.to_owned(), step };
        self.0.insert(key, if gap.is_nan() { f64::INFINITY } else { gap });
    }
}

/// Equal infinities, as a mask or a state may hold, have none.
fn difference((a, b): (f32, f32)) -> f32 {
    if a == b { 0.0 } else { a - b }
}

/// The path of the parameter that a result belongs to.
pub fn owner(path: &str) -> &str {
    path.split_once(':').map_or(path, |(owner, _)| owner)
}

pub fn root_mean_square<'a>(values: impl IntoIterator<Item = &'a f32>) -> f64 {
    let add =
        |(sum, count): (f64, f64), &value: &f32| (sum + f64::from(value).powi(2), count + 1.0);
    let (sum, count) = values.into_iter().fold((0.0, 0.0), add);
    (sum / count.max(1.0)).sqrt()
}

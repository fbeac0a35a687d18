//! Runs a program at compile time. Calls are inlined, conditions and numbers are folded, and
//! each operation on tensors leaves an op in one of the program's three functions.
//!
//! A `repeat` learns that its layers differ only while its body runs. The run then goes on with
//! what is true of the first layer, and the whole program is run again with the new schedule. So it
//! is once it has learned which parameters observe.

mod adapters;
mod attention;
mod builtins;
mod call;
mod contract;
mod convert;
mod elementwise;
mod errors;
mod examples;
mod expressions;
mod fold;
mod lookup;
mod loops;
mod merge;
mod metrics;
mod model;
mod names;
mod optimizer;
mod random;
mod repeat;
mod reshape;
mod rules;
mod scan;
mod schedule;
mod scope;
mod settings;
mod splits;
mod statements;
mod statistics;
mod storage;
mod value;

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use palmc_ir::{
    Builder, DType, Diagnostic, Dim, Dims, Input, Number, Origins, Program, Role, Schema, Settings,
    Span, Type, Value,
};

pub use self::merge::{Adaptation, Lora, Merge};

use self::adapters::Adapters;
use self::errors::{Errors, Result};
use self::examples::Examples;
use self::loops::Open;
use self::merge::Merging;
use self::metrics::Metric;
use self::model::ModelInputs;
use self::names::{Frame, Global};
use self::optimizer::Updates;
use self::repeat::Turn;
use self::schedule::Schedules;
use self::scope::Scope;
use self::statistics::Read;
use self::storage::Store;
use crate::modules::{ModuleId, Modules};

type Elaborated<T> = std::result::Result<T, Vec<Diagnostic>>;

pub struct Programs {
    pub training: Outcome,
    pub inference: Outcome,
    /// If the loss has parameters.
    pub without_loss: Option<Program>,
    /// If a scan takes the sequence in chunks. It has the dimensions of the last of those, and perhaps more.
    pub token_by_token: Option<Program>,
}

#[derive(Clone)]
pub struct Outcome {
    pub program: Program,
    pub settings: Settings,
    pub adaptations: Vec<Adaptation>,
    /// Whether the program has read `training`.
    reads_training: bool,
    has_params_in_loss: bool,
    has_chunks: bool,
    made_dims: HashMap<(DimOrigin, u64), Dim>,
}

/// Which of a source's programs is wanted.
#[derive(Clone, Copy)]
struct Variant {
    is_training: bool,
    /// Without it, the loss is the plain cross-entropy.
    has_loss: bool,
    adapts: bool,
    /// Each chunk of the sequence is then one token.
    is_decoding: bool,
}

/// What one run of a program finds out for the next, beside its schedules.
#[derive(Clone, Default, PartialEq)]
struct Learned {
    /// The paths of the parameters that observe.
    observed: BTreeSet<String>,
    /// No `repeat` has a matrix, so a rule for those of the layers is for all.
    has_no_layers: bool,
}

pub fn elaborate(modules: &Modules, adapts: bool) -> Elaborated<Programs> {
    let variant = Variant { is_training: true, has_loss: true, adapts, is_decoding: false };
    let training = run(modules, variant, None)?;
    let variant = Variant { is_training: false, ..variant };
    let inference =
        if training.reads_training { run(modules, variant, None)? } else { training.clone() };
    let variant = Variant { has_loss: !inference.has_params_in_loss, ..variant };
    let without_loss =
        inference.has_params_in_loss.then(|| run(modules, variant, None)).transpose()?;
    let for_logits = without_loss.as_ref().unwrap_or(&inference);
    let variant = Variant { is_decoding: true, ..variant };
    let token_by_token =
        for_logits.has_chunks.then(|| run(modules, variant, Some(for_logits))).transpose()?;
    let [without_loss, token_by_token] = [without_loss, token_by_token].map(|it| Some(it?.program));
    Ok(Programs { training, inference, without_loss, token_by_token })
}

/// `like` is another variant, whose dimensions this one is to share.
fn run(modules: &Modules, variant: Variant, like: Option<&Outcome>) -> Elaborated<Outcome> {
    let (mut schedules, mut learned, mut steps) = (Schedules::default(), Learned::default(), 0);
    loop {
        let mut elaborator = Elaborator::new(modules, variant, schedules, steps);
        elaborator.learned = learned.clone();
        if let Some(other) = like {
            elaborator.dims = other.program.schema.dims.clone();
            elaborator.made_dims = other.made_dims.clone();
        }
        let outcome = elaborator.program();
        let has_learned = elaborator.schedules.take_changed() || elaborator.learned != learned;
        if elaborator.errors.stopped || !has_learned {
            let errors = elaborator.errors.reported;
            return outcome.ok().filter(|_| errors.is_empty()).ok_or(errors);
        }
        (schedules, learned, steps) = (elaborator.schedules, elaborator.learned, elaborator.steps);
    }
}

/// The function that ops go into.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum Stage {
    /// Constants and settings. Its ops are thrown away.
    #[default]
    Constant,
    Init,
    Loss,
    Update,
}

/// What the running code is part of. Calls inherit it.
#[derive(Default)]
struct Context {
    stage: Stage,
    /// The enclosing `repeat`s, outermost first.
    turns: Vec<Turn>,
    /// The enclosing `scan`s, likewise.
    scans: Vec<Open>,
    /// What the paths of parameters and state start with.
    path: String,
    /// As `path`, with the name of every function and `repeat` on the way. It seeds random numbers.
    site: String,
    /// How often each site has been reached.
    visits: HashMap<String, u32>,
    /// The dimensions of the `param` or `state` whose first value is being computed.
    initialising: Option<Vec<Dim>>,
    /// The weight whose optimizer is running, as an index into the store.
    optimizing: Option<usize>,
}

struct Elaborator<'a> {
    modules: &'a Modules,
    schedules: Schedules,
    variant: Variant,
    reads_training: bool,
    /// Whether a scan takes the sequence in chunks.
    has_chunks: bool,
    learned: Learned,
    steps: u64,
    depth: usize,
    errors: Errors,

    scope: Scope<'a>,
    context: Context,
    frame: Frame<'a>,
    /// The place of each call under way, outermost first.
    calls: Vec<Span>,
    /// The operation that is being applied, which may be in the standard library.
    here: Span,
    globals: BTreeMap<&'a str, Global<'a>>,
    /// The globals that are being evaluated, outermost first.
    open_globals: Vec<&'a str>,

    dims: Dims,
    made_dims: HashMap<(DimOrigin, u64), Dim>,
    /// By stage.
    builders: [Builder; 4],
    /// By stage.
    seeds: [Value; 4],
    /// Stands for whatever the program leaves to a default.
    model_span: Span,
    inputs: Option<ModelInputs>,
    /// Once the model has given its logits.
    vocab: Option<Dim>,
    examples: Examples,
    store: Store,
    origins: Origins,
    adapters: Adapters,
    merging: Option<Merging>,
    /// By the value that the model has for each.
    reads: HashMap<Value, Read>,
    /// For each slice that a loop's body sees, and that loop's dimension: the whole tensor.
    stacks: HashMap<(Stage, Value, Dim), Value>,
    /// The values whose padding is known to hold a number.
    masked: HashSet<(Value, Number)>,
    /// Those of the innermost `repeat`, or of the model.
    metrics: Vec<Metric>,
    updates: Updates,
}

/// Why a dimension exists. Each reason makes one of each size.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum DimOrigin {
    Global(ModuleId, Span),
    Declared(Span),
    /// A loop over some layers of a dimension, starting with this one, after so many other `repeat`s over it.
    Layers(Dim, u64, usize),
    /// The dimension of a table that is read at indices which have it too.
    LookedUp(Dim),
    /// That of a scan within so many others.
    Chunk(Span, usize),
}

impl<'a> Elaborator<'a> {
    fn new(modules: &'a Modules, variant: Variant, schedules: Schedules, steps: u64) -> Self {
        let mut builders: [Builder; 4] = Default::default();
        let seeds = builders
            .each_mut()
            .map(|builder| builder.param(Input::Seed, Type::new(DType::I32, [])));
        Self {
            modules,
            schedules,
            variant,
            reads_training: false,
            has_chunks: false,
            learned: Learned::default(),
            scope: Scope { main: modules.main(), ..Scope::default() },
            steps,
            depth: 0,
            errors: Errors::default(),
            context: Context::default(),
            frame: Frame::new(modules.main()),
            calls: Vec::new(),
            here: Span::default(),
            globals: BTreeMap::new(),
            open_globals: Vec::new(),
            dims: Dims::default(),
            made_dims: HashMap::new(),
            builders,
            seeds,
            model_span: Span::default(),
            inputs: None,
            store: Store::default(),
            reads: HashMap::new(),
            vocab: None,
            examples: Examples::default(),
            origins: Origins::default(),
            adapters: Adapters::default(),
            merging: None,
            stacks: HashMap::new(),
            masked: HashSet::new(),
            metrics: Vec::new(),
            updates: Updates::default(),
        }
    }

    fn program(&mut self) -> Result<Outcome> {
        self.evaluate_globals();
        let train = self.train_block();
        self.enter_rules(&train);
        let forward = self.model(&train);
        self.learned.has_no_layers |= self.idle_adapter_rules().iter().any(|(it, _)| it.is_none());
        let updated = self.optimize(&train, forward.is_ok());
        let settings = self.settings(&train);
        let (forward, (updated, optimizer_metrics)) = (forward?, updated?);
        let (optimizer_metrics, reported): (Vec<_>, Vec<_>) = optimizer_metrics.into_iter().unzip();
        let layout = self.lay_out_storage()?;
        let [_, init, model, update] = std::mem::take(&mut self.builders);
        let model = model.finish(forward.results);
        let token_ids = if forward.predicts { model::token_ids(&model, &self.dims) } else { None };
        let token_ids = token_ids.unwrap_or(forward.vocab);
        self.origins.growing = Some(self.source_name(token_ids).to_owned());
        let schema = Schema {
            dims: self.dims.clone(),
            batch: forward.batch,
            seq: forward.seq,
            vocab: forward.vocab,
            token_ids,
            declared: layout.declared,
            weights: layout.weights,
            slots: layout.slots,
            metrics: forward.metrics,
            optimizer_metrics,
            means: forward.means,
            origins: std::mem::take(&mut self.origins),
            records: std::mem::take(&mut self.examples.records),
        };
        let state = || schema.state().map(|(role, _)| role);
        let program = Program {
            init: init.finish(state().zip(layout.initial)),
            forward: model,
            update: update
                .finish(state().zip(updated).chain((0..).map(Role::Metric).zip(reported))),
            schema,
        };
        Ok(Outcome {
            program,
            settings,
            adaptations: self.adaptations(),
            reads_training: self.reads_training,
            has_params_in_loss: forward.has_params_in_loss,
            has_chunks: self.has_chunks,
            made_dims: std::mem::take(&mut self.made_dims),
        })
    }

    /// The current stage's builder, set to blame new ops on the user's source.
    fn ir(&mut self) -> &mut Builder {
        let span = self.user_span(self.here);
        let builder = &mut self.builders[self.context.stage as usize];
        builder.span = span;
        builder
    }

    /// The place itself, or the innermost call from the user's files that leads to it.
    fn user_span(&self, span: Span) -> Span {
        let mut outward = std::iter::once(span).chain(self.calls.iter().rev().copied());
        outward.find(|&span| !self.modules.is_std(span)).unwrap_or_default()
    }

    fn in_context<T>(&mut self, context: Context, run: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.context, context);
        let result = run(self);
        self.context = outer;
        result
    }

    fn made_dim(&mut self, origin: DimOrigin, name: &str, size: u64) -> Dim {
        *self.made_dims.entry((origin, size)).or_insert_with(|| self.dims.add(name, size))
    }
}

/// Adds a segment to a path. State is named from its parameter's path and a colon.
fn child_path(path: &str, segment: &str) -> String {
    let joined = path.is_empty() || path.ends_with(':') || segment.is_empty();
    format!("{path}{}{segment}", if joined { "" } else { "." })
}

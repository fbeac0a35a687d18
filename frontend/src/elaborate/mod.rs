//! Runs a program at compile time. Calls are inlined, conditions and numbers are folded, and
//! each operation on tensors leaves an op in one of the program's three functions.
//!
//! A `repeat` learns that its layers differ only while its body runs. The run then goes on with
//! what is true of the first layer, and the whole program is run again with the new schedule. So it
//! is once it has learned which parameters observe.

mod attention;
mod builtins;
mod call;
mod contract;
mod convert;
mod elementwise;
mod errors;
mod expressions;
mod fold;
mod metrics;
mod model;
mod names;
mod optimizer;
mod random;
mod repeat;
mod reshape;
mod schedule;
mod settings;
mod splits;
mod statements;
mod statistics;
mod storage;
mod value;

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use palmc_ir::{
    Builder, DType, Diagnostic, Dim, Dims, Input, Number, Program, Schema, Settings, Span, Type,
    Value,
};

use self::errors::{Errors, Result};
use self::metrics::Metric;
use self::model::ModelInputs;
use self::names::{Frame, Global};
use self::optimizer::Updates;
use self::repeat::Turn;
use self::schedule::Schedules;
use self::statistics::Read;
use self::storage::Store;
use crate::modules::Modules;

type Elaborated<T> = std::result::Result<T, Vec<Diagnostic>>;

/// The program for training, the one for inference, and the settings.
pub fn elaborate(modules: &Modules) -> Elaborated<(Program, Program, Settings)> {
    let mut training = None;
    let (program, settings) = run(modules, &mut training)?;
    let inference = match training {
        None => program.clone(),
        Some(_) => run(modules, &mut Some(false))?.0,
    };
    Ok((program, inference, settings))
}

fn run(modules: &Modules, training: &mut Option<bool>) -> Elaborated<(Program, Settings)> {
    let (mut schedules, mut observed, mut steps) = (Schedules::default(), BTreeSet::new(), 0);
    loop {
        let mut elaborator = Elaborator::new(modules, schedules, steps);
        (elaborator.training, elaborator.observed) = (*training, observed.clone());
        let model = elaborator.program();
        *training = elaborator.training;
        let has_learned = elaborator.schedules.take_changed() || elaborator.observed != observed;
        if elaborator.errors.stopped || !has_learned {
            let errors = elaborator.errors.reported;
            return model.ok().filter(|_| errors.is_empty()).ok_or(errors);
        }
        (schedules, observed, steps) =
            (elaborator.schedules, elaborator.observed, elaborator.steps);
    }
}

/// The function that ops go into.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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
    /// Unset until the program reads it.
    training: Option<bool>,
    steps: u64,
    depth: usize,
    errors: Errors,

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
    store: Store,
    /// By the value that the model has for each.
    reads: HashMap<Value, Read>,
    /// The paths of the parameters that observe.
    observed: BTreeSet<String>,
    /// The values whose padding is known to hold a number.
    masked: HashSet<(Value, Number)>,
    /// Those of the innermost `repeat`, or of the model.
    metrics: Vec<Metric>,
    updates: Updates,
}

/// Why a dimension other than a top-level one exists. Each reason makes one of each size.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum DimOrigin {
    Declared(Span),
    /// A loop over some layers of a dimension, starting with this one, after so many other `repeat`s over it.
    Layers(Dim, u64, usize),
    /// The dimension of a table that is read at indices which have it too.
    LookedUp(Dim),
}

impl<'a> Elaborator<'a> {
    fn new(modules: &'a Modules, schedules: Schedules, steps: u64) -> Self {
        let mut builders: [Builder; 4] = Default::default();
        let seeds = builders
            .each_mut()
            .map(|builder| builder.param(Input::Seed, Type::new(DType::I32, [])));
        Self {
            modules,
            schedules,
            training: None,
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
            observed: BTreeSet::new(),
            masked: HashSet::new(),
            metrics: Vec::new(),
            updates: Updates::default(),
        }
    }

    fn program(&mut self) -> Result<(Program, Settings)> {
        self.evaluate_globals();
        let train = self.train_block();
        let forward = self.model(&train);
        let updated = self.optimize(&train, forward.is_ok());
        let settings = self.settings(&train);
        let (forward, updated) = (forward?, updated?);
        let layout = self.lay_out_storage()?;
        let [_, init, model, update] = std::mem::take(&mut self.builders);
        let schema = Schema {
            dims: std::mem::take(&mut self.dims),
            batch: forward.batch,
            seq: forward.seq,
            vocab: forward.vocab,
            declared: layout.declared,
            weights: layout.weights,
            slots: layout.slots,
            metrics: forward.metrics,
        };
        let state = || schema.state().map(|(role, _)| role);
        let program = Program {
            init: init.finish(state().zip(layout.initial)),
            forward: model.finish(forward.results),
            update: update.finish(state().zip(updated)),
            schema,
        };
        Ok((program, settings))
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

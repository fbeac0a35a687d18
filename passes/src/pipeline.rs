//! The passes, in order, and the driver that checks the program after each.

use palmc_ir::{
    Builder, Diagnostic, Function, Input, Program, Settings, Value, VerifyError, print, verify,
};

use crate::{
    Plan, Unit, context, differentiate, edges, fuse, optimizer, partition, precision,
    rematerialise, search, tile,
};

pub struct Pass {
    pub name: &'static str,
    pub summary: &'static str,
    pub(crate) run: fn(Unit) -> Result<Unit, Diagnostic>,
}

/// Those of a training step.
pub const PASSES: [Pass; 12] = [
    ELABORATE,
    FUSE,
    FOLD,
    PRECISION,
    DIFFERENTIATE,
    REMATERIALISE,
    TILE_MLP,
    TILE_LOSS,
    MICROBATCH,
    OPTIMIZER,
    PARTITION,
    CONTEXT,
];

const ELABORATE: Pass = Pass {
    name: "elaborate",
    summary: "the global forward program, as the source has it",
    run: Ok,
};

pub(crate) const FUSE: Pass = Pass {
    name: "fuse",
    summary: "matmuls that share an input, or whose results are summed, become one",
    run: |unit| Ok(fuse::run(unit)),
};

pub(crate) const FOLD: Pass = Pass {
    name: "fold",
    summary: "the tokens of a split sequence are reordered, so that its shards have equal causal work",
    run: |unit| Ok(context::order::fold(unit)),
};

pub(crate) const PRECISION: Pass = Pass {
    name: "precision",
    summary: "matmuls, attention and the activations between layers take the plan's format",
    run: |unit| Ok(precision::run(unit)),
};

const DIFFERENTIATE: Pass = Pass {
    name: "differentiate",
    summary: "the gradients of the loss, by reverse mode",
    run: |unit| Ok(differentiate::run(unit)),
};

const REMATERIALISE: Pass = Pass {
    name: "rematerialise",
    summary: "each reverse loop recomputes what the plan does not keep",
    run: |unit| Ok(rematerialise::run(unit)),
};

pub(crate) const TILE_MLP: Pass = Pass {
    name: "tile-mlp",
    summary: "each MLP and its gradient are computed a part of the sequence at a time",
    run: |unit| Ok(tile::mlps(unit)),
};

pub(crate) const TILE_LOSS: Pass = Pass {
    name: "tile-loss",
    summary: "the logits and their gradient are computed a few positions at a time",
    run: |unit| Ok(tile::loss(unit)),
};

pub(crate) const MICROBATCH: Pass = Pass {
    name: "microbatch",
    summary: "the gradients are summed over parts of the batch",
    run: tile::microbatches,
};

const OPTIMIZER: Pass = Pass {
    name: "optimizer",
    summary: "the update of the weights is appended",
    run: |unit| Ok(optimizer::run(unit)),
};

pub(crate) const PARTITION: Pass = Pass {
    name: "partition",
    summary: "one device's program, with explicit collectives",
    run: |unit| Ok(partition::run(unit)),
};

pub(crate) const CONTEXT: Pass = Pass {
    name: "context",
    summary: "attention over a split sequence becomes attention on each device, and communication",
    run: |unit| Ok(context::run(unit)),
};

/// Chooses a plan, and the order of each buffer's dimensions.
pub fn plan(mut program: Program, settings: &Settings) -> Result<Unit, Diagnostic> {
    if program.weights.is_empty() {
        return Err(Diagnostic::new("the model has no parameters").hint("declare one with `param`"));
    }
    search::name_results(&mut program);
    let plan = Plan::new(&program, settings)?;
    for stored in program.weights.iter_mut().chain(&mut program.slots) {
        stored.ty.dims = plan.stored_order(&stored.ty.dims);
    }
    let mut builder = Builder::default();
    let inputs = Input::ALL.map(|input| input.ty(program.batch, program.seq));
    let types = inputs.into_iter().chain(program.weights.iter().map(|stored| stored.ty.clone()));
    let further = program.loss.types(further_params(&program.loss, &program));
    let types = types.chain(further.into_iter().cloned());
    let arguments: Vec<_> = types.map(|ty| builder.input(ty)).collect();
    let results = builder.inline(&std::mem::take(&mut program.loss), &arguments);
    let step = builder.finish(results).pruned();
    Ok(Unit {
        program,
        plan,
        step,
        restart: None,
        fusions: Vec::new(),
        missed_fusions: Vec::new(),
        whole_logits: None,
        whole_mlps: Vec::new(),
        caches: 0,
        exact_in_bf16: Vec::new(),
    })
}

/// What the loss function of a share of the batch takes after the weights.
pub(crate) fn further_params<'a>(loss: &'a Function, program: &Program) -> &'a [Value] {
    &loss.body.params[Input::ALL.len() + program.weights.len()..]
}

/// Runs the passes up to and including the one named `last`, or all of them.
pub fn run(unit: Unit, last: Option<&str>) -> Result<Unit, Diagnostic> {
    match PASSES.iter().position(|pass| last == Some(pass.name)) {
        Some(last) => run_passes(unit, &PASSES[..=last]),
        None => run_passes(unit, &PASSES).and_then(|unit| edges::training(&unit).map(|()| unit)),
    }
}

/// One device's step, unverified: enough to price a plan.
pub(crate) fn step_only(program: &Program, settings: &Settings) -> Result<Unit, Diagnostic> {
    PASSES.iter().try_fold(plan(program.clone(), settings)?, |unit, pass| (pass.run)(unit))
}

pub(crate) fn broken(pass: &str, error: VerifyError) -> Diagnostic {
    Diagnostic::new(format!("the pass `{pass}` broke the program: {error}"))
        .label(error.span, "while compiling this")
        .hint("this is a bug in palmc; please report it with your source")
}

pub(crate) fn run_passes(mut unit: Unit, passes: &[Pass]) -> Result<Unit, Diagnostic> {
    for pass in passes {
        unit = (pass.run)(unit)?;
        let Unit { program, plan, step, restart, .. } = &unit;
        for function in [step, &program.init, &program.update].into_iter().chain(restart) {
            verify(function, &program.dims, &plan.mesh).map_err(|it| broken(pass.name, it))?;
        }
    }
    Ok(unit)
}

impl Unit {
    /// The text form of the step.
    pub fn print(&self) -> String {
        print(&self.step, &self.program.dims, &self.plan.mesh)
    }
}

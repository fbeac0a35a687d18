//! The passes, in order, and the driver that checks the program after each.

use palmc_ir::{Builder, Diagnostic, Program, Role, Settings, VerifyError, print, verify};
use strum::{Display, EnumIter, EnumMessage, EnumString, IntoStaticStr};

use crate::forms::{Complete, Form, Forward, Gradients, Ir, PerDevice, Training};
use crate::plan::deals::Layers;
use crate::plan::degrees;
use crate::{
    Draft, Notes, Plan, Unit, context, differentiate, edges, experts, formats, fp8, fuse, offload,
    optimizer, overlap, partition, precision, rematerialise, scan, search, simplify, stages,
    storage, tile,
};

/// Those of a training step. The command line shows each one's comment.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Display, EnumIter, EnumMessage, EnumString, IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Pass {
    /// the global forward program, as the source has it
    Elaborate,
    /// each matmul has the number format of its operands
    Formats,
    /// chains of matmuls and their scales take their cheapest order
    Simplify,
    /// under a plan for FP8, the matmuls with weights are marked for it
    Fp8,
    /// matmuls that share an input, or whose results are summed, become one
    Fuse,
    /// the tokens of a split sequence are reordered, so that its shards have equal causal work
    Fold,
    /// matmuls, attention and the activations between layers are rounded to their formats
    Precision,
    /// frozen weights that come in bf16 are held in it
    Store,
    /// scans are loops over each device's own tokens, between which only states and halos pass
    Scans,
    /// the step also reports how evenly each layer's experts are loaded
    Loads,
    /// sums over the whole batch, which each microbatch needs, are taken first
    Sweep,
    /// the gradients of the loss, by reverse mode
    Differentiate,
    /// each reverse loop recomputes what the plan does not keep
    Rematerialise,
    /// each MLP and its gradient are computed a part of the sequence at a time
    TileMlp,
    /// the logits and their gradient are computed a few positions at a time
    TileLoss,
    /// the gradients are summed over parts of the batch
    Microbatch,
    /// the update of the weights is appended
    Optimizer,
    /// one device's program, with explicit collectives
    Partition,
    /// the operands of FP8 matmuls are scaled and rounded
    Scale,
    /// attention over a split sequence becomes attention on each device, and communication
    Context,
    /// rows travel to the experts that they picked, and are sorted by those
    Experts,
    /// a layer's weights are gathered at once, and a layer ahead
    Bundle,
    /// transfers over the tensor axis are made in steps, each beside a part of their matmul
    RingSteps,
    /// the microbatches pass through the stages of a pipeline
    Stages,
    /// kept activations and the optimizer's state lie on the host, as far as the plan says
    Offload,
}

impl Pass {
    /// Each one's name and what it leaves.
    pub fn all() -> impl Iterator<Item = (&'static str, &'static str)> {
        <Self as strum::IntoEnumIterator>::iter()
            .map(|pass| (pass.into(), pass.get_documentation().unwrap_or_default()))
    }
}

type Result<T> = std::result::Result<T, Diagnostic>;

/// Plans a training step. Whatever the settings leave open gets its default, with no search.
pub fn plan(program: Program, settings: &Settings) -> Result<Draft> {
    if let Some(stages @ 2..) = settings.degrees.stage {
        let layers = Layers::of(&program.loss(), &program.schema);
        let devices = degrees::choose(settings)?.devices();
        layers.check(stages, settings.stretches.unwrap_or(1), devices)?;
    }
    plan_for(program, settings, |role| matches!(role, Role::Loss | Role::Metric(_)))
}

/// Plans a program that gives these results of the forward pass.
pub(crate) fn plan_for(
    mut program: Program,
    settings: &Settings,
    gives: impl Fn(Role) -> bool,
) -> Result<Draft> {
    if program.schema.weights.is_empty() {
        return Err(Diagnostic::new("the model has no parameters").hint("declare one with `param`"));
    }
    search::name_results(&mut program.forward, &program.schema);
    program.forward = program.forward.giving(gives);
    let plan = Plan::new(&program, settings)?;
    Ok(with_plan(program, plan))
}

/// The plan may be that of another program with the same dimensions and weights.
pub(crate) fn with_plan(program: Program, plan: Plan) -> Draft {
    let Program { mut schema, init, forward, update } = program;
    plan.deals.iter().for_each(|(dim, deal)| schema.dims.set_deal(*dim, deal.clone()));
    for stored in schema.weights.iter_mut().chain(&mut schema.slots) {
        stored.ty.dims = plan.stored_order(&stored.ty.dims);
    }
    let mut builder = Builder::default();
    let params = builder.params(forward.params().map(|(role, param)| {
        (role, schema.stored(role).map_or(forward.ty(param), |stored| &stored.ty))
    }));
    let results = builder.inline(&forward, &params);
    let (step, form) = (builder.finish(results), Forward(Training { init: Some(init), update }));
    Draft { plan, ir: Ir { schema, step, form } }
}

/// Runs all passes.
pub fn run(Draft { plan, ir }: Draft) -> Result<Unit> {
    let mut pipeline = Pipeline::new(&plan);
    let ir = pipeline.training(ir)?;
    let unit = pipeline.finish(ir);
    edges::training(&unit).map(|()| unit)
}

/// The text form of the step after one pass.
pub fn print_after(Draft { plan, ir }: Draft, pass: Pass) -> Result<String> {
    let mut pipeline = Pipeline::new(&plan);
    pipeline.check.prints = Some(pass);
    let outcome = pipeline.training(ir);
    match (pipeline.check.printed, outcome) {
        (None, Err(refusal)) => Err(refusal),
        (printed, _) => Ok(printed.expect("a training step goes through every pass")),
    }
}

/// One device's step, unverified: enough to price a plan.
pub fn step_only(program: &Program, settings: &Settings) -> Result<Unit> {
    let Draft { plan, mut ir } = plan(program.clone(), settings)?;
    ir.form.0.init = None;
    let mut pipeline = Pipeline::unverified(&plan);
    let ir = pipeline.training(ir)?;
    Ok(pipeline.finish(ir))
}

/// The stretches of passes that training, evaluation, decoding and cohorts are put together from.
pub(crate) struct Pipeline<'a> {
    plan: &'a Plan,
    pub notes: Notes,
    pub check: Check<'a>,
}

impl<'a> Pipeline<'a> {
    pub fn new(plan: &'a Plan) -> Self {
        let check = Check { plan, verifies: true, prints: None, printed: None };
        Self { plan, notes: Notes::default(), check }
    }

    pub fn unverified(plan: &'a Plan) -> Self {
        let mut pipeline = Self::new(plan);
        pipeline.check.verifies = false;
        pipeline
    }

    fn training(&mut self, ir: Ir<Forward>) -> Result<Ir<PerDevice>> {
        let ir = self.forward(ir)?;
        let ir = self.check.after(Pass::Loads, experts::loads(ir, self.plan))?;
        let ir = self.gradients(ir)?;
        let ir = self.check.after(Pass::Optimizer, optimizer::run(ir, self.plan))?;
        self.per_device(ir)
    }

    /// Follows [`Self::forward`].
    pub fn gradients(&mut self, ir: Ir<Forward>) -> Result<Ir<Gradients>> {
        let ir = self.swept(ir, true)?;
        let ir = self.check.after(Pass::Differentiate, differentiate::run(ir, self.plan))?;
        let ir = self.check.after(Pass::Rematerialise, rematerialise::run(ir, self.plan))?;
        self.tiled(ir)
    }

    pub fn forward(&mut self, ir: Ir<Forward>) -> Result<Ir<Forward>> {
        let ir = self.before_scans(ir)?;
        self.scans(ir)
    }

    pub fn scans(&mut self, ir: Ir<Forward>) -> Result<Ir<Forward>> {
        self.check.after(Pass::Scans, scan::run(ir, self.plan, &mut self.notes))
    }

    pub fn before_scans(&mut self, ir: Ir<Forward>) -> Result<Ir<Forward>> {
        let Self { plan, notes, check } = self;
        let ir = check.after(Pass::Elaborate, ir)?;
        let ir = check.after(Pass::Formats, formats::run(ir, plan, notes))?;
        let ir = check.after(Pass::Simplify, simplify::run(ir, plan, notes))?;
        let ir = check.after(Pass::Fp8, fp8::choose(ir, plan, notes))?;
        let ir = check.after(Pass::Fuse, fuse::run(ir, plan, notes))?;
        let ir = check.after(Pass::Fold, context::order::fold(ir, plan))?;
        let ir = check.after(Pass::Precision, precision::run(ir, plan))?;
        check.after(Pass::Store, storage::run(ir, plan))
    }

    pub fn swept(&mut self, ir: Ir<Forward>, has_gradient: bool) -> Result<Ir<Forward>> {
        self.check.after(Pass::Sweep, tile::sweep(ir, self.plan, &mut self.notes, has_gradient))
    }

    pub fn tiled<F: Form>(&mut self, ir: Ir<F>) -> Result<Ir<F>> {
        let Self { plan, notes, check } = self;
        let ir = check.after(Pass::TileMlp, tile::mlps(ir, plan, notes))?;
        let ir = check.after(Pass::TileLoss, tile::loss(ir, plan, notes))?;
        check.after(Pass::Microbatch, tile::microbatches(ir, plan)?)
    }

    pub fn per_device(&mut self, ir: Ir<Complete>) -> Result<Ir<PerDevice>> {
        let ir = self.check.after(Pass::Partition, partition::run(ir, self.plan))?;
        self.after_partition(ir)
    }

    pub fn after_partition(&mut self, ir: Ir<PerDevice>) -> Result<Ir<PerDevice>> {
        let ir = self.check.after(Pass::Scale, fp8::scale(ir, self.plan))?;
        let ir = self.check.after(Pass::Context, context::run(ir, self.plan))?;
        let ir = self.check.after(Pass::Experts, experts::run(ir, self.plan))?;
        let ir = self.check.after(Pass::Bundle, overlap::bundle(ir, self.plan))?;
        let ir = self.check.after(Pass::RingSteps, overlap::ring_steps(ir, self.plan))?;
        let ir = self.check.after(Pass::Stages, stages::run(ir, self.plan, &mut self.notes)?)?;
        self.check.after(Pass::Offload, offload::run(ir, self.plan))
    }

    pub fn finish(self, ir: Ir<PerDevice>) -> Unit {
        Unit::new(ir, self.plan.clone(), self.notes)
    }
}

pub(crate) struct Check<'a> {
    plan: &'a Plan,
    verifies: bool,
    /// The pass whose result is to be `printed`.
    prints: Option<Pass>,
    printed: Option<String>,
}

impl Check<'_> {
    fn after<F: Form>(&mut self, pass: Pass, ir: Ir<F>) -> Result<Ir<F>> {
        let ir = self.verified(pass.into(), ir)?;
        if self.prints == Some(pass) {
            self.printed = Some(print(&ir.step, &ir.schema.dims, &self.plan.mesh));
        }
        Ok(ir)
    }

    pub fn verified<F: Form>(&self, pass: &str, ir: Ir<F>) -> Result<Ir<F>> {
        if self.verifies {
            for function in [&ir.step].into_iter().chain(ir.form.others()) {
                verify(function, &ir.schema.dims, &self.plan.mesh)
                    .map_err(|it| broken(pass, it))?;
            }
        }
        Ok(ir)
    }
}

pub(crate) fn broken(pass: &str, error: VerifyError) -> Diagnostic {
    Diagnostic::new(format!("the pass `{pass}` broke the program: {error}"))
        .label(error.span, "while compiling this")
        .hint("this is a bug in palmc; please report it with your source")
}

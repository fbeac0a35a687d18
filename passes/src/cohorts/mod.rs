//! A training step on a damaged cluster, as a list of programs.
//!
//! The leading cohort alone holds the weights and the optimizer's state. So there is one copy to
//! update and to save, which no other can drift from, and a follower has room for its larger shards.
//!
//! ```text
//! lead      totals  pack  \           gradients  / add  update \
//!                          weights              gradients       metrics
//! follower                / unpack    gradients  \ pack        /
//! ```
//!
//! Each replica of a follower has a partner in the lead, which adds what it is sent to its own
//! gradients before the lead's replicas sum theirs. The [`partners`] may take fewer rows for that.

mod crossing;
mod partners;
mod split;

use std::collections::HashMap;
use std::ops::Range;

use itertools::Itertools;
use palmc_ir::manifest::{Buffer, Manifest, Relay, Stage};
use palmc_ir::{
    AxisKind, Builder, Diagnostic, Mesh, Program, Recovery, Role, Schema, Settings, Type, Value,
    verify_stage,
};

use crate::forms::{Complete, Gradients, Ir};
use crate::partition::{self, Forms};
use crate::pipeline::{self, Pipeline};
use crate::{Draft, Notes, Plan, Unit, edges, manifest, offload, optimizer};
use crossing::{Cargo, End, Formed, term_form};
pub(crate) use split::Split;

/// A follower's weights.
const COPY: &str = "copy";
const TOTALS: &str = "totals";
/// A replica's terms of the gradients, and a cohort's of the loss and the metrics.
const TERMS: &str = "terms";
const REPORTED: &str = "reported";
pub(crate) const PARCELS: &str = "parcels";

/// What a stage runs.
pub enum Work {
    Step(Box<Unit>),
    Relay(Relay),
    /// Zeros, for the devices of a relay that have nothing to send.
    Blank(Vec<Buffer>),
}

pub struct Staged {
    /// Its step updates the state, and it has the programs that initialise that.
    pub state: Unit,
    /// Empty if that step is all there is to run.
    pub stages: Vec<(Stage, Work)>,
}

impl Staged {
    /// The program that computes the leading cohort's gradients.
    pub fn step(&self) -> &Unit {
        match self.stages.iter().find(|(stage, _)| stage.program == Stage::STEP) {
            Some((_, Work::Step(unit))) => unit,
            _ => &self.state,
        }
    }

    pub fn manifest(&self, settings: &Settings) -> Manifest {
        let manifest = crate::manifest(&self.state, settings);
        let peak = settings.recovery.as_ref().map(|recovery| recovery.peak_bytes());
        Manifest {
            stages: self.stages.iter().map(|(stage, _)| stage.clone()).collect(),
            predicted_peak_bytes: peak.or(manifest.predicted_peak_bytes),
            ..manifest
        }
    }
}

/// Runs all passes.
pub fn run(program: &Program, settings: &Settings) -> Result<Staged, Diagnostic> {
    let mut list = List::default();
    let state = match settings.recovery.as_deref() {
        Some(recovery) if recovery.cohorts.len() > 1 => {
            list.nonuniform(&Split::of(program)?, recovery, settings)?
        }
        _ => pipeline::run(pipeline::plan(program.clone(), settings)?)?,
    };
    let lead = 0..state.plan.mesh.devices();
    let all = settings.recovery.as_ref().map_or(lead.end, |it| it.devices().len() as u64);
    if all > lead.end {
        list.update(&state, all);
    }
    let staged = Staged { state, stages: list.0 };
    edges::stages(&staged).map(|()| staged)
}

#[derive(Default)]
struct List(Vec<(Stage, Work)>);

/// The global program of a cohort or of a part of the lead, up to its gradients.
struct Member {
    plan: Plan,
    ir: Ir<Gradients>,
    notes: Notes,
    /// Its devices, as the job numbers them.
    devices: Range<u64>,
    first_row: u64,
}

impl Member {
    fn new(
        split: &Split,
        rows: &Range<u64>,
        settings: &Settings,
        first: u64,
    ) -> Result<Self, Diagnostic> {
        let microbatches = settings.microbatches.map(|count| count.min(rows.end - rows.start));
        let Draft { plan, ir } =
            pipeline::plan(split.share(rows), &Settings { microbatches, ..settings.clone() })?;
        let mut pipeline = Pipeline::new(&plan);
        let ir = pipeline.forward(ir)?;
        let ir = pipeline.gradients(ir)?;
        let (devices, notes) = (first..first + plan.mesh.devices(), pipeline.notes);
        Ok(Self { plan, ir, notes, devices, first_row: rows.start })
    }

    /// Its terms of the gradients.
    fn terms(&self) -> Vec<(Role, &Type)> {
        self.ir.schema.trainable().map(|(index, it)| (Role::Term(index), &it.ty)).collect()
    }

    fn term_forms(&self) -> HashMap<Role, partition::Form> {
        self.terms().into_iter().map(|(role, ty)| (role, term_form(ty))).collect()
    }

    fn partitioned(&self, formed: Formed) -> Result<Unit, Diagnostic> {
        let unit = partitioned(&self.ir.schema, &self.plan, formed)?;
        Ok(Unit { notes: self.notes.clone(), ..unit })
    }
}

impl List {
    /// Adds the stages before the update, and gives that.
    fn nonuniform(
        &mut self,
        split: &Split,
        recovery: &Recovery,
        settings: &Settings,
    ) -> Result<Unit, Diagnostic> {
        let lead = Member::new(split, &recovery.cohorts[0].rows, settings, 0)?;
        let parts = recovery.partners.as_ref().map(|it| lead.parts(split, settings, it));
        let parts = parts.transpose()?;
        let [partners, others] = parts.as_ref().map_or([&lead; 2], <[Member; 2]>::each_ref);
        let mut followers: Vec<Member> = Vec::new();
        for cohort in &recovery.cohorts[1..] {
            let first = followers.last().unwrap_or(&lead).devices.end;
            followers.push(Member::new(split, &cohort.rows, &cohort.settings, first)?);
        }
        let links = (1..).zip(&followers).map(|(number, follower)| {
            let ends = End::pair(&split.program.schema, [partners, follower]);
            Link { number, members: [partners, follower], ends }
        });
        let links = links.collect_vec();
        let mut whole = lead.ir.clone();
        let Schema { dims, batch, .. } = &split.program.schema;
        whole.schema.dims.resize(*batch, dims.size(*batch));

        let (totals, reported) = (split.total_types(), split.reported_types());
        let unit = partitioned(&whole.schema, &lead.plan, (split.totals(), Forms::default()))?;
        let inputs = manifest::inputs(&unit, 0);
        self.step(TOTALS, &lead.devices, unit, &[], &[(TOTALS, totals.len())]).inputs = inputs;
        for link in &links {
            self.send_weights(link, Cargo { trainable: false, scalars: &totals })?;
        }
        self.gradients(Stage::STEP, others, Stage::WEIGHTS)?;
        if parts.is_some() {
            self.gradients(&format!("{}-partners", Stage::STEP), partners, Stage::WEIGHTS)?;
        }
        for Link { number, members: [_, follower], .. } in &links {
            self.gradients(&format!("{}-{number}", Stage::STEP), follower, COPY)?;
        }
        for link in &links {
            self.send_gradients(link, Cargo { trainable: true, scalars: &reported }, split)?;
        }
        if let Some(parts) = &parts {
            self.join_scalars(parts, &lead, split)?;
        }
        update(whole, split, &lead)
    }

    fn push(
        &mut self,
        (name, devices, mesh): (&str, &[&Range<u64>], Mesh),
        work: Work,
        reads: &[&str],
        writes: &[(&str, usize)],
    ) -> &mut Stage {
        let stage = Stage {
            program: name.to_owned(),
            devices: devices.iter().map(|run| [run.start, run.end]).collect(),
            mesh,
            reads: reads.iter().map(|&slot| slot.to_owned()).collect(),
            inputs: Vec::new(),
            writes: writes.iter().map(|&(slot, count)| (slot.to_owned(), count)).collect(),
            check: None,
        };
        &mut self.0.push_mut((stage, work)).0
    }

    fn step(
        &mut self,
        name: &str,
        devices: &Range<u64>,
        unit: Unit,
        reads: &[&str],
        writes: &[(&str, usize)],
    ) -> &mut Stage {
        self.push(
            (name, &[devices], unit.plan.mesh.clone()),
            Work::Step(Box::new(unit)),
            reads,
            writes,
        )
    }

    /// `blank` is the run of devices that has nothing in the slot.
    fn relay(
        &mut self,
        name: &str,
        slot: &str,
        runs: [&Range<u64>; 2],
        blank: usize,
        relay: Relay,
    ) {
        let buffers = [&relay.dealt[..], &relay.announced].concat();
        let writes = [(slot, buffers.len())];
        let mesh = Mesh::flat(runs[blank].end - runs[blank].start);
        self.push(
            (&format!("await-{name}"), &[runs[blank]], mesh),
            Work::Blank(buffers),
            &[],
            &writes,
        );
        let place = (&*format!("send-{name}"), &runs[..], Mesh::flat(relay.devices));
        self.push(place, Work::Relay(relay), &[slot], &writes);
    }

    fn send_weights(&mut self, link: &Link, cargo: Cargo) -> Result<(), Diagnostic> {
        let name = format!("weights-{}", link.number);
        self.send(link, &name, 0, cargo, &[Stage::WEIGHTS, TOTALS])?;
        let (follower, end) = (link.members[1], &link.ends[1]);
        let unit = end.partitioned(end.unpack(cargo))?;
        let writes = [(COPY, unit.schema.weights.len()), (TOTALS, cargo.scalars.len())];
        self.step(&format!("unpack-{name}"), &follower.devices, unit, &[PARCELS], &writes);
        Ok(())
    }

    fn send_gradients(
        &mut self,
        link: &Link,
        cargo: Cargo,
        split: &Split,
    ) -> Result<(), Diagnostic> {
        let name = format!("gradients-{}", link.number);
        self.send(link, &name, 1, cargo, &[TERMS, REPORTED])?;
        let (lead, end) = (link.members[0], &link.ends[0]);
        let add = end.add(cargo, |builder, own, more| split.combine(builder, own, more));
        let writes = [(TERMS, lead.terms().len()), (REPORTED, cargo.scalars.len())];
        let (unit, reads) = (end.partitioned(add)?, [TERMS, REPORTED, PARCELS]);
        self.step(&format!("add-{name}"), &lead.devices, unit, &reads, &writes);
        Ok(())
    }

    fn send(
        &mut self,
        link: &Link,
        name: &str,
        from: usize,
        cargo: Cargo,
        reads: &[&str],
    ) -> Result<(), Diagnostic> {
        let (end, runs) = (&link.ends[from], link.members.map(|it| &it.devices));
        let buffers = end.types(cargo).into_iter().map(|ty| end.buffer(&ty));
        let (announced, dealt): (Vec<_>, Vec<_>) = buffers.partition(|it| it.shape.is_empty());
        let (unit, count) = (end.partitioned(end.pack(cargo))?, announced.len() + dealt.len());
        self.step(&format!("pack-{name}"), runs[from], unit, reads, &[(PARCELS, count)]);
        let pairs = link.groups().map(|pair| [from, 1 - from].map(|at| pair[at].clone())).collect();
        let devices = runs.iter().map(|run| run.end - run.start).sum();
        let source = [0, runs[0].end][from];
        self.relay(
            name,
            PARCELS,
            runs,
            1 - from,
            Relay { devices, pairs, dealt, announced, source },
        );
        Ok(())
    }

    /// `(weights, totals, inputs) -> (terms, reported)`.
    fn gradients(&mut self, name: &str, member: &Member, weights: &str) -> Result<(), Diagnostic> {
        let (Ir { schema, step, .. }, mut builder) = (&member.ir, Builder::default());
        let params = builder.params(step.params().map(|(role, param)| (role, step.ty(param))));
        let (mut terms, mut reported) = (Vec::new(), Vec::new());
        for (role, value) in builder.inline(step, &params) {
            match role {
                Role::Gradient(index) => {
                    terms.push((
                        Role::Term(index),
                        builder.ordered(value, &schema.weights[index].ty.dims),
                    ));
                }
                _ => reported.push((Role::Reported(reported.len()), value)),
            }
        }
        let writes = [(TERMS, terms.len()), (REPORTED, reported.len())];
        let function = builder.finish([terms, reported].concat()).pruned();
        let unit = member
            .partitioned((function, Forms { results: member.term_forms(), ..Forms::default() }))?;
        let inputs = manifest::inputs(&unit, member.first_row);
        self.step(name, &member.devices, unit, &[weights, TOTALS], &writes).inputs = inputs;
        Ok(())
    }

    /// The last stages: the one that changes the state, and those that tell all devices the metrics.
    fn update(&mut self, state: &Unit, all: u64) {
        let Schema { weights, slots, metrics, .. } = &state.schema;
        let loads = usize::from(state.step.result(Role::Loads).is_some());
        let (lead, metrics) = (0..state.plan.mesh.devices(), 2 + metrics.len() + loads);
        let writes = [
            (Stage::WEIGHTS, weights.len()),
            (Stage::OPTIMIZER, slots.len()),
            (Stage::METRICS, metrics),
            (Stage::GRADIENTS, if state.plan.gradients { weights.len() } else { 0 }),
        ];
        let reads = [Stage::WEIGHTS, Stage::OPTIMIZER, TERMS, REPORTED];
        let (name, reads) =
            if self.0.is_empty() { (Stage::STEP, &reads[..2]) } else { ("update", &reads[..]) };
        self.step(name, &lead, state.clone(), reads, &writes).inputs = manifest::inputs(state, 0);

        let results = state.step.results().filter(|&(role, _)| state.schema.stored(role).is_none());
        let announced = results.map(|(_, it)| manifest::buffer(state, state.step.ty(it)));
        let (announced, pairs, dealt) = (announced.collect(), Vec::new(), Vec::new());
        let relay = Relay { devices: all, pairs, dealt, announced, source: 0 };
        self.relay(Stage::METRICS, Stage::METRICS, [&lead, &(lead.end..all)], 1, relay);
    }
}

/// The lead, or just its partners, and one follower.
struct Link<'a> {
    number: usize,
    members: [&'a Member; 2],
    ends: [End<'a>; 2],
}

impl Link<'_> {
    /// Each tensor group of the follower, after its partner, numbered as the devices of their relay.
    fn groups(&self) -> impl Iterator<Item = [Range<u64>; 2]> {
        let [lead, follower] = self.members;
        let [wide, narrow] = self.members.map(|it| it.plan.mesh.degree(AxisKind::Tensor));
        (0..follower.plan.mesh.devices() / narrow).map(move |group| {
            let first = lead.devices.end + group * narrow;
            [group * wide..(group + 1) * wide, first..first + narrow]
        })
    }
}

/// Adds a parameter for each type, and numbers their roles from `first`.
fn declare<'a>(
    builder: &mut Builder,
    role: fn(usize) -> Role,
    first: usize,
    types: impl IntoIterator<Item = &'a Type>,
) -> Vec<Value> {
    (first..).zip(types).map(|(index, ty)| builder.param(role(index), ty.clone())).collect()
}

/// `(state, terms, reported, inputs) -> (state, metrics)`, for the lead and the whole batch.
fn update(mut whole: Ir<Gradients>, split: &Split, lead: &Member) -> Result<Unit, Diagnostic> {
    let mut builder = Builder::default();
    let reported = declare(&mut builder, Role::Reported, 0, &split.reported_types());
    let mut results = split.finish(&mut builder, &reported);
    for (index, stored) in whole.schema.trainable() {
        results.push((Role::Gradient(index), builder.param(Role::Term(index), stored.ty.clone())));
    }
    whole.step = builder.finish(results);
    whole.schema.metrics.clone_from(&split.program.schema.metrics);
    let (plan, forms) = (&lead.plan, Forms { params: lead.term_forms(), ..Forms::default() });
    let ir = partition::with_forms(optimizer::run(whole, plan), plan, &forms);
    let unit = checked(Unit::new(offload::run(ir, plan), plan.clone(), lead.notes.clone()))?;
    edges::training(&unit).map(|()| unit)
}

/// A unit whose step is one device's part of this function.
fn partitioned(schema: &Schema, plan: &Plan, (step, forms): Formed) -> Result<Unit, Diagnostic> {
    let ir = Ir { schema: schema.clone(), step, form: Complete(None) };
    let mut pipeline = Pipeline::unverified(plan);
    let ir = pipeline.after_partition(partition::with_forms(ir, plan, &forms))?;
    checked(pipeline.finish(ir))
}

fn checked(unit: Unit) -> Result<Unit, Diagnostic> {
    let checked = verify_stage(&unit.step, &unit.schema.dims, &unit.plan.mesh);
    checked.map(|()| unit).map_err(|error| pipeline::broken("cohorts", error))
}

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

use std::ops::Range;

use itertools::Itertools;
use palmc_ir::manifest::{Buffer, Manifest, Relay, Stage};
use palmc_ir::{
    AxisKind, Builder, Diagnostic, Function, Input, Mesh, Program, Recovery, Settings, Type, Value,
    verify_stage,
};

use crate::partition::{self, Form};
use crate::pipeline::{self, MICROBATCH};
use crate::{Unit, context, edges, manifest, optimizer};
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
    /// A unit's step, whose first results take over so many of its parameters.
    Step(Box<Unit>, usize),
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
    /// The program that computes the leading cohort's gradients, and how many buffers it takes over.
    pub fn step(&self) -> (&Unit, usize) {
        match self.stages.iter().find(|(stage, _)| stage.program == Stage::STEP) {
            Some((_, Work::Step(unit, donated))) => (unit, *donated),
            _ => (&self.state, self.state.program.weights.len() + self.state.program.slots.len()),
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

/// Runs all passes. With `gradients`, the step also returns those.
pub fn run(program: &Program, settings: &Settings, gradients: bool) -> Result<Staged, Diagnostic> {
    let mut list = List::default();
    let state = match settings.recovery.as_deref() {
        Some(recovery) if recovery.cohorts.len() > 1 => {
            list.nonuniform(&Split::of(program)?, recovery, settings, gradients)?
        }
        _ => {
            let mut unit = pipeline::plan(program.clone(), settings)?;
            unit.plan.gradients = gradients;
            pipeline::run(unit, None)?
        }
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
    unit: Unit,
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
        let unit =
            pipeline::plan(split.share(rows), &Settings { microbatches, ..settings.clone() })?;
        let unit = pipeline::run(unit, Some(MICROBATCH.name))?;
        let devices = first..first + unit.plan.mesh.devices();
        Ok(Self { unit, devices, first_row: rows.start })
    }

    fn terms(&self) -> (Vec<Type>, Vec<Form>) {
        let trainable = self.unit.program.weights.iter().filter(|stored| stored.trainable);
        trainable.map(|stored| (stored.ty.clone(), term_form(&stored.ty))).unzip()
    }
}

impl List {
    /// Adds the stages before the update, and gives that.
    fn nonuniform(
        &mut self,
        split: &Split,
        recovery: &Recovery,
        settings: &Settings,
        gradients: bool,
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
            let ends = End::pair(split.program, &partners.unit, &follower.unit);
            Link { number, members: [partners, follower], ends }
        });
        let links = links.collect_vec();
        let mut whole = lead.unit.clone();
        whole
            .program
            .dims
            .resize(whole.program.batch, split.program.dims.size(split.program.batch));

        let (totals, reported) = (split.total_types(), split.reported_types());
        let unit = partitioned(&whole, (split.totals(), Default::default()))?;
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
        whole.plan.gradients = gradients;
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

    /// The slots that it both reads and writes must come first.
    fn step(
        &mut self,
        name: &str,
        devices: &Range<u64>,
        unit: Unit,
        reads: &[&str],
        writes: &[(&str, usize)],
    ) -> &mut Stage {
        let in_place = writes.iter().filter(|(slot, _)| reads.contains(slot));
        let (mesh, donated) = (unit.plan.mesh.clone(), in_place.map(|(_, count)| count).sum());
        self.push((name, &[devices], mesh), Work::Step(Box::new(unit), donated), reads, writes)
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
        let unit = partitioned(&end.unit, end.unpack(cargo))?;
        let writes = [(COPY, unit.program.weights.len()), (TOTALS, cargo.scalars.len())];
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
        let writes = [(TERMS, lead.terms().0.len()), (REPORTED, cargo.scalars.len())];
        let (unit, reads) = (partitioned(&end.unit, add)?, [TERMS, REPORTED, PARCELS]);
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
        let buffers = end.types(cargo).into_iter().map(|ty| manifest::buffer(&end.unit, &ty));
        let (announced, dealt): (Vec<_>, Vec<_>) = buffers.partition(|it| it.shape.is_empty());
        let (unit, count) =
            (partitioned(&end.unit, end.pack(cargo))?, announced.len() + dealt.len());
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
        let (source, mut builder) = (&member.unit.step, Builder::default());
        let (inputs, state) = source.body.params.split_at(Input::ALL.len());
        let [state, inputs] =
            [state, inputs].map(|params| declare(&mut builder, source.types(params)));
        let mut reported = builder.inline(source, &[inputs, state].concat());
        let (types, forms) = member.terms();
        let terms = reported.split_off(reported.len() - types.len()).into_iter().zip(&types);
        let terms = terms.map(|(term, ty)| builder.ordered(term, &ty.dims)).collect_vec();
        let writes = [(TERMS, terms.len()), (REPORTED, reported.len())];
        let function = builder.finish([terms, reported].concat()).pruned();
        let unit = partitioned(&member.unit, (function, [Vec::new(), forms]))?;
        let inputs = manifest::inputs(&unit, member.first_row);
        self.step(name, &member.devices, unit, &[weights, TOTALS], &writes).inputs = inputs;
        Ok(())
    }

    /// The last stages: the one that changes the state, and those that tell all devices the metrics.
    fn update(&mut self, state: &Unit, all: u64) {
        let Program { weights, slots, metrics, .. } = &state.program;
        let (lead, metrics) = (0..state.plan.mesh.devices(), 2 + metrics.len());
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

        let results = &state.step.body.results[weights.len() + slots.len()..][..metrics];
        let announced = state.step.types(results).into_iter().map(|ty| manifest::buffer(state, ty));
        let (announced, pairs, dealt) = (announced.collect(), Vec::new(), Vec::new());
        let relay = Relay { devices: all, pairs, dealt, announced, source: 0 };
        self.relay(Stage::METRICS, Stage::METRICS, [&lead, &(lead.end..all)], 1, relay);
    }
}

/// The lead, or just its partners, and one follower.
struct Link<'a> {
    number: usize,
    members: [&'a Member; 2],
    ends: [End; 2],
}

impl Link<'_> {
    /// Each tensor group of the follower, after its partner, numbered as the devices of their relay.
    fn groups(&self) -> impl Iterator<Item = [Range<u64>; 2]> {
        let [lead, follower] = self.members;
        let [wide, narrow] = self.members.map(|it| it.unit.plan.mesh.degree(AxisKind::Tensor));
        (0..follower.unit.plan.mesh.devices() / narrow).map(move |group| {
            let first = lead.devices.end + group * narrow;
            [group * wide..(group + 1) * wide, first..first + narrow]
        })
    }
}

fn declare<'a>(builder: &mut Builder, types: impl IntoIterator<Item = &'a Type>) -> Vec<Value> {
    types.into_iter().map(|ty| builder.input(ty.clone())).collect()
}

/// `(state, terms, reported, inputs) -> (state, metrics)`, for the lead and the whole batch.
fn update(mut unit: Unit, split: &Split, lead: &Member) -> Result<Unit, Diagnostic> {
    let (program, mut builder) = (&mut unit.program, Builder::default());
    declare(&mut builder, &Input::ALL.map(|input| input.ty(program.batch, program.seq)));
    declare(&mut builder, program.weights.iter().map(|stored| &stored.ty));
    let (types, forms) = lead.terms();
    let terms = declare(&mut builder, &types);
    let reported = declare(&mut builder, &split.reported_types());
    let metrics = split.finish(&mut builder, &reported);
    program.metrics.clone_from(&split.program.metrics);
    let params = [vec![Form::AtRest; program.weights.len() + program.slots.len()], forms].concat();
    unit.step = builder.finish([metrics, terms].concat());
    let unit = checked(partition::with_forms(optimizer::run(unit), &params, &[]))?;
    edges::training(&unit).map(|()| unit)
}

/// A unit whose step is one device's part of this function.
fn partitioned(like: &Unit, (step, [params, results]): Formed) -> Result<Unit, Diagnostic> {
    let program = Program { init: Function::default(), ..like.program.clone() };
    let unit = Unit { step, program, ..like.clone() };
    checked(context::run(partition::with_forms(unit, &params, &results)))
}

fn checked(unit: Unit) -> Result<Unit, Diagnostic> {
    let checked = verify_stage(&unit.step, &unit.program.dims, &unit.plan.mesh);
    checked.map(|()| unit).map_err(|error| pipeline::broken("cohorts", error))
}

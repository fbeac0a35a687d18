//! A lead whose partners take fewer rows than its other replicas.
//!
//! ```text
//! others           g r a d i e n t s        \
//! partners  send weights  gradients  receive  join scalars  update
//! ```
//!
//! Each part has a gradient program of its own, on the same buffers of weights. A replica's terms of
//! the gradients wait for the update, which sums them over the whole lead. Only scalars have been
//! summed within each part by then, so the parts tell each other those.

use itertools::Itertools;
use palmc_ir::manifest::Relay;
use palmc_ir::{AxisKind, Builder, Degrees, Diagnostic, Func, Partners, Settings, Type};

use super::{List, Member, PARCELS, REPORTED, Split, TERMS, declare, partitioned};
use crate::manifest;

impl Member {
    /// The partners of a lead with these settings, and its other replicas.
    pub(super) fn parts(
        &self,
        split: &Split,
        settings: &Settings,
        partners: &Partners,
    ) -> Result<[Self; 2], Diagnostic> {
        let (plan, program) = (&self.unit.plan, &self.unit.program);
        let all = plan.mesh.degree(AxisKind::Data);
        let each = plan.mesh.devices() / all;
        let part = |settings: &Settings, replicas: u64, rows, first| {
            let cluster = Some(plan.cluster.of_domains(replicas as usize, each as usize));
            let degrees = Degrees { data: Some(replicas), ..settings.degrees };
            Self::new(split, &rows, &Settings { cluster, degrees, ..settings.clone() }, first)
        };
        let Partners { replicas, rows, .. } = *partners;
        Ok([
            part(&partners.settings, replicas, 0..rows, 0)?,
            part(
                settings,
                all - replicas,
                rows..program.dims.size(program.batch),
                replicas * each,
            )?,
        ])
    }
}

impl List {
    /// Leaves the lead's devices with what they would have after one program for all of them.
    pub(super) fn join_scalars(
        &mut self,
        parts: &[Member; 2],
        lead: &Member,
        split: &Split,
    ) -> Result<(), Diagnostic> {
        let (terms, reported) = (lead.terms().0, split.reported_types());
        let scalars = terms.iter().filter(|ty| is_scalar(ty)).chain(&reported).collect_vec();
        let slots = [0, 1].map(|at| format!("{PARCELS}-{at}"));
        for (at, (part, slot)) in parts.iter().zip(&slots).enumerate() {
            let (name, mut builder) = (format!("scalars-{at}"), Builder::default());
            let mut values = declare(&mut builder, terms.iter().chain(&reported));
            values.retain(|&value| is_scalar(builder.ty(value)));
            let unit = partitioned(&part.unit, (builder.finish(values), Default::default()))?;
            let (pack, writes) = (format!("pack-{name}"), [(&**slot, scalars.len())]);
            self.step(&pack, &part.devices, unit, &[TERMS, REPORTED], &writes);
            let relay = Relay {
                devices: lead.devices.end,
                pairs: Vec::new(),
                dealt: Vec::new(),
                announced: scalars.iter().map(|ty| manifest::buffer(&part.unit, ty)).collect(),
                source: part.devices.start,
            };
            self.relay(&name, slot, parts.each_ref().map(|it| &it.devices), 1 - at, relay);
        }

        let mut builder = Builder::default();
        let mut results = declare(&mut builder, &terms);
        let [first, second] = [(); 2].map(|()| declare(&mut builder, scalars.iter().copied()));
        for (at, term) in terms.iter().positions(is_scalar).enumerate() {
            results[term] = builder.map(Func::Add, [first[at], second[at]]);
        }
        let count = scalars.len() - reported.len();
        results.extend(split.combine(&mut builder, &first[count..], &second[count..]));
        let unit = partitioned(&lead.unit, (builder.finish(results), Default::default()))?;
        let writes = [(TERMS, terms.len()), (REPORTED, reported.len())];
        self.step("join-scalars", &lead.devices, unit, &[TERMS, &slots[0], &slots[1]], &writes);
        Ok(())
    }
}

fn is_scalar(ty: &Type) -> bool {
    ty.dims.is_empty()
}

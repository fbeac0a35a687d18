//! Dots that pick their matrices become work on each device's own experts, and communication.
//!
//! ```text
//! rows  ->  queue by peer  ->  exchange  ->  sort  ->  the region's ops  ->  and back the same way
//! ```
//!
//! A device has so many slots for each peer. Rows that find no slot wait for a further round, so none
//! is dropped, and no routing takes more memory than any other. Rows are sorted only for backends
//! whose matmul needs them so.

mod loads;
mod region;
mod routes;
mod trip;

use itertools::Itertools;
use palmc_ir::{AxisKind, Block, Builder, Edge, Function, Kernels, Op, Rewrite, Value, ValueMap};

use crate::Plan;
use crate::forms::{Ir, PerDevice};
use crate::local::Local;
pub use loads::run as loads;
use region::{Finder, Region, Step};
use trip::Trip;

/// A device has this many times the slots that even loads would fill.
const HEADROOM: f64 = 1.25;

/// How many times its mean number of rows a device's matmuls have room for.
pub fn headroom(plan: &Plan) -> f64 {
    if plan.mesh.degree(AxisKind::Expert) > 1 { HEADROOM } else { 1.0 }
}

/// How many of a device's rows one peer takes in a round.
fn capacity(rows: u64, peers: u64) -> u64 {
    let slots = (HEADROOM * rows as f64 / peers as f64).ceil() as u64;
    if slots < 64 { slots } else { slots.next_multiple_of(8) }.min(rows)
}

pub fn run(mut ir: Ir<PerDevice>, plan: &Plan) -> Ir<PerDevice> {
    let (axis, sorts) = (plan.mesh.of_kind(AxisKind::Expert).pop(), plan.kernels != Kernels::Cpu);
    if plan.experts.is_empty() || (axis.is_none() && !sorts) {
        return ir;
    }
    let (source, dims) = (&ir.step, ir.schema.dims.clone());
    let finder = Finder {
        function: source,
        dims,
        mesh: &plan.mesh,
        axis,
        definitions: source.definitions(),
    };
    let mut local = Local::new(&mut ir.schema.dims, &plan.mesh);
    let map = local.builder.copy_params(source);
    let mut pass = Pass { local, source, finder, map, sorts };
    pass.block(&source.body);
    ir.step = pass.local.builder.finish_copy(source, &pass.map);
    ir
}

struct Pass<'a> {
    local: Local<'a>,
    source: &'a Function,
    finder: Finder<'a>,
    map: ValueMap,
    sorts: bool,
}

impl<'a> Rewrite<'a> for Pass<'a> {
    fn builder(&mut self) -> &mut Builder {
        &mut self.local.builder
    }

    fn op(&mut self, op: &Op) {
        self.local.builder.copy_typed_op(self.source, op, &mut self.map);
    }

    fn read(&mut self, old: Value, _: Edge) -> Value {
        self.map[old]
    }

    fn bind(&mut self, old: Value, new: Value) {
        self.local.builder.bind(self.source, old, new, &mut self.map);
    }

    fn block(&mut self, block: &'a Block) {
        let steps = self.finder.steps(&block.ops.iter().collect_vec(), &block.results);
        for (at, step) in steps.iter().enumerate() {
            match step {
                Step::Op(op) => self.any_op(op),
                Step::Region(region) => {
                    let later = steps[at + 1..].iter().flat_map(|step| match step {
                        Step::Op(op) => op.inputs(),
                        Step::Region(region) => region.inputs(),
                    });
                    self.region(region, &later.chain(block.results.clone()).collect_vec());
                }
            }
        }
    }
}

impl Pass<'_> {
    fn region(&mut self, region: &Region, read_later: &[Value]) {
        // What a region only repeats has been made outside it too.
        let is_output =
            |value: &Value| read_later.contains(value) && self.map.get(*value).is_none();
        let results = region.ops.iter().flat_map(|op| op.results.iter().copied());
        let outputs = results.filter(is_output).collect_vec();
        let layout = &self.source.ty(region.indices).layout;
        let axis = self.finder.axis.filter(|&axis| layout.splits_over(axis));
        let first_dot = region.ops.iter().find(|op| op.kind.picks().is_some());
        self.local.builder.span = first_dot.expect("a region has such a dot").span;
        let (local, source, map) = (&mut self.local, self.source, &self.map);
        // Either step gives each row its own copy of what several share.
        let sorts = self.sorts || axis.is_none();
        let results = Trip { local, source, region, map, outputs: &outputs, axis, sorts }.write();
        outputs.into_iter().zip(results).for_each(|(old, new)| self.bind(old, new));
    }
}

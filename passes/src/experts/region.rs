//! Finds the ops that run where the experts are: the dots that share their indices, and the work on
//! single rows around them. So a row travels once each way, at its narrowest.

use itertools::Itertools;
use palmc_ir::{Axis, Dim, Dims, Function, Mesh, Op, OpKind, Type, Value, Work};
use rustc_hash::FxHashSet;

pub enum Step<'a> {
    Op(&'a Op),
    Region(Region<'a>),
}

pub struct Region<'a> {
    pub indices: Value,
    /// The dimension of the experts.
    pub experts: Dim,
    pub ops: Vec<&'a Op>,
}

impl Region<'_> {
    /// What its ops read and do not make, in order.
    pub fn inputs(&self) -> Vec<Value> {
        let made: FxHashSet<_> = self.ops.iter().flat_map(|op| &op.results).collect();
        let read = self.ops.iter().flat_map(|op| &op.operands);
        read.filter(|value| !made.contains(value)).copied().unique().collect()
    }
}

pub struct Finder<'a> {
    pub function: &'a Function,
    pub dims: Dims,
    pub mesh: &'a Mesh,
    pub axis: Option<Axis>,
    pub definitions: Vec<Option<&'a Op>>,
}

impl<'a> Finder<'a> {
    /// A block's ops in an order in which each region can run as a whole. `later` is what is read
    /// after them.
    pub fn steps(&self, ops: &[&'a Op], later: &[Value]) -> Vec<Step<'a>> {
        let Some(first) = ops.iter().position(|op| op.kind.picks().is_some()) else {
            return ops.iter().copied().map(Step::Op).collect();
        };
        let (mut region, outside) = self.grown(&ops[first..]);
        let mut after = self.shed_last(&mut region, &outside, later);
        after.extend(outside);
        let after: FxHashSet<Value> = after.iter().map(|op| op.results[0]).collect();

        // What is left keeps its order, but for what the region must wait for.
        let mut needed: FxHashSet<Value> = region.inputs().into_iter().collect();
        let (mut before, mut rest) = (Vec::new(), Vec::new());
        for &op in ops[first..].iter().rev().filter(|op| after.contains(&op.results[0])) {
            if op.results.iter().any(|result| needed.contains(result)) {
                needed.extend(op.inputs());
                before.insert(0, op);
            } else {
                rest.insert(0, op);
            }
        }
        let read_next = rest.iter().flat_map(|op| op.inputs()).chain(region.inputs());
        let read_next = read_next.chain(later.iter().copied()).collect_vec();
        let mut steps = self.steps(&[&ops[..first], &before].concat(), &read_next);
        let plain = steps.iter().filter_map(|step| match step {
            Step::Op(op) => Some(op.results[0]),
            Step::Region(_) => None,
        });
        self.take_on_first(&mut region, &plain.collect());
        steps.push(Step::Region(region));
        steps.extend(self.steps(&rest, later));
        steps
    }

    /// The region that starts with the first op, with all that can follow it, and the other ops.
    fn grown(&self, ops: &[&'a Op]) -> (Region<'a>, Vec<&'a Op>) {
        let picks = ops[0].kind.picks().expect("a region starts with such a dot");
        let [.., indices] = ops[0].operands::<3>();
        let mut region = Region { indices, experts: picks.dim, ops: Vec::new() };
        let (mut rows, mut later, mut outside) =
            (FxHashSet::default(), FxHashSet::default(), Vec::new());
        for &op in ops {
            let inputs = op.inputs();
            let reads = |values: &FxHashSet<Value>| inputs.iter().any(|it| values.contains(it));
            let joins = self.is_routed(op, &region)
                || (reads(&rows) && self.treats_rows_alone(op, &region));
            if joins && !reads(&later) {
                region.ops.push(op);
                let is_sum = matches!(op.kind, OpKind::ScatterDot(_) | OpKind::Scatter { .. });
                if is_sum { &mut later } else { &mut rows }.extend(&op.results);
            } else {
                outside.push(op);
                if reads(&rows) || reads(&later) {
                    later.extend(&op.results);
                }
            }
        }
        (region, outside)
    }

    /// Whether the op picks from the experts' tensors by the region's indices, or adds to those.
    fn is_routed(&self, op: &Op, region: &Region) -> bool {
        let is_alike = match &op.kind {
            OpKind::Scatter { dim, over } => {
                *dim == region.experts && over.len() == self.function.ty(region.indices).dims.len()
            }
            kind => kind.picks().is_some_and(|picks| picks.dim == region.experts),
        };
        is_alike && op.operands.last() == Some(&region.indices)
    }

    /// Whether the op gives the same for a row on any device, whichever rows lie beside it.
    fn treats_rows_alone(&self, op: &Op, region: &Region) -> bool {
        let row_dims = &self.function.ty(region.indices).dims;
        let declaration = self.function.declaration(op);
        let named = match &op.kind {
            OpKind::Mask(dims, _) => dims,
            OpKind::Retype(_) | OpKind::Barrier | OpKind::Collective(_) | OpKind::Loop(_) => {
                return false;
            }
            kind if kind.picks().is_some() => return false,
            _ => &declaration.mixed,
        };
        let is_alike = |ty: &Type| {
            row_dims.iter().any(|&dim| ty.has(dim))
                || self.axis.is_none_or(|axis| !ty.layout.splits_over(axis))
        };
        !named.iter().copied().chain(declaration.summed()).any(|dim| row_dims.contains(&dim))
            && self.function.types(&op.results).iter().all(|ty| ty.has_all(row_dims))
            && self.function.types(&op.operands).into_iter().all(is_alike)
    }

    /// Takes out and returns the last ops, as far as that sends no more back.
    fn shed_last(&self, region: &mut Region<'a>, outside: &[&Op], later: &[Value]) -> Vec<&'a Op> {
        let read = outside.iter().flat_map(|op| op.inputs()).chain(later.iter().copied());
        let (mut returned, mut shed): (FxHashSet<Value>, _) = (read.collect(), Vec::new());
        for at in (0..region.ops.len()).rev() {
            let op = region.ops[at];
            let is_read = |value: &Value| region.ops.iter().any(|it| it.operands.contains(value));
            if self.is_routed(op, region) || op.results.iter().any(is_read) {
                continue;
            }
            let is_made = |value: &Value| region.ops.iter().any(|it| it.results.contains(value));
            let (made, sent): (Vec<Value>, Vec<Value>) =
                op.operands.iter().unique().partition(|value| is_made(value));
            let added = made.iter().filter(|value| !returned.contains(value));
            let spared = op.results.iter().filter(|value| returned.contains(value));
            let spared = spared.chain(sent.iter().filter(|&&it| readers(region, it) == 1));
            if self.row_bytes(added, region) <= self.row_bytes(spared, region) {
                returned.extend(made);
                shed.push(region.ops.remove(at));
            }
        }
        shed
    }

    /// Repeats within the region the cheap ops that make its inputs, as far as that sends less out.
    /// They are among those that give the `plain` values.
    fn take_on_first(&self, region: &mut Region<'a>, plain: &FxHashSet<Value>) {
        let mut first: Vec<&Op> = Vec::new();
        let mut waiting = region.inputs();
        while let Some(value) = waiting.pop() {
            let is_cheap = |op: &&Op| {
                matches!(self.function.declaration(op).work, Work::Elementwise | Work::Gather)
            };
            let op = self.definitions[value.index()].filter(|op| plain.contains(&op.results[0]));
            if let Some(op) = op.filter(is_cheap)
                && value != region.indices
                && self.treats_rows_alone(op, region)
                && !first.iter().any(|&other| std::ptr::eq(other, op))
            {
                first.push(op);
                waiting.extend(&op.operands);
            }
        }
        first.sort_by_key(|op| op.results[0]);
        region.ops.splice(..0, first.iter().copied());
        for op in first {
            let inputs = region.inputs();
            let spared = op.operands.iter().unique().filter(|&&it| readers(region, it) == 1);
            let added = op.results.iter().filter(|&&it| readers(region, it) > 0);
            // A broadcast costs nothing among the rows, and much before they travel.
            if op.operands.iter().all(|operand| inputs.contains(operand))
                && self.row_bytes(added, region) <= self.row_bytes(spared, region)
                && !self.only_repeats_for_dots(op, region)
            {
                region.ops.retain(|&other| !std::ptr::eq(other, op));
            }
        }
    }

    fn only_repeats_for_dots(&self, op: &Op, region: &Region) -> bool {
        let mut users = region.ops.iter().filter(|it| it.operands.contains(&op.results[0]));
        matches!(op.kind, OpKind::Broadcast(_)) && users.all(|it| self.is_routed(it, region))
    }

    /// What these values add to each row that travels.
    fn row_bytes<'v>(&self, values: impl Iterator<Item = &'v Value>, region: &Region) -> u64 {
        let row_dims = &self.function.ty(region.indices).dims;
        let bytes = |ty: &Type| {
            let row = Type { dims: ty.dims_except(row_dims), ..ty.clone() };
            if row.dims.len() < ty.dims.len() { row.local_bytes(&self.dims, self.mesh) } else { 0 }
        };
        values.map(|&value| bytes(self.function.ty(value))).fold(0, u64::saturating_add)
    }
}

fn readers(region: &Region, value: Value) -> usize {
    region.ops.iter().filter(|op| op.operands.contains(&value)).count()
}

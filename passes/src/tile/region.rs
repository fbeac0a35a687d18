//! Finds the ops that go into a loop over tiles, and checks that tiling keeps their meaning.

use itertools::Itertools;
use palmc_ir::{Block, Dim, Func, Function, Op, OpKind, Span, Value};
use rustc_hash::FxHashSet;

use crate::sums::Sums;

/// Where an op of the region's block goes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Place {
    Before,
    Inside,
    After,
    /// Inside, and again afterwards, so that its large result is not kept.
    Twice,
}

pub struct Region<'a> {
    pub block: &'a Block,
    /// One for each op of the block.
    places: Vec<Place>,
    pub sums: Sums,
    pub learned: &'a FxHashSet<Value>,
}

/// The values that may depend on a weight.
pub fn learned(function: &Function) -> FxHashSet<Value> {
    let mut learned: FxHashSet<Value> =
        function.params().filter(|(role, _)| !role.is_input()).map(|(_, param)| param).collect();
    function.body.walk(&mut |op| {
        if op.reads_any(&|input| learned.contains(&input)) {
            learned
                .extend(op.results.iter().chain(op.body().map_or(&[][..], |it| &it.params[1..])));
        }
    });
    learned
}

impl<'a> Region<'a> {
    /// The region holds the block's `learned` ops that touch a `large` tensor, and every op between
    /// two of them. The error is the place of an op that needs the whole of `dim`.
    pub fn find(
        function: &Function,
        block: &'a Block,
        dim: Dim,
        learned: &'a FxHashSet<Value>,
        large: impl Fn(Value) -> bool,
    ) -> Result<Self, Span> {
        let touches = |op: &Op| op.inputs().iter().chain(&op.results).any(|&value| large(value));
        Self::around(function, block, (dim, learned), touches).map_err(|(_, span)| span)
    }

    /// Where [`Self::find`] fails, the part of its region that leads to the op in the way.
    pub fn before_obstacle(
        function: &'a Function,
        dim: Dim,
        learned: &'a FxHashSet<Value>,
        large: impl Fn(Value) -> bool,
    ) -> Option<Self> {
        let block = &function.body;
        let touches = |op: &Op| op.inputs().iter().chain(&op.results).any(|&value| large(value));
        let (obstacle, _) = Self::around(function, block, (dim, learned), touches).err()?;
        let mut leads_there = FxHashSet::from_iter(block.ops[obstacle].inputs());
        let is_on_the_way =
            |op: &Op, known: &FxHashSet<Value>| op.results.iter().any(|it| known.contains(it));
        for op in block.ops[..obstacle].iter().rev() {
            if is_on_the_way(op, &leads_there) {
                leads_there.extend(op.inputs());
            }
        }
        let seeds = |op: &Op| touches(op) && is_on_the_way(op, &leads_there);
        let mut region = Self::around(function, block, (dim, learned), seeds).ok()?;
        let mut read_later = FxHashSet::from_iter(block.results.iter().copied());
        for (op, place) in block.ops.iter().zip(&mut region.places).rev() {
            if *place == Place::Inside
                && op.results.iter().any(|it| large(*it) && read_later.contains(it))
            {
                *place = Place::Twice;
            }
            if matches!(place, Place::After | Place::Twice) {
                read_later.extend(op.inputs());
            }
        }
        (!region.outputs().is_empty()).then_some(region)
    }

    /// The error also has the op's index.
    fn around(
        function: &Function,
        block: &'a Block,
        (dim, learned): (Dim, &'a FxHashSet<Value>),
        is_large: impl Fn(&Op) -> bool,
    ) -> Result<Self, (usize, Span)> {
        let ops = &block.ops;
        let inputs: Vec<Vec<Value>> = ops.iter().map(Op::inputs).collect();
        let (mut downstream, mut is_seed) = (FxHashSet::default(), Vec::new());
        for (op, inputs) in ops.iter().zip(&inputs) {
            let seeds = is_large(op) && learned.contains(&op.results[0]);
            is_seed.push(seeds);
            if seeds || inputs.iter().any(|input| downstream.contains(input)) {
                downstream.extend(op.results.iter().copied());
            }
        }
        let first = is_seed.iter().position(|&seeds| seeds).unwrap_or(0);
        let mut places = vec![Place::After; ops.len()];
        let mut feeds_seed = FxHashSet::default();
        for (at, op) in ops.iter().enumerate().rev() {
            if is_seed[at] || op.results.iter().any(|result| feeds_seed.contains(result)) {
                feeds_seed.extend(inputs[at].iter().copied());
                let is_inside = downstream.contains(&op.results[0]);
                places[at] = if is_inside { Place::Inside } else { Place::Before };
            } else if at < first {
                places[at] = Place::Before;
            }
        }
        let mut region = Self { block, places, sums: Sums::over(dim), learned };
        for (at, op) in ops.iter().enumerate() {
            // Two terms of one gradient are better added in the loop than carried apart.
            let joins_sums = op.kind == OpKind::Map(Func::Add)
                && op.operands.iter().all(|operand| region.sums.partial.contains(operand));
            if joins_sums || region.places[at] == Place::Inside {
                region.places[at] = Place::Inside;
                region.sums.follow(function, op).map_err(|span| (at, span))?;
            }
        }
        Ok(region)
    }

    pub fn ops(&self, place: Place) -> impl Iterator<Item = &'a Op> {
        let placed = self.block.ops.iter().zip(&self.places);
        let is_there =
            move |at: Place| at == place || (at == Place::Twice && place != Place::Before);
        placed.filter(move |(_, at)| is_there(**at)).map(|(op, _)| op)
    }

    /// The values that are made inside and read afterwards.
    pub fn outputs(&self) -> Vec<Value> {
        let mut made: FxHashSet<&Value> =
            self.ops(Place::Inside).flat_map(|op| &op.results).collect();
        self.ops(Place::Twice).flat_map(|op| &op.results).for_each(|it| _ = made.remove(it));
        let read = self.ops(Place::After).flat_map(Op::inputs).chain(self.block.results.clone());
        read.filter(|value| made.contains(value)).unique().collect()
    }
}

//! Reads one microbatch's program as a chain of segments, and finds what passes between them.
//!
//! ```text
//! forward     embed ->  loop A  ->  ops  ->  loop B  ->  the loss and its gradient
//!               |         |          |         |           |
//! backward    ops   <-  loop A  <-  ops  <-  loop B  <-  (nothing)
//! ```
//!
//! Each backward segment runs on the stages of the forward one above it. A value that a later segment of
//! its own row reads travels there, and one that the other row reads is kept where it is.

use itertools::Itertools;
use palmc_ir::{Axis, Dims, Func, Function, Loop, Op, OpKind, Span, Value, Work};
use rustc_hash::{FxHashMap, FxHashSet};

use super::schedule::Direction;

#[derive(Default)]
pub struct Segment<'a> {
    /// A loop over layers, or any other ops.
    pub ops: Vec<&'a Op>,
    pub layers: Option<&'a Loop>,
    /// How many turns it runs in each stretch.
    pub counts: Vec<u64>,
    /// What it reads of those that travel.
    pub received: Vec<Value>,
    /// What it keeps for its backward segment, or reads of what its forward segment has kept.
    pub kept: Vec<Value>,
    /// What it adds to the microbatch loop's results, each with its place among those.
    pub terms: Vec<(usize, Value)>,
}

pub struct Chain<'a> {
    /// The forward ones, and then as many backward ones. Loops alternate with other ops.
    pub segments: Vec<Segment<'a>>,
    /// The ops that work element by element on the inputs alone, by their results. Each stage repeats them.
    pub repeated: FxHashMap<Value, &'a Op>,
    /// For any other value of the body: the segment outside the layers that is first to have it.
    pub first_at: FxHashMap<Value, usize>,
}

impl<'a> Segment<'a> {
    /// For a loop: the results that pass from stretch to stretch, by their place.
    pub fn running_results(&self) -> Vec<(usize, Value)> {
        let Some(repeat) = self.layers else { return Vec::new() };
        let results = self.ops[0].results.iter().copied().enumerate();
        let is_term = |value| self.terms.iter().any(|&(_, term)| term == value);
        let sums = repeat.carried + repeat.stacked;
        results.filter(|&(at, it)| at < repeat.carried || (at >= sums && !is_term(it))).collect()
    }
}

impl<'a> Chain<'a> {
    /// The error is the place of an op that does not fit the pattern.
    pub fn of(
        function: &'a Function,
        microbatches: &'a Loop,
        (axis, all_stretches): (Axis, u64),
        dims: &Dims,
    ) -> Result<Self, Span> {
        let (segments, repeated, first_at) = Default::default();
        let mut chain = Self { segments, repeated, first_at };
        chain.lay_out(microbatches, all_stretches, dims)?;
        chain.place_ops(function, microbatches)?;
        let uses = function.use_counts();
        for (at, &result) in microbatches.body.results.iter().enumerate() {
            chain.place_term(function, &uses, (at, result), at >= microbatches.stacked);
        }
        chain.check(function, axis)?;
        chain.connect();
        Ok(chain)
    }

    pub fn direction(&self, segment: usize) -> Direction {
        if segment < self.segments.len() / 2 { Direction::Forward } else { Direction::Backward }
    }

    pub fn mirror(&self, segment: usize) -> usize {
        self.segments.len() - 1 - segment
    }

    /// Makes the segments, with no ops yet.
    fn lay_out(&mut self, microbatches: &Loop, all: u64, dims: &Dims) -> Result<(), Span> {
        let once_at =
            |stretch: usize| (0..all as usize).map(|it| u64::from(it == stretch)).collect();
        let (mut counts, mut reached) = (Vec::<Vec<u64>>::new(), 0);
        for op in &microbatches.body.ops {
            let Some(repeat) = staged(op).filter(|repeat| !repeat.reverse) else { continue };
            let own = &dims.deal(repeat.dim).expect("a staged loop is dealt").counts;
            let stretches = own.iter().positions(|&count| count > 0);
            let (first, last) = stretches.minmax().into_option().expect("it has a layer");
            (first >= reached).then_some(()).ok_or(op.span)?;
            counts.extend([once_at(first), own.clone()]);
            reached = last;
        }
        counts.push(once_at(all as usize - 1));
        let both = counts.iter().chain(counts.iter().rev()).cloned();
        self.segments = both.map(|counts| Segment { counts, ..Segment::default() }).collect();
        Ok(())
    }

    fn place_ops(&mut self, function: &Function, microbatches: &'a Loop) -> Result<(), Span> {
        // XLA might round a repeated value in another way, and then no element would equal its maximum.
        let (mut open, compared, has_weights) =
            (0, function.operands_of_extremes(), crate::tile::learned(function));
        for op in &microbatches.body.ops {
            if let Some(repeat) = staged(op) {
                let is_over_it = |it: &Segment| it.layers.is_some_and(|it| it.dim == repeat.dim);
                let at = match self.segments.iter().position(is_over_it) {
                    Some(forward) if repeat.reverse => self.mirror(forward),
                    None if !repeat.reverse && self.direction(open) == Direction::Forward => {
                        open + 1
                    }
                    _ => return Err(op.span),
                };
                (at > open).then_some(()).ok_or(op.span)?;
                (self.segments[at].ops, self.segments[at].layers) = (vec![op], Some(repeat));
                open = at + 1;
            } else if matches!(function.declaration(op).work, Work::Elementwise | Work::Transfer)
                && !op.results.iter().any(|it| compared.contains(it) && has_weights.contains(it))
                && !op.operands.iter().any(|operand| self.first_at.contains_key(operand))
            {
                self.repeated.extend(op.results.iter().map(|&result| (result, op)));
                continue;
            } else {
                self.segments[open].ops.push(op);
            }
            self.first_at.extend(op.results.iter().map(|&result| (result, open)));
        }
        Ok(())
    }

    /// The two parts of a tied table's gradient are made at opposite ends, so each joins the sum alone.
    fn place_term(
        &mut self,
        function: &Function,
        uses: &[u32],
        (place, term): (usize, Value),
        is_summed: bool,
    ) {
        let Some(&at) = self.first_at.get(&term) else {
            let last = self.segments.len() / 2 - 1;
            return self.segments[last].terms.push((place, term));
        };
        let gives_it = |op: &&&Op| op.results.contains(&term);
        let (ty, is_only_summed) = (function.ty(term), is_summed && uses[term.index()] == 1);
        let Some(&op) = self.segments[at].ops.iter().find(gives_it) else {
            let before = &self.segments[at - 1];
            let repeat = before.layers.expect("a loop gives it");
            let [_, stacks, sums] = repeat.split(&before.ops[0].results);
            let is_added_by_layer =
                stacks.contains(&term) || (is_only_summed && sums.contains(&term));
            let adder = if is_added_by_layer { at - 1 } else { at };
            return self.segments[adder].terms.push((place, term));
        };
        let is_alike = |&part: &Value| {
            let part = function.ty(part);
            part.same_dims(ty) && part.layout == ty.layout
        };
        if is_only_summed && op.kind == OpKind::Map(Func::Add) && op.operands.iter().all(is_alike) {
            self.segments[at].ops.retain(|&other| !std::ptr::eq(other, op));
            op.operands
                .iter()
                .for_each(|&part| self.place_term(function, uses, (place, part), true));
        } else {
            self.segments[at].terms.push((place, term));
        }
    }

    /// One stage runs a segment alone, so nothing in it may need the others, or all layers at once.
    fn check(&self, function: &Function, axis: Axis) -> Result<(), Span> {
        let is_shared = |value: &Value| {
            let layout = &function.ty(*value).layout;
            layout.splits_over(axis) || layout.pending.contains(&axis)
        };
        for segment in &self.segments {
            let mut ops = Vec::new();
            match segment.layers {
                Some(repeat) => repeat.body.walk(&mut |op| ops.push(op)),
                None => ops.extend(&segment.ops),
            }
            let needs_others = |op: &&&Op| op.inputs().iter().chain(&op.results).any(is_shared);
            if let Some(op) = ops.iter().find(needs_others) {
                return Err(op.span);
            }
        }
        Ok(())
    }

    /// Decides for each value that a segment reads whether it is kept or travels.
    fn connect(&mut self) {
        for at in 0..self.segments.len() {
            let (mirror, is_backward) =
                (self.mirror(at), self.direction(at) == Direction::Backward);
            for value in self.reads(at) {
                let first = self.first_at[&value];
                if !is_backward || self.direction(first) == Direction::Backward {
                    self.receive(at, value);
                    continue;
                }
                // What the forward pass makes later is kept there, and travels back.
                let keeper = mirror.max(first);
                self.receive(keeper, value);
                for segment in [keeper, self.mirror(keeper)] {
                    if !self.segments[segment].kept.contains(&value) {
                        self.segments[segment].kept.push(value);
                    }
                }
                if keeper != mirror {
                    self.receive(at, value);
                }
            }
        }
    }

    fn receive(&mut self, at: usize, value: Value) {
        let segment = &mut self.segments[at];
        let is_own = segment.ops.iter().any(|op| op.results.contains(&value));
        if !is_own && !segment.received.contains(&value) {
            segment.received.push(value);
        }
    }

    /// The values of the body that a segment needs, apart from the stacks of a loop.
    fn reads(&self, at: usize) -> Vec<Value> {
        let segment = &self.segments[at];
        let all = match segment.layers {
            Some(repeat) => repeat.body.captured(),
            None => {
                let terms = segment.terms.iter().map(|&(_, term)| term);
                let inputs = segment.ops.iter().flat_map(|op| op.inputs());
                inputs.chain(terms).chain(self.starts_after(at).iter().copied()).collect()
            }
        };
        let mut seen = FxHashSet::default();
        all.into_iter().filter(|it| self.first_at.contains_key(it) && seen.insert(*it)).collect()
    }

    /// The first carried values of the loop that follows a segment, if one does.
    pub fn starts_after(&self, at: usize) -> &'a [Value] {
        match self.segments.get(at + 1) {
            Some(Segment { ops, layers: Some(repeat), .. }) => &ops[0].operands[..repeat.carried],
            _ => &[],
        }
    }
}

fn staged(op: &Op) -> Option<&Loop> {
    match &op.kind {
        OpKind::Loop(repeat) if repeat.staged.is_some() => Some(repeat),
        _ => None,
    }
}

//! Decoding for scans and delays. A scan's cache is its state, and a delay's the last few tokens. So a
//! token costs the same however many came before it.

use palmc_ir::{Comparison, DType, Func, Loop, Op, OpKind, Rewrite, Value};

use super::decode::{Deriver, Holds};
use crate::scan::Writer;
use crate::scan::halo::Extended;

impl Deriver<'_> {
    /// The state that the last run left, unless the text starts here. The caller adds the next one.
    pub fn resumed(&mut self, first: Value) -> Value {
        let ty = self.builder.ty(first).clone();
        let cached = self.declare_cache(ty.dtype, &ty.dims_except(&[self.row]), Holds::State);
        let zero = self.builder.constant(0.0, DType::I32);
        let goes_on = self.builder.map(Func::Compare(Comparison::Gt), [self.start, zero]);
        self.builder.map(Func::Select, [goes_on, cached, first])
    }

    /// Nothing unless the op delays something of the tokens.
    pub fn delay(&mut self, op: &Op) -> Option<Vec<Value>> {
        let OpKind::Delay { by, .. } = op.kind else { return None };
        let old = Some(op.operands[0]).filter(|&old| self.is_of_tokens(self.map[old]))?;
        if !self.extended.contains_key(&old) {
            let extended = self.behind_tail(old);
            self.extended.insert(old, extended);
        }
        Some(vec![self.extended[&old].delayed(&mut Writer::new(&mut self.builder, self.dims), by)])
    }

    fn behind_tail(&mut self, old: Value) -> Extended {
        let value = self.on_tokens(self.map[old]);
        let ty = self.builder.ty(value).clone();
        let tail =
            Writer::new(&mut self.builder, self.dims).dim(self.seq, "tail", self.reaches[&old]);
        let zeros = self.builder.zeros(
            ty.dtype,
            &[vec![self.row, tail], ty.dims_except(&[self.row, self.tokens])].concat(),
        );
        let before = self.resumed(zeros);
        let mut writer = Writer::new(&mut self.builder, self.dims);
        let extended = Extended::new(&mut writer, (before, tail), (value, self.tokens));

        let count = self.builder.map(Func::Sub, [self.end, self.start]);
        let places = self.builder.single(OpKind::Iota(tail), &[]);
        let last = self.builder.map(Func::Add, [count, places]);
        self.additions
            .push(self.builder.single(OpKind::Lookup(extended.dim), &[extended.value, last]));
        extended
    }

    /// Whether a loop needs tokens that a run does not have.
    pub fn cannot_follow(&self, op: &Op, repeat: &Loop) -> bool {
        let (states, stacks) = (&op.results[..repeat.carried], &op.operands[repeat.carried..]);
        if repeat.is_scan_along(self.seq) {
            // Its last state follows from the tokens still to come.
            return states.iter().any(|state| self.use_counts[state.index()] > 0);
        }
        let is_along_tokens = [self.batch, self.seq].contains(&repeat.dim);
        let has_stacks = repeat.stacked > 0 || !stacks.is_empty();
        // A cache within chunks of another dimension would have no place of its own in each.
        let mut has_cache = false;
        repeat
            .body
            .walk(&mut |op| has_cache |= self.source.declaration(op).mixed.contains(&self.seq));
        (is_along_tokens && has_stacks) || (repeat.chunk.is_some() && has_cache)
    }

    /// The copy goes on to its end, with zeros for the loop's results, and is then thrown away.
    pub fn refuse_loop(&mut self, op: &Op) {
        self.refused.get_or_insert(op.span);
        for &old in &op.results {
            let ty = self.source.ty(old);
            let zeros = self.builder.zeros(ty.dtype, &ty.dims);
            self.bind(old, zeros);
        }
    }
}

//! Finds the state from which each piece of a split sequence starts. What is exchanged does not depend
//! on the pieces' length.

use itertools::Itertools;
use palmc_ir::{Dim, Func, LoopKind, Span, Value};

use super::Writer;
use super::blocks::Blocks;
use super::pieces::Pieces;
use super::step::{Arguments, Step, with_leading};
use super::summary::Summary;

/// A summary's work grows with its size. One of more times the state than this and the devices would
/// take longer than passing the state along.
const MOST_GROWTH: u64 = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Handover {
    /// All devices summarise their pieces at once, and then gather the summaries.
    Summaries,
    /// Each device waits for the state from the one before.
    PassedAlong(WhyPassed),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum WhyPassed {
    /// The op at this place.
    NotAffine(Span),
    /// The state has integers or booleans.
    NotReal,
    /// A summary would be so many times the state.
    Large(u64),
}

/// Gives each piece's first state, and the state after the last piece. The stacks are in pieces.
pub fn starts(
    writer: &mut Writer,
    (pieces, blocks): (&Pieces, &Blocks),
    step: &Step,
    arguments: &Arguments,
) -> (Handover, [Vec<Value>; 2]) {
    let (step, span) = (step.without_outputs(), writer.builder.span);
    let turn = writer.dim(pieces.shard, "in_order", pieces.tokens.len() as u64);
    let order = Order::new(writer, pieces, turn);
    let (how, mut results) = match small_summary(writer, &step, pieces.shard) {
        Ok(summary) => {
            (Handover::Summaries, from_summaries(writer, (&order, blocks), &summary, arguments))
        }
        Err(why) => {
            (Handover::PassedAlong(why), passed_along(writer, (&order, blocks), &step, arguments))
        }
    };
    writer.builder.span = span;
    let starts =
        results.split_off(step.carried).into_iter().map(|it| order.dealt(writer, it)).collect();
    (how, [starts, results])
}

fn small_summary(writer: &mut Writer, step: &Step, shard: Dim) -> Result<Summary, WhyPassed> {
    let summary = Summary::of(writer, step)?;
    let [own, summarised] = [step, &summary.step].map(|it| {
        let types = it.function.types(it.params()[0]).into_iter();
        types.map(|ty| writer.dims.product(&ty.dims)).fold(0, u64::saturating_add)
    });
    match summarised / own {
        growth if growth > MOST_GROWTH.max(writer.dims.size(shard)) => {
            Err(WhyPassed::Large(growth))
        }
        _ => Ok(summary),
    }
}

/// Gives the last state, and then the first states in order.
fn from_summaries(
    writer: &mut Writer,
    (order, blocks): (&Order, &Blocks),
    Summary { step, transitions }: &Summary,
    arguments: &Arguments,
) -> Vec<Value> {
    let builder = &mut *writer.builder;
    let types = step.function.types(&step.params()[0][..arguments.state.len()]);
    let mut empty = types.iter().map(|ty| builder.zeros(ty.dtype, &ty.dims)).collect_vec();
    empty.extend(transitions.iter().map(|it| it.identity(builder)));
    let state =
        empty.into_iter().map(|it| with_leading(builder, it, &order.pieces.dims())).collect();
    let summaries = blocks.run(writer, step, &Arguments { state, ..arguments.clone() });
    let summaries = summaries.into_iter().map(|it| order.gathered(writer, it)).collect_vec();

    let builder = &mut *writer.builder;
    let state = builder.begin_loop(LoopKind::Pieces, order.turn, &arguments.state).carried;
    let mut next = summaries.into_iter().map(|it| builder.slice(it, order.turn)).collect_vec();
    for (transition, value) in transitions.iter().zip_eq(next.split_off(state.len())) {
        let term = transition.apply(builder, value, state[transition.from]);
        next[transition.to] = builder.map(Func::Add, [next[transition.to], term]);
    }
    builder.end_loop(&next, &state, &[])
}

/// Gives the same. All devices run one program, so in each turn all take a piece, and only one's result counts.
fn passed_along(
    writer: &mut Writer,
    (order, blocks): (&Order, &Blocks),
    step: &Step,
    arguments: &Arguments,
) -> Vec<Value> {
    let Order { pieces, turn, .. } = *order;
    let halves = writer.dims.product(pieces.half.as_slice()) as i64;
    let in_order = pieces.in_order().into_iter().map(|piece| piece as i64);
    let shards = writer.table(&[turn], in_order.clone().map(|piece| piece / halves));
    let sides = writer.table(&[turn], in_order.map(|piece| piece % halves));

    let before = writer.builder.begin_loop(LoopKind::Pieces, turn, &arguments.state).carried;
    let [shard, side] = [shards, sides].map(|it| writer.builder.slice(it, turn));
    let own = |&stack: &Value| pieces.half.map_or(stack, |half| writer.lookup(stack, half, side));
    let stacks = arguments.stacks.iter().map(own).collect();
    let state =
        before.iter().map(|&it| with_leading(writer.builder, it, &[pieces.shard])).collect();
    let ends =
        blocks.run(writer, step, &Arguments { state, stacks, shared: arguments.shared.clone() });
    let next = ends.into_iter().map(|it| writer.lookup(it, pieces.shard, shard)).collect_vec();
    writer.builder.end_loop(&next, &before, &[])
}

/// Goes between one tensor on each piece, and all of them along `turn`, in the order of their tokens.
struct Order<'a> {
    pieces: &'a Pieces,
    turn: Dim,
    /// `[half, shard]`, which has every device gather them, as it cannot stay split.
    dims: Vec<Dim>,
    flat: Dim,
    /// If they differ: for each turn its index along `flat`, and the reverse.
    tables: Option<[Value; 2]>,
}

impl<'a> Order<'a> {
    fn new(writer: &mut Writer, pieces: &'a Pieces, turn: Dim) -> Self {
        let dims = pieces.dims().into_iter().rev().collect();
        if pieces.half.is_none() && pieces.in_order().is_sorted() {
            return Self { pieces, turn, dims, flat: turn, tables: None };
        }
        let (count, shards) = (writer.dims.size(turn), writer.dims.size(pieces.shard) as usize);
        let (flat, halves) =
            (writer.dim(pieces.shard, "by_half", count), pieces.tokens.len() / shards);
        let places = pieces
            .in_order()
            .into_iter()
            .map(|it| (it % halves * shards + it / halves) as i64)
            .collect_vec();
        let turns = (0..count as i64).sorted_by_key(|&turn| places[turn as usize]);
        let tables = [writer.table(&[turn], places.clone()), writer.table(&[flat], turns)];
        Self { pieces, turn, dims, flat, tables: Some(tables) }
    }

    fn gathered(&self, writer: &mut Writer, value: Value) -> Value {
        let all = writer.reshape(value, &self.dims, &[self.flat]);
        self.tables.map_or(all, |[places, _]| writer.lookup(all, self.flat, places))
    }

    fn dealt(&self, writer: &mut Writer, value: Value) -> Value {
        let all = self.tables.map_or(value, |[_, turns]| writer.lookup(value, self.turn, turns));
        writer.reshape(all, &[self.flat], &self.dims)
    }
}

//! The arithmetic of indices that says where each row goes. Every value here is one device's own.

use palmc_ir::{
    Axis, Builder, Collective, Comparison, DType, Dim, Func, Layout, OpKind, Reduction, Value,
};

use crate::local::Local;

/// A permutation of rows, or a choice among them.
#[derive(Clone, Copy)]
pub struct Shuffle {
    /// For each new place, the old one that it is filled from, or -1 if it stays empty.
    pub sources: Value,
    /// For each old place, its new one, or -1 if it has none.
    pub places: Value,
}

/// Puts rows in the order of their keys, along a new dimension.
pub fn sorted(local: &mut Local, keys: Value) -> Shuffle {
    let rows = local.ty(keys).dims[0];
    let sorted = local.dim(rows, "sorted", local.dims.size(rows));
    let order = local.op(OpKind::Order(rows), &[keys]);
    Shuffle {
        sources: local.reshape(order, &[rows], &[sorted]),
        places: local.op(OpKind::Order(rows), &[order]),
    }
}

/// Reads a tensor along its first dimension. An index out of range reads zeros.
pub fn read(local: &mut Local, table: Value, indices: Value) -> Value {
    local.op(OpKind::Lookup(local.ty(table).dims[0]), &[table, indices])
}

pub fn with(builder: &mut Builder, func: Func, value: Value, constant: u64) -> Value {
    let constant = builder.constant(constant as f64, DType::I32);
    builder.map(func, [value, constant])
}

/// `inside` where an index is from 0 and below `end`, and else `outside`.
pub fn if_below(
    builder: &mut Builder,
    (index, end): (Value, Value),
    inside: Value,
    outside: Value,
) -> Value {
    let has_begun = with(builder, Func::Compare(Comparison::Ge), index, 0);
    let has_not_ended = builder.map(Func::Compare(Comparison::Lt), [index, end]);
    let is_inside = builder.map(Func::And, [has_begun, has_not_ended]);
    builder.map(Func::Select, [is_inside, inside, outside])
}

/// A queue of a device's rows for each of its peers. In each round, so many from the head of every
/// queue fill that peer's slots.
pub struct Queues {
    pub capacity: u64,
    peers: Dim,
    slots: Dim,
    /// Along the rows: each one's peer, and its place in that queue.
    peer: Value,
    rank: Value,
    /// The rows, one queue after another.
    order: Value,
    /// Along the peers.
    starts: Value,
    lengths: Value,
}

impl Queues {
    pub fn new(local: &mut Local, peer: Value, peers: u64, capacity: u64) -> Self {
        let rows = local.ty(peer).dims[0];
        let (slots, peers) =
            (local.dim(rows, "slots", peers * capacity), local.dim(rows, "peer", peers));
        let Shuffle { sources: order, places } = sorted(local, peer);
        let builder = &mut local.builder;
        let all = builder.single(OpKind::Iota(peers), &[]);
        let [starts, lengths] = [Comparison::Lt, Comparison::Eq].map(|comparison| {
            let counts = builder.map(Func::Compare(comparison), [peer, all]);
            let ones = builder.cast(counts, DType::I32);
            builder.reduce(Reduction::Sum, ones, &[rows])
        });
        let start = read(local, starts, peer);
        let rank = local.builder.map(Func::Sub, [places, start]);
        Self { capacity, peers, slots, peer, rank, order, starts, lengths }
    }

    /// How many rounds after the first it takes to empty the longest queue of any of the peers.
    pub fn further_rounds(&self, local: &mut Local, axis: Axis) -> Value {
        let longest = local.builder.reduce(Reduction::Max, self.lengths, &[self.peers]);
        let mut each_own = Layout::default();
        each_own.pending.insert(axis);
        let longest = local.retype(longest, &[], &each_own);
        let longest = local.collective(longest, Collective::AllReduce(Reduction::Max, vec![axis]));
        let last = with(&mut local.builder, Func::Sub, longest, 1);
        with(&mut local.builder, Func::Div, last, self.capacity)
    }

    /// From the rows to the slots, in the round of this number.
    pub fn round(&self, local: &mut Local, number: Value) -> Shuffle {
        let builder = &mut local.builder;
        let (none, capacity) = (
            builder.constant(-1.0, DType::I32),
            builder.constant(self.capacity as f64, DType::I32),
        );
        let sent = builder.map(Func::Mul, [number, capacity]);
        let waiting = builder.map(Func::Sub, [self.rank, sent]);
        let first_slot = builder.map(Func::Mul, [self.peer, capacity]);
        let slot = builder.map(Func::Add, [first_slot, waiting]);
        let places = if_below(builder, (waiting, capacity), slot, none);

        let slot = builder.single(OpKind::Iota(self.slots), &[]);
        let [peer, within] = [Func::Div, Func::Rem].map(|func| builder.map(func, [slot, capacity]));
        let rank = builder.map(Func::Add, [sent, within]);
        let [start, length] = [self.starts, self.lengths].map(|table| read(local, table, peer));
        let in_order = local.builder.map(Func::Add, [start, rank]);
        let row = read(local, self.order, in_order);
        Shuffle { sources: if_below(&mut local.builder, (rank, length), row, none), places }
    }
}

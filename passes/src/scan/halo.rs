//! Delays. A tensor is laid behind its halo, which is what came just before it, and each of its delays is
//! a slice of the two. So all the taps of a convolution share one exchange.

use itertools::Itertools;
use palmc_ir::{Dim, Function, OpKind, Value};
use rustc_hash::FxHashMap;

use super::Writer;
use super::pieces::Pieces;

/// The longest delay of each tensor that has any.
pub fn reaches(function: &Function) -> FxHashMap<Value, u64> {
    let mut reaches = FxHashMap::default();
    function.body.walk(&mut |op| {
        if let OpKind::Delay { by, .. } = op.kind {
            let reach = reaches.entry(op.operands[0]).or_insert(by);
            *reach = by.max(*reach);
        }
    });
    reaches
}

/// A tensor behind its halo.
pub struct Extended {
    pub value: Value,
    pub dim: Dim,
    halo: Dim,
    own: Dim,
}

impl Extended {
    /// Each is a tensor and the dimension along which it is joined.
    pub fn new(
        writer: &mut Writer,
        (before, halo): (Value, Dim),
        (value, own): (Value, Dim),
    ) -> Self {
        let parts = vec![vec![halo], vec![own]];
        let dim = writer.dim(own, "with_halo", writer.dims.total(&parts));
        let dims =
            writer.builder.ty(value).dims.iter().map(|&it| if it == own { halo } else { it });
        let before = writer.builder.broadcast(before, &dims.collect_vec());
        Self {
            value: writer.builder.single(OpKind::Join(parts, dim), &[before, value]),
            dim,
            halo,
            own,
        }
    }

    pub fn delayed(&self, writer: &mut Writer, by: u64) -> Value {
        let skipped = writer.dims.size(self.halo) - by;
        let mut part = |role, size| (size > 0).then(|| vec![writer.dim(self.halo, role, size)]);
        let parts = [part("before", skipped), Some(vec![self.own]), part("after", by)];
        let cut = OpKind::Cut(parts.into_iter().flatten().collect(), self.dim);
        writer.builder.op(cut, &[self.value])[usize::from(skipped > 0)]
    }
}

/// Along a dimension that is not split.
pub(super) fn after_zeros(
    writer: &mut Writer,
    value: Value,
    dim: Dim,
    [by, reach]: [u64; 2],
) -> Value {
    let (zero, halo) = (writer.builder.constant_like(0.0, value), writer.dim(dim, "halo", reach));
    Extended::new(writer, (zero, halo), (value, dim)).delayed(writer, by)
}

/// Every device gathers each piece's last tokens, since a halo may span several short pieces.
pub(super) fn across(
    writer: &mut Writer,
    pieces: &Pieces,
    value: Value,
    [by, reach]: [u64; 2],
) -> Value {
    let (value, halo) = (pieces.open(writer, value), writer.dim(pieces.token, "halo", reach));
    let (dims, reach) = ([pieces.dims(), vec![halo]].concat(), reach as i64);
    let lasts = pieces
        .tokens
        .iter()
        .flat_map(|it| (-reach..0).map(|back| (it.end - it.start) as i64 + back));
    let lasts = writer.table(&dims, lasts);
    let tails = writer.lookup(value, pieces.token, lasts);
    let all = writer.dim(pieces.token, "tails", writer.dims.product(&dims));
    let tails = writer.reshape(tails, &dims, &[all]);

    let order = pieces.in_order();
    let place_among_tails = |token: i64| {
        let owner = order[order.partition_point(|&it| pieces.tokens[it].end as i64 <= token)];
        // An index out of range reads zero.
        if token < 0 {
            -1
        } else {
            (owner as i64 + 1) * reach + token - pieces.tokens[owner].end as i64
        }
    };
    let wanted = pieces.tokens.iter().flat_map(|it| it.start as i64 - reach..it.start as i64);
    let wanted = writer.table(&dims, wanted.map(place_among_tails));
    let before = writer.lookup(tails, all, wanted);
    let delayed = Extended::new(writer, (before, halo), (value, pieces.token)).delayed(writer, by);
    pieces.close(writer, delayed)
}

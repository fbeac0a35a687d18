//! Each op's name and attributes. The printer, the parser and the renaming of dimensions read these.

use strum::IntoEnumIterator;

use crate::text::Attribute;
use crate::{Attention, Collective, Comparison, Dim, Func, Loop, OpKind, Picks, Reduction, Tiles};

/// Attributes in the order in which they are written, each after its keyword if it has one.
type Attributes<'a> = Vec<(&'static str, &'a mut dyn Attribute)>;

impl OpKind {
    pub(crate) fn spelling(&mut self) -> (&'static str, Attributes<'_>) {
        match self {
            Self::Constant(value, dtype) => ("constant", vec![("", value), ("", dtype)]),
            Self::Table(dim, values, dtype) => {
                ("table", vec![("", dim), ("", values), ("", dtype)])
            }
            Self::Iota(dim) => ("iota", vec![("", dim)]),
            Self::Map(Func::Cast(dtype)) => ("cast", vec![("", dtype)]),
            Self::Map(Func::Compare(comparison)) => ((*comparison).into(), vec![]),
            Self::Map(func) => ((*func).into(), vec![]),
            Self::Broadcast(dims) => ("broadcast", vec![("", dims)]),
            Self::Reduce(reduction, over) => ((*reduction).into(), vec![("over", over)]),
            Self::Dot { over, result, format } => {
                ("dot", vec![("over", over), ("in", format), ("", result)])
            }
            Self::PickedDot(it) => ("picked_dot", picks(it)),
            Self::ScatterDot(it) => ("scatter_dot", picks(it)),
            Self::Lookup(dim) => ("lookup", vec![("", dim)]),
            Self::Scatter { dim, over } => ("scatter", vec![("", dim), ("over", over)]),
            Self::TopK { over, into } => ("top_k", vec![("over", over), ("into", into)]),
            Self::Order(dim) => ("order", vec![("", dim)]),
            Self::Delay { dim, by } => ("delay", vec![("", dim), ("by", by)]),
            Self::Overwrite { dim, part } => ("overwrite", vec![("", dim), ("with", part)]),
            Self::Reshape { from, to } => ("reshape", vec![("", from), ("to", to)]),
            Self::Join(parts, dim) => ("join", vec![("", parts), ("into", dim)]),
            Self::Cut(parts, dim) => ("cut", vec![("", dim), ("into", parts)]),
            Self::Tile(it) => ("tile", tiles(it)),
            Self::Untile(it) => ("untile", tiles(it)),
            Self::Attention(it) => ("attention", attention(it)),
            Self::AttentionBackward(it) => ("attention_backward", attention(it)),
            Self::Loop(it) => ("loop", repeat(it)),
            Self::Mask(dims, fill) => ("mask", vec![("", dims), ("with", fill)]),
            Self::Retype(renames) => ("retype", vec![("", renames)]),
            Self::Pick(dim) => ("pick", vec![("", dim)]),
            Self::Barrier => ("barrier", vec![]),
            Self::Offload => ("offload", vec![]),
            Self::Fetch => ("fetch", vec![]),
            Self::Collective(it) => (it.name(), collective(it)),
        }
    }

    /// An op for each name, with attributes that are yet to be filled in.
    pub(crate) fn blanks() -> impl Iterator<Item = Self> {
        itertools::chain!(
            Func::iter().map(Self::Map),
            Comparison::iter().map(|it| Self::Map(Func::Compare(it))),
            Reduction::iter().map(|it| Self::Reduce(it, Vec::new())),
            Collective::iter().map(Self::Collective),
            Self::iter(),
        )
    }

    /// The same op, with each dimension that it names replaced.
    pub fn renamed(&self, mut rename: impl FnMut(Dim) -> Dim) -> Self {
        let mut kind = self.clone();
        for (_, attribute) in kind.spelling().1 {
            attribute.rename(&mut rename);
        }
        kind
    }
}

fn tiles(Tiles { whole, index, tile, axes }: &mut Tiles) -> Attributes<'_> {
    vec![("", whole), ("as", index), ("of", tile), ("over", axes)]
}

fn picks(Picks { dim, over, result, format, is_sorted }: &mut Picks) -> Attributes<'_> {
    vec![("", dim), ("over", over), ("in", format), ("sorted", is_sorted), ("", result)]
}

fn attention(options: &mut Attention) -> Attributes<'_> {
    let Attention { along, keys, over, scale, causal, window, soft_cap, gives_log_sum } = options;
    vec![
        ("along", along),
        ("over", over),
        ("scale", scale),
        ("keys", keys),
        ("causal", causal),
        ("window", window),
        ("soft_cap", soft_cap),
        ("log_sum", gives_log_sum),
    ]
}

fn repeat(repeat: &mut Loop) -> Attributes<'_> {
    let Loop { dim, kind, chunk, reverse, rotation, staged, carried, stacked, body: _ } = repeat;
    vec![
        ("", dim),
        ("of", kind),
        ("by", chunk),
        ("reversed", reverse),
        ("from", rotation),
        ("over", staged),
        ("carrying", carried),
        ("stacking", stacked),
    ]
}

fn collective(collective: &mut Collective) -> Attributes<'_> {
    match collective {
        Collective::AllGather(dim, axes)
        | Collective::ReduceScatter(dim, axes)
        | Collective::Exchange(dim, axes)
        | Collective::Slice(dim, axes) => vec![("over", axes), ("along", dim)],
        Collective::AllReduce(reduction, axes) => vec![("", reduction), ("over", axes)],
        Collective::AllToAll { from, to, axes } => vec![("over", axes), ("from", from), ("to", to)],
        Collective::Shift(axis, places) => vec![("by", places), ("over", axis)],
    }
}

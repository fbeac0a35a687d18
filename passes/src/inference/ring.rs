//! The places of a cache. Position `p` lies at `p % size`, so a cache that is as long as a layer's
//! window holds just what that layer can still see.

use palmc_ir::{Builder, Comparison, DType, Dim, Func, OpKind, Value};

#[derive(Clone, Copy)]
pub struct Ring {
    pub dim: Dim,
    pub size: u64,
    /// Whether the text may grow longer than it.
    pub wraps: bool,
}

/// The tokens of one run.
#[derive(Clone, Copy)]
pub struct Arrivals {
    pub dim: Dim,
    pub is_single: bool,
    /// The first one's position, and that which follows the last one that is not padding.
    pub start: Value,
    pub end: Value,
}

impl Ring {
    /// The position in each place, once those before `end` are written. An empty one's is negative.
    pub fn positions(self, builder: &mut Builder, end: Value) -> Value {
        let [one, size] = [1, self.size].map(|it| builder.constant(it as f64, DType::I32));
        let places = builder.single(OpKind::Iota(self.dim), &[]);
        let last = builder.map(Func::Sub, [end, one]);
        let lap_ahead = builder.map(Func::Add, [last, size]);
        let distance = builder.map(Func::Sub, [lap_ahead, places]);
        let age = builder.map(Func::Rem, [distance, size]);
        builder.map(Func::Sub, [last, age])
    }

    pub fn append(
        self,
        builder: &mut Builder,
        cache: Value,
        added: Value,
        tokens: Arrivals,
    ) -> Value {
        if tokens.is_single || !self.wraps {
            let size = builder.constant(self.size as f64, DType::I32);
            let place = builder.map(Func::Rem, [tokens.start, size]);
            return builder.single(
                OpKind::Overwrite { dim: self.dim, part: tokens.dim },
                &[cache, added, place],
            );
        }
        // A stretch may wrap round, even several times, and its padding must displace nothing.
        let positions = self.positions(builder, tokens.end);
        let offsets = builder.map(Func::Sub, [positions, tokens.start]);
        let arrived = builder.single(OpKind::Lookup(tokens.dim), &[added, offsets]);
        let is_new = builder.map(Func::Compare(Comparison::Ge), [positions, tokens.start]);
        builder.map(Func::Select, [is_new, arrived, cache])
    }
}

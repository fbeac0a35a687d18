//! The options and the operands of attention.

use itertools::Itertools;

use crate::{Dim, Number};

/// A query sees the keys of its own document that the mask allows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Attention {
    pub along: Dim,
    /// In per-device programs, the op may see just some of the keys, which lie along this dimension.
    /// Their positions and documents are then operands too, and all results are f32. A query
    /// that sees none has a finite output, and a finite log-sum-exp below all others.
    pub keys: Option<Dim>,
    pub over: Dim,
    pub scale: Number,
    /// Hides keys at later positions.
    pub causal: bool,
    /// Hides keys this many positions away, or more.
    pub window: Option<u32>,
    /// Replaces each scaled score `s` by `cap * tanh(s / cap)`.
    pub soft_cap: Option<Number>,
    /// Whether the model reads the log-sum-exp, so that it may have a gradient.
    pub gives_log_sum: bool,
}

/// The operands of attention or of its backward op, as values, types or tensors.
#[derive(Clone, Copy, Debug)]
pub struct AttentionOperands<T> {
    pub query: T,
    /// Its dimensions are among the query's.
    pub key: T,
    /// It has the key's dimensions, except that it may have others in place of `over`.
    pub value: T,
    /// They have `along`, and perhaps more of the key's dimensions.
    pub places: Places<T>,
    pub backward: Option<Backward<T>>,
    /// With [`Attention::keys`].
    pub key_places: Option<Places<T>>,
}

/// Where each token is.
#[derive(Clone, Copy, Debug)]
pub struct Places<T> {
    pub position: T,
    pub document: T,
}

/// What only the backward op takes.
#[derive(Clone, Copy, Debug)]
pub struct Backward<T> {
    pub output: T,
    pub log_sum: T,
    /// That of the output.
    pub gradient: T,
    pub log_sum_gradient: Option<T>,
}

impl<T> Places<T> {
    pub fn map<U>(self, mut change: impl FnMut(T) -> U) -> Places<U> {
        Places { position: change(self.position), document: change(self.document) }
    }

    pub fn both(self) -> [T; 2] {
        [self.position, self.document]
    }
}

impl<T> Backward<T> {
    pub fn map<U>(self, mut change: impl FnMut(T) -> U) -> Backward<U> {
        let [output, log_sum, gradient] =
            [self.output, self.log_sum, self.gradient].map(&mut change);
        Backward { output, log_sum, gradient, log_sum_gradient: self.log_sum_gradient.map(change) }
    }
}

impl<T> AttentionOperands<T> {
    /// Names the operands of an op that has passed the verifier.
    pub fn of(operands: impl IntoIterator<Item = T>) -> Self {
        Self::try_of(operands).expect("the verifier counts attention's operands")
    }

    /// Each form has another number of operands.
    pub(crate) fn try_of(operands: impl IntoIterator<Item = T>) -> Option<Self> {
        let mut rest = operands.into_iter().collect::<Vec<_>>().into_iter();
        let [query, key, value, position, document] = rest.next_array()?;
        let backward = if rest.len() >= 3 { rest.next_array() } else { None };
        let log_sum_gradient =
            if backward.is_some() && rest.len() % 2 == 1 { rest.next() } else { None };
        let key_places = if rest.len() == 2 { rest.next_array() } else { None };
        (rest.len() == 0).then(|| Self {
            query,
            key,
            value,
            places: Places { position, document },
            backward: backward.map(|[output, log_sum, gradient]| Backward {
                output,
                log_sum,
                gradient,
                log_sum_gradient,
            }),
            key_places: key_places.map(|[position, document]| Places { position, document }),
        })
    }

    /// In the op's order.
    pub fn list(self) -> Vec<T> {
        let mut all = vec![self.query, self.key, self.value];
        all.extend(self.places.both());
        if let Some(Backward { output, log_sum, gradient, log_sum_gradient }) = self.backward {
            all.extend([output, log_sum, gradient].into_iter().chain(log_sum_gradient));
        }
        all.extend(self.key_places.into_iter().flat_map(Places::both));
        all
    }

    pub fn map<U>(self, change: impl FnMut(T) -> U) -> AttentionOperands<U> {
        AttentionOperands::of(self.list().into_iter().map(change))
    }
}

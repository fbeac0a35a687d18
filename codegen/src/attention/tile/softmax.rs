//! The arithmetic of a tile, after Dao et al., "FlashAttention", 2022.

use palmc_ir::{Attention, Backward, DType, Reduction};

use super::Tiles;
use crate::attention::KEYS;
use crate::hlo::{Label, Tensor};

/// The score of a hidden key. It is finite, so that a block with no visible key gives no NaN; what
/// such a block adds is scaled to nothing once a visible key arrives, here or in a later part.
pub const HIDDEN: f64 = -1e30;

#[derive(Clone)]
pub struct Scores {
    /// In [`Tiles::UNIT`]s.
    pub values: Tensor,
    /// Their derivative by the product of query and key, unless that is 1.
    slope: Option<Tensor>,
}

impl Scores {
    pub fn new<T: Tiles>(tiles: &mut T, options: &Attention, query: &Tensor, key: &Tensor) -> Self {
        let product = tiles.dot(query, key, &[Label::Dim(options.over)]);
        let scale = options.scale.get();
        let Some(cap) = options.soft_cap else {
            let values = tiles.map_constant("multiply", &product, scale * T::UNIT);
            let slope = (!T::SCALES_LAST).then(|| tiles.scalar(scale, DType::F32));
            return Self { values, slope };
        };
        let ratio = tiles.map_constant("multiply", &product, scale / cap.get());
        let squashed = tiles.map("tanh", &[&ratio]);
        let square = tiles.map("multiply", &[&squashed, &squashed]);
        let negated_slope = tiles.map_constant("subtract", &square, 1.0);
        let factor = if T::SCALES_LAST { 1.0 } else { scale };
        let slope = Some(tiles.map_constant("multiply", &negated_slope, -factor));
        Self { values: tiles.map_constant("multiply", &squashed, cap.get() * T::UNIT), slope }
    }

    pub fn masked(self, tiles: &mut impl Tiles, is_visible: &Tensor) -> Self {
        let hidden = tiles.scalar(HIDDEN, DType::F32);
        Self { values: tiles.select(is_visible, &self.values, &hidden), ..self }
    }

    /// `log_sum` is in the scores' unit.
    pub fn weights(&self, tiles: &mut impl Tiles, log_sum: &Tensor) -> Tensor {
        power_of_difference(tiles, &self.values, log_sum)
    }

    /// `expected` is from [`expected_gradient`].
    pub fn backward(
        &self,
        tiles: &mut impl Tiles,
        value: &Tensor,
        features: &[Label],
        [gradient, log_sum, expected]: [&Tensor; 3],
    ) -> Gradients {
        let weights = self.weights(tiles, log_sum);
        let by_weight = tiles.dot(gradient, value, features);
        let centred = tiles.map("subtract", &[&by_weight, expected]);
        let mut by_product = tiles.map("multiply", &[&weights, &centred]);
        if let Some(slope) = &self.slope {
            by_product = tiles.map("multiply", &[&by_product, slope]);
        }
        let [weights, by_product] = [weights, by_product].map(|x| tiles.convert(&x, value.dtype));
        Gradients { weights, by_product }
    }
}

/// A softmax over the keys so far: the values under weights that are not yet normalised, the largest
/// score, and the sum of the weights.
pub struct Running(pub [Tensor; 3]);

impl Running {
    /// The sum starts at 1 for the sake of a query that visits no block. Any key decays that to 0.
    pub const START: [f64; 3] = [0.0, HIDDEN, 1.0];

    pub fn step(&self, tiles: &mut impl Tiles, scores: &Scores, value: &Tensor) -> Self {
        let [weighted, maximum, sum] = &self.0;
        let block_maximum = tiles.reduce(Reduction::Max, &scores.values, &[KEYS]);
        let new_maximum = tiles.map("maximum", &[maximum, &block_maximum]);
        let decay = power_of_difference(tiles, maximum, &new_maximum);
        let weights = power_of_difference(tiles, &scores.values, &new_maximum);
        let block_sum = tiles.reduce(Reduction::Sum, &weights, &[KEYS]);
        let weights = tiles.convert(&weights, value.dtype);
        let block_weighted = tiles.dot(&weights, value, &[KEYS]);
        let [weighted, sum] = [(weighted, block_weighted), (sum, block_sum)].map(|(old, new)| {
            let decayed = tiles.map("multiply", &[old, &decay]);
            tiles.map("add", &[&decayed, &new])
        });
        Self([weighted, new_maximum, sum])
    }

    /// The output and the log-sum-exp.
    pub fn finish<T: Tiles>(self, tiles: &mut T, dtype: DType) -> [Tensor; 2] {
        let [weighted, mut maximum, sum] = self.0;
        let output = tiles.map("divide", &[&weighted, &sum]);
        let output = tiles.convert(&output, dtype);
        let logarithm = tiles.map("log", &[&sum]);
        if T::UNIT != 1.0 {
            maximum = tiles.map_constant("multiply", &maximum, 1.0 / T::UNIT);
        }
        [output, tiles.map("add", &[&maximum, &logarithm])]
    }
}

/// Gives a tile's terms of the three gradients. `rows` are the axes of the queries that share a key.
pub struct Gradients {
    weights: Tensor,
    by_product: Tensor,
}

impl Gradients {
    pub fn by_query(&self, tiles: &mut impl Tiles, key: &Tensor) -> Tensor {
        tiles.dot(&self.by_product, key, &[KEYS])
    }

    pub fn by_key(&self, tiles: &mut impl Tiles, query: &Tensor, rows: &[Label]) -> Tensor {
        tiles.dot(&self.by_product, query, rows)
    }

    pub fn by_value(&self, tiles: &mut impl Tiles, gradient: &Tensor, rows: &[Label]) -> Tensor {
        tiles.dot(&self.weights, gradient, rows)
    }
}

/// Each query's mean of the gradient by its weights, under those weights. The slope of the log-sum-exp
/// by a score is that score's weight, so its gradient is taken off this mean.
pub fn expected_gradient(
    tiles: &mut impl Tiles,
    Backward { output, gradient, log_sum_gradient, .. }: &Backward<Tensor>,
    features: &[Label],
) -> Tensor {
    let [output, gradient] = [output, gradient].map(|x| tiles.convert(x, DType::F32));
    let product = tiles.map("multiply", &[&output, &gradient]);
    let mean = tiles.reduce(Reduction::Sum, &product, features);
    match log_sum_gradient {
        Some(gradient) => tiles.map("subtract", &[&mean, gradient]),
        None => mean,
    }
}

fn power_of_difference(tiles: &mut impl Tiles, left: &Tensor, right: &Tensor) -> Tensor {
    let difference = tiles.map("subtract", &[left, right]);
    tiles.power(&difference)
}

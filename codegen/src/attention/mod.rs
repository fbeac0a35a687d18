//! Attention in blocks, after Dao et al., "FlashAttention", 2022. It never holds more than one
//! block of scores, and visits only the key blocks that a query block can see.

mod mask;

use palmc_ir::hardware::Platform;
use palmc_ir::{Attention, DType, Reduction};

use crate::hlo::{Label, Tensor, Writer};
use mask::Places;

/// The sequence axis of keys and values, which a block of scores has beside that of queries.
const KEYS: Label = Label::Own("keys");

/// The score of a hidden key. It is finite, so that a block with no visible key gives no NaN; what
/// such a block adds is scaled to nothing once a visible key arrives, and each query sees itself.
const HIDDEN: f64 = -1e30;

fn block_length(platform: Platform, length: u64) -> u64 {
    let most = if platform == Platform::Cpu { 256 } else { 1024 };
    length.div_ceil(length.div_ceil(most))
}

/// Returns the output and the log-sum-exp.
pub fn forward(writer: &mut Writer, options: &Attention, operands: &[Tensor]) -> Vec<Tensor> {
    let blocks = Blocks::new(writer, options, operands);
    let Blocks { along, query, value, .. } = &blocks;
    let rows = query.shape_of(&query.labels_except(&[blocks.over]));
    let output_shape = [rows.clone(), value.shape_of(&blocks.features)].concat();
    let output = writer.filled(0.0, query.dtype, output_shape);
    let log_sum = writer.filled(0.0, DType::F32, rows);

    let results = blocks.each_query_block(writer, vec![output, log_sum], |writer, start, whole| {
        let query = blocks.queries(writer, query, start);
        let initial =
            [(&whole[0], 0.0), (&whole[1], HIDDEN), (&whole[1], 0.0)].map(|(like, fill)| {
                writer.filled(fill, DType::F32, like.shape_with(*along, blocks.length))
            });
        let state =
            blocks.each_key_block(writer, start, initial.to_vec(), |writer, key_start, state| {
                let [weighted, maximum, sum] = state else { unreachable!() };
                let key = blocks.keys(writer, &blocks.key, key_start);
                let (scores, _) = blocks.scores(writer, &query, &key, [start, key_start]);
                let block_maximum = writer.reduce(Reduction::Max, &scores, &[KEYS]);
                let new_maximum = writer.map("maximum", &[maximum, &block_maximum]);
                let decay = exp_of_difference(writer, maximum, &new_maximum);
                let weights = exp_of_difference(writer, &scores, &new_maximum);
                let block_sum = writer.reduce(Reduction::Sum, &weights, &[KEYS]);
                let weights = writer.convert(&weights, value.dtype);
                let value = blocks.keys(writer, value, key_start);
                let block_weighted = writer.dot(&weights, &value, &[KEYS], DType::F32);
                let [weighted, sum] =
                    [(weighted, block_weighted), (sum, block_sum)].map(|(old, new)| {
                        let decayed = writer.map("multiply", &[old, &decay]);
                        writer.map("add", &[&decayed, &new])
                    });
                vec![weighted, new_maximum, sum]
            });
        let output = writer.map("divide", &[&state[0], &state[2]]);
        let output = writer.convert(&output, query.dtype);
        let logarithm = writer.map("log", &[&state[2]]);
        let log_sum = writer.map("add", &[&state[1], &logarithm]);
        let parts = whole.iter().zip([output, log_sum]);
        parts.map(|(whole, part)| writer.dynamic_update(whole, *along, start, &part)).collect()
    });
    results.iter().map(|result| blocks.unpadded(writer, result)).collect()
}

/// Returns the gradients of the query, the key and the value.
pub fn backward(writer: &mut Writer, options: &Attention, operands: &[Tensor]) -> Vec<Tensor> {
    let blocks = Blocks::new(writer, options, operands);
    let Blocks { along, over, query, key, value, features, .. } = &blocks;
    let [output, log_sum, gradient] = &operands[5..] else { unreachable!() };
    let rows = query.labels_except(&[*over]);
    // The rows that share one key: the sequence, and the heads of its group.
    let sharing = query.labels_except(&key.labels());

    let [wide_output, wide_gradient] = [output, gradient].map(|x| writer.convert(x, DType::F32));
    let product = writer.map("multiply", &[&wide_output, &wide_gradient]);
    let expected = writer.reduce(Reduction::Sum, &product, features);
    let [log_sum, expected] = [log_sum, &expected].map(|x| blocks.padded(writer, x, &rows));
    let gradient = blocks.padded(writer, gradient, &[&rows[..], features].concat());
    let initial = [(query, query.dtype), (key, DType::F32), (value, DType::F32)]
        .map(|(like, dtype)| writer.filled(0.0, dtype, like.shape.clone()));

    let results = blocks.each_query_block(writer, initial.to_vec(), |writer, start, whole| {
        let [query, gradient, log_sum, expected] =
            [query, &gradient, &log_sum, &expected].map(|x| blocks.queries(writer, x, start));
        let zeros = writer.filled(0.0, DType::F32, query.shape.clone());
        let initial = vec![zeros, whole[1].clone(), whole[2].clone()];
        let mut state =
            blocks.each_key_block(writer, start, initial, |writer, key_start, state| {
                let [key, value] = [key, value].map(|x| blocks.keys(writer, x, key_start));
                let (scores, slope) = blocks.scores(writer, &query, &key, [start, key_start]);
                let weights = exp_of_difference(writer, &scores, &log_sum);
                let by_weight = writer.dot(&gradient, &value, features, DType::F32);
                let centred = writer.map("subtract", &[&by_weight, &expected]);
                let by_score = writer.map("multiply", &[&weights, &centred]);
                let by_product = writer.map("multiply", &[&by_score, &slope]);
                let [weights, by_product] =
                    [weights, by_product].map(|x| writer.convert(&x, query.dtype));

                let by_query = writer.dot(&by_product, &key, &[KEYS], DType::F32);
                let mut next = vec![writer.map("add", &[&state[0], &by_query])];
                for (total, scores, rows) in
                    [(&state[1], &by_product, &query), (&state[2], &weights, &gradient)]
                {
                    let part = writer.dot(scores, rows, &sharing, DType::F32);
                    let earlier = blocks.keys(writer, total, key_start);
                    let sum = writer.map("add", &[&earlier, &part]);
                    next.push(writer.dynamic_update(total, KEYS, key_start, &sum));
                }
                next
            });
        let by_query = writer.convert(&state[0], query.dtype);
        state[0] = writer.dynamic_update(&whole[0], *along, start, &by_query);
        state
    });
    let finish = |result: &Tensor| {
        let result = blocks.unpadded(writer, &result.renamed(KEYS, *along));
        writer.convert(&result, query.dtype)
    };
    results.iter().map(finish).collect()
}

fn exp_of_difference(writer: &mut Writer, left: &Tensor, right: &Tensor) -> Tensor {
    let difference = writer.map("subtract", &[left, right]);
    writer.map("exponential", &[&difference])
}

/// The operands, padded to whole blocks. Queries are `[shared, along, heads, over]`, so that the
/// heads that share a key make one matrix; keys and values are `[shared, KEYS, features]`.
struct Blocks<'a> {
    options: &'a Attention,
    along: Label,
    over: Label,
    features: Vec<Label>,
    real_length: u64,
    length: u64,
    count: u64,
    query: Tensor,
    key: Tensor,
    value: Tensor,
    places: Places,
}

impl<'a> Blocks<'a> {
    fn new(writer: &mut Writer, options: &'a Attention, operands: &[Tensor]) -> Self {
        let [query, key, value, position, document] = &operands[..5] else { unreachable!() };
        let (along, over) = (Label::Dim(options.along), Label::Dim(options.over));
        let real_length = query.len(along);
        let length = block_length(writer.platform, real_length);
        let count = real_length.div_ceil(length);
        let key_rows = [key.labels_except(&[along, over]), vec![along]].concat();
        let features = value.labels_except(&key_rows);
        let heads = query.labels_except(&key.labels());
        let mut arrange = |tensor: &Tensor, last: &[Label]| {
            let ordered = writer.transpose(tensor, &[&key_rows, last].concat());
            writer.pad(&ordered, along, count * length, 0.0)
        };
        let query = arrange(query, &[heads, vec![over]].concat());
        let key = arrange(key, &[over]).renamed(along, KEYS);
        let value = arrange(value, &features).renamed(along, KEYS);
        let places = Places::new(writer, [position, document], along, length);
        Self {
            options,
            along,
            over,
            features,
            real_length,
            length,
            count,
            query,
            key,
            value,
            places,
        }
    }

    fn padded(&self, writer: &mut Writer, tensor: &Tensor, order: &[Label]) -> Tensor {
        let ordered = writer.transpose(tensor, order);
        writer.pad(&ordered, self.along, self.count * self.length, 0.0)
    }

    fn unpadded(&self, writer: &mut Writer, tensor: &Tensor) -> Tensor {
        writer.slice(tensor, self.along, 0, self.real_length)
    }

    fn queries(&self, writer: &mut Writer, tensor: &Tensor, start: &Tensor) -> Tensor {
        writer.dynamic_slice(tensor, self.along, start, self.length)
    }

    fn keys(&self, writer: &mut Writer, tensor: &Tensor, start: &Tensor) -> Tensor {
        writer.dynamic_slice(tensor, KEYS, start, self.length)
    }

    fn each_query_block(
        &self,
        writer: &mut Writer,
        initial: Vec<Tensor>,
        body: impl FnOnce(&mut Writer, &Tensor, &[Tensor]) -> Vec<Tensor>,
    ) -> Vec<Tensor> {
        let bounds = [writer.int(0), writer.int(self.count)];
        self.each_block(writer, bounds, initial, body)
    }

    fn each_key_block(
        &self,
        writer: &mut Writer,
        query_start: &Tensor,
        initial: Vec<Tensor>,
        body: impl FnOnce(&mut Writer, &Tensor, &[Tensor]) -> Vec<Tensor>,
    ) -> Vec<Tensor> {
        let query_block = writer.map_constant("divide", query_start, self.length as f64);
        let bounds = self.places.visible_blocks(writer, self.options, &query_block);
        self.each_block(writer, bounds, initial, body)
    }

    /// Gives `body` the start of each block in a range.
    fn each_block(
        &self,
        writer: &mut Writer,
        [first, end]: [Tensor; 2],
        initial: Vec<Tensor>,
        body: impl FnOnce(&mut Writer, &Tensor, &[Tensor]) -> Vec<Tensor>,
    ) -> Vec<Tensor> {
        if self.count == 1 {
            let zero = writer.int(0);
            return body(writer, &zero, &initial);
        }
        writer.for_range([&first, &end], initial, |writer, index, state| {
            let start = writer.map_constant("multiply", index, self.length as f64);
            body(writer, &start, state)
        })
    }

    /// The masked scores of one block, and their derivative by the product of query and key.
    fn scores(
        &self,
        writer: &mut Writer,
        query: &Tensor,
        key: &Tensor,
        starts: [&Tensor; 2],
    ) -> (Tensor, Tensor) {
        let product = writer.dot(query, key, &[self.over], DType::F32);
        let scale = self.options.scale.get();
        let (scores, slope) = match self.options.soft_cap {
            None => {
                (writer.map_constant("multiply", &product, scale), writer.scalar(scale, DType::F32))
            }
            Some(cap) => {
                let ratio = writer.map_constant("multiply", &product, scale / cap.get());
                let squashed = writer.map("tanh", &[&ratio]);
                let square = writer.map("multiply", &[&squashed, &squashed]);
                let negated_slope = writer.map_constant("subtract", &square, 1.0);
                let slope = writer.map_constant("multiply", &negated_slope, -scale);
                (writer.map_constant("multiply", &squashed, cap.get()), slope)
            }
        };
        let is_visible = self.places.visible_keys(writer, self.options, starts);
        (writer.select_or(&is_visible, &scores, HIDDEN), slope)
    }
}

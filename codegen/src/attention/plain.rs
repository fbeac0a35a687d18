//! Attention in blocks, after Dao et al., "FlashAttention", 2022. It holds the scores of one block
//! of queries at a time, and visits only the keys that the block can see.

use palmc_ir::{Attention, DType, Reduction};

use super::blocks::{Blocks, KEYS, Schedule, Side, Stretch};
use crate::hlo::{Label, Tensor, Writer};

/// The score of a hidden key. It is finite, so that a block with no visible key gives no NaN; what
/// such a block adds is scaled to nothing once a visible key arrives, here or in a later part.
const HIDDEN: f64 = -1e30;

pub fn lower(writer: &mut Writer, options: &Attention, operands: &[Tensor]) -> Vec<Tensor> {
    let direction = if operands.len() < 8 { forward } else { backward };
    direction(writer, options, operands)
}

/// Returns the output and the log-sum-exp.
fn forward(writer: &mut Writer, options: &Attention, operands: &[Tensor]) -> Vec<Tensor> {
    let blocks = Blocks::new(writer, options, operands);
    let results = blocks.scheduled(writer, |writer, schedule| attend(writer, &blocks, schedule));
    results.iter().map(|result| blocks.queries.unpadded(writer, result)).collect()
}

fn attend(writer: &mut Writer, blocks: &Blocks, schedule: Schedule) -> Vec<Tensor> {
    let Blocks { along, query, key, value, .. } = blocks;
    let rows = query.shape_of(&query.labels_except(&[blocks.over]));
    let output_shape = [rows.clone(), value.shape_of(&blocks.features)].concat();
    let output = writer.filled(0.0, blocks.result_dtype, output_shape);
    let log_sum = writer.filled(0.0, DType::F32, rows);

    blocks.each_query_block(writer, schedule, vec![output, log_sum], |writer, queries, whole| {
        let query = queries.of(writer, query, *along);
        // The sum starts at 1 for the sake of a query that visits no block. Any key decays that to 0.
        let fills = [(&whole[0], 0.0), (&whole[1], HIDDEN), (&whole[1], 1.0)];
        let shape = |like: &Tensor| like.shape_with(*along, blocks.queries.length);
        let initial =
            fills.map(|(like, fill)| writer.filled(fill, DType::F32, shape(like))).to_vec();
        let state = blocks.each_key_stretch(writer, queries, initial, |writer, keys, state| {
            let [weighted, maximum, sum] = state else { unreachable!() };
            let [key, value] = [key, value].map(|x| keys.of(writer, x, KEYS));
            let (scores, _) = scores(writer, blocks, [&query, &key], [queries, keys]);
            let block_maximum = writer.reduce(Reduction::Max, &scores, &[KEYS]);
            let new_maximum = writer.map("maximum", &[maximum, &block_maximum]);
            let decay = exp_of_difference(writer, maximum, &new_maximum);
            let weights = exp_of_difference(writer, &scores, &new_maximum);
            let block_sum = writer.reduce(Reduction::Sum, &weights, &[KEYS]);
            let weights = writer.convert(&weights, value.dtype);
            let block_weighted = writer.dot(&weights, &value, &[KEYS], DType::F32);
            let [weighted, sum] =
                [(weighted, block_weighted), (sum, block_sum)].map(|(old, new)| {
                    let decayed = writer.map("multiply", &[old, &decay]);
                    writer.map("add", &[&decayed, &new])
                });
            vec![weighted, new_maximum, sum]
        });
        let output = writer.map("divide", &[&state[0], &state[2]]);
        let output = writer.convert(&output, blocks.result_dtype);
        let logarithm = writer.map("log", &[&state[2]]);
        let log_sum = writer.map("add", &[&state[1], &logarithm]);
        let store = |(whole, part)| writer.dynamic_update(whole, *along, &queries.start, part);
        whole.iter().zip(&[output, log_sum]).map(store).collect()
    })
}

/// Returns the gradients of the query, the key and the value.
fn backward(writer: &mut Writer, options: &Attention, operands: &[Tensor]) -> Vec<Tensor> {
    let blocks = Blocks::new(writer, options, operands);
    let Blocks { over, query, features, .. } = &blocks;
    let [output, log_sum, gradient] = &operands[5..8] else { unreachable!() };
    let rows = query.labels_except(&[*over]);
    let [wide_output, wide_gradient] = [output, gradient].map(|x| writer.convert(x, DType::F32));
    let product = writer.map("multiply", &[&wide_output, &wide_gradient]);
    let expected = writer.reduce(Reduction::Sum, &product, features);
    let [log_sum, expected] = [log_sum, &expected].map(|x| blocks.queries.padded(writer, x, &rows));
    let gradient = blocks.queries.padded(writer, gradient, &[&rows[..], features].concat());

    let results = blocks.scheduled(writer, |writer, schedule| {
        attend_backward(writer, &blocks, schedule, [&gradient, &log_sum, &expected])
    });
    let keys = Label::Dim(options.keys.unwrap_or(options.along));
    let finish = |(result, side): (&Tensor, &Side)| {
        let result = side.unpadded(writer, result).renamed(KEYS, keys);
        writer.convert(&result, blocks.result_dtype)
    };
    results.iter().zip([&blocks.queries, &blocks.keys, &blocks.keys]).map(finish).collect()
}

/// `expected` is each query's mean of the gradient by its weights, under those weights.
fn attend_backward(
    writer: &mut Writer,
    blocks: &Blocks,
    schedule: Schedule,
    [gradient, log_sum, expected]: [&Tensor; 3],
) -> Vec<Tensor> {
    let Blocks { along, query, key, value, features, .. } = blocks;
    // The rows that share one key: the sequence, and the heads of its group.
    let sharing = query.labels_except(&key.labels());
    let totals = [(query, blocks.result_dtype), (key, DType::F32), (value, DType::F32)]
        .map(|(like, dtype)| writer.filled(0.0, dtype, like.shape.clone()));

    blocks.each_query_block(writer, schedule, totals.to_vec(), |writer, queries, totals| {
        let [query, gradient, log_sum, expected] =
            [query, gradient, log_sum, expected].map(|x| queries.of(writer, x, *along));
        let initial =
            [&[writer.filled(0.0, DType::F32, query.shape.clone())], &totals[1..]].concat();
        let mut state = blocks.each_key_stretch(writer, queries, initial, |writer, keys, state| {
            let [key, value] = [key, value].map(|x| keys.of(writer, x, KEYS));
            let (scores, slope) = scores(writer, blocks, [&query, &key], [queries, keys]);
            let weights = exp_of_difference(writer, &scores, &log_sum);
            let by_weight = writer.dot(&gradient, &value, features, DType::F32);
            let centred = writer.map("subtract", &[&by_weight, &expected]);
            let by_score = writer.map("multiply", &[&weights, &centred]);
            let by_product = writer.map("multiply", &[&by_score, &slope]);
            let [weights, by_product] =
                [weights, by_product].map(|x| writer.convert(&x, key.dtype));

            let by_query = writer.dot(&by_product, &key, &[KEYS], DType::F32);
            let mut next = vec![writer.map("add", &[&state[0], &by_query])];
            let factors = [(&by_product, &query), (&weights, &gradient)];
            for (total, (scores, rows)) in state[1..].iter().zip(factors) {
                let part = writer.dot(scores, rows, &sharing, DType::F32);
                let earlier = keys.of(writer, total, KEYS);
                let sum = writer.map("add", &[&earlier, &part]);
                next.push(writer.dynamic_update(total, KEYS, &keys.start, &sum));
            }
            next
        });
        let by_query = writer.convert(&state[0], blocks.result_dtype);
        state[0] = writer.dynamic_update(&totals[0], *along, &queries.start, &by_query);
        state
    })
}

/// The masked scores of a tile, and their derivative by the product of query and key.
fn scores(
    writer: &mut Writer,
    blocks: &Blocks,
    [query, key]: [&Tensor; 2],
    tile: [&Stretch; 2],
) -> (Tensor, Tensor) {
    let product = writer.dot(query, key, &[blocks.over], DType::F32);
    let scale = blocks.options.scale.get();
    let (scores, slope) = match blocks.options.soft_cap {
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
    let is_visible =
        blocks.queries.places.visible_keys(writer, &blocks.keys.places, blocks.options, tile);
    (writer.select_or(&is_visible, &scores, HIDDEN), slope)
}

fn exp_of_difference(writer: &mut Writer, left: &Tensor, right: &Tensor) -> Tensor {
    let difference = writer.map("subtract", &[left, right]);
    writer.map("exponential", &[&difference])
}

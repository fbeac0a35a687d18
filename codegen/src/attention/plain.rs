//! Attention in plain StableHLO. It holds the scores of one block of queries at a time, and visits
//! only the keys that the block can see.

use palmc_ir::{Attention, Backward, DType};

use super::blocks::{Blocks, Schedule, Side, Stretch};
use super::tile::{Running, Scores, expected_gradient};
use super::{KEYS, Operands, key_axis};
use crate::hlo::{Tensor, Writer};

pub fn lower(writer: &mut Writer, options: &Attention, operands: &Operands) -> Vec<Tensor> {
    let blocks = Blocks::new(writer, options, operands);
    match &operands.backward {
        Some(more) => backward(writer, &blocks, more),
        None => forward(writer, &blocks),
    }
}

/// Returns the output and the log-sum-exp.
fn forward(writer: &mut Writer, blocks: &Blocks) -> Vec<Tensor> {
    let results = blocks.scheduled(writer, |writer, schedule| attend(writer, blocks, schedule));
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
        let empty = |(like, fill): (&Tensor, f64)| {
            writer.filled(fill, DType::F32, like.shape_with(*along, blocks.queries.length))
        };
        let initial = [&whole[0], &whole[1], &whole[1]].into_iter().zip(Running::START).map(empty);
        let initial = initial.collect();
        let running = |state: &[Tensor]| Running(std::array::from_fn(|at| state[at].clone()));
        let state = blocks.each_key_stretch(writer, queries, initial, |writer, keys, state| {
            let [key, value] = [key, value].map(|x| keys.of(writer, x, KEYS));
            let scores = scores(writer, blocks, [&query, &key], [queries, keys]);
            running(state).step(writer, &scores, &value).0.to_vec()
        });
        let finished = running(&state).finish(writer, blocks.result_dtype);
        let store = |(whole, part)| writer.dynamic_update(whole, *along, &queries.start, part);
        whole.iter().zip(&finished).map(store).collect()
    })
}

/// Returns the gradients of the query, the key and the value.
fn backward(writer: &mut Writer, blocks: &Blocks, more: &Backward<Tensor>) -> Vec<Tensor> {
    let Blocks { options, over, query, features, .. } = blocks;
    let Backward { log_sum, gradient, .. } = more;
    let rows = query.labels_except(&[*over]);
    let expected = expected_gradient(writer, more, features);
    let [log_sum, expected] = [log_sum, &expected].map(|x| blocks.queries.padded(writer, x, &rows));
    let gradient = blocks.queries.padded(writer, gradient, &[&rows[..], features].concat());

    let results = blocks.scheduled(writer, |writer, schedule| {
        attend_backward(writer, blocks, schedule, [&gradient, &log_sum, &expected])
    });
    let finish = |(result, side): (&Tensor, &Side)| {
        let result = side.unpadded(writer, result).renamed(KEYS, key_axis(options));
        writer.convert(&result, blocks.result_dtype)
    };
    results.iter().zip([&blocks.queries, &blocks.keys, &blocks.keys]).map(finish).collect()
}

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
            let scores = scores(writer, blocks, [&query, &key], [queries, keys]);
            let terms = scores.backward(writer, &value, features, [&gradient, &log_sum, &expected]);
            let by_query = terms.by_query(writer, &key);
            let mut next = vec![writer.map("add", &[&state[0], &by_query])];
            let mut add = |writer: &mut Writer, total: &Tensor, term: Tensor| {
                let earlier = keys.of(writer, total, KEYS);
                let sum = writer.map("add", &[&earlier, &term]);
                next.push(writer.dynamic_update(total, KEYS, &keys.start, &sum));
            };
            let by_key = terms.by_key(writer, &query, &sharing);
            add(writer, &state[1], by_key);
            let by_value = terms.by_value(writer, &gradient, &sharing);
            add(writer, &state[2], by_value);
            next
        });
        let by_query = writer.convert(&state[0], blocks.result_dtype);
        state[0] = writer.dynamic_update(&totals[0], *along, &queries.start, &by_query);
        state
    })
}

fn scores(
    writer: &mut Writer,
    blocks: &Blocks,
    [query, key]: [&Tensor; 2],
    tile: [&Stretch; 2],
) -> Scores {
    let scores = Scores::new(writer, blocks.options, query, key);
    let is_visible =
        blocks.queries.places.visible_keys(writer, &blocks.keys.places, blocks.options, tile);
    scores.masked(writer, &is_visible)
}

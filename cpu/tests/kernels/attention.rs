use fastrand::Rng;
use itertools::Itertools;
use palmc_ir::DType;
use palmc_ir::cpu::{Attention, Gradients, Kernel, Places};

use crate::support::{Index, Memory, Tensor, axes, float};

const TOLERANCE: f64 = 2e-5;

pub struct Case {
    pub memory: Memory,
    pub attention: Attention,
    inputs: [Tensor; 3],
    /// The positions and the documents, of queries and of keys.
    places: [[Tensor; 2]; 2],
    outputs: [Tensor; 2],
}

/// Packed documents, which may be out of order. The keys may be other tokens than the queries.
pub fn case(rng: &mut Rng, tokens: u64) -> Case {
    let mut lengths = Vec::new();
    let heads = axes(&mut lengths, &[rng.u64(1..3), rng.u64(1..3)]);
    let queries = axes(&mut lengths, &[tokens, rng.u64(1..4)]);
    let sees_itself = rng.bool();
    let keys = axes(&mut lengths, &[if sees_itself { tokens } else { rng.u64(1..=tokens) }]);
    let over = axes(&mut lengths, &[rng.u64(1..20)]);
    let features = if rng.bool() { over.clone() } else { axes(&mut lengths, &[2, rng.u64(1..12)]) };
    let (mut memory, dtype) = (Memory::new(lengths.clone()), float(rng));
    let inputs = [(&queries, &over), (&keys, &over), (&keys, &features)]
        .map(|(rows, columns)| memory.random(rng, &[&heads[..], rows, columns].concat(), dtype));

    let mut order = (0..tokens).collect_vec();
    match rng.u8(..3) {
        0 => rng.shuffle(&mut order),
        1 => order.rotate_left(tokens as usize / 3),
        _ => {}
    }
    let (document, shift) =
        (rng.u64(1..2 * tokens), if sees_itself { 0 } else { rng.u64(..tokens) });
    let places = [(queries[0], 0), (keys[0], shift)].map(|(axis, shift)| {
        [|at, length| at % length, |at, length| at / length].map(|part: fn(u64, u64) -> u64| {
            let tensor = memory.input(rng, &[heads[0], axis], DType::I32);
            let token = |index: &[u64]| order[((index[axis] + shift) % tokens) as usize];
            memory.fill(&tensor, |index| part(token(index), document + index[heads[0]]) as f64);
            tensor
        })
    });
    let rows = [&heads[..], &queries].concat();
    let outputs =
        [[&rows[..], &features].concat(), rows].map(|axes| memory.output(rng, &axes, DType::F32));
    let [query, key, value] = inputs.clone().map(|it| it.view);
    let [output, log_sum] = outputs.clone().map(|it| it.view);
    let [query_places, key_places] = places
        .clone()
        .map(|[position, document]| Places { position: position.view, document: document.view });
    let attention = Attention {
        lengths,
        heads,
        queries,
        keys,
        over,
        features,
        scale: 2.0 * rng.f32(),
        causal: rng.u8(..4) > 0,
        window: rng.bool().then(|| rng.u32(1..=tokens as u32)),
        soft_cap: (rng.u8(..3) == 0).then_some(1.5),
        query,
        key,
        value,
        query_places,
        key_places,
        output,
        log_sum,
        gradients: None,
    };
    Case { memory, attention, inputs, places, outputs }
}

/// A key that a query sees.
struct Pair {
    index: Index,
    weight: f64,
    /// That of the score, by the product of the query and the key.
    slope: f64,
}

impl Case {
    fn dot(&self, [a, b]: [&Tensor; 2], index: &[u64], over: &[usize]) -> f64 {
        let term = |at: &Index| self.memory.get(a, at) * self.memory.get(b, at);
        self.memory.indices(index, over).iter().map(term).sum()
    }

    /// One query's softmax, and its log-sum-exp.
    fn softmax(&self, query: &[u64]) -> (Vec<Pair>, f64) {
        let Attention { scale, causal, window, soft_cap, ref keys, ref over, .. } = self.attention;
        let mut pairs = Vec::new();
        for index in self.memory.indices(query, keys) {
            let [[position, document], [key_position, key_document]] = self
                .places
                .each_ref()
                .map(|side| side.each_ref().map(|it| self.memory.get(it, &index)));
            let distance = position - key_position;
            let is_near = window.is_none_or(|window| distance.abs() < window.into());
            if document != key_document || (causal && distance < 0.0) || !is_near {
                continue;
            }
            let mut slope = f64::from(scale);
            let mut score = slope * self.dot([&self.inputs[0], &self.inputs[1]], &index, over);
            if let Some(cap) = soft_cap.map(f64::from) {
                slope /= (score / cap).cosh().powi(2);
                score = cap * (score / cap).tanh();
            }
            pairs.push(Pair { index, weight: score.exp(), slope });
        }
        let total: f64 = pairs.iter().map(|pair| pair.weight).sum();
        pairs.iter_mut().for_each(|pair| pair.weight /= total);
        (pairs, if total > 0.0 { total.ln() } else { f64::from(-1e30_f32) })
    }
}

/// Sums in f64, for each element of a tensor.
#[derive(Default)]
struct Sums(std::collections::HashMap<Index, f64>);

impl Sums {
    fn key(tensor: &Tensor, index: &[u64]) -> Index {
        tensor.axes.iter().map(|&axis| index[axis]).collect()
    }

    fn add(&mut self, tensor: &Tensor, index: &[u64], term: f64) {
        *self.0.entry(Self::key(tensor, index)).or_default() += term;
    }

    fn check(&self, what: &str, memory: &Memory, tensor: &Tensor) {
        memory.check(what, tensor, |index| {
            let expected = self.0.get(&Self::key(tensor, index)).copied().unwrap_or(0.0);
            (expected, TOLERANCE * (1.0 + expected.abs()))
        });
    }
}

fn check(rng: &mut Rng, tokens: u64) {
    let mut case = case(rng, tokens);
    let Attention { heads, queries, over, features, .. } = case.attention.clone();
    let ([query, key, value], [output, log_sum]) = (case.inputs.clone(), case.outputs.clone());
    case.memory = case.memory.after(&Kernel::Attention(case.attention.clone().into()));
    let gradient = case.memory.random(rng, &output.axes, query.view.dtype);
    let by = case.inputs.each_ref().map(|it| case.memory.output(rng, &it.axes, it.view.dtype));
    let [by_query, by_key, by_value] = by.clone().map(|it| it.view);
    let of_log_sum = rng.bool().then(|| case.memory.random(rng, &log_sum.axes, DType::F32));
    let gradients = Gradients {
        output: gradient.view.clone(),
        log_sum: of_log_sum.clone().map(|it| it.view),
        query: by_query,
        key: by_key,
        value: by_value,
    };
    let backward = Attention { gradients: Some(gradients), ..case.attention.clone() };
    let after = case.memory.after(&Kernel::Attention(backward.into()));

    let (memory, mut sums): (_, [Sums; 5]) = (&case.memory, Default::default());
    for row in memory.indices(&[], &[heads, queries].concat()) {
        let (pairs, logarithm) = case.softmax(&row);
        sums[4].add(&log_sum, &row, logarithm);
        let by_weight = |pair: &Pair| case.dot([&gradient, &value], &pair.index, &features);
        let mean: f64 = pairs.iter().map(|pair| pair.weight * by_weight(pair)).sum();
        let by_log_sum = of_log_sum.as_ref().map_or(0.0, |it| memory.get(it, &row));
        for pair in &pairs {
            let by_product = pair.weight * (by_weight(pair) - mean + by_log_sum) * pair.slope;
            for at in memory.indices(&pair.index, &over) {
                sums[0].add(&query, &at, by_product * memory.get(&key, &at));
                sums[1].add(&key, &at, by_product * memory.get(&query, &at));
            }
            for at in memory.indices(&pair.index, &features) {
                sums[2].add(&value, &at, pair.weight * memory.get(&gradient, &at));
                sums[3].add(&output, &at, pair.weight * memory.get(&value, &at));
            }
        }
    }
    let results = by.iter().chain([&output, &log_sum]);
    let names = ["query", "key", "value", "output", "log-sum-exp"];
    for ((sums, tensor), name) in sums.iter().zip(results).zip(names) {
        sums.check(&format!("{name} of {:?}", case.attention), &after, tensor);
    }
}

#[test]
fn short_rows_and_their_gradients_match_f64() {
    let rng = &mut Rng::with_seed(1);
    (1..=48).for_each(|tokens| check(rng, tokens));
}

#[test]
fn rows_of_several_blocks_and_their_gradients_match_f64() {
    let rng = &mut Rng::with_seed(2);
    [96, 97, 130, 191, 200, 259, 300, 301].into_iter().for_each(|tokens| check(rng, tokens));
}

#[test]
fn hidden_blocks_are_never_read() {
    let rng = &mut Rng::with_seed(3);
    let Case { mut memory, attention, inputs: [_, _, value], places, outputs: [output, _] } =
        std::iter::repeat_with(|| case(rng, 400))
            .find(|it| it.attention.lengths[4] == 400)
            .unwrap();
    let (query_axis, key_axis) = (attention.queries[0], attention.keys[0]);
    for ([position, document], axis) in places.iter().zip([query_axis, key_axis]) {
        memory.fill(position, |index| index[axis] as f64);
        memory.fill(document, |_| 1.0);
    }
    // A weight of zero would not hide a NaN.
    memory.fill(&value, |index| if (100..300).contains(&index[key_axis]) { 1.0 } else { f64::NAN });
    let after = memory.after(&Kernel::Attention(
        Attention { causal: true, window: Some(10), ..attention }.into(),
    ));
    for index in
        after.indices(&[], &output.axes).iter().filter(|it| (174..236).contains(&it[query_axis]))
    {
        assert!((after.get(&output, index) - 1.0).abs() < TOLERANCE);
    }
}

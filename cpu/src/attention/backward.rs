//! The gradients of the query, the key and the value. The weights are computed again from the
//! log-sum-exp, once for all three.

#![allow(unsafe_code)]

use std::ops::Range;

use palmc_ir::cpu::LEAST_BACKWARD_TASKS;

use super::{Call, KEYS, Lanes, QUERIES, lines};
use crate::math::exp;
use crate::matrix::{Layout, Matrices, Product, Rows, Strided, stretches};
use crate::memory::Scratch;
use crate::{Buffer, Error, Isa, Machine};

/// The keys whose sums one task adds up.
const SUMMED_KEYS: usize = 256;

pub struct Gradients<T> {
    pub output: T,
    pub log_sum: Option<T>,
    pub query: T,
    pub key: T,
    pub value: T,
}

impl Gradients<Layout> {
    pub fn bind<'a>(&'a self, buffers: &[Buffer<'a>]) -> Result<Gradients<Matrices<'a>>, Error> {
        Ok(Gradients {
            output: self.output.bind(buffers)?,
            log_sum: self.log_sum.as_ref().map(|it| it.bind(buffers)).transpose()?,
            query: self.query.bind(buffers)?,
            key: self.key.bind(buffers)?,
            value: self.value.bind(buffers)?,
        })
    }
}

pub fn run(call: &Call, gradients: &Gradients<Matrices>, machine: Machine) {
    let (isa, attention) = (call.isa, call.attention);
    let ([heads, keys, _], blocks) = (attention.key.size(), attention.blocks());
    let parts = (LEAST_BACKWARD_TASKS as usize)
        .div_ceil(heads)
        .min(blocks.div_ceil(attention.least_blocks()));
    let strides = attention.widths().map(padded);
    let start = || Work::new(attention.widths());
    let sums = machine.collect(heads * parts, start, |work, task| {
        let mut sums = strides.map(|stride| Scratch::new(keys * stride));
        for block in (task % parts..blocks).step_by(parts) {
            work.differentiate(call, gradients, (task / parts, attention.block(block)), &mut sums);
        }
        sums
    });

    let ranges: Vec<_> = stretches(keys, SUMMED_KEYS).collect();
    machine.share(heads * ranges.len(), |claims| {
        let mut totals = strides.map(|stride| Scratch::new(keys.min(SUMMED_KEYS) * stride));
        for (head, keys) in claims.map(|at| (at / ranges.len(), &ranges[at % ranges.len()])) {
            for (side, result) in [gradients.key, gradients.value].into_iter().enumerate() {
                let (total, stride) = (&mut totals[side][..], strides[side]);
                total.fill(0.0);
                for sums in &sums[head * parts..][..parts] {
                    let terms = &sums[side][keys.start * stride..keys.end * stride];
                    isa.vectorised(
                        #[inline(always)]
                        || total.iter_mut().zip(terms).for_each(|(total, term)| *total += term),
                    );
                }
                result.get(head).rows(keys.clone()).copy_from(isa, total, stride);
            }
        }
    });
}

/// Centres the gradients, and multiplies them by the slope of the cap at these capped scores.
fn through_cap(isa: Isa, cap: f32, mean: &Lanes, scores: &[Lanes], gradients: &mut [Lanes]) {
    isa.vectorised(
        #[inline(always)]
        || {
            for (scores, gradients) in scores.iter().zip(gradients) {
                for lane in 0..QUERIES {
                    let ratio = scores[lane] / cap;
                    gradients[lane] = (gradients[lane] - mean[lane]) * ratio.mul_add(-ratio, 1.0);
                }
            }
        },
    );
}

/// The inner kernels read whole vectors.
fn padded(width: usize) -> usize {
    width.next_multiple_of(16)
}

/// One thread's memory. Queries and the output's gradient are held both along lanes and by rows.
struct Work {
    query_lanes: Scratch,
    query_rows: Scratch,
    gradient_lanes: Scratch,
    gradient_rows: Scratch,
    output_lanes: Scratch,
    by_query: Scratch,
    /// The scores, and then the weights.
    weights: Scratch,
    /// The gradient of the weights, and then that of the scores.
    by_score: Scratch,
    key_copy: Scratch,
    value_copy: Scratch,
}

impl Work {
    fn new([width, features]: [usize; 2]) -> Self {
        Self {
            query_lanes: Scratch::new(width * QUERIES),
            query_rows: Scratch::new(padded(width) * QUERIES),
            gradient_lanes: Scratch::new(features * QUERIES),
            gradient_rows: Scratch::new(padded(features) * QUERIES),
            output_lanes: Scratch::new(features * QUERIES),
            by_query: Scratch::new(width * QUERIES),
            weights: Scratch::new(KEYS * QUERIES),
            by_score: Scratch::new(KEYS * QUERIES),
            key_copy: Scratch::new(KEYS.max(QUERIES) * width),
            value_copy: Scratch::new(KEYS * features),
        }
    }

    /// Writes the gradient of one block of queries, and adds to those of the keys and the values.
    fn differentiate(
        &mut self,
        call: &Call,
        gradients: &Gradients<Matrices>,
        (head, rows): (usize, Range<usize>),
        [by_key, by_value]: &mut [Scratch; 2],
    ) {
        let (isa, scale) = (call.isa, call.attention.scale);
        let [width, features] = call.attention.widths();
        let (queries, places) = (call.queries(head, rows.clone()), &call.keys[head]);
        let lanes = padded(rows.len());
        let (log_sum, expected) = self.load(call, gradients, head, rows.clone());

        for keys in places.visible_to(&queries) {
            let count = keys.len();
            let key = call.key.get(head).rows(keys.clone()).in_place_or_in(isa, &mut self.key_copy);
            let value =
                call.value.get(head).rows(keys.clone()).in_place_or_in(isa, &mut self.value_copy);
            let [weights, by_score] =
                [&mut self.weights, &mut self.by_score].map(|it| &mut it[..count * QUERIES]);
            for (left, depth, right, result) in [
                (key, width, &mut self.query_lanes, &mut *weights),
                (value, features, &mut self.gradient_lanes, &mut *by_score),
            ] {
                let (right, result) = (Rows::of(right, QUERIES), Rows::of(result, QUERIES));
                let size = [count, lanes, depth];
                // SAFETY: the matrices are of these sizes.
                unsafe { isa.multiply(Product { size, left, right, result, adds: false }) };
            }

            if let Some(cap) = call.attention.soft_cap {
                call.cap(weights);
                through_cap(isa, cap, &expected, lines(weights), lines(by_score));
            }
            // The cap has already taken the mean off.
            let mean = if call.attention.soft_cap.is_some() { [0.0; QUERIES] } else { expected };
            let each_key = keys.clone().zip(lines(weights).iter_mut().zip(lines(by_score)));
            isa.vectorised(
                #[inline(always)]
                || {
                    let (log_sum, mean) = (log_sum, mean);
                    for (key, (weights, by_score)) in each_key {
                        let (mut own, mut gradient) = (*weights, *by_score);
                        queries.hide(places, key, &mut own);
                        for lane in 0..QUERIES {
                            own[lane] = exp(own[lane] - log_sum[lane]);
                            gradient[lane] = (gradient[lane] - mean[lane]) * own[lane];
                        }
                        (*weights, *by_score) = (own, gradient);
                    }
                },
            );

            for (left, right, sums, stride) in [
                (&*weights, &mut self.gradient_rows, &mut *by_value, padded(features)),
                (&*by_score, &mut self.query_rows, &mut *by_key, padded(width)),
            ] {
                let product = Product {
                    size: [count, stride, rows.len()],
                    left: Strided::rows_of(left, QUERIES),
                    right: Rows::of(right, stride),
                    result: Rows::of(&mut sums[keys.start * stride..keys.end * stride], stride),
                    adds: true,
                };
                // SAFETY: as above.
                unsafe { isa.multiply(product) };
            }
            let product = Product {
                size: [width, lanes, count],
                left: key.transposed(),
                right: Rows::of(by_score, QUERIES),
                result: Rows::of(&mut self.by_query, QUERIES),
                adds: true,
            };
            // SAFETY: as above.
            unsafe { isa.multiply(product) };
        }
        call.scale(&mut self.by_query, scale);
        call.write_lanes(gradients.query.get(head).rows(rows), &self.by_query, &mut self.key_copy);
    }

    /// Copies in a block of queries. Returns each one's log-sum-exp, and its mean of the weights'
    /// gradient under those weights, less the gradient of the log-sum-exp.
    fn load(
        &mut self,
        call: &Call,
        gradients: &Gradients<Matrices>,
        head: usize,
        rows: Range<usize>,
    ) -> (Lanes, Lanes) {
        let (isa, scale) = (call.isa, call.attention.scale);
        let [query, output, gradient] =
            [call.query, call.output, gradients.output].map(|it| it.get(head).rows(rows.clone()));
        call.to_lanes(query, scale, &mut self.query_lanes);
        call.to_lanes(gradient, 1.0, &mut self.gradient_lanes);
        call.to_lanes(output, 1.0, &mut self.output_lanes);
        query.copy_to(isa, &mut self.query_rows, padded(query.width()));
        call.scale(&mut self.query_rows[..rows.len() * padded(query.width())], scale);
        gradient.copy_to(isa, &mut self.gradient_rows, padded(gradient.width()));
        self.by_query.fill(0.0);

        let (mut log_sum, mut expected) = ([0.0; QUERIES], [0.0; QUERIES]);
        call.log_sum.get(head).columns(rows.clone()).copy_to(isa, &mut log_sum, 0);
        if let Some(gradient) = gradients.log_sum {
            gradient.get(head).columns(rows).copy_to(isa, &mut expected, 0);
            expected = expected.map(|it| -it);
        }
        let features = lines(&mut self.output_lanes).iter().zip(lines(&mut self.gradient_lanes));
        isa.vectorised(
            #[inline(always)]
            || {
                for (output, gradient) in features {
                    for lane in 0..QUERIES {
                        expected[lane] = output[lane].mul_add(gradient[lane], expected[lane]);
                    }
                }
            },
        );
        (log_sum, expected)
    }
}

//! Runs an attention kernel beside the plain form, on a small input.

use palmc_ir::{Attention, Backward, Places};

use super::{Kernel, Operands, key_axis, plain};
use crate::hlo::{Label, Shape, Tensor, Writer};
use crate::random;

/// Of rows, and of each kind of head.
const MOST_COPIES: u64 = 2;

/// The lengths of an input, in tokens.
pub struct Sample {
    pub row: u64,
    pub document: u64,
    pub longest_window: u32,
    /// Keys from other devices are the queries' tokens, moved round by so many places.
    pub rotation: u64,
}

/// Pairs of the kernel's results and the plain ones, forward and backward, on each of its samples.
/// `operands` give the shapes to shrink.
pub fn trial(
    writer: &mut Writer,
    kernel: &dyn Kernel,
    options: &Attention,
    operands: &Operands,
    seed: &Tensor,
) -> Vec<(Tensor, Tensor)> {
    let (along, over) = (Label::Dim(options.along), Label::Dim(options.over));
    let query = &operands.query;
    // Scores of about 1 make every key count, whatever the model's scale.
    let query_spread =
        1.0 / (options.scale.get().abs() * (query.len(over) as f64).sqrt()).max(1e-6);
    let noise = |writer: &mut Writer, stream, shape: &Shape, deviation| {
        let noise = random::noise(writer, seed, stream, shape, deviation);
        writer.convert(&noise, query.dtype)
    };
    let mut pairs = Vec::new();
    for sample in kernel.samples() {
        let window = options.window.map(|window| window.min(sample.longest_window));
        let options = &Attention { window, ..*options };
        let shrink = |&(label, len): &(Label, u64)| match label {
            _ if label == along || label == key_axis(options) => (label, sample.row),
            _ if label == over || !query.has(label) => (label, len),
            _ => (label, len.min(MOST_COPIES)),
        };
        let small = |like: &Tensor| like.shape.iter().map(shrink).collect::<Shape>();
        let mut own = Operands {
            query: noise(writer, 0, &small(query), query_spread),
            key: noise(writer, 1, &small(&operands.key), 1.0),
            value: noise(writer, 2, &small(&operands.value), 1.0),
            places: places(writer, &sample, along, 0, &small(&operands.places.position)),
            backward: None,
            key_places: operands.key_places.as_ref().map(|like| {
                places(writer, &sample, key_axis(options), sample.rotation, &small(&like.position))
            }),
        };

        let lower = |writer: &mut Writer, operands: &Operands| {
            let found = kernel.lower_sample(writer, &sample, options, operands);
            (found, plain::lower(writer, options, operands))
        };
        let (found, expected) = lower(writer, &own);
        let gradient = noise(writer, 3, &expected[0].shape, 1.0);
        let output = writer.convert(&expected[0], query.dtype);
        let log_sum = expected[1].clone();
        let log_sum_gradient =
            options.gives_log_sum.then(|| random::noise(writer, seed, 4, &log_sum.shape, 1.0));
        own.backward = Some(Backward { output, log_sum, gradient, log_sum_gradient });
        let backward = lower(writer, &own);
        pairs.extend(found.into_iter().zip(expected).chain(backward.0.into_iter().zip(backward.1)));
    }
    pairs
}

/// Positions and documents, of which the first lie `rotation` places into the row.
fn places(
    writer: &mut Writer,
    sample: &Sample,
    axis: Label,
    rotation: u64,
    shape: &Shape,
) -> Places<Tensor> {
    let index = writer.iota(axis, sample.row);
    let index = writer.map_constant("add", &index, (sample.row - rotation) as f64);
    let index = writer.map_constant("remainder", &index, sample.row as f64);
    let index = writer.broadcast(&index, shape);
    let position = writer.map_constant("remainder", &index, sample.document as f64);
    let document = writer.map_constant("divide", &index, sample.document as f64);
    Places { position, document: writer.map_constant("add", &document, 1.0) }
}

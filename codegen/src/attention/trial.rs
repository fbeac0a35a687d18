//! Runs an attention kernel beside the plain form, on a small input.

use palmc_ir::{Attention, DType};

use super::cudnn::Path;
use crate::hlo::{Label, Shape, Tensor, Writer};
use crate::{Target, random};

/// Several of a kernel's tiles.
const LENGTH: u64 = 320;
const LONGEST_WINDOW: u32 = 100;
/// A row holds three documents, which end inside tiles.
const DOCUMENT: u64 = 131;
/// Of rows, and of each kind of head.
const MOST_COPIES: u64 = 2;

/// Pairs of the kernel's results and the plain ones, forward and backward, on each of its paths.
/// `operands` give the shapes to shrink.
pub fn trial(
    writer: &mut Writer,
    target: Target,
    options: &Attention,
    operands: &[Tensor],
    seed: &Tensor,
) -> Vec<(Tensor, Tensor)> {
    let window = options.window.map(|window| window.min(LONGEST_WINDOW));
    let (options, along) = (&Attention { window, ..*options }, Label::Dim(options.along));
    let [query, key, ..] = operands else { unreachable!() };
    let shrink = |&(label, len): &(Label, u64)| match label {
        _ if label == along => (label, LENGTH),
        _ if label == Label::Dim(options.over) || !query.has(label) => (label, len),
        _ => (label, len.min(MOST_COPIES)),
    };
    let small =
        operands.iter().map(|x| writer.fresh(x.dtype, x.shape.iter().map(shrink).collect()));
    let small: Vec<Tensor> = small.collect();
    let kernels = [&small, operands].map(|operands| super::kernel(target, options, operands));
    let [Some(Ok(kernel)), Some(Ok(real))] = kernels else { return Vec::new() };

    // Scores of about 1 make every key count, whatever the model's scale.
    let size = key.len(Label::Dim(options.over)) as f64;
    let query_spread = 1.0 / (options.scale.get().abs() * size.sqrt()).max(1e-6);
    let shapes = kernel.operand_shapes();
    let [query, key, value, gradient] = [(0, query_spread), (1, 1.0), (2, 1.0), (7, 1.0)]
        .map(|(at, spread)| noise(writer, seed, at as u64, &shapes[at], spread, query.dtype));
    let mut pairs = Vec::new();
    for &path in kernel.paths.iter().take(real.paths.len()) {
        let longest = if path == Path::Whole { LENGTH } else { DOCUMENT };
        let index = writer.iota(along, LENGTH);
        let index = writer.broadcast(&index, &shapes[3]);
        let position = writer.map_constant("remainder", &index, longest as f64);
        let document = writer.map_constant("divide", &index, longest as f64);
        let document = writer.map_constant("add", &document, 1.0);
        let [found, expected] = [path, Path::Plain].map(|path| {
            let mut operands =
                [&query, &key, &value, &position, &document].map(Tensor::clone).to_vec();
            let forward = kernel.take(writer, path, &operands);
            operands.extend(forward.iter().chain([&gradient]).cloned());
            [forward, kernel.take(writer, path, &operands)].concat()
        });
        pairs.extend(found.into_iter().zip(expected));
    }
    pairs
}

/// Uniform about zero, with this deviation.
fn noise(
    writer: &mut Writer,
    seed: &Tensor,
    stream: u64,
    shape: &Shape,
    deviation: f64,
    dtype: DType,
) -> Tensor {
    let index = writer.iota(Label::Own("elements"), crate::hlo::elements(shape));
    let stream = writer.int(stream);
    let bits = random::hash(writer, [seed, &stream], [&index, &index]);
    let uniform = random::uniform(writer, &bits);
    let centred = writer.map_constant("subtract", &uniform, 0.5);
    let scaled = writer.map_constant("multiply", &centred, deviation * 12_f64.sqrt());
    let rounded = writer.convert(&scaled, dtype);
    writer.reshape(&rounded, shape.clone())
}

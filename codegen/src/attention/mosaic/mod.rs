//! Flash attention for TPUs, as Mosaic kernels. Each keeps its sums in vector memory until they are
//! complete, so nothing partial reaches HBM.

mod bodies;
mod call;
mod grid;
mod layout;
mod limits;
mod memory;
mod sizes;
mod vectors;
mod visits;

use itertools::Itertools;
use palmc_ir::hardware::Chip;
use palmc_ir::{Attention, DType};

use super::axes::Axes;
use super::mask::{BLOCKS, Places};
use super::tile::expected_gradient;
use super::{KEYS, Kernel, Operands, Sample, key_axis, key_operands, result_dtype};
use crate::hlo::{Label, Tensor, Writer, elements};
use bodies::{Body, Pass};
use call::Call;
use grid::Grid;
use layout::Layouts;
use limits::SCALAR_MEMORY_BYTES;
use sizes::{Generation, LANES, Problem, SAMPLE_BLOCKS, SUBLANES, Sizes};
use vectors::{ONE, QUERIES};
use visits::TABLE_BYTES;

/// The compiler needs some scalar memory too.
const MOST_BLOCKS: u64 = SCALAR_MEMORY_BYTES / 8 * 7 / TABLE_BYTES;
/// Fewer queries would leave most of each register empty.
const FEWEST_QUERIES: u64 = LANES / 2;
const LARGEST_HEAD: u64 = 512;

pub struct Mosaic<'a> {
    options: &'a Attention,
    sizes: Sizes,
}

impl<'a> Mosaic<'a> {
    pub fn new(chip: &Chip, options: &'a Attention, operands: &Operands) -> Result<Self, String> {
        let axes = Axes::new(options, operands);
        let problem = Problem {
            lengths: [axes.queries.1, axes.keys.1],
            features: [axes.over.1, elements(&axes.features)],
            key_heads: elements(&axes.key_heads),
            result_bytes: result_dtype(options).bytes(),
        };
        if operands.query.dtype != DType::Bf16 {
            return Err("it is not in bf16".to_owned());
        }
        if axes.queries.1 < FEWEST_QUERIES {
            return Err(format!("a device's rows are shorter than {FEWEST_QUERIES}"));
        }
        let Some(generation) = Generation::of(chip) else {
            return Err(format!("the vector memory of a TPU {} is not known", chip.generation));
        };
        let is_regular = |&size: &u64| size.is_multiple_of(SUBLANES) && size <= LARGEST_HEAD;
        let sizes =
            problem.features.iter().all(is_regular).then(|| Sizes::choose(generation, &problem));
        let Some(sizes) = sizes.flatten() else {
            return Err(format!(
                "its head size is not a multiple of {SUBLANES} up to {LARGEST_HEAD}"
            ));
        };
        let blocks = axes.queries.1.div_ceil(sizes.queries).max(axes.keys.1.div_ceil(sizes.keys));
        if blocks * elements(&axes.rows) > MOST_BLOCKS {
            return Err(format!("a device's rows have more than {MOST_BLOCKS} blocks of tokens"));
        }
        Ok(Self { options, sizes })
    }

    /// Each kernel to run, and the most heads that it can take in a step.
    fn passes(&self, operands: &Operands) -> Vec<(Pass, u64)> {
        let Sizes { heads, heads_in_one_pass, .. } = self.sizes;
        match heads_in_one_pass {
            _ if operands.backward.is_none() => vec![(Pass::Output, heads)],
            Some(heads) => vec![(Pass::AllGradients, heads)],
            None => vec![(Pass::QueryGradient, heads), (Pass::KeyGradients, heads)],
        }
    }

    /// About how many scores a kernel computes, if each row is one document.
    fn scores(&self, axes: &Axes) -> u64 {
        let (sides, row) = (if self.options.causal { 1 } else { 2 }, axes.keys.1);
        let window = self.options.window.map_or(row, |window| u64::from(window) * sides);
        let keys = (window.min(row * sides / 2) + self.sizes.keys / 2).min(row);
        (elements(&axes.key_heads) * elements(&axes.group) * axes.queries.1).saturating_mul(keys)
    }
}

impl Kernel for Mosaic<'_> {
    fn name(&self) -> &'static str {
        palmc_ir::Kernels::Mosaic.name()
    }

    fn scope(&self) -> String {
        format!("in blocks of {} queries and {} keys", self.sizes.queries, self.sizes.keys)
    }

    fn lower(&self, writer: &mut Writer, operands: &Operands) -> Vec<Tensor> {
        let Self { options, sizes } = *self;
        let axes = Axes::new(options, operands);
        let Layouts { query, key, value, output, statistic } = &axes.layouts(sizes);
        let [keys, values, key_position, key_document] = key_operands(options, operands);
        let places = [
            Places::new(
                writer,
                [&operands.places.position, &operands.places.document],
                axes.queries.0,
                sizes.queries,
            ),
            Places::new(writer, [&key_position, &key_document], KEYS, sizes.keys),
        ];
        let mut stacks = vec![
            query.stacked(writer, &operands.query),
            key.stacked(writer, &keys),
            axes.stacked_places(writer, &places[0], QUERIES),
            axes.stacked_places(writer, &places[1], KEYS),
            value.stacked(writer, &values),
        ];
        if let Some(backward) = &operands.backward {
            let features = labels(&axes.features);
            let expected = expected_gradient(writer, backward, &features);
            let more = [
                (output, &backward.gradient),
                (statistic, &backward.log_sum),
                (statistic, &expected),
            ];
            stacks.extend(more.map(|(layout, x)| layout.stacked(writer, x)));
        }
        let by_row = [labels(&axes.rows), vec![BLOCKS]].concat();
        let bounds = places.map(|places| places.bounds.map(|x| writer.transpose(x, &by_row)));

        let mut results = Vec::new();
        for (pass, most_heads) in self.passes(operands) {
            let (layouts, matmuls) = match pass {
                Pass::Output => (vec![output, statistic], [1, 1]),
                Pass::QueryGradient => (vec![query], [2, 1]),
                Pass::KeyGradients => (vec![key, value], [2, 2]),
                Pass::AllGradients => (vec![query, key, value], [3, 2]),
            };
            let shapes = layouts.iter().map(|layout| layout.shape()).collect_vec();
            let dtype = |features| if features == ONE { DType::F32 } else { result_dtype(options) };
            let maximum = (pass == Pass::Output).then(|| statistic.shape());
            let divides = |&heads: &u64| elements(&axes.group).is_multiple_of(heads);
            let per_score = matmuls[0] * axes.over.1 + matmuls[1] * elements(&axes.features);
            let grid = Grid {
                name: pass.name(),
                sizes,
                heads: (1..=most_heads).rfind(divides).unwrap_or(1),
                outer: pass.outer(),
                tables: &visits::tables(writer, options, pass.outer(), bounds.each_ref()),
                operands: &stacks,
                results: shapes.iter().map(|shape| (dtype(shape[1].0), shape.clone())).collect(),
                scratch: shapes.into_iter().chain(maximum).collect(),
            };
            let scores = self.scores(&axes);
            let call =
                Call { grid, flops: scores.saturating_mul(2 * per_score), exponentials: scores };
            let found = call
                .write(writer, |vectors, step| Body { options, sizes, step }.write(vectors, pass));
            for (layout, stack) in layouts.iter().zip(&found) {
                results.push(layout.restored(writer, stack).renamed(KEYS, key_axis(options)));
            }
        }
        results
    }

    /// Among its blocks are whole, masked, hidden and padded ones.
    fn samples(&self) -> Vec<Sample> {
        let block = self.sizes.queries.max(self.sizes.keys);
        let (row, rotation) = (SAMPLE_BLOCKS * block - 40, 2 * block);
        vec![Sample { row, document: row - block, longest_window: 2 * block as u32 + 20, rotation }]
    }

    fn lower_sample(
        &self,
        writer: &mut Writer,
        _: &Sample,
        options: &Attention,
        operands: &Operands,
    ) -> Vec<Tensor> {
        Mosaic { options, sizes: self.sizes }.lower(writer, operands)
    }
}

fn labels(shape: &[(Label, u64)]) -> Vec<Label> {
    shape.iter().map(|&(label, _)| label).collect()
}

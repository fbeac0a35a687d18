//! Flash attention for NVIDIA GPUs, after Dao, "FlashAttention-2", 2023.

mod arithmetic;
mod arrays;
mod fragments;
mod operands;
mod pipeline;
mod sizes;
mod visits;

use itertools::Itertools;
use palmc_ir::hardware::{Chip, Gpu};
use palmc_ir::{Attention, DType};

use super::axes::Axes;
use super::{Kernel, Operands, Sample, key_axis, result_dtype};
use crate::gpu::{Launch, TILE};
use crate::hlo::{Tensor, Writer, elements};
use arithmetic::Pass;
use arrays::{Array, FEATURES, HEADS, ROWS, TOKENS};
use operands::Arranged;
use pipeline::{Pipeline, Side};
use sizes::Sizes;

/// Fewer queries would leave most of a block's warps idle.
const FEWEST_QUERIES: u64 = 64;
const LARGEST_HEAD: u64 = 256;
/// With fewer blocks for each multiprocessor, the card is half idle while the last ones finish.
const LEAST_WAVES: u64 = 4;

pub struct Flash<'a> {
    options: &'a Attention,
    gpu: Gpu,
    /// The forward kernel, and then the backward ones.
    passes: Vec<(Pass, Sizes)>,
}

impl<'a> Flash<'a> {
    pub fn new(chip: &Chip, options: &'a Attention, operands: &Operands) -> Result<Self, String> {
        let (axes, gpu) = (Axes::new(options, operands), chip.gpu.unwrap_or_default());
        let features = [axes.over.1, elements(&axes.features)].map(|it| it.next_multiple_of(TILE));
        if operands.query.dtype != DType::Bf16 {
            return Err("it is not in bf16".to_owned());
        }
        if axes.queries.1 < FEWEST_QUERIES {
            return Err(format!("a device's rows are shorter than {FEWEST_QUERIES}"));
        }
        if features.iter().any(|&size| size > LARGEST_HEAD) {
            return Err(format!("its head size is above {LARGEST_HEAD}"));
        }
        let sized = |passes: &[Pass]| -> Option<Vec<_>> {
            let all = [Pass::Output, Pass::QueryGradient].iter().chain(passes);
            all.map(|&pass| Some((pass, Sizes::choose(gpu, pass, features)?))).collect()
        };
        let passes = sized(&[Pass::KeyAndValueGradients])
            .or_else(|| sized(&[Pass::KeyGradient, Pass::ValueGradient]))
            .ok_or("the card has too little shared memory for its head size")?;
        Ok(Self { options, gpu, passes })
    }

    fn call(
        &self,
        writer: &mut Writer,
        operands: &Arranged,
        pass: Pass,
        sizes: Sizes,
    ) -> Vec<Tensor> {
        let Arranged { queries, keys, .. } = operands;
        let [held, streamed] = if pass.holds_keys() { [keys, queries] } else { [queries, keys] };
        let query_block = if pass.holds_keys() { sizes.streamed } else { sizes.held() };
        let groups = [
            held.with_places(writer, sizes.held()),
            streamed.with_places(writer, sizes.streamed),
            operands.padded_statistics(writer, query_block),
        ];

        let like = &held.matrices[0];
        let blocks = like.len(ROWS) * like.len(HEADS) * like.len(TOKENS).div_ceil(sizes.held());
        let parts = if pass.holds_keys() { self.parts(blocks, operands.group()) } else { 1 };
        let dtype = if parts > 1 { DType::F32 } else { result_dtype(self.options) };
        let features = [0, 1].map(|at| keys.matrices[at].len(FEATURES));
        let outer = &like.shape_with(HEADS, like.len(HEADS) * parts)[..3];
        let sum = |&at: &usize| (dtype, [outer, &[(FEATURES, features[at])]].concat());
        let log_sum =
            (pass == Pass::Output).then(|| (DType::F32, like.shape_of(&[ROWS, HEADS, TOKENS])));
        let results = pass.sums().iter().map(sum).chain(log_sum).collect_vec();
        let outputs = results.iter().map(|(dtype, shape)| writer.fresh(*dtype, shape.clone()));
        let (inputs, outputs) = (groups.concat(), outputs.collect_vec());

        let launch = Launch {
            kind: pass.name(),
            blocks: blocks * parts,
            threads: sizes.threads(),
            shared_bytes: sizes.shared_bytes(pass, features),
        };
        launch.call(writer, &inputs, results, |thread, input_starts, output_starts| {
            let [inputs, results] =
                [(input_starts, &inputs), (output_starts, &outputs)].map(|(starts, tensors)| {
                    starts
                        .iter()
                        .zip(tensors)
                        .map(|(&start, tensor)| Array { start, tensor })
                        .collect_vec()
                });
            let (held, rest) = inputs.split_at(groups[0].len());
            let (streamed, statistics) = rest.split_at(groups[1].len());
            let [held, streamed] = [held, streamed].map(|all| Side {
                places: [all[0], all[1]],
                bounds: all[2],
                matrices: &all[3..],
            });
            let (options, results) = (self.options, &results);
            Pipeline { options, pass, sizes, held, streamed, statistics, results }.write(thread);
        })
    }

    /// Where a few key heads would give too few blocks, each group of query heads is cut into so many
    /// parts, whose gradients are added afterwards.
    fn parts(&self, blocks: u64, group: u64) -> u64 {
        let suffices = |parts: &u64| parts * blocks >= LEAST_WAVES * self.gpu.multiprocessors;
        (1..group).filter(|&parts| group.is_multiple_of(parts)).find(suffices).unwrap_or(group)
    }
}

impl Kernel for Flash<'_> {
    fn name(&self) -> &'static str {
        palmc_ir::Kernels::Mlir.name()
    }

    fn scope(&self) -> String {
        let (_, sizes) = self.passes[0];
        format!("in blocks of {} queries and {} keys", sizes.held(), sizes.streamed)
    }

    fn lower(&self, writer: &mut Writer, operands: &Operands) -> Vec<Tensor> {
        let arranged = Arranged::new(writer, self.options, operands);
        let passes =
            if operands.backward.is_some() { &self.passes[1..] } else { &self.passes[..1] };
        let found =
            passes.iter().flat_map(|&(pass, sizes)| self.call(writer, &arranged, pass, sizes));
        let found = found.collect_vec();
        let results = arranged.restored(writer, &found, result_dtype(self.options));
        results.iter().map(|result| result.renamed(super::KEYS, key_axis(self.options))).collect()
    }

    /// Among its blocks are whole, masked, hidden and padded ones.
    fn samples(&self) -> Vec<Sample> {
        let block = self.passes.iter().map(|(_, sizes)| sizes.held()).fold(0, u64::max);
        let row = 3 * block - 24;
        vec![Sample { row, document: row - 50, longest_window: 2 * block as u32, rotation: block }]
    }

    fn lower_sample(
        &self,
        writer: &mut Writer,
        _: &Sample,
        options: &Attention,
        operands: &Operands,
    ) -> Vec<Tensor> {
        // On so small a card, a block visits all of a group's heads, as it does in a large batch.
        let gpu = Gpu { multiprocessors: 0, ..self.gpu };
        Flash { options, gpu, passes: self.passes.clone() }.lower(writer, operands)
    }
}

//! An op's tensors as the kernels take them: token by token, as the matmuls round them have them.

use itertools::Itertools;
use palmc_ir::{Attention, DType, Reduction};

use super::arrays::{FEATURES, HEADS, ROWS, TOKENS};
use super::fragments::Fragments;
use crate::attention::axes::Axes;
use crate::attention::mask::{BLOCKS, Places};
use crate::attention::tile::{HIDDEN, Tiles, expected_gradient};
use crate::attention::{Operands, key_operands};
use crate::gpu::TILE;
use crate::hlo::{Label, Shape, Tensor, Writer, elements};

const PARTS: Label = Label::Own("parts");

pub struct Arranged {
    pub queries: Tokens,
    pub keys: Tokens,
    statistics: Vec<Tensor>,
    results: Vec<Layout>,
}

pub struct Tokens {
    places: [Tensor; 2],
    pub matrices: Vec<Tensor>,
}

/// Each of a kernel's axes, with those of the op that it stands for.
#[derive(Clone)]
struct Layout(Vec<(Label, Shape)>);

impl Arranged {
    pub fn new(writer: &mut Writer, options: &Attention, operands: &Operands) -> Self {
        let Axes { rows, key_heads, group, over, features, queries, keys } =
            Axes::new(options, operands);
        let key_heads = key_heads[rows.len()..].to_vec();
        let heads = [&key_heads[..], &group].concat();
        let places = |tokens| Layout(vec![(ROWS, rows.clone()), (TOKENS, vec![tokens])]);
        let matrices = |tokens, heads: &Shape| {
            [vec![over], features.clone()].map(|features| {
                Layout(
                    [places(tokens).0, vec![(HEADS, heads.clone()), (FEATURES, features)]].concat(),
                )
            })
        };
        let ([query, output], [key, value]) =
            (matrices(queries, &heads), matrices(keys, &key_heads));
        let statistic = Layout(vec![(ROWS, rows.clone()), (HEADS, heads), (TOKENS, vec![queries])]);

        let of_keys = key_operands(options, operands);
        let mut this = Self {
            queries: Tokens {
                places: operands
                    .places
                    .clone()
                    .both()
                    .map(|it| places(queries).arranged(writer, &it)),
                matrices: vec![query.arranged(writer, &operands.query)],
            },
            keys: Tokens {
                places: [2, 3].map(|at| places(keys).arranged(writer, &of_keys[at])),
                matrices: vec![
                    key.arranged(writer, &of_keys[0]),
                    value.arranged(writer, &of_keys[1]),
                ],
            },
            statistics: Vec::new(),
            results: vec![output.clone(), statistic.clone()],
        };
        if let Some(backward) = &operands.backward {
            let features = features.iter().map(|&(label, _)| label).collect_vec();
            let expected = expected_gradient(writer, backward, &features);
            let log_sum = writer.map_constant("multiply", &backward.log_sum, Fragments::UNIT);
            // So a query that sees no key gives each a weight of zero.
            let log_sum = writer.map_constant("maximum", &log_sum, HIDDEN / 2.0);
            this.statistics = [log_sum, expected].map(|x| statistic.arranged(writer, &x)).to_vec();
            this.queries.matrices.push(output.arranged(writer, &backward.gradient));
            this.results = vec![query, key, value];
        }
        this
    }

    /// How many query heads share a key head.
    pub fn group(&self) -> u64 {
        self.queries.matrices[0].len(HEADS) / self.keys.matrices[0].len(HEADS)
    }

    pub fn padded_statistics(&self, writer: &mut Writer, block: u64) -> Vec<Tensor> {
        let pad = |x: &Tensor| writer.pad(x, TOKENS, x.len(TOKENS).next_multiple_of(block), 0.0);
        self.statistics.iter().map(pad).collect()
    }

    /// The op's results, from the kernels'. Those may give a head in several parts.
    pub fn restored(&self, writer: &mut Writer, found: &[Tensor], dtype: DType) -> Vec<Tensor> {
        let restore = |(Layout(axes), found): (&Layout, &Tensor)| {
            let mut found = found.clone();
            if let [.., (HEADS, heads), (FEATURES, features)] = &axes[..] {
                let (heads, parts) = (elements(heads), found.len(HEADS) / elements(heads));
                if parts > 1 {
                    let apart = writer.regroup(&found, &[HEADS], &[(HEADS, heads), (PARTS, parts)]);
                    let sum = writer.reduce(Reduction::Sum, &apart, &[PARTS]);
                    found = writer.transpose(&sum, &found.labels());
                }
                let unpadded = writer.slice(&found, FEATURES, 0, elements(features));
                found = writer.convert(&unpadded, dtype);
            }
            writer.reshape(&found, axes.iter().flat_map(|(_, own)| own.clone()).collect())
        };
        self.results.iter().zip(found).map(restore).collect()
    }
}

impl Tokens {
    /// The positions, the documents and the bounds of blocks of this length, and then the matrices.
    pub fn with_places(&self, writer: &mut Writer, block: u64) -> Vec<Tensor> {
        let Places { tokens, bounds, .. } =
            Places::new(writer, self.places.each_ref(), TOKENS, block);
        let ends = [bounds.first, bounds.last].map(|place| [place.position, place.document]);
        let ends = ends.as_flattened().iter().map(|end| {
            writer.broadcast(end, &[end.shape_of(&[ROWS, BLOCKS]), vec![(FEATURES, 1)]].concat())
        });
        let ends = ends.collect_vec();
        let bounds = writer.concatenate(&ends, FEATURES).renamed(BLOCKS, TOKENS);
        [&[tokens.position, tokens.document, bounds], &self.matrices[..]].concat()
    }
}

impl Layout {
    fn arranged(&self, writer: &mut Writer, tensor: &Tensor) -> Tensor {
        let own = self.0.iter().flat_map(|(_, own)| own.clone()).collect();
        let ordered = writer.broadcast(tensor, &own);
        let merged = writer
            .reshape(&ordered, self.0.iter().map(|(axis, own)| (*axis, elements(own))).collect());
        match merged.has(FEATURES) {
            true => writer.pad(&merged, FEATURES, merged.len(FEATURES).next_multiple_of(TILE), 0.0),
            false => merged,
        }
    }
}

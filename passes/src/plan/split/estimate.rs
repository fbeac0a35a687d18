//! What a split over the tensor axis costs, in closed form. It orders the splits for the search, and
//! picks one where there is no search.
//!
//! An op that has a split dimension needs all the tokens of its group of devices, and one that sums
//! over it leaves a sum to scatter. Any other op works on each device's own tokens, with whole weights.

use palmc_ir::hardware::Cluster;
use palmc_ir::{AxisKind, Precision, Schema, Value, Work};
use rustc_hash::FxHashSet;

use super::tensor::TensorSplit;
use super::usage::{Site, Usage};
use crate::cost::rates::{LinkRate, Rates, plain_mesh};
use crate::cost::time::Pattern;
use crate::plan::degrees::MeshShape;

/// What one group of tensor-parallel devices is given.
#[derive(Clone, Copy, Debug)]
pub struct Load {
    /// Its share of the step's tokens.
    tokens: f64,
    /// Whether its devices can take equal numbers of rows.
    rows_divide: bool,
    /// Over how many such groups the weights are stored.
    weight_shards: u64,
}

impl Load {
    pub fn new(schema: &Schema, shape: MeshShape) -> Self {
        let [rows, positions] = shape.local_shape(schema);
        Self {
            tokens: (rows * positions) as f64
                / schema.dims.product(&[schema.batch, schema.seq]) as f64,
            rows_divide: rows.is_multiple_of(shape.tensor),
            weight_shards: shape.weight_shards(),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Prices {
    rates: Rates,
    /// Of a gather or a scatter over the tensor axis.
    link: LinkRate,
    degree: f64,
}

impl Prices {
    pub fn new(cluster: &Cluster, slices: u64, degree: u64, precision: Precision) -> Self {
        let mesh = plain_mesh(cluster, slices, degree);
        let link = LinkRate::new(cluster, &mesh, Pattern::Gather, &mesh.of_kind(AxisKind::Tensor));
        Self { rates: Rates::new(cluster, &mesh, precision), link, degree: degree as f64 }
    }
}

/// For one device and the forward pass of the whole batch.
#[derive(Clone, Copy, Debug, Default)]
pub struct Estimate {
    flops: f64,
    /// Those of attention with no split heads, which only its rows can share out.
    whole_attention_flops: f64,
    moved_elements: f64,
    collectives: f64,
    pub weights: f64,
    /// The trainable weights that every device has whole, whose gradients must be summed.
    whole_weights: f64,
}

impl Estimate {
    pub fn of(usage: &Usage, split: &TensorSplit) -> Self {
        let mut counter = Counter {
            usage,
            split,
            total: Self::default(),
            gathered: FxHashSet::default(),
            last_sum: None,
        };
        usage.sites.iter().for_each(|site| counter.site(site));
        let mut total = counter.total;
        for stored in &usage.schema.weights {
            let (dims, elements) =
                (&stored.ty.dims, usage.schema.dims.product(&stored.ty.dims) as f64);
            total.weights += elements * split.local_share(usage, dims);
            if stored.trainable && !split.splits_any(usage, dims) {
                total.whole_weights += elements;
            }
        }
        total
    }

    pub fn seconds(&self, Prices { rates, link, degree }: &Prices, load: Load) -> f64 {
        let attention = self.whole_attention_flops / if load.rows_divide { *degree } else { 1.0 };
        // The backward pass has twice the arithmetic, and the same transfers the other way.
        let arithmetic = 3.0 * load.tokens * (self.flops + attention) / rates.flops_per_second;
        let moved = load.tokens * self.moved_elements * rates.element_bytes;
        let transfers = 2.0 * (moved * link.seconds_per_byte + self.collectives * link.latency);
        // A sum of f32 gradients is a scatter and a gather. An update makes about eight passes.
        let shards = load.weight_shards as f64;
        let summed = 2.0 * 4.0 * self.whole_weights / shards;
        let gathered = (2.0 * rates.element_bytes + 4.0) * self.weights * (1.0 - 1.0 / shards);
        let update = 8.0 * 4.0 * self.weights / shards / rates.bytes_per_second;
        arithmetic + transfers + (summed + gathered) * link.seconds_per_byte + update
    }
}

struct Counter<'a> {
    usage: &'a Usage<'a>,
    split: &'a TensorSplit,
    total: Estimate,
    gathered: FxHashSet<Value>,
    /// How often the last sum that ends a block runs. Those of one block share a collective.
    last_sum: Option<u64>,
}

impl Counter<'_> {
    fn site(&mut self, site: &Site) {
        let (usage, split, degree) = (self.usage, self.split, self.split.degree() as f64);
        if !site.dims.contains(&usage.schema.batch) {
            return;
        }
        if !split.splits_any(usage, &site.dims) {
            match site.work {
                Work::Attention => self.total.whole_attention_flops += site.flops,
                _ => self.total.flops += site.flops / degree,
            }
            return;
        }
        self.total.flops += site.flops * split.local_share(usage, &site.dims);
        let dims = |value: Value| &usage.function.ty(value).dims;
        let is_split = |value: Value| split.splits_any(usage, dims(value));
        let (operands, result) = (&site.op.operands, site.op.results[0]);
        if !usage.regathered(site, |dims| split.splits_any(usage, dims)).is_empty() {
            self.transfer(site, result, 1.0 / degree);
        }
        for &operand in operands.iter().filter(|&&it| site.work.is_heavy() && !is_split(it)) {
            // A number for each token is whole on every device already.
            if dims(operand).len() > 2 && self.gathered.insert(operand) {
                self.transfer(site, operand, 1.0);
            }
        }
        if split.splits_any(usage, &site.summed) && !is_split(result) {
            let times = site.times.to_bits();
            if !site.ends_block || self.last_sum.replace(times) != Some(times) {
                self.transfer(site, result, 1.0);
            }
        }
    }

    fn transfer(&mut self, site: &Site, value: Value, share: f64) {
        let (schema, ty) = (self.usage.schema, self.usage.function.ty(value));
        if ty.has(schema.batch) {
            self.total.moved_elements += site.times * share * schema.dims.product(&ty.dims) as f64;
            self.total.collectives += site.times;
        }
    }
}

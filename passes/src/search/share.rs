//! The sums over a forward program from which plans are [sketched](super::sketch).

use palmc_ir::{AttentionOperands, Block, Dim, Function, Loop, Op, OpKind, Schema, Type, Value};
use rustc_hash::{FxHashMap, FxHashSet};

use super::keep::only_summed;
use super::space::Space;
use crate::cost::op_and_body_flops;
use crate::offload;
use crate::plan::split::TensorSplit;

/// One device's share under some split over the tensor axis. Work and activations are for one token, over its stage's layers.
#[derive(Clone, Default)]
pub struct Share {
    pub weights: f64,
    /// The part of them that is held in bf16.
    pub narrow_weights: f64,
    pub gradients: f64,
    pub optimizer_state: f64,
    /// The part of that which could lie on the host.
    pub movable_state: f64,
    pub largest_weight: f64,
    /// The part of the weights that is the experts', and that of one layer.
    pub expert_weights: f64,
    pub experts_of_a_layer: f64,
    /// The elements that travel to the experts and back.
    pub exchanged: f64,
    pub matmul_flops: f64,
    pub attention_flops: f64,
    /// For each group that could be kept: its FLOPs and its elements.
    pub groups: Vec<[f64; 2]>,
    pub layer_inputs: f64,
    /// The elements that are summed over the tensor axis.
    pub reduced: f64,
    /// Those of attention's keys and values, and of its queries and output.
    pub keys: f64,
    pub queries: f64,
    /// Of one layer.
    pub widest_input: f64,
    pub widest: f64,
    pub widest_keys: f64,
    /// What the scans of one turn of a loop read and give, in f32.
    pub scanned: f64,
    pub heads: f64,
    pub key_heads: f64,
}

impl Share {
    /// Over all layers.
    pub fn of(space: &Space, loss: &Function, split: &TensorSplit) -> Self {
        Counter { space, loss, split }.share()
    }

    /// Those that a device multiplies by, once they are gathered.
    pub fn used_weights(&self, expert_degree: u64) -> f64 {
        self.weights - self.expert_weights + self.expert_weights / expert_degree as f64
    }

    pub fn of_a_stage(mut self, stages: u64) -> Self {
        let over_all_layers = [
            &mut self.weights,
            &mut self.narrow_weights,
            &mut self.gradients,
            &mut self.optimizer_state,
            &mut self.movable_state,
            &mut self.expert_weights,
            &mut self.exchanged,
            &mut self.matmul_flops,
            &mut self.attention_flops,
            &mut self.layer_inputs,
            &mut self.reduced,
            &mut self.keys,
            &mut self.queries,
        ];
        let all = over_all_layers.into_iter().chain(self.groups.iter_mut().flatten());
        all.for_each(|total| *total /= stages as f64);
        self
    }
}

struct Counter<'a> {
    space: &'a Space<'a>,
    loss: &'a Function,
    split: &'a TensorSplit,
}

impl Counter<'_> {
    fn share(&self) -> Share {
        let (schema, groups) = (self.schema(), vec![[0.0; 2]; self.space.groups.0.len()]);
        let mut share = Share { groups, ..Share::default() };
        let (experts, mut layers) = (self.space.program.expert_dims(), FxHashMap::default());
        for stored in &schema.weights {
            share.weights += self.size(&stored.ty.dims);
            share.narrow_weights +=
                f64::from(schema.is_kept_in_bf16(stored)) * self.size(&stored.ty.dims);
            share.gradients += f64::from(stored.trainable) * self.size(&stored.ty.dims);
            let layer = self.size(&schema.declared_in(stored).dims);
            if experts.iter().any(|&dim| stored.ty.has(dim)) {
                share.expert_weights += self.size(&stored.ty.dims);
                let loops = stored.pieces[0].stacks.iter().map(|stack| stack.dim);
                *layers.entry(loops.collect::<Vec<_>>()).or_insert(0.0) += layer;
            } else {
                share.largest_weight = share.largest_weight.max(layer);
            }
        }
        share.experts_of_a_layer = layers.into_values().fold(0.0, f64::max);
        share.optimizer_state = schema.slots.iter().map(|it| self.size(&it.ty.dims)).sum();
        let movable = schema.slots.iter().filter(|it| offload::is_offloaded(schema, it));
        share.movable_state = movable.map(|it| self.size(&it.ty.dims)).sum();
        self.block(&self.loss.body, 1.0, &mut share);
        share
    }

    fn schema(&self) -> &Schema {
        &self.space.program.schema
    }

    fn is_split(&self, dims: &[Dim]) -> bool {
        self.split.splits_any(&self.space.splits.usage, dims)
    }

    /// The elements on one device.
    fn size(&self, dims: &[Dim]) -> f64 {
        let whole: f64 = dims.iter().map(|&dim| self.schema().dims.size(dim) as f64).product();
        whole * self.split.local_share(&self.space.splits.usage, dims)
    }

    fn per_token(&self, dims: &[Dim]) -> f64 {
        let Schema { batch, seq, .. } = *self.schema();
        if dims.contains(&batch) { self.size(dims) / self.size(&[batch, seq]) } else { 0.0 }
    }

    fn ty(&self, value: Value) -> &Type {
        self.loss.ty(value)
    }

    fn block(&self, block: &Block, times: f64, share: &mut Share) {
        let (width, summed) = (|value| self.per_token(&self.ty(value).dims), only_summed(block));
        let (mut last_reduction, mut scanned, mut routed) = (0.0, 0.0, FxHashSet::default());
        for op in &block.ops {
            let result = op.results[0];
            let flops = match &op.kind {
                OpKind::Loop(scan) if scan.kind.is_of_a_scan() => {
                    scanned += self.scan(op, scan, times, share);
                    share.scanned = share.scanned.max(scanned);
                    continue;
                }
                OpKind::Loop(repeat) => {
                    let times = times * repeat.turns(&self.schema().dims);
                    let carried: f64 = repeat.carried_params().iter().map(|&it| width(it)).sum();
                    share.widest_input =
                        share.widest_input.max(carried / self.split.degree() as f64);
                    share.layer_inputs += times * carried / self.split.degree() as f64;
                    self.block(&repeat.body, times, share);
                    continue;
                }
                kind if let Some(over) = kind.multiplies_over() => {
                    let dims = [&self.ty(result).dims[..], over].concat();
                    // The first dot that an index serves takes rows as wide as the last gives.
                    if let Some(&indices) = op.operands.get(2).filter(|&&it| routed.insert(it)) {
                        let rows = [&self.ty(indices).dims[..], over].concat();
                        share.exchanged +=
                            times * 2.0 * self.per_token(&rows) / self.token_shards(&dims);
                    }
                    match self.is_split(over) {
                        // Sums that are added together share one collective.
                        true if summed.contains(&result) => last_reduction = width(result),
                        // A token's picks are added up first.
                        true => {
                            share.reduced += times * width(result)
                                / op.operands.get(2).map_or(1.0, |&it| width(it))
                        }
                        false if self.ty(result).has(self.schema().vocab) => {}
                        false => {
                            share.widest =
                                share.widest.max(width(result) / self.token_shards(&dims))
                        }
                    }
                    let flops = 2.0 * self.per_token(&dims) / self.token_shards(&dims);
                    share.matmul_flops += times * flops;
                    flops
                }
                OpKind::Attention(it) => {
                    let AttentionOperands { query, key, value, .. } =
                        AttentionOperands::of(op.operands.iter().map(|&it| width(it)));
                    let length = self.schema().dims.size(it.along) as f64;
                    let reach = it.window.map_or(length, |window| length.min(window.into()));
                    let sides = if it.causal { 1.0 } else { 2.0 };
                    let seen = sides * (reach - reach * reach / (2.0 * length));
                    let flops = 2.0 * (query + width(result)) * seen
                        / self.token_shards(&self.ty(result).dims);
                    share.attention_flops += times * flops;
                    share.queries += times * (query + width(result));
                    share.keys += times * (key + value) * reach / length;
                    share.widest_keys = share.widest_keys.max((key + value) * reach / length);
                    [share.heads, share.key_heads] =
                        [query, key].map(|all| all / self.size(&[it.over]));
                    flops
                }
                _ => continue,
            };
            if let Some(at) = self.space.groups.0.iter().position(|it| it.results.contains(&result))
            {
                share.groups[at][0] += times * flops;
                share.groups[at][1] +=
                    times * width(result) / self.token_shards(&self.ty(result).dims);
            }
        }
        share.reduced += times * last_reduction;
    }

    /// Gives the elements that it reads and gives.
    fn scan(&self, op: &Op, scan: &Loop, times: f64, share: &mut Share) -> f64 {
        let Schema { dims, batch, seq, .. } = self.schema();
        let [read, given] = [&op.operands, &op.results].map(|values| {
            let stacks = values[scan.carried..].iter().map(|&it| &self.ty(it).dims);
            stacks.map(|dims| self.per_token(dims) / self.token_shards(dims)).sum::<f64>()
        });
        let tokens = dims.product(&[*batch, *seq]) as f64 * self.split.degree() as f64;
        let flops = op_and_body_flops(self.loss, dims, op, true) / tokens;
        share.matmul_flops += times * flops;
        if let Some(at) =
            self.space.groups.0.iter().position(|it| it.results.contains(&op.results[0]))
        {
            share.groups[at][0] += times * flops;
            share.groups[at][1] += times * given;
        }
        read + given
    }

    /// What has no split dimension is split by token.
    fn token_shards(&self, dims: &[Dim]) -> f64 {
        if self.is_split(dims) { 1.0 } else { self.split.degree() as f64 }
    }
}

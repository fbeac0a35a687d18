//! A plan's time and memory in closed form, from sums over the forward program. Both are hopeful:
//! they leave out elementwise work and most temporaries, and give each axis the best links.

use std::cell::RefCell;
use std::rc::Rc;

use palmc_ir::{
    AttentionOperands, AxisKind, Block, Dim, Function, OpKind, Precision, Schema, Strategy, Type,
    Value,
};
use rustc_hash::{FxHashMap, FxHashSet};

use super::keep::only_summed;
use super::space::{Choice, Space};
use crate::cost::rates::{LinkRate, Rates, plain_mesh};
use crate::cost::time::Pattern;
use crate::offload;
use crate::plan::degrees::MeshShape;
use crate::plan::split::TensorSplit;
use crate::stages::Schedule;

/// One device's share under some split over the tensor axis. Work and activations are for one token, over its stage's layers.
#[derive(Clone, Default)]
struct Share {
    weights: f64,
    gradients: f64,
    optimizer_state: f64,
    /// The part of that which could lie on the host.
    movable_state: f64,
    largest_weight: f64,
    /// The part of the weights that is the experts', and that of one layer.
    expert_weights: f64,
    experts_of_a_layer: f64,
    /// The elements that travel to the experts and back.
    exchanged: f64,
    matmul_flops: f64,
    attention_flops: f64,
    /// For each group that could be kept: its FLOPs and its elements.
    groups: Vec<[f64; 2]>,
    layer_inputs: f64,
    /// The elements that are summed over the tensor axis.
    reduced: f64,
    /// Those of attention's keys and values, and of its queries and output.
    keys: f64,
    queries: f64,
    /// Of one layer.
    widest_input: f64,
    widest: f64,
    widest_keys: f64,
    heads: f64,
    key_heads: f64,
}

impl Share {
    /// Those that a device multiplies by, once they are gathered.
    fn used_weights(&self, expert_degree: u64) -> f64 {
        self.weights - self.expert_weights + self.expert_weights / expert_degree as f64
    }

    fn of_a_stage(mut self, stages: u64) -> Self {
        let over_all_layers = [
            &mut self.weights,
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

type ShareKey = (u64, u64, usize);

pub struct Sketch<'a> {
    pub space: &'a Space<'a>,
    loss: Function,
    /// By stage degree, tensor degree and split.
    shares: RefCell<FxHashMap<ShareKey, Rc<Share>>>,
    rates: Rates,
    /// For each pattern, by the kind and the size of its axis.
    links: RefCell<FxHashMap<(Pattern, bool, u64), LinkRate>>,
}

impl<'a> Sketch<'a> {
    pub fn new(space: &'a Space) -> Self {
        let platform = space.cluster.chip.platform;
        let precision = space.pins.precision.unwrap_or(Precision::default_for(platform));
        let rates =
            Rates::new(&space.cluster, &plain_mesh(&space.cluster, space.slices, 1), precision);
        let (shares, links) = Default::default();
        Self { space, loss: space.program.loss(), shares, rates, links }
    }

    fn share(&self, choice: Choice) -> Rc<Share> {
        let (degree, index) = (choice.degrees.tensor, choice.split.tensor);
        let split = self.space.splits.tensor(degree, index);
        let (mut shares, stages) = (self.shares.borrow_mut(), choice.degrees.stage);
        if let Some(known) = shares.get(&(stages, degree, index)) {
            return known.clone();
        }
        let count = || Rc::new(Counter { space: self.space, loss: &self.loss, split }.share());
        let whole = Share::clone(shares.entry((1, degree, index)).or_insert_with(count));
        shares
            .entry((stages, degree, index))
            .or_insert_with(|| Rc::new(whole.of_a_stage(stages)))
            .clone()
    }

    pub fn seconds(&self, choice: Choice) -> f64 {
        let MeshShape { slice, stage, data, expert, tensor, .. } = choice.degrees;
        let shards = choice.degrees.weight_shards();
        let (share, element) = (self.share(choice), self.rates.element_bytes);
        let [rows, positions] = self.space.local_shape(choice.degrees);
        let (tokens, passes) = ((rows * positions) as f64, choice.microbatches as f64);
        let (ulysses, ring) = factors(choice);

        let is_kept = |at| choice.keep.has(at) || choice.on_host.groups.has(at);
        let redone = share.groups.iter().enumerate().filter(|(at, _)| !is_kept(*at));
        let redone: f64 = redone.map(|(_, [flops, _])| flops).sum();
        let padding = (share.heads / ulysses as f64).ceil() * ulysses as f64 / share.heads.max(1.0);
        let attention =
            tokens * 3.5 * share.attention_flops * padding / self.rates.flops_per_second;
        let compute = tokens
            * ((2.0 + share.gradients / share.weights) * share.matmul_flops + redone)
            / self.rates.flops_per_second;
        // Each microbatch and each tile adds to the gradients, and the update passes over the state.
        let stored = 4.0 / shards as f64;
        let state = stored * ((2.0 + passes) * share.gradients + 2.0 * share.optimizer_state);
        // Stages gather their weights and scatter their gradients once, with no work to hide that.
        let (gathers, hiding) = if stage > 1 { (1.0, 0.0) } else { (passes, compute + attention) };
        let unscattered = f64::from(stage > 1) * 12.0 * passes * share.used_weights(expert);
        let tiled = 4.0 * share.gradients * passes * (choice.tiles - 1) as f64;

        let send = |pattern, degree, bytes: f64| self.send(pattern, false, degree, bytes);
        let gathered =
            if stage > 1 { element } else { 2.0 * element } + 4.0 * share.gradients / share.weights;
        let gather =
            |degree, weights: f64| gathers * send(Pattern::Gather, degree, gathered * weights);
        let of_others = gather(shards, share.weights - share.expert_weights);
        let of_experts = gather(shards / expert, share.expert_weights / expert as f64);
        let exchanged = 2.0 * element * tokens * share.exchanged;
        let for_weights =
            self.ways_to_place(choice.degrees, exchanged).map(|(sharers, exchanges)| {
                self.unhidden(of_others + sharers * of_experts, hiding) + exchanges
            });
        let sums = send(Pattern::AllReduce, data, stored * share.gradients)
            + self.send(Pattern::AllReduce, true, slice, stored * share.gradients / data as f64);
        // A stage's devices together sum all its gradients, however they share that out.
        let together = data * shards * tensor;
        let of_stage =
            tensor as f64 * 4.0 * share.gradients * (1.0 - share.expert_weights / share.weights);
        let crosses_domains = stage > 1 && together > self.space.cluster.domain_devices();
        let between_domains =
            f64::from(crosses_domains) * send(Pattern::Gather, together, 1.5 * of_stage);
        let reductions = send(Pattern::AllReduce, tensor, 2.0 * element * tokens * share.reduced);
        let keys = tokens * share.keys * (ulysses as f64 / share.key_heads.max(1.0)).max(1.0);
        let trades =
            send(Pattern::AllToAll, ulysses, 2.0 * element * (tokens * share.queries + keys));
        let travelling = (2.0 * element + 4.0) * keys * ring as f64;
        let travel = match choice.strategy {
            Some(Strategy::AllGather) => {
                self.forward_exposed(send(Pattern::Gather, ring, travelling), 0.25, compute)
            }
            _ => self.unhidden(send(Pattern::Shift(1), ring, travelling), attention),
        };
        let exposed = (for_weights[0].min(for_weights[1]) + sums).max(between_domains)
            + self.forward_exposed(reductions + trades, 0.4, compute)
            + self.waiting_for_host(choice, compute + attention)
            + travel;
        let memory = (state + tiled + unscattered) / self.rates.bytes_per_second;
        let bubble = self.waiting_for_stages(choice, compute + attention);
        (compute + attention + memory + exposed + bubble).max(f64::MIN_POSITIVE)
    }

    /// For the bubble, for stretches that are longer than others, and for messages.
    fn waiting_for_stages(&self, choice: Choice, work: f64) -> f64 {
        let Some(schedule) = schedule(choice) else { return 0.0 };
        let turns = self.space.turns.div_ceil(schedule.stages) * schedule.stages;
        let unevenness = turns as f64 / (self.space.turns + 1) as f64;
        let bytes = self.rates.element_bytes
            * self.tokens_at_once(choice)
            * self.share(choice).widest_input;
        let messages = (2 * schedule.microbatches * schedule.stretches) as f64;
        // Stages are of use where they cross the slowest links.
        let (slices, devices) =
            (self.space.slices / choice.degrees.slice, self.space.cluster.devices());
        let sending = messages
            * self.send(
                Pattern::Shift(1),
                slices > 1,
                if slices > 1 { slices } else { devices },
                bytes,
            );
        work * (unevenness.max(1.0) / (1.0 - schedule.idle_share()) - 1.0)
            + self.unhidden(sending, work)
    }

    /// The forward pass is a third of the work, and the backward pass the rest.
    fn waiting_for_host(&self, choice: Choice, work: f64) -> f64 {
        let chip = self.space.cluster.chip;
        let [state, activations] =
            self.offloaded(choice).map(|bytes| bytes * chip.devices as f64 / chip.host_rate);
        let beyond = |work: f64| (choice.microbatches as f64 * activations - work).max(0.0);
        state + beyond(work / 3.0) + beyond(2.0 * work / 3.0)
    }

    /// The bytes of the optimizer's state, and of one microbatch's activations.
    pub fn offloaded(&self, choice: Choice) -> [f64; 2] {
        let (share, on_host) = (self.share(choice), choice.on_host);
        let state = 4.0 * share.movable_state / choice.degrees.weight_shards() as f64;
        let groups = share.groups.iter().enumerate().filter(|(at, _)| on_host.groups.has(*at));
        let elements = f64::from(on_host.input) * share.layer_inputs
            + groups.map(|(_, [_, elements])| elements).sum::<f64>();
        let activations = self.rates.element_bytes * self.tokens_at_once(choice) * elements;
        [f64::from(on_host.optimizer) * state, activations]
    }

    fn tokens_at_once(&self, choice: Choice) -> f64 {
        let [rows, positions] = self.space.local_shape(choice.degrees);
        (rows.div_ceil(choice.microbatches) * positions) as f64
    }

    /// A gather between domains is fastest if it has all of a domain's ports, and so is an exchange
    /// if it stays inside one. For each of the two having its way: how many gathers of the experts'
    /// weights share the ports, and the exchanges' seconds.
    fn ways_to_place(&self, degrees: MeshShape, exchanged: f64) -> [(f64, f64); 2] {
        let MeshShape { expert, tensor, .. } = degrees;
        let (domain, shards) = (self.space.cluster.domain_devices(), degrees.weight_shards());
        let exchange = |degree| self.send(Pattern::AllToAll, false, degree, exchanged);
        if shards * tensor <= domain {
            return [(1.0, exchange(expert)); 2];
        }
        let leaving = 1.0 - 1.0 / expert as f64;
        [(expert * tensor, exchange(expert)), (tensor, leaving * exchange(shards))]
            .map(|(inside, seconds)| (inside.min(domain) as f64, seconds))
    }

    pub fn bytes(&self, choice: Choice) -> f64 {
        let MeshShape { expert, context, .. } = choice.degrees;
        let (share, tokens) = (self.share(choice), self.tokens_at_once(choice));
        let state = 4.0 * (share.weights + share.gradients + share.optimizer_state)
            / choice.degrees.weight_shards() as f64;
        let state = state - self.offloaded(choice)[0];
        let is_here = |at| choice.keep.has(at) && !choice.on_host.groups.has(at);
        let kept = share.groups.iter().enumerate().filter(|(at, _)| is_here(*at));
        let kept = f64::from(!choice.on_host.input) * share.layer_inputs
            + kept.map(|(_, [_, elements])| elements).sum::<f64>();
        let gathered = if choice.strategy == Some(Strategy::AllGather) { context } else { 1 };
        let working = f64::max(
            2.0 * share.widest / choice.tiles as f64,
            2.0 * share.widest_keys * gathered as f64,
        );
        // A layer's experts are gathered and cut apart, and have a whole gradient until it is scattered.
        let is_gathered = choice.degrees.weight_shards() > expert;
        let experts = f64::from(is_gathered) * share.experts_of_a_layer / expert as f64;
        if let Some(schedule) = schedule(choice) {
            let on_first_stage = (0..schedule.all_stretches()).step_by(schedule.stages as usize);
            let in_flight: u64 = on_first_stage.map(|stretch| schedule.in_flight(stretch)).sum();
            let kept = kept * in_flight as f64 / schedule.stretches as f64;
            let of_others = f64::from(choice.degrees.weight_shards() > 1)
                * (share.weights - share.expert_weights);
            let gathered =
                of_others + f64::from(is_gathered) * share.expert_weights / expert as f64;
            let rounded = share.largest_weight + gathered + tokens * (kept + working);
            return state
                + self.rates.element_bytes * rounded
                + 4.0 * gathered * share.gradients / share.weights
                    * (1.0 - 1.0 / choice.degrees.weight_shards() as f64);
        }
        let rounded = share.largest_weight + 2.0 * experts + tokens * (kept + working);
        state + self.rates.element_bytes * rounded + 4.0 * experts * share.gradients / share.weights
    }

    /// Only the backward pass has work to do while it waits for activations.
    fn forward_exposed(&self, transfers: f64, forward_share: f64, work: f64) -> f64 {
        forward_share * transfers + self.unhidden((1.0 - forward_share) * transfers, work)
    }

    fn unhidden(&self, transfer: f64, work: f64) -> f64 {
        transfer - self.space.cluster.chip.reached.overlap * transfer.min(work)
    }

    fn send(&self, pattern: Pattern, between_slices: bool, degree: u64, bytes: f64) -> f64 {
        if degree == 1 {
            return 0.0;
        }
        let Space { cluster, slices, .. } = self.space;
        let mut links = self.links.borrow_mut();
        let link = links.entry((pattern, between_slices, degree)).or_insert_with(|| {
            let mesh = if between_slices {
                plain_mesh(cluster, degree, 1)
            } else {
                plain_mesh(cluster, *slices, degree)
            };
            let kind = if between_slices { AxisKind::Slice } else { AxisKind::Tensor };
            LinkRate::new(cluster, &mesh, pattern, &mesh.of_kind(kind))
        });
        link.seconds(bytes)
    }
}

fn schedule(Choice { degrees, stretches, microbatches, .. }: Choice) -> Option<Schedule> {
    (degrees.stage > 1).then_some(Schedule { stages: degrees.stage, stretches, microbatches })
}

/// The degrees of Ulysses, and of the ring or the gather round it.
fn factors(choice: Choice) -> (u64, u64) {
    let context = choice.degrees.context;
    let ulysses = match choice.strategy {
        Some(Strategy::Ulysses) => context,
        Some(Strategy::Usp(Some(part))) => part.min(context),
        _ => 1,
    };
    (ulysses, context / ulysses)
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
        let (mut last_reduction, mut routed) = (0.0, FxHashSet::default());
        for op in &block.ops {
            let result = op.results[0];
            let flops = match &op.kind {
                OpKind::Loop(repeat) => {
                    let times = times * self.schema().dims.size(repeat.dim) as f64;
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

    /// What has no split dimension is split by token.
    fn token_shards(&self, dims: &[Dim]) -> f64 {
        if self.is_split(dims) { 1.0 } else { self.split.degree() as f64 }
    }
}

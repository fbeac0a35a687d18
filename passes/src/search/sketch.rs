//! A plan's time and memory in closed form, from sums over the forward program. Both are hopeful:
//! they leave out elementwise work and most temporaries, and give each axis the best links.

use std::cell::RefCell;
use std::rc::Rc;

use palmc_ir::{AxisKind, Function, Precision, Strategy};
use rustc_hash::FxHashMap;

use super::share::Share;
use super::space::{Choice, Space};
use crate::cost::rates::{LinkRate, Rates, plain_mesh};
use crate::cost::time::Pattern;
use crate::plan::degrees::MeshShape;
use crate::stages::Schedule;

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
        let count = || Rc::new(Share::of(self.space, &self.loss, split));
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
        let exposed = (for_weights[0].min(for_weights[1]) + sums).max(self.between_domains(choice))
            + self.forward_exposed(reductions + trades, 0.4, compute)
            + self.waiting_for_host(choice, compute + attention)
            + travel;
        let memory = (state + tiled + unscattered) / self.rates.bytes_per_second;
        let bubble = self.waiting_for_stages(choice, compute + attention);
        (compute + attention + memory + exposed + bubble).max(f64::MIN_POSITIVE)
    }

    /// The least for a stage's weights and gradients if its devices lie in several domains, however
    /// they share those out.
    fn between_domains(&self, choice: Choice) -> f64 {
        let MeshShape { stage, data, tensor, .. } = choice.degrees;
        let devices = data * choice.degrees.weight_shards() * tensor;
        if stage == 1 || devices <= self.space.cluster.domain_devices() {
            return 0.0;
        }
        let share = self.share(choice);
        let each = self.rates.element_bytes + 4.0 * share.gradients / share.weights;
        let bytes = each * tensor as f64 * (share.weights - share.expert_weights);
        self.send(Pattern::Gather, false, devices, bytes)
    }

    /// For the bubble, for stretches that are longer than others, and for messages.
    fn waiting_for_stages(&self, choice: Choice, work: f64) -> f64 {
        let Some(schedule) = schedule(choice) else { return 0.0 };
        let turns = self.space.turns.div_ceil(schedule.stages) * schedule.stages;
        let unevenness = turns as f64 / (self.space.turns + 1) as f64;
        let bytes = self.rates.element_bytes
            * self.tokens_at_once(choice)
            * self.share(choice).widest_input;
        let messages = 2.0 * schedule.microbatches as f64 * schedule.stretches as f64;
        // Stages are of use where they cross the slowest links.
        let slices = self.space.slices / choice.degrees.slice;
        let reach = if slices > 1 { slices } else { self.space.cluster.devices() };
        let sending = messages * self.send(Pattern::Shift(1), slices > 1, reach, bytes);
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
        let state = (4.0 * (share.weights + share.gradients + share.optimizer_state)
            - 2.0 * share.narrow_weights)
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
        let shards = choice.degrees.weight_shards() as f64;
        let (gathered, unscattered, kept) = match schedule(choice) {
            None => (2.0 * experts, experts, kept),
            // A stage holds all that it gathers, and the first has most microbatches in flight.
            Some(schedule) => {
                let others = f64::from(shards > 1.0) * (share.weights - share.expert_weights);
                let all = others + f64::from(is_gathered) * share.expert_weights / expert as f64;
                let own = (0..schedule.all_stretches()).step_by(schedule.stages as usize);
                let in_flight: u64 = own.map(|stretch| schedule.in_flight(stretch)).sum();
                (all, all - all / shards, kept * in_flight as f64 / schedule.stretches as f64)
            }
        };
        let rounded = share.largest_weight + gathered + tokens * (kept + working);
        // With their gradients.
        let scanned = 2.0 * 4.0 * tokens * share.scanned;
        state
            + scanned
            + self.rates.element_bytes * rounded
            + 4.0 * unscattered * share.gradients / share.weights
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

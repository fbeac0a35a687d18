//! A plan as settings of MaxText's `base.yml`. Keys and checks follow the source of its 0.2.7.

mod kept;

use std::fmt;

use itertools::Itertools;
use palmc_ir::hardware::{Link, Placement, Platform};
use palmc_ir::{
    Attention, AttentionOperands, Axis, AxisKind, Dim, LoopKind, OpKind, Precision, Remat, Strategy,
};
use palmc_passes::{Draft, Plan, Unit};
use serde::Serialize;
use serde_json::{Map, Value};

use super::{counted, reasons};

#[derive(Default, Serialize)]
pub struct MaxText {
    settings: Map<String, Value>,
    /// Why MaxText would not run them.
    refusals: Vec<String>,
    /// What it has no equivalent of, or also needs.
    notes: Vec<String>,
}

impl MaxText {
    pub fn new(forward: &Draft, step: &Unit, placement: &Placement) -> Self {
        let mut maxtext = Self::default();
        maxtext.hardware(&forward.plan);
        maxtext.mesh(&forward.plan, placement);
        maxtext.attention(forward);
        maxtext.splits(forward);
        maxtext.experts(&forward.plan);
        maxtext.stages(&forward.plan);
        maxtext.batch(step);
        maxtext.remat(forward);
        maxtext.offload(forward);
        maxtext
    }

    pub fn is_accepted(&self) -> bool {
        self.refusals.is_empty()
    }

    fn set(&mut self, key: &str, value: impl Into<Value>) {
        self.settings.insert(key.to_owned(), value.into());
    }

    fn refuse_if(&mut self, is_refused: bool, why: impl Into<String>) {
        self.refusals.extend(is_refused.then(|| why.into()));
    }

    fn hardware(&mut self, plan: &Plan) {
        let chip = plan.cluster.chip;
        let hardware = match chip.platform {
            Platform::Tpu => "tpu",
            Platform::Cpu => "cpu",
            Platform::Cuda | Platform::None => "gpu",
        };
        self.set("hardware", hardware);
        self.set("dtype", if plan.precision == Precision::F32 { "float32" } else { "bfloat16" });
        if plan.precision == Precision::Fp8 {
            self.set("quantization", "fp8");
            self.notes
                .push("MaxText's FP8 has one scale for each tensor, from earlier steps.".into());
        }
        if chip.platform == Platform::None {
            self.notes.push("This chip needs a JAX backend and an `attention` of its own.".into());
        }
    }

    /// To JAX, each NVLink domain is a slice.
    fn mesh(&mut self, plan: &Plan, placement: &Placement) {
        let mesh = &plan.mesh;
        let (ring, ulysses) = context_degrees(plan);
        let inner = mesh.of_kind(AxisKind::Context).pop().filter(|_| ring > 1 && ulysses > 1);
        let name = |axis: Axis| match mesh.kind(axis) {
            AxisKind::Slice => "data",
            AxisKind::Stage => "pipeline",
            _ if Some(axis) == inner => "context_usp_ulysses",
            kind => kind.name(),
        };
        let stretches = mesh.all().zip(&placement.axes);
        let stretches =
            stretches.flat_map(|(axis, it)| it.stretches.iter().map(move |it| (axis, it)));
        let stretches = stretches.map(|(axis, it)| (name(axis), placement.sides[it.side], it.size));
        let stretches = stretches.collect_vec();
        for (network, is_slow) in [("ici", false), ("dcn", true)] {
            for axis in
                ["data", "pipeline", "fsdp", "expert", "context", "context_usp_ulysses", "tensor"]
            {
                let own = stretches.iter().filter(|(name, side, _)| {
                    *name == axis && matches!(side.link, Link::Slices | Link::Domains) == is_slow
                });
                let degree: u64 = own.map(|(.., size)| size).product();
                // By default these two take whatever is left.
                if degree > 1 || [("ici", "fsdp"), ("dcn", "data")].contains(&(network, axis)) {
                    self.set(&format!("{network}_{axis}_parallelism"), degree);
                }
            }
        }
        if stretches.iter().any(|&(_, side, size)| side.link.is_torus() && size < side.size) {
            self.set("allow_split_physical_axes", true);
        }
    }

    fn attention(&mut self, forward: &Draft) {
        let (plan, schema, step) = (&forward.plan, &forward.ir.schema, &forward.ir.step);
        let mut layers = Vec::new();
        step.body.walk(&mut |op| {
            if let OpKind::Attention(it) = op.kind {
                let operands = AttentionOperands::of(step.types(&op.operands));
                let heads = [operands.query, operands.key].map(|ty| {
                    schema.dims.product(&ty.dims_except(&[schema.batch, it.along, it.over]))
                });
                layers.push((it, heads));
            }
        });
        let (layers, heads): (Vec<_>, Vec<_>) = layers.into_iter().unzip();
        self.refuse_if(layers.is_empty(), "its models all have attention, and this one has none");
        heads.into_iter().unique().for_each(|heads| self.heads(plan, heads));
        if plan.cluster.chip.platform == Platform::Cuda {
            self.set("attention", "cudnn_flash_te");
            let gathers =
                plan.context.as_ref().is_some_and(|it| it.strategy == Strategy::AllGather);
            self.set("packing", !gathers);
            self.notes.push(match gathers {
                true => "On GPUs it packs documents across `context` only with `ring`.".into(),
                false => "With `packing`, set `max_segments_per_seq` to suit your data.".into(),
            });
        }
        if let Some(context) = &plan.context {
            self.context(plan, context.strategy, schema.dims.size(schema.seq), &layers);
        }
    }

    /// Its rules for sharding are those of a dense transformer, whatever this plan has chosen.
    fn splits(&mut self, Draft { plan, ir }: &Draft) {
        let is_split = |dims: &[Dim]| plan.tensor_dims().any(|(dim, _)| dims.contains(&dim));
        let mut is_usual = is_split(&[ir.schema.vocab]);
        ir.step.body.walk(&mut |op| {
            if op.kind.attention().is_some() {
                is_usual &=
                    is_split(&AttentionOperands::of(ir.step.types(&op.operands)).query.dims);
            }
        });
        if plan.mesh.degree(AxisKind::Tensor) > 1 && !is_usual {
            self.notes.push("It splits the heads, the MLP and the vocabulary over `tensor`, and this plan does not.".into());
        }
    }

    /// These are its settings for dropping no token.
    fn experts(&mut self, plan: &Plan) {
        if !plan.experts.is_empty() {
            self.set("sparse_matmul", true);
            self.set("megablox", plan.cluster.chip.platform == Platform::Tpu);
        }
    }

    /// Its stretches are all of one length.
    fn stages(&mut self, plan: &Plan) {
        let Some(schedule) = plan.schedule() else { return };
        let turns = plan.deals.iter().map(|(_, deal)| deal.counts.iter().sum::<u64>());
        let (layers, all) = (turns.max().unwrap_or(0), schedule.all_stretches());
        self.set("num_pipeline_microbatches", schedule.microbatches);
        self.set("num_pipeline_repeats", schedule.stretches);
        self.set("num_layers_per_pipeline_stage", layers.div_ceil(all));
        self.set("pipeline_fsdp_ag_once", true);
        let why = format!("it cannot cut {layers} layers into {all} equal stretches");
        self.refuse_if(!layers.is_multiple_of(all), why);
        let why = "its microbatches must be a multiple of the stages";
        self.refuse_if(!schedule.microbatches.is_multiple_of(schedule.stages), why);
    }

    /// Ulysses may repeat the key heads that `tensor` leaves on a device, unless it is inside a ring.
    fn heads(&mut self, plan: &Plan, [queries, keys]: [u64; 2]) {
        let (tensor, (ring, ulysses)) = (plan.mesh.degree(AxisKind::Tensor), context_degrees(plan));
        let shards = tensor * ulysses;
        let may_repeat = ring == 1 && keys.is_multiple_of(tensor) && shards.is_multiple_of(keys);
        let (count, kind) = if may_repeat { (queries, "query") } else { (keys, "key") };
        let heads = counted(count, &format!("{kind} head"), &format!("{kind} heads"));
        let why = format!("it cannot split {heads} over {shards} devices");
        self.refuse_if(!count.is_multiple_of(shards), why);
    }

    fn context(&mut self, plan: &Plan, strategy: Strategy, length: u64, layers: &[Attention]) {
        let (ring, ulysses) = context_degrees(plan);
        let name = match (strategy, ring, ulysses) {
            (Strategy::AllGather, ..) => "all_gather",
            (_, _, 1) => "ring",
            (_, 1, _) => "ulysses",
            _ => "usp",
        };
        self.set("context_parallel_strategy", name);
        let has_window = layers.iter().any(|it| it.window.is_some());
        let is_causal = layers.iter().all(|it| it.causal);
        match plan.cluster.chip.platform {
            Platform::Tpu if name != "all_gather" => {
                self.set("attention", "flash");
                self.set("use_tokamax_splash", true);
                self.refuse_if(has_window, format!("on TPUs its `{name}` takes no window"));
                self.refuse_if(!is_causal && ring > 1, "on TPUs its rings need a causal mask");
                let why = "the length must be a multiple of the ring's size squared";
                self.refuse_if(!length.is_multiple_of(ring * ring), why);
            }
            Platform::Tpu => {}
            _ if ulysses > 1 => self.refusals.push(format!("it has `{name}` only on TPUs")),
            Platform::Cpu => self.refuse_if(name == "ring", "it has no `ring` on the CPU"),
            Platform::Cuda if name == "all_gather" => {
                self.refuse_if(has_window, "on GPUs a window needs `ring`");
            }
            Platform::Cuda | Platform::None => {}
        }
        let needs_even = plan.cluster.chip.platform == Platform::Tpu && name != "all_gather";
        let can_balance = length.is_multiple_of(2 * ring) && (ring % 2 == 0 || !needs_even);
        self.set("context_parallel_load_balance", is_causal && ring > 1 && can_balance);
    }

    /// MaxText counts the rows of one microbatch over all devices, whatever the mesh.
    fn batch(&mut self, step: &Unit) {
        let Unit { schema, plan, .. } = step;
        let length = schema.dims.size(schema.seq);
        // Its pipeline cuts the batch itself.
        let steps = if plan.schedule().is_some() { 1 } else { plan.microbatches };
        let rows = schema.dims.size(schema.batch).div_ceil(steps) as f64;
        let devices = plan.mesh.devices() as f64;
        // It multiplies this out again, and rounds down.
        let share = rows / devices;
        let share = if share * devices < rows { share.next_up() } else { share };
        self.set("per_device_batch_size", share);
        self.set("gradient_accumulation_steps", steps);
        self.set("max_target_length", length);
        for padding in reasons::padding(step, 0.0) {
            self.refusals.push(format!("it splits only evenly, where palmc pads {padding}"));
        }

        let tokens = share * length as f64;
        let why = "`per_device_batch_size` times `max_target_length` must be a whole number";
        self.refuse_if(tokens.fract() > 0.0, why);
        let wanted = loss_tiles(step);
        let mut counts = (wanted..2 * wanted).chain((1..wanted).rev());
        let count = counts.find(|&count| tokens % count as f64 == 0.0);
        self.set("num_vocab_tiling", count.unwrap_or(wanted));
        if plan.tiles > 1 {
            let tiles = plan.tiles;
            self.notes
                .push(format!("It cannot run MLPs in {tiles} tiles, so it needs more memory."));
        }
    }

    fn remat(&mut self, forward: &Draft) {
        match &forward.plan.remat {
            Remat::Full => self.set("remat_policy", "full"),
            Remat::None => self.set("remat_policy", "minimal_with_context"),
            Remat::Keep(names) => {
                let (tensors, unknown) = kept::translate(forward, names);
                self.set("remat_policy", if tensors.is_empty() { "full" } else { "custom" });
                tensors.into_iter().for_each(|tensor| self.set(tensor, "device"));
                let note = |name| format!("It has no tensor like `{name}` to keep.");
                self.notes.extend(unknown.into_iter().map(note));
            }
        }
    }

    fn offload(&mut self, forward: &Draft) {
        let offload = &forward.plan.offload;
        if offload.optimizer {
            self.set("optimizer_memory_host_offload", true);
        }
        let (mut tensors, unknown) = kept::translate(forward, &offload.names);
        tensors.extend(offload.input.then_some("decoder_layer_input"));
        if !tensors.is_empty() {
            // Only a custom policy offloads, so it must name all that stays too.
            let stays = kept::TENSORS.iter().filter(|_| forward.plan.remat == Remat::None);
            stays.for_each(|tensor| self.set(tensor, "device"));
            self.set("remat_policy", "custom");
        }
        tensors.into_iter().for_each(|tensor| self.set(tensor, "offload"));
        let note = |name| format!("It has no tensor like `{name}` to offload.");
        self.notes.extend(unknown.into_iter().map(note));
    }
}

/// Over how many devices the keys travel, and over how many Ulysses splits the heads.
fn context_degrees(plan: &Plan) -> (u64, u64) {
    let degree = plan.mesh.degree(AxisKind::Context);
    match plan.context.as_ref().map(|context| context.strategy) {
        Some(Strategy::Ulysses) => (1, degree),
        Some(Strategy::Usp(Some(part))) => (degree / part, part),
        _ => (degree, 1),
    }
}

/// The turns of the loop that the `tile-loss` pass made.
fn loss_tiles(unit: &Unit) -> u64 {
    let (dims, mut turns) = (&unit.schema.dims, 1);
    unit.step.body.walk(&mut |op| match &op.kind {
        OpKind::Loop(it) if it.kind == LoopKind::LossTiles => turns = dims.size(it.dim),
        _ => {}
    });
    turns
}

/// As YAML.
impl fmt::Display for MaxText {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let lines = itertools::chain!(
            ["# Add the model and the optimizer. The predictions are for palmc's programs.".into()],
            self.refusals.iter().map(|why| format!("# MaxText would refuse this plan: {why}.")),
            self.notes.iter().map(|note| format!("# {note}")),
            self.settings.iter().map(|(key, value)| format!("{key}: {value}")),
        );
        write!(f, "{}", lines.format("\n"))
    }
}

//! The plan: a mesh, and the maps from dimensions to its axes.

pub(crate) mod context;
pub(crate) mod deals;
pub(crate) mod degrees;
mod hidden;
mod layouts;
pub(crate) mod placement;
pub(crate) mod split;

use std::sync::Arc;

use itertools::Itertools;
use palmc_ir::hardware::{Cluster, Platform};
use palmc_ir::{
    Axis, AxisKind, DType, Deal, Degrees, Diagnostic, Dim, Dims, Kernels, Layout, Mesh, MeshAxis,
    Offload, Overlap, Precision, Program, Recovery, Remat, Schema, Settings, Type, nearest_name,
};

use crate::stages::Schedule;
pub use context::{Context, Travel};
pub(crate) use layouts::Layouts;
use split::{Load, Options, Pins, Prices, TensorSplit, Usage};

/// The passes only read it.
#[derive(Clone, Debug)]
pub struct Plan {
    /// One slice.
    pub cluster: Cluster,
    pub slices: u64,
    pub mesh: Mesh,
    /// On a damaged cluster, where this plan is the leading cohort's.
    pub recovery: Option<Arc<Recovery>>,
    /// Absent unless the sequence is split.
    pub context: Option<Context>,
    pub microbatches: u64,
    /// On each stage.
    pub stretches: u64,
    /// How the layers of each outermost loop lie on the stages, in the order in which they run.
    pub deals: Vec<(Dim, Deal)>,
    /// Into how many parts of the sequence a layer's widest work is cut.
    pub tiles: u64,
    pub remat: Remat,
    pub offload: Offload,
    pub precision: Precision,
    pub kernels: Kernels,
    pub overlap: Overlap,
    pub fuse: bool,
    pub tile_loss: bool,
    /// Whether the step also returns the raw gradients.
    pub gradients: bool,
    /// The rows and the positions on a device for which matmuls are rewritten.
    pub(crate) priced_shape: [u64; 2],
    batch: Dim,
    seq: Dim,
    /// The axes that split the batch, the layers and the sequence.
    batch_axes: Vec<Axis>,
    stage_axes: Vec<Axis>,
    seq_axes: Vec<Axis>,
    /// How matmuls are split. Where two dimensions want one axis, the earlier has it.
    compute: Vec<(Dim, Vec<Axis>)>,
    /// The dimensions along which dots pick their matrices.
    pub experts: Vec<Dim>,
    /// A stored matrix is split over fsdp, expert and context along the first of these that it has.
    storage: Vec<Dim>,
    /// Between blocks, the tensor axes split this dimension of an activation: the batch if each
    /// microbatch divides evenly, and else the sequence.
    tokens: Dim,
    /// The dimensions that parameters are stacked on.
    layers: Vec<Dim>,
    /// The dimensions that only lie between matmuls of one token, as an MLP's does.
    hidden: Vec<Dim>,
}

impl Plan {
    /// Whatever the settings leave open gets its default, or for the splits its best estimate.
    pub(crate) fn new(program: &Program, settings: &Settings) -> Result<Self, Diagnostic> {
        let (schema, chosen) = (&program.schema, degrees::choose(settings)?);
        let (degrees, platform) = (chosen.shape, chosen.cluster.chip.platform);
        degrees::check_experts(program, degrees.expert)?;
        let precision = settings.precision.unwrap_or(Precision::default_for(platform));
        let microbatches =
            settings.microbatches.unwrap_or(degrees.stage.min(schema.dims.size(schema.batch)));
        let [rows, positions] = degrees.local_shape(schema);
        let rows = rows.div_ceil(microbatches.max(1));

        let usage = Usage::of(program);
        let pins = Pins::applying(&usage, &settings.splits);
        let tensor = likely_split(&usage, &pins, &chosen, precision)?;
        let stored = split::storage::order(&usage, &pins, &tensor, degrees.weight_shards(), None);
        let with_name =
            |name| schema.dims.all().filter(|&dim| usage.name(dim) == name).collect_vec();

        let (strategy, [outer, ulysses]) =
            context::choose(settings.strategy, degrees.context, schema.dims.size(schema.seq))?;
        let sizes = [
            (AxisKind::Slice, degrees.slice),
            (AxisKind::Stage, degrees.stage),
            (AxisKind::Data, degrees.data),
            (AxisKind::Fsdp, degrees.fsdp),
            (AxisKind::Expert, degrees.expert),
            (AxisKind::Context, outer),
            (AxisKind::Context, ulysses),
            (AxisKind::Tensor, tensor.factors[0]),
            (AxisKind::Tensor, tensor.factors[1]),
        ];
        let axes = sizes.into_iter().filter(|(_, size)| *size > 1);
        let mesh = Mesh { axes: axes.map(|(kind, size)| MeshAxis { kind, size }).collect() };
        let stretches = settings.stretches.filter(|_| degrees.stage > 1).unwrap_or(1);
        let deals = match degrees.stage {
            1 => Vec::new(),
            stages => deals::Layers::of(&program.forward, schema).deal(stages, stretches),
        };
        let row_axes = [AxisKind::Slice, AxisKind::Data, AxisKind::Fsdp, AxisKind::Expert];
        let pieces = schema.weights.iter().flat_map(|stored| &stored.pieces);
        let plan = Self {
            context: Context::new(strategy, &mesh, outer, program),
            microbatches,
            stretches,
            deals,
            tiles: settings.tiles.unwrap_or(1),
            remat: (settings.remat.clone()).unwrap_or(if platform == Platform::Cpu {
                Remat::None
            } else {
                Remat::Full
            }),
            offload: settings.offload.clone().unwrap_or_default(),
            precision,
            kernels: settings.kernels.unwrap_or(Kernels::default_for(platform)),
            overlap: settings.overlap.unwrap_or_default(),
            fuse: settings.fuse.unwrap_or(true),
            tile_loss: !settings.whole_logits,
            gradients: settings.gives_gradients,
            priced_shape: settings.priced_shape.unwrap_or([rows, positions]),
            batch: schema.batch,
            seq: schema.seq,
            batch_axes: mesh.all().filter(|&axis| row_axes.contains(&mesh.kind(axis))).collect(),
            stage_axes: mesh.of_kind(AxisKind::Stage),
            seq_axes: mesh.of_kind(AxisKind::Context),
            compute: tensor.axes(&usage, &mesh),
            experts: program.expert_dims(),
            storage: stored.into_iter().flat_map(with_name).collect(),
            tokens: if rows.is_multiple_of(degrees.tensor) { schema.batch } else { schema.seq },
            layers: pieces
                .flat_map(|piece| &piece.stacks)
                .map(|stack| stack.dim)
                .unique()
                .collect(),
            hidden: hidden::hidden_dims(program),
            cluster: chosen.cluster,
            slices: chosen.slices,
            recovery: settings.recovery.clone(),
            mesh,
        };
        plan.check_kernels()?;
        plan.check_microbatches(program)?;
        plan.check_stages(schema.dims.size(schema.batch))?;
        plan.check_tiles(program)?;
        if let Remat::Keep(names) = &plan.remat {
            check_names(program, names, "keep", &["none", "full"])?;
        }
        let words = ["none", Offload::OPTIMIZER, Offload::INPUT];
        check_names(program, &plan.offload.names, "offload", &words)?;
        Ok(plan)
    }

    fn check_kernels(&self) -> Result<(), Diagnostic> {
        if self.kernels.run_on(self.cluster.chip.platform) {
            return Ok(());
        }
        let (kernels, chip) = (self.kernels.name(), self.cluster.chip.name);
        Err(Diagnostic::new(format!("the `{kernels}` kernels do not run on a {chip}"))
            .hint("leave out `--kernels`: `cpu` is for the CPU, `mosaic` for TPUs, and the others are for GPUs"))
    }

    fn check_microbatches(&self, program: &Program) -> Result<(), Diagnostic> {
        let (count, rows) = (self.microbatches, program.schema.dims.size(program.schema.batch));
        if (1..=rows).contains(&count) {
            return Ok(());
        }
        Err(Diagnostic::new(format!("a batch of {rows} rows cannot make {count} microbatches"))
            .hint(format!("choose from 1 to {rows}")))
    }

    fn check_stages(&self, rows: u64) -> Result<(), Diagnostic> {
        let Some(schedule) = self.schedule() else { return Ok(()) };
        let Schedule { stages, stretches, microbatches } = schedule;
        if stretches > 1 && !microbatches.is_multiple_of(stages) {
            let message = format!(
                "with {stretches} stretches on each, {stages} stages take their microbatches {stages} at a time, which {microbatches} cannot make"
            );
            let remedy = match microbatches.next_multiple_of(stages).min(rows - rows % stages) {
                0 => format!("a batch of at least {stages} rows"),
                count => format!("`--microbatches {count}`"),
            };
            return Err(Diagnostic::new(message).hint(format!("use {remedy}, or `--stretches 1`")));
        }
        if schedule.all_tasks() > Schedule::MOST_TASKS {
            let most = Schedule::MOST_TASKS / schedule.all_stretches();
            return Err(Diagnostic::new(format!(
                "{microbatches} microbatches are too many for a pipeline"
            ))
            .hint(format!("these stages and stretches take up to {most}")));
        }
        if self.offload.has_activations() {
            return Err(Diagnostic::new("stages cannot keep their activations on the host")
                .hint("offload only the `optimizer`, or leave `stage` out of the mesh"));
        }
        Ok(())
    }

    pub fn stage_axis(&self) -> Option<Axis> {
        self.stage_axes.first().copied()
    }

    /// If there are stages.
    pub fn schedule(&self) -> Option<Schedule> {
        let stages = self.mesh.size(self.stage_axis()?);
        Some(Schedule { stages, stretches: self.stretches, microbatches: self.microbatches })
    }

    /// Whether the step has a loop over parts of the batch. A pipeline has one even for a single part.
    pub(crate) fn has_microbatches(&self) -> bool {
        self.microbatches > 1 || self.stage_axis().is_some()
    }

    fn check_tiles(&self, program: &Program) -> Result<(), Diagnostic> {
        let (count, tokens) = (self.tiles, self.most_tiles(&program.schema));
        if (1..=tokens).contains(&count) {
            return Ok(());
        }
        Err(Diagnostic::new(format!("a device's {tokens} positions cannot make {count} tiles"))
            .hint(format!("choose from 1 to {tokens}")))
    }

    /// How many of a row's positions one device holds between blocks.
    pub(crate) fn most_tiles(&self, schema: &Schema) -> u64 {
        schema.dims.size(schema.seq).div_ceil(self.mesh.shards(&self.token_axes(schema.seq)))
    }

    pub(crate) fn layouts<'a>(&'a self, dims: &'a Dims) -> Layouts<'a> {
        Layouts { plan: self, dims, is_in_pipeline: false }
    }

    /// Which of a weight's dimensions fsdp splits.
    pub(crate) fn stored_along(&self, dims: &[Dim]) -> Option<Dim> {
        self.storage.iter().copied().find(|dim| dims.contains(dim))
    }

    /// The order of a buffer's dimensions. The one that fsdp splits comes first in each matrix, so
    /// that gathering it puts shards end to end. In any other order, XLA would transpose all layers at once.
    pub(crate) fn stored_order(&self, dims: &[Dim]) -> Vec<Dim> {
        let first = self.stored_along(dims);
        let gathers_experts =
            [AxisKind::Fsdp, AxisKind::Context].iter().any(|&kind| self.mesh.degree(kind) > 1);
        let rank = |dim: &Dim| {
            let (is_first, is_experts) = (Some(*dim) == first, self.experts.contains(dim));
            (!self.layers.contains(dim), !(is_first && gathers_experts), !is_experts, !is_first)
        };
        dims.iter().copied().sorted_by_key(rank).collect()
    }

    /// The context axes, if this is the sequence.
    pub(crate) fn context_axes(&self, dim: Dim) -> Vec<Axis> {
        if dim == self.seq { self.seq_axes.clone() } else { Vec::new() }
    }

    /// The context and tensor axes that split this dimension between blocks.
    pub(crate) fn token_axes(&self, dim: Dim) -> Vec<Axis> {
        let tensor = (self.tokens == dim).then(|| self.mesh.of_kind(AxisKind::Tensor));
        [self.context_axes(dim), tensor.unwrap_or_default()].concat()
    }

    pub fn degrees(&self) -> Degrees {
        let degree = |kind| Some(self.mesh.degree(kind));
        Degrees {
            stage: degree(AxisKind::Stage).filter(|&stages| stages > 1),
            data: degree(AxisKind::Data),
            fsdp: degree(AxisKind::Fsdp),
            expert: degree(AxisKind::Expert).filter(|_| !self.experts.is_empty()),
            context: degree(AxisKind::Context),
            tensor: degree(AxisKind::Tensor),
        }
    }

    /// The dimensions that matmuls split over the tensor axes.
    pub fn tensor_dims(&self) -> impl Iterator<Item = (Dim, &[Axis])> {
        self.compute.iter().map(|(dim, axes)| (*dim, axes.as_slice()))
    }

    /// Each dimension that anything splits, with those axes: in the batch, in a matmul or in storage.
    pub fn splits(&self, schema: &Schema) -> Vec<(Dim, Vec<Axis>)> {
        let layouts = self.layouts(&schema.dims);
        let pieces = schema.weights.iter().flat_map(|stored| &stored.pieces);
        let stored = pieces.map(|piece| {
            let layers = piece.stacks.iter().map(|stack| stack.dim);
            let dims = layers.chain(schema.declared[piece.declared].dims.iter().copied());
            layouts.resting(&Type::new(DType::F32, dims.collect_vec()))
        });
        let layouts =
            [layouts.fixed(&[self.batch, self.seq])].into_iter().chain(stored).collect_vec();
        let all =
            self.tensor_dims().chain(layouts.iter().flat_map(Layout::splits)).into_group_map();
        let axes = |lists: Vec<&[Axis]>| lists.concat().into_iter().unique().collect();
        all.into_iter().map(|(dim, lists)| (dim, axes(lists))).sorted().collect()
    }
}

/// Whether the model has values with the `wanted` names. A setting also takes its own `words`.
fn check_names(
    program: &Program,
    wanted: &[String],
    verb: &str,
    words: &[&str],
) -> Result<(), Diagnostic> {
    let names = program.forward.values.iter().flat_map(|value| &value.names).map(|name| &**name);
    let Some(unknown) = wanted.iter().find(|name| !names.clone().any(|it| it == *name)) else {
        return Ok(());
    };
    let names = names.sorted().dedup().collect_vec();
    let hint = match nearest_name(unknown, names.iter().chain(words).copied()) {
        Some(near) => format!("did you mean `{near}`?"),
        None => format!("write `{}`, or some of: {}", words.join("`, `"), names.join(", ")),
    };
    Err(Diagnostic::new(format!("the model has no value `{unknown}` to {verb}")).hint(hint))
}

fn likely_split(
    usage: &Usage,
    pins: &Pins,
    degrees::Chosen { cluster, slices, shape }: &degrees::Chosen,
    precision: Precision,
) -> Result<TensorSplit, Diagnostic> {
    let prices = Prices::new(cluster, *slices, shape.tensor, precision);
    let load = Load::new(usage.schema, *shape);
    let options = Options::new(usage, pins, shape.tensor, prices, load)?;
    Ok(options.get(options.likely(load)).clone())
}

//! Where a device's shard lies in a dimension, and the collectives that move shards.

use itertools::Itertools;
use palmc_ir::hardware::Platform;
use palmc_ir::{Axis, AxisKind, Collective, Comparison, DType, Deal, Dim, Reduction, Type};

use crate::Target;
use crate::hlo::{Label, Tensor, Writer};

const SHARD: Label = Label::Own("shard");

pub struct Shards<'a> {
    target: Target<'a>,
    /// The sets of axes that collectives run over. Each has one table of device groups.
    groups: Vec<Vec<Axis>>,
    /// Likewise, each shift has one table of pairs.
    shifts: Vec<(Axis, u64)>,
    channels: u32,
}

/// The attribute of the next collective, after so many.
pub fn channel(count: &mut u32) -> String {
    *count += 1;
    format!("channel_handle = #stablehlo.channel_handle<handle = {count}, type = 1>")
}

impl<'a> Shards<'a> {
    pub fn new(target: Target<'a>) -> Self {
        Self { target, groups: Vec::new(), shifts: Vec::new(), channels: 0 }
    }

    /// The tables of device groups. They grow with the mesh, so each is written once.
    pub fn group_tables(&self) -> String {
        let table = |axes: &Vec<Axis>| {
            let groups = self.target.mesh.groups(axes);
            let (name, rows, columns) = (self.group_name(axes), groups.len(), groups[0].len());
            format!("{name} = dense<{groups:?}> : tensor<{rows}x{columns}xi64>\n")
        };
        let pairs = |&(axis, places): &(Axis, u64)| {
            let rings = self.target.mesh.groups(&[axis]).into_iter();
            let pairs = rings.flat_map(|ring| {
                (0..ring.len()).map(move |at| [ring[at], ring[(at + places as usize) % ring.len()]])
            });
            let (name, pairs) = (self.shift_name(axis, places), pairs.collect_vec());
            format!("{name} = dense<{pairs:?}> : tensor<{}x2xi64>\n", pairs.len())
        };
        self.groups.iter().map(table).chain(self.shifts.iter().map(pairs)).collect()
    }

    fn shift_name(&self, axis: Axis, places: u64) -> String {
        format!("{}_by_{places}", self.group_name(&[axis]))
    }

    fn group_name(&self, axes: &[Axis]) -> String {
        format!("#over_{}", self.target.mesh.names(axes).join("_").replace('.', ""))
    }

    pub fn coordinate(&self, writer: &mut Writer, axis: Axis) -> Tensor {
        let mesh = self.target.mesh;
        let device = writer.device_number();
        let row = writer.map_constant("divide", &device, mesh.stride(axis) as f64);
        writer.map_constant("remainder", &row, mesh.size(axis) as f64)
    }

    /// The first index that this device holds, and the one after its last: `Mesh::shard`, computed
    /// on the device.
    pub fn range(&self, writer: &mut Writer, ty: &Type, dim: Dim) -> [Tensor; 2] {
        let mut extent = self.target.dims.size(dim);
        let (mut start, mut end) = (writer.int(0), writer.int(extent));
        for &axis in ty.layout.axes(dim) {
            extent = extent.div_ceil(self.target.mesh.size(axis));
            let coordinate = self.coordinate(writer, axis);
            let offset = writer.map_constant("multiply", &coordinate, extent as f64);
            start = writer.map("add", &[&start, &offset]);
            let limit = writer.map_constant("add", &start, extent as f64);
            end = writer.map("minimum", &[&end, &limit]);
        }
        [start, end]
    }

    /// The global index of each local element along a dimension, and the end of the real ones.
    pub fn indices(&self, writer: &mut Writer, ty: &Type, dim: Dim) -> [Tensor; 2] {
        let (label, axes) = (Label::Dim(dim), ty.layout.axes(dim));
        if let Some(deal) = self.deal(label, axes) {
            let size = self.target.dims.size(dim);
            let layers = layers_in_slots(writer, deal, label, size);
            return [self.own_shard(writer, &layers, label, axes[0]), writer.int(size)];
        }
        let local =
            writer.iota(Label::Dim(dim), ty.extent(dim, self.target.dims, self.target.mesh));
        let [start, end] = self.range(writer, ty, dim);
        [writer.map("add", &[&local, &start]), end]
    }

    pub fn mask(
        &self,
        writer: &mut Writer,
        value: &Tensor,
        ty: &Type,
        dim: Dim,
        fill: f64,
    ) -> Tensor {
        let [indices, end] = self.indices(writer, ty, dim);
        let is_real = writer.compare(Comparison::Lt, &indices, &end);
        writer.select_or(&is_real, value, fill)
    }

    /// `result` is the type that the collective gives.
    pub fn collective(
        &mut self,
        writer: &mut Writer,
        collective: &Collective,
        value: &Tensor,
        result: &Type,
    ) -> Tensor {
        let axes = collective.axes();
        let count = self.target.mesh.shards(axes);
        let Target { dims, mesh, .. } = self.target;
        match *collective {
            Collective::Slice(dim, _) => self.local_slice(writer, value, Label::Dim(dim), axes),
            // On the CPU a shift waits for every device, and within a pipeline only one stage makes it.
            Collective::Shift(axis, places)
                if writer.platform == Platform::Cpu
                    && mesh.degree(AxisKind::Stage) > 1
                    && mesh.kind(axis) != AxisKind::Stage =>
            {
                let own = writer.reshape(value, [&[(SHARD, 1)], &value.shape[..]].concat());
                let all = self.all_gather(writer, &own, SHARD, axes);
                let place = self.coordinate(writer, axis);
                let ahead = writer.map_constant("add", &place, (count - places % count) as f64);
                let sender = writer.map_constant("remainder", &ahead, count as f64);
                writer.pick(&all, SHARD, &sender)
            }
            Collective::Shift(axis, places) => {
                if !self.shifts.contains(&(axis, places)) {
                    self.shifts.push((axis, places));
                }
                let head = format!(
                    "\"stablehlo.collective_permute\"({value}) <{{{}, source_target_pairs = {}}}>",
                    channel(&mut self.channels),
                    self.shift_name(axis, places)
                );
                writer.op(head, &[value], value.dtype, value.shape.clone())
            }
            Collective::AllReduce(reduction, _) => {
                let region = writer.combining_region(reduction, value.dtype);
                let head = self.head("all_reduce", value, axes, "use_global_device_ids");
                writer.op(
                    format_args!("{head} {region}"),
                    &[value],
                    value.dtype,
                    value.shape.clone(),
                )
            }
            Collective::AllGather(dim, _) => {
                let label = Label::Dim(dim);
                let gathered = self.all_gather(writer, value, label, axes);
                self.unpad(writer, &gathered, label, axes, result.extent(dim, dims, mesh))
            }
            Collective::ReduceScatter(dim, _) => {
                let label = Label::Dim(dim);
                let value = self.pad(writer, value, label, axes);
                let region = writer.combining_region(Reduction::Sum, value.dtype);
                let options = format!(
                    "scatter_dimension = {} : i64, use_global_device_ids",
                    value.axis(label)
                );
                let head = self.head("reduce_scatter", &value, axes, &options);
                let shape = value.shape_with(label, value.len(label) / count);
                writer.op(format_args!("{head} {region}"), &[&value], value.dtype, shape)
            }
            Collective::Exchange(dim, _) => {
                let axis = value.axis(Label::Dim(dim));
                let options = format!(
                    "concat_dimension = {axis} : i64, split_count = {count} : i64, split_dimension = {axis} : i64"
                );
                let head = self.head("all_to_all", value, axes, &options);
                writer.op(head, &[value], value.dtype, value.shape.clone())
            }
            Collective::AllToAll { from, to, .. } => {
                let (joined, split) = (Label::Dim(from), Label::Dim(to));
                let value = self.pad(writer, value, split, axes);
                let options = format!(
                    "concat_dimension = {} : i64, split_count = {count} : i64, split_dimension = {} : i64",
                    value.axis(joined),
                    value.axis(split)
                );
                let mut shape = value.shape_with(joined, value.len(joined) * count);
                shape[value.axis(split)].1 /= count;
                let moved = writer.op(
                    self.head("all_to_all", &value, axes, &options),
                    &[&value],
                    value.dtype,
                    shape,
                );
                self.unpad(writer, &moved, joined, axes, result.extent(from, dims, mesh))
            }
        }
    }

    fn all_gather(
        &mut self,
        writer: &mut Writer,
        value: &Tensor,
        label: Label,
        axes: &[Axis],
    ) -> Tensor {
        let options =
            format!("all_gather_dim = {} : i64, use_global_device_ids", value.axis(label));
        let shape = value.shape_with(label, value.len(label) * self.target.mesh.shards(axes));
        writer.op(self.head("all_gather", value, axes, &options), &[value], value.dtype, shape)
    }

    /// This device's shard of an axis that it holds whole.
    pub fn local_slice(
        &self,
        writer: &mut Writer,
        value: &Tensor,
        label: Label,
        axes: &[Axis],
    ) -> Tensor {
        axes.iter().fold(value.clone(), |value, &axis| {
            let padded = self.pad(writer, &value, label, &[axis]);
            self.own_shard(writer, &padded, label, axis)
        })
    }

    /// Of equal shards, end to end.
    fn own_shard(&self, writer: &mut Writer, value: &Tensor, label: Label, axis: Axis) -> Tensor {
        let extent = value.len(label) / self.target.mesh.size(axis);
        let coordinate = self.coordinate(writer, axis);
        let start = writer.map_constant("multiply", &coordinate, extent as f64);
        writer.dynamic_slice(value, label, &start, extent)
    }

    /// If these are layers, and the axes deal them out to stages.
    fn deal(&self, label: Label, axes: &[Axis]) -> Option<&'a Deal> {
        let (Label::Dim(dim), [_]) = (label, axes) else { return None };
        self.target.dims.deal(dim)
    }

    fn head(&mut self, op: &str, value: &Tensor, axes: &[Axis], options: &str) -> String {
        if !self.groups.iter().any(|known| known == axes) {
            self.groups.push(axes.to_vec());
        }
        let (channel, groups) = (channel(&mut self.channels), self.group_name(axes));
        format!("\"stablehlo.{op}\"({value}) <{{{channel}, replica_groups = {groups}, {options}}}>")
    }

    /// For each axis in turn: how many pieces there are before it, their length, and that length
    /// once padded for the axis to divide it.
    fn levels(&self, mut extent: u64, axes: &[Axis]) -> Vec<[u64; 3]> {
        let mut pieces = 1;
        let levels = axes.iter().map(|&axis| {
            let size = self.target.mesh.size(axis);
            let level = [pieces, extent, extent.next_multiple_of(size)];
            (pieces, extent) = (pieces * size, extent.div_ceil(size));
            level
        });
        levels.filter(|[_, extent, padded]| extent != padded).collect_vec()
    }

    /// Lays an axis out as equal shards, end to end.
    fn pad(&self, writer: &mut Writer, value: &Tensor, label: Label, axes: &[Axis]) -> Tensor {
        if let Some(deal) = self.deal(label, axes) {
            let layers = layers_in_slots(writer, deal, SHARD, 0);
            return reordered(writer, value, label, &layers);
        }
        self.levels(value.len(label), axes).into_iter().fold(
            value.clone(),
            |value, [pieces, extent, padded]| {
                let value = writer.regroup(&value, &[label], &[(SHARD, pieces), (label, extent)]);
                let value = writer.pad(&value, label, padded, 0.0);
                writer.merge(&value, &[SHARD, label], label)
            },
        )
    }

    fn unpad(
        &self,
        writer: &mut Writer,
        value: &Tensor,
        label: Label,
        axes: &[Axis],
        len: u64,
    ) -> Tensor {
        if let Some(deal) = self.deal(label, axes) {
            let places = deal.places().map(|place| place as f64).collect_vec();
            let places = writer.table(SHARD, &places, DType::I32);
            return reordered(writer, value, label, &places);
        }
        self.levels(len, axes).into_iter().rev().fold(
            value.clone(),
            |value, [pieces, extent, padded]| {
                let value = writer.regroup(&value, &[label], &[(SHARD, pieces), (label, padded)]);
                let value = writer.slice(&value, label, 0, extent);
                writer.merge(&value, &[SHARD, label], label)
            },
        )
    }
}

/// The layer in each slot of each stage, or `padding`.
fn layers_in_slots(writer: &mut Writer, deal: &Deal, label: Label, padding: u64) -> Tensor {
    let mut layers = vec![padding as f64; (deal.stages * deal.slots()) as usize];
    deal.places().enumerate().for_each(|(layer, place)| layers[place as usize] = layer as f64);
    writer.table(label, &layers, DType::I32)
}

/// The elements at these indices, which lie along [`SHARD`].
fn reordered(writer: &mut Writer, value: &Tensor, label: Label, indices: &Tensor) -> Tensor {
    writer.gather(value, label, indices).renamed(SHARD, label)
}

//! Chooses where the axes of a mesh lie on a cluster.
//!
//! The axes choose in order of their traffic. Each tries every way to take its devices from the
//! sides that are left, and keeps the one under which all traffic takes least time, with the later
//! axes filled in plainly. On a cluster of domains, the tensor axis first takes all it can of one.

use itertools::Itertools;
use palmc_ir::hardware::{AxisPlace, Cluster, Link, Placement, Stretch};
use palmc_ir::{Axis, AxisKind, Mesh};

use crate::cost::time::links::{Pattern, route};

/// A collective that runs so many times.
#[derive(Clone, Copy, Debug)]
pub struct Traffic<'a> {
    pub pattern: Pattern,
    pub axes: &'a [Axis],
    pub bytes: f64,
    pub times: f64,
}

/// The mesh must have all the devices of its slices.
pub fn place(cluster: &Cluster, mesh: &Mesh, traffic: &[Traffic]) -> Placement {
    let over = |axis: Axis| traffic.iter().filter(move |it| it.axes.contains(&axis));
    let shifts = |axis| over(axis).any(|it| matches!(it.pattern, Pattern::Shift(_)));
    let axes = mesh.all().map(|axis| AxisPlace { stretches: Vec::new(), cycle: shifts(axis) });
    let sides =
        cluster.sides((mesh.devices() / cluster.devices()).max(mesh.degree(AxisKind::Slice)));
    let mut placement = Placement { sides, axes: axes.collect() };
    // Stages cross the slices that are not replicas.
    let slices = placement.sides.first().filter(|side| side.link == Link::Slices);
    let crossed = slices.map_or(1, |side| side.size / mesh.degree(AxisKind::Slice));
    let across = |axis| if mesh.kind(axis) == AxisKind::Stage { crossed } else { 1 };
    let size = |axis| mesh.size(axis) / across(axis);
    let take = |placement: &mut Placement, axis, way: &[u64]| {
        take(placement, axis, &[&[way[0] * across(axis)], &way[1..]].concat())
    };

    let load = |axis| over(axis).map(|it| it.bytes * it.times).sum::<f64>();
    let order = mesh.all().sorted_by(|&a, &b| load(b).total_cmp(&load(a)).then(b.cmp(&a)));
    let has_domains = cluster.chip.rank() == 1;
    let (inner, order): (Vec<_>, Vec<_>) =
        order.partition(|&axis| has_domains && mesh.kind(axis) == AxisKind::Tensor);
    for axis in inner {
        let way = plain_way(size(axis), &room(&placement, mesh, axis));
        take(&mut placement, axis, &way);
    }
    let seconds = |placement: &Placement| -> f64 {
        let route = |it: &Traffic| route(cluster.chip, placement, it.pattern, it.axes, it.bytes);
        traffic.iter().map(|it| it.times * route(it).seconds).sum()
    };
    for (at, &axis) in order.iter().enumerate() {
        let mut best = (f64::INFINITY, Vec::new());
        for way in ways(size(axis), &room(&placement, mesh, axis)) {
            take(&mut placement, axis, &way);
            for &later in &order[at + 1..] {
                let way = plain_way(size(later), &room(&placement, mesh, later));
                take(&mut placement, later, &way);
            }
            // Rounding must not decide between ways that are equally good.
            let seconds = seconds(&placement);
            if seconds < best.0 * (1.0 - 1e-9) {
                best = (seconds, way);
            }
            order[at..].iter().for_each(|it| placement.axes[it.0 as usize].stretches.clear());
        }
        take(&mut placement, axis, &best.1);
    }
    in_mesh_order(placement)
}

/// How much of each side is left for an axis. The slices' own is the slice axis's.
fn room(placement: &Placement, mesh: &Mesh, axis: Axis) -> Vec<u64> {
    let crosses = mesh.kind(axis) == AxisKind::Slice;
    let sides = placement.sides.iter().enumerate();
    sides
        .map(|(at, side)| match crosses == (side.link == Link::Slices) {
            true => side.size / taken(placement, at),
            false => 1,
        })
        .collect()
}

fn taken(placement: &Placement, side: usize) -> u64 {
    let stretches = placement.axes.iter().flat_map(|place| &place.stretches);
    stretches.filter(|stretch| stretch.side == side).map(|stretch| stretch.size).product()
}

/// Each way to write `size` as a factor of each side's room, with the last sides fullest first.
fn ways(size: u64, room: &[u64]) -> Vec<Vec<u64>> {
    let Some((&last, before)) = room.split_last() else {
        return if size == 1 { vec![Vec::new()] } else { Vec::new() };
    };
    let most = gcd(size, last);
    let small = (1..=most.isqrt()).filter(|&factor| most.is_multiple_of(factor));
    let factors = small.flat_map(|factor| [factor, most / factor]).sorted().rev().dedup();
    let rest: u64 = before.iter().product();
    let mut all = Vec::new();
    for factor in factors.filter(|factor| rest.is_multiple_of(size / factor)) {
        all.extend(ways(size / factor, before).into_iter().update(|way| way.push(factor)));
    }
    all
}

/// The first of [`ways`].
fn plain_way(mut size: u64, room: &[u64]) -> Vec<u64> {
    let mut way = room.to_vec();
    for factor in way.iter_mut().rev() {
        *factor = gcd(size, *factor);
        size /= *factor;
    }
    way
}

/// The first axis on a side has neighbouring devices, and later ones are spaced out.
fn take(placement: &mut Placement, axis: Axis, way: &[u64]) {
    for (side, &size) in way.iter().enumerate().filter(|(_, size)| **size > 1) {
        let stretch = Stretch { side, size, stride: taken(placement, side) };
        placement.axes[axis.0 as usize].stretches.push(stretch);
    }
}

/// Spacing matters only on a torus. Elsewhere the devices keep the order of the mesh.
fn in_mesh_order(mut placement: Placement) -> Placement {
    let mut strides = vec![1; placement.sides.len()];
    for stretch in placement.axes.iter_mut().rev().flat_map(|place| &mut place.stretches) {
        if !placement.sides[stretch.side].link.is_torus() {
            stretch.stride = strides[stretch.side];
            strides[stretch.side] *= stretch.size;
        }
    }
    placement
}

fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}

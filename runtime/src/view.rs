//! Moving elements between a whole tensor and one device's buffer.

use std::ops::Range;

use itertools::{Itertools, iproduct, izip};
use palmc_ir::Mesh;
use palmc_ir::manifest::View;

use crate::region::{Region, Share};

/// How many elements are read at a time: few enough that a transpose stays in the cache.
const STRETCH: usize = 1 << 18;

/// A transpose goes in tiles with sides of this length, so that both sides stay in the cache.
const TILE: usize = 64;

/// Where one device's share of a tensor lies, in the tensor and in the buffer.
pub struct Placement {
    tensor_offset: usize,
    buffer_offset: usize,
    /// Outermost first.
    loops: Vec<Loop>,
    /// The length of the stretches that are contiguous on both sides.
    run: usize,
}

#[derive(Clone, Copy)]
struct Loop {
    count: usize,
    tensor_stride: usize,
    buffer_stride: usize,
}

impl Placement {
    /// `None` if the device holds only padding. The view must have been validated.
    pub fn new(view: &View, shape: &[u64], mesh: &Mesh, device: u64) -> Option<Self> {
        let held = Share::of(view, mesh, device)?;
        Some(Self::between(&Share::dense(Region::whole(shape)), &held, &held.region))
    }

    /// For a region that lies both in a part of a tensor and in a buffer.
    pub fn between(tensor: &Share, buffer: &Share, common: &Region) -> Self {
        let (tensor, buffer) = (tensor.narrowed(common), buffer.narrowed(common));
        let (mut loops, mut run) = (Vec::new(), 1);
        for dim in izip!(common.shape(), tensor.strides, buffer.strides).rev() {
            let [count, tensor_stride, buffer_stride] = <[u64; 3]>::from(dim).map(|it| it as usize);
            if tensor_stride == run && buffer_stride == run {
                run *= count;
            } else if count > 1 {
                loops.insert(0, Loop { count, tensor_stride, buffer_stride });
            }
        }
        let (tensor_offset, buffer_offset) = (tensor.offset as usize, buffer.offset as usize);
        Self { tensor_offset, buffer_offset, loops, run }
    }

    /// The elements of the buffer, if they lie there just as they do in the tensor.
    pub fn contiguous(&self) -> Option<Range<usize>> {
        self.loops.is_empty().then(|| self.buffer_offset..self.buffer_offset + self.run)
    }

    /// For a tensor that lacks so many of the elements before this share.
    pub fn without_first(self, elements: usize) -> Self {
        Self { tensor_offset: self.tensor_offset - elements, ..self }
    }

    pub fn scatter<T: Copy + Default>(&self, tensor: &[T], buffer: &mut [T]) {
        let (tensor, buffer) = (&tensor[self.tensor_offset..], &mut buffer[self.buffer_offset..]);
        copy(&self.loops, self.run, tensor, buffer, Loop::inward);
    }

    pub fn gather<T: Copy + Default>(&self, buffer: &[T], tensor: &mut [T]) {
        let (buffer, tensor) = (&buffer[self.buffer_offset..], &mut tensor[self.tensor_offset..]);
        copy(&self.loops, self.run, buffer, tensor, Loop::outward);
    }

    /// As [`Self::scatter`], from a tensor that is read a stretch at a time.
    pub fn scatter_from<E>(&self, read: &mut Read<E>, buffer: &mut [f32]) -> Result<(), E> {
        let buffer = &mut buffer[self.buffer_offset..];
        scatter_stretches(&self.loops, self.run, self.tensor_offset, read, buffer)
    }
}

type Read<'a, E> = dyn FnMut(Range<u64>) -> Result<Vec<f32>, E> + 'a;

impl Loop {
    fn inward(&self) -> [usize; 2] {
        [self.tensor_stride, self.buffer_stride]
    }

    fn outward(&self) -> [usize; 2] {
        [self.buffer_stride, self.tensor_stride]
    }
}

fn copy<T: Copy + Default>(
    loops: &[Loop],
    run: usize,
    from: &[T],
    to: &mut [T],
    strides: fn(&Loop) -> [usize; 2],
) {
    let mut loops = loops.iter().map(|each| (each.count, strides(each))).collect_vec();
    let along = |side: usize| loops.iter().position(|(_, strides)| strides[side] == 1);
    match (along(0), along(1)) {
        (Some(read), Some(written)) if read != written => {
            let ((columns, [_, to_stride]), (rows, [from_stride, _])) =
                (loops[read], loops[written]);
            loops.retain(|(_, strides)| !strides.contains(&1));
            visit(&loops, from, to, &|from, to| {
                transpose([rows, columns], from, from_stride, to, to_stride);
            });
        }
        _ => visit(&loops, from, to, &|from, to| to[..run].copy_from_slice(&from[..run])),
    }
}

/// Calls `body` at each point of a nest of loops, given as counts and the strides of both sides.
fn visit<T>(
    loops: &[(usize, [usize; 2])],
    from: &[T],
    to: &mut [T],
    body: &impl Fn(&[T], &mut [T]),
) {
    let Some((&(count, [from_stride, to_stride]), inner)) = loops.split_first() else {
        return body(from, to);
    };
    for at in 0..count {
        visit(inner, &from[at * from_stride..], &mut to[at * to_stride..], body);
    }
}

/// Goes through a tile of its own: rows a power of two apart evict each other from the cache.
fn transpose<T: Copy + Default>(
    [rows, columns]: [usize; 2],
    from: &[T],
    from_stride: usize,
    to: &mut [T],
    to_stride: usize,
) {
    let mut tile = [[T::default(); TILE]; TILE];
    for (column, row) in iproduct!((0..columns).step_by(TILE), (0..rows).step_by(TILE)) {
        let (height, width) = (TILE.min(rows - row), TILE.min(columns - column));
        for (at, line) in tile[..height].iter_mut().enumerate() {
            line[..width].copy_from_slice(&from[(row + at) * from_stride + column..][..width]);
        }
        for at in 0..width {
            let written = &mut to[(column + at) * to_stride + row..][..height];
            written.iter_mut().zip(&tile).for_each(|(element, line)| *element = line[at]);
        }
    }
}

fn scatter_stretches<E>(
    loops: &[Loop],
    run: usize,
    start: usize,
    read: &mut Read<E>,
    buffer: &mut [f32],
) -> Result<(), E> {
    let range = |start: usize, length: usize| start as u64..(start + length) as u64;
    let Some((outer, inner)) = loops.split_first() else {
        for (at, part) in buffer[..run].chunks_mut(STRETCH).enumerate() {
            part.copy_from_slice(&read(range(start + at * STRETCH, part.len()))?);
        }
        return Ok(());
    };
    let span = run + inner.iter().map(|each| (each.count - 1) * each.tensor_stride).sum::<usize>();
    let at_once = (STRETCH / outer.tensor_stride).max(1);
    for first in (0..outer.count).step_by(at_once) {
        let (start, buffer) =
            (start + first * outer.tensor_stride, &mut buffer[first * outer.buffer_stride..]);
        if span > STRETCH {
            scatter_stretches(inner, run, start, read, buffer)?;
            continue;
        }
        let count = at_once.min(outer.count - first);
        let stretch = read(range(start, (count - 1) * outer.tensor_stride + span))?;
        copy(&[&[Loop { count, ..*outer }], inner].concat(), run, &stretch, buffer, Loop::inward);
    }
    Ok(())
}

/// One device for each shard of a view. The others hold copies.
pub fn owners(view: &View, mesh: &Mesh) -> Vec<u64> {
    replicas(view, mesh).swap_remove(0)
}

/// Sets of devices, each of which holds the whole view once.
pub fn replicas(view: &View, mesh: &Mesh) -> Vec<Vec<u64>> {
    mesh.groups(&view.axes())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_order_of_dimensions_is_copied_both_ways() {
        let shapes = [[3, TILE + 5, 2 * TILE + 1], [TILE, 1, 7]];
        for (shape, order) in iproduct!(shapes, (0..3).permutations(3)) {
            let (mut strides, mut length) = ([0; 3], 1);
            for dim in order {
                (strides[dim], length) = (length, length * shape[dim]);
            }
            let tensor = Share::dense(Region::whole(&shape.map(|size| size as u64)));
            let held = Share { strides: strides.map(|it| it as u64).into(), ..tensor.clone() };
            let placement = Placement::between(&tensor, &held, &held.region);
            let values = (0..length).collect_vec();
            let (mut buffer, mut back) = (vec![0; length], vec![0; length]);
            placement.scatter(&values, &mut buffer);
            let placed = iproduct!(0..shape[0], 0..shape[1], 0..shape[2])
                .map(|(a, b, c)| buffer[a * strides[0] + b * strides[1] + c * strides[2]]);
            assert!(placed.eq(0..length), "{shape:?} with strides {strides:?}");
            placement.gather(&buffer, &mut back);
            assert!(back == values, "{shape:?} with strides {strides:?}");
        }
    }
}

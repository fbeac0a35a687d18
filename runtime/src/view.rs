//! Moving elements between a whole tensor and one device's buffer.

use std::ops::Range;

use palmc_ir::Mesh;
use palmc_ir::manifest::View;

/// How many elements are read at a time: few enough that a transpose stays in the cache.
const STRETCH: usize = 1 << 18;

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
        let (mut tensor_offset, mut inner_elements) = (0, 1);
        let (mut loops, mut run) = (Vec::new(), 1);
        for (dim, size) in view.dims.iter().zip(shape).rev() {
            let shard = mesh.shard(dim.size, &dim.axes, device);
            if shard.is_empty() {
                return None;
            }
            tensor_offset += (dim.start + dim.step * shard.start) * inner_elements;
            let count = (shard.end - shard.start) as usize;
            if count > 1 {
                let tensor_stride = (dim.step * inner_elements) as usize;
                let buffer_stride = dim.stride as usize;
                if tensor_stride == run && buffer_stride == run {
                    run *= count;
                } else {
                    loops.insert(0, Loop { count, tensor_stride, buffer_stride });
                }
            }
            inner_elements *= size;
        }
        let (tensor_offset, buffer_offset) = (tensor_offset as usize, view.offset as usize);
        Some(Self { tensor_offset, buffer_offset, loops, run })
    }

    pub fn scatter<T: Copy>(&self, tensor: &[T], buffer: &mut [T]) {
        let (tensor, buffer) = (&tensor[self.tensor_offset..], &mut buffer[self.buffer_offset..]);
        copy(&self.loops, self.run, tensor, buffer, Loop::inward);
    }

    pub fn gather<T: Copy>(&self, buffer: &[T], tensor: &mut [T]) {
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

fn copy<T: Copy>(
    loops: &[Loop],
    run: usize,
    from: &[T],
    to: &mut [T],
    strides: fn(&Loop) -> [usize; 2],
) {
    let Some((outer, inner)) = loops.split_first() else {
        return to[..run].copy_from_slice(&from[..run]);
    };
    let [from_stride, to_stride] = strides(outer);
    if inner.is_empty() && run == 1 {
        return (0..outer.count).for_each(|at| to[at * to_stride] = from[at * from_stride]);
    }
    for at in 0..outer.count {
        copy(inner, run, &from[at * from_stride..], &mut to[at * to_stride..], strides);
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
    let axes: Vec<_> = view.dims.iter().flat_map(|dim| dim.axes.iter().copied()).collect();
    mesh.groups(&axes).swap_remove(0)
}

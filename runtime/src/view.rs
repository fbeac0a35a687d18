//! Moving elements between a whole tensor and one device's buffer.

use palmc_ir::Mesh;
use palmc_ir::manifest::View;

/// Where one device's share of a tensor lies, in the tensor and in the buffer.
pub struct Placement {
    tensor_offset: usize,
    buffer_offset: usize,
    /// Outermost first.
    loops: Vec<Loop>,
    /// The length of the stretches that are contiguous on both sides.
    run: usize,
}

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
        runs(&self.loops, self.tensor_offset, self.buffer_offset, &mut |from, to| {
            buffer[to..][..self.run].copy_from_slice(&tensor[from..][..self.run]);
        });
    }

    pub fn gather<T: Copy>(&self, buffer: &[T], tensor: &mut [T]) {
        runs(&self.loops, self.tensor_offset, self.buffer_offset, &mut |to, from| {
            tensor[to..][..self.run].copy_from_slice(&buffer[from..][..self.run]);
        });
    }
}

/// Visits the start of each run, in the tensor and in the buffer.
fn runs(loops: &[Loop], tensor: usize, buffer: usize, visit: &mut impl FnMut(usize, usize)) {
    let Some((outer, inner)) = loops.split_first() else { return visit(tensor, buffer) };
    for at in 0..outer.count {
        runs(inner, tensor + at * outer.tensor_stride, buffer + at * outer.buffer_stride, visit);
    }
}

/// One device for each shard of a view. The others hold copies.
pub fn owners(view: &View, mesh: &Mesh) -> Vec<u64> {
    let axes: Vec<_> = view.dims.iter().flat_map(|dim| dim.axes.iter().copied()).collect();
    mesh.groups(&axes).swap_remove(0)
}

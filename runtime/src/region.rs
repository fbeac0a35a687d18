//! Parts of a tensor, and where they lie in memory.

use std::fmt;

use itertools::Itertools;
use palmc_ir::Mesh;
use palmc_ir::manifest::View;
use serde::{Deserialize, Serialize};

/// `count` indices of one dimension, `step` apart. There is at least one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "[u64; 3]", into = "[u64; 3]")]
pub struct Indices {
    start: u64,
    step: u64,
    count: u64,
}

/// Some indices of each dimension of a tensor.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Region(Vec<Indices>);

/// A region that lies in an array. The offset and the strides count elements.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Share {
    pub region: Region,
    pub offset: u64,
    pub strides: Vec<u64>,
}

impl Indices {
    fn last(self) -> u64 {
        self.start + self.step * (self.count - 1)
    }

    fn common(self, other: Self) -> Option<Self> {
        let last = self.last().min(other.last());
        let passed = other.start.saturating_sub(self.start).div_ceil(self.step);
        let own = (self.start + passed * self.step..=last).step_by(self.step as usize);
        let mut both = own.filter(|index| (index - other.start).is_multiple_of(other.step));
        let start = both.next()?;
        Some(match both.next().map(|second| second - start) {
            Some(step) => Self { start, step, count: (last - start) / step + 1 },
            None => Self { start, step: 1, count: 1 },
        })
    }
}

impl Region {
    pub fn whole(shape: &[u64]) -> Self {
        Self(shape.iter().map(|&count| Indices { start: 0, step: 1, count }).collect())
    }

    pub fn shape(&self) -> Vec<u64> {
        self.0.iter().map(|indices| indices.count).collect()
    }

    pub fn elements(&self) -> u64 {
        self.0.iter().map(|indices| indices.count).fold(1, u64::saturating_mul)
    }

    /// It adds up over the parts of a region as [`Self::elements`] does, and changes if one moves.
    pub fn moment(&self) -> u64 {
        let sum = |&Indices { start, step, count }: &Indices| {
            let pairs = (u128::from(count) * u128::from(count.saturating_sub(1)) / 2) as u64;
            count.wrapping_mul(start + 1).wrapping_add(step.wrapping_mul(pairs))
        };
        self.0.iter().map(sum).fold(1, u64::wrapping_mul)
    }

    /// What must hold of one that was read from a file, before any other method is called.
    pub fn lies_in(&self, shape: &[u64]) -> bool {
        let fits = |(&Indices { start, step, count }, &size): (&Indices, &u64)| {
            step > 0 && count > 0 && step.saturating_mul(count - 1).saturating_add(start) < size
        };
        self.0.len() == shape.len() && self.0.iter().zip(shape).all(fits)
    }

    pub fn common(&self, other: &Self) -> Option<Self> {
        self.0.iter().zip(&other.0).map(|(a, b)| a.common(*b)).collect::<Option<_>>().map(Self)
    }

    /// Cuts it into parts of at most `limit` elements, which follow each other in row-major order.
    pub fn split(self, limit: u64) -> Vec<Self> {
        let outermost = self.0.iter().position(|indices| indices.count > 1);
        let Some(dim) = outermost.filter(|_| self.elements() > limit) else { return vec![self] };
        let Indices { start, step, count } = self.0[dim];
        let at_once = (limit / (self.elements() / count)).max(1);
        let part = |first: u64| {
            let mut part = self.clone();
            part.0[dim] =
                Indices { start: start + step * first, step, count: at_once.min(count - first) };
            part.split(limit)
        };
        (0..count).step_by(at_once as usize).flat_map(part).collect()
    }
}

impl Share {
    /// `None` if the device holds only padding. The view must have been validated.
    pub fn of(view: &View, mesh: &Mesh, device: u64) -> Option<Self> {
        view.only
            .is_none_or(|(axis, place)| mesh.coordinate(device, axis) == place)
            .then_some(())?;
        let indices = view.dims.iter().map(|dim| {
            let shard = mesh.shard(dim.size, &dim.axes, device);
            let (start, count) = (dim.start + dim.step * shard.start, shard.end - shard.start);
            (count > 0).then_some(Indices { start, step: dim.step, count })
        });
        Some(Self {
            region: Region(indices.collect::<Option<_>>()?),
            offset: view.offset,
            strides: view.dims.iter().map(|dim| dim.stride).collect(),
        })
    }

    /// In a row-major array that holds nothing else.
    pub fn dense(region: Region) -> Self {
        let shape = region.shape();
        let strides = (1..=shape.len()).map(|inner| shape[inner..].iter().product()).collect();
        Self { region, offset: 0, strides }
    }

    /// Where a part of its region lies in the same array.
    pub fn narrowed(&self, part: &Region) -> Self {
        let mut narrowed = Self { region: part.clone(), ..self.clone() };
        for ((own, part), stride) in self.region.0.iter().zip(&part.0).zip(&mut narrowed.strides) {
            narrowed.offset += (part.start - own.start) / own.step * *stride;
            *stride *= part.step / own.step;
        }
        narrowed
    }
}

impl From<[u64; 3]> for Indices {
    fn from([start, step, count]: [u64; 3]) -> Self {
        // Nothing else bounds the step after a single index.
        Self { start, step: if count == 1 { 1 } else { step }, count }
    }
}

impl From<Indices> for [u64; 3] {
    fn from(Indices { start, step, count }: Indices) -> Self {
        [start, step, count]
    }
}

/// As a slice in NumPy: `[0:5:2,64:128]`.
impl fmt::Display for Region {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let slice = |indices: &Indices| match indices.step {
            1 => format!("{}:{}", indices.start, indices.last() + 1),
            step => format!("{}:{}:{step}", indices.start, indices.last() + 1),
        };
        write!(f, "[{}]", self.0.iter().map(slice).join(","))
    }
}

#[cfg(test)]
mod tests {
    use itertools::iproduct;

    use super::*;

    fn listed(Indices { start, step, count }: Indices) -> Vec<u64> {
        (0..count).map(|at| start + step * at).collect()
    }

    fn points(region: &Region) -> Vec<Vec<u64>> {
        region.0.iter().copied().map(listed).multi_cartesian_product().collect()
    }

    #[test]
    fn common_indices_are_those_in_both() {
        let all = iproduct!(0..5, 1..5, 1..6).map(|it| Indices::from(<[u64; 3]>::from(it)));
        for (a, b) in iproduct!(all.clone(), all) {
            let both = listed(a).into_iter().filter(|at| listed(b).contains(at)).collect_vec();
            assert_eq!(a.common(b).map(listed).unwrap_or_default(), both, "{a:?} {b:?}");
        }
    }

    #[test]
    fn parts_are_small_enough_and_in_order() {
        let region = Region([[1, 2, 3], [4, 1, 1], [0, 3, 4], [2, 1, 5]].map(Indices::from).into());
        for limit in 1..70 {
            let parts = region.clone().split(limit);
            assert!(parts.iter().all(|part| part.elements() <= limit));
            assert_eq!(parts.iter().flat_map(points).collect_vec(), points(&region));
        }
    }
}

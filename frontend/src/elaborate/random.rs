//! Random numbers. Each depends only on the seed, its site in the source, the step, the layer and
//! its own index, so no mesh, loop schedule or recomputation can change it.

use std::cmp::Reverse;
use std::hash::Hasher;

use itertools::Itertools;
use palmc_ir::{DType, Dim, Func, OpKind, Value};

use super::Elaborator;
use super::errors::Result;
use super::value::{Arg, Val};

impl Elaborator<'_> {
    pub(super) fn uniform(&mut self, dims: &Arg) -> Result<Val> {
        self.check_not_scanning("a draw of random numbers")?;
        let dims = match (&dims.val, &self.context.initialising) {
            (Val::None, Some(declared)) => declared.clone(),
            (Val::None, None) => {
                let error = self.error("random numbers need dimensions here");
                let hint = "only the initial value of a `param` or `state` may leave `dims` out";
                return self.fail(error.hint(hint));
            }
            _ => self.new_dims(dims)?,
        };
        self.check_extent(&dims)?;
        let [first, second] = self.counter_groups(&dims)?.map(|group| {
            let indices = group.iter().map(|&dim| (self.ir().single(OpKind::Iota(dim), &[]), dim));
            let indices = indices.collect_vec();
            self.linear_index(&indices)
        });
        // The widest operand sets the result's order in memory, which should be the caller's.
        let first = self.shaped_as(first, &[self.hidden_dims(), dims].concat());
        let [key, other_key] = self.keys()?;
        let bits = self.ir().map(Func::Hash, [key, other_key, first, second]);
        Ok(self.emit(OpKind::Map(Func::Uniform), &[bits])?.into())
    }

    /// Names this visit to the current site, apart from all others.
    pub(super) fn visit(&mut self, what: &str) -> String {
        let site = format!("{}/{what}", self.context.site);
        self.steps += site.len() as u64 / 64;
        let visits = self.context.visits.entry(site.clone()).or_default();
        *visits += 1;
        format!("{site}#{visits}")
    }

    fn keys(&mut self) -> Result<[Value; 2]> {
        let mut hasher = fnv::FnvHasher::default();
        hasher.write(self.visit("uniform").as_bytes());
        let hash = hasher.finish();
        let [low, high, zero] = [hash as i32, (hash >> 32) as i32, 0]
            .map(|word| self.ir().constant(word.into(), DType::I32));
        let loops = self.context.turns.iter().map(|turn| turn.over).collect_vec();
        let layers = loops.into_iter().map(|dim| Ok((self.layer_tensor(dim, 0)?, dim)));
        let layers: Vec<_> = layers.try_collect()?;
        let layer = self.linear_index(&layers);
        let seed = self.seeds[self.context.stage as usize];
        let step = self.step_inputs().map_or(zero, |steps| steps.step);
        let ir = self.ir();
        Ok([ir.map(Func::Hash, [seed, low, step, layer]), ir.map(Func::Add, [seed, high])])
    }

    /// Shares the dimensions between the two 32-bit counters. An even share also keeps the
    /// counters, which are computed outside every loop, far smaller than the result.
    fn counter_groups(&mut self, dims: &[Dim]) -> Result<[Vec<Dim>; 2]> {
        let mut groups = [Vec::new(), Vec::new()];
        let largest_first = |&&dim: &&Dim| (Reverse(self.dims.size(dim)), self.source_name(dim));
        for &dim in dims.iter().sorted_by_key(largest_first) {
            let smaller = self.dims.product(&groups[1]) < self.dims.product(&groups[0]);
            groups[usize::from(smaller)].push(dim);
        }
        if groups.iter().any(|group| self.dims.product(group) > 1 << 32) {
            let error = self.error(format!("too many random numbers: {}", self.with_sizes(dims)));
            return self.fail(error.hint("the dimensions must form two groups of at most 2^32"));
        }
        groups.iter_mut().for_each(|group| group.sort_by_key(|&dim| self.source_name(dim)));
        Ok(groups)
    }

    /// Without the suffix that depends on which other dimensions came first.
    pub(super) fn source_name(&self, dim: Dim) -> &str {
        self.dims.name(dim).split('\'').next().unwrap_or_default()
    }

    /// The row-major position, from an index along each dimension.
    fn linear_index(&mut self, indices: &[(Value, Dim)]) -> Value {
        let Some((&(first, _), rest)) = indices.split_first() else {
            return self.ir().constant(0.0, DType::I32);
        };
        rest.iter().fold(first, |outer, &(index, dim)| {
            let scaled = self.with_constant(Func::Mul, outer, self.dims.size(dim) as f64);
            self.ir().map(Func::Add, [scaled, index])
        })
    }
}

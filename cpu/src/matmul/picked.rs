//! Matmuls in which an index picks a matrix for each row. No row is moved: the lists of where the rows
//! lie are sorted instead, so each matrix's rows are gathered as they are packed.

use std::cmp::Reverse;
use std::ops::Range;

use itertools::{Itertools, iproduct};
use palmc_ir::{DType, cpu};

use super::{Part, blocked, thin};
use crate::matrix::{Layout, Matrix, stretches};
use crate::{Buffer, Error, Isa, Machine};

pub struct PickedMatmul {
    /// If it scatters, the picking rows are this one's columns.
    left: Layout,
    right: Layout,
    result: Layout,
    indices: Layout,
    scatters: bool,
    adds: bool,
}

/// A rectangle of one matrix's product.
struct Task {
    matrix: usize,
    rows: Range<usize>,
    columns: Range<usize>,
    depth: Range<usize>,
}

impl PickedMatmul {
    pub fn new(
        cpu::PickedMatmul { matmul, indices, scatters }: &cpu::PickedMatmul,
    ) -> Result<Self, Error> {
        let cpu::Matmul { lengths, batch, rows, columns, depth, .. } = matmul;
        if indices.dtype != DType::I32 {
            return Err("indices are not i32");
        }
        let (picking, [of_right, of_result]) = match scatters {
            true => (depth, [&[], &batch[..]]),
            false => (rows, [&batch[..], &[]]),
        };
        Ok(Self {
            left: Layout::read(&matmul.left, lengths, [&[], rows, depth])?,
            right: Layout::read(&matmul.right, lengths, [of_right, depth, columns])?,
            result: Layout::written(&matmul.result, lengths, [of_result, rows, columns])?,
            indices: Layout::read(indices, lengths, [&[], &[], picking])?,
            scatters: *scatters,
            adds: matmul.adds,
        })
    }

    pub fn run(&self, buffers: &[Buffer], machine: Machine) -> Result<(), Error> {
        let (isa, matrices) = (machine.isa, self.right.size()[0].max(self.result.size()[0]));
        let (order, groups) = self.sorted(buffers, isa, matrices)?;
        let (left, other) = match self.scatters {
            true => (self.left.with_columns(&order), self.right.with_rows(&order)),
            false => (self.left.with_rows(&order), self.result.with_rows(&order)),
        };
        let (right, result) =
            if self.scatters { (&other, &self.result) } else { (&self.right, &other) };
        let ([_, rows, depth], [.., columns]) = (left.size(), right.size());
        let (left, right, result) =
            (left.bind(buffers)?.get(0), right.bind(buffers)?, result.bind(buffers)?);

        // As in decoding, where a matrix seldom has more than one row.
        let is_thin =
            !self.scatters && rows <= matrices && right.get(0).transposed().has_whole_rows();
        let most_rows = if is_thin { thin::MOST_ROWS } else { blocked::MOST_ROWS };
        let mut tasks = Vec::new();
        for (matrix, group) in groups[..matrices].iter().cloned().enumerate() {
            let (rows, depth) = if self.scatters { (0..rows, group) } else { (group, 0..depth) };
            if depth.is_empty() {
                self.clear(result.get(matrix), isa);
                continue;
            }
            let (rows, columns) =
                (even(rows, most_rows, 1), even(0..columns, blocked::MOST_COLUMNS, blocked::PANEL));
            tasks.extend(iproduct!(rows, columns).map(|(rows, columns)| Task {
                matrix,
                rows,
                columns,
                depth: depth.clone(),
            }));
        }
        if !self.scatters {
            self.clear(result.get(0).rows(groups[matrices].clone()), isa);
        }
        // The longest go first, so that the cores end together.
        tasks.sort_by_key(|task| Reverse(task.rows.len() * task.depth.len()));
        let most = |length: fn(&Task) -> usize| tasks.iter().map(length).max().unwrap_or(0);
        let size = [most(|it| it.rows.len()), most(|it| it.columns.len()), depth];
        let part = |Task { matrix, rows, columns, depth }: &Task| {
            let [of_right, of_result] = if self.scatters { [0, *matrix] } else { [*matrix, 0] };
            Part {
                left: left.rows(rows.clone()).columns(depth.clone()),
                right: right.get(of_right).rows(depth.clone()).columns(columns.clone()),
                result: result.get(of_result).rows(rows.clone()).columns(columns.clone()),
                adds: self.adds,
            }
        };
        machine.share(tasks.len(), |claims| {
            let parts = claims.map(|number| part(&tasks[number]));
            if is_thin {
                thin::multiply(isa, size, parts)
            } else {
                blocked::multiply(isa, size, parts)
            }
        });
        Ok(())
    }

    /// The rows in the order of their matrices, and each matrix's stretch of those. One more stretch
    /// has the rows that pick none.
    fn sorted(
        &self,
        buffers: &[Buffer],
        isa: Isa,
        matrices: usize,
    ) -> Result<(Vec<usize>, Vec<Range<usize>>), Error> {
        let mut indices = vec![0_u32; self.indices.size()[2]];
        self.indices.bind(buffers)?.get(0).copy_to(isa, bytemuck::cast_slice_mut(&mut indices), 0);
        let mut members = vec![Vec::new(); matrices + 1];
        for (row, index) in indices.into_iter().enumerate() {
            members[matrices.min(index as usize)].push(row);
        }
        let ends = members.iter().scan(0, |end, rows| {
            *end += rows.len();
            Some(*end - rows.len()..*end)
        });
        Ok((members.concat(), ends.collect_vec()))
    }

    fn clear(&self, result: Matrix, isa: Isa) {
        if !self.adds {
            result.copy_from(isa, &vec![0.0; result.width()], 0);
        }
    }
}

/// Cuts a range into few parts of about one length, which is a multiple of `unit`.
fn even(all: Range<usize>, most: usize, unit: usize) -> impl Iterator<Item = Range<usize>> + Clone {
    let length = all.len().div_ceil(all.len().div_ceil(most).max(1)).max(1).next_multiple_of(unit);
    stretches(all.len(), length).map(move |part| all.start + part.start..all.start + part.end)
}

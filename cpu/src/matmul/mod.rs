//! Matmuls. A task takes one rectangle of one result, through the whole depth.

mod blocked;
mod picked;
mod streamed;
mod thin;

use std::ops::Range;
use std::sync::OnceLock;

use itertools::Itertools;
use palmc_ir::cpu;

pub use self::picked::PickedMatmul;
use crate::matrix::{Layout, Matrix, stretches};
use crate::{Buffer, Error, Machine};

/// With fewer multiplications in a task, waking a thread for it costs more than it saves.
const LEAST_TASK: usize = 1 << 21;
/// A task reads each element of its operands from memory once, which takes as long as so many
/// multiplications.
const READING: usize = 16;
/// Up to so many rows, to transpose a matrix of weights takes about as long as to multiply by it.
const FEW_ROWS: usize = 2 * blocked::PANEL;

pub struct Matmul {
    left: Layout,
    right: Layout,
    result: Layout,
    adds: bool,
    /// They suit the machine of the first call, and are right on any.
    tasks: OnceLock<Tasks>,
}

struct Tasks {
    is_thin: bool,
    /// Whether the transpose of the result is computed, from the operands in the other order.
    is_turned: bool,
    /// The most rows and columns of any.
    size: [usize; 2],
    /// The rows and columns of each, within one result.
    rectangles: Vec<(Range<usize>, Range<usize>)>,
}

/// What one task computes.
#[derive(Clone, Copy)]
struct Part<'a> {
    left: Matrix<'a>,
    right: Matrix<'a>,
    result: Matrix<'a>,
    adds: bool,
}

impl Matmul {
    pub fn new(matmul: &cpu::Matmul) -> Result<Self, Error> {
        let cpu::Matmul { lengths, batch, rows, columns, depth, .. } = matmul;
        Ok(Self {
            left: Layout::read(&matmul.left, lengths, [batch, rows, depth])?,
            right: Layout::read(&matmul.right, lengths, [batch, depth, columns])?,
            result: Layout::written(&matmul.result, lengths, [batch, rows, columns])?,
            adds: matmul.adds,
            tasks: OnceLock::new(),
        })
    }

    pub fn run(&self, buffers: &[Buffer], machine: Machine) -> Result<(), Error> {
        let (left, right) = (self.left.bind(buffers)?, self.right.bind(buffers)?);
        let result = self.result.bind(buffers)?;
        let ([batch, rows, columns], [.., depth]) = (self.result.size(), self.left.size());
        let Tasks { is_thin, is_turned, size: [height, width], ref rectangles } =
            *self.tasks.get_or_init(|| {
                let has_whole_columns = right.get(0).transposed().has_whole_rows();
                Tasks::new([batch, rows, columns, depth], has_whole_columns, machine.pool.cores())
            });
        let part = |task: usize| {
            let (number, (rows, columns)) =
                (task / rectangles.len(), &rectangles[task % rectangles.len()]);
            let [left, right, result] = match is_turned {
                true => [&right, &left, &result].map(|it| it.get(number).transposed()),
                false => [&left, &right, &result].map(|it| it.get(number)),
            };
            Part {
                left: left.rows(rows.clone()),
                right: right.columns(columns.clone()),
                result: result.rows(rows.clone()).columns(columns.clone()),
                adds: self.adds,
            }
        };
        let (isa, size) = (machine.isa, [height, width, depth]);
        let tasks = batch * rectangles.len();
        let per_task = LEAST_TASK.div_ceil(cost(size));
        machine.share(tasks.div_ceil(per_task), |claims| {
            let parts =
                claims.flat_map(|claim| claim * per_task..tasks.min((claim + 1) * per_task));
            match is_thin {
                true => thin::multiply(isa, size, parts.map(part)),
                false => blocked::multiply(isa, size, parts.map(part)),
            }
        });
        Ok(())
    }
}

impl Tasks {
    /// `has_whole_columns` is of the right operand.
    fn new(
        [batch, rows, columns, depth]: [usize; 4],
        has_whole_columns: bool,
        cores: usize,
    ) -> Self {
        let is_thin = has_whole_columns && rows <= thin::MOST_ROWS;
        let is_turned =
            has_whole_columns && !is_thin && rows <= FEW_ROWS && 4 * rows <= columns.min(depth);
        let [rows, columns] = if is_turned { [columns, rows] } else { [rows, columns] };
        let size @ [height, width] = task_size([batch, rows, columns, depth], cores);
        let rectangles = stretches(rows, height).cartesian_product(stretches(columns, width));
        Self { is_thin, is_turned, size, rectangles: rectangles.collect() }
    }
}

/// A task's time, in multiplications.
fn cost([rows, columns, depth]: [usize; 3]) -> usize {
    depth * (rows * columns + READING * (rows + columns))
}

/// The rows and columns of a task, with which the last core finishes soonest. No result depends on them.
fn task_size([batch, rows, columns, depth]: [usize; 4], cores: usize) -> [usize; 2] {
    let sizes = |len: usize, unit: usize, most: usize| {
        let least_parts = len.div_ceil(most);
        (least_parts..least_parts + 4 * cores)
            .map(move |parts| len.div_ceil(parts).next_multiple_of(unit).min(len))
    };
    let time = |&[height, width]: &[usize; 2]| {
        let tasks = batch * rows.div_ceil(height) * columns.div_ceil(width);
        // Cores differ in speed and start late, so some end a part of a task after the others.
        let stragglers = usize::from(cores > 1);
        (4 * tasks.div_ceil(cores) + stragglers) * cost([height, width, depth])
    };
    let heights = sizes(rows, blocked::STRIP, blocked::MOST_ROWS);
    let all = heights.flat_map(|height| {
        sizes(columns, blocked::PANEL, blocked::MOST_COLUMNS).map(move |width| [height, width])
    });
    all.min_by_key(time).unwrap_or([rows, columns])
}

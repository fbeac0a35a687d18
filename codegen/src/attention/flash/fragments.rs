//! A warp's tiles, spread over its threads' registers as the tensor cores want them.
//!
//! Held tokens run down a tile. Lane `4g + t` has rows `g`, `g + 8` and so on, and in each of them
//! columns `2t` and `2t + 1` of every eight.

use std::collections::HashMap;

use itertools::{Itertools, iproduct};
use palmc_ir::hardware::Platform;
use palmc_ir::{Comparison, DType, Reduction};

use crate::attention::tile::Tiles;
use crate::gpu::{Control, Reg, TILE, Thread, Ty};
use crate::hlo::{Label, Shape, Tensor, Writer};

/// The lanes that share a row.
pub const QUAD: u64 = 4;

/// One thread's part of a tile, by row and then by column. A single row or column is repeated.
#[derive(Clone)]
pub struct Grid(pub Vec<Vec<Reg>>);

/// Tokens' features in shared memory.
#[derive(Clone, Copy)]
pub struct Matrix {
    pub start: Reg,
    pub tokens: u64,
    pub features: u64,
    pub is_held: bool,
}

#[derive(Clone)]
enum Fragment {
    Registers(Grid),
    Shared(Matrix),
    /// Not yet computed, in case the tensor cores can add it to something.
    Product(Tensor, Matrix),
}

pub struct Fragments<'a> {
    pub thread: &'a mut Thread,
    pub lane: Reg,
    /// Only gives names.
    names: Writer,
    by_name: HashMap<u32, Fragment>,
}

impl Grid {
    fn at(&self, row: usize, column: usize) -> Reg {
        let row = &self.0[row % self.0.len()];
        row[column % row.len()]
    }

    pub fn filled(value: Reg, [rows, columns]: [u64; 2]) -> Self {
        Self(vec![vec![value; columns.div_ceil(QUAD) as usize]; (rows / 8) as usize])
    }

    /// The same shape, with the next of these registers.
    pub fn refilled(&self, registers: &mut impl Iterator<Item = Reg>) -> Self {
        Self(self.0.iter().map(|row| registers.take(row.len()).collect()).collect())
    }
}

impl<'a> Fragments<'a> {
    pub fn new(thread: &'a mut Thread, lane: Reg) -> Self {
        Self { thread, lane, names: Writer::new(Platform::Cuda), by_name: HashMap::new() }
    }

    pub fn registers(&mut self, dtype: DType, grid: Grid) -> Tensor {
        self.name(dtype, Fragment::Registers(grid))
    }

    pub fn single(&mut self, dtype: DType, value: Reg) -> Tensor {
        self.registers(dtype, Grid(vec![vec![value]]))
    }

    pub fn matrix(&mut self, matrix: Matrix) -> Tensor {
        self.name(DType::Bf16, Fragment::Shared(matrix))
    }

    pub fn grid(&mut self, tensor: &Tensor) -> Grid {
        match self.by_name[&tensor.id()].clone() {
            Fragment::Registers(grid) => grid,
            Fragment::Product(left, right) => {
                let zero = Grid(vec![vec![self.thread.constant(0.0, Ty::F32)]]);
                let product = self.add_product(&zero, &left, right);
                self.by_name.insert(tensor.id(), Fragment::Registers(product.clone()));
                product
            }
            Fragment::Shared(_) => unreachable!("only the tensor cores read shared memory"),
        }
    }

    fn name(&mut self, dtype: DType, fragment: Fragment) -> Tensor {
        let tensor = self.names.fresh(dtype, Shape::new());
        self.by_name.insert(tensor.id(), fragment);
        tensor
    }

    fn each(
        &mut self,
        dtype: DType,
        operands: &[&Tensor],
        mut compute: impl FnMut(&mut Thread, &[Reg]) -> Reg,
    ) -> Tensor {
        let grids = operands.iter().map(|operand| self.grid(operand)).collect_vec();
        let rows = grids.iter().map(|grid| grid.0.len()).fold(1, usize::max);
        let columns = grids.iter().map(|grid| grid.0[0].len()).fold(1, usize::max);
        let mut element = |row, column| {
            compute(self.thread, &grids.iter().map(|grid| grid.at(row, column)).collect_vec())
        };
        let grid = (0..rows).map(|row| (0..columns).map(|at| element(row, at)).collect()).collect();
        self.registers(dtype, Grid(grid))
    }

    /// A held matrix is multiplied along its features, and a tile of scores along its columns.
    fn add_product(&mut self, start: &Grid, left: &Tensor, right: Matrix) -> Grid {
        let (held, scores) = match self.by_name[&left.id()] {
            Fragment::Shared(held) => (Some(held), Grid(Vec::new())),
            _ => (None, self.grid(left)),
        };
        let (rows, depth, width) = match held {
            Some(held) => (held.tokens as usize / 8, right.features, right.tokens),
            None => (scores.0.len(), right.tokens, right.features),
        };
        let row = |row| (0..(width / QUAD) as usize).map(|at| start.at(row, at)).collect_vec();
        let mut sum = (0..rows).map(row).collect_vec();
        for step in 0..depth / TILE {
            let lefts = (0..rows / 2).map(|tile| match held {
                Some(held) => self.load(held, [tile as u64, step], false),
                None => [(0, 0), (1, 0), (0, 2), (1, 2)].map(|(down, across)| {
                    let pair = &scores.0[2 * tile + down][4 * step as usize + across..];
                    self.thread.pack([pair[0], pair[1]])
                }),
            });
            let lefts = lefts.collect_vec();
            for across in 0..width / TILE {
                let rights = match held {
                    Some(_) => {
                        let [a, b, c, d] = self.load(right, [across, step], false);
                        [[a, c], [b, d]]
                    }
                    None => {
                        let [a, b, c, d] = self.load(right, [step, across], true);
                        [[a, b], [c, d]]
                    }
                };
                for (tile, half) in iproduct!(0..rows / 2, 0..2) {
                    let column = 4 * across as usize + 2 * half;
                    let places = [0, 1, 2, 3].map(|at| (2 * tile + at / 2, column + at % 2));
                    let old = places.map(|(row, column)| sum[row][column]);
                    let new = self.thread.multiply_matrices(lefts[tile], &rights[half], old);
                    places.into_iter().zip(new).for_each(|((row, at), new)| sum[row][at] = new);
                }
            }
        }
        Grid(sum)
    }

    fn load(&mut self, matrix: Matrix, square: [u64; 2], transposed: bool) -> [Reg; 4] {
        self.thread.load_square([matrix.start, self.lane], matrix.features, square, transposed)
    }
}

impl Control for Fragments<'_> {
    fn thread(&mut self) -> &mut Thread {
        self.thread
    }
}

/// A tile's labels follow from where it lies, so those that the callers give are not needed.
impl Tiles for Fragments<'_> {
    const UNIT: f64 = std::f64::consts::LOG2_E;
    const SCALES_LAST: bool = true;

    fn scalar(&mut self, value: f64, dtype: DType) -> Tensor {
        let constant = self.thread.constant(value, Ty::of(dtype));
        self.single(dtype, constant)
    }

    fn map(&mut self, op: &str, operands: &[&Tensor]) -> Tensor {
        if let ("add", [start, term]) = (op, operands)
            && let Fragment::Product(left, right) = self.by_name[&term.id()].clone()
        {
            let start = self.grid(start);
            let sum = self.add_product(&start, &left, right);
            return self.registers(DType::F32, sum);
        }
        self.each(operands[0].dtype, operands, |thread, x| thread.map(op, x))
    }

    fn power(&mut self, exponent: &Tensor) -> Tensor {
        self.each(DType::F32, &[exponent], |thread, x| thread.power_of_two(x[0]))
    }

    fn compare(&mut self, comparison: Comparison, left: &Tensor, right: &Tensor) -> Tensor {
        self.each(DType::Bool, &[left, right], |thread, x| thread.compare(comparison, x[0], x[1]))
    }

    fn select(&mut self, condition: &Tensor, yes: &Tensor, no: &Tensor) -> Tensor {
        self.each(yes.dtype, &[condition, yes, no], |thread, x| thread.select(x[0], x[1], x[2]))
    }

    /// Numbers are rounded when they are packed for a product or a store.
    fn convert(&mut self, operand: &Tensor, dtype: DType) -> Tensor {
        let grid = self.grid(operand);
        self.registers(dtype, grid)
    }

    fn reduce(&mut self, reduction: Reduction, operand: &Tensor, _: &[Label]) -> Tensor {
        let rows = self.grid(operand).0.into_iter().map(|row| {
            let own = row.into_iter().tree_reduce(|a, b| self.thread.combine(reduction, a, b));
            vec![self.thread.reduce_lanes(reduction, own.expect("a row has columns"), QUAD)]
        });
        let rows = rows.collect();
        self.registers(operand.dtype, Grid(rows))
    }

    fn dot(&mut self, left: &Tensor, right: &Tensor, _: &[Label]) -> Tensor {
        let product = match [left, right].map(|operand| &self.by_name[&operand.id()]) {
            [_, &Fragment::Shared(streamed @ Matrix { is_held: false, .. })] => (left, streamed),
            [&Fragment::Shared(streamed), _] => (right, streamed),
            _ => unreachable!("one operand of each product is streamed"),
        };
        self.name(DType::F32, Fragment::Product(product.0.clone(), product.1))
    }
}

//! Matrices in any layout and format, and their copies to and from the plain `f32` ones that the inner
//! kernels take.

#![allow(unsafe_code)]

use std::ops::Range;
use std::slice;

use palmc_ir::DType;
use palmc_ir::cpu::View;

use crate::memory::{Array, Buffer, Element, Operand, offsets, with_element};
use crate::{Error, Isa};

/// A view as a stack of matrices.
#[derive(Clone)]
pub struct Layout {
    operand: Operand,
    matrices: Vec<usize>,
    rows: Vec<usize>,
    columns: Vec<usize>,
    /// Those of the rows and of the columns, where they are constant.
    strides: [Option<usize>; 2],
}

impl Layout {
    /// The axes are those of the stack, of the rows and of the columns.
    pub fn read(view: &View, lengths: &[u64], axes: [&[usize]; 3]) -> Result<Self, Error> {
        Self::new(Operand::read(view, lengths)?, lengths, axes)
    }

    pub fn written(view: &View, lengths: &[u64], axes: [&[usize]; 3]) -> Result<Self, Error> {
        Self::new(Operand::written(view, lengths)?, lengths, axes)
    }

    fn new(operand: Operand, lengths: &[u64], axes: [&[usize]; 3]) -> Result<Self, Error> {
        let all = axes.concat();
        // With an axis taken twice, offsets would go beyond the operand's span.
        if (0..all.len()).any(|at| all[at] >= lengths.len() || all[..at].contains(&all[at])) {
            return Err("a kernel names an axis twice, or one that it lacks");
        }
        let [matrices, rows, columns] = axes.map(|axes| offsets(&operand.view, lengths, axes));
        let (rows, columns) = (rows?, columns?);
        Ok(Self {
            matrices: matrices?,
            strides: [stride(&rows), stride(&columns)],
            rows,
            columns,
            operand,
        })
    }

    /// The same with its rows in this order, in which none may come twice.
    pub fn with_rows(&self, order: &[usize]) -> Self {
        let rows: Vec<usize> = order.iter().map(|&row| self.rows[row]).collect();
        Self { strides: [stride(&rows), self.strides[1]], rows, ..self.clone() }
    }

    pub fn with_columns(&self, order: &[usize]) -> Self {
        let columns: Vec<usize> = order.iter().map(|&column| self.columns[column]).collect();
        Self { strides: [self.strides[0], stride(&columns)], columns, ..self.clone() }
    }

    /// The numbers of matrices, of rows and of columns.
    pub fn size(&self) -> [usize; 3] {
        [self.matrices.len(), self.rows.len(), self.columns.len()]
    }

    pub fn bind<'a>(&'a self, buffers: &[Buffer<'a>]) -> Result<Matrices<'a>, Error> {
        Ok(Matrices { array: self.operand.bind(buffers)?, layout: self })
    }
}

#[derive(Clone, Copy)]
pub struct Matrices<'a> {
    array: Array<'a>,
    layout: &'a Layout,
}

impl<'a> Matrices<'a> {
    pub fn get(self, number: usize) -> Matrix<'a> {
        let Layout { matrices, rows, columns, strides, .. } = self.layout;
        Matrix { array: self.array, start: matrices[number], rows, columns, strides: *strides }
    }
}

/// An element lies at the sum of the start, its row's offset and its column's.
#[derive(Clone, Copy)]
pub struct Matrix<'a> {
    array: Array<'a>,
    start: usize,
    rows: &'a [usize],
    columns: &'a [usize],
    /// Those of the whole matrix. A part may have constant ones where the whole does not.
    strides: [Option<usize>; 2],
}

/// `f32`s with constant strides.
#[derive(Clone, Copy)]
pub struct Strided {
    pub start: *const f32,
    pub row: usize,
    pub column: usize,
}

impl Strided {
    pub fn rows_of(floats: &[f32], row: usize) -> Self {
        Self { start: floats.as_ptr(), row, column: 1 }
    }

    pub fn transposed(self) -> Self {
        Self { row: self.column, column: self.row, ..self }
    }
}

/// `f32`s whose rows are each in one piece.
#[derive(Clone, Copy)]
pub struct Rows {
    pub start: *mut f32,
    pub row: usize,
}

impl Rows {
    pub fn of(floats: &mut [f32], row: usize) -> Self {
        Self { start: floats.as_mut_ptr(), row }
    }

    /// From this element on.
    pub fn from(self, row: usize, column: usize) -> Self {
        Self { start: self.start.wrapping_add(row * self.row + column), ..self }
    }
}

/// `result = left x right`, or `+=`.
#[derive(Clone, Copy)]
pub struct Product {
    /// The rows, the columns and the depth.
    pub size: [usize; 3],
    pub left: Strided,
    pub right: Rows,
    pub result: Rows,
    pub adds: bool,
}

/// The constant distance between offsets, if there is one.
fn stride(offsets: &[usize]) -> Option<usize> {
    let [first, second, ..] = *offsets else { return Some(1) };
    let stride = second.checked_sub(first)?;
    // With no early exit, the loop is vectorised.
    let gaps = offsets.iter().zip(&offsets[1..]).map(|(a, b)| b.wrapping_sub(*a) ^ stride);
    (gaps.fold(0, |all, gap| all | gap) == 0).then_some(stride)
}

impl<'a> Matrix<'a> {
    pub fn height(self) -> usize {
        self.rows.len()
    }

    pub fn width(self) -> usize {
        self.columns.len()
    }

    pub fn dtype(self) -> DType {
        self.array.dtype
    }

    pub fn rows(self, range: Range<usize>) -> Self {
        Self { rows: &self.rows[range], ..self }
    }

    pub fn columns(self, range: Range<usize>) -> Self {
        Self { columns: &self.columns[range], ..self }
    }

    pub fn transposed(self) -> Self {
        let [row, column] = self.strides;
        Self { rows: self.columns, columns: self.rows, strides: [column, row], ..self }
    }

    #[inline(always)]
    fn at<T>(self, row: usize, column: usize) -> *mut T {
        self.array.at(self.start + self.rows[row] + self.columns[column])
    }

    /// Whether each row lies in one piece.
    pub fn has_whole_rows(self) -> bool {
        self.column_stride() == Some(1)
    }

    fn column_stride(self) -> Option<usize> {
        self.strides[1].filter(|_| self.width() > 1).or_else(|| stride(self.columns))
    }

    /// # Safety
    /// The matrix must have whole rows, whose elements are `T`s.
    #[inline(always)]
    pub unsafe fn row<T>(self, row: usize) -> &'a [T] {
        // SAFETY: passed on from the caller.
        unsafe { slice::from_raw_parts(self.at(row, 0), self.width()) }
    }

    /// That of a row's first element.
    pub fn address(self, row: usize) -> *const u8 {
        with_element!(self.dtype(), E => self.at::<E>(row, 0).cast())
    }

    /// The matrix where it lies, if an inner kernel can read it there.
    pub fn strided(self) -> Option<Strided> {
        let (row, column) = (self.transposed().column_stride()?, self.column_stride()?);
        (self.dtype() == DType::F32).then(|| Strided { start: self.at(0, 0), row, column })
    }

    pub fn as_rows(self) -> Option<Rows> {
        let strided = self.strided().filter(|it| it.column == 1)?;
        Some(Rows { start: strided.start.cast_mut(), row: strided.row })
    }

    /// The matrix as `f32`s, copied to the scratch only if it must be.
    pub fn in_place_or_in(self, isa: Isa, scratch: &mut [f32]) -> Strided {
        self.strided().unwrap_or_else(|| {
            self.copy_to(isa, scratch, self.width());
            Strided::rows_of(scratch, self.width())
        })
    }

    /// Copies each row to floats that are `row_stride` apart.
    pub fn copy_to(self, isa: Isa, floats: &mut [f32], row_stride: usize) {
        with_element!(self.dtype(), E => isa.vectorised(
            #[inline(always)]
            || self.gather::<E>(isa, floats, row_stride)
        ));
    }

    #[inline(always)]
    fn gather<E: Element>(self, isa: Isa, floats: &mut [f32], row_stride: usize) {
        let (height, width) = (self.height(), self.width());
        if self.has_whole_rows() {
            for row in 0..height {
                // SAFETY: as just checked.
                widen(&mut floats[row * row_stride..][..width], unsafe { self.row::<E>(row) });
            }
            return;
        }
        let [turned_rows, turned_columns] = self.in_whole_squares();
        for column in (0..turned_columns).step_by(8) {
            let mut sources: [&[E]; 8] = [&[]; 8];
            for (at, source) in sources.iter_mut().enumerate() {
                // SAFETY: as just checked.
                *source = unsafe { self.transposed().row(column + at) };
            }
            for row in (0..turned_rows).step_by(8) {
                let mut square = [[0.0; 8]; 8];
                for (line, source) in square.iter_mut().zip(&sources) {
                    widen(line, &source[row..][..8]);
                }
                for (at, line) in isa.transposed(square).iter().enumerate() {
                    floats[(row + at) * row_stride + column..][..8].copy_from_slice(line);
                }
            }
        }
        for row in 0..height {
            for column in if row < turned_rows { turned_columns } else { 0 }..width {
                // SAFETY: the element is in the view.
                floats[row * row_stride + column] = unsafe { *self.at::<E>(row, column) }.widened();
            }
        }
    }

    /// The inverse of [`Self::copy_to`], for a matrix of a [`Layout::written`].
    pub fn copy_from(self, isa: Isa, floats: &[f32], row_stride: usize) {
        with_element!(self.dtype(), E => isa.vectorised(
            #[inline(always)]
            || self.scatter::<E>(isa, floats, row_stride)
        ));
    }

    #[inline(always)]
    fn scatter<E: Element>(self, isa: Isa, floats: &[f32], row_stride: usize) {
        let (height, width) = (self.height(), self.width());
        if self.has_whole_rows() {
            for row in 0..height {
                // SAFETY: the row is in the view, and in one piece.
                let elements = unsafe { slice::from_raw_parts_mut(self.at(row, 0), width) };
                narrow::<E>(elements, &floats[row * row_stride..][..width]);
            }
            return;
        }
        let [turned_rows, turned_columns] = self.in_whole_squares();
        for column in (0..turned_columns).step_by(8) {
            for row in (0..turned_rows).step_by(8) {
                let mut square = [[0.0; 8]; 8];
                for (at, line) in square.iter_mut().enumerate() {
                    line.copy_from_slice(&floats[(row + at) * row_stride + column..][..8]);
                }
                for (at, line) in isa.transposed(square).iter().enumerate() {
                    // SAFETY: the column is in the view, and in one piece.
                    narrow::<E>(
                        unsafe { slice::from_raw_parts_mut(self.at(row, column + at), 8) },
                        line,
                    );
                }
            }
        }
        for row in 0..height {
            for column in if row < turned_rows { turned_columns } else { 0 }..width {
                // SAFETY: the element is in the view.
                unsafe { *self.at(row, column) = E::narrowed(floats[row * row_stride + column]) };
            }
        }
    }

    /// The rows and columns that can be transposed eight by eight.
    fn in_whole_squares(self) -> [usize; 2] {
        match self.transposed().has_whole_rows() {
            true => [self.height() / 8 * 8, self.width() / 8 * 8],
            false => [0, 0],
        }
    }
}

/// Rows are short, so this goes by whole vectors and calls no `memcpy`.
#[inline(always)]
pub fn widen<E: Element>(floats: &mut [f32], elements: &[E]) {
    convert(floats, elements, E::widened);
}

#[inline(always)]
pub fn narrow<E: Element>(elements: &mut [E], floats: &[f32]) {
    convert(elements, floats, E::narrowed);
}

#[inline(always)]
fn convert<A: Copy, B>(to: &mut [B], from: &[A], change: impl Fn(A) -> B) {
    for (to, &from) in to.iter_mut().zip(from) {
        *to = change(from);
    }
}

/// Cuts a length into ranges of at most `most`.
pub fn stretches(len: usize, most: usize) -> impl Iterator<Item = Range<usize>> + Clone {
    (0..len).step_by(most).map(move |start| start..len.min(start + most))
}

/// Writes the transpose of a dense matrix of so many rows and columns. The columns are a multiple of 8.
pub fn transpose(isa: Isa, from: &[f32], [rows, columns]: [usize; 2], to: &mut [f32]) {
    isa.vectorised(
        #[inline(always)]
        || {
            for row in (0..rows / 8 * 8).step_by(8) {
                for column in (0..columns).step_by(8) {
                    let mut square = [[0.0; 8]; 8];
                    for (at, line) in square.iter_mut().enumerate() {
                        line.copy_from_slice(&from[(row + at) * columns + column..][..8]);
                    }
                    for (at, line) in isa.transposed(square).iter().enumerate() {
                        to[(column + at) * rows + row..][..8].copy_from_slice(line);
                    }
                }
            }
            for row in rows / 8 * 8..rows {
                (0..columns)
                    .for_each(|column| to[column * rows + row] = from[row * columns + column]);
            }
        },
    );
}

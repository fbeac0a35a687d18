//! Finds on the device where documents begin and end.

use palmc_ir::Comparison::{Eq, Ge, Gt, Le, Lt};
use palmc_ir::{DType, Reduction};

use super::Path;
use super::call::{HEADS, ROWS, TOKENS};
use crate::hlo::{Label, Tensor, Writer, elements};

/// All tokens, row after row.
const FLAT: Label = Label::Own("flat");
const SEGMENTS: Label = Label::Own("segments");

pub struct Documents {
    /// 1 at the first token of a row or a document, and else 0.
    begins: Tensor,
    /// Whether each token carries on the document before it, or begins a later one.
    is_in_order: Tensor,
}

impl Documents {
    /// Both are `[ROWS, TOKENS]`.
    pub fn new(writer: &mut Writer, position: &Tensor, document: &Tensor) -> Self {
        let length = position.len(TOKENS);
        // Padding is document 0, and comes last.
        let zero = writer.int(0);
        let is_real = writer.compare(Gt, document, &zero);
        let rank = writer.select_or(&is_real, document, f64::INFINITY);
        let [[position_before, position], [rank_before, rank], [before, document]] =
            [position, &rank, document]
                .map(|x| [0, 1].map(|start| writer.slice(x, TOKENS, start, length - 1)));
        let is_same = writer.compare(Eq, &document, &before);
        let expected = writer.map_constant("add", &position_before, 1.0);
        let is_next = writer.compare(Eq, &position, &expected);
        let is_later = writer.compare(Gt, &rank, &rank_before);
        let is_in_order = writer.select(&is_same, &is_next, &is_later);

        let is_new = writer.map("not", &[&is_same]);
        let is_new = writer.convert(&is_new, DType::I32);
        let first = writer.filled(1.0, DType::I32, is_new.shape_with(TOKENS, 1));
        Self { begins: writer.concatenate(&[first, is_new], TOKENS), is_in_order }
    }

    /// The number of the first path that can take these documents, or else the number of paths.
    pub fn first_that_fits(&self, writer: &mut Writer, paths: &[Path]) -> Tensor {
        let count = writer.reduce(Reduction::Sum, &self.begins, &[ROWS, TOKENS]);
        let none = writer.int(paths.len() as u64);
        let first = paths.iter().enumerate().rev().fold(none.clone(), |later, (number, path)| {
            let room = writer.int(path.documents_per_row() * self.begins.len(ROWS));
            let (fits, number) = (writer.compare(Le, &count, &room), writer.int(number as u64));
            writer.select(&fits, &number, &later)
        });
        let each = writer.select(&self.is_in_order, &first, &none);
        writer.reduce(Reduction::Max, &each, &[ROWS, TOKENS])
    }

    /// There must be at most `per_row` documents for each row. Any row may hold more than its share.
    pub fn segments(&self, writer: &mut Writer, per_row: u64) -> Segments {
        let (rows, length) = (self.begins.len(ROWS), self.begins.len(TOKENS));
        let begins = writer.merge(&self.begins, &[ROWS, TOKENS], FLAT);
        let begun = running_sum(writer, &begins);
        let numbers = writer.iota(SEGMENTS, rows * per_row + 1);
        let is_before = writer.compare(Ge, &numbers, &begun);
        let is_before = writer.convert(&is_before, DType::I32);
        let offsets = writer.reduce(Reduction::Sum, &is_before, &[FLAT]);
        let [starts, ends] = [0, 1].map(|at| writer.slice(&offsets, SEGMENTS, at, rows * per_row));
        let lengths = writer.map("subtract", &[&ends, &starts]);
        let of_token = writer.map_constant("subtract", &begun, 1.0);
        Segments {
            per_row,
            offsets,
            lengths,
            starts,
            of_token,
            rows: [(ROWS, rows), (TOKENS, length)],
        }
    }
}

/// The documents of all rows, and after them empty ones.
pub struct Segments {
    pub per_row: u64,
    /// Where each begins among all tokens, and last where they end.
    pub offsets: Tensor,
    pub lengths: Tensor,
    starts: Tensor,
    of_token: Tensor,
    rows: [(Label, u64); 2],
}

impl Segments {
    /// From `[ROWS, HEADS, TOKENS]` with a row for each segment, to the same with the real rows.
    pub fn join_rows(&self, writer: &mut Writer, apart: &Tensor) -> Tensor {
        let token = writer.iota(FLAT, elements(&self.rows));
        let start = writer.gather(&self.starts, SEGMENTS, &self.of_token);
        let within = writer.map("subtract", &[&token, &start]);
        let row = writer.map_constant("multiply", &self.of_token, apart.len(TOKENS) as f64);
        let place = writer.map("add", &[&row, &within]);
        let place = writer.reshape(&place, self.rows.to_vec());
        pick_tokens(writer, apart, &place)
    }

    /// The inverse of `join_rows`.
    pub fn part_rows(&self, writer: &mut Writer, joined: &Tensor) -> Tensor {
        let within = writer.iota(TOKENS, joined.len(TOKENS));
        let [starts, lengths] = [&self.starts, &self.lengths].map(|x| x.renamed(SEGMENTS, ROWS));
        let place = writer.map("add", &[&starts, &within]);
        let picked = pick_tokens(writer, joined, &place);
        let is_real = writer.compare(Lt, &within, &lengths);
        writer.select_or(&is_real, &picked, 0.0)
    }
}

/// Reads each head's statistic of the tokens at these places among all tokens.
fn pick_tokens(writer: &mut Writer, statistics: &Tensor, places: &Tensor) -> Tensor {
    let flat = writer.merge(statistics, &[ROWS, TOKENS], FLAT);
    let picked = writer.gather(&flat, FLAT, places);
    writer.transpose(&picked, &[ROWS, HEADS, TOKENS])
}

fn running_sum(writer: &mut Writer, vector: &Tensor) -> Tensor {
    let (length, zero) = (elements(&vector.shape), writer.int(0));
    let head = format!(
        "\"stablehlo.reduce_window\"({vector}, {zero}) <{{window_dimensions = array<i64: {length}>, \
         padding = dense<[[{}, 0]]> : tensor<1x2xi64>}}> {}",
        length - 1,
        writer.combining_region(Reduction::Sum, vector.dtype),
    );
    writer.op(head, &[vector, &zero], vector.dtype, vector.shape.clone())
}

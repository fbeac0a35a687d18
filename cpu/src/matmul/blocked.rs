//! A matmul in blocks that fit the caches, after Goto and van de Geijn, "Anatomy of High-Performance
//! Matrix Multiplication", 2008. A block of the right operand is packed into the second-level cache, and
//! the left operand passes by it in strips.

#![allow(unsafe_code)]

use super::{Part, streamed};
use crate::Isa;
use crate::matrix::{Matrix, Product, Rows, Strided, stretches};
use crate::memory::Scratch;

/// A multiple of the rows of every inner kernel.
pub const STRIP: usize = 48;
/// A multiple of the columns of every inner kernel.
pub const PANEL: usize = 64;
pub const MOST_ROWS: usize = 2048 + STRIP;
/// With this depth, a block is about half of a second-level cache.
pub const MOST_COLUMNS: usize = 256;
const MOST_DEPTH: usize = 576;

pub fn multiply<'a>(
    isa: Isa,
    [rows, columns, depth]: [usize; 3],
    parts: impl Iterator<Item = Part<'a>>,
) {
    let block_depth = depth.div_ceil(depth.div_ceil(MOST_DEPTH));
    let mut blocks = Blocks {
        isa,
        depth: block_depth,
        strip: Scratch::new(STRIP * block_depth),
        panels: Scratch::new(columns.next_multiple_of(PANEL) * block_depth),
    };
    let mut sums = None;
    for part in parts {
        if let Some(result) = part.result.as_rows() {
            blocks.multiply(part, result);
            continue;
        }
        let sums = sums.get_or_insert_with(|| Scratch::new(rows * columns));
        if part.adds {
            part.result.copy_to(isa, sums, columns);
        }
        blocks.multiply(part, Rows::of(sums, columns));
        part.result.copy_from(isa, sums, columns);
    }
}

struct Blocks {
    isa: Isa,
    depth: usize,
    strip: Scratch,
    panels: Scratch,
}

impl Blocks {
    /// `result` has the part's rows and columns.
    fn multiply(&mut self, Part { left, right, adds, .. }: Part, result: Rows) {
        let isa = self.isa;
        for block in stretches(left.width(), self.depth) {
            let (adds, depth) = (adds || block.start > 0, block.len());
            let panels = self.panels(right.rows(block.clone()), left.height());
            let left = left.columns(block);
            let is_streamed = panels.len() == 1 && left.has_whole_rows();
            let height = if is_streamed { streamed::ROWS } else { STRIP };
            for rows in stretches(left.height(), height) {
                let strip = self.strip(left.rows(rows.clone()));
                let coming = left.rows(rows.end..left.height());
                for (columns, right) in stretches(right.width(), isa.tile_columns()).zip(&panels) {
                    let size = [rows.len(), columns.len(), depth];
                    let result = result.from(rows.start, columns.start);
                    let product = Product { size, left: strip, right: *right, result, adds };
                    // SAFETY: all three are of these sizes, and a panel's rows are whole vectors. Only
                    // the last strip may be short.
                    unsafe {
                        match is_streamed && coming.height() > 0 {
                            true => streamed::multiply(isa, product, coming),
                            false => isa.multiply(product),
                        }
                    }
                }
            }
        }
    }

    /// A block of the right operand, as a matrix for each tile's columns.
    fn panels(&mut self, block: Matrix, uses: usize) -> Vec<Rows> {
        let (isa, width) = (self.isa, self.isa.tile_columns());
        let is_worth_packing = uses > STRIP / 2 || !block.width().is_multiple_of(16);
        let columns = stretches(block.width(), width);
        if let Some(rows) = block.as_rows().filter(|_| !is_worth_packing) {
            return columns.map(|columns| rows.from(0, columns.start)).collect();
        }
        let panels = self.panels.chunks_mut(width * self.depth);
        let pack = |(columns, panel): (_, &mut [f32])| {
            block.columns(columns).copy_to(isa, panel, width);
            Rows::of(panel, width)
        };
        columns.zip(panels).map(pack).collect()
    }

    /// Where its columns are far apart, they would evict each other from the first-level cache.
    fn strip(&mut self, strip: Matrix) -> Strided {
        if strip.has_whole_rows() {
            return strip.in_place_or_in(self.isa, &mut self.strip);
        }
        strip.transposed().copy_to(self.isa, &mut self.strip, STRIP);
        Strided::rows_of(&self.strip, STRIP).transposed()
    }
}

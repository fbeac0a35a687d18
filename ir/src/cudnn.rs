//! Which attention ops cuDNN takes, and the memory that it then needs. Codegen and the cost model
//! must agree on both.

use crate::hardware::Chip;
use crate::{Attention, AttentionOperands, DType, Dim, Dims, Mesh, Places, Type};

/// Shorter rows fill less than one of cuDNN's tiles.
const SHORTEST_ROW: u64 = 64;

/// For each document that a row may hold, the backward pass clears and keeps this much workspace for
/// each element of the queries, however many documents there really are.
const WORKSPACE_BYTES: u64 = 8;
/// The workspace may take one part in so many of a card's memory.
const WORKSPACE_SHARE: u64 = 16;
const MOST_DOCUMENTS_PER_ROW: u64 = 32;
/// Documents are an axis of the kernel's grid.
const MOST_DOCUMENTS: u64 = 65_535;

/// One device's share of an attention op.
pub struct Problem<'a> {
    pub options: &'a Attention,
    pub dtype: DType,
    pub rows: u64,
    pub length: u64,
    pub heads: u64,
    /// Of a key and of a value.
    pub head_sizes: [u64; 2],
}

impl<'a> Problem<'a> {
    /// From the types of an attention op's operands.
    pub fn of(options: &'a Attention, operands: &[&Type], dims: &Dims, mesh: &Mesh) -> Self {
        let AttentionOperands { query, key, value, places: Places { position, .. }, .. } =
            AttentionOperands::of(operands.iter().copied());
        let size = |ty: &Type, list: &[Dim]| {
            list.iter().map(|&dim| ty.extent(dim, dims, mesh)).fold(1, u64::saturating_mul)
        };
        let (along, over) = (options.along, options.over);
        Self {
            options,
            dtype: query.dtype,
            rows: size(position, &position.dims_except(&[along])),
            length: size(query, &[along]),
            heads: size(query, &query.dims_except(&[&position.dims[..], &[over]].concat())),
            head_sizes: [
                size(query, &[over]),
                size(value, &value.dims_except(&key.dims_except(&[over]))),
            ],
        }
    }

    /// The most documents that a row may hold on average, or else why cuDNN does not apply.
    pub fn documents_per_row(&self, chip: &Chip) -> Result<u64, String> {
        let (options, [size, value_size]) = (self.options, self.head_sizes);
        let capability = chip.gpu.map_or(0, |gpu| gpu.capability);
        let largest = if capability == 9 { 256 } else { 128 };
        let obstacles = [
            (options.keys.is_some(), "its keys come from other devices".to_owned()),
            (self.dtype != DType::Bf16, "it is not in bf16".to_owned()),
            (options.soft_cap.is_some(), "it has a soft cap".to_owned()),
            (
                options.gives_log_sum,
                "its log-sum-exp is read, which cuDNN has no gradient for".to_owned(),
            ),
            (options.window.is_some() && !options.causal, "its window looks both ways".to_owned()),
            (
                size > largest || !size.is_multiple_of(8),
                format!("its head size is not a multiple of 8 up to {largest}"),
            ),
            (value_size != size, "its keys and values differ in size".to_owned()),
            (self.length < SHORTEST_ROW, format!("its rows are shorter than {SHORTEST_ROW}")),
        ];
        if let Some((_, reason)) = obstacles.into_iter().find(|(applies, _)| *applies) {
            return Err(reason);
        }
        if capability < 9 {
            return Ok(1);
        }
        let room = chip.memory_bytes.unwrap_or_default() / WORKSPACE_SHARE;
        let most = (room / workspace_bytes(self.query_elements(), 1))
            .min(MOST_DOCUMENTS / self.rows)
            .min(MOST_DOCUMENTS_PER_ROW);
        Ok(most.max(1))
    }

    pub fn query_elements(&self) -> u64 {
        [self.length, self.heads, self.head_sizes[0]]
            .into_iter()
            .fold(self.rows, u64::saturating_mul)
    }
}

/// Of the backward pass.
pub fn workspace_bytes(query_elements: u64, documents_per_row: u64) -> u64 {
    query_elements.saturating_mul(WORKSPACE_BYTES * documents_per_row)
}

//! What every stage of palmc shares: dimensions, types, layouts, ops, their text form and the
//! verifier; hardware; and the manifest of a compiled directory.
//!
//! This crate is internal to palmc and may change in any release.

mod builder;
pub mod cpu;
pub mod cudnn;
mod deal;
mod diagnostic;
mod dim;
mod function;
pub mod hardware;
pub mod manifest;
mod mesh;
mod offload;
mod op;
mod origins;
mod program;
mod prune;
mod recovery;
mod rewrite;
mod role;
mod settings;
mod split;
mod text;
mod text_file;
pub mod threefry;
mod types;
mod verify;

pub use builder::{Builder, LoopStart};
pub use deal::{Deal, Stretch};
pub use diagnostic::{Diagnostic, FileId, Sources, Span, nearest_name};
pub use dim::{Dim, Dims, Fusion, Origin, Part};
pub use function::{Block, Function, Op, Value, ValueInfo};
pub use mesh::{Axis, AxisKind, Mesh, MeshAxis};
pub use offload::Offload;
pub use op::{
    Attention, AttentionOperands, Backward, Blocks, Collective, Comparison, Declaration, Func,
    Loop, LoopKind, Number, OpKind, Outcome, Picks, Places, Reduction, Rotation, Tiles, Work,
};
pub use origins::{Field, Origins, Records};
pub use program::{Declared, Piece, Program, Schema, Stack, Stored};
pub use recovery::{Cohort, Damage, Method, Partners, Recovery};
pub use rewrite::{Edge, Rewrite, ValueMap};
pub use role::{ByRole, Input, Role};
pub use settings::{Degrees, Kernels, Overlap, Precision, Remat, Settings, Spikes, Strategy};
pub use split::{SplitBy, SplitPin};
pub use text::{MOST_IR_BYTES, Parsed, parse, print, print_type};
pub use text_file::read_text;
pub use types::{DType, Layout, Type};
pub use verify::{VerifyError, verify, verify_handover, verify_stage};

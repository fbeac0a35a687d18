//! What every stage of palmc shares: dimensions, types, layouts, ops, the printer and the
//! verifier; hardware; and the manifest of a compiled directory.
//!
//! This crate is internal to palmc and may change in any release.

mod builder;
pub mod cudnn;
mod diagnostic;
mod dim;
mod function;
pub mod hardware;
mod infer;
pub mod manifest;
mod mesh;
mod op;
mod print;
mod program;
mod prune;
mod recovery;
mod settings;
mod text;
mod types;
mod verify;

pub use builder::{Builder, LoopStart, ValueMap};
pub use diagnostic::{Diagnostic, FileId, Sources, Span, nearest_name};
pub use dim::{Dim, Dims, Part};
pub use function::{Block, Function, Op, Value, ValueInfo};
pub use mesh::{Axis, AxisKind, Mesh, MeshAxis};
pub use op::{Attention, Collective, Comparison, Func, Loop, Number, OpKind, Reduction, Tiles};
pub use print::{print, print_type};
pub use program::{Declared, Input, Piece, Program, Stack, Stored};
pub use recovery::{Cohort, Damage, Method, Partners, Recovery};
pub use settings::{Degrees, Kernels, Precision, Remat, Settings, Spikes, Strategy};
pub use text::read_text;
pub use types::{DType, Layout, Type};
pub use verify::{VerifyError, verify, verify_handover, verify_stage};

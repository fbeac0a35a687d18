//! The limits that keep any input quick to compile or to refuse. `docs/language.md` lists them.

pub const FILE_BYTES: usize = 1 << 20;
pub const FILES: usize = 64;
pub const NAME_BYTES: usize = 128;
/// Of brackets, blocks and chained operators in one expression.
pub const NESTING: usize = 200;
/// Of calls, and of constants that are defined by other constants.
pub const CALL_DEPTH: usize = 64;
/// Of expressions, counted through calls.
pub const EVALUATION_DEPTH: usize = 4096;
pub const EVALUATION_STEPS: u64 = 1_000_000;
/// In each of a program's functions.
pub const OPS: usize = 100_000;
/// Counting the items of inner lists, and the arguments that function values hold.
pub const LIST_ITEMS: usize = 1024;
pub const TABLE_ENTRIES: u64 = 65_536;
pub const RANK: usize = 16;
pub const DIM_SIZE: u64 = i32::MAX as u64;
pub const ELEMENTS: u64 = 1 << 48;
/// Of what tokens read from a table, which a dot never writes out.
pub const PICKED_ELEMENTS: u64 = 1 << 60;
pub const REPEAT_DEPTH: usize = 8;
pub const CHUNK: u64 = 4096;
pub const PERIOD: u64 = 32;
/// The places where comparisons with its index may cut one `repeat`.
pub const CUTS: usize = 16;
pub const ERRORS: usize = 20;

/// Room for [`EVALUATION_DEPTH`] in a debug build. Only the pages in use take memory.
pub const STACK_BYTES: usize = 64 << 20;

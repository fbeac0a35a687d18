//! Matmuls in FP8. [`choose`] marks them in the forward program, their gradients inherit the mark, and
//! [`scale`] rounds their operands once the program is one device's.

mod choose;
mod scale;

pub use choose::{WhyWide, run as choose};
pub use scale::run as scale;

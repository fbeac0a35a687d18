//! Each kernel against the same arithmetic in f64, on ragged sizes and odd layouts, with every
//! instruction set that this processor has.

mod attention;
mod chains;
mod damaged;
mod functions;
mod matmul;
mod picked;
mod support;

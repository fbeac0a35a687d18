//! Tests of the whole compiler, judged by XLA, the TPU compiler and JAX. They share one binary, so
//! that it is linked once.

mod attention;
mod commands;
mod common;
mod context;
mod docs;
mod finite_differences;
mod gpu;
mod inference;
mod jax;
mod mesh_invariance;
mod plans;
mod precision;
mod pretrained;
mod random_programs;
mod snapshots;
mod tpu;
mod training;
mod using_weights;
mod verify;

//! The kernels for NVIDIA GPUs, whose PTX runs in an emulator.

mod assembly;
mod attention;
mod chains;
mod device;
mod double;
mod emulator;
mod grouped;
mod steps;

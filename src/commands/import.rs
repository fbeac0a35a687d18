//! `palmc import`.

use palmc_ir::Sources;

use crate::Failure;
use crate::report::Report;

#[derive(clap::Args)]
pub struct ImportArgs {}

pub fn run(_: &ImportArgs, _: &mut Sources, _: &mut Report) -> Result<(), Failure> {
    Err(Failure::new("this version of palmc cannot import", "write a .palm file"))
}

//! `palmc export`.

use palmc_ir::Sources;

use crate::Failure;
use crate::report::Report;

#[derive(clap::Args)]
pub struct ExportArgs {}

pub fn run(_: &ExportArgs, _: &mut Sources, _: &mut Report) -> Result<(), Failure> {
    Err(Failure::new("this version of palmc cannot export", "write a .palm file"))
}

//! Whether the disks can hold what a run will save, so that it is not trained in vain.

use std::fs;
use std::path::Path;

use nix::sys::statvfs::statvfs;
use palmc_ir::manifest::{Manifest, Tensor};

use super::Error;
use crate::checkpoint::Location;
use crate::{size_text, weights};

/// `run` is absolute. A run that is resumed can free some room itself, by removing old checkpoints.
pub fn check(
    run: &Path,
    checkpoints: Option<&Location>,
    manifest: &Manifest,
    is_new: bool,
) -> Result<(), Error> {
    let bytes = |tensors: &[Tensor]| {
        let saved =
            tensors.iter().filter(|tensor| !manifest.origins.borrowed.contains(&tensor.path));
        let elements = saved.map(|tensor| tensor.shape.iter().product::<u64>());
        elements.fold(0, u64::saturating_add).saturating_mul(size_of::<f32>() as u64)
    };
    let weights = bytes(&manifest.params);
    let checkpoint = weights.saturating_add(bytes(&manifest.optimizer_state));
    let replaced = fs::metadata(run.join(weights::FILE)).map_or(0, |file| file.len());
    fits("the weights", weights.saturating_sub(replaced), run)?;
    match checkpoints {
        Some(Location::Folder(folder)) if is_new && folder.starts_with(run) && !folder.exists() => {
            fits("the weights and a checkpoint", weights.saturating_add(checkpoint), run)
        }
        Some(Location::Folder(folder)) if is_new => fits("a checkpoint", checkpoint, folder),
        _ => Ok(()),
    }
}

fn fits(what: &'static str, needed: u64, folder: &Path) -> Result<(), Error> {
    let disk = folder.ancestors().find_map(|folder| statvfs(folder).ok());
    // Some mounted stores give no size.
    let free = disk
        .filter(|disk| disk.blocks() > 0)
        .map(|it| it.blocks_available().saturating_mul(it.fragment_size()));
    match free.filter(|&free| free < needed) {
        Some(free) => Err(Error::NoRoom {
            what,
            needed: size_text(needed),
            free: size_text(free),
            path: folder.to_owned(),
        }),
        None => Ok(()),
    }
}

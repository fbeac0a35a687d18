//! Whether the checkpoints at a location are this run's to go on from, and in time to remove.

use std::path::{Path, PathBuf};

use super::{Error, Run, checkpoints_of};
use crate::checkpoint::{self, Checkpoints, Holder, Location};
use crate::files::resolved;
use crate::recipe::Recipe;

/// `holder` is the location's latest claim. A run is known by its directory. Where that is out of
/// sight, as it is from a new host, it is known by what it trains.
pub fn check(
    run: &Run,
    recipe: &Recipe,
    checkpoints: &Checkpoints,
    holder: Option<&Holder>,
) -> Result<(), crate::Error> {
    let location = checkpoints.location();
    let holder = holder.filter(|holder| !is_of_the_original(holder, location));
    // A folder within a run is that run's even before it is claimed.
    let mut runs = holder.map(|it| PathBuf::from(&it.run)).into_iter().chain(around(location));
    match runs.find(|it| checkpoints_of(it).ok().flatten().is_some_and(|it| same(&it, location))) {
        Some(owner) if same_folder(&owner, run.path) => return Ok(()),
        Some(owner) => {
            let (location, run) = (location.to_string(), owner.display().to_string());
            return Err(Error::OtherRun { location, run }.into());
        }
        None => {}
    }
    let (Some(holder), Some(saved)) = (holder, latest_recipe(checkpoints)?) else { return Ok(()) };
    let differences = recipe.training_since(&saved);
    // A directory that was moved still says what it trained.
    let has_moved = run.earlier_recipe().is_some_and(|it| it.training_since(&saved).0.is_empty());
    if differences.0.is_empty() || has_moved {
        return Ok(());
    }
    let (location, run) = (location.to_string(), holder.run.clone());
    Err(Error::OtherTraining { location, run, differences }.into())
}

/// Whether a claim was only copied to this location, with the checkpoints of another.
pub fn is_of_the_original(holder: &Holder, location: &Location) -> bool {
    match (Location::parse(holder.checkpoints.as_ref()), location) {
        // A folder that is not there may be this one, as another host mounts it.
        (Ok(Location::Folder(claimed)), Location::Folder(folder)) => {
            claimed.exists() && !same_folder(&claimed, folder)
        }
        (Ok(Location::Bucket(claimed)), Location::Bucket(address)) => claimed != *address,
        _ => false,
    }
}

/// A folder, and those that it lies in.
fn around(location: &Location) -> Vec<PathBuf> {
    match location {
        Location::Folder(folder) => resolved(folder).ancestors().map(Path::to_owned).collect(),
        Location::Bucket(_) => Vec::new(),
    }
}

fn latest_recipe(checkpoints: &Checkpoints) -> Result<Option<Recipe>, checkpoint::Error> {
    for step in checkpoints.steps()?.into_iter().rev() {
        match checkpoints.read(step).and_then(|checkpoint| checkpoint.recipe()) {
            Err(checkpoint::Error::Damaged { .. }) => {}
            recipe => return recipe,
        }
    }
    Ok(None)
}

fn same(a: &Location, b: &Location) -> bool {
    match (a, b) {
        (Location::Folder(a), Location::Folder(b)) => same_folder(a, b),
        _ => a == b,
    }
}

/// They need not exist.
fn same_folder(a: &Path, b: &Path) -> bool {
    same_file::is_same_file(a, b).unwrap_or_else(|_| resolved(a) == resolved(b))
}

//! The file that makes a directory a run, and says where its checkpoints are.

use std::ffi::OsStr;
use std::path::{self, Path, PathBuf};
use std::{fs, io};

use serde::{Deserialize, Serialize};

use super::{Error, failed};
use crate::checkpoint::{self, Checkpoints, Location};
use crate::files::{self, if_found};
use crate::versioned::{self, Unreadable};
use crate::weights;

pub const FORMAT: u64 = 1;
const FILE: &str = "run.json";
const CHECKPOINTS: &str = "checkpoints";

/// Where a run keeps its checkpoints, if it keeps any.
#[derive(Clone, Debug, PartialEq)]
pub struct Storage(pub Option<Location>);

#[derive(Serialize, Deserialize)]
struct Identity {
    format: u64,
    /// A folder inside the run is named from there, so that the run can be moved.
    checkpoints: Option<PathBuf>,
}

impl Storage {
    pub fn parse(text: &OsStr) -> Result<Self, checkpoint::Error> {
        let location = (!text.eq_ignore_ascii_case("none")).then(|| Location::parse(text));
        location.transpose().map(Self)
    }

    pub(super) fn inside(run: &Path) -> Self {
        Self(Some(Location::Folder(run.join(CHECKPOINTS))))
    }
}

pub fn is_run(folder: &Path) -> bool {
    folder.join(FILE).exists()
}

/// Whether a folder is a run with weights or a checkpoint. A store that does not answer may have one.
pub fn has_saved(folder: &Path) -> bool {
    let has_steps = |location| {
        let steps = Checkpoints::open(&location).and_then(|checkpoints| checkpoints.steps());
        !steps.is_ok_and(|steps| steps.is_empty())
    };
    is_run(folder)
        && (folder.join(weights::FILE).exists()
            || checkpoints_of(folder).map_or(true, |location| location.is_some_and(has_steps)))
}

/// `None` if the directory is no run, or keeps none.
pub fn checkpoints_of(run: &Path) -> Result<Option<Location>, Error> {
    let absolute = path::absolute(run).map_err(failed(run))?;
    Ok(read(&absolute)?.and_then(|storage| storage.0))
}

/// `None` if the directory, whose path is absolute, is no run.
pub fn read(run: &Path) -> Result<Option<Storage>, Error> {
    let path = run.join(FILE);
    let unreadable = |cause: io::Error| Error::Read { path: path.clone(), cause };
    let Some(text) = if_found(fs::read_to_string(&path)).map_err(unreadable)? else {
        return Ok(None);
    };
    let json = text.trim_start_matches('\u{feff}');
    let checkpoints = match versioned::parse(json.as_bytes(), FORMAT) {
        Ok(Identity { checkpoints, .. }) => checkpoints,
        Err(Unreadable::Newer { format, .. }) => return Err(Error::Newer { path, format }),
        Err(Unreadable::Damaged(reason)) => return Err(unreadable(io::Error::other(reason))),
    };
    let locate = |name: PathBuf| match Location::parse(name.as_os_str()) {
        Ok(Location::Folder(_)) => Ok(Location::Folder(run.join(name))),
        parsed => parsed.map_err(io::Error::other).map_err(unreadable),
    };
    checkpoints.map(locate).transpose().map(|location| Some(Storage(location)))
}

pub fn write(run: &Path, storage: &Storage) -> Result<(), Error> {
    let name = |location: &Location| match location {
        Location::Folder(path) if path == run => PathBuf::from("."),
        Location::Folder(path) => path.strip_prefix(run).unwrap_or(path).to_owned(),
        Location::Bucket(address) => address.into(),
    };
    let identity = Identity { format: FORMAT, checkpoints: storage.0.as_ref().map(name) };
    let (path, json) = (run.join(FILE), serde_json::to_string_pretty(&identity));
    let json = json.map_err(io::Error::from);
    json.and_then(|json| files::write(&path, &[json + "\n"])).map_err(failed(&path))
}

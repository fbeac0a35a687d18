//! The directory of a run for which none was named.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use crate::Failure;

const RUNS: &str = "runs";

/// Makes `runs/NAME`, or the first of `runs/NAME-2`, `runs/NAME-3` and so on that is free. Only one
/// of two runs that start together can make a folder.
pub fn reserve(model: &Path) -> Result<PathBuf, Failure> {
    let name = model.file_stem().unwrap_or("model".as_ref()).to_string_lossy();
    let (mut path, mut number) = (Path::new(RUNS).join(&*name), 1);
    let mut retries = 0..3;
    loop {
        let Err(cause) = fs::create_dir_all(RUNS).and_then(|()| fs::create_dir(&path)) else {
            return Ok(path);
        };
        match cause.kind() {
            ErrorKind::AlreadyExists if fs::symlink_metadata(&path).is_ok() => number += 1,
            // Another run may just have removed `runs`, which was empty.
            ErrorKind::NotFound if retries.next().is_some() => continue,
            _ => {
                let message = format!("cannot write {}: {cause}", path.display());
                return Err(Failure::new(message, "name a run directory with `-o`"));
            }
        }
        path.set_file_name(format!("{name}-{number}"));
    }
}

/// Removes a reserved directory, if nothing was put in it.
pub fn release(path: &Path) {
    let _ = fs::remove_dir(path).and_then(|()| fs::remove_dir(RUNS));
}

//! Frozen weights that a run does not save. It names the file that has them, with their checksums.

use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap};
use std::path::{self, Component, Path, PathBuf};
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use twox_hash::XxHash3_128;

use crate::{Dtype, Error, FILE, Reader};

/// So many elements are hashed at a time.
const STRETCH: u64 = 1 << 20;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Base {
    pub file: PathBuf,
    /// The same from the folder of the run, so that the two can move together.
    pub relative: PathBuf,
    /// By their paths in the run.
    pub tensors: BTreeMap<String, Borrowed>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Borrowed {
    /// In the base.
    pub name: String,
    pub shape: Vec<u64>,
    pub is_bf16: bool,
    /// Of its values as f32, whatever their format.
    pub checksum: String,
}

/// Finds bases, and remembers the checksums that it has taken.
#[derive(Default)]
pub struct Lenders {
    /// Files that the user names as bases, which are tried first.
    offered: Vec<Rc<Reader>>,
    checksums: RefCell<HashMap<(PathBuf, String), String>>,
}

impl Lenders {
    /// Takes files, or the folders of imports and runs.
    pub fn new(offered: &[PathBuf]) -> Result<Self, Error> {
        let open = |path: &PathBuf| {
            Reader::open(&if path.is_dir() { path.join(FILE) } else { path.clone() })
        };
        let offered = offered.iter().map(|path| open(path).map(Rc::new));
        Ok(Self { offered: offered.collect::<Result<_, _>>()?, ..Self::default() })
    }

    pub fn offer(&mut self, file: Rc<Reader>) {
        if !self.offered.iter().any(|known| Rc::ptr_eq(known, &file)) {
            self.offered.push(file);
        }
    }

    /// For a run in the folder `home`. Each tensor is given by its path there, and its name in the file.
    pub fn describe<'a>(
        &self,
        file: &Reader,
        tensors: impl IntoIterator<Item = (&'a str, &'a str)>,
        home: &Path,
    ) -> Result<Base, Error> {
        let borrowed = |(path, name): (&str, &str)| {
            let (entry, checksum) = (file.entry(name)?, self.checksum(file, name)?);
            let (name, shape, is_bf16) =
                (name.to_owned(), entry.shape.clone(), entry.dtype == Dtype::BF16);
            Ok((path.to_owned(), Borrowed { name, shape, is_bf16, checksum }))
        };
        let tensors = tensors.into_iter().map(borrowed).collect::<Result<_, Error>>()?;
        let file = resolved(file.path());
        let relative = relative(&file, &resolved(home));
        // JSON holds no other paths, and `--base` can stand in for these.
        let [file, relative] = [file, relative].map(|it| it.to_string_lossy().into_owned().into());
        Ok(Base { file, relative, tensors })
    }

    /// The file that has all of a base's tensors, unchanged. `home` is the folder that names the base.
    pub fn find(&self, base: &Base, home: &Path) -> Result<Rc<Reader>, Error> {
        for file in &self.offered {
            if self.first_difference(file, base)?.is_none() {
                return Ok(file.clone());
            }
        }
        let mut changed = None;
        for path in [home.join(&base.relative), base.file.clone()].iter().filter(|it| it.exists()) {
            let file = Reader::open(path)?;
            match self.first_difference(&file, base)? {
                None => return Ok(Rc::new(file)),
                Some(tensor) => changed = Some((resolved(path), tensor)),
            }
        }
        self.check_offered(&[base])?;
        let run = home.to_owned();
        Err(match changed {
            Some((base, tensor)) => Error::BaseChanged { run, base, tensor },
            None => Error::BaseMoved { run, base: base.file.clone() },
        })
    }

    /// Each file that is offered must be one of these.
    pub fn check_offered(&self, bases: &[&Base]) -> Result<(), Error> {
        for file in &self.offered {
            let differences = bases.iter().map(|base| self.first_difference(file, base));
            let differences: Option<Vec<_>> = differences.collect::<Result<_, _>>()?;
            let given = file.path().to_owned();
            match differences.map(|all| all.into_iter().zip(bases).next()) {
                Some(Some((tensor, base))) => {
                    return Err(Error::WrongBase { given, base: base.file.clone(), tensor });
                }
                Some(None) => return Err(Error::NoBase(given)),
                None => {}
            }
        }
        Ok(())
    }

    fn first_difference(&self, file: &Reader, base: &Base) -> Result<Option<String>, Error> {
        for Borrowed { name, shape, checksum, .. } in base.tensors.values() {
            let has_shape = file.entry(name).is_ok_and(|entry| entry.shape == *shape);
            if !has_shape || self.checksum(file, name)? != *checksum {
                return Ok(Some(name.clone()));
            }
        }
        Ok(None)
    }

    fn checksum(&self, file: &Reader, name: &str) -> Result<String, Error> {
        let key = (resolved(file.path()), name.to_owned());
        if let Some(known) = self.checksums.borrow().get(&key) {
            return Ok(known.clone());
        }
        let (elements, mut hash) = (file.entry(name)?.elements(), XxHash3_128::new());
        for first in (0..elements).step_by(STRETCH as usize) {
            hash.write(bytemuck::cast_slice(
                &file.values(name, first..elements.min(first + STRETCH))?,
            ));
        }
        let checksum = format!("{:032x}", hash.finish_128());
        self.checksums.borrow_mut().insert(key, checksum.clone());
        Ok(checksum)
    }
}

/// A run's folder may not exist yet.
fn resolved(path: &Path) -> PathBuf {
    path.canonicalize().or_else(|_| path::absolute(path)).unwrap_or_else(|_| path.to_owned())
}

fn relative(file: &Path, folder: &Path) -> PathBuf {
    let shared = file.components().zip(folder.components()).take_while(|(a, b)| a == b).count();
    let up = folder.components().skip(shared).map(|_| Component::ParentDir);
    up.chain(file.components().skip(shared)).collect()
}

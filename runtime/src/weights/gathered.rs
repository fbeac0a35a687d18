//! Weights from several places, as one set of paths.

use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use itertools::Itertools;
use palmc_ir::Origins;
use palmc_ir::manifest::{Manifest, Tensor};
use palmc_weights::{Base, Dtype, Lenders, Others, Reader};

use super::growth::Growth;
use super::{FILE, Source, differences, fits};
use crate::checkpoint::{self, Checkpoint, Checkpoints, Location};
use crate::{Error, run};

/// One value of `--from`.
#[derive(Clone, Debug)]
pub struct Place {
    /// What its tensors' paths get in front, without the dot. It may be empty.
    pub prefix: String,
    pub path: PathBuf,
}

#[derive(Default)]
pub struct Weights {
    held: BTreeMap<String, Held>,
    bases: Vec<Rc<Lender>>,
    lenders: Lenders,
    /// The paths of those that a model need not have.
    spare: BTreeSet<String>,
    /// For messages.
    names: Vec<String>,
    prefixes: Vec<String>,
    /// The paths that may be absent, because training starts them fresh.
    fresh: BTreeSet<String>,
}

#[derive(Clone)]
struct Held {
    store: Store,
    /// In the store.
    name: String,
    shape: Vec<u64>,
    dims: Option<Vec<String>>,
    is_bf16: bool,
    growth: Option<Rc<Growth>>,
}

#[derive(Clone)]
enum Store {
    File(Rc<Reader>),
    Checkpoint(Rc<checkpoint::Weights>),
    Base(Rc<Lender>),
}

/// A base is looked for only once one of its tensors is needed.
struct Lender {
    base: Base,
    /// The folder that names it.
    home: PathBuf,
    file: OnceCell<Rc<Reader>>,
}

/// A file, and for each tensor that is borrowed from it, its path and its name there.
type Loan<'a> = (Rc<Reader>, Vec<(&'a str, &'a str)>);

impl Weights {
    /// Each place is a safetensors file, an import, a checkpoint or a run. Of a run that has not ended,
    /// it takes the latest checkpoint. A later place replaces the tensors of an earlier one.
    /// `bases` are where the bases of runs now lie.
    pub fn open(places: &[Place], bases: &[PathBuf]) -> Result<Self, Error> {
        let mut weights = Self { lenders: Lenders::new(bases)?, ..Self::default() };
        for Place { prefix, path } in places {
            match checkpoint_at(path)? {
                Some((checkpoint, home)) => {
                    weights.add_checkpoint(prefix, Rc::new(checkpoint), home)
                }
                None => weights.add_file(
                    prefix,
                    Reader::open(&if path.is_dir() { path.join(FILE) } else { path.clone() })?,
                )?,
            }
        }
        Ok(weights)
    }

    /// Those of a checkpoint of the run in the folder `home`.
    pub(crate) fn of_checkpoint(
        checkpoint: Rc<Checkpoint>,
        home: &Path,
        bases: &[PathBuf],
    ) -> Result<Self, Error> {
        let mut weights = Self { lenders: Lenders::new(bases)?, ..Self::default() };
        weights.add_checkpoint("", checkpoint, home);
        Ok(weights)
    }

    fn add_file(&mut self, prefix: &str, file: Reader) -> Result<(), Error> {
        let (mut dims, file) = (file.dim_names(), Rc::new(file));
        for (name, entry) in file.tensors() {
            let (store, shape, is_bf16) =
                (Store::File(file.clone()), entry.shape.clone(), entry.dtype == Dtype::BF16);
            let held = Held {
                store,
                name: name.to_owned(),
                shape,
                dims: dims.remove(name),
                is_bf16,
                growth: None,
            };
            self.hold(prefix, name, held);
        }
        self.names.push(file.path().display().to_string());
        self.add_others(prefix, file.others()?, file.path().parent().unwrap_or(Path::new("")));
        Ok(())
    }

    fn add_checkpoint(&mut self, prefix: &str, checkpoint: Rc<Checkpoint>, home: &Path) {
        let store = Store::Checkpoint(Rc::new(checkpoint::Weights::of(checkpoint.clone())));
        for (name, dims, shape) in checkpoint.params() {
            let (store, shape, dims) = (store.clone(), shape.to_vec(), Some(dims.to_vec()));
            self.hold(
                prefix,
                name,
                Held { store, name: name.to_owned(), shape, dims, is_bf16: false, growth: None },
            );
        }
        self.names.push(checkpoint.path());
        self.add_others(prefix, checkpoint.others().clone(), home);
    }

    fn add_others(&mut self, prefix: &str, Others { bases, spare }: Others, home: &Path) {
        for base in bases {
            let lender = Rc::new(Lender { base, home: home.to_owned(), file: OnceCell::new() });
            for (path, tensor) in &lender.base.tensors {
                let (store, name, shape) =
                    (Store::Base(lender.clone()), tensor.name.clone(), tensor.shape.clone());
                self.hold(
                    prefix,
                    path,
                    Held { store, name, shape, dims: None, is_bf16: tensor.is_bf16, growth: None },
                );
            }
            self.bases.push(lender);
        }
        self.spare.extend(spare.iter().map(|path| under(prefix, path)));
        self.prefixes.push(prefix.to_owned());
    }

    /// A file that has what an adapter borrows is meant as its base, and does not replace that.
    fn hold(&mut self, prefix: &str, path: &str, held: Held) {
        let path = under(prefix, path);
        let earlier = self.held.get(&path).filter(|_| !self.spare.contains(&path));
        match (earlier.map(|it| &it.store), &held.store) {
            (Some(Store::Base(_)), Store::File(file)) => return self.lenders.offer(file.clone()),
            (Some(Store::File(file)), Store::Base(_)) => self.lenders.offer(file.clone()),
            _ => {}
        }
        self.held.insert(path, held);
    }

    /// Gives each copy the weights of its original, unless a place was given for the copies. A run's own
    /// copies are kept, except at the start of another.
    pub fn with_copies(mut self, origins: &Origins, is_start: bool) -> Self {
        for (copy, original) in &origins.copies {
            let is_given = self.prefixes.iter().any(|prefix| *copy == under(prefix, original));
            if !is_given && (is_start || !self.held.contains_key(copy)) {
                self.held.remove(copy);
                self.held.extend(self.held.get(original).map(|held| (copy.clone(), held.clone())));
            }
        }
        self
    }

    /// For the start of training: new parameters may be absent, and the vocabulary may grow. Returns the
    /// paths that grow.
    pub fn start(&mut self, manifest: &Manifest) -> Result<Vec<String>, Error> {
        let Origins { new, copies, of_other_models, growing, .. } = &manifest.origins;
        let is_own = |path: &String| !of_other_models.contains(path) || copies.contains_key(path);
        let has_own = self.held.keys().any(|path| !of_other_models.contains(path));
        let mut grown = Vec::new();
        for Tensor { path, dims, shape, .. } in manifest.params.iter().filter(|it| is_own(&it.path))
        {
            if new.contains(path) || !has_own {
                self.fresh.insert(path.clone());
            }
            let axis = dims.iter().position(|dim| Some(dim) == growing.as_ref());
            let Some((held, axis)) = self.held.get(path).zip(axis) else { continue };
            if let Some(growth) = Growth::of([&held.shape, shape], axis, held.is_bf16, |range| {
                self.read(path, range)
            })? {
                let held =
                    Held { shape: shape.clone(), growth: Some(Rc::new(growth)), ..held.clone() };
                self.held.insert(path.clone(), held);
                grown.push(path.clone());
            }
        }
        Ok(grown)
    }

    /// Whether its tensor lies in a base.
    pub(crate) fn borrows(&self, path: &str) -> bool {
        self.held.get(path).is_some_and(|held| matches!(held.store, Store::Base(_)))
    }

    /// The files in which a run leaves what it borrows.
    pub fn lending_files(&self, manifest: &Manifest) -> Result<Vec<PathBuf>, Error> {
        Ok(self.loans(manifest)?.into_keys().collect())
    }

    fn loans<'a>(&'a self, manifest: &'a Manifest) -> Result<BTreeMap<PathBuf, Loan<'a>>, Error> {
        let (mut loans, paths) = (BTreeMap::new(), manifest.params.iter().map(|it| &*it.path));
        for path in paths.filter(|&it| manifest.origins.borrowed.contains(it)) {
            if let Some((file, name)) = self.file_of(path)? {
                let (_, tensors) =
                    loans.entry(file.path().to_owned()).or_insert((file, Vec::new()));
                tensors.push((path, name));
            }
        }
        Ok(loans)
    }

    /// The file that holds a tensor as it is, and its name there.
    fn file_of(&self, path: &str) -> Result<Option<(Rc<Reader>, &str)>, Error> {
        let Some(held) = self.held.get(path).filter(|held| held.growth.is_none()) else {
            return Ok(None);
        };
        Ok(self.file(&held.store)?.map(|file| (file, &*held.name)))
    }

    fn file(&self, store: &Store) -> Result<Option<Rc<Reader>>, Error> {
        Ok(match store {
            Store::File(file) => Some(file.clone()),
            Store::Checkpoint(_) => None,
            Store::Base(lender) => {
                if lender.file.get().is_none() {
                    let _ = lender.file.set(self.lenders.find(&lender.base, &lender.home)?);
                }
                lender.file.get().cloned()
            }
        })
    }

    /// The shapes of all but those that a model lacks and may lack.
    pub fn shapes(&self, may_lack: impl Fn(&str, bool) -> bool) -> BTreeMap<&str, &[u64]> {
        let needed =
            self.held.iter().filter(|(path, _)| !may_lack(path, self.spare.contains(*path)));
        needed.map(|(path, held)| (path.as_str(), held.shape.as_slice())).collect()
    }

    /// Whatever is named as a base must be one.
    pub fn check_bases(&self) -> Result<(), Error> {
        Ok(self.lenders.check_offered(&self.bases.iter().map(|it| &it.base).collect_vec())?)
    }

    /// What would mend the usual mistakes.
    fn advice(&self, manifest: &Manifest, given: &BTreeMap<&str, &[u64]>) -> Vec<String> {
        let lacking =
            manifest.origins.of_other_models.iter().filter(|path| !self.fresh.contains(*path));
        let models = lacking.filter_map(|path| Some(path.split_once('.')?.0)).dedup();
        let absent =
            models.filter(|model| !given.keys().any(|path| path.starts_with(&format!("{model}."))));
        let mut advice = absent
            .map(|model| format!("give the weights of `{model}` with `--from {model}=DIR`"))
            .collect_vec();
        let is_stray = |path: &&str| manifest.params.iter().all(|param| param.path != *path);
        if !self.bases.is_empty() && given.keys().any(is_stray) {
            advice.push(
                "weights with adapters need the `--lora` or the `adapt` rules of their run"
                    .to_owned(),
            );
        }
        advice
    }
}

impl Source for Weights {
    fn check(&self, manifest: &Manifest) -> Result<(), Error> {
        let params: BTreeSet<&str> = manifest.params.iter().map(|param| &*param.path).collect();
        let given = self.shapes(|path, is_spare| {
            !params.contains(path)
                && (is_spare || manifest.training_only.iter().any(|it| it == path))
        });
        let names =
            self.held.iter().filter_map(|(path, held)| Some((path.clone(), held.dims.clone()?)));
        let loaded = manifest.params.iter().filter(|param| self.has(&param.path));
        let mut lines = differences(loaded.clone(), &given, &names.collect());
        if !lines.is_empty() {
            lines.splice(..0, self.advice(manifest, &given));
        }
        let origin = if self.names.is_empty() {
            String::new()
        } else {
            format!(" in {}", self.names.join(" and "))
        };
        fits(origin, lines)?;
        self.check_bases()?;
        for held in loaded.map(|param| &self.held[&param.path]) {
            self.file(&held.store)?.map(|file| file.float_format(&held.name)).transpose()?;
        }
        Ok(())
    }

    fn has(&self, path: &str) -> bool {
        self.held.contains_key(path) || !self.fresh.contains(path)
    }

    fn read(&self, path: &str, elements: Range<u64>) -> Result<Vec<f32>, Error> {
        let held = self.held.get(path).ok_or_else(|| Error::UnknownTensor(path.to_owned()))?;
        let stored = |elements| match (&held.store, self.file(&held.store)?) {
            (Store::Checkpoint(checkpoint), _) => checkpoint.read(&held.name, elements),
            (_, file) => {
                Ok(file.expect("any other store is a file").values(&held.name, elements)?)
            }
        };
        match &held.growth {
            Some(growth) => growth.read(elements, stored),
            None => stored(elements),
        }
    }

    fn is_bf16(&self, path: &str) -> bool {
        self.held.get(path).is_some_and(|held| held.is_bf16)
    }

    fn bases(&self, manifest: &Manifest, run: &Path) -> Result<Vec<Base>, Error> {
        let describe = |(file, tensors): Loan| self.lenders.describe(&file, tensors, run);
        Ok(self.loans(manifest)?.into_values().map(describe).try_collect()?)
    }
}

fn under(prefix: &str, path: &str) -> String {
    if prefix.is_empty() { path.to_owned() } else { format!("{prefix}.{path}") }
}

/// The one that a path names, or the latest of a run that has no weights file. Its run's folder follows.
fn checkpoint_at(path: &Path) -> Result<Option<(Checkpoint, &Path)>, Error> {
    let location = Location::parse(path.as_os_str())?;
    if matches!(location, Location::Bucket(_)) || path.join(checkpoint::INDEX).exists() {
        let run = path.ancestors().nth(2).unwrap_or(path);
        return Ok(Some((Checkpoints::open(&location)?.read_alone()?, run)));
    }
    if path.is_dir()
        && !path.join(FILE).exists()
        && let Some(location) = run::checkpoints_of(path)?
        && let checkpoints = Checkpoints::open(&location)?
        && let Some(&latest) = checkpoints.steps()?.last()
    {
        return Ok(Some((checkpoints.read(latest)?, path)));
    }
    Ok(None)
}

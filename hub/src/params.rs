//! The parameters of an import or a run, with those that lie in its base, and with adapters merged.

use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use itertools::Itertools;
use palmc_frontend::{Merge, Model};
use palmc_ir::{Declared, Diagnostic, Schema};
use palmc_weights::{Base, Dtype, Lenders, Reader};

use crate::transfer::Stored;
use crate::{Result, plain};

/// Runs a merge's function on its operands.
pub type RunMerge<'a> = &'a dyn Fn(&str, &Merge, Vec<Vec<f32>>) -> Result<Vec<f32>>;

pub struct Params {
    /// Each one's file, and its name there.
    places: BTreeMap<String, (Rc<Reader>, String)>,
    /// Those that the model needs.
    pub bases: Vec<Base>,
}

impl Params {
    /// `offered` are where the folder's bases now lie.
    pub fn open(folder: &Path, model: &Model, offered: &[PathBuf]) -> Result<Self> {
        let file = Rc::new(Reader::open(&folder.join(palmc_weights::FILE)).map_err(plain)?);
        let (others, lenders) =
            (file.others().map_err(plain)?, Lenders::new(offered).map_err(plain)?);
        lenders.check_offered(&others.bases.iter().collect_vec()).map_err(plain)?;
        let schema = &model.for_logits().schema;
        let is_needed = |path: &str| schema.params().any(|param| param.path == path);
        let unread = model.unread_by(schema);
        let is_known = |name: &str| {
            is_needed(name) || others.spare.contains(name) || unread.iter().any(|it| it == name)
        };
        if let Some((name, _)) = file.tensors().find(|(name, _)| !is_known(name)) {
            return Err(Stored { file: &file, name }.unexpected());
        }
        let own = |param: &Declared| (param.path.clone(), (file.clone(), param.path.clone()));
        let (mut places, mut bases): (BTreeMap<_, _>, _) =
            (schema.params().map(own).collect(), others.bases);
        bases.retain(|base| base.tensors.keys().any(|path| is_needed(path)));
        for base in &mut bases {
            let lender = lenders.find(base, folder).map_err(plain)?;
            base.tensors.retain(|path, _| is_needed(path));
            places.extend(
                base.tensors
                    .iter()
                    .map(|(path, it)| (path.clone(), (lender.clone(), it.name.clone()))),
            );
        }
        let params = Self { places, bases };
        for param in schema.params() {
            params.stored(&param.path).with_shape(&shape(param, schema))?;
        }
        Ok(params)
    }

    pub fn stored(&self, path: &str) -> Stored<'_> {
        let (file, name) = &self.places[path];
        Stored { file, name }
    }

    /// One of a parameter's equal parts, such as a layer.
    pub fn part(&self, path: &str, index: u64, elements: u64) -> Result<Vec<f32>> {
        let Stored { file, name } = self.stored(path);
        file.values(name, index * elements..(index + 1) * elements).map_err(plain)
    }
}

pub fn shape(param: &Declared, schema: &Schema) -> Vec<u64> {
    param.shape(&schema.dims).into_iter().map(|(_, size)| size).collect()
}

/// Each adapted matrix is merged a layer at a time.
pub struct Merged<'a> {
    params: &'a Params,
    merges: BTreeMap<&'a str, &'a Merge>,
    run: RunMerge<'a>,
    /// The layer of each that was read last.
    latest: RefCell<HashMap<&'a str, (u64, Vec<f32>)>>,
}

impl<'a> Merged<'a> {
    pub fn new(params: &'a Params, model: &'a Model, run: RunMerge<'a>) -> Result<Self> {
        let merges = model.adaptations.iter().map(|it| {
            let error = || {
                Diagnostic::new(format!("the adapter of `{}` cannot be merged", it.path))
                    .hint("it must be linear in its input, and use nothing but that, the matrix and its own parameters")
            };
            Ok::<_, Diagnostic>((&*it.path, it.merge.as_ref().ok_or_else(error)?))
        });
        Ok(Self { params, merges: merges.try_collect()?, run, latest: RefCell::default() })
    }

    /// A small change would be lost in a narrower format.
    pub fn dtype(&self, path: &str) -> Result<Dtype> {
        if self.merges.contains_key(path) {
            Ok(Dtype::F32)
        } else {
            Ok(self.params.stored(path).entry()?.dtype)
        }
    }

    /// The elements lie in one layer.
    pub fn read(&self, path: &str, elements: Range<u64>, dtype: Dtype) -> Result<Vec<u8>> {
        let stored = self.params.stored(path);
        let Some((&path, merge)) = self.merges.get_key_value(path) else {
            return stored.read(elements, dtype);
        };
        let sizes = merge.operands().map(|(_, shape)| shape.iter().product::<u64>()).collect_vec();
        let (layer, mut latest) = (elements.start / sizes[0], self.latest.borrow_mut());
        if latest.get(path).is_none_or(|(known, _)| *known != layer) {
            let operands = merge
                .operands()
                .zip(&sizes)
                .map(|((path, _), &size)| self.params.part(path, layer, size));
            latest.insert(path, (layer, (self.run)(path, merge, operands.try_collect()?)?));
        }
        let [start, end] =
            [elements.start, elements.end].map(|at| (at - layer * sizes[0]) as usize);
        stored.encode(&latest[path].1[start..end], dtype)
    }
}

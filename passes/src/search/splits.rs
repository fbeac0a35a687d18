//! The splits that the search can choose from, on each mesh.

use std::collections::BTreeMap;

use itertools::Itertools;
use palmc_ir::hardware::Cluster;
use palmc_ir::{Diagnostic, Precision, Program, Settings, SplitPin};

use crate::plan::degrees::{Chosen, MeshShape};
use crate::plan::split::{Load, Name, Options, Pins, Prices, TensorSplit, Usage, as_pins, storage};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Split {
    /// An index into the [`Options`] for the mesh's tensor degree.
    pub tensor: usize,
    /// See [`storage::order`].
    pub stored_first: Option<Name>,
}

pub struct Splits<'a> {
    pub usage: Usage<'a>,
    pins: Pins,
    cluster: Cluster,
    slices: u64,
    precision: Precision,
    /// By tensor degree.
    options: BTreeMap<u64, Options>,
    needs_tensor: bool,
    needs_fsdp: bool,
}

impl<'a> Splits<'a> {
    pub fn new(
        program: &'a Program,
        settings: &Settings,
        whole: &Chosen,
    ) -> Result<Self, Diagnostic> {
        let usage = Usage::of(program);
        Ok(Self {
            pins: Pins::checked(&usage, &settings.splits)?,
            usage,
            cluster: whole.cluster.clone(),
            slices: whole.slices,
            precision: settings
                .precision
                .unwrap_or(Precision::default_for(whole.cluster.chip.platform)),
            options: BTreeMap::new(),
            needs_tensor: settings.splits.iter().any(|pin| pin.by.tensor),
            needs_fsdp: settings.splits.iter().any(|pin| pin.by.fsdp),
        })
    }

    /// Drops the meshes on which the pins cannot hold, and lists the options on the others.
    pub fn keep_possible(&mut self, meshes: &mut Vec<MeshShape>) -> Result<(), Diagnostic> {
        // Where no mesh has an axis that a pin names, the pin is idle, and is reported as such.
        let mut prefer = |suits: &dyn Fn(&MeshShape) -> bool| {
            if meshes.iter().any(suits) {
                meshes.retain(suits);
            }
        };
        prefer(&|mesh| mesh.tensor > 1 || !self.needs_tensor);
        prefer(&|mesh| mesh.weight_shards() > 1 || !self.needs_fsdp);

        let mut refusal = None;
        for &degrees @ MeshShape { tensor, .. } in meshes.iter().unique_by(|mesh| mesh.tensor) {
            let prices = Prices::new(&self.cluster, self.slices, tensor, self.precision);
            match Options::new(&self.usage, &self.pins, tensor, prices, self.load(degrees)) {
                Ok(options) => _ = self.options.insert(tensor, options),
                Err(error) => refusal = Some(error),
            }
        }
        meshes.retain(|mesh| self.options.contains_key(&mesh.tensor));
        refusal.filter(|_| meshes.is_empty()).map_or(Ok(()), Err)
    }

    fn load(&self, degrees: MeshShape) -> Load {
        Load::new(self.usage.schema, degrees)
    }

    pub fn tensor(&self, degree: u64, index: usize) -> &TensorSplit {
        self.options[&degree].get(index)
    }

    fn fastest_first(&self, degrees: MeshShape) -> Vec<usize> {
        self.options[&degrees.tensor].fastest_first(self.load(degrees))
    }

    pub fn likely(&self, degrees: MeshShape) -> Split {
        Split {
            tensor: self.options[&degrees.tensor].likely(self.load(degrees)),
            stored_first: None,
        }
    }

    pub fn leanest(&self, degrees: MeshShape, split: Split) -> Split {
        Split {
            tensor: self.options[&degrees.tensor].leanest(split.tensor, self.load(degrees)),
            ..split
        }
    }

    pub fn all(&self, degrees: MeshShape) -> Vec<Split> {
        self.fastest_first(degrees)
            .into_iter()
            .flat_map(|tensor| self.storages(degrees, tensor))
            .collect()
    }

    /// Those that differ from this one over one axis.
    pub fn beside(&self, degrees: MeshShape, split: Split) -> Vec<Split> {
        let over_tensor =
            self.fastest_first(degrees).into_iter().map(|tensor| Split { tensor, ..split });
        let others = over_tensor.interleave(self.storages(degrees, split.tensor));
        others.filter(|other| *other != split).collect()
    }

    /// The distinct ways to store the weights, each with another dimension first.
    fn storages(&self, degrees: MeshShape, tensor: usize) -> Vec<Split> {
        let usual = Split { tensor, stored_first: None };
        let firsts =
            self.order(degrees, usual).into_iter().filter(|&it| self.pins.get(it).is_none());
        let all = [usual]
            .into_iter()
            .chain(firsts.map(|name| Split { stored_first: Some(name), ..usual }));
        all.unique_by(|&split| storage::in_use(&self.usage, &self.order(degrees, split))).collect()
    }

    /// Empty if fsdp has nothing to split.
    fn order(&self, degrees: MeshShape, split: Split) -> Vec<Name> {
        let (tensor, shards) = (self.tensor(degrees.tensor, split.tensor), degrees.weight_shards());
        if shards == 1 {
            Vec::new()
        } else {
            storage::order(&self.usage, &self.pins, tensor, shards, split.stored_first)
        }
    }

    pub fn pins(&self, degrees: MeshShape, split: Split) -> Vec<SplitPin> {
        let stored = storage::in_use(&self.usage, &self.order(degrees, split));
        as_pins(&self.usage, &self.pins, self.tensor(degrees.tensor, split.tensor), &stored)
    }
}

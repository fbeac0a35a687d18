//! What a plan could keep on the host, and the steps from one such choice to another.

use itertools::Itertools;
use palmc_ir::{Offload, Remat};

use super::keep::{Groups, Keep};
use crate::plan::degrees::MeshShape;

/// A choice with more on the host is never less than one with a part of that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct OnHost {
    pub optimizer: bool,
    pub input: bool,
    pub groups: Keep,
}

impl OnHost {
    pub const NOTHING: Self = Self { optimizer: false, input: false, groups: Keep::NOTHING };

    /// The nearest to what a user wrote.
    pub fn nearest(offload: &Offload, groups: &Groups) -> Self {
        let groups = groups.kept_by(&Remat::Keep(offload.names.clone()));
        Self { optimizer: offload.optimizer, input: offload.input, groups }
    }

    /// Stages keep their activations on the device.
    pub fn suits(self, mesh: MeshShape) -> bool {
        mesh.stage == 1 || Self { optimizer: false, ..self } == Self::NOTHING
    }

    pub fn offload(self, groups: &Groups) -> Offload {
        Offload { optimizer: self.optimizer, input: self.input, names: groups.names(self.groups) }
    }

    /// With more and more of what a layer keeps, from none of it to all.
    pub fn ladder(optimizer: bool, kept: Keep, groups: &Groups) -> Vec<Self> {
        let mut ladder = vec![Self { optimizer, ..Self::NOTHING }];
        ladder.push(Self { input: true, ..ladder[0] });
        for at in (0..groups.0.len()).filter(|&at| kept.has(at)) {
            let last = ladder[ladder.len() - 1];
            ladder.push(Self { groups: last.groups.toggled(at), ..last });
        }
        ladder
    }

    /// With one thing more or less, of those that are kept.
    pub fn beside(self, kept: Keep, groups: &Groups) -> Vec<Self> {
        let kept = (0..groups.0.len()).filter(|&at| kept.has(at));
        let toggled = kept.map(|at| Self { groups: self.groups.toggled(at), ..self });
        let own =
            [Self { optimizer: !self.optimizer, ..self }, Self { input: !self.input, ..self }];
        toggled.chain(own).collect_vec()
    }
}

//! What the hosts of different slices exchange.

use palmc_ir::AxisKind;
use palmc_ir::hardware::{Cluster, Link};

use super::transfers;
use crate::Unit;

/// A host and its counterpart in another slice, which holds the same shards.
#[derive(Clone, Copy, Debug)]
pub struct HostPair {
    /// On each host.
    pub devices: u64,
    /// What each sends the other in a step.
    pub bytes: u64,
}

/// `None` for one slice, and where stages cross slices.
pub fn host_pair(unit: &Unit) -> Option<HostPair> {
    let replicas = unit.plan.mesh.degree(AxisKind::Slice);
    (replicas > 1 && replicas == unit.plan.slices).then(|| {
        let devices = devices_per_host(&unit.plan.cluster);
        let sent = transfers(unit).into_iter().map(|it| it.bytes_to_slice.saturating_mul(it.times));
        HostPair { devices, bytes: sent.fold(0, u64::saturating_add).saturating_mul(devices) }
    })
}

/// A host has 2x2 chips of a torus, or a domain.
pub fn devices_per_host(cluster: &Cluster) -> u64 {
    let chips = match cluster.sides(1).iter().find(|side| side.link == Link::Domain) {
        Some(domain) => domain.size,
        None => cluster.shape.iter().take(2).map(|&side| side.min(2)).product(),
    };
    chips * cluster.chip.devices
}

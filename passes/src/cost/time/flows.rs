//! Who sends how much to whom in a step's collectives, on a cluster of hosts that are domains.

use itertools::Itertools;
use palmc_ir::hardware::{Chip, Placement};
use palmc_ir::{Axis, Diagnostic, Mesh};

use super::links::route;
use super::{Pattern, tasks};
use crate::Unit;

/// Each takes some hundreds of bytes to route.
const MOST_PAIRS: u64 = 1 << 23;

/// A step's collectives of one pattern over the same axes.
pub struct Flows {
    pub pattern: Pattern,
    pub axes: Vec<Axis>,
    /// The sender and the receiver of each flow between hosts, as numbers of physical devices.
    pub pairs: Vec<[u64; 2]>,
    /// What each of those carries in a step.
    pub bytes: f64,
    /// The mean size of the collectives, and how many run in a step.
    size: f64,
    times: f64,
}

/// For a unit that has been through all passes. A host has `per_host` consecutive physical devices.
pub fn flows(unit: &Unit, placement: &Placement, per_host: u64) -> Result<Vec<Flows>, Diagnostic> {
    let (mesh, mut traffic) = (&unit.plan.mesh, Vec::new());
    tasks::of(unit).add_traffic(1.0, 1.0, &mut traffic);
    let all_to_all = traffic.iter().filter(|it| it.pattern == Pattern::AllToAll);
    let count: u64 = all_to_all.map(|it| mesh.devices() * mesh.shards(it.axes)).sum();
    if count > MOST_PAIRS {
        let message =
            format!("the plan's all-to-alls have {count} flows, and the limit is {MOST_PAIRS}");
        return Err(
            Diagnostic::new(message).hint("pin a plan with a lower context or tensor degree")
        );
    }
    let order = placement.order(mesh);
    let flows = traffic.into_iter().map(|it| {
        let (pairs, share) = pairs(mesh, &order, per_host, it.pattern, it.axes);
        let (size, times) = (it.bytes, it.times);
        let (axes, bytes) = (it.axes.to_vec(), share * size * times);
        Flows { pattern: it.pattern, axes, pairs, bytes, size, times }
    });
    Ok(flows.collect())
}

/// With the share of the collective's size that each pair carries.
fn pairs(
    mesh: &Mesh,
    order: &[u64],
    per_host: u64,
    pattern: Pattern,
    axes: &[Axis],
) -> (Vec<[u64; 2]>, f64) {
    let (count, mut rings) = (mesh.shards(axes) as f64, 1);
    let mut pairs = Vec::new();
    for group in mesh.groups(axes) {
        let members = group.into_iter().map(|device| order[device as usize]).collect_vec();
        let (members, step) = match pattern {
            Pattern::AllToAll => {
                let all = members.iter().cartesian_product(&members).map(|(&a, &b)| [a, b]);
                pairs.extend(all.filter(|[from, to]| from / per_host != to / per_host));
                continue;
            }
            Pattern::Offload | Pattern::Fetch => continue,
            Pattern::Shift(places) => (members, places as usize),
            // A ring for each of a host's members, which leaves and enters each host by that one's card.
            Pattern::Gather | Pattern::AllReduce => {
                let hosts = members.iter().map(|device| device / per_host).unique().collect_vec();
                let mut by_host = members.iter().copied().into_group_map_by(|it| it / per_host);
                rings = members.len() / hosts.len();
                (hosts.iter().filter_map(|host| by_host.remove(host)).flatten().collect(), rings)
            }
        };
        let ring = members.iter().zip(members.iter().cycle().skip(step)).map(|(&a, &b)| [a, b]);
        pairs.extend(ring.filter(|[from, to]| from / per_host != to / per_host));
    }
    let share = match pattern {
        Pattern::Gather => (1.0 - 1.0 / count) / rings as f64,
        Pattern::AllReduce => 2.0 * (1.0 - 1.0 / count) / rings as f64,
        Pattern::AllToAll => 1.0 / count,
        Pattern::Shift(_) | Pattern::Offload | Pattern::Fetch => 1.0,
    };
    (pairs, share)
}

impl Flows {
    /// Their time in a step, hidden or not, if contention makes the network so many times slower.
    pub fn seconds(&self, chip: &Chip, placement: &Placement, slowdown: f64) -> f64 {
        let chip = Chip { network_rate: chip.network_rate / slowdown, ..chip.clone() };
        self.times * route(&chip, placement, self.pattern, &self.axes, self.size).seconds
    }
}

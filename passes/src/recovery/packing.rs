//! Puts damaged tensor groups into as few replicas as possible.

use std::cmp::Reverse;

use itertools::Itertools;

/// A device's number, and the share of its speed that it has left.
pub type Device = (u64, f64);

/// Replicas that are alike.
#[derive(Clone, Debug, PartialEq)]
pub struct Replicas {
    pub count: u64,
    pub degree: u64,
    /// That of their slowest device.
    pub speed: f64,
    /// Their tensor groups, end to end.
    pub devices: Vec<u64>,
}

/// Forms replicas of so many tensor groups from the working devices of each domain. A replica has the
/// degree of its smallest group. The kind with most replicas comes first, and then the better ones.
pub fn pack(domains: &[Vec<Device>], tensor: u64, groups: u64) -> Vec<Replicas> {
    let fastest_first = |devices: &Vec<Device>| {
        devices.iter().copied().sorted_by(|a, b| b.1.total_cmp(&a.1)).collect_vec()
    };
    let domains = domains.iter().map(fastest_first).collect_vec();
    let all = domains.iter().flat_map(|domain| domain.chunks(tensor as usize));
    // Speeds are positive, so their bits keep their order.
    let worth = |group: &[Device]| (group.len(), group[group.len() - 1].1.to_bits());
    let all = all.sorted_by_key(|group| Reverse(worth(group))).collect_vec();
    let mut kinds: Vec<Replicas> = Vec::new();
    for replica in all.chunks_exact(groups as usize) {
        let degree = replica[replica.len() - 1].len();
        let used = replica.iter().flat_map(|group| &group[..degree]);
        let speed = used.clone().map(|(_, speed)| *speed).fold(1.0, f64::min);
        let (degree, devices) = (degree as u64, used.map(|(number, _)| *number));
        match kinds.iter_mut().find(|kind| (kind.degree, kind.speed) == (degree, speed)) {
            Some(kind) => {
                kind.count += 1;
                kind.devices.extend(devices);
            }
            None => kinds.push(Replicas { count: 1, degree, speed, devices: devices.collect() }),
        }
    }
    kinds.sort_by_key(|kind| Reverse(kind.count));
    kinds
}

/// The first kind, and the others as one kind at the degree and speed of the worst. `None` unless that
/// makes fewer kinds, and the first still has most replicas.
pub fn merged(kinds: &[Replicas]) -> Option<[Replicas; 2]> {
    let (first, others) = kinds.split_first().filter(|(_, others)| others.len() > 1)?;
    let degree = others.iter().map(|it| it.degree).min()?;
    let groups = others.iter().flat_map(|it| it.devices.chunks(it.degree as usize));
    let rest = Replicas {
        count: others.iter().map(|it| it.count).sum(),
        degree,
        speed: others.iter().map(|it| it.speed).fold(1.0, f64::min),
        devices: groups.flat_map(|group| &group[..degree as usize]).copied().collect(),
    };
    (rest.count <= first.count).then(|| [first.clone(), rest])
}

#[cfg(test)]
mod tests {
    use super::*;

    fn domains(count: u64, lost: &[u64], slow: &[u64]) -> Vec<Vec<Device>> {
        let device = |number| (number, if slow.contains(&number) { 0.5 } else { 1.0 });
        let domain =
            |at| (4 * at..4 * at + 4).filter(|it| !lost.contains(it)).map(device).collect();
        (0..count).map(domain).collect()
    }

    fn kinds(replicas: &[Replicas]) -> Vec<(u64, u64, f64)> {
        replicas.iter().map(|it| (it.count, it.degree, it.speed)).collect()
    }

    #[test]
    fn damage_from_far_apart_meets_in_one_replica() {
        let packed = pack(&domains(8, &[1, 30], &[]), 4, 2);
        assert_eq!(kinds(&packed), [(3, 4, 1.0), (1, 3, 1.0)]);
        assert_eq!(packed[1].devices, [0, 2, 3, 28, 29, 31]);
        assert_eq!(kinds(&pack(&domains(4, &[0, 1, 2, 3], &[]), 4, 2)), [(1, 4, 1.0)]);
    }

    #[test]
    fn a_slow_device_is_the_first_to_be_spared() {
        assert_eq!(kinds(&pack(&domains(4, &[], &[5]), 4, 2)), [(1, 4, 1.0), (1, 4, 0.5)]);
        let packed = pack(&domains(2, &[0], &[5]), 4, 2);
        assert_eq!((packed[0].speed, &packed[0].devices[..]), (1.0, &[4, 6, 7, 1, 2, 3][..]));
    }

    #[test]
    fn followers_merge_at_the_lowest_degree() {
        let [_, rest] = merged(&pack(&domains(4, &[1, 4, 5], &[]), 4, 1)).unwrap();
        assert_eq!((rest.count, rest.degree, rest.devices), (2, 2, vec![0, 2, 6, 7]));
        assert_eq!(merged(&pack(&domains(3, &[1, 4, 5], &[]), 4, 1)), None);
    }
}

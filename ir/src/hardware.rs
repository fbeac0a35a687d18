//! Chips, and clusters of them.

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::nearest_name;

/// The most devices that a program may be compiled for, over all slices.
pub const MAX_DEVICES: u64 = 1 << 20;

const GIB: u64 = 1 << 30;
const GB: u64 = 1_000_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Platform {
    Cpu,
    Tpu,
    Cuda,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Chip {
    pub name: &'static str,
    pub platform: Platform,
    /// The memory of the whole chip; unknown for the CPU.
    pub memory_bytes: Option<u64>,
    /// How many devices a program sees on one chip.
    pub devices: u64,
    /// How many sizes give a cluster's shape: those of a torus, or just a count.
    pub rank: usize,
    /// A TPU's generation, as the cloud and the TPU compiler name it.
    pub generation: &'static str,
    /// What a cloud name such as `v5p-128` counts for each chip.
    cloud_units: u64,
    pub gpu: Option<Gpu>,
}

/// What a compiler must know of an NVIDIA card, from the data sheet of its SXM form.
#[derive(Debug, PartialEq, Eq)]
pub struct Gpu {
    /// The major number of its compute capability.
    pub capability: u64,
    pub multiprocessors: u64,
    /// The shared memory of one multiprocessor.
    pub shared_kib: u64,
    pub l2_mib: u64,
    pub megahertz: u64,
    /// Of its memory.
    pub gigabytes_per_second: u64,
}

const fn tpu(name: &'static str, generation: &'static str, gib: u64, rank: usize) -> Chip {
    let (memory_bytes, cloud_units) = (Some(gib * GIB), if rank == 3 { 2 } else { 1 });
    Chip { rank, generation, cloud_units, ..counted(name, Platform::Tpu, memory_bytes) }
}

const fn counted(name: &'static str, platform: Platform, memory_bytes: Option<u64>) -> Chip {
    let (generation, gpu) = ("", None);
    Chip { name, platform, memory_bytes, devices: 1, rank: 1, generation, cloud_units: 0, gpu }
}

const fn gpu(name: &'static str, gigabytes: u64, gpu: Gpu) -> Chip {
    Chip { gpu: Some(gpu), ..counted(name, Platform::Cuda, Some(gigabytes * GB)) }
}

const A100: Gpu = Gpu {
    capability: 8,
    multiprocessors: 108,
    shared_kib: 164,
    l2_mib: 40,
    megahertz: 1410,
    gigabytes_per_second: 2039,
};

const H100: Gpu = Gpu {
    capability: 9,
    multiprocessors: 132,
    shared_kib: 228,
    l2_mib: 50,
    megahertz: 1980,
    gigabytes_per_second: 3350,
};

const B200: Gpu = Gpu {
    capability: 10,
    multiprocessors: 148,
    shared_kib: 228,
    l2_mib: 126,
    megahertz: 1965,
    gigabytes_per_second: 8000,
};

static CHIPS: [Chip; 10] = [
    counted("cpu", Platform::Cpu, None),
    tpu("tpu-v4", "v4", 32, 3),
    tpu("tpu-v5e", "v5e", 16, 2),
    tpu("tpu-v5p", "v5p", 95, 3),
    tpu("tpu-v6e", "v6e", 32, 2),
    Chip { devices: 2, ..tpu("tpu7x", "tpu7x", 192, 3) },
    gpu("a100", 80, A100),
    gpu("h100", 80, H100),
    gpu("h200", 141, Gpu { gigabytes_per_second: 4800, ..H100 }),
    gpu("b200", 192, B200),
];

/// One slice: `cpu:8`, `tpu-v5p:4x4x4`, `h100:512`, or a cloud name such as `v5p-128`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Cluster {
    pub chip: &'static Chip,
    pub shape: Vec<u64>,
}

#[derive(Debug, thiserror::Error, PartialEq, Eq)]
pub enum ClusterError {
    #[error("unknown chip `{name}`; {advice}")]
    UnknownChip { name: String, advice: String },
    #[error("`{text}` is not a cluster of {chip}; write it like `{example}`")]
    BadShape { text: String, chip: &'static str, example: String },
    #[error("`{0}` has more than {MAX_DEVICES} devices, which is the limit")]
    TooLarge(String),
}

impl Cluster {
    pub fn cpu(devices: u64) -> Self {
        Self { chip: &CHIPS[0], shape: vec![devices] }
    }

    pub fn devices(&self) -> u64 {
        self.shape.iter().fold(self.chip.devices, |count, &size| count.saturating_mul(size))
    }

    /// The memory of one device.
    pub fn capacity_bytes(&self) -> Option<u64> {
        self.chip.memory_bytes.map(|bytes| bytes / self.chip.devices)
    }
}

impl FromStr for Cluster {
    type Err = ClusterError;

    fn from_str(text: &str) -> Result<Self, ClusterError> {
        let lower = text.trim().to_lowercase();
        let cloud = lower.rsplit_once('-').filter(|(_, count)| count.parse::<u64>().is_ok());
        let (name, sizes) = lower.split_once(':').or(cloud).unwrap_or((&lower, "1"));
        let chip = find_chip(name.trim())?;
        let sizes: Option<Vec<u64>> =
            sizes.split('x').map(|size| size.trim().parse().ok().filter(|&n| n > 0)).collect();
        let too_large = || ClusterError::TooLarge(text.to_owned());
        let shape = match sizes.as_deref() {
            Some(&[count]) if count > MAX_DEVICES => return Err(too_large()),
            Some(sizes) if sizes.len() == chip.rank => Some(sizes.to_vec()),
            Some(&[units]) if cloud.is_some() && units % chip.cloud_units == 0 => {
                Some(torus(units / chip.cloud_units, chip.rank))
            }
            _ => None,
        };
        let Some(shape) = shape else {
            let example = Self { chip, shape: vec![4; chip.rank] }.to_string();
            return Err(ClusterError::BadShape { text: text.to_owned(), chip: chip.name, example });
        };
        let cluster = Self { chip, shape };
        if cluster.devices() > MAX_DEVICES { Err(too_large()) } else { Ok(cluster) }
    }
}

fn find_chip(name: &str) -> Result<&'static Chip, ClusterError> {
    let found = CHIPS.iter().find(|chip| {
        chip.name == name || (chip.platform == Platform::Tpu && chip.generation == name)
    });
    found.ok_or_else(|| {
        let mut names = CHIPS.iter().map(|chip| chip.name);
        let advice = match nearest_name(name, names.clone()) {
            Some(near) => format!("did you mean `{near}`?"),
            None => format!("the chips are {}", names.join(", ")),
        };
        ClusterError::UnknownChip { name: name.to_owned(), advice }
    })
}

/// The most even torus of so many chips. A 3D slice is made of 4x4x4 cubes where it can be.
fn torus(chips: u64, rank: usize) -> Vec<u64> {
    match (rank, chips) {
        (3, 4) => vec![2, 2, 1],
        (3, _) if chips.is_multiple_of(64) => {
            even_factors(chips / 64, 3).into_iter().map(|cubes| cubes * 4).collect()
        }
        _ => even_factors(chips, rank),
    }
}

fn even_factors(count: u64, rank: usize) -> Vec<u64> {
    if rank == 1 {
        return vec![count];
    }
    let small = (1..).take_while(|size: &u64| size.pow(rank as u32) <= count);
    let shapes = small.filter(|&size| count.is_multiple_of(size)).map(|size| {
        even_factors(count / size, rank - 1).into_iter().chain([size]).sorted().collect_vec()
    });
    shapes.min_by_key(|shape| shape.iter().sum::<u64>()).unwrap_or_default()
}

impl fmt::Display for Cluster {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}", self.chip.name, self.shape.iter().join("x"))
    }
}

impl From<Cluster> for String {
    fn from(cluster: Cluster) -> Self {
        cluster.to_string()
    }
}

impl TryFrom<String> for Cluster {
    type Error = ClusterError;

    fn try_from(text: String) -> Result<Self, ClusterError> {
        text.parse()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clusters_are_read_as_people_write_them() {
        for (text, canonical, devices) in [
            ("cpu", "cpu:1", 1),
            ("H100:8", "h100:8", 8),
            ("V5P-128", "tpu-v5p:4x4x4", 64),
            ("v5p-8", "tpu-v5p:2x2x1", 4),
            ("v4-6144", "tpu-v4:12x16x16", 3072),
            ("v6e-128", "tpu-v6e:8x16", 128),
            ("tpu7x-128", "tpu7x:4x4x4", 128),
            (" tpu-v5e : 4X4 ", "tpu-v5e:4x4", 16),
        ] {
            let cluster: Cluster = text.parse().unwrap();
            assert_eq!((cluster.to_string().as_str(), cluster.devices()), (canonical, devices));
        }
    }

    #[test]
    fn bad_clusters_say_what_to_write() {
        let error = |text: &str| text.parse::<Cluster>().unwrap_err().to_string();
        assert!(error("h10:8").contains("did you mean `h100`?"));
        assert!(error("tpu-v5p:4x4").contains("`tpu-v5p:4x4x4`"));
        assert!(error("cpu:0").contains("`cpu:4`"));
        assert!(error("v5p-7").contains("`tpu-v5p:4x4x4`"));
        assert!(error("tpu-v4:99999999x99999999x99999999").contains("limit"));
    }
}

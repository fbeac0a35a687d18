//! Finding a platform's plugin, fetching it on first use, and opening its devices.

mod devices;
pub(crate) mod executables;
mod survivors;
mod wheels;

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs, io};

use itertools::Itertools;
use palmc_ir::Mesh;
use palmc_ir::hardware::{Chip, Platform};
use palmc_ir::manifest::{Buffer, Manifest};

use crate::exchange::Exchanger;
use crate::launch::Process;
use crate::pjrt::{self, Client, Executable, KeyValueStore, Plugin, cuda};
use crate::rendezvous::{self, Rendezvous};
use crate::{Exchange, collectives};
pub(crate) use devices::Devices;
pub(crate) use survivors::Survivors;

/// Each virtual device costs a few threads, and the plugin aborts when it cannot start one.
pub const MAX_CPU_DEVICES: u64 = 1024;

/// A model with no more state than this takes a GPU's memory as it goes, and so can share the card.
/// A larger one reserves it, because a pool that grows wastes up to the size of the state.
const SMALL_STATE_BYTES: u64 = 2 << 30;

/// Hosts come up at different times, and some may have data to tokenise or a backend to fetch.
const PATIENCE_WITH_HOSTS: Duration = Duration::from_secs(3600);

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Cuda(#[from] cuda::Missing),
    #[error(
        "this machine has no TPU; to run on virtual devices, use a CPU cluster, such as `cpu:8`"
    )]
    NoTpu,
    #[error(
        "{0} is for planning only: palmc has no backend for it. `palmc plan`, and `palmc compile` \
         without `-o` or `--aot`, work for it"
    )]
    PlanningOnly(&'static str),
    #[error("cannot run {0} virtual devices; the limit is {MAX_CPU_DEVICES}")]
    TooManyCpuDevices(u64),
    #[error(
        "{variable} names {}, which is not a file; unset it to have palmc fetch `{package}`",
        path.display()
    )]
    MissingPlugin { variable: &'static str, path: PathBuf, package: &'static str },
    #[error("this user has no cache folder; set PALMC_CACHE to one")]
    NoCache,
    #[error("cannot write to {}: {cause}; PALMC_CACHE names another cache folder", path.display())]
    Cache { path: PathBuf, cause: io::Error },
    #[error(
        "cannot run `python3` to fetch the backend: {cause}; install Python 3 and pip, or set \
         {variable} to a plugin that is already here"
    )]
    NoPython { variable: &'static str, cause: io::Error },
    #[error(
        "`python3` has no pip to fetch the backend with; install it (`python3 -m ensurepip`, or \
         the package `python3-pip`), or set {variable} to a plugin that is already here"
    )]
    NoPip { variable: &'static str },
    #[error(
        "pip could not fetch the backend `{package}`. If you have a copy, set {variable} to the \
         path of its {library}. pip said:\n{output}"
    )]
    Fetch { package: &'static str, variable: &'static str, library: &'static str, output: String },
    #[error(
        "the mesh has {devices} devices, which do not divide among {processes} processes; change \
         `--cluster` or the number of processes"
    )]
    Indivisible { devices: u64, processes: u32 },
    #[error(
        "the mesh has {needed} devices, and the backend finds {found} in the job, {own} of them in \
         this process, which is one of {processes}; start one process on each host of the cluster"
    )]
    Hosts { needed: u64, found: usize, own: usize, processes: u32 },
    #[error(
        "the hosts that have a device left cannot be {0}; start one process on each of them, and none \
         on a host whose devices are all lost"
    )]
    Survivors(u32),
    #[error(transparent)]
    Mpi(#[from] collectives::Error),
    #[error(transparent)]
    Rendezvous(#[from] rendezvous::Error),
    #[error(transparent)]
    Pjrt(#[from] pjrt::Error),
}

/// The devices of this process. Sessions may share them, each using as many as it needs.
pub struct Backend {
    devices: Devices,
    process: Process,
    held: Vec<u64>,
    /// A process that is alone needs none.
    exchanger: Option<Exchanger>,
}

impl Backend {
    /// Opens enough devices for this program, in the order of its placement.
    pub fn open(manifest: &Manifest) -> Result<Self, Error> {
        let (process, survivors) = (Process::alone(), Survivors::of(manifest));
        let (client, needed) = (client(manifest, None)?, manifest.job_devices() as usize);
        let own = client.devices().len();
        if (own..client.everyones_devices()).contains(&(needed - 1)) {
            return Err(wrong_hosts(manifest, &client, &process));
        }
        let client = match survivors.places(own, own).filter(|_| !manifest.devices.is_empty()) {
            Some(places) => client.alone().only(&places)?,
            None => client.alone().arranged(&manifest.device_order())?,
        };
        let held = (0..manifest.mesh.devices()).collect();
        Ok(Self { devices: client.into(), process, held, exchanger: None })
    }

    /// Opens this process's share of the devices. All of a job's processes must call it, and on
    /// GPUs they meet in the folder `rendezvous`.
    pub fn join(manifest: &Manifest, process: &Process, rendezvous: &Path) -> Result<Self, Error> {
        let (needed, processes) = (manifest.job_devices(), process.count);
        if processes == 1 {
            return Self::open(manifest);
        }
        let survivors = Survivors::of(manifest);
        let holders = survivors.holders(processes).ok_or(match manifest.devices.is_empty() {
            true => Error::Indivisible { devices: needed, processes },
            false => Error::Survivors(processes),
        })?;
        // The exchange runs on devices whose order owes nothing to the manifest.
        let (devices, for_exchange) = if manifest.cluster.chip.platform == Platform::Cpu {
            let (plugin, one_each) = (cpu_plugin(needed)?, (0..processes).collect_vec());
            let shared = |holders| Devices::shared_cpus(plugin, process, holders);
            (shared(&holders)?, shared(&one_each)?)
        } else {
            let client = client(manifest, Some((process, rendezvous)))?;
            let places = survivors.places(client.everyones_devices(), client.devices().len());
            let places = places.ok_or_else(|| wrong_hosts(manifest, &client, process))?;
            let in_order = places.iter().copied().sorted().collect_vec();
            (client.only(&places)?.into(), client.only(&in_order)?.into())
        };
        let exchanger = Some(Exchanger::new(&for_exchange, process)?);
        let held = devices.client.numbers().filter(|&it| it < manifest.mesh.devices()).collect();
        Ok(Self { devices, process: process.clone(), held, exchanger })
    }

    pub fn process(&self) -> &Process {
        &self.process
    }

    /// The mesh's numbers of this process's devices, in the order of the client's.
    pub fn held(&self) -> &[u64] {
        &self.held
    }

    /// Begins to tell every process these words. All must make their exchanges in the same order.
    pub fn exchange(&self, words: [u32; 4]) -> Result<Exchange, crate::Error> {
        match &self.exchanger {
            Some(exchanger) => Ok(exchanger.begin(words)?),
            None => Ok(Exchange::alone(words)),
        }
    }

    pub(crate) fn exchanger(&self) -> Option<&Exchanger> {
        self.exchanger.as_ref()
    }

    pub fn client(&self) -> &Client {
        &self.devices.client
    }

    /// As [`Self::held`], for a program whose mesh may be another than the one it was opened for.
    pub(crate) fn held_of(&self, mesh: &Mesh) -> pjrt::Result<Vec<u64>> {
        let (needed, available) = (mesh.devices() as usize, self.client().everyones_devices());
        if needed > available {
            return Err(pjrt::Error::TooFewDevices { needed, available });
        }
        Ok(self.client().numbers().take_while(|&number| number < mesh.devices()).collect())
    }

    /// Compiles StableHLO text for the job's devices with these numbers, and gives this process's
    /// share of them. `None` if it has none.
    pub(crate) fn compile(
        &self,
        text: &str,
        numbers: &[u64],
    ) -> pjrt::Result<Option<(Client, Executable)>> {
        let devices = self.devices.only(numbers)?;
        let is_held = !devices.client.devices().is_empty();
        let executable = is_held.then(|| devices.compile(text, numbers.len())).transpose()?;
        Ok(executable.map(|executable| (devices.client, executable)))
    }
}

fn client(manifest: &Manifest, job: Option<(&Process, &Path)>) -> Result<Client, Error> {
    let (platform, devices) = (manifest.cluster.chip.platform, manifest.job_devices());
    let plugin = || Ok::<_, Error>(Plugin::load(platform, &install(platform)?)?);
    Ok(match platform {
        Platform::Cpu => Client::cpu(cpu_plugin(devices)?, devices as usize)?,
        // Elsewhere libtpu would wait for a cloud metadata server that is not there.
        Platform::Tpu if has_tpu() => Client::tpu(plugin()?)?,
        Platform::Tpu => return Err(Error::NoTpu),
        Platform::None => return Err(Error::PlanningOnly(manifest.cluster.chip.name)),
        Platform::Cuda => {
            // Before the download, which is large.
            cuda::check_driver()?;
            cuda::load_libraries(&install(platform)?)?;
            let plugin = plugin()?;
            let meet = |(process, folder)| {
                let store = Rendezvous::meet(folder, process, PATIENCE_WITH_HOSTS)?;
                Ok::<_, Error>((process, Box::new(store) as Box<dyn KeyValueStore>))
            };
            let reserve = state_bytes(manifest) > SMALL_STATE_BYTES;
            Client::cuda(plugin, reserve, job.map(meet).transpose()?)?
        }
    })
}

/// For work that belongs to no mesh.
pub fn one_cpu() -> Result<Client, Error> {
    Ok(Client::cpu(cpu_plugin(1)?, 1)?)
}

fn cpu_plugin(devices: u64) -> Result<&'static Plugin, Error> {
    if devices > MAX_CPU_DEVICES {
        return Err(Error::TooManyCpuDevices(devices));
    }
    Ok(Plugin::load(Platform::Cpu, &install(Platform::Cpu)?)?)
}

fn wrong_hosts(manifest: &Manifest, client: &Client, process: &Process) -> Error {
    let (found, own) = (client.everyones_devices(), client.devices().len());
    Error::Hosts { needed: manifest.job_devices(), found, own, processes: process.count }
}

/// Fails if this host cannot open its devices. It needs no other process.
pub fn check_host(manifest: &Manifest) -> Result<(), Error> {
    match manifest.cluster.chip.platform {
        // libtpu would wait for the rest of its slice.
        Platform::Tpu if has_tpu() => Ok(()),
        _ => client(manifest, None).map(drop),
    }
}

/// Refuses a chip that no backend compiles for.
pub fn check_exists(chip: &Chip) -> Result<(), Error> {
    if chip.platform == Platform::None { Err(Error::PlanningOnly(chip.name)) } else { Ok(()) }
}

fn state_bytes(manifest: &Manifest) -> u64 {
    let bytes = |buffer: &Buffer| {
        buffer.shape.iter().fold(buffer.dtype.bytes(), |bytes, &size| bytes.saturating_mul(size))
    };
    manifest.state.iter().map(bytes).fold(0, u64::saturating_add)
}

fn has_tpu() -> bool {
    const GOOGLE: &str = "0x1ae0";
    // v4, v5p, v5e, v6e and TPU7x.
    const CHIPS: [&str; 5] = ["0x005e", "0x0062", "0x0063", "0x006f", "0x0076"];
    fs::read_dir("/sys/bus/pci/devices").into_iter().flatten().flatten().any(|device| {
        let read = |name| fs::read_to_string(device.path().join(name)).unwrap_or_default();
        read("vendor").trim() == GOOGLE && CHIPS.contains(&read("device").trim())
    })
}

/// The path of a platform's plugin, which is fetched into the user's cache if it is not there.
pub fn install(platform: Platform) -> Result<PathBuf, Error> {
    match platform {
        Platform::Cpu => wheels::CPU.install(),
        Platform::Tpu => wheels::TPU.install(),
        Platform::Cuda => wheels::CUDA.install(),
        Platform::None => Err(Error::PlanningOnly("this chip")),
    }
}

/// The CUDA plugin as a compiler alone, which needs none of NVIDIA's large libraries.
pub fn install_cuda_compiler() -> Result<PathBuf, Error> {
    wheels::CUDA.installed()?.map_or_else(|| wheels::CUDA_COMPILER.install(), Ok)
}

/// Where palmc keeps what it can fetch or make again. The folder may not exist yet.
pub fn cache_folder() -> Result<PathBuf, Error> {
    let default = || dirs::cache_dir().map(|cache| cache.join("palmc"));
    path_variable("PALMC_CACHE").or_else(default).ok_or(Error::NoCache)
}

fn path_variable(name: &str) -> Option<PathBuf> {
    env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from)
}

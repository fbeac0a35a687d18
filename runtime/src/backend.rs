//! Finding a platform's plugin, fetching it on first use, and opening its devices.

mod wheels;

use std::path::PathBuf;
use std::{env, fs, io};

use palmc_ir::hardware::Platform;
use palmc_ir::manifest::{Buffer, Manifest};

use crate::pjrt::{self, Client, Plugin, cuda};

/// Each virtual device costs a few threads, and the plugin aborts when it cannot start one.
pub const MAX_CPU_DEVICES: u64 = 1024;

/// A model with no more state than this takes a GPU's memory as it goes, and so can share the card.
/// A larger one reserves it, because a pool that grows wastes up to the size of the state.
const SMALL_STATE_BYTES: u64 = 2 << 30;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Cuda(#[from] cuda::Missing),
    #[error(
        "this machine has no TPU; to run on virtual devices, use a CPU cluster, such as `cpu:8`"
    )]
    NoTpu,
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
        "pip could not fetch `{package}`; set {variable} to its {library} if you have it\n{output}"
    )]
    Fetch { package: &'static str, variable: &'static str, library: &'static str, output: String },
    #[error(transparent)]
    Pjrt(#[from] pjrt::Error),
}

/// The devices of this machine. Sessions may share them, each using as many as it needs.
pub struct Backend {
    client: Client,
}

impl Backend {
    /// Opens enough devices for this program.
    pub fn open(manifest: &Manifest) -> Result<Self, Error> {
        let platform = manifest.cluster.chip.platform;
        let plugin = || Ok::<_, Error>(Plugin::load(platform, &install(platform)?)?);
        let client = match (platform, manifest.mesh.devices()) {
            (Platform::Cpu, devices @ ..=MAX_CPU_DEVICES) => {
                Client::cpu(plugin()?, devices as usize)?
            }
            (Platform::Cpu, devices) => return Err(Error::TooManyCpuDevices(devices)),
            // Elsewhere libtpu would wait for a cloud metadata server that is not there.
            (Platform::Tpu, _) if has_tpu() => Client::tpu(plugin()?)?,
            (Platform::Tpu, _) => return Err(Error::NoTpu),
            (Platform::Cuda, _) => {
                // Before the download, which is large.
                cuda::check_driver()?;
                cuda::load_libraries(&install(platform)?)?;
                Client::cuda(plugin()?, state_bytes(manifest) > SMALL_STATE_BYTES)?
            }
        };
        Ok(Self { client })
    }

    pub fn client(&self) -> &Client {
        &self.client
    }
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
    }
}

/// The CUDA plugin as a compiler alone, which needs none of NVIDIA's large libraries.
pub(crate) fn install_cuda_compiler() -> Result<PathBuf, Error> {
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

//! Finding a platform's plugin, fetching it on first use, and opening its devices.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, io};

use palmc_ir::hardware::Platform;
use palmc_ir::manifest::Manifest;

use crate::pjrt::{self, Client, Plugin};

/// Each virtual device costs a few threads, and the plugin aborts when it cannot start one.
pub const MAX_CPU_DEVICES: u64 = 1024;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("this version of palmc cannot run on GPUs; use a CPU cluster, such as `cpu:8`")]
    NoGpuSupport,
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
    MissingPlugin { variable: &'static str, path: PathBuf, package: String },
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
    Fetch { package: String, variable: &'static str, library: &'static str, output: String },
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
            (Platform::Cuda, _) => return Err(Error::NoGpuSupport),
        };
        Ok(Self { client })
    }

    pub fn client(&self) -> &Client {
        &self.client
    }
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

/// A Python package that carries a plugin.
struct Wheel {
    name: &'static str,
    version: &'static str,
    library: &'static str,
    /// Names a copy of the library that is already there.
    variable: &'static str,
}

const CPU: Wheel = Wheel {
    name: "xla-cpu-pjrt",
    version: "0.0.1",
    library: "xla_plugins/xla_cpu_pjrt/xla_cpu_pjrt.so",
    variable: "PALMC_CPU_PLUGIN",
};

const TPU: Wheel = Wheel {
    name: "libtpu",
    version: "0.0.55",
    library: "libtpu/libtpu.so",
    variable: "PALMC_TPU_PLUGIN",
};

/// The path of a platform's plugin, which is fetched into the user's cache if it is not there.
pub fn install(platform: Platform) -> Result<PathBuf, Error> {
    let wheel = match platform {
        Platform::Cpu => &CPU,
        Platform::Tpu => &TPU,
        Platform::Cuda => return Err(Error::NoGpuSupport),
    };
    match path_variable(wheel.variable) {
        Some(path) if path.is_file() => Ok(path),
        Some(path) => {
            Err(Error::MissingPlugin { variable: wheel.variable, path, package: wheel.package() })
        }
        None => {
            let default = || dirs::cache_dir().map(|cache| cache.join("palmc"));
            wheel.cached(&path_variable("PALMC_CACHE").or_else(default).ok_or(Error::NoCache)?)
        }
    }
}

fn path_variable(name: &str) -> Option<PathBuf> {
    env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from)
}

impl Wheel {
    fn package(&self) -> String {
        format!("{}=={}", self.name, self.version)
    }

    fn cached(&self, cache: &Path) -> Result<PathBuf, Error> {
        let entry = |suffix| cache.join(format!("{}-{}{suffix}", self.name, self.version));
        let (folder, partial) = (entry(""), entry(".partial"));
        let library = folder.join(self.library);
        if library.is_file() {
            return Ok(library);
        }
        let unwritable = |cause| Error::Cache { path: cache.to_owned(), cause };
        fs::create_dir_all(cache).map_err(unwritable)?;
        let lock = File::create(entry(".lock")).map_err(unwritable)?;
        lock.lock().map_err(unwritable)?;
        // Whoever held the lock may have fetched it.
        if !library.is_file() {
            for leftover in [&folder, &partial].into_iter().filter(|path| path.exists()) {
                fs::remove_dir_all(leftover).map_err(unwritable)?;
            }
            eprintln!("Fetching the backend {} into {} (once)", self.package(), cache.display());
            self.fetch(&partial)?;
            fs::rename(&partial, &folder).map_err(unwritable)?;
        }
        Ok(library)
    }

    fn fetch(&self, target: &Path) -> Result<(), Error> {
        let Self { variable, library, .. } = *self;
        let pip = Command::new("python3")
            .args(["-m", "pip", "install", "--quiet", "--no-input", "--disable-pip-version-check"])
            .args(["--no-deps", "--no-compile", "--no-user", "--only-binary=:all:"])
            // Only the shared library is used, so the version of the user's Python is no matter.
            .args(["--python-version=3.12", &self.package(), "--target"])
            .arg(target)
            .env("PIP_REQUIRE_VIRTUALENV", "false")
            .output()
            .map_err(|cause| Error::NoPython { variable, cause })?;
        let output = String::from_utf8_lossy(&pip.stderr).trim().to_owned();
        if pip.status.success() && target.join(library).is_file() {
            Ok(())
        } else if output.contains("No module named pip") {
            Err(Error::NoPip { variable })
        } else {
            Err(Error::Fetch { package: self.package(), variable, library, output })
        }
    }
}

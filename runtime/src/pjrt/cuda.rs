//! NVIDIA's driver and libraries. The plugin looks for each only when it first needs it, and then
//! fails obscurely, so they are checked beforehand.

use std::ffi::c_int;
use std::mem::ManuallyDrop;
use std::path::Path;

use libloading::Library;

use super::plugin::describe;

/// CUDA 13.0, as the driver numbers it.
const OLDEST_DRIVER: c_int = 13_000;

/// Each library's folder under `nvidia`, its file, and the package that holds it.
const LIBRARIES: [(&str, &str, &str); 6] = [
    ("cu13", "libcudart.so.13", "nvidia-cuda-runtime"),
    ("cu13", "libnvrtc.so.13", "nvidia-cuda-nvrtc"),
    ("cu13", "libcublasLt.so.13", "nvidia-cublas"),
    ("cu13", "libcublas.so.13", "nvidia-cublas"),
    ("cudnn", "libcudnn.so.9", "nvidia-cudnn-cu13"),
    ("nccl", "libnccl.so.2", "nvidia-nccl-cu13"),
];

#[derive(Debug, thiserror::Error)]
pub enum Missing {
    #[error(
        "this machine has no NVIDIA driver ({0}); install release 580 or later (on Ubuntu, \
         `ubuntu-drivers install`; in Docker, `docker run --gpus all`), or use a CPU cluster, \
         such as `cpu:8`"
    )]
    Driver(String),
    #[error(
        "the NVIDIA driver is for CUDA {}.{}, and palmc needs 13.0; install release 580 or later",
        .0 / 1000, .0 % 1000 / 10
    )]
    NewerDriver(c_int),
    #[error(
        "the NVIDIA driver offers no GPU (CUDA error {0}); check `nvidia-smi` and \
         CUDA_VISIBLE_DEVICES, or use a CPU cluster, such as `cpu:8`"
    )]
    Gpu(c_int),
    #[error(
        "the CUDA plugin lacks a library ({reason}); add it with `pip install {package}` in the \
         plugin's environment, or unset PALMC_CUDA_PLUGIN and run `palmc setup cuda`"
    )]
    Library { package: &'static str, reason: String },
}

pub fn check_driver() -> Result<(), Missing> {
    let missing = |error| Missing::Driver(describe(error));
    let mut version = 0;
    // SAFETY: the driver is trusted code, and `cuda.h` gives its functions these types.
    let status = unsafe {
        let driver = ManuallyDrop::new(Library::new("libcuda.so.1").map_err(missing)?);
        let get = driver.get::<unsafe extern "C" fn(*mut c_int) -> c_int>("cuDriverGetVersion");
        get.map_err(missing)?(&raw mut version);
        driver.get::<unsafe extern "C" fn(u32) -> c_int>("cuInit").map_err(missing)?(0)
    };
    match (status, version) {
        (0, OLDEST_DRIVER..) => Ok(()),
        (0, _) => Err(Missing::NewerDriver(version)),
        _ => Err(Missing::Gpu(status)),
    }
}

/// Loads the copies that lie beside the plugin, as pip leaves them, or else the system's.
pub fn load_libraries(plugin: &Path) -> Result<(), Missing> {
    for (folder, file, package) in LIBRARIES {
        let beside = plugin.with_file_name(format!("../../nvidia/{folder}/lib/{file}"));
        let path = if beside.exists() { &beside } else { Path::new(file) };
        // SAFETY: NVIDIA's libraries are trusted code, and are never closed.
        let library = unsafe { Library::new(path) }.map(ManuallyDrop::new);
        let _ = library.map_err(|error| Missing::Library { package, reason: describe(error) })?;
    }
    Ok(())
}

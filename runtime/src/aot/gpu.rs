//! Describes a cluster of GPUs to XLA's compiler, which then needs no card and no driver.

use palmc_ir::hardware::{Cluster, Gpu, Platform};

use super::{Error, Report, reason};
use crate::pjrt::{self, Plugin, Setting, Topology};
use crate::{backend, size_text};

pub fn topology(cluster: &Cluster, devices: u64) -> Result<Topology, Error> {
    let per_host = devices.min(cluster.chip.domain);
    let settings = [
        ("target_config", Setting::Text(target_config(cluster))),
        ("topology", Setting::Text(format!("1x{}x{per_host}", devices.div_ceil(per_host)))),
    ];
    let path = backend::install_cuda_compiler()?;
    let plugin = Plugin::load(Platform::Cuda, &path).map_err(backend::Error::from)?;
    Topology::new(plugin, cluster.chip.name, &settings)
        .map_err(|error| Error::Topology { cluster: cluster.clone(), reason: reason(error) })
}

/// Unlike the TPU's, this compiler accepts a program that is too large.
pub fn fitting(report: Report, cluster: &Cluster) -> pjrt::Result<Report> {
    let Some(capacity) = cluster.capacity_bytes().filter(|&bytes| bytes < report.peak_bytes) else {
        return Ok(report);
    };
    let [needed, capacity] = [report.peak_bytes, capacity].map(size_text);
    Err(pjrt::Error::OutOfMemory(format!("It needs {needed}, and the allocator has {capacity}.")))
}

/// A `GpuTargetConfigProto`, as text. The fixed limits are those of all cards since the A100.
fn target_config(cluster: &Cluster) -> String {
    let chip = cluster.chip;
    let Gpu { capability, multiprocessors, shared_kib, l2_mib, megahertz } =
        chip.gpu.expect("a CUDA chip is a GPU");
    let (features, lanes) =
        if capability < 9 { ("NONE", 64) } else { ("ACCELERATED_FEATURES", 128) };
    format!(
        r#"platform_name: "CUDA"
        device_description_str: "{name}"
        gpu_device_info {{
            name: "{name}"
            cuda_compute_capability {{ major: {capability} feature_extension: {features} }}
            core_count: {multiprocessors} fpus_per_core: {lanes} clock_rate_ghz: {gigahertz}
            device_memory_size: {memory} memory_bandwidth: {bandwidth} l2_cache_size: {l2}
            shared_memory_per_core: {shared} shared_memory_per_block_optin: {most_shared}
            shared_memory_per_block: 49152
            registers_per_core_limit: 65536 registers_per_block_limit: 65536
            threads_per_warp: 32 threads_per_block_limit: 1024 threads_per_core_limit: 2048
            thread_dim_limit_x: 1024 thread_dim_limit_y: 1024 thread_dim_limit_z: 64
            block_dim_limit_x: 2147483647 block_dim_limit_y: 65535 block_dim_limit_z: 65535
            driver_version: "13.0.0" runtime_version: "13.0.0" dnn_version: "9.19.0"
        }}"#,
        name = chip.name,
        gigahertz = megahertz as f64 / 1e3,
        memory = chip.memory_bytes.unwrap_or_default(),
        bandwidth = chip.memory_rate as u64,
        l2 = l2_mib << 20,
        shared = shared_kib << 10,
        most_shared = (shared_kib - 1) << 10,
    )
}

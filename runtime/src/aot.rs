//! Compiling with a cluster's real compiler, without the cluster.

mod gpu;

use palmc_ir::hardware::{Cluster, Platform};
use palmc_ir::manifest::Compiled;

use crate::backend::{self, Backend};
use crate::pjrt::{self, MemoryStats, Plugin, Setting, Topology};
use crate::session::compile_both;

/// What a step needs on each device, according to the backend's compiler.
pub type Report = MemoryStats;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Backend(#[from] backend::Error),
    #[error("the backend's compiler knows no slice {cluster}: {reason}")]
    Topology { cluster: Cluster, reason: String },
    #[error(
        "the `{program}` program does not fit in the memory of a {chip} device. {figures}\n\
         Use more chips, a smaller batch, or more microbatches."
    )]
    OutOfMemory { program: &'static str, chip: &'static str, figures: String },
    #[error("the backend refused the `{program}` program: {reason}")]
    Refused { program: &'static str, reason: String },
}

/// Compiles `init` and `step` for the manifest's cluster, and reports on `step`.
pub fn compile(compiled: &Compiled) -> Result<Report, Error> {
    let manifest = &compiled.manifest;
    let (cluster, devices) = (&manifest.cluster, manifest.mesh.devices() as usize);
    let [init, step] = match cluster.chip.platform {
        Platform::Cpu => {
            let backend = Backend::open(manifest)?;
            compile_both(compiled, |text| {
                let stats = backend.client().compile(text, devices)?.memory()?;
                Ok(Report { peak_bytes: stats.argument_bytes + stats.temp_bytes, ..stats })
            })
        }
        Platform::Tpu => {
            let topology = tpu_topology(cluster, manifest.slices)?;
            compile_both(compiled, |text| topology.compile(text, devices))
        }
        Platform::Cuda => {
            let topology = gpu::topology(cluster, devices as u64)?;
            compile_both(compiled, |text| gpu::fitting(topology.compile(text, devices)?, cluster))
        }
    };
    let explain = |program, error| match error {
        pjrt::Error::OutOfMemory(message) => {
            Error::OutOfMemory { program, chip: cluster.chip.name, figures: figures(&message) }
        }
        other => Error::Refused { program, reason: reason(other) },
    };
    let report = step.map_err(|error| explain("step", error))?;
    init.map_err(|error| explain("init", error))?;
    Ok(report)
}

fn tpu_topology(cluster: &Cluster, slices: u64) -> Result<Topology, Error> {
    // The compiler aborts the process on a 2D slice that is wider than a pod.
    if cluster.chip.rank == 2 && cluster.shape.iter().any(|&side| side > 16) {
        let reason = "the largest is 16x16; for more chips, use `--slices`".to_owned();
        return Err(Error::Topology { cluster: cluster.clone(), reason });
    }
    let path = backend::install(Platform::Tpu)?;
    let plugin = Plugin::load_tpu_compiler(&path).map_err(backend::Error::from)?;
    let generation = cluster.chip.generation;
    // A host has 2x2x1 chips, unless the slice is smaller than that.
    let host = vec![cluster.shape[0].min(2) as i64, cluster.shape[1].min(2) as i64, 1];
    let mut settings = vec![("chips_per_host_bounds", Setting::Integers(host))];
    if matches!(generation, "v4" | "v5p") {
        // The two cores of a chip act as one device.
        settings.push(("chip_config_name", Setting::Text("megacore".to_owned())));
    }
    if slices > 1 {
        settings.push(("num_slices", Setting::Integer(slices as i64)));
    }
    let name = format!("{generation}:{}", itertools::join(&cluster.shape, "x"));
    Topology::new(plugin, &name, &settings)
        .map_err(|error| Error::Topology { cluster: cluster.clone(), reason: reason(error) })
}

fn reason(error: pjrt::Error) -> String {
    match error {
        pjrt::Error::Backend(message) => message,
        other => other.to_string(),
    }
}

/// The sentence with the totals, without the error's code, the module's name and the links.
fn figures(message: &str) -> String {
    let line = message.lines().next().unwrap_or_default();
    let line = line.split_once("Oom: ").map_or(line, |(_, rest)| rest);
    line.split_once(" HLO module:").map_or(line, |(sentence, _)| sentence).to_owned()
}

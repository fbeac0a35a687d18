//! Compiling with a cluster's real compiler, without the cluster.

mod gpu;

use itertools::Itertools;
use palmc_ir::hardware::{Cluster, Platform};
use palmc_ir::manifest::{Buffer, Compiled, Manifest, Stage};

use crate::backend::{self, Backend, Survivors};
use crate::host;
use crate::pjrt::{self, MemoryStats, Plugin, Setting, Topology};
use crate::program::compile_each;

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
    OutOfMemory { program: String, chip: &'static str, figures: String },
    #[error("the backend refused the `{program}` program: {reason}")]
    Refused { program: String, reason: String },
}

/// Compiles `init` and the programs of a step for the manifest's cluster, and reports on the one of
/// those that needs most, with the state that waits beside it.
pub fn compile(compiled: &Compiled) -> Result<Report, Error> {
    let (manifest, stages) = (&compiled.manifest, compiled.manifest.step());
    let cluster = &manifest.cluster;
    let mut programs =
        vec![("init", &*compiled.init, Vec::from_iter(0..manifest.mesh.devices()), 0)];
    for stage in &stages {
        let text = compiled.program(&stage.program).unwrap_or_default();
        programs.push((
            &stage.program,
            text,
            stage.device_numbers().collect(),
            waiting(manifest, stage),
        ));
    }
    let each = |compile: &(dyn Fn(&str, &[u64]) -> pjrt::Result<Report> + Sync)| {
        compile_each(&programs, |(_, text, devices, waiting)| {
            let report = compile(text, devices)?;
            let report = Report { peak_bytes: report.peak_bytes + waiting, ..report };
            if cluster.chip.platform == Platform::Cuda {
                gpu::fitting(report, cluster)
            } else {
                Ok(report)
            }
        })
    };
    let reports = match cluster.chip.platform {
        Platform::Cpu => {
            let backend = Backend::open(manifest)?;
            each(&|text, devices| {
                let stats =
                    backend.client().only(devices)?.compile(text, devices.len())?.memory()?;
                Ok(Report { peak_bytes: stats.argument_bytes + stats.temp_bytes, ..stats })
            })
        }
        Platform::Tpu => {
            let topology = tpu_topology(manifest)?;
            each(&|text, devices| topology.compile_for(text, devices))
        }
        Platform::Cuda => {
            let topology = gpu::topology(cluster, cluster.devices() * manifest.slices)?;
            let topology = arranged(topology, &manifest.device_order())?;
            each(&|text, devices| topology.compile_for(text, devices))
        }
        Platform::None => return Err(backend::Error::PlanningOnly(cluster.chip.name).into()),
    };
    let explain = |((program, ..), report): (&(&str, _, _, _), pjrt::Result<Report>)| {
        let program = program.to_string();
        report.map_err(|error| match error {
            pjrt::Error::OutOfMemory(message) => {
                Error::OutOfMemory { program, chip: cluster.chip.name, figures: figures(&message) }
            }
            other => Error::Refused { program, reason: reason(other) },
        })
    };
    let mut reports: Vec<_> = programs.iter().zip(reports).rev().map(explain).try_collect()?;
    reports.pop();
    Ok(reports.into_iter().max_by_key(|report| report.peak_bytes).expect("a step has a stage"))
}

/// The bytes of the state on a stage's first device that it does not read.
fn waiting(manifest: &Manifest, stage: &Stage) -> u64 {
    let (weights, all) = (manifest.weight_buffers, manifest.state.len());
    let parts = [(Stage::WEIGHTS, 0..weights), (Stage::OPTIMIZER, weights..all)].into_iter();
    let is_on_mesh = stage.device_numbers().next() < Some(manifest.mesh.devices());
    let unread = parts.filter(|(slot, _)| is_on_mesh && !stage.reads.iter().any(|it| it == slot));
    let bytes = |buffer: &Buffer| host::elements(&buffer.shape) as u64 * buffer.dtype.bytes();
    let indices =
        unread.flat_map(|(_, indices)| indices).filter(|at| !manifest.on_host.contains(at));
    indices.map(|at| bytes(&manifest.state[at])).sum()
}

/// The TPU compiler's own description of a manifest's devices, in the order of its placement.
pub fn tpu_topology(manifest: &Manifest) -> Result<Topology, Error> {
    let cluster = &manifest.cluster;
    let slices = manifest.job_devices().div_ceil(cluster.devices());
    // The compiler aborts the process on a 2D slice that is wider than a pod.
    if cluster.chip.rank() == 2 && !cluster.is_one_pod() {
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
    let topology = Topology::new(plugin, &name, &settings)
        .map_err(|error| Error::Topology { cluster: cluster.clone(), reason: reason(error) })?;
    arranged(topology, &Survivors::of(manifest).ranks())
}

fn arranged(topology: Topology, order: &[u64]) -> Result<Topology, Error> {
    Ok(topology.arranged(order).map_err(backend::Error::from)?)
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

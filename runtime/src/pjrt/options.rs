//! What a compile is given besides its program, and the options of clients and topologies.

use std::collections::BTreeMap;
use std::env;
use std::ffi::c_void;

use palmc_ir::hardware::Platform;
use prost::Message;

use super::{Error, Result, sys};

/// The value of an option of a client or a topology.
pub enum Setting {
    Text(String),
    Bool(bool),
    Float(f32),
    Integer(i64),
    Integers(Vec<i64>),
}

/// The value of an XLA option. That of an enum is its full name.
#[derive(Clone, PartialEq, prost::Oneof)]
enum XlaValue {
    #[prost(string, tag = "1")]
    Text(String),
    #[prost(bool, tag = "2")]
    Bool(bool),
    #[prost(int64, tag = "3")]
    Integer(i64),
}

/// The XLA options that palmc compiles with.
fn xla_options(platform: Platform, devices: usize) -> Vec<(&'static str, XlaValue)> {
    let text = |value: &str| XlaValue::Text(value.to_owned());
    match platform {
        Platform::Cpu => vec![
            ("xla_cpu_experimental_ynn_fusion_type", text("LIBRARY_FUSION_TYPE_DOT")),
            // Without it, the optimizer's state is copied before it is updated in place.
            ("xla_cpu_copy_insertion_use_region_analysis", XlaValue::Bool(true)),
            ("xla_cpu_prefer_vector_width", XlaValue::Integer(512)),
            // On AMD's processors XLA gives it some matmuls. It waits for the threads of the pool,
            // which deadlocks if the others wait in a collective.
            ("xla_cpu_use_xnnpack", XlaValue::Bool(false)),
            // Higher levels compile for a quarter longer, and make a step no faster.
            ("xla_backend_optimization_level", XlaValue::Integer(1)),
        ],
        Platform::Tpu | Platform::None => vec![],
        Platform::Cuda => {
            let alone = vec![("xla_gpu_enable_triton_gemm", XlaValue::Bool(false))];
            let together = [
                // It would wait for every process, and a cohort's program is compiled only by its own.
                ("xla_gpu_shard_autotuning", XlaValue::Bool(false)),
                // The program gathers its weights ahead by itself. XLA would move a whole forward pass
                // into the microbatch before, and hold the activations of both.
                ("xla_gpu_pipeline_all_gather", text("COLLECTIVE_PIPELINING_MODE_OFF")),
                // With the default of 1, a ring's keys travel during attention and its values wait.
                ("xla_gpu_experimental_parallel_collective_overlap_limit", XlaValue::Integer(8)),
                // Otherwise a shift involves every device, and within a pipeline only one stage makes it.
                ("xla_gpu_collective_permute_connected_components", XlaValue::Bool(true)),
            ];
            alone.into_iter().chain(together.into_iter().filter(|_| devices > 1)).collect()
        }
    }
}

/// `XLA_FLAGS` for the CPU plugin, which reads its time limits only from there and aborts the
/// process when one passes. Virtual devices share a few cores, so one can reach a collective long
/// after another.
pub(super) fn cpu_flags() -> String {
    const PATIENT: &str = "--xla_cpu_collective_call_warn_stuck_timeout_seconds=86400 \
                           --xla_cpu_collective_call_terminate_timeout_seconds=86400";
    let users = env::var("XLA_FLAGS").unwrap_or_default();
    match users.trim_start().chars().next() {
        // The last of a repeated flag counts.
        None | Some('-') => format!("{PATIENT} {users}"),
        // It names a file of flags.
        Some(_) => users,
    }
}

/// Hands `compile` a program and its options, for the first `partitions` of these devices. The
/// program is valid during that call.
pub(super) fn with_request<T>(
    platform: Platform,
    stablehlo: &str,
    device_ids: &[i64],
    partitions: usize,
    compile: impl FnOnce(*const c_void, &[u8]) -> Result<T>,
) -> Result<T> {
    const FORMAT: &str = "mlir";
    let too_few = Error::TooFewDevices { needed: partitions, available: device_ids.len() };
    let options = compile_options(platform, device_ids.get(..partitions).ok_or(too_few)?);
    let program = sys::growable(sys::Program {
        code: stablehlo.as_ptr(),
        code_size: stablehlo.len(),
        format: FORMAT.as_ptr(),
        format_size: FORMAT.len(),
    });
    compile((&raw const program).cast(), &options)
}

/// A serialised `CompileOptionsProto` that puts partition `i` on the `i`th of these devices.
pub(super) fn compile_options(platform: Platform, device_ids: &[i64]) -> Vec<u8> {
    let devices = device_ids.iter().map(|&id| ComputationDevice { replica_device_ids: vec![id] });
    let build = BuildOptions {
        device_ordinal: -1,
        num_replicas: 1,
        num_partitions: device_ids.len() as i64,
        use_spmd_partitioning: device_ids.len() > 1,
        use_shardy_partitioner: device_ids.len() > 1,
        device_assignment: Some(DeviceAssignment {
            replica_count: 1,
            computation_count: device_ids.len() as i32,
            computation_devices: devices.collect(),
        }),
    };
    // An override would beat XLA_FLAGS, and the user has the last word.
    let flags = env::var("XLA_FLAGS").unwrap_or_default();
    let overrides = xla_options(platform, device_ids.len())
        .into_iter()
        .filter(|(name, _)| !flags.contains(name))
        .map(|(name, value)| (name.to_owned(), OptionOverride { value: Some(value) }));
    CompileOptions {
        executable_build_options: Some(build),
        env_option_overrides: overrides.collect(),
    }
    .encode_to_vec()
}

/// The result points into `settings`.
pub(super) fn named_values(settings: &[(&str, Setting)]) -> Vec<sys::Headed<sys::NamedValue>> {
    let named = |(name, setting): &(&str, Setting)| {
        let (r#type, int64_value, value_size) = match setting {
            Setting::Text(text) => (sys::VALUE_STRING, text.as_ptr() as i64, text.len()),
            Setting::Bool(value) => (sys::VALUE_BOOL, i64::from(*value), 1),
            Setting::Float(value) => (sys::VALUE_FLOAT, value.to_bits().into(), 1),
            Setting::Integer(value) => (sys::VALUE_INT64, *value, 1),
            Setting::Integers(list) => (sys::VALUE_INT64_LIST, list.as_ptr() as i64, list.len()),
        };
        let (name, name_size) = (name.as_ptr(), name.len());
        sys::Headed::new(sys::NamedValue { name, name_size, r#type, int64_value, value_size })
    };
    settings.iter().map(named).collect()
}

// Tags are those of XLA's `compile_options.proto` and `xla_data.proto`.

#[derive(Message)]
struct CompileOptions {
    #[prost(message, optional, tag = "3")]
    executable_build_options: Option<BuildOptions>,
    #[prost(btree_map = "string, message", tag = "7")]
    env_option_overrides: BTreeMap<String, OptionOverride>,
}

#[derive(Message)]
struct BuildOptions {
    #[prost(int64, tag = "1")]
    device_ordinal: i64,
    #[prost(int64, tag = "4")]
    num_replicas: i64,
    #[prost(int64, tag = "5")]
    num_partitions: i64,
    #[prost(bool, tag = "6")]
    use_spmd_partitioning: bool,
    #[prost(message, optional, tag = "9")]
    device_assignment: Option<DeviceAssignment>,
    #[prost(bool, tag = "19")]
    use_shardy_partitioner: bool,
}

#[derive(Message)]
struct DeviceAssignment {
    #[prost(int32, tag = "1")]
    replica_count: i32,
    #[prost(int32, tag = "2")]
    computation_count: i32,
    #[prost(message, repeated, tag = "3")]
    computation_devices: Vec<ComputationDevice>,
}

#[derive(Message)]
struct ComputationDevice {
    #[prost(int64, repeated, tag = "1")]
    replica_device_ids: Vec<i64>,
}

#[derive(PartialEq, Message)]
struct OptionOverride {
    #[prost(oneof = "XlaValue", tags = "1, 2, 3")]
    value: Option<XlaValue>,
}

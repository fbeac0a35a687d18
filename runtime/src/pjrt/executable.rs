//! Compiled programs, and running them.

use std::sync::Arc;
use std::sync::atomic::{AtomicI32, Ordering};

use itertools::Itertools;
use palmc_ir::hardware::Platform;

use super::client::SharedClient;
use super::plugin::{Event, Owned};
use super::sys::{self, Object};
use super::{DeviceBuffer, Error, Result};

/// A program that is loaded on the first devices of a client.
pub struct Executable {
    /// The end of the latest run on each device.
    running: Vec<Event>,
    compiled: Owned<sys::ExecutableDestroy>,
    loaded: Owned<sys::LoadedDestroy>,
    client: SharedClient,
    partitions: usize,
    outputs: usize,
}

/// What a program needs on one device, according to the compiler.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MemoryStats {
    pub argument_bytes: u64,
    pub temp_bytes: u64,
    pub code_bytes: u64,
    /// Meaningless on the CPU.
    pub peak_bytes: u64,
}

impl Executable {
    pub(super) fn new(
        client: SharedClient,
        loaded: Owned<sys::LoadedDestroy>,
        partitions: usize,
    ) -> Result<Self> {
        let plugin = loaded.plugin;
        let args = sys::LoadedExecutable { loaded_executable: loaded.raw, ..Default::default() };
        // SAFETY: the loaded executable is alive, and the one that it returns is ours.
        let compiled = unsafe { Owned::new(plugin, plugin.call(args)?.executable) };
        let args = sys::ExecutableOutputs { executable: compiled.raw, num_outputs: 0 };
        // SAFETY: the executable is alive.
        let outputs = unsafe { plugin.call(args) }?.num_outputs;
        Ok(Self { running: Vec::new(), compiled, loaded, client, partitions, outputs })
    }

    pub fn memory(&self) -> Result<MemoryStats> {
        memory_stats(&self.compiled)
    }

    /// Starts a run, given a list of arguments for each device, and returns each device's outputs
    /// without waiting for them. Arguments that the program marks as donated are used up: any
    /// later use of them is an error, and on the CPU dropping one waits for the run.
    pub fn execute(&mut self, arguments: &[Vec<&DeviceBuffer>]) -> Result<Vec<Vec<DeviceBuffer>>> {
        let count = arguments.iter().map(Vec::len).all_equal_value().ok();
        let Some(num_args) = count.filter(|_| arguments.len() == self.partitions) else {
            return Err(Error::Misuse("each device needs a list of arguments, all of one length"));
        };
        if !arguments.iter().flatten().all(|buffer| Arc::ptr_eq(&buffer.client, &self.client)) {
            return Err(Error::Misuse("an argument belongs to another client"));
        }
        let raw = |list: &Vec<&DeviceBuffer>| list.iter().map(|each| each.owned.raw).collect_vec();
        let inputs = arguments.iter().map(raw).collect_vec();
        let input_lists = inputs.iter().map(|list| list.as_ptr()).collect_vec();
        let mut outputs = vec![vec![Object::default(); self.outputs]; self.partitions];
        let output_lists = outputs.iter_mut().map(|list| list.as_mut_ptr()).collect_vec();
        let mut events = vec![Object::default(); self.partitions];
        let plugin = self.loaded.plugin;
        let launch_id = launch_id(plugin.platform);
        let mut options = sys::growable(sys::ExecuteOptions { launch_id, ..Default::default() });
        // SAFETY: the lists have the lengths given, and hold live buffers of this client. After a
        // call that succeeds, every output and event is set and is ours.
        unsafe {
            plugin.call(sys::Execute {
                executable: self.loaded.raw,
                options: (&raw mut options).cast(),
                argument_lists: input_lists.as_ptr(),
                num_devices: self.partitions,
                num_args,
                output_lists: output_lists.as_ptr(),
                device_complete_events: events.as_mut_ptr(),
                ..Default::default()
            })?;
            self.running = events.into_iter().map(|event| Event::new(plugin, event)).collect();
            let own = |buffer| DeviceBuffer::new(self.client.clone(), buffer);
            Ok(outputs.into_iter().map(|list| list.into_iter().map(own).collect()).collect())
        }
    }
}

impl Drop for Executable {
    fn drop(&mut self) {
        // The client must not be destroyed under a run.
        for event in &self.running {
            let _ = event.wait();
        }
    }
}

/// The CPU backend matches a collective's participants by launch id across the whole process, so
/// two runs with one id can meet in each other's collectives.
fn launch_id(platform: Platform) -> i32 {
    static NEXT: AtomicI32 = AtomicI32::new(1);
    if platform == Platform::Cpu { NEXT.fetch_add(1, Ordering::Relaxed) } else { 0 }
}

pub(super) fn memory_stats(compiled: &Owned<sys::ExecutableDestroy>) -> Result<MemoryStats> {
    let args = sys::ExecutableMemory { executable: compiled.raw, ..Default::default() };
    // SAFETY: the executable is alive.
    let stats = unsafe { compiled.plugin.call(args) }?;
    let bytes = |count: i64| count.max(0) as u64;
    Ok(MemoryStats {
        argument_bytes: bytes(stats.argument_size_in_bytes),
        temp_bytes: bytes(stats.temp_size_in_bytes),
        code_bytes: bytes(stats.generated_code_size_in_bytes),
        peak_bytes: bytes(stats.peak_memory_in_bytes),
    })
}

//! Compiled programs, and running them.

use std::sync::Arc;
use std::sync::atomic::{AtomicI32, Ordering};
use std::{panic, slice, thread};

use itertools::Itertools;
use palmc_ir::hardware::Platform;

use super::allocator::Temporaries;
use super::client::SharedClient;
use super::plugin::{Event, Owned, borrowed};
use super::sys::{self, Object};
use super::{Device, DeviceBuffer, Error, Result};

/// A program that is loaded on the first devices of a client.
pub struct Executable {
    /// The end of the latest run on each device.
    running: Vec<Event>,
    compiled: Owned<sys::ExecutableDestroy>,
    loaded: Owned<sys::LoadedDestroy>,
    client: SharedClient,
    /// This process's share.
    devices: Vec<Device>,
    /// Whether each is started apart, as the plugin would otherwise start the others' too.
    one_by_one: bool,
    outputs: usize,
    temporaries: Option<Temporaries>,
}

/// The end of a run on one device, and its outputs.
type Started = (Event, Vec<DeviceBuffer>);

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
        devices: Vec<Device>,
        one_by_one: bool,
    ) -> Result<Self> {
        let plugin = loaded.plugin;
        let args = sys::LoadedExecutable { loaded_executable: loaded.raw, ..Default::default() };
        // SAFETY: the loaded executable is alive, and the one that it returns is ours.
        let compiled = unsafe { Owned::new(plugin, plugin.call(args)?.executable) };
        let args = sys::ExecutableOutputs { executable: compiled.raw, num_outputs: 0 };
        // SAFETY: the executable is alive.
        let outputs = unsafe { plugin.call(args) }?.num_outputs;
        let temporaries = match plugin.platform {
            Platform::Cpu => Temporaries::if_large(memory_stats(&compiled)?.temp_bytes),
            _ => None,
        };
        Ok(Self {
            running: Vec::new(),
            compiled,
            loaded,
            client,
            devices,
            one_by_one,
            outputs,
            temporaries,
        })
    }

    pub fn memory(&self) -> Result<MemoryStats> {
        memory_stats(&self.compiled)
    }

    /// For [`super::Client::restore`].
    pub(crate) fn serialize(&self) -> Result<Vec<u8>> {
        let args = sys::Serialize { executable: self.compiled.raw, ..Default::default() };
        // SAFETY: the executable is alive, and the bytes are copied before their owner is freed.
        unsafe {
            let saved = self.compiled.plugin.call(args)?;
            let bytes = borrowed(saved.serialized_bytes, saved.serialized_bytes_size).to_vec();
            if let Some(free) = saved.serialized_executable_deleter {
                free(saved.serialized_executable);
            }
            Ok(bytes)
        }
    }

    /// Starts a run, given a list of arguments for each device, and returns each device's outputs
    /// without waiting for them. Arguments that the program marks as donated are used up: any
    /// later use of them is an error, and on the CPU dropping one waits for the run.
    pub fn execute(&mut self, arguments: &[Vec<&DeviceBuffer>]) -> Result<Vec<Vec<DeviceBuffer>>> {
        if arguments.len() != self.devices.len() || !arguments.iter().map(Vec::len).all_equal() {
            return Err(Error::Misuse("each device needs a list of arguments, all of one length"));
        }
        if !arguments.iter().flatten().all(|buffer| Arc::ptr_eq(&buffer.client, &self.client)) {
            return Err(Error::Misuse("an argument belongs to another client"));
        }
        if self.temporaries.is_some() {
            self.finish();
        }
        self.temporaries.iter_mut().for_each(Temporaries::wait_until_freed);
        let launch_id = launch_id(self.loaded.plugin.platform);
        let started = match self.one_by_one {
            true => self.launch_each(arguments, launch_id)?,
            false => self.launch(arguments, None, launch_id)?,
        };
        let outputs;
        (self.running, outputs) = started.into_iter().unzip();
        Ok(outputs)
    }

    fn launch_each(
        &self,
        arguments: &[Vec<&DeviceBuffer>],
        launch_id: i32,
    ) -> Result<Vec<Started>> {
        // Two runs at once would take each other's messages.
        self.finish();
        // The plugin runs a small program on the caller's thread, where it may wait for the others.
        thread::scope(|scope| {
            let start = |(list, device)| {
                scope.spawn(move || self.launch(slice::from_ref(list), Some(device), launch_id))
            };
            let threads = arguments.iter().zip(&self.devices).map(start).collect_vec();
            let results = threads
                .into_iter()
                .map(|thread| thread.join().unwrap_or_else(|cause| panic::resume_unwind(cause)));
            results.flatten_ok().collect()
        })
    }

    /// The lists must all be of one length, and of this client's buffers.
    fn launch(
        &self,
        arguments: &[Vec<&DeviceBuffer>],
        only: Option<&Device>,
        launch_id: i32,
    ) -> Result<Vec<Started>> {
        let raw = |list: &Vec<&DeviceBuffer>| list.iter().map(|each| each.owned.raw).collect_vec();
        let inputs = arguments.iter().map(raw).collect_vec();
        let input_lists = inputs.iter().map(|list| list.as_ptr()).collect_vec();
        let mut outputs = vec![vec![Object::default(); self.outputs]; arguments.len()];
        let output_lists = outputs.iter_mut().map(|list| list.as_mut_ptr()).collect_vec();
        let mut events = vec![Object::default(); arguments.len()];
        let plugin = self.loaded.plugin;
        let mut options = sys::growable(sys::ExecuteOptions { launch_id, ..Default::default() });
        // SAFETY: the lists have the lengths given, and hold live buffers of this client. After a
        // call that succeeds, every output and event is set and is ours.
        unsafe {
            plugin.call(sys::Execute {
                executable: self.loaded.raw,
                options: (&raw mut options).cast(),
                argument_lists: input_lists.as_ptr(),
                num_devices: arguments.len(),
                num_args: arguments.first().map_or(0, Vec::len),
                output_lists: output_lists.as_ptr(),
                device_complete_events: events.as_mut_ptr(),
                execute_device: only.map_or(Object::default(), |device| device.raw),
            })?;
            let own = |buffer| DeviceBuffer::new(self.client.clone(), buffer);
            let outputs = outputs.into_iter().map(|list| list.into_iter().map(own).collect());
            Ok(events.into_iter().map(|event| Event::new(plugin, event)).zip(outputs).collect())
        }
    }

    fn finish(&self) {
        for event in &self.running {
            let _ = event.wait();
        }
    }
}

impl Drop for Executable {
    fn drop(&mut self) {
        // The client must not be destroyed under a run.
        self.finish();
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
    // The GPU compiler's peak mixes in the host's buffers. Those of the device are then added up instead.
    let on_host = stats.host_argument_size_in_bytes
        + stats.host_output_size_in_bytes
        + stats.host_temp_size_in_bytes;
    let peak = match compiled.plugin.platform == Platform::Cuda && on_host > 0 {
        true => {
            stats.argument_size_in_bytes + stats.output_size_in_bytes - stats.alias_size_in_bytes
                + stats.temp_size_in_bytes
        }
        false => stats.peak_memory_in_bytes,
    };
    Ok(MemoryStats {
        argument_bytes: bytes(stats.argument_size_in_bytes),
        temp_bytes: bytes(stats.temp_size_in_bytes),
        code_bytes: bytes(stats.generated_code_size_in_bytes),
        peak_bytes: bytes(peak),
    })
}

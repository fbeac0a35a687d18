//! A backend's devices: this process's own, among those of the whole job.

use std::ffi::c_int;
use std::ptr;
use std::sync::Arc;

use itertools::Itertools;
use palmc_ir::DType;
use palmc_ir::hardware::{CUDA_MEMORY_SHARE, Platform};

use super::buffer::{byte_size, element_type};
use super::plugin::{Event, Owned, borrowed};
use super::position::{Position, arranged, chosen};
use super::sys::{self, Object};
use super::{
    DeviceBuffer, Error, Executable, KeyValueStore, Plugin, Result, Setting, key_value, options,
};
use crate::launch::Process;

/// Held by everything that a client makes, none of which may outlive it.
pub(super) type SharedClient = Arc<Owned<sys::ClientDestroy>>;

#[derive(Clone)]
pub struct Client {
    shared: SharedClient,
    all: Arc<[Device]>,
    /// Those of `all` that are this process's.
    devices: Arc<[Device]>,
}

#[derive(Clone)]
pub struct Device {
    client: SharedClient,
    pub(super) raw: Object,
    position: Position,
    is_own: bool,
    /// Where arrays are put. Null stands for the device's own.
    memory: Object,
}

// SAFETY: a device is an immutable part of its client, which any thread may use.
unsafe impl Send for Device {}
// SAFETY: as for `Send`.
unsafe impl Sync for Device {}

impl Client {
    /// A client of the CPU plugin, with so many virtual devices.
    pub fn cpu(plugin: &'static Plugin, devices: usize) -> Result<Self> {
        Self::new(
            plugin,
            &[("cpu_device_count", Setting::Integer(devices as i64))],
            Default::default(),
        )
    }

    /// A client of libtpu, which finds the other hosts of its slices by itself.
    pub fn tpu(plugin: &'static Plugin) -> Result<Self> {
        Self::new(plugin, &[], Default::default())
    }

    /// A client of the CUDA plugin, with the GPUs of this machine. It takes their memory at once
    /// if `reserve` is set, and else as it is needed.
    pub fn cuda(
        plugin: &'static Plugin,
        reserve: bool,
        job: Option<(&Process, Box<dyn KeyValueStore>)>,
    ) -> Result<Self> {
        let share = ("memory_fraction", Setting::Float(CUDA_MEMORY_SHARE as f32));
        let mut settings = vec![share, ("preallocate", Setting::Bool(reserve))];
        let callbacks = job.map(|(process, store)| {
            settings.push(("node_id", Setting::Integer(process.rank.into())));
            settings.push(("num_nodes", Setting::Integer(process.count.into())));
            key_value::serving(store)
        });
        Self::new(plugin, &settings, callbacks.unwrap_or_default())
    }

    fn new(
        plugin: &'static Plugin,
        settings: &[(&str, Setting)],
        callbacks: sys::ClientCreate,
    ) -> Result<Self> {
        let values = options::named_values(settings);
        let create = sys::ClientCreate {
            create_options: values.as_ptr(),
            num_options: values.len(),
            ..callbacks
        };
        // SAFETY: the options outlive the call, and the new client is ours.
        let shared = Arc::new(unsafe { Owned::new(plugin, plugin.call(create)?.client) });
        // SAFETY: the client is alive, and keeps the lists.
        let (listed, own) = unsafe {
            let all = plugin.call(sys::AllDevices { client: shared.raw, ..Default::default() })?;
            let own =
                plugin.call(sys::ClientDevices { client: shared.raw, ..Default::default() })?;
            (
                borrowed(all.devices, all.num_devices),
                borrowed(own.addressable_devices, own.num_addressable_devices),
            )
        };
        let mut devices = Vec::new();
        for &device in listed {
            // SAFETY: the device and its description belong to the client.
            let position = unsafe {
                let found = plugin.call(sys::DeviceDescription { device, ..Default::default() })?;
                Position::of(plugin, found.device_description)?
            };
            let is_own = own.contains(&device);
            devices.push(Device {
                client: shared.clone(),
                raw: device,
                position,
                is_own,
                memory: Object::default(),
            });
        }
        devices.sort_by(|a, b| a.position.cmp(&b.position));
        Ok(Self::of(shared, devices))
    }

    fn of(shared: SharedClient, all: Vec<Device>) -> Self {
        let devices = all.iter().filter(|device| device.is_own).cloned().collect();
        Self { shared, all: all.into(), devices }
    }

    /// Puts first the devices with these numbers, in this order.
    pub fn arranged(self, order: &[u64]) -> Result<Self> {
        Ok(Self::of(self.shared, arranged(&self.all, order)?))
    }

    /// Just the devices with these numbers, in this order.
    pub fn only(&self, order: &[u64]) -> Result<Self> {
        Ok(Self::of(self.shared.clone(), chosen(&self.all, order)?))
    }

    /// Forgets the devices of other processes.
    pub fn alone(self) -> Self {
        Self { all: self.devices.clone(), ..self }
    }

    /// Leaves all but these virtual devices to other processes, which run their parts of a program.
    pub fn keeping(self, is_own: impl Fn(usize) -> bool) -> Self {
        let mark = |(at, device): (usize, &Device)| Device { is_own: is_own(at), ..device.clone() };
        Self::of(self.shared, self.all.iter().enumerate().map(mark).collect())
    }

    /// This process's. They are in order of position, until they are [`Self::arranged`].
    pub fn devices(&self) -> &[Device] {
        &self.devices
    }

    pub fn everyones_devices(&self) -> usize {
        self.all.len()
    }

    /// The number of each of [`Self::devices`] among everyone's.
    pub fn numbers(&self) -> impl Iterator<Item = u64> {
        (0..).zip(&*self.all).filter(|(_, device)| device.is_own).map(|(number, _)| number)
    }

    /// Compiles StableHLO text for the first `partitions` of everyone's devices. A program for one
    /// device runs on this process's first. It is not partitioned, and so must not hold an
    /// `sdy.manual_computation`.
    pub fn compile(&self, stablehlo: &str, partitions: usize) -> Result<Executable> {
        let plugin = self.shared.plugin;
        let ids = ids(self.first(partitions)?);
        let compile = |program, options: &[u8]| {
            let args = sys::ClientCompile {
                client: self.shared.raw,
                program,
                compile_options: options.as_ptr(),
                compile_options_size: options.len(),
                ..Default::default()
            };
            // SAFETY: the program and the options outlive the call, and the executable is ours.
            unsafe { Ok(Owned::new(plugin, plugin.call(args)?.executable)) }
        };
        let loaded = options::with_request(plugin.platform, stablehlo, &ids, partitions, compile)?;
        self.executable(loaded, partitions)
    }

    /// All that decides the result of [`Self::compile`] besides the program, if that is known and
    /// the result can be restored.
    pub(crate) fn conditions(&self, stablehlo: &str, partitions: usize) -> Option<Vec<u8>> {
        let (plugin, devices) = (self.shared.plugin, self.first(partitions).ok()?);
        // Restored by the CPU plugin, collectives lose their order, and the devices deadlock.
        if plugin.platform == Platform::Cpu && stablehlo.contains("channel_handle") {
            return None;
        }
        let (client, device) = (self.shared.raw, devices.first()?.raw);
        // SAFETY: the client is alive, and keeps the device, its description and both texts.
        let [version, kind] = unsafe {
            let version =
                plugin.call(sys::PlatformVersion { client, ..Default::default() }).ok()?;
            let found =
                plugin.call(sys::DeviceDescription { device, ..Default::default() }).ok()?;
            let device_description = found.device_description;
            let kind = sys::DescriptionKind { device_description, ..Default::default() };
            let kind = plugin.call(kind).ok()?;
            [
                borrowed(version.platform_version, version.platform_version_size),
                borrowed(kind.device_kind, kind.device_kind_size),
            ]
        };
        let positions = devices.iter().map(|device| &device.position).collect_vec();
        let known = format!("{} {version:?} {kind:?} {positions:?}", plugin.conditions.as_ref()?);
        Some(
            [known.into_bytes(), options::compile_options(plugin.platform, &ids(devices))].concat(),
        )
    }

    /// Loads what [`Executable::serialize`] gave under the same [`Self::conditions`]. It is machine
    /// code, which is trusted as the plugin is.
    pub(crate) fn restore(&self, bytes: &[u8], partitions: usize) -> Result<Executable> {
        let plugin = self.shared.plugin;
        let args = sys::Deserialize {
            client: self.shared.raw,
            serialized_executable: bytes.as_ptr(),
            serialized_executable_size: bytes.len(),
            ..Default::default()
        };
        // SAFETY: the bytes outlive the call, and the executable is ours.
        let loaded = unsafe { Owned::new(plugin, plugin.call(args)?.loaded_executable) };
        self.executable(loaded, partitions)
    }

    /// Those that a program of so many partitions runs on.
    fn first(&self, partitions: usize) -> Result<&[Device]> {
        let devices = if partitions == 1 { &self.devices } else { &self.all };
        let too_few = Error::TooFewDevices { needed: partitions, available: devices.len() };
        devices.get(..partitions).ok_or(too_few)
    }

    fn executable(
        &self,
        loaded: Owned<sys::LoadedDestroy>,
        partitions: usize,
    ) -> Result<Executable> {
        let own = self.first(partitions)?.iter().filter(|it| it.is_own).cloned().collect_vec();
        // The CPU plugin takes all of its devices for this process's.
        let one_by_one = loaded.plugin.platform == Platform::Cpu && own.len() < partitions;
        Executable::new(self.shared.clone(), loaded, own, one_by_one)
    }
}

fn ids(devices: &[Device]) -> Vec<i64> {
    devices.iter().map(|device| device.position.id).collect()
}

impl Device {
    /// The same device, which puts arrays in its host's memory if `is_on_host`. A CPU has no other.
    pub fn placing(&self, is_on_host: bool) -> Result<Self> {
        let plugin = self.client.plugin;
        if !is_on_host || plugin.platform == Platform::Cpu {
            return Ok(self.clone());
        }
        // SAFETY: the client is alive, and keeps the device, its memories and their names.
        unsafe {
            let all =
                plugin.call(sys::DeviceMemories { device: self.raw, ..Default::default() })?;
            for &memory in borrowed(all.memories, all.num_memories) {
                let found = plugin.call(sys::MemoryKind { memory, ..Default::default() })?;
                if borrowed(found.kind, found.kind_size) == b"pinned_host" {
                    return Ok(Self { memory, ..self.clone() });
                }
            }
        }
        Err(Error::Backend(
            "this device cannot reach its host's memory; use `--offload none`".into(),
        ))
    }

    /// Copies a dense row-major array to the device.
    pub fn upload(&self, dtype: DType, shape: &[u64], bytes: &[u8]) -> Result<DeviceBuffer> {
        // SAFETY: the bytes are read only during the call.
        unsafe { self.place(dtype, shape, bytes, sys::COPY_DURING_CALL) }.map(|(buffer, _)| buffer)
    }

    /// As [`Self::upload`], but a CPU makes the array its own, with no copy.
    pub fn adopt(&self, dtype: DType, shape: &[u64], mut bytes: Vec<u8>) -> Result<DeviceBuffer> {
        if self.client.plugin.platform != Platform::Cpu {
            return self.upload(dtype, shape, &bytes);
        }
        let lent = ptr::slice_from_raw_parts_mut(bytes.as_mut_ptr(), bytes.len());
        // SAFETY: the bytes are neither touched nor freed until the backend is done with them.
        let (buffer, done) = unsafe { self.place(dtype, shape, lent, sys::ADOPT) }?;
        done.keep_until_done(bytes)?;
        Ok(buffer)
    }

    /// Returns the buffer, and the moment at which the backend is done with `bytes`.
    ///
    /// # Safety
    /// Until then, they must be valid for what `semantics` allows it.
    unsafe fn place(
        &self,
        dtype: DType,
        shape: &[u64],
        bytes: *const [u8],
        semantics: c_int,
    ) -> Result<(DeviceBuffer, Event)> {
        if byte_size(dtype, shape) != Some(bytes.len()) {
            return Err(Error::Misuse("an array's size is not that of its shape"));
        }
        let plugin = self.client.plugin;
        let dims: Vec<i64> = shape.iter().map(|&size| size as i64).collect();
        // SAFETY: `bytes` is as long as the shape says. The buffer and the event are ours.
        unsafe {
            let placed = plugin.call(sys::BufferFromHost {
                client: self.client.raw,
                data: bytes.cast(),
                r#type: element_type(dtype),
                dims: dims.as_ptr(),
                num_dims: dims.len(),
                host_buffer_semantics: semantics,
                device: self.raw,
                memory: self.memory,
                ..Default::default()
            })?;
            let done = Event::new(plugin, placed.done_with_host_buffer);
            Ok((DeviceBuffer::new(self.client.clone(), placed.buffer), done))
        }
    }
}

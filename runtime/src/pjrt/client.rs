//! A backend's devices on this machine.

use std::sync::Arc;

use palmc_ir::DType;

use super::buffer::{byte_size, element_type};
use super::plugin::{Event, Owned, borrowed};
use super::sys::{self, Object};
use super::{DeviceBuffer, Error, Executable, Plugin, Result, Setting, options};

/// Held by everything that a client makes, none of which may outlive it.
pub(super) type SharedClient = Arc<Owned<sys::ClientDestroy>>;

#[derive(Clone)]
pub struct Client {
    shared: SharedClient,
    devices: Arc<[Device]>,
}

pub struct Device {
    client: SharedClient,
    raw: Object,
    id: i64,
}

// SAFETY: a device is an immutable part of its client, which any thread may use.
unsafe impl Send for Device {}
// SAFETY: as for `Send`.
unsafe impl Sync for Device {}

impl Client {
    /// A client of the CPU plugin, with so many virtual devices.
    pub fn cpu(plugin: &'static Plugin, devices: usize) -> Result<Self> {
        Self::new(plugin, &[("cpu_device_count", Setting::Integer(devices as i64))])
    }

    /// A client of libtpu, with the chips of this machine.
    pub fn tpu(plugin: &'static Plugin) -> Result<Self> {
        Self::new(plugin, &[])
    }

    /// A client of the CUDA plugin, with the GPUs of this machine. It takes their memory at once
    /// if `reserve` is set, and else as it is needed.
    pub fn cuda(plugin: &'static Plugin, reserve: bool) -> Result<Self> {
        // The rest is for the driver, cuDNN and NCCL.
        let share = ("memory_fraction", Setting::Float(0.92));
        Self::new(plugin, &[share, ("preallocate", Setting::Bool(reserve))])
    }

    fn new(plugin: &'static Plugin, settings: &[(&str, Setting)]) -> Result<Self> {
        let values = options::named_values(settings);
        let create = sys::ClientCreate {
            create_options: values.as_ptr(),
            num_options: values.len(),
            ..Default::default()
        };
        // SAFETY: the options outlive the call, and the new client is ours.
        let shared = Arc::new(unsafe { Owned::new(plugin, plugin.call(create)?.client) });
        // SAFETY: the client is alive, and keeps the list.
        let listed = unsafe {
            let list =
                plugin.call(sys::ClientDevices { client: shared.raw, ..Default::default() })?;
            borrowed(list.addressable_devices, list.num_addressable_devices)
        };
        let mut devices = Vec::new();
        for &device in listed {
            // SAFETY: the device and its description belong to the client.
            let id = unsafe {
                let found = plugin.call(sys::DeviceDescription { device, ..Default::default() })?;
                device_id(plugin, found.device_description)?
            };
            devices.push(Device { client: shared.clone(), raw: device, id });
        }
        devices.sort_by_key(|device| device.id);
        Ok(Self { shared, devices: devices.into() })
    }

    /// In order of id.
    pub fn devices(&self) -> &[Device] {
        &self.devices
    }

    /// Compiles StableHLO text for the first `partitions` devices. A program for one device is not
    /// partitioned, and so must not hold an `sdy.manual_computation`.
    pub fn compile(&self, stablehlo: &str, partitions: usize) -> Result<Executable> {
        let plugin = self.shared.plugin;
        let ids: Vec<i64> = self.devices.iter().map(|device| device.id).collect();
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
        Executable::new(self.shared.clone(), loaded, partitions)
    }
}

impl Device {
    /// Copies a dense row-major array to the device.
    pub fn upload(&self, dtype: DType, shape: &[u64], bytes: &[u8]) -> Result<DeviceBuffer> {
        if byte_size(dtype, shape) != Some(bytes.len()) {
            return Err(Error::Misuse("an array's size is not that of its shape"));
        }
        let plugin = self.client.plugin;
        let dims: Vec<i64> = shape.iter().map(|&size| size as i64).collect();
        // SAFETY: `bytes` is as long as the shape says, and is read only during the call. The
        // buffer and the event are ours.
        unsafe {
            let placed = plugin.call(sys::BufferFromHost {
                client: self.client.raw,
                data: bytes.as_ptr(),
                r#type: element_type(dtype),
                dims: dims.as_ptr(),
                num_dims: dims.len(),
                host_buffer_semantics: sys::COPY_DURING_CALL,
                device: self.raw,
                ..Default::default()
            })?;
            drop(Event::new(plugin, placed.done_with_host_buffer));
            Ok(DeviceBuffer::new(self.client.clone(), placed.buffer))
        }
    }
}

/// # Safety
/// `device_description` must be a live description from this plugin.
pub(super) unsafe fn device_id(plugin: &Plugin, device_description: Object) -> Result<i64> {
    // SAFETY: passed on from the caller.
    Ok(unsafe { plugin.call(sys::DescriptionId { device_description, id: 0 }) }?.id.into())
}

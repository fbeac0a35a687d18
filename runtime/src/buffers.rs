//! The same list of buffers on each device, and the declared tensors that lie in them.

use std::fs;

use itertools::Itertools;
use palmc_ir::Mesh;
use palmc_ir::hardware::Platform;
use palmc_ir::manifest::{Buffer, Manifest, Tensor, View};

use crate::host::{self, HostTensor};
use crate::pjrt::{self, Client, Device, DeviceBuffer};
use crate::view::{Placement, owners};
use crate::weights::Source;
use crate::{Backend, Error};

/// For each device, a list of buffers.
#[derive(Default)]
pub struct Buffers(pub(crate) Vec<Vec<DeviceBuffer>>);

impl Buffers {
    /// A program's weights. The host holds one device's share of one buffer at a time.
    pub fn weights(
        backend: &Backend,
        manifest: &Manifest,
        source: &dyn Source,
    ) -> Result<Self, Error> {
        check_host_memory(manifest)?;
        source.check(&manifest.params)?;
        let on_device = |at: u64| {
            let indices = 0..manifest.weight_buffers;
            indices.map(|index| weight(backend.client(), manifest, source, index, at)).collect()
        };
        Ok(Self((0..manifest.mesh.devices()).map(on_device).try_collect()?))
    }

    /// A program's cache, with nothing in it.
    pub fn empty_cache(backend: &Backend, manifest: &Manifest) -> Result<Self, Error> {
        let zeros = |device: &Device, Buffer { dtype, shape }: &Buffer| {
            device.upload(*dtype, shape, &vec![0; host::elements(shape) * dtype.bytes() as usize])
        };
        let cache = &manifest.state[manifest.weight_buffers..];
        let on_device = |device| cache.iter().map(|buffer| zeros(device, buffer)).collect();
        let devices = devices(backend.client(), manifest)?;
        Ok(Self(devices.iter().map(on_device).try_collect()?))
    }

    pub(crate) fn tensor(&self, tensor: &Tensor, mesh: &Mesh) -> Result<HostTensor, Error> {
        self.gather(&tensor.shape, &tensor.views, mesh)
    }

    pub(crate) fn gather(
        &self,
        shape: &[u64],
        views: &[(usize, View)],
        mesh: &Mesh,
    ) -> Result<HostTensor, Error> {
        let mut data = vec![0.0; host::elements(shape)];
        for (index, view) in views {
            for device in owners(view, mesh) {
                if let Some(placement) = Placement::new(view, shape, mesh, device) {
                    let buffer = &self.0[device as usize][*index];
                    let local = host::decode(buffer.dtype()?, &buffer.download()?.wait()?);
                    placement.gather(&local, &mut data);
                }
            }
        }
        Ok(HostTensor { shape: shape.to_vec(), data })
    }

    /// Takes all but the first `count` buffers away.
    pub(crate) fn split_off(&mut self, count: usize) -> Self {
        Self(self.0.iter_mut().map(|list| list.split_off(count)).collect())
    }

    pub(crate) fn are_as_listed<'a>(
        &self,
        listed: impl IntoIterator<Item = &'a Buffer>,
    ) -> pjrt::Result<bool> {
        let describe =
            |each: &DeviceBuffer| Ok(Buffer { dtype: each.dtype()?, shape: each.shape()? });
        Ok(self.0[0].iter().map(describe).collect::<pjrt::Result<Vec<_>>>()?.iter().eq(listed))
    }
}

/// One weight buffer of one device, with zeros for padding.
pub(crate) fn weight(
    client: &Client,
    manifest: &Manifest,
    source: &dyn Source,
    index: usize,
    device: u64,
) -> Result<DeviceBuffer, Error> {
    let Buffer { dtype, shape } = &manifest.state[index];
    let mut local = vec![0.0; host::elements(shape)];
    for param in &manifest.params {
        for (_, view) in param.views.iter().filter(|(held_by, _)| *held_by == index) {
            if let Some(placement) = Placement::new(view, &param.shape, &manifest.mesh, device) {
                placement.scatter_from(&mut |range| source.read(&param.path, range), &mut local)?;
            }
        }
    }
    let device = &devices(client, manifest)?[device as usize];
    Ok(device.upload(*dtype, shape, &host::encode(*dtype, &local))?)
}

fn devices<'a>(client: &'a Client, manifest: &Manifest) -> pjrt::Result<&'a [Device]> {
    let (needed, available) = (manifest.mesh.devices() as usize, client.devices().len());
    client.devices().get(..needed).ok_or(pjrt::Error::TooFewDevices { needed, available })
}

/// Virtual devices that outgrow the machine get the process killed, with no message.
pub(crate) fn check_host_memory(manifest: &Manifest) -> Result<(), Error> {
    let bytes = |buffer: &Buffer| host::elements(&buffer.shape) as u64 * buffer.dtype.bytes();
    let on_each_device = manifest.state.iter().map(bytes).fold(0, u64::saturating_add);
    let needed = on_each_device.saturating_mul(manifest.mesh.devices());
    match host_memory() {
        Some(available)
            if manifest.cluster.chip.platform == Platform::Cpu && needed > available =>
        {
            Err(Error::TooLarge { needed, available })
        }
        _ => Ok(()),
    }
}

fn host_memory() -> Option<u64> {
    let report = fs::read_to_string("/proc/meminfo").ok()?;
    let kib: u64 = report.strip_prefix("MemTotal:")?.split_whitespace().next()?.parse().ok()?;
    Some(kib << 10)
}

//! The same list of buffers on each device, and the declared tensors that lie in them.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use itertools::Itertools;
use palmc_ir::Mesh;
use palmc_ir::hardware::Platform;
use palmc_ir::manifest::{Buffer, Manifest, Tensor, View};

use crate::host::{self, HostTensor};
use crate::pjrt::{self, Device, DeviceBuffer};
use crate::view::{Placement, owners};
use crate::weights::Source;
use crate::{Backend, Error};

/// For each device of this process, a list of buffers.
#[derive(Default)]
pub struct Buffers(pub(crate) Vec<Vec<DeviceBuffer>>);

impl Buffers {
    /// A program's weights. The host holds one device's share of one buffer at a time.
    pub fn weights(
        backend: &Backend,
        manifest: &Manifest,
        source: &dyn Source,
    ) -> Result<Self, Error> {
        Self::default().replaced_by(backend, manifest, source)
    }

    /// The same, but what the source lacks stays as it is in these first weights.
    pub(crate) fn replaced_by(
        self,
        backend: &Backend,
        manifest: &Manifest,
        source: &dyn Source,
    ) -> Result<Self, Error> {
        check_host_memory(backend, manifest)?;
        source.check(manifest)?;
        let fresh = manifest.params.iter().filter(|param| !source.has(&param.path));
        let fresh: BTreeSet<usize> =
            fresh.flat_map(|it| &it.views).map(|(buffer, _)| *buffer).collect();
        let kept = |list: Vec<_>| {
            list.into_iter().enumerate().filter(|(at, _)| fresh.contains(at)).collect()
        };
        let mut kept = self.0.into_iter().map(kept).collect::<Vec<BTreeMap<_, _>>>().into_iter();
        let on_device = |device| {
            let (indices, mut kept) = (0..manifest.weight_buffers, kept.next().unwrap_or_default());
            indices
                .map(|index| filled(manifest, source, index, device, kept.remove(&index)))
                .collect()
        };
        let held = backend.held_of(&manifest.mesh)?;
        Ok(Self(held.into_iter().zip(backend.client().devices()).map(on_device).try_collect()?))
    }

    /// A program's cache, with nothing in it.
    pub fn empty_cache(backend: &Backend, manifest: &Manifest) -> Result<Self, Error> {
        let zeros = |device: &Device, Buffer { dtype, shape }: &Buffer| {
            device.upload(*dtype, shape, &vec![0; host::elements(shape) * dtype.bytes() as usize])
        };
        let cache = &manifest.state[manifest.weight_buffers..];
        let on_device = |device| cache.iter().map(|buffer| zeros(device, buffer)).collect();
        let devices = &backend.client().devices()[..backend.held_of(&manifest.mesh)?.len()];
        Ok(Self(devices.iter().map(on_device).try_collect()?))
    }

    /// `held` has the mesh's numbers of the devices.
    pub(crate) fn tensor(
        &self,
        tensor: &Tensor,
        mesh: &Mesh,
        held: &[u64],
    ) -> Result<HostTensor, Error> {
        self.gather(&tensor.shape, &tensor.views, mesh, held)
    }

    pub(crate) fn gather(
        &self,
        shape: &[u64],
        views: &[(usize, View)],
        mesh: &Mesh,
        held: &[u64],
    ) -> Result<HostTensor, Error> {
        let mut data = vec![0.0; host::elements(shape)];
        for (index, view) in views {
            let axes = view.axes();
            let is_copy =
                |a, b| axes.iter().all(|&it| mesh.coordinate(a, it) == mesh.coordinate(b, it));
            for owner in owners(view, mesh) {
                if let Some(placement) = Placement::new(view, shape, mesh, owner) {
                    let copy = held.iter().position(|&device| is_copy(device, owner));
                    let buffer = &self.0[copy.ok_or(Error::Elsewhere)?][*index];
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
        let Some(first) = self.0.first() else { return Ok(true) };
        Ok(first.iter().map(describe).collect::<pjrt::Result<Vec<_>>>()?.iter().eq(listed))
    }
}

/// One buffer of one device's state, with zeros for padding. `first` has what the source lacks.
pub(crate) fn filled(
    manifest: &Manifest,
    source: &dyn Source,
    index: usize,
    (number, device): (u64, &Device),
    first: Option<DeviceBuffer>,
) -> Result<DeviceBuffer, Error> {
    let Buffer { dtype, shape } = &manifest.state[index];
    let mut local = match first {
        Some(first) => host::decode(*dtype, &first.download()?.wait()?),
        None => vec![0.0; host::elements(shape)],
    };
    for param in
        manifest.params.iter().chain(&manifest.optimizer_state).filter(|it| source.has(&it.path))
    {
        let must_be_bf16 =
            manifest.origins.in_bf16.contains(&param.path) && !source.is_bf16(&param.path);
        for (_, view) in param.views.iter().filter(|(held_by, _)| *held_by == index) {
            if let Some(placement) = Placement::new(view, &param.shape, &manifest.mesh, number) {
                let mut read = |range| {
                    let values = source.read(&param.path, range)?;
                    match crate::weights::first_unusable(&values) {
                        Some(value) if index < manifest.weight_buffers => {
                            Err(Error::NotFinite { path: param.path.clone(), value })
                        }
                        _ if must_be_bf16 && values.iter().any(|it| it.to_bits() as u16 != 0) => {
                            Err(Error::NotBf16(param.path.clone()))
                        }
                        _ => Ok(values),
                    }
                };
                placement.scatter_from(&mut read, &mut local)?;
            }
        }
    }
    let device = device.placing(manifest.on_host.contains(&index))?;
    Ok(device.upload(*dtype, shape, &host::encode(*dtype, &local))?)
}

/// Virtual devices that outgrow the machine get the process killed, with no message.
pub(crate) fn check_host_memory(backend: &Backend, manifest: &Manifest) -> Result<(), Error> {
    let bytes = |buffer: &Buffer| host::elements(&buffer.shape) as u64 * buffer.dtype.bytes();
    let on_each_device = manifest.state.iter().map(bytes).fold(0, u64::saturating_add);
    let needed = on_each_device.saturating_mul(backend.held_of(&manifest.mesh)?.len() as u64);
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

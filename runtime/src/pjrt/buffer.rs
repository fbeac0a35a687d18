//! Arrays on a device, and reading them back.

use std::ffi::c_int;
use std::mem;

use palmc_ir::DType;

use super::client::SharedClient;
use super::plugin::{Event, Owned, borrowed};
use super::sys::{self, Object};
use super::{Error, Result};

/// An array on one device, which may still be in the making.
pub struct DeviceBuffer {
    pub(super) owned: Owned<sys::BufferDestroy>,
    pub(super) client: SharedClient,
}

/// A copy to the host that is under way.
pub struct Download {
    done: Event,
    bytes: Vec<u8>,
    _client: SharedClient,
}

impl DeviceBuffer {
    /// # Safety
    /// `raw` must be a buffer of this client with no other owner.
    pub(super) unsafe fn new(client: SharedClient, raw: Object) -> Self {
        // SAFETY: passed on from the caller.
        Self { owned: unsafe { Owned::new(client.plugin, raw) }, client }
    }

    pub fn dtype(&self) -> Result<DType> {
        let args = sys::BufferType { buffer: self.owned.raw, r#type: 0 };
        // SAFETY: the buffer is alive.
        let found = unsafe { self.owned.plugin.call(args) }?.r#type;
        [DType::Bool, DType::I32, DType::Bf16, DType::Bf16Bits, DType::F32]
            .into_iter()
            .find(|&dtype| element_type(dtype) == found)
            .ok_or(Error::Misuse("a program returned a type that palmc does not have"))
    }

    pub fn shape(&self) -> Result<Vec<u64>> {
        let args = sys::BufferDimensions { buffer: self.owned.raw, ..Default::default() };
        // SAFETY: the buffer is alive, and keeps the list.
        let dims = unsafe {
            let found = self.owned.plugin.call(args)?;
            borrowed(found.dims, found.num_dims)
        };
        Ok(dims.iter().map(|&size| size as u64).collect())
    }

    /// Blocks until the array has been computed.
    pub fn wait(&self) -> Result<()> {
        let plugin = self.owned.plugin;
        let args = sys::BufferReady { buffer: self.owned.raw, ..Default::default() };
        // SAFETY: the buffer is alive, and the event is ours.
        unsafe { Event::new(plugin, plugin.call(args)?.event) }.wait()
    }

    /// Starts a copy to the host, dense and row-major whatever the device's own layout.
    pub fn download(&self) -> Result<Download> {
        let plugin = self.owned.plugin;
        let shape = self.shape()?;
        let size = byte_size(self.dtype()?, &shape);
        let mut bytes = vec![0; size.ok_or(Error::Misuse("an array is too large to read"))?];
        let minor_to_major: Vec<i64> = (0..shape.len() as i64).rev().collect();
        let mut layout = sys::Headed::new(sys::MemoryLayout {
            tiled: sys::Headed::new(sys::TiledLayout {
                minor_to_major: minor_to_major.as_ptr(),
                minor_to_major_size: minor_to_major.len(),
                ..Default::default()
            }),
            r#type: sys::LAYOUT_TILED,
        });
        let args = sys::BufferToHost {
            src: self.owned.raw,
            host_layout: &raw mut layout,
            dst: bytes.as_mut_ptr(),
            dst_size: bytes.len(),
            ..Default::default()
        };
        // SAFETY: the layout is read during the call. `Download` neither reads nor frees the
        // bytes until the event, which is ours, says that they have been written.
        let done = unsafe { Event::new(plugin, plugin.call(args)?.event) };
        Ok(Download { done, bytes, _client: self.client.clone() })
    }
}

impl Download {
    pub fn wait(mut self) -> Result<Vec<u8>> {
        self.done.wait()?;
        Ok(mem::take(&mut self.bytes))
    }
}

impl Drop for Download {
    fn drop(&mut self) {
        // The backend may still be writing to the bytes.
        let _ = self.done.wait();
    }
}

pub(super) fn element_type(dtype: DType) -> c_int {
    match dtype {
        DType::Bool => sys::PRED,
        DType::I32 => sys::S32,
        DType::F8 => sys::F8,
        DType::Bf16 => sys::BF16,
        DType::Bf16Bits => sys::U16,
        DType::F32 => sys::F32,
    }
}

pub(super) fn byte_size(dtype: DType, shape: &[u64]) -> Option<usize> {
    shape.iter().try_fold(dtype.bytes(), |bytes, &size| bytes.checked_mul(size))?.try_into().ok()
}

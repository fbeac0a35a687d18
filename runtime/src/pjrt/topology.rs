//! Compiling for devices that are not there.

use super::client::device_id;
use super::executable::memory_stats;
use super::plugin::{Owned, borrowed};
use super::{MemoryStats, Plugin, Result, Setting, options, sys};

/// A description of a cluster.
pub struct Topology {
    owned: Owned<sys::TopologyDestroy>,
    /// In increasing order.
    device_ids: Vec<i64>,
}

impl Topology {
    /// `name` is the plugin's own, such as `v5p:4x4x4`.
    pub fn new(plugin: &'static Plugin, name: &str, settings: &[(&str, Setting)]) -> Result<Self> {
        let values = options::named_values(settings);
        let create = sys::TopologyCreate {
            topology_name: name.as_ptr(),
            topology_name_size: name.len(),
            create_options: values.as_ptr(),
            num_options: values.len(),
            ..Default::default()
        };
        // SAFETY: the name and the options outlive the call, and the new topology is ours.
        let owned = unsafe { Owned::new(plugin, plugin.call(create)?.topology) };
        // SAFETY: the topology is alive, and keeps the list and the descriptions in it.
        let mut device_ids = unsafe {
            let list =
                plugin.call(sys::TopologyDevices { topology: owned.raw, ..Default::default() })?;
            let descriptions = borrowed(list.descriptions, list.num_descriptions).iter();
            descriptions.map(|&each| device_id(plugin, each)).collect::<Result<Vec<_>>>()?
        };
        device_ids.sort_unstable();
        Ok(Self { owned, device_ids })
    }

    pub fn device_ids(&self) -> &[i64] {
        &self.device_ids
    }

    /// Compiles StableHLO text for the first `partitions` devices.
    pub fn compile(&self, stablehlo: &str, partitions: usize) -> Result<MemoryStats> {
        let plugin = self.owned.plugin;
        let compile = |program, options: &[u8]| {
            let args = sys::Compile {
                topology: self.owned.raw,
                program,
                compile_options: options.as_ptr(),
                compile_options_size: options.len(),
                ..Default::default()
            };
            // SAFETY: the program and the options outlive the call, and the executable is ours.
            memory_stats(&unsafe { Owned::new(plugin, plugin.call(args)?.executable) })
        };
        options::with_request(plugin.platform, stablehlo, &self.device_ids, partitions, compile)
    }
}

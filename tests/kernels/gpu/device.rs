//! Turns a program for GPUs into one for XLA's CPU backend, which calls the emulator for each kernel.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Mutex, Once};

use itertools::Itertools;
use palmc_codegen::Module;
use palmc_emulator::{Counts, Kernel, Launch};
use palmc_ir::hardware::{Chip, Cluster, Gpu};
use palmc_ir::manifest::Compiled;
use palmc_runtime::pjrt::HostCall;

use crate::array::{between, cpu};

const CALL: &str = r#"@"__gpu$xla.gpu.ptx"("#;

/// Each launch's kernel and counts, by the device's number.
static LAUNCHES: Mutex<BTreeMap<String, Vec<(String, Counts)>>> = Mutex::new(BTreeMap::new());

pub struct Device(String);

impl Device {
    pub fn new() -> Self {
        static REGISTERED: Once = Once::new();
        static DEVICES: AtomicU32 = AtomicU32::new(0);
        REGISTERED.call_once(|| cpu().register::<Self>().unwrap());
        Self(DEVICES.fetch_add(1, Ordering::Relaxed).to_string())
    }

    pub fn emulating(&self, module: &str) -> String {
        let rewrite = |line: &str| match line.contains(CALL) {
            true => line
                .replace(CALL, &format!("@{}(", Self::TARGET))
                .replace("{backend_config = ", "{api_version = 4 : i32, backend_config = {call = ")
                .replace(
                    ", operand_layouts",
                    &format!(", device = {:?}}}, operand_layouts", self.0),
                ),
            false => match line.split_once("stablehlo.custom_call @AllocateBuffer() : () -> ") {
                Some((name, ty)) => {
                    format!("{name}stablehlo.constant dense<{}> : {ty}", garbage(ty))
                }
                None => line.to_owned(),
            },
        };
        module.lines().map(rewrite).join("\n")
    }

    pub fn emulating_all(&self, mut compiled: Compiled) -> Compiled {
        for module in [&mut compiled.step].into_iter().chain(&mut compiled.check) {
            *module = self.emulating(module);
        }
        compiled.manifest.cluster = Cluster::cpu(compiled.manifest.mesh.devices());
        compiled.manifest.placement = None;
        compiled
    }

    /// Since this was last asked. A kernel's name has lost its number.
    pub fn launches(&self) -> Vec<(String, Counts)> {
        LAUNCHES.lock().unwrap().remove(&self.0).unwrap_or_default()
    }
}

impl HostCall for Device {
    const TARGET: &str = "emulate";

    fn run(texts: &[&[u8]], inputs: &[&[u8]], outputs: &mut [&mut [u8]]) -> Result<(), String> {
        let [call, device] = [0, 1].map(|at| str::from_utf8(texts[at]).unwrap());
        let number =
            |key| between(call, &format!("{key} = "), ",").trim_end_matches('}').parse().unwrap();
        let (threads, shared_bytes) = (number("block_x"), number("shared_mem_bytes"));
        let launch = Launch { blocks: number("grid_x") as u64, threads, shared_bytes };
        let (name, ptx) =
            (between(call, "name = \"", "\""), between(call, "kernel_data = ", ", grid_x"));
        let ptx: String = serde_json::from_str(ptx).unwrap();
        assert!(
            ptx.contains(&format!(".entry {name}("))
                && ptx.contains(&format!(".maxntid {threads},"))
        );
        let outcome = ptx.parse::<Kernel>()?.run(&launch, inputs, outputs);
        let counts = outcome.map_err(|fault| format!("{name}: {fault}"))?;
        let kind = name.rsplit_once('_').unwrap().0.to_owned();
        LAUNCHES.lock().unwrap().entry(device.to_owned()).or_default().push((kind, counts));
        Ok(())
    }
}

fn garbage(ty: &str) -> &'static str {
    match ty.rsplit(['x', '<']).next() {
        Some("f32>") => "0x7FC00000",
        Some("bf16>") => "0x7FC0",
        _ => "1",
    }
}

/// `small` is an A100 with one multiprocessor, which a few blocks fill.
pub fn card(name: &str) -> Chip {
    if name == "small" {
        let chip = card("a100");
        return Chip { gpu: chip.gpu.map(|gpu| Gpu { multiprocessors: 1, ..gpu }), ..chip };
    }
    format!("{name}:1").parse::<Cluster>().unwrap().chip.clone()
}

pub fn linked(module: Module, chip: &str) -> String {
    palmc::kernels::link(module, &card(chip)).unwrap().text
}

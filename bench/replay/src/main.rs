//! Runs a StableHLO training step on palmc's CPU plugin, with palmc's XLA options.
//!
//! `DIR/step.mlir` takes the state and then a batch, and returns the new state, the loss and the
//! gradient norm. `DIR/device-N.safetensors` holds device N's share of the first arguments, named
//! by position. Each step prints a line of JSON, like those of a run's `metrics.jsonl`.

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use palmc_ir::DType;
use palmc_ir::hardware::Platform;
use palmc_runtime::backend;
use palmc_runtime::pjrt::{Client, Device, DeviceBuffer, Executable, Plugin};
use safetensors::{Dtype, SafeTensors};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> ExitCode {
    let Some((folder, devices, steps)) = parse_arguments() else {
        eprintln!("usage: palmc-replay DIR DEVICES STEPS");
        return ExitCode::from(2);
    };
    match replay(&folder, devices, steps) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn parse_arguments() -> Option<(PathBuf, usize, u64)> {
    let [_, folder, devices, steps] = std::env::args_os().collect::<Vec<_>>().try_into().ok()?;
    let devices = devices.to_str()?.parse().ok().filter(|&count| count > 0)?;
    Some((folder.into(), devices, steps.to_str()?.parse().ok()?))
}

fn replay(folder: &Path, devices: usize, steps: u64) -> Result<()> {
    let program = String::from_utf8(read(&folder.join("step.mlir"))?)?;
    let plugin = Plugin::load(Platform::Cpu, &backend::install(Platform::Cpu)?)?;
    let client = Client::cpu(plugin, devices)?;
    let mut executable = client.compile(&program, devices)?;
    let mut arguments = (client.devices().iter().enumerate())
        .map(|(index, device)| upload(device, &folder.join(format!("device-{index}.safetensors"))))
        .collect::<Result<Vec<_>>>()?;
    for step in 1..=steps {
        let [loss, grad_norm] = train_step(&mut executable, &mut arguments)?;
        println!("{}", serde_json::json!({"step": step, "loss": loss, "grad_norm": grad_norm}));
    }
    Ok(())
}

/// Replaces the donated state in `arguments`, and returns the loss and the gradient norm.
fn train_step(
    executable: &mut Executable,
    arguments: &mut [Vec<DeviceBuffer>],
) -> Result<[f32; 2]> {
    let borrowed: Vec<Vec<_>> = arguments.iter().map(|list| list.iter().collect()).collect();
    let outputs = executable.execute(&borrowed)?;
    let mut metrics = [0.0; 2];
    for (arguments, mut state) in arguments.iter_mut().zip(outputs) {
        for metric in metrics.iter_mut().rev() {
            *metric = scalar(&state.pop().ok_or("the step must return a loss and a norm")?)?;
        }
        for (argument, buffer) in arguments.iter_mut().zip(state) {
            buffer.wait()?;
            *argument = buffer;
        }
    }
    Ok(metrics)
}

fn scalar(buffer: &DeviceBuffer) -> Result<f32> {
    let bytes = buffer.download()?.wait()?;
    Ok(f32::from_ne_bytes(bytes.try_into().map_err(|_| "a metric must be one f32")?))
}

fn upload(device: &Device, path: &Path) -> Result<Vec<DeviceBuffer>> {
    let bytes = read(path)?;
    let tensors = SafeTensors::deserialize(&bytes)?;
    let upload_one = |position: usize| {
        let tensor = tensors.tensor(&position.to_string())?;
        let dtype = match tensor.dtype() {
            Dtype::F32 => DType::F32,
            Dtype::I32 => DType::I32,
            other => return Err(format!("argument {position} is {other}, not F32 or I32").into()),
        };
        let shape: Vec<u64> = tensor.shape().iter().map(|&size| size as u64).collect();
        Ok(device.upload(dtype, &shape, tensor.data())?)
    };
    (0..tensors.len()).map(upload_one).collect()
}

fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).map_err(|cause| format!("cannot read {}: {cause}", path.display()).into())
}

//! A compiled model and its state, on devices.

use std::{fs, mem, panic, thread};

use itertools::Itertools;
use palmc_ir::hardware::Platform;
use palmc_ir::manifest::{Buffer, Compiled, Manifest, Tensor};
use palmc_ir::{DType, Input};

use crate::host::{self, HostTensor, Mismatch, Tensors, size_text};
use crate::pjrt::{self, Client, Device, DeviceBuffer, Download, Executable};
use crate::validate::{Invalid, input_shape, validate};
use crate::view::{Placement, owners};
use crate::{Backend, Batch};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Pjrt(#[from] pjrt::Error),
    #[error("cannot compile the `{program}` program: {cause}")]
    Compile { program: &'static str, cause: pjrt::Error },
    #[error("this program cannot be run: {0}")]
    Manifest(#[from] Invalid),
    #[error("the `{0}` program does not return what the manifest says; compile the model again")]
    Outputs(&'static str),
    #[error(
        "the weights and the optimizer's state take {} on the virtual devices, and this machine \
         has {} of memory; make the model smaller with `--set`",
        size_text(*needed), size_text(*available)
    )]
    TooLarge { needed: u64, available: u64 },
    #[error("the weights do not fit the model:\n{0}")]
    Params(#[from] Mismatch),
    #[error("the model has no tensor `{0}`")]
    UnknownTensor(String),
    #[error("{what} has {found} values, and should have {expected}")]
    Length { what: String, found: usize, expected: usize },
    #[error("step {0} is past the last that a program can count, {max}", max = i32::MAX)]
    TooManySteps(u64),
}

/// For each device, a list of buffers.
type PerDevice = Vec<Vec<DeviceBuffer>>;

pub struct Session {
    manifest: Manifest,
    client: Client,
    step: Executable,
    seed: u32,
    state: PerDevice,
    /// One for each of the manifest's inputs.
    inputs: Vec<PlacedInput>,
}

/// An input's latest value, kept so that it is sent again only when it changes.
#[derive(Default)]
struct PlacedInput {
    words: Vec<u32>,
    on_each_device: Vec<DeviceBuffer>,
}

/// A step that the devices have been given.
#[must_use]
pub struct PendingStep {
    metrics: Vec<Download>,
    gradients: PerDevice,
    /// Freeing a donated buffer waits for the step that took it over.
    _donated: PerDevice,
}

#[derive(Clone, Debug, PartialEq)]
pub struct StepOutput {
    pub loss: f32,
    /// Before clipping.
    pub grad_norm: f32,
    /// The model's own, in the manifest's order.
    pub metrics: Vec<(String, f32)>,
    /// Empty unless the manifest asks for them.
    pub gradients: Tensors,
}

impl Session {
    /// Compiles the programs for the backend's first devices, and initialises the state.
    pub fn new(backend: &Backend, compiled: &Compiled, seed: u32) -> Result<Self, Error> {
        let manifest = compiled.manifest.clone();
        validate(&manifest)?;
        check_host_memory(&manifest)?;
        let (client, devices) = (backend.client().clone(), manifest.mesh.devices() as usize);
        let [init, step] = compile_both(compiled, |text| client.compile(text, devices));
        let mut init = init.map_err(|cause| Error::Compile { program: "init", cause })?;
        let step = step.map_err(|cause| Error::Compile { program: "step", cause })?;

        let upload = |device: &Device| device.upload(DType::I32, &[], &seed.to_ne_bytes());
        let seeds: Vec<_> = client.devices()[..devices].iter().map(upload).try_collect()?;
        let state = init.execute(&seeds.iter().map(|seed| vec![seed]).collect_vec())?;
        state.iter().flatten().try_for_each(DeviceBuffer::wait)?;
        if !are_as_listed(&state[0], manifest.state.iter())? {
            return Err(Error::Outputs("init"));
        }
        let inputs = manifest.inputs.iter().map(|_| PlacedInput::default()).collect();
        Ok(Self { manifest, client, step, seed, state, inputs })
    }

    pub fn manifest(&self) -> &Manifest {
        &self.manifest
    }

    /// Runs one step. Steps count from 1.
    pub fn step(&mut self, step: u64, batch: &Batch) -> Result<StepOutput, Error> {
        let pending = self.begin_step(step, batch)?;
        self.finish_step(pending)
    }

    /// Places a batch and queues a step behind those that are running, without waiting for any.
    pub fn begin_step(&mut self, step: u64, batch: &Batch) -> Result<PendingStep, Error> {
        let step = i32::try_from(step).map_err(|_| Error::TooManySteps(step))?;
        self.place_inputs(step as u32, batch)?;
        let arguments = self.state.iter().enumerate().map(|(device, state)| {
            let inputs = self.inputs.iter().map(|input| &input.on_each_device[device]);
            state.iter().chain(inputs).collect()
        });
        let mut outputs = self.step.execute(&arguments.collect_vec())?;

        let Manifest { state, metrics, weight_buffers, .. } = &self.manifest;
        let scalar = Buffer { dtype: DType::F32, shape: vec![] };
        let gradients = if self.manifest.gradients { *weight_buffers } else { 0 };
        let listed = state.iter().chain(metrics.iter().map(|_| &scalar)).chain(&state[..gradients]);
        if !are_as_listed(&outputs[0], listed)? {
            return Err(Error::Outputs("step"));
        }
        // Asked for now, these copies do not queue behind the next step.
        let copies = outputs[0][state.len()..][..metrics.len()].iter().map(DeviceBuffer::download);
        let copies = copies.try_collect()?;
        let split = |list: &mut Vec<_>| list.drain(state.len()..).skip(metrics.len()).collect();
        let gradients = outputs.iter_mut().map(split).collect();
        let _donated = mem::replace(&mut self.state, outputs);
        Ok(PendingStep { metrics: copies, gradients, _donated })
    }

    /// Waits for a step that this session began.
    pub fn finish_step(&self, pending: PendingStep) -> Result<StepOutput, Error> {
        let value = |copy: Download| copy.wait().map(|bytes| host::decode(DType::F32, &bytes)[0]);
        let values: Vec<f32> = pending.metrics.into_iter().map(value).try_collect()?;
        let params = if self.manifest.gradients { &self.manifest.params[..] } else { &[] };
        Ok(StepOutput {
            loss: values[0],
            grad_norm: values[1],
            metrics: self.manifest.metrics.iter().cloned().zip(values).skip(2).collect(),
            gradients: self.gather_all(params, &pending.gradients)?,
        })
    }

    fn place_inputs(&mut self, step: u32, batch: &Batch) -> Result<(), Error> {
        let mesh = &self.manifest.mesh;
        for (each, placed) in self.manifest.inputs.iter().zip(&mut self.inputs) {
            let words: &[u32] = match each.input {
                Input::Seed => &[self.seed],
                Input::Step => &[step],
                Input::Tokens => bytemuck::cast_slice(&batch.tokens),
                Input::Targets => bytemuck::cast_slice(&batch.targets),
                Input::TargetMask => bytemuck::cast_slice(&batch.target_mask),
                Input::Positions => bytemuck::cast_slice(&batch.positions),
                Input::Documents => bytemuck::cast_slice(&batch.documents),
            };
            let shape = input_shape(each.input, &self.manifest);
            check_length(words.len(), &shape, || format!("the input {:?}", each.input))?;
            if placed.words == words {
                continue;
            }
            let upload = |(index, device): (u64, &Device)| {
                let mut local = vec![0; host::elements(&each.buffer.shape)];
                if let Some(placement) = Placement::new(&each.view, &shape, mesh, index) {
                    placement.scatter(words, &mut local);
                }
                device.upload(each.buffer.dtype, &each.buffer.shape, bytemuck::cast_slice(&local))
            };
            let devices = (0..mesh.devices()).zip(self.client.devices());
            placed.on_each_device = devices.map(upload).try_collect()?;
            words.clone_into(&mut placed.words);
        }
        Ok(())
    }

    pub fn params(&self) -> Result<Tensors, Error> {
        self.gather_all(&self.manifest.params, &self.state)
    }

    pub fn optimizer_state(&self) -> Result<Tensors, Error> {
        self.gather_all(&self.manifest.optimizer_state, &self.state)
    }

    /// One parameter, or one tensor of the optimizer's state.
    pub fn tensor(&self, path: &str) -> Result<HostTensor, Error> {
        let mut all = self.manifest.params.iter().chain(&self.manifest.optimizer_state);
        let tensor = all.find(|tensor| tensor.path == path);
        self.gather(tensor.ok_or_else(|| Error::UnknownTensor(path.to_owned()))?, &self.state)
    }

    fn gather_all(&self, tensors: &[Tensor], from: &PerDevice) -> Result<Tensors, Error> {
        tensors.iter().map(|tensor| Ok((tensor.path.clone(), self.gather(tensor, from)?))).collect()
    }

    fn gather(&self, tensor: &Tensor, from: &PerDevice) -> Result<HostTensor, Error> {
        let mesh = &self.manifest.mesh;
        let mut data = vec![0.0; host::elements(&tensor.shape)];
        for (index, view) in &tensor.views {
            for device in owners(view, mesh) {
                if let Some(placement) = Placement::new(view, &tensor.shape, mesh, device) {
                    let bytes = from[device as usize][*index].download()?.wait()?;
                    let local = host::decode(self.manifest.state[*index].dtype, &bytes);
                    placement.gather(&local, &mut data);
                }
            }
        }
        Ok(HostTensor { shape: tensor.shape.clone(), data })
    }

    /// Replaces every parameter. The optimizer's state stays as it is.
    pub fn load_params(&mut self, given: &Tensors) -> Result<(), Error> {
        let Manifest { mesh, params, state, weight_buffers, .. } = &self.manifest;
        let shapes = given.iter().map(|(path, tensor)| (path.as_str(), tensor.shape.as_slice()));
        host::match_params(params, &shapes.collect())?;
        for (path, tensor) in given {
            check_length(tensor.data.len(), &tensor.shape, || format!("`{path}`"))?;
        }
        let views = params.iter().flat_map(|param| {
            param.views.iter().map(|(index, view)| (*index, (view, &given[&param.path])))
        });
        let views = views.into_group_map();
        for (index, buffer) in state[..*weight_buffers].iter().enumerate() {
            for ((at, device), held) in (0..).zip(self.client.devices()).zip(&mut self.state) {
                let mut local = vec![0.0; host::elements(&buffer.shape)];
                for (view, tensor) in views.get(&index).into_iter().flatten() {
                    if let Some(placement) = Placement::new(view, &tensor.shape, mesh, at) {
                        placement.scatter(&tensor.data, &mut local);
                    }
                }
                let bytes = host::encode(buffer.dtype, &local);
                held[index] = device.upload(buffer.dtype, &buffer.shape, &bytes)?;
            }
        }
        Ok(())
    }
}

/// Compiles `init` and `step` side by side, as much of a compile uses only one core.
pub(crate) fn compile_both<T: Send>(
    compiled: &Compiled,
    compile: impl Fn(&str) -> pjrt::Result<T> + Sync,
) -> [pjrt::Result<T>; 2] {
    // XLA's passes recurse over the program.
    const STACK_BYTES: usize = 64 << 20;
    thread::scope(|scope| {
        [&compiled.init, &compiled.step]
            .map(|text| {
                thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, || compile(text))
            })
            .map(|started| match started {
                Ok(thread) => thread.join().unwrap_or_else(|cause| panic::resume_unwind(cause)),
                Err(cause) => Err(pjrt::Error::Backend(format!("cannot start a thread: {cause}"))),
            })
    })
}

fn are_as_listed<'a>(
    buffers: &[DeviceBuffer],
    listed: impl Iterator<Item = &'a Buffer>,
) -> pjrt::Result<bool> {
    let describe = |each: &DeviceBuffer| Ok(Buffer { dtype: each.dtype()?, shape: each.shape()? });
    Ok(buffers.iter().map(describe).collect::<pjrt::Result<Vec<_>>>()?.iter().eq(listed))
}

fn check_length(found: usize, shape: &[u64], what: impl Fn() -> String) -> Result<(), Error> {
    let expected = host::elements(shape);
    if found == expected { Ok(()) } else { Err(Error::Length { what: what(), found, expected }) }
}

/// Virtual devices that outgrow the machine get the process killed, with no message.
fn check_host_memory(manifest: &Manifest) -> Result<(), Error> {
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

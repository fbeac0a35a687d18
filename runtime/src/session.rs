//! A training step and its state, on devices.

use std::mem;

use itertools::Itertools;
use palmc_ir::DType;
use palmc_ir::manifest::{Compiled, Manifest, Tensor};

use crate::buffers::{self, check_host_memory};
use crate::host::{HostTensor, Tensors};
use crate::pjrt::{self, Client, Device, DeviceBuffer, Executable};
use crate::program::{Program, SCALAR, Scalars, compile_all};
use crate::validate::validate;
use crate::weights::Source;
use crate::{Backend, Batch, Buffers, Error, Feed, kernels};

pub struct Session {
    step: Program,
    seed: u32,
    state: Buffers,
}

/// A step that the devices have been given.
#[must_use]
pub struct PendingStep {
    metrics: Scalars,
    gradients: Buffers,
    /// Freeing a donated buffer waits for the step that took it over.
    _donated: Buffers,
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
        let manifest = &compiled.manifest;
        validate(manifest)?;
        check_host_memory(manifest)?;
        let (client, devices) = (backend.client(), manifest.mesh.devices() as usize);
        compiled.check.iter().try_for_each(|check| kernels::check(client, check))?;
        let [init, step] = compile_both(compiled, |text| client.compile(text, devices));
        let mut init = init.map_err(|cause| Error::Compile { program: "init", cause })?;
        let step = step.map_err(|cause| Error::Compile { program: "step", cause })?;

        let state = run_once(&mut init, client, seed, &vec![&[][..]; devices])?;
        if !state.are_as_listed(&manifest.state)? {
            return Err(Error::Outputs("init"));
        }
        Ok(Self { step: Program::new(client, manifest, step), seed, state })
    }

    /// As [`Self::new`], with these weights in place of the initial ones.
    pub fn start(
        backend: &Backend,
        compiled: &Compiled,
        seed: u32,
        from: Option<&dyn Source>,
    ) -> Result<Self, Error> {
        let mut session = Self::new(backend, compiled, seed)?;
        let Some(source) = from else { return Ok(session) };
        session.load_params(source)?;
        let Some(text) = &compiled.restart else { return Ok(session) };
        let (client, Manifest { state, weight_buffers, mesh, .. }) =
            (backend.client(), &compiled.manifest);
        let [restart] = compile_all([text], |text| client.compile(text, mesh.devices() as usize));
        let mut restart = restart.map_err(|cause| Error::Compile { program: "restart", cause })?;
        drop(session.state.split_off(*weight_buffers));
        let weights = session.state.0.iter().map(Vec::as_slice).collect_vec();
        let slots = run_once(&mut restart, client, seed, &weights)?;
        if !slots.are_as_listed(&state[*weight_buffers..])? {
            return Err(Error::Outputs("restart"));
        }
        session.state.0.iter_mut().zip(slots.0).for_each(|(state, slots)| state.extend(slots));
        Ok(session)
    }

    pub fn manifest(&self) -> &Manifest {
        &self.step.manifest
    }

    /// The weights come first.
    pub fn state(&self) -> &Buffers {
        &self.state
    }

    /// Runs one step. Steps count from 1.
    pub fn step(&mut self, step: u64, batch: &Batch) -> Result<StepOutput, Error> {
        let pending = self.begin_step(step, batch)?;
        self.finish_step(pending)
    }

    /// Places a batch and queues a step behind those that are running, without waiting for any.
    pub fn begin_step(&mut self, step: u64, batch: &Batch) -> Result<PendingStep, Error> {
        let feed = Feed { seed: self.seed, step, batch };
        let mut outputs = self.step.run(|device| self.state.0[device].iter().collect(), feed)?;
        let Manifest { state, metrics, weight_buffers, gradients, .. } = self.manifest();
        let gradients = &state[..if *gradients { *weight_buffers } else { 0 }];
        let listed = state.iter().chain(metrics.iter().map(|_| SCALAR)).chain(gradients);
        if !outputs.are_as_listed(listed)? {
            return Err(Error::Outputs("step"));
        }
        let gradients = outputs.split_off(state.len() + metrics.len());
        let metrics = Scalars::download(&outputs.split_off(state.len()))?;
        Ok(PendingStep { metrics, gradients, _donated: mem::replace(&mut self.state, outputs) })
    }

    /// Waits for a step that this session began.
    pub fn finish_step(&self, pending: PendingStep) -> Result<StepOutput, Error> {
        let (manifest, values) = (self.manifest(), pending.metrics.wait()?);
        let params = if manifest.gradients { &manifest.params[..] } else { &[] };
        Ok(StepOutput {
            loss: values[0],
            grad_norm: values[1],
            metrics: manifest.metrics.iter().cloned().zip(values).skip(2).collect(),
            gradients: self.gather_all(params, &pending.gradients)?,
        })
    }

    pub fn params(&self) -> Result<Tensors, Error> {
        self.gather_all(&self.manifest().params, &self.state)
    }

    pub fn optimizer_state(&self) -> Result<Tensors, Error> {
        self.gather_all(&self.manifest().optimizer_state, &self.state)
    }

    /// One parameter, or one tensor of the optimizer's state.
    pub fn tensor(&self, path: &str) -> Result<HostTensor, Error> {
        let Manifest { params, optimizer_state, mesh, .. } = self.manifest();
        let tensor = params.iter().chain(optimizer_state).find(|tensor| tensor.path == path);
        self.state.tensor(tensor.ok_or_else(|| Error::UnknownTensor(path.to_owned()))?, mesh)
    }

    fn gather_all(&self, tensors: &[Tensor], from: &Buffers) -> Result<Tensors, Error> {
        let mesh = &self.manifest().mesh;
        tensors.iter().map(|tensor| Ok((tensor.path.clone(), from.tensor(tensor, mesh)?))).collect()
    }

    /// Replaces every parameter. The optimizer's state stays as it is.
    pub fn load_params(&mut self, source: &dyn Source) -> Result<(), Error> {
        let Program { manifest, client, .. } = &self.step;
        source.check(&manifest.params)?;
        for (device, held) in (0..).zip(&mut self.state.0) {
            for (index, buffer) in held[..manifest.weight_buffers].iter_mut().enumerate() {
                *buffer = buffers::weight(client, manifest, source, index, device)?;
            }
        }
        Ok(())
    }
}

/// Runs a program on the seed and each device's further arguments, and waits for it.
fn run_once(
    program: &mut Executable,
    client: &Client,
    seed: u32,
    arguments: &[&[DeviceBuffer]],
) -> pjrt::Result<Buffers> {
    let upload = |device: &Device| device.upload(DType::I32, &[], &seed.to_ne_bytes());
    let seeds: Vec<_> = client.devices()[..arguments.len()].iter().map(upload).try_collect()?;
    let lists =
        seeds.iter().zip(arguments).map(|(seed, more)| [seed].into_iter().chain(*more).collect());
    let results = program.execute(&lists.collect_vec())?;
    results.iter().flatten().try_for_each(DeviceBuffer::wait)?;
    Ok(Buffers(results))
}

pub(crate) fn compile_both<T: Send>(
    compiled: &Compiled,
    compile: impl Fn(&str) -> pjrt::Result<T> + Sync,
) -> [pjrt::Result<T>; 2] {
    compile_all([&compiled.init, &compiled.step], compile)
}

//! A training step and its state, on devices.

use std::ops::Range;
use std::{mem, thread};

use itertools::Itertools;
use palmc_ir::DType;
use palmc_ir::manifest::{
    Buffer, CROSS_ENTROPY, Compiled, Manifest, Stage, Tensor, ZERO_RATE, is_models_own,
};

use crate::buffers::{self, check_host_memory};
use crate::host::{HostTensor, Tensors};
use crate::pjrt::{Client, Device, DeviceBuffer};
use crate::program::{SCALAR, Scalars, compile_each};
use crate::stages::{Slots, Stages};
use crate::validate::validate;
use crate::weights::Source;
use crate::{Backend, Batch, Buffers, Error, Feed};

pub struct Session {
    manifest: Manifest,
    client: Client,
    /// The numbers of this process's devices of the mesh, which hold the state.
    held: Vec<u64>,
    stages: Stages,
    seed: u32,
    /// The step at which the run is to end, which schedules read.
    pub last_step: u64,
    state: Buffers,
}

/// A step that the devices have been given.
#[must_use]
pub struct PendingStep {
    metrics: Scalars,
    gradients: Buffers,
    /// Freeing a donated buffer waits for the step that took it over.
    _donated: Vec<DeviceBuffer>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct StepOutput {
    pub loss: f32,
    /// Unless the targets are no classes.
    pub cross_entropy: Option<f32>,
    /// Before clipping.
    pub grad_norm: f32,
    /// The model's own and its optimizers', in the manifest's order.
    pub metrics: Vec<(String, f32)>,
    /// For each layer with experts: its busiest one's rows, over the mean.
    pub loads: Vec<f32>,
    /// Whether every rate was zero, so that no weight changed.
    pub is_rate_zero: bool,
    /// Empty unless the manifest asks for them.
    pub gradients: Tensors,
}

impl Session {
    /// Compiles the programs for the backend's first devices, and initialises the state.
    pub fn new(backend: &Backend, compiled: &Compiled, seed: u32) -> Result<Self, Error> {
        Self::start(backend, compiled, seed, None)
    }

    /// As [`Self::new`], with a state that is already on the devices.
    pub fn with_state(
        backend: &Backend,
        compiled: &Compiled,
        seed: u32,
        state: Buffers,
    ) -> Result<Self, Error> {
        let manifest = &compiled.manifest;
        validate(manifest)?;
        let (client, held) = (backend.client().clone(), backend.held_of(&manifest.mesh)?);
        let stages = Stages::new(backend, compiled)?;
        let last_step = manifest.last_step();
        Ok(Self { manifest: manifest.clone(), client, held, stages, seed, last_step, state })
    }

    /// As [`Self::new`], with these weights in place of the initial ones.
    pub fn start(
        backend: &Backend,
        compiled: &Compiled,
        seed: u32,
        from: Option<&dyn Source>,
    ) -> Result<Self, Error> {
        validate(&compiled.manifest)?;
        check_host_memory(backend, &compiled.manifest)?;
        let (state, session) = thread::scope(|scope| {
            let session =
                scope.spawn(|| Self::with_state(backend, compiled, seed, Buffers::default()));
            let state = first_state(backend, compiled, seed, from);
            (state, session.join().unwrap_or_else(|cause| std::panic::resume_unwind(cause)))
        });
        Ok(Self { state: state?, ..session? })
    }

    pub fn manifest(&self) -> &Manifest {
        &self.manifest
    }

    /// The rows of a batch that this process reads, in order. A step takes a batch of only these,
    /// or a whole one.
    pub fn rows(&self) -> &[u64] {
        &self.stages.rows
    }

    /// The weights come first.
    pub fn state(&self) -> &Buffers {
        &self.state
    }

    /// Frees the devices for another state, which must be set before the next step.
    pub fn take_state(&mut self) -> Buffers {
        mem::take(&mut self.state)
    }

    pub fn set_state(&mut self, state: Buffers) {
        self.state = state;
    }

    /// Runs one step. Steps count from 1.
    pub fn step(&mut self, step: u64, batch: &Batch) -> Result<StepOutput, Error> {
        let pending = self.begin_step(step, batch)?;
        self.finish_step(pending)
    }

    /// Places a batch and queues a step behind those that are running, without waiting for any.
    pub fn begin_step(&mut self, step: u64, batch: &Batch) -> Result<PendingStep, Error> {
        let manifest @ Manifest { state, metrics, weight_buffers, .. } = &self.manifest;
        let (mut slots, optimizer) = (Slots::new(), self.state.split_off(*weight_buffers));
        for (slot, buffers) in
            [(Stage::WEIGHTS, mem::take(&mut self.state)), (Stage::OPTIMIZER, optimizer)]
        {
            slots.extend(self.held.iter().map(|&device| (slot.to_owned(), device)).zip(buffers.0));
        }
        let feed =
            Feed { seed: self.seed, step, last_step: self.last_step, batch, lengths: None, row: 0 };
        let donated = self.stages.run(&mut slots, manifest, feed);
        let mut take = |names: &[&str], devices: &[u64]| {
            let on_device = |&device| {
                let slots =
                    names.iter().filter_map(|&name| slots.remove(&(name.to_owned(), device)));
                slots.flatten().collect()
            };
            Buffers(devices.iter().map(on_device).collect())
        };
        self.state = take(&[Stage::WEIGHTS, Stage::OPTIMIZER], &self.held);
        let _donated = donated?;
        let gradients = take(&[Stage::GRADIENTS], &self.held);
        let scalars = take(&[Stage::METRICS], &self.client.numbers().take(1).collect_vec());
        let loads =
            (manifest.loads > 0).then(|| Buffer { dtype: DType::F32, shape: vec![manifest.loads] });
        let is_as_listed = self.state.are_as_listed(state)?
            && scalars.are_as_listed(metrics.iter().map(|_| SCALAR).chain(&loads))?
            && gradients
                .are_as_listed(&state[..if manifest.gradients { *weight_buffers } else { 0 }])?;
        if !is_as_listed {
            return Err(Error::Outputs(Stage::STEP.into()));
        }
        Ok(PendingStep { metrics: Scalars::download(&scalars)?, gradients, _donated })
    }

    /// Waits for a step that this session began.
    pub fn finish_step(&self, pending: PendingStep) -> Result<StepOutput, Error> {
        let (manifest, mut values) = (self.manifest(), pending.metrics.wait()?);
        let loads = values.split_off(manifest.metrics.len());
        let params = if manifest.gradients { &manifest.params[..] } else { &[] };
        let (loss, grad_norm) = (values[0], values[1]);
        let mut metrics = manifest.metrics.iter().cloned().zip(values).skip(2).collect_vec();
        let [cross_entropy, zero_rate] = [CROSS_ENTROPY, ZERO_RATE]
            .map(|wanted| metrics.iter().find(|(name, _)| name == wanted).map(|it| it.1));
        metrics.retain(|(name, _)| is_models_own(name));
        Ok(StepOutput {
            loss,
            cross_entropy: cross_entropy.or(manifest.means.is_loss_cross_entropy.then_some(loss)),
            grad_norm,
            metrics,
            loads,
            is_rate_zero: zero_rate == Some(1.0),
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
        let tensor = tensor.ok_or_else(|| Error::UnknownTensor(path.to_owned()))?;
        self.state.tensor(tensor, mesh, &self.held)
    }

    fn gather_all(&self, tensors: &[Tensor], from: &Buffers) -> Result<Tensors, Error> {
        let (mesh, held) = (&self.manifest().mesh, &self.held);
        tensors
            .iter()
            .map(|tensor| Ok((tensor.path.clone(), from.tensor(tensor, mesh, held)?)))
            .collect()
    }

    /// Replaces every parameter. The optimizer's state stays as it is.
    pub fn load_params(&mut self, source: &dyn Source) -> Result<(), Error> {
        source.check(&self.manifest)?;
        self.load(source, 0..self.manifest.weight_buffers)
    }

    /// Puts back what [`Self::optimizer_state`] gave.
    pub fn load_optimizer_state(&mut self, state: &Tensors) -> Result<(), Error> {
        self.load(state, self.manifest.weight_buffers..self.manifest.state.len())
    }

    fn load(&mut self, source: &dyn Source, indices: Range<usize>) -> Result<(), Error> {
        let Self { manifest, client, held, .. } = self;
        for (device, list) in held.iter().copied().zip(client.devices()).zip(&mut self.state.0) {
            for index in indices.clone() {
                list[index] = buffers::filled(manifest, source, index, device, None)?;
            }
        }
        Ok(())
    }
}

pub(crate) fn first_state(
    backend: &Backend,
    compiled: &Compiled,
    seed: u32,
    from: Option<&dyn Source>,
) -> Result<Buffers, Error> {
    let manifest @ Manifest { state, weight_buffers, .. } = &compiled.manifest;
    let run = |(name, text): (&str, &str), arguments: Option<&Buffers>, listed: &[Buffer]| {
        let results = run_once(backend, manifest, (name, text), seed, arguments)?;
        let is_as_listed = results.are_as_listed(listed)?;
        is_as_listed.then_some(results).ok_or_else(|| Error::Outputs(name.into()))
    };
    let init = || run(("init", &compiled.init), None, &state[..]);
    let Some(source) = from else { return init() };
    let is_whole = manifest.params.iter().all(|param| source.has(&param.path));
    let load = || {
        if is_whole { Buffers::default() } else { init()? }.replaced_by(backend, manifest, source)
    };
    let (mut weights, rest) = match (&compiled.restart, &state[*weight_buffers..]) {
        (_, []) => return load(),
        (Some(text), listed) => {
            let weights = load()?;
            let rest = run(("restart", text), Some(&weights), listed)?;
            (weights, rest)
        }
        (None, _) => {
            let rest = init()?.split_off(*weight_buffers);
            (load()?, rest)
        }
    };
    weights.0.iter_mut().zip(rest.0).for_each(|(weights, rest)| weights.extend(rest));
    Ok(weights)
}

/// Compiles a program for the mesh, runs it on the seed and any further arguments, and waits for it.
fn run_once(
    backend: &Backend,
    manifest: &Manifest,
    (name, text): (&str, &str),
    seed: u32,
    arguments: Option<&Buffers>,
) -> Result<Buffers, Error> {
    let devices = Vec::from_iter(0..manifest.mesh.devices());
    let compiled = compile_each(&[text], |text| backend.compile(text, &devices)).remove(0);
    let compiled = compiled.map_err(|cause| Error::Compile { program: name.to_owned(), cause })?;
    let Some((client, mut program)) = compiled else { return Ok(Buffers::default()) };
    let upload = |device: &Device| device.upload(DType::I32, &[], &seed.to_ne_bytes());
    let seeds: Vec<_> = client.devices().iter().map(upload).try_collect()?;
    let lists = seeds.iter().enumerate().map(|(at, seed)| {
        [seed].into_iter().chain(arguments.into_iter().flat_map(|more| &more.0[at])).collect()
    });
    let results = program.execute(&lists.collect_vec())?;
    results.iter().flatten().try_for_each(DeviceBuffer::wait)?;
    Ok(Buffers(results))
}

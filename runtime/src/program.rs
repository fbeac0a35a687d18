//! A program that is loaded on the devices, and the inputs that it is fed.

use std::{panic, thread};

use itertools::Itertools;
use palmc_data::Batch;
use palmc_ir::manifest::{Buffer, Manifest};
use palmc_ir::{DType, Input};

use crate::error::check_length;
use crate::pjrt::{self, Client, Device, DeviceBuffer, Download, Executable};
use crate::validate::input_shape;
use crate::view::Placement;
use crate::{Buffers, Error, host};

pub(crate) const SCALAR: &Buffer = &Buffer { dtype: DType::F32, shape: Vec::new() };

pub(crate) struct Program {
    pub manifest: Manifest,
    pub client: Client,
    executable: Executable,
    /// One for each of the manifest's inputs.
    inputs: Vec<PlacedInput>,
}

/// An input's latest value, kept so that it is sent again only when it changes.
#[derive(Default)]
struct PlacedInput {
    words: Vec<u32>,
    on_each_device: Vec<DeviceBuffer>,
}

/// What differs from one run of a program to the next.
#[derive(Clone, Copy)]
pub struct Feed<'a> {
    pub seed: u32,
    pub step: u64,
    pub batch: &'a Batch,
}

impl Program {
    pub fn new(client: &Client, manifest: &Manifest, executable: Executable) -> Self {
        let inputs = manifest.inputs.iter().map(|_| PlacedInput::default()).collect();
        Self { manifest: manifest.clone(), client: client.clone(), executable, inputs }
    }

    /// Queues a run on each device's `state` and the inputs, without waiting for any.
    pub fn run<'a>(
        &mut self,
        state: impl Fn(usize) -> Vec<&'a DeviceBuffer>,
        feed: Feed,
    ) -> Result<Buffers, Error> {
        self.place(feed)?;
        let arguments = (0..self.manifest.mesh.devices() as usize).map(|device| {
            let inputs = self.inputs.iter().map(|input| &input.on_each_device[device]);
            state(device).into_iter().chain(inputs).collect()
        });
        Ok(Buffers(self.executable.execute(&arguments.collect_vec())?))
    }

    fn place(&mut self, Feed { seed, step, batch }: Feed) -> Result<(), Error> {
        let step = i32::try_from(step).map_err(|_| Error::TooManySteps(step))?;
        let mesh = &self.manifest.mesh;
        for (each, placed) in self.manifest.inputs.iter().zip(&mut self.inputs) {
            let words: &[u32] = match each.input {
                Input::Seed => &[seed],
                Input::Step => &[step as u32],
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
}

/// Scalar results on their way to the host. Asked for at once, they do not queue behind the next run.
pub(crate) struct Scalars(Vec<Download>);

impl Scalars {
    pub fn download(results: &Buffers) -> pjrt::Result<Self> {
        results.0[0].iter().map(DeviceBuffer::download).try_collect().map(Self)
    }

    pub fn wait(self) -> pjrt::Result<Vec<f32>> {
        let value = |copy: Download| copy.wait().map(|bytes| host::decode(DType::F32, &bytes)[0]);
        self.0.into_iter().map(value).collect()
    }
}

/// Compiles programs side by side, as much of a compile uses only one core.
pub(crate) fn compile_all<T: Send, const N: usize>(
    texts: [&str; N],
    compile: impl Fn(&str) -> pjrt::Result<T> + Sync,
) -> [pjrt::Result<T>; N] {
    // XLA's passes recurse over the program.
    const STACK_BYTES: usize = 64 << 20;
    let compile = &compile;
    thread::scope(|scope| {
        let builder = || thread::Builder::new().stack_size(STACK_BYTES);
        let threads = texts.map(|text| builder().spawn_scoped(scope, move || compile(text)));
        threads.map(|started| match started {
            Ok(thread) => thread.join().unwrap_or_else(|cause| panic::resume_unwind(cause)),
            Err(cause) => Err(pjrt::Error::Backend(format!("cannot start a thread: {cause}"))),
        })
    })
}

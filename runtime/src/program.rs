//! A program that is loaded on the devices, and the inputs that it is fed.

use std::ops::Range;
use std::{panic, thread};

use itertools::Itertools;
use palmc_data::Batch;
use palmc_ir::manifest::{Buffer, InputBuffer, Manifest};
use palmc_ir::{DType, Input, Mesh};

use crate::error::check_length;
use crate::pjrt::{self, Client, Device, DeviceBuffer, Download, Executable};
use crate::validate::input_shape;
use crate::view::Placement;
use crate::{Backend, Buffers, Error, host};

pub(crate) const SCALAR: &Buffer = &Buffer { dtype: DType::F32, shape: Vec::new() };

pub(crate) struct Program {
    /// The mesh's numbers of this process's devices.
    pub held: Vec<u64>,
    mesh: Mesh,
    client: Client,
    executable: Executable,
    inputs: Vec<(InputBuffer, PlacedInput)>,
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
    pub last_step: u64,
    /// Whole, or only the rows that this process reads.
    pub batch: &'a Batch,
    /// For each token that of its whole text, if the batch holds only stretches.
    pub lengths: Option<&'a [u32]>,
    /// The row of a cache that the batch is for.
    pub row: u32,
}

impl<'a> Feed<'a> {
    /// For a program that runs outside any training run.
    pub fn alone(manifest: &Manifest, batch: &'a Batch) -> Self {
        Self {
            seed: manifest.seed,
            step: 1,
            last_step: manifest.last_step(),
            batch,
            lengths: None,
            row: 0,
        }
    }
}

impl Program {
    /// For a mesh on the job's devices with these numbers. `None` if none of them is this process's.
    pub fn load(
        backend: &Backend,
        text: &str,
        (devices, mesh): (&[u64], &Mesh),
        inputs: &[InputBuffer],
    ) -> pjrt::Result<Option<Self>> {
        Ok(backend.compile(text, devices)?.map(|(client, executable)| Self {
            held: client.numbers().collect(),
            mesh: mesh.clone(),
            client,
            executable,
            inputs: inputs.iter().map(|input| (input.clone(), PlacedInput::default())).collect(),
        }))
    }

    /// Queues a run on each device's `state` and the inputs, without waiting for any. `batch` has the
    /// shape of a whole batch, and the rows of it that this process reads.
    pub fn run<'a>(
        &mut self,
        state: impl Fn(usize) -> Vec<&'a DeviceBuffer>,
        feed: Feed,
        batch: (&Manifest, &[u64]),
    ) -> Result<Buffers, Error> {
        self.place(feed, batch)?;
        let arguments = (0..self.held.len()).map(|device| {
            let inputs = self.inputs.iter().map(|(_, input)| &input.on_each_device[device]);
            state(device).into_iter().chain(inputs).collect()
        });
        Ok(Buffers(self.executable.execute(&arguments.collect_vec())?))
    }

    fn place(&mut self, feed: Feed, (manifest, rows): (&Manifest, &[u64])) -> Result<(), Error> {
        let (Feed { seed, step, last_step, batch, lengths, row }, mesh) = (feed, &self.mesh);
        let word = |step| i32::try_from(step).map_err(|_| Error::TooManySteps(step));
        let (step, last_step) = (word(step)?, word(last_step)?);
        for (each, placed) in &mut self.inputs {
            let words: &[u32] = match each.input {
                Input::Seed => &[seed],
                Input::Step => &[step as u32],
                Input::LastStep => &[last_step as u32],
                Input::Tokens => bytemuck::cast_slice(&batch.tokens),
                Input::Targets => bytemuck::cast_slice(&batch.targets),
                Input::TargetMask => bytemuck::cast_slice(&batch.target_mask),
                Input::Positions => bytemuck::cast_slice(&batch.positions),
                Input::Documents => bytemuck::cast_slice(&batch.documents),
                Input::Lengths => {
                    &lengths.map_or_else(|| batch.lengths(manifest.seq as usize), <[u32]>::to_vec)
                }
                Input::Row => &[row],
                Input::Integer(field) | Input::Real(field) => {
                    batch.fields.get(field).map_or(&[], Vec::as_slice)
                }
            };
            let shape = input_shape(each.input, manifest);
            let seq = manifest.seq as usize;
            let is_whole = shape.is_empty() || words.len() != rows.len() * seq;
            if is_whole {
                check_length(words.len(), &shape, || format!("the input {:?}", each.input))?;
            }
            if !placed.on_each_device.is_empty() && placed.words == words {
                continue;
            }
            let upload = |(index, device): (u64, &Device)| {
                let mut local = vec![0; host::elements(&each.buffer.shape)];
                if let Some(placement) = Placement::new(&each.view, &shape, mesh, index) {
                    let first = rows_read(each, mesh, index).start;
                    let absent = first as usize - rows.partition_point(|&row| row < first);
                    let absent = if is_whole { 0 } else { absent * seq };
                    placement.without_first(absent).scatter(words, &mut local);
                }
                device.upload(each.buffer.dtype, &each.buffer.shape, bytemuck::cast_slice(&local))
            };
            let devices = self.held.iter().copied().zip(self.client.devices());
            placed.on_each_device = devices.map(upload).try_collect()?;
            words.clone_into(&mut placed.words);
        }
        Ok(())
    }
}

/// The rows of a batch that these programs read in this process, in order.
pub(crate) fn rows_of<'a>(programs: impl IntoIterator<Item = &'a Program>) -> Vec<u64> {
    let ranges = programs.into_iter().flat_map(|Program { inputs, held, mesh, .. }| {
        inputs.iter().cartesian_product(held).map(|((input, _), &at)| rows_read(input, mesh, at))
    });
    ranges.unique().flatten().sorted_unstable().dedup().collect()
}

/// From the first row of an input that a device reads, to its last.
fn rows_read(input: &InputBuffer, mesh: &Mesh, device: u64) -> Range<u64> {
    let Some(dim) = input.view.dims.first() else { return 0..0 };
    let mut rows = mesh.shard(dim.size, &dim.axes, device).map(|at| dim.start + dim.step * at);
    rows.next().map_or(0..0, |first| first..rows.next_back().unwrap_or(first) + 1)
}

/// Scalar results on their way to the host. Asked for at once, they do not queue behind the next run.
pub(crate) struct Scalars(Vec<Download>);

impl Scalars {
    pub fn download(results: &Buffers) -> pjrt::Result<Self> {
        results.0.iter().take(1).flatten().map(DeviceBuffer::download).try_collect().map(Self)
    }

    /// The elements of all, end to end.
    pub fn wait(self) -> pjrt::Result<Vec<f32>> {
        let values = |copy: Download| copy.wait().map(|bytes| host::decode(DType::F32, &bytes));
        self.0.into_iter().map(values).flatten_ok().collect()
    }
}

/// Compiles programs side by side, as much of a compile uses only one core.
pub(crate) fn compile_each<P: Sync, T: Send>(
    programs: &[P],
    compile: impl Fn(&P) -> pjrt::Result<T> + Sync,
) -> Vec<pjrt::Result<T>> {
    // XLA's passes recurse over the program.
    const STACK_BYTES: usize = 64 << 20;
    let compile = &compile;
    thread::scope(|scope| {
        let builder = || thread::Builder::new().stack_size(STACK_BYTES);
        let start = |program| builder().spawn_scoped(scope, move || compile(program));
        let finish = |started: std::io::Result<thread::ScopedJoinHandle<_>>| match started {
            Ok(thread) => thread.join().unwrap_or_else(|cause| panic::resume_unwind(cause)),
            Err(cause) => Err(pjrt::Error::Backend(format!("cannot start a thread: {cause}"))),
        };
        programs.iter().map(start).collect_vec().into_iter().map(finish).collect()
    })
}

//! A program that only reads the weights, on devices.

use std::mem;

use palmc_ir::manifest::{Inference, Manifest, View};

use crate::pjrt::DeviceBuffer;
use crate::program::{Program, SCALAR, Scalars, compile_each, rows_of};
use crate::validate::validate_inference;
use crate::{Backend, Buffers, Error, Feed, HostTensor, kernels};

const NAME: &str = "inference";

pub struct Predictor {
    manifest: Manifest,
    /// On a damaged cluster, a process may have no device of the mesh.
    program: Option<Program>,
    rows: Vec<u64>,
    output: Option<View>,
}

#[derive(Debug)]
pub struct Prediction {
    /// In the manifest's order.
    pub metrics: Vec<f32>,
    /// The logits or the cross-entropies, if the program gives them.
    pub output: Option<HostTensor>,
}

impl Predictor {
    pub fn new(backend: &Backend, inference: &Inference) -> Result<Self, Error> {
        Ok(Self::side_by_side(backend, &[inference])?.remove(0))
    }

    pub(crate) fn side_by_side(backend: &Backend, all: &[&Inference]) -> Result<Vec<Self>, Error> {
        let load = |Inference { manifest, text, .. }: &&Inference| {
            let devices = Vec::from_iter(0..manifest.mesh.devices());
            Program::load(backend, text, (&devices, &manifest.mesh), &manifest.inputs)
        };
        let programs = all.iter().zip(compile_each(all, load));
        let checked = programs.map(|(Inference { manifest, output, check, .. }, program)| {
            validate_inference(manifest)?;
            check.iter().try_for_each(|check| kernels::check(backend.client(), check))?;
            let program =
                program.map_err(|cause| Error::Compile { program: NAME.into(), cause })?;
            let (manifest, output) = (manifest.clone(), output.clone());
            Ok(Self { manifest, rows: rows_of(&program), program, output })
        });
        checked.collect()
    }

    pub fn manifest(&self) -> &Manifest {
        &self.manifest
    }

    /// As [`crate::Session::rows`].
    pub fn rows(&self) -> &[u64] {
        &self.rows
    }

    /// Runs a program that has no cache. `weights` may have more buffers after the weights.
    pub fn run(&mut self, weights: &Buffers, feed: Feed) -> Result<Prediction, Error> {
        self.run_cached(weights, &mut Buffers::default(), feed)
    }

    pub fn run_cached(
        &mut self,
        weights: &Buffers,
        cache: &mut Buffers,
        feed: Feed,
    ) -> Result<Prediction, Error> {
        let Self { manifest, program: Some(program), rows, .. } = self else {
            return Ok(Prediction { metrics: Vec::new(), output: None });
        };
        let count = manifest.weight_buffers;
        let state = |device: usize| -> Vec<&DeviceBuffer> {
            cache.0.get(device).into_iter().flatten().chain(&weights.0[device][..count]).collect()
        };
        let mut outputs = program.run(state, feed, (manifest, rows))?;
        let Manifest { state, metrics, mesh, .. } = &*manifest;
        let listed = state[count..].iter().chain(metrics.iter().map(|_| SCALAR));
        let last = outputs.split_off(listed.clone().count().min(outputs.0[0].len()));
        if !outputs.are_as_listed(listed)? {
            return Err(Error::Outputs(NAME.into()));
        }
        let metrics = Scalars::download(&outputs.split_off(state.len() - count))?;
        let _donated = mem::replace(cache, outputs);
        let gather = |view: View| {
            let shape: Vec<u64> = view.dims.iter().map(|dim| dim.size).collect();
            last.gather(&shape, &[(0, view)], mesh, &program.held)
        };
        Ok(Prediction {
            metrics: metrics.wait()?,
            output: self.output.clone().map(gather).transpose()?,
        })
    }
}

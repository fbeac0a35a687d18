//! A program that only reads the weights, on devices.

use std::mem;

use palmc_ir::manifest::{Inference, Manifest, View};

use crate::pjrt::DeviceBuffer;
use crate::program::{Program, SCALAR, Scalars, compile_all};
use crate::validate::validate_inference;
use crate::{Backend, Buffers, Error, Feed, HostTensor, kernels};

const NAME: &str = "inference";

pub struct Predictor {
    program: Program,
    logits: Option<View>,
}

#[derive(Debug)]
pub struct Prediction {
    /// In the manifest's order.
    pub metrics: Vec<f32>,
    /// `[batch, seq, vocab]`, if the program gives them.
    pub logits: Option<HostTensor>,
}

impl Predictor {
    pub fn new(backend: &Backend, inference: &Inference) -> Result<Self, Error> {
        let [predictor] = Self::side_by_side(backend, [inference]);
        predictor
    }

    /// Compiles programs for one mesh.
    pub(crate) fn side_by_side<const N: usize>(
        backend: &Backend,
        all: [&Inference; N],
    ) -> [Result<Self, Error>; N] {
        let (client, devices) = (backend.client(), all[0].manifest.mesh.devices() as usize);
        let texts = all.map(|inference| inference.text.as_str());
        let mut all = all.into_iter();
        compile_all(texts, |text| client.compile(text, devices)).map(|compiled| {
            let Inference { manifest, logits, check, .. } = all.next().expect("one for each text");
            validate_inference(manifest)?;
            check.iter().try_for_each(|check| kernels::check(client, check))?;
            let executable = compiled.map_err(|cause| Error::Compile { program: NAME, cause })?;
            Ok(Self { program: Program::new(client, manifest, executable), logits: logits.clone() })
        })
    }

    pub fn manifest(&self) -> &Manifest {
        &self.program.manifest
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
        let count = self.manifest().weight_buffers;
        let state = |device: usize| -> Vec<&DeviceBuffer> {
            cache.0.get(device).into_iter().flatten().chain(&weights.0[device][..count]).collect()
        };
        let mut outputs = self.program.run(state, feed)?;
        let Manifest { state, metrics, mesh, batch, seq, vocab, .. } = self.manifest();
        let listed = state[count..].iter().chain(metrics.iter().map(|_| SCALAR));
        let logits = outputs.split_off(listed.clone().count().min(outputs.0[0].len()));
        if !outputs.are_as_listed(listed)? {
            return Err(Error::Outputs(NAME));
        }
        let metrics = Scalars::download(&outputs.split_off(state.len() - count))?;
        let _donated = mem::replace(cache, outputs);
        let gather = |view| logits.gather(&[*batch, *seq, *vocab], &[(0, view)], mesh);
        Ok(Prediction {
            metrics: metrics.wait()?,
            logits: self.logits.clone().map(gather).transpose()?,
        })
    }
}

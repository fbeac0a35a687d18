//! Writing a run's weights file.

use std::path::Path;

use half::bf16;
use itertools::Itertools;
use palmc_ir::manifest::{Manifest, Tensor};
use palmc_weights::{Base, Dtype, Entry, Others, Writer};

use super::{Source, first_unusable};
use crate::{Error, Session};

/// What a run's files say beside its tensors.
pub fn others(manifest: &Manifest, bases: &[Base]) -> Others {
    let spare = manifest.origins.of_other_models.iter().chain(&manifest.training_only);
    Others { bases: bases.to_vec(), spare: spare.cloned().collect() }
}

/// Saves the parameters that lie in no base, one in memory at a time. The file appears whole or not at all.
pub fn save(session: &Session, bases: &[Base], step: u64, path: &Path) -> Result<(), Error> {
    write((session.manifest(), bases), step, path, |param, write| {
        write(&session.tensor(&param.path)?.data)
    })
}

/// As [`save`], with a stretch of a parameter in memory at a time.
pub(crate) fn copy(
    source: &dyn Source,
    run: (&Manifest, &[Base]),
    step: u64,
    path: &Path,
) -> Result<(), Error> {
    const STRETCH: u64 = 1 << 22;
    write(run, step, path, |param, write| {
        let elements: u64 = param.shape.iter().product();
        (0..elements).step_by(STRETCH as usize).try_for_each(|first| {
            write(&source.read(&param.path, first..elements.min(first + STRETCH))?)
        })
    })
}

type Write<'a> = &'a mut dyn FnMut(&[f32]) -> Result<(), Error>;

fn write(
    (manifest, bases): (&Manifest, &[Base]),
    step: u64,
    path: &Path,
    give_values: impl Fn(&Tensor, Write) -> Result<(), Error>,
) -> Result<(), Error> {
    let others = others(manifest, bases);
    let params = manifest.params.iter().filter(|param| !others.borrows(&param.path));
    let params = params.sorted_by_key(|param| &param.path).collect_vec();
    let dims = params.iter().map(|param| (param.path.clone(), param.dims.clone())).collect();
    let is_bf16 = |param: &Tensor| manifest.origins.in_bf16.contains(&param.path);
    let entry = |param: &Tensor| Entry {
        dtype: if is_bf16(param) { Dtype::BF16 } else { Dtype::F32 },
        shape: param.shape.clone(),
    };
    let entries = params.iter().map(|param| (param.path.clone(), entry(param))).collect_vec();
    let mut file = Writer::create(path, &palmc_weights::notes(step, &dims, &others), &entries)?;
    for param in params {
        give_values(param, &mut |values| {
            // No later loss shows what a run's last update did.
            if let Some(value) = first_unusable(values) {
                return Err(Error::Ruined { path: param.path.clone(), value });
            }
            let narrow =
                || values.iter().flat_map(|&it| bf16::from_f32(it).to_le_bytes()).collect_vec();
            Ok(if is_bf16(param) {
                file.write(&narrow())
            } else {
                file.write(bytemuck::cast_slice(values))
            }?)
        })?;
    }
    Ok(file.finish()?)
}

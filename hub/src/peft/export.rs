//! Writes a run's adapters alone.

use std::collections::{BTreeMap, BTreeSet};

use itertools::{Itertools, iproduct};
use palmc_frontend::{Lora, Model};
use palmc_ir::{Diagnostic, Program};
use palmc_weights::{Base, Dtype, Entry, FILE, Notes, Writer};
use serde_json::json;

use super::{BASE_KEY, CONFIG, Matrix, WEIGHTS, names, paths};
use crate::config::Config;
use crate::left_out::TEXT_PREFIX;
use crate::output::Output;
use crate::params::Params;
use crate::tensors::tensors;
use crate::{Result, plain};

const MERGE: &str = "export without `--adapter`, which merges the adapters into the model";

/// How the names of tensors end that PEFT does not adapt. Mamba-2's kernels read its last matrix directly.
const UNADAPTED: [&str; 2] = ["bias", "mixer.out_proj.weight"];

/// `base` is the model without its adapters.
pub fn export(
    config: &Config,
    (model, base): (&Model, &Program),
    params: &Params,
    dtype: Dtype,
    output: &mut Output,
) -> Result<()> {
    let loras = loras(model)?;
    let architecture = &config.architecture;
    let in_memory = if architecture.names.stacked.is_empty() {
        architecture.names.exact
    } else {
        architecture.names.stacked
    };
    let mut tensors = tensors(architecture, base, in_memory);
    let is_within_whole = config.multimodal.is_some_and(|it| it.is_loaded_whole);
    for tensor in tensors.iter_mut().filter(|_| is_within_whole) {
        if let Some(own) = tensor.name.strip_prefix(architecture.names.prefix) {
            tensor.name = format!("{TEXT_PREFIX}{own}");
        }
    }
    let is_adapted = |tensor: &&crate::tensors::Tensor| {
        tensor.members.iter().any(|it| loras.contains_key(&*it.0))
    };
    let matrices: Vec<_> = tensors
        .iter()
        .filter(is_adapted)
        .map(|tensor| {
            let is_refused = UNADAPTED.iter().any(|end| tensor.name.ends_with(end));
            let matrix = Matrix::of(tensor, architecture).filter(|_| !is_refused);
            matrix.ok_or_else(|| {
                Diagnostic::new(format!("PEFT cannot adapt `{}`", tensor.members[0].0)).hint(MERGE)
            })
        })
        .try_collect()?;

    let usual = loras.values().next().copied().expect("there is an adapter");
    let ranks = |matrix: &Matrix| {
        matrix
            .tensor
            .members
            .iter()
            .map(|it| loras.get(&*it.0).map_or(0, |it| it.rank))
            .collect_vec()
    };
    let mut entries = Vec::new();
    for (matrix, [a, b]) in matrices.iter().zip(names(&matrices.iter().collect_vec())) {
        let rank = matrix.experts * ranks(matrix).iter().sum::<u64>();
        let shapes = [vec![rank, matrix.inputs], vec![matrix.outputs.len() as u64, rank]];
        entries.extend([a, b].into_iter().zip(shapes.map(|shape| Entry { dtype, shape })));
    }
    let mut writer =
        Writer::create(&output.stage(WEIGHTS)?, &notes(&params.bases), &entries).map_err(plain)?;
    for matrix in &matrices {
        let named = params.stored(&matrix.tensor.members[0].0);
        for values in pair(matrix, &loras, scale(usual), params)? {
            writer.write(&named.encode(&values, dtype)?).map_err(plain)?;
        }
    }
    writer.finish().map_err(plain)?;

    // Without the layer's number, a name stands for all layers.
    let target = |matrix: &Matrix| {
        let parts = matrix.target().split('.').collect_vec();
        parts.split(|part| part.parse::<u64>().is_ok()).next_back().unwrap_or_default().join(".")
    };
    let targets = |are_parameters| -> BTreeSet<_> {
        matrices.iter().filter(|it| it.is_parameter() == are_parameters).map(target).collect()
    };
    let other_ranks: BTreeMap<_, _> = (matrices.iter())
        .map(|matrix| (target(matrix), ranks(matrix).iter().sum::<u64>()))
        .filter(|(_, rank)| *rank != usual.rank)
        .collect();
    let alphas: BTreeMap<_, _> =
        other_ranks.iter().map(|(name, &rank)| (name, scale(usual) * rank as f64)).collect();
    let parameters = Some(targets(true)).filter(|names| !names.is_empty());
    let mut settings = json!({
        "peft_type": "LORA",
        "task_type": "CAUSAL_LM",
        "base_model_name_or_path": null,
        "r": usual.rank,
        "lora_alpha": usual.alpha,
        // PEFT has none for bare parameters.
        "lora_dropout": if parameters.is_some() { 0.0 } else { usual.dropout },
        "rank_pattern": other_ranks,
        "alpha_pattern": alphas,
        "target_modules": targets(false),
        "target_parameters": parameters,
        "fan_in_fan_out": architecture.names.inputs_first,
    });
    if is_within_whole {
        // Its attention has modules of the same names.
        settings["exclude_modules"] = json!(".*vision_tower.*");
    }
    output.write(CONFIG, &format!("{settings:#}\n"))
}

fn loras(model: &Model) -> Result<BTreeMap<&str, Lora>> {
    if model.adaptations.is_empty() {
        return Err(Diagnostic::new("this model has no adapters")
            .hint("train it with `--lora`, or leave `--adapter` out"));
    }
    let schema = &model.program.schema;
    let is_adapter =
        |path: &str| model.adaptations.iter().any(|it| path.starts_with(&format!("{}.", it.path)));
    let mut trained = schema.trainable().map(|(_, stored)| &schema.declared_in(stored).path);
    if let Some(path) = trained.find(|path| !is_adapter(path)) {
        return Err(
            Diagnostic::new(format!("`{path}` was trained too, and is no adapter")).hint(MERGE)
        );
    }
    let lora = |it: &palmc_frontend::Adaptation| {
        it.lora.ok_or_else(|| {
            Diagnostic::new(format!("the adapter of `{}` is not the library's `lora`", it.path))
                .hint(MERGE)
        })
    };
    model.adaptations.iter().map(|it| Ok((&*it.path, lora(it)?))).collect()
}

fn scale(lora: Lora) -> f64 {
    lora.alpha / lora.rank as f64
}

/// PEFT's `A` is `[expert, rank, input]`, and its `B` is `[output, rank, expert]`.
fn pair(
    matrix: &Matrix,
    loras: &BTreeMap<&str, Lora>,
    common_scale: f64,
    params: &Params,
) -> Result<[Vec<f32>; 2]> {
    let (experts, inputs) = (matrix.experts, matrix.inputs);
    let mut members = Vec::new();
    for (member, (path, _)) in matrix.tensor.members.iter().enumerate() {
        let Some(&lora) = loras.get(&**path) else { continue };
        let [a, b] = paths(path);
        let read =
            |path: &str, width| params.part(path, matrix.tensor.place, experts * lora.rank * width);
        let factor =
            if scale(lora) == common_scale { 1.0 } else { (scale(lora) / common_scale) as f32 };
        members.push((
            member,
            lora.rank,
            factor,
            read(&a, inputs)?,
            read(&b, matrix.outputs_of(member))?,
        ));
    }
    let a = iproduct!(0..experts, &members).flat_map(|(expert, (_, rank, _, a, _))| {
        &a[(expert * rank * inputs) as usize..][..(rank * inputs) as usize]
    });
    let b = iproduct!(&matrix.outputs, &members).flat_map(
        |(&(owner, output), (member, rank, factor, _, b))| {
            iproduct!(0..*rank, 0..experts).map(move |(at, expert)| match owner == *member {
                true => {
                    factor * b[((expert * matrix.outputs_of(owner) + output) * rank + at) as usize]
                }
                false => 0.0,
            })
        },
    );
    Ok([a.copied().collect(), b.collect()])
}

/// An adapter is passed around, so it says nothing of where its base lay.
fn notes(bases: &[Base]) -> Notes {
    let mut notes = Notes::from([("format".to_owned(), "pt".to_owned())]);
    if let [base] = bases {
        let base = Base { file: FILE.into(), relative: FILE.into(), ..base.clone() };
        notes.insert(BASE_KEY.to_owned(), json!(base).to_string());
    }
    notes
}

//! Reads an adapter, as a model that borrows its base's weights.

use std::collections::BTreeMap;
use std::path::Path;

use itertools::{Itertools, iproduct};
use palmc_frontend::{ENTRY, Model, Overrides};
use palmc_ir::{Diagnostic, Sources};
use palmc_weights::{Base, DimNames, Dtype, Entry, Lenders, Others, Reader, Writer};
use regex::Regex;
use serde_json::Value;

use super::{BASE_KEY, CONFIG, Matrix, WEIGHTS, WRAPPER, names, paths};
use crate::companions::{self, companions, is_companion};
use crate::config::{Config, Object, read_object};
use crate::export::check_weights;
use crate::import::Imported;
use crate::left_out::LeftOut;
use crate::output::{Output, is_same_file};
use crate::source::Source;
use crate::tensors::tensors;
use crate::transfer::Stored;
use crate::{Result, plain, text};

/// Settings under which an adapter is more than two matrices beside an unchanged base. So are those
/// that name a variant, as `use_dora` and `arrow_config` do, but for the plain ones.
const UNSUPPORTED: [&str; 5] = [
    "lora_bias",
    "modules_to_save",
    "layer_replication",
    "trainable_token_indices",
    "alora_invocation_tokens",
];
const PLAIN_VARIANTS: [&str; 3] = ["use_rslora", "eva_config", "megatron_config"];
/// The initial values that leave the base as it is.
const PLAIN_STARTS: [&str; 3] = ["gaussian", "eva", "orthogonal"];

/// One of PEFT's pairs.
struct Pair<'a> {
    matrix: &'a Matrix<'a>,
    stored: [Stored<'a>; 2],
    rank: u64,
    scale: f64,
}

/// `base` is the import of the model that it was trained on.
pub fn import(
    adapter: &Source,
    base: Option<&Path>,
    (to, force): (&Path, bool),
    sources: &mut Sources,
) -> Result<Imported> {
    let settings = read_settings(&adapter.file(CONFIG)?)?;
    let Some(base) = base else {
        let name =
            settings.get("base_model_name_or_path").and_then(Value::as_str).unwrap_or("its base");
        let error = Diagnostic::new(format!("{} is an adapter, and needs its base", adapter.name));
        return Err(error
            .hint(format!("import {}, and name that folder with `--base`", name.escape_debug())));
    };
    if is_same_file(base, to) {
        return Err(Diagnostic::new("an adapter cannot replace its own base")
            .hint("import it into another folder"));
    }
    if !adapter.has(WEIGHTS) {
        let error = Diagnostic::new(format!("{} has no {WEIGHTS}", adapter.name));
        return Err(error.hint("palmc reads no pickles; load it with PEFT, and save it again"));
    }
    let file = Reader::open(&adapter.file(WEIGHTS)?).map_err(plain)?;
    let config = Config::read(&base.join(companions::CONFIG))?;
    let program = text::compile(&config, &Overrides::default(), sources)
        .map_err(|mut errors| errors.remove(0))?
        .program;
    let base_file = Reader::open(&base.join(palmc_weights::FILE)).map_err(plain)?;
    check_weights(&program, &base_file, &[])?;
    let lenders = Lenders::new(&[base.to_owned()]).map_err(plain)?;
    if let Some(known) =
        file.note(BASE_KEY).and_then(|text| serde_json::from_str::<Base>(text).ok())
    {
        lenders
            .check_offered(&[&Base {
                file: format!("the base of {}", adapter.name).into(),
                ..known
            }])
            .map_err(plain)?;
    }

    let architecture = &config.architecture;
    let has_experts_apart = file
        .tensors()
        .any(|(name, _)| name.contains(".experts.0.") || name.contains("block_sparse_moe.gate"));
    let tensors = tensors(
        architecture,
        &program,
        if has_experts_apart || architecture.names.stacked.is_empty() {
            architecture.names.exact
        } else {
            architecture.names.stacked
        },
    );
    let matrices = tensors
        .iter()
        .filter(|it| it.members[0].0 != "table")
        .filter_map(|it| Matrix::of(it, architecture))
        .collect_vec();
    let (stored, left_out) = by_text_name(&file)?;
    let pairs = pairs(&matrices, (&file, stored), &settings).map_err(|error| {
        error.hint(format!("is {} the model that it was trained on?", base.display()))
    })?;

    // Every layer of a parameter gets the largest rank of any, and the scale of the first.
    let mut loras: BTreeMap<&str, (u64, f64)> = BTreeMap::new();
    for (pair, (path, _)) in
        pairs.iter().flat_map(|pair| std::iter::repeat(pair).zip(&pair.matrix.tensor.members))
    {
        let (rank, _) = loras.entry(path).or_insert((pair.rank, pair.scale));
        *rank = pair.rank.max(*rank);
    }
    let text = text::text(&config) + &rules(&loras, &settings);
    let model = palmc_frontend::load_text(ENTRY, &text, &Overrides::default(), sources)
        .map_err(|mut errors| errors.remove(0))?;

    let mut output = Output::new(to, force, |name| {
        name == ENTRY || name == palmc_weights::FILE || is_companion(name)
    })?;
    for name in companions(base) {
        output.copy(&name, &base.join(&name))?;
    }
    let borrowed = program.schema.params().map(|param| (&*param.path, &*param.path));
    let bases = vec![lenders.describe(&base_file, borrowed, to).map_err(plain)?];
    write_weights(
        &model,
        (&pairs, &loras),
        Others { bases, ..Others::default() },
        &output.stage(palmc_weights::FILE)?,
    )?;
    output.write(ENTRY, &text)?;
    Ok(Imported {
        model_type: config.family.model_type,
        params: model.program.schema.param_count(),
        files: output.finish()?,
        left_out: left_out.names(),
        warnings: adapter.warning().into_iter().collect(),
        ignored_keys: Vec::new(),
    })
}

fn read_settings(path: &Path) -> Result<Object> {
    let settings = read_object(path)?;
    let is_refused = |(key, value): &(&String, &Value)| match (key.as_str(), value) {
        ("peft_type", kind) => *kind != "LORA",
        ("bias", Value::String(which)) => which != "none",
        ("init_lora_weights", Value::String(start)) => !PLAIN_STARTS.contains(&&**start),
        (_, Value::Null | Value::Bool(false)) => false,
        (_, Value::Array(items)) if items.is_empty() => false,
        (_, Value::Object(keys)) if keys.is_empty() => false,
        (key, _) if key.starts_with("use_") || key.ends_with("_config") => {
            !PLAIN_VARIANTS.contains(&key)
        }
        (key, _) => UNSUPPORTED.contains(&key),
    };
    match settings.iter().find(is_refused) {
        Some((key, value)) => Err(Diagnostic::new(format!(
            "`{key}` in {} is {value}, which palmc does not support",
            path.display()
        ))
        .hint("merge the adapter with PEFT, and import the result")),
        None => Ok(settings),
    }
}

/// Each tensor's name in the file, by the one that it would have in an adapter of the text model alone.
type ByTextName<'a> = BTreeMap<String, &'a str>;

fn by_text_name(file: &Reader) -> Result<(ByTextName<'_>, LeftOut)> {
    let (mut all, mut left_out) = (BTreeMap::new(), LeftOut::default());
    for (name, _) in file.tensors() {
        let own = match name.strip_prefix(WRAPPER) {
            Some(within) => left_out.text_name(within).map(|own| format!("{WRAPPER}{own}")),
            None => Some(name.to_owned()),
        };
        if own.is_some_and(|own| all.insert(own, name).is_some()) {
            return Err(Stored { file, name }.error("is there under two names".to_owned()));
        }
    }
    Ok((all, left_out))
}

/// A module's name in the model that the adapter was made for, where its settings' patterns apply.
fn their_target(matrix: &Matrix, (own, theirs): (&str, &str)) -> String {
    let suffix = &own[WRAPPER.len() + matrix.module().len()..];
    let module = &theirs[WRAPPER.len()..theirs.len() - suffix.len()];
    matrix.target().replacen(matrix.module(), module, 1)
}

fn pairs<'a>(
    matrices: &'a [Matrix],
    (file, mut left): (&'a Reader, ByTextName<'a>),
    settings: &Object,
) -> Result<Vec<Pair<'a>>> {
    let parameters = settings.get("target_parameters").and_then(Value::as_array);
    let is_there = |matrix: &&Matrix| match matrix.tensor.name.ends_with(".weight") {
        true => left.contains_key(&names(&[matrix])[0][0]),
        false => parameters
            .into_iter()
            .flatten()
            .filter_map(Value::as_str)
            .filter_map(|it| LeftOut::default().text_name(it))
            .any(|it| is_end_of(&it, matrix.target())),
    };
    let adapted = matrices.iter().filter(is_there).collect_vec();
    let (mut pairs, patterns) = (Vec::new(), alpha_patterns(settings)?);
    for (matrix, names) in adapted.iter().zip(names(&adapted)) {
        let [a, b] = names.each_ref().map(|name| {
            let name = left.remove(name).ok_or_else(|| {
                plain(format!("{} has no tensor `{name}`", file.path().display()))
            })?;
            Ok::<_, Diagnostic>(Stored { file, name })
        });
        let (a, b) = (a?, b?);
        let rank = (a.entry()?.shape.first().copied().unwrap_or(0) / matrix.experts).max(1);
        let (rows, outputs) = (rank * matrix.experts, matrix.outputs.len() as u64);
        let stored = [a.with_shape(&[rows, matrix.inputs])?, b.with_shape(&[outputs, rows])?];
        let is_stabilised = settings.get("use_rslora") == Some(&Value::Bool(true));
        let scale = alpha(settings, &patterns, &their_target(matrix, (&names[0], a.name)))?
            / if is_stabilised { (rank as f64).sqrt() } else { rank as f64 };
        pairs.push(Pair { matrix, stored, rank, scale });
    }
    match left.values().next() {
        Some(name) => Err(Stored { file, name }
            .error("adapts no matrix of the base that palmc can adapt".to_owned())),
        None if pairs.is_empty() => {
            Err(plain(format!("{} has no tensors of the text model", file.path().display())))
        }
        None => Ok(pairs),
    }
}

/// As PEFT matches them: with the end of a name, from a dot on.
fn alpha_patterns(settings: &Object) -> Result<Vec<(Regex, &Value)>> {
    let entries = settings.get("alpha_pattern").and_then(Value::as_object).into_iter().flatten();
    let compiled = entries.map(|(key, alpha)| {
        let pattern = Regex::new(&format!(r"^(.*\.)?({key})$"));
        let error = |_| plain(format!("palmc cannot read {key:?} in `alpha_pattern`"));
        Ok((pattern.map_err(error)?, alpha))
    });
    compiled.collect()
}

fn alpha(settings: &Object, patterns: &[(Regex, &Value)], target: &str) -> Result<f64> {
    let own = patterns.iter().find(|(pattern, _)| pattern.is_match(target)).map(|(_, it)| *it);
    // That is PEFT's default.
    let alpha = own.or(settings.get("lora_alpha")).map_or(Some(8.0), Value::as_f64);
    alpha
        .filter(|&alpha| alpha > 0.0)
        .ok_or_else(|| plain(format!("the alpha of `{target}` must be a number above 0")))
}

fn is_end_of(end: &str, name: &str) -> bool {
    name.strip_suffix(end).is_some_and(|start| start.is_empty() || start.ends_with('.'))
}

fn rules(loras: &BTreeMap<&str, (u64, f64)>, settings: &Object) -> String {
    let dropout = settings.get("lora_dropout").and_then(Value::as_f64).filter(|&rate| rate > 0.0);
    let dropout = dropout.map(|rate| format!(", dropout: {rate:?}")).unwrap_or_default();
    let by_adapter = loras.iter().map(|(path, &(rank, scale))| {
        (
            format!("lora(rank: {rank}, alpha: {:?}{dropout})", scale * rank as f64),
            format!("\"{path}\""),
        )
    });
    let rules = by_adapter.into_group_map().into_iter().sorted();
    let rules =
        rules.map(|(lora, paths)| format!("    adapt [{}] = {lora}\n", paths.join(", "))).join("");
    format!("\nuse std.tune\n\ntrain {{\n{rules}}}\n")
}

/// What no pair covers stays zero, and so adapts nothing.
fn write_weights(
    model: &Model,
    (pairs, loras): (&[Pair], &BTreeMap<&str, (u64, f64)>),
    others: Others,
    to: &Path,
) -> Result<()> {
    let (schema, mut values) = (&model.program.schema, BTreeMap::new());
    let (mut entries, mut dims) = (Vec::new(), DimNames::new());
    for param in schema.params().filter(|param| !others.borrows(&param.path)) {
        let (names, shape) = param.shape(&schema.dims).into_iter().unzip();
        values.insert(param.path.clone(), vec![0.0; param.elements(&schema.dims) as usize]);
        entries.push((param.path.clone(), Entry { dtype: Dtype::F32, shape }));
        dims.insert(param.path.clone(), names);
    }
    for Pair { matrix, stored, rank, scale } in pairs {
        let [a, b] =
            stored.map(|it| it.file.values(it.name, 0..it.entry()?.elements()).map_err(plain));
        let (a, b, (experts, inputs)) = (a?, b?, (matrix.experts, matrix.inputs));
        for (member, (path, _)) in matrix.tensor.members.iter().enumerate() {
            let ((own_rank, own_scale), [own_a, own_b]) = (loras[&**path], paths(path));
            let (Some(mut own_a), Some(mut own_b)) =
                (values.remove_entry(&own_a), values.remove_entry(&own_b))
            else {
                return Err(
                    stored[0].error("adapts no matrix of the base that palmc can adapt".to_owned())
                );
            };
            for (expert, at) in iproduct!(0..experts, 0..*rank) {
                let number = matrix.tensor.place * experts + expert;
                let row = &a[((expert * rank + at) * inputs) as usize..][..inputs as usize];
                own_a.1[((number * own_rank + at) * inputs) as usize..][..row.len()]
                    .copy_from_slice(row);
                for (theirs, (_, output)) in
                    (0..).zip(&matrix.outputs).filter(|(_, it)| it.0 == member)
                {
                    let value = b[((theirs * rank + at) * experts + expert) as usize];
                    own_b.1[((number * matrix.outputs_of(member) + output) * own_rank + at)
                        as usize] = value * (scale / own_scale) as f32;
                }
            }
            values.extend([own_a, own_b]);
        }
    }
    let mut writer =
        Writer::create(to, &palmc_weights::notes(0, &dims, &others), &entries).map_err(plain)?;
    for (path, _) in &entries {
        writer
            .write(&values[path].iter().flat_map(|it| it.to_le_bytes()).collect_vec())
            .map_err(plain)?;
    }
    writer.finish().map_err(plain)
}

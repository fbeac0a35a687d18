//! From a model and its weights to a folder that Transformers loads.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use itertools::Itertools;
use palmc_frontend::{ENTRY, Model, Overrides};
use palmc_ir::{Diagnostic, Program, Sources};
use palmc_weights::{Dtype, Entry, Notes, Reader, Writer};
use serde_json::{Value, json};

use crate::architecture::{Experts, Router};
use crate::checkpoint::{INDEX, SINGLE, WEIGHT_FILES};
use crate::companions::{CONFIG, companions, is_companion};
use crate::config::{Config, Object, QWEN_SPARE_LAYERS, Quantisation, SPARE_LAYERS};
use crate::fingerprint::fingerprint;
use crate::output::Output;
use crate::params::{self, Merged, Params, RunMerge};
use crate::tensors::{RECURRENT, Tensor, tensors};
use crate::transfer::{Stored, common_format, pieces, transposed};
use crate::{Result, peft, plain, text};

pub struct Export<'a> {
    /// An import or a run.
    pub from: &'a Path,
    pub to: &'a Path,
    pub force: bool,
    /// By default, that of the weights.
    pub dtype: Option<Dtype>,
    /// A tensor that is larger has a shard to itself.
    pub shard_bytes: u64,
    /// Whether only the adapters are written, for PEFT.
    pub is_adapter: bool,
    /// Where the folder's bases now lie.
    pub bases: &'a [PathBuf],
    pub merge: RunMerge<'a>,
    /// The names and texts of files that take the place of the folder's own.
    pub settings: &'a [(&'a str, String)],
}

/// `model` is the folder's own, and `base` its logits without adapters. Returns the names of the files
/// that were written.
pub fn export(
    job: &Export,
    (model, base): (&Model, &Program),
    sources: &mut Sources,
) -> Result<Vec<String>> {
    let config = read_config(job.from, base)?;
    check_unchanged(&config, (model, base), job.from, sources)?;
    if model.adaptations.iter().any(|it| it.path == "table") {
        let error = Diagnostic::new(
            "`table` is adapted as the head and not as the embedding, which Transformers ties",
        );
        return Err(error.hint("leave it out of the `adapt` rule"));
    }
    let params = Params::open(job.from, model, job.bases)?;
    let mut output = Output::new(job.to, job.force, |name| {
        let is_shard = name.starts_with("model-") && name.ends_with(".safetensors");
        is_shard
            || WEIGHT_FILES.contains(&name)
            || [peft::CONFIG, peft::WEIGHTS].contains(&name)
            || is_companion(name)
    })?;
    if job.is_adapter {
        peft::export(
            &config,
            (model, base),
            &params,
            job.dtype.unwrap_or(Dtype::F32),
            &mut output,
        )?;
    } else {
        write_model(job, (&config, base), &Merged::new(&params, model, job.merge)?, &mut output)?;
    }
    job.settings.iter().try_for_each(|(name, text)| output.write(name, text))?;
    let is_written =
        |name: &str| name == CONFIG || job.settings.iter().any(|(own, _)| *own == name);
    for name in companions(job.from).iter().filter(|name| !is_written(name)) {
        output.copy(name, &job.from.join(name))?;
    }
    output.finish()
}

/// With the model's vocabulary, if that has grown.
fn read_config(folder: &Path, program: &Program) -> Result<Config> {
    let path = folder.join(CONFIG);
    if !path.exists() {
        let error = Diagnostic::new(format!("{} has no {CONFIG}", folder.display()));
        return Err(error.hint("only a model that came from Hugging Face can be exported"));
    }
    let (mut config, vocab) =
        (Config::read(&path)?, program.schema.dims.size(program.schema.token_ids));
    if vocab <= config.architecture.vocab {
        return Ok(config);
    }
    config.text_json.insert("vocab_size".to_owned(), json!(vocab));
    Ok(Config { multimodal: config.multimodal, ..Config::of(config.text_json, &path)? })
}

fn write_model(
    job: &Export,
    (config, program): (&Config, &Program),
    params: &Merged,
    output: &mut Output,
) -> Result<()> {
    let tensors = tensors(&config.architecture, program, config.architecture.names.exact);
    let mut exact = BTreeSet::new();
    // Transformers keeps a router's bias in f32, whatever the format of the others.
    exact.extend(program.schema.params().filter(|it| it.observes).map(|it| &it.path));
    // A recurrent layer's vectors, such as its rates of decay, may be published in f32 beside bf16.
    for tensor in tensors.iter().filter(|it| it.shape.len() == 1 && job.dtype.is_none()) {
        let path = &tensor.members[0].0;
        if path.starts_with(RECURRENT) && params.dtype(path)? == Dtype::F32 {
            exact.extend(tensor.members.iter().map(|(path, _)| path));
        }
    }
    let others = program.schema.params().filter(|it| !exact.contains(&it.path));
    let dtype =
        job.dtype.map_or_else(|| common_format(others.map(|it| params.dtype(&it.path))), Ok)?;
    let dtype_of =
        |tensor: &Tensor| if exact.contains(&tensor.members[0].0) { Dtype::F32 } else { dtype };
    write_shards(&tensors, params, dtype_of, job.shard_bytes, output)?;
    output.write(CONFIG, &format!("{:#}\n", exported_config(config, dtype)))
}

/// Transformers will compute what the config says, whatever the weights were trained with.
fn check_unchanged(
    config: &Config,
    (model, program): (&Model, &Program),
    folder: &Path,
    sources: &mut Sources,
) -> Result<()> {
    let sizes = [("batch", program.schema.batch), ("seq", program.schema.seq)]
        .map(|(name, dim)| (name.to_owned(), program.schema.dims.size(dim).to_string()));
    // It changes the ops, and not what they compute.
    let chunk =
        model.outline.get("const chunk").filter(|_| config.architecture.recurrence.is_some());
    let chunk = Vec::from_iter(chunk.map(|value| ("chunk".to_owned(), value.clone())));
    let mut describe = |more: &[_]| {
        text::compile(config, &Overrides::of([&sizes, &chunk[..], more].concat()), sources)
            .ok()
            .map(|model| model.inference)
    };
    let own = fingerprint(program);
    let is_same = |form: &Option<Program>| form.as_ref().is_some_and(|it| fingerprint(it) == own);
    // How frequencies are chosen for a batch is no part of the model, and a config cannot say it.
    let by_seq = [("scales_by_document".to_owned(), "false".to_owned())];
    let described = describe(&[]);
    if is_same(&described) || is_same(&describe(&by_seq)) {
        return Ok(());
    }
    let detail = described.and_then(|described| resized(program, &described)).unwrap_or_default();
    let [model, config] = [ENTRY, CONFIG].map(|name| folder.join(name).display().to_string());
    let message = format!("{model} no longer computes the logits that {config} describes{detail}");
    Err(Diagnostic::new(message).hint(format!(
        "make the same change in {CONFIG}; `palmc import {config} -o NEW` shows the model it means"
    )))
}

/// The most common change, which is also the easiest to name.
fn resized(program: &Program, described: &Program) -> Option<String> {
    let sizes = |program: &Program| -> BTreeMap<String, u64> {
        program.schema.params().flat_map(|param| param.shape(&program.schema.dims)).collect()
    };
    let expected = sizes(described);
    sizes(program).into_iter().find_map(|(name, size)| {
        let other = expected.get(&name).filter(|&&other| other != size)?;
        Some(format!(": `{name}` is {size}, not {other}"))
    })
}

/// The file may also hold the parameters in `unread`.
pub fn check_weights<'a>(
    program: &'a Program,
    file: &'a Reader,
    unread: &[String],
) -> Result<Vec<Stored<'a>>> {
    let params = program.schema.params().map(|param| {
        Stored { file, name: &param.path }.with_shape(&params::shape(param, &program.schema))
    });
    let params: Vec<_> = params.try_collect()?;
    let known = params.iter().map(|param| param.name).chain(unread.iter().map(String::as_str));
    match file.tensors().find(|(name, _)| !known.clone().contains(name)) {
        Some((name, _)) => Err(Stored { file, name }.unexpected()),
        None => Ok(params),
    }
}

fn write_shards(
    tensors: &[Tensor],
    params: &Merged,
    dtype_of: impl Fn(&Tensor) -> Dtype,
    shard_bytes: u64,
    output: &mut Output,
) -> Result<()> {
    let entry = |tensor: &Tensor| Entry { dtype: dtype_of(tensor), shape: tensor.shape.clone() };
    let (mut shards, mut filled) = (Vec::<Vec<&Tensor>>::new(), 0);
    for tensor in tensors {
        let bytes = entry(tensor).bytes();
        filled += bytes;
        match shards.last_mut() {
            Some(shard) if filled <= shard_bytes => shard.push(tensor),
            _ => {
                shards.push(vec![tensor]);
                filled = bytes;
            }
        }
    }

    let notes = Notes::from([("format".to_owned(), "pt".to_owned())]);
    let mut weight_map = Object::new();
    for (number, shard) in (1..).zip(&shards) {
        let name = match shards.len() {
            1 => SINGLE.to_owned(),
            count => format!("model-{number:05}-of-{count:05}.safetensors"),
        };
        let entries = shard.iter().map(|it| (it.name.clone(), entry(it))).collect_vec();
        let mut writer = Writer::create(&output.stage(&name)?, &notes, &entries).map_err(plain)?;
        for tensor in shard {
            write_tensor(tensor, params, dtype_of(tensor), &mut writer)?;
        }
        writer.finish().map_err(plain)?;
        weight_map.extend(entries.into_iter().map(|(tensor, _)| (tensor, json!(name))));
    }
    if shards.len() > 1 {
        let total: u64 = tensors.iter().map(|tensor| entry(tensor).bytes()).sum();
        let index = json!({ "metadata": { "total_size": total }, "weight_map": weight_map });
        output.write(INDEX, &format!("{index:#}\n"))?;
    }
    Ok(())
}

fn write_tensor(tensor: &Tensor, params: &Merged, dtype: Dtype, to: &mut Writer) -> Result<()> {
    let mut parts = tensor
        .stretches()
        .flat_map(|it| pieces(it.in_param).map(move |piece| params.read(it.path, piece, dtype)));
    let ([_, rows, columns], true) = (&tensor.shape[..], tensor.is_transposed) else {
        return parts.try_for_each(|part| to.write(&part?).map_err(plain));
    };
    let (each, mut waiting) =
        (Entry { dtype, shape: vec![*rows, *columns] }.bytes() as usize, Vec::new());
    for part in parts {
        waiting.extend(part?);
        for matrix in waiting.chunks_exact(each) {
            to.write(&transposed(matrix, [*columns, *rows])).map_err(plain)?;
        }
        waiting.drain(..waiting.len() / each * each);
    }
    Ok(())
}

fn exported_config(config: &Config, dtype: Dtype) -> Value {
    let mut json = config.text_json.clone();
    let dtype = match dtype {
        Dtype::F16 => "float16",
        Dtype::BF16 => "bfloat16",
        _ => "float32",
    };
    // Transformers 4 and 5 each have their own key.
    json.extend(["dtype", "torch_dtype"].map(|key| (key.to_owned(), json!(dtype))));
    json.insert("architectures".to_owned(), json!([config.family.class]));
    // It names Python files that were not imported.
    json.shift_remove("auto_map");
    json.shift_remove(Quantisation::KEY);
    // The types that may have such layers claim one by default.
    if let Some(Experts { router: Router::Sigmoid, .. }) = config.architecture.experts {
        json.extend(SPARE_LAYERS.map(|key| (key.to_owned(), json!(0))));
    }
    json.entry(QWEN_SPARE_LAYERS).and_modify(|count| *count = json!(0));
    json.into()
}

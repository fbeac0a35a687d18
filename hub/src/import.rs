//! From Hugging Face's files to a model and its weights.

use std::collections::BTreeMap;
use std::path::Path;

use palmc_frontend::{ENTRY, Model, Overrides};
use palmc_ir::{Diagnostic, Program, Sources};
use palmc_weights::{DimNames, Entry, Others, Reader, Writer};

use crate::checkpoint::{Checkpoint, INDEX, SINGLE, is_pickle, pickled};
use crate::companions::{CONFIG, is_companion};
use crate::config::{Config, read_standard};
use crate::export::check_weights;
use crate::fingerprint::fingerprint;
use crate::left_out::LeftOut;
use crate::output::{Output, is_same_file};
use crate::source::Source;
use crate::tensors::tensors;
use crate::transfer::common_format;
use crate::{Result, peft, plain, text};

pub struct Imported {
    pub model_type: &'static str,
    pub params: u64,
    /// The names of the files that were written.
    pub files: Vec<String>,
    /// The parts of the source that are not its text model.
    pub left_out: Vec<&'static str>,
    pub ignored_keys: Vec<String>,
    pub warnings: Vec<String>,
}

/// `source` is a config, a folder, or else a name on the hub. An adapter needs the import of its `base`.
pub fn import(
    source: &Path,
    base: Option<&Path>,
    (to, force): (&Path, bool),
    sources: &mut Sources,
) -> Result<Imported> {
    let folder = open(source)?;
    match folder.as_ref().filter(|it| it.has(peft::CONFIG) && (base.is_some() || !it.has(CONFIG))) {
        Some(adapter) => return peft::import(adapter, base, (to, force), sources),
        None if base.is_some() => {
            let error = Diagnostic::new(format!("{} has no {}", source.display(), peft::CONFIG));
            return Err(error.hint("only an adapter takes `--base`"));
        }
        None => {}
    }
    let config_path = match &folder {
        Some(folder) => folder.file(CONFIG)?,
        None => source.to_owned(),
    };
    let config = Config::read(&config_path)?;
    let model = text::compile(&config, &Overrides::default(), sources)
        .map_err(|mut errors| errors.remove(0))?;

    // A model may be imported into its own folder, whose files then stay as they are.
    let is_in_place = |name: &str| match folder {
        Some(_) => is_same_file(source, to),
        None => is_same_file(source, &to.join(name)),
    };
    let mut output = Output::new(to, force, |name| match name {
        ENTRY => true,
        CONFIG => !is_in_place(name),
        _ if folder.is_none() => false,
        _ => name == palmc_weights::FILE || is_companion(name) && !is_in_place(name),
    })?;
    if !is_in_place(CONFIG) {
        output.write(CONFIG, &read_standard(&config_path)?)?;
    }
    let left_out = if let Some(folder) = &folder {
        // The weights come last, so that a cache which has them has all the rest.
        let is_copied =
            |name: &&String| is_companion(name) && *name != CONFIG && !is_in_place(name);
        for name in folder.listing.iter().filter(is_copied) {
            output.copy(name, &folder.file(name)?)?;
        }
        let checkpoint = Checkpoint::open(folder)?;
        write_weights(&config, &model.program, &checkpoint, &output.stage(palmc_weights::FILE)?)?
    } else {
        check_weights_fit(&model, source, to, sources)?;
        config.left_out().collect()
    };
    output.write(ENTRY, &text::text(&config))?;
    let of_files = folder.iter().flat_map(|it| [it.warning(), unread_tokenizer(it)]).flatten();
    Ok(Imported {
        model_type: config.family.model_type,
        params: model.program.schema.param_count(),
        files: output.finish()?,
        left_out: left_out.names(),
        warnings: of_files.chain(config.warnings()).collect(),
        ignored_keys: config.ignored,
    })
}

fn unread_tokenizer(folder: &Source) -> Option<String> {
    let warning = "there is no tokenizer.json, which is the only form of a tokenizer that palmc \
        reads; in Python, `AutoTokenizer.from_pretrained(DIR).save_pretrained(DIR)` writes it";
    let has_another = folder.has("vocab.json") || folder.has("tokenizer.model");
    (has_another && !folder.has("tokenizer.json")).then(|| warning.to_owned())
}

/// A bare config replaces no weights, so those in the folder must be its model's.
fn check_weights_fit(model: &Model, config: &Path, to: &Path, sources: &mut Sources) -> Result<()> {
    let names = [palmc_weights::FILE, SINGLE, INDEX];
    let Some(weights) = names.iter().map(|name| to.join(name)).find(|path| path.exists()) else {
        return Ok(());
    };
    // The folder's own config may have been edited on purpose, and so only the shapes can tell.
    let has_shapes = !weights.ends_with(palmc_weights::FILE)
        || Reader::open(&weights)
            .is_ok_and(|file| check_weights(&model.program, &file, &[]).is_ok());
    let own = Config::read(&to.join(CONFIG))
        .ok()
        .and_then(|own| text::compile(&own, &Overrides::default(), sources).ok());
    if has_shapes
        && own.is_some_and(|own| fingerprint(&own.inference) == fingerprint(&model.inference))
    {
        return Ok(());
    }
    let message =
        format!("{} belongs to another model than {}", weights.display(), config.display());
    Err(Diagnostic::new(message).hint("import the config into another folder"))
}

/// `None` for a bare config.
fn open(source: &Path) -> Result<Option<Source>> {
    if source.is_dir() {
        Source::folder(source).map(Some)
    } else if text::is_config(source) {
        Ok(None)
    } else if !source.exists() {
        Source::hub(&source.to_string_lossy()).map(Some)
    } else if is_pickle(source) {
        Err(pickled(source))
    } else {
        let message = format!("{} is neither a folder nor a .json file", source.display());
        Err(Diagnostic::new(message).hint("give the folder that holds the model's config.json"))
    }
}

fn write_weights(
    config: &Config,
    program: &Program,
    from: &Checkpoint,
    to: &Path,
) -> Result<LeftOut> {
    let tensors =
        tensors(&config.architecture, program, from.exact_names(config.architecture.names));
    let (found, left_out) = from.locate(&tensors, config)?;
    let mut layers_of: BTreeMap<&str, Vec<_>> = BTreeMap::new();
    for (tensor, stored) in tensors.iter().zip(found) {
        for (path, _) in &tensor.members {
            layers_of.entry(path).or_default().push((tensor, stored));
        }
    }

    let (mut entries, mut dims) = (Vec::new(), DimNames::new());
    for param in program.schema.params() {
        let (names, shape) = param.shape(&program.schema.dims).into_iter().unzip();
        let dtype =
            common_format(layers_of[&*param.path].iter().map(|(_, stored)| stored.dtype()))?;
        entries.push((param.path.clone(), Entry { dtype, shape }));
        dims.insert(param.path.clone(), names);
    }
    let mut writer =
        Writer::create(to, &palmc_weights::notes(0, &dims, &Others::default()), &entries)
            .map_err(plain)?;
    for (path, entry) in &entries {
        for (tensor, stored) in &layers_of[&**path] {
            let mut last_matrix = None;
            for stretch in tensor.stretches().filter(|stretch| stretch.path == path) {
                stored.copy(stretch.in_tensor, entry.dtype, &mut writer, &mut last_matrix)?;
            }
        }
    }
    writer.finish().map_err(plain)?;
    Ok(left_out)
}

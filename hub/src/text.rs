//! A config as `.palm` text.

use std::path::Path;

use itertools::Itertools;
use minijinja::syntax::SyntaxConfig;
use minijinja::value::{Serde, ValueKind};
use minijinja::{Environment, UndefinedBehavior};
use palmc_frontend::{Model, Overrides};
use palmc_ir::{Diagnostic, Sources};
use serde_json::json;

use crate::architecture::Scaling;
use crate::companions::CONFIG;
use crate::config::Config;

/// Small enough to fine-tune on a CPU.
const BATCH: u64 = 4;
const SEQ: u64 = 1024;
const RATE: f64 = 2e-5;

/// They make one template. A part that a model has no use for gives no text.
const PARTS: [&str; 9] = [
    include_str!("parts/macros.jinja"),
    include_str!("parts/header.jinja"),
    include_str!("parts/latent.jinja"),
    include_str!("parts/gated_attention.jinja"),
    include_str!("parts/delta.jinja"),
    include_str!("parts/mamba.jinja"),
    include_str!("parts/experts.jinja"),
    include_str!("parts/block.jinja"),
    include_str!("parts/model.jinja"),
];

pub fn is_config(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("json"))
}

/// The model that a config.json describes. The config is among its files. Warnings about it follow.
pub fn load_config(
    path: &Path,
    overrides: &Overrides,
    sources: &mut Sources,
) -> Result<(Model, Vec<String>), Vec<Diagnostic>> {
    let config = Config::read(path).map_err(|error| vec![error])?;
    let mut model = compile(&config, overrides, sources)?;
    model.files.push((CONFIG.into(), format!("{:#}\n", json!(config.json))));
    let text_only = config
        .multimodal
        .map(|whole| format!("palmc takes only the text model of a `{}`", whole.model_type));
    Ok((model, text_only.into_iter().chain(config.warnings()).collect()))
}

pub fn compile(
    config: &Config,
    overrides: &Overrides,
    sources: &mut Sources,
) -> Result<Model, Vec<Diagnostic>> {
    let name = format!("{}.palm", config.family.model_type);
    palmc_frontend::load_text(&name, &text(config), overrides, sources)
}

pub fn text(config: &Config) -> String {
    let model = &config.architecture;
    // LongRoPE changes every angle of a document that is longer than this.
    let short_context = model.rope.as_ref().and_then(|rope| match rope.scaling {
        Some(Scaling::Long { context, .. }) => Some(context),
        _ => None,
    });
    let mut fields = json!(model);
    fields["model_type"] = json!(config.family.model_type);
    fields["batch"] = json!(BATCH);
    fields["seq"] = json!(SEQ.min(model.context).min(short_context.unwrap_or(SEQ)));
    fields["rate"] = json!(RATE);

    let mut environment = Environment::new();
    let syntax = SyntaxConfig::builder().trim_blocks(true).keep_trailing_newline(true).build();
    environment.set_syntax(syntax.expect("the delimiters are the usual ones"));
    environment.set_undefined_behavior(UndefinedBehavior::Chainable);
    environment.add_filter("listed", listed);
    environment.set_formatter(|out, _, value| {
        let text = match value.kind() {
            ValueKind::Number => number(f64::try_from(value.clone())?),
            _ => value.to_string(),
        };
        Ok(out.write_str(&text)?)
    });
    environment.render_str(&PARTS.concat(), Serde(fields)).expect("the template is valid")
}

/// The shortest text that reads back exactly: `576`, `49_152`, `0.25`, `1e-5`.
fn number(value: f64) -> String {
    match value.to_string() {
        _ if value.fract() != 0.0 || value >= 1e15 => format!("{value:?}"),
        digits if digits.len() < 5 => digits,
        digits => digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).join("_"),
    }
}

fn listed(numbers: Vec<f64>) -> String {
    let line = |numbers: &[f64]| numbers.iter().copied().map(number).join(", ");
    format!("[\n    {},\n]", numbers.chunks(4).map(line).join(",\n    "))
}

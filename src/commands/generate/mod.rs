//! `palmc generate`.

mod rows;
mod text;

use std::path::PathBuf;
use std::time::Instant;

use clap::builder::NonEmptyStringValueParser;
use clap::value_parser;
use palmc_data::{Job, Shape, Tokenizer, Wanted, each};
use palmc_frontend::Model;
use palmc_ir::manifest::Decoding;
use palmc_ir::{DType, Degrees, Program, Role, Sources};
use palmc_passes::inference::cache_size;
use palmc_runtime::Backend;
use palmc_runtime::generate::Generator;
use palmc_runtime::sample::Sampling;
use palmc_runtime::weights::Source;
use text::{Prompt, Rules, Text};

use super::{note, spinner};
use crate::args::{ModelArgs, positive, real};
use crate::origin::OriginArgs;
use crate::report::{Lines, Report, print_now};
use crate::{Failure, build, corpus};

const DEFAULT_TOKENS: u64 = 128;
/// So many texts are decoded at once, unless their cache would be larger than so many bytes.
const DEFAULT_ROWS: u64 = 64;
const DEFAULT_CACHE_BYTES: u64 = 4 << 30;
/// The CPU multiplies fewer rows in another order, and a text must not depend on how many others there are.
const LEAST_ROWS: u64 = 8;
const MOST_ROWS: u64 = 4096;
const MOST_SAMPLES: u64 = 65_536;
/// The other settings that change Transformers' greedy text, each with the number at which it does nothing.
const UNAPPLIED_RULES: [(&str, Option<u64>); 10] = [
    ("num_beams", Some(1)),
    ("no_repeat_ngram_size", Some(0)),
    ("min_length", Some(0)),
    ("min_new_tokens", Some(0)),
    ("suppress_tokens", None),
    ("begin_suppress_tokens", None),
    ("bad_words_ids", None),
    ("sequence_bias", None),
    ("stop_strings", None),
    ("forced_eos_token_id", None),
];

#[derive(clap::Args)]
pub struct GenerateArgs {
    /// The text to continue
    #[arg(
        long,
        value_name = "TEXT",
        allow_hyphen_values = true,
        required_unless_present = "prompts"
    )]
    prompt: Option<String>,
    /// Continue the prompt of each record of a file, or each line of a text, and print a line of JSON for each
    #[arg(long, value_name = "FILE", conflicts_with = "prompt")]
    prompts: Option<PathBuf>,
    /// The field or column that holds a record's prompt [default: prompt]
    #[arg(long, value_name = "NAME", conflicts_with = "prompt")]
    text_field: Option<String>,
    /// Draw so many texts for each prompt
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u64).range(1..=MOST_SAMPLES))]
    samples: u64,
    /// Decode so many texts at once [default: up to 64]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=MOST_ROWS))]
    rows: Option<u64>,
    /// End a text before this string. It may be repeated
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, value_parser = NonEmptyStringValueParser::new())]
    stop: Vec<String>,
    /// Take the prompt as a user's message, through the tokenizer's chat template
    #[arg(long)]
    chat: bool,
    /// The most new tokens [default: 128, or as many as `seq` leaves room for]
    #[arg(long, value_name = "N")]
    tokens: Option<u64>,
    /// Sample at this temperature [default: always the likeliest token]
    #[arg(long, value_name = "T", value_parser = real(|t| t >= 0.0, "0 or more"))]
    temperature: Option<f64>,
    /// Sample from the K likeliest tokens
    #[arg(long, value_name = "K", value_parser = positive())]
    top_k: Option<u64>,
    /// Sample from the fewest tokens whose probabilities add up to P
    #[arg(long, value_name = "P", value_parser = real(|p| p > 0.0 && p <= 1.0, "above 0 and at most 1"))]
    top_p: Option<f64>,
    /// Make tokens that the text has less likely by this factor [default: generation_config.json's, or 1]
    #[arg(long, value_name = "R", value_parser = real(|r| r > 0.0, "above 0"))]
    repetition_penalty: Option<f64>,
    #[command(flatten)]
    origin: OriginArgs,
    #[command(flatten)]
    model: ModelArgs,
}

/// With `streams`, the text goes to standard output as it comes.
pub fn run(
    args: &GenerateArgs,
    streams: bool,
    sources: &mut Sources,
    report: &mut Report,
) -> Result<(), Failure> {
    let mut model = crate::model::load_source(&args.model, sources)?;
    let origin = args.origin.of(&args.model);
    let weights = origin.trained_weights(&model.for_logits().schema.origins)?;
    let tokenizer = &origin.tokenizer()?;
    check_is_language_model(model.for_logits())?;
    origin.note_tokenizer(vocabulary(&model));
    let prompts = prompts(args, tokenizer, &model)?;
    // Rows are not split, so the devices share each matmul.
    if model.settings.degrees == Degrees::default() {
        model.settings.degrees.tensor = model.settings.cluster.as_ref().map(|it| it.devices());
    }

    let spinner = spinner("compiling".to_owned());
    let programs = programs(args, (&model, &weights), &prompts, sources)?;
    let manifest = &programs.decode.manifest;
    let backend = Backend::open(manifest).map_err(Failure::of)?;
    let mut generator = Generator::new(&backend, &programs, &weights).map_err(Failure::of)?;
    drop(spinner);

    note_unapplied_rules(tokenizer);
    let configured = || tokenizer.generation_setting("repetition_penalty").as_f64();
    // A run may have been tuned on chats, and its export stops there too.
    let has_turns = args.chat || origin.is_trained() || args.prompts.is_some();
    let end_of_turn = has_turns.then(|| tokenizer.end_of_turn()).flatten();
    let rules = Rules {
        tokenizer,
        sampling: sampling(args),
        seed: manifest.seed,
        penalty: args.repetition_penalty.or_else(configured).filter(|&it| it > 0.0).unwrap_or(1.0)
            as f32,
        end_tokens: tokenizer.stop_tokens().iter().copied().chain(end_of_turn).collect(),
        stops: &args.stop,
    };
    if let ([Ok(prompt)], true) = (&prompts[..], args.is_single()) {
        return answer_one(&mut generator, Text::new(&rules, prompt, 0), streams, report);
    }
    let (mut lines, start) = (Lines::new(report, !streams), Instant::now());
    let tokens = rows::answer_all(&mut generator, (&prompts, args.samples), &rules, &mut lines)?;
    let (seconds, report) = (start.elapsed().as_secs_f64(), lines.finish()?);
    report.key("seconds", seconds);
    report.key("tokens_per_second", tokens as f64 / seconds);
    Ok(())
}

impl GenerateArgs {
    fn is_single(&self) -> bool {
        self.prompts.is_none() && self.samples == 1
    }
}

fn check_is_language_model(program: &Program) -> Result<(), Failure> {
    let field = program
        .fields_read_by(Role::Logits)
        .first()
        .map(|&at| &program.schema.records.fields[at].name);
    match field {
        _ if program.forward.result(Role::CrossEntropy).is_none() => Err(Failure::new(
            "this model does not predict the next token",
            "`eval` gives its loss, and `eval --each` the outputs of a classifier or a reward model",
        )),
        Some(name) => Err(Failure::new(
            format!("the logits depend on the field `{name}`"),
            "a prompt has no fields",
        )),
        None => Ok(()),
    }
}

fn programs(
    args: &GenerateArgs,
    (model, weights): (&Model, &dyn Source),
    prompts: &[Result<Prompt, String>],
    sources: &Sources,
) -> Result<Decoding, Failure> {
    let cache = match cache_size(model.for_decoding()) {
        Ok(size) => size,
        Err(span) => {
            let line = sources.locate(span);
            note(format_args!("Each token runs the whole sequence: {line} cannot use a cache"));
            return build::uncached_decoding(model);
        }
    };
    let most =
        |size: fn(&Prompt) -> usize| prompts.iter().flatten().map(size).max().unwrap_or(1) as u64;
    let (prompt, length) = (most(|it| it.ids.len()), most(|it| it.length));
    let texts = (prompts.len() as u64).saturating_mul(args.samples).clamp(LEAST_ROWS, DEFAULT_ROWS);
    let of_a_row =
        cache.per_token.values().sum::<u64>().saturating_mul(length).saturating_add(cache.fixed);
    let fitting = (DEFAULT_CACHE_BYTES / DType::F32.bytes() / of_a_row.max(1)).max(1);
    let rows = if args.is_single() { 1 } else { args.rows.unwrap_or(texts.min(fitting)) };
    build::decoding(model, [rows, prompt, length], |path| weights.is_bf16(path))
}

fn answer_one(
    generator: &mut Generator,
    mut text: Text,
    streams: bool,
    report: &mut Report,
) -> Result<(), Failure> {
    let (mut times, mut shown) = (vec![Instant::now()], 0);
    let mut show = |text: &str| {
        let new = &text[std::mem::replace(&mut shown, text.len())..];
        if streams { print_now(new) } else { Ok(true) }
    };
    while !text.has_ended() && show(text.settled())? {
        let mut logits = generator.next_logits(&[&text.ids]).map_err(Failure::of)?;
        text.add_token(&mut logits)?;
        times.push(Instant::now());
    }
    show(&format!("{}\n", text.text()))?;
    for (key, value) in text.to_json().as_object().into_iter().flatten() {
        report.key(key, value);
    }
    let after_first = times.get(1..).filter(|times| times.len() > 1);
    let rate = |times: &[Instant]| {
        (times.len() - 1) as f64 / (times[times.len() - 1] - times[0]).as_secs_f64()
    };
    report.key("first_token_seconds", times.get(1).map(|first| (*first - times[0]).as_secs_f64()));
    report.key("tokens_per_second", after_first.map(rate));
    Ok(())
}

/// What is wrong with one of a file's goes into its own line.
fn prompts(
    args: &GenerateArgs,
    tokenizer: &Tokenizer,
    model: &Model,
) -> Result<Vec<Result<Prompt, String>>, Failure> {
    let Some(file) = &args.prompts else {
        let encode = if args.chat { Tokenizer::encode_chat } else { Tokenizer::encode };
        let ids =
            encode(tokenizer, args.prompt.as_deref().unwrap_or_default()).map_err(Failure::of)?;
        let prompt = prompt(ids, args, tokenizer, model)
            .map_err(|[fault, hint]| Failure::new(fault, hint))?;
        return Ok(vec![Ok(prompt)]);
    };
    let source = [palmc_data::Source { path: file.clone(), weight: None }];
    let wanted =
        Wanted { text_field: args.text_field.clone(), job: Job::Prompting, ..Wanted::default() };
    let shape = Shape { rows: 1, seq: 1, vocab: vocabulary(model) };
    let all = corpus::with_options(&source, (tokenizer, shape, wanted), |it| {
        each::prompts(it, args.chat)
    })?;
    let checked = all.into_iter().map(|(place, ids)| {
        let prompt =
            ids.and_then(|ids| prompt(ids, args, tokenizer, model).map_err(|it| it.join("; ")));
        prompt.map_err(|fault| format!("{place}: {fault}"))
    });
    Ok(checked.collect())
}

fn vocabulary(model: &Model) -> u64 {
    model.program.schema.dims.size(model.program.schema.token_ids)
}

/// The error is a fault and a hint. The model never reads the last new token.
fn prompt(
    mut ids: Vec<u32>,
    args: &GenerateArgs,
    tokenizer: &Tokenizer,
    model: &Model,
) -> Result<Prompt, [String; 2]> {
    if ids.is_empty() {
        let empty = || {
            ["the prompt is empty", "the tokenizer has no token to start from"].map(str::to_owned)
        };
        ids.push(tokenizer.start_token().ok_or_else(empty)?);
    }
    let vocab = vocabulary(model);
    if let Some(id) = ids.iter().find(|&&id| u64::from(id) >= vocab) {
        return Err([
            format!("the prompt has token {id}, outside the model's vocabulary of {vocab}"),
            "name the model's own tokenizer with `--tokenizer`".to_owned(),
        ]);
    }
    let (dims, seq, prompt) =
        (&model.program.schema.dims, model.program.schema.seq, ids.len() as u64);
    let room = (dims.size(seq) + 1).saturating_sub(prompt);
    let tokens = args.tokens.unwrap_or(DEFAULT_TOKENS.min(room).max(1));
    if tokens.max(1) <= room {
        return Ok(Prompt { ids, length: (prompt + tokens) as usize });
    }
    let (name, size, needed) = (dims.name(seq), dims.size(seq), prompt.saturating_add(tokens));
    Err([
        format!("a prompt of {prompt} tokens and {tokens} new ones do not fit in {name} = {size}"),
        format!("if the model allows it, add `--set {name}={needed}`"),
    ])
}

fn sampling(args: &GenerateArgs) -> Sampling {
    if args.temperature.is_none() && (args.top_k.is_some() || args.top_p.is_some()) {
        note("Decoding is greedy without `--temperature`, so `--top-k` and `--top-p` do nothing");
    }
    if args.temperature.is_none() && args.samples > 1 {
        note("Decoding is greedy without `--temperature`, so a prompt's samples are all the same");
    }
    let top_k = args.top_k.map(|count| count as usize);
    Sampling { temperature: args.temperature.unwrap_or(0.0), top_k, top_p: args.top_p }
}

fn note_unapplied_rules(tokenizer: &Tokenizer) {
    for (key, neutral) in UNAPPLIED_RULES {
        let setting = tokenizer.generation_setting(key);
        let is_empty = setting.as_array().is_some_and(Vec::is_empty);
        if !setting.is_null() && !is_empty && setting.as_u64().is_none_or(|it| Some(it) != neutral)
        {
            note(format_args!(
                "warning: Transformers would apply `{key}` of generation_config.json, and palmc does not"
            ));
        }
    }
}

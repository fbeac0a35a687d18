//! `palmc eval --each`: a line for each record.

use std::collections::VecDeque;
use std::ops::Range;

use itertools::Itertools;
use palmc_data::each::{self, Packer, Texts};
use palmc_data::{Batch, Job};
use palmc_frontend::Model;
use palmc_ir::{Diagnostic, Role};
use palmc_runtime::weights::Source;
use palmc_runtime::{Backend, Buffers, Feed, HostTensor, Predictor, batch_shape, wanted};
use serde_json::{Value, json};

use super::EvalArgs;
use crate::commands::{note, spinner};
use crate::origin::Origin;
use crate::report::{Lines, Report, grouped};
use crate::{Failure, build};

/// What the model says of one text.
enum Score {
    Likelihood {
        sum: f64,
        tokens: usize,
    },
    /// Those of a head, at the last token.
    Outputs(Vec<f32>),
}

/// One text in the batches.
struct Placed {
    /// Those of its tokens.
    places: Range<usize>,
    /// Once its batch has run.
    score: Option<Score>,
}

/// A record whose line is not yet printed.
struct Waiting {
    texts: Vec<Placed>,
    has_choices: bool,
    right: Option<usize>,
}

struct Scorer<'a> {
    predictor: Predictor,
    weights: Buffers,
    packer: Packer,
    waiting: VecDeque<Result<Waiting, String>>,
    lines: Lines<'a>,
    /// For each record that says which choice is right, whether the model does too.
    verdicts: Vec<bool>,
}

pub fn run(
    args: &EvalArgs,
    model: &Model,
    (origin, weights): (&Origin, &dyn Source),
    lines: Lines,
) -> Result<(), Failure> {
    let (program, schema) = (model.for_logits(), &model.for_logits().schema);
    let is_head = program.forward.result(Role::CrossEntropy).is_none();
    if is_head && schema.token_ids == schema.vocab {
        let error = Diagnostic::new(
            "this model predicts neither the next token nor a property of a record",
        );
        return Err(error.hint("`eval` without `--each` gives its loss").into());
    }
    let role = if is_head { Role::Logits } else { Role::CrossEntropy };
    let inference = if is_head { build::logits(model) } else { build::cross_entropies(model) }?;
    let (manifest, tokenizer) = (&inference.manifest, origin.tokenizer()?);
    weights.check(manifest).map_err(Failure::of)?;
    origin.note_tokenizer(manifest.vocab);
    let mut wanted =
        palmc_data::Wanted { job: Job::Scoring, answers: Vec::new(), ..wanted(&manifest.records) };
    let read = program.fields_read_by(role);
    for (at, field) in wanted.fields.iter_mut().enumerate() {
        field.is_unread = !read.contains(&at);
    }

    let _spinner = spinner("scoring".to_owned());
    let backend = Backend::open(manifest).map_err(Failure::of)?;
    let mut scorer = Scorer {
        weights: Buffers::weights(&backend, manifest, weights).map_err(Failure::of)?,
        predictor: Predictor::new(&backend, &inference).map_err(Failure::of)?,
        packer: Packer::new(batch_shape(manifest)),
        waiting: VecDeque::new(),
        lines,
        verdicts: Vec::new(),
    };
    let mut outcome = Ok(());
    args.data.with_options(
        &args.data.data,
        (&tokenizer, batch_shape(manifest), wanted),
        |options| {
            each::texts(options, is_head, |record| {
                outcome = scorer.add(record);
                outcome.is_ok() && scorer.lines.is_read()
            })
        },
    )?;
    outcome.and_then(|()| scorer.flush())?;
    let Scorer { lines, verdicts, .. } = scorer;
    describe(&verdicts, lines.finish()?);
    Ok(())
}

fn describe(verdicts: &[bool], report: &mut Report) {
    if !verdicts.is_empty() {
        let (right, all) =
            (verdicts.iter().filter(|&&it| it).count() as u64, verdicts.len() as u64);
        let accuracy = right as f64 / all as f64;
        note(format_args!("accuracy {accuracy:.4} ({} of {})", grouped(right), grouped(all)));
        report.key("accuracy", accuracy);
    }
}

impl Scorer<'_> {
    fn add(&mut self, record: Result<Texts, String>) -> Result<(), Failure> {
        let Ok(Texts { each, has_choices, right }) = record else {
            self.waiting.extend(record.err().map(Err));
            return Ok(());
        };
        let mut texts = Vec::new();
        for example in &each {
            if !self.packer.has_room(example) {
                self.run_batch(&mut texts)?;
            }
            texts.push(Placed { places: self.packer.add(example), score: None });
        }
        self.waiting.push_back(Ok(Waiting { texts, has_choices, right }));
        Ok(())
    }

    fn flush(&mut self) -> Result<(), Failure> {
        self.run_batch(&mut [])
    }

    /// Prints all records that wait. `unfinished` are the first texts of the next.
    fn run_batch(&mut self, unfinished: &mut [Placed]) -> Result<(), Failure> {
        let manifest = self.predictor.manifest();
        let batch = &self.packer.take(manifest.records.fields.len());
        let prediction =
            self.predictor.run(&self.weights, Feed::alone(manifest, batch)).map_err(Failure::of)?;
        let output = prediction.output.expect("the program gives one");
        for text in self.waiting.iter_mut().flatten().flat_map(|it| &mut it.texts).chain(unfinished)
        {
            text.score.get_or_insert_with(|| score(batch, &output, text.places.clone()));
        }
        for record in std::mem::take(&mut self.waiting) {
            let line = record.map(|record| self.line(record));
            self.lines.add(line)?;
        }
        Ok(())
    }

    fn line(&mut self, Waiting { texts, has_choices, right }: Waiting) -> Value {
        let scores = texts.into_iter().filter_map(|text| text.score).collect_vec();
        if !has_choices {
            return scores[0].to_json();
        }
        let best = (0..scores.len())
            .rev()
            .max_by(|&a, &b| scores[a].worth().total_cmp(&scores[b].worth()));
        let mut line = scores[right.or(best).unwrap_or(0)].to_json();
        line["choices"] = scores.iter().map(Score::to_json).collect();
        line["best"] = json!(best);
        if right.is_some() {
            line["correct"] = json!(best == right);
            self.verdicts.push(best == right);
        }
        line
    }
}

fn score(batch: &Batch, output: &HostTensor, places: Range<usize>) -> Score {
    if let [_, _, width] = output.shape[..] {
        return Score::Outputs(
            output.data[(places.end - 1) * width as usize..][..width as usize].to_vec(),
        );
    }
    let targets = places.filter(|&at| batch.target_mask[at] > 0.0);
    Score::Likelihood {
        tokens: targets.clone().count(),
        sum: targets.fold(0.0, |sum, at| sum - f64::from(output.data[at])),
    }
}

impl Score {
    fn worth(&self) -> f64 {
        match self {
            Self::Likelihood { sum, .. } => *sum,
            Self::Outputs(outputs) => outputs.last().map_or(0.0, |&last| last.into()),
        }
    }

    fn to_json(&self) -> Value {
        match self {
            Self::Likelihood { sum, tokens } => json!({ "log_likelihood": sum, "tokens": tokens }),
            Self::Outputs(outputs) => json!({ "outputs": outputs }),
        }
    }
}

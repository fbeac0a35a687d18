//! `palmc data`.

use itertools::Itertools;
use palmc_data::{Sample, Shape, Summary, Tokenizer};
use palmc_ir::Sources;
use serde_json::json;

use crate::Failure;
use crate::args::ModelArgs;
use crate::corpus::DataArgs;
use crate::origin::OriginArgs;
use crate::report::{Report, grouped, printable};

/// What stands round the targets.
const MARKS: [&str; 2] = ["⟦", "⟧"];

#[derive(clap::Args)]
pub struct InspectArgs {
    #[command(flatten)]
    data: DataArgs,
    /// Show the first N documents of each source, or pieces of those that are longer than a row
    #[arg(long, value_name = "N", default_value_t = 3)]
    show: usize,
    #[command(flatten)]
    origin: OriginArgs,
    #[command(flatten)]
    model: ModelArgs,
}

pub fn run(args: &InspectArgs, sources: &mut Sources, report: &mut Report) -> Result<(), Failure> {
    let program = crate::model::load_source(&args.model, sources)?.program;
    let [rows, seq, vocab] = [program.schema.batch, program.schema.seq, program.schema.token_ids]
        .map(|it| program.schema.dims.size(it));
    let origin = args.origin.of(&args.model);
    let (tokenizer, shape) = (origin.tokenizer()?, Shape { rows, seq, vocab });
    origin.note_tokenizer(vocab);
    let data = args.data.open(&args.data.data, &tokenizer, (shape, &program.schema.records))?;

    let summaries = data.summaries();
    summaries.iter().for_each(|summary| describe(summary, shape, report));
    let epoch = data.batches().map(|steps| format!("{} steps of {rows} rows", grouped(steps)));
    report.line("epoch", epoch.unwrap_or("endless, of random tokens".to_owned()));
    report.key("sources", summaries);
    report.key("steps_per_epoch", data.batches());

    let mut documents = Vec::new();
    for sample in data.samples(args.show).map_err(Failure::of)? {
        let (text, marked) = texts(&sample, &tokenizer).map_err(Failure::of)?;
        let (file, targets) =
            (sample.file.display(), sample.is_target.iter().filter(|&&it| it).count());
        let [open, close] = MARKS;
        let title = format!(
            "{file}: {} tokens, {targets} of them {open}targets{close}",
            sample.tokens.len()
        );
        report.paragraph(printable(&format!("{title}\n{marked}")));
        documents.push(json!({
            "file": file.to_string(),
            "token_ids": sample.tokens,
            "target_mask": sample.is_target.iter().map(|&it| u8::from(it)).collect_vec(),
            "text": text,
            "marked": marked,
        }));
    }
    report.key("documents", documents);
    Ok(())
}

fn describe(summary: &Summary, shape: Shape, report: &mut Report) {
    let Summary { name, share, files, documents, tokens, targets, rows, .. } = summary;
    let share =
        if *share < 1.0 { format!(", {:.1}% of the rows", 100.0 * share) } else { String::new() };
    report.line("data", format!("{name}{share}"));
    report.line("files", grouped(*files as u64));
    report.line("documents", grouped(*documents));
    report.line(
        "tokens",
        format!("{}, of which {} are targets", grouped(*tokens), grouped(*targets)),
    );
    report.line("rows", format!("{} of {} tokens", grouped(*rows), grouped(shape.seq)));
    let lines = summary.remarks().into_iter().flat_map(|(remark, cases)| {
        [remark].into_iter().chain(cases.iter().map(|case| format!("  {case}")))
    });
    report.lines("remarks", lines.map(|line| printable(&line)));
}

/// The text as it is, and with its targets marked.
fn texts(sample: &Sample, tokenizer: &Tokenizer) -> palmc_data::Result<(String, String)> {
    let (mut marked, mut before, mut start) = (String::new(), 0, 0);
    for run in sample.is_target.chunk_by(|a, b| a == b) {
        // A run is decoded behind the one before, so that it keeps a space at its start.
        let end = start + run.len();
        let [known, all] = [start, end].map(|end| tokenizer.decode(&sample.tokens[before..end]));
        let (known, all) = (known?, all?);
        let own =
            all.strip_prefix(known.trim_end_matches(char::REPLACEMENT_CHARACTER)).unwrap_or(&all);
        let [open, close] = if run[0] { MARKS } else { ["", ""] };
        marked.extend([open, own, close]);
        (before, start) = (start, end);
    }
    Ok((tokenizer.decode(&sample.tokens)?, marked))
}

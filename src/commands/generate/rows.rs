//! Many texts at once. A row whose text has ended takes the next at the following step.

use std::collections::BTreeMap;

use itertools::{Itertools, iproduct};
use palmc_runtime::generate::Generator;
use palmc_runtime::sample::stream_of;
use serde_json::Value;

use super::text::{Prompt, Rules, Text};
use crate::Failure;
use crate::report::Lines;

/// Adds a line for each prompt, in order. Returns how many tokens were generated.
pub fn answer_all(
    generator: &mut Generator,
    (prompts, samples): (&[Result<Prompt, String>], u64),
    rules: &Rules,
    lines: &mut Lines,
) -> Result<usize, Failure> {
    let good =
        prompts.iter().enumerate().filter_map(|(number, it)| Some((number, it.as_ref().ok()?)));
    let mut queue = iproduct!(good, 0..samples).map(|((number, prompt), sample)| {
        ((number, sample), Text::new(rules, prompt, stream_of(&prompt.ids, sample)))
    });
    let mut rows = (0..generator.rows()).map(|_| None::<(_, Text)>).collect_vec();
    let (mut ended, mut printed, mut tokens) = (BTreeMap::new(), 0, 0);
    while lines.is_read() {
        for (at, row) in rows.iter_mut().enumerate() {
            while row.as_ref().is_none_or(|(_, text)| text.has_ended()) {
                generator.clear(at);
                ended.extend(
                    std::mem::replace(row, queue.next()).map(|(key, text)| (key, text.to_json())),
                );
                if row.is_none() {
                    break;
                }
            }
        }
        while let Some(line) =
            prompts.get(printed).and_then(|it| line(it, (printed, samples), &mut ended))
        {
            lines.add(line)?;
            printed += 1;
        }
        if rows.iter().all(Option::is_none) {
            break;
        }
        let texts = rows
            .iter()
            .map(|row| row.as_ref().map_or(&[][..], |(_, text)| &text.ids))
            .collect_vec();
        let mut logits = generator.next_logits(&texts).map_err(Failure::of)?;
        let vocab = logits.len() / rows.len();
        for (row, logits) in rows.iter_mut().zip(logits.chunks_mut(vocab)) {
            if let Some((_, text)) = row {
                text.add_token(logits)?;
                tokens += 1;
            }
        }
    }
    Ok(tokens)
}

/// Nothing until all of a prompt's samples have ended.
fn line(
    prompt: &Result<Prompt, String>,
    (number, samples): (usize, u64),
    ended: &mut BTreeMap<(usize, u64), Value>,
) -> Option<Result<Value, String>> {
    if let Err(fault) = prompt {
        return Some(Err(fault.clone()));
    }
    (0..samples).all(|sample| ended.contains_key(&(number, sample))).then_some(())?;
    let all = (0..samples).filter_map(|sample| ended.remove(&(number, sample))).collect_vec();
    let mut line = all[0].clone();
    if samples > 1 {
        line["samples"] = all.into();
    }
    Some(Ok(line))
}

//! Records with several answers to one prompt: preferences, and multiple choice.

use itertools::Itertools;
use serde_json::{Value, json};

use super::{
    Fields, Record, describe, holds_messages, instruction, interpret, lacks_declared, lacks_text,
    list, unquoted,
};
use crate::Tokenizer;
use crate::wanted::{CHOICES, PROMPTS, QUESTIONS, RIGHT_CHOICE};

/// The prompts that are read as Alpaca's instruction is.
const INSTRUCTIONS: [&str; 3] = ["instruction", "question", "input"];

/// One record for each of these fields. Without a prompt, what they all start with is the prompt.
pub fn answers(
    mut fields: Fields,
    names: &[impl AsRef<str>],
    text_field: Option<&str>,
    tokenizer: &Tokenizer,
) -> Result<Vec<Record>, String> {
    fields.retain(|_, value| !value.is_null());
    let take = |name: &str| match fields.get(name) {
        Some(answer) if holds_messages(answer) => unquoted(answer.clone(), name),
        Some(answer @ Value::String(_)) => Ok(answer.clone()),
        Some(message @ Value::Object(_)) => Ok(json!([message])),
        Some(other) => Err(format!(
            "`{name}` is {}, and must be a string or a list of messages",
            describe(other)
        )),
        None => Err(lacks_declared(name, fields.keys().map(String::as_str))),
    };
    let given: Vec<Value> = names.iter().map(|name| take(name.as_ref())).try_collect()?;
    let name = text_field.or(PROMPTS.into_iter().find(|&name| fields.contains_key(name)));
    let missing = |name| lacks_text(fields.keys().map(String::as_str), Some(name));
    let mut prompt =
        name.map(|it| fields.get(it).cloned().ok_or_else(|| missing(it))).transpose()?;
    if let Some(name) = name.filter(|it| INSTRUCTIONS.contains(it) && !holds_messages(&fields[*it]))
    {
        let question = fields.remove(name).unwrap_or_default();
        fields.insert("instruction".to_owned(), question);
        if given.iter().all(Value::is_string) {
            let answered =
                |answer| fields.clone().into_iter().chain([("output".to_owned(), answer)]);
            return given
                .into_iter()
                .map(|it| instruction(answered(it).collect(), tokenizer))
                .collect();
        }
        let parts = ["instruction", "input"].iter().filter_map(|&it| fields.get(it)?.as_str());
        prompt = Some(parts.filter(|part| !part.is_empty()).join("\n\n").into());
    }
    let chats: Option<Vec<_>> = given.iter().map(Value::as_array).collect();
    let texts: Option<Vec<_>> = given.iter().map(Value::as_str).collect();
    let (prompt, answers): (Value, Vec<Value>) = match (prompt, chats, texts) {
        (Some(prompt), None, Some(texts)) => {
            let rests = texts.iter().map(|text| Some(text.strip_prefix(prompt.as_str()?)?.into()));
            let unrepeated: Option<Vec<Value>> = rests.collect();
            (prompt, unrepeated.unwrap_or(given))
        }
        (None, None, Some(texts)) => {
            let shared = shared_start(&texts);
            (texts[0][..shared].into(), texts.iter().map(|text| text[shared..].into()).collect())
        }
        (prompt, Some(chats), _) => {
            let is_shared =
                |&at: &usize| chats.iter().all(|it| at + 1 < it.len() && it[at] == chats[0][at]);
            let shared = (0..).take_while(is_shared).count();
            // Many sets repeat the prompt as the first message of each answer.
            let starts_with_answer = |chat: &&Vec<Value>| {
                let speaker = chat
                    .first()
                    .and_then(|first| first["role"].as_str().or(first["from"].as_str()));
                matches!(speaker, Some("assistant" | "gpt" | "model"))
            };
            match prompt.filter(|_| chats.iter().all(starts_with_answer)) {
                Some(prompt) if holds_messages(&prompt) => (prompt, given),
                Some(prompt) => (json!([{ "role": "user", "content": prompt }]), given),
                None => (
                    chats[0][..shared].into(),
                    chats.iter().map(|it| it[shared..].into()).collect(),
                ),
            }
        }
        _ => return Err("the answers must all be strings, or all lists of messages".to_owned()),
    };
    if name.is_none() && (prompt == "" || prompt == json!([])) {
        return Err("there is no `prompt`, and the answers share no start. `--text-field` names \
                    another field that holds it"
            .to_owned());
    }
    answers.into_iter().map(|answer| completed(&fields, &prompt, answer, tokenizer)).collect()
}

/// In bytes. A space goes with the word after it, as in most tokenizers.
fn shared_start(texts: &[&str]) -> usize {
    let is_shared =
        |&(at, letter): &(usize, char)| texts.iter().all(|it| it[at..].starts_with(letter));
    let end = texts[0]
        .char_indices()
        .take_while(is_shared)
        .last()
        .map_or(0, |(at, it)| at + it.len_utf8());
    texts[0][..end].strip_suffix(' ').map_or(end, str::len)
}

/// A text that follows messages is the assistant's.
fn completed(
    others: &Fields,
    prompt: &Value,
    mut answer: Value,
    tokenizer: &Tokenizer,
) -> Result<Record, String> {
    if holds_messages(prompt) && answer.is_string() {
        answer = json!([{ "role": "assistant", "content": answer }]);
    }
    let mut fields = others.clone();
    fields.remove("messages");
    fields.extend([("prompt".to_owned(), prompt.clone()), ("completion".to_owned(), answer)]);
    interpret(fields.into(), None, tokenizer)
}

/// One record for each choice, and the index of the right one if the record says.
pub fn choices(
    mut fields: Fields,
    text_field: Option<&str>,
    tokenizer: &Tokenizer,
) -> Result<(Vec<Record>, Option<usize>), String> {
    fields.retain(|_, value| !value.is_null());
    let names = text_field.map_or(QUESTIONS.to_vec(), |name| vec![name]);
    let prompt = names.iter().find_map(|&name| fields.remove(name));
    let prompt =
        prompt.ok_or(format!("there are `{CHOICES}`, but no `{}` before them", names[0]))?;
    let choices = list(&mut fields, CHOICES)?;
    let texts: Option<Vec<&str>> = choices.iter().map(Value::as_str).collect();
    let texts = texts
        .filter(|it| !it.is_empty())
        .ok_or(format!("`{CHOICES}` must be a list of strings"))?;
    let right =
        RIGHT_CHOICE.iter().find_map(|&name| Some(right_choice(name, fields.get(name)?, &texts)));
    let records = texts.iter().map(|&text| completed(&fields, &prompt, text.into(), tokenizer));
    Ok((records.try_collect()?, right.transpose()?))
}

/// A number from 0, the text of a choice, or a letter from A.
fn right_choice(name: &str, value: &Value, choices: &[&str]) -> Result<usize, String> {
    let text = value.as_str().unwrap_or_default().trim();
    // pandas writes the numbers of a column with gaps as 1.0.
    let number = value.as_f64().or(text.parse().ok()).filter(|it| it.fract() == 0.0 && *it >= 0.0);
    let number = number.map(|it| it as usize);
    let letter = text
        .bytes()
        .exactly_one()
        .ok()
        .filter(u8::is_ascii_uppercase)
        .map(|it| usize::from(it - b'A'));
    let same = choices.iter().position(|choice| value.is_string() && choice.trim() == text);
    let readings = [same, number, letter].into_iter().flatten().filter(|&at| at < choices.len());
    match readings.dedup().collect_vec()[..] {
        [only] => Ok(only),
        [] => {
            Err(format!("`{name}` is {value}, which names none of the {} choices", choices.len()))
        }
        _ => Err(format!(
            "`{name}` is {value}, which is the text of one choice and the place of another"
        )),
    }
}

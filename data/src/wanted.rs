//! What is to be taken from each record.

use itertools::Itertools;

use crate::record;

#[derive(Clone, Debug, Default)]
pub struct Wanted {
    /// The field of each record that holds its text, in place of the usual ones.
    pub text_field: Option<String>,
    /// If there are any, a record gives one document for each of these fields.
    pub answers: Vec<String>,
    pub fields: Vec<Field>,
    pub job: Job,
}

/// A number that a model takes for each token.
#[derive(Clone, Debug)]
pub struct Field {
    pub name: String,
    pub is_real: bool,
    /// The number of classes, if it names one.
    pub below: Option<u64>,
    /// Then it is not read, and is 0.
    pub is_unread: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Job {
    #[default]
    Training,
    /// A record may also have choices.
    Scoring,
    /// A record needs no answer.
    Prompting,
}

/// Those that serve as a prompt, or as the question before some choices.
pub const QUESTIONS: [&str; 4] = ["prompt", "messages", "question", "text"];
/// Those that serve as the prompt of some answers. The first that a record has counts.
pub const PROMPTS: [&str; 7] =
    ["prompt", "messages", "conversations", "conversation", "instruction", "question", "input"];
pub const CHOICES: &str = "choices";
/// Those that may say which choice is right.
pub const RIGHT_CHOICE: [&str; 3] = ["answer", "label", "gold"];
pub const PAIR: [&str; 2] = ["chosen", "rejected"];

impl Wanted {
    /// Whether each record must stay in one piece, and every token of it is an input.
    pub fn has_examples(&self) -> bool {
        !self.answers.is_empty() || !self.fields.is_empty()
    }

    /// Those that the model or a flag names.
    pub(crate) fn named(&self) -> impl Iterator<Item = &str> {
        let fields = self.fields.iter().map(|field| &field.name);
        self.text_field.iter().chain(&self.answers).chain(fields).map(String::as_str)
    }

    /// Whether a field can change what a record means.
    pub(crate) fn uses(&self, field: &str) -> bool {
        let of_job = match self.job {
            Job::Training if self.answers.is_empty() => false,
            Job::Training => PROMPTS.contains(&field) || record::uses(field, None),
            Job::Scoring => QUESTIONS
                .iter()
                .chain(&RIGHT_CHOICE)
                .chain(&PAIR)
                .chain(&[CHOICES])
                .contains(&field),
            Job::Prompting => QUESTIONS.contains(&field),
        };
        of_job || self.named().contains(&field) || record::uses(field, self.text_field.as_deref())
    }

    /// Whether a record with these fields has any text to take.
    pub(crate) fn finds_text(&self, has: impl Fn(&str) -> bool) -> bool {
        match (self.job, &self.text_field) {
            _ if !self.answers.is_empty() => self.answers.iter().all(|name| has(name)),
            (Job::Prompting, None) => QUESTIONS.iter().any(|name| has(name)),
            (Job::Scoring, _) if has(CHOICES) || PAIR.iter().all(|name| has(name)) => true,
            (_, text_field) => record::layout(has, text_field.as_deref()).is_some(),
        }
    }

    /// Says why not.
    pub(crate) fn lacks_text<'a>(&self, fields: impl Iterator<Item = &'a str> + Clone) -> String {
        match self.answers.iter().find(|name| fields.clone().all(|field| field != *name)) {
            Some(name) => record::lacks_declared(name, fields),
            None if self.job == Job::Prompting && self.text_field.is_none() => {
                format!(
                    "there is no `prompt`, `messages`, `question` or `text`; found {}",
                    record::quoted(fields)
                )
            }
            None => record::lacks_text(fields, self.text_field.as_deref()),
        }
    }
}

//! A Jinja chat template, in the environment that Transformers gives it.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::io;

use minijinja::syntax::SyntaxConfig;
use minijinja::value::{Kwargs, Serde};
use minijinja::{Environment, Error, ErrorKind, Value};
use serde::Serialize;
use serde_json::ser::{Formatter, PrettyFormatter, Serializer};

const NAME: &str = "chat template";
/// Instructions for one rendering, so that a template that never ends is an error.
const FUEL: u64 = 2_000_000;

pub struct Conversation<'a> {
    pub messages: &'a [serde_json::Value],
    pub tools: Option<&'a serde_json::Value>,
}

impl Conversation<'_> {
    pub(super) fn values(&self) -> (Vec<Value>, Value) {
        let messages = self.messages.iter().map(|message| Serde(message).into()).collect();
        (messages, Serde(self.tools).into())
    }
}

pub struct Template {
    environment: Environment<'static>,
    /// The texts of the added tokens, any of which may end a turn.
    pub(super) added_tokens: Vec<String>,
    pub(super) eos: String,
}

impl Template {
    pub(super) fn new(
        source: &str,
        named_tokens: BTreeMap<String, String>,
        added_tokens: Vec<String>,
    ) -> Result<Self, String> {
        let broken = |cause| format!("the tokenizer's chat template is broken: {cause}");
        let mut environment = Environment::new();
        let syntax = SyntaxConfig::builder().trim_blocks(true).lstrip_blocks(true).build();
        environment.set_syntax(syntax.map_err(broken)?);
        environment.set_fuel(Some(FUEL));
        environment
            .set_unknown_method_callback(minijinja_contrib::pycompat::unknown_method_callback);
        // Unlike Python, MiniJinja takes none for an empty list.
        environment
            .add_test("iterable", |value: Value| !value.is_none() && value.try_iter().is_ok());
        environment.add_filter("tojson", to_json);
        environment.add_function("raise_exception", |message: String| Err::<(), _>(fail(message)));
        environment.add_function("strftime_now", strftime_now);
        let eos = named_tokens.get("eos_token").cloned().unwrap_or_default();
        for (name, text) in named_tokens {
            environment.add_global(name, text);
        }
        environment.add_template_owned(NAME, without_generation_tags(source)).map_err(broken)?;
        Ok(Self { environment, added_tokens, eos })
    }

    /// The conversation, followed by the start of the assistant's turn.
    pub fn prompt(&self, conversation: &Conversation) -> Result<String, String> {
        let (messages, tools) = conversation.values();
        self.render(&messages, &tools, true)
    }

    pub(super) fn render(
        &self,
        messages: &[Value],
        tools: &Value,
        add_generation_prompt: bool,
    ) -> Result<String, String> {
        let context = Value::from_pairs([
            ("messages", messages.to_vec().into()),
            ("tools", tools.clone()),
            ("documents", Value::from(())),
            ("add_generation_prompt", add_generation_prompt.into()),
        ]);
        let text = self.environment.get_template(NAME).and_then(|chat| chat.render(context));
        text.map_err(|cause| format!("the chat template refuses these messages: {cause}"))
    }
}

/// `{% generation %}` is Transformers' own tag. It writes nothing, so any plain block will do.
fn without_generation_tags(source: &str) -> String {
    let replace = |part: &str| {
        let Some((tag, _)) = part.split_once("%}") else { return part.to_owned() };
        match tag.trim_matches(['-', '+']).trim() {
            "generation" | "endgeneration" => part.replacen("generation", "with", 1),
            _ => part.to_owned(),
        }
    };
    source.split("{%").map(replace).collect::<Vec<_>>().join("{%")
}

fn fail(message: impl ToString) -> Error {
    Error::new(ErrorKind::InvalidOperation, message.to_string())
}

fn strftime_now(format: &str) -> Result<String, Error> {
    let mut text = String::new();
    write!(text, "{}", chrono::Utc::now().format(format)).map_err(fail)?;
    Ok(text)
}

/// As Python's `json.dumps`, which Transformers puts in the place of Jinja's filter.
fn to_json(value: Value, options: Kwargs) -> Result<String, Error> {
    let indent: Option<u8> = options.get("indent")?;
    let separators: Option<Vec<String>> = options.get("separators")?;
    let ensure_ascii = options.get::<Option<bool>>("ensure_ascii")? == Some(true);
    let mut value = serde_json::to_value(value).map_err(fail)?;
    if options.get::<Option<bool>>("sort_keys")? == Some(true) {
        value.sort_all_objects();
    }
    options.assert_all_used()?;
    let json = match (indent, separators.as_deref()) {
        (Some(width), _) => {
            written(&value, PrettyFormatter::with_indent(&vec![b' '; width.into()]))
        }
        (None, Some([item, key])) => written(&value, Separators { item, key }),
        (None, _) => written(&value, Separators { item: ", ", key: ": " }),
    }?;
    if !ensure_ascii {
        return Ok(json);
    }
    let escape = |unit: u16| match u8::try_from(unit) {
        Ok(byte) if byte < 0x7f => char::from(byte).to_string(),
        _ => format!("\\u{unit:04x}"),
    };
    Ok(json.encode_utf16().map(escape).collect())
}

fn written(value: &serde_json::Value, formatter: impl Formatter) -> Result<String, Error> {
    let mut json = Serializer::with_formatter(Vec::new(), formatter);
    value.serialize(&mut json).map_err(fail)?;
    String::from_utf8(json.into_inner()).map_err(fail)
}

struct Separators<'a> {
    item: &'a str,
    key: &'a str,
}

impl Formatter for Separators<'_> {
    fn begin_array_value<W: io::Write + ?Sized>(
        &mut self,
        out: &mut W,
        first: bool,
    ) -> io::Result<()> {
        if first { Ok(()) } else { out.write_all(self.item.as_bytes()) }
    }

    fn begin_object_key<W: io::Write + ?Sized>(
        &mut self,
        out: &mut W,
        first: bool,
    ) -> io::Result<()> {
        self.begin_array_value(out, first)
    }

    fn begin_object_value<W: io::Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        out.write_all(self.key.as_bytes())
    }
}

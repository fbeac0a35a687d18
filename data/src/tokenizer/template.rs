//! A tokenizer's chat templates, in the environment that Transformers gives them.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use itertools::Itertools;
use minijinja::syntax::SyntaxConfig;
use minijinja::value::Serde;
use minijinja::{AutoEscape, Environment, Error, Value};

use super::python::{self, fail};
use super::watch::{self, Rendering, Watcher};
use crate::record::{Chat, Message};

pub const DEFAULT: &str = "default";
const TOOL_USE: &str = "tool_use";
/// The instructions that a rendering may take, so that a template that never ends is an error.
const FUEL: u64 = 2_000_000;
const FUEL_PER_MESSAGE: u64 = 50_000;
const FUEL_PER_BYTE: u64 = 4;

pub struct Templates {
    environment: Environment<'static>,
    /// The names of those that have `generation` tags.
    tagged: BTreeSet<String>,
    /// The names of those that mention `tools`.
    with_tools: BTreeSet<String>,
    /// The texts of the added tokens that may end a turn, the longest first.
    pub(super) added_tokens: Vec<String>,
    /// The texts of the tokens that stop generation.
    pub(super) stops: Vec<String>,
    pub(super) eos: String,
}

/// A chat, and the template that renders it.
pub struct Scene<'a> {
    pub templates: &'a Templates,
    pub chat: &'a Chat,
    name: &'a str,
    /// Whether calls keep the arguments that the record has as strings.
    pub keeps_strings: bool,
}

impl Templates {
    pub(super) fn new(
        sources: BTreeMap<String, String>,
        named_tokens: BTreeMap<String, String>,
        mut added_tokens: Vec<String>,
        stops: Vec<String>,
    ) -> Result<Self, String> {
        let broken = |cause| format!("the tokenizer's chat template is broken: {cause}");
        let mut environment = Environment::new();
        let syntax = SyntaxConfig::builder().trim_blocks(true).lstrip_blocks(true).build();
        let syntax = syntax.map_err(broken)?;
        environment.set_syntax(syntax.clone());
        environment.set_auto_escape_callback(|_| AutoEscape::None);
        python::imitate(&mut environment);
        environment.add_function("raise_exception", |message: String| Err::<(), _>(fail(message)));
        environment.add_function("strftime_now", strftime_now);
        let eos = named_tokens.get("eos_token").cloned().unwrap_or_default();
        for (name, text) in named_tokens {
            environment.add_global(name, text);
        }
        let (mut tagged, mut with_tools) = (BTreeSet::new(), BTreeSet::new());
        for (name, source) in sources {
            with_tools.extend(source.contains("tools").then(|| name.clone()));
            let source = python::with_methods_first(&source, &syntax).map_err(broken)?;
            let (source, has_tags) = watch::with_calls(&source, &syntax).map_err(broken)?;
            tagged.extend(has_tags.then(|| name.clone()));
            environment.add_template_owned(name, source).map_err(broken)?;
        }
        added_tokens.retain(|token| !token.trim().is_empty());
        added_tokens.sort_by_key(|token| std::cmp::Reverse(token.len()));
        Ok(Self { environment, tagged, with_tools, added_tokens, stops, eos })
    }

    /// Chooses as Transformers does: the template that the chat names, or else the one for tools if it
    /// has any, or else the default.
    pub fn scene<'a>(&'a self, chat: &'a Chat) -> Result<Scene<'a>, String> {
        let has = |name| self.environment.get_template(name).is_ok();
        let name = match chat.options.get("chat_template").and_then(|name| name.as_str()) {
            Some(name) => name,
            None if chat.tools.is_some() && has(TOOL_USE) => TOOL_USE,
            None => DEFAULT,
        };
        if !has(name) {
            let names = self.environment.templates().map(|(name, _)| name).sorted().join("`, `");
            let name = String::from_iter(name.escape_debug().take(60));
            return Err(format!(
                "no chat template is called `{name}`; the tokenizer has `{names}`"
            ));
        }
        Ok(Scene { templates: self, chat, name, keeps_strings: false })
    }
}

impl Scene<'_> {
    pub fn has_tags(&self) -> bool {
        self.templates.tagged.contains(self.name)
    }

    pub fn knows_tools(&self) -> bool {
        self.templates.with_tools.contains(self.name)
    }

    /// The first so many messages.
    pub fn render(&self, count: usize, add_generation_prompt: bool) -> Result<Rendering, String> {
        let messages = &self.chat.messages[..count];
        let size =
            |message: &Message| message.fields.values().map(crate::read::size).sum::<usize>();
        let tools = self.chat.tools.iter().flatten().map(crate::read::size);
        let bytes = messages.iter().map(size).chain(tools).sum::<usize>() as u64;
        let mut environment = self.templates.environment.clone();
        environment.set_fuel(Some(FUEL + FUEL_PER_MESSAGE * count as u64 + FUEL_PER_BYTE * bytes));
        let watcher = Watcher::new(&mut environment, count);

        let options = self.chat.options.iter().map(|(name, it)| (name.as_str(), Serde(it).into()));
        let mut context = BTreeMap::<_, Value>::from([
            ("tools", Serde(&self.chat.tools).into()),
            ("documents", ().into()),
        ]);
        context.extend(options);
        context.insert("messages", watcher.numbered(messages.iter().map(|it| self.shown(it))));
        context.insert("add_generation_prompt", add_generation_prompt.into());
        let refused = |cause| format!("the chat template refuses these messages: {cause}");
        let template = environment.get_template(self.name).map_err(refused)?;
        template
            .render_captured_to(Value::from_pairs(context), watcher.clone())
            .map_err(refused)?;
        Ok(watcher.finish())
    }

    fn shown(&self, message: &Message) -> Value {
        let calls = message.calls_as_written.as_ref().filter(|_| self.keeps_strings);
        Value::from_pairs(message.fields.iter().map(|(key, value)| {
            (
                key.as_str(),
                Value::from(Serde(calls.filter(|_| key == "tool_calls").unwrap_or(value))),
            )
        }))
    }
}

fn strftime_now(format: &str) -> Result<String, Error> {
    let mut text = String::new();
    write!(text, "{}", chrono::Utc::now().format(format)).map_err(fail)?;
    Ok(text)
}

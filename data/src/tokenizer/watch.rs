//! Watches a template as it renders, to learn which part of the text it writes for which message.
//!
//! Calls that write nothing are added to the source. They note how much has been written so far:
//!
//! ```text
//! {% for m in messages | _listed %}{% set _seen = _enter(0, m) %} .. {% endfor %}{% set _seen = _leave(0) %}
//! {% generation %} .. {% endgeneration %}   ->   {% filter _generated %} .. {% endfilter %}
//! ```

use std::io;
use std::ops::Range;
use std::sync::{Arc, Mutex, MutexGuard};

use itertools::Itertools;
use minijinja::machinery::{Span, Token, tokenize};
use minijinja::syntax::SyntaxConfig;
use minijinja::value::{Enumerator, Object, Rest};
use minijinja::{Environment, Error, Value};

/// A rendered chat. Ranges are in bytes.
#[derive(Debug, Default)]
pub struct Rendering {
    pub text: String,
    /// For each message, the most that one turn of a loop over the messages wrote for it.
    pub turns: Vec<Range<usize>>,
    /// What `generation` tags enclose, and the message in whose turn that was.
    pub generated: Vec<(Range<usize>, Option<usize>)>,
    /// For each message, whether the template looked at its content.
    pub is_content_read: Vec<bool>,
    /// The outermost loop over messages that is running, its message, and where that began.
    open: Option<(usize, usize, usize)>,
}

impl Rendering {
    fn end_turn(&mut self) {
        if let Some((_, message, start)) = self.open.take()
            && self.text.len() - start > self.turns[message].len()
        {
            self.turns[message] = start..self.text.len();
        }
    }
}

/// A message as a template sees it, which still knows its number.
#[derive(Debug)]
struct Numbered(usize, Value, Watcher);

impl Object for Numbered {
    fn get_value(self: &Arc<Self>, key: &Value) -> Option<Value> {
        if key.as_str() == Some("content") {
            self.2.seen().is_content_read[self.0] = true;
        }
        self.1.get_item(key).ok().filter(|value| !value.is_undefined())
    }

    fn enumerate(self: &Arc<Self>) -> Enumerator {
        Enumerator::Values(self.1.try_iter().into_iter().flatten().collect())
    }
}

/// The source with the calls added, and whether it has `generation` tags.
pub fn with_calls(source: &str, syntax: &SyntaxConfig) -> Result<(String, bool), Error> {
    let tokens: Vec<_> = tokenize(source, false, syntax.clone()).try_collect()?;
    let (mut edits, mut loops) = (Vec::new(), Vec::new());
    let mut has_tags = false;
    for tag in tokens.split_inclusive(|(token, _)| matches!(token, Token::BlockEnd)) {
        let start = tag.iter().position(|(token, _)| matches!(token, Token::BlockStart));
        let Some([(Token::Ident(keyword), name), inside @ .., (Token::BlockEnd, end)]) =
            start.map(|start| &tag[start + 1..])
        else {
            continue;
        };
        let (name, end) =
            (name.start_offset as usize..name.end_offset as usize, end.start_offset as usize);
        // The added tag takes over the end of this one, with whatever that does to whitespace.
        let call = |call: String| (end..end, format!(" %}}{{% set _seen = {call} "));
        match *keyword {
            "for" => {
                let names = inside.iter().filter_map(|(token, _)| match token {
                    Token::Ident(name) => Some(*name),
                    _ => None,
                });
                let names = names.take_while(|&name| name != "in").join(", ");
                let list_end = end_of_list(inside).unwrap_or(end);
                edits.push((list_end..list_end, " | _listed ".to_owned()));
                edits.push(call(format!("_enter({}, {names})", loops.push_mut(end))));
            }
            "endfor" => edits.extend(loops.pop().map(|number| call(format!("_leave({number})")))),
            "generation" => edits.push((name, "filter _generated".to_owned())),
            "endgeneration" => edits.push((name, "endfilter".to_owned())),
            _ => {}
        }
        has_tags |= *keyword == "generation";
    }
    let mut source = source.to_owned();
    edits.into_iter().rev().for_each(|(range, text)| source.replace_range(range, &text));
    Ok((source, has_tags))
}

/// Where a `for` tag goes on with `if` or `recursive`.
fn end_of_list(tag: &[(Token, Span)]) -> Option<usize> {
    let mut depth = 0;
    let is_end = |token: &Token| {
        match token {
            Token::ParenOpen | Token::BracketOpen | Token::BraceOpen => depth += 1,
            Token::ParenClose | Token::BracketClose | Token::BraceClose => depth -= 1,
            _ => {}
        }
        depth == 0 && matches!(token, Token::Ident("if" | "recursive"))
    };
    tag.iter().map(|(token, _)| token).position(is_end).map(|at| tag[at].1.start_offset as usize)
}

/// Takes the output of one rendering.
#[derive(Clone, Debug)]
pub struct Watcher(Arc<Mutex<Rendering>>);

impl Watcher {
    /// Gives an environment the functions that [`with_calls`] relies on.
    pub fn new(environment: &mut Environment, messages: usize) -> Self {
        let (turns, is_content_read) = (vec![0..0; messages], vec![false; messages]);
        let rendering = Rendering { turns, is_content_read, ..Rendering::default() };
        let watcher = Self(Arc::new(Mutex::new(rendering)));
        let [entering, leaving, marking] = [(); 3].map(|()| watcher.clone());
        environment.add_function("_enter", move |number: usize, items: Rest<Value>| {
            let mut seen = entering.seen();
            if seen.open.is_none_or(|(open, ..)| open == number) {
                seen.end_turn();
                let message = items.iter().find_map(Value::downcast_object_ref::<Numbered>);
                seen.open = message.map(|message| (number, message.0, seen.text.len()));
            }
        });
        environment.add_function("_leave", move |number: usize| {
            let mut seen = leaving.seen();
            if seen.open.is_some_and(|(open, ..)| open == number) {
                seen.end_turn();
            }
        });
        environment.add_filter("_generated", move |text: String| {
            let mut seen = marking.seen();
            let (start, message) = (seen.text.len(), seen.open.map(|(_, message, _)| message));
            seen.generated.push((start..start + text.len(), message));
            text
        });
        watcher
    }

    pub fn numbered(&self, messages: impl Iterator<Item = Value>) -> Value {
        let number = |(at, fields)| Value::from_object(Numbered(at, fields, self.clone()));
        messages.enumerate().map(number).collect()
    }

    pub fn finish(self) -> Rendering {
        std::mem::take(&mut self.seen())
    }

    fn seen(&self) -> MutexGuard<'_, Rendering> {
        self.0.lock().unwrap_or_else(|poisoned| poisoned.into_inner())
    }
}

impl io::Write for Watcher {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.seen().text.push_str(str::from_utf8(bytes).map_err(io::Error::other)?);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

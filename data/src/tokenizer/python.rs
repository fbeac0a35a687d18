//! Chat templates are written for Python's Jinja2. These are the places where MiniJinja would give
//! another text.

use std::io;

use itertools::Itertools;
use minijinja::machinery::{Token, tokenize};
use minijinja::syntax::SyntaxConfig;
use minijinja::value::{Kwargs, Rest, ValueKind, ValueOrKwargs, from_args};
use minijinja::{Environment, Error, ErrorKind, State, Value};
use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};

pub fn imitate(environment: &mut Environment) {
    use ValueKind::{Iterable, Map, Seq, String, Undefined};
    environment.set_unknown_method_callback(method);
    environment.set_formatter(|out, _, value| match value.as_str() {
        Some(text) => Ok(out.write_str(text)?),
        None => Ok(out.write_str(&text(value))?),
    });
    environment.add_test("iterable", |it: Value| !it.is_none() && it.try_iter().is_ok());
    environment.add_test("sequence", |it: Value| {
        matches!(it.kind(), Undefined | String | Seq | Map | Iterable)
    });
    // Every loop's list passes through this. MiniJinja would take none for an empty one.
    environment.add_filter("_listed", |it: Value| match it.is_none() {
        true => {
            Err(fail("it loops over a value that is none, such as `tools` in a chat that has none"))
        }
        false => Ok(it),
    });
    environment.add_filter("string", |it: Value| text(&it));
    environment.add_filter("trim", trim);
    environment.add_filter("indent", indent);
    environment.add_filter("tojson", to_json);
}

/// In Python, `schema.items` is the dictionary's method even if it has a key of that name. So each such
/// attribute that is not called, and is not a namespace's, becomes a call that gives a function.
pub fn with_methods_first(source: &str, syntax: &SyntaxConfig) -> Result<String, Error> {
    use Token::{Assign, Dot, Ident, ParenOpen};
    let tokens: Vec<_> = tokenize(source, false, syntax.clone()).try_collect()?;
    let namespaces = tokens.windows(3).filter_map(|three| match three {
        [(Ident(name), _), (Assign, _), (Ident("namespace"), _)] => Some(*name),
        _ => None,
    });
    let (namespaces, mut source) = (namespaces.collect_vec(), source.to_owned());
    for four in tokens.windows(4).rev() {
        if let [
            (owner, _),
            (Dot, _),
            (Ident(name @ ("items" | "keys" | "values")), span),
            (next, _),
        ] = four
            && !matches!(next, ParenOpen | Assign)
            && !matches!(owner, Ident(owner) if namespaces.contains(owner))
        {
            let place = span.start_offset as usize..span.end_offset as usize;
            source.replace_range(place, &format!("_attribute('{name}')"));
        }
    }
    Ok(source)
}

pub fn fail(message: impl ToString) -> Error {
    Error::new(ErrorKind::InvalidOperation, message.to_string())
}

fn method(state: &mut State, value: &Value, name: &str, args: &[Value]) -> Result<Value, Error> {
    match (value.as_str(), name, args) {
        (_, "_attribute", [_]) if value.kind() == ValueKind::Map => Ok(Value::from_function(|| ())),
        (_, "_attribute", [name]) => value.get_item(name),
        (Some(text), "strip", []) => Ok(text.trim_matches(is_space).into()),
        (Some(text), "lstrip", []) => Ok(text.trim_start_matches(is_space).into()),
        (Some(text), "rstrip", []) => Ok(text.trim_end_matches(is_space).into()),
        (Some(text), "removeprefix", _) => {
            from_args::<(&str,)>(args).map(|(it,)| text.strip_prefix(it).unwrap_or(text).into())
        }
        (Some(text), "removesuffix", _) => {
            from_args::<(&str,)>(args).map(|(it,)| text.strip_suffix(it).unwrap_or(text).into())
        }
        (Some(text), "rsplit", _) => {
            let (separator, most): (&str, Option<usize>) = from_args(args)?;
            let parts = text.rsplitn(most.map_or(usize::MAX, |it| it.saturating_add(1)), separator);
            Ok(parts.collect_vec().into_iter().rev().collect())
        }
        _ => minijinja_contrib::pycompat::unknown_method_callback(state, value, name, args),
    }
}

fn is_space(letter: char) -> bool {
    letter.is_whitespace() || ('\x1c'..='\x1f').contains(&letter)
}

fn trim(value: Value, letters: Option<&str>) -> String {
    let is_cut = |letter| letters.map_or(is_space(letter), |letters| letters.contains(letter));
    text(&value).trim_matches(is_cut).to_owned()
}

/// A final newline stays, and starts a last line that is blank.
fn indent(text: &str, arguments: Rest<ValueOrKwargs>) -> Result<String, Error> {
    let arguments = arguments.into_values();
    let (width, first, blank, named): (Option<Value>, Option<bool>, Option<bool>, Kwargs) =
        from_args(&arguments)?;
    let width = width.or(named.get("width")?).unwrap_or(4.into());
    let first = first.or(named.get("first")?).unwrap_or(false);
    let blank = blank.or(named.get("blank")?).unwrap_or(false);
    named.assert_all_used()?;
    let margin = match width.as_str() {
        Some(margin) => margin.to_owned(),
        None => " ".repeat(u8::try_from(width)?.into()),
    };
    let text = text.replace("\r\n", "\n");
    let breaks =
        ['\n', '\r', '\x0b', '\x0c', '\x1c', '\x1d', '\x1e', '\u{85}', '\u{2028}', '\u{2029}'];
    let mut lines = text.split(breaks).enumerate().map(|(at, line)| {
        let is_indented = if at == 0 { first } else { blank || !line.is_empty() };
        format!("{}{line}", if is_indented { &margin } else { "" })
    });
    Ok(lines.join("\n"))
}

/// Python's `str`.
fn text(value: &Value) -> String {
    match value.kind() {
        ValueKind::Seq | ValueKind::Map | ValueKind::Number => repr(value, 0),
        _ => value.to_string(),
    }
}

fn repr(value: &Value, depth: usize) -> String {
    let inner = |value: &Value| repr(value, depth + 1);
    let items = || value.try_iter().into_iter().flatten();
    match value.kind() {
        // A namespace may hold itself.
        _ if depth > 200 => "...".to_owned(),
        ValueKind::Seq if value.is_tuple() => value.to_string(),
        ValueKind::Seq => format!("[{}]", items().map(|item| inner(&item)).join(", ")),
        ValueKind::Map => {
            let entry = |key| {
                format!("{}: {}", inner(&key), inner(&value.get_item(&key).unwrap_or_default()))
            };
            format!("{{{}}}", items().map(entry).join(", "))
        }
        ValueKind::String => quoted(value.as_str().unwrap_or_default()),
        ValueKind::Number if !value.is_integer() => {
            real(f64::try_from(value.clone()).unwrap_or(0.0))
        }
        _ => value.to_string(),
    }
}

fn quoted(text: &str) -> String {
    let quote = if text.contains('\'') && !text.contains('"') { '"' } else { '\'' };
    let escape = |letter: char| match letter {
        '\\' | '\n' | '\r' | '\t' => letter.escape_default().to_string(),
        _ if letter == quote => format!("\\{quote}"),
        '\0'..='\x1f' | '\x7f'..='\u{a0}' | '\u{ad}' => format!("\\x{:02x}", letter as u32),
        _ if letter != ' ' && letter.is_whitespace() => format!("\\u{:04x}", letter as u32),
        _ => letter.to_string(),
    };
    format!("{quote}{}{quote}", text.chars().map(escape).join(""))
}

/// Rust and Python use an exponent from the same sizes on, but Python gives it a sign and two digits.
fn real(number: f64) -> String {
    let text = format!("{number:?}");
    match text
        .split_once('e')
        .and_then(|(digits, power)| Some((digits, power.parse::<i32>().ok()?)))
    {
        Some((digits, power)) => format!("{digits}e{power:+03}"),
        None => text.to_lowercase(),
    }
}

/// As Python's `json.dumps` with its usual spaces, and with all of Unicode.
pub fn json_text(value: &serde_json::Value) -> String {
    Dumps { item: ", ", key: ": ", margin: None, depth: 0, is_empty: false }.write(value)
}

/// Transformers puts `json.dumps` in the place of Jinja's filter.
fn to_json(value: Value, ensure_ascii: Option<bool>, options: Kwargs) -> Result<String, Error> {
    let margin = match options.get::<Option<Value>>("indent")?.filter(|it| !it.is_none()) {
        Some(text) if text.as_str().is_some() => Some(text.to_string()),
        width => width.map(u8::try_from).transpose()?.map(|width| " ".repeat(width.into())),
    };
    let separators: Option<Vec<String>> = options.get("separators")?;
    let ensure_ascii = ensure_ascii.or(options.get("ensure_ascii")?) == Some(true);
    if value.is_undefined() {
        return Err(fail("`tojson` is given a value that is not defined"));
    }
    let mut value = serde_json::to_value(value).map_err(fail)?;
    if options.get::<Option<bool>>("sort_keys")? == Some(true) {
        value.sort_all_objects();
    }
    options.assert_all_used()?;
    let (item, key) = match separators.as_deref() {
        Some([item, key]) => (item.as_str(), key.as_str()),
        _ => (if margin.is_some() { "," } else { ", " }, ": "),
    };
    let json = Dumps { item, key, margin, depth: 0, is_empty: false }.write(&value);
    if !ensure_ascii {
        return Ok(json);
    }
    let escape = |unit: u16| match u8::try_from(unit) {
        Ok(byte) if byte < 0x7f => char::from(byte).to_string(),
        _ => format!("\\u{unit:04x}"),
    };
    Ok(json.encode_utf16().map(escape).collect())
}

/// The options of `json.dumps`, and where its output stands.
struct Dumps<'a> {
    item: &'a str,
    key: &'a str,
    margin: Option<String>,
    depth: usize,
    /// Whether nothing has followed the last opening bracket.
    is_empty: bool,
}

impl Dumps<'_> {
    fn write(self, value: &serde_json::Value) -> String {
        let mut json = Serializer::with_formatter(Vec::new(), self);
        value.serialize(&mut json).expect("a JSON value can be written to memory");
        String::from_utf8(json.into_inner()).expect("it was written from strings")
    }

    fn open<W: io::Write + ?Sized>(&mut self, out: &mut W, bracket: &[u8]) -> io::Result<()> {
        (self.depth, self.is_empty) = (self.depth + 1, true);
        out.write_all(bracket)
    }

    fn close<W: io::Write + ?Sized>(&mut self, out: &mut W, bracket: &[u8]) -> io::Result<()> {
        self.depth -= 1;
        if !std::mem::take(&mut self.is_empty) {
            self.new_line(out)?;
        }
        out.write_all(bracket)
    }

    fn new_line<W: io::Write + ?Sized>(&self, out: &mut W) -> io::Result<()> {
        self.margin.iter().try_for_each(|margin| write!(out, "\n{}", margin.repeat(self.depth)))
    }
}

impl Formatter for Dumps<'_> {
    fn write_f64<W: io::Write + ?Sized>(&mut self, out: &mut W, number: f64) -> io::Result<()> {
        out.write_all(real(number).as_bytes())
    }

    fn begin_array<W: io::Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.open(out, b"[")
    }

    fn end_array<W: io::Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.close(out, b"]")
    }

    fn begin_object<W: io::Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.open(out, b"{")
    }

    fn end_object<W: io::Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.close(out, b"}")
    }

    fn begin_array_value<W: io::Write + ?Sized>(
        &mut self,
        out: &mut W,
        first: bool,
    ) -> io::Result<()> {
        self.is_empty = false;
        out.write_all(if first { b"" } else { self.item.as_bytes() })?;
        self.new_line(out)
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

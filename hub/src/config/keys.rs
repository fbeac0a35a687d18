//! The keys of one JSON object, read with their types. It remembers which were read, so that the
//! rest can be judged.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;
use std::rc::Rc;

use palmc_ir::Diagnostic;
use serde_json::{Map, Value};

use super::json::real;
use crate::Result;

pub type Object = Map<String, Value>;

pub struct Keys {
    file: String,
    /// The keys that lead to this object, each with a dot.
    prefix: String,
    given: Object,
    defaults: Object,
    spellings: BTreeMap<&'static str, &'static str>,
    read: RefCell<BTreeSet<String>>,
    /// Those that its sections ignore.
    within: Rc<RefCell<Vec<String>>>,
}

impl Keys {
    pub fn new(file: String, given: Object) -> Self {
        let (prefix, defaults, spellings, read, within) = Default::default();
        Self { file, prefix, given, defaults, spellings, read, within }
    }

    /// An object that stands under `key`.
    pub fn section(&self, key: &str, given: Object) -> Self {
        let (prefix, within) = (format!("{}{key}.", self.prefix), self.within.clone());
        Self { prefix, within, ..Self::new(self.file.clone(), given) }
    }

    /// What absent keys mean. A key that is null is not absent.
    pub fn defaults(&mut self, defaults: Value) {
        self.defaults.extend(Object::parse(&defaults).unwrap_or_default());
    }

    /// From now on, `key` is looked for under another name.
    pub fn respell(&mut self, key: &'static str, spelling: &'static str) {
        self.spellings.insert(key, spelling);
    }

    /// As [`Keys::respell`], where either name will do.
    pub fn allow_spelling(&mut self, key: &'static str, spelling: &'static str) -> Result<()> {
        self.respell_as_either(key, [key, spelling])
    }

    /// From now on, `key` is looked for under two names, which must agree if both are given.
    pub fn respell_as_either(
        &mut self,
        key: &'static str,
        [first, second]: [&'static str; 2],
    ) -> Result<()> {
        if let Some(value) = self.given.get(first) {
            self.expect(second, value.clone())?;
        }
        self.respell(key, if self.given.contains_key(first) { first } else { second });
        Ok(())
    }

    pub fn optional<T: Setting>(&self, key: &str) -> Result<Option<T>> {
        let value = self.given(key).or(self.defaults.get(key)).filter(|value| !value.is_null());
        let wrong = || self.error(key, format!("but must be {}", T::WHAT));
        value.map(|value| T::parse(value).ok_or_else(wrong)).transpose()
    }

    pub fn get<T: Setting>(&self, key: &str) -> Result<T> {
        self.optional(key)?.ok_or_else(|| self.error(key, format!("but must be {}", T::WHAT)))
    }

    pub fn flag(&self, key: &str) -> Result<bool> {
        Ok(self.optional(key)?.unwrap_or_default())
    }

    /// For a number that is switched off by 0 as well as by null.
    pub fn nonzero(&self, key: &str) -> Result<Option<f64>> {
        if self.given(key).and_then(Value::as_f64) == Some(0.0) {
            return Ok(None);
        }
        self.optional(key)
    }

    /// For a key that Transformers reads, and of which palmc supports one value.
    pub fn expect(&self, key: &str, expected: impl Into<Value>) -> Result<()> {
        let expected = expected.into();
        match self.given(key) {
            Some(value) if !value.is_null() && !is_same(value, &expected) => {
                Err(self.error(key, format!("but for this model palmc supports only {expected}")))
            }
            _ => Ok(()),
        }
    }

    /// For a key that Transformers does not read. It needs no mention if it says what is true anyway.
    pub fn may_restate(&self, key: &str, fact: impl Into<Value>) {
        if self.given.get(key).is_some_and(|value| is_same(value, &fact.into())) {
            self.read.borrow_mut().insert(key.to_owned());
        }
    }

    /// From now on, `key` counts as absent, since the family has none of that name.
    pub fn lacks(&mut self, key: &'static str) {
        self.respell(key, "");
    }

    /// Ends the reading of a section.
    pub fn ignore_the_rest(&self) {
        let unread = self.unread().into_iter().filter(|(_, value)| !value.is_null());
        self.within.borrow_mut().extend(unread.map(|(key, _)| self.path(key)));
    }

    /// With the keys that lead to it.
    pub fn path(&self, key: &str) -> String {
        format!("{}{key}", self.prefix)
    }

    pub fn ignored_within(&self) -> Vec<String> {
        self.within.take()
    }

    pub fn ignore(&self, key: &str) {
        self.given(key);
    }

    pub fn unread(&self) -> Vec<(&str, &Value)> {
        let unread = self.given.iter().filter(|(key, _)| !self.read.borrow().contains(*key));
        unread.map(|(key, value)| (key.as_str(), value)).collect()
    }

    /// ``config.json: `key` is 3, {complaint}``.
    pub fn error(&self, key: &str, complaint: impl Display) -> Diagnostic {
        const SHOWN: usize = 60;
        let value = match self.given(key).map(Value::to_string) {
            Some(text) if text.len() > SHOWN => format!("{text:.SHOWN$}..."),
            Some(text) => text,
            None => match self.defaults.get(key) {
                Some(default) if !default.is_null() => format!("{default} by default"),
                _ => "missing".to_owned(),
            },
        };
        let Self { file, prefix, .. } = self;
        let key = self.spelling(key).escape_debug();
        Diagnostic::new(format!("{file}: `{prefix}{key}` is {value}, {complaint}"))
    }

    fn spelling<'a>(&self, key: &'a str) -> &'a str {
        self.spellings.get(key).copied().unwrap_or(key)
    }

    fn given(&self, key: &str) -> Option<&Value> {
        self.read.borrow_mut().insert(self.spelling(key).to_owned());
        self.given.get(self.spelling(key))
    }
}

fn is_same(a: &Value, b: &Value) -> bool {
    a == b || a.is_number() && a.as_f64() == b.as_f64()
}

/// Of a tensor's elements.
pub struct Share(pub f64);

/// Its lower end, and its upper one, which may be infinite.
pub struct Interval(pub f64, pub f64);

pub trait Setting: Sized {
    const WHAT: &str;
    fn parse(value: &Value) -> Option<Self>;
}

macro_rules! setting {
    ($type:ty, $what:literal, $parse:expr) => {
        impl Setting for $type {
            const WHAT: &str = $what;
            fn parse(value: &Value) -> Option<Self> {
                ($parse as fn(&Value) -> Option<Self>)(value)
            }
        }
    };
}

setting!(u64, "a whole number from 1 to 2147483647", |it| whole(it).filter(|&size| size > 0));
setting!(usize, "a whole number", |it| whole(it).map(|count| count as usize));
setting!(f64, "a number above 0", |it| it.as_f64().filter(|&number| number > 0.0));
setting!(i64, "a whole number", Value::as_i64);
setting!(Share, "at least 0 and below 1", |it| it
    .as_f64()
    .filter(|it| (0.0..1.0).contains(it))
    .map(Share));
setting!(Interval, "two numbers in rising order, of which the last is above 0", interval);
setting!(bool, "true or false", Value::as_bool);
setting!(String, "a string", |it| it.as_str().map(str::to_owned));
setting!(Object, "an object", |it| it.as_object().cloned());
setting!(Vec<f64>, "a list of numbers above 0", list);
setting!(Vec<usize>, "a list of whole numbers", list);
setting!(Vec<String>, "a list of strings", list);

fn whole(value: &Value) -> Option<u64> {
    let number = value.as_f64().filter(|number| number.fract() == 0.0)?;
    (0.0..=i32::MAX.into()).contains(&number).then_some(number as u64)
}

fn interval(value: &Value) -> Option<Interval> {
    let [low, high] = &value.as_array()?[..] else { return None };
    let (low, high) = (real(low)?, real(high)?);
    (low <= high && low < f64::INFINITY && high > 0.0).then_some(Interval(low, high))
}

fn list<T: Setting>(value: &Value) -> Option<Vec<T>> {
    value.as_array()?.iter().map(T::parse).collect()
}

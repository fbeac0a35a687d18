//! Reads the IR from text. Whatever is well formed is read: the verifier judges the rest.

use std::ops::Range;

use itertools::Itertools;
use rustc_hash::FxHashMap;
use strum::IntoEnumIterator;

use super::Attribute;
use super::lexer::{END_OF_LINE, is_word, next_token};
use crate::hardware::MAX_DEVICES;
use crate::{
    Axis, AxisKind, Block, DType, Deal, Diagnostic, Dim, Dims, FileId, Function, Fusion, Input,
    Mesh, MeshAxis, Op, OpKind, Origin, Role, Span, Type, Value, ValueInfo, nearest_name,
};

pub const MOST_IR_BYTES: usize = 1 << 28;
const MOST_NESTED_LOOPS: usize = 64;
const MOST_RANK: usize = 64;

/// Each op's span is its place in the text.
pub struct Parsed {
    pub function: Function,
    pub dims: Dims,
    pub mesh: Mesh,
}

pub(crate) type Result<T> = std::result::Result<T, Diagnostic>;

pub fn parse(text: &str, file: FileId) -> Result<Parsed> {
    if text.len() > MOST_IR_BYTES {
        return Err(Diagnostic::new(format!("IR text may have up to {} MiB", MOST_IR_BYTES >> 20)));
    }
    let blanks = OpKind::blanks().map(|mut blank| (blank.spelling().0, blank)).collect();
    let mut parser = Parser {
        text,
        file,
        token: next_token(text, 0),
        parsed: Parsed {
            function: Function::default(),
            dims: Dims::default(),
            mesh: Mesh::default(),
        },
        blanks,
        dims: FxHashMap::default(),
        values: FxHashMap::default(),
        result_dtype: DType::F32,
    };
    parser.file()?;
    Ok(parser.parsed)
}

pub(crate) struct Parser<'a> {
    text: &'a str,
    file: FileId,
    /// The next one.
    token: Range<usize>,
    parsed: Parsed,
    blanks: FxHashMap<&'static str, OpKind>,
    dims: FxHashMap<&'a str, Dim>,
    values: FxHashMap<&'a str, Value>,
    /// That of the first result of the op that is being read.
    pub result_dtype: DType,
}

impl<'a> Parser<'a> {
    fn file(&mut self) -> Result<()> {
        self.skip_blank_lines();
        if self.eat("mesh") {
            self.mesh()?;
        }
        while self.eat("dim") {
            self.declare_dim()?;
        }
        self.expect("fn")?;
        self.parsed.function.body = self.block(0)?;
        self.skip_blank_lines();
        if self.token.is_empty() { Ok(()) } else { Err(self.expected("the end of the text")) }
    }

    fn mesh(&mut self) -> Result<()> {
        let line = self.span();
        let axes = self.separated(|this| {
            let name = this.peek();
            let is_named = |kind: &AxisKind| name.split('.').next() == Some(kind.name());
            let kind = this.word_as("a mesh axis", |_| AxisKind::ALL.into_iter().find(is_named))?;
            this.expect("=")?;
            let size =
                this.word_as("a size of 2 or more", |it| it.parse().ok().filter(|&n| n > 1))?;
            Ok((name, MeshAxis { kind, size }))
        })?;
        let (names, axes): (Vec<_>, Vec<_>) = axes.into_iter().unzip();
        let fail = |message: String| Err(Diagnostic::new(message).label(line, ""));
        if axes.iter().map(|axis| axis.size).fold(1, u64::saturating_mul) > MAX_DEVICES {
            return fail(format!("a mesh may have up to {MAX_DEVICES} devices"));
        }
        let mesh = Mesh { axes: axes.into_iter().sorted_by_key(|axis| axis.kind).collect() };
        let proper = mesh.all().map(|axis| mesh.name(axis)).collect_vec();
        if names != proper {
            return fail(format!("these axes are written {}", proper.join(", ")));
        }
        self.parsed.mesh = mesh;
        self.end_of_line()
    }

    fn declare_dim(&mut self) -> Result<()> {
        if self.dims.contains_key(self.peek()) {
            return Err(self.error(format!("`{}` is declared twice", self.peek())));
        }
        let name = self.word_as("a name", Some)?;
        self.expect("=")?;
        let size = self.word_as("a size", |word| word.parse().ok().filter(|&size| size > 0))?;
        let origin = if self.eat("tile") {
            Origin::Tile(self.after("of")?)
        } else if self.eat("shards") {
            Origin::Shards(self.after("of")?)
        } else if self.eat("excerpt") {
            Origin::Excerpt(self.after("of")?)
        } else if self.eat("dealt") {
            let deal = Deal { counts: self.after("as")?, stages: self.after("to")? };
            if !deal.covers(size) {
                return Err(self.error(format!("this does not deal {size} layers to its stages")));
            }
            Origin::Dealt(deal)
        } else if self.eat("fused") {
            let (parts, axes) = (self.after("from")?, self.after("over")?);
            Origin::Fused(Fusion { parts, axes, local_size: self.after("local")? })
        } else {
            Origin::Plain
        };
        self.dims.insert(name, self.parsed.dims.add_from(origin, name, size));
        self.end_of_line()
    }

    /// `depth` counts the loops around it. Only the function's own block has roles.
    fn block(&mut self, depth: usize) -> Result<Block> {
        if depth > MOST_NESTED_LOOPS {
            return Err(self.error(format!("loops nest more than {MOST_NESTED_LOOPS} deep")));
        }
        let mut block = Block::default();
        self.expect("(")?;
        self.skip_blank_lines();
        while !self.eat(")") {
            block.params.push(self.definition()?);
            if depth == 0 {
                let role = self.role()?;
                self.parsed.function.param_roles.push(role);
            }
            if self.peek() != ")" {
                self.expect(",")?;
            }
            self.skip_blank_lines();
        }
        self.expect("{")?;
        self.end_of_line()?;
        let last = if depth == 0 { "return" } else { "yield" };
        while !self.eat(last) {
            if !is_word(self.peek()) || ["return", "yield"].contains(&self.peek()) {
                return Err(self.expected(&format!("an op or `{last}`")));
            }
            block.ops.push(self.op(depth)?);
        }
        block.results = self.uses(|this| {
            if depth == 0 {
                let role = this.role()?;
                this.parsed.function.result_roles.push(role);
            }
            Ok(())
        })?;
        self.end_of_line()?;
        self.expect("}")?;
        Ok(block)
    }

    fn op(&mut self, depth: usize) -> Result<Op> {
        let results = self.separated(Self::definition)?;
        self.result_dtype = self.parsed.function.ty(results[0]).dtype;
        self.expect("=")?;
        let span = self.span();
        let mut kind = self.known("op", |this| &this.blanks)?;
        for (keyword, attribute) in kind.spelling().1 {
            if !attribute.may_be_left_out() || self.peek() == keyword {
                if !keyword.is_empty() {
                    self.expect(keyword)?;
                }
                attribute.read(self)?;
            }
        }
        let operands = self.uses(|_| Ok(()))?;
        if let OpKind::Loop(repeat) = &mut kind {
            repeat.body = self.block(depth + 1)?;
        }
        self.end_of_line()?;
        Ok(Op { kind, operands, results, span })
    }

    /// A name that is defined again is the same value, for the verifier to refuse.
    fn definition(&mut self) -> Result<Value> {
        let name = self.word_as("a value", Some)?;
        self.expect(":")?;
        let (ty, mut names) = (self.ty()?, Vec::new());
        while self.eat("as") {
            names.push(self.word_as("a name", Some)?.into());
        }
        let info = ValueInfo { ty, names, between_layers: self.eat("between_layers") };
        let values = &mut self.parsed.function.values;
        Ok(*self.values.entry(name).or_insert_with(|| {
            values.push(info);
            Value(values.len() as u32 - 1)
        }))
    }

    /// Any number of values, with whatever `then` reads after each.
    fn uses(&mut self, mut then: impl FnMut(&mut Self) -> Result<()>) -> Result<Vec<Value>> {
        if !is_word(self.peek()) {
            return Ok(Vec::new());
        }
        self.separated(|this| {
            let value = this.known("value", |this| &this.values)?;
            then(this).map(|()| value)
        })
    }

    fn role(&mut self) -> Result<Role> {
        self.expect("is")?;
        let mut role = self.word_as("a role, such as `weight 0` or `loss`", |word| {
            let inputs =
                Input::ALL.into_iter().chain([Input::Row, Input::Integer(0), Input::Real(0)]);
            let mut roles = Role::iter().chain(inputs.map(Role::Input));
            roles.find(|role| role.to_string().split(' ').next() == Some(word))
        })?;
        if let Some(index) = role.index_mut() {
            index.read(self)?;
        }
        Ok(role)
    }

    fn ty(&mut self) -> Result<Type> {
        let span = self.span();
        let dtype = self.word_as("a type", |word| DType::iter().find(|it| it.name() == word))?;
        let mut ty = Type::new(dtype, []);
        ty.dims = self.list(|this| {
            let (dim, mut axes) = (this.dim()?, Vec::new());
            while this.eat("/") {
                axes.extend(this.axes()?);
            }
            ty.layout.set(dim, &axes);
            Ok(dim)
        })?;
        if ty.dims.len() > MOST_RANK {
            let message = format!("a type may have up to {MOST_RANK} dimensions");
            return Err(Diagnostic::new(message).label(span, ""));
        }
        while self.eat("+") {
            ty.layout.pending.extend(self.axes()?);
        }
        if self.eat("on") {
            self.expect("host")?;
            ty.layout.on_host = true;
        }
        Ok(ty)
    }

    pub fn dim(&mut self) -> Result<Dim> {
        self.known("dimension", |this| &this.dims)
    }

    pub fn axis(&mut self) -> Result<Axis> {
        let mesh = self.parsed.mesh.clone();
        self.word_as("an axis of the mesh", |word| mesh.all().find(|&it| mesh.name(it) == word))
    }

    /// One axis, or all the factors of a kind.
    fn axes(&mut self) -> Result<Vec<Axis>> {
        let kind = AxisKind::ALL.into_iter().find(|kind| kind.name() == self.peek());
        match kind.map(|kind| self.parsed.mesh.of_kind(kind)) {
            Some(factors) if !factors.is_empty() => self.word_as("", |_| Some(factors)),
            _ => Ok(vec![self.axis()?]),
        }
    }

    /// What the next word stands for in a table.
    fn known<T: Clone>(
        &mut self,
        what: &str,
        table: fn(&Self) -> &FxHashMap<&'a str, T>,
    ) -> Result<T> {
        let word = self.peek();
        let found = table(self).get(word).cloned();
        if found.is_some() || !is_word(word) {
            return self.word_as(&format!("the name of the {what}"), |_| found);
        }
        let error = self.error(format!("there is no {what} `{}`", shortened(word)));
        Err(match nearest_name(shortened(word), table(self).keys().map(|name| shortened(name))) {
            Some(near) => error.hint(format!("did you mean `{near}`?")),
            None => error,
        })
    }

    pub fn attribute<T: Attribute + Default>(&mut self) -> Result<T> {
        let mut attribute = T::default();
        attribute.read(self).map(|()| attribute)
    }

    fn after<T: Attribute + Default>(&mut self, keyword: &str) -> Result<T> {
        self.expect(keyword)?;
        self.attribute()
    }

    /// In square brackets.
    pub fn list<T>(&mut self, item: impl FnMut(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        self.expect("[")?;
        let items = if self.peek() == "]" { Vec::new() } else { self.separated(item)? };
        self.expect("]").map(|()| items)
    }

    /// One or more, with commas between them.
    fn separated<T>(&mut self, mut item: impl FnMut(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        let mut items = vec![item(self)?];
        while self.eat(",") {
            items.push(item(self)?);
        }
        Ok(items)
    }

    pub fn word_as<T>(
        &mut self,
        expected: &str,
        read: impl FnOnce(&'a str) -> Option<T>,
    ) -> Result<T> {
        let word = self.peek();
        let found = Some(word).filter(|word| is_word(word)).and_then(read);
        let found = found.ok_or_else(|| self.expected(expected))?;
        self.eat(word);
        Ok(found)
    }

    pub fn expect(&mut self, token: &str) -> Result<()> {
        if self.eat(token) { Ok(()) } else { Err(self.expected(&format!("`{token}`"))) }
    }

    fn end_of_line(&mut self) -> Result<()> {
        if self.peek() != END_OF_LINE {
            return Err(self.expected("the end of the line"));
        }
        self.skip_blank_lines();
        Ok(())
    }

    fn skip_blank_lines(&mut self) {
        while self.eat(END_OF_LINE) {}
    }

    fn eat(&mut self, token: &str) -> bool {
        let is_next = self.peek() == token;
        if is_next {
            self.token = next_token(self.text, self.token.end);
        }
        is_next
    }

    fn peek(&self) -> &'a str {
        &self.text[self.token.clone()]
    }

    fn span(&self) -> Span {
        Span { file: self.file, start: self.token.start as u32, end: self.token.end as u32 }
    }

    fn error(&self, message: String) -> Diagnostic {
        Diagnostic::new(message).label(self.span(), "")
    }

    fn expected(&self, what: &str) -> Diagnostic {
        let found = match self.peek() {
            "" => "the end of the text".to_owned(),
            END_OF_LINE => "the end of the line".to_owned(),
            token => format!("`{}`", shortened(token)),
        };
        self.error(format!("expected {what}, found {found}"))
    }
}

fn shortened(word: &str) -> &str {
    &word[..word.floor_char_boundary(64)]
}

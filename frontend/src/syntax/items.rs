//! What stands at the top level of a file.

use palmc_ir::{DType, Diagnostic, nearest_name};

use super::ast::{Annotation, Cluster, Entry, File, Function, Global, Parameter, Use};
use super::lexer::Kind;
use super::parser::{Parsed, Parser};

const ITEMS: [&str; 8] = ["use", "dim", "const", "fn", "model", "train", "cluster", "plan"];

impl Parser<'_> {
    pub fn file(&mut self) -> File {
        let mut file = File::default();
        while !self.at(Kind::End) {
            self.line(|parser| parser.item(&mut file));
        }
        file
    }

    fn item(&mut self, file: &mut File) -> Parsed<()> {
        let word = self.text(self.peek());
        if !ITEMS.contains(&word) {
            let hint = match nearest_name(word, ITEMS).filter(|_| self.at(Kind::Name)) {
                Some(near) => format!("did you mean `{near}`?"),
                None => format!("a file holds `{}`", ITEMS.join("`, `")),
            };
            let error = Diagnostic::new("expected a declaration").label(self.peek().span, "");
            return self.fail(error.hint(hint));
        }
        if word != "model" {
            self.bump();
        }
        match word {
            "use" => file.uses.push(self.import()?),
            "fn" => file.functions.push(self.function()?),
            "model" => file.models.push(self.function()?),
            "cluster" => file.clusters.push(self.cluster()?),
            "train" => file.train.extend(self.braced(Self::entry)?),
            "plan" => file.plan.extend(self.braced(Self::entry)?),
            _ => {
                let bindings = self.separated(Self::binding)?.into_iter();
                let is_dim = word == "dim";
                file.globals.extend(bindings.map(|binding| Global { is_dim, binding }));
            }
        }
        Ok(())
    }

    fn import(&mut self) -> Parsed<Use> {
        let mut path = vec![self.ident()?];
        while self.eat(Kind::Dot) {
            path.push(self.ident()?);
        }
        let span = self.span_from(path[0].span);
        let has_alias = self.continuation().is_some() && self.text(self.peek()) == "as";
        let alias = has_alias.then(|| self.expect_word("as").and_then(|_| self.ident()));
        Ok(Use { path, span, alias: alias.transpose()? })
    }

    fn function(&mut self) -> Parsed<Function> {
        let name = self.ident()?;
        self.expect(Kind::OpenParen, "`(`")?;
        let parameters = self.bracketed(Kind::CloseParen, Self::parameter)?;
        self.distinct(parameters.iter().map(|parameter| &parameter.name))?;
        let result = self.eat(Kind::Arrow).then(|| self.annotation()).transpose()?;
        Ok(Function { name, parameters, result, body: self.block()? })
    }

    fn parameter(&mut self) -> Parsed<Parameter> {
        let name = self.ident()?;
        let annotation = self.eat(Kind::Colon).then(|| self.annotation()).transpose()?;
        let default = self.eat(Kind::Assign).then(|| self.expression()).transpose()?;
        Ok(Parameter { name, annotation, default })
    }

    fn annotation(&mut self) -> Parsed<Annotation> {
        let word = self.text(self.peek());
        let named = [DType::F32, DType::I32, DType::Bool].into_iter().find(|d| d.name() == word);
        if named.is_some() {
            self.bump();
            if !self.at(Kind::OpenBracket) {
                return self.unexpected("`[` and the dimensions, or `[]` for a scalar");
            }
        }
        Ok(Annotation { dtype: named.unwrap_or(DType::F32), dims: self.expression()? })
    }

    fn cluster(&mut self) -> Parsed<Cluster> {
        let name = self.expression()?;
        if !self.eat(Kind::Comma) {
            return Ok(Cluster { name, slices: None });
        }
        self.expect_word("slices")?;
        self.expect(Kind::Colon, "`:`")?;
        Ok(Cluster { name, slices: Some(self.expression()?) })
    }

    fn entry(&mut self) -> Parsed<Entry> {
        let key = self.ident()?;
        if self.continuation().is_none() || self.at(Kind::Colon) {
            return self.unexpected("`=`");
        }
        let patterns = (!self.at(Kind::Assign)).then(|| self.expression()).transpose()?;
        let value = self.eat(Kind::Assign).then(|| self.expression()).transpose()?;
        self.eat(Kind::Comma);
        Ok(Entry { key, patterns, value })
    }
}

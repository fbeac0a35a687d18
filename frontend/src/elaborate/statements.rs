//! Runs blocks. A statement that fails poisons its names, and the block goes on.

use palmc_ir::Diagnostic;

use super::errors::{Failed, Result};
use super::metrics::MetricKind;
use super::names::Local;
use super::value::Val;
use super::{DimOrigin, Elaborator};
use crate::syntax::ast::{Binding, Block, Expr, Ident, Statement};

impl<'a> Elaborator<'a> {
    pub(super) fn block(&mut self, block: &'a Block) -> Result<Val> {
        self.scoped(|this| {
            this.statements(&block.statements)?;
            block.result.as_ref().map_or(Ok(Val::None), |result| this.eval(result))
        })
    }

    pub(super) fn statements(&mut self, statements: &'a [Statement]) -> Result<()> {
        for statement in statements {
            // What follows a failed `assert`, or a failure in the library, would only echo it.
            let is_final = self.in_std() || matches!(statement, Statement::Expr(_));
            if self.statement(statement).is_err() && (is_final || self.errors.stopped) {
                return Err(Failed);
            }
        }
        Ok(())
    }

    fn statement(&mut self, statement: &'a Statement) -> Result<()> {
        match statement {
            Statement::Let(Binding { name, value }) => {
                let val = self.eval_named(value, Some(&name.name));
                self.bind_let(name, val)
            }
            Statement::Unpack(names, value) => {
                let items = self.unpack(names, value);
                self.each(names.iter().enumerate(), |this, (at, name)| {
                    let item = items.as_ref().map(|items| items[at].clone());
                    this.bind_let(name, item.map_err(|failed| *failed))
                })
            }
            Statement::Dim(bindings) => self.each(bindings, |this, binding| {
                let dim = this.local_dim(binding);
                this.bind(&binding.name, dim.map(Local::Val))
            }),
            Statement::Param(storage) => self.each(&storage.names, |this, name| {
                let param = this.param(name, storage);
                this.bind(name, param.map(|param| Local::Val(param.into())))
            }),
            Statement::State(storage) => self.each(&storage.names, |this, name| {
                let slot = this.state(name, storage);
                this.bind(name, slot.map(Local::State))
            }),
            Statement::Update(binding) => self.update(binding),
            Statement::Auxiliary(binding) => self.metric(MetricKind::Auxiliary, binding),
            Statement::Metric(binding) => self.metric(MetricKind::Plain, binding),
            Statement::Observe(binding) => self.observe(binding),
            Statement::Expr(expr) => self.effect(expr),
        }
    }

    /// Runs for every item, even after one fails.
    fn each<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        run: impl Fn(&mut Self, T) -> Result<()>,
    ) -> Result<()> {
        let mut outcome = Ok(());
        for item in items {
            self.steps += 1;
            outcome = run(self, item).and(outcome);
        }
        outcome
    }

    fn bind(&mut self, name: &'a Ident, local: Result<Local>) -> Result<()> {
        self.frame.bind(&name.name, local.clone().unwrap_or(Local::Val(Val::Poison)));
        local.map(drop)
    }

    fn bind_let(&mut self, name: &'a Ident, val: Result<Val>) -> Result<()> {
        if let (Ok(Val::Tensor(tensor)), false) = (&val, self.in_std()) {
            let names = &mut self.builders[tensor.stage as usize].info_mut(tensor.value).names;
            if !names.contains(&name.name) {
                names.push(name.name.clone());
            }
            self.steps += names.len() as u64 / 16;
        }
        self.bind(name, val.map(Local::Val))
    }

    fn unpack(&mut self, names: &[Ident], value: &'a Expr) -> Result<Vec<Val>> {
        let list = self.argument(value)?;
        let items = self.list(&list)?;
        if items.len() != names.len() {
            let message =
                format!("expected a list of {}, found one of {}", names.len(), items.len());
            return self.fail(self.error(message).hint("give one name to each item"));
        }
        Ok(items.into_iter().map(|item| item.val).collect())
    }

    fn local_dim(&mut self, Binding { name, value }: &'a Binding) -> Result<Val> {
        let size = self.argument(value)?;
        let size = self.dim_size(&name.name, &size)?;
        Ok(Val::Dim(self.made_dim(DimOrigin::Declared(name.span), &name.name, size)))
    }

    fn effect(&mut self, expr: &'a Expr) -> Result<()> {
        if let Val::None = self.eval(expr)? {
            return Ok(());
        }
        let hint = "name it with `let`; to continue an expression, end its line with the operator";
        self.fail(Diagnostic::new("this value is never used").label(expr.span, "").hint(hint))
    }
}

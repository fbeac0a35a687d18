//! Evaluates expressions.

use palmc_ir::{Comparison, Diagnostic, Func};

use super::Elaborator;
use super::elementwise::Math;
use super::errors::Result;
use super::value::{Arg, Val, except};
use crate::limits;
use crate::syntax::ast::{Block, Expr, ExprKind, Operator};

impl<'a> Elaborator<'a> {
    pub(super) fn eval(&mut self, expr: &'a Expr) -> Result<Val> {
        self.eval_named(expr, None)
    }

    pub(super) fn argument(&mut self, expr: &'a Expr) -> Result<Arg> {
        Ok(self.eval(expr)?.at(expr.span))
    }

    /// `name` is that of the `let` which the expression is bound to.
    pub(super) fn eval_named(&mut self, expr: &'a Expr, name: Option<&'a str>) -> Result<Val> {
        self.here = expr.span;
        self.spend(1)?;
        if self.depth >= limits::EVALUATION_DEPTH {
            let limit = limits::EVALUATION_DEPTH;
            let message = format!("expressions nest more than {limit} deep, counted through calls");
            return self.stop(self.error(message).hint("give their parts names with `let`"));
        }
        self.depth += 1;
        let val = self.eval_kind(expr, name);
        self.depth -= 1;
        self.here = expr.span;
        val
    }

    fn eval_kind(&mut self, expr: &'a Expr, name: Option<&'a str>) -> Result<Val> {
        match &expr.kind {
            ExprKind::None => Ok(Val::None),
            ExprKind::Bool(value) => Ok(Val::Bool(*value)),
            ExprKind::Int(value) => Ok(Val::Int(*value)),
            ExprKind::Real(value) => Ok(Val::Real(*value)),
            ExprKind::Str(text) => Ok(Val::Str(text.clone())),
            ExprKind::Name(ident) => self.resolve(ident),
            ExprKind::Qualified(module, function) => self.resolve_qualified(module, function),
            ExprKind::List(items) => {
                let items = self.operands(expr, items)?;
                self.bounded(Val::List(items.into_iter().map(|item| item.val).collect()))
            }
            ExprKind::Negate(operand) => self.unary(expr, Func::Neg, operand),
            ExprKind::Not(operand) => self.unary(expr, Func::Not, operand),
            ExprKind::Binary(operator, sides) => self.binary(expr, *operator, sides),
            ExprKind::Call(call) => self.call(call, expr.span, name),
            ExprKind::Item(parts) => {
                let parts = self.operands(expr, &parts[..])?;
                self.item(&parts[0], &parts[1])
            }
            ExprKind::Lookup(parts) => {
                let parts = self.operands(expr, &parts[..])?;
                self.lookup(&parts[0], &parts[1], &parts[2])
            }
            ExprKind::If(branches, otherwise) => self.conditional(branches, otherwise.as_ref()),
            ExprKind::Repeat(repeat) => self.repeat(repeat),
            ExprKind::Scan(scan) => self.scan(scan),
        }
    }

    /// Evaluates them all, so that the errors of each are reported.
    fn operands(&mut self, parent: &Expr, exprs: &'a [Expr]) -> Result<Vec<Arg>> {
        let operands: Vec<_> = exprs.iter().map(|expr| self.argument(expr)).collect();
        self.here = parent.span;
        operands.into_iter().collect()
    }

    fn unary(&mut self, expr: &Expr, func: Func, operand: &'a Expr) -> Result<Val> {
        let operands = self.operands(expr, std::slice::from_ref(operand))?;
        self.elementwise(Math::Ir(func), &operands)
    }

    fn binary(&mut self, expr: &Expr, operator: Operator, sides: &'a [Expr; 2]) -> Result<Val> {
        let left = self.argument(&sides[0]);
        match (operator, left.as_ref().map(|left| &left.val)) {
            (Operator::And, Ok(Val::Bool(false))) | (Operator::Or, Ok(Val::Bool(true))) => {
                return left.map(|left| left.val);
            }
            (Operator::And | Operator::Or, Err(&failed)) => return Err(failed),
            _ => {}
        }
        let right = self.argument(&sides[1]);
        self.here = expr.span;
        self.operate(operator, [left?, right?])
    }

    fn operate(&mut self, operator: Operator, sides: [Arg; 2]) -> Result<Val> {
        let [left, right] = &sides;
        if let Some(val) = self.operate_on_layer(operator, left, right)? {
            return Ok(val);
        }
        let is_whole = |side: &Arg| {
            matches!(side.val, Val::None | Val::Str(_) | Val::List(_) | Val::Function(_))
        };
        let math = match operator {
            Operator::Compare(test @ (Comparison::Eq | Comparison::Ne))
                if sides.iter().any(is_whole) =>
            {
                return Ok(Val::Bool(left.val.same(&right.val) == (test == Comparison::Eq)));
            }
            Operator::Add | Operator::Sub if matches!(left.val, Val::List(_)) => {
                return self.combine_lists(operator, left, right);
            }
            Operator::MatMul => return self.matmul(left, right),
            Operator::FloorDiv => Math::FloorDiv,
            Operator::Mod => Math::Mod,
            Operator::Or => Math::Ir(Func::Or),
            Operator::And => Math::Ir(Func::And),
            Operator::Compare(test) => Math::Ir(Func::Compare(test)),
            Operator::Add => Math::Ir(Func::Add),
            Operator::Sub => Math::Ir(Func::Sub),
            Operator::Mul => Math::Ir(Func::Mul),
            Operator::Div => Math::Ir(Func::Div),
            Operator::Pow => Math::Ir(Func::Pow),
        };
        self.elementwise(math, &sides)
    }

    fn combine_lists(&mut self, operator: Operator, left: &Arg, right: &Arg) -> Result<Val> {
        if operator == Operator::Sub {
            let (left, right) = (self.dim_list(left)?, self.dim_list(right)?);
            return Ok(Val::list_of_dims(&except(&left, &right)));
        }
        let items = [self.list(left)?, self.list(right)?].concat();
        self.bounded(Val::List(items.into_iter().map(|item| item.val).collect()))
    }

    fn item(&mut self, list: &Arg, position: &Arg) -> Result<Val> {
        if let Val::Tensor(_) | Val::Table(_) = list.val {
            let error = self.error("a tensor is indexed along a dimension that is named");
            return self.fail(error.hint("write it as in `table[vocab: tokens]`"));
        }
        if let Val::Layer(dim, _) = position.val {
            let error = Diagnostic::new("a list is indexed by a compile-time number");
            let hint = format!("`index({}) % len(list)` is one", self.dims.name(dim));
            return self.fail(error.label(position.span, "").hint(hint));
        }
        let items = self.list(list)?;
        let Some(last) = items.len().checked_sub(1) else {
            return self.fail(self.error("this list is empty").hint("test its `len` first"));
        };
        let position = self.whole("the position in this list", position, 0..=last as u64)?;
        Ok(items[position as usize].val.clone())
    }

    fn conditional(
        &mut self,
        branches: &'a [(Expr, Block)],
        otherwise: Option<&'a Block>,
    ) -> Result<Val> {
        for (condition, branch) in branches {
            let condition = self.argument(condition)?;
            if self.boolean(&condition)? {
                return self.block(branch);
            }
        }
        otherwise.map_or(Ok(Val::None), |branch| self.block(branch))
    }
}

//! The rules of `train`, which choose parameters by their paths.

use std::rc::Rc;

use itertools::Itertools;
use palmc_ir::{Diagnostic, Span};
use wildmatch::WildMatch;

use super::Elaborator;
use super::errors::{Result, quoted};
use super::settings::Train;
use super::value::{Arg, Val};
use crate::modules::ModuleId;
use crate::syntax::ast::{Expr, ExprKind};

#[derive(Clone)]
pub struct Pattern {
    text: Rc<str>,
    glob: WildMatch,
    span: Span,
}

impl Pattern {
    pub fn matches(&self, path: &str) -> bool {
        self.glob.matches(path)
    }
}

/// How the parameters of a rule are trained.
#[derive(Clone, Copy)]
pub enum Treatment<'a> {
    Optimizer(&'a Expr),
    Freeze,
    /// By the default optimizer, even beside adapters.
    Unfreeze,
}

impl<'a> Elaborator<'a> {
    /// For each weight its optimizer, or `None` if it is frozen.
    pub(super) fn assign_optimizers(
        &mut self,
        train: &Train<'a>,
        must_match: bool,
    ) -> Vec<Option<Result<Arg>>> {
        let default = self.chosen(train.optimizer, "optim", "adamw");
        let mut assigned = vec![None; self.store.buffers.len()];
        let mut is_unfrozen = vec![false; assigned.len()];
        for &(module, patterns, treatment) in &train.rules {
            let optimizer = match treatment {
                Treatment::Optimizer(expr) => Some(self.train_function(module, expr)),
                Treatment::Freeze => None,
                Treatment::Unfreeze => Some(default.clone()),
            };
            for pattern in self.patterns(module, patterns) {
                for weight in self.matching(&pattern, must_match).unwrap_or_default() {
                    is_unfrozen[weight] |= matches!(treatment, Treatment::Unfreeze);
                    // To freeze a matrix is not to freeze its adapter.
                    let base = self.adapters.base_of(weight).map(|base| self.store.path(base));
                    if optimizer.is_some() || !base.is_some_and(|base| pattern.matches(base)) {
                        assigned[weight].get_or_insert(optimizer.clone());
                    }
                }
            }
        }
        let may_train = |weight: usize| {
            let (path, origins) = (self.store.path(weight), &self.origins);
            !origins.of_other_models.contains(path)
                && (!self.adapters.has_own || origins.new.contains(path) || is_unfrozen[weight])
        };
        let chosen = assigned.into_iter().map(|rule| rule.unwrap_or(Some(default.clone())));
        chosen.enumerate().map(|(weight, it)| it.filter(|_| may_train(weight))).collect()
    }

    pub(super) fn assign_formats(&mut self, train: &Train<'a>, must_match: bool) {
        for &(module, patterns, format) in &train.formats {
            for pattern in self.patterns(module, patterns) {
                for weight in self.matching(&pattern, must_match).unwrap_or_default() {
                    let path = self.store.path(weight).to_owned();
                    self.updates.formats.entry(path).or_insert(format);
                }
            }
        }
    }

    /// The patterns that were applied while the model ran must have matched too.
    pub(super) fn check_early_rules(&mut self) {
        for pattern in self.scope.new.clone() {
            self.matching(&pattern, true).ok();
        }
        for (pattern, span) in self.idle_adapter_rules() {
            if pattern.as_ref().is_none_or(|pattern| self.matching(pattern, true).is_ok()) {
                let error = Diagnostic::new("this rule finds no matrix to adapt")
                    .label(pattern.map_or(span, |pattern| pattern.span), "");
                self.report(
                    error.hint("an adapter replaces a product of activations with a parameter"),
                );
            }
        }
    }

    /// Those of a list that is written out keep their own places, for errors.
    pub(super) fn patterns(&mut self, module: ModuleId, expr: &'a Expr) -> Vec<Pattern> {
        if let ExprKind::List(items) = &expr.kind {
            return items.iter().flat_map(|item| self.patterns(module, item)).collect();
        }
        let texts = match self.constant(module, expr) {
            Ok(list @ Arg { val: Val::List(_), .. }) => self.list(&list).unwrap_or_default(),
            single => single.into_iter().collect(),
        };
        let pattern = |arg: &Arg| {
            let text = self.string(arg).ok()?;
            Some(Pattern { glob: WildMatch::new(&text), text, span: arg.span })
        };
        texts.iter().filter_map(pattern).collect()
    }

    fn matching(&mut self, pattern: &Pattern, must_match: bool) -> Result<Vec<usize>> {
        let (text, weights) = (&pattern.text, 0..self.store.buffers.len());
        self.spend(weights.len() * (1 + text.len() / 16))?;
        let found =
            weights.clone().filter(|&at| pattern.matches(self.store.path(at))).collect_vec();
        if !found.is_empty() || !must_match {
            return Ok(found);
        }
        let paths = weights.map(|at| self.store.path(at)).unique();
        let nearest = paths.sorted_by_cached_key(|path| strsim::osa_distance(text, path)).take(4);
        let hint = match quoted(nearest) {
            none if none.is_empty() => "the model has no parameters".to_owned(),
            paths => format!("the nearest paths are {paths}; `*` stands for any text"),
        };
        let error = Diagnostic::new(format!("no parameter matches \"{text}\""));
        self.fail(error.label(pattern.span, "").hint(hint))
    }
}

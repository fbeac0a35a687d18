//! The models that a program runs: its own, the one that this replaces, a frozen copy of it, and
//! those of other programs.

use std::collections::BTreeMap;

use itertools::Itertools;
use palmc_ir::{Diagnostic, Dim, Func};

use super::adapters::AdapterRule;
use super::errors::{Failed, Result, suggest};
use super::rules::Pattern;
use super::settings::Train;
use super::value::{Arg, Val};
use super::{Elaborator, child_path};
use crate::limits;
use crate::modules::ModuleId;
use crate::syntax::ast::{Annotation, ExprKind, Function, Statement};

/// What the paths of the frozen copy start with.
const REFERENCE: &str = "reference";

/// The model that is running.
#[derive(Default)]
pub struct Scope<'a> {
    /// The main file of its program.
    pub main: ModuleId,
    /// The first segment of its paths. The model that is trained has none, and any other is frozen.
    pub prefix: &'a str,
    pub is_copy: bool,
    /// The file whose `model` it is.
    pub file: ModuleId,
    pub adapters: Vec<AdapterRule<'a>>,
    pub new: Vec<Pattern>,
}

impl Scope<'_> {
    pub fn is_trained(&self) -> bool {
        self.prefix.is_empty()
    }

    /// A path as the model's own program knows it.
    pub fn own_path<'p>(&self, path: &'p str) -> &'p str {
        path.strip_prefix(self.prefix).and_then(|rest| rest.strip_prefix('.')).unwrap_or(path)
    }
}

impl<'a> Elaborator<'a> {
    /// Takes the rules that apply while the model runs.
    pub(super) fn enter_rules(&mut self, train: &Train<'a>) {
        let new = train.new.iter().flat_map(|&(module, expr)| self.patterns(module, expr));
        self.scope.new = new.collect();
        for &(module, patterns, function) in &train.adapters {
            let patterns = match patterns {
                _ if !self.variant.adapts => Vec::new(),
                Some(expr) => self.patterns(module, expr).into_iter().map(Some).collect(),
                None => vec![None],
            };
            let rule = |pattern| AdapterRule { pattern, module, function, is_used: false };
            self.scope.adapters.extend(patterns.into_iter().map(rule));
        }
    }

    /// The one in force among these of the program's files.
    pub(super) fn model_among(
        &mut self,
        is_among: impl Fn(ModuleId) -> bool,
    ) -> Option<(ModuleId, &'a Function)> {
        let mut models = self.declarations(|file| &file.models);
        models.retain(|(module, _)| is_among(*module));
        self.winner("the model", &models, |model| model.name.span)
    }

    /// Runs a model under the paths that it has alone, up to a `let` of its own or else to its end.
    pub(super) fn run_model(
        &mut self,
        (file, model): (ModuleId, &'a Function),
        tokens: &Arg,
        until: Option<usize>,
    ) -> Result<Val> {
        let outer_file = std::mem::replace(&mut self.scope.file, file);
        let outer_path = std::mem::replace(&mut self.context.path, self.scope.prefix.to_owned());
        let outer_site = std::mem::replace(&mut self.context.site, self.scope.prefix.to_owned());
        let val = self.in_module(file, |this| {
            let fields = this.declare_fields(model)?.into_iter().map(|(_, field)| field);
            let given = [tokens.clone()].into_iter().chain(fields).map(Some).collect();
            match until {
                None => this.inline(model, given),
                Some(last) => this.inline_until(model, given, last),
            }
        });
        (self.scope.file, self.context.path, self.context.site) =
            (outer_file, outer_path, outer_site);
        val
    }

    pub(super) fn inherited(&mut self, tokens: &Arg, until: &Arg) -> Result<Val> {
        self.check_may_run("`inherited`")?;
        let uses = &self.modules.all[self.scope.file].uses;
        let Some(model) = self.model_among(|module| uses.contains(&module)) else {
            let error = self.error("this model replaces no other");
            return self.fail(error.hint("`use` a file that has a model"));
        };
        if let Val::None = until.val {
            return self.called(|this| this.run_model(model, tokens, None));
        }
        let (name, statements) = (self.string(until)?, model.1.body.statements.iter());
        let names = statements.map(|statement| match statement {
            Statement::Let(binding) => &*binding.name.name,
            _ => "",
        });
        let Some(last) = names.clone().rposition(|known| !known.is_empty() && *known == *name)
        else {
            let known = names.filter(|name| !name.is_empty()).unique().collect_vec();
            let error = Diagnostic::new(format!("the inherited model has no `let {name}`"));
            return self.fail(error.label(until.span, "").hint(suggest(&name, &known)));
        };
        self.called(|this| this.run_model(model, tokens, Some(last)))
    }

    pub(super) fn reference_model(&mut self, tokens: &Arg) -> Result<Val> {
        self.check_may_run("`reference_model`")?;
        if !self.scope.is_trained() {
            let error = self.error("a frozen model cannot call `reference_model`");
            return self.fail(error.hint("call it in the `loss` of `train`"));
        }
        let scope =
            Scope { main: self.scope.main, prefix: REFERENCE, is_copy: true, ..Scope::default() };
        self.frozen(scope, |this, model| this.run_model(model, tokens, None))
    }

    /// The model of the program that a file uses `as` a name.
    pub(super) fn other_model(
        &mut self,
        module: ModuleId,
        index: usize,
        tokens: &Arg,
    ) -> Result<Val> {
        let (alias, main) = &self.modules.all[module].programs[index];
        self.check_may_run(&format!("`{}`", alias.name))?;
        let ours = self.global_dims();
        let globals = std::mem::take(&mut self.globals);
        let scope = Scope { main: *main, prefix: &alias.name, ..Scope::default() };
        let val = self.frozen(scope, |this, model| this.run_model_of_other(model, tokens, &ours));
        self.globals = globals;
        val
    }

    /// It has our batch and sequence, whatever their sizes there, and must have our vocabulary.
    fn run_model_of_other(
        &mut self,
        model: (ModuleId, &'a Function),
        tokens: &Arg,
        ours: &BTreeMap<&'a str, Dim>,
    ) -> Result<Val> {
        let (inputs, call) = (self.inputs.ok_or(Failed)?, self.here);
        let rows = names_in(model.1.parameters.first().and_then(|it| it.annotation.as_ref()));
        for (name, dim) in rows.iter().zip([inputs.batch, inputs.seq]) {
            self.replace_global(name, dim);
        }
        let declared = names_in(model.1.result.as_ref()).into_iter().find(|it| !rows.contains(it));
        let same_name =
            ours.iter().find(|(_, dim)| Some(**dim) == self.vocab).map(|(name, _)| *name);
        if let Some(name) = declared.or(same_name)
            && let Some(vocab) = self.vocab.or(ours.get(name).copied())
            && let Some(size) = self.size_of_global(name)
        {
            if size != self.dims.size(vocab) {
                let (alias, ours) = (self.scope.prefix, self.with_sizes(&[vocab]));
                let message =
                    format!("`{alias}` has another vocabulary: {size} tokens, against {ours}");
                let hint = "both models read the same token ids, so they need one tokenizer";
                return self.fail(Diagnostic::new(message).label(call, "").hint(hint));
            }
            self.replace_global(name, vocab);
        }
        self.run_model(model, tokens, None)
    }

    /// Nothing in it is trained, drawn for dropout, reported or added to the loss.
    fn frozen(
        &mut self,
        scope: Scope<'a>,
        run: impl FnOnce(&mut Self, (ModuleId, &'a Function)) -> Result<Val>,
    ) -> Result<Val> {
        let outer = std::mem::replace(&mut self.scope, scope);
        let (metrics, inputs, call) = (std::mem::take(&mut self.metrics), self.inputs, self.here);
        let val = self.called(|this| {
            if !this.scope.is_copy {
                this.list_globals();
            }
            let train = this.train_block();
            this.enter_rules(&train);
            this.here = call;
            match this.model_among(|_| true) {
                Some(model) => run(this, model),
                None => this.fail(this.error(format!("`{}` has no model", this.scope.prefix))),
            }
        });
        (self.scope, self.metrics, self.inputs) = (outer, metrics, inputs);
        let logits = self.real_tensor(&val?.at(call))?;
        let stopped = self.ir().map(Func::StopGradient, [logits.value]);
        Ok(self.wrap(stopped)?.into())
    }

    fn check_may_run(&mut self, what: &str) -> Result<()> {
        self.model_inputs(what)?;
        self.check_not_looping(what)
    }

    fn called(&mut self, run: impl FnOnce(&mut Self) -> Result<Val>) -> Result<Val> {
        if self.calls.len() >= limits::CALL_DEPTH {
            return self
                .stop(self.error(format!("calls nest more than {} deep", limits::CALL_DEPTH)));
        }
        let call = self.here;
        self.calls.push(call);
        let val = run(self);
        self.calls.pop();
        self.here = call;
        val
    }

    /// Notes where a parameter of the running model comes from.
    pub(super) fn note_origin(&mut self, name: &str) {
        let (scope, path) = (&self.scope, child_path(&self.context.path, name));
        let own = scope.own_path(&path);
        let is_new = self.adapters.running.is_some() || scope.new.iter().any(|it| it.matches(own));
        if is_new && (scope.is_trained() || scope.is_copy) {
            self.origins.new.insert(path.clone());
        }
        if scope.is_copy {
            self.origins.copies.insert(path.clone(), own.to_owned());
        }
        if !scope.is_trained() {
            self.origins.of_other_models.insert(path);
        }
    }
}

/// Those of a type that is written as a list of names.
fn names_in(annotation: Option<&Annotation>) -> Vec<&str> {
    let Some(ExprKind::List(items)) = annotation.map(|it| &it.dims.kind) else { return Vec::new() };
    let names = items.iter().filter_map(|item| match &item.kind {
        ExprKind::Name(ident) => Some(&*ident.name),
        _ => None,
    });
    names.collect()
}

//! What a name means. In order: a local, a function of the file, a top-level dimension or
//! constant, a function of a used module, one of the standard library, and a builtin.

use std::collections::{BTreeMap, HashMap};

use itertools::Itertools;
use palmc_ir::{Diagnostic, Dim, Span, nearest_name};

use super::errors::{Failed, Result, quoted, suggest};
use super::value::{Arg, Callee, Val};
use super::{Context, DimOrigin, Elaborator, builtins};
use crate::limits;
use crate::modules::ModuleId;
use crate::syntax::ast::{self, Expr, Ident};

/// The local names of one call.
pub struct Frame<'a> {
    pub module: ModuleId,
    locals: HashMap<&'a str, Local>,
    /// What each binding hid, in order.
    hidden: Vec<(&'a str, Option<Local>)>,
}

#[derive(Clone)]
pub enum Local {
    Val(Val),
    /// An index into the optimizer's slots. It reads as the slot's latest value.
    State(usize),
}

pub struct Global<'a> {
    module: ModuleId,
    declaration: &'a ast::Global,
    expr: &'a Expr,
    val: Option<Val>,
}

impl<'a> Frame<'a> {
    pub fn new(module: ModuleId) -> Self {
        Self { module, locals: HashMap::new(), hidden: Vec::new() }
    }

    pub fn bind(&mut self, name: &'a str, local: Local) {
        self.hidden.push((name, self.locals.insert(name, local)));
    }

    pub fn get(&self, name: &str) -> Option<&Local> {
        self.locals.get(name)
    }
}

impl<'a> Elaborator<'a> {
    /// Forgets the names that `run` binds.
    pub(super) fn scoped<T>(&mut self, run: impl FnOnce(&mut Self) -> T) -> T {
        let mark = self.frame.hidden.len();
        let result = run(self);
        for (name, hidden) in self.frame.hidden.drain(mark..).rev() {
            match hidden {
                Some(local) => self.frame.locals.insert(name, local),
                None => self.frame.locals.remove(name),
            };
        }
        result
    }

    /// Runs code of a module with no local names.
    pub(super) fn in_module<T>(&mut self, module: ModuleId, run: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.frame, Frame::new(module));
        let result = run(self);
        self.frame = outer;
        result
    }

    pub(super) fn in_std(&self) -> bool {
        self.modules.all[self.frame.module].is_std
    }

    pub(super) fn resolve(&mut self, ident: &Ident) -> Result<Val> {
        let (name, module) = (&*ident.name, self.frame.module);
        self.here = ident.span;
        let val = if let Some(local) = self.frame.get(name) {
            match local {
                Local::Val(val) => val.clone(),
                Local::State(slot) => self.updates.latest(*slot),
            }
        } else if let Some(&index) = self.modules.all[module].functions.get(name) {
            self.function_value(Callee::Declared(module, index))
        } else if let Some((&name, _)) = self.globals.get_key_value(name).filter(|_| !self.in_std())
        {
            self.global(name)?
        } else if let Some(callee) = self.used_program(name) {
            self.function_value(callee)
        } else if let Some(callee) = self.used_function(name)? {
            self.function_value(callee)
        } else if let Some(val) = self.builtin(name) {
            val?
        } else {
            return self.unknown_name(name);
        };
        if matches!(val, Val::Poison) { Err(Failed) } else { self.seen_from_loops(val) }
    }

    fn used_program(&self, name: &str) -> Option<Callee> {
        self.modules.of_program(self.frame.module).rev().find_map(|(id, module)| {
            let index = module.programs.iter().position(|(alias, _)| *alias.name == *name)?;
            Some(Callee::Model(id, index))
        })
    }

    fn used_function(&mut self, name: &str) -> Result<Option<Callee>> {
        let modules = self.modules;
        let declared = |&id: &ModuleId| Some((id, *modules.all[id].functions.get(name)?));
        let used = modules.all[self.frame.module].uses.iter().filter(|_| is_public(name));
        let (std, own): (Vec<_>, Vec<_>) =
            used.filter_map(declared).partition(|(id, _)| modules.all[*id].is_std);
        match modules.unshadowed(if own.is_empty() { &std } else { &own })[..] {
            [] => Ok(None),
            [(module, index)] => Ok(Some(Callee::Declared(module, index))),
            [(first, _), (second, _), ..] => {
                let [first, second] = [first, second].map(|id| &modules.all[id].name);
                let error = self.error(format!("both `{first}` and `{second}` have a `{name}`"));
                self.fail(error.hint(format!("write `{first}.{name}` or `{second}.{name}`")))
            }
        }
    }

    pub(super) fn resolve_qualified(&mut self, qualifier: &Ident, name: &Ident) -> Result<Val> {
        let all = &self.modules.all;
        let used = &all[self.frame.module].uses;
        let named = || used.iter().rev().filter(|&&id| all[id].name == *qualifier.name);
        if named().next().is_none() {
            let known = used.iter().map(|&id| all[id].name.as_str()).collect_vec();
            let error = Diagnostic::new(format!("no module `{}` is in use", qualifier.name));
            return self
                .fail(error.label(qualifier.span, "").hint(suggest(&qualifier.name, &known)));
        }
        let found = named().find_map(|&id| Some((id, *all[id].functions.get(&name.name)?)));
        if let Some((module, index)) = found.filter(|_| is_public(&name.name)) {
            return Ok(self.function_value(Callee::Declared(module, index)));
        }
        let known = named().flat_map(|&id| self.public_functions(id)).collect_vec();
        let error =
            Diagnostic::new(format!("`{}` has no function `{}`", qualifier.name, name.name));
        self.fail(error.label(name.span, "").hint(suggest(&name.name, &known)))
    }

    fn public_functions(&self, module: ModuleId) -> impl Iterator<Item = &'a str> + use<'a> {
        self.modules.all[module].functions.keys().map(|name| &**name).filter(|name| is_public(name))
    }

    fn unknown_name<T>(&mut self, name: &str) -> Result<T> {
        let (all, module) = (&self.modules.all, &self.modules.all[self.frame.module]);
        let locals = self.frame.locals.keys().chain(self.globals.keys()).copied();
        let own = module.functions.keys().map(|name| &**name);
        let used = module.uses.iter().flat_map(|&id| self.public_functions(id));
        let known = locals.chain(own).chain(used).chain(builtins::names()).collect_vec();
        let unused = all.iter().find(|other| other.is_std && other.functions.contains_key(name));
        let hint = match (unused, nearest_name(name, known.iter().copied())) {
            (Some(library), _) if is_public(name) => format!("add `use std.{}`", library.name),
            (Some(library), _) => format!("it is private to `std.{}`", library.name),
            _ if ["bf16", "f16"].contains(&name) => {
                "only `f32` can be asked for; the plan's `precision` decides what is rounded"
                    .to_owned()
            }
            (_, Some(near)) => format!("did you mean `{near}`?"),
            _ => "declare it with `let`, `param`, `dim`, `const` or `fn`".to_owned(),
        };
        self.report(self.error(format!("unknown name `{name}`")).hint(hint));
        self.spend(known.len()).and(Err(Failed))
    }

    /// The declaration that wins: the one whose file uses the files of all the others.
    pub(super) fn winner<T: Copy>(
        &mut self,
        what: &str,
        declarations: &[(ModuleId, T)],
        span: impl Fn(T) -> Span,
    ) -> Option<(ModuleId, T)> {
        let winners = self.modules.unshadowed(declarations);
        if let [(first_module, first), (second_module, second), ..] = winners[..] {
            let hint = match first_module == second_module {
                true => "remove one of them",
                false => "declare it in a file that uses both, to settle it",
            };
            let error = Diagnostic::new(format!("{what} is declared twice"))
                .label(span(second), "")
                .label(span(first), "also declared here");
            self.report(error.hint(hint));
        }
        winners.first().copied()
    }

    /// Everything of one kind in the program's files, those of a file before those it uses.
    pub(super) fn declarations<T>(
        &self,
        pick: impl Fn(&'a ast::File) -> &'a [T],
    ) -> Vec<(ModuleId, &'a T)> {
        let modules = self.modules.of_program(self.scope.main).rev();
        modules.flat_map(|(id, m)| pick(&m.tree).iter().map(move |item| (id, item))).collect()
    }

    pub(super) fn evaluate_globals(&mut self) {
        let declarations = self.list_globals();
        self.apply_overrides();
        for (_, global) in declarations {
            // An error is reported here, and poisons each use.
            self.global(&global.binding.name.name).ok();
        }
    }

    /// Those of the running model's program, each to be evaluated when it is read.
    pub(super) fn list_globals(&mut self) -> Vec<(ModuleId, &'a ast::Global)> {
        let mut declarations = self.declarations(|file| &file.globals);
        declarations.sort_by_key(|(module, _)| *module);
        let mut by_name: BTreeMap<&str, Vec<_>> = BTreeMap::new();
        for &(module, global) in &declarations {
            by_name.entry(&global.binding.name.name).or_default().push((module, global));
        }
        for (name, rivals) in by_name {
            let winner = self.winner(&format!("`{name}`"), &rivals, |g| g.binding.name.span);
            self.globals.extend(winner.map(|(module, declaration)| {
                (name, Global { module, declaration, expr: &declaration.binding.value, val: None })
            }));
        }
        declarations
    }

    pub(super) fn global_dims(&self) -> BTreeMap<&'a str, Dim> {
        let dims = self.globals.iter().filter_map(|(&name, global)| match global.val {
            Some(Val::Dim(dim)) => Some((name, dim)),
            _ => None,
        });
        dims.collect()
    }

    pub(super) fn replace_global(&mut self, name: &str, dim: Dim) {
        self.globals.get_mut(name).into_iter().for_each(|it| it.val = Some(Val::Dim(dim)));
    }

    pub(super) fn size_of_global(&mut self, name: &'a str) -> Option<u64> {
        let val = self.globals.contains_key(name).then(|| self.global(name))?.ok()?;
        Some(self.as_number(&val)? as u64)
    }

    fn apply_overrides(&mut self) {
        for (name, expr) in &self.modules.overrides {
            if let Some(global) = self.globals.get_mut(name.as_str()) {
                (global.module, global.expr) = (self.modules.main(), expr);
            } else {
                let hint = suggest(name, &self.globals.keys().copied().collect_vec());
                let message = format!("cannot set `{name}`: no `dim` or `const` has that name");
                self.report(Diagnostic::new(message).hint(hint));
            }
        }
    }

    fn global(&mut self, name: &'a str) -> Result<Val> {
        let Global { module, declaration, expr, ref val } = self.globals[name];
        if let Some(val) = val {
            return Ok(val.clone());
        }
        if let Some(at) = self.open_globals.iter().position(|open| *open == name) {
            let mut message = format!("`{name}` is defined in terms of itself");
            if let through @ [_, ..] = &self.open_globals[at + 1..] {
                message += &format!(", through {}", quoted(through.iter().copied()));
            }
            return self.fail(self.error(message).hint("give one of them a value of its own"));
        }
        if self.open_globals.len() >= limits::CALL_DEPTH {
            let message = format!("more than {} constants wait on each other", limits::CALL_DEPTH);
            return self.stop(self.error(message).hint("declare each after those that it uses"));
        }
        self.open_globals.push(name);
        let calls = std::mem::take(&mut self.calls);
        let val = self.constant(module, expr).and_then(|arg| match declaration.is_dim {
            true => {
                let origin = DimOrigin::Global(module, declaration.binding.name.span);
                self.dim_size(name, &arg).map(|size| Val::Dim(self.made_dim(origin, name, size)))
            }
            false => Ok(arg.val),
        });
        self.calls = calls;
        self.open_globals.pop();
        let cached = val.clone().unwrap_or(Val::Poison);
        self.globals.entry(name).and_modify(|global| global.val = Some(cached));
        val
    }

    /// Evaluates a top-level expression that must not involve tensors.
    pub(super) fn constant(&mut self, module: ModuleId, expr: &'a Expr) -> Result<Arg> {
        let arg = self.in_context(Context::default(), |this| {
            this.in_module(module, |this| this.argument(expr))
        })?;
        if arg.val.any(&mut |val| matches!(val, Val::Tensor(_))) {
            let error = Diagnostic::new("this must be known at compile time, but holds a tensor");
            return self.fail(error.label(expr.span, "").hint("compute tensors in a function"));
        }
        Ok(arg)
    }
}

/// A function whose name starts with an underscore is private to its file.
fn is_public(name: &str) -> bool {
    !name.starts_with('_')
}

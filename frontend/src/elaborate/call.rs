//! Calls: matching arguments to parameters, and inlining the callee under a path of its own.

use std::rc::Rc;

use itertools::Itertools;
use palmc_ir::{DType, Diagnostic, Dim, Span};

use super::builtins::BUILTINS;
use super::errors::{Failed, Result, quoted, suggest};
use super::names::Local;
use super::value::{Arg, Callee, Closure, Tensor, Val, except};
use super::{Elaborator, child_path};
use crate::limits;
use crate::modules::ModuleId;
use crate::syntax::ast::{Annotation, Call, Function, Ident, Statement};

impl<'a> Elaborator<'a> {
    pub(super) fn call(&mut self, call: &'a Call, span: Span, name: Option<&str>) -> Result<Val> {
        let closure = self.argument(&call.callee).and_then(|callee| self.function(&callee));
        let arguments = call.arguments.iter().map(|(name, expr)| {
            (name.as_ref(), self.eval(expr).unwrap_or(Val::Poison).at(expr.span))
        });
        let arguments = arguments.collect_vec();
        self.here = span;
        let all_named = arguments.iter().all(|(name, _)| name.is_some());
        let closure = self.with_arguments(&*closure?, arguments)?;
        if all_named && call.label.is_none() && !self.missing_arguments(&closure).is_empty() {
            if closure.is_poisoned() {
                return Err(Failed);
            }
            return self.bounded(Val::Function(Rc::new(closure)));
        }
        let label = call.label.as_ref().map(|label| &*label.name).or(name);
        self.invoke(closure, label)
    }

    /// Calls a function value on behalf of the language, which passes these arguments.
    pub(super) fn apply(
        &mut self,
        function: &Arg,
        arguments: [(&str, Val); 2],
        label: Option<&str>,
    ) -> Result<Arg> {
        self.apply_at(function.span, function, arguments, label)
    }

    /// The same, as if the call stood in another place.
    pub(super) fn apply_at<const N: usize>(
        &mut self,
        call: Span,
        function: &Arg,
        arguments: [(&str, Val); N],
        label: Option<&str>,
    ) -> Result<Arg> {
        self.here = function.span;
        let closure = self.function(function)?;
        if closure.bound.iter().filter(|bound| bound.is_none()).count() < arguments.len() {
            let names = quoted(arguments.iter().map(|(name, _)| *name));
            let message = format!("`{}` must take {names}", self.name_of(closure.callee));
            return self.fail(self.error(message).hint("make them its first parameters"));
        }
        let arguments = arguments.map(|(_, val)| (None, val.at(function.span)));
        let closure = self.with_arguments(&closure, arguments.into())?;
        self.here = call;
        Ok(self.invoke(closure, label)?.at(function.span))
    }

    /// What a parameter of a function will be, if that is a number.
    pub(super) fn number_given(&mut self, closure: &Closure, name: &str) -> Option<f64> {
        let Callee::Declared(module, index) = closure.callee else { return None };
        self.in_module(module, |this| {
            this.bind_arguments(this.declaration(module, index), &closure.bound);
            let Local::Val(val) = this.frame.get(name)? else { return None };
            this.as_number(val)
        })
    }

    pub(super) fn function_value(&mut self, callee: Callee) -> Val {
        let bound = vec![None; self.parameters(callee).len()];
        self.steps += bound.len() as u64 / 8;
        Val::Function(Rc::new(Closure { callee, bound }))
    }

    pub(super) fn name_of(&self, callee: Callee) -> &'a str {
        match callee {
            Callee::Declared(module, index) => &self.declaration(module, index).name.name,
            Callee::Builtin(index) => BUILTINS[index].name,
            Callee::Model(module, index) => &self.modules.all[module].programs[index].0.name,
        }
    }

    pub(super) fn missing_arguments(&self, closure: &Closure) -> Vec<&'a str> {
        let parameters = self.parameters(closure.callee).into_iter().zip(&closure.bound);
        let missing = parameters.filter(|((_, required), bound)| *required && bound.is_none());
        missing.map(|((name, _), _)| name).collect()
    }

    fn declaration(&self, module: ModuleId, index: usize) -> &'a Function {
        &self.modules.all[module].tree.functions[index]
    }

    /// The name of each, and whether it is required.
    fn parameters(&self, callee: Callee) -> Vec<(&'a str, bool)> {
        match callee {
            Callee::Declared(module, index) => {
                let parameters = self.declaration(module, index).parameters.iter();
                parameters.map(|p| (&*p.name.name, p.default.is_none())).collect()
            }
            Callee::Builtin(index) => BUILTINS[index].parameters().collect(),
            Callee::Model(..) => vec![("tokens", true)],
        }
    }

    /// Positional arguments fill the open parameters in order. A named one may replace an
    /// argument that a function value already holds.
    fn with_arguments(
        &mut self,
        closure: &Closure,
        arguments: Vec<(Option<&Ident>, Arg)>,
    ) -> Result<Closure> {
        let function = self.name_of(closure.callee);
        let names = self.parameters(closure.callee).into_iter().map(|(name, _)| name).collect_vec();
        self.spend(names.len() * (1 + arguments.len()) / 16)?;
        let mut bound = closure.bound.clone();
        let mut outcome = Ok(());
        for (name, arg) in arguments {
            let place = match name {
                None => bound.iter().position(Option::is_none).ok_or_else(|| {
                    Diagnostic::new(format!("too many arguments for `{function}`"))
                        .label(arg.span, "")
                        .hint(format!("it is `{function}({})`", names.join(", ")))
                }),
                Some(Ident { name, span }) => match names.iter().position(|n| *n == &**name) {
                    Some(at) if bound[at].is_none() || closure.bound[at].is_some() => Ok(at),
                    Some(_) => Err(Diagnostic::new(format!("`{name}` is given twice"))
                        .label(*span, "")
                        .hint(format!("it is `{function}({})`", names.join(", ")))),
                    None => Err(Diagnostic::new(format!("`{function}` has no parameter `{name}`"))
                        .label(*span, "")
                        .hint(suggest(name, &names))),
                },
            };
            match place {
                Ok(at) => bound[at] = Some(arg),
                Err(error) if name.is_none() => return self.fail(error),
                Err(error) => outcome = self.fail(error),
            }
        }
        outcome.map(|()| Closure { callee: closure.callee, bound })
    }

    fn invoke(&mut self, closure: Closure, label: Option<&str>) -> Result<Val> {
        let name = self.name_of(closure.callee);
        if let missing @ [first, ..] = &self.missing_arguments(&closure)[..] {
            let error = self.error(format!("`{name}` needs {}", quoted(missing.iter().copied())));
            return self.fail(error.hint(format!("add `{first}: ...` to the call")));
        }
        let (module, function) = match closure.callee {
            Callee::Declared(module, index) => (module, self.declaration(module, index)),
            _ if closure.is_poisoned() => return Err(Failed),
            Callee::Model(module, index) => {
                return self.other_model(module, index, closure.bound[0].as_ref().ok_or(Failed)?);
            }
            Callee::Builtin(index) => {
                let absent = Val::None.at(self.here);
                let arguments = closure.bound.into_iter().map(|arg| arg.unwrap_or(absent.clone()));
                return (BUILTINS[index].run)(self, &arguments.collect_vec());
            }
        };
        if self.calls.len() >= limits::CALL_DEPTH {
            let error = self.error(format!("calls nest more than {} deep", limits::CALL_DEPTH));
            let hint = "every call is inlined, so recursion must end on a compile-time condition";
            return self.stop(error.hint(hint));
        }
        let label = label.unwrap_or(name);
        let path = child_path(&self.context.path, label);
        let site = format!("{}/{label}={name}", self.context.site);
        let outer_path = std::mem::replace(&mut self.context.path, path);
        let outer_site = std::mem::replace(&mut self.context.site, site);
        let call = self.here;
        self.calls.push(call);
        let val = self.in_module(module, |this| this.inline(function, closure.bound));
        self.calls.pop();
        (self.context.path, self.context.site, self.here) = (outer_path, outer_site, call);
        val
    }

    /// Poisoned arguments do not stop the body from running, so its own errors are found too.
    pub(super) fn inline(
        &mut self,
        function: &'a Function,
        given: Vec<Option<Arg>>,
    ) -> Result<Val> {
        self.bind_arguments(function, &given);
        let val = self.block(&function.body);
        let Some(annotation) = &function.result else { return val };
        let val = val.map(|val| val.at(function.body.result_span()));
        self.annotated(&format!("the result of `{}`", function.name.name), annotation, val)
    }

    /// Runs a function up to a `let` of its body, and gives that one's value.
    pub(super) fn inline_until(
        &mut self,
        function: &'a Function,
        given: Vec<Option<Arg>>,
        last: usize,
    ) -> Result<Val> {
        self.bind_arguments(function, &given);
        let statements = &function.body.statements[..=last];
        self.statements(statements)?;
        let Statement::Let(binding) = &statements[last] else { return Err(Failed) };
        self.resolve(&binding.name)
    }

    fn bind_arguments(&mut self, function: &'a Function, given: &[Option<Arg>]) {
        let parameters = || function.parameters.iter().zip(given);
        for (parameter, arg) in parameters().filter_map(|(p, arg)| Some((p, arg.as_ref()?))) {
            self.frame.bind(&parameter.name.name, Local::Val(arg.val.clone()));
        }
        for (parameter, _) in parameters().filter(|(_, arg)| arg.is_none()) {
            let val = parameter.default.as_ref().and_then(|default| self.eval(default).ok());
            self.frame.bind(&parameter.name.name, Local::Val(val.unwrap_or(Val::Poison)));
        }
        for (parameter, arg) in parameters() {
            let Some(annotation) = &parameter.annotation else { continue };
            let span = arg.as_ref().map_or(parameter.name.span, |arg| arg.span);
            let val = self.resolve(&parameter.name).map(|val| val.at(span));
            let what = format!("`{}` of `{}`", parameter.name.name, function.name.name);
            let val = self.annotated(&what, annotation, val).unwrap_or(Val::Poison);
            self.frame.bind(&parameter.name.name, Local::Val(val));
        }
    }

    /// Checks a value's type. After an error, zeros of the right type let the checking go on.
    fn annotated(
        &mut self,
        what: &str,
        annotation: &'a Annotation,
        arg: Result<Arg>,
    ) -> Result<Val> {
        let dims = self.argument(&annotation.dims)?;
        let dims = self.new_dims(&dims)?;
        arg.and_then(|arg| self.check_type(what, annotation, &dims, arg)).or_else(|Failed| {
            let zeros = self.ir().zeros(annotation.dtype, &dims);
            let stand_in = self.wrap(zeros)?;
            Ok(Tensor { is_param: true, ..stand_in }.into())
        })
    }

    fn check_type(
        &mut self,
        what: &str,
        wanted: &Annotation,
        dims: &[Dim],
        arg: Arg,
    ) -> Result<Val> {
        let (dtype, found) = self.shape(&arg)?;
        let (extra, missing) = (except(&found, dims), except(dims, &found));
        let is_promoted = wanted.dtype == DType::F32 && matches!(arg.val, Val::Int(_));
        let hint = match (&extra[..], &missing[..]) {
            ([], []) if dtype == wanted.dtype || is_promoted => return Ok(arg.val),
            ([], []) => format!("the elements are {}, not {}", dtype.name(), wanted.dtype.name()),
            ([], _) => format!("it lacks {}", self.dims.list(&missing)),
            (_, []) => format!("it also has {}", self.dims.list(&extra)),
            _ => format!(
                "it has {} in place of {}",
                self.dims.list(&extra),
                self.dims.list(&missing)
            ),
        };
        let error =
            Diagnostic::new(format!("{what} must be {}", self.type_name(wanted.dtype, dims)))
                .label(arg.span, self.type_name(dtype, &found))
                .label(wanted.dims.span, "declared here");
        self.fail(error.hint(hint))
    }
}

impl Closure {
    fn is_poisoned(&self) -> bool {
        self.bound.iter().flatten().any(|arg| matches!(arg.val, Val::Poison))
    }
}

//! The files of a program, and which of them use which.

use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use itertools::Itertools;
use palmc_ir::{Diagnostic, FileId, Sources, Span};

use crate::limits;
use crate::syntax::{self, ast};

const STD: [(&str, &str); 5] = [
    ("nn", include_str!("../std/nn.palm")),
    ("optim", include_str!("../std/optim.palm")),
    ("experts", include_str!("../std/experts.palm")),
    ("recurrent", include_str!("../std/recurrent.palm")),
    ("tune", include_str!("../std/tune.palm")),
];

/// An index into [`Modules::all`].
pub type ModuleId = usize;

pub struct Module {
    /// The last part of its `use` path, which qualifies its functions.
    pub name: String,
    pub file: FileId,
    pub is_std: bool,
    pub tree: ast::File,
    /// The modules that it uses, directly or not.
    pub uses: BTreeSet<ModuleId>,
    /// Those that it uses `as` a name. Each is the main file of another program.
    pub programs: Vec<(ast::Ident, ModuleId)>,
    /// Indices into the tree's functions.
    pub functions: BTreeMap<Rc<str>, usize>,
    pub path: PathBuf,
}

pub struct Modules {
    /// Each comes after those that it uses: the standard library first, and the main file last.
    pub all: Vec<Module>,
    pub overrides: Vec<(String, ast::Expr)>,
    /// Once it is read: the expression that names the cluster's file, and that file's text.
    pub cluster_file: OnceCell<(Span, String)>,
}

impl Modules {
    pub fn load(
        path: &Path,
        text: &str,
        overrides: &[(String, String)],
        sources: &mut Sources,
        read: &dyn Fn(&Path) -> io::Result<String>,
    ) -> Result<Self, Vec<Diagnostic>> {
        let mut loader = Loader { sources, read, all: vec![], open: vec![], errors: vec![] };
        // The main file is the first source, so that a default span points into it.
        let main = loader.parse(path, text);
        for (name, text) in STD {
            let module = loader.parse(Path::new(&format!("std/{name}.palm")), text);
            loader.add_with_uses(Module { is_std: true, ..module });
        }
        loader.add_with_uses(main);
        let overrides = overrides.iter().filter_map(|pair| loader.parse_override(pair)).collect();
        loader.errors.truncate(limits::ERRORS);
        match loader.errors.is_empty() {
            true => Ok(Self { all: loader.all, overrides, cluster_file: OnceCell::new() }),
            false => Err(loader.errors),
        }
    }

    pub fn main(&self) -> ModuleId {
        self.all.len() - 1
    }

    /// The user's modules that make up the program of a main file, each after those that it uses.
    pub fn of_program(
        &self,
        main: ModuleId,
    ) -> impl DoubleEndedIterator<Item = (ModuleId, &Module)> {
        let ids = self.all[main].uses.iter().copied().chain([main]);
        ids.map(|id| (id, &self.all[id])).filter(|(_, module)| !module.is_std)
    }

    pub fn is_std(&self, span: Span) -> bool {
        self.all[..STD.len()].iter().any(|module| module.file == span.file)
    }

    /// Drops each declaration whose module is used by the module of another.
    pub fn unshadowed<T: Copy>(&self, declarations: &[(ModuleId, T)]) -> Vec<(ModuleId, T)> {
        let owners: BTreeSet<ModuleId> = declarations.iter().map(|(module, _)| *module).collect();
        let is_shadowed =
            |module| owners.iter().any(|&other| self.all[other].uses.contains(module));
        declarations.iter().filter(|(module, _)| !is_shadowed(module)).copied().collect()
    }
}

struct Loader<'a> {
    sources: &'a mut Sources,
    read: &'a dyn Fn(&Path) -> io::Result<String>,
    all: Vec<Module>,
    /// The files whose `use` lines are being followed.
    open: Vec<PathBuf>,
    errors: Vec<Diagnostic>,
}

impl Loader<'_> {
    fn add_source(&mut self, name: String, text: &str) -> FileId {
        if text.len() <= limits::FILE_BYTES {
            return self.sources.add(name, text.trim_start_matches('\u{feff}').to_owned());
        }
        let message = format!("`{name}` is longer than {} bytes", limits::FILE_BYTES);
        self.errors.push(Diagnostic::new(message).hint("is it a .palm file?"));
        self.sources.add(name, String::new())
    }

    fn parse(&mut self, path: &Path, text: &str) -> Module {
        let file = self.add_source(path.display().to_string(), text);
        let (tree, errors) = syntax::parse_file(file, self.sources.text(file));
        self.errors.extend(errors);
        self.check_declared_once(&tree);
        let names = tree.functions.iter().map(|function| function.name.name.clone());
        Module {
            name: path.file_stem().unwrap_or_default().to_string_lossy().into_owned(),
            file,
            is_std: false,
            uses: BTreeSet::new(),
            programs: Vec::new(),
            functions: names.zip(0..).collect(),
            tree,
            path: path.to_owned(),
        }
    }

    fn check_declared_once(&mut self, tree: &ast::File) {
        let globals = tree.globals.iter().map(|global| &global.binding.name);
        let aliases = tree.uses.iter().filter_map(|import| import.alias.as_ref());
        let names =
            globals.chain(aliases).chain(tree.functions.iter().map(|function| &function.name));
        let mut seen = BTreeMap::new();
        for ident in names.sorted_by_key(|ident| ident.span) {
            if let Some(first) = seen.insert(&ident.name, ident.span) {
                let error = Diagnostic::new(format!("`{}` is declared twice", ident.name))
                    .label(ident.span, "")
                    .label(first, "first declared here");
                self.errors.push(error.hint("rename or remove one of them"));
            }
        }
    }

    fn parse_override(&mut self, (name, text): &(String, String)) -> Option<(String, ast::Expr)> {
        let file = self.add_source(format!("--set {name}"), text);
        let parsed = syntax::parse_expression(file, self.sources.text(file));
        parsed.map(|expr| (name.clone(), expr)).map_err(|errors| self.errors.extend(errors)).ok()
    }

    fn add_with_uses(&mut self, mut module: Module) -> ModuleId {
        self.open.push(module.path.clone());
        for import in &module.tree.uses {
            match (self.follow(&module.path, import), &import.alias) {
                (Ok(used), Some(alias)) => module.programs.push((alias.clone(), used)),
                (Ok(used), None) => module.uses.extend(self.all[used].uses.iter().chain([&used])),
                (Err(error), _) => self.errors.push(error.label(import.span, "")),
            }
        }
        self.open.pop();
        self.all.push(module);
        self.all.len() - 1
    }

    fn follow(&mut self, from: &Path, import: &ast::Use) -> Result<ModuleId, Diagnostic> {
        let parts: Vec<&str> = import.path.iter().map(|part| &*part.name).collect();
        let name = parts.join(".");
        if parts[0] == "std" {
            return STD.iter().position(|(module, _)| parts[1..] == [*module]).ok_or_else(|| {
                let known = STD.iter().map(|(module, _)| format!("`std.{module}`")).join(", ");
                Diagnostic::new(format!("there is no module `{name}`"))
                    .hint(format!("the standard library has {known}"))
            });
        }
        let path = from.with_file_name(parts.iter().collect::<PathBuf>()).with_extension("palm");
        if let Some(at) = self.open.iter().position(|open| *open == path) {
            let cycle = self.open[at..].iter().chain([&path]).filter_map(|path| path.file_name());
            let cycle = cycle.map(|file| file.to_string_lossy()).join(" uses ");
            return Err(Diagnostic::new(format!("modules use each other in a cycle: {cycle}"))
                .hint("move what they share into a file of its own"));
        }
        if let Some(known) = self.all.iter().position(|m| !m.is_std && m.path == path) {
            return Ok(known);
        }
        if self.all.len() + self.open.len() - STD.len() >= limits::FILES {
            let message = format!("the program has more than {} files", limits::FILES);
            return Err(Diagnostic::new(message).hint("merge some of them"));
        }
        let text = (self.read)(&path).map_err(|error| {
            let hint = match STD.iter().any(|(module, _)| *module == name) {
                true => format!("did you mean `use std.{name}`?"),
                false => format!("`use {name}` looks beside the file that says it"),
            };
            Diagnostic::new(format!("cannot read `{}`: {error}", path.display())).hint(hint)
        })?;
        let module = self.parse(&path, &text);
        Ok(self.add_with_uses(module))
    }
}

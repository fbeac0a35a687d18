//! The `train`, `plan` and `cluster` declarations.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::path::Path;
use std::str::FromStr;

use palmc_ir::hardware::Cluster;
use palmc_ir::{Degrees, Diagnostic, Offload, Precision, Remat, Settings, Span, Spikes};

use super::Elaborator;
use super::errors::{Failed, Result, suggest};
use super::rules::Treatment;
use super::value::{Arg, Callee, Val};
use crate::limits;
use crate::modules::ModuleId;
use crate::syntax::ast::{Entry, Expr};

const TRAIN_KEYS: [&str; 16] = [
    "loss",
    "optimizer",
    "freeze",
    "unfreeze",
    "new",
    "adapt",
    "bf16",
    "fp8",
    "steps",
    "seed",
    "spike_rise",
    "spike_deviations",
    "spike_steps",
    "spike_back",
    "spike_skip",
    "spike_retries",
];
const PLAN_KEYS: [&str; 17] = [
    "stage",
    "data",
    "fsdp",
    "expert",
    "context",
    "tensor",
    "split",
    "strategy",
    "microbatches",
    "stretches",
    "tiles",
    "remat",
    "offload",
    "fuse",
    "precision",
    "kernels",
    "overlap",
];

/// The expression that a key is set to, and the module that it is in.
type Setting<'a> = Option<(ModuleId, &'a Expr)>;

pub struct Train<'a> {
    pub loss: Setting<'a>,
    pub optimizer: Setting<'a>,
    /// The first that matches a parameter decides.
    pub rules: Vec<(ModuleId, &'a Expr, Treatment<'a>)>,
    /// Patterns, if there are any, and their adapter. Likewise.
    pub adapters: Vec<(ModuleId, Option<&'a Expr>, &'a Expr)>,
    /// Patterns of the parameters that given weights may lack.
    pub new: Vec<(ModuleId, &'a Expr)>,
    /// Patterns of parameters, each with the format of their matmuls under a plan for FP8. Likewise.
    pub formats: Vec<(ModuleId, &'a Expr, Precision)>,
    keys: BTreeMap<&'a str, (ModuleId, &'a Expr)>,
}

impl<'a> Train<'a> {
    fn key(&self, name: &str) -> Setting<'a> {
        self.keys.get(name).copied()
    }
}

impl<'a> Elaborator<'a> {
    pub(super) fn train_block(&mut self) -> Train<'a> {
        let (mut rules, mut formats, mut others) = (Vec::new(), Vec::new(), Vec::new());
        let (mut adapters, mut new) = (Vec::new(), Vec::new());
        for (module, entry) in self.declarations(|file| &file.train) {
            match (&*entry.key.name, &entry.patterns, &entry.value) {
                ("optimizer", Some(patterns), Some(function)) => {
                    rules.push((module, patterns, Treatment::Optimizer(function)))
                }
                ("freeze", Some(patterns), None) => {
                    rules.push((module, patterns, Treatment::Freeze))
                }
                ("unfreeze", Some(patterns), None) => {
                    rules.push((module, patterns, Treatment::Unfreeze))
                }
                ("adapt", patterns @ Some(_), Some(function)) => {
                    adapters.push((module, patterns.as_ref(), function))
                }
                ("new", Some(patterns), None) => new.push((module, patterns)),
                ("bf16", Some(patterns), None) => formats.push((module, patterns, Precision::Bf16)),
                ("fp8", Some(patterns), None) => formats.push((module, patterns, Precision::Fp8)),
                _ => others.push((module, entry)),
            }
        }
        let keys = self.keys_of("train", &TRAIN_KEYS, others);
        let [loss, optimizer] = ["loss", "optimizer"].map(|key| keys.get(key).copied());
        adapters.extend(keys.get("adapt").map(|&(module, function)| (module, None, function)));
        Train { loss, optimizer, rules, adapters, new, formats, keys }
    }

    /// The winning value of each key of a block.
    fn keys_of(
        &mut self,
        block: &str,
        known: &[&str],
        entries: Vec<(ModuleId, &'a Entry)>,
    ) -> BTreeMap<&'a str, (ModuleId, &'a Expr)> {
        let mut rivals: BTreeMap<&str, Vec<_>> = BTreeMap::new();
        for (module, Entry { key, patterns, value }) in entries {
            let (name, span) = (&*key.name, key.span);
            let (message, hint) = match (patterns, value) {
                _ if !known.contains(&name) => {
                    (format!("`{block}` has no key `{name}`"), suggest(name, known))
                }
                _ if matches!(name, "freeze" | "unfreeze" | "new" | "bf16" | "fp8") => {
                    (format!("`{name}` takes only patterns"), format!("write `{name} \"table\"`"))
                }
                (None, Some(value)) => {
                    rivals.entry(name).or_default().push((module, (span, value)));
                    continue;
                }
                _ => (format!("`{name}` takes a value"), format!("write `{name} = ...`")),
            };
            self.report(Diagnostic::new(message).label(span, "").hint(hint));
        }
        let winners = rivals.into_iter().filter_map(|(name, rivals)| {
            let (module, (_, value)) =
                self.winner(&format!("`{name}`"), &rivals, |(span, _)| span)?;
            Some((name, (module, value)))
        });
        winners.collect()
    }

    /// The function that `train` gives, or else one of the standard library.
    pub(super) fn chosen(
        &mut self,
        setting: Setting<'a>,
        library: &str,
        name: &str,
    ) -> Result<Arg> {
        if let Some((module, expr)) = setting {
            return self.train_function(module, expr);
        }
        let mut modules = self.modules.all.iter().enumerate();
        let (id, module) = modules.find(|(_, m)| m.is_std && m.name == library).ok_or(Failed)?;
        Ok(self.function_value(Callee::Declared(id, module.functions[name])).at(self.model_span))
    }

    pub(super) fn train_function(&mut self, module: ModuleId, expr: &'a Expr) -> Result<Arg> {
        let function = self.in_module(module, |this| this.argument(expr))?;
        self.function(&function).map(|_| function)
    }

    pub(super) fn settings(&mut self, train: &Train<'a>) -> Settings {
        let entries = self.declarations(|file| &file.plan).into_iter();
        let (splits, others) = entries.partition(|(_, entry)| &*entry.key.name == "split");
        let plan = self.keys_of("plan", &PLAN_KEYS, others);
        let key = |name: &str| plan.get(name).copied();
        let [stage, data, fsdp, expert, context, tensor] =
            Degrees::default().named().map(|(name, _)| self.count(name, key(name)));
        let [microbatches, stretches, tiles] =
            ["microbatches", "stretches", "tiles"].map(|name| self.count(name, key(name)));
        let clusters = self.declarations(|file| &file.clusters);
        let cluster = self.winner("the cluster", &clusters, |cluster| cluster.name.span);
        let slices = cluster.and_then(|(module, cluster)| Some((module, cluster.slices.as_ref()?)));
        let seed = self
            .read(train.key("seed"), |this, arg| this.whole("`seed`", arg, 0..=u32::MAX.into()));
        let cluster = cluster.and_then(|(module, cluster)| {
            let span = cluster.name.span;
            self.read(Some((module, &cluster.name)), |this, arg| this.cluster(module, span, arg))
        });
        Settings {
            slices: self.count("slices", slices).or(cluster.as_ref().and_then(|it| it.slices)),
            cluster,
            degrees: Degrees { stage, data, fsdp, expert, context, tensor },
            splits: self.split_pins(splits),
            strategy: self.read(key("strategy"), Self::parse),
            microbatches,
            stretches,
            tiles,
            remat: self.read(key("remat"), Self::remat),
            offload: self.read(key("offload"), Self::offload),
            fuse: self.read(key("fuse"), Self::boolean),
            precision: self.read(key("precision"), Self::parse),
            kernels: self.read(key("kernels"), Self::parse),
            overlap: self.read(key("overlap"), Self::parse),
            steps: self.count("steps", train.key("steps")),
            seed: seed.map(|seed| seed as u32),
            spikes: self.spikes(train),
            ..Settings::default()
        }
    }

    fn spikes(&mut self, train: &Train<'a>) -> Spikes {
        let usual = Spikes::default();
        let [rise, deviations] = ["spike_rise", "spike_deviations"]
            .map(|key| self.read(train.key(key), |this, arg| this.threshold(key, arg)));
        let counts =
            [("spike_steps", 1), ("spike_back", 1), ("spike_skip", 0), ("spike_retries", 0)];
        let [steps, back, skip, retries] = counts.map(|(key, least)| {
            self.read(train.key(key), |this, arg| {
                this.whole(&format!("`{key}`"), arg, least..=limits::DIM_SIZE)
            })
        });
        Spikes {
            rise: rise.unwrap_or(usual.rise),
            deviations: deviations.unwrap_or(usual.deviations),
            steps: steps.unwrap_or(usual.steps),
            back: back.unwrap_or(usual.back),
            skip: skip.unwrap_or(usual.skip),
            retries: retries.unwrap_or(usual.retries),
        }
    }

    fn threshold(&mut self, key: &str, arg: &Arg) -> Result<f64> {
        match self.number(arg)? {
            number if number.is_finite() && number >= 0.0 => Ok(number),
            _ => self.fail(
                Diagnostic::new(format!("`{key}` must be finite, and 0 or more"))
                    .label(arg.span, ""),
            ),
        }
    }

    fn read<T>(
        &mut self,
        setting: Setting<'a>,
        convert: impl FnOnce(&mut Self, &Arg) -> Result<T>,
    ) -> Option<T> {
        let (module, expr) = setting?;
        self.constant(module, expr).and_then(|arg| convert(self, &arg)).ok()
    }

    fn count(&mut self, key: &str, setting: Setting<'a>) -> Option<u64> {
        self.read(setting, |this, arg| this.whole(&format!("`{key}`"), arg, 1..=limits::DIM_SIZE))
    }

    fn parse<T: FromStr<Err: Display>>(&mut self, arg: &Arg) -> Result<T> {
        let parsed = self.string(arg)?.parse();
        parsed.or_else(|error: T::Err| {
            self.fail(Diagnostic::new(error.to_string()).label(arg.span, ""))
        })
    }

    /// A file is looked for beside the module that names it.
    fn cluster(&mut self, module: ModuleId, span: Span, arg: &Arg) -> Result<Cluster> {
        let name = self.string(arg)?;
        if !Cluster::is_file(&name) {
            return self.parse(arg);
        }
        let folder = self.modules.all[module].path.parent().unwrap_or(Path::new(""));
        let (cluster, text) = Cluster::read(&folder.join(name.trim()))
            .or_else(|error| self.fail(Diagnostic::new(error.to_string()).label(arg.span, "")))?;
        self.modules.cluster_file.get_or_init(|| (span, text));
        Ok(cluster)
    }

    fn offload(&mut self, arg: &Arg) -> Result<Offload> {
        match arg.val {
            Val::None => Ok(Offload::default()),
            _ => self.parse(arg),
        }
    }

    fn remat(&mut self, arg: &Arg) -> Result<Remat> {
        match arg.val {
            Val::None => Ok(Remat::None),
            _ => self.parse(arg),
        }
    }
}

//! The command line, which is a public contract.

use std::path::PathBuf;

use clap::builder::{
    PathBufValueParser, PossibleValue, PossibleValuesParser, RangedU64ValueParser, TypedValueParser,
};
use clap::{Args, Parser, Subcommand, ValueEnum, value_parser};
use clap_complete::Shell;
use itertools::Itertools;
use palmc_ir::hardware::{Cluster, MAX_DEVICES};
use palmc_ir::{
    Damage, Degrees, Kernels, Method, Offload, Overlap, Precision, Remat, Settings, SplitPin,
    Strategy, nearest_name,
};
use palmc_passes::pipeline::Pass;
use palmc_runtime::weights::Place;

use crate::commands::{
    EvalArgs, ExportArgs, GenerateArgs, ImportArgs, InspectArgs, NewArgs, RankArgs, SuperviseArgs,
    TrainArgs,
};

/// A compiler for training large language models on many accelerators.
#[derive(Parser)]
#[command(version)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
    /// Print one JSON object on standard output
    #[arg(long, global = true)]
    pub json: bool,
}

#[derive(Subcommand)]
pub enum Command {
    /// Type-check a model, and count its parameters and FLOPs
    Check(ModelArgs),
    /// Compile a model for a cluster, and report what was done
    Compile(CompileArgs),
    /// Rank the ways to shard a model on a cluster, and explain them
    Plan(RankArgs),
    /// Run a plan beside a plain one-device program, and compare the results
    Verify(ModelArgs),
    /// Count what a model would be trained on, and show documents with their targets marked
    Data(InspectArgs),
    /// Train a model or a compiled directory
    Train(TrainArgs),
    /// Report the mean loss and the perplexity on a data set
    Eval(EvalArgs),
    /// Continue a prompt
    Generate(GenerateArgs),
    /// Convert a Hugging Face model: a hub name, a folder or a config.json
    Import(ImportArgs),
    /// Write an import, or a run that started from one, as a folder that Transformers loads
    Export(ExportArgs),
    /// Name the host, device or link that held up a run's latest job
    Diagnose {
        /// The run directory
        run: PathBuf,
    },
    /// Keep a launcher's job going, without the hosts that fail
    Supervise(SuperviseArgs),
    /// Fetch a backend ahead of time
    Setup {
        #[arg(ignore_case = true)]
        backend: BackendName,
    },
    /// Start from one of the examples
    New(NewArgs),
    /// Print a script that completes palmc's commands in a shell
    Completions {
        #[arg(ignore_case = true)]
        shell: Shell,
    },
}

#[derive(Args, Clone)]
pub struct ModelArgs {
    /// A .palm file, a Hugging Face config.json, or the folder of an import or a run
    pub model: PathBuf,
    /// Replace dimensions or constants of the file: seq=4096,layer=2
    #[arg(long, value_name = "NAME=VALUE,..", value_parser = assignments)]
    pub set: Vec<Assignments>,
    /// The seed of initialisation, dropout, the order of the data and sampling
    #[arg(long, value_name = "N")]
    pub seed: Option<u32>,
    /// Take the weights of an import, a run, a checkpoint or a safetensors file. Repeat it for several,
    /// with a prefix for their paths as in teacher=big
    #[arg(long, value_name = "[PREFIX=]DIR", value_parser = PathBufValueParser::new().map(place))]
    pub from: Vec<Place>,
    /// Where the base of a run with adapters now lies
    #[arg(long, value_name = "DIR")]
    pub base: Vec<PathBuf>,
    /// Freeze the model, and adapt every matrix of its layers by LoRA of this rank
    #[arg(long, value_name = "RANK", value_parser = positive())]
    pub lora: Option<u64>,
    #[command(flatten)]
    pub plan: PlanArgs,
}

#[derive(Args, Clone, Default, PartialEq)]
#[command(next_help_heading = "Plan (each flag overrides the file; palmc chooses the rest)")]
pub struct PlanArgs {
    /// One slice: cpu:8, tpu-v5p:4x4x4, v5p-128, h100:512, or a TOML file
    #[arg(long)]
    cluster: Option<Cluster>,
    /// The number of slices, with data parallelism or stages between them
    #[arg(long, value_name = "N", value_parser = positive())]
    slices: Option<u64>,
    /// The degree of each axis: stage=2,data=2,fsdp=2,expert=2,context=2,tensor=2
    #[arg(long, value_name = "AXIS=N,..", value_parser = degrees)]
    mesh: Option<Degrees>,
    /// Which dimensions the tensor and fsdp axes split: head=tensor,embed=fsdp,mlp=none
    #[arg(long, value_name = "DIM=AXIS,..", value_parser = splits)]
    split: Vec<Splits>,
    /// How attention crosses a split sequence
    #[arg(long, value_name = "all-gather|ulysses|ring|usp[:N]")]
    context: Option<Strategy>,
    /// What the backward pass recomputes: none, full, or all but these named values
    #[arg(long, value_name = "none|full|NAME,..")]
    remat: Option<Remat>,
    /// What lies in the host's memory: the optimizer's state, each layer's input, or named values
    #[arg(long, value_name = "none|optimizer,input,NAME,..")]
    offload: Option<Offload>,
    /// Sum the gradients over this many parts of the batch
    #[arg(long, value_name = "N", value_parser = positive())]
    microbatches: Option<u64>,
    /// Give each stage this many stretches of layers, which shrinks the pipeline's bubble
    #[arg(long, value_name = "N", value_parser = positive())]
    stretches: Option<u64>,
    /// Run each MLP on this many parts of the sequence in turn
    #[arg(long, value_name = "N", value_parser = positive())]
    tiles: Option<u64>,
    /// Keep matmuls apart
    #[arg(long)]
    no_fuse: bool,
    /// The format of matmul operands [default: f32 on CPU, else bf16]
    #[arg(long, value_name = "f32|bf16|fp8")]
    precision: Option<Precision>,
    /// Whose kernels replace plain StableHLO where they apply [default: cpu on the CPU, mosaic on a TPU, auto on a GPU]
    #[arg(long, value_name = "none|cpu|mosaic|auto|all|cudnn|mlir")]
    kernels: Option<Kernels>,
    /// Which transfers are rearranged to run beside other work [default: auto]
    #[arg(long, value_name = "none|weights|all|auto")]
    overlap: Option<Overlap>,
    /// Devices of the cluster that are out of service: 5,17,32-39
    #[arg(long, value_name = "N,..", value_parser = device_numbers)]
    lost: Vec<Devices>,
    /// Devices that have only a share of their speed: 5=0.6
    #[arg(long, value_name = "N=SHARE,..", value_parser = device_speeds)]
    slow: Vec<Speeds>,
    /// How to go on with lost or slow devices [default: the fastest that fits]
    #[arg(long, value_name = "nonuniform|drop|uniform")]
    recovery: Option<Method>,
}

#[derive(Clone, PartialEq)]
struct Splits(Vec<SplitPin>);

#[derive(Clone, PartialEq)]
struct Devices(Vec<u64>);

#[derive(Clone, PartialEq)]
struct Speeds(Vec<(u64, f64)>);

#[derive(Args)]
pub struct CompileArgs {
    /// Write the programs and the manifest to this directory
    #[arg(short, long, value_name = "DIR")]
    pub output: Option<PathBuf>,
    /// Print the training step instead of the report
    #[arg(long, ignore_case = true)]
    pub emit: Option<Emit>,
    /// Print the IR as it is after this pass
    #[arg(long, value_name = "PASS", value_parser = pass_names(), conflicts_with_all = ["output", "aot"])]
    pub after: Option<Pass>,
    /// Also run the cluster's own compiler, and report its memory figure
    #[arg(long)]
    pub aot: bool,
    #[command(flatten)]
    pub model: ModelArgs,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Emit {
    Ir,
    Stablehlo,
    /// The GPU kernels, in MLIR
    Gpu,
    Ptx,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum BackendName {
    Cpu,
    Tpu,
    Cuda,
}

#[derive(Clone)]
pub struct Assignments(pub Vec<(String, String)>);

impl ModelArgs {
    /// Lays the flags over the file's settings. `--cluster` replaces the whole `cluster` statement,
    /// `--mesh` all the pinned degrees, and `--split` all the pinned splits.
    pub fn over(&self, file: Settings) -> Settings {
        let plan = &self.plan;
        Settings {
            slices: plan.slices.or(plan.cluster.as_ref().map_or(file.slices, |it| it.slices)),
            cluster: plan.cluster.clone().or(file.cluster),
            degrees: plan.mesh.unwrap_or(file.degrees),
            splits: plan.splits().unwrap_or(file.splits),
            strategy: plan.context.or(file.strategy),
            microbatches: plan.microbatches.or(file.microbatches),
            stretches: plan.stretches.or(file.stretches),
            tiles: plan.tiles.or(file.tiles),
            remat: plan.remat.clone().or(file.remat),
            offload: plan.offload.clone().or(file.offload),
            fuse: if plan.no_fuse { Some(false) } else { file.fuse },
            precision: plan.precision.or(file.precision),
            kernels: plan.kernels.or(file.kernels),
            overlap: plan.overlap.or(file.overlap),
            steps: file.steps,
            seed: self.seed.or(file.seed),
            spikes: file.spikes,
            damage: plan.damage(),
            ..Settings::default()
        }
    }
}

impl PlanArgs {
    /// Where the flag is repeated, the last pin of a dimension counts.
    fn splits(&self) -> Option<Vec<SplitPin>> {
        let newest_first = self.split.iter().flat_map(|splits| &splits.0).rev();
        let pins = newest_first.unique_by(|pin| &pin.dim).collect_vec();
        (!self.split.is_empty()).then(|| pins.into_iter().rev().cloned().collect())
    }

    pub fn damage(&self) -> Damage {
        let speeds = self.slow.iter().flat_map(|speeds| speeds.0.clone());
        Damage {
            lost: self.lost.iter().flat_map(|devices| devices.0.clone()).collect(),
            slow: speeds.filter(|(_, speed)| *speed < 1.0).collect(),
            method: self.recovery,
        }
    }
}

/// A name that exists has no prefix, whatever it looks like.
fn place(path: PathBuf) -> Place {
    let is_prefix = |text: &str| {
        text.split('.').all(|it| {
            !it.is_empty() && it.chars().all(|it| it.is_ascii_alphanumeric() || it == '_')
        })
    };
    let split = path
        .to_str()
        .and_then(|text| text.split_once('='))
        .map(|(prefix, rest)| (prefix.trim_end_matches('.'), rest));
    match split.filter(|(prefix, _)| is_prefix(prefix) && !path.exists()) {
        Some((prefix, rest)) => Place { prefix: prefix.to_owned(), path: rest.into() },
        None => Place { prefix: String::new(), path },
    }
}

fn device_numbers(text: &str) -> Result<Devices, String> {
    let mut devices = Vec::new();
    for piece in text.split(',').map(str::trim).filter(|piece| !piece.is_empty()) {
        let (first, last) = piece.split_once('-').unwrap_or((piece, piece));
        let [first, last] =
            [first, last].map(|it| it.trim().parse::<u64>().ok().filter(|&it| it < MAX_DEVICES));
        let run = first.zip(last).filter(|(first, last)| first <= last);
        let (first, last) =
            run.ok_or(format!("`{piece}` is not a device's number, or a run such as 8-15"))?;
        devices.extend(first..=last);
        if devices.len() as u64 > MAX_DEVICES {
            return Err(format!("no cluster has more than {MAX_DEVICES} devices"));
        }
    }
    Ok(Devices(devices))
}

fn device_speeds(text: &str) -> Result<Speeds, String> {
    let mut speeds = Vec::new();
    for (devices, share) in assignments(text)?.0 {
        let share = real(|share| (0.001..=1.0).contains(&share), "from 0.001 to 1")(&share)?;
        speeds.extend(device_numbers(&devices)?.0.into_iter().map(|device| (device, share)));
    }
    Ok(Speeds(speeds))
}

pub fn positive() -> RangedU64ValueParser {
    value_parser!(u64).range(1..)
}

/// A finite number that `is_allowed`, which `range` says in words.
pub fn real(
    is_allowed: fn(f64) -> bool,
    range: &'static str,
) -> impl Fn(&str) -> Result<f64, String> + Clone {
    move |text| {
        let number = text.trim().parse().ok().filter(|&it: &f64| it.is_finite() && is_allowed(it));
        number.ok_or(format!("expected a number, {range}"))
    }
}

fn pass_names() -> impl TypedValueParser<Value = Pass> {
    let names = Pass::all().map(|(name, summary)| PossibleValue::new(name).help(summary));
    PossibleValuesParser::new(names).try_map(|name| name.parse::<Pass>())
}

/// A comma starts the next assignment only if one follows, so that a value may be a list.
fn assignments(text: &str) -> Result<Assignments, String> {
    let mut pairs: Vec<(String, String)> = Vec::new();
    for piece in text.split(',').filter(|piece| !piece.trim().is_empty()) {
        match (piece.split_once('='), pairs.last_mut()) {
            (Some((name, value)), _) => pairs.push((name.trim().into(), value.trim().into())),
            (None, Some((_, value))) => *value = format!("{value},{piece}"),
            (None, None) => return Err(format!("`{piece}` has no `=`")),
        }
    }
    Ok(Assignments(pairs))
}

fn splits(text: &str) -> Result<Splits, String> {
    let mut pins: Vec<SplitPin> = Vec::new();
    for (dim, axes) in assignments(text)?.0 {
        if pins.iter().any(|pin| pin.dim == dim) {
            return Err(format!("`{dim}` is given twice"));
        }
        pins.push(SplitPin { dim, by: axes.parse()?, span: None });
    }
    Ok(Splits(pins))
}

fn degrees(text: &str) -> Result<Degrees, String> {
    let mut degrees = Degrees::default();
    for (name, value) in assignments(text)?.0 {
        let degree = match name.to_lowercase().as_str() {
            "stage" => &mut degrees.stage,
            "data" => &mut degrees.data,
            "fsdp" => &mut degrees.fsdp,
            "expert" => &mut degrees.expert,
            "context" => &mut degrees.context,
            "tensor" => &mut degrees.tensor,
            _ => {
                return Err(match nearest_name(&name, degrees.named().map(|(name, _)| name)) {
                    Some(near) => format!("no axis is called `{name}`; did you mean `{near}`?"),
                    None => {
                        format!(
                            "no axis is called `{name}`; use stage, data, fsdp, expert, context and tensor"
                        )
                    }
                });
            }
        };
        let number = value.parse().ok().filter(|&number| number > 0);
        let number =
            number.ok_or(format!("`{name}` must be a whole number from 1, not `{value}`"))?;
        if degree.replace(number).is_some() {
            return Err(format!("`{name}` is given twice"));
        }
    }
    Ok(degrees)
}

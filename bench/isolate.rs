//! For `bench/gpu`: prints, as JSON, a module for each of a step's kernels and each choice of
//! `--kernels` that changes it. It takes the arguments of `palmc check`.

use std::process::ExitCode;

use clap::Parser;
use palmc::args::{Arguments, Command};
use palmc::{Failure, build, kernels};
use palmc_codegen::{
    Target, isolated_attention, isolated_chains, isolated_grouped, kernel_uses, stablehlo,
};
use palmc_ir::{Function, Kernels, Sources};
use palmc_passes::pipeline;
use serde_json::{Map, Value, json};

fn main() -> ExitCode {
    let mut sources = Sources::default();
    match entries(&mut sources) {
        Ok(entries) => println!("{}", Value::from(entries)),
        Err(Failure(errors)) => {
            errors.iter().for_each(|error| eprint!("{}", sources.render(error, false)));
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}

fn entries(sources: &mut Sources) -> Result<Vec<Value>, Failure> {
    let words = ["palmc", "check"].map(String::from).into_iter().chain(std::env::args().skip(1));
    let Command::Check(args) = Arguments::parse_from(words).command else { unreachable!() };
    let unit = pipeline::run(build::plan(&palmc::model::load(&args, sources)?)?)?;
    let target = build::target(&unit);
    let on_gpu = Kernels::All.run_on(target.chip.platform);
    let with_chains = if on_gpu { Target { kernels: Kernels::All, ..target } } else { target };
    let chains =
        isolated_chains(&unit.step, with_chains).into_iter().map(|(span, it)| ("chain", span, it));
    let attention =
        isolated_attention(&unit.step).into_iter().flat_map(|(span, [forward, both])| {
            [("forward", span, forward), ("forward and backward", span, both)]
        });
    let entry = |(kind, span, function)| {
        Ok(
            json!({"kind": kind, "source": sources.locate(span), "modules": modules(&function, target)?}),
        )
    };
    let mut all = chains.chain(attention).map(entry).collect::<Result<Vec<_>, Failure>>()?;
    for (span, [grouped, dense]) in isolated_grouped(&unit.step) {
        let mut own = entry(("grouped", span, grouped))?;
        own["dense"] = modules(&dense, target)?[Kernels::None.name()].take();
        all.push(own);
    }
    Ok(all)
}

fn modules(function: &Function, target: Target) -> Result<Map<String, Value>, Failure> {
    let targets =
        [Kernels::Mlir, Kernels::Cudnn, Kernels::None].map(|kernels| Target { kernels, ..target });
    let applies = |target: &Target| {
        target.kernels == Kernels::None
            || kernel_uses(function, *target).iter().any(|it| it.outcome.is_ok())
    };
    let module = |target: Target| {
        let text = kernels::link(stablehlo("alone", function, target), target.chip)?.text;
        Ok((target.kernels.name().to_owned(), text.into()))
    };
    targets.into_iter().filter(applies).map(module).collect()
}

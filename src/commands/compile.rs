//! `palmc compile`.

use itertools::Itertools;
use palmc_codegen::kernel_uses;
use palmc_frontend::Model;
use palmc_ir::{Kernels, Precision, Schema, Sources};
use palmc_passes::cohorts::Staged;
use palmc_passes::{Plan, Unit, pipeline};
use palmc_runtime::{aot, backend, directory, size_text};
use serde_json::{Map, json};

use super::{check, kernels};
use crate::args::{CompileArgs, Emit};
use crate::kernels::platform;
use crate::planning::{self, Planned};
use crate::report::{Report, grouped};
use crate::{Failure, build};

pub fn run(args: &CompileArgs, sources: &mut Sources, report: &mut Report) -> Result<(), Failure> {
    if args.after.is_some() && args.emit.is_some_and(|emit| emit != Emit::Ir) {
        return Err(Failure::new("`--after` picks a stage of the IR", "use it with `--emit ir`"));
    }
    let mut model = crate::model::load(&args.model, sources)?;
    // Most steps have no GPU kernels of palmc's own unless they are asked for.
    let only_shows_kernels =
        matches!(args.emit, Some(Emit::Gpu | Emit::Ptx)) && args.output.is_none();
    if only_shows_kernels && Kernels::All.run_on(platform(&model.settings)) {
        model.settings.kernels.get_or_insert(Kernels::All);
    }
    // The backend judges first, so that a program which it refuses replaces no earlier output.
    let (chosen, built, memory) = match args.aot {
        true => ahead_of_time(model)
            .map(|(chosen, built, memory)| (chosen, Some(built), Some(memory)))?,
        false => (planning::choose(model, &args.model, sources)?, None, None),
    };
    match args.aot {
        true => chosen.idle_pins().for_each(super::note),
        false => chosen.warnings().into_iter().for_each(super::note),
    }
    let (model, judged) = (&chosen.model, chosen.best());
    let draft = build::plan(model)?;
    if args.output.is_some() {
        backend::check_exists(draft.plan.cluster.chip).map_err(Failure::of)?;
    }
    if let Some(pass) = args.after {
        report.replace_with("ir", pipeline::print_after(draft, pass)?);
        return Ok(());
    }
    // A report needs no programs, whose kernels take long to lower.
    let (staged, mut training) = match built {
        Some((staged, training)) => (staged, Some(training)),
        None => (build::staged(model)?, None),
    };
    if args.output.is_some() && training.is_none() {
        training = Some(build::training(&staged, &model.settings)?);
    }
    let (training, mut step) = training.unzip();
    if let (Some(output), Some(training)) = (&args.output, training) {
        let mut compiled = training.checked()?;
        compiled.evaluation = Some(build::evaluation(model)?);
        directory::write(&compiled, output).map_err(Failure::of)?;
    }
    if matches!(args.emit, Some(Emit::Stablehlo | Emit::Ptx)) && step.is_none() {
        step = Some(build::step(&staged)?);
    }
    let unit = staged.step();
    let (linked, uses) = step.map(|step| (step.linked, step.uses)).unzip();
    let uses = uses.unwrap_or_else(|| kernel_uses(&unit.step, build::target(unit)));

    check::counts(&model.program, report);
    describe_plan(&staged.state.plan, &staged.state.schema, report);
    super::splits::explain(&chosen, &staged.state.plan, sources, report);
    super::prediction::describe(&model.program, &staged.state.plan, &judged.time, report);
    super::prediction::describe_across_domains(&chosen, report);
    super::matmuls::describe(unit, sources, report);
    kernels::describe(unit, uses, sources, report);
    super::overlap::describe(unit, sources, report);
    super::scans::describe(unit, sources, report);
    let sweep = unit.notes.sweep.map(|span| sources.locate(span));
    let why = |source| {
        format!("the microbatches first run forward, as {source} needs sums over the whole batch")
    };
    report.lines("sweep", sweep.iter().map(why));
    report.key("sweep", &sweep);
    let whole_logits = unit.notes.whole_logits.map(|span| sources.locate(span));
    let warning = |source| format!("all logits are held at once: {source} needs every position");
    let whole_mlps = (unit.notes.whole_mlps.iter())
        .map(|&(span, why)| format!("{} is not tiled: {}", sources.locate(span), why.reason()));
    report.lines("warning", whole_logits.iter().map(warning).chain(whole_mlps.unique()));
    report.key("whole_logits", &whole_logits);
    super::memory::describe(&judged.memory, sources, report);
    report.key("fits", chosen.fits());
    if let Some(memory) = memory {
        describe_memory(unit, &memory, report);
    }
    report.lines("wrote", args.output.iter().map(|output| output.display()));
    describe_collectives(unit, sources, report);
    match (args.emit, linked) {
        (Some(Emit::Ir), _) => report.replace_with("ir", unit.print()),
        (Some(Emit::Gpu), _) => report.replace_with("gpu", kernels::mlir(unit)?),
        (Some(Emit::Stablehlo), Some(step)) => report.replace_with("stablehlo", step.text),
        (Some(Emit::Ptx), Some(step)) => report.replace_with("ptx", kernels::printed(step.ptx)?),
        _ => {}
    }
    Ok(())
}

type Built = (Staged, (build::Training, build::Step));

/// The first plan that the backend accepts. It has the last word, so the smallest plan is tried even
/// if it is predicted not to fit.
fn ahead_of_time(model: Model) -> Result<(Planned, Built, aot::Report), Failure> {
    let mut planned = Planned::new(model, None)?;
    loop {
        let staged = build::staged(&planned.model)?;
        let (training, step) = build::training(&staged, &planned.model.settings)?;
        let cluster = &training.compiled.manifest.cluster;
        let spinner = super::spinner(format!("Running the backend's compiler for {cluster}"));
        let error = match aot::compile(&training.compiled) {
            Ok(memory) => return Ok((planned, (staged, (training, step)), memory)),
            Err(error @ aot::Error::OutOfMemory { .. }) => error,
            Err(error) => return Err(Failure::of(error)),
        };
        let refused = planned.model.settings.plan_keys().join(", ");
        planned = planned.leaner()?.ok_or_else(|| Failure::of(error))?;
        spinner.suspend(|| super::note(format_args!("Too large for the backend: {refused}")));
    }
}

pub fn describe_plan(plan: &Plan, schema: &Schema, report: &mut Report) {
    let mesh = &plan.mesh;
    let recovery = plan.recovery.as_deref();
    let (cluster, count) =
        recovery.map_or((&plan.cluster, plan.slices), |it| (&it.cluster, it.slices));
    let devices = cluster.devices() * count;
    let slices = if count > 1 { format!("{count} slices of ") } else { String::new() };
    let plural = if devices == 1 { "" } else { "s" };
    report.line("cluster", format!("{slices}{cluster}, {} device{plural}", grouped(devices)));
    report.key("cluster", cluster);
    report.key("slices", count);
    report.key("devices", devices);
    recovery.iter().for_each(|recovery| super::recovery::describe(recovery, report));

    let degrees = plan.degrees();
    let mut splits = plan
        .tensor_dims()
        .map(|(dim, axes)| format!("{}/{}", schema.dims.name(dim), mesh.names(axes).join("/")));
    let splits = Some(splits.join(", ")).filter(|text| !text.is_empty());
    let splits = splits.map(|text| format!(" ({text})")).unwrap_or_default();
    report.line("mesh", degrees.to_string() + &splits);
    report.key(
        "mesh",
        degrees
            .given()
            .map(|(name, degree)| (name.to_owned(), json!(degree)))
            .collect::<Map<_, _>>(),
    );
    report.key("splits", super::splits::by_name(plan, schema));
    let strategy = plan.context.as_ref().map(|context| context.strategy.to_string());
    report.lines("context", &strategy);
    report.key("context", strategy);

    let Plan { precision, remat, offload, microbatches, tiles, .. } = plan;
    report.line(
        "step",
        format!("precision {precision}, remat {remat}, microbatches {microbatches}, tiles {tiles}"),
    );
    report.key("precision", precision.to_string());
    if *precision == Precision::Fp8 {
        let chip = plan.cluster.chip;
        let no_units = format!(
            "{} has no FP8 units: operands are rounded to FP8 and multiplied in bf16, which is slower than plain bf16",
            chip.name
        );
        report.lines("fp8", (!chip.has_fp8()).then_some(no_units));
        report.key("fp8_units", chip.has_fp8());
    }
    report.key("remat", remat.to_string());
    report.lines("offload", (!offload.is_none()).then_some(offload));
    report.key("offload", offload.to_string());
    report.key("microbatches", microbatches);
    report.key("tiles", tiles);
    super::stages::describe(plan, schema, report);
}

fn describe_memory(unit: &Unit, memory: &aot::Report, report: &mut Report) {
    let aot::Report { peak_bytes, argument_bytes, .. } = *memory;
    let capacity = unit.plan.cluster.capacity_bytes();
    let of = capacity.map(|bytes| format!(" of {}", size_text(bytes))).unwrap_or_default();
    let (peak, arguments) = (size_text(peak_bytes), size_text(argument_bytes));
    report.line("aot", format!("{peak}{of} on each device by the backend's compiler, {arguments} of it state and inputs"));
    report.key("aot", json!({"peak_bytes": peak_bytes, "argument_bytes": argument_bytes}));
}

fn describe_collectives(unit: &Unit, sources: &Sources, report: &mut Report) {
    let transfers = palmc_passes::transfers(unit);
    let entries = transfers.iter().map(|transfer| {
        json!({
            "op": transfer.collective,
            "axes": transfer.axes,
            "tensor": transfer.tensor,
            "bytes": transfer.bytes,
            "times": transfer.times,
            "source": sources.locate(transfer.span),
        })
    });
    report.key("collectives", entries.collect_vec());
    // Equal collectives from one line, such as a gather and its recomputation, share a row.
    let mut rows: Vec<([String; 5], u64)> = Vec::new();
    for transfer in &transfers {
        let (name, axes, tensor) =
            (transfer.collective.to_owned(), transfer.axes.join(","), transfer.tensor.clone());
        let row = [name, axes, tensor, size_text(transfer.bytes), sources.locate(transfer.span)];
        match rows.iter_mut().find(|(known, _)| *known == row) {
            Some((_, times)) => *times = times.saturating_add(transfer.times),
            None => rows.push((row, transfer.times)),
        }
    }
    if !rows.is_empty() {
        let rows = rows.into_iter().map(|([name, axes, tensor, bytes, source], times)| {
            [name, axes, bytes, times.to_string(), source, tensor]
        });
        report.table(["collective", "over", "bytes", "times", "source", "result"], rows);
    }
}

//! `palmc compile`.

use itertools::Itertools;
use palmc_codegen::{KernelUse, kernel_uses};
use palmc_ir::manifest::Compiled;
use palmc_ir::{AxisKind, Sources};
use palmc_passes::{FusionKind, Unit, pipeline};
use palmc_runtime::{aot, directory, size_text};
use serde_json::{Map, json};

use super::check;
use crate::args::{CompileArgs, Emit};
use crate::report::{Report, grouped};
use crate::{Failure, build};

pub fn run(args: &CompileArgs, sources: &mut Sources, report: &mut Report) -> Result<(), Failure> {
    if args.after.is_some() && args.emit == Some(Emit::Stablehlo) {
        return Err(Failure::new("`--after` picks a stage of the IR", "use it with `--emit ir`"));
    }
    let model = crate::model::load(&args.model, sources)?;
    let planned = build::plan(&model)?;
    if let Some(pass) = &args.after {
        report.replace_with("ir", pipeline::run(planned, Some(pass))?.print());
        return Ok(());
    }
    let (unit, mut compiled) = build::compile(planned, &model.settings)?;
    // The backend judges first, so that a program which it refuses replaces no earlier output.
    let memory = args.aot.then(|| ahead_of_time(&compiled)).transpose()?;
    if let Some(output) = &args.output {
        compiled.evaluation = Some(build::evaluation(&model)?);
        directory::write(&compiled, output).map_err(Failure::of)?;
    }

    check::counts(&model.program, report);
    describe_plan(&unit, report);
    describe_fusions(&unit, sources, report);
    describe_kernels(&unit, sources, report);
    let whole_logits = unit.whole_logits.map(|span| sources.locate(span));
    let warning = |source| format!("all logits are held at once: {source} needs every position");
    report.lines("warning", whole_logits.iter().map(warning));
    report.key("whole_logits", &whole_logits);
    if let Some(memory) = memory {
        describe_memory(&unit, &memory, report);
    }
    report.lines("wrote", args.output.iter().map(|output| output.display()));
    describe_collectives(&unit, sources, report);
    match args.emit {
        Some(Emit::Ir) => report.replace_with("ir", unit.print()),
        Some(Emit::Stablehlo) => report.replace_with("stablehlo", compiled.step),
        None => {}
    }
    Ok(())
}

fn ahead_of_time(compiled: &Compiled) -> Result<aot::Report, Failure> {
    let cluster = &compiled.manifest.cluster;
    let _spinner = super::spinner(format!("Running the backend's compiler for {cluster}"));
    aot::compile(compiled).map_err(Failure::of)
}

pub fn describe_plan(unit: &Unit, report: &mut Report) {
    let (plan, mesh) = (&unit.plan, &unit.plan.mesh);
    let devices = mesh.devices();
    let slices =
        if plan.slices > 1 { format!("{} slices of ", plan.slices) } else { String::new() };
    let plural = if devices == 1 { "" } else { "s" };
    report
        .line("cluster", format!("{slices}{}, {} device{plural}", plan.cluster, grouped(devices)));
    report.key("cluster", &plan.cluster);
    report.key("slices", plan.slices);
    report.key("devices", devices);

    let degrees = [AxisKind::Data, AxisKind::Fsdp, AxisKind::Context, AxisKind::Tensor]
        .map(|kind| (kind.name(), mesh.degree(kind)));
    let mut splits = plan.tensor_dims().map(|(dim, axes)| {
        format!("{}/{}", unit.program.dims.name(dim), mesh.names(axes).join("/"))
    });
    let splits = Some(splits.join(", ")).filter(|text| !text.is_empty());
    let splits = splits.map(|text| format!(" ({text})")).unwrap_or_default();
    report.line(
        "mesh",
        degrees.iter().map(|(name, degree)| format!("{name}={degree}")).join(",") + &splits,
    );
    report.key(
        "mesh",
        degrees
            .iter()
            .map(|&(name, degree)| (name.to_owned(), json!(degree)))
            .collect::<Map<_, _>>(),
    );
    let strategy = plan.context.as_ref().map(|context| context.strategy.to_string());
    report.lines("context", &strategy);
    report.key("context", strategy);

    let (precision, remat, microbatches) = (plan.precision, &plan.remat, plan.microbatches);
    report
        .line("step", format!("precision {precision}, remat {remat}, microbatches {microbatches}"));
    report.key("precision", precision.to_string());
    report.key("remat", remat.to_string());
    report.key("microbatches", microbatches);
}

fn describe_fusions(unit: &Unit, sources: &Sources, report: &mut Report) {
    let (lines, entries): (Vec<_>, Vec<_>) = (unit.fusions.iter())
        .map(|fusion| {
            let (words, kind) = match fusion.kind {
                FusionKind::SharedInput => ("share an input", "shared_input"),
                FusionKind::SummedResults => ("are summed", "summed_results"),
            };
            let source = sources.locate(fusion.span);
            let line = format!("{} {words} ({source})", fusion.weights.join(", "));
            (line, json!({"kind": kind, "weights": fusion.weights, "source": source}))
        })
        .unzip();
    report.lines("fused", lines);
    report.key("fused", entries);

    let (lines, entries): (Vec<_>, Vec<_>) = (unit.missed_fusions.iter())
        .map(|missed| {
            let [first, second] = missed.weights.each_ref().map(|weights| weights.join(", "));
            let (reason, source) = (missed.reason, sources.locate(missed.span));
            let line = format!("{second} with {first}: {reason} ({source})");
            (line, json!({"weights": missed.weights, "reason": reason, "source": source}))
        })
        .unzip();
    report.lines("not fused", lines);
    report.key("not_fused", entries);
}

fn describe_kernels(unit: &Unit, sources: &Sources, report: &mut Report) {
    let kernels = unit.plan.kernels.name();
    let (lines, entries): (Vec<_>, Vec<_>) = kernel_uses(&unit.step, build::target(unit))
        .into_iter()
        .map(|KernelUse { op, span, outcome }| {
            let source = sources.locate(span);
            let line = match &outcome {
                Ok(scope) => format!("{op} uses {kernels} {scope} ({source})"),
                Err(reason) => format!("{op} does not use {kernels}: {reason} ({source})"),
            };
            let kernel = outcome.is_ok().then_some(kernels);
            (line, json!({"op": op, "kernel": kernel, "reason": outcome.err(), "source": source}))
        })
        .unzip();
    report.lines("kernels", lines);
    report.key("kernels", entries);
}

fn describe_memory(unit: &Unit, memory: &aot::Report, report: &mut Report) {
    let aot::Report { peak_bytes, argument_bytes, .. } = *memory;
    let capacity = unit.plan.cluster.capacity_bytes();
    let of = capacity.map(|bytes| format!(" of {}", size_text(bytes))).unwrap_or_default();
    let (peak, arguments) = (size_text(peak_bytes), size_text(argument_bytes));
    report.line("memory", format!("{peak}{of} on each device by the backend's compiler, {arguments} of it state and inputs"));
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

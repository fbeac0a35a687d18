//! `palmc check`.

use std::collections::BTreeSet;
use std::path::Path;

use itertools::Itertools;
use palmc_ir::{
    DType, Diagnostic, MOST_IR_BYTES, Parsed, Program, Schema, Sources, Span, Stored, parse,
    read_text, verify,
};
use palmc_passes::inference::cache_size;
use palmc_runtime::size_text;
use serde_json::json;

use crate::Failure;
use crate::args::ModelArgs;
use crate::report::{Report, grouped, with_prefix};

pub fn run(args: &ModelArgs, sources: &mut Sources, report: &mut Report) -> Result<(), Failure> {
    if args.model.extension().is_some_and(|it| it.eq_ignore_ascii_case("ir")) {
        return ir_text(&args.model, sources, report);
    }
    let model = crate::model::load(args, sources)?;
    let program = &model.program;
    counts(program, report);
    describe_state(&program.schema, report);
    describe_cache(model.for_decoding(), sources, report);
    let dims = &program.schema.dims;
    let frozen: BTreeSet<_> = program.schema.frozen().map(|param| &param.path).collect();
    let (rows, tensors): (Vec<_>, Vec<_>) = (program.schema.params())
        .map(|param| {
            let (path, count, shape) = (&param.path, param.elements(dims), param.shape(dims));
            let text = shape.iter().map(|(name, size)| format!("{name} = {size}")).join(", ");
            let (names, sizes): (Vec<_>, Vec<_>) = shape.into_iter().unzip();
            let is_frozen = frozen.contains(path);
            let row = [
                path.clone(),
                format!("[{text}]"),
                grouped(count) + if is_frozen { ", frozen" } else { "" },
            ];
            (row, json!({"path": path, "dims": names, "shape": sizes, "frozen": is_frozen}))
        })
        .unzip();
    report.table(["parameter", "dimensions", "elements"], rows);
    report.key("tensors", tensors);
    Ok(())
}

/// What training holds from step to step, over all devices.
fn describe_state(schema: &Schema, report: &mut Report) {
    let sum = |terms: &mut dyn Iterator<Item = u64>| terms.fold(0, u64::saturating_add);
    let bytes = |stored: &Stored| {
        let dtype = if schema.is_kept_in_bf16(stored) { DType::Bf16 } else { DType::F32 };
        schema.dims.product(&stored.ty.dims).saturating_mul(dtype.bytes())
    };
    let frozen =
        sum(&mut schema.frozen().filter(|it| !it.observes).map(|it| it.elements(&schema.dims)));
    let trained = schema.param_count().saturating_sub(frozen);
    let weights = sum(&mut schema.weights.iter().map(bytes));
    let gradients = sum(&mut schema.trainable().map(|(_, stored)| bytes(stored)));
    let state = sum(&mut schema
        .slots
        .iter()
        .map(|it| schema.dims.product(&it.ty.dims).saturating_mul(DType::F32.bytes())));
    report.lines(
        "trained",
        (frozen > 0).then(|| format!("{}; {} are frozen", grouped(trained), grouped(frozen))),
    );
    report.key("trained_params", trained);
    report.key("frozen_params", frozen);
    report.key(
        "state_bytes",
        json!({ "weights": weights, "gradients": gradients, "optimizer": state }),
    );
    let [weights, gradients, state] = [weights, gradients, state].map(size_text);
    report.line(
        "state",
        format!("{weights} of weights, {gradients} of gradients, {state} for the optimizer"),
    );
}

/// Reads what `compile --emit ir` prints, and runs the verifier.
fn ir_text(path: &Path, sources: &mut Sources, report: &mut Report) -> Result<(), Failure> {
    let name = path.display().to_string();
    let text = read_text(path, MOST_IR_BYTES)
        .map_err(|error| Diagnostic::new(format!("cannot read {name}: {error}")))?;
    let file = sources.add(name, text);
    let Parsed { function, dims, mesh } = parse(sources.text(file), file)?;
    verify(&function, &dims, &mesh).map_err(|error| {
        let span =
            if error.span == Span::default() { Span { file, ..error.span } } else { error.span };
        Diagnostic::new(error.to_string()).label(span, "")
    })?;
    let mut ops = 0;
    function.body.walk(&mut |_| ops += 1);
    report.line("verified", format!("{} ops", grouped(ops)));
    report.key("ops", ops);
    Ok(())
}

/// In bf16, as accelerators keep it.
fn describe_cache(program: &Program, sources: &Sources, report: &mut Report) {
    let bytes = |count: u64| count.saturating_mul(DType::Bf16.bytes());
    let size = cache_size(program);
    let counts = size.as_ref().map(|size| &size.per_token).map_err(|&span| span);
    let total = counts.as_ref().map(|it| bytes(it.values().copied().fold(0, u64::saturating_add)));
    let windowed = counts
        .into_iter()
        .flatten()
        .filter_map(|(&window, &count)| Some((window?, bytes(count))))
        .collect_vec();
    report.key("kv_cache_bytes_per_token", total.ok());
    let keys =
        windowed.iter().map(|(window, bytes)| json!({"tokens": window, "bytes_per_token": bytes}));
    report.key("kv_cache_windows", keys.collect_vec());
    let limits = windowed.iter().map(|&(window, bytes)| {
        format!("; {} of it only for the last {}", size_text(bytes), grouped(window.into()))
    });
    report.line(
        "KV cache",
        match total {
            Ok(bytes) => format!("{} a token, in bf16{}", size_text(bytes), limits.format("")),
            Err(&span) => format!("none: {} needs the whole sequence", sources.locate(span)),
        },
    );
    let state = size.ok().map(|size| size.fixed.saturating_mul(DType::F32.bytes()));
    report.key("recurrent_state_bytes", state);
    report.lines(
        "recurrent",
        state
            .filter(|&bytes| bytes > 0)
            .map(|bytes| format!("{} of state for each text", size_text(bytes))),
    );
}

pub fn counts(program: &Program, report: &mut Report) {
    let (params, flops) = (program.schema.param_count(), palmc_passes::flops_per_token(program));
    report.key("params", params);
    report.key("flops_per_token", flops);
    let active = program.active_param_count();
    report.key("active_params", active);
    report.line("parameters", grouped(params));
    report
        .lines("active", (active < params).then(|| format!("{} for each token", grouped(active))));
    report.line("per token", format!("{}FLOP", with_prefix(flops)));
}

//! `palmc check`.

use itertools::Itertools;
use palmc_ir::{DType, Program, Sources};
use palmc_passes::inference::cache_per_token;
use palmc_runtime::size_text;
use serde_json::json;

use crate::Failure;
use crate::args::ModelArgs;
use crate::report::{Report, grouped, with_prefix};

pub fn run(args: &ModelArgs, sources: &mut Sources, report: &mut Report) -> Result<(), Failure> {
    let model = crate::model::load(args, sources)?;
    let program = &model.program;
    counts(program, report);
    describe_cache(&model.inference, sources, report);
    let dims = &program.dims;
    let (rows, tensors): (Vec<_>, Vec<_>) = (program.params())
        .map(|param| {
            let (path, count, shape) = (&param.path, param.elements(dims), param.shape(dims));
            let text = shape.iter().map(|(name, size)| format!("{name} = {size}")).join(", ");
            let (names, sizes): (Vec<_>, Vec<_>) = shape.into_iter().unzip();
            let row = [path.clone(), format!("[{text}]"), grouped(count)];
            (row, json!({"path": path, "dims": names, "shape": sizes}))
        })
        .unzip();
    report.table(["parameter", "dimensions", "elements"], rows);
    report.key("tensors", tensors);
    Ok(())
}

/// In bf16, as accelerators keep it.
fn describe_cache(program: &Program, sources: &Sources, report: &mut Report) {
    let bytes = cache_per_token(program).map(|values| values.saturating_mul(DType::Bf16.bytes()));
    report.key("kv_cache_bytes_per_token", bytes.ok());
    report.line(
        "KV cache",
        match bytes {
            Ok(bytes) => format!("{} a token, in bf16", size_text(bytes)),
            Err(span) => format!("none: {} needs the whole sequence", sources.locate(span)),
        },
    );
}

pub fn counts(program: &Program, report: &mut Report) {
    let (params, flops) = (program.param_count(), palmc_passes::flops_per_token(program));
    report.key("params", params);
    report.key("flops_per_token", flops);
    report.line("parameters", grouped(params));
    report.line("per token", format!("{}FLOP", with_prefix(flops)));
}

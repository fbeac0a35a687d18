//! Wraps one device's function as a module for the whole mesh.

use itertools::Itertools;
use palmc_ir::{Function, Value};

use crate::Target;
use crate::hlo::{Writer, declarations, names, tensor_type, types};
use crate::lower::Lowering;

/// The first `donated` results take over the buffers of as many parameters.
pub fn stablehlo(name: &str, function: &Function, donated: usize, target: Target) -> String {
    let mesh = target.mesh;
    let mut writer = Writer::new(target.platform());
    let mut lowering = Lowering::new(function, target);
    let body = &function.body;
    let locals = (function.types(&body.params).into_iter())
        .map(|ty| writer.fresh(ty.dtype, lowering.shape(ty, &ty.dims)))
        .collect_vec();
    let is_sharded = mesh.devices() > 1;
    let (ops, results) = writer.capture(2 + usize::from(is_sharded), |writer| {
        let results = lowering.block(writer, body, locals.clone());
        lowering.in_type_order(writer, &results, &body.results)
    });

    let signature = Signature { function, target };
    let global_names = (0..locals.len()).map(|at| format!("%arg{at}")).collect_vec();
    let mut params = body.params.iter().enumerate().map(|(at, &param)| {
        let name = if is_sharded { global_names[at].clone() } else { locals[at].to_string() };
        format!("{name}: {}", signature.annotated(param, (at < donated).then_some(at)))
    });
    let mut outputs = body.results.iter().map(|&result| signature.annotated(result, None));

    writer.append(&lowering.shards.group_tables());
    let devices = mesh.devices();
    writer.line(format_args!(
        "module @{name} attributes {{mhlo.num_partitions = {devices} : i32, mhlo.num_replicas = 1 : i32}} {{"
    ));
    if is_sharded {
        let mut axes = mesh.all().map(|axis| format!("{:?}={}", mesh.name(axis), mesh.size(axis)));
        writer.line(format_args!("  sdy.mesh @mesh = <[{}]>", axes.join(", ")));
    }
    let (params, outputs) = (params.join(",\n    "), outputs.join(",\n    "));
    writer.line(format_args!(
        "  func.func public @main(\n    {params}\n  ) -> (\n    {outputs}\n  ) {{"
    ));
    if is_sharded {
        let [in_shardings, out_shardings] = [&body.params, &body.results]
            .map(|values| values.iter().map(|&value| signature.sharding(value)).join(", "));
        let [in_types, out_types] = [&body.params, &body.results]
            .map(|values| values.iter().map(|&value| signature.global_type(value)).join(", "));
        let axes = mesh.all().map(|axis| format!("{:?}", mesh.name(axis))).join(", ");
        let outs = (0..results.len()).map(|at| format!("%out{at}")).join(", ");
        writer
            .line(format_args!("    {outs} = sdy.manual_computation({})", global_names.join(", ")));
        writer.line(format_args!("        in_shardings=[{in_shardings}]"));
        writer.line(format_args!("        out_shardings=[{out_shardings}]"));
        writer.line(format_args!("        manual_axes={{{axes}}} ({}) {{", declarations(&locals)));
        writer.append(&ops);
        writer.line(format_args!("      sdy.return {} : {}", names(&results), types(&results)));
        writer.line(format_args!("    }} : ({in_types}) -> ({out_types})"));
        writer.line(format_args!("    return {outs} : {out_types}"));
    } else {
        writer.append(&ops);
        writer.line(format_args!("    return {} : {}", names(&results), types(&results)));
    }
    writer.line("  }\n}");
    writer.finish()
}

/// How the module's caller sees a parameter or a result: all shards together, padding included.
struct Signature<'a> {
    function: &'a Function,
    target: Target<'a>,
}

impl Signature<'_> {
    fn global_type(&self, value: Value) -> String {
        let (ty, Target { dims, mesh, .. }) = (self.function.ty(value), self.target);
        let padded = |&dim| ty.extent(dim, dims, mesh) * mesh.shards(ty.layout.axes(dim));
        tensor_type(ty.dtype, ty.dims.iter().map(padded))
    }

    fn sharding(&self, value: Value) -> String {
        let ty = self.function.ty(value);
        let mut dims = ty.dims.iter().map(|&dim| {
            let names = ty.layout.axes(dim).iter().map(|&axis| self.target.mesh.name(axis));
            format!("{{{}}}", names.map(|name| format!("{name:?}")).join(", "))
        });
        format!("<@mesh, [{}]>", dims.join(", "))
    }

    fn annotated(&self, value: Value, alias: Option<usize>) -> String {
        let is_sharded = self.target.mesh.devices() > 1;
        let attributes = [
            is_sharded.then(|| format!("sdy.sharding = #sdy.sharding{}", self.sharding(value))),
            alias.map(|output| format!("tf.aliasing_output = {output} : i32")),
        ];
        format!("{} {{{}}}", self.global_type(value), attributes.iter().flatten().join(", "))
    }
}

//! Wraps one device's function as a module for the whole mesh.

use std::collections::HashMap;
use std::mem::take;

use itertools::Itertools;
use palmc_ir::hardware::Platform;
use palmc_ir::{Axis, Function, Kernels, Mesh, Role, Type};

use crate::chains::Chains;
use crate::gpu::PLACEHOLDER;
use crate::hlo::{HOST_MEMORY, Tensor, Writer, declarations, names, tensor_type, types};
use crate::lower::Lowering;
use crate::{GpuKernel, KernelUse, Target, kernels};

/// StableHLO text, whose GPU kernels have yet to be lowered to PTX.
pub struct Module {
    pub(crate) text: String,
    pub kernels: Vec<GpuKernel>,
    faults: Vec<String>,
}

impl Module {
    pub(crate) fn new(mut writer: Writer) -> Self {
        let (kernels, faults) = (take(&mut writer.kernels), take(&mut writer.faults));
        Self { text: writer.finish(), kernels, faults }
    }

    /// The finished text. `ptx` has that of each of the kernels. The error names a limit of the
    /// hardware that a kernel breaks.
    pub fn link(self, ptx: &[String]) -> Result<String, String> {
        if let Some(fault) = self.faults.into_iter().next() {
            return Err(fault);
        }
        let names = self.kernels.iter().map(|kernel| kernel.name.as_str());
        let ptx: HashMap<_, _> = names.zip_eq(ptx).collect();
        let mut pieces = self.text.split(PLACEHOLDER);
        let mut text = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let (name, rest) = piece.split_at(piece.find('\\').expect("a quote ends the name"));
            // It is a string within a string.
            text.extend(ptx[name].escape_default().flat_map(char::escape_default));
            text.push_str(rest);
        }
        Ok(text)
    }
}

pub fn stablehlo(name: &str, function: &Function, target: Target) -> Module {
    write(name, function, target, Chains::find(function, target).as_ref())
}

/// A module, and what is to be known of its kernels.
pub struct Checked {
    pub module: Module,
    /// The start-up check, unless the module has no kernels.
    pub check: Option<Module>,
    pub uses: Vec<KernelUse>,
}

pub fn checked_stablehlo(name: &str, function: &Function, target: Target) -> Checked {
    let chains = Chains::find(function, target);
    Checked {
        module: write(name, function, target, chains.as_ref()),
        check: kernels::check(function, target, chains.as_ref()),
        uses: kernels::uses(function, target, chains.as_ref()),
    }
}

fn write(name: &str, function: &Function, target: Target, chains: Option<&Chains>) -> Module {
    let mut writer = Writer::new(target.platform());
    writer.calls_cpu_kernels = target.kernels == Kernels::Cpu;
    let mut lowering = Lowering::new(function, target, chains);
    let body = &function.body;
    let locals = (function.types(&body.params).into_iter())
        .map(|ty| writer.fresh(ty.dtype, target.shape(ty, &ty.dims)))
        .collect_vec();
    let (ops, results) = writer.capture(2 + usize::from(target.mesh.devices() > 1), |writer| {
        let results = lowering.block(writer, body, locals.clone());
        lowering.in_type_order(writer, &results, &body.results)
    });
    let port = |(local, ty): (Tensor, &Type)| {
        let mut axes = ty.dims.iter().map(|&dim| ty.layout.axes(dim).to_vec()).collect_vec();
        // XLA would take the terms of a pending sum for copies, and multiply instead of adding.
        axes.iter_mut().take(1).for_each(|first| first.extend(&ty.layout.pending));
        let is_on_host = ty.layout.on_host && target.platform() != Platform::Cpu;
        Port { is_on_host, ..Port::new(local, axes) }
    };
    let [params, results] = [(locals, &body.params), (results, &body.results)]
        .map(|(locals, values)| locals.into_iter().zip(function.types(values)).map(port).collect());
    let tables = lowering.shards.group_tables();
    let result_of: HashMap<Role, usize> =
        function.results().map(|(role, _)| role).zip(0..).collect();
    let donated = function.params().map(|(role, _)| result_of.get(&role).copied()).collect();
    wrap(name, target.mesh, writer, Body { params, ops, results, tables, donated })
}

/// One device's function, as text.
pub(crate) struct Body {
    pub params: Vec<Port>,
    pub ops: String,
    pub results: Vec<Port>,
    /// The groups of devices that its collectives name.
    pub tables: String,
    /// For each parameter, the result that takes over its buffer.
    pub donated: Vec<Option<usize>>,
}

pub(crate) fn wrap(name: &str, mesh: &Mesh, mut writer: Writer, body: Body) -> Module {
    let (devices, is_sharded) = (mesh.devices(), mesh.devices() > 1);
    let [locals, results] = [&body.params, &body.results]
        .map(|ports| ports.iter().map(|port| port.local.clone()).collect_vec());
    let global_names = (0..locals.len()).map(|at| format!("%arg{at}")).collect_vec();
    let mut params = body.params.iter().enumerate().map(|(at, param)| {
        let name = if is_sharded { global_names[at].clone() } else { locals[at].to_string() };
        format!("{name}: {}", param.annotated(mesh, body.donated.get(at).copied().flatten()))
    });
    let mut outputs = body.results.iter().map(|result| result.annotated(mesh, None));

    writer.append(&body.tables);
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
    if results.is_empty() {
        writer.line("    return");
    } else if is_sharded {
        let [in_shardings, out_shardings] = [&body.params, &body.results]
            .map(|ports| ports.iter().map(|port| port.sharding(mesh)).join(", "));
        let [in_types, out_types] = [&body.params, &body.results]
            .map(|ports| ports.iter().map(|port| port.global_type(mesh)).join(", "));
        let axes = mesh.all().map(|axis| format!("{:?}", mesh.name(axis))).join(", ");
        let outs = (0..results.len()).map(|at| format!("%out{at}")).join(", ");
        writer
            .line(format_args!("    {outs} = sdy.manual_computation({})", global_names.join(", ")));
        writer.line(format_args!("        in_shardings=[{in_shardings}]"));
        writer.line(format_args!("        out_shardings=[{out_shardings}]"));
        writer.line(format_args!("        manual_axes={{{axes}}} ({}) {{", declarations(&locals)));
        writer.append(&body.ops);
        writer.line(format_args!("      sdy.return {} : {}", names(&results), types(&results)));
        writer.line(format_args!("    }} : ({in_types}) -> ({out_types})"));
        writer.line(format_args!("    return {outs} : {out_types}"));
    } else {
        writer.append(&body.ops);
        writer.line(format_args!("    return {} : {}", names(&results), types(&results)));
    }
    writer.line("  }\n}");
    Module::new(writer)
}

/// A parameter or a result. The module's caller sees all shards together, padding included.
pub(crate) struct Port {
    local: Tensor,
    /// Those that split each dimension.
    axes: Vec<Vec<Axis>>,
    is_on_host: bool,
}

impl Port {
    pub fn new(local: Tensor, axes: Vec<Vec<Axis>>) -> Self {
        Self { local, axes, is_on_host: false }
    }

    fn global_type(&self, mesh: &Mesh) -> String {
        let lengths = self.local.shape.iter().zip(&self.axes);
        tensor_type(self.local.dtype, lengths.map(|((_, length), axes)| length * mesh.shards(axes)))
    }

    fn sharding(&self, mesh: &Mesh) -> String {
        let mut dims = self.axes.iter().map(|axes| {
            format!("{{{}}}", axes.iter().map(|&axis| format!("{:?}", mesh.name(axis))).join(", "))
        });
        format!("<@mesh, [{}]>", dims.join(", "))
    }

    fn annotated(&self, mesh: &Mesh, alias: Option<usize>) -> String {
        let is_sharded = mesh.devices() > 1;
        let attributes = [
            is_sharded.then(|| format!("sdy.sharding = #sdy.sharding{}", self.sharding(mesh))),
            self.is_on_host.then(|| format!("mhlo.memory_kind = \"{HOST_MEMORY}\"")),
            alias.map(|output| format!("tf.aliasing_output = {output} : i32")),
        ];
        format!("{} {{{}}}", self.global_type(mesh), attributes.iter().flatten().join(", "))
    }
}

//! Checks the edges of one device's programs. Inside a program a dimension is found by its name, but
//! the runtime hands buffers from one program to the next by position. So whatever gives a buffer
//! and whatever takes it must agree on the order of its dimensions.

use std::collections::HashMap;

use itertools::Itertools;
use palmc_ir::manifest::Stage;
use palmc_ir::{Diagnostic, Function, Layout, Mesh, Role, Type, Value, verify_handover};

use crate::cohorts::{PARCELS, Staged, Work};
use crate::pipeline::broken;
use crate::{Start, Unit};

/// The state as a step takes it, which the manifest describes, is what every program gives.
pub fn training(unit: &Unit) -> Result<(), Diagnostic> {
    hands_over(unit, &unit.step, unit.step.results())?;
    unit.start.iter().try_for_each(|Start { init, restart }| {
        hands_over(unit, init, init.results())?;
        restart.iter().try_for_each(|it| hands_over(unit, it, it.params().chain(it.results())))
    })
}

/// Prefill and decode share their weights, and each hands the cache to itself and to the other.
pub fn decoding(prefill: &Unit, decode: &Unit) -> Result<(), Diagnostic> {
    let state = prefill.step.params().filter(|(role, _)| !role.is_input());
    hands_over(decode, &prefill.step, state.chain(prefill.step.results()))?;
    hands_over(decode, &decode.step, decode.step.results())
}

/// Compares values of a function with the parameters of the unit's step that have their roles. A
/// gradient lies as its weight does.
fn hands_over(
    unit: &Unit,
    function: &Function,
    values: impl Iterator<Item = (Role, Value)>,
) -> Result<(), Diagnostic> {
    let pairs = values.filter_map(|(role, value)| {
        let role = if let Role::Gradient(index) = role { Role::Weight(index) } else { role };
        Some((function.ty(value), unit.step.ty(unit.step.param(role)?)))
    });
    let (given, taken): (Vec<_>, Vec<_>) = pairs.unzip();
    same(unit, &given, &taken)
}

/// Each stage reads a slot as the last one on its devices wrote it. Parcels are left out: the two
/// ends of a link give their dimensions other names.
pub fn stages(staged: &Staged) -> Result<(), Diagnostic> {
    let (step, lead) = (&staged.state.step, &staged.state.plan.mesh);
    let taken = |wanted: fn(Role) -> bool| {
        step.params().filter(|&(role, _)| wanted(role)).map(|(_, it)| step.ty(it)).collect_vec()
    };
    // Any other device has the stages of the one before it.
    for device in staged.stages.iter().map(|(stage, _)| stage.devices[0][0]).unique() {
        let mut held = HashMap::from([
            (Stage::WEIGHTS, (taken(Role::is_weight), lead)),
            (Stage::OPTIMIZER, (taken(|role| matches!(role, Role::Slot(_))), lead)),
        ]);
        for (stage, work) in
            staged.stages.iter().filter(|it| it.0.device_numbers().contains(&device))
        {
            let Work::Step(unit) = work else { continue };
            let read = stage.reads.iter().take_while(|slot| !slot.starts_with(PARCELS));
            let given = read.flat_map(|slot| {
                let (types, mesh) = &held[slot.as_str()];
                types.iter().map(|ty| on_mesh(ty, [mesh, &unit.plan.mesh]))
            });
            let given = given.collect_vec();
            same(unit, &given.iter().collect_vec(), &params(&unit.step)[..given.len()])?;
            let mut written = results(&unit.step).into_iter();
            for (slot, count) in &stage.writes {
                held.insert(slot, (written.by_ref().take(*count).collect(), &unit.plan.mesh));
            }
        }
    }
    Ok(())
}

/// A part of the lead that is one replica lacks the first axis, so its others have other numbers.
fn on_mesh(ty: &Type, meshes: [&Mesh; 2]) -> Type {
    let [from, to] = meshes.map(|mesh| mesh.all().collect_vec());
    let moved: HashMap<_, _> = from.iter().rev().zip(to.into_iter().rev()).collect();
    let mut layout = Layout::default();
    layout.on_host = ty.layout.on_host;
    for (dim, axes) in ty.layout.splits() {
        layout.set(dim, &axes.iter().filter_map(|axis| moved.get(axis).copied()).collect_vec());
    }
    Type { layout, ..ty.clone() }
}

fn params(function: &Function) -> Vec<&Type> {
    function.types(&function.body.params)
}

fn results(function: &Function) -> Vec<&Type> {
    function.types(&function.body.results)
}

fn same(unit: &Unit, given: &[&Type], taken: &[&Type]) -> Result<(), Diagnostic> {
    verify_handover(given, taken, &unit.schema.dims, &unit.plan.mesh)
        .map_err(|error| broken("partition", error))
}

#[cfg(test)]
mod tests {
    use palmc_ir::hardware::Cluster;
    use palmc_ir::{Degrees, Settings, Sources};

    use super::*;
    use crate::pipeline;

    /// The sizes are equal, so a transposed buffer keeps its shape.
    const SQUARE: &str = "dim batch = 2, seq = 4, vocab = 4, next = vocab
        model(tokens: i32[batch, seq]) { param table: [vocab, next] = uniform(); table[vocab: tokens] }";

    fn transposed(function: &mut Function, result: Role) {
        let value = function.result(result).unwrap();
        function.values[value.index()].ty.dims.reverse();
    }

    #[test]
    fn a_transposed_result_of_any_program_is_refused() {
        let model = palmc_frontend::load_text(
            "square",
            SQUARE,
            &Default::default(),
            &mut Sources::default(),
        );
        let degrees = Degrees { fsdp: Some(2), ..Degrees::default() };
        let settings = Settings { cluster: Some(Cluster::cpu(2)), degrees, ..Settings::default() };
        let settings = Settings { gives_gradients: true, ..settings };
        let unit =
            pipeline::run(pipeline::plan(model.unwrap().program, &settings).unwrap()).unwrap();
        let faults: [fn(&mut Unit); 5] = [
            |unit| transposed(&mut unit.step, Role::Weight(0)),
            |unit| transposed(&mut unit.step, Role::Slot(1)),
            |unit| transposed(&mut unit.step, Role::Gradient(0)),
            |unit| transposed(&mut unit.start.as_mut().unwrap().init, Role::Slot(0)),
            |unit| {
                transposed(unit.start.as_mut().unwrap().restart.as_mut().unwrap(), Role::Slot(0))
            },
        ];
        for plant in faults {
            let mut unit = unit.clone();
            plant(&mut unit);
            assert!(training(&unit).unwrap_err().message.contains("handed over"));
        }
    }
}

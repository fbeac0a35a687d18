//! Checks the edges of one device's programs. Inside a program a dimension is found by its name, but
//! the runtime hands buffers from one program to the next by position. So whatever gives a buffer
//! and whatever takes it must agree on the order of its dimensions.

use std::collections::HashMap;

use itertools::Itertools;
use palmc_ir::manifest::Stage;
use palmc_ir::{Diagnostic, Function, Layout, Mesh, Type, verify_handover};

use crate::Unit;
use crate::cohorts::{PARCELS, Staged, Work};
use crate::pipeline::broken;

/// The state as a step takes it, which the manifest describes, is what every program gives.
pub fn training(unit: &Unit) -> Result<(), Diagnostic> {
    let (program, step) = (&unit.program, &unit.step);
    let state = &params(step)[..program.weights.len() + program.slots.len()];
    let (weights, slots) = state.split_at(program.weights.len());
    let given = results(step);
    same(unit, &given[..state.len()], state)?;
    if unit.plan.gradients {
        same(unit, &given[given.len() - weights.len()..], weights)?;
    }
    same(unit, &results(&program.init), state)?;
    unit.restart.iter().try_for_each(|restart| {
        same(unit, weights, &params(restart)[1..])?;
        same(unit, &results(restart), slots)
    })
}

/// Prefill and decode share their weights, and each hands the cache to itself and to the other.
pub fn decoding([prefill, decode]: &[Unit; 2]) -> Result<(), Diagnostic> {
    let caches = decode.caches;
    let state = &params(&decode.step)[..caches + decode.program.weights.len()];
    same(decode, &params(&prefill.step)[..state.len()], state)?;
    same(prefill, &results(&prefill.step)[..caches], &state[..caches])?;
    same(decode, &results(&decode.step)[..caches], &state[..caches])
}

/// Each stage reads a slot as the last one on its devices wrote it. Parcels are left out: the two
/// ends of a link give their dimensions other names.
pub fn stages(staged: &Staged) -> Result<(), Diagnostic> {
    let (program, state) = (&staged.state.program, params(&staged.state.step));
    let (weights, slots) = state.split_at(program.weights.len());
    let lead = &staged.state.plan.mesh;
    // Any other device has the stages of the one before it.
    for device in staged.stages.iter().map(|(stage, _)| stage.devices[0][0]).unique() {
        let mut held = HashMap::from([
            (Stage::WEIGHTS, (weights.to_vec(), lead)),
            (Stage::OPTIMIZER, (slots[..program.slots.len()].to_vec(), lead)),
        ]);
        for (stage, work) in
            staged.stages.iter().filter(|it| it.0.device_numbers().contains(&device))
        {
            let Work::Step(unit, _) = work else { continue };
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
    verify_handover(given, taken, &unit.program.dims, &unit.plan.mesh)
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

    fn transposed(function: &mut Function, result: usize) {
        let value = function.body.results[result];
        function.values[value.index()].ty.dims.reverse();
    }

    #[test]
    fn a_transposed_result_of_any_program_is_refused() {
        let model = palmc_frontend::load_text("square", SQUARE, &[], &mut Sources::default());
        let degrees = Degrees { fsdp: Some(2), ..Degrees::default() };
        let settings = Settings { cluster: Some(Cluster::cpu(2)), degrees, ..Settings::default() };
        let mut unit = pipeline::plan(model.unwrap().program, &settings).unwrap();
        unit.plan.gradients = true;
        let unit = pipeline::run(unit, None).unwrap();
        let faults: [fn(&mut Unit); 5] = [
            |unit| transposed(&mut unit.step, 0),
            |unit| transposed(&mut unit.step, 2),
            |unit| transposed(&mut unit.step, 5),
            |unit| transposed(&mut unit.program.init, 1),
            |unit| transposed(unit.restart.as_mut().unwrap(), 0),
        ];
        for plant in faults {
            let mut unit = unit.clone();
            plant(&mut unit);
            assert!(training(&unit).unwrap_err().message.contains("handed over"));
        }
    }
}

//! The real TPU compiler, without a TPU. These tests run only with `scripts/test --tpu`.

#[path = "runtime/stablehlo.rs"]
mod stablehlo;

use palmc_ir::hardware::{AxisPlace, Cluster, Link, Placement, Stretch};
use palmc_ir::manifest::{Compiled, FORMAT, Manifest};
use palmc_ir::{AxisKind, Mesh, MeshAxis};
use palmc_runtime::aot::{Error, Report, compile, tpu_topology};
use stablehlo::{all_reduce, module};

fn manifest(cluster: Cluster, slices: u64, mesh: Mesh) -> Manifest {
    Manifest {
        format: FORMAT,
        cluster,
        slices,
        mesh,
        placement: None,
        batch: 1,
        seq: 1,
        vocab: 1,
        steps: None,
        seed: 0,
        spikes: Default::default(),
        state: vec![],
        weight_buffers: 0,
        on_host: Vec::new(),
        params: vec![],
        training_only: Vec::new(),
        origins: Default::default(),
        records: Default::default(),
        means: Default::default(),
        optimizer_state: vec![],
        inputs: vec![],
        metrics: vec![],
        gradients: false,
        loads: 0,
        predicted_peak_bytes: None,
        devices: Vec::new(),
        stages: Vec::new(),
    }
}

/// Compiles a step that sums an array over all the devices of some slices.
fn sum_over(cluster: &str, slices: u64, ty: &str) -> Result<Report, Error> {
    let cluster: Cluster = cluster.parse().unwrap();
    let devices = cluster.devices() * slices;
    let axis = (devices > 1).then_some(MeshAxis { kind: AxisKind::Data, size: devices });
    let manifest = manifest(cluster, slices, Mesh { axes: axis.into_iter().collect() });
    let init = "%r0 = stablehlo.convert %a0 : (tensor<i32>) -> tensor<f32>";
    let step = format!("%r0 = {}", all_reduce(devices, 1, "%a0", ty));
    compile(&Compiled {
        restart: None,
        check: None,
        evaluation: None,
        stages: Default::default(),
        manifest,
        init: module(devices, &["i32"], 0, &["f32"], init),
        step: module(devices, &[ty], 1, &[ty], &step),
    })
}

#[test]
#[ignore = "needs libtpu: scripts/test --tpu"]
fn every_generation_compiles_for_small_and_large_slices() {
    for (cluster, slices) in [
        ("v4:2x2x1", 1),
        ("v4:4x4x4", 2),
        ("v5e:1x1", 1),
        ("v5e:1x1", 2),
        ("v5e:2x4", 2),
        ("v5p:1x1x1", 1),
        ("v5p:2x2x1", 1),
        ("v6e:1x1", 1),
        ("v6e:4x4", 1),
        ("tpu7x:1x1x1", 1),
        ("tpu7x:2x2x1", 2),
    ] {
        let report = sum_over(cluster, slices, "256x1024xf32");
        let report = report.unwrap_or_else(|error| panic!("{slices} x {cluster}: {error}"));
        assert_eq!(report.argument_bytes, 1 << 20, "{cluster}");
        assert!(report.peak_bytes >= 1 << 20, "{cluster}: {report:?}");
    }
}

#[test]
#[ignore = "needs libtpu: scripts/test --tpu"]
fn a_program_that_does_not_fit_is_refused_with_the_figures() {
    let message = sum_over("v5e:2x2", 1, "20x262144x1024xf32").unwrap_err().to_string();
    assert!(
        message.contains("`step` program does not fit") && message.contains("20.00G"),
        "{message}"
    );
    assert_eq!(message.lines().count(), 2, "{message}");
}

#[test]
#[ignore = "needs libtpu: scripts/test --tpu"]
fn a_slice_that_does_not_exist_is_refused() {
    for cluster in ["tpu-v5e:3x5", "tpu-v5e:32x32"] {
        let message = sum_over(cluster, 1, "f32").unwrap_err().to_string();
        assert!(message.contains(&format!("knows no slice {cluster}")), "{message}");
    }
}

#[test]
#[ignore = "needs libtpu: scripts/test --tpu"]
fn devices_have_the_coordinates_that_their_placement_says() {
    for (cluster, slices) in [("v4:4x4x8", 2), ("v5e:2x4", 2), ("v6e:4x8", 1), ("tpu7x:2x2x4", 2)] {
        let cluster: Cluster = cluster.parse().unwrap();
        let sides = cluster.sides(slices);
        let stretch = |side: usize| Stretch { side, size: sides[side].size, stride: 1 };
        let ring = AxisPlace { stretches: (0..sides.len()).map(stretch).collect(), cycle: true };
        let placement = Placement { sides, axes: vec![ring] };
        let size = cluster.devices() * slices;
        let mesh = Mesh { axes: vec![MeshAxis { kind: AxisKind::Context, size }] };
        let mut manifest = manifest(cluster, slices, mesh);
        manifest.placement = Some(placement.clone());
        let topology = tpu_topology(&manifest).unwrap();
        for (device, found) in (0..).zip(topology.devices()) {
            let mut coordinates = found.coordinates.iter();
            let places = placement.sides.iter().map(|side| match side.link {
                Link::Slices => found.slice as u64,
                Link::Chip => found.core as u64,
                _ => *coordinates.next().unwrap() as u64,
            });
            let expected = placement.coordinates(&manifest.mesh, device);
            assert_eq!(places.collect::<Vec<_>>(), expected, "{}: {found:?}", manifest.cluster);
        }
    }
}

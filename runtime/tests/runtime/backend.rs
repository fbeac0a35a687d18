use palmc_ir::manifest::Manifest;
use palmc_ir::{AxisKind, Mesh, MeshAxis};
use palmc_runtime::Backend;

use crate::{assert_says, model, refusal};

#[test]
fn clusters_that_cannot_run_here_are_refused() {
    let mesh = Mesh { axes: vec![MeshAxis { kind: AxisKind::Data, size: 5000 }] };
    let crowd = Manifest { mesh, ..model::manifest() };
    assert_says(&refusal(Backend::open(&crowd)), &["5000 virtual devices"]);
}

//! Clusters in files, chips with no backend, and the place of a mesh on a cluster.

use std::fs;

use itertools::Itertools;
use palmc_ir::hardware::{Link, Placement, chips};
use palmc_ir::{Axis, AxisKind, Mesh};

use crate::common::{Scratch, assert_contains, fails, json, placed, succeeds};

const SMALL: &str = "tests/models/two-matmuls.palm";
const LLAMA: &str = "examples/llama-3.1-8b.palm";

const OWN_CPU: &str = "cluster = \"box:2\"\nslices = 2\n[chips.box]\nbase = \"cpu\"\ntile = 8\n";

#[test]
fn every_chip_has_a_prediction_below_its_peak() {
    for chip in chips() {
        let shape = ["16", "4x4", "2x2x4"][chip.rank() - 1];
        let flags = format!("--cluster {}:{shape} --set layer=2,batch=32,seq=512", chip.name);
        let report = json(&format!("compile examples/palm.palm {flags} --mesh tensor=2"));
        let [full, causal] = ["mfu", "mfu_causal"].map(|key| report[key].as_f64().unwrap());
        assert!(0.02 < causal && causal < full && full < 0.9, "{}: {full}", chip.name);
    }
}

#[test]
fn a_chip_may_start_from_another_or_from_nothing() {
    let scratch = Scratch::new();
    let seconds = |cluster: &str| {
        let plan = "--mesh data=2,fsdp=8,context=1,tensor=1 --remat full --microbatches 1";
        let report =
            json(&format!("compile {LLAMA} {plan} --set layer=2,batch=16 --cluster {cluster}"));
        report["step_seconds"].as_f64().unwrap()
    };
    let of_file = |text: &str| seconds(&scratch.write("c.toml", text));
    let h100 = seconds("H100:16");
    assert_eq!(of_file("cluster = 'same:16'\n[chips.same]\nbase = 'h100'"), h100);
    assert_eq!(of_file("\u{feff}# Größe\r\nformat = 1\r\n\r\ncluster = \" H100:16\"\r\n"), h100);
    let wide = "\u{feff}cluster = 'h100:16'".encode_utf16().flat_map(u16::to_le_bytes);
    assert_eq!(seconds(&scratch.write("wide.toml", wide.collect::<Vec<_>>())), h100);
    assert!(of_file("cluster = 'h100:16'\n[chips.h100]\nnetwork_gb_per_second = 5") > 1.2 * h100);
    let bare =
        "cluster = 'x-1:16'\n[chips.X-1]\nbf16_tflops = 1024\nf32_tflops = 256\nmemory_gb = 64
        memory_gb_per_second = 1640\nlink_gb_per_second = 512\nlink_microseconds = 7
        launch_microseconds = 3";
    assert_eq!(of_file(bare), seconds("br100:16"));
}

#[test]
fn a_bad_file_names_its_key_and_unit() {
    let scratch = Scratch::new();
    let chip = |lines: &str| format!("cluster = 'x:8'\n[chips.x]\nbase = 'h100'\n{lines}");
    for (text, message) in [
        (
            chip("memory_gb = '80 GB'"),
            "`chips.x.memory_gb` must be a number from 0.001 to 1000000 (GB)",
        ),
        (chip("link_gb_per_second = 0"), "(GB/s), not 0"),
        (chip("bf16_tflops = 989e12"), "(TFLOP/s)"),
        (chip("bf16_tflops = nan"), "(TFLOP/s), not NaN"),
        (chip("matmul_efficiency = 70"), "from 0.01 to 1 (a share of the peak)"),
        (chip("domain = 2.5"), "`chips.x.domain` must be a whole number"),
        (chip("memory_gb = 80\nmemory_gib = 80"), "keep one"),
        (chip("topology = 'ring'"), "\"3d-torus\""),
        (chip("bf16_tflop = 1"), "did you mean `bf16_tflops`?"),
        (chip("network = 1"), "did you mean `network_gb_per_second` or"),
        (chip("slices = 2"), "belongs before the first table"),
        (chip("platform = 'tpu'"), "needs a `generation`"),
        (chip("memory_gb = 80 GB"), "line 4"),
        (
            chip("").replace("h100", "h10"),
            "`chips.x.base`: unknown chip `h10`; did you mean `h100`?",
        ),
        ("cluster = 'x:8'\n[chips.x]\nbf16_tflops = 1".into(), "needs `f32_tflops` (TFLOP/s)"),
        ("cluster = 'mine:8'\n[chips.mina]\nbase = 'cpu'".into(), "did you mean `mina`?"),
        ("[chips.x]\nbase = 'v5p'".into(), "`cluster = \"x:4x4x4\"`"),
        ("[chips.'a\"b']\nbase = 'h100'".into(), "a name has up to 64 letters"),
        ("cluster = 'cpu'\nslice = 2".into(), "did you mean `slices`?"),
        ("cluster = 'cpu'\nslices = -1".into(), "`slices` must be a whole number"),
        ("format = 2\nanything = 1".into(), "format 2"),
        ("#".repeat(70_000), "longer than 65536 bytes"),
    ] {
        let path = scratch.write("bad.toml", text);
        assert_contains(&fails(2, &format!("compile {SMALL} --cluster {path}")), message);
    }
    assert_contains(
        &fails(2, &format!("compile {SMALL} --cluster no.toml")),
        "no.toml: cannot read",
    );
}

#[test]
fn directories_stand_alone_without_the_cluster_s_file() {
    let scratch = Scratch::new();
    fs::create_dir_all(scratch.path("parts/sites")).unwrap();
    let cluster = scratch.write("parts/sites/box.toml", OWN_CPU);
    scratch.write("parts/site.palm", "cluster \"sites/box.toml\"\n");
    let source = format!("use parts.site\n{}", fs::read_to_string(SMALL).unwrap());
    let model = scratch.write("model.palm", source);
    let [compiled, first, again] = ["compiled", "run", "again"].map(|name| scratch.path(name));
    succeeds(&format!("compile {SMALL} --cluster {cluster} -o {compiled}"));
    succeeds(&format!("train {model} --data random --steps 1 -o {first}"));
    fs::remove_dir_all(scratch.path("parts")).unwrap();

    succeeds(&format!("train {compiled} --data random --steps 1 -o {again}"));
    let report = json(&format!("compile {first}"));
    assert_eq!((&report["cluster"], &report["devices"]), (&"box:2".into(), &4.into()));
}

#[test]
fn a_chip_with_no_backend_is_for_planning_only() {
    let scratch = Scratch::new();
    let output = scratch.path("out");
    for arguments in [
        format!("compile {SMALL} -o {output}"),
        format!("compile {SMALL} --aot"),
        format!("train {SMALL} --data random -o {output}"),
        format!("verify {SMALL}"),
    ] {
        let message = fails(1, &format!("{arguments} --cluster mi300x:2"));
        assert_contains(&message, "mi300x is for planning only");
    }
    assert!(!fs::exists(output).unwrap());
}

#[test]
fn the_busiest_axis_gets_the_fastest_links() {
    for (flags, places) in [
        ("examples/palm-540b.palm", &["slices", "y and z", "x"][..]),
        (&format!("{LLAMA} --cluster h100:64 --mesh fsdp=8,tensor=8"), &["domains", "a domain"]),
        (
            &format!("{LLAMA} --cluster h100:64 --mesh data=8,fsdp=8 --set seq=512"),
            &["domains", "a domain"],
        ),
        (&format!("{LLAMA} --cluster tpu7x:4x4x4 --mesh tensor=2"), &["x and y and z", "a chip"]),
    ] {
        let (placement, mesh) = placed(flags);
        assert_eq!(mesh.all().map(|axis| placement.describe(axis)).collect_vec(), places);
    }
}

/// The most links between neighbours of a ring, its last device and its first included.
fn longest_hop(placement: &Placement, mesh: &Mesh, ring: Axis) -> u64 {
    let hop = |(&from, &to): (&u64, &u64)| {
        let [from, to] = [from, to].map(|device| placement.coordinates(mesh, device));
        let apart = from.iter().zip(to).map(|(from, to)| from.abs_diff(to));
        let links = apart.zip(&placement.sides).map(|(apart, side)| match side.link {
            Link::Ring => apart.min(side.size - apart),
            Link::Chip => 0,
            _ => apart,
        });
        links.sum()
    };
    let groups = mesh.groups(&[ring]);
    groups.iter().flat_map(|group| group.iter().circular_tuple_windows().map(hop)).max().unwrap()
}

#[test]
fn a_ring_s_neighbours_are_neighbours_on_the_torus() {
    for (cluster, context, links) in [
        ("v5p:4x4x4", 64, 1),
        ("v5p:4x4x4", 16, 1),
        ("v5p:4x4x8 --slices 2", 8, 1),
        ("v4:4x4x12", 48, 1),
        ("v5p:2x2x1", 4, 1),
        ("v6e:8x8", 64, 1),
        ("v6e:3x4", 12, 1),
        ("v5e:16x16", 32, 1),
        ("tpu7x:4x4x4", 128, 1),
        ("tpu7x:4x4x4", 8, 1),
        // A line has no cycle, so the ring skips every other chip.
        ("v5e:1x7", 7, 2),
    ] {
        let sizes = format!("--set layer=2,batch=64,seq={}", 2048 * context);
        let flags = format!("--cluster {cluster} --context ring --mesh context={context}");
        let (placement, mesh) = placed(&format!("{LLAMA} {sizes} {flags}"));
        let ring = mesh.of_kind(AxisKind::Context)[0];
        assert_eq!(longest_hop(&placement, &mesh, ring), links, "{flags}: {placement:?}");
    }
}

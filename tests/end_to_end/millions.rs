//! Rows of millions of tokens: f32 counts exactly only to 2^24, and programs must not grow.

use std::f64::consts::TAU;

use itertools::{Itertools, iproduct};
use palmc_runtime::Batch;

use crate::common::{Scratch, assert_close, command, json, run, session, succeeds};

const LLAMA: &str = "examples/llama-8b-long.palm";
const POSITIONS: [i32; 8] =
    [0, 257, 131_071, 14_000_000, (1 << 24) + 1, 123_456_789, (1 << 30) + 1, i32::MAX];
const HALF: usize = 64;
const BASE: f64 = 500_000.0;

/// The frequencies of `tests/models/rope.palm`: plain, interpolated, Llama 3.1's, NTK's and YaRN's.
fn frequencies(at: usize) -> [f64; 5] {
    let width = 2.0 * HALF as f64;
    let of_base = |base: f64| base.powf(-2.0 * at as f64 / width);
    let plain = of_base(BASE);
    let llama = match TAU / plain {
        ..2048.0 => plain,
        8192.0.. => plain / 8.0,
        wavelength => {
            let smooth = (8192.0 / wavelength - 1.0) / 3.0;
            (1.0 - smooth) * plain / 8.0 + smooth * plain
        }
    };
    let ntk = of_base(BASE * (2.0 * 14e6 / 8192.0 - 1.0_f64).powf(width / (width - 2.0)));
    let [low, high] = [32.0, 1.0].map(|turns| HALF as f64 * (4096.0 / (turns * TAU)).log(BASE));
    let ramp = ((at as f64 - low.floor()) / (high.ceil() - low.floor())).clamp(0.0, 1.0);
    [plain, plain / 3.0, llama, ntk, plain * (1.0 - ramp) + plain / 40.0 * ramp]
}

#[test]
fn rope_matches_f64_at_any_position() {
    let batch = Batch {
        fields: Vec::new(),
        tokens: vec![0; 8],
        targets: vec![1; 8],
        positions: POSITIONS.into(),
        documents: vec![1; 8],
        target_mask: vec![1.0; 8],
    };
    for flags in ["--precision f32", "--precision bf16 --mesh context=2 --remat full"] {
        let step = session(&format!("tests/models/rope.palm {flags}")).step(1, &batch).unwrap();
        let rows = step.gradients["probe"].data.chunks(2 * HALF);
        for ((kind, position), row) in iproduct!(0..5, POSITIONS).zip_eq(rows) {
            for at in 0..HALF {
                let (sin, cos) = (f64::from(position) * frequencies(at)[kind]).sin_cos();
                let errors = [(row[at], cos - sin), (row[at + HALF], cos + sin)]
                    .map(|(found, exact)| (f64::from(found) - exact).abs());
                let is_exact = errors.iter().all(|&error| error < 3e-6);
                assert!(is_exact, "{flags}: kind {kind}, {at} at {position}: {errors:?}");
            }
        }
    }
}

const COUNTING: &str = "
use std.optim
dim batch = 1, seq = 2 ** 24 + 2 ** 20 + 1, vocab = 2
model(tokens: i32[batch, seq]) {
    param bias: [vocab] = 0
    metric last_start = max(f32(abs(position - index(seq))))
    metric last_position = f32(max(position) - 2 ** 24)
    metric mean_token = f32(tokens)
    broadcast(bias, [batch, seq])
}
train { optimizer = sgd() }";

/// A document with this many inputs, of which the last `ones` are 1 and the others 0.
fn npy(inputs: usize, ones: usize) -> Vec<u8> {
    let header = format!("{{'descr': '|u1', 'fortran_order': False, 'shape': ({},)}}", inputs + 1);
    let ids = [vec![0; inputs - ones], vec![1; ones + 1]].concat();
    [b"\x93NUMPY\x01\x00\x76\x00", format!("{header:117}\n").as_bytes(), &ids].concat()
}

/// From files to the metrics, as one document and with one of 14 million packed beside another.
#[test]
fn a_row_of_more_than_16_million_tokens_is_counted_exactly() {
    let (seq, ones) = ((1 << 24) + (1 << 20) + 1, 1 << 20);
    for (degree, lengths) in [(1, &[seq][..]), (2, &[14_000_000, seq - 14_000_000])] {
        let scratch = Scratch::new();
        let (model, output) = (scratch.write("m.palm", COUNTING), scratch.path("run"));
        std::fs::create_dir(scratch.path("ids")).unwrap();
        for &length in lengths {
            scratch.write(&format!("ids/{length}.npy"), npy(length, ones));
        }
        let flags = format!("--data {} --mesh context={degree} -o {output}", scratch.path("ids"));
        let mut train = command(&format!("train {model} --steps 1 {flags}"));
        let outcome = run(train.env_remove("XLA_FLAGS"));
        assert_eq!(outcome.status, Some(0), "{}", outcome.stderr);
        let line = std::fs::read_to_string(format!("{output}/metrics.jsonl")).unwrap();
        let step: serde_json::Value = serde_json::from_str(&line).unwrap();
        let found = |name: &str| step[name].as_f64().unwrap() as f32;

        assert_eq!(found("last_start"), (seq - lengths[lengths.len() - 1]) as f32);
        assert_eq!(found("last_position"), (lengths[0] as i32 - 1 - (1 << 24)) as f32);
        let share = |count| (count * lengths.len()) as f64 / seq as f64;
        assert_close(found("mean_token"), share(ones) as f32, 1e-6);
        assert_close(found("loss"), std::f32::consts::LN_2, 1e-5);
        assert_close(found("grad_norm"), ((0.5 - share(ones + 1)) * 2_f64.sqrt()) as f32, 1e-4);
    }
}

#[test]
fn a_length_that_does_not_divide_is_never_gathered() {
    for length in [14_000_000, 14_000_001, (1 << 24) + 1] {
        let plan = "--cluster tpu7x:4x4x4 --mesh context=128 --microbatches 1 --tiles 16";
        let report = json(&format!("compile {LLAMA} --set seq={length} {plan}"));
        for collective in report["collectives"].as_array().unwrap() {
            // The largest is the f32 gradient of the table of embeddings.
            assert!(collective["bytes"].as_u64().unwrap() <= 128_256 * 4096 * 4, "{collective}");
        }
    }
}

/// The lines and the bytes of a step's StableHLO, without the tables of devices.
fn program_size(length: u64, cluster: &str) -> [usize; 2] {
    let plan = "--mesh data=1,fsdp=1,tensor=1 --microbatches 1 --tiles 4 --offload none";
    let flags = format!("--set seq={length} --cluster {cluster} {plan} --emit stablehlo");
    let program = succeeds(&format!("compile {LLAMA} {flags}"));
    let lines = program.lines().filter(|line| !line.starts_with("#over_"));
    [lines.clone().count(), lines.map(str::len).sum()]
}

#[test]
fn the_program_does_not_grow_with_the_length() {
    let sizes = [1 << 16, 1 << 20, 1 << 22, 14_000_000, 1 << 24, 1 << 30]
        .map(|length| program_size(length, "tpu7x:4x4x4"));
    // Some need padding, and the numbers get longer.
    assert!(sizes.iter().all(|[_, bytes]| *bytes < sizes[1][1] * 21 / 20), "{sizes:?}");
    // The shortest has one kernel for attention's gradients, and the others have two.
    assert!(sizes[1][1] < sizes[0][1] * 5 / 4, "{sizes:?}");
    assert_eq!(sizes[4][0], sizes[5][0]);
}

#[test]
fn a_ring_of_256_is_the_program_of_a_ring_of_2() {
    let [short, long] = [(2, "tpu-v5p:1x1x2"), (256, "tpu-v5p:4x8x8")]
        .map(|(devices, cluster)| program_size(devices << 16, cluster));
    assert_eq!(short[0], long[0]);
    assert!(short[1].abs_diff(long[1]) < short[1] / 50, "{short:?} {long:?}");
}

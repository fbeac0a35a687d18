//! The keys that describe a chip, with their units, ranges and defaults.

use itertools::Itertools;
use toml::{Table, Value};

use super::{Chip, Gpu, MAX_DEVICES, Platform, Reached, Topology};
use crate::nearest_name;

pub const BASE: &str = "base";

/// What a chip has unless its table or its base says otherwise.
pub const BLANK: Chip = Chip {
    name: "",
    platform: Platform::None,
    generation: "",
    devices: 1,
    memory_bytes: None,
    memory_rate: 0.0,
    host_bytes: None,
    host_rate: 16e9,
    bf16_rate: 0.0,
    f32_rate: 0.0,
    fp8_speedup: 1.0,
    tile: 128,
    launch_seconds: 1e-6,
    topology: Topology::Switch,
    domain: 8,
    wrap: 4,
    link_rate: 0.0,
    link_seconds: 1e-6,
    network_rate: 50e9,
    network_seconds: 20e-6,
    reached: Reached {
        matmul: 0.702,
        memory: 0.8,
        link: 0.9,
        flops_per_byte: 1490.0,
        score_flops: 93.0,
        overlap: 0.95,
        slice_jitter: 0.0191,
        cores_by_row: 1,
    },
    gpu: None,
    file: None,
};

/// A key, what its number means, the range of that, and where it goes.
type Number<T> = (&'static str, &'static str, [T; 2], fn(&mut Chip, T));

const RATE: [f64; 2] = [0.001, 1e6];
const DELAY: [f64; 2] = [0.0, 1e6];
const SHARE: [f64; 2] = [0.01, 1.0];
const COUNT: [u64; 2] = [1, MAX_DEVICES];

#[rustfmt::skip]
const REALS: [Number<f64>; 20] = [
    ("bf16_tflops", "TFLOP/s", RATE, |chip, n| chip.bf16_rate = n * 1e12),
    ("f32_tflops", "TFLOP/s", RATE, |chip, n| chip.f32_rate = n * 1e12),
    ("fp8_speedup", "times the bf16 rate", [1.0, 16.0], |chip, n| chip.fp8_speedup = n),
    ("memory_gb", "GB", RATE, |chip, n| chip.memory_bytes = Some((n * 1e9) as u64)),
    ("memory_gib", "GiB", RATE, |chip, n| chip.memory_bytes = Some((n * 2f64.powi(30)) as u64)),
    ("memory_gb_per_second", "GB/s", RATE, |chip, n| chip.memory_rate = n * 1e9),
    ("host_memory_gb", "GB for each chip", RATE, |chip, n| chip.host_bytes = Some((n * 1e9) as u64)),
    ("host_gb_per_second", "GB/s", RATE, |chip, n| chip.host_rate = n * 1e9),
    ("link_gb_per_second", "GB/s", RATE, |chip, n| chip.link_rate = n * 1e9),
    ("network_gb_per_second", "GB/s", RATE, |chip, n| chip.network_rate = n * 1e9),
    ("link_microseconds", "microseconds", DELAY, |chip, n| chip.link_seconds = n / 1e6),
    ("network_microseconds", "microseconds", DELAY, |chip, n| chip.network_seconds = n / 1e6),
    ("launch_microseconds", "microseconds", DELAY, |chip, n| chip.launch_seconds = n / 1e6),
    ("matmul_efficiency", "a share of the peak", SHARE, |chip, n| chip.reached.matmul = n),
    ("memory_efficiency", "a share of the peak", SHARE, |chip, n| chip.reached.memory = n),
    ("link_efficiency", "a share of the peak", SHARE, |chip, n| chip.reached.link = n),
    ("flops_per_byte", "FLOPs", [1.0, 1e9], |chip, n| chip.reached.flops_per_byte = n),
    ("score_flops", "FLOPs", [0.0, 1e6], |chip, n| chip.reached.score_flops = n),
    ("overlap", "a share of a transfer", [0.0, 1.0], |chip, n| chip.reached.overlap = n),
    ("slice_jitter", "a share of a step", [0.0, 1.0], |chip, n| chip.reached.slice_jitter = n),
];

const COUNTS: [Number<u64>; 10] = [
    ("devices", "devices on a chip", [1, 64], |chip, n| chip.devices = n),
    ("domain", "chips", COUNT, |chip, n| chip.domain = n),
    ("wrap", "chips", COUNT, |chip, n| chip.wrap = n),
    ("tile", "elements", [1, 4096], |chip, n| chip.tile = n),
    ("cores_by_row", "cores", [1, 64], |chip, n| chip.reached.cores_by_row = n),
    ("compute_capability", "its major number", [8, 99], |chip, n| gpu(chip).capability = n),
    ("multiprocessors", "a count", [1, 4096], |chip, n| gpu(chip).multiprocessors = n),
    ("shared_kib", "KiB", [49, 4096], |chip, n| gpu(chip).shared_kib = n),
    ("l2_mib", "MiB", [1, 4096], |chip, n| gpu(chip).l2_mib = n),
    ("megahertz", "MHz", [1, 100_000], |chip, n| gpu(chip).megahertz = n),
];

const PLATFORMS: [(&str, Platform); 4] = [
    ("cpu", Platform::Cpu),
    ("tpu", Platform::Tpu),
    ("cuda", Platform::Cuda),
    ("none", Platform::None),
];

const TOPOLOGIES: [(&str, Topology); 4] = [
    ("2d-torus", Topology::Torus(2)),
    ("3d-torus", Topology::Torus(3)),
    ("switch", Topology::Switch),
    ("direct", Topology::Direct),
];

fn gpu(chip: &mut Chip) -> &mut Gpu {
    chip.gpu.get_or_insert_default()
}

/// Lays a table over a chip. Each error starts with a key, in backticks, after `path`.
pub fn describe(mut chip: Chip, table: &Table, path: &str) -> Result<Chip, String> {
    if table.contains_key("memory_gb") && table.contains_key("memory_gib") {
        return Err(format!("`{path}` has both `memory_gb` and `memory_gib`; keep one"));
    }
    for (key, value) in table.iter().filter(|(key, _)| *key != BASE) {
        set(&mut chip, key, value).map_err(|problem| format!("`{path}.{key}` {problem}"))?;
    }
    match missing(&chip) {
        Some(what) => Err(format!("`{path}` needs {what}, or a `{BASE}` chip to start from")),
        None => Ok(chip),
    }
}

fn set(chip: &mut Chip, key: &str, value: &Value) -> Result<(), String> {
    if let Some((_, unit, [least, most], set)) = REALS.iter().find(|real| real.0 == key) {
        let number = value.as_float().or(value.as_integer().map(|whole| whole as f64));
        let number = number.filter(|number| (least..=most).contains(&number));
        let expected = || must_be(&format!("a number from {least} to {most} ({unit})"), value);
        set(chip, number.ok_or_else(expected)?);
    } else if let Some((_, unit, range, set)) = COUNTS.iter().find(|count| count.0 == key) {
        set(chip, whole(value, unit, *range)?);
    } else if key == "platform" {
        chip.platform = choice(value, &PLATFORMS)?;
    } else if key == "topology" {
        chip.topology = choice(value, &TOPOLOGIES)?;
    } else if key == "generation" {
        chip.generation = name(value, "v5p")?.leak();
    } else {
        let numbers = REALS.iter().map(|real| real.0).chain(COUNTS.iter().map(|count| count.0));
        let keys = [BASE, "platform", "topology", "generation"].into_iter().chain(numbers);
        return Err(unknown_key(key, &keys.collect_vec()));
    }
    Ok(())
}

fn missing(chip: &Chip) -> Option<&'static str> {
    let Gpu { capability, multiprocessors, shared_kib, l2_mib, megahertz } =
        chip.gpu.unwrap_or_default();
    let is_tpu = chip.platform == Platform::Tpu;
    let needs = [
        (chip.bf16_rate == 0.0, "`bf16_tflops` (TFLOP/s)"),
        (chip.f32_rate == 0.0, "`f32_tflops` (TFLOP/s)"),
        (
            chip.memory_bytes.is_none() && chip.platform != Platform::Cpu,
            "`memory_gb` (GB) or `memory_gib` (GiB)",
        ),
        (chip.memory_rate == 0.0, "`memory_gb_per_second` (GB/s)"),
        (chip.link_rate == 0.0, "`link_gb_per_second` (GB/s)"),
        (is_tpu && chip.generation.is_empty(), "a `generation`, as it is a TPU"),
        (is_tpu && chip.rank() == 1, "a torus for its `topology`, as it is a TPU"),
        (
            chip.platform == Platform::Cuda
                && [capability, multiprocessors, shared_kib, l2_mib, megahertz].contains(&0),
            "`compute_capability`, `multiprocessors`, `shared_kib`, `l2_mib` and `megahertz`",
        ),
    ];
    needs.into_iter().find(|(is_missing, _)| *is_missing).map(|(_, what)| what)
}

pub fn whole(value: &Value, unit: &str, [least, most]: [u64; 2]) -> Result<u64, String> {
    let exact = value.as_float().filter(|number| number.fract() == 0.0).map(|it| it as i64);
    let number = value.as_integer().or(exact).and_then(|number| u64::try_from(number).ok());
    let expected = || must_be(&format!("a whole number from {least} to {most} ({unit})"), value);
    number.filter(|number| (least..=most).contains(number)).ok_or_else(expected)
}

/// Names end up in a backend's options, so they are plain.
pub fn is_name(text: &str) -> bool {
    let is_plain = |letter: char| letter.is_ascii_alphanumeric() || "-_.".contains(letter);
    (1..=64).contains(&text.len()) && text.chars().all(is_plain)
}

pub fn name(value: &Value, example: &str) -> Result<String, String> {
    let text = value.as_str().map(|text| text.trim().to_lowercase()).filter(|text| is_name(text));
    text.ok_or_else(|| must_be(&format!("a name such as \"{example}\""), value))
}

fn choice<T: Copy>(value: &Value, choices: &[(&str, T)]) -> Result<T, String> {
    let text = value.as_str().unwrap_or_default().trim();
    let found = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(text));
    let names = || choices.iter().map(|(name, _)| format!("\"{name}\"")).join(", ");
    found.map(|(_, choice)| *choice).ok_or_else(|| must_be(&format!("one of {}", names()), value))
}

pub fn must_be(expected: &str, value: &Value) -> String {
    let found = match value {
        Value::String(text) => format!("the text {text:?}"),
        Value::Integer(number) => number.to_string(),
        Value::Float(number) => format!("{number:?}"),
        Value::Boolean(truth) => truth.to_string(),
        Value::Datetime(_) => "a date".to_owned(),
        Value::Array(_) => "a list".to_owned(),
        Value::Table(_) => "a table".to_owned(),
    };
    format!("must be {expected}, not {found}")
}

pub fn unknown_key(key: &str, keys: &[&str]) -> String {
    let lower = key.to_lowercase();
    // A key without its unit is far from its full name by any count of letters.
    let longer = keys.iter().filter(|known| known.starts_with(&lower)).join("` or `");
    match nearest_name(&lower, keys.iter().copied()) {
        _ if !longer.is_empty() => format!("is not a key; did you mean `{longer}`?"),
        Some(near) => format!("is not a key; did you mean `{near}`?"),
        None => format!("is not a key; the keys here are {}", keys.join(", ")),
    }
}

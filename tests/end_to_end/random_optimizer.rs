//! Seeded random optimizers, whose state has other dimensions than its weight, or another order.

use fastrand::Rng;
use itertools::Itertools;

const HELPERS: &str = "\
fn pick(all, n) { all[n % len(all)] }
fn turned(all, n) { if len(all) == 0 { all } else { all - [pick(all, n)] + [pick(all, n)] } }";

/// Declarations that end with the function `optimize`.
pub fn generate(seed: u64) -> String {
    let mut random = Rng::with_seed(seed);
    let states = (0..3).map(|number| state(&format!("s{number}"), &mut random)).join("\n");
    format!(
        "{HELPERS}\nfn optimize(weight, gradient) {{\n\
         let all = dims(weight)\nlet g = clip_by_norm(gradient, 1)\nlet direction = g\n\
         {states}\nweight - 0.1 * direction\n}}"
    )
}

/// Declares and updates a state, and lets it change `direction`.
fn state(s: &str, random: &mut Rng) -> String {
    let [n, turn] = [(); 2].map(|()| random.usize(0..12));
    let start = ["0", "0.5", "uniform()"][random.usize(0..3)];
    // The order of a sum's operands decides that of its dimensions.
    let is_old_first = random.bool();
    let mixed = |new: &str| match is_old_first {
        true => format!("0.9 * {s} + {new}"),
        false => format!("{new} + 0.9 * {s}"),
    };
    let reductions = ["sum(g ** 2, over: d)", "dot(g, weight, over: d)", "max(g, over: d)"];
    let body = match random.usize(0..7) {
        0..3 => format!(
            "state {s}: turned(all - [d], {turn}) = {start}\nupdate {s} = {}\n\
             let direction = direction * rsqrt(1 + {s} ** 2)",
            mixed(reductions[random.usize(0..3)])
        ),
        3 => format!(
            "state {s}: turned(turned(all, {n}), {turn}) = {start}\nupdate {s} = {}\n\
             let direction = direction + 0.1 * {s}",
            mixed("g")
        ),
        // A square matrix, as Shampoo keeps, that is not symmetric.
        4 | 5 => format!(
            "dim other = size(d)\nstate {s}: turned([d, other], {turn}) = {start}\nupdate {s} = {}\n\
             let direction = direction + 0.1 * dot({s}, rename(g, d, other), over: other)",
            mixed("dot(g, rename(weight, d, other), over: all - [d])")
        ),
        // Buffers that take each other's values, or one value twice, or never change.
        _ => format!(
            "state {s}, {s}_same, {s}_fixed = weight\nstate {s}_before: turned(all, {turn}) = {start}\n\
             let direction = direction + 0.1 * ({s}_before - {s}_fixed + {s}_same)\n\
             update {s}_before = {s}\nupdate {s} = weight\nupdate {s}_same = weight"
        ),
    };
    format!("let d = pick(all, {n})\n{body}")
}

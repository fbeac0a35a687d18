//! Hand-written programs for the tests.

use itertools::Itertools;

/// A module in which each of `devices` devices runs `body` on f32 or i32 arrays of its own, such
/// as `2x3xf32`. The arguments are `%a0`, `%a1`, ..., of which the first `donated` are taken over,
/// and the results are `%r0`, `%r1`, ...
pub fn module(
    devices: u64,
    arguments: &[&str],
    donated: usize,
    results: &[&str],
    body: &str,
) -> String {
    let types = |list: &[&str]| list.iter().map(|ty| format!("tensor<{ty}>")).join(", ");
    let names = |prefix, count| (0..count).map(|at| format!("%{prefix}{at}")).join(", ");
    let whole = |ty: &&str| format!("<@mesh, [{}]>", vec!["{}"; ty.matches('x').count()].join(","));
    let shardings = |list: &[&str]| list.iter().map(whole).join(", ");
    let name = if devices == 1 { "a" } else { "x" };
    let outer = arguments.iter().enumerate().map(|(at, ty)| match at < donated {
        true => format!("%{name}{at}: tensor<{ty}> {{tf.aliasing_output = {at} : i32}}"),
        false => format!("%{name}{at}: tensor<{ty}>"),
    });
    let inner = arguments.iter().enumerate().map(|(at, ty)| format!("%a{at}: tensor<{ty}>"));
    let (outer, inner) = (outer.format(", "), inner.format(", "));
    let (ins, outs, returned) = (shardings(arguments), shardings(results), types(results));
    let (xs, ys) = (names("x", arguments.len()), names("y", results.len()));
    let (rs, taken) = (names("r", results.len()), types(arguments));
    if devices == 1 {
        return format!(
            "func.func @main({outer}) -> ({returned}) {{ {body}\n return {rs} : {returned} }}"
        );
    }
    format!(
        r#"module attributes {{mhlo.num_partitions = {devices} : i32}} {{
          sdy.mesh @mesh = <["device"={devices}]>
          func.func public @main({outer}) -> ({returned}) {{
            {ys} = sdy.manual_computation({xs}) in_shardings=[{ins}] out_shardings=[{outs}]
                manual_axes={{"device"}} ({inner}) {{
              {body}
              sdy.return {rs} : {returned}
            }} : ({taken}) -> ({returned})
            return {ys} : {returned}
          }}
        }}"#
    )
}

/// An operation that sums an f32 array over all devices.
pub fn all_reduce(devices: u64, channel: usize, operand: &str, ty: &str) -> String {
    let group = (0..devices).join(", ");
    format!(
        r#""stablehlo.all_reduce"({operand}) <{{
          replica_groups = dense<[[{group}]]> : tensor<1x{devices}xi64>,
          channel_handle = #stablehlo.channel_handle<handle = {channel}, type = 1>,
          use_global_device_ids
        }}> ({{
          ^bb0(%left: tensor<f32>, %right: tensor<f32>):
            %both = stablehlo.add %left, %right : tensor<f32>
            stablehlo.return %both : tensor<f32>
        }}) : (tensor<{ty}>) -> tensor<{ty}>"#
    )
}

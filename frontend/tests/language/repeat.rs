use itertools::Itertools;
use palmc_ir::{OpKind, Program};

use crate::support::{around, compile, ops, show};

fn layered(layers: u64, body: &str) -> Program {
    let items = format!("dim layer = {layers}, inner = 3");
    compile(&around(&items, &format!("let x = repeat layer from x = x {{ {body} }}")))
}

fn loop_sizes(program: &Program) -> Vec<u64> {
    let size = |op: &OpKind| match op {
        OpKind::Loop(repeat) => Some(program.schema.dims.size(repeat.dim)),
        _ => None,
    };
    ops(&program.forward).into_iter().filter_map(size).collect()
}

/// For each buffer of a parameter, the layers of the declared tensor that it holds.
fn held_layers(program: &Program, path: &str) -> Vec<Vec<u64>> {
    let pieces = program.schema.weights.iter().flat_map(|stored| &stored.pieces);
    let stacks =
        pieces.filter(|p| program.schema.declared[p.declared].path == path).map(|p| p.stacks[0]);
    stacks
        .map(|s| (0..program.schema.dims.size(s.dim)).map(|i| s.start + s.step * i).collect())
        .collect()
}

#[test]
fn like_layers_loop_over_the_users_dimension() {
    let program = layered(7, "param w: [embed] = 1; x * w + index(layer)");
    assert_eq!(loop_sizes(&program), [7]);
    assert_eq!(program.schema.dims.list(&program.schema.weights[1].ty.dims), "[layer, embed]");
    assert_eq!(program.schema.declared[1].layers, [("layer".to_owned(), 7)]);
}

#[test]
fn a_period_gives_one_loop_and_a_remainder() {
    let program = layered(8, "param w: [embed] = 1; x * w * ((index(layer) + 1) % 3 + 2)");
    assert_eq!(loop_sizes(&program), [2, 1]);
    assert_eq!(held_layers(&program, "w"), [vec![0, 3], vec![1, 4], vec![2, 5], vec![6], vec![7]]);
    assert_eq!(program.forward.values.iter().filter(|info| info.between_layers).count(), 3);
}

#[test]
fn periods_combine_by_least_common_multiple() {
    let body = "x * (index(layer) % 4 + index(layer) % 6)";
    assert_eq!(loop_sizes(&layered(1_000_000_008, body)), [1_000_000_008 / 12]);
    assert_eq!(loop_sizes(&layered(5, "x * (index(layer) % 100)")), [1]);
}

#[test]
fn a_parameter_is_stacked_over_the_layers_that_have_it() {
    let program = layered(8, "if index(layer) % 3 != 1 { param w: [embed] = 1; x * w } else { x }");
    assert_eq!(program.schema.declared[1].layers, [("layer".to_owned(), 5)]);
    assert_eq!(held_layers(&program, "w"), [vec![0, 2], vec![1, 3], vec![4]]);
}

#[test]
fn comparisons_cut_the_range() {
    for (condition, sizes, count) in [
        ("index(layer) < 2", vec![2, 8], 2),
        ("2 >= index(layer)", vec![3, 7], 3),
        ("index(layer) + 1 == layer", vec![9, 1], 1),
        ("index(layer) != 4", vec![4, 1, 5], 9),
        ("index(layer) > 2.5", vec![3, 7], 7),
        ("index(layer) < 99", vec![10], 10),
    ] {
        let program =
            layered(10, &format!("if {condition} {{ param w: [] = 1; x * w }} else {{ x }}"));
        assert_eq!(loop_sizes(&program), sizes, "{condition}");
        assert_eq!(held_layers(&program, "w").concat(), (0..count).collect_vec(), "{condition}");
    }
}

#[test]
fn nested_loops_stack_outermost_first() {
    let program = layered(5, "repeat inner from y = x { param w: [embed] = index(inner); y * w }");
    assert_eq!(
        program.schema.dims.list(&program.schema.weights[1].ty.dims),
        "[layer, inner, embed]"
    );
    assert_eq!(program.schema.param_count(), 16 * 4 + 5 * 3 * 4);
}

#[test]
fn several_values_and_metrics_leave_the_loop() {
    let program = compile(&around(
        "dim layer = 3",
        "let [x, total] = repeat layer from x = x, total = 0.0 {
            metric size = mean(x ** 2, over: embed)
            auxiliary penalty = sum(x) * (index(layer) % 2 + 2)
            [x * 2, total + sum(x)]
        }
        metric total = total",
    ));
    assert_eq!(program.schema.metrics, ["size", "penalty", "total", "cross-entropy"]);
    insta::assert_snapshot!(show(&program, &program.forward));
}

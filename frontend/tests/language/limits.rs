//! Runaway programs are refused by name, and none overflows the stack.

use itertools::Itertools;

use crate::support::{around, errors};

fn refused(items: &str, body: &str, message: &str) {
    let errors = errors(&around(items, body));
    assert!(errors.contains(message), "{}", errors.chars().take(600).collect::<String>());
}

#[test]
fn text() {
    refused(&"#".repeat(1 << 20), "", "longer than 1048576 bytes");
    refused(&format!("const {} = 1", "n".repeat(129)), "", "longer than 128 characters");
    assert_eq!(errors(&"$\n".repeat(10_000)).matches("error:").count(), 20);
}

#[test]
fn nesting() {
    for unit in ["(", "[", "-", "not ", "if true {", "f(", "1 + ", "2 ** ", "repeat a from b = "] {
        refused("", &format!("let y = {}1", unit.repeat(20_000)), "more than 200 deep");
    }
    refused("", &format!("let y = f{}", "()".repeat(20_000)), "more than 200 deep");
}

#[test]
fn recursion() {
    refused("fn f(x) { f(x) }", "let x = f(x)", "calls nest more than 64 deep");
    let deep = format!("fn f(x) {{ {}f(x){} }}", "abs(".repeat(150), ")".repeat(150));
    refused(&deep, "let x = f(x)", "more than 4096 deep");
    let branches =
        format!("fn f(x) {{ {}f(x){} }}", "if true { let y = ".repeat(150), "}".repeat(150));
    refused(&branches, "let x = f(x)", "more than 4096 deep");
    let chain = (0..100).map(|n| format!("const c{n} = c{}", n + 1)).join("\n");
    refused(&chain, "", "more than 64 constants");
}

#[test]
fn work() {
    let doubling = "fn f(n) { if n == 0 { 1 } else { f(n - 1) + f(n - 1) } }";
    refused(doubling, "let y = f(50)", "more than 1000000 steps");
    let ops = format!(
        "fn f(x, n) {{ if n == 0 {{ x{} }} else {{ f(f(x, n - 1), n - 1) }} }}",
        " // 3".repeat(20)
    );
    refused(&ops, "let y = f(tokens, 50)", "more than 100000 operations");
}

#[test]
fn lists_and_tables() {
    refused("", &format!("let a = [1]\n{}", "let a = a + a\n".repeat(60)), "more than 1024");
    refused("", &format!("let a = 1\n{}", "let a = [a, a]\n".repeat(60)), "more than 1024");
    refused("dim long = 65_537", "let y = range(long)", "at most 65536 entries");
}

#[test]
fn sizes() {
    refused("dim huge = 2 ** 31", "", "from 1 to 2147483647");
    refused("dim a = 2 ** 25, b = a", "param w: [a, b] = 0", "more than 2^48 elements");
    let names = (0..17).map(|n| format!("d{n}")).collect_vec();
    let dims = format!("dim {} = 1", names.join(" = 1, "));
    refused(&dims, &format!("param w: [{}] = 0", names.join(", ")), "more than 16 dimensions");
    let loops = names.iter().map(|name| format!("repeat {name} from x = x {{")).join("");
    refused(&dims, &format!("let x = {loops} x {}", "}".repeat(17)), "more than 8 deep");
}

#[test]
fn schedules() {
    let layers = |body: &str| format!("let x = repeat layer from x = x {{ {body} }}");
    refused("dim layer = 100", &layers("x * (index(layer) % 33)"), "period of at most 32");
    let cuts = (1..20).map(|n| format!("f32(index(layer) < {n})")).join(" + ");
    refused("dim layer = 100", &layers(&format!("x + {cuts}")), "more than 16 times");
}

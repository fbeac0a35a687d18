//! A call from a damaged program is refused, or stays within its buffers.

use fastrand::Rng;
use palmc_cpu::{Isa, Machine};
use palmc_ir::Reduction;
use palmc_ir::cpu::Kernel;
use serde_json::Value;

use crate::support::{Memory, Threads};
use crate::{attention, chains, matmul, picked};

fn run(memory: &Memory, kernel: &Kernel) -> Result<(), &'static str> {
    let isa = Isa::available().next().unwrap();
    memory.clone().run_on(kernel, Machine { isa, pool: &Threads(2) })
}

#[test]
fn each_fault_of_a_view_is_named() {
    let matmul::Case { memory, matmul, .. } =
        matmul::case(&mut Rng::with_seed(0), [&[], &[5], &[6], &[7]]);
    let refusal = |damage: fn(&mut palmc_ir::cpu::Matmul)| {
        let mut matmul = matmul.clone();
        damage(&mut matmul);
        run(&memory, &Kernel::Matmul(matmul.into())).unwrap_err()
    };
    assert_eq!(refusal(|it| it.left.start += 1000), "a view reaches outside its buffer");
    assert_eq!(refusal(|it| it.right.strides[1] = u64::MAX), "a view reaches outside its buffer");
    assert_eq!(refusal(|it| it.right.buffer = 99), "a view reaches outside its buffer");
    assert_eq!(refusal(|it| it.result = it.left.clone()), "a kernel would write to its input");
    assert_eq!(refusal(|it| it.lengths.push(2)), "a view does not match its kernel's axes");
    assert_eq!(refusal(|it| it.rows.push(0)), "a kernel names an axis twice, or one that it lacks");
}

fn numbers<'a>(json: &'a mut Value, found: &mut Vec<&'a mut Value>) {
    match json {
        Value::Number(_) => found.push(json),
        Value::Array(all) => all.iter_mut().for_each(|it| numbers(it, found)),
        Value::Object(all) => all.values_mut().for_each(|it| numbers(it, found)),
        _ => {}
    }
}

#[test]
fn no_wrong_number_makes_a_kernel_panic() {
    let (rng, mut refused) = (&mut Rng::with_seed(1), 0);
    for _ in 0..1000 {
        let matmul = matmul::case(rng, [&[2], &[5], &[6], &[7]]);
        let (attention, chain) =
            (attention::case(rng, 9), chains::case(rng, vec![3, 4, 5], Reduction::Max));
        let picked = picked::case(rng, [3, 5, 6, 7]);
        for (memory, kernel) in [
            (picked.memory, Kernel::PickedMatmul(picked.matmul.into())),
            (matmul.memory, Kernel::Matmul(matmul.matmul.into())),
            (attention.memory, Kernel::Attention(attention.attention.into())),
            (chain.memory, Kernel::Chain(vec![chain.section])),
        ] {
            let (mut json, mut found) = (serde_json::to_value(kernel).unwrap(), Vec::new());
            numbers(&mut json, &mut found);
            let wrong = rng.choice([0, 1, 2, 3, 5, 40, 1 << 40, u64::MAX]).unwrap();
            *rng.choice(found).unwrap() = wrong.into();
            let kernel = serde_json::from_value(json).ok();
            refused += u32::from(kernel.is_some_and(|kernel| run(&memory, &kernel).is_err()));
        }
    }
    assert!(refused > 1000, "{refused}");
}

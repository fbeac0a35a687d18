//! What the emitted program does, tick by tick, and what it holds.

use std::collections::HashMap;

use itertools::{Itertools, iproduct};
use palmc_ir::{Comparison, DType, Func, Loop, LoopKind, Op, OpKind, Value};
use palmc_passes::Unit;

use super::LLAMA;
use crate::common::{json, succeeds, unit};

/// Follows a program's whole numbers on one stage, knowing nothing of its schedule.
struct Counter<'a> {
    definitions: Vec<Option<&'a Op>>,
    stage: i64,
    known: HashMap<Value, i64>,
}

impl Counter<'_> {
    fn number(&mut self, value: Value) -> i64 {
        if let Some(&known) = self.known.get(&value) {
            return known;
        }
        let op = self.definitions[value.index()].unwrap();
        let number = match &op.kind {
            OpKind::Constant(number, DType::I32) => number.get() as i64,
            OpKind::Iota(_) => self.stage,
            OpKind::Retype(_) | OpKind::Reshape { .. } => self.number(op.operands[0]),
            OpKind::Pick(_) => {
                let table = &self.definitions[op.operands[0].index()].unwrap().kind;
                let OpKind::Table(_, numbers, _) = table else { panic!("{table:?}") };
                numbers[self.number(op.operands[1]) as usize].get() as i64
            }
            OpKind::Map(func) => {
                match (func, &op.operands.iter().map(|&it| self.number(it)).collect_vec()[..]) {
                    (Func::Add, [a, b]) => a + b,
                    (Func::Sub, [a, b]) => a - b,
                    (Func::Mul, [a, b]) => a * b,
                    (Func::Div, [a, b]) => a / b,
                    (Func::Rem, [a, b]) => a % b,
                    (Func::Max, [a, b]) => *a.max(b),
                    (Func::Min, [a, b]) => *a.min(b),
                    (Func::Compare(Comparison::Eq), [a, b]) => i64::from(a == b),
                    (Func::Select, [is, a, b]) => *if *is == 1 { a } else { b },
                    other => panic!("{other:?}"),
                }
            }
            other => panic!("{other:?}"),
        };
        *self.known.entry(value).or_insert(number)
    }
}

fn as_loop(op: &Op) -> Option<&Loop> {
    if let OpKind::Loop(repeat) = &op.kind { Some(repeat) } else { None }
}

/// For each tick and each stage: the work of the loops, where `work` gives that of one turn.
fn work_by_tick(unit: &Unit, stages: i64, work: impl Fn(&Loop) -> i64) -> Vec<Vec<i64>> {
    let loops = unit.step.body.ops.iter().filter_map(as_loop);
    let ticks = loops.filter(|it| it.kind == LoopKind::Ticks).exactly_one().ok().unwrap();
    let on_stage = |tick: u64, stage| {
        let known = HashMap::from([(ticks.body.params[0], tick as i64)]);
        let mut counter = Counter { definitions: unit.step.definitions(), stage, known };
        let segments = ticks.body.ops.iter().filter_map(|op| Some((op, as_loop(op)?)));
        segments.map(|(op, repeat)| counter.number(op.operands[0]) * work(repeat)).sum()
    };
    let all = 0..unit.schema.dims.size(ticks.dim);
    all.map(|tick| (0..stages).map(|stage| on_stage(tick, stage)).collect()).collect()
}

#[test]
fn stages_idle_no_more_than_an_interleaved_schedule_must() {
    for (stages, stretches, groups) in iproduct!(2..=4, 1..=3, [1, 3]) {
        let microbatches = stages * groups + i64::from(stretches == 1);
        let plan =
            format!("--mesh stage={stages} --stretches {stretches} --microbatches {microbatches}");
        let layers = 2 * stages * stretches;
        let unit =
            unit(&format!("{LLAMA} --set layer={layers},vocab=2,batch={microbatches} {plan}"));
        let of_layers =
            |it: &Loop| i64::from(it.kind == LoopKind::Stretch) * (1 + i64::from(it.reverse));
        let work = work_by_tick(&unit, stages, of_layers);
        let busy: i64 = work.iter().flatten().sum();
        assert_eq!(busy, 3 * layers * microbatches, "{plan}");
        // At worst, every stage waits for the slowest in each tick.
        let all = stages * work.iter().map(|tick| tick.iter().max().unwrap()).sum::<i64>();
        let slots = microbatches * stretches + stages - 1;
        assert!((all - busy) * slots <= (stages - 1) * all, "{plan}: {busy} of {all}");
    }
}

#[test]
fn one_stage_embeds_and_another_has_the_loss_and_fewer_layers() {
    let arguments = format!("{LLAMA} --set layer=10,vocab=300 --mesh stage=3 --microbatches 4");
    let unit = unit(&arguments);
    let by_stage = |counts: &dyn Fn(&Loop) -> bool| {
        let work = work_by_tick(&unit, 3, |it| counts(it).into());
        [0, 1, 2].map(|stage| work.iter().map(|tick| tick[stage]).sum::<i64>())
    };
    let has = |repeat: &Loop, is_it: fn(&OpKind) -> bool| {
        repeat.kind == LoopKind::Once && repeat.body.ops.iter().any(|op| is_it(&op.kind))
    };
    assert_eq!(by_stage(&|it| has(it, |kind| matches!(kind, OpKind::Scatter { .. }))), [4, 0, 0]);
    assert_eq!(by_stage(&|it| has(it, |kind| matches!(kind, OpKind::Dot { .. }))), [0, 0, 4]);
    assert_eq!(by_stage(&|it| it.kind == LoopKind::Stretch && !it.reverse), [16, 16, 8]);

    let report = json(&format!("compile {arguments}"));
    assert_eq!(report["pipeline"]["turns"], serde_json::json!([4, 4, 2]));
    assert_eq!([&report["splits"]["layer"][0], &report["splits"]["vocab"][0]], ["stage"; 2]);
}

#[test]
fn neither_the_program_nor_its_memory_grows_with_the_microbatches() {
    let [few, many] = [8, 64].map(|count| {
        let sizes = format!("--set layer=8,embed=64,mlp=256,seq=128,batch={count}");
        let plan = format!("--mesh stage=2 --stretches 2 --microbatches {count} --kernels none");
        let arguments = format!("compile {LLAMA} {sizes} {plan}");
        let lines = succeeds(&format!("{arguments} --emit stablehlo")).lines().count();
        let memory = &json(&format!("{arguments} --aot"))["aot"];
        let [peak, arguments] =
            ["peak_bytes", "argument_bytes"].map(|it| memory[it].as_f64().unwrap());
        (lines, peak - arguments)
    });
    assert_eq!(few.0, many.0);
    assert!(many.1 < 1.01 * few.1, "{few:?} {many:?}");
}

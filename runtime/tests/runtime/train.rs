use std::fs;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};

use itertools::Itertools;
use palmc_data::{Data, Tokenizer};
use palmc_ir::manifest::Compiled;
use palmc_runtime::launch::Process;
use palmc_runtime::run::{Event, Run, StepRecord};
use palmc_runtime::train::{Error, Observer, Options, Summary, train};
use palmc_runtime::weights::Source as _;
use palmc_runtime::{batch_shape, directory, weights};
use safetensors::SafeTensors;
use serde_json::{Map, Value};

use crate::{assert_says, model, refusal};

fn run(compiled: &Compiled, run: &Path, steps: u64, from: Option<&Path>) -> Result<Summary, Error> {
    run_until(compiled, run, steps, from, u64::MAX)
}

/// Asks to stop once the step `last` has been recorded.
fn run_until(
    compiled: &Compiled,
    run: &Path,
    steps: u64,
    from: Option<&Path>,
    last: u64,
) -> Result<Summary, Error> {
    let (sources, tokenizer) = (&["random".parse().unwrap()], &Tokenizer::bytes());
    let shape = batch_shape(&compiled.manifest);
    let options = palmc_data::Options {
        sources,
        tokenizer,
        shape,
        wanted: &Default::default(),
        cache: run,
        is_passed_over: |_| false,
    };
    let data = &Data::open(&options, &|_, _| ()).unwrap();
    let from = from.map(weights::open).transpose()?;
    let from = from.as_ref().map(|it| it as _);
    let (held_out, watchdog) = (None, None);
    let recipe = &palmc_runtime::recipe::Recipe::new(data);
    let options = Options {
        data,
        recipe,
        held_out,
        steps,
        seed: 0,
        from,
        bases: &[],
        save_every: 5,
        keep: 2,
        watchdog,
    };
    let run = Run::open(run, compiled, Vec::new(), None, Process::alone())?;
    let stop = &AtomicBool::new(false);
    train(run, None, &options, stop, &mut StopsAt { last, stop })
}

struct StopsAt<'a> {
    last: u64,
    stop: &'a AtomicBool,
}

impl Observer for StopsAt<'_> {
    fn step(&mut self, record: &StepRecord) {
        self.stop.store(record.step >= self.last, Ordering::Relaxed);
    }

    fn event(&mut self, _: &Event) {}
}

fn lines(run: &Path) -> Vec<Map<String, Value>> {
    let text = fs::read_to_string(run.join("metrics.jsonl")).unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// It is 3 at first, and each step adds its number.
fn first_of_b(run: &Path) -> f32 {
    weights::open(run).unwrap().read("b", 0..1).unwrap()[0]
}

#[test]
fn a_run_writes_its_metrics_its_program_and_repeatable_weights() {
    let (folder, compiled) = (tempfile::tempdir().unwrap(), model::compiled());
    let [first, second] = ["first", "second"].map(|name| folder.path().join(name));
    let summary = run(&compiled, &first, 3, None).unwrap();
    let lines = lines(&first);
    assert_eq!(lines.iter().map(|line| &line["step"]).collect_vec(), [1, 2, 3]);
    let keys = "step loss grad_norm seconds tokens_per_second model.seconds";
    assert_eq!(lines[0].keys().join(" "), keys);
    assert_eq!(summary.loss, lines[2]["loss"].as_f64().map(|loss| loss as f32));
    assert_eq!(directory::read(&first.join("program")).unwrap().manifest, compiled.manifest);

    let saved = fs::read(summary.weights.unwrap()).unwrap();
    let file = SafeTensors::deserialize(&saved).unwrap();
    assert_eq!(file.names().iter().sorted().join(" "), "a b c");
    assert_eq!(
        file.tensor("b").unwrap().data(),
        [9f32, 109., 13., 113.].map(f32::to_le_bytes).concat()
    );
    let notes = SafeTensors::read_metadata(&saved).unwrap().1.metadata().clone().unwrap();
    assert_eq!(notes["step"], "3");
    assert_says(&notes["dims"], &[r#""a":["layer","mlp"]"#]);
    assert_eq!(
        fs::read(run(&compiled, &second, 3, None).unwrap().weights.unwrap()).unwrap(),
        saved
    );
}

#[test]
fn a_run_starts_from_the_weights_of_another() {
    let (folder, compiled) = (tempfile::tempdir().unwrap(), model::compiled());
    let [first, second, third] = ["1", "2", "3"].map(|name| folder.path().join(name));
    let file = run(&compiled, &first, 2, None).unwrap().weights.unwrap();
    run(&compiled, &second, 1, Some(&first)).unwrap();
    assert_eq!((first_of_b(&first), first_of_b(&second)), (6.0, 7.0));

    let other = model::on_one_device();
    assert_says(&refusal(run(&other, &third, 1, Some(&file))), &["`a` is not a param", "`b` has"]);
    let mut transposed = compiled.clone();
    transposed.manifest.params[1].dims.reverse();
    assert_says(&refusal(run(&transposed, &third, 1, Some(&file))), &["`b` is [layer, head]"]);
    let whole = fs::read(&file).unwrap();
    for length in [0, 20, whole.len() - 1] {
        fs::write(&file, &whole[..length]).unwrap();
        assert_says(&refusal(run(&compiled, &third, 1, Some(&file))), &["not a whole safetensors"]);
    }
    assert!(!third.exists());
}

#[test]
fn a_stopped_run_saves_the_steps_that_it_has_recorded() {
    let folder = tempfile::tempdir().unwrap();
    let run = folder.path();
    let summary = run_until(&model::compiled(), run, 7, None, 2);
    assert_eq!((summary.unwrap().steps, lines(run).len(), first_of_b(run)), (2, 2, 6.0));
}

#[test]
fn a_checkpoint_holds_every_awkward_view() {
    let (folder, compiled) = (tempfile::tempdir().unwrap(), model::compiled());
    let [whole, broken] = ["whole", "broken"].map(|name| folder.path().join(name));
    let values = |path, steps| {
        run(&compiled, path, steps, None).unwrap();
        let weights = weights::open(path).unwrap();
        let read = [("a", 15), ("b", 4)].map(|(name, count)| weights.read(name, 0..count).unwrap());
        // This model's replicas differ by 200, and either may write a part.
        read.concat().iter().map(|value| value % 200.0).collect_vec()
    };
    values(&broken, 3);
    assert_eq!(values(&broken, 7), values(&whole, 7));
}

#[test]
fn a_loss_that_is_not_finite_stops_the_run() {
    let folder = tempfile::tempdir().unwrap();
    assert_says(&refusal(run(&model::compiled(), folder.path(), 20, None)), &["inf at step 8"]);
    assert_eq!(lines(folder.path()).len(), 7);
    assert!(!folder.path().join(weights::FILE).exists());
}

#[test]
fn a_run_that_cannot_start_leaves_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let broken = Compiled { step: "not a program".to_owned(), ..model::compiled() };
    assert_says(&refusal(run(&broken, &folder.path().join("a/b"), 1, None)), &["`step` program"]);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);

    let notes = folder.path().join("notes");
    fs::write(&notes, "mine").unwrap();
    assert_says(&refusal(run(&broken, folder.path(), 1, None)), &["holds files", "-o"]);
    assert_says(&refusal(run(&broken, &notes, 1, None)), &["cannot write", "notes"]);
}

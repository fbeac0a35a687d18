//! What a run reports as it goes.

use serde_json::json;

use super::Folder;
use crate::common::{assert_close, assert_contains, number};
use crate::long_runs::lines;

const WATCHED: &str = "use base
    fn descent(weight, gradient) {
        metric pace = 0.5 * f32(step)
        sgd(weight, gradient, rate: warm_up(0.1, steps: 4))
    }
    model(tokens: i32[batch, seq]) {
        auxiliary penalty = 2 + 0 * f32(position)
        inherited(tokens)
    }
    train { optimizer = descent }";

#[test]
fn a_run_gives_its_rate_its_metrics_and_held_out_figures_from_the_start() {
    let folder = Folder::with_base();
    folder.write("watched.palm", WATCHED);
    // Each takes a row, and has 29 inputs.
    folder
        .write_records("six.jsonl", (0..6).map(|at| json!({ "text": at.to_string().repeat(30) })));
    let train = "train watched.palm --from base --data six.jsonl --eval-data answers.jsonl -o run";
    let shown = folder.succeeds(&format!("{train} --epochs 1.5")).stderr;
    for words in ["step 0/3  held out", " left  loss ", "cross-entropy", "rate 2.50e-2  grad norm"]
    {
        assert_contains(&shown, words);
    }
    assert_contains(&shown, "penalty 2.000  pace 0.500");

    let before = folder.json("eval watched.palm --from base --data answers.jsonl");
    folder.json(&format!("{train} --epochs 2.5"));
    let lines = lines(&folder.path("run"), "metrics.jsonl");
    assert!(lines.iter().map(|line| &line["step"]).eq(&[0, 1, 2, 3, 4]));
    assert_close(number(&lines[0]["eval_loss"]), number(&before["loss"]), 1e-5);
    assert_eq!([&lines[0]["eval_penalty"], &lines[3]["eval_penalty"]], [2.0; 2]);
    let figure = |key: &str| number(&lines[2][key]);
    assert_close(figure("cross_entropy") + 2.0, figure("loss"), 1e-6);
    assert_eq!([figure("learning_rate"), figure("pace")], [0.05, 1.0]);
    assert_close(figure("tokens_per_second") * figure("seconds"), 4.0 * 29.0, 1e-4);

    folder.assert_fails("train base --data random --epochs 1 -o endless", &["no epochs"]);
}

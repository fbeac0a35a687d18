//! `palmc plan --html`, as a browser shows it.

mod browser;

use std::fs;

use itertools::Itertools;
use serde_json::{Value, json};

use crate::common::{Scratch, assert_contains, command, fails, json, run, succeeds};

const LLAMA: &str = "examples/llama.palm --set layer=4,embed=2048,mlp=8192,vocab=32000";
const WHOLE: &str = "--remat full --microbatches 1 --tiles 1";
const WIDE: u32 = 1280;
const NARROW: u32 = 360;

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

/// The command's JSON, and what the browser finds in its page.
fn shown(arguments: &str) -> (Value, Value) {
    let scratch = Scratch::new();
    let report = json(&format!("plan {arguments} --html {}", scratch.path("plan.html")));
    let page = browser::inspect(&scratch, &[("plan.html".to_owned(), WIDE)]).remove(0);
    assert_is_whole(&page, arguments);
    (report, page)
}

/// It needs no other file, runs nothing, and keeps within its window and its charts.
#[track_caller]
fn assert_is_whole(page: &Value, name: &str) {
    for key in ["requests", "loose_references", "handlers", "misplaced"] {
        assert_eq!(page[key], json!([]), "{key} of {name}");
    }
    for tag in ["script", "link", "img", "iframe"] {
        assert!(!list(&page["tags"]).contains(&tag.into()), "{tag} in {name}");
    }
    assert_eq!(page["overflow"], 0, "{name}");
    assert_contains(text(&page["text"]), "predictions, not measurements");
    assert!(!text(&page["text"]).contains("NaN"), "{name}");
}

#[test]
fn the_mesh_is_drawn_on_any_hardware_in_wide_and_narrow_windows() {
    let cases: [(&str, &[&str]); 9] = [
        ("h100:1", &[]),
        ("cpu:4 --mesh data=4", &["data 4"]),
        ("v5e-16 --mesh fsdp=4,tensor=4", &["fsdp 4", "tensor 4"]),
        ("h100:32 --mesh fsdp=4,tensor=8", &["fsdp 4\n4 domains", "tensor 8\n8 in a domain"]),
        ("gb200:144 --mesh data=2,fsdp=72", &["data 2", "fsdp 72"]),
        ("tpu7x:2x2x1 --mesh context=8 --context usp:2", &["2 on a chip"]),
        ("v4-6144 --slices 2 --mesh fsdp=384,tensor=8", &["2 slices", "fsdp 384", "tensor 8"]),
        ("v6e-256 --slices 391 --mesh fsdp=256", &["391 slices", "16 along x, 16 along y"]),
        ("h100:100000 --mesh data=12500,fsdp=8", &["data 12,500", "fsdp 8"]),
    ];
    let scratch = Scratch::new();
    let mut views = Vec::new();
    for (at, (flags, _)) in cases.iter().enumerate() {
        let (name, batch) = (format!("{at}.html"), if at < 6 { 144 } else { 100_000 });
        let path = scratch.path(&name);
        succeeds(&format!("plan {LLAMA},batch={batch} {WHOLE} --cluster {flags} --html {path}"));
        assert!(fs::metadata(path).unwrap().len() < 250_000, "{flags}");
        views.extend([WIDE, NARROW].map(|width| (name.clone(), width)));
    }
    let pages = browser::inspect(&scratch, &views);
    for (both, (flags, captions)) in pages.chunks(2).zip_eq(cases) {
        both.iter().for_each(|page| assert_is_whole(page, flags));
        let figures = list(&both[0]["figures"]);
        assert_eq!(figures.len(), captions.len().max(1), "{flags}");
        for (figure, caption) in figures.iter().zip(captions) {
            assert_contains(text(&figure["caption"]), caption);
            // Wherever the axis is placed, its stretches multiply to its degree.
            let mut products = text(&figure["caption"]).lines().map(|line| {
                let counts =
                    line.split(' ').filter_map(|it| it.replace(',', "").parse::<u64>().ok());
                counts.product::<u64>()
            });
            assert_eq!(products.next(), products.next(), "{figure}");
        }
    }
    // On 32 GPUs, one chip of each domain is lit for fsdp, and eight chips for tensor.
    let counts = list(&pages[6]["figures"]).iter().map(|it| [&it["domains"], &it["lit"]]);
    assert_eq!(json!(counts.collect_vec()), json!([[4, 4], [4, 8]]));
}

#[test]
fn a_pipeline_is_drawn_with_its_bubble() {
    let job = format!("{LLAMA},batch=4096 --cluster h100:4 --mesh stage=2,fsdp=2 --stretches 2");
    let (_, page) = shown(&format!("{job} --set batch=4 --microbatches 2"));
    assert_eq!(list(&page["lanes"])[..2], ["stage 0", "stage 1"]);
    // Each stage takes both microbatches forward and back through both its stretches.
    let tasks = list(&page["passes"][0]).iter().map(text).counts();
    assert_eq!(tasks, [("0", 8), ("1", 8)].into());
    assert_contains(text(&page["text"]), "a stage would wait for 20.0% of the time");

    let (_, page) = shown(&format!("{job} --microbatches 2048"));
    assert!(list(&page["passes"][0]).len() < 2100);
    assert_contains(text(&page["text"]), "both in turn");
}

#[test]
fn the_charts_show_the_figures_of_the_report() {
    let (report, page) =
        shown(&format!("{LLAMA},batch=64,seq=16384 --cluster v5e-32 --mesh tensor=2"));
    for key in ["mfu", "mfu_causal"] {
        assert_contains(text(&page["text"]), &format!("{:.1}%", 100.0 * number(&report[key])));
    }
    assert_contains(text(&page["text"]), text(&report["plan"]));

    let share = |chart: &str, part: &str| {
        let bars = list(&page[chart]);
        let bar = bars.iter().find(|bar| bar[0] == part).unwrap();
        number(&bar[1]) / number(&bars.last().unwrap()[1])
    };
    for (part, key) in [("matmuls", "matmuls"), ("exposed: tensor", "tensor")] {
        let expected = number(&report["step_seconds_by"][key]) / number(&report["step_seconds"]);
        assert!((share("step", part) - expected).abs() < 0.01, "{part}");
    }
    let [parts @ .., _] = list(&page["memory"]) else { unreachable!() };
    let whole: f64 = parts.iter().map(|bar| share("memory", text(&bar[0]))).sum();
    assert!((whole - 1.0).abs() < 0.05 && share("memory", "optimizer state") > 0.0, "{parts:?}");

    // A slower plan lies higher, and a larger one further right.
    let rows = [&report].into_iter().chain(list(&report["alternatives"]));
    let points = rows.zip(1..).map(|(row, rank)| (row, &page["points"][format!("#plan-{rank}")]));
    let points = points.collect_vec();
    assert!(points.len() >= 5);
    for ((row, place), (other, other_place)) in points.iter().cartesian_product(&points) {
        for (key, axis, sign) in [("peak_bytes", 0, 1.0), ("step_seconds", 1, -1.0)] {
            if number(&row[key]) > 1.05 * number(&other[key]) {
                assert!(sign * (number(&place[axis]) - number(&other_place[axis])) > 0.0, "{key}");
            }
        }
    }
}

#[test]
fn a_layer_has_a_lane_for_each_axis_and_collectives_lead_to_their_lines() {
    let flags = "--cluster v5p-32 --mesh fsdp=2,context=4,tensor=2 --context ring";
    let arguments = format!("{LLAMA},batch=4,seq=65536 {flags} {WHOLE}");
    let (_, page) = shown(&arguments);
    for lane in ["device", "fsdp", "context", "tensor"] {
        assert!(list(&page["lanes"]).iter().any(|it| text(it).starts_with(lane)), "{lane}");
    }
    let [forward, backward] = list(&page["passes"]) else { panic!("{}", page["passes"]) };
    let count = |pass: &Value, label: &str| list(pass).iter().filter(|it| *it == label).count();
    assert!(count(forward, "all-gather") > 0 && count(backward, "reduce-scatter") > 0);
    assert!(0 < count(forward, "matmul") && count(forward, "matmul") < count(backward, "matmul"));

    let source = fs::read_to_string("examples/llama.palm").unwrap();
    let rows = list(&page["collectives"]);
    for row in rows {
        let line: usize = text(&row["label"]).rsplit(':').next().unwrap().parse().unwrap();
        assert_eq!(source.lines().nth(line - 1), row["line"].as_str());
        assert_eq!(row["is_in_view"], true, "{row}");
    }
    let listed = rows.iter().map(|row| json!([row["cells"][0], row["label"]]));
    let compiled = json(&format!("compile {arguments}"));
    let compiled = list(&compiled["collectives"]).iter().map(|it| json!([it["op"], it["source"]]));
    let sorted = |all: Vec<Value>| all.iter().map(Value::to_string).sorted().dedup().collect_vec();
    assert_eq!(sorted(listed.collect()), sorted(compiled.collect()));
}

#[test]
fn a_model_with_no_layers_and_a_plan_that_is_too_large_have_pages() {
    let (_, page) = shown("tests/models/two-matmuls.palm --mesh tensor=2");
    assert_contains(text(&page["text"]), "One step, as predicted");
    let (_, page) = shown(&format!("examples/llama.palm --cluster v5e-4 --mesh data=4 {WHOLE}"));
    assert_contains(text(&page["text"]), "Does not fit");
}

#[test]
fn a_config_s_page_has_its_name_and_the_values_that_were_set() {
    let config = "tests/models/llama/config.json";
    let (_, page) = shown(&format!("{config} --set batch=24 --cluster h100:4 --mesh fsdp=4"));
    assert_eq!(page["title"], format!("{config} on h100:4"));
    for written in ["--set batch=24", "Pinned: fsdp = 4", "--mesh data=1,fsdp=4,"] {
        assert_contains(text(&page["text"]), written);
    }
}

#[test]
fn the_users_text_stays_text() {
    const MARKUP: &str = "<img src=x onerror='document.title=1'>\"&amp;{{ 7 * 7 }}";
    let scratch = Scratch::new();
    fs::create_dir(scratch.path(MARKUP)).unwrap();
    let comment = format!("# </code></title><script>document.title = 2</script> {MARKUP}");
    let string = format!("const note = \"{}\"", MARKUP.replace('"', ""));
    let source = fs::read_to_string("examples/llama.palm").unwrap().replace("layer", "script");
    let source = format!("\u{feff}{comment}\n{string}\n{source}").replace('\n', "\r\n");
    scratch.write(&format!("{MARKUP}/used.palm"), source);
    let model = scratch.write(&format!("{MARKUP}/{MARKUP}.palm"), "use used\ndim script = 2\n");
    let plan = |chip: &str| {
        let chips = format!("cluster = \"{chip}:8\"\n[chips.\"{chip}\"]\nbase = \"h100\"\n");
        let (cluster, page) = (scratch.write("chips.toml", chips), scratch.path("plan.html"));
        run(command(&format!("plan --cluster {cluster} --mesh fsdp=8 --html {page}")).arg(&model))
    };
    assert_contains(&plan("<b>chip</b>").stderr, "a name has up to 64 letters");
    assert_eq!(plan("my.chip").status, Some(0));

    let page = browser::inspect(&scratch, &[("plan.html".to_owned(), NARROW)]).remove(0);
    assert_is_whole(&page, MARKUP);
    assert_eq!(page["title"], format!("{model} on my.chip:8"));
    for written in [&model, &comment, &string, "the loop over script"] {
        assert_contains(text(&page["text"]), written);
    }
    assert_contains(text(&page["collectives"][0]["label"]), &format!("{MARKUP}/used.palm:"));
}

#[test]
fn the_page_replaces_only_a_page() {
    let scratch = Scratch::new();
    let copy = |from: &str, to: &str| scratch.write(to, fs::read(from).unwrap());
    let used = copy("examples/palm.palm", "palm.palm");
    let model = copy("examples/palm-tiny.palm", "model.html");
    let cluster = scratch.write("mine.toml", "cluster = \"cpu:8\"");
    let (link, twin) = (scratch.path("link.html"), scratch.path("twin.html"));
    std::os::unix::fs::symlink(&used, &link).unwrap();
    fs::hard_link(&model, &twin).unwrap();
    let plan = |page: &str| format!("plan {model} --cluster {cluster} --html {page}");
    for path in [&model, &used, &cluster, &link, &twin] {
        let before = fs::read(path).unwrap();
        assert_contains(&fails(1, &plan(path)), "is not a page");
        assert_eq!(fs::read(path).unwrap(), before);
    }
    for path in [scratch.path("absent/plan.html"), scratch.path("")] {
        assert_contains(&fails(1, &plan(&path)), "cannot write the page");
    }

    let (stale, unnamed) = (scratch.write("plan.HTML", "stale"), scratch.path("page"));
    for path in [&stale, &unnamed, &unnamed] {
        assert_contains(&succeeds(&plan(path)), path);
    }
    assert_eq!(fs::read(stale).unwrap(), fs::read(unnamed).unwrap());
}

//! Seeded random programs, each with a random plan.

use std::ops::Range;

use itertools::Itertools;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

const FEATURES: [&str; 4] = ["e", "f", "g", "h"];

/// A variable, and its dimensions besides the batch and the sequence.
#[derive(Clone)]
struct Variable {
    name: String,
    dims: Vec<&'static str>,
}

struct Generator {
    random: ChaCha8Rng,
    lines: Vec<String>,
    variables: Vec<Variable>,
    loops: usize,
    has_scans: bool,
}

impl Generator {
    fn pick<T: Clone>(&mut self, options: &[T]) -> T {
        options[self.random.random_range(0..options.len())].clone()
    }

    fn some(&mut self, options: &[&'static str]) -> Vec<&'static str> {
        let first = self.pick(options);
        [first, self.pick(options), first]
            .into_iter()
            .take(self.random.random_range(1..3))
            .unique()
            .collect()
    }

    fn recent(&mut self) -> Variable {
        let recent = self.variables[self.variables.len().saturating_sub(3)..].to_vec();
        self.pick(&recent)
    }

    fn param(&mut self, dims: &[&str]) -> String {
        let name = format!("w{}", self.lines.len());
        self.lines.push(format!("param {name}: [{}] = normal(0.5)", dims.join(", ")));
        name
    }

    fn bind(&mut self, expression: String, dims: Vec<&'static str>) -> Variable {
        let name = format!("x{}", self.lines.len());
        self.lines.push(format!("let {name} = {expression}"));
        self.variables.push(Variable { name, dims });
        self.variables[self.variables.len() - 1].clone()
    }

    /// An expression that maps a variable to these dimensions.
    fn project(&mut self, x: &Variable, to: &[&'static str]) -> String {
        let over = x.dims.iter().copied().filter(|dim| !to.contains(dim)).collect_vec();
        let new = to.iter().copied().filter(|dim| !x.dims.contains(dim)).collect_vec();
        match (over.is_empty(), new.is_empty()) {
            (true, true) => format!("({} * {})", x.name, self.param(to)),
            (true, false) => format!("outer({}, {})", x.name, self.param(&new)),
            _ => format!("({} @ {})", x.name, self.param(&[over, new].concat())),
        }
    }

    fn statement(&mut self) {
        if self.has_scans && self.random.random_bool(0.4) {
            return self.scan();
        }
        let (x, y) = (self.recent(), self.recent());
        let (name, to, dim) = (&x.name, self.some(&FEATURES), self.pick(&x.dims));
        let (expression, dims) = match self.random.random_range(0..13) {
            0 => (format!("tanh({})", self.project(&x, &to)), to),
            1 => (format!("silu({}) * {}", self.project(&x, &to), self.project(&x, &to)), to),
            2 => {
                let terms = [self.project(&x, &to), self.param(&to[..1]), self.project(&y, &to)];
                (format!("({}) / 2", terms.join(" + ")), to)
            }
            3 => (
                format!(
                    "rms_norm({name}, over: [{}], epsilon: 0.1)",
                    self.some(&x.dims).join(", ")
                ),
                x.dims,
            ),
            4 => (format!("softmax({name}, over: {dim}) + max({name}, over: {dim})"), x.dims),
            5 => (format!("dropout({name}, 0.25)"), x.dims),
            6 => {
                (format!("{name} - {name}[seq: index(seq) - 1] + mean({name}, over: seq)"), x.dims)
            }
            7 => {
                let (up, down) = (self.param(&["seq", "mixed"]), self.param(&["mixed", "seq"]));
                (format!("tanh({name} @ {up}) @ {down}"), x.dims)
            }
            8 => {
                let (q, k) = self.pick(&[
                    (&["f", "h"][..], &["h"][..]),
                    (&["f", "g", "h"], &["f", "h"]),
                    (&["g", "h"], &["g", "h"]),
                ]);
                let operands = [q, k, k].map(|dims| self.project(&x, dims)).join(", ");
                let window = self.pick(&["none", "2"]);
                (
                    format!("attention({operands}, along: seq, over: h, window: {window})"),
                    q.to_vec(),
                )
            }
            9 => {
                let flat = format!("flat{}", self.lines.len());
                let (list, reversed) = (x.dims.join(", "), x.dims.iter().rev().join(", "));
                self.lines.push(format!("dim {flat} = size([{list}])"));
                let scale = self.param(&[&flat]);
                (
                    format!(
                        "split(merge({name}, [{list}], into: {flat}) * {scale}, {flat}, into: [{reversed}])"
                    ),
                    x.dims,
                )
            }
            12 => {
                let inner = self.some(&FEATURES);
                let chain = Variable { name: self.project(&x, &inner), dims: inner };
                (
                    format!(
                        "tanh({} * sigmoid(sum({name}, over: [{}])) / 2)",
                        self.project(&chain, &to),
                        x.dims.join(", ")
                    ),
                    to,
                )
            }
            10 if self.loops < 2 => return self.repeat(x),
            _ => {
                let other = self.project(&y, &x.dims);
                (format!("{name} * sigmoid(dot({name}, {other}, over: {dim}))"), x.dims)
            }
        };
        self.bind(expression, dims);
    }

    /// Of two tensors, each of which may feed the other. Most are affine.
    fn scan(&mut self) {
        let (x, outside, name) =
            (self.recent(), self.variables.clone(), format!("x{}", self.lines.len()));
        let states = ["a", "b"]
            .map(|it| Variable { name: format!("{name}{it}"), dims: self.some(&FEATURES) });
        let starts = states.clone().map(|it| format!("{} = {}", it.name, self.param(&it.dims)));
        self.lines.push(format!("let {name} = (scan seq from {} {{", starts.join(", ")));
        let next = states.clone().map(|state| {
            let (source, inner) = (self.pick(&states), self.some(&FEATURES));
            let mixed = Variable { name: self.project(&source, &inner), dims: inner };
            let fed = self.pick(&[&source, &source, &mixed]);
            let [gate, input, fed] = [&x, &x, fed].map(|it| self.project(it, &state.dims));
            let squash = self.pick(&["", "", "", "", "tanh"]);
            format!("{squash}(sigmoid({gate}) * {fed} / 2 + {input})")
        });
        let (shown, dim) = (self.pick(&states), self.pick(&x.dims));
        let output = format!("{} + cumsum({}, over: {dim})", self.project(&shown, &x.dims), x.name);
        self.lines.push(format!("[{}, tanh({output})]\n}})[2]", next.join(", ")));
        self.variables = [outside, vec![Variable { name, dims: x.dims }]].concat();
    }

    fn split_plan(&mut self) -> String {
        let context = self.pick(&["2", "3", "4", "4 --context usp", "6 --context usp:3"]);
        let others = self.pick(&["", "data=2,", "fsdp=2,", "tensor=2,"]);
        let extras = [["", "--remat full"], ["", "--microbatches 2"], ["", "--set seq=37"]];
        format!("--mesh {others}context={context} {}", extras.map(|it| self.pick(&it)).join(" "))
    }

    fn staged_plan(&mut self) -> String {
        let (stages, microbatches) =
            self.pick(&[(2, "1"), (2, "2 --stretches 2"), (3, "2"), (4, "2")]);
        let others = ["", ",data=2", ",fsdp=3", ",context=2", ",tensor=3", ",fsdp=2,tensor=2"];
        let extras = [["", "--no-fuse"], ["", "--remat full"], ["", "--slices 2"]];
        let (others, extras) = (self.pick(&others), extras.map(|it| self.pick(&it)).join(" "));
        format!("--mesh stage={stages}{others} --microbatches {microbatches} {extras}")
    }

    fn repeat(&mut self, x: Variable) {
        self.loops += 1;
        let (name, outside) = (format!("x{}", self.lines.len()), self.variables.clone());
        let head = format!("let {name} = repeat layer{} from {name} = {} {{", self.loops, x.name);
        self.lines.push(head);
        self.variables.push(Variable { name: name.clone(), dims: x.dims.clone() });
        (0..3).for_each(|_| self.statement());
        let last = self.variables[self.variables.len() - 1].clone();
        let change = self.project(&last, &x.dims);
        self.lines.push(format!("{name} + tanh({change})\n}}"));
        self.variables = [outside, vec![Variable { name, dims: x.dims }]].concat();
    }
}

/// A program and the flags of a plan for it.
pub fn generate(seed: u64) -> (String, String) {
    generate_with(seed, Kind::Plain)
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Plain,
    /// It has at least 5 layers, and its plan deals them to stages.
    Staged,
    /// It has scans, and its plan splits the sequence.
    Scanning,
}

pub fn generate_with(seed: u64, kind: Kind) -> (String, String) {
    let (is_staged, has_scans) = (kind == Kind::Staged, kind == Kind::Scanning);
    let random = ChaCha8Rng::seed_from_u64(seed);
    let mut generator =
        Generator { random, lines: Vec::new(), variables: Vec::new(), loops: 0, has_scans };
    let table = generator.param(&["vocab", "e"]);
    generator.bind(format!("{table}[vocab: tokens]"), vec!["e"]);
    let mut outputs = Vec::new();
    for at in 0..5 {
        if is_staged && at == seed % 2 {
            generator.repeat(generator.variables[generator.variables.len() - 1].clone());
            outputs.extend(generator.variables.last().cloned());
        }
        generator.statement();
    }
    outputs.extend(generator.variables.iter().rev().take(3).cloned());
    let mut logits = outputs.iter().map(|output| generator.project(output, &["vocab"]));
    let logits = logits.join(" + ");
    let names = ["e", "f", "g", "h", "mixed", "vocab", "batch", "seq"];
    let sizes = names.map(|name| format!("{name} = {}", generator.pick(&[2, 3, 4, 5, 6, 8])));
    let layers = if is_staged { 5 } else { 2 };
    let source = format!(
        "use std.nn\nuse std.optim\ndim layer1 = {layers}, layer2 = {}, layer3 = 2, {}\n\
         model(tokens: i32[batch, seq]) -> [batch, seq, vocab] {{\n{}\n{logits}\n}}\n\
         train {{ optimizer = sgd(rate: 0.1, momentum: 0.9, clip_norm: 1) }}\n",
        layers + 1,
        sizes.join(", "),
        generator.lines.join("\n"),
    );
    if is_staged {
        return (source, generator.staged_plan());
    }
    if has_scans {
        return (source, generator.split_plan());
    }
    let meshes = itertools::iproduct!(1..=3, 1..=4, 1..=6)
        .filter(|(a, b, c)| (2..=12).contains(&(a * b * c)));
    let (data, fsdp, tensor) = generator.pick(&meshes.collect_vec());
    let extras = [["", "--no-fuse"], ["", "--remat full"], ["", "--microbatches 2"]];
    let extras = extras.map(|options| generator.pick(&options)).join(" ");
    let slices = generator.pick(&[1, 1, 2]);
    (source, format!("--mesh data={data},fsdp={fsdp},tensor={tensor} --slices {slices} {extras}"))
}

/// `PALMC_TEST_SEEDS=100..200` runs others.
pub fn seeds(default: Range<u64>) -> Range<u64> {
    std::env::var("PALMC_TEST_SEEDS").map_or(default, |range| {
        let (first, end) = range.split_once("..").unwrap();
        first.parse().unwrap()..end.parse().unwrap()
    })
}

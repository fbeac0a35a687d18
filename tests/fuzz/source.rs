//! `.palm` files.

use std::fs;
use std::path::Path;

use itertools::Itertools;
use palmc::planning::Planned;
use palmc::{Failure, build};
use palmc_frontend::{ENTRY, Model};
use palmc_ir::{Mesh, Sources, verify};

use crate::Case;
use crate::mutate::Mutator;
use crate::search::Search;

const MUTATOR: Mutator = Mutator {
    words: "0 1 2 -1 0.5 1e38 inf none true x step position batch seq embed vocab layer dims index \
            range uniform size sum max where outer broadcast rename split merge cut join i32 f32 \
            dot fn let param dim const if else repeat from use over",
    binary: 0.02,
};

#[test]
fn source_is_refused_or_valid() {
    let page = fs::read_to_string("docs/language.md").unwrap();
    let blocks = page.split("```palm\n").skip(1).filter_map(|rest| rest.split("```").next());
    let blocks = blocks.map(|text| case(text, Path::new("examples")));
    let originals = blocks.chain(models("examples")).chain(models("tests/models")).collect();
    Search { name: "source", rounds: 500, originals, mutator: MUTATOR }.run(|folder| {
        with_model(folder, |Model { program, inference, .. }| {
            for function in [&program.init, &program.forward, &program.update] {
                verify(function, &program.schema.dims, &Mesh::default()).unwrap();
            }
            verify(&inference.forward, &inference.schema.dims, &Mesh::default()).unwrap();
            Ok(())
        })
    });
}

/// The pipeline verifies the program after each pass.
#[test]
fn what_the_checker_accepts_compiles_or_is_refused() {
    let originals = models("tests/models");
    Search { name: "passes", rounds: 200, originals, mutator: MUTATOR }.run(|folder| {
        with_model(folder, |model| {
            let model = Planned::new(model, None)?.model;
            build::compile(build::plan(&model)?, &model.settings)?;
            build::evaluation(&model).map(drop)
        })
    });
}

fn with_model(folder: &Path, check: fn(Model) -> Result<(), Failure>) -> Result<(), String> {
    let mut sources = Sources::default();
    let model = palmc_frontend::load(&folder.join(ENTRY), &Default::default(), &mut sources)
        .map_err(Failure);
    model.and_then(check).map_err(|Failure(errors)| {
        assert!(!errors.is_empty(), "refused without an error");
        errors.iter().map(|error| sources.render(error, false)).collect()
    })
}

fn models(folder: &str) -> Vec<Case> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).sorted();
    let paths = paths.filter(|path| path.extension().is_some_and(|end| end == "palm"));
    let case = |path: &Path| case(&fs::read_to_string(path).unwrap(), Path::new(folder));
    paths.map(|path| case(&path)).collect()
}

/// With the modules that it uses, and without comments, in which a change would be wasted.
fn case(text: &str, folder: &Path) -> Case {
    let code = text.lines().filter_map(|line| line.split('#').next()).join("\n");
    let mut files = vec![(ENTRY.to_owned(), code.into_bytes())];
    for module in text.lines().filter_map(|line| line.strip_prefix("use ")) {
        let name = format!("{module}.palm");
        if let Ok(text) = fs::read_to_string(folder.join(&name)) {
            let at = files.len();
            files.extend(case(&text, folder));
            files[at].0 = name;
        }
    }
    files
}

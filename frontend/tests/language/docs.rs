use crate::support::{palm_files, try_compile};

const REFERENCE: &str = include_str!("../../../docs/language.md");

pub fn programs() -> impl Iterator<Item = &'static str> {
    REFERENCE.split("```palm\n").skip(1).filter_map(|rest| rest.split("```").next())
}

#[test]
fn every_program_in_the_reference_compiles() {
    assert!(programs().count() >= 5);
    for program in programs() {
        if let Err(errors) = try_compile(program) {
            panic!("{program}\n{errors}");
        }
    }
}

#[test]
fn the_reference_covers_the_standard_library() {
    for (module, source) in palm_files("std") {
        let names = source.lines().filter_map(|line| line.strip_prefix("fn ")?.split('(').next());
        for name in names.filter(|name| !name.starts_with('_')) {
            assert!(REFERENCE.contains(&format!("`{name}(")), "{module}.{name} is not described");
        }
    }
}

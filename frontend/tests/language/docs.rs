use crate::support::palm_files;

const REFERENCE: &str = concat!(
    include_str!("../../../docs/language.md"),
    include_str!("../../../docs/experts.md"),
    include_str!("../../../docs/recurrent.md")
);

#[test]
fn the_reference_covers_the_standard_library() {
    for (module, source) in palm_files("std") {
        let names = source.lines().filter_map(|line| line.strip_prefix("fn ")?.split('(').next());
        for name in names.filter(|name| !name.starts_with('_')) {
            assert!(REFERENCE.contains(&format!("`{name}(")), "{module}.{name} is not described");
        }
    }
}

//! Each file in `tests/errors` is a wrong program. Its snapshot holds the source and the errors.

use crate::support::{errors, palm_files};

#[test]
fn wrong_programs_are_explained() {
    for (name, source) in palm_files("tests/errors") {
        let report = format!("{source}\n{}\n\n{}", "-".repeat(40), errors(&source));
        insta::with_settings!({ snapshot_path => "../errors", prepend_module_to_snapshot => false, omit_expression => true }, {
            insta::assert_snapshot!(name, report);
        });
    }
}

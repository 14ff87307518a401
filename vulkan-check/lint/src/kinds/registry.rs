//! Every kind.

use super::kind::LintKind;
use model::error::{Error, Result};
use std::sync::LazyLock;

static BY_NAME: &[&LintKind] = &[
    // `cargo xtask generate` writes this list.
    &super::cast::KIND,
    &super::derivative::KIND,
    &super::division::KIND,
    &super::domain::KIND,
    &super::fused::KIND,
    &super::half::KIND,
    &super::hyperbolic::KIND,
    &super::index::KIND,
    &super::inexact::KIND,
    &super::int16::KIND,
    &super::integer_division::KIND,
    &super::lowp::KIND,
    &super::missing_include::KIND,
    &super::missing_return::KIND,
    &super::nan_operand::KIND,
    &super::nan_test::KIND,
    &super::negative_cast::KIND,
    &super::reversed_edges::KIND,
    &super::round::KIND,
    &super::shift::KIND,
    &super::sine::KIND,
    &super::subnormal::KIND,
    &super::unreached::KIND,
    &super::unset::KIND,
    &super::unused_setting::KIND,
];

pub static KINDS: LazyLock<Vec<&LintKind>> = LazyLock::new(|| {
    let mut kinds = BY_NAME.to_vec();
    kinds.sort_by_key(|kind| kind.rank);
    kinds
});

pub fn named(name: &str) -> Result<&'static LintKind> {
    let names = || KINDS.iter().map(|kind| kind.name);
    KINDS.iter().copied().find(|kind| kind.name == name).ok_or_else(|| {
        let all = names().collect::<Vec<_>>().join(", ");
        let unknown = Error::unknown("kind of finding", name, names());
        Error::Input(format!("{unknown}\nThe kinds are {all}"))
    })
}

//! What the two headers have released. Additions pass; any other change fails.

use std::collections::BTreeSet;
use test_support::{repository, surface};

/// Each macro's name, alone and with its value.
fn macros(header: &str) -> impl Iterator<Item = String> {
    let definitions = header.lines().filter_map(|it| it.strip_prefix("#define "));
    definitions.flat_map(|it| match it.split_once(' ') {
        Some((name, value)) => vec![name.into(), format!("{name} = {value}")],
        None => vec![it.into()],
    })
}

/// Each macro, and each declaration and enumerator on one line.
fn library_items(header: &str) -> BTreeSet<String> {
    let code = header
        .lines()
        .map(str::trim)
        .filter(|line| !line.starts_with("//") && !line.contains("extern \"C\""))
        .filter(|line| !line.starts_with('#'));
    let mut items: BTreeSet<_> = macros(header).collect();

    let (enumerators, code): (Vec<_>, Vec<_>) = code.partition(|it| it.contains(" = "));
    items.extend(enumerators.iter().map(|it| it.trim_end_matches(',').to_owned()));

    let mut item = String::new();
    for line in code {
        item = format!("{item} {line}").trim().into();
        if item.ends_with(';') && item.contains('{') == item.contains('}') {
            items.insert(std::mem::take(&mut item));
        }
    }
    items
}

/// Each macro, type and head of a function on one line.
fn inline_items(header: &str) -> impl Iterator<Item = String> {
    let types = header.lines().filter(|it| it.starts_with("typedef ")).map(String::from);
    let heads = header.split("\nSB_INLINE ").skip(1).map(|function| {
        let words: Vec<_> = function.split_once(" {").unwrap().0.split_whitespace().collect();
        words.join(" ").replace("( ", "(").replace(" )", ")")
    });
    macros(header).chain(types).chain(heads).map(|item| format!("inline: {item}"))
}

#[test]
fn no_released_declaration_is_gone_or_changed() {
    let mut present = library_items(&repository::read("include/samebits.h"));
    present.extend(inline_items(&repository::read("include/samebits_inline.h")));
    surface::assert_kept("c", present);
}

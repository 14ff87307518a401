//! Some functions of one of the printed files, with only what they call.
//!
//! Those files have a blank line after each definition, and none within one.

use crate::error::{Error, Result};
use std::collections::HashSet;

/// `functions` are named with or without `sb_`, and as any language spells them.
pub fn extract(library: &str, functions: &[String]) -> Result<String> {
    let library = library.replace('\r', "");
    let paragraphs: Vec<_> = library.trim().split("\n\n").collect();
    let all = paragraphs.iter().flat_map(|it| defined(it));
    let public: Vec<_> =
        all.filter_map(|it| it.strip_prefix("sb_")).filter(|it| !it.starts_with("impl_")).collect();
    let letters = |name: &str| name.replace('_', "").to_ascii_lowercase();
    let named = |name: &String| {
        let name = name.strip_prefix("sb_").unwrap_or(name);
        let found = public.iter().find(|it| letters(it) == letters(name));
        let unknown = || Error::unknown("function", name, public.iter().copied());
        found.map(|it| format!("sb_{it}")).ok_or_else(unknown)
    };
    let named = functions.iter().map(named).collect::<Result<Vec<_>>>()?;

    let mut wanted: HashSet<_> = named.iter().map(String::as_str).collect();
    let mut kept = Vec::new();
    // A function is defined before it is called.
    for (at, &paragraph) in paragraphs.iter().enumerate().rev() {
        let is_frame = at == 0 || defined(paragraph).is_empty() && code(paragraph).next().is_some();
        if is_frame || defined(paragraph).iter().any(|name| wanted.contains(name)) {
            wanted.extend(
                code(paragraph).flat_map(words).map(|it| it.trim_start_matches("SB_IMPL_")),
            );
            kept.push(paragraph);
        }
    }
    kept.reverse();
    let is_empty_choice = |three: &[&str]| three[1..] == ["#else", "#endif"] && is_test(three[0]);
    while let Some(at) = kept.windows(3).position(is_empty_choice) {
        kept.drain(at..at + 3);
    }
    Ok(kept.join("\n\n"))
}

fn code(paragraph: &str) -> impl Iterator<Item = &str> {
    paragraph.lines().filter(|line| !line.trim_start().starts_with("//"))
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|it: char| !it.is_ascii_alphanumeric() && it != '_')
}

fn is_test(paragraph: &str) -> bool {
    code(paragraph).last().is_some_and(|line| line.starts_with("#if"))
}

/// Its functions, and its constants without their prefix. None if it only sets the file up.
fn defined(paragraph: &str) -> Vec<&str> {
    let heads = code(paragraph).take_while(|line| !line.starts_with("#if"));
    let name = |line| {
        let constant = words(line).find(|it| it.starts_with("SB_NOISE_"));
        constant.map(|it| &it["SB_".len()..]).or_else(|| words(line.split_once('(')?.0).last())
    };
    heads.filter(|line| !line.starts_with([' ', ')'])).filter_map(name).collect()
}

//! The workspace's version, in each manifest that must spell it out.

use crate::workspace;
use anyhow::{Result, ensure};

const NPM: &str = "\n    \"version\": \"";

/// Each manifest, and the texts that come just before a copy of the version in it.
const COPIES: [(&str, &[&str]); 5] = [
    ("Cargo.toml", &["\", version = \""]),
    ("csharp/SameBits.csproj", &["<Version>"]),
    ("csharp/package.json", &[NPM]),
    ("package-lock.json", &[NPM, "\"samebits\",\n            \"version\": \""]),
    ("package.json", &[NPM]),
];

pub fn manifests() -> Result<Vec<(&'static str, String)>> {
    let update = |(path, leads): (&'static str, &[&str])| {
        let mut text = workspace::read(path)?;
        for lead in leads {
            ensure!(text.contains(lead), "{path} has no version after {lead:?}");
            text = with_version(&text, lead);
        }
        Ok((path, text))
    };
    COPIES.into_iter().map(update).collect()
}

fn with_version(text: &str, lead: &str) -> String {
    let mut parts = text.split(lead);
    let mut updated = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let rest = part.trim_start_matches(|it| !matches!(it, '"' | '<'));
        updated.extend([lead, env!("CARGO_PKG_VERSION"), rest]);
    }
    updated
}

//! Comments that silence a finding, and baselines.

use crate::support::{FAULTY, SOUND, bare, findings, lint};

const TWO_FAULTS: &str = "void mainImage(out vec4 color, vec2 pixel) {
    vec2 uv = pixel / iResolution.xy; ABOVE
    color = vec4(sqrt(uv.x - 0.5)); BESIDE
    color.g = sqrt(uv.y - 0.5);
}";

#[test]
fn a_comment_silences_only_its_own_line() {
    for (above, beside, lines) in [
        ("", "", &[3, 4][..]),
        ("", "// samebits: ignore", &[4]),
        ("", "/* samebits: ignore[half, domain] the left is hidden */", &[4]),
        ("\n// samebits: ignore[domain]", "", &[5]),
        ("", "// samebits: ignore[half]", &[3, 4]),
        ("", "// samebits: ignored", &[3, 4]),
        ("// samebits: ignore", "", &[3, 4]),
    ] {
        let result = lint("a.glsl", TWO_FAULTS.replace("ABOVE", above).replace("BESIDE", beside));
        let mut found: Vec<_> = result.findings().iter().map(|it| it.1).collect();
        found.sort();
        assert_eq!(found, lines, "{above} {beside}");
    }
}

#[test]
fn a_baseline_accepts_todays_findings_wherever_their_lines_move() {
    let folder = bare().with("src/a.glsl", FAULTY);
    let arguments = "src --baseline known.json";
    let first = folder.run(&format!("lint {arguments}")).exits(0);
    first.complains(&["wrote known.json"]).prints(&["No finding, besides 1 accepted"]);
    let baseline = folder.read("known.json");

    let moved = format!("// Licence\r\n\r\n{}", FAULTY.replace(" - ", "-").replace("    ", "\t"));
    let folder = folder.with("src/a.glsl", moved);
    assert_eq!(findings(&folder, arguments).len(), 0);
    folder.run_in("src", "lint . --baseline ../known.json").exits(0);

    let folder = folder.with("src/b.glsl", FAULTY);
    assert_eq!(findings(&folder, arguments), ["src/b.glsl:2 domain"]);
    assert_eq!(folder.read("known.json"), baseline);
}

#[test]
fn a_copy_of_an_accepted_line_is_new() {
    let line = "    color += sqrt(pixel.x / iResolution.x - 0.5) / 2.0;\n";
    let with = |count| SOUND.replace("\n}", &format!("\n{}}}", line.repeat(count)));
    let folder = bare().with("a.glsl", with(1));
    folder.run("lint . --baseline known.json").exits(0);
    assert_eq!(findings(&folder.with("a.glsl", with(2)), ". --baseline known.json").len(), 1);
}

#[test]
fn ci_reads_a_baseline_but_writes_none() {
    let folder = bare().with("a.glsl", FAULTY);
    folder.run("lint . --baseline known.json").exits(0);
    let folder = folder.env("CI", "true");
    folder.run("lint . --baseline known.json").exits(0);
    folder.run("lint . --baseline knwon.json").refuses(&["no baseline at knwon.json"]);
    assert!(!folder.path("knwon.json").exists());
}

#[test]
fn a_baseline_is_never_lost_or_made_from_nothing() {
    let folder = bare().with("a.glsl", FAULTY).with("other.json", "{}").with("empty/a.txt", "");
    folder.run("lint empty --baseline known.json").refuses(&["nothing was checked"]);
    folder.run("lint . --baseline known.json --json known.json").refuses(&["same file"]);
    assert!(!folder.path("known.json").exists());

    folder.run("lint . --baseline known.json --json report.json").exits(0);
    let baseline = folder.read("known.json");
    folder.run("lint . --baseline known.json --sarif known.json").refuses(&["would overwrite"]);
    folder.run("lint . --json known.json").refuses(&["known.json"]);
    assert_eq!(folder.read("known.json"), baseline);
    for file in ["other.json", "report.json", "a.glsl"] {
        folder.run(&format!("lint . --baseline {file}")).refuses(&[file]);
    }
}

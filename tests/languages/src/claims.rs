//! The docs and the printed files promise no more than holds.

use crate::files;
use samebits::value_noise;
use test_support::repository;

/// A file's words, whatever its line breaks and comment marks.
fn prose(path: &str) -> String {
    repository::read(path).replace("//", " ").split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn each_limit_stands_where_its_user_looks() {
    for (path, limit) in [
        ("include/samebits.hlsl", "none in Unity on Metal, GLES or WebGL"),
        ("docs/engines.md", "no promise on Metal, GLES or WebGL"),
        ("docs/engines.md", "`bitfieldExtract`"),
        ("docs/engines.md", "Godot 4.1.1"),
        ("include/samebits.gdshaderinc", "Godot 4.1.1"),
        ("README.md", "fails PractRand at 1 GB"),
        ("docs/choosing.md", "fails PractRand 0.94 at 1 GB"),
        ("docs/kernels.md", "fails PractRand at 1 GB"),
    ] {
        assert!(prose(path).contains(limit), "{path}: {limit}");
    }
}

#[test]
fn a_users_multiply_changes_value_noise_unless_by_a_power_of_two() {
    let fusing_shows = |scale: f32| {
        let height = |x| value_noise([x, 0.5], 7);
        (0..256u16).map(f32::from).any(|x| height(x.mul_add(scale, 0.3)) != height(x * scale + 0.3))
    };
    assert!(fusing_shows(0.1) && !fusing_shows(0.125));
    let printed = files::printed("samebits.glsl");
    assert!(printed.contains("the same position bits") && !printed.contains("same height"));
}

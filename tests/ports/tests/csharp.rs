//! The C# package. Start it with `cargo xtask test csharp`, which installs .NET and Mono.

use samebits::batch::{self, Fractal};
use std::collections::BTreeSet;
use std::sync::Once;
use test_support::{checker::Sandbox, checkout, markdown, repository, surface};

const BUILT: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/dotnet");

/// The command that starts the runner in `runtime`.
fn runner(runtime: &str, command: &str) -> String {
    static BUILD: Once = Once::new();
    BUILD.call_once(|| {
        // A user's project may check for overflow.
        let options = "-c Release -warnaserror -p:CheckForOverflowUnderflow=true";
        let build = format!(r#"dotnet build "$PROJECT" {options} --artifacts-path '{BUILT}'"#);
        Sandbox::empty()
            .env("PROJECT", repository::path("tests/ports/csharp"))
            .script(&build)
            .exits(0);
    });
    format!("{runtime} '{BUILT}/bin/Runner/release/Runner.dll' {command}")
}

fn printed_by(command: &str) -> String {
    Sandbox::empty().script(&runner("dotnet", command)).exits(0).stdout
}

#[test]
fn dotnet_gives_cores_bits() {
    port_tests::check(&runner("dotnet", "job"));
}

#[test]
fn mono_gives_cores_bits() {
    port_tests::check(&runner("mono", "job"));
}

#[test]
fn mono_gives_cores_bits_when_floats_are_doubles_as_in_unity() {
    port_tests::check(&runner("mono -O=-float32", "job"));
}

#[test]
fn fills_give_cores_bits() {
    let (mut expected, mut floats, mut words) = (Vec::new(), [0f32; 60], [0; 60]);
    for kind in 0..8 {
        let fractal =
            Fractal::new(7, kind, 0.07).with_octaves(3).with_gain(0.6).with_lacunarity(2.1);
        batch::noise_grid(&fractal, [-3, i32::MAX - 4], [12, 5], &mut floats).unwrap();
        expected.extend(floats.map(f32::to_bits));
        batch::noise_grid(&fractal, [i32::MIN, 9, -1], [5, 4, 3], &mut floats).unwrap();
        expected.extend(floats.map(f32::to_bits));
    }
    let by_default = Fractal::new(7, samebits::NOISE_GRADIENT, 1.0 / 64.0);
    batch::noise_grid(&by_default, [0, 0], [12, 5], &mut floats).unwrap();
    expected.extend(floats.map(f32::to_bits));
    for offset in [0, 3, (1 << 34) - 6, u64::MAX - 9] {
        batch::random_bits(0x0123_4567_89ab_cdef, offset, &mut words);
        expected.extend(words);
        for fill in [batch::random, batch::random_normal] {
            fill(7, offset, &mut floats);
            expected.extend(floats.map(f32::to_bits));
        }
    }
    expected.extend(["", "Misty Isle", "Île 🌋"].map(samebits::text_seed));
    for runtime in ["dotnet", "mono -O=-float32"] {
        let sandbox = Sandbox::empty();
        sandbox.script(&runner(runtime, "fills")).exits(0);
        assert_eq!(sandbox.read_words("fills.bin"), expected, "{runtime}");
    }
}

#[test]
fn a_wrong_argument_is_named_before_anything_is_written() {
    let causes =
        "width * height|negative|origin|* depth|Octaves|Kind|Frequency|Gain|Lacunarity|'text'";
    let messages = printed_by("refusals");
    assert_eq!(messages.lines().count(), causes.split('|').count());
    for (message, cause) in messages.lines().zip(causes.split('|')) {
        assert!(message.contains(cause), "no {cause:?} in {message:?}");
    }
}

#[test]
fn only_strings_allocate_or_leave_bursts_subset() {
    assert_eq!(printed_by("allocation"), "TextSeed\n");
    assert_eq!(printed_by("burst"), "TextSeed\nToString\n");
}

#[test]
fn nothing_released_is_gone_or_changed() {
    let package = Sandbox::empty().with_files_of("csharp");
    let nuget = package.script("dotnet msbuild -getProperty:PackageId").exits(0).stdout;
    let name = |file| package.read_json(file)["name"].as_str().unwrap().to_owned();
    let mut present = vec![
        format!("NuGet package {}", nuget.trim()),
        format!("Unity package {}", name("package.json")),
        format!("Unity assembly {}", name("Runtime/SameBits.asmdef")),
    ];
    // Users' graphs and assemblies refer to these by GUID.
    for asset in ["Runtime/SameBits.asmdef", "Shaders/ShaderGraph.hlsl", "Shaders/samebits.hlsl"] {
        present.push(format!("Unity asset {asset} = {}", guid(&package, &format!("{asset}.meta"))));
    }
    present.extend(printed_by("surface").lines().map(String::from));
    surface::assert_kept("csharp", present);
}

fn guid(package: &Sandbox, meta: &str) -> String {
    package.read(meta).split_once("guid: ").unwrap().1[..32].into()
}

#[test]
fn each_asset_has_a_meta_file_with_its_own_guid() {
    let sandbox = Sandbox::empty().with_files_of("csharp");
    let listed = sandbox.script("find . -mindepth 1").exits(0).stdout;
    let (metas, assets): (BTreeSet<_>, BTreeSet<_>) =
        listed.lines().partition(|it| it.ends_with(".meta"));
    assert_eq!(assets, metas.iter().map(|it| it.trim_end_matches(".meta")).collect());
    let guids: BTreeSet<_> = metas.iter().map(|meta| guid(&sandbox, meta)).collect();
    assert_eq!(guids.len(), assets.len());
    assert_eq!(sandbox.read_json("Runtime/SameBits.asmdef")["name"], "SameBits");
}

#[test]
fn the_manual_runs_on_the_nuget_package() {
    let install = markdown::code("docs/csharp.md", "sh").concat();
    let user = checkout::sandbox();
    let packages = user.path("installed");
    let user = user.env("NUGET_PACKAGES", packages).env("UseAppHost", "false");
    user.script(&format!("dotnet new console --no-restore -o game; cd game\n{install}")).exits(0);
    for page in ["docs/install.md", "docs/csharp.md"] {
        let program = markdown::code(page, "csharp").concat();
        // A comment after a call of `Console.WriteLine` is what it prints.
        let printed = program.lines().filter(|it| it.starts_with("Console.WriteLine("));
        let printed: String =
            printed.map(|it| it.split_once("; // ").unwrap().1.to_owned() + "\n").collect();
        std::fs::write(user.path("game/Program.cs"), &program).unwrap();
        assert_eq!(user.script("dotnet run --project game --no-restore").exits(0).stdout, printed);
    }
}

//! The examples by each build system, and the manual's own commands.

use c_tests::project::Project;
use test_support::{checkout, markdown};

/// What both examples print, computed apart from this project from the definition of `pcg2`.
const MAP: &str = "\
^^^...^...^..^..^...........^......^...^
..^....^^^....^.^^^^.^.^^.^.....^.^..^..
^...^^.........^....^.^.^.^^....^......^
.^..^^......^............^..^...........
";

#[test]
fn the_examples_build_in_each_way_that_the_manual_shows() {
    let project = Project::in_folder(checkout::sandbox());
    project.follow("docs/c.md");
    project.run("mv prefix moved");
    // The manual's commands have compiled the library in build/cargo already.
    let options =
        r#"-DCMAKE_PREFIX_PATH="$PWD/moved" -DSAMEBITS_CARGO_TARGET_DIR="$PWD/build/cargo""#;
    let mut ways = markdown::blocks("docs/c.md");
    ways.retain(|block| block.language == "cmake");
    for command in ["FetchContent_Declare", "add_subdirectory", "find_package"] {
        assert!(ways.iter().any(|way| way.code.contains(command)), "the manual lacks {command}");
    }
    for way in ways {
        let way = way.code.replace("URL", &checkout::url(&project.folder));
        build_example(&project, "c", &way, options);
        build_example(&project, "cpp", &way, options);
    }
}

#[test]
fn without_cargo_the_header_works_and_the_library_says_why_not() {
    let project = Project::in_folder(checkout::sandbox());
    // OFF reads as a search that found nothing, and CMake does not search again.
    build_example(&project, "c", "add_subdirectory(samebits)", "-DSAMEBITS_CARGO=OFF");
    project.run("sed -i s/::inline/::samebits/ game/CMakeLists.txt");
    let refusal = project.folder.script("! cmake --build game/build").exits(0);
    refusal.prints(&["cannot be built: cargo was not found"]);

    project.run("cmake -S samebits -B bare -DSAMEBITS_CARGO=OFF");
    project.run("cmake --install bare --prefix headers");
    let prefix = r#"-DCMAKE_PREFIX_PATH="$PWD/headers""#;
    build_example(&project, "c", "find_package(samebits REQUIRED)", prefix);
}

/// Builds and runs a copy of an example, which gets samebits by the CMake lines `way`.
fn build_example(project: &Project, example: &str, way: &str, options: &str) {
    project.run(&format!("rm -rf game; cp -R samebits/ffi-c/examples/{example} game"));
    project.run("ln -s ../samebits game/samebits");
    let lists = project.folder.read("game/CMakeLists.txt");
    let usual = lists.lines().find(|line| line.starts_with("find_package")).unwrap();
    let shader = "file(SIZE \"${SAMEBITS_SHADER_DIR}/samebits.glsl\" shader_size)";
    project.write("game/CMakeLists.txt", &(lists.replace(usual, way) + shader));

    project.run(&format!("cmake -Werror=dev --no-warn-unused-cli -S game -B game/build {options}"));
    let log = project.run("cmake --build game/build --parallel 2");
    assert!(example != "c" || !log.contains("cargo"), "the inline header waited for cargo");
    assert_eq!(project.run("game/build/trees"), MAP, "the {example} example, by\n{way}");
}

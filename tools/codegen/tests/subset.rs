//! What the generator refuses, and how it spells what it accepts.

/// The GLSL of a file that has `pub fn {rest}` on line 2, after the bullets `doc`.
fn glsl(doc: [&str; 3], rest: &str) -> Result<String, String> {
    let bullets = ["Class", "Roles", "Range"].into_iter().zip(doc).filter(|it| !it.1.is_empty());
    let doc: String =
        bullets.map(|(label, text)| format!("#[doc = \"- {label}: {text}\"]")).collect();
    let text = codegen::glsl_with("trial.rs", &format!("\n{doc} pub fn {rest}"));
    text.map_err(|error| error.to_string())
}

/// The lines of `f`, from its head to its brace.
fn printed(doc: [&str; 3], rest: &str) -> Vec<String> {
    let text = glsl(doc, rest).unwrap();
    let lines = text.lines().skip_while(|line| !line.contains(" sb_f("));
    lines.take_while(|line| *line != "}").map(|line| line.trim().into()).collect()
}

#[track_caller]
fn refuses(doc: [&str; 3], rest: &str, message: &str) {
    let Err(error) = glsl(doc, rest) else { panic!("accepted {doc:?} {rest}") };
    assert!(error.starts_with(&format!("trial.rs:{message}")), "{rest}: {error}");
}

const HASH: [&str; 3] = ["exact", "word", "32 bits"];

#[test]
fn what_is_outside_the_subset_is_refused_with_its_file_and_line() {
    for (source, message) in [
        ("f(x: u64) -> u32 { 0 }", "2: the types are"),
        ("f(x: [u32; 5]) -> u32 { 0 }", "2: an array holds 2 to 4"),
        ("f(mut x: u32) -> u32 { x }", "2: a parameter is a plain name"),
        ("f(x: u32) -> u32 {\nlet x = 1u32;\nx }", "3: `x` is taken"),
        ("f(x: u32) -> u32 {\n\nx.count_ones() }", "4: the only methods"),
        ("f(x: u32) -> u32 {\nwhile x > 0 {}\nx }", "3: a statement is"),
        ("f(x: u32) -> u32 {\nfor _ in 0..x {}\nx }", "3: a loop starts at a number"),
        ("f(x: u32) -> u32 {\nfor _ in x & 1..4 {}\nx }", "3: a loop starts at a number"),
        ("f(x: u32) -> u32 { let mut n = x;\nfor _ in 0..min(n, 4) {} x }", "3: this end could"),
        ("f(x: u32) -> u32 {\nfor k in 0..3 {}\nx }", "3: give this number a type"),
        ("f(x: u32) -> u32 {\nlet y = 1 - 2;\nx }", "3: give this number a type"),
        ("f(x: u32) -> u32 { x + 010 }", "2: write the number in plain decimal"),
        ("f(x: u32) -> u32 { -2147483648i32 as u32 }", "2: other languages would not read"),
        ("f(x: u32) -> u32 { (x as i32 / 2) as u32 }", "2: GLSL leaves signed division"),
        ("f(x: u32) -> u32 { g(x) }", "2: only kernels"),
        ("f(x: f32) -> f32 { x % 1.0 }", "2: languages disagree"),
        ("f(x: f32) -> u32 { x as u32 }", "2: GPUs disagree on casts"),
        ("f(s: &mut u32) -> u32 { f(s) }", "2: a stream cannot be called"),
        ("f(x: u32) -> u32 { g(x) }\nfn g(x: u32) -> u32 { f(x) }", "2: shaders have no recursion"),
        ("f(x: u32) -> u32 { x }\nfn f() -> u32 { 0 }", "3: `f` is taken"),
        ("f(x: u32) -> u32 { x }\nstruct S;", "3: a kernel file holds only"),
        ("f(x: u32) -> u32 { x }\nconst K: u32 = 1 + 1;", "3: a constant is written out"),
    ] {
        refuses(HASH, source, message);
    }
}

#[test]
fn an_index_must_stay_within_its_table() {
    let source = |index| {
        format!("f(x: u32) -> u32 {{ T[({index}) as usize] }} const T: [u32; 3] = [1, 2, 3];")
    };
    for index in [
        "x",
        "x & 3",
        "x % 4",
        "x >> 30",
        "(x & 1) - 1",
        "(x & 1) + 2",
        "(x & 1) * 3",
        "x as i32 >> 31",
        "min(x, 3)",
    ] {
        refuses(HASH, &source(index), "2: this index may leave the table");
    }
    for index in ["x & 2", "x % 3", "(x >> 31) + 1", "min(x, 2)"] {
        glsl(HASH, &source(index)).unwrap();
    }
}

#[test]
fn a_kernel_must_state_its_class_roles_and_range() {
    for (doc, signature, message) in [
        (["good", "word", "32 bits"], "(x: u32) -> u32", "the doc comment needs `- Class: exact`"),
        (["exact", "", "32 bits"], "(x: u32) -> u32", "the doc comment needs a line like `- Roles"),
        (["exact", "salt", "32 bits"], "(x: u32) -> u32", "`salt` is not a role"),
        (["exact", "position", "32 bits"], "(x: u32) -> u32", "the role `position` is for f32"),
        (["exact", "cell/seed", "32 bits"], "(v: [u32; 3]) -> u32", "`cell/seed` does not fit"),
        (["exact", "word", "33 bits"], "(x: u32) -> u32", "the range of a u32"),
        (["exact", "cell", "24 bits"], "(v: [u32; 2]) -> u32", "a grid's words need"),
        (["exact", "word, word", "32 bits"], "(v: [u32; 2], x: u32) -> u32", "two inputs are"),
        (HASH, "(x: u32, y: u32) -> u32", "give one role for each"),
        (HASH, "(x: &mut u32) -> u32", "the role `word` is for u32"),
        (HASH, "(v: [i32; 2]) -> u32", "a kernel takes and gives no array of i32"),
    ] {
        refuses(doc, &format!("f{signature} {{ 0 }}"), &format!("2: {message}"));
    }
    for range in ["", "32 bits"] {
        refuses(["exact", "word", range], "f(x: u32) -> f32 { 0.0 }", "2: an f32 needs a line");
    }
}

#[test]
fn a_line_about_bulk_calls_must_fit_the_arguments() {
    let with = |line: &str| {
        let doc = ["Class: exact", "Roles: word, word, number", line];
        let doc = doc.map(|it| format!("/// - {it}\n")).concat();
        codegen::glsl_with("trial.rs", &(doc + "pub fn f(a: u32, b: u32, p: f32) -> u32 { a }"))
    };
    for line in ["Batch: none", "Batch: p", "Batch: a, b"] {
        assert!(!with(line).unwrap().contains(line));
    }
    for line in ["Batch: x", "Batch: b, a", "Batch: b, p", "Grid: none"] {
        let (error, label) = (with(line).unwrap_err().to_string(), line.split_once(' ').unwrap().0);
        assert!(error.contains(label), "{line}: {error}");
    }
}

#[test]
fn a_kernel_is_held_to_its_class() {
    const HELPERS: &str = "fn twice(p: f32) -> f32 { p + p }
        fn top(h: u32, bits: u32) -> f32 { let count = 32 - bits; (h >> count) as f32 }
        const ROOTS: [f32; 2] = [1.0, 0.707_106_77];";
    let source = |body| format!("f(p: f32, h: u32) -> f32 {{\n{body} }}\n{HELPERS}");
    let doc = |class| [class, "position, word", "[0, 1)"];
    for (class, body, message) in [
        ("exact", "p + 1.0", "3: `f` is exact, but `+` on floats"),
        ("exact", "let mut q = p; q *= p; q", "3: `f` is exact, but `*` on floats"),
        ("exact", "if p - 1.0 < 0.0 { p } else { 0.0 }", "3: `f` is exact, but `-` on floats"),
        ("exact", "for _ in 0..2 { if h > 0 { let q = p / p; } } p", "3: `f` is exact, but `/`"),
        ("exact", "(h >> 7) as f32", "3: `f` is exact, but `as f32` can round"),
        ("exact", "(h as i32 >> 6) as f32", "3: `f` is exact, but `as f32` can round"),
        ("exact16", "(h & 0xfff) as f32", "3: `f` is exact16, but `as f32` can round"),
        ("exact", "sin(p)", "3: `f` is exact, but `sin` is unportable"),
        ("exact16", "sqrt(p)", "3: `f` is exact16, but `sqrt` is unportable"),
        ("exact16", "to_unit(h)", "3: `f` is exact16, but `to_unit` is exact"),
        ("exact", "hash11(p)", "3: `f` is exact, but `hash11` is ordered"),
        ("exact", "twice(p)", "4: `f` is exact, but `+` on floats"),
        ("exact", "top(h, 25)", "5: `f` is exact, but `as f32` can round"),
        ("exact", "top(h, 0)", "5: `f` is exact, but a shift's count"),
        ("exact", "to_unit(1u32 << h)", "3: `f` is exact, but a shift's count"),
        ("exact", "to_unit(7 % h)", "3: `f` is exact, but a divisor may be 0"),
        ("exact", "ROOTS[(h & 1) as usize]", "6: `f` is exact, but 0.70710677 can be read"),
        ("exact16", "0.1", "3: `f` is exact16, but 0.1 can be read"),
        ("exact16", "(h >> 6 & 7) as f32", "3: `f` is exact16, but an operand may not fit"),
        ("exact16", "if h > 9 { p } else { 0.5 }", "3: `f` is exact16, but an operand may not"),
        ("ordered", "let c = cell(p * p + p); p", "3: `f` is ordered, but `precise` guards"),
        ("ordered", "p / 3.0", "3: `f` is ordered, but `/` on floats"),
        ("ordered", "sine_hash([p, p])", "3: `f` is ordered, but `sine_hash` is unportable"),
        ("exact", "// EXACT: why.\nlet q = p * 2.0;\nq * q", "5: `f` is exact, but `*`"),
        ("exact", "// EXACT: why.\np", "3: this statement needs no"),
    ] {
        refuses(doc(class), &source(body), message);
    }
    for (class, body) in [
        ("exact", "(h as i32 >> 7) as f32"),
        ("exact", "top(h, 24)"),
        ("exact", "to_unit(7 % max(h, 1))"),
        ("ordered", "twice(h as f32)"),
    ] {
        glsl(doc(class), &source(body)).unwrap();
    }
    let excused = printed(doc("exact"), &source("// EXACT: why.\np * 2.0"));
    assert_eq!(excused[1..], ["return p * 2.0;"]);
}

#[test]
fn grouping_is_kept_with_few_parentheses() {
    for (rust, glsl) in [
        ("(a * b) + (a * b)", "a * b + a * b"),
        ("a.wrapping_add(b).wrapping_mul(0xdead_beef)", "(a + b) * 0xdeadbeefu"),
        ("a - (b - 1)", "a - (b - 1u)"),
        ("a ^ b ^ !a", "a ^ b ^ ~a"),
        ("a ^ b >> 1 + b", "a ^ (b >> (1u + b))"),
        ("a >> 1 >> b", "(a >> 1u) >> b"),
        ("!(a | b) & a", "~(a | b) & a"),
    ] {
        let lines = printed(
            ["unportable", "word, word", "32 bits"],
            &format!("f(a: u32, b: u32) -> u32 {{ {rust} }}"),
        );
        assert_eq!(lines[1], format!("return {glsl};"));
    }
}

#[test]
fn statements_keep_their_names_and_comments() {
    let source = "f(half: &mut u32) -> u32 {
        for _ in 0..2 {
            // Why.
            if *half & 1 == 0 { *half = (*half).wrapping_mul(K); } else { *half <<= 1; }
        }
        *half
    }
    const K: u32 = 3;";
    let lines = printed(["exact16", "state", "16 bits"], source);
    let expected = [
        "mediump uint sb_f(inout mediump uint half_) {",
        "const mediump uint SB_IMPL_K = 3u;",
        "for (mediump uint i = 0u; i < 2u; i++) {",
        "// Why.",
        "if ((half_ & 1u) == 0u) {",
        "half_ *= SB_IMPL_K;",
        "} else {",
        "half_ <<= 1u;",
        "}",
        "}",
        "return half_;",
    ];
    assert_eq!(lines, expected);
}

#[test]
fn an_ordered_result_goes_through_a_precise_local() {
    let lines = printed(["ordered", "position", "[0, 1)"], "f(x: f32) -> f32 { x * (x * -0.5) }");
    assert_eq!(lines[1..3], ["SB_PRECISE highp float result = x * (x * -0.5);", "return result;"]);
}

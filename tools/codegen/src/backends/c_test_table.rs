//! tests/c/kernels.h: every kernel by number, on arrays of words.

use crate::languages::C;
use crate::print::{C_FAMILY, NOTICE};
use crate::tree::{Class, Function, Kind, Library, Type};

pub fn text(library: &Library) -> String {
    let (unportable, portable): (Vec<_>, Vec<_>) =
        library.kernels().partition(|kernel| kernel.class == Class::Unportable);
    let kernels = [&portable[..], &unportable[..]].concat();

    // Only the library promises the bits of unportable kernels.
    let by_tier = |line: fn(usize, &Function) -> String| {
        let lines: Vec<_> = kernels.iter().enumerate().map(|(k, it)| line(k, it)).collect();
        let (both, library) = lines.split_at(portable.len());
        format!("{}#ifdef LIBRARY\n{}#endif\n", both.concat(), library.concat())
    };
    let cases = |call: fn(&Function) -> Option<String>| -> String {
        let case =
            |(k, it): (usize, &&Function)| Some(format!("    case {k}: return {};\n", call(it)?));
        kernels.iter().enumerate().filter_map(case).collect()
    };
    format!(
        "// {NOTICE}

static const struct kernel KERNELS[] = {{
{entries}}};

ANYWHERE void call_kernel(int k, const uint32_t *in, uint32_t *out) {{
    switch (k) {{
{scalars}    }}
}}

#ifdef LIBRARY

static bool meets_needs(int k, const uint32_t *in) {{
    switch (k) {{
{needs}    }}
    return true;
}}

// The arguments that the array's elements share are in their usual places in `in`.
static sb_status call_batch(int k, void *array, const uint32_t *in, void *out, size_t count) {{
    switch (k) {{
{batches}    }}
    return SB_ERROR_NULL;
}}

static sb_status call_grid(int k, sb_grid grid, const uint32_t *in, void *out) {{
    switch (k) {{
{grids}    }}
    return SB_ERROR_NULL;
}}

static sb_status call_unit_grid(int k, sb_grid grid, const uint32_t *in, void *out) {{
    switch (k) {{
{unit_grids}    }}
    return SB_ERROR_NULL;
}}

#endif
",
        entries = by_tier(|_, kernel| entry(kernel)),
        scalars = by_tier(|k, kernel| format!("    case {k}: {}; break;\n", scalar(kernel))),
        needs = cases(needs),
        batches = cases(batch),
        grids = cases(|it| it.has_grid().then(|| grid(it, "grid", &C.type_name(it.result)))),
        unit_grids = cases(|it| it.grid_to_unit().map(|_| grid(it, "unit_grid", "float"))),
    )
}

fn entry(kernel: &Function) -> String {
    let letter = |kind| if kind == Kind::Uint { 'u' } else { 'f' };
    let inputs: String = kernel.inputs.iter().map(|word| letter(word.kind)).collect();
    let flags = [
        (kernel.parameters[0].is_state, "STREAM"),
        (kernel.class == Class::Exact16, "EXACT16"),
        (kernel.class == Class::Unportable, "UNPORTABLE"),
        (kernel.has_grid(), "HAS_GRID"),
        (kernel.grid_to_unit().is_some(), "HAS_UNIT_GRID"),
    ];
    let flags: Vec<_> = flags.iter().filter_map(|&(is_set, flag)| is_set.then_some(flag)).collect();
    format!(
        "    {{{:?}, {inputs:?}, {}, {}, {}, {}}},\n",
        kernel.name,
        kernel.parameters[..kernel.batched.start].iter().map(|it| it.ty.lanes).sum::<usize>(),
        kernel.element().map_or(0, |it| it.lanes),
        kernel.outputs.len(),
        if flags.is_empty() { "0".into() } else { flags.join(" | ") },
    )
}

/// Each argument, read from its place in `in`.
fn arguments(kernel: &Function) -> Vec<String> {
    let mut place = 0;
    let mut arguments = Vec::new();
    for parameter in &kernel.parameters {
        arguments.push(format!("get_{}(in + {place})", C_FAMILY.type_name(parameter.ty)));
        place += parameter.ty.lanes;
    }
    arguments
}

fn needs(kernel: &Function) -> Option<String> {
    let arguments = arguments(kernel);
    let side = |term: &str| match kernel.parameters.iter().position(|it| it.name == term) {
        Some(at) => arguments[at].clone(),
        None => term.into(),
    };
    let floats = kernel.needed().filter(|it| it.ty == Type::FLOAT);
    let finite = floats.map(|it| side(&it.name).replace("get_float", "holds_finite"));
    let comparisons = kernel.comparisons().into_iter();
    let comparisons = comparisons.map(|[a, is, b]| format!("{} {is} {}", side(a), side(b)));
    finite.chain(comparisons).reduce(|all, next| format!("{all} && {next}"))
}

fn scalar(kernel: &Function) -> String {
    let mut arguments = arguments(kernel);
    let mut start = String::new();
    if kernel.parameters[0].is_state {
        arguments[0] = format!("out + {}", kernel.result.lanes);
        start = format!("out[{}] = in[0]; ", kernel.result.lanes);
    }
    format!(
        "{start}put_{}(out, sb_{}({}))",
        C_FAMILY.type_name(kernel.result),
        kernel.name,
        arguments.join(", ")
    )
}

fn batch(kernel: &Function) -> Option<String> {
    let mut arguments = arguments(kernel);
    arguments
        .splice(kernel.batched.clone(), [format!("({} *)array", C.type_name(kernel.element()?))]);
    let out = C.type_name(kernel.result);
    Some(format!("sb_{}_batch({}, ({out} *)out, count)", kernel.name, arguments.join(", ")))
}

fn grid(kernel: &Function, suffix: &str, out: &str) -> String {
    let seed = if kernel.has_seed() { "in[2], " } else { "" };
    format!("sb_{}_{suffix}(grid, {seed}({out} *)out)", kernel.name)
}

//! ffi-c/src/generated.rs: each kernel's `extern "C"` functions, and the structs that they take.
//! They are written out because cbindgen expands no macros.
//!
//! In a batch call the kernel's batched arguments together become one array, in their place. Its
//! elements share the other arguments.

use crate::languages::C;
use crate::print::NOTICE;
use crate::tree::{Function, LANE_NAMES, Library, Parameter, PublicConstant, Role, Type};

pub fn text(library: &Library) -> String {
    let mut text = format!(
        "// {NOTICE}

#![expect(clippy::manual_range_contains)]

use crate::grid::{{self, sb_grid}};
use crate::{{batch, status::sb_status}};
"
    );
    for PublicConstant { name, doc, value } in &library.constants {
        // Only a suffix makes cbindgen's macro unsigned.
        text +=
            &format!("\n/// {doc}\n#[allow(dead_code)]\npub const SB_{name}: u32 = {value}u32;\n");
    }
    for lane in [Type::UINT, Type::FLOAT] {
        text.extend((2..=4).map(|lanes| vector(Type { lanes, ..lane })));
    }
    for kernel in library.kernels() {
        text += &scalar(library, kernel);
        if let Some(element) = kernel.element() {
            text += &batch(kernel, element);
        }
        if kernel.has_grid() {
            text += &grid(kernel, None);
        }
        if let Some(to_unit) = kernel.grid_to_unit() {
            text += &grid(kernel, Some(to_unit));
        }
    }
    text
}

/// The struct in which C passes an array.
fn vector(array: Type) -> String {
    let (name, lanes) = (rust_type(array), &LANE_NAMES[..array.lanes]);
    let fields: String = lanes.iter().map(|it| format!(" pub {it}: {},", array.lane())).collect();
    let lanes = lanes.join(", ");
    format!(
        "
#[repr(C)]
#[derive(Clone, Copy)]
pub struct {name} {{{fields} }}

impl From<{array}> for {name} {{
    #[inline]
    fn from([{lanes}]: {array}) -> Self {{ Self {{ {lanes} }} }}
}}

impl From<{name}> for {array} {{
    #[inline]
    fn from({name} {{ {lanes} }}: {name}) -> Self {{ [{lanes}] }}
}}
"
    )
}

fn scalar(library: &Library, kernel: &Function) -> String {
    let doc = library.doc(kernel, |linked| format!("sb_{}", linked.name));
    let doc: Vec<_> = doc.iter().map(|line| format!("/// {line}").trim_end().to_owned()).collect();
    let parameters: Vec<_> = kernel.parameters.iter().map(parameter).collect();
    format!(
        "
{doc}
#[unsafe(no_mangle)]
pub extern \"C\" fn sb_{name}({parameters}) -> {result} {{
    {call}
}}
",
        doc = doc.join("\n"),
        name = kernel.name,
        parameters = parameters.join(", "),
        result = rust_type(kernel.result),
        call = call(kernel),
    )
}

fn batch(kernel: &Function, element: Type) -> String {
    let (name, element) = (&kernel.name, rust_type(element));
    let batched = &kernel.parameters[kernel.batched.clone()];
    let first = &batched[0];
    let (helper, pointer, reference) =
        if first.is_state { ("draw", "mut", "&") } else { ("map", "const", "") };
    let (array, pattern, each) = match batched {
        [_] => (&first.name[..], parameter(first), format!("{reference}{}[k]", first.name)),
        _ => {
            let array = if kernel.inputs[0].role == Role::Hash { "h" } else { "v" };
            let lanes = || LANE_NAMES.iter().zip(batched);
            let fields: Vec<_> = lanes().map(|(lane, it)| format!("{lane}: {}", it.name)).collect();
            let arguments: Vec<_> = lanes().map(|(lane, _)| format!("{array}[k].{lane}")).collect();
            (array, format!("{element} {{ {} }}", fields.join(", ")), arguments.join(", "))
        }
    };
    let mut arguments: Vec<_> = kernel.parameters.iter().map(|it| it.name.clone()).collect();
    let count = if arguments.iter().any(|it| it == "count") { "length" } else { "count" };
    arguments.splice(kernel.batched.clone(), [each]);
    let mut parameters: Vec<_> = kernel.parameters.iter().map(parameter).collect();
    parameters.splice(kernel.batched.clone(), [format!("{array}: *{pointer} {element}")]);
    parameters.push(format!("out: *mut {}, {count}: usize", rust_type(kernel.result)));
    let is_plain = kernel.inputs.len() == 1 && kernel.result.lanes == 1;
    let function = if is_plain {
        format!("samebits::{name}")
    } else {
        format!("#[inline(always)] move |{pattern}| {}", call(kernel))
    };
    let buffers = format!("{array}, out, {count}");
    let body = match condition(kernel) {
        None => format!("batch::{helper}({function}, {buffers})"),
        Some(condition)
            if kernel.needed().any(|it| batched.iter().any(|lane| lane.name == it.name)) =>
        {
            format!("batch::map_if_each(|{pattern}| {condition}, {function}, {buffers})")
        }
        Some(condition) => format!("batch::map_if({condition}, {function}, {buffers})"),
    };
    with_buffers(
        &format!("out[k] = sb_{name}({}), for each k below {count}.", arguments.join(", ")),
        &format!("sb_{name}_batch({})", parameters.join(", ")),
        &body,
    )
}

/// What the kernel needs, if anything.
fn condition(kernel: &Function) -> Option<String> {
    let floats = kernel.needed().filter(|it| it.ty == Type::FLOAT);
    let mut tests: Vec<_> = floats.map(|it| format!("{}.is_finite()", it.name)).collect();
    let point = if tests.is_empty() { "" } else { ".0" };
    let side = |term: &str| term.parse::<u32>().map_or(term.into(), |it| format!("{it}{point}"));
    let comparisons = kernel.comparisons().into_iter();
    tests.extend(comparisons.map(|[a, operator, b]| format!("{} {operator} {}", side(a), side(b))));
    (!tests.is_empty()).then(|| tests.join(" && "))
}

fn grid(kernel: &Function, to_unit: Option<&str>) -> String {
    let name = &kernel.name;
    let seed = if kernel.has_seed() { "seed: u32, " } else { "" };
    let value = format!("samebits::{}", kernel.rust_call(["x", "y", "seed"].map(String::from)));
    let (value, suffix, out) = match to_unit {
        Some(to_unit) => (format!("samebits::{to_unit}({value})"), "unit_grid", Type::FLOAT),
        None => (value, "grid", kernel.result),
    };
    let in_c = value.replace("samebits::", "sb_").replace('[', "{").replace(']', "}");
    with_buffers(
        &format!("Writes {in_c} for each cell (x, y) of the grid."),
        &format!("sb_{name}_{suffix}(grid: sb_grid, {seed}out: *mut {})", rust_type(out)),
        &format!("grid::fill(#[inline(always)] move |[x, y]| {value}, grid, out)"),
    )
}

fn with_buffers(doc: &str, head: &str, body: &str) -> String {
    format!(
        "
/// {doc}
#[unsafe(no_mangle)]
pub unsafe extern \"C\" fn {head} -> sb_status {{
    // SAFETY: the caller vouches for the memory.
    unsafe {{ {body} }}
}}
"
    )
}

/// The kernel, from and to the types that C sees.
fn call(kernel: &Function) -> String {
    let convert = |ty: Type| if ty.lanes > 1 { ".into()" } else { "" };
    let arguments: Vec<_> =
        kernel.parameters.iter().map(|it| format!("{}{}", it.name, convert(it.ty))).collect();
    format!("samebits::{}({}){}", kernel.name, arguments.join(", "), convert(kernel.result))
}

fn parameter(parameter: &Parameter) -> String {
    let reference = if parameter.is_state { "&mut " } else { "" };
    format!("{}: {reference}{}", parameter.name, rust_type(parameter.ty))
}

fn rust_type(ty: Type) -> String {
    if ty.lanes == 1 { ty.to_string() } else { C.type_name(ty) }
}

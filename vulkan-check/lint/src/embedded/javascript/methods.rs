//! What the calls and constructors that scripts build shaders with give.

use super::value::ScriptValue::{self, List, Number, Object, Pattern, Printer, Text, Unknown};
use crate::source::stitched::StitchedText;
use model::shaders::extract;

/// `origin` is where the call stands. A plain function has an unknown `receiver`.
pub fn call(
    receiver: &ScriptValue,
    name: &str,
    arguments: &[ScriptValue],
    origin: (&str, usize),
) -> Option<ScriptValue> {
    if let (&Printer(file), _) | (_, Printer(file)) = (receiver, receiver.member(name)) {
        return Some(StitchedText::computed(&print(file, arguments)?, origin).into());
    }
    Some(match (receiver, name, arguments) {
        (Text(_), "trim" | "trimStart" | "trimEnd" | "toString", []) => receiver.clone(),
        (Text(text), "replace" | "replaceAll", [pattern, with]) => {
            let (pattern, is_global) = match pattern {
                Pattern(pattern, is_global) => (&**pattern, *is_global),
                Text(pattern) => (pattern.code(), name == "replaceAll"),
                _ => return None,
            };
            // What is left in place then names the value that is missing.
            let Some(with) = with.stitched(origin) else { return Some(receiver.clone()) };
            let count = if is_global { usize::MAX } else { 1 };
            text.replace(pattern, count, |_| (*with).clone()).into()
        }
        (List(items), "join", [separator]) => {
            let separator = separator.stitched(origin)?;
            let mut joined = StitchedText::default();
            for (at, item) in items.iter().enumerate() {
                if at > 0 {
                    joined.push(&separator);
                }
                let unknown = || StitchedText::computed(&format!("${{item {at}}}"), origin).into();
                joined.push(&item.stitched(origin).unwrap_or_else(unknown));
            }
            joined.into()
        }
        (Number(number), "toFixed", &[Number(places @ 0.0..=100.0)]) => {
            StitchedText::computed(&format!("{number:.*}", places as usize), origin).into()
        }
        (Number(_), "toString", []) => Text(receiver.stitched(origin)?),
        (_, "floor", &[Number(number)]) => Number(number.floor()),
        (_, "ceil", &[Number(number)]) => Number(number.ceil()),
        (_, "round", &[Number(number)]) => Number((number + 0.5).floor()),
        (_, "merge", [List(objects)]) => merged(objects),
        (_, "assign", objects) => merged(objects),
        // Such as `Object.freeze`, `createShaderModule` and `glslify`.
        (_, _, [object @ Object(_)]) => object.clone(),
        (_, _, [text @ Text(_)]) if name.contains("glsl") || name.contains("wgsl") => text.clone(),
        _ => return None,
    })
}

fn print(file: &str, functions: &[ScriptValue]) -> Option<String> {
    if functions.is_empty() {
        return Some(file.into());
    }
    let names = functions.iter().map(ScriptValue::spelled).collect::<Option<Vec<_>>>()?;
    Some(extract(file, &names).ok()? + "\n")
}

pub fn construct(class: &str, arguments: &[ScriptValue]) -> ScriptValue {
    let is_vector = ["Vector", "Vec", "Color", "Point"].iter().any(|it| class.starts_with(it));
    match (class, arguments) {
        ("Color", &[Number(hex)]) => List(
            [16, 8, 0].map(|shift| Number(f64::from((hex as u32 >> shift) as u8) / 255.0)).into(),
        ),
        ("Uniform", [value]) => value.clone(),
        ("Float32Array" | "Int32Array", [list @ List(_)]) => list.clone(),
        _ if is_vector => List(arguments.into()),
        _ => Unknown,
    }
}

fn merged(objects: &[ScriptValue]) -> ScriptValue {
    Object(objects.iter().flat_map(ScriptValue::properties).cloned().collect())
}

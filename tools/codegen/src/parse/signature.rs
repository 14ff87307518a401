//! A function's name, doc comment and types.

use crate::tree::{Class, Function, LANE_NAMES, Parameter, Purpose, Type};
use syn::Result;
use syn::spanned::Spanned;

pub fn refuse<T>(at: &impl Spanned, message: impl std::fmt::Display) -> Result<T> {
    Err(syn::Error::new(at.span(), message))
}

pub fn line(at: &impl Spanned) -> usize {
    at.span().start().line
}

/// The function without its body. `purpose` is that of the file.
pub fn function(
    item: &syn::ItemFn,
    file: &syn::File,
    path: &str,
    purpose: Purpose,
) -> Result<Function> {
    let is_private = purpose == Purpose::Kernel && !is_public(&item.vis);
    let purpose = if is_private { Purpose::Helper } else { purpose };
    let states_class = matches!(purpose, Purpose::Kernel | Purpose::Intrinsic);
    let doc = doc(&item.attrs);
    let syn::ReturnType::Type(_, result) = &item.sig.output else {
        return refuse(&item.sig, "a function must return a value");
    };
    if !item.sig.generics.params.is_empty() {
        return refuse(&item.sig.generics, "a function cannot be generic");
    }
    Ok(Function {
        name: item.sig.ident.to_string(),
        path: path.into(),
        purpose,
        family: self::doc(&file.attrs).into_iter().next().unwrap_or_default(),
        class: if states_class { class(&doc, &item.sig)? } else { Class::Exact },
        doc,
        parameters: item.sig.inputs.iter().map(parameter).collect::<Result<_>>()?,
        result: ty(result)?,
        body: Vec::new(),
        callees: Vec::new(),
        inputs: Vec::new(),
        outputs: Vec::new(),
        range: String::new(),
        needs: String::new(),
        batched: 0..0,
        declines_grid: false,
    })
}

pub fn is_public(visibility: &syn::Visibility) -> bool {
    matches!(visibility, syn::Visibility::Public(_))
}

pub fn doc(attributes: &[syn::Attribute]) -> Vec<String> {
    let line = |attribute: &syn::Attribute| match &attribute.meta.require_name_value().ok()?.value {
        syn::Expr::Lit(syn::ExprLit { lit: syn::Lit::Str(text), .. })
            if attribute.path().is_ident("doc") =>
        {
            let text = text.value();
            Some(without_link_targets(text.strip_prefix(' ').unwrap_or(&text)))
        }
        _ => None,
    };
    attributes.iter().filter_map(line).collect()
}

/// Rustdoc needs the path of a kernel from another file. Other languages have only its name.
fn without_link_targets(line: &str) -> String {
    match line.split_once("](crate::").and_then(|(link, rest)| Some((link, rest.split_once(')')?)))
    {
        Some((link, (_, rest))) => format!("{link}]{}", without_link_targets(rest)),
        None => line.into(),
    }
}

fn class(doc: &[String], at: &syn::Signature) -> Result<Class> {
    // WebGL refuses other characters, even in comments.
    if !doc.iter().all(|line| line.is_ascii()) {
        return refuse(at, "a kernel's doc comment must be ASCII");
    }
    let classes = [Class::Exact, Class::Exact16, Class::Ordered, Class::Unportable];
    match classes.into_iter().find(|class| doc.contains(&format!("- Class: {}", class.name()))) {
        Some(class) => Ok(class),
        None => refuse(
            at,
            "the doc comment needs `- Class: exact`, `exact16`, `ordered` or `unportable`",
        ),
    }
}

fn parameter(argument: &syn::FnArg) -> Result<Parameter> {
    let syn::FnArg::Typed(argument) = argument else {
        return refuse(argument, "a kernel has no `self`");
    };
    let syn::Pat::Ident(syn::PatIdent { ident, mutability: None, .. }) = &*argument.pat else {
        return refuse(argument, "a parameter is a plain name: copy it to change or unpack it");
    };
    let (ty, is_state) = match &*argument.ty {
        syn::Type::Reference(to) if to.mutability.is_some() && ty(&to.elem)? == Type::UINT => {
            (Type::UINT, true)
        }
        other => (ty(other)?, false),
    };
    let name = ident.to_string();
    let word_names = match ty.lanes {
        1 => vec![name.clone()],
        lanes => LANE_NAMES[..lanes].iter().map(|&lane| lane.into()).collect(),
    };
    Ok(Parameter { name, ty, is_state, word_names })
}

pub fn ty(syntax: &syn::Type) -> Result<Type> {
    match syntax {
        syn::Type::Array(array) => array_of(ty(&array.elem)?, small_number(&array.len)?, array),
        _ => scalar(&syntax.span().source_text().unwrap_or_default(), syntax),
    }
}

pub fn scalar(name: &str, at: &impl Spanned) -> Result<Type> {
    match [Type::UINT, Type::INT, Type::FLOAT].into_iter().find(|ty| ty.to_string() == name) {
        Some(ty) => Ok(ty),
        None => {
            refuse(at, "the types are u32, i32, f32, arrays of them, and `&mut u32` for a state")
        }
    }
}

pub fn array_of(lane: Type, lanes: usize, at: &impl Spanned) -> Result<Type> {
    if lane.lanes == 1 && (2..=4).contains(&lanes) {
        Ok(Type { lanes, ..lane })
    } else {
        refuse(at, "an array holds 2 to 4 scalars")
    }
}

pub fn small_number(syntax: &syn::Expr) -> Result<usize> {
    match syntax {
        syn::Expr::Lit(syn::ExprLit { lit: syn::Lit::Int(number), .. }) => number.base10_parse(),
        _ => refuse(syntax, "this must be a literal number"),
    }
}

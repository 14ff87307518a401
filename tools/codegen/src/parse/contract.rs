//! The roles, needs, range and bulk calls that a kernel's doc comment states, checked against its signature.

use crate::tree::{Function, Kind, LANE_NAMES, Parameter, Primitive, Range, Role, Type, Word};
use anyhow::{Context, Result, bail, ensure};

const ANY_WORD: Range = Range { low: 0.0, high: u32::MAX as f64 };
const ANY_SIGNED: Range = Range { low: i32::MIN as f64, high: i32::MAX as f64 };
const ANY_FLOAT: Range = Range { low: f32::MIN as f64, high: f32::MAX as f64 };

/// Each role that an argument can have, with its type and the values that it may take.
const ROLES: [(Role, &str, Range); 17] = [
    (Role::Position, "f32", ANY_FLOAT),
    (Role::Unit, "f32", Range { low: 0.0, high: 1.0 }),
    (Role::Number, "f32", ANY_FLOAT),
    (Role::Kind, "u32", Range { low: 0.0, high: 7.0 }),
    (Role::Octaves, "u32", Range { low: 1.0, high: 16.0 }),
    (Role::Cell, "u32", ANY_WORD),
    (Role::Seed, "u32", ANY_WORD),
    (Role::Bound, "u32", ANY_WORD),
    (Role::Count, "u32", ANY_WORD),
    (Role::Index, "u32", ANY_WORD),
    (Role::Word, "u32", ANY_WORD),
    (Role::Hash, "u32", ANY_WORD),
    (Role::Low, "i32", ANY_SIGNED),
    (Role::Low, "f32", ANY_FLOAT),
    (Role::High, "i32", ANY_SIGNED),
    (Role::High, "f32", ANY_FLOAT),
    (Role::State, "&mut u32", ANY_WORD),
];

/// Moves those lines out of the doc comment, and into the kernel's description.
pub fn read(kernel: &mut Function) -> Result<()> {
    let mut take = |label: &str| {
        let at = kernel.doc.iter().position(|line| line.starts_with(label))?;
        Some(kernel.doc.remove(at).split_off(label.len()))
    };
    let roles = take("- Roles: ").context("the doc comment needs a line like `- Roles: seed`")?;
    let ranges = take("- Range: ").unwrap_or("32 bits".into());
    let (batch, grid) = (take("- Batch: "), take("- Grid: "));

    let mut types = kernel.parameters.iter().map(|it| it.ty).chain([kernel.result]);
    let is_passed = |ty: Type| ty.scalar != Primitive::Int || ty.lanes == 1;
    ensure!(types.all(is_passed), "a kernel takes and gives no array of i32: cast it to u32");

    let roles: Vec<_> = roles.split(", ").collect();
    ensure!(roles.len() == kernel.parameters.len(), "give one role for each argument");
    for (parameter, roles) in kernel.parameters.iter().zip(roles) {
        for (name, role) in parameter.word_names.iter().zip(each_lane(roles, parameter.ty)?) {
            let is_new = kernel.inputs.iter().all(|earlier| earlier.name != name);
            ensure!(is_new, "two inputs are called `{name}`: unpack the arrays into names");
            kernel.inputs.push(input(parameter, name, role)?);
        }
    }

    let names = if kernel.result.lanes == 1 { &["value"][..] } else { &LANE_NAMES };
    let kind = kind(kernel.result);
    for (name, text) in names.iter().zip(each_lane(&ranges, kernel.result)?) {
        let range = match kind {
            Kind::Uint if kernel.result == Type::INT => Ok(ANY_SIGNED),
            Kind::Uint => bits(text).context("the range of a u32 is like `24 bits`, up to 32"),
            Kind::Float => interval(text).context("an f32 needs a line like `- Range: [0, 1)`"),
        }?;
        kernel.outputs.push(Word { name, kind, role: Role::Value, range });
    }
    kernel.outputs.extend(kernel.inputs.iter().filter(|word| word.role == Role::State));
    kernel.range = if kernel.result == Type::INT { format!("{ranges}, signed") } else { ranges };
    read_needs(kernel)?;
    kernel.batched = batched(kernel, batch.as_deref())?;
    if let Some(grid) = grid {
        ensure!(grid == "none" && kernel.has_grid(), "only `- Grid: none` can take a grid away");
        kernel.declines_grid = true;
    }
    let lacks_units = kernel.has_grid() && kind == Kind::Uint && kernel.grid_to_unit().is_none();
    ensure!(!lacks_units, "a grid's words need 16 or 32 bits, to become floats in [0, 1)");
    Ok(())
}

/// The parameters that a `- Batch:` line names, or else all of a sampler's hashes, or the first.
fn batched(kernel: &Function, line: Option<&str>) -> Result<std::ops::Range<usize>> {
    let names: Vec<_> = match line {
        None => {
            return Ok(0..kernel
                .inputs
                .iter()
                .take_while(|it| it.role == Role::Hash)
                .count()
                .max(1));
        }
        Some("none") => return Ok(0..0),
        Some(names) => names.split(", ").collect(),
    };
    let is_element = |run: &[Parameter]| {
        let is_lane = |it: &Parameter| it.ty == run[0].ty.lane() && it.ty != Type::INT;
        let fits = run.len() == 1 || run.len() <= LANE_NAMES.len() && run.iter().all(is_lane);
        fits && run.iter().map(|it| &it.name).eq(&names)
    };
    let start = kernel.parameters.windows(names.len()).position(is_element).context(
        "`- Batch:` takes `none`, one argument, or up to four neighbours that are all u32 or all f32",
    )?;
    Ok(start..start + names.len())
}

/// This line stays in the doc comment.
fn read_needs(kernel: &mut Function) -> Result<()> {
    let Some(needs) = kernel.doc.iter().find_map(|it| it.strip_prefix("- Needs: ")) else {
        return Ok(());
    };
    let is_side = |term: &str| {
        let is_scalar = |it: &Parameter| it.name == term && it.ty.lanes == 1;
        term.parse::<u32>().is_ok() || kernel.parameters.iter().any(is_scalar)
    };
    let terms: Vec<_> = needs.split(' ').collect();
    let is_chain = terms.len() >= 3
        && terms.len() % 2 == 1
        && terms.chunks(2).all(|it| is_side(it[0]) && matches!(it[1..], [] | ["<" | "<="]));
    ensure!(is_chain, "a need joins scalar arguments and whole numbers, as in `0 <= p < 1`");
    kernel.needs = needs.into();
    Ok(())
}

/// One text stands for every lane, and `a/b/c` for one each.
fn each_lane(text: &str, ty: Type) -> Result<Vec<&str>> {
    let parts: Vec<_> = text.split('/').collect();
    ensure!([1, ty.lanes].contains(&parts.len()), "`{text}` does not fit the lanes of {ty}");
    Ok(parts.repeat(ty.lanes / parts.len()))
}

fn input(parameter: &Parameter, name: &str, role_name: &str) -> Result<Word> {
    let found = format!("{}{}", if parameter.is_state { "&mut " } else { "" }, parameter.ty.lane());
    let named = ROLES.iter().filter(|it| it.0.name() == role_name);
    let Some(&(role, wanted, range)) = named.max_by_key(|it| it.1 == found) else {
        let mut names = ROLES.map(|it| it.0.name()).to_vec();
        names.dedup();
        bail!("`{role_name}` is not a role: they are {}", names.join(", "));
    };
    ensure!(found == wanted, "the role `{role_name}` is for {wanted}, and `{name}` is {found}");
    Ok(Word { name: name.to_owned().leak(), kind: kind(parameter.ty), role, range })
}

fn kind(ty: Type) -> Kind {
    if ty.scalar == Primitive::Float { Kind::Float } else { Kind::Uint }
}

fn bits(text: &str) -> Option<Range> {
    let bits =
        (1..=32).find(|bits| text == format!("{bits} bit{}", if *bits == 1 { "" } else { "s" }))?;
    Some(Range { low: 0.0, high: (u32::MAX >> (32 - bits)).into() })
}

fn interval(text: &str) -> Option<Range> {
    if text == "any" {
        return Some(ANY_FLOAT);
    }
    let (low, high) = text.strip_prefix('[')?.strip_suffix([')', ']'])?.split_once(", ")?;
    let (low, high): (f32, f32) = (low.parse().ok()?, high.parse().ok()?);
    let high = if text.ends_with(')') { high.next_down() } else { high };
    (low < high).then(|| Range { low: low.into(), high: high.into() })
}

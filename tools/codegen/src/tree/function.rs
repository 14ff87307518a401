//! Functions, and the library of them all.

use super::body::Statement;
use super::description::{Class, Role, Word};
use super::types::Type;
use std::ops::Range;

/// A name for one value of an argument.
pub struct PublicConstant {
    pub name: String,
    pub doc: String,
    pub value: usize,
}

pub struct Library {
    pub constants: Vec<PublicConstant>,
    /// In source order.
    pub functions: Vec<Function>,
}

impl Library {
    /// The public functions of core.
    pub fn kernels(&self) -> impl Iterator<Item = &Function> {
        self.functions.iter().filter(|function| function.purpose == Purpose::Kernel)
    }

    pub fn function(&self, name: &str) -> Option<&Function> {
        self.functions.iter().find(|function| function.name == name)
    }

    /// A doc comment's lines, with each link replaced by what `rename` makes of the kernel.
    pub fn doc(&self, function: &Function, rename: impl Fn(&Function) -> String) -> Vec<String> {
        let resolve =
            |line: String, it: &Function| line.replace(&format!("[`{}`]", it.name), &rename(it));
        function.doc.iter().map(|line| self.kernels().fold(line.clone(), resolve)).collect()
    }

    /// `roots` and all that they call, each function after its callees.
    pub fn with_callees<'a>(
        &'a self,
        roots: impl IntoIterator<Item = &'a Function>,
    ) -> Vec<&'a Function> {
        let mut order = Vec::new();
        for root in roots {
            self.visit(root, &mut order);
        }
        order
    }

    fn visit<'a>(&'a self, function: &'a Function, order: &mut Vec<&'a Function>) {
        if order.iter().all(|seen| seen.name != function.name) {
            for callee in function.callees.iter().filter_map(|name| self.function(name)) {
                self.visit(callee, order);
            }
            order.push(function);
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Kernel,
    /// A vector form of a kernel, which only shader languages get.
    LaneForm,
    /// Stands in for a cast of Rust's, and is printed only if a function uses that.
    Cast,
    /// A part of a grid of noise, which JavaScript runs along a row.
    RowStep,
    /// A private step.
    Helper,
    /// Has no body here: each language supplies one.
    Intrinsic,
}

#[derive(Clone)]
pub struct Function {
    pub name: String,
    /// Its file, from the workspace's root.
    pub path: String,
    pub purpose: Purpose,
    /// The first line of its file's doc comment.
    pub family: String,
    /// For a helper, the most demanding class among the kernels that reach it.
    pub class: Class,
    /// The doc comment's lines. Links to other kernels are written [`name`].
    pub doc: Vec<String>,
    pub parameters: Vec<Parameter>,
    pub result: Type,
    pub body: Vec<Statement>,
    pub callees: Vec<String>,
    /// A kernel's arguments, one word at a time.
    pub inputs: Vec<Word>,
    /// A kernel's result one word at a time, and then a stream's new state.
    pub outputs: Vec<Word>,
    /// The range of a kernel's result, as its doc comment states it.
    pub range: String,
    /// What a kernel's inputs should satisfy, as in `0 <= p < 1`.
    pub needs: String,
    /// The parameters that make one element of C's batch call. Without any, there is no such call.
    pub batched: Range<usize>,
    /// Whether a kernel's doc comment says `- Grid: none`.
    pub declines_grid: bool,
}

impl Function {
    /// The first line of the doc comment, with links as plain names.
    pub fn summary(&self) -> String {
        self.doc.first().map(|line| line.replace("[`", "").replace("`]", "")).unwrap_or_default()
    }

    /// Whether it takes a 2-D cell or position, and perhaps a seed, to one word, and wants a grid.
    pub fn has_grid(&self) -> bool {
        use Role::{Cell, Position, Seed};
        let roles: Vec<_> = self.inputs.iter().map(|word| word.role).collect();
        let place = roles.strip_suffix(&[Seed]).unwrap_or(&roles);
        let fits = matches!(place, [Cell, Cell] | [Position, Position]) && self.outputs.len() == 1;
        fits && !self.declines_grid
    }

    /// A call in Rust, from an expression for each input word.
    pub fn rust_call(&self, words: impl IntoIterator<Item = String>) -> String {
        let mut words = words.into_iter();
        let arguments = self.parameters.iter().map(|parameter| {
            let lanes = words.by_ref().take(parameter.ty.lanes).collect::<Vec<_>>().join(", ");
            match (parameter.is_state, parameter.ty.lanes) {
                (true, _) => format!("&mut {lanes}"),
                (_, 1) => lanes,
                _ => format!("[{lanes}]"),
            }
        });
        format!("{}({})", self.name, arguments.collect::<Vec<_>>().join(", "))
    }

    /// Each comparison in `needs`: its left side, operator and right side.
    pub fn comparisons(&self) -> Vec<[&str; 3]> {
        let terms: Vec<_> = self.needs.split_whitespace().collect();
        terms.windows(3).step_by(2).map(|it| [it[0], it[1], it[2]]).collect()
    }

    /// The parameters that `needs` names.
    pub fn needed(&self) -> impl Iterator<Item = &Parameter> {
        self.parameters.iter().filter(|it| self.needs.split(' ').any(|term| term == it.name))
    }

    /// The type of one element of a batch, if there is a batch call.
    pub fn element(&self) -> Option<Type> {
        let first = self.parameters[self.batched.clone()].first()?.ty;
        Some(Type { lanes: first.lanes * self.batched.len(), ..first })
    }

    pub fn has_seed(&self) -> bool {
        self.inputs.iter().any(|word| word.role == Role::Seed)
    }

    /// The kernel that spreads the words of this one's grid over [0, 1).
    pub fn grid_to_unit(&self) -> Option<&'static str> {
        match self.outputs.first().filter(|_| self.has_grid())?.bits()? {
            16 => Some("short_to_unit"),
            32 => Some("to_unit"),
            _ => None,
        }
    }
}

#[derive(Clone)]
pub struct Parameter {
    pub name: String,
    pub ty: Type,
    /// Whether it is a `&mut u32`.
    pub is_state: bool,
    /// One for each lane: the names that the body unpacks it into, or else x, y, z and w.
    pub word_names: Vec<String>,
}

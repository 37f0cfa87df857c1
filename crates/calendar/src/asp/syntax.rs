//! clingo's syntax tree of a program, copied into plain values.
//!
//! The `clingo` crate's own tree does not serve: it cannot look inside an atom or an aggregate, has no line for a
//! directive, and aborts on `#theory`. clingo's C interface can walk any node, so this calls that.

#![allow(unsafe_code)]

use std::ffi::{CStr, CString, c_char, c_void};
use std::ptr;

use clingo_sys as sys;

use super::engine::symbol_table;

/// Far deeper than a person nests terms, and shallow enough for every recursion over the tree.
const MAX_DEPTH: usize = 200;

/// The kinds of node that the checks tell apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Rule,
    Constant,
    Defined,
    External,
    Edge,
    /// `#heuristic` and `#project`, which rule out no answer.
    Advice,
    Show,
    Minimize,
    Script,
    Program,
    Theory,
    Literal,
    Atom,
    Aggregate,
    /// An element of an aggregate, or a conditional literal. It has variables of its own.
    Element,
    Function,
    /// `@name(...)`.
    Call,
    Pool,
    Interval,
    Division,
    Modulo,
    /// Any other operation on one or two terms.
    Operation,
    /// A term and one or more guards.
    Comparison,
    /// A relation and a term, in a comparison or beside an aggregate.
    Guard,
    Variable,
    /// A number, a string or a constant.
    Symbol,
    Other,
}

#[derive(Clone, Debug)]
pub struct Node {
    pub kind: Kind,
    pub line: usize,
    /// The name of a function, variable, constant or program part.
    pub name: String,
    /// As clingo prints it: without comments, and with brackets around every operation.
    pub text: String,
    /// In the order in which they are written.
    pub children: Vec<Node>,
}

impl Node {
    /// This node and all below it, parents first.
    pub fn all(&self) -> impl Iterator<Item = &Self> {
        self.all_outside(&[])
    }

    /// The same without the nodes of these `kinds`, and what is below them.
    pub fn all_outside<'a>(&'a self, kinds: &'a [Kind]) -> impl Iterator<Item = &'a Self> {
        let mut open = vec![self];
        std::iter::from_fn(move || {
            let node = open.pop()?;
            open.extend(node.children.iter().rev().filter(|child| !kinds.contains(&child.kind)));
            Some(node)
        })
    }
}

#[derive(Default)]
struct Parsed {
    statements: Vec<Node>,
    messages: Vec<String>,
}

/// The statements of `program`, or clingo's first complaint, in which the file is called `<string>`.
pub fn parse(program: &str) -> Result<Vec<Node>, String> {
    let program = CString::new(program).map_err(|_| "<string>:1: it is not text")?;
    let mut parsed = Parsed::default();
    let data = ptr::from_mut(&mut parsed).cast();
    let _turn = symbol_table();
    // SAFETY: `program` and `parsed` outlive the call, which makes one callback at a time.
    let is_parsed = unsafe {
        sys::clingo_ast_parse_string(
            program.as_ptr(),
            Some(on_statement),
            data,
            ptr::null_mut(),
            Some(on_message),
            data,
            1,
        )
    };
    if is_parsed { Ok(parsed.statements) } else { Err(parsed.messages.into_iter().next().unwrap_or_default()) }
}

unsafe extern "C" fn on_statement(statement: *mut sys::clingo_ast_t, data: *mut c_void) -> bool {
    // SAFETY: `data` is from `parse`, and the statement lives until this returns.
    let parsed = unsafe { &mut *data.cast::<Parsed>() };
    match Ast(statement).copy(1, 0) {
        Ok(node) => parsed.statements.push(node),
        Err(line) => parsed.messages.push(format!("<string>:{line}: terms are nested more than {MAX_DEPTH} deep")),
    }
    parsed.messages.is_empty()
}

unsafe extern "C" fn on_message(_: sys::clingo_warning_t, message: *const c_char, data: *mut c_void) {
    // SAFETY: `data` is from `parse`, and `message` is a C string.
    unsafe { (*data.cast::<Parsed>()).messages.push(CStr::from_ptr(message).to_string_lossy().into_owned()) }
}

/// A live node of clingo's. Each of its getters fails cleanly for an attribute of another type.
struct Ast(*mut sys::clingo_ast_t);

/// The value that `getter` writes, if it succeeds.
fn get<T>(getter: impl FnOnce(*mut T) -> bool) -> Option<T> {
    let mut value = std::mem::MaybeUninit::uninit();
    // SAFETY: clingo's getters write their result whenever they succeed.
    getter(value.as_mut_ptr()).then(|| unsafe { value.assume_init() })
}

// SAFETY, for each call below: the node is live, and each pointer is to room for the result.
impl Ast {
    /// Fails with the line at which the tree is too deep.
    fn copy(&self, line: usize, depth: usize) -> Result<Node, usize> {
        let mut node = Node { kind: self.kind(), line, name: String::new(), text: String::new(), children: Vec::new() };
        if let Some(location) = self.attribute(
            sys::clingo_ast_attribute_e_clingo_ast_attribute_location,
            sys::clingo_ast_attribute_get_location,
        ) {
            node.line = location.begin_line;
        }
        if let Some(name) =
            self.attribute(sys::clingo_ast_attribute_e_clingo_ast_attribute_name, sys::clingo_ast_attribute_get_string)
        {
            node.name = unsafe { CStr::from_ptr(name) }.to_string_lossy().into_owned();
        }
        let children = self.children();
        let copy = |child: &Self| if depth < MAX_DEPTH { child.copy(node.line, depth + 1) } else { Err(node.line) };
        let copies: Result<_, _> = children.iter().map(copy).collect();
        children.iter().for_each(|child| unsafe { sys::clingo_ast_release(child.0) });
        Ok(Node { children: copies?, text: self.text(), ..node })
    }

    fn attribute<T>(
        &self,
        attribute: sys::clingo_ast_attribute_e,
        getter: unsafe extern "C" fn(*mut sys::clingo_ast_t, sys::clingo_ast_attribute_t, *mut T) -> bool,
    ) -> Option<T> {
        get(|has| unsafe { sys::clingo_ast_has_attribute(self.0, attribute as _, has) }).filter(|&has| has)?;
        get(|value| unsafe { getter(self.0, attribute as _, value) })
    }

    /// The caller must release them.
    fn children(&self) -> Vec<Self> {
        let Some(kind) = get(|kind| unsafe { sys::clingo_ast_get_type(self.0, kind) }) else { return Vec::new() };
        // SAFETY: this constant table has an entry for each type of node, which lists its attributes.
        let attributes = unsafe {
            let constructor = &*sys::g_clingo_ast_constructors.constructors.add(kind as usize);
            std::slice::from_raw_parts(constructor.arguments, constructor.size)
        };
        let mut children = Vec::new();
        for &sys::clingo_ast_argument { attribute, type_ } in attributes {
            match type_ as _ {
                sys::clingo_ast_attribute_type_e_clingo_ast_attribute_type_ast => {
                    children.extend(self.attribute(attribute as _, sys::clingo_ast_attribute_get_ast));
                }
                sys::clingo_ast_attribute_type_e_clingo_ast_attribute_type_optional_ast => {
                    children.extend(self.attribute(attribute as _, sys::clingo_ast_attribute_get_optional_ast));
                }
                sys::clingo_ast_attribute_type_e_clingo_ast_attribute_type_ast_array => {
                    let size = self.attribute(attribute as _, sys::clingo_ast_attribute_size_ast_array).unwrap_or(0);
                    let at = |index| {
                        get(|child| unsafe { sys::clingo_ast_attribute_get_ast_at(self.0, attribute, index, child) })
                    };
                    children.extend((0..size).filter_map(at));
                }
                _ => {}
            }
        }
        children.into_iter().filter(|child| !child.is_null()).map(Self).collect()
    }

    fn text(&self) -> String {
        let size = get(|size| unsafe { sys::clingo_ast_to_string_size(self.0, size) }).unwrap_or(0);
        let mut bytes = vec![0_u8; size];
        unsafe { sys::clingo_ast_to_string(self.0, bytes.as_mut_ptr().cast(), size) };
        CStr::from_bytes_until_nul(&bytes).unwrap_or_default().to_string_lossy().into_owned()
    }

    fn kind(&self) -> Kind {
        let number = |attribute| self.attribute(attribute, sys::clingo_ast_attribute_get_number).unwrap_or(0);
        match get(|kind| unsafe { sys::clingo_ast_get_type(self.0, kind) }).unwrap_or(-1) as _ {
            sys::clingo_ast_type_e_clingo_ast_type_rule => Kind::Rule,
            sys::clingo_ast_type_e_clingo_ast_type_definition => Kind::Constant,
            sys::clingo_ast_type_e_clingo_ast_type_defined => Kind::Defined,
            sys::clingo_ast_type_e_clingo_ast_type_external => Kind::External,
            sys::clingo_ast_type_e_clingo_ast_type_edge => Kind::Edge,
            sys::clingo_ast_type_e_clingo_ast_type_heuristic
            | sys::clingo_ast_type_e_clingo_ast_type_project_atom
            | sys::clingo_ast_type_e_clingo_ast_type_project_signature => Kind::Advice,
            sys::clingo_ast_type_e_clingo_ast_type_show_signature
            | sys::clingo_ast_type_e_clingo_ast_type_show_term => Kind::Show,
            sys::clingo_ast_type_e_clingo_ast_type_minimize => Kind::Minimize,
            sys::clingo_ast_type_e_clingo_ast_type_script => Kind::Script,
            sys::clingo_ast_type_e_clingo_ast_type_program => Kind::Program,
            sys::clingo_ast_type_e_clingo_ast_type_theory_definition
            | sys::clingo_ast_type_e_clingo_ast_type_theory_atom => Kind::Theory,
            sys::clingo_ast_type_e_clingo_ast_type_literal => Kind::Literal,
            sys::clingo_ast_type_e_clingo_ast_type_symbolic_atom => Kind::Atom,
            sys::clingo_ast_type_e_clingo_ast_type_aggregate | sys::clingo_ast_type_e_clingo_ast_type_disjunction => {
                Kind::Aggregate
            }
            sys::clingo_ast_type_e_clingo_ast_type_conditional_literal
            | sys::clingo_ast_type_e_clingo_ast_type_body_aggregate_element
            | sys::clingo_ast_type_e_clingo_ast_type_head_aggregate_element => Kind::Element,
            sys::clingo_ast_type_e_clingo_ast_type_function => {
                match number(sys::clingo_ast_attribute_e_clingo_ast_attribute_external) {
                    0 => Kind::Function,
                    _ => Kind::Call,
                }
            }
            sys::clingo_ast_type_e_clingo_ast_type_pool => Kind::Pool,
            sys::clingo_ast_type_e_clingo_ast_type_interval => Kind::Interval,
            sys::clingo_ast_type_e_clingo_ast_type_binary_operation => {
                match number(sys::clingo_ast_attribute_e_clingo_ast_attribute_operator_type) as _ {
                    sys::clingo_ast_binary_operator_e_clingo_ast_binary_operator_division => Kind::Division,
                    sys::clingo_ast_binary_operator_e_clingo_ast_binary_operator_modulo => Kind::Modulo,
                    _ => Kind::Operation,
                }
            }
            sys::clingo_ast_type_e_clingo_ast_type_unary_operation => Kind::Operation,
            sys::clingo_ast_type_e_clingo_ast_type_comparison => Kind::Comparison,
            sys::clingo_ast_type_e_clingo_ast_type_guard => Kind::Guard,
            sys::clingo_ast_type_e_clingo_ast_type_variable => Kind::Variable,
            sys::clingo_ast_type_e_clingo_ast_type_symbolic_term => Kind::Symbol,
            _ => Kind::Other,
        }
    }
}

/// Makes the process wait, when it exits, for any thread that is grounding. Otherwise clingo's tables would be
/// destroyed under that thread.
pub fn wait_at_exit() {
    extern "C" fn wait() {
        super::engine::close_symbol_table();
    }
    // SAFETY: `wait` does not unwind. Handlers run last to first, so it runs before the tables' destructors.
    unsafe { libc::atexit(wait) };
}

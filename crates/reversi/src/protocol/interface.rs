//! What the protocols have in common.

use search_core::Limits;

/// The name by which the engine introduces itself.
pub const NAME: &str = "Searchlight";

/// Keeps other crates from implementing [`Protocol`].
pub trait Sealed {}

/// One conversation with a GUI. Only this crate implements it.
pub trait Protocol: Sealed {
    /// Acts on `line`, and passes each line of the reply to `say`. Returns `false` if the conversation is over.
    fn handle(&mut self, line: &str, limits: &Limits, say: &mut dyn FnMut(&str)) -> bool;

    /// Whether `line`, as soon as it is read, should cancel the searches of the lines before it.
    fn interrupts(line: &str) -> bool;
}

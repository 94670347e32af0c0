//! This module erases the type of a step, so that one journal can hold machines of any type.

/// A [`Step`](crate::Step) whose states and row are positions in its table.
#[derive(Clone, Copy)]
pub(super) struct UntypedStep {
    pub(super) source: usize,
    pub(super) target: usize,
    pub(super) row: Option<usize>,
    pub(super) transitioned: bool,
}

impl UntypedStep {
    /// A step that only says which state a machine is in.
    pub(super) fn at_rest(state: usize) -> Self {
        Self { source: state, target: state, row: None, transitioned: false }
    }
}

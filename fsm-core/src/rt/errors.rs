//! Carries an error from the `?` that gave it to the end of the call.
//!
//! A failing hook must not stop its transition, nor a failing region its siblings. So generated code
//! notes an error here and goes on, and asks whether there is one where the call may end.

use super::store::{Cells, Store};
use super::timers::Mark;
use crate::{Failure, StateMachine, TryQuery, TryRun, Unfinished};
use core::convert::Infallible;

/// The first error of a call. For a machine that cannot fail it has no size.
pub struct FirstError<E>(Option<E>);

impl<E> FirstError<E> {
    #[inline(always)]
    pub fn none() -> Self {
        Self(None)
    }

    #[inline(always)]
    pub fn is_set(&self) -> bool {
        self.0.is_some()
    }

    /// Keeps an error if it is the first.
    #[inline]
    pub fn note<T>(&mut self, result: Result<T, E>) -> Option<T> {
        result.map_err(|error| self.0.get_or_insert(error)).ok()
    }

    #[inline]
    pub fn or_error<T>(self, value: T) -> Result<T, E> {
        self.0.map_or(Ok(value), Err)
    }

    #[inline]
    pub fn or_error_at(self, taken: usize) -> Result<usize, (usize, E)> {
        self.or_error(taken).map_err(|error| (taken, error))
    }

    #[inline]
    pub fn or_unfinished<T>(self, value: T) -> Result<T, Unfinished<T, E>> {
        match self.0 {
            None => Ok(value),
            Some(error) => Err(Unfinished { value, error }),
        }
    }

    #[inline]
    pub fn or_failure<T, R>(self, sent: Result<T, R>) -> Result<T, Failure<R, E>> {
        self.or_error(sent).map_err(Failure::Failed)?.map_err(Failure::Rejected)
    }
}

// A parent's error type need not be `From<Infallible>`. Method lookup prefers this inherent
// method to the one of `PassesUp`, so a child that cannot fail needs no conversion.
impl FirstError<Infallible> {
    #[inline(always)]
    pub fn pass_to<P>(self, _: &mut FirstError<P>) {}
}

pub trait PassesUp<E> {
    fn pass_to<P: From<E>>(self, parent: &mut FirstError<P>);
}

impl<E> PassesUp<E> for FirstError<E> {
    #[inline]
    fn pass_to<P: From<E>>(self, parent: &mut FirstError<P>) {
        parent.note(self.or_error(()).map_err(P::from));
    }
}

/// What a parent with no error type asks of its regions.
#[diagnostic::on_unimplemented(
    message = "this region can fail, and its parent has no error type",
    label = "add `#[fsm(error = Type)]` to the parent, with a type that is `From` the child's error"
)]
pub trait NoError: Sized {
    #[inline(always)]
    fn rule_out(self) {}
}

#[diagnostic::do_not_recommend]
impl NoError for FirstError<Infallible> {}

/// Nothing has this trait. A machine `S` that can fail has the plain calls only with a context that
/// does, which gives them this message. Were the bound on `S`, the compiler would show that of `Run`.
///
/// It implies the supertraits of `Run` and `Query`, so that their impls compile.
#[diagnostic::on_unimplemented(
    message = "`{S}` can fail, so the calls that run its code begin with `try_`",
    label = "put `try_` before the name of this call, and handle the error",
    note = "in a `fleet::Pool`, make the `try_` call inside `with` or `advance_with`"
)]
pub trait NeverFails<S, E = ()>:
    Names<S, Named = S>
    + Names<
        S,
        Named: TryRun<Self, __Error = Infallible> + TryQuery<E, Self, __QueryError = Infallible>,
    >
{
}

/// Lets a trait imply bounds on a type other than `Self`, which a `where` clause cannot do.
pub trait Names<T> {
    type Named;
}

/// What code that must not fail evaluates to. User code cannot name it, so a `return` or `?` that a
/// macro hides from the derive fails to compile.
pub struct CannotFail<T>(pub T);

/// How to make a timer or a `done` due again, if the row that is running fails.
#[derive(Clone, Copy)]
pub enum Undo {
    Nothing,
    Mark(usize),
    /// The word that holds the start of an `every`'s period, and what it held.
    Word(usize, u64),
    /// The same for a named `every`, with its mark and with what the next word, its period, held.
    Named {
        word: usize,
        began: u64,
        period: u64,
        mark: usize,
    },
}

impl Undo {
    #[inline]
    pub fn apply<S: StateMachine>(self, store: &mut Store<S>) {
        match self {
            Self::Nothing => {}
            Self::Mark(mark) if store.marks.cells()[mark] == Mark::Off => {}
            Self::Mark(mark) => store.marks.cells_mut()[mark] = Mark::Waiting,
            Self::Word(word, start) => store.words.cells_mut()[word] = start,
            Self::Named { word, began, period, mark } => {
                let words = store.words.cells_mut();
                // A timer that the row has cancelled, or given another period, stays so.
                if words[word + 1] == period && store.marks.cells()[mark] != Mark::Off {
                    words[word] = began;
                }
            }
        }
    }
}

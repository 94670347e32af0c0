//! What the generated enums of states and of groups have in common.

use crate::StateMachine;
use crate::rt::store::Indexed;

/// The generated `<Enum>Tag` or `<Enum>Group`, as data: for a column, a message or a menu.
///
/// ```
/// use fsm_core::{StateMachine, Tag};
///
/// #[derive(StateMachine)]
/// enum Blink {
///     #[initial]
///     #[after(1s => Off)]
///     On,
///     #[after(1s => On)]
///     Off,
/// }
///
/// assert_eq!(BlinkTag::ALL, [BlinkTag::On, BlinkTag::Off]);
/// assert_eq!((BlinkTag::Off.index(), BlinkTag::Off.name()), (1, "Off"));
/// assert_eq!(BlinkTag::from_name("On"), Some(BlinkTag::On));
/// assert_eq!(BlinkTag::of(&Blink::Off), BlinkTag::Off);
/// ```
pub trait Tag: Indexed {
    /// Every value, in the order of their declaration.
    const ALL: &'static [Self] = Self::__ALL;

    /// The tag of a state, such as one that [`suspended`](crate::Machine::suspended) gives.
    #[inline]
    fn of<S: StateMachine<Tag = Self>>(state: &S) -> Self {
        state.__tag()
    }

    /// Its position in [`ALL`](Self::ALL), and in the states or the groups of the [`Table`](crate::Table).
    #[inline]
    fn index(self) -> usize {
        self.__index()
    }

    /// The name of the state or group.
    #[inline]
    fn name(self) -> &'static str {
        Self::__NAMES[self.__index()]
    }

    /// The value with exactly this name.
    fn from_name(name: &str) -> Option<Self> {
        Self::__NAMES.iter().position(|known| *known == name).map(|index| Self::__ALL[index])
    }
}

impl<T: Indexed> Tag for T {}

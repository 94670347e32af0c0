//! What the user wrote, with no name resolved yet.

use super::pattern::Pattern;
use crate::tokens::{Anchors, Code, is_punct, is_word, unwrapped};
use fsm_graph::{CheckSet, Depth};
use proc_macro2::{Ident, Span, TokenStream, TokenTree};
use syn::{GenericParam, Generics, Member, Type, Visibility};

pub struct Enum {
    pub ident: Ident,
    pub visibility: Visibility,
    pub generics: Generics,
    pub options: Options,
    pub shared: Behaviour,
    pub observers: Vec<Hook>,
    /// The `before` hooks.
    pub before: Vec<Hook>,
    pub dropped: Vec<Hook>,
    pub groups: Vec<Group>,
    pub states: Vec<State>,
    pub anchors: Anchors,
    pub inherited: Inherited,
}

/// Rust's own attributes on the enum that carry over to what we generate.
pub struct Inherited {
    /// Each `#[allow(..)]` or `#[expect(..)]` on the enum or a variant, which should cover the rows beside it.
    pub allowed_lints: TokenStream,
    pub non_exhaustive: bool,
}

/// Who reads the expansion.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Audience {
    #[default]
    Compiler,
    /// It gets no event alias and no repeated error, which only keep the compiler's errors down. It
    /// would take the alias for the event's definition, and show each copy of the error.
    Editor,
}

#[derive(Default)]
pub struct Options {
    pub audience: Audience,
    pub event: Setting<Type>,
    pub context: Setting<Type>,
    pub tag: Option<Ident>,
    pub library: Option<TokenStream>,
    pub allowed: CheckSet,
    pub exhaustive: Option<Ident>,
    pub rules: Vec<Rule>,
    pub typestate: Option<Typestate>,
    pub queue: Option<Capacity>,
    pub stack: Option<Capacity>,
    /// The parameters of `context = for<..> Type`.
    pub context_parameters: Vec<GenericParam>,
    pub error: Setting<Type>,
    /// The guards of `on` rows only read, so that `can` may run them.
    pub query: bool,
    /// What stands inside each attribute of the tag enum.
    pub tag_attributes: Vec<Vec<TokenTree>>,
    pub asynchronous: bool,
    /// Every state and group keeps a clock.
    pub clock: bool,
}

/// An option that takes a value.
#[derive(Default)]
pub enum Setting<T> {
    #[default]
    Absent,
    Given(T),
    /// Its error has been reported.
    Malformed,
}

/// The size of a queue or a stack.
pub struct Capacity {
    pub keyword: Ident,
    /// A constant expression.
    pub count: TokenStream,
}

pub struct Rule {
    /// `None` for `_`.
    pub subject: Option<Ident>,
    pub claim: fsm_graph::Rule,
    pub object: Ident,
    pub source: Code,
}

pub struct Typestate {
    pub keyword: Ident,
    pub events: Vec<ListedEvent>,
}

/// An event's data, as `typestate(..)` lists it.
pub struct ListedEvent {
    pub ident: Ident,
    pub form: Form,
    pub parameters: Vec<(Ident, TokenStream)>,
}

/// How a variant or a target is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Unit,
    Tuple,
    Struct,
}

pub struct Group {
    pub ident: Ident,
    pub members: Vec<Ident>,
    pub behaviour: Behaviour,
}

pub struct State {
    pub variant: Variant,
    /// Each `#[initial]` on it.
    pub initial: Vec<TokenStream>,
    pub behaviour: Behaviour,
}

pub struct Variant {
    pub ident: Ident,
    pub name: String,
    pub docs: TokenStream,
    pub form: Form,
    pub discriminant: Option<TokenStream>,
    pub fields: Vec<Field>,
    pub terminal: bool,
    pub allowed: CheckSet,
}

impl Variant {
    /// The position of the field that rows know by this name.
    pub fn field(&self, name: &str) -> Option<usize> {
        self.fields.iter().position(|field| field.name == name)
    }
}

pub struct Field {
    pub member: Member,
    /// What rows call it: its name, or `_0`.
    pub name: String,
    pub span: Span,
    pub ty: TokenStream,
    pub docs: TokenStream,
    /// For a `#[region]`, the `Child` of `Machine<Child>`.
    pub region: Option<TokenStream>,
    pub link: RegionLink,
}

/// How a region is joined to its parent: the options of `#[region(..)]`.
#[derive(Default)]
pub struct RegionLink {
    /// With none, the child gets the parent's events as they are.
    pub mappings: Vec<Mapping>,
    pub context: Option<Code>,
    pub bubble: Option<Ident>,
}

impl RegionLink {
    /// The `place` of `context = &mut place`, which `can` borrows by `&`.
    pub fn shared_context(&self) -> Option<Vec<TokenTree>> {
        match &unwrapped(&self.context.as_ref()?.tokens)[..] {
            [ampersand, mode, place @ ..] if is_punct(ampersand, '&') && is_word(mode, "mut") => {
                Some(place.to_vec())
            }
            _ => None,
        }
    }
}

/// `on(pattern if guard => expression)`, which turns an event of the parent into one of the child.
pub struct Mapping {
    pub keyword: Ident,
    pub pattern: Pattern,
    pub guard: Option<Code>,
    pub expression: Code,
}

/// The rows and hooks of a state, a group or the enum.
#[derive(Default)]
pub struct Behaviour {
    pub rows: Vec<Row>,
    /// A list for each phase.
    pub hooks: [Vec<Hook>; Phase::ALL.len()],
    /// A row was too malformed to keep, so where this owner leads is unknown.
    pub lost_a_row: bool,
    /// A `#[region]` was not a machine, so the fields that targets must fill are unknown.
    pub lost_a_region: bool,
}

/// The moments at which a state, a group or the enum can run hooks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    Enter,
    Exit,
    Suspend,
    Wake,
}

impl Phase {
    pub const ALL: [Self; 4] = [Self::Enter, Self::Exit, Self::Suspend, Self::Wake];

    /// Whether hooks run from the outside in, with regions last. The others run the opposite way.
    pub fn goes_inwards(self) -> bool {
        matches!(self, Self::Enter | Self::Wake)
    }

    pub fn keyword(self) -> &'static str {
        match self {
            Self::Enter => "enter",
            Self::Exit => "exit",
            Self::Suspend => "suspend",
            Self::Wake => "wake",
        }
    }
}

pub struct Hook {
    pub keyword: Ident,
    /// If it is written as a closure, what stands between the bars.
    pub parameter: Option<Code>,
    pub code: Code,
}

pub struct Row {
    pub head: Head,
    pub body: Body,
}

/// When a row fires.
pub struct Head {
    pub keyword: Ident,
    /// All that stands between the attribute's parentheses.
    pub source: Code,
    pub trigger: Trigger,
    pub guard: Option<Code>,
    /// The names that its pattern, condition and guard bind.
    pub bindings: Vec<Ident>,
}

pub enum Trigger {
    On(Pattern),
    /// An `on` that fires once for a run of events. Its one binding, if it has one, is that slice.
    Run(Pattern),
    Defer(Pattern),
    When(Code),
    Always(Option<Code>),
    After(Time),
    Update,
    Every(Time),
    Done,
}

pub struct Time {
    pub name: Option<Ident>,
    pub code: Code,
    /// Known if it is a literal such as `5s`.
    pub nanos: Option<u64>,
}

pub enum Body {
    /// A block, the work of an `update` or `every`, or nothing for `defer`.
    Stay(Code),
    Go {
        attempt: Option<Attempt>,
        action: Code,
        target: Target,
    },
    Choice(Choice),
}

/// The statements of a `try` body, which run before the exit hooks.
pub struct Attempt {
    pub statements: Code,
    /// What its top-level `let`s bind.
    pub bindings: Vec<Ident>,
}

pub enum Target {
    Direct(Entry),
    Push(Entry),
    Pop,
    PopAll(Entry),
    History { group: Ident, depth: Depth, default: Option<Entry> },
}

/// A state or group to enter, and the values for its fields.
pub struct Entry {
    pub ident: Ident,
    pub form: Form,
    pub values: Vec<Value>,
    pub rest: Option<Rest>,
}

/// How a target fills the fields that it does not name.
#[derive(Clone, Copy)]
pub enum Rest {
    /// The `..` at this span.
    Default(Span),
    /// The `..self` at this span.
    Source(Span),
}

pub struct Value {
    /// `None` in a tuple. For the shorthand `{ x }` it is also the code.
    pub label: Option<Ident>,
    pub code: Code,
}

pub struct Choice {
    pub expression: Code,
    /// `move`: the exits run first, and the expression owns the fields.
    pub moves: bool,
    pub ident: Ident,
    /// `None` where a row reuses a choice.
    pub members: Option<Vec<Ident>>,
}

//! `code!`, which is like `quote!`, but has locals that user code cannot see or hide.
//!
//! `quote!` turns into a function call for each token, and every user's clean build would have to
//! compile thousands of them. Here a use is one call, with the template as a string and a list of
//! the variables in it. Repetitions do not nest, and each variable in one is a list or an iterator.

use crate::tokens::{contents, is_punct, starts_with, trees};
use proc_macro2::{Delimiter, Group, Ident, Literal, Punct, Spacing, Span, TokenStream, TokenTree};
use quote::{ToTokens, TokenStreamExt};
use std::cell::RefCell;
use std::ops::Range;
use std::rc::Rc;

/// Like `quote!`, with locals that user code cannot see or hide.
macro_rules! code {
    ($($tokens:tt)*) => {
        $crate::expand::template::fill(stringify!($($tokens)*), variables!([] once $($tokens)*))
    };
}

/// Like `code!`, with errors in it reported at a place in the user's source.
macro_rules! code_at {
    ($place:expr => $($tokens:tt)*) => {
        $crate::expand::template::fill_at(
            $place,
            stringify!($($tokens)*),
            variables!([] once $($tokens)*),
        )
    };
}

/// Like `code!`, but user code can see the locals, as it can those of `quote!`.
macro_rules! visible_code {
    ($($tokens:tt)*) => {
        $crate::expand::template::fill_visible(stringify!($($tokens)*), variables!([] once $($tokens)*))
    };
}

/// The value of each `#name` in a template, in order. It takes the values found so far, whether it
/// is inside a repetition, and the tokens that are left.
macro_rules! variables {
    ([$($found:tt)*] once) => { &[$($found)*] };
    ([$($found:tt)*] once # $name:ident $($rest:tt)*) => {
        variables!([$($found)* &$name,] once $($rest)*)
    };
    ([$($found:tt)*] repeated # $name:ident $($rest:tt)*) => {
        variables!([$($found)* &{
            #[allow(unused_imports)]
            use $crate::expand::template::{RepeatIterator as _, RepeatSlice as _};
            $name.repeated()
        },] repeated $($rest)*)
    };
    ($found:tt once # ($($inner:tt)*) $($rest:tt)*) => {
        variables!($found repeated $($inner)* @end_of_repetition $($rest)*)
    };
    ($found:tt repeated # ($($inner:tt)*) $($rest:tt)*) => {
        compile_error!("repetitions do not nest")
    };
    ($found:tt repeated @end_of_repetition $($rest:tt)*) => { variables!($found once $($rest)*) };
    ($found:tt $mode:tt ($($inner:tt)*) $($rest:tt)*) => { variables!($found $mode $($inner)* , $($rest)*) };
    ($found:tt $mode:tt [$($inner:tt)*] $($rest:tt)*) => { variables!($found $mode $($inner)* , $($rest)*) };
    ($found:tt $mode:tt {$($inner:tt)*} $($rest:tt)*) => { variables!($found $mode $($inner)* , $($rest)*) };
    ($found:tt $mode:tt $other:tt $($rest:tt)*) => { variables!($found $mode $($rest)*) };
}

/// What a `#name` stands for.
pub trait Value {
    /// How many rounds of a repetition it can fill.
    fn rounds(&self) -> usize;

    fn write(&self, round: usize, output: &mut TokenStream);
}

impl<T: ToTokens> Value for T {
    fn rounds(&self) -> usize {
        1
    }

    fn write(&self, _: usize, output: &mut TokenStream) {
        self.to_tokens(output);
    }
}

/// An item for each round of a repetition.
pub struct Items<T>(Vec<T>);

impl<T: ToTokens> Value for Items<T> {
    fn rounds(&self) -> usize {
        self.0.len()
    }

    fn write(&self, round: usize, output: &mut TokenStream) {
        self.0[round].to_tokens(output);
    }
}

// These two traits share a method's name, so that a variable's type picks one: a repetition uses
// up an iterator, but only borrows a list.

pub trait RepeatIterator: Iterator + Sized {
    fn repeated(self) -> Items<Self::Item> {
        let mut items = Vec::new();
        for item in self {
            items.push(item);
        }
        Items(items)
    }
}

impl<I: Iterator> RepeatIterator for I {}

pub trait RepeatSlice<T> {
    fn repeated(&self) -> Items<&T>;
}

impl<T> RepeatSlice<T> for [T] {
    fn repeated(&self) -> Items<&T> {
        self.iter().repeated()
    }
}

pub fn fill(template: &'static str, values: &[&dyn Value]) -> TokenStream {
    Filling { span: Span::mixed_site(), values }.stream(&pieces(template), 0)
}

pub fn fill_at(place: Span, template: &'static str, values: &[&dyn Value]) -> TokenStream {
    Filling { span: Span::mixed_site().located_at(place), values }.stream(&pieces(template), 0)
}

pub fn fill_visible(template: &'static str, values: &[&dyn Value]) -> TokenStream {
    Filling { span: Span::call_site(), values }.stream(&pieces(template), 0)
}

/// A part of a template. It holds no tokens, because those last for only one call of the derive.
enum Piece {
    Word(String),
    Literal(String),
    Punct(char, Spacing),
    Group(Delimiter, Vec<Piece>),
    /// A position in the list of values.
    Variable(usize),
    Repetition {
        body: Vec<Piece>,
        separator: Vec<Piece>,
        variables: Range<usize>,
    },
}

/// A template that has been read.
struct Known {
    template: &'static str,
    pieces: Rc<Vec<Piece>>,
}

/// Reads each template once, since a large table fills some of them thousands of times.
///
/// A derive runs unoptimised, where a map of texts would take longer than filling the template. So
/// a template is found by its address.
fn pieces(template: &'static str) -> Rc<Vec<Piece>> {
    const BUCKETS: usize = 509;
    thread_local! {
        static KNOWN: RefCell<[Vec<Known>; BUCKETS]> = const { RefCell::new([const { Vec::new() }; BUCKETS]) };
    }
    KNOWN.with_borrow_mut(|buckets| {
        let bucket = &mut buckets[template.as_ptr().addr() % BUCKETS];
        for known in bucket.iter() {
            if known.template == template {
                return Rc::clone(&known.pieces);
            }
        }
        let tokens: TokenStream = template.parse().expect("`stringify!` gives valid tokens");
        let pieces = Rc::new(read(&trees(tokens), &mut 0));
        bucket.push(Known { template, pieces: Rc::clone(&pieces) });
        pieces
    })
}

/// `count` is the number of variables so far.
fn read(mut tokens: &[TokenTree], count: &mut usize) -> Vec<Piece> {
    let mut pieces = Vec::new();
    while let [first, rest @ ..] = tokens {
        let mut length = 1;
        match (first, rest) {
            (_, [TokenTree::Ident(_), ..]) if is_punct(first, '#') => {
                pieces.push(Piece::Variable(*count));
                *count += 1;
                length = 2;
            }
            (_, [TokenTree::Group(group), after @ ..])
                if is_punct(first, '#') && group.delimiter() == Delimiter::Parenthesis =>
            {
                let star = after.iter().position(|token| is_punct(token, '*'));
                let star = star.expect("a repetition ends with `*`");
                let start = *count;
                let (body, separator) =
                    (read(&contents(group), count), read(&after[..star], count));
                pieces.push(Piece::Repetition { body, separator, variables: start..*count });
                length = star + 3;
            }
            (TokenTree::Punct(punct), _) if punct.as_char() == '\'' => {
                pieces.push(Piece::Punct('\'', Spacing::Joint));
            }
            (TokenTree::Punct(punct), _) => match long_operator(punct, tokens) {
                Some(operator) => {
                    length = operator.len();
                    for (at, symbol) in operator.char_indices() {
                        let spacing = if at + 1 < length { Spacing::Joint } else { Spacing::Alone };
                        pieces.push(Piece::Punct(symbol, spacing));
                    }
                }
                None => pieces.push(Piece::Punct(punct.as_char(), Spacing::Alone)),
            },
            (TokenTree::Ident(word), _) => pieces.push(Piece::Word(word.to_string())),
            (TokenTree::Literal(literal), _) => pieces.push(Piece::Literal(literal.to_string())),
            (TokenTree::Group(group), _) => {
                pieces.push(Piece::Group(group.delimiter(), read(&contents(group), count)));
            }
        }
        tokens = &tokens[length..];
    }
    pieces
}

/// The operator of several symbols that begins at `first`. Other symbols that touch must not be
/// joined, or `&#name` would make `&&` of a value that begins with `&`.
fn long_operator(first: &Punct, tokens: &[TokenTree]) -> Option<&'static str> {
    const LONGEST_FIRST: &[&str] = &[
        "..=", "...", "<<=", ">>=", "::", "=>", "->", "<-", "==", "!=", "<=", ">=", "&&", "||",
        "..", "<<", ">>", "+=", "-=", "*=", "/=", "%=", "^=", "&=", "|=",
    ];
    if first.spacing() == Spacing::Alone {
        return None;
    }
    LONGEST_FIRST.iter().find(|operator| starts_with(tokens, operator)).copied()
}

struct Filling<'a> {
    span: Span,
    values: &'a [&'a dyn Value],
}

impl Filling<'_> {
    fn stream(&self, pieces: &[Piece], round: usize) -> TokenStream {
        let mut output = TokenStream::new();
        self.write(pieces, round, &mut output);
        output
    }

    fn write(&self, pieces: &[Piece], round: usize, output: &mut TokenStream) {
        for piece in pieces {
            match piece {
                Piece::Word(word) => output.append(Ident::new(word, self.span)),
                Piece::Literal(text) => {
                    let mut literal: Literal = text.parse().expect("it was read as a literal");
                    literal.set_span(self.span);
                    output.append(literal);
                }
                Piece::Punct(symbol, spacing) => {
                    let mut punct = Punct::new(*symbol, *spacing);
                    punct.set_span(self.span);
                    output.append(punct);
                }
                Piece::Group(delimiter, inner) => {
                    let mut group = Group::new(*delimiter, self.stream(inner, round));
                    group.set_span(self.span);
                    output.append(group);
                }
                Piece::Variable(index) => self.values[*index].write(round, output),
                Piece::Repetition { body, separator, variables } => {
                    let rounds = self.values[variables.clone()].iter().map(|it| it.rounds());
                    for round in 0..rounds.min().unwrap_or(0) {
                        if round > 0 {
                            self.write(separator, round, output);
                        }
                        self.write(body, round, output);
                    }
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use quote::quote;

    /// Compares the tokens, and the spacing of each symbol.
    macro_rules! assert_as_quote {
        ($($tokens:tt)*) => {
            assert_eq!(describe(code!($($tokens)*)), describe(quote!($($tokens)*)))
        };
    }

    fn describe(tokens: proc_macro2::TokenStream) -> Vec<String> {
        use proc_macro2::TokenTree;
        let one = |token| match token {
            TokenTree::Group(it) => format!("{:?} {:?}", it.delimiter(), describe(it.stream())),
            TokenTree::Punct(it) => format!("{it} {:?}", it.spacing()),
            other => other.to_string(),
        };
        tokens.into_iter().map(one).collect()
    }

    #[test]
    fn fixed_tokens_are_those_of_quote() {
        assert_as_quote!();
        assert_as_quote!(
            #[doc = "a # b"]
            fn f<'a>(_: &'a Vec<Vec<u8>>) -> &&'_ u8 {
                'x: { 0u8..=b'#' }
            }
        );
        assert_as_quote!(a::<b>::c(&*d, !-1.5)?; e >>= f <<= g != h; |_| ..; x.0.1 => ::y<-1>);
    }

    #[test]
    fn variables_are_filled_as_by_quote() {
        let (one, nothing) = (quote!(&a), None::<u8>);
        let (list, short, empty) = (vec![1, 2, 3], ["x", "y"], [0u8; 0]);
        assert_as_quote!(&#one <#nothing> [{ (#one) }] #one);
        assert_as_quote!(#(#list)* #(#list),* #(#list)&&* #(#empty),* * #one);
        assert_as_quote!(#(x (#list: [#short]) #list;)* #(#short)::*);
    }

    #[test]
    fn a_repetition_uses_up_an_iterator() {
        let doubled = [1u8, 2].into_iter().map(|number| number * 2);
        assert_eq!(code!(#(#doubled)|*).to_string(), "2u8 | 4u8");
    }
}

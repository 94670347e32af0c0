//! Tests the doc comments on generated types, which no program can read.

use quote::quote;

fn expansion() -> String {
    let input = quote! {
        #[fsm(event = Input, typestate)]
        enum Order {
            #[doc = "Being filled."]
            #[initial]
            #[on(Pay if *price < 9 || "</code>`".is_empty() => pick() -> enum Next { Cart, Paid })]
            Cart {
                #[doc = "In cents."]
                price: u32,
            },
            #[terminal]
            Paid,
        }
    };
    crate::derive(input).to_string()
}

#[test]
fn typestates_and_choices_carry_the_variants_comments() {
    let expansion = expansion();
    let on_struct = quote! {
        #[doc = "Being filled."] #[doc = ""] #[doc = "The state `Order::Cart` as a type."] struct OrderCart
    };
    let on_choice = quote!(
        #[doc = "Being filled."]
        Cart {
            #[doc = "In cents."]
            price: u32
        }
    );
    for expected in [on_struct, on_choice] {
        assert!(expansion.contains(&expected.to_string()), "no `{expected}`");
    }
}

#[test]
fn the_tags_page_shows_the_table_with_guards_as_text() {
    let row = "| `Cart` (initial) | <code>on Pay if &#42;price &#60; 9 &#124;&#124; &#34;&#60;&#47;code&#62;&#96;&#34;\
               &#46;is&#95;empty&#40;&#41;</code> | `Cart` or `Paid` |";
    assert!(expansion().contains(row));
}

//! Data as strings of numbers, which the run time's `unpack_` functions read.

use crate::model::{Node, Owner};
use proc_macro2::{Literal, TokenStream};
use quote::ToTokens;

/// A list of records, all with as many numbers. As tokens, it is a byte string.
#[derive(Default)]
pub struct Records {
    bytes: Vec<u8>,
    pub count: usize,
}

impl Records {
    pub fn push(&mut self, record: &[usize]) {
        for &number in record {
            self.bytes.extend_from_slice(&[
                number as u8,
                (number >> 8) as u8,
                (number >> 16) as u8,
            ]);
        }
        self.count += 1;
    }
}

impl ToTokens for Records {
    fn to_tokens(&self, output: &mut TokenStream) {
        Literal::byte_string(&self.bytes).to_tokens(output);
    }
}

/// The group's position plus one, or zero.
pub fn enclosing_group(node: &Node) -> usize {
    match node.parent {
        Owner::Group(group) => group + 1,
        _ => 0,
    }
}

//! Packs data into byte strings of 24-bit numbers, which the run time's `unpack_` functions read.

use crate::model::{Node, Owner};
use proc_macro2::{Literal, TokenStream};
use quote::ToTokens;

/// A list of records that each hold the same count of numbers. It is emitted as a byte string.
#[derive(Default)]
pub struct Records {
    bytes: Vec<u8>,
    pub count: usize,
}

impl Records {
    pub fn push(&mut self, record: &[usize]) {
        for &number in record {
            self.bytes.extend(&number.to_le_bytes()[..3]);
        }
        self.count += 1;
    }
}

impl ToTokens for Records {
    fn to_tokens(&self, output: &mut TokenStream) {
        Literal::byte_string(&self.bytes).to_tokens(output);
    }
}

/// The position of the group around a node plus one, or zero if it is in no group.
pub fn enclosing_group(node: &Node) -> usize {
    match node.parent {
        Owner::Group(group) => group + 1,
        Owner::Machine | Owner::State(_) => 0,
    }
}

//! `#[rustfmt::skip]` and `#[rustfmt::skip::attributes(..)]`, which `fmt` obeys as rustfmt does.

use syn::punctuated::Punctuated;
use syn::{Attribute, Ident, Meta, Token};

/// What is to be skipped at some place in a file.
#[derive(Clone, Default)]
pub struct Skips {
    pub everything: bool,
    attributes: Vec<Ident>,
}

impl Skips {
    /// What is to be skipped inside something with these attributes.
    pub fn and(&self, attrs: &[Attribute]) -> Self {
        let mut skips = self.clone();
        attrs.iter().for_each(|attr| skips.add(&attr.meta));
        skips
    }

    pub fn cover(&self, attr: &Attribute) -> bool {
        self.everything || self.attributes.iter().any(|name| attr.path().is_ident(name))
    }

    fn add(&mut self, meta: &Meta) {
        let is = |path: &[&str]| meta.path().segments.iter().map(|it| &it.ident).eq(path);
        let arguments = || {
            let list = meta.require_list().ok();
            list.and_then(|it| {
                it.parse_args_with(Punctuated::<Meta, Token![,]>::parse_terminated).ok()
            })
        };
        if is(&["rustfmt", "skip"]) || is(&["rustfmt_skip"]) {
            self.everything = true;
        } else if is(&["rustfmt", "skip", "attributes"]) {
            self.attributes.extend(
                arguments().iter().flatten().filter_map(|it| it.path().get_ident().cloned()),
            );
        } else if is(&["cfg_attr"]) {
            arguments().iter().flatten().skip(1).for_each(|it| self.add(it));
        }
    }
}

//! Resolves a target to a state, and finds a value for each of its fields.

use super::names::Places;
use super::{
    Chart, Depth, Entry, Field, Fill, Form, Machine, Owner, Target, Variant, history_keyword,
};
use crate::errors::{Errors, list, suggestion};
use crate::parse::syntax::{self, Rest};
use crate::tokens::{Anchors, Code, unraw};
use proc_macro2::Ident;
use syn::Member;

/// An error has been reported. It holds the state that was probably meant.
type Resolved<T> = Result<T, Option<usize>>;

pub fn resolve(
    machine: &Machine,
    target: syntax::Target,
    places: &Places,
    errors: &mut Errors,
) -> Target {
    let mut resolver = Resolver { machine, places, errors };
    let resolved = match target {
        syntax::Target::Direct(entry) => resolver.entry(entry).map(Target::Direct),
        syntax::Target::Push(entry) => resolver.entry(entry).map(Target::Push),
        syntax::Target::Pop => Ok(Target::Pop),
        syntax::Target::PopAll(entry) => resolver.entry(entry).map(Target::PopAll),
        syntax::Target::History { group, depth, default } => {
            resolver.history(&group, depth, default)
        }
    };
    resolved.unwrap_or_else(|likely| Target::Unknown { likely })
}

pub fn history_slots(machine: &Machine) -> Vec<(usize, Depth)> {
    let mut deepest = vec![None; machine.groups.len()];
    for row in &machine.rows {
        let Some((group, depth)) = row.history_target() else { continue };
        if deepest[group] != Some(Depth::Deep) {
            deepest[group] = Some(depth);
        }
    }
    (0..deepest.len()).filter_map(|group| Some((group, deepest[group]?))).collect()
}

struct Resolver<'a> {
    machine: &'a Machine,
    places: &'a Places,
    errors: &'a mut Errors,
}

impl Resolver<'_> {
    fn entry(&mut self, written: syntax::Entry) -> Resolved<Entry> {
        let found = self.places.find(&written.ident, self.errors);
        let named = found.map_err(|likely| self.machine.first_state(likely?))?;
        let state = self.machine.first_state(named).ok_or(None)?;
        let variant = &self.machine.states[state].variant;
        let mut ident = variant.ident.clone();
        ident.set_span(written.ident.span());
        let fills =
            fills(variant, written, &self.machine.anchors, self.errors).ok_or(Some(state))?;
        Ok(Entry { named, state, ident, fills })
    }

    fn history(
        &mut self,
        ident: &Ident,
        depth: Depth,
        default: Option<syntax::Entry>,
    ) -> Resolved<Target> {
        let is_group = |place| matches!(place, Owner::Group(_));
        if self.machine.groups.is_empty() && self.places.get(ident).is_none() {
            self.errors.add(ident, format!("unknown group `{ident}`; declare it on the enum: `#[group({ident} = [First, Second])]`"));
            return Err(None);
        }
        let owner =
            self.places.find_among(ident, "group", is_group, self.errors).map_err(|_| None)?;
        let Owner::Group(group) = owner else {
            let message = format!(
                "`{ident}` is a state, and history belongs to a group; declare one: `#[group(Name = [{ident}, ..])]`"
            );
            self.errors.add(ident, message);
            return Err(None);
        };
        if default.is_none() {
            let advice = format!(
                "give a default with its fields, as in `{}({ident}, State {{ .. }})`",
                history_keyword(depth)
            );
            self.needs_no_values(owner, ident, "with nothing to restore, this enters", &advice)?;
        }
        if depth == Depth::Shallow {
            let advice = "use `deep_history`, or list a state with no fields first";
            for &member in &self.machine.groups[group].members {
                if !is_group(member) {
                    continue;
                }
                let cause = format!(
                    "shallow history restarts `{}`, which enters",
                    self.machine.name(member)
                );
                self.needs_no_values(member, ident, &cause, advice)?;
            }
        }
        let first = syntax::Entry {
            ident: ident.clone(),
            form: Form::Unit,
            values: Vec::new(),
            rest: None,
        };
        let written = default.unwrap_or(first);
        let default_ident = written.ident.clone();
        let default = self.entry(written)?;
        if !self.machine.encloses(owner, default.named) {
            let message = format!(
                "the default `{default_ident}` is not in the group `{ident}`; name one of its states"
            );
            self.errors.add(default_ident, message);
            return Err(None);
        }
        Ok(Target::History { group, depth, default })
    }

    fn needs_no_values(
        &mut self,
        group: Owner,
        place: &Ident,
        cause: &str,
        advice: &str,
    ) -> Resolved<()> {
        let state = self.machine.first_state(group).ok_or(None)?;
        let variant = &self.machine.states[state].variant;
        let Some(field) = variant.fields.iter().find(|field| field.region.is_none()) else {
            return Ok(());
        };
        let message = format!(
            "{cause} `{}`, whose field `{}` has no value; {advice}",
            variant.name, field.name
        );
        self.errors.add(place, message);
        Err(None)
    }
}

fn fills(
    variant: &Variant,
    written: syntax::Entry,
    anchors: &Anchors,
    errors: &mut Errors,
) -> Option<Vec<(usize, Fill)>> {
    let syntax::Entry { ident, form, values, rest } = written;
    let (state, fields) = (&variant.name, &variant.fields);
    let example = || example(&ident, variant);
    if !values.is_empty()
        && (form != variant.form || (form == Form::Tuple && values.len() > fields.len()))
    {
        let has = match (variant.form, fields.len()) {
            (_, 0) => "no fields".to_owned(),
            (Form::Struct, _) => "named fields".to_owned(),
            (_, 1) => "one unnamed field".to_owned(),
            (_, count) => format!("{count} unnamed fields"),
        };
        errors.add(&ident, format!("`{state}` has {has}; write `{}`", example()));
        return None;
    }

    let mut fills: Vec<(usize, Fill)> = Vec::new();
    for (position, syntax::Value { label, code }) in values.into_iter().enumerate() {
        let name = label.as_ref().map_or_else(|| format!("_{position}"), unraw);
        let Some(field) = variant.field(&name) else {
            let mut message = format!("`{state}` has no field `{name}`");
            if errors.can_suggest() {
                let names = fields.iter().map(|field| field.name.as_str()).collect::<Vec<_>>();
                message = format!("{message}; {}", suggestion(&name, &names).1);
            }
            errors.add(&label, message);
            return None;
        };
        if fills.iter().any(|fill| fill.0 == field) {
            errors.add(&label, format!("the field `{name}` is given twice; remove one"));
            return None;
        }
        fills.push((field, Fill::Given { label, code }));
    }
    let mut missing = Vec::new();
    for (index, Field { name, region, member, .. }) in fields.iter().enumerate() {
        match (region, rest) {
            _ if fills.iter().any(|fill| fill.0 == index) => {}
            (_, Some(Rest::Source(place))) => {
                let mut ident = match member {
                    Member::Named(ident) => ident.clone(),
                    Member::Unnamed(_) => Ident::new(name, place),
                };
                ident.set_span(anchors.binding(name, place));
                fills.push((index, Fill::Carried(Code::new(&[ident.into()]))));
            }
            (Some(_), _) => fills.push((index, Fill::FreshRegion)),
            (None, Some(Rest::Default(dots))) => fills.push((index, Fill::Default(dots))),
            (None, None) => missing.push(name.clone()),
        }
    }
    if !missing.is_empty() {
        let noun = if missing.len() == 1 { "field" } else { "fields" };
        let missing = list(&missing, "and");
        let advice = format!("write `{}`, or end the list with `..` to use `Default`", example());
        errors.add(&ident, format!("`{state}` needs a value for its {noun} {missing}; {advice}"));
        return None;
    }
    Some(fills)
}

fn example(ident: &Ident, variant: &Variant) -> String {
    let mut values = Vec::new();
    for field in &variant.fields {
        match variant.form {
            Form::Struct if field.region.is_some() => {}
            Form::Struct => values.push(format!("{}: value", field.name)),
            Form::Unit | Form::Tuple => values.push("value".to_owned()),
        }
    }
    match variant.form {
        Form::Unit => ident.to_string(),
        Form::Tuple => format!("{ident}({})", values.join(", ")),
        Form::Struct => format!("{ident} {{ {} }}", values.join(", ")),
    }
}

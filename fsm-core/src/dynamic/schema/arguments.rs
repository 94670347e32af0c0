//! This module writes the schema of a function's arguments, from what probes find out about their
//! type. Where a probe learns nothing, the schema allows anything and leaves the rest to loading.

use super::parts::{any_of, list_of, names, of_type, or_null, table};
use super::probe::{Finding, Goal, Names, ProbeFn, Request, Turn};
use crate::dynamic::prelude::*;
use crate::dynamic::syntax::MAX_DEPTH;
use crate::dynamic::uses::USE;
use serde_json::{Value, json};

/// The ways to write one function.
pub(super) struct Call {
    /// Whether its name is enough, as no argument is known to be required.
    pub(super) may_be_bare: bool,
    /// The table with `use`.
    pub(super) table: Value,
}

impl Call {
    pub(super) fn new(name: &str, probe: ProbeFn) -> Self {
        let mut walk = Walk { probe, route: Vec::new(), around: Vec::new() };
        let is_optional = walk.request() == Request::Optional;
        walk.route.extend(is_optional.then_some(Turn::Inside));
        let mut table = match walk.request() {
            Request::Struct(..) | Request::Map | Request::Unit => walk.schema(),
            _ => of_type("object"),
        };
        let mut required = Vec::from([json!(USE)]);
        if let Some(keywords) = table.as_object_mut().filter(|_| is_optional) {
            keywords.retain(|keyword, _| keyword != "required" && keyword != "allOf");
        }
        let fields = table["required"].as_array().into_iter().flatten();
        required.extend(fields.filter(|&key| key != USE).cloned());
        let may_be_bare = required.len() == 1 && table.get("allOf").is_none();
        table["required"] = required.into();
        table["properties"][USE] = json!({ "enum": [name] });
        Self { may_be_bare, table }
    }
}

/// A visit to every part of a type.
struct Walk {
    probe: ProbeFn,
    route: Vec<Turn>,
    /// What was requested at each turn of the route.
    around: Vec<Request>,
}

impl Walk {
    fn request(&self) -> Request {
        match (self.probe)(&self.route, Goal::Ask) {
            Finding::Requested(request) => request,
            Finding::Missing(_) | Finding::Filled | Finding::Refused => Request::Any,
        }
    }

    fn at<T>(&mut self, turn: Turn, visit: fn(&mut Self) -> T) -> T {
        self.route.push(turn);
        let found = visit(self);
        self.route.pop();
        found
    }

    fn schema(&mut self) -> Value {
        let request = self.request();
        let is_named = matches!(request, Request::Struct(..) | Request::Enum(..));
        if is_named && self.around.contains(&request) || self.route.len() > MAX_DEPTH {
            return json!({});
        }
        self.around.push(request);
        let schema = self.schema_of(request);
        self.around.pop();
        schema
    }

    fn schema_of(&mut self, request: Request) -> Value {
        match request {
            Request::Any => json!({}),
            Request::Flag => of_type("boolean"),
            Request::Whole(Some(least), Some(most)) => {
                json!({ "type": "integer", "minimum": least, "maximum": most })
            }
            Request::Whole(Some(least), None) => json!({ "type": "integer", "minimum": least }),
            Request::Whole(None, _) => of_type("integer"),
            Request::Number => of_type("number"),
            Request::Text => of_type("string"),
            Request::Character => json!({ "type": "string", "minLength": 1, "maxLength": 1 }),
            Request::Unit | Request::UnitVariant => table([], &[]),
            Request::Optional => or_null(self.at(Turn::Inside, Self::schema)),
            Request::List => list_of(self.at(Turn::Item(0), Self::schema)),
            Request::Tuple(0) => json!({ "type": "array", "maxItems": 0 }),
            Request::Tuple(length) => {
                let items = (0..length).map(|item| self.at(Turn::Item(item), Self::schema));
                let items: Vec<Value> = items.collect();
                json!({ "type": "array", "items": items, "minItems": length, "maxItems": length })
            }
            Request::Map => {
                let values = self.at(Turn::Inside, Self::schema);
                json!({ "type": "object", "additionalProperties": values })
            }
            Request::Struct(_, keys) => self.structure(keys),
            Request::Enum(_, variants) => self.choice(variants),
        }
    }

    fn structure(&mut self, keys: Names) -> Value {
        let (plain, aliased): (Vec<_>, Vec<_>) =
            self.required(keys).into_iter().partition(|spellings| spellings.len() == 1);
        let fields = keys.iter().map(|&key| (key, self.at(Turn::Field(key), Self::schema)));
        let mut schema = table(fields, &plain.concat());
        if !aliased.is_empty() {
            let one_of =
                |keys: &Vec<_>| any_of(keys.iter().map(|key| json!({ "required": [key] })));
            schema["allOf"] = aliased.iter().map(one_of).collect();
        }
        schema
    }

    /// The spellings of each field that the struct cannot do without.
    ///
    /// Serde names only the first that is missing, so each is given a sample in turn. It lists
    /// aliases as if they were fields, and they are known by having the same effect as the field.
    fn required(&self, keys: Names) -> Vec<Vec<&'static str>> {
        let fill = |keys: &[&'static str]| (self.probe)(&self.route, Goal::Fill(keys));
        let (mut given, mut required) = (Vec::new(), Vec::<Vec<_>>::new());
        while let Finding::Missing(field) = fill(&given) {
            if required.concat().contains(&field) || !keys.contains(&field) {
                break;
            }
            let effect = |key| fill(&[&given[..], &[key]].concat());
            let expected = effect(field);
            let taken: Vec<&str> = required.concat();
            let others = keys.iter().copied().filter(|key| !taken.contains(key));
            let spellings: Vec<_> = others.filter(|&key| effect(key) == expected).collect();
            required.push(spellings);
            given.push(field);
        }
        required
    }

    /// A variant that holds nothing is written as its name, and any other as a table of one key.
    fn choice(&mut self, variants: Names) -> Value {
        let (bare, holding): (Vec<_>, Vec<_>) = variants.iter().partition(|name| {
            self.at(Turn::Variant(name), |it| it.request()) == Request::UnitVariant
        });
        let tables = holding
            .into_iter()
            .map(|name| table([(name, self.at(Turn::Variant(name), Self::schema))], &[name]));
        any_of(names(bare).into_iter().chain(tables))
    }
}

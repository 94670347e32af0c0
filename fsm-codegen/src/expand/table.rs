//! The packed data from which the run time builds `TABLE`.

use super::context::{Expansion, number};
use super::packed::{Records, enclosing_group};
use crate::model::{Depth, Effect, Owner, State, Target, Trigger};
use crate::name_map::Interner;
use crate::tokens::Code;
use proc_macro2::{Ident, Span, TokenStream};

/// The values that packed records refer to by position.
///
/// A kind is the name of a variant of the run time's `RowKind` or `NodeKind`. The names are emitted
/// as paths, so the two crates need not agree on any numbers.
#[derive(Default)]
struct Pools {
    texts: Interner,
    row_kinds: Interner,
    node_kinds: Interner,
}

impl Expansion<'_> {
    /// The items of `StateMachine` from which the run time makes `TABLE` and the layout.
    pub(super) fn table(&self) -> TokenStream {
        let mut pools = Pools::default();
        let states = self.table_states(&mut pools);
        let ((groups, members), (rows, choices)) =
            (self.table_groups(&mut pools), self.table_rows(&mut pools));
        let region_tables = self.region_tables();
        let (blocks, layout) = self.layout();
        let lists = [&states, &groups, &members, &rows, &choices, &blocks];
        let lengths = lists.iter().map(|list| number(list.count)).collect::<Vec<_>>();
        let (name, initial, texts) = (
            self.machine.name(Owner::Machine),
            number(self.machine.initial.unwrap_or(0)),
            pools.texts.values(),
        );
        let stack_effects = self.machine.rows.iter().filter_map(|row| {
            let effect = match row.targets.first()? {
                fsm_graph::Target::Push(_) => code!(Push),
                fsm_graph::Target::Pop => code!(Pop),
                fsm_graph::Target::PopAll(_) => code!(PopAll),
                fsm_graph::Target::Enter(_) | fsm_graph::Target::History { .. } => return None,
            };
            let row = number(row.number as usize);
            Some(code!((#row, __fsm::StackEffect::#effect)))
        });
        let variant = |name: &String| Ident::new(name, Span::call_site());
        let row_kinds = pools.row_kinds.values().iter().map(variant);
        let node_kinds = pools.node_kinds.values().iter().map(variant);
        code! {
            type __Lengths = __fsm::Lengths<#(#lengths),*>;
            const __PACKED: &'static __fsm::Packed = &__fsm::Packed {
                name: #name,
                initial: #initial,
                texts: &[#(#texts),*],
                row_kinds: &[#(__fsm::RowKind::#row_kinds),*],
                node_kinds: &[#(__fsm::NodeKind::#node_kinds),*],
                stack_effects: &[#(#stack_effects),*],
                states: #states,
                groups: #groups,
                members: #members,
                rows: #rows,
                choices: #choices,
            };
            #region_tables
            #layout
        }
    }

    fn table_states(&self, pools: &mut Pools) -> Records {
        let mut states = Records::default();
        for State { variant, node } in &self.machine.states {
            let name = pools.texts.add(&variant.name);
            states.push(&[name, enclosing_group(node), variant.terminal.into()]);
        }
        states
    }

    fn table_groups(&self, pools: &mut Pools) -> (Records, Records) {
        let (mut groups, mut members) = (Records::default(), Records::default());
        for group in &self.machine.groups {
            let (name, outer) = (pools.texts.add(&group.name), enclosing_group(&group.node));
            groups.push(&[name, outer, members.count, group.members.len()]);
            for &member in &group.members {
                members.push(&self.table_node(member, None, pools));
            }
        }
        (groups, members)
    }

    fn table_rows(&self, pools: &mut Pools) -> (Records, Records) {
        let (mut rows, mut choices) = (Records::default(), Records::default());
        for row in &self.machine.rows {
            if !row.is_in_table() {
                continue;
            }
            let kind = pools.row_kinds.add(match row.head.trigger {
                Trigger::On(_) | Trigger::Run(_) => "On",
                Trigger::Defer(_) => "Defer",
                Trigger::When(_) => "When",
                Trigger::After(_) => "After",
                Trigger::Update => "Update",
                Trigger::Every(_) => "Every",
                Trigger::Done => "Done",
                Trigger::Always(_) => "Always",
            });
            let mut targets = Vec::new();
            let mut add = |place, history| targets.push(self.table_node(place, history, pools));
            match &row.effect {
                Effect::Go {
                    target: Target::Direct(entry) | Target::Push(entry) | Target::PopAll(entry),
                    ..
                } => add(entry.named, None),
                Effect::Go { target: Target::Pop, .. } => {
                    self.machine
                        .woken_by(row)
                        .into_iter()
                        .for_each(|it| add(Owner::State(it), None));
                }
                Effect::Go { target: Target::History { group, depth, .. }, .. } => {
                    add(Owner::Group(*group), Some(*depth));
                }
                Effect::Choose { choice, .. } => {
                    for member in &self.machine.choices[*choice].members {
                        add(Owner::State(member.0), None);
                    }
                }
                Effect::Go { target: Target::Unknown { .. }, .. }
                | Effect::Work(_)
                | Effect::Stay(_)
                | Effect::Defer => {}
            }
            // A row holds a single target itself. For several, it holds their start in `choices`.
            let to = if let [only] = targets[..] { only } else { [0, choices.count, 0] };
            if targets.len() > 1 {
                for target in &targets {
                    choices.push(target);
                }
            }
            let at = self.table_node(row.owner, None, pools);
            let trigger = pools.texts.add(&row.trigger_text());
            let guard =
                pools.texts.add(&row.head.guard.as_ref().map(Code::text).unwrap_or_default());
            rows.push(&[
                kind,
                trigger,
                guard,
                at[0],
                at[1],
                at[2],
                targets.len(),
                to[0],
                to[1],
                to[2],
            ]);
        }
        (rows, choices)
    }

    /// The record of a `Node`: its kind, its index and its name.
    fn table_node(&self, owner: Owner, history: Option<Depth>, pools: &mut Pools) -> [usize; 3] {
        let (kind, index) = match (owner, history) {
            (Owner::Machine, _) => ("Machine", 0),
            (Owner::State(state), _) => ("State", state),
            (Owner::Group(group), None) => ("Group", group),
            (Owner::Group(group), Some(Depth::Shallow)) => ("History", group),
            (Owner::Group(group), Some(Depth::Deep)) => ("DeepHistory", group),
        };
        [pools.node_kinds.add(kind), index, pools.texts.add(&self.machine.name(owner))]
    }
}

const _: () = {
    use ::fsm_core::__private as __fsm;
    type __Order = Order;
    impl Mood {
        #[inline]
        fn __fsm_enter_all(mut __m: &mut __fsm::Store<Self>, __ctx: &mut Senses) -> () {
            let ctx = __ctx;
            let _ = &ctx;
            match &mut __m.state {
                __fsm::Some(__state) => {}
                __fsm::None => __fsm::poisoned(),
            }
        }
        #[inline]
        fn __fsm_exit_all(mut __m: &mut __fsm::Store<Self>, __ctx: &mut Senses) -> () {
            let ctx = __ctx;
            let _ = &ctx;
            match &mut __m.state {
                __fsm::Some(Mood::Attack) => {
                    Self::__fsm_exit_state1(ctx);
                }
                __fsm::Some(__state) => {}
                __fsm::None => __fsm::poisoned(),
            }
        }
        #[cfg_attr(not(debug_assertions), inline(always))]
        fn __fsm_run_tick_rows(
            mut __m: &mut __fsm::Store<Self>,
            mut __dt: __fsm::Duration,
            mut __clocks: __fsm::Clocks,
            __ctx: &mut Senses,
        ) -> __fsm::Step<Self> {
            let ctx = __ctx;
            let _ = &ctx;
            match &mut __m.state {
                __fsm::Some(Mood::Wander) | __fsm::None => {
                    __clocks.advance(&mut __m.words[0], __dt);
                    {
                        let __holds: __fsm::bool = ctx.hurt;
                        if __holds {
                            __m.state = __fsm::Some(Mood::Flee);
                            __m.clear_clocks(0, 0);
                            return __fsm::moved(MoodTag::Wander, MoodTag::Flee, 0);
                        }
                    }
                    {
                        let __holds: __fsm::bool = ctx.close;
                        if __holds {
                            __m.state = __fsm::Some(Mood::Attack);
                            __m.clear_clocks(0, 0);
                            return __fsm::moved(MoodTag::Wander, MoodTag::Attack, 1);
                        }
                    }
                    {
                        let __period = 10000000000;
                        if let __fsm::Some(__carry) = __fsm::open(
                            __m.words[0],
                            __period,
                            __fsm::nanos(__dt),
                        ) {
                            __m.state = __fsm::Some(Mood::Wander);
                            __m.clear_clocks(0, 0);
                            __m.words[0] = __carry;
                            return __fsm::moved(MoodTag::Wander, MoodTag::Wander, 2);
                        }
                    }
                    __fsm::idle(MoodTag::Wander)
                }
                __fsm::Some(Mood::Attack) => {
                    __clocks.advance(&mut __m.words[0], __dt);
                    {
                        let __holds: __fsm::bool = ctx.hurt;
                        if __holds {
                            Self::__fsm_exit_state1(ctx);
                            __m.state = __fsm::Some(Mood::Flee);
                            __m.clear_clocks(0, 0);
                            return __fsm::moved(MoodTag::Attack, MoodTag::Flee, 0);
                        }
                    }
                    let mut __settled = false;
                    {
                        let __holds: __fsm::bool = ctx.close;
                        if __holds {
                            __settled = true;
                        }
                    }
                    {
                        let __period = 10000000000;
                        if let __fsm::Some(__carry) = __fsm::open(
                            __m.words[0],
                            __period,
                            __fsm::nanos(__dt),
                        ) {
                            Self::__fsm_exit_state1(ctx);
                            __m.state = __fsm::Some(Mood::Wander);
                            __m.clear_clocks(0, 0);
                            __m.words[0] = __carry;
                            return __fsm::moved(MoodTag::Attack, MoodTag::Wander, 2);
                        }
                    }
                    __fsm::idle(MoodTag::Attack)
                }
                __fsm::Some(Mood::Flee) => {
                    __clocks.advance(&mut __m.words[0], __dt);
                    let mut __settled = false;
                    {
                        let __holds: __fsm::bool = ctx.hurt;
                        if __holds {
                            __settled = true;
                        }
                    }
                    {
                        if !__settled {
                            let __holds: __fsm::bool = ctx.close;
                            if __holds {
                                __m.state = __fsm::Some(Mood::Attack);
                                __m.clear_clocks(0, 0);
                                return __fsm::moved(MoodTag::Flee, MoodTag::Attack, 1);
                            }
                        }
                    }
                    {
                        let __period = 10000000000;
                        if let __fsm::Some(__carry) = __fsm::open(
                            __m.words[0],
                            __period,
                            __fsm::nanos(__dt),
                        ) {
                            __m.state = __fsm::Some(Mood::Wander);
                            __m.clear_clocks(0, 0);
                            __m.words[0] = __carry;
                            return __fsm::moved(MoodTag::Flee, MoodTag::Wander, 2);
                        }
                    }
                    __fsm::idle(MoodTag::Flee)
                }
                __fsm::Some(__state) => __fsm::idle(__fsm::StateMachine::__tag(__state)),
            }
        }
        #[inline]
        fn __fsm_start(mut __m: &mut __fsm::Store<Self>, __ctx: &mut Senses) -> () {
            let ctx = __ctx;
            let _ = &ctx;
            __m.check_poison_in_debug_builds();
            Self::__fsm_enter_all(__m, ctx);
        }
        #[inline]
        fn __fsm_stop(mut __m: &mut __fsm::Store<Self>, __ctx: &mut Senses) -> () {
            let ctx = __ctx;
            let _ = &ctx;
            __m.check_poison_in_debug_builds();
            Self::__fsm_exit_all(__m, ctx);
        }
        #[cfg_attr(not(debug_assertions), inline(always))]
        fn __fsm_tick(
            mut __m: &mut __fsm::Store<Self>,
            mut __dt: __fsm::Duration,
            mut __clocks: __fsm::Clocks,
            __ctx: &mut Senses,
        ) -> __fsm::Step<Self> {
            let ctx = __ctx;
            let _ = &ctx;
            __m.check_poison_in_debug_builds();
            let __step = Self::__fsm_run_tick_rows(__m, __dt, __clocks, ctx);
            __step
        }
        #[cfg_attr(not(debug_assertions), inline(always))]
        fn __fsm_match_event(
            mut __m: &mut __fsm::Store<Self>,
            mut __event: Order,
            __ctx: &mut Senses,
        ) -> __fsm::Result<__fsm::Step<Self>, __fsm::Rejected<Self, Order>> {
            let ctx = __ctx;
            let _ = &ctx;
            let __source = __m.tag_or(MoodTag::Wander);
            let __row = '__moved: {
                match &mut __m.state {
                    __fsm::Some(Mood::Wander) | __fsm::None => {
                        match __event {
                            __Order::Halt => {
                                __m.state = __fsm::Some(Mood::Wander);
                                __m.clear_clocks(0, 0);
                                break '__moved 3;
                            }
                            _ => {}
                        }
                    }
                    __fsm::Some(Mood::Attack) => {
                        match __event {
                            __Order::Halt => {
                                Self::__fsm_exit_state1(ctx);
                                __m.state = __fsm::Some(Mood::Wander);
                                __m.clear_clocks(0, 0);
                                break '__moved 3;
                            }
                            _ => {}
                        }
                    }
                    __fsm::Some(Mood::Flee) => {
                        match __event {
                            __Order::Halt => {
                                __m.state = __fsm::Some(Mood::Wander);
                                __m.clear_clocks(0, 0);
                                break '__moved 3;
                            }
                            _ => {}
                        }
                    }
                    _ => {}
                }
                if true {
                    return __fsm::rejected(__source, __event);
                }
                0
            };
            __fsm::Ok(__fsm::moved(__source, __m.tag_or(MoodTag::Wander), __row))
        }
        #[cfg_attr(not(debug_assertions), inline(always))]
        fn __fsm_send(
            mut __m: &mut __fsm::Store<Self>,
            mut __event: Order,
            __ctx: &mut Senses,
        ) -> __fsm::Result<__fsm::Step<Self>, __fsm::Rejected<Self, Order>> {
            let ctx = __ctx;
            let _ = &ctx;
            __m.check_poison_in_debug_builds();
            Self::__fsm_match_event(__m, __event, ctx)
        }
        #[inline]
        fn __fsm_exit_state1(__ctx: &mut Senses) -> __fsm::HooksCannotReturn {
            let ctx = __ctx;
            let _ = &ctx;
            {
                if true {
                    ctx.sheathe();
                }
            }
            __fsm::HooksCannotReturn
        }
        fn __fsm_some_row_must_name_each_event(__event: Order) {
            match __event {
                __Order::Halt => {}
                _ if false => {}
            }
        }
    }
    #[automatically_derived]
    impl __fsm::TryRun<Senses> for Mood {
        type __Error = __fsm::Infallible;
        #[inline]
        fn __enter(
            __m: &mut __fsm::Store<Self>,
            __outbox: impl __fsm::Outbox<<Mood as __fsm::StateMachine>::__Queue>,
            __errors: &mut __fsm::FirstError<__fsm::Infallible>,
            __ctx: &mut Senses,
        ) -> () {
            <Mood>::__fsm_start(__m, __ctx)
        }
        #[inline]
        fn __exit(
            __m: &mut __fsm::Store<Self>,
            __errors: &mut __fsm::FirstError<__fsm::Infallible>,
            __ctx: &mut Senses,
        ) -> () {
            <Mood>::__fsm_stop(__m, __ctx)
        }
        #[cfg_attr(not(debug_assertions), inline(always))]
        fn __tick(
            __m: &mut __fsm::Store<Self>,
            __dt: __fsm::Duration,
            __clocks: __fsm::Clocks,
            __outbox: impl __fsm::Outbox<<Mood as __fsm::StateMachine>::__Queue>,
            __errors: &mut __fsm::FirstError<__fsm::Infallible>,
            __ctx: &mut Senses,
        ) -> __fsm::Step<Mood> {
            <Mood>::__fsm_tick(__m, __dt, __clocks, __ctx)
        }
    }
    #[automatically_derived]
    impl __fsm::TryHandle<Order, Senses> for Mood {
        #[cfg_attr(not(debug_assertions), inline(always))]
        fn __send(
            __m: &mut __fsm::Store<Self>,
            __event: Order,
            __outbox: impl __fsm::Outbox<<Mood as __fsm::StateMachine>::__Queue>,
            __errors: &mut __fsm::FirstError<__fsm::Infallible>,
            __ctx: &mut Senses,
        ) -> __fsm::Result<__fsm::Step<Mood>, __fsm::Rejected<Mood, Order>> {
            <Mood>::__fsm_send(__m, __event, __ctx)
        }
    }
    #[automatically_derived]
    impl __fsm::Run<Senses> for Mood {}
    #[automatically_derived]
    impl __fsm::Handle<Order, Senses> for Mood {}
    #[doc(hidden)]
    impl __fsm::NamesState<Mood> for MoodTag {}
    #[automatically_derived]
    #[doc(hidden)]
    impl __fsm::Indexed for MoodTag {
        const __ALL: &'static [Self] = &[Self::Wander, Self::Attack, Self::Flee];
        const __NAMES: &'static [&'static __fsm::str] = &["Wander", "Attack", "Flee"];
        #[inline]
        fn __index(self) -> __fsm::usize {
            self as __fsm::usize
        }
    }
    #[automatically_derived]
    impl ::core::fmt::Display for MoodTag {
        #[inline]
        fn fmt(&self, __f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
            __f.pad(__fsm::Tag::name(*self))
        }
    }
    #[automatically_derived]
    impl ::core::fmt::Debug for MoodTag {
        #[inline]
        fn fmt(&self, __f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
            ::core::fmt::Display::fmt(self, __f)
        }
    }
    #[automatically_derived]
    impl __fsm::StateMachine for Mood {
        type Tag = MoodTag;
        type Group = ::core::convert::Infallible;
        type __Words = [__fsm::u64; 1];
        type __Marks = ();
        type __History = ();
        type __Queue = ();
        type __Stack = ();
        const __STATE_COUNT: __fsm::usize = 3;
        type __Lengths = __fsm::Lengths<3, 0, 0, 4, 0, 3>;
        const __PACKED: &'static __fsm::Packed = &__fsm::Packed {
            name: "Mood",
            initial: 0,
            texts: &[
                "Wander",
                "Attack",
                "Flee",
                "Mood",
                "ctx.hurt",
                "",
                "ctx.close",
                "10s",
                "Halt",
            ],
            row_kinds: &[
                __fsm::RowKind::When,
                __fsm::RowKind::After,
                __fsm::RowKind::On,
            ],
            node_kinds: &[__fsm::NodeKind::State, __fsm::NodeKind::Machine],
            stack_effects: &[],
            states: b"\0\0\0\0\0\0\0\0\0\x01\0\0\0\0\0\0\0\0\x02\0\0\0\0\0\0\0\0",
            groups: b"",
            members: b"",
            rows: b"\0\0\0\x04\0\0\x05\0\0\x01\0\0\0\0\0\x03\0\0\x01\0\0\0\0\0\x02\0\0\x02\0\0\0\0\0\x06\0\0\x05\0\0\x01\0\0\0\0\0\x03\0\0\x01\0\0\0\0\0\x01\0\0\x01\0\0\x01\0\0\x07\0\0\x05\0\0\x01\0\0\0\0\0\x03\0\0\x01\0\0\0\0\0\0\0\0\0\0\0\x02\0\0\x08\0\0\x05\0\0\x01\0\0\0\0\0\x03\0\0\x01\0\0\0\0\0\0\0\0\0\0\0",
            choices: b"",
        };
        const __PACKED_LAYOUT: &'static __fsm::PackedLayout = &__fsm::PackedLayout {
            blocks: b"\0\0\0\0\0\0\0\0\0\x01\0\0\0\0\0\0\0\0\0\0\0\0\0\0\x01\0\0\0\0\0\0\0\0\0\0\0\0\0\0\x01\0\0\0\0\0",
            timers: &[
                &[
                    __fsm::Timer {
                        period: __fsm::Period::Fixed(10000000000),
                        progress: __fsm::Progress::Leaves,
                        name: "after 10s",
                        fingerprint: 1728706612u32,
                    },
                ],
                &[
                    __fsm::Timer {
                        period: __fsm::Period::Fixed(10000000000),
                        progress: __fsm::Progress::Leaves,
                        name: "after 10s",
                        fingerprint: 1728706612u32,
                    },
                ],
                &[
                    __fsm::Timer {
                        period: __fsm::Period::Fixed(10000000000),
                        progress: __fsm::Progress::Leaves,
                        name: "after 10s",
                        fingerprint: 1728706612u32,
                    },
                ],
            ],
            machine: __fsm::None,
            history: &[],
        };
        const __EVENT_NAMES: &'static [&'static __fsm::str] = &["Halt"];
        #[inline]
        fn __tag(&self) -> MoodTag {
            match self {
                Mood::Wander { .. } => MoodTag::Wander,
                Mood::Attack { .. } => MoodTag::Attack,
                Mood::Flee { .. } => MoodTag::Flee,
            }
        }
        #[inline]
        fn __is_terminal(__tag: MoodTag) -> __fsm::bool {
            match __tag {
                _ => false,
            }
        }
        const __POLLING_STATES: &'static [__fsm::u8] = b"\x07";
    }
    #[automatically_derived]
    impl __fsm::Start for Mood {
        #[inline]
        fn __initial() -> Self {
            Mood::Wander
        }
    }
};
/**The states of `Mood`, without their fields.

| In | Row | Leads to |
|---|---|---|
| every state | `when ctx.hurt` | `Flee` |
|  | `when ctx.close` | `Attack` |
|  | `after 10s` | `Wander` |
|  | `on Halt` | `Wander` |
| `Wander` (initial) | | |
| `Attack` | | |
| `Flee` | | |
*/
#[derive(
    ::core::clone::Clone,
    ::core::marker::Copy,
    ::core::cmp::PartialEq,
    ::core::cmp::Eq,
    ::core::cmp::PartialOrd,
    ::core::cmp::Ord,
    ::core::hash::Hash,
)]
enum MoodTag {
    ///The state `Wander`.
    Wander,
    ///The state `Attack`.
    Attack,
    ///The state `Flee`.
    Flee,
}

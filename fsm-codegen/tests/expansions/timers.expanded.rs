const _: () = {
    use ::fsm_core::__private as __fsm;
    impl Sentry {
        #[inline]
        fn __fsm_enter_all(mut __m: &mut __fsm::Store<Self>, __ctx: &mut World) -> () {
            let ctx = __ctx;
            let _ = &ctx;
            match &mut __m.state {
                __fsm::Some(__state) => {}
                __fsm::None => __fsm::poisoned(),
            }
        }
        #[inline]
        fn __fsm_exit_all(mut __m: &mut __fsm::Store<Self>, __ctx: &mut World) -> () {
            let ctx = __ctx;
            let _ = &ctx;
            match &mut __m.state {
                __fsm::Some(__state) => {}
                __fsm::None => __fsm::poisoned(),
            }
        }
        #[cfg_attr(not(debug_assertions), inline(always))]
        fn __fsm_run_tick_rows(
            mut __m: &mut __fsm::Store<Self>,
            mut __dt: __fsm::Duration,
            mut __clocks: __fsm::Clocks,
            __ctx: &mut World,
        ) -> __fsm::Step<Self> {
            let ctx = __ctx;
            let _ = &ctx;
            match &mut __m.state {
                __fsm::Some(Sentry::Watch) | __fsm::None => {
                    __clocks.advance(&mut __m.words[0], __dt);
                    {
                        let dt = __dt;
                        let _ = &dt;
                        {
                            match (ctx.turn(dt)) {
                                __value => {
                                    use __fsm::{
                                        ClassifyUnit as _, ClassifyOther as _, ClassifyState as _,
                                    };
                                    __fsm::assert_not_a_state(
                                        __fsm::unused_value::<Self, _>(&__value).__classify(),
                                    );
                                    __fsm::identity(__value);
                                }
                            };
                        }
                    }
                    {
                        let elapsed = __fsm::read_clock::<
                            Self,
                        >(__m.words[0], __fsm::ClockOf::State(0usize));
                        let _ = &elapsed;
                        let __period = 250000000;
                        if __fsm::due(__m.words[0], __period, &mut __m.words[1]) {
                            {
                                match (ctx.scan(elapsed)) {
                                    __value => {
                                        use __fsm::{
                                            ClassifyUnit as _, ClassifyOther as _, ClassifyState as _,
                                        };
                                        __fsm::assert_not_a_state(
                                            __fsm::unused_value::<Self, _>(&__value).__classify(),
                                        );
                                        __fsm::identity(__value);
                                    }
                                };
                            }
                        }
                    }
                    {
                        let __period = 2000000000;
                        if let __fsm::Some(__carry) = __fsm::open_once(
                            __m.words[0],
                            __period,
                            __fsm::nanos(__dt),
                            __m.marks[0],
                        ) {
                            let __holds: __fsm::bool = ctx.tired;
                            if __holds {
                                __m.marks[0] = __fsm::Mark::Waiting;
                                __m.state = __fsm::Some(Sentry::Rest { nap: ctx.nap });
                                __m.clear_clocks(0, 0);
                                __m.words[0] = __carry;
                                return __fsm::moved(SentryTag::Watch, SentryTag::Rest, 0);
                            }
                            __m.marks[0] = __fsm::Mark::Tried;
                        }
                    }
                    {
                        let __period = 5000000000;
                        if let __fsm::Some(__carry) = __fsm::open_once(
                            __m.words[0],
                            __period,
                            __fsm::nanos(__dt),
                            __m.marks[1],
                        ) {
                            __m.marks[1] = __fsm::Mark::Fired;
                            {
                                if true {
                                    {
                                        ctx.yawn();
                                    };
                                }
                            }
                            return __fsm::stayed(SentryTag::Watch, 1);
                        }
                    }
                    __fsm::idle(SentryTag::Watch)
                }
                __fsm::Some(Sentry::Rest { nap: __f0 }) => {
                    __clocks.advance(&mut __m.words[0], __dt);
                    {
                        if let Some(noise) = ctx.noise {
                            __m.state = __fsm::Some({
                                ctx.hear(noise);
                                Sentry::Watch
                            });
                            __m.clear_clocks(0, 0);
                            return __fsm::moved(SentryTag::Rest, SentryTag::Watch, 2);
                        }
                    }
                    {
                        let nap = &mut *__f0;
                        let _ = &nap;
                        let __period = match __fsm::computed(__m.words[1]) {
                            __fsm::Some(__known) => __known,
                            __fsm::None => {
                                let __time: __fsm::Duration = *nap;
                                __fsm::store_computed(&mut __m.words[1], __time)
                            }
                        };
                        if let __fsm::Some(__carry) = __fsm::open(
                            __m.words[0],
                            __period,
                            __fsm::nanos(__dt),
                        ) {
                            __m.state = __fsm::Some(Sentry::Watch);
                            __m.clear_clocks(0, 0);
                            __m.words[0] = __carry;
                            return __fsm::moved(SentryTag::Rest, SentryTag::Watch, 3);
                        }
                    }
                    __fsm::idle(SentryTag::Rest)
                }
                __fsm::Some(__state) => __fsm::idle(__fsm::StateMachine::__tag(__state)),
            }
        }
        #[inline]
        fn __fsm_start(mut __m: &mut __fsm::Store<Self>, __ctx: &mut World) -> () {
            let ctx = __ctx;
            let _ = &ctx;
            __m.check_poison_in_debug_builds();
            Self::__fsm_enter_all(__m, ctx);
        }
        #[inline]
        fn __fsm_stop(mut __m: &mut __fsm::Store<Self>, __ctx: &mut World) -> () {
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
            __ctx: &mut World,
        ) -> __fsm::Step<Self> {
            let ctx = __ctx;
            let _ = &ctx;
            __m.check_poison_in_debug_builds();
            let __step = Self::__fsm_run_tick_rows(__m, __dt, __clocks, ctx);
            __step
        }
    }
    #[automatically_derived]
    impl __fsm::TryRun<World> for Sentry {
        type __Error = __fsm::Infallible;
        #[inline]
        fn __enter(
            __m: &mut __fsm::Store<Self>,
            __outbox: impl __fsm::Outbox<<Sentry as __fsm::StateMachine>::__Queue>,
            __errors: &mut __fsm::FirstError<__fsm::Infallible>,
            __ctx: &mut World,
        ) -> () {
            <Sentry>::__fsm_start(__m, __ctx)
        }
        #[inline]
        fn __exit(
            __m: &mut __fsm::Store<Self>,
            __errors: &mut __fsm::FirstError<__fsm::Infallible>,
            __ctx: &mut World,
        ) -> () {
            <Sentry>::__fsm_stop(__m, __ctx)
        }
        #[cfg_attr(not(debug_assertions), inline(always))]
        fn __tick(
            __m: &mut __fsm::Store<Self>,
            __dt: __fsm::Duration,
            __clocks: __fsm::Clocks,
            __outbox: impl __fsm::Outbox<<Sentry as __fsm::StateMachine>::__Queue>,
            __errors: &mut __fsm::FirstError<__fsm::Infallible>,
            __ctx: &mut World,
        ) -> __fsm::Step<Sentry> {
            <Sentry>::__fsm_tick(__m, __dt, __clocks, __ctx)
        }
    }
    #[automatically_derived]
    impl __fsm::Run<World> for Sentry {}
    #[doc(hidden)]
    impl __fsm::NamesState<Sentry> for SentryTag {}
    #[automatically_derived]
    #[doc(hidden)]
    impl __fsm::Indexed for SentryTag {
        const __ALL: &'static [Self] = &[Self::Watch, Self::Rest];
        const __NAMES: &'static [&'static __fsm::str] = &["Watch", "Rest"];
        #[inline]
        fn __index(self) -> __fsm::usize {
            self as __fsm::usize
        }
    }
    #[automatically_derived]
    impl ::core::fmt::Display for SentryTag {
        #[inline]
        fn fmt(&self, __f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
            __f.pad(__fsm::Tag::name(*self))
        }
    }
    #[automatically_derived]
    impl ::core::fmt::Debug for SentryTag {
        #[inline]
        fn fmt(&self, __f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
            ::core::fmt::Display::fmt(self, __f)
        }
    }
    #[automatically_derived]
    impl __fsm::StateMachine for Sentry {
        type Tag = SentryTag;
        type Group = ::core::convert::Infallible;
        type __Words = [__fsm::u64; 2];
        type __Marks = [__fsm::Mark; 2];
        type __History = ();
        type __Queue = ();
        type __Stack = ();
        const __STATE_COUNT: __fsm::usize = 2;
        type __Lengths = __fsm::Lengths<2, 0, 0, 4, 0, 2>;
        const __PACKED: &'static __fsm::Packed = &__fsm::Packed {
            name: "Sentry",
            initial: 0,
            texts: &[
                "Watch",
                "Rest",
                "2s",
                "ctx.tired",
                "5s",
                "",
                "let Some(noise) = ctx.noise",
                "*nap",
            ],
            row_kinds: &[__fsm::RowKind::After, __fsm::RowKind::When],
            node_kinds: &[__fsm::NodeKind::State],
            stack_effects: &[],
            states: b"\0\0\0\0\0\0\0\0\0\x01\0\0\0\0\0\0\0\0",
            groups: b"",
            members: b"",
            rows: b"\0\0\0\x02\0\0\x03\0\0\0\0\0\0\0\0\0\0\0\x01\0\0\0\0\0\x01\0\0\x01\0\0\0\0\0\x04\0\0\x05\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\x01\0\0\x06\0\0\x05\0\0\0\0\0\x01\0\0\x01\0\0\x01\0\0\0\0\0\0\0\0\0\0\0\0\0\0\x07\0\0\x05\0\0\0\0\0\x01\0\0\x01\0\0\x01\0\0\0\0\0\0\0\0\0\0\0",
            choices: b"",
        };
        const __PACKED_LAYOUT: &'static __fsm::PackedLayout = &__fsm::PackedLayout {
            blocks: b"\0\0\0\0\0\0\0\0\0\x02\0\0\x02\0\0\0\0\0\0\0\0\0\0\0\x02\0\0\0\0\0",
            timers: &[
                &[
                    __fsm::Timer {
                        period: __fsm::Period::Fixed(250000000),
                        progress: __fsm::Progress::Repeats(1),
                        name: "every 250ms",
                        fingerprint: 4257724984u32,
                    },
                    __fsm::Timer {
                        period: __fsm::Period::Fixed(2000000000),
                        progress: __fsm::Progress::Once(0),
                        name: "after 2s",
                        fingerprint: 3064482445u32,
                    },
                    __fsm::Timer {
                        period: __fsm::Period::Fixed(5000000000),
                        progress: __fsm::Progress::Once(1),
                        name: "after 5s",
                        fingerprint: 2921424767u32,
                    },
                ],
                &[
                    __fsm::Timer {
                        period: __fsm::Period::Computed(1),
                        progress: __fsm::Progress::Leaves,
                        name: "after *nap",
                        fingerprint: 3961941704u32,
                    },
                ],
            ],
            machine: __fsm::None,
            history: &[],
        };
        #[inline]
        fn __tag(&self) -> SentryTag {
            match self {
                Sentry::Watch { .. } => SentryTag::Watch,
                Sentry::Rest { .. } => SentryTag::Rest,
            }
        }
        #[inline]
        fn __is_terminal(__tag: SentryTag) -> __fsm::bool {
            match __tag {
                _ => false,
            }
        }
        const __POLLING_STATES: &'static [__fsm::u8] = b"\x03";
    }
    #[automatically_derived]
    impl __fsm::Start for Sentry {
        #[inline]
        fn __initial() -> Self {
            Sentry::Watch
        }
    }
};
/**The states of `Sentry`, without their fields.

| In | Row | Leads to |
|---|---|---|
| `Watch` (initial) | `after 2s if ctx.tired` | `Rest` |
|  | `after 5s` | stays |
| `Rest` | `when let Some(noise) = ctx.noise` | `Watch` |
|  | <code>after &#42;nap</code> | `Watch` |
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
enum SentryTag {
    ///The state `Watch`.
    Watch,
    ///The state `Rest`.
    Rest,
}

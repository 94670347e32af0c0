const _: () = {
    use ::fsm_core::__private as __fsm;
    type __Message = Message;
    impl Session {
        #[inline]
        fn __fsm_enter_all(mut __m: &mut __fsm::Store<Self>, __ctx: &mut Peer) -> () {
            let ctx = __ctx;
            let _ = &ctx;
            match &mut __m.state {
                __fsm::Some(__state) => {}
                __fsm::None => __fsm::poisoned(),
            }
        }
        #[inline]
        fn __fsm_exit_all(mut __m: &mut __fsm::Store<Self>, __ctx: &mut Peer) -> () {
            let ctx = __ctx;
            let _ = &ctx;
            match &mut __m.state {
                __fsm::Some(Session::Open) | __fsm::None => {
                    let __elapsed = __fsm::read_clock::<
                        Self,
                    >(__m.words[0], __fsm::ClockOf::State(0usize));
                    Self::__fsm_exit_state0(__elapsed, ctx);
                }
                __fsm::Some(__state) => {}
            }
        }
        #[cfg_attr(not(debug_assertions), inline(always))]
        fn __fsm_run_tick_rows(
            mut __m: &mut __fsm::Store<Self>,
            mut __dt: __fsm::Duration,
            mut __clocks: __fsm::Clocks,
            __ctx: &mut Peer,
        ) -> __fsm::Step<Self> {
            let ctx = __ctx;
            let _ = &ctx;
            match &mut __m.state {
                __fsm::Some(Session::Open) | __fsm::None => {
                    __clocks.advance(&mut __m.words[0], __dt);
                    {
                        let __period = match (
                            __m.marks[0],
                            __fsm::computed(__m.words[2]),
                        ) {
                            (__fsm::Mark::Off | __fsm::Mark::Fired, _) => __fsm::None,
                            (_, __fsm::Some(__known)) => __fsm::Some(__known),
                            (_, __fsm::None) => __fsm::Some(90000000000),
                        };
                        if let __fsm::Some(__carry) = __period
                            .and_then(|__period| __fsm::open_named(
                                __m.words[0].saturating_sub(__m.words[1]),
                                __period,
                                __fsm::nanos(__dt),
                                &mut __m.marks[0],
                            ))
                        {
                            let __elapsed = __fsm::read_clock::<
                                Self,
                            >(__m.words[0], __fsm::ClockOf::State(0usize));
                            Self::__fsm_exit_state0(__elapsed, ctx);
                            __m.state = __fsm::Some(Session::Closed);
                            __m.marks[0].finish(__fsm::Mark::Fired);
                            __m.clear_clocks(0, 0);
                            __m.words[0] = __carry;
                            return __fsm::moved(SessionTag::Open, SessionTag::Closed, 0);
                        }
                    }
                    {
                        let __period = match (
                            __m.marks[1],
                            __fsm::computed(__m.words[4]),
                        ) {
                            (__fsm::Mark::Off | __fsm::Mark::Fired, _) => __fsm::None,
                            (_, __fsm::Some(__known)) => __fsm::Some(__known),
                            (_, __fsm::None) => {
                                let __time = __fsm::optional_duration(ctx.interval);
                                __fsm::store_optional(
                                    &mut __m.words[4],
                                    &mut __m.marks[1],
                                    __time,
                                )
                            }
                        };
                        if let __fsm::Some(__carry) = __period
                            .and_then(|__period| __fsm::due_since(
                                __m.words[0],
                                __period,
                                __fsm::nanos(__dt),
                                &mut __m.words[3],
                            ))
                        {
                            let __holds: __fsm::bool = ctx.is_ready;
                            if __holds {
                                {
                                    match (ctx.ping()) {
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
                    }
                    __fsm::idle(SessionTag::Open)
                }
                __fsm::Some(Session::Closed) => {
                    __clocks.advance(&mut __m.words[0], __dt);
                    __fsm::idle(SessionTag::Closed)
                }
                __fsm::Some(__state) => __fsm::idle(__fsm::StateMachine::__tag(__state)),
            }
        }
        #[inline]
        fn __fsm_start(mut __m: &mut __fsm::Store<Self>, __ctx: &mut Peer) -> () {
            let ctx = __ctx;
            let _ = &ctx;
            __m.check_poison_in_debug_builds();
            Self::__fsm_enter_all(__m, ctx);
        }
        #[inline]
        fn __fsm_stop(mut __m: &mut __fsm::Store<Self>, __ctx: &mut Peer) -> () {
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
            __ctx: &mut Peer,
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
            mut __event: Message,
            __ctx: &mut Peer,
        ) -> __fsm::Result<__fsm::Step<Self>, __fsm::Rejected<Self, Message>> {
            let ctx = __ctx;
            let _ = &ctx;
            let __source = __m.tag_or(SessionTag::Open);
            let __row = '__moved: {
                let mut __cause = __fsm::Cause::NoRow;
                match &mut __m.state {
                    __fsm::Some(Session::Open) | __fsm::None => {
                        let (__start, __length, __mark) = &mut (
                            __m.words[1],
                            __m.words[2],
                            __m.marks[0],
                        );
                        let hold = &__fsm::NamedTimer::__new(
                            [__m.words[0], 0],
                            __fsm::Some(90000000000),
                            __start,
                            __length,
                            __mark,
                        );
                        let _ = &hold;
                        match __event {
                            __Message::Data if hold.remaining().is_some() => {
                                {
                                    let [__clock, ref mut __start, ref mut __length, ..] = __m
                                        .words;
                                    let [ref mut __mark, ..] = __m.marks;
                                    let hold = &mut __fsm::NamedTimer::__new(
                                        [__clock, 0],
                                        __fsm::Some(90000000000),
                                        __start,
                                        __length,
                                        __mark,
                                    );
                                    let _ = &hold;
                                    if true {
                                        {
                                            hold.restart();
                                        };
                                    }
                                }
                                return __fsm::Ok(__fsm::stayed(__source, 1));
                            }
                            __Message::Data if __cause.meet(__fsm::Cause::Guard) => {
                                __fsm::impossible()
                            }
                            _ => {}
                        }
                    }
                    _ => {}
                }
                if true {
                    return __fsm::rejected_for(__source, __event, __cause);
                }
                0
            };
            __fsm::Ok(__fsm::moved(__source, __m.tag_or(SessionTag::Open), __row))
        }
        #[cfg_attr(not(debug_assertions), inline(always))]
        fn __fsm_send(
            mut __m: &mut __fsm::Store<Self>,
            mut __event: Message,
            __ctx: &mut Peer,
        ) -> __fsm::Result<__fsm::Step<Self>, __fsm::Rejected<Self, Message>> {
            let ctx = __ctx;
            let _ = &ctx;
            __m.check_poison_in_debug_builds();
            Self::__fsm_match_event(__m, __event, ctx)
        }
        #[inline]
        fn __fsm_exit_state0(
            mut __elapsed: __fsm::Duration,
            __ctx: &mut Peer,
        ) -> __fsm::HooksCannotReturn {
            let ctx = __ctx;
            let _ = &ctx;
            let elapsed = __elapsed;
            let _ = &elapsed;
            {
                if true {
                    ctx.uptime = elapsed;
                }
            }
            __fsm::HooksCannotReturn
        }
        fn __fsm_some_row_must_name_each_event(__event: Message) {
            match __event {
                __Message::Data => {}
                _ if false => {}
            }
        }
    }
    #[automatically_derived]
    impl __fsm::TryRun<Peer> for Session {
        type __Error = __fsm::Infallible;
        #[inline]
        fn __enter(
            __m: &mut __fsm::Store<Self>,
            __outbox: impl __fsm::Outbox<<Session as __fsm::StateMachine>::__Queue>,
            __errors: &mut __fsm::FirstError<__fsm::Infallible>,
            __ctx: &mut Peer,
        ) -> () {
            <Session>::__fsm_start(__m, __ctx)
        }
        #[inline]
        fn __exit(
            __m: &mut __fsm::Store<Self>,
            __errors: &mut __fsm::FirstError<__fsm::Infallible>,
            __ctx: &mut Peer,
        ) -> () {
            <Session>::__fsm_stop(__m, __ctx)
        }
        #[cfg_attr(not(debug_assertions), inline(always))]
        fn __tick(
            __m: &mut __fsm::Store<Self>,
            __dt: __fsm::Duration,
            __clocks: __fsm::Clocks,
            __outbox: impl __fsm::Outbox<<Session as __fsm::StateMachine>::__Queue>,
            __errors: &mut __fsm::FirstError<__fsm::Infallible>,
            __ctx: &mut Peer,
        ) -> __fsm::Step<Session> {
            <Session>::__fsm_tick(__m, __dt, __clocks, __ctx)
        }
    }
    #[automatically_derived]
    impl __fsm::TryHandle<Message, Peer> for Session {
        #[cfg_attr(not(debug_assertions), inline(always))]
        fn __send(
            __m: &mut __fsm::Store<Self>,
            __event: Message,
            __outbox: impl __fsm::Outbox<<Session as __fsm::StateMachine>::__Queue>,
            __errors: &mut __fsm::FirstError<__fsm::Infallible>,
            __ctx: &mut Peer,
        ) -> __fsm::Result<__fsm::Step<Session>, __fsm::Rejected<Session, Message>> {
            <Session>::__fsm_send(__m, __event, __ctx)
        }
    }
    #[automatically_derived]
    impl __fsm::Run<Peer> for Session {}
    #[automatically_derived]
    impl __fsm::Handle<Message, Peer> for Session {}
    #[doc(hidden)]
    impl __fsm::NamesState<Session> for SessionTag {}
    #[automatically_derived]
    #[doc(hidden)]
    impl __fsm::Indexed for SessionTag {
        const __ALL: &'static [Self] = &[Self::Open, Self::Closed];
        const __NAMES: &'static [&'static __fsm::str] = &["Open", "Closed"];
        #[inline]
        fn __index(self) -> __fsm::usize {
            self as __fsm::usize
        }
    }
    #[automatically_derived]
    impl ::core::fmt::Display for SessionTag {
        #[inline]
        fn fmt(&self, __f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
            __f.pad(__fsm::Tag::name(*self))
        }
    }
    #[automatically_derived]
    impl ::core::fmt::Debug for SessionTag {
        #[inline]
        fn fmt(&self, __f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
            ::core::fmt::Display::fmt(self, __f)
        }
    }
    #[automatically_derived]
    impl __fsm::StateMachine for Session {
        type Tag = SessionTag;
        type Group = ::core::convert::Infallible;
        type __Words = [__fsm::u64; 5];
        type __Marks = [__fsm::Mark; 2];
        type __History = ();
        type __Queue = ();
        type __Stack = ();
        const __STATE_COUNT: __fsm::usize = 2;
        type __Lengths = __fsm::Lengths<2, 0, 0, 2, 0, 2>;
        const __PACKED: &'static __fsm::Packed = &__fsm::Packed {
            name: "Session",
            initial: 0,
            texts: &[
                "Open",
                "Closed",
                "hold: 90s",
                "",
                "Data",
                "hold.remaining().is_some()",
            ],
            row_kinds: &[__fsm::RowKind::After, __fsm::RowKind::On],
            node_kinds: &[__fsm::NodeKind::State],
            stack_effects: &[],
            states: b"\0\0\0\0\0\0\0\0\0\x01\0\0\0\0\0\x01\0\0",
            groups: b"",
            members: b"",
            rows: b"\0\0\0\x02\0\0\x03\0\0\0\0\0\0\0\0\0\0\0\x01\0\0\0\0\0\x01\0\0\x01\0\0\x01\0\0\x04\0\0\x05\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0",
            choices: b"",
        };
        const __PACKED_LAYOUT: &'static __fsm::PackedLayout = &__fsm::PackedLayout {
            blocks: b"\0\0\0\0\0\0\0\0\0\x05\0\0\x02\0\0\0\0\0\0\0\0\0\0\0\x01\0\0\0\0\0",
            timers: &[
                &[
                    __fsm::Timer {
                        period: __fsm::Period::Fixed(90000000000),
                        progress: __fsm::Progress::Named {
                            name: "hold",
                            word: 1,
                            mark: 0,
                        },
                        name: "after 90s",
                        fingerprint: 838978277u32,
                    },
                    __fsm::Timer {
                        period: __fsm::Period::Computed(4),
                        progress: __fsm::Progress::Named {
                            name: "keepalive",
                            word: 3,
                            mark: 1,
                        },
                        name: "every ctx.interval",
                        fingerprint: 1750447030u32,
                    },
                ],
            ],
            machine: __fsm::None,
            history: &[],
        };
        const __EVENT_NAMES: &'static [&'static __fsm::str] = &["", "Data"];
        #[inline]
        fn __tag(&self) -> SessionTag {
            match self {
                Session::Open { .. } => SessionTag::Open,
                Session::Closed { .. } => SessionTag::Closed,
            }
        }
        #[inline]
        fn __is_terminal(__tag: SessionTag) -> __fsm::bool {
            match __tag {
                SessionTag::Closed => true,
                _ => false,
            }
        }
    }
    #[automatically_derived]
    impl __fsm::Start for Session {
        #[inline]
        fn __initial() -> Self {
            Session::Open
        }
    }
};
/**The states of `Session`, without their fields.

| In | Row | Leads to |
|---|---|---|
| `Open` (initial) | `after hold: 90s` | `Closed` |
|  | `on Data if hold.remaining().is_some()` | stays |
| `Closed` (terminal) | | |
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
enum SessionTag {
    ///The state `Open`.
    Open,
    ///The state `Closed`.
    Closed,
}

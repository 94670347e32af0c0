const _: () = {
    use ::fsm_core::__private as __fsm;
    type __Action = Action;
    impl Request {
        #[inline]
        fn __fsm_enter_all(
            mut __m: &mut __fsm::Store<Self>,
            mut __other: __fsm::Option<<Self as __fsm::StateMachine>::Tag>,
            __ctx: &mut User,
        ) -> () {
            let ctx = __ctx;
            let _ = &ctx;
            match &mut __m.state {
                __fsm::Some(Request::Approved { amount: __f0, by: __f1 }) => {
                    Self::__fsm_enter_state1(__other, ctx);
                }
                __fsm::Some(__state) => {}
                __fsm::None => __fsm::poisoned(),
            }
        }
        #[inline]
        fn __fsm_exit_all(
            mut __m: &mut __fsm::Store<Self>,
            mut __other: __fsm::Option<<Self as __fsm::StateMachine>::Tag>,
            __ctx: &mut User,
        ) -> () {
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
            __ctx: &mut User,
        ) -> __fsm::Step<Self> {
            let ctx = __ctx;
            let _ = &ctx;
            match &mut __m.state {
                __fsm::Some(__state) => __fsm::idle(__fsm::StateMachine::__tag(__state)),
                __fsm::None => __fsm::poisoned(),
            }
        }
        #[inline]
        fn __fsm_start(mut __m: &mut __fsm::Store<Self>, __ctx: &mut User) -> () {
            let ctx = __ctx;
            let _ = &ctx;
            let __other: __fsm::Option<<Self as __fsm::StateMachine>::Tag> = __fsm::None;
            Self::__fsm_enter_all(__m, __other, ctx);
        }
        #[inline]
        fn __fsm_stop(mut __m: &mut __fsm::Store<Self>, __ctx: &mut User) -> () {
            let ctx = __ctx;
            let _ = &ctx;
            let __other: __fsm::Option<<Self as __fsm::StateMachine>::Tag> = __fsm::None;
            Self::__fsm_exit_all(__m, __other, ctx);
        }
        #[cfg_attr(not(debug_assertions), inline(always))]
        fn __fsm_tick(
            mut __m: &mut __fsm::Store<Self>,
            mut __dt: __fsm::Duration,
            mut __clocks: __fsm::Clocks,
            __ctx: &mut User,
        ) -> __fsm::Step<Self> {
            let ctx = __ctx;
            let _ = &ctx;
            let __step = Self::__fsm_run_tick_rows(__m, __dt, __clocks, ctx);
            __step
        }
        #[inline]
        fn __fsm_match_event(
            mut __m: &mut __fsm::Store<Self>,
            mut __event: Action,
            __ctx: &mut User,
        ) -> __fsm::Result<__fsm::Step<Self>, __fsm::Rejected<Self, Action>> {
            let ctx = __ctx;
            let _ = &ctx;
            let __source = __m.tag();
            let __row = '__moved: {
                let mut __cause = __fsm::Cause::NoRow;
                match &mut __m.state {
                    __fsm::Some(Request::Pending { amount: __f0 }) => {
                        let amount = &*__f0;
                        let _ = amount;
                        let __writable = &mut *ctx;
                        let ctx = &*__writable;
                        let _ = ctx;
                        match __event {
                            __Action::Approve if *amount <= ctx.limit => {
                                let ctx = &mut *__writable;
                                let _ = &ctx;
                                let __other: __fsm::Option<
                                    <Self as __fsm::StateMachine>::Tag,
                                > = __fsm::Some(RequestTag::Approved);
                                __m.state = __fsm::Some({
                                    let __old = __m.state.take();
                                    let __fsm::Some(Request::Pending { amount: __f0, .. }) = __old
                                    else { __fsm::impossible() };
                                    let mut amount = __f0;
                                    let _ = &mut amount;
                                    let __value = Request::Approved {
                                        by: ctx.id,
                                        amount,
                                    };
                                    __value
                                });
                                let __other: __fsm::Option<
                                    <Self as __fsm::StateMachine>::Tag,
                                > = __fsm::Some(__source);
                                Self::__fsm_enter_state1(__other, ctx);
                                break '__moved 0;
                            }
                            __Action::Approve if __cause.meet(__fsm::Cause::Guard) => {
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
            __fsm::Ok(__fsm::moved(__source, __m.tag(), __row))
        }
        #[inline]
        fn __fsm_send(
            mut __m: &mut __fsm::Store<Self>,
            mut __event: Action,
            __ctx: &mut User,
        ) -> __fsm::Result<__fsm::Step<Self>, __fsm::Rejected<Self, Action>> {
            let ctx = __ctx;
            let _ = &ctx;
            Self::__fsm_before(&__event, ctx);
            Self::__fsm_match_event(__m, __event, ctx)
        }
        #[inline]
        fn __fsm_can(
            __m: &__fsm::Store<Self>,
            mut __event: Action,
            __ctx: &User,
        ) -> __fsm::bool {
            let ctx = __ctx;
            let _ = ctx;
            let __source = __m.tag();
            match &__m.state {
                __fsm::Some(Request::Pending { amount: __f0 }) => {
                    let amount = &*__f0;
                    let _ = amount;
                    match __event {
                        __Action::Approve if *amount <= ctx.limit => {
                            return true;
                        }
                        _ => {}
                    }
                }
                _ => {}
            }
            false
        }
        #[inline]
        fn __fsm_enter_state1(
            mut __subject: __fsm::Option<<Self as __fsm::StateMachine>::Tag>,
            __ctx: &mut User,
        ) -> __fsm::HooksCannotReturn {
            let ctx = __ctx;
            let _ = &ctx;
            {
                let from = __subject;
                if true {
                    ctx.notify(from);
                }
            }
            __fsm::HooksCannotReturn
        }
        #[inline]
        fn __fsm_before(
            mut __subject: &Action,
            __ctx: &mut User,
        ) -> __fsm::HooksCannotReturn {
            let ctx = __ctx;
            let _ = &ctx;
            {
                let event = __subject;
                if true {
                    ctx.audit(event);
                }
            }
            __fsm::HooksCannotReturn
        }
        fn __fsm_some_row_must_name_each_event(__event: Action) {
            match __event {
                __Action::Approve => {}
                _ if false => {}
            }
        }
    }
    #[automatically_derived]
    impl __fsm::TryRun<User> for Request {
        type __Error = __fsm::Infallible;
        #[inline]
        fn __enter(
            __m: &mut __fsm::Store<Self>,
            __outbox: impl __fsm::Outbox<<Request as __fsm::StateMachine>::__Queue>,
            __errors: &mut __fsm::FirstError<__fsm::Infallible>,
            __ctx: &mut User,
        ) -> () {
            <Request>::__fsm_start(__m, __ctx)
        }
        #[inline]
        fn __exit(
            __m: &mut __fsm::Store<Self>,
            __errors: &mut __fsm::FirstError<__fsm::Infallible>,
            __ctx: &mut User,
        ) -> () {
            <Request>::__fsm_stop(__m, __ctx)
        }
        #[cfg_attr(not(debug_assertions), inline(always))]
        fn __tick(
            __m: &mut __fsm::Store<Self>,
            __dt: __fsm::Duration,
            __clocks: __fsm::Clocks,
            __outbox: impl __fsm::Outbox<<Request as __fsm::StateMachine>::__Queue>,
            __errors: &mut __fsm::FirstError<__fsm::Infallible>,
            __ctx: &mut User,
        ) -> __fsm::Step<Request> {
            <Request>::__fsm_tick(__m, __dt, __clocks, __ctx)
        }
    }
    #[automatically_derived]
    impl __fsm::TryHandle<Action, User> for Request {
        #[inline]
        fn __send(
            __m: &mut __fsm::Store<Self>,
            __event: Action,
            __outbox: impl __fsm::Outbox<<Request as __fsm::StateMachine>::__Queue>,
            __errors: &mut __fsm::FirstError<__fsm::Infallible>,
            __ctx: &mut User,
        ) -> __fsm::Result<__fsm::Step<Request>, __fsm::Rejected<Request, Action>> {
            <Request>::__fsm_send(__m, __event, __ctx)
        }
    }
    #[automatically_derived]
    impl __fsm::Run<User> for Request {}
    #[automatically_derived]
    impl __fsm::Handle<Action, User> for Request {}
    #[automatically_derived]
    impl __fsm::TryQuery<Action, User> for Request {
        type __QueryError = __fsm::Infallible;
        #[inline]
        fn __can(
            __m: &__fsm::Store<Self>,
            __event: Action,
            __errors: &mut __fsm::FirstError<__fsm::Infallible>,
            __ctx: &User,
        ) -> __fsm::bool {
            Self::__fsm_can(__m, __event, __ctx)
        }
    }
    #[automatically_derived]
    impl __fsm::Query<Action, User> for Request {}
    #[doc(hidden)]
    impl __fsm::NamesState<Request> for RequestTag {}
    #[automatically_derived]
    #[doc(hidden)]
    impl __fsm::Indexed for RequestTag {
        const __ALL: &'static [Self] = &[Self::Pending, Self::Approved];
        const __NAMES: &'static [&'static __fsm::str] = &["Pending", "Approved"];
        #[inline]
        fn __index(self) -> __fsm::usize {
            match self {
                Self::Pending => 0,
                Self::Approved => 1,
            }
        }
    }
    #[automatically_derived]
    impl ::core::fmt::Display for RequestTag {
        #[inline]
        fn fmt(&self, __f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
            __f.pad(__fsm::Tag::name(*self))
        }
    }
    #[automatically_derived]
    impl ::core::fmt::Debug for RequestTag {
        #[inline]
        fn fmt(&self, __f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
            ::core::fmt::Display::fmt(self, __f)
        }
    }
    #[automatically_derived]
    impl __fsm::StateMachine for Request {
        type Tag = RequestTag;
        type Group = ::core::convert::Infallible;
        type __Words = ();
        type __Marks = ();
        type __History = ();
        type __Queue = ();
        type __Stack = ();
        const __STATE_COUNT: __fsm::usize = 2;
        type __Lengths = __fsm::Lengths<2, 0, 0, 1, 0, 0>;
        const __PACKED: &'static __fsm::Packed = &__fsm::Packed {
            name: "Request",
            initial: 0,
            texts: &["Pending", "Approved", "Approve", "*amount <= ctx.limit"],
            row_kinds: &[__fsm::RowKind::On],
            node_kinds: &[__fsm::NodeKind::State],
            stack_effects: &[],
            states: b"\0\0\0\0\0\0\0\0\0\x01\0\0\0\0\0\x01\0\0",
            groups: b"",
            members: b"",
            rows: b"\0\0\0\x02\0\0\x03\0\0\0\0\0\0\0\0\0\0\0\x01\0\0\0\0\0\x01\0\0\x01\0\0",
            choices: b"",
        };
        const __EVENT_NAMES: &'static [&'static __fsm::str] = &["", "Approve"];
        #[inline]
        fn __tag(&self) -> RequestTag {
            match self {
                Request::Pending { .. } => RequestTag::Pending,
                Request::Approved { .. } => RequestTag::Approved,
            }
        }
        #[inline]
        fn __is_terminal(__tag: RequestTag) -> __fsm::bool {
            match __tag {
                RequestTag::Approved => true,
                _ => false,
            }
        }
    }
};
/**The states of `Request`, without their fields.

| In | Row | Leads to |
|---|---|---|
| `Pending` (initial) | <code>on Approve if &#42;amount &#60;&#61; ctx&#46;limit</code> | `Approved` |
| `Approved` (terminal) | | |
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
#[repr(u8)]
enum RequestTag {
    ///The state `Pending`.
    Pending,
    ///The state `Approved`.
    Approved,
}

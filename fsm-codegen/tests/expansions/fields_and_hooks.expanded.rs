#[allow(clippy::unused_unit)]
const _: () = {
    use ::fsm_core::__private as __fsm;
    type __Packet<'__0> = Packet<'__0>;
    impl<T: Socket> Link<T> {
        #[inline]
        fn __fsm_enter_all<__Impl2: Pin>(
            mut __m: &mut __fsm::Store<Self>,
            __ctx: &mut Board<__Impl2>,
        ) -> () {
            let ctx = __ctx;
            let _ = &ctx;
            match &mut __m.state {
                __fsm::Some(Link::Connecting(__f0)) => {
                    Self::__fsm_enter_machine_0(ctx);
                }
                __fsm::Some(Link::Open { socket: __f0, received: __f1 }) => {
                    Self::__fsm_enter_machine_0(ctx);
                    Self::__fsm_enter_state1(&mut *__f0, ctx);
                }
                __fsm::Some(Link::Closed) => {
                    Self::__fsm_enter_machine_0(ctx);
                }
                __fsm::Some(__state) => {}
                __fsm::None => __fsm::poisoned(),
            }
        }
        #[inline]
        fn __fsm_exit_all<__Impl2: Pin>(
            mut __m: &mut __fsm::Store<Self>,
            __ctx: &mut Board<__Impl2>,
        ) -> () {
            let ctx = __ctx;
            let _ = &ctx;
            match &mut __m.state {
                __fsm::Some(Link::Open { socket: __f0, received: __f1 }) => {
                    Self::__fsm_exit_state1(&mut *__f1, ctx);
                }
                __fsm::Some(__state) => {}
                __fsm::None => __fsm::poisoned(),
            }
        }
        #[cfg_attr(not(debug_assertions), inline(always))]
        fn __fsm_run_tick_rows<__Impl2: Pin>(
            mut __m: &mut __fsm::Store<Self>,
            mut __dt: __fsm::Duration,
            mut __clocks: __fsm::Clocks,
            __ctx: &mut Board<__Impl2>,
        ) -> __fsm::Step<Self> {
            let ctx = __ctx;
            let _ = &ctx;
            match &mut __m.state {
                __fsm::Some(__state) => __fsm::idle(__fsm::StateMachine::__tag(__state)),
                __fsm::None => __fsm::poisoned(),
            }
        }
        #[inline]
        fn __fsm_start<__Impl2: Pin>(
            mut __m: &mut __fsm::Store<Self>,
            __ctx: &mut Board<__Impl2>,
        ) -> () {
            let ctx = __ctx;
            let _ = &ctx;
            Self::__fsm_enter_all(__m, ctx);
        }
        #[inline]
        fn __fsm_stop<__Impl2: Pin>(
            mut __m: &mut __fsm::Store<Self>,
            __ctx: &mut Board<__Impl2>,
        ) -> () {
            let ctx = __ctx;
            let _ = &ctx;
            Self::__fsm_exit_all(__m, ctx);
        }
        #[cfg_attr(not(debug_assertions), inline(always))]
        fn __fsm_tick<__Impl2: Pin>(
            mut __m: &mut __fsm::Store<Self>,
            mut __dt: __fsm::Duration,
            mut __clocks: __fsm::Clocks,
            __ctx: &mut Board<__Impl2>,
        ) -> __fsm::Step<Self> {
            let ctx = __ctx;
            let _ = &ctx;
            let __step = Self::__fsm_run_tick_rows(__m, __dt, __clocks, ctx);
            if __fsm::fired(__step) {
                Self::__fsm_observe(__step, ctx);
            }
            __step
        }
        #[inline]
        fn __fsm_match_event<'__3, __Impl2: Pin>(
            mut __m: &mut __fsm::Store<Self>,
            mut __event: Packet<'__3>,
            __ctx: &mut Board<__Impl2>,
        ) -> __fsm::Result<__fsm::Step<Self>, __fsm::Rejected<Self, Packet<'__3>>> {
            let ctx = __ctx;
            let _ = &ctx;
            let __source = __m.tag();
            let __row = '__moved: {
                match &mut __m.state {
                    __fsm::Some(Link::Connecting(__f0)) => {
                        match __event {
                            __Packet::Ack => {
                                __m.state = __fsm::Some({
                                    let __old = __m.state.take();
                                    let __fsm::Some(Link::Connecting { 0: __f0, .. }) = __old
                                    else { __fsm::impossible() };
                                    let mut _0 = __f0;
                                    let _ = &mut _0;
                                    let __value = Link::Open {
                                        socket: _0,
                                        received: ::core::default::Default::default(),
                                    };
                                    __value
                                });
                                if let __fsm::Some(
                                    Link::Open { socket: __f0, received: __f1 },
                                ) = &mut __m.state
                                {
                                    Self::__fsm_enter_state1(&mut *__f0, ctx);
                                }
                                break '__moved 0;
                            }
                            _ => {}
                        }
                    }
                    __fsm::Some(Link::Open { socket: __f0, received: __f1 }) => {
                        let received = &mut *__f1;
                        let _ = &received;
                        match __event {
                            __Packet::Data(bytes) => {
                                {
                                    if true {
                                        {
                                            *received += bytes.len();
                                        };
                                    }
                                }
                                return __fsm::Ok(__fsm::stayed(__source, 1));
                            }
                            __Packet::Fin => {
                                Self::__fsm_exit_state1(&mut *__f1, ctx);
                                __m.state = __fsm::Some({
                                    let __old = __m.state.take();
                                    let __fsm::Some(Link::Open { socket: __f0, .. }) = __old
                                    else { __fsm::impossible() };
                                    let mut socket = __f0;
                                    let _ = &mut socket;
                                    ctx.recycle(socket);
                                    Link::Closed
                                });
                                break '__moved 2;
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
            __fsm::Ok(__fsm::moved(__source, __m.tag(), __row))
        }
        #[inline]
        fn __fsm_send<'__3, __Impl2: Pin>(
            mut __m: &mut __fsm::Store<Self>,
            mut __event: Packet<'__3>,
            __ctx: &mut Board<__Impl2>,
        ) -> __fsm::Result<__fsm::Step<Self>, __fsm::Rejected<Self, Packet<'__3>>> {
            let ctx = __ctx;
            let _ = &ctx;
            let __step = match Self::__fsm_match_event(__m, __event, ctx) {
                __fsm::Ok(__step) => __step,
                __fsm::Err(__rejected) => return __fsm::Err(__rejected),
            };
            __fsm::Ok({
                if __fsm::fired(__step) {
                    Self::__fsm_observe(__step, ctx);
                }
                __step
            })
        }
        #[inline]
        fn __fsm_enter_machine_0<__Impl2: Pin>(
            __ctx: &mut Board<__Impl2>,
        ) -> __fsm::HooksCannotReturn {
            let ctx = __ctx;
            let _ = &ctx;
            {
                if true {
                    ctx.power_up();
                }
            }
            __fsm::HooksCannotReturn
        }
        #[inline]
        fn __fsm_enter_state1<__Impl2: Pin>(
            mut __f0: &mut T,
            __ctx: &mut Board<__Impl2>,
        ) -> __fsm::HooksCannotReturn {
            let ctx = __ctx;
            let _ = &ctx;
            let socket = &mut *__f0;
            let _ = &socket;
            {
                if true {
                    socket.greet();
                }
            }
            __fsm::HooksCannotReturn
        }
        #[inline]
        fn __fsm_exit_state1<__Impl2: Pin>(
            mut __f1: &mut usize,
            __ctx: &mut Board<__Impl2>,
        ) -> __fsm::HooksCannotReturn {
            let ctx = __ctx;
            let _ = &ctx;
            let received = &mut *__f1;
            let _ = &received;
            {
                if true {
                    ctx.count(*received);
                }
            }
            __fsm::HooksCannotReturn
        }
        #[inline]
        fn __fsm_observe<__Impl2: Pin>(
            mut __subject: __fsm::Step<Self>,
            __ctx: &mut Board<__Impl2>,
        ) -> __fsm::HooksCannotReturn {
            let ctx = __ctx;
            let _ = &ctx;
            let step = __subject;
            let _ = &step;
            {
                if true {
                    ctx.log(step);
                }
            }
            __fsm::HooksCannotReturn
        }
        fn __fsm_some_row_must_name_each_event<'__3, __Impl2: Pin>(
            __event: Packet<'__3>,
        ) {
            match __event {
                __Packet::Ack => {}
                __Packet::Data(..) => {}
                __Packet::Fin => {}
                _ if false => {}
            }
        }
    }
    #[automatically_derived]
    impl<T: Socket, __Impl2: Pin> __fsm::TryRun<Board<__Impl2>> for Link<T> {
        type __Error = __fsm::Infallible;
        #[inline]
        fn __enter(
            __m: &mut __fsm::Store<Self>,
            __outbox: impl __fsm::Outbox<<Link<T> as __fsm::StateMachine>::__Queue>,
            __errors: &mut __fsm::FirstError<__fsm::Infallible>,
            __ctx: &mut Board<__Impl2>,
        ) -> () {
            <Link<T>>::__fsm_start(__m, __ctx)
        }
        #[inline]
        fn __exit(
            __m: &mut __fsm::Store<Self>,
            __errors: &mut __fsm::FirstError<__fsm::Infallible>,
            __ctx: &mut Board<__Impl2>,
        ) -> () {
            <Link<T>>::__fsm_stop(__m, __ctx)
        }
        #[cfg_attr(not(debug_assertions), inline(always))]
        fn __tick(
            __m: &mut __fsm::Store<Self>,
            __dt: __fsm::Duration,
            __clocks: __fsm::Clocks,
            __outbox: impl __fsm::Outbox<<Link<T> as __fsm::StateMachine>::__Queue>,
            __errors: &mut __fsm::FirstError<__fsm::Infallible>,
            __ctx: &mut Board<__Impl2>,
        ) -> __fsm::Step<Link<T>> {
            <Link<T>>::__fsm_tick(__m, __dt, __clocks, __ctx)
        }
    }
    #[automatically_derived]
    impl<'__3, T: Socket, __Impl2: Pin> __fsm::TryHandle<Packet<'__3>, Board<__Impl2>>
    for Link<T> {
        #[inline]
        fn __send(
            __m: &mut __fsm::Store<Self>,
            __event: Packet<'__3>,
            __outbox: impl __fsm::Outbox<<Link<T> as __fsm::StateMachine>::__Queue>,
            __errors: &mut __fsm::FirstError<__fsm::Infallible>,
            __ctx: &mut Board<__Impl2>,
        ) -> __fsm::Result<
            __fsm::Step<Link<T>>,
            __fsm::Rejected<Link<T>, Packet<'__3>>,
        > {
            <Link<T>>::__fsm_send(__m, __event, __ctx)
        }
    }
    #[automatically_derived]
    impl<T: Socket, __Impl2: Pin> __fsm::Run<Board<__Impl2>> for Link<T> {}
    #[automatically_derived]
    impl<'__3, T: Socket, __Impl2: Pin> __fsm::Handle<Packet<'__3>, Board<__Impl2>>
    for Link<T> {}
    #[doc(hidden)]
    impl<T: Socket> __fsm::NamesState<Link<T>> for LinkTag {}
    #[automatically_derived]
    #[doc(hidden)]
    impl __fsm::Indexed for LinkTag {
        const __ALL: &'static [Self] = &[Self::Connecting, Self::Open, Self::Closed];
        const __NAMES: &'static [&'static __fsm::str] = &[
            "Connecting",
            "Open",
            "Closed",
        ];
        #[inline]
        fn __index(self) -> __fsm::usize {
            self as __fsm::usize
        }
    }
    #[automatically_derived]
    impl ::core::fmt::Display for LinkTag {
        #[inline]
        fn fmt(&self, __f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
            __f.pad(__fsm::Tag::name(*self))
        }
    }
    #[automatically_derived]
    impl ::core::fmt::Debug for LinkTag {
        #[inline]
        fn fmt(&self, __f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
            ::core::fmt::Display::fmt(self, __f)
        }
    }
    #[automatically_derived]
    impl<T: Socket> __fsm::StateMachine for Link<T> {
        type Tag = LinkTag;
        type Group = ::core::convert::Infallible;
        type __Words = ();
        type __Marks = ();
        type __History = ();
        type __Queue = ();
        type __Stack = ();
        const __STATE_COUNT: __fsm::usize = 3;
        type __Lengths = __fsm::Lengths<3, 0, 0, 3, 0, 0>;
        const __PACKED: &'static __fsm::Packed = &__fsm::Packed {
            name: "Link",
            initial: 0,
            texts: &["Connecting", "Open", "Closed", "Ack", "", "Data(bytes)", "Fin"],
            row_kinds: &[__fsm::RowKind::On],
            node_kinds: &[__fsm::NodeKind::State],
            stack_effects: &[],
            states: b"\0\0\0\0\0\0\0\0\0\x01\0\0\0\0\0\0\0\0\x02\0\0\0\0\0\x01\0\0",
            groups: b"",
            members: b"",
            rows: b"\0\0\0\x03\0\0\x04\0\0\0\0\0\0\0\0\0\0\0\x01\0\0\0\0\0\x01\0\0\x01\0\0\0\0\0\x05\0\0\x04\0\0\0\0\0\x01\0\0\x01\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\x06\0\0\x04\0\0\0\0\0\x01\0\0\x01\0\0\x01\0\0\0\0\0\x02\0\0\x02\0\0",
            choices: b"",
        };
        const __EVENT_NAMES: &'static [&'static __fsm::str] = &["", "Ack", "Data Fin"];
        #[inline]
        fn __tag(&self) -> LinkTag {
            match self {
                Link::Connecting { .. } => LinkTag::Connecting,
                Link::Open { .. } => LinkTag::Open,
                Link::Closed { .. } => LinkTag::Closed,
            }
        }
        #[inline]
        fn __is_terminal(__tag: LinkTag) -> __fsm::bool {
            match __tag {
                LinkTag::Closed => true,
                _ => false,
            }
        }
    }
};
/**The states of `Link`, without their fields.

| In | Row | Leads to |
|---|---|---|
| `Connecting` (initial) | `on Ack` | `Open` |
| `Open` | `on Data(bytes)` | stays |
|  | `on Fin` | `Closed` |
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
enum LinkTag {
    ///The state `Connecting`.
    Connecting,
    ///The state `Open`.
    Open,
    ///The state `Closed`.
    Closed,
}

const _: () = {
    use ::fsm_core::__private as __fsm;
    type __Signal = Signal;
    impl Client {
        #[inline]
        fn __fsm_enter_all(mut __m: &mut __fsm::Store<Self>, __ctx: &mut ()) -> () {
            let ctx = __ctx;
            let _ = &ctx;
            match &mut __m.state {
                __fsm::Some(__state) => {}
                __fsm::None => __fsm::poisoned(),
            }
        }
        #[inline]
        fn __fsm_exit_all(mut __m: &mut __fsm::Store<Self>, __ctx: &mut ()) -> () {
            let ctx = __ctx;
            let _ = &ctx;
            match &mut __m.state {
                __fsm::Some(Client::Plain { tcp: __f0 }) => {
                    Self::__fsm_exit_group0_0(ctx);
                }
                __fsm::Some(Client::Secure(__f0)) => {
                    Self::__fsm_exit_group0_0(ctx);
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
            __ctx: &mut (),
        ) -> __fsm::Step<Self> {
            let ctx = __ctx;
            let _ = &ctx;
            match &mut __m.state {
                __fsm::Some(Client::Plain { tcp: __f0 }) => {
                    __clocks.advance(&mut __m.words[0], __dt);
                    {
                        let tcp = &mut *__f0;
                        let _ = &tcp;
                        let __period = 1000000000;
                        if __fsm::due(__m.words[0], __period, &mut __m.words[1]) {
                            let __chosen: __fsm::Option<Greeted> = { probe(tcp) };
                            if let __fsm::Some(__chosen) = __chosen {
                                match __chosen {
                                    Greeted::Secure(__c0) => {
                                        __m.state = __fsm::Some(Client::Secure(__c0));
                                        __m.clear_clocks(0, 0);
                                        return __fsm::moved(ClientTag::Plain, ClientTag::Secure, 1);
                                    }
                                    Greeted::Failed => {
                                        Self::__fsm_exit_group0_0(ctx);
                                        __m.state = __fsm::Some(Client::Failed);
                                        __m.clear_clocks(0, 0);
                                        return __fsm::moved(ClientTag::Plain, ClientTag::Failed, 1);
                                    }
                                }
                            }
                        }
                    }
                    __fsm::idle(ClientTag::Plain)
                }
                __fsm::Some(__state) => __fsm::idle(__fsm::StateMachine::__tag(__state)),
                __fsm::None => __fsm::poisoned(),
            }
        }
        #[inline]
        fn __fsm_start(mut __m: &mut __fsm::Store<Self>, __ctx: &mut ()) -> () {
            let ctx = __ctx;
            let _ = &ctx;
            Self::__fsm_enter_all(__m, ctx);
        }
        #[inline]
        fn __fsm_stop(mut __m: &mut __fsm::Store<Self>, __ctx: &mut ()) -> () {
            let ctx = __ctx;
            let _ = &ctx;
            Self::__fsm_exit_all(__m, ctx);
        }
        #[cfg_attr(not(debug_assertions), inline(always))]
        fn __fsm_tick(
            mut __m: &mut __fsm::Store<Self>,
            mut __dt: __fsm::Duration,
            mut __clocks: __fsm::Clocks,
            __ctx: &mut (),
        ) -> __fsm::Step<Self> {
            let ctx = __ctx;
            let _ = &ctx;
            let __step = Self::__fsm_run_tick_rows(__m, __dt, __clocks, ctx);
            __step
        }
        #[cfg_attr(not(debug_assertions), inline(always))]
        fn __fsm_match_event(
            mut __m: &mut __fsm::Store<Self>,
            mut __event: Signal,
            __ctx: &mut (),
        ) -> __fsm::Result<__fsm::Step<Self>, __fsm::Rejected<Self, Signal>> {
            let ctx = __ctx;
            let _ = &ctx;
            let __source = __m.tag();
            let __row = '__moved: {
                match &mut __m.state {
                    __fsm::Some(Client::Plain { tcp: __f0 }) => {
                        match __event {
                            __Signal::Upgrade => {
                                let __chosen: Greeted = {
                                    let __old = __m.state.take();
                                    let __fsm::Some(Client::Plain { tcp: __f0, .. }) = __old
                                    else { __fsm::impossible() };
                                    let mut tcp = __f0;
                                    let _ = &mut tcp;
                                    let __value = handshake(tcp);
                                    __value
                                };
                                match __chosen {
                                    Greeted::Secure(__c0) => {
                                        __m.state = __fsm::Some(Client::Secure(__c0));
                                        __m.clear_clocks(0, 0);
                                        break '__moved 0;
                                    }
                                    Greeted::Failed => {
                                        Self::__fsm_exit_group0_0(ctx);
                                        __m.state = __fsm::Some(Client::Failed);
                                        __m.clear_clocks(0, 0);
                                        break '__moved 0;
                                    }
                                }
                            }
                            _ => {}
                        }
                    }
                    __fsm::Some(Client::Secure(__f0)) => {
                        let mut _0 = &mut *__f0;
                        let _ = &mut _0;
                        match __event {
                            __Signal::Check => {
                                let __chosen: __fsm::Option<Verdict> = { verify(_0) };
                                if let __fsm::Some(__chosen) = __chosen {
                                    match __chosen {
                                        Verdict::Failed => {
                                            Self::__fsm_exit_group0_0(ctx);
                                            __m.state = __fsm::Some(Client::Failed);
                                            break '__moved 2;
                                        }
                                    }
                                }
                                return __fsm::Ok(__fsm::stayed(__source, 2));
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
        #[cfg_attr(not(debug_assertions), inline(always))]
        fn __fsm_send(
            mut __m: &mut __fsm::Store<Self>,
            mut __event: Signal,
            __ctx: &mut (),
        ) -> __fsm::Result<__fsm::Step<Self>, __fsm::Rejected<Self, Signal>> {
            let ctx = __ctx;
            let _ = &ctx;
            Self::__fsm_match_event(__m, __event, ctx)
        }
        #[inline]
        fn __fsm_exit_group0_0(__ctx: &mut ()) -> __fsm::HooksCannotReturn {
            let ctx = __ctx;
            let _ = &ctx;
            {
                if true {
                    hang_up();
                }
            }
            __fsm::HooksCannotReturn
        }
        fn __fsm_some_row_must_name_each_event(__event: Signal) {
            match __event {
                __Signal::Upgrade => {}
                __Signal::Check => {}
                _ if false => {}
            }
        }
    }
    #[automatically_derived]
    impl __fsm::TryRun<()> for Client {
        type __Error = __fsm::Infallible;
        #[inline]
        fn __enter(
            __m: &mut __fsm::Store<Self>,
            __outbox: impl __fsm::Outbox<<Client as __fsm::StateMachine>::__Queue>,
            __errors: &mut __fsm::FirstError<__fsm::Infallible>,
            __ctx: &mut (),
        ) -> () {
            <Client>::__fsm_start(__m, __ctx)
        }
        #[inline]
        fn __exit(
            __m: &mut __fsm::Store<Self>,
            __errors: &mut __fsm::FirstError<__fsm::Infallible>,
            __ctx: &mut (),
        ) -> () {
            <Client>::__fsm_stop(__m, __ctx)
        }
        #[cfg_attr(not(debug_assertions), inline(always))]
        fn __tick(
            __m: &mut __fsm::Store<Self>,
            __dt: __fsm::Duration,
            __clocks: __fsm::Clocks,
            __outbox: impl __fsm::Outbox<<Client as __fsm::StateMachine>::__Queue>,
            __errors: &mut __fsm::FirstError<__fsm::Infallible>,
            __ctx: &mut (),
        ) -> __fsm::Step<Client> {
            <Client>::__fsm_tick(__m, __dt, __clocks, __ctx)
        }
    }
    #[automatically_derived]
    impl __fsm::TryHandle<Signal, ()> for Client {
        #[cfg_attr(not(debug_assertions), inline(always))]
        fn __send(
            __m: &mut __fsm::Store<Self>,
            __event: Signal,
            __outbox: impl __fsm::Outbox<<Client as __fsm::StateMachine>::__Queue>,
            __errors: &mut __fsm::FirstError<__fsm::Infallible>,
            __ctx: &mut (),
        ) -> __fsm::Result<__fsm::Step<Client>, __fsm::Rejected<Client, Signal>> {
            <Client>::__fsm_send(__m, __event, __ctx)
        }
    }
    #[automatically_derived]
    impl __fsm::Run<()> for Client {}
    #[automatically_derived]
    impl __fsm::Handle<Signal, ()> for Client {}
    #[automatically_derived]
    impl ::core::fmt::Debug for Greeted
    where
        for<'__any> Tls: __fsm::DebugField<0>,
    {
        fn fmt(&self, __f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
            match self {
                Greeted::Secure(__f0) => {
                    __f.debug_tuple("Secure")
                        .field(<Tls as __fsm::DebugField<0>>::as_debug(__f0))
                        .finish()
                }
                Greeted::Failed => __f.debug_struct("Failed").finish(),
            }
        }
    }
    #[automatically_derived]
    impl ::core::fmt::Debug for Verdict {
        fn fmt(&self, __f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
            match self {
                Verdict::Failed => __f.debug_struct("Failed").finish(),
            }
        }
    }
    #[doc(hidden)]
    impl __fsm::NamesState<Client> for __fsm::Option<Greeted> {}
    #[doc(hidden)]
    impl __fsm::NamesState<Client> for Greeted {}
    #[doc(hidden)]
    impl __fsm::NamesState<Client> for __fsm::Option<Verdict> {}
    #[doc(hidden)]
    impl __fsm::NamesState<Client> for Verdict {}
    #[doc(hidden)]
    impl __fsm::NamesState<Client> for ClientTag {}
    #[automatically_derived]
    #[doc(hidden)]
    impl __fsm::Indexed for ClientTag {
        const __ALL: &'static [Self] = &[Self::Plain, Self::Secure, Self::Failed];
        const __NAMES: &'static [&'static __fsm::str] = &["Plain", "Secure", "Failed"];
        #[inline]
        fn __index(self) -> __fsm::usize {
            self as __fsm::usize
        }
    }
    #[automatically_derived]
    impl ::core::fmt::Display for ClientTag {
        #[inline]
        fn fmt(&self, __f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
            __f.pad(__fsm::Tag::name(*self))
        }
    }
    #[automatically_derived]
    impl ::core::fmt::Debug for ClientTag {
        #[inline]
        fn fmt(&self, __f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
            ::core::fmt::Display::fmt(self, __f)
        }
    }
    #[automatically_derived]
    #[doc(hidden)]
    impl __fsm::Indexed for ClientGroup {
        const __ALL: &'static [Self] = &[Self::Online];
        const __NAMES: &'static [&'static __fsm::str] = &["Online"];
        #[inline]
        fn __index(self) -> __fsm::usize {
            self as __fsm::usize
        }
    }
    #[automatically_derived]
    impl ::core::fmt::Display for ClientGroup {
        #[inline]
        fn fmt(&self, __f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
            __f.pad(__fsm::Tag::name(*self))
        }
    }
    #[automatically_derived]
    impl ::core::fmt::Debug for ClientGroup {
        #[inline]
        fn fmt(&self, __f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
            ::core::fmt::Display::fmt(self, __f)
        }
    }
    #[automatically_derived]
    impl __fsm::StateMachine for Client {
        type Tag = ClientTag;
        type Group = ClientGroup;
        type __Words = [__fsm::u64; 2];
        type __Marks = ();
        type __History = ();
        type __Queue = ();
        type __Stack = ();
        const __STATE_COUNT: __fsm::usize = 3;
        type __Lengths = __fsm::Lengths<3, 1, 2, 3, 4, 4>;
        const __PACKED: &'static __fsm::Packed = &__fsm::Packed {
            name: "Client",
            initial: 0,
            texts: &[
                "Plain",
                "Secure",
                "Failed",
                "Online",
                "Upgrade",
                "",
                "1s",
                "Check",
            ],
            row_kinds: &[__fsm::RowKind::On, __fsm::RowKind::Every],
            node_kinds: &[__fsm::NodeKind::State],
            stack_effects: &[],
            states: b"\0\0\0\x01\0\0\0\0\0\x01\0\0\x01\0\0\0\0\0\x02\0\0\0\0\0\x01\0\0",
            groups: b"\x03\0\0\0\0\0\0\0\0\x02\0\0",
            members: b"\0\0\0\0\0\0\0\0\0\0\0\0\x01\0\0\x01\0\0",
            rows: b"\0\0\0\x04\0\0\x05\0\0\0\0\0\0\0\0\0\0\0\x02\0\0\0\0\0\0\0\0\0\0\0\x01\0\0\x06\0\0\x05\0\0\0\0\0\0\0\0\0\0\0\x02\0\0\0\0\0\x02\0\0\0\0\0\0\0\0\x07\0\0\x05\0\0\0\0\0\x01\0\0\x01\0\0\x01\0\0\0\0\0\x02\0\0\x02\0\0",
            choices: b"\0\0\0\x01\0\0\x01\0\0\0\0\0\x02\0\0\x02\0\0\0\0\0\x01\0\0\x01\0\0\0\0\0\x02\0\0\x02\0\0",
        };
        const __PACKED_LAYOUT: &'static __fsm::PackedLayout = &__fsm::PackedLayout {
            blocks: b"\x01\0\0\0\0\0\0\0\0\x02\0\0\0\0\0\x01\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0",
            timers: &[
                &[
                    __fsm::Timer {
                        period: __fsm::Period::Fixed(1000000000),
                        progress: __fsm::Progress::Repeats(1),
                        name: "every 1s",
                        fingerprint: 4221325797u32,
                    },
                ],
            ],
            machine: __fsm::None,
            history: &[],
        };
        const __EVENT_NAMES: &'static [&'static __fsm::str] = &[
            "",
            "",
            "Upgrade",
            "Check",
        ];
        #[inline]
        fn __tag(&self) -> ClientTag {
            match self {
                Client::Plain { .. } => ClientTag::Plain,
                Client::Secure { .. } => ClientTag::Secure,
                Client::Failed { .. } => ClientTag::Failed,
            }
        }
        #[inline]
        fn __is_terminal(__tag: ClientTag) -> __fsm::bool {
            match __tag {
                ClientTag::Failed => true,
                _ => false,
            }
        }
    }
};
///The states of `Client` that a choice can go to.
enum Greeted {
    ///Go to `Secure`.
    Secure(
        ///The field `_0` of `Secure`.
        Tls,
    ),
    ///Go to `Failed`.
    Failed,
}
///The states of `Client` that a choice can go to.
enum Verdict {
    ///Go to `Failed`.
    Failed,
}
/**The states of `Client`, without their fields.

| In | Row | Leads to |
|---|---|---|
| `Online` = <code>&#91;Plain&#44; Secure&#93;</code> | | |
| `Plain` (initial) | `on Upgrade` | `Secure` or `Failed` |
|  | `every 1s` | `Secure` or `Failed` |
| `Secure` | `on Check` | `Failed` |
| `Failed` (terminal) | | |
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
enum ClientTag {
    ///The state `Plain`.
    Plain,
    ///The state `Secure`.
    Secure,
    ///The state `Failed`.
    Failed,
}
///The groups of `Client`, for `Machine::is_in`.
#[derive(
    ::core::clone::Clone,
    ::core::marker::Copy,
    ::core::cmp::PartialEq,
    ::core::cmp::Eq,
    ::core::cmp::PartialOrd,
    ::core::cmp::Ord,
    ::core::hash::Hash,
)]
enum ClientGroup {
    ///The group of `Plain` and `Secure`.
    Online,
}

//! A static library with its own panic handler and no allocator. It fails to build if anything
//! under it links `std` or `alloc`.

#![no_std]

pub use fsm_no_std::*;

#[panic_handler]
fn halt(_: &core::panic::PanicInfo) -> ! {
    loop {}
}

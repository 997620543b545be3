//! A judge's stack is large, and contest programs keep whole boards on it.

pub const STACK_BYTES: u64 = 256 << 20;

/// Lets the stack of every program that is started later grow to [`STACK_BYTES`], or as near to
/// that as the system allows. The standard library has no call for it.
#[cfg(all(any(target_os = "linux", target_os = "macos"), target_pointer_width = "64"))]
#[allow(unsafe_code)]
pub fn raise_limit() {
    use std::ffi::c_int;

    /// C's `struct rlimit`.
    #[repr(C)]
    struct Limit {
        current: u64,
        most: u64,
    }
    const RLIMIT_STACK: c_int = 3;
    extern "C" {
        fn getrlimit(resource: c_int, limit: &mut Limit) -> c_int;
        fn setrlimit(resource: c_int, limit: &Limit) -> c_int;
    }

    let mut limit = Limit { current: 0, most: 0 };
    // SAFETY: the declarations are C's on these systems, and each call touches only `limit`.
    unsafe {
        if getrlimit(RLIMIT_STACK, &mut limit) == 0 {
            limit.current = STACK_BYTES.min(limit.most);
            setrlimit(RLIMIT_STACK, &limit);
        }
    }
}

/// Elsewhere a program's stack is fixed when it is linked.
#[cfg(not(all(any(target_os = "linux", target_os = "macos"), target_pointer_width = "64")))]
pub fn raise_limit() {}

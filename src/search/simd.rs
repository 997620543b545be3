//! Lets the compiler use AVX2 on a processor that has it. This is the solver's only `unsafe`.
//!
//! It is also the reason for `#[inline(always)]` throughout the crate: a function that is called,
//! and not inlined, is compiled for any processor, and keeps the loop round it from using SIMD.

/// Runs `work`, which is compiled twice: for any processor, and for those with AVX2.
#[allow(unsafe_code)]
pub fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(all(target_arch = "x86_64", not(feature = "portable")))]
    {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        unsafe fn compiled_for_avx2<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        if is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("popcnt")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
        {
            // SAFETY: the processor has every feature that the function is compiled for.
            return unsafe { compiled_for_avx2(work) };
        }
    }
    work()
}

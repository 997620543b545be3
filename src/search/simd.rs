//! Lets the compiler use AVX2 on a processor that has it. This is the solver's only `unsafe`.
//!
//! It is also the reason for `#[inline(always)]` throughout the crate: a function that is called,
//! and not inlined, is compiled for any processor, and keeps the loop around it from using SIMD.

/// Runs `work`, which is compiled twice: for any processor, and for those with AVX2.
#[allow(unsafe_code)]
pub fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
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

/// The top bit of each byte, side by side.
#[allow(unsafe_code)]
#[inline(always)]
pub fn top_bits(bytes: [u8; 16]) -> u16 {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has SSE2, and the load reads just the 16 bytes.
    unsafe {
        use std::arch::x86_64::{_mm_loadu_si128, _mm_movemask_epi8};
        _mm_movemask_epi8(_mm_loadu_si128(bytes.as_ptr().cast())) as u16
    }
    #[cfg(not(target_arch = "x86_64"))]
    top_bits_without_sse2(bytes)
}

/// [`top_bits`] for any processor.
#[inline(always)]
pub fn top_bits_without_sse2(bytes: [u8; 16]) -> u16 {
    // The product gathers one bit of each byte into the top byte.
    let gather =
        |eight: u64| (eight & 0x8080_8080_8080_8080).wrapping_mul(0x2_0408_1020_4081) >> 56;
    let all = u128::from_le_bytes(bytes);
    (gather(all as u64) | gather((all >> 64) as u64) << 8) as u16
}

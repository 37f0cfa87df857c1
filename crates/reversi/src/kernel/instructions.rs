//! The choice of a kernel at run time.

/// The SIMD instruction set that the engine uses. The choice changes the speed and nothing else.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Instructions {
    /// Scalar code, which runs on any processor.
    Portable,
    /// AVX2, with BMI.
    Avx2,
    /// AVX-512, with its CD, VL and BW parts.
    Avx512,
    /// The vectors of WebAssembly. Only a build with the target feature `simd128` has this.
    #[cfg(target_feature = "simd128")]
    Simd128,
}

impl Instructions {
    /// All of them, the slowest first.
    pub const ALL: &[Self] = &[
        Self::Portable,
        Self::Avx2,
        Self::Avx512,
        #[cfg(target_feature = "simd128")]
        Self::Simd128,
    ];

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        ["portable", "avx2", "avx512", "simd128"][self as usize]
    }

    /// Whether this processor has them.
    pub fn is_available(self) -> bool {
        match self {
            Self::Portable => true,
            #[cfg(target_arch = "x86_64")]
            Self::Avx2 => super::x86::Avx2::detect().is_some(),
            #[cfg(target_arch = "x86_64")]
            Self::Avx512 => super::x86::Avx512::detect().is_some(),
            #[cfg(not(target_arch = "x86_64"))]
            Self::Avx2 | Self::Avx512 => false,
            #[cfg(target_feature = "simd128")]
            Self::Simd128 => true,
        }
    }
}

impl Default for Instructions {
    /// The fastest that this processor has.
    fn default() -> Self {
        Self::ALL.iter().copied().rfind(|instructions| instructions.is_available()).unwrap_or(Self::Portable)
    }
}

/// Evaluates the body with the kernel for some [`Instructions`], or with the portable one if the
/// processor lacks those.
macro_rules! with_kernel {
    ($instructions:expr, |$kernel:ident| $body:expr) => {
        match $instructions {
            #[cfg(target_arch = "x86_64")]
            $crate::Instructions::Avx512 if let Some($kernel) = $crate::kernel::Avx512::detect() => $body,
            #[cfg(target_arch = "x86_64")]
            $crate::Instructions::Avx2 if let Some($kernel) = $crate::kernel::Avx2::detect() => $body,
            #[cfg(target_feature = "simd128")]
            $crate::Instructions::Simd128 => {
                let $kernel = $crate::kernel::Simd128;
                $body
            }
            _ => {
                let $kernel = $crate::kernel::Portable;
                $body
            }
        }
    };
}
pub(crate) use with_kernel;

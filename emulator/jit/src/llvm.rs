//! The few functions of LLVM's C interface that compile a module, from a library found at run time.
#![allow(unsafe_code)]

use std::{
    env::{self, consts::ARCH},
    ffi::{CStr, CString, OsString, c_char, c_void},
    ptr::null_mut,
    sync::OnceLock,
};

use libloading::Library;

const OLDEST: u32 = 14;
/// Far ahead, because a library's name holds its version.
const NEWEST: u32 = 40;
const VARIABLE: &str = "ECC19_LLVM";

/// Why LLVM gave no code.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum LlvmError {
    /// No library could be loaded.
    #[error(
        "the JIT engine needs LLVM {OLDEST} or later, and {0}; install it (`apt install llvm`, \
         `dnf install llvm-libs` or `brew install llvm`), or set {VARIABLE} to the path of its \
         shared library"
    )]
    Missing(String),
    /// LLVM reported an error.
    #[error("LLVM could not compile the image: {0}")]
    Failed(String),
}

/// Any of LLVM's opaque references.
type Handle = *mut c_void;

/// Declares the functions once, as the fields of a struct and as the symbols that fill them.
macro_rules! functions {
    ($($name:ident($($argument:ty),*) $(-> $result:ty)?;)*) => {
        #[allow(non_snake_case)]
        struct Functions {
            $($name: unsafe extern "C" fn($($argument),*) $(-> $result)?,)*
        }

        impl Functions {
            unsafe fn find(library: &Library) -> Result<Self, libloading::Error> {
                Ok(Self { $($name: *unsafe { library.get(stringify!($name).as_bytes()) }?,)* })
            }
        }
    };
}

functions! {
    LLVMContextCreate() -> Handle;
    LLVMContextDispose(Handle);
    LLVMCreateMemoryBufferWithMemoryRangeCopy(*const u8, usize, *const c_char) -> Handle;
    LLVMParseIRInContext(Handle, Handle, *mut Handle, *mut *mut c_char) -> i32;
    LLVMDisposeMessage(*mut c_char);
    LLVMGetErrorMessage(Handle) -> *mut c_char;
    LLVMDisposeErrorMessage(*mut c_char);
    LLVMOrcCreateNewThreadSafeContext() -> Handle;
    LLVMOrcDisposeThreadSafeContext(Handle);
    LLVMOrcCreateNewThreadSafeModule(Handle, Handle) -> Handle;
    LLVMOrcCreateLLJIT(*mut Handle, Handle) -> Handle;
    LLVMOrcDisposeLLJIT(Handle) -> Handle;
    LLVMOrcLLJITGetMainJITDylib(Handle) -> Handle;
    LLVMOrcLLJITAddLLVMIRModule(Handle, Handle, Handle) -> Handle;
    LLVMOrcLLJITLookup(Handle, *mut u64, *const c_char) -> Handle;
}

/// The LLVM library, set up for the host. It stays loaded until the process ends.
pub struct Llvm {
    name: String,
    functions: Functions,
    _library: Library,
}

impl Llvm {
    pub fn get() -> Result<&'static Self, LlvmError> {
        static FOUND: OnceLock<Result<Llvm, LlvmError>> = OnceLock::new();
        FOUND.get_or_init(Self::find).as_ref().map_err(Clone::clone)
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    fn find() -> Result<Self, LlvmError> {
        if let Some(path) = env::var_os(VARIABLE).filter(|path| !path.is_empty()) {
            let missing = |error| LlvmError::Missing(format!("{VARIABLE} names none ({error})"));
            return Self::open(path).map_err(missing);
        }
        let versioned = (OLDEST..=NEWEST).rev().flat_map(|it| {
            [format!("libLLVM-{it}.so.1"), format!("libLLVM-{it}.so"), format!("libLLVM.so.{it}.1")]
        });
        let homebrew = ["/opt/homebrew", "/usr/local"];
        let homebrew = homebrew.map(|root| format!("{root}/opt/llvm/lib/libLLVM.dylib"));
        let mut names = versioned.chain(["libLLVM.so".into()]).chain(homebrew);
        let found = names.find_map(|name| Self::open(name.into()).ok());
        found.ok_or_else(|| LlvmError::Missing("found none".into()))
    }

    fn open(name: OsString) -> Result<Self, libloading::Error> {
        let target = match ARCH {
            "x86" | "x86_64" => "X86",
            "aarch64" => "AArch64",
            "riscv64" => "RISCV",
            other => other,
        };
        // SAFETY: the library is LLVM, whose functions have these types in every version.
        unsafe {
            let library = Library::new(&name)?;
            for part in ["TargetInfo", "Target", "TargetMC", "AsmPrinter"] {
                let symbol = format!("LLVMInitialize{target}{part}");
                library.get::<unsafe extern "C" fn()>(symbol.as_bytes())?();
            }
            let (name, functions) = (name.display().to_string(), Functions::find(&library)?);
            Ok(Self { name, functions, _library: library })
        }
    }

    /// Compiles a module for this processor, and finds `function` in it.
    pub fn compile(&'static self, ir: &str, function: &str) -> Result<Compiled, LlvmError> {
        let function = CString::new(function).map_err(|it| LlvmError::Failed(it.to_string()))?;
        let llvm = &self.functions;
        // SAFETY: the parser takes over the buffer, and the JIT the module. `code` frees the JIT
        // and then the module's context, which no other thread ever sees.
        unsafe {
            let context = (llvm.LLVMContextCreate)();
            let mut code = Compiled { llvm: self, context, jit: null_mut(), address: 0 };
            self.check((llvm.LLVMOrcCreateLLJIT)(&raw mut code.jit, null_mut()))?;

            let copy = llvm.LLVMCreateMemoryBufferWithMemoryRangeCopy;
            let buffer = copy(ir.as_ptr(), ir.len(), function.as_ptr());
            let (mut module, mut message) = (null_mut(), null_mut());
            if (llvm.LLVMParseIRInContext)(context, buffer, &raw mut module, &raw mut message) != 0
            {
                return Err(failure(message, llvm.LLVMDisposeMessage));
            }
            // This context serves only as the module's lock: versions differ in how to share one.
            let lock = (llvm.LLVMOrcCreateNewThreadSafeContext)();
            let module = (llvm.LLVMOrcCreateNewThreadSafeModule)(module, lock);
            (llvm.LLVMOrcDisposeThreadSafeContext)(lock);

            let library = (llvm.LLVMOrcLLJITGetMainJITDylib)(code.jit);
            self.check((llvm.LLVMOrcLLJITAddLLVMIRModule)(code.jit, library, module))?;
            self.check((llvm.LLVMOrcLLJITLookup)(
                code.jit,
                &raw mut code.address,
                function.as_ptr(),
            ))?;
            Ok(code)
        }
    }

    /// Consumes an `LLVMErrorRef`, which is null on success.
    unsafe fn check(&self, error: Handle) -> Result<(), LlvmError> {
        if error.is_null() {
            return Ok(());
        }
        let llvm = &self.functions;
        Err(unsafe { failure((llvm.LLVMGetErrorMessage)(error), llvm.LLVMDisposeErrorMessage) })
    }
}

unsafe fn failure(message: *mut c_char, dispose: unsafe extern "C" fn(*mut c_char)) -> LlvmError {
    let text = unsafe { CStr::from_ptr(message) }.to_string_lossy().into_owned();
    unsafe { dispose(message) };
    LlvmError::Failed(text)
}

/// A function in memory, which lives as long as this does.
pub struct Compiled {
    llvm: &'static Llvm,
    context: Handle,
    jit: Handle,
    address: u64,
}

// SAFETY: nothing else refers to the JIT or the context, and neither is tied to a thread.
unsafe impl Send for Compiled {}
// SAFETY: a shared reference gives only the address of code that keeps its state on the stack.
unsafe impl Sync for Compiled {}

impl Compiled {
    pub fn address(&self) -> *const () {
        self.address as *const ()
    }
}

impl Drop for Compiled {
    fn drop(&mut self) {
        let llvm = &self.llvm.functions;
        // SAFETY: both are owned here, and the module within the JIT goes before its context.
        unsafe {
            if !self.jit.is_null() {
                // If memory cannot be given back, there is nothing else to do with it.
                let _ = self.llvm.check((llvm.LLVMOrcDisposeLLJIT)(self.jit));
            }
            (llvm.LLVMContextDispose)(self.context);
        }
    }
}

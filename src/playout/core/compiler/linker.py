"""Joins kernels into one program, which LLVM optimises once, as a whole."""

from collections.abc import Mapping
from typing import Any

from llvmlite import binding as llvm
from llvmlite import ir
from numba import types
from numba.core import cgutils, codegen, compiler
from numba.core.compiler_lock import global_compiler_lock
from numba.core.registry import cpu_target

from playout.core.compiler.calls import AnyKernel, call, declare
from playout.core.compiler.views import signature_of
from playout.core.kernel import Switch, Widened

_NEEDS_PYTHON = ("numba_", "NRT_", "Py", "_Py")


class _Library(codegen.JITCodeLibrary):  # type: ignore[misc]
    """Collects the unoptimised code of every kernel that is asked for."""

    def __init__(self) -> None:
        super().__init__(cpu_target.target_context.codegen(), "playout")
        self.kernels: list[AnyKernel] = []

    def require(self, kernel: AnyKernel) -> None:
        if kernel not in self.kernels:
            self.kernels.append(kernel)

    def _optimize_functions(self, module: Any) -> None:
        pass

    def linked(self) -> Any:
        for helper in dict.fromkeys(self._linking_libraries):
            self._final_module.link_in(helper._get_module_for_linking(), preserve=True)
        return self._final_module


def build(entries: Mapping[str, AnyKernel], failure: str, check_bounds: bool) -> bytes:
    """Object code that exports each entry as a C function, and the pointer named `failure`.

    An entry that raises sets that pointer to Numba's description of the exception and returns 0.
    """
    machine = cpu_target.target_context.codegen()._tm
    with global_compiler_lock:
        module = linked(entries, failure, check_bounds)
        optimise(module, {*entries, failure}, machine)
        return bytes(machine.emit_object(module))


def linked(entries: Mapping[str, AnyKernel], failure: str, check_bounds: bool) -> Any:
    """The same as an LLVM module, not yet optimised."""
    library = _Library()
    glue = cpu_target.target_context.create_module("glue")
    status = ir.GlobalVariable(glue, cgutils.voidptr_t, failure)
    status.initializer = cgutils.voidptr_t(None)
    for name, entry in entries.items():
        library.require(entry)
        _export(glue, name, entry, status)
    for kernel in library.kernels:  # grows as calls are met
        _define(glue, library, kernel, check_bounds)
    library.add_ir_module(glue)
    return library.linked()


def _lower(library: _Library, kernel: AnyKernel, check_bounds: bool) -> str:
    """Have Numba translate one kernel's body. Gives the symbol that it chose."""
    flags = compiler.Flags()
    flags.no_compile = flags.no_cpython_wrapper = flags.no_cfunc_wrapper = True
    flags.error_model = "python" if check_bounds else "numpy"
    flags.boundscheck = check_bounds
    flags.forceinline = kernel.inline
    signature = signature_of(kernel.signature)
    contexts = cpu_target.typing_context, cpu_target.target_context
    try:
        result = compiler.compile_extra(
            *contexts, kernel.function, signature.args, signature.return_type, flags, {}, library
        )
    except Exception as error:
        error.add_note(f"in the kernel {kernel.name}")
        raise
    return str(result.fndesc.mangled_name)


def _define(glue: Any, library: _Library, kernel: AnyKernel, check_bounds: bool) -> None:
    """Define the symbol that callers use: it hands over to the body, or to a switch's case."""
    function = declare(glue, kernel)

    def hand_over(callee: Any, arguments: Any) -> Any:
        builder = ir.IRBuilder(function.append_basic_block())
        builder.ret(builder.call(callee, arguments))
        return builder.block

    if isinstance(kernel, Widened):
        library.require(kernel.narrow)
        body = declare(glue, kernel.narrow)
    else:
        body = declare(glue, kernel, _lower(library, kernel, check_bounds))
    if not isinstance(kernel, Switch):
        function.attributes.add("alwaysinline")
        hand_over(body, function.args[: len(body.args)])
        return
    result, exception, code, *arguments = function.args
    entry = ir.IRBuilder(function.append_basic_block())
    table = entry.switch(code, hand_over(body, function.args))
    for value, case in kernel.cases.items():
        library.require(case)
        table.add_case(int(value), hand_over(declare(glue, case), [result, exception, *arguments]))


def _export(glue: Any, name: str, entry: AnyKernel, failure: Any) -> None:
    signature = signature_of(entry.signature)
    llvm_type = cpu_target.target_context.get_value_type
    is_void = signature.return_type == types.none
    result_type = ir.VoidType() if is_void else llvm_type(signature.return_type)
    function = ir.Function(glue, ir.FunctionType(result_type, map(llvm_type, signature.args)), name)
    builder = ir.IRBuilder(function.append_basic_block())
    status, result = call(builder, entry, function.args)
    with cgutils.if_unlikely(builder, status.is_error):
        builder.store(builder.bitcast(status.excinfoptr, cgutils.voidptr_t), failure)
    builder.ret_void() if is_void else builder.ret(result)


def optimise(module: Any, exported: set[str], machine: Any) -> None:
    for symbol in (*module.functions, *module.global_variables):
        if not symbol.is_declaration and symbol.name not in exported:
            symbol.linkage = llvm.Linkage.internal
    options = llvm.create_pipeline_tuning_options(speed_level=3)
    options.loop_vectorization = options.loop_unrolling = False
    passes = llvm.create_pass_builder(machine, options)
    passes.getModulePassManager().run(module, passes)
    for function in module.functions:
        if function.is_declaration and function.name.startswith(_NEEDS_PYTHON):
            raise TypeError(f"a kernel needs the interpreter, for {function.name}")

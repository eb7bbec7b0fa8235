"""How a kernel calls another, or makes a record.

A call needs only the callee's annotations, so it compiles to a reference by name, and the callee is
compiled once, later. Numba's own functions instead link and optimise each callee again inside every
caller, and again for each mix of argument types, which makes deep programs slow to build.
"""

import ctypes
import functools
from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import extending, types
from numba.core import cgutils
from numba.core.registry import cpu_target
from numba.core.typing import templates

from playout.core.compiler.views import signature_of
from playout.core.kernel import Kernel
from playout.core.record import Record

AnyKernel = Kernel[..., Any]


def declare(module: Any, kernel: AnyKernel, symbol: str | None = None) -> Any:
    """The LLVM function for `kernel`, in Numba's calling convention, which carries exceptions."""
    signature = signature_of(kernel.signature)
    convention = cpu_target.target_context.call_conv
    kind = convention.get_function_type(signature.return_type, signature.args)
    return cgutils.get_or_insert_function(module, kind, symbol or f"{kernel.name}.{id(kernel)}")


def call(builder: Any, kernel: AnyKernel, arguments: Any) -> tuple[Any, Any]:
    """Emit a call. Gives its status and its result."""
    signature = signature_of(kernel.signature)
    outcome: tuple[Any, Any] = cpu_target.target_context.call_conv.call_function(
        builder, declare(builder.module, kernel), signature.return_type, signature.args, arguments
    )
    return outcome


def _function_type(key: Any, name: str, signature: Any, generate: Callable[..., Any]) -> Any:
    extending.lower_builtin(key, *signature.args)(generate)
    return types.Function(templates.make_concrete_template(name, key, [signature]))


@functools.cache
def _kernel_type(kernel: AnyKernel) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        context.active_code_library.require(kernel)
        status, result = call(builder, kernel, arguments)
        with cgutils.if_unlikely(builder, status.is_error):
            context.call_conv.return_status_propagate(builder, status)
        return result

    return _function_type(kernel, kernel.name, signature_of(kernel.signature), generate)


@functools.cache
def _constructor_type(record: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        words = ir.ArrayType(cgutils.intp_t, -(-ctypes.sizeof(record) // 8))
        memory = builder.bitcast(cgutils.alloca_once(builder, words), cgutils.voidptr_t)
        cgutils.memset(builder, memory, cgutils.intp_t(ctypes.sizeof(record)), 0)
        return memory

    return _function_type(record, record.__name__, signature_of((record,)), generate)


extending.typeof_impl.register(Kernel)(lambda kernel, context: _kernel_type(kernel))
extending.typeof_impl.register(type(Record))(lambda record, context: _constructor_type(record))

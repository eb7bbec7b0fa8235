"""Teaches Numba to read records, arrays and spans through a bare pointer.

Numba's own record arrays carry a shape, strides and a reference count, and wrap negative indices.
Here an access is one load or store, tagged so that LLVM knows that different fields never overlap.
"""

import ctypes
from typing import Any, NamedTuple

from llvmlite import ir
from numba import extending, types
from numba.core import cgutils
from numba.core.typeconv import Conversion
from numba.core.typing import templates

from playout.core.record import Record

_SCALARS = {
    ctypes.c_bool: types.boolean,
    ctypes.c_float: types.float32,
    ctypes.c_double: types.float64,
    ctypes.c_int8: types.int8,
    ctypes.c_int16: types.int16,
    ctypes.c_int32: types.int32,
    ctypes.c_int64: types.int64,
    ctypes.c_uint8: types.uint8,
    ctypes.c_uint16: types.uint16,
    ctypes.c_uint64: types.uint64,
}


class View(types.Type):  # type: ignore[misc]
    """A pointer to `length` items, or to an unknown number. As in C, a record is a span of one."""

    def __init__(self, item: Any, length: int | None = None) -> None:
        self.item, self.length = item, length
        self.fields = dict(getattr(item, "_fields_", ())) if length is None else {}
        super().__init__(item.__name__ + ("" if length is None else f"[{length}]"))

    @property
    def key(self) -> Any:
        return self.item, self.length

    def can_convert_to(self, context: Any, other: Any) -> Any:
        if not isinstance(other, View) or other.length is not None:
            return None
        if other.item is self.item:
            return Conversion.safe
        return Conversion.unsafe if Record in (self.item, other.item) else None


extending.register_model(View)(extending.models.OpaqueModel)
extending.lower_cast(View, View)(lambda context, builder, source, target, pointer: pointer)


def value_type(ctype: Any) -> Any:
    """The Numba type of a value that is stored, or passed, as `ctype`."""
    if ctype is None:
        return types.none
    if scalar := _SCALARS.get(ctype):
        return types.int64 if scalar in types.integer_domain - {types.uint64} else scalar
    if issubclass(ctype, Record):
        return View(ctype)
    if hasattr(ctype, "_argtypes_"):
        signature = signature_of((ctype._restype_, *ctype._argtypes_))
        return types.ExternalFunctionPointer(signature, get_pointer=id)
    return View(ctype._type_, getattr(ctype, "_length_", None))


def signature_of(result_and_parameters: tuple[Any, ...]) -> Any:
    return templates.signature(*map(value_type, result_and_parameters))


class Place(NamedTuple):
    """A field or an item in memory. Places of different families never overlap."""

    context: Any
    builder: Any
    address: Any
    ctype: Any
    family: str | None

    def load(self) -> Any:
        if self._is_compound:
            return self.address
        value = self._tagged(self.builder.load(self._pointer))
        value = self.context.data_model_manager[self._stored].from_data(self.builder, value)
        return self.context.cast(self.builder, value, self._stored, value_type(self.ctype))

    def store(self, value: Any) -> None:
        if self._is_compound:
            size = cgutils.intp_t(ctypes.sizeof(self.ctype))
            cgutils.raw_memmove(self.builder, self.address, value, size, 1)
            return
        value = self.context.cast(self.builder, value, value_type(self.ctype), self._stored)
        value = self.context.get_value_as_data(self.builder, self._stored, value)
        self._tagged(self.builder.store(value, self._pointer))

    @property
    def _is_compound(self) -> bool:
        return issubclass(self.ctype, (ctypes.Structure, ctypes.Array))

    @property
    def _stored(self) -> Any:
        return _SCALARS.get(self.ctype) or value_type(self.ctype)

    @property
    def _pointer(self) -> Any:
        stored = self.context.get_data_type(self._stored)
        return self.builder.bitcast(self.address, stored.as_pointer())

    def _tagged(self, access: Any) -> Any:
        if self.family is not None:
            note = self.builder.module.add_metadata
            family = note([self.family, note(["playout"]), cgutils.intp_t(0)])
            access.set_metadata("tbaa", note([family, family, cgutils.intp_t(0)]))
        return access


def field(context: Any, builder: Any, view: View, record: Any, name: str) -> Place:
    address = builder.gep(record, [cgutils.intp_t(getattr(view.item, name).offset)], inbounds=True)
    return Place(context, builder, address, view.fields[name], f"{view.name}.{name}")


def item(context: Any, builder: Any, view: View, first: Any, index: Any) -> Place:
    if context.enable_boundscheck and view.length is not None:
        cgutils.do_boundscheck(context, builder, index, cgutils.intp_t(view.length))
    stride = ir.ArrayType(cgutils.int8_t, ctypes.sizeof(view.item))
    address = builder.gep(builder.bitcast(first, stride.as_pointer()), [index], inbounds=True)
    # As in C, unsigned bytes may overlap anything: `bytes_of` relies on it.
    family = None if view.item is ctypes.c_uint8 else view.item.__name__
    return Place(context, builder, builder.bitcast(address, cgutils.voidptr_t), view.item, family)


class _Fields(templates.AttributeTemplate):  # type: ignore[misc]
    key = View

    def generic_resolve(self, view: View, name: str) -> Any:
        return value_type(view.fields[name]) if name in view.fields else None


def _get_field(context: Any, builder: Any, view: View, record: Any, name: str) -> Any:
    return field(context, builder, view, record, name).load()


def _set_field(context: Any, builder: Any, signature: Any, values: Any, name: str) -> None:
    field(context, builder, signature.args[0], values[0], name).store(values[1])


extending.infer_getattr(_Fields)
extending.lower_getattr_generic(View)(_get_field)
extending.lower_setattr_generic(View)(_set_field)

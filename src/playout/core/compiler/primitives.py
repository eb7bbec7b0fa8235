"""Machine instructions for `core.primitives`, for indexing, and for `Codes` and `Bits`."""

import ctypes
import operator
from collections.abc import Callable, Iterable
from typing import Any

from llvmlite import ir
from numba import extending, types
from numba.core import cgutils, imputils
from numba.core.typing.templates import signature

from playout.core import primitives
from playout.core.compiler.views import View, item, value_type
from playout.core.record import Bits, Codes, CodesType, Record

INT, NONE, ANY_RECORD = types.int64, types.none, View(Record)
FLOAT, VECTOR = types.float32, ir.VectorType(ir.FloatType(), primitives.LANES)

# An enum is a namespace of constants, as a module is.
extending.typeof_impl.register(CodesType)(lambda codes, context: types.Module(codes))
extending.typeof_impl.register(Codes)(lambda member, context: INT)
extending.typeof_impl.register(Bits)(lambda member, context: INT)


class Members(types.SimpleIteratorType):  # type: ignore[misc]
    """Iterates over a mask's set bits: their indices, or those items of `view`."""

    def __init__(self, view: View | None) -> None:
        self.view = view
        super().__init__(f"members({view})", value_type(view.item) if view else INT)

    @property
    def key(self) -> Any:
        return self.view


class _MembersModel(extending.models.StructModel):  # type: ignore[misc]
    def __init__(self, models: Any, kind: Members) -> None:
        fields = [("first", ANY_RECORD), ("rest", types.EphemeralPointer(INT))]
        super().__init__(models, kind, fields)


def _members(context: Any, builder: Any, kind: Members, first: Any, mask: Any) -> Any:
    iterator = context.make_helper(builder, kind)
    iterator.first, iterator.rest = first, cgutils.alloca_once_value(builder, mask)
    return iterator._getvalue()


def _next_member(context: Any, builder: Any, call: Any, values: Any, result: Any) -> None:
    view = call.args[0].view
    iterator = context.make_helper(builder, call.args[0], values[0])
    rest = builder.load(iterator.rest)
    any_left = builder.icmp_signed("!=", rest, rest.type(0))
    result.set_valid(any_left)
    with builder.if_then(any_left):
        builder.store(builder.and_(rest, builder.sub(rest, rest.type(1))), iterator.rest)
        index = builder.cttz(rest, cgutils.true_bit)
        result.yield_(item(context, builder, view, iterator.first, index).load() if view else index)


extending.register_model(Members)(_MembersModel)
extending.lower_builtin("iternext", Members)(
    imputils.iternext_impl(imputils.RefType.UNTRACKED)(_next_member)
)


def generates(function: Any, *kinds: Any, typer: Callable[..., Any]) -> Callable[[Any], Any]:
    """Decorate the code generator for calls of `function` with arguments of these kinds."""

    def checked_typer(*arguments: Any) -> Any:
        views = [isinstance(argument, View) for argument in arguments]
        fits = all(view for view, kind in zip(views, kinds, strict=True) if kind is View)
        return typer(*arguments) if fits else None

    checked_typer.__wrapped__ = typer  # type: ignore[attr-defined]

    def register(generate: Any) -> Any:
        def lower(context: Any, builder: Any, call: Any, values: Any) -> Any:
            result = generate(context, builder, call, *values)
            return context.get_dummy_value() if call.return_type == NONE else result

        extending.type_callable(function)(lambda context: checked_typer)
        extending.lower_builtin(function, *kinds)(lower)
        return generate

    return register


@generates(operator.getitem, View, INT, typer=lambda a, i: signature(value_type(a.item), a, INT))
def _get_item(context: Any, builder: Any, call: Any, first: Any, index: Any) -> Any:
    return item(context, builder, call.args[0], first, index).load()


@generates(
    operator.setitem,
    *(View, INT, types.Any),
    typer=lambda a, i, value: signature(NONE, a, INT, value_type(a.item)),
)
def _set_item(context: Any, builder: Any, call: Any, first: Any, index: Any, value: Any) -> None:
    item(context, builder, call.args[0], first, index).store(value)


@generates(primitives.popcount, INT, typer=lambda mask: signature(INT, INT))
def _popcount(context: Any, builder: Any, call: Any, mask: Any) -> Any:
    return builder.ctpop(mask)


@generates(primitives.lowest_bit, INT, typer=lambda mask: signature(INT, INT))
def _lowest_bit(context: Any, builder: Any, call: Any, mask: Any) -> Any:
    return builder.cttz(mask, cgutils.false_bit)


@generates(primitives.bits, INT, typer=lambda mask: signature(Members(None), INT))
def _bits(context: Any, builder: Any, call: Any, mask: Any) -> Any:
    return _members(context, builder, call.return_type, cgutils.voidptr_t(None), mask)


@generates(primitives.members, View, INT, typer=lambda a, mask: signature(Members(a), a, INT))
def _members_of(context: Any, builder: Any, call: Any, first: Any, mask: Any) -> Any:
    return _members(context, builder, call.return_type, first, mask)


@generates(primitives.wrapping_add, INT, INT, typer=lambda a, b: signature(INT, INT, INT))
def _wrapping_add(context: Any, builder: Any, call: Any, a: Any, b: Any) -> Any:
    return builder.add(a, b)


@generates(primitives.folded_product, INT, INT, typer=lambda a, b: signature(INT, INT, INT))
def _folded_product(context: Any, builder: Any, call: Any, a: Any, b: Any) -> Any:
    wide = ir.IntType(128)
    product = builder.mul(builder.zext(a, wide), builder.zext(b, wide))
    return builder.trunc(builder.xor(product, builder.lshr(product, wide(64))), a.type)


@generates(primitives.pointer_to, View, typer=lambda a: signature(a, a))
@generates(primitives.bytes_of, View, typer=lambda a: signature(View(ctypes.c_uint8), a))
def _same_address(context: Any, builder: Any, call: Any, record: Any) -> Any:
    return record


@generates(primitives.tail, View, INT, typer=lambda a, first: signature(View(a.item), a, INT))
def _tail(context: Any, builder: Any, call: Any, items: Any, first: Any) -> Any:
    return builder.gep(items, [builder.mul(first, first.type(ctypes.sizeof(call.args[0].item)))])


@generates(primitives.prefetch, View, INT, typer=lambda a, index: signature(NONE, a, INT))
def _prefetch(context: Any, builder: Any, call: Any, items: Any, index: Any) -> None:
    kind = ir.FunctionType(ir.VoidType(), [items.type, *[cgutils.int32_t] * 3])
    hint = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
    to_read, to_keep, as_data = map(cgutils.int32_t, (0, 3, 1))
    builder.call(hint, [_tail(context, builder, call, items, index), to_read, to_keep, as_data])


@generates(primitives.copy_bytes, View, View, INT, typer=lambda a, b, n: signature(NONE, a, b, INT))
def _copy_bytes(context: Any, builder: Any, call: Any, target: Any, source: Any, n: Any) -> None:
    cgutils.raw_memcpy(builder, target, source, n, 1)


@generates(primitives.clear, View, typer=lambda a: signature(NONE, a))
def _clear(context: Any, builder: Any, call: Any, record: Any) -> None:
    cgutils.memset(builder, record, cgutils.intp_t(ctypes.sizeof(call.args[0].item)), 0)


def _vector(builder: Any, lanes: Any) -> Any:
    return builder.load(builder.bitcast(lanes, VECTOR.as_pointer()), align=4)


def _shuffled(builder: Any, vector: Any, lanes: Iterable[int]) -> Any:
    picks = [*map(cgutils.int32_t, lanes)]
    return builder.shuffle_vector(vector, vector, ir.VectorType(cgutils.int32_t, len(picks))(picks))


@generates(
    primitives.add_scaled, View, View, FLOAT, typer=lambda a, b, x: signature(NONE, a, b, FLOAT)
)
def _add_scaled(context: Any, builder: Any, call: Any, total: Any, term: Any, factor: Any) -> None:
    first = builder.insert_element(VECTOR(None), factor, cgutils.int32_t(0))
    factors = _shuffled(builder, first, [0] * VECTOR.count)
    product = builder.fmul(_vector(builder, term), factors, flags=["contract"])
    result = builder.fadd(_vector(builder, total), product, flags=["contract"])
    builder.store(result, builder.bitcast(total, VECTOR.as_pointer()), align=4)


@generates(primitives.rectified_dot, View, View, typer=lambda a, b: signature(FLOAT, a, b))
def _rectified_dot(context: Any, builder: Any, call: Any, lanes: Any, weights: Any) -> Any:
    values, zeros = _vector(builder, lanes), VECTOR(None)
    kept = builder.select(builder.fcmp_ordered(">", values, zeros), values, zeros)
    terms = builder.fmul(kept, _vector(builder, weights))
    while half := terms.type.count // 2:
        parts = (_shuffled(builder, terms, range(first, first + half)) for first in (0, half))
        terms = builder.fadd(*parts)
    return builder.extract_element(terms, cgutils.int32_t(0))


@generates(primitives.positive_lanes, View, typer=lambda lanes: signature(INT, lanes))
def _positive_lanes(context: Any, builder: Any, call: Any, lanes: Any) -> Any:
    signs = builder.fcmp_ordered(">", _vector(builder, lanes), VECTOR(None))
    return builder.zext(builder.bitcast(signs, ir.IntType(VECTOR.count)), ir.IntType(64))


@generates(primitives.acquire, View, typer=lambda latch: signature(NONE, latch))
def _acquire(context: Any, builder: Any, call: Any, latch: Any) -> None:
    attempt, wait, done = (builder.append_basic_block() for _ in range(3))
    builder.branch(attempt)
    builder.position_at_end(attempt)
    held = builder.atomic_rmw("xchg", latch, cgutils.int8_t(1), "acquire")
    builder.cbranch(cgutils.as_bool_bit(builder, held), wait, done)
    builder.position_at_end(wait)  # reading alone leaves the cache line with its holder
    held = builder.load_atomic(latch, "monotonic", 1)
    builder.cbranch(cgutils.as_bool_bit(builder, held), wait, attempt)
    builder.position_at_end(done)


@generates(primitives.release, View, typer=lambda latch: signature(NONE, latch))
def _release(context: Any, builder: Any, call: Any, latch: Any) -> None:
    builder.store_atomic(cgutils.int8_t(0), latch, "release", 1)


@generates(primitives.fence, typer=lambda: signature(NONE))
def _fence(context: Any, builder: Any, call: Any) -> None:
    builder.fence("release")

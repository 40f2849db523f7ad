"""Rows of float32 as SIMD values for Numba, which then keeps a running sum in registers.

These functions write LLVM code. Numba hands them its own objects, which have no public types.
"""

import operator
from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import extending, types
from numba.core import cgutils
from numba.extending import models, overload, overload_method, register_model

_FAST = ("fast",)

# Callers leave out an intrinsic's first argument, which Numba's own annotation misses.
intrinsic: Callable[[Callable[..., Any]], Callable[..., Any]] = extending.intrinsic


class Vector(types.Type):
    def __init__(self, size: int) -> None:
        self.size = size
        self.code = ir.VectorType(ir.FloatType(), size)
        super().__init__(name=f"Vector{size}")


@register_model(Vector)
class _VectorModel(models.PrimitiveModel):
    def __init__(self, manager: Any, vector: Any) -> None:
        super().__init__(manager, vector, vector.code)  # type: ignore[no-untyped-call]


def _row_pointer(context: Any, builder: Any, table: Any, arguments: Any) -> Any:
    code = Vector(table.shape[-1]).code
    data = context.make_array(table)(context, builder, arguments[0]).data
    return builder.bitcast(
        builder.gep(data, [builder.mul(arguments[1], arguments[1].type(code.count))]), code.as_pointer()
    )


def _spread(builder: Any, code: Any, number: Any) -> Any:
    lane = ir.IntType(32)
    first = builder.insert_element(code(ir.Undefined), number, lane(0))
    return builder.shuffle_vector(first, first, ir.VectorType(lane, code.count)(None))


@intrinsic
def load(_: Any, table: Any, row: Any) -> Any:
    """A row of a two-dimensional field of a record."""

    def write(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.load(_row_pointer(context, builder, table, arguments), align=4)

    return Vector(table.shape[-1])(table, types.intp), write


@intrinsic
def store(_: Any, table: Any, row: Any, vector: Any) -> Any:
    def write(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        builder.store(arguments[2], _row_pointer(context, builder, table, arguments), align=4)

    return types.void(table, types.intp, vector), write


@intrinsic
def filled_like(_: Any, vector: Any, number: Any) -> Any:
    def write(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return _spread(builder, vector.code, arguments[1])

    return vector(vector, types.float32), write


@intrinsic
def where_above(_: Any, left: Any, right: Any, chosen: Any, otherwise: Any) -> Any:
    """`chosen` in the lanes where `left` is above `right`."""

    def write(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.select(builder.fcmp_ordered(">", *arguments[:2], flags=_FAST), *arguments[2:])

    return left(left, right, chosen, otherwise), write


@intrinsic
def where_set(_: Any, mask: Any, chosen: Any, otherwise: Any) -> Any:
    """`chosen` in the lanes whose bit is set in a 64-bit mask."""

    def write(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.select(builder.bitcast(arguments[0], ir.VectorType(ir.IntType(1), 64)), *arguments[1:])

    return chosen(types.int64, chosen, otherwise), write


@intrinsic
def positive_lanes(_: Any, vector: Any) -> Any:
    """A 64-bit mask of the lanes that are above zero."""

    def write(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.bitcast(builder.fcmp_ordered(">", arguments[0], vector.code(None)), ir.IntType(64))

    return types.int64(vector), write


@intrinsic
def total(_: Any, vector: Any) -> Any:
    def write(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        single = ir.FloatType()
        shape = ir.FunctionType(single, [single, vector.code])
        reduce = builder.module.declare_intrinsic(f"llvm.vector.reduce.fadd.v{vector.size}f32", fnty=shape)
        return builder.call(reduce, [single(0), arguments[0]], fastmath=_FAST)

    return types.float32(vector), write


@intrinsic
def put(_: Any, record: Any, fields: Any) -> Any:
    """Write a tuple of integers over a record with the same fields."""

    def write(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        builder.store(arguments[1], builder.bitcast(arguments[0], arguments[1].type.as_pointer()), align=8)

    return types.void(record, fields), write


def _define_operator(operation: Any, instruction: Any) -> None:
    @intrinsic
    def apply(_: Any, left: Any, right: Any) -> Any:
        def write(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
            other = arguments[1] if right == left else _spread(builder, left.code, arguments[1])
            return getattr(builder, instruction)(arguments[0], other, flags=_FAST)

        return left(left, left if right == left else types.float32), write

    @overload(operation, strict=False)
    def choose(left: Any, right: Any) -> Any:
        return (lambda left, right: apply(left, right)) if isinstance(left, Vector) else None


_define_operator(operator.add, "fadd")
_define_operator(operator.sub, "fsub")
_define_operator(operator.mul, "fmul")


@intrinsic
def _ones(_: Any, number: Any) -> Any:
    return types.int64(types.int64), lambda context, builder, signature, arguments: builder.ctpop(arguments[0])


@intrinsic
def _leading_zeros(_: Any, number: Any) -> Any:
    def write(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.ctlz(arguments[0], cgutils.false_bit)

    return types.int64(types.int64), write


# Numba lacks these two methods of Python's integers.
overload_method(types.Integer, "bit_count")(lambda number: lambda number: _ones(number))
overload_method(types.Integer, "bit_length")(lambda number: lambda number: 64 - _leading_zeros(number))

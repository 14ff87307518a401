"""The one path from every kernel's function to its ufunc."""

import itertools
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._arguments import check_out, describe, operand, too_large
from ._catalogue import BOUNDS, DESCRIPTIONS, NATIVE, Kernel
from ._lazy import apply_lazily, is_lazy
from ._needs import check_needs

# Up to this size an operand is cast once, here. NumPy would cast it each time it is broadcast.
_SMALL = 1 << 14

_PLAIN = frozenset([np.ndarray, int, float])


def apply(name: str, out: Any, *arguments: Any) -> Any:
    """Runs the kernel `name` on numbers, sequences, or arrays of NumPy, Dask or xarray."""
    native = NATIVE[name]
    if out is None and (result := native.try_scalars(arguments)) is not None:
        return result
    kernel = DESCRIPTIONS[name]
    for argument in arguments:
        if type(argument) not in _PLAIN and is_lazy(argument):
            again, outputs = partial(apply, name, None), list(kernel.outputs.values())
            return apply_lazily(again, arguments, kernel.inputs, outputs, out, BOUNDS[name])
    return _apply_ufunc(kernel, native.ufunc, arguments, out)


def _apply_ufunc(kernel: Kernel, ufunc: np.ufunc, arguments: tuple[Any, ...], out: Any) -> Any:
    arrays = []
    options: dict[str, Any] = {}
    for index, (name, dtype) in enumerate(kernel.inputs.items()):
        array = arguments[index]
        if type(array) is not np.ndarray or array.dtype is not dtype:
            array = operand(name, array, dtype, name in BOUNDS[kernel.name])
            if array.size <= _SMALL and array.dtype.kind != "f":
                array = array.astype(dtype)
            else:
                options = {"signature": ufunc.types[0], "casting": "unsafe"}
        arrays.append(array)
    if NATIVE[kernel.name].needs:
        _broadcast_shape(kernel, arrays)
        check_needs(kernel, arrays)
    if out is not None:
        arrays += _outputs(kernel, out, _broadcast_shape(kernel, arrays))
    try:
        # Which flags are raised depends on the instruction set: SSE2 even shifts through floats.
        with np.errstate(all="ignore"):
            return ufunc(*arrays, **options)
    except (MemoryError, ValueError) as error:
        shape = _broadcast_shape(kernel, arrays)
        raise too_large(f"the shape {shape} of {' and '.join(kernel.inputs)}") from error


def _broadcast_shape(kernel: Kernel, arrays: list[NDArray[Any]]) -> tuple[int, ...]:
    if len(arrays) == 1:
        return arrays[0].shape
    # By hand, since np.broadcast_shapes gives one error for a mismatch and for a huge result.
    shape = []
    for lengths in itertools.zip_longest(*(array.shape[::-1] for array in arrays), fillvalue=1):
        length, *others = set(lengths) - {1} or {1}
        if others:
            shapes = (f"{n} {a.shape}" for n, a in zip(kernel.inputs, arrays, strict=False))
            raise ValueError(
                f"the shapes of {', '.join(shapes)} do not broadcast together: "
                "make them equal, or pass a row and a column, as from np.ogrid"
            ) from None
        shape.append(length)
    return tuple(shape[::-1])


def _outputs(kernel: Kernel, out: Any, shape: tuple[int, ...]) -> tuple[NDArray[Any], ...]:
    dtypes = list(kernel.outputs.values())
    if len(dtypes) == 1 and not isinstance(out, tuple):
        check_out("out", out, shape, dtypes[0])
        return (out,)
    if not isinstance(out, tuple) or len(out) != len(dtypes):
        raise TypeError(
            f"out must be a tuple of one array for each result ({', '.join(kernel.outputs)}), "
            f"not {describe(out)}"
        )
    for index, array in enumerate(out):
        check_out(f"out[{index}]", array, shape, dtypes[index])
    for first, second in itertools.combinations(range(len(out)), 2):
        if np.shares_memory(out[first], out[second]):
            raise ValueError(f"out[{first}] and out[{second}] overlap: pass separate arrays")
    return out

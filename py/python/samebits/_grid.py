"""A kernel over a rectangle of cells."""

from __future__ import annotations

import difflib
from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._arguments import FLOAT32, describe, integer, word
from ._catalogue import DESCRIPTIONS, NATIVE, Kernel
from ._fill import fill, read_shape
from ._noise import KINDS


def grid(
    kernel_name: str,
    shape: Sequence[SupportsIndex],
    origin: Sequence[SupportsIndex] = (0, 0),
    *,
    seed: SupportsIndex = 0,
    unit: bool = True,
    out: NDArray[Any] | None = None,
    threads: int | None = None,
) -> NDArray[Any]:
    """Bakes a texture: element [r, c] is the kernel of the cell (x + c, y + r).

    Args:
        kernel_name: A kernel from (x, y) or (x, y, seed) to one result, such as "pcg2".
            Smooth noise comes from `noise`.
        shape: (height, width).
        origin: (x, y), the cell of element [0, 0]. Either may be negative. A kernel of positions
            refuses cells that a float32 cannot hold.
        seed: The kernel's third argument, if it has one.
        unit: Whether words become float32 in [0, 1), by `to_unit` (`short_to_unit` for words of 16
            bits), or stay uint32. A kernel that gives floats is not affected.
        out: An array of the result's shape and dtype, to fill and return.
        threads: The most threads to use; every core by default. The bits do not depend on it.
    """
    kernel = _find(kernel_name)
    lengths = read_shape(shape)
    if len(lengths) != 2:
        raise ValueError(f"shape must be (height, width), not {lengths}")
    corner = _read_origin(kernel, origin, lengths)
    if integer("seed", seed) != 0 and not _takes(kernel, "seed"):
        seeded = _names(k for k in DESCRIPTIONS.values() if k.has_grid and _takes(k, "seed"))
        raise ValueError(f"{kernel.name} takes no seed: call grid with one of {seeded}")
    write = partial(_native.fill_grid, NATIVE[kernel.name], corner, lengths[1], word("seed", seed))
    return fill(write, lengths, FLOAT32 if unit else kernel.outputs["value"], out, threads)


def _find(name: object) -> Kernel:
    if not isinstance(name, str):
        raise TypeError(f'kernel_name must be a string such as "pcg2", not {describe(name)}')
    kernel = DESCRIPTIONS.get(name)
    if kernel is not None and kernel.has_grid:
        return kernel
    kind = name.partition("_noise")[0]
    if kernel is not None and kind in KINDS:
        raise ValueError(
            f"kernel_name {name!r} has no grid: call samebits.noise({kind!r}, shape), "
            "which takes a frequency"
        )
    grids = _names(k for k in DESCRIPTIONS.values() if k.has_grid)
    if kernel is not None:
        raise ValueError(
            f"kernel_name {name!r} does not take (x, y) or (x, y, seed) to one result: "
            f"call samebits.{name}({', '.join(kernel.inputs)}) on arrays from np.ogrid, "
            f"or grid with one of {grids}"
        )
    close = difflib.get_close_matches(name[:100].lower(), DESCRIPTIONS, n=1)
    guess = f" (did you mean {close[0]!r}?)" if close else ""
    raise ValueError(f"kernel_name {name[:100]!r} is unknown{guess}: grid takes {grids}")


def _read_origin(kernel: Kernel, origin: Any, shape: tuple[int, ...]) -> tuple[int, int]:
    try:
        x, y = origin
    except (TypeError, ValueError):
        raise TypeError(f"origin must be the pair (x, y), not {describe(origin)}") from None
    corner = word("origin[0]", x), word("origin[1]", y)
    # Words wrap as they do in a shader, but a position that wraps or rounds is another position.
    if _takes(kernel, "position") and all(shape):
        for start, length in (int(x), shape[1]), (int(y), shape[0]):
            cells = range(start, start + length)
            # Where floats skip cells, they skip at least one of any two neighbours.
            for cell in *cells[:2], *cells[-2:]:
                if not -(2**31) <= cell < 2**31 or float(np.float32(cell)) != cell:
                    raise ValueError(
                        f"origin and shape reach the cell {cell}, but {kernel.name} takes floats, "
                        'which skip cells beyond -2**24 to 2**24: use "cell_hash" there'
                    )
    return corner


def _takes(kernel: Kernel, role: str) -> bool:
    return role in NATIVE[kernel.name].roles


def _names(kernels: Iterable[Kernel]) -> str:
    return ", ".join(kernel.name for kernel in kernels)

"""Fractal noise in bulk."""

from __future__ import annotations

import numbers
from collections.abc import Sequence
from functools import partial
from typing import Any, Literal, SupportsIndex, overload

import numpy as np

from . import _kernels, _native
from ._arguments import FLOAT32, describe, integer, operand, too_large, word
from ._fill import fill, read_shape
from ._lazy import apply_lazily, is_lazy
from ._types import Floats, FractalFields, Lazy, Positions

KINDS = {
    "value": _kernels.NOISE_VALUE,
    "gradient": _kernels.NOISE_GRADIENT,
    "simplex": _kernels.NOISE_SIMPLEX,
    "cellular": _kernels.NOISE_CELLULAR,
}


def noise(
    kind: Literal["value", "gradient", "simplex", "cellular"],
    shape: Sequence[SupportsIndex],
    origin: Sequence[SupportsIndex] | None = None,
    *,
    frequency: float = 1 / 64,
    octaves: SupportsIndex = 1,
    gain: float = 0.5,
    lacunarity: float = 2.0,
    ridged: bool = False,
    seed: SupportsIndex = 0,
    out: Floats | None = None,
    threads: int | None = None,
) -> Floats:
    """Bakes noise: element [r, c] is `fractal_noise` of (x + c, y + r), and likewise in 3-D.

    Beyond 2**24, where floats skip samples, it is `far_noise`.

    Args:
        kind: "gradient" and "simplex" lie in [-1, 1], and "value" and "cellular" in [0, 1].
        shape: (height, width) or (depth, height, width).
        origin: (x, y) or (x, y, z) of the first element, in samples, so that chunks join without a
            seam. It is 0 by default.
        frequency: The first octave's cells for each sample.
        octaves: From 1 to 16.
        gain: Each octave's amplitude over the last one's, from 0 to 1.
        lacunarity: Each octave's frequency over the last one's.
        ridged: Whether each octave is folded into ridges. The result then lies in [0, 1].
        seed: Chooses among unrelated patterns.
        out: A float32 array of that shape, to fill and return.
        threads: The most threads to use; every core by default. The bits do not depend on it.
    """
    fractal = _read_fractal(kind, ridged, seed, octaves, frequency, gain, lacunarity)
    lengths = read_shape(shape)
    if len(lengths) not in (2, 3):
        raise ValueError(f"shape must be (height, width) or (depth, height, width), not {lengths}")
    size = lengths[::-1]
    write = partial(_native.fill_noise, fractal, _read_origin(origin, size), size)
    return fill(write, lengths, FLOAT32, out, threads)


@overload
def noise_at(
    kind: Literal["value", "gradient", "simplex", "cellular"],
    x: Positions,
    y: Positions,
    z: Positions | None = None,
    *,
    frequency: float = 1.0,
    octaves: SupportsIndex = 1,
    gain: float = 0.5,
    lacunarity: float = 2.0,
    ridged: bool = False,
    seed: SupportsIndex = 0,
    out: Floats | None = None,
    threads: int | None = None,
) -> Floats: ...
@overload
def noise_at(
    kind: Literal["value", "gradient", "simplex", "cellular"],
    x: Positions | Lazy,
    y: Positions | Lazy,
    z: Positions | Lazy | None = None,
    *,
    frequency: float = 1.0,
    octaves: SupportsIndex = 1,
    gain: float = 0.5,
    lacunarity: float = 2.0,
    ridged: bool = False,
    seed: SupportsIndex = 0,
    out: None = None,
    threads: int | None = None,
) -> Any: ...
def noise_at(
    kind: Literal["value", "gradient", "simplex", "cellular"],
    x: Positions | Lazy,
    y: Positions | Lazy,
    z: Positions | Lazy | None = None,
    *,
    frequency: float = 1.0,
    octaves: SupportsIndex = 1,
    gain: float = 0.5,
    lacunarity: float = 2.0,
    ridged: bool = False,
    seed: SupportsIndex = 0,
    out: Floats | None = None,
    threads: int | None = None,
) -> Any:
    """`fractal_noise` at each of the points that x, y and any z broadcast to, only faster.

    The other arguments are those of `noise`. By default it gives the plain noise of that kind.
    Arrays of Dask and xarray give one of their own, and each chunk uses one thread.
    """
    fractal = _read_fractal(kind, ridged, seed, octaves, frequency, gain, lacunarity)
    return _at(fractal, out, threads, x, y, *([] if z is None else [z]))


def _at(fractal: FractalFields, out: Floats | None, threads: int | None, *places: Any) -> Any:
    named = dict(zip("xyz", places, strict=False))
    if any(map(is_lazy, places)):
        again, inputs = partial(_at, fractal, None, threads or 1), dict.fromkeys(named, FLOAT32)
        return apply_lazily(again, places, inputs, [FLOAT32], out)
    axes = [_read_axis(name, axis, out) for name, axis in named.items()]
    try:
        shape = np.broadcast_shapes(*(axis.shape for axis in axes))
    except ValueError:
        shapes = " and ".join(str(axis.shape) for axis in axes)
        raise ValueError(f"{', '.join(named)} must broadcast together, unlike {shapes}") from None
    try:
        flat = [np.broadcast_to(axis, shape).ravel() for axis in axes]
    except MemoryError as error:
        raise too_large(f"shape {shape}") from error
    return fill(partial(_native.fill_noise_at, fractal, flat), shape, FLOAT32, out, threads)


def _read_fractal(
    kind: object,
    ridged: bool,
    seed: object,
    octaves: object,
    frequency: object,
    gain: object,
    lacunarity: object,
) -> FractalFields:
    if not isinstance(kind, str) or kind not in KINDS:
        error = ValueError if isinstance(kind, str) else TypeError
        raise error(f"kind must be one of {', '.join(map(repr, KINDS))}, not {describe(kind)}")
    fractal = (
        word("seed", seed),
        KINDS[kind] + (_kernels.NOISE_RIDGED if ridged else 0),
        min(max(integer("octaves", octaves), 0), 2**32 - 1),
        _real("frequency", frequency),
        _real("gain", gain),
        _real("lacunarity", lacunarity),
    )
    _native.check_fractal(fractal)
    return fractal


def _real(name: str, value: object) -> float:
    if not isinstance(value, numbers.Real):
        raise TypeError(f"{name} must be a number, not {describe(value)}")
    try:
        return float(value)
    except OverflowError:
        raise ValueError(f"{name} is too large for a float") from None


def _read_origin(origin: Any, size: tuple[int, ...]) -> list[int]:
    names = "xyz"[: len(size)]
    try:
        starts = dict(zip(names, [0] * len(size) if origin is None else origin, strict=True))
    except (TypeError, ValueError):
        raise ValueError(f"origin must be ({', '.join(names)}), not {describe(origin)}") from None
    for name, it in starts.items():
        if isinstance(it, float | np.floating) and not float(it).is_integer():
            raise TypeError(f"origin's {name} must be whole: for pixels' centres, use noise_at")
    corner = [integer(f"origin's {name}, in samples,", it) for name, it in starts.items()]
    if not all(-(2**31) <= it <= 2**31 - max(n, 1) for it, n in zip(corner, size, strict=True)):
        raise ValueError("origin and shape must keep every sample from -2**31 to 2**31 - 1")
    return corner


def _read_axis(name: str, value: Any, out: object) -> Floats:
    with np.errstate(over="ignore"):
        axis: Floats = np.require(operand(name, value, FLOAT32, False), FLOAT32, ["A", "E"])
    # Both are NaN if any element is.
    if axis.size and not -(2.0**31) < axis.min() <= axis.max() < 2.0**31:
        raise ValueError(f"{name} must be finite and less than 2**31 in size, and never NaN")
    return axis.copy() if isinstance(out, np.ndarray) and np.may_share_memory(axis, out) else axis

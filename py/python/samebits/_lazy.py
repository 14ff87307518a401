"""Arguments of Dask and xarray. Neither is imported until one of its arrays is met."""

import sys
from collections.abc import Callable, Container, Mapping, Sequence
from typing import Any

import numpy as np

from ._arguments import check_dtype, operand


def is_lazy(value: object) -> bool:
    return _is_xarray(value) or _is_dask(value)


def apply_lazily(
    function: Callable[..., Any],
    arguments: Sequence[Any],
    inputs: Mapping[str, np.dtype[Any]],
    outputs: Sequence[np.dtype[Any]],
    out: object,
    bounds: Container[str] = (),
) -> Any:
    """Has xarray unwrap its arrays, or Dask split its own, and then comes back to `function`."""
    if out is not None:
        raise TypeError("out cannot be used with Dask or xarray arguments: assign the result")
    if any(map(_is_xarray, arguments)):
        import xarray

        scalars = [()] * len(outputs)
        return xarray.apply_ufunc(
            function, *arguments, output_core_dims=scalars, dask="allowed", keep_attrs=False
        )

    import dask.array

    # A wrong argument fails now, and not later on a worker.
    arrays = []
    for (name, dtype), argument in zip(inputs.items(), arguments, strict=True):
        is_bound = name in bounds
        arrays.append(argument if _is_dask(argument) else operand(name, argument, dtype, is_bound))
        check_dtype(name, arrays[-1].dtype, dtype)
    # Dask's own ufunc support stops at one output.
    signature = ",".join(["()"] * len(arrays)) + "->" + ",".join(["()"] * len(outputs))
    return dask.array.apply_gufunc(
        function,
        signature,
        *arrays,
        output_dtypes=tuple(outputs) if len(outputs) > 1 else outputs[0],
        allow_rechunk=True,
    )


def _is_xarray(value: object) -> bool:
    xarray = sys.modules.get("xarray")
    return xarray is not None and isinstance(
        value, (xarray.DataArray, xarray.Dataset, xarray.Variable)
    )


def _is_dask(value: object) -> bool:
    dask = sys.modules.get("dask.array")
    return dask is not None and isinstance(value, dask.Array)

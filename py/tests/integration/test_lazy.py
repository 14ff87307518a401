"""Dask and xarray arguments, here and on a cluster of processes."""

import dask
import dask.array as da
import numpy as np
import pytest
import xarray as xr
from dask.distributed import Client
from hypothesis import given, settings
from hypothesis import strategies as st
from support import KERNELS, ROOT, acceptable, assert_same_bits, call, name_of, python_blocks

import samebits as sb


def refuse_to_compute(*_, **__):
    pytest.fail("something was computed before it was asked for")


@pytest.mark.parametrize("kernel", KERNELS, ids=name_of)
def test_dask_arrays_stay_lazy(kernel):
    arrays = [np.arange(-3, 7) * (i + 1) for i in range(len(kernel.inputs))]
    arrays = acceptable(kernel, arrays)
    with dask.config.set(scheduler=refuse_to_compute):
        results = call(kernel, *(da.from_array(a, chunks=i + 3) for i, a in enumerate(arrays)))
    assert [result.dtype for result in results] == list(kernel.outputs.values())
    assert_same_bits(dask.compute(*results, scheduler="sync"), call(kernel, *arrays))


def test_dask_arrays_mix_with_other_arguments():
    column = np.arange(6)[:, None]
    lazy = sb.pcg4(da.from_array(column, chunks=4), [-1, 2**63], np.arange(2), 2**64 - 1)
    assert_same_bits(lazy.compute(), sb.pcg4(column, [-1, 2**63], [0, 1], -1))
    assert sb.pcg(da.arange(4).sum()).compute() == sb.pcg(6)


def test_dask_arrays_of_unknown_length():
    x = da.arange(10, chunks=4)
    odd = x[x % 2 == 1]
    assert_same_bits(sb.pcg2(odd, 7).compute(), sb.pcg2([1, 3, 5, 7, 9], 7))
    assert_same_bits(dask.compute(*sb.pcg2d(odd, odd)), sb.pcg2d([1, 3, 5, 7, 9], range(1, 10, 2)))


def test_two_kernels_of_one_array_are_not_confused():
    x = da.arange(4)
    assert_same_bits(dask.compute(sb.pcg(x), sb.wang(x)), [sb.pcg(range(4)), sb.wang(range(4))])


@pytest.mark.parametrize("chunks", [None, 2])
def test_xarray_broadcasts_by_name_and_keeps_coordinates(chunks):
    world = xr.Dataset(coords={"x": [-1, 0, 1], "y": [5, 6]})
    x, y = (xr.DataArray(world[name].values, [world[name]]) for name in "xy")
    if chunks:
        x, y = x.chunk(chunks), y.chunk(chunks)
    with dask.config.set(scheduler=refuse_to_compute):
        first, second = sb.pcg2d(x, y)
        noise = sb.to_unit(first)
    assert (noise.dims, noise.chunks is None) == (("x", "y"), chunks is None)
    assert noise.sel(x=-1, y=6).values == sb.to_unit(sb.pcg2d(-1, 6)[0])
    assert second.sel(x=1, y=5).values == sb.pcg2d(1, 5)[1]


def test_xarray_coordinates_and_datasets():
    world = xr.Dataset({"id": ("x", [7, 8], {"units": "m"})}, coords={"x": [-0.5, 0.5]})
    assert sb.cell(world.x).values.tolist() == [0xFFFFFFFF, 0]
    hashed = sb.pcg(world)["id"]
    assert_same_bits(hashed.values, sb.pcg([7, 8]))
    assert hashed.attrs == {}


@pytest.mark.parametrize("wrap", [lambda array: array, xr.DataArray])
def test_wrong_arguments_fail_before_any_work(wrap):
    with dask.config.set(scheduler=refuse_to_compute):
        with pytest.raises(TypeError, match=r"samebits\.cell\(x\)"):
            sb.pcg(wrap(da.zeros(3)))
        with pytest.raises(TypeError, match=r"samebits\.cell\(y\)"):
            sb.pcg2(wrap(da.arange(3)), 0.5)
        with pytest.raises(TypeError, match="out cannot be used with Dask or xarray"):
            sb.pcg(wrap(da.arange(3)), out=np.empty(3, np.uint32))


@pytest.mark.parametrize("wrap", [lambda array: array, xr.DataArray])
def test_a_wrong_bound_fails_as_soon_as_it_is_known(wrap):
    with dask.config.set(scheduler=refuse_to_compute):
        with pytest.raises(ValueError, match=r"^n must be .*, not -1"):
            sb.below(wrap(da.arange(3)), -1)
        lazy = [sb.below(1, wrap(n)) for n in (da.arange(5, -2, -1, chunks=2), -da.arange(2).sum())]
    for result in lazy:
        with pytest.raises(ValueError, match=r"^n must be .*, not -1"):
            result.compute()


def test_a_lazy_grid_fails_in_the_first_tile_beyond_the_floats():
    def tile(block_id):
        return sb.grid("cell_random", (2, 2), (2**24 - 1 + 2 * block_id[1], 0))

    lazy = da.map_blocks(tile, chunks=((2,), (2, 2)), meta=np.empty((0, 0), np.float32))
    assert lazy[0, 1].compute() == sb.cell_random(2**24, 0, 0)
    with pytest.raises(ValueError, match="cell_hash"):
        lazy.compute()


@pytest.fixture(scope="module")
def cluster():
    options = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with Client(n_workers=2, threads_per_worker=1, set_as_default=False, **options) as client:
        yield client


@pytest.fixture(scope="module")
def lazy_random():
    """The recipe in the manual."""
    (recipe,) = (code for code in python_blocks(ROOT / "docs/python.md") if "lazy_random" in code)
    namespace = {"__name__": "__main__", "sb": sb, "np": np}
    exec(recipe, namespace)
    return namespace["lazy_random"]


def chunkings(length):
    cuts = st.sets(st.integers(1, length - 1), max_size=4)
    return cuts.map(lambda cuts: tuple(np.diff([0, *sorted(cuts), length]).tolist()))


@settings(max_examples=15)
@given(rows=chunkings(37), columns=chunkings(53))
def test_a_cluster_gives_the_same_bits_for_any_chunking(cluster, lazy_random, rows, columns):
    y, x = np.ogrid[-20:17, -30:23]
    lazy_y, lazy_x = da.from_array(y, (rows, 1)), da.from_array(x, (1, columns))
    noise, stream, *lanes = dask.compute(
        sb.to_unit(sb.pcg2(lazy_x, lazy_y)),
        lazy_random((37, 53), 2**63 + 1, (rows, columns)),
        *sb.hash32(lazy_x, lazy_y),
        scheduler=cluster,
    )
    assert_same_bits(noise, sb.grid("pcg2", (37, 53), (-30, -20)))
    assert_same_bits(stream, sb.random((37, 53), 2**63 + 1))
    assert_same_bits(lanes, sb.hash32(x, y))


@pytest.mark.parametrize(("shape", "chunks"), [((50,), 7), ((4, 5, 6), (3, 2, 4)), ((0, 3), 2)])
def test_the_recipe_takes_any_number_of_axes(lazy_random, shape, chunks):
    assert_same_bits(lazy_random(shape, 3, chunks).compute(), sb.random(shape, 3))


@pytest.mark.parametrize("depth", [[], [0.25]])
def test_noise_at_stays_lazy_and_broadcasts_by_name(depth):
    x, y = np.arange(5) + 0.5, np.arange(3) - 7.5
    settings = {"frequency": 0.3, "octaves": 2, "seed": 7}
    expected = sb.noise_at("simplex", x[:, None], y, *depth, **settings)
    columns, rows = xr.DataArray(x, dims="x").chunk(2), xr.DataArray(y, dims="y")
    with dask.config.set(scheduler=refuse_to_compute):
        named = sb.noise_at("simplex", columns, rows, *depth, **settings)
        plain = sb.noise_at("simplex", columns.data[:, None], y, *depth, **settings)
    assert named.dims == ("x", "y")
    assert_same_bits([named.values, plain.compute()], [expected, expected])

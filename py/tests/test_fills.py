"""`grid`, `random` and `random_bits`."""

import subprocess
import sys
import textwrap
import tracemalloc

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import KERNELS, assert_same_bits, name_of

import samebits as sb

UNSIGNED_64 = st.integers(0, 2**64 - 1)
# Several threads' pieces, which end in mid-row and mid-block.
LARGE = (1031, 3079)


@pytest.mark.usefixtures("backend")
@pytest.mark.parametrize("kernel", [k for k in KERNELS if k.has_grid], ids=name_of)
def test_a_grid_is_the_kernel_of_each_cell(kernel):
    y, x = np.ogrid[7:12, -40:31]
    seed = {"seed": 99} if len(kernel.inputs) == 3 else {}
    values = getattr(sb, kernel.name)(x, y, *seed.values())
    assert_same_bits(sb.grid(kernel.name, (5, 71), (-40, 7), unit=False, **seed), values)
    if values.dtype == np.uint32:
        values = sb.short_to_unit(values) if kernel.class_ == "exact16" else sb.to_unit(values)
    assert_same_bits(sb.grid(kernel.name, (5, 71), (-40, 7), **seed), values)


@pytest.mark.parametrize("corner", [2**31 - 2, 2**32 - 2, -(2**31) - 2, 2**40])
def test_cells_and_seeds_wrap_as_words_do(corner):
    y, x = np.ogrid[corner : corner + 4, corner : corner + 4]
    words = sb.grid("pcg3", (4, 4), (corner, corner), seed=-corner, unit=False)
    assert_same_bits(words, sb.pcg3(x, y, -corner))


@pytest.mark.parametrize("kind", ["gradient", "simplex", "cellular"])
def test_a_grid_of_noise_is_refused_with_the_call_to_use(kind):
    with pytest.raises(ValueError, match=rf"samebits\.noise\('{kind}', shape\)"):
        sb.grid(f"{kind}_noise", (2, 2))


POSITION_GRIDS = [k for k in KERNELS if k.has_grid and k.inputs.get("x") == np.float32]


@pytest.mark.parametrize("kernel", POSITION_GRIDS, ids=name_of)
@pytest.mark.parametrize("axis", [0, 1])
def test_a_grid_of_positions_ends_where_floats_skip_cells(kernel, axis):
    def strip(start, length, **options):
        origin, shape = np.roll([start, 0], axis), np.roll([1, length], axis)
        return sb.grid(kernel.name, shape, origin, **options).ravel()

    for start, length in [(2**24 - 3, 4), (-(2**24), 4), (2**24 + 2, 1), (10**9, 1), (10**9, 0)]:
        x, y = np.roll([np.arange(start, start + length), np.zeros(length)], axis, 0)
        seed = [0] * (len(kernel.inputs) - 2)
        assert_same_bits(strip(start, length), getattr(sb, kernel.name)(x, y, *seed))

    for start, length, cell in [
        (2**24 - 2, 4, 2**24 + 1),
        (2**24 - 2, 5, 2**24 + 1),
        (-(2**24) - 1, 4, -(2**24) - 1),
        (-(2**24) - 2, 9, -(2**24) - 1),
        (2**24 + 1, 1, 2**24 + 1),
        (10**9, 256, 10**9 + 1),
        (2**32, 1, 2**32),
    ]:
        out = np.full(np.roll([1, length], axis), 7, np.float32)
        for options in [{}, {"out": out}, {"threads": 2}]:
            with pytest.raises(ValueError, match=f"the cell {cell}, .*cell_hash"):
                strip(start, length, **options)
        assert (out == 7).all()


def test_an_origin_may_come_from_cell():
    for name in ("pcg2", "hash12"):
        found = sb.grid(name, np.array([2, 3]), sb.cell([-1.5, 2.5]).view(np.int32))
        assert_same_bits(found, sb.grid(name, (2, 3), (-2, 2)))


@given(UNSIGNED_64, UNSIGNED_64 | st.integers(2**64 - 300, 2**64 - 1), st.integers(0, 300))
def test_the_stream_is_philox_of_the_index(seed, offset, length):
    indices = [(offset + i) % 2**64 for i in range(length)]
    words = [sb.philox4x32(i >> 2, i >> 34, 0, 0, seed, seed >> 32)[i % 4] for i in indices]
    assert sb.random_bits(length, seed, offset=offset).tolist() == words
    assert_same_bits(sb.random(length, seed, offset=offset), sb.to_unit(words))


@pytest.mark.parametrize("shape", [(), 0, (0, 5), 6, [2, 3], np.int8(6), np.array([1, 2, 3])])
def test_shapes(shape):
    values = sb.random(shape, 1)
    assert values.shape == np.empty(shape).shape
    assert_same_bits(values.ravel(), sb.random(6, 1)[: values.size])


@pytest.mark.parametrize("threads", [None, 1, 2, 3, 10**30])
@pytest.mark.parametrize("shape", [LARGE, (1, 2**21 + 5), (2**21 + 5, 1)])
def test_the_bits_do_not_depend_on_threads(shape, threads):
    y, x = np.ogrid[: shape[0], : shape[1]]
    assert_same_bits(sb.grid("pcg2", shape, (-9, 4), threads=threads), unit(x - 9, y + 4))
    words = sb.random_bits(shape, 5, offset=3, threads=threads).ravel()
    pieces = [sb.random_bits(10**6, 5, offset=3 + at) for at in range(0, words.size, 10**6)]
    assert_same_bits(words, np.concatenate(pieces)[: words.size])


def unit(x, y):
    return sb.to_unit(sb.pcg2(x, y))


def test_threads_still_work_after_a_fork():
    script = f"""
        import multiprocessing
        import samebits as sb

        def total(_):
            return int(sb.random_bits({LARGE}, 1).sum()), float(sb.grid("pcg2", {LARGE}).sum())

        expected = total(None)
        with multiprocessing.get_context("fork").Pool(2) as pool:
            assert pool.map_async(total, range(2)).get(60) == [expected] * 2
    """
    subprocess.run([sys.executable, "-c", textwrap.dedent(script)], check=True, timeout=90)


@pytest.mark.parametrize("order", "CF")
def test_nothing_large_is_allocated_beside_out(order):
    out = np.empty(LARGE, np.float32, order)
    cells = np.arange(out.size).reshape(LARGE)
    tracemalloc.start()
    sb.random(LARGE, 1, out=out)
    sb.grid("pcg2", LARGE, out=out)
    sb.to_unit(cells, out=out)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < out.nbytes / 20


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: sb.random(-1, 0), ValueError, r"shape \(-1,\) has a negative length"),
        (lambda: sb.random(2.0, 0), TypeError, "shape must be an integer"),
        (lambda: sb.random((2, None), 0), TypeError, "shape must be an integer or a tuple"),
        (lambda: sb.random((1,) * 100, 0), ValueError, "shape has 100 axes"),
        (lambda: sb.random(2**55, 0), MemoryError, "shape .* is too large"),
        (lambda: sb.random((2**40, 2**40), 0), MemoryError, "shape .* is too large"),
        (lambda: sb.random(10**30, 0), MemoryError, "shape .* is too large"),
        (lambda: sb.random(1, -1), ValueError, r"seed must be from 0 to 2\*\*64 - 1"),
        (lambda: sb.random(1, 2**64), ValueError, "seed must be from"),
        (lambda: sb.random(1, None), TypeError, "seed must be an integer"),
        (lambda: sb.random_bits(1, 0, offset=-1), ValueError, "offset must be from"),
        (lambda: sb.random_bits(1, 0, offset=2**64), ValueError, "offset must be from"),
        (lambda: sb.random(1, 0, threads=0), ValueError, "threads must be 1 or more"),
        (lambda: sb.random(1, 0, threads=1.5), TypeError, "threads must be an integer"),
        (lambda: sb.grid("PCG_2", (1, 1)), ValueError, "kernel_name .*did you mean 'pcg2'"),
        (lambda: sb.grid(sb.pcg2, (1, 1)), TypeError, "kernel_name must be a string"),
        (lambda: sb.grid("pcg3d", (1, 1)), ValueError, r"call samebits\.pcg3d\(x, y, z\)"),
        (lambda: sb.grid("pcg2", (1, 1), seed=1), ValueError, "pcg2 takes no seed: .*pcg3"),
        (lambda: sb.grid("pcg3", (1, 1), seed=2**64), ValueError, "seed does not fit 64 bits"),
        (lambda: sb.grid("pcg2", 4), ValueError, r"shape must be \(height, width\)"),
        (lambda: sb.grid("pcg2", (1, -1)), ValueError, "shape .* negative"),
        (lambda: sb.grid("pcg2", (2**30, 2**30)), MemoryError, "shape .* is too large"),
        (lambda: sb.grid("pcg2", (1, 1), 5), TypeError, r"origin must be the pair \(x, y\)"),
        (lambda: sb.grid("pcg2", (1, 1), (0, 0.5)), TypeError, r"origin\[1\] must be an integer"),
        (lambda: sb.grid("hash12", (1, 2), (2**31 - 1, 0)), ValueError, "origin and shape reach"),
    ],
)
def test_errors_name_the_argument(call, error, message):
    with pytest.raises(error, match=message):
        call()

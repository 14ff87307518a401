"""What the wheel holds, and the names that it must keep."""

import dataclasses
import doctest
import importlib.metadata
import inspect
import pickle
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from support import KERNELS, ROOT, name_of

import samebits as sb
from samebits._noise import KINDS

PUBLIC = [name for name in dir(sb) if not name.startswith("_")]


def test_the_tests_run_on_an_installed_wheel():
    distribution = importlib.metadata.distribution("samebits")
    assert distribution.version == sb.__version__
    assert "Tag: cp310-abi3-" in distribution.read_text("WHEEL")
    assert Path(distribution.locate_file("samebits/__init__.py")).samefile(sb.__file__)
    assert Path(sb.__file__).with_name("py.typed").exists()


def test_get_include_holds_every_header_and_shader_file():
    def contents(folder):
        return {path.name: path.read_bytes() for path in Path(folder).iterdir()}

    assert "samebits.glsl" in contents(sb.get_include())
    assert contents(sb.get_include()) == contents(ROOT / "include")


def test_importing_it_imports_neither_dask_nor_xarray():
    script = (
        "import sys, samebits; samebits.pcg([1]); assert not {'dask', 'xarray'} & {*sys.modules}"
    )
    subprocess.run([sys.executable, "-c", script], check=True)


def test_nothing_that_the_package_imports_leaks_into_it():
    others = {"BulkStream", "Kernel", "get_include", "grid", "kernels", "random", "random_bits"}
    others |= {"noise", "noise_at", "NOISE_RIDGED"}
    others |= {"alias_table", "permutation", "random_normal", "text_seed", "weighted_choice"}
    others |= {"NOISE_VALUE", "NOISE_GRADIENT", "NOISE_SIMPLEX", "NOISE_CELLULAR"}
    assert set(PUBLIC) == others | {kernel.name for kernel in KERNELS}


def test_a_description():
    (kernel,) = (kernel for kernel in sb.kernels() if kernel.name == "lcg_xs_24_next_unit")
    assert (kernel.class_, kernel.family, kernel.has_grid) == ("exact", "Streams", False)
    assert kernel.inputs == {"state": np.uint32}
    assert list(kernel.outputs.items()) == [("value", np.float32), ("state", np.uint32)]


def test_changing_a_description_does_not_change_the_kernel():
    for kernel in sb.kernels():
        kernel.inputs.clear()
    assert sb.pcg([0]) == 0x07BB2FE2


@pytest.mark.parametrize("kernel", KERNELS, ids=name_of)
def test_each_kernel_is_a_documented_function_that_pickles(kernel):
    function = getattr(sb, kernel.name)
    assert list(inspect.signature(function).parameters) == [*kernel.inputs, "out"]
    assert " ".join(function.__doc__.replace("`", "").split()).startswith(kernel.summary)
    assert f"Class: {kernel.class_}" in function.__doc__
    assert pickle.loads(pickle.dumps(function)) is function
    assert b"_kernels" not in pickle.dumps(function)


def test_the_examples_in_docstrings():
    results = doctest.testmod(sb)
    assert results.attempted > 3
    assert results.failed == 0


def surface():
    """Each public name, constant and accepted string, and each parameter's place and default."""
    yield "samebits.__version__"
    yield from (f"samebits.Kernel.{field.name}" for field in dataclasses.fields(sb.Kernel))
    yield from (f"samebits.BulkStream.{name}" for name in vars(sb.BulkStream) if name[0] != "_")
    yield from (f"samebits.{name}" for name in PUBLIC)
    yield from (f"samebits.{name} = {getattr(sb, name)!r}" for name in PUBLIC if name.isupper())
    yield from (f"samebits.noise(kind={kind!r}) = {number}" for kind, number in KINDS.items())
    yield from (f"samebits.grid(kernel_name={it.name!r})" for it in KERNELS if it.has_grid)
    callables = {
        name: getattr(sb, name) for name in PUBLIC if name != "Kernel" and not name.isupper()
    }
    callables["BulkStream.advance"] = sb.BulkStream(0).advance
    for name, function in callables.items():
        for place, parameter in enumerate(inspect.signature(function).parameters.values()):
            place = "*" if parameter.kind == parameter.KEYWORD_ONLY else place
            yield f"samebits.{name}({place}: {parameter.replace(annotation=parameter.empty)})"


def test_nothing_released_is_gone_or_changed():
    released = (ROOT / "tests/surface/python.txt").read_text().splitlines()
    assert "samebits.pcg(0: x)" in released
    assert set(released) - set(surface()) == set()

"""Compiles the kernel. All else about the package is in setup.cfg."""

import sys
from pathlib import Path

from pybind11.setup_helpers import Pybind11Extension
from setuptools import setup

KERNEL = Path("realiser", "kernel")
# A fused multiply and add rounds once, so scores would differ between processors.
FLAGS = [] if sys.platform == "win32" else ["-O2", "-ffp-contract=off", "-Wall", "-Wextra"]

setup(
    ext_modules=[
        Pybind11Extension(
            "realiser.kernel.compiled",
            [(KERNEL / "binding.cpp").as_posix()],
            depends=sorted(each.as_posix() for each in KERNEL.glob("*.hpp")),
            cxx_std=17,
            extra_compile_args=FLAGS,
        )
    ]
)

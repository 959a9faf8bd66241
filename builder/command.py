"""Defines the `build_ext` command, which compiles in parallel and skips the files that are in the cache."""

import os
import shutil
import subprocess
import sys
import sysconfig
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path

from setuptools import Extension
from setuptools.command.build_ext import build_ext
from setuptools.errors import CompileError

from builder import cache, settings


def slowest_first(source: str) -> tuple[bool, bool, int]:
    """Returns a sort key that puts the slowest sources first.

    The Cython module takes longest. Next come the SIMD backends, each of which includes every vector kernel.
    """
    path = Path(source)
    return path.suffix != ".pyx", not path.name.startswith("backend_"), -path.stat().st_size


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class CachedBuild(build_ext):
    def run(self) -> None:
        # setuptools trusts timestamps when it links and copies. Both steps are quick, so they are always forced.
        self.ignore_cache, self.force = bool(self.force), True
        try:
            super().run()
        except cache.BuildError as error:
            raise CompileError(str(error)) from None

    def build_extension(self, ext: Extension) -> None:
        toolchain = self.toolchain_digest()
        pool = ThreadPoolExecutor(self.parallel or usable_cores())
        try:
            sources = sorted(map(str, ext.sources), key=slowest_first)
            jobs = {source: pool.submit(self.object_file, source, ext, toolchain) for source in sources}
            for job in as_completed(jobs.values()):
                job.result()
        finally:
            pool.shutdown(cancel_futures=True)
        self.compiler.link_shared_object(
            [str(jobs[source].result()) for source in sorted(jobs)],
            self.get_ext_fullpath(ext.name),
            libraries=self.get_libraries(ext),
            export_symbols=self.get_export_symbols(ext),  # type: ignore[no-untyped-call]
            debug=bool(self.debug),
            build_temp=self.build_temp,
        )

    def toolchain_digest(self) -> str:
        """Returns a hash of the compiler, the options that setuptools gives it, and the Python that it compiles for."""
        compiler = self.compiler
        is_msvc = compiler.compiler_type == "msvc"
        if is_msvc and not compiler.initialized:  # The threads would otherwise race to do this.
            compiler.initialize()
        command = [compiler.cc, *compiler.compile_options] if is_msvc else compiler.compiler_so
        program = shutil.which(command[0])
        if not program:
            raise cache.BuildError(f"The C compiler {command[0]!r} was not found. Install it, or name another in CC.")
        # The program can be a wrapper, such as ccache, that stays the same when the compiler behind it changes.
        version = b"" if is_msvc else subprocess.run([*command, "--version"], capture_output=True).stdout
        python = sys.version, sysconfig.get_config_var("EXT_SUFFIX"), self.plat_name
        options = command, compiler.macros, bool(self.debug), settings.compiler_environment()
        return cache.digest(cache.file_digests([os.path.abspath(program)]), version, options, python)

    def object_file(self, source: str, ext: Extension, toolchain: str) -> Path:
        """Returns the object file of one source, and compiles it first if it is not in the cache."""
        c_file = cache.cython_output(self.ignore_cache) if source.endswith(".pyx") else Path(source)
        gcc_flags = settings.gcc_flags() + (settings.GCC_BINDING_FLAGS if source.endswith(".pyx") else [])
        flags = settings.MSVC_FLAGS if self.compiler.compiler_type == "msvc" else gcc_flags
        options = {"include_dirs": ext.include_dirs, "debug": bool(self.debug), "extra_postargs": flags}

        def key() -> str:
            headers = [*ext.include_dirs, *self.compiler.include_dirs]
            return cache.digest(toolchain, options, source, cache.source_digest(c_file, headers))

        def make(folder: Path) -> Path:
            return Path(self.compiler.compile([str(c_file)], output_dir=str(folder), **options)[0])

        return cache.cached(c_file.stem + self.compiler.obj_extension, key, make, self.ignore_cache)

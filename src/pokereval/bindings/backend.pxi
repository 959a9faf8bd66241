# Picks the kernels for this CPU, once, on import.

from libc.stdlib cimport getenv


def supported_backends():
    """supported_backends()\n--\n\nThe backends that this CPU can run, fastest first."""
    names = []
    while pe_supported_backend(len(names)):
        names.append(pe_supported_backend(len(names)).name.decode())
    return names


def backend():
    """backend()\n--\n
    Names the batch kernels in use. To force one, set POKEREVAL_BACKEND before the import.

    Examples:
        >>> pe.backend() in ("avx512", "avx2", "neon", "scalar")
        True
    """
    return pe_kernels.name.decode()


def choose_backend():
    """Takes the one that POKEREVAL_BACKEND names, or the fastest. Returns a complaint if this CPU cannot run it."""
    cdef const char *forced = getenv("POKEREVAL_BACKEND")
    names = supported_backends()
    wanted = forced.decode("utf-8", "replace").strip().lower() if forced else ""
    if wanted and wanted not in names:
        return f"POKEREVAL_BACKEND is {wanted!r}, but this CPU can run only {', '.join(names)}"
    pe_use_backend(pe_supported_backend(names.index(wanted) if wanted else 0))

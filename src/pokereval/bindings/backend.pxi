# Binds kernels/simd/backend.h, to choose the SIMD kernels for this CPU. The package does that once, on import.

def supported_backends():
    """Returns the names of the backends that this CPU can run, fastest first."""
    names = []
    while pe_supported_backend(len(names)):
        names.append(pe_supported_backend(len(names)).name.decode())
    return names


def backend():
    """backend()\n--\n
    Returns the name of the instruction set that the batch kernels use.

    To force one, set the environment variable POKEREVAL_BACKEND before you import pokereval.

    Examples:
        >>> pe.backend() in ("avx512", "avx2", "neon", "scalar")
        True
    """
    return pe_kernels.name.decode()


def choose_backend():
    """Selects the backend that POKEREVAL_BACKEND names, or else the fastest.

    Returns an error message if this CPU cannot run the named backend, and otherwise None.
    """
    cdef const char *forced = getenv("POKEREVAL_BACKEND")
    names = supported_backends()
    wanted = forced.decode("utf-8", "replace").strip().lower() if forced else ""
    if wanted and wanted not in names:
        return (
            f"POKEREVAL_BACKEND is {wanted!r}, but this CPU can run only {', '.join(names)}; "
            "set it to one of those, or unset it"
        )
    pe_use_backend(pe_supported_backend(names.index(wanted) if wanted else 0))

# The working parts of LazyFields in _support/lazy.py. In Python, they would take longer than finding a hand does.

cdef extern from "Python.h":
    dict PyObject_GenericGetDict(object, void *)
    int PyObject_GenericSetAttr(object, object, object) except -1

cdef extern from *:
    """
    static inline PyObject *pe_new_instance(PyTypeObject *type, PyObject *no_arguments) {
        return type->tp_new(type, no_arguments, NULL);
    }
    """
    object pe_new_instance(type cls, tuple no_arguments)


cdef inline object new_instance(type cls):
    """What `cls.__new__(cls)` gives, without the cost of looking that up."""
    return pe_new_instance(cls, ())


def lazy_instance(type cls not None, value, tuple recipe not None):
    """An instance of a LazyFields class that has only its `value`."""
    instance = new_instance(cls)
    PyObject_GenericSetAttr(instance, "value", value)
    PyObject_GenericSetAttr(instance, "_recipe", recipe)
    return instance


cpdef dict all_fields(instance):
    """The instance's dict, once its recipe has been followed."""
    cdef dict fields = PyObject_GenericGetDict(instance, NULL)
    cdef tuple recipe = getattr(instance, "_recipe", None)
    if recipe is not None:
        # Two threads may both do the work, to the same effect. The recipe goes last, so neither finds a field missing.
        fields.update(recipe[0](*recipe[1:]))
        PyObject_GenericSetAttr(instance, "_recipe", None)
    return fields


@cython.final
cdef class LazyField:
    """Python looks in the instance's dict first, so only a field that is not there yet comes here."""

    cdef str name
    cdef object default

    def __cinit__(self, cls, str name not None):
        self.name, self.default = name, vars(cls).get(name, LazyField)  # The class itself stands for no default.

    def __get__(self, instance, owner):
        # The default also serves an old pickle, which may lack a field that was added since.
        found = self.default if instance is None else all_fields(instance).get(self.name, self.default)
        if found is not LazyField:
            return found
        if instance is None:
            return self
        raise AttributeError(self.name)

# Implements LazyFields of _support/lazy.py. In Python, these steps would take longer than evaluating a hand does.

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
    """Returns `cls.__new__(cls)`, without the cost of looking that method up."""
    return pe_new_instance(cls, ())


def lazy_instance(type cls not None, value, tuple recipe not None):
    """Returns an instance of a LazyFields class that has only its `value`, and a recipe for its other fields."""
    instance = new_instance(cls)
    PyObject_GenericSetAttr(instance, "value", value)
    PyObject_GenericSetAttr(instance, "_recipe", recipe)
    return instance


cpdef dict all_fields(instance):
    """Returns the instance's dict, after filling it from the recipe if that has not been done yet."""
    cdef dict fields = PyObject_GenericGetDict(instance, NULL)
    cdef tuple recipe = getattr(instance, "_recipe", None)
    if recipe is not None:
        # Two threads may both do this work. The recipe is cleared last, so that neither finds a field missing.
        fields.update(recipe[0](*recipe[1:]))
        PyObject_GenericSetAttr(instance, "_recipe", None)
    return fields


@cython.final
cdef class LazyField:
    """A descriptor that fills in a lazy instance's fields when one of them is first read.

    Python looks in the instance's dict first, so later reads do not call the descriptor.
    """

    cdef str name
    cdef object default

    def __cinit__(self, cls, str name not None):
        self.name, self.default = name, vars(cls).get(name, LazyField)  # LazyField itself means "no default".

    def __get__(self, instance, owner):
        # The default also serves an old pickle, which may lack a field that was added since.
        found = self.default if instance is None else all_fields(instance).get(self.name, self.default)
        if found is not LazyField:
            return found
        if instance is None:
            return self
        raise AttributeError(self.name)

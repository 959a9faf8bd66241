"""Properties and dataclass fields that are computed on first use, and then cached."""

from collections.abc import Callable
from typing import Any, Generic, Self, TypeVar, overload

from pokereval import _core

Value = TypeVar("Value")
Fields = dict[str, Any]


class lazy_property(Generic[Value]):
    """A cached property, like `functools.cached_property` but with no lock.

    On Python 3.11 `cached_property` has a single lock for all instances, so unrelated objects wait for each other, and
    a process that forks while the lock is held hangs. Here two threads may both compute the value, and both get the
    first result.
    """

    def __init__(self, compute: Callable[[Any], Value]) -> None:
        self.compute, self.__doc__ = compute, compute.__doc__

    @overload
    def __get__(self, instance: None, owner: type | None = None) -> Self: ...
    @overload
    def __get__(self, instance: object, owner: type | None = None) -> Value: ...
    def __get__(self, instance: object, owner: type | None = None) -> Any:
        if instance is None:
            return self
        # Python looks in the instance's dict first, so later reads do not come here.
        return vars(instance).setdefault(self.compute.__name__, self.compute(instance))


class LazyFields:
    """The base of a frozen dataclass whose instances may start with a `_recipe` in place of some fields.

    A recipe is a deferred call, as a tuple: a function that returns the fields as a dict, followed by its arguments,
    which must be immutable. The call is made when a missing field is read, or when the instance is copied or pickled. A
    subclass also needs the decorator `@lazy_fields`.
    """

    __slots__ = ("__dict__", "__weakref__", "_recipe")

    def __getstate__(self) -> Fields:
        return _core.all_fields(self)


def lazy_fields(cls: type[Value]) -> type[Value]:
    """Makes each field of a subclass of LazyFields lazy. Put this decorator above `@dataclass`."""
    for name in vars(cls)["__dataclass_fields__"]:
        setattr(cls, name, _core.LazyField(cls, name))
    return cls

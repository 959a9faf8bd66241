"""A property that is worked out on first use, and then kept."""

from collections.abc import Callable
from typing import Any, Generic, Self, TypeVar, overload

Value = TypeVar("Value")


class lazy_property(Generic[Value]):
    """Like `functools.cached_property`, but with no lock.

    On Python 3.11 that one has a single lock for all instances, so unrelated objects wait for each other, and a process
    that forks while the lock is held hangs. Here two threads may both do the work, and both get the first result.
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

"""Which regions each thread is in. Samples and counts are recorded by scope: one combination of regions.

A region covers the thread that opens it, and what that thread starts meanwhile. If no other thread of the process
ever opens it, it also covers the process's other threads, which work for it; but not while they are in regions of
their own that its thread never uses. Only the end of the run settles that, so a scope keeps the three kinds apart.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from rooflight.collect.process.threads import Thread


class Opening(NamedTuple):
    process: int
    name: str


class Scope(NamedTuple):
    own: frozenset[str] = frozenset()
    born_in: frozenset[str] = frozenset()
    beside: frozenset[Opening] = frozenset()


@dataclass
class _Member:
    born_in: set[Opening]
    own: Counter[str] = field(default_factory=Counter)  # how deep


class Scopes:
    def __init__(self) -> None:
        self._members: dict[Thread, _Member] = {}
        self._open: Counter[Opening] = Counter()  # in how many threads
        self._first_opener: dict[Opening, int] = {}
        self._per_thread: set[Opening] = set()
        self._names_used: dict[int, set[str]] = defaultdict(set)  # by thread
        self._across_exec: dict[int, set[Opening]] = {}  # by process ID

    @property
    def threads(self) -> Iterable[Thread]:
        return self._members.keys()

    def open_names(self) -> frozenset[str]:
        return frozenset(opening.name for opening in self._open)

    def add(self, thread: Thread, creator: Thread | None) -> None:
        born_in = self._across_exec.pop(thread.process.pid, set()) & self._open.keys()
        if creator and (parent := self._members.get(creator)):
            born_in = parent.born_in | {Opening(creator.process.number, name) for name in parent.own}
            if creator.process is not thread.process:
                born_in |= self.scope(creator).beside
        self._members[thread] = _Member(born_in)

    def remove(self, thread: Thread) -> bool:
        """Its regions end with it. True if it had any."""
        member = self._members.pop(thread, _Member(set()))
        if thread.has_left:
            self._across_exec[thread.process.pid] = member.born_in
        for name in member.own:
            self._close(Opening(thread.process.number, name))
        return bool(member.own)

    def begin(self, thread: Thread, name: str) -> Iterable[Thread]:
        """Gives the threads whose scope may have changed."""
        own, opening = self._members[thread].own, Opening(thread.process.number, name)
        own[name] += 1
        self._open[opening] += own[name] == 1
        self._names_used[thread.number].add(name)
        if opening in self._per_thread:
            return [thread]
        if self._first_opener.setdefault(opening, thread.number) != thread.number:
            self._per_thread.add(opening)
        return self.threads

    def end(self, thread: Thread, name: str) -> Iterable[Thread] | None:
        """None if it is not open. A task may end in another thread than it began in."""
        if thread not in self._members or name not in self._members[thread].own:
            others = (each for each, member in self._members.items() if name in member.own)
            if not (opener := next((each for each in others if each.process is thread.process), None)):
                return None
            thread = opener
        own, opening = self._members[thread].own, Opening(thread.process.number, name)
        own[name] -= 1
        if own[name]:
            return []
        del own[name]
        heirs = self._close(opening)
        return [thread, *heirs] if opening in self._per_thread else self.threads

    def _close(self, opening: Opening) -> list[Thread]:
        self._open[opening] -= 1
        if self._open[opening]:
            return []
        del self._open[opening]
        heirs = [thread for thread, member in self._members.items() if opening in member.born_in]
        for thread in heirs:
            self._members[thread].born_in.remove(opening)
        return heirs

    def scope(self, thread: Thread) -> Scope:
        member, process = self._members[thread], thread.process.number
        beside = (each for each in self._open.keys() - self._per_thread if each.process == process)
        return Scope(
            frozenset(member.own),
            frozenset(opening.name for opening in member.born_in),
            frozenset(opening for opening in beside if opening.name not in member.own),
        )

    def names(self, scope: Scope) -> set[str]:
        """The regions that a scope lies in, by what is known so far."""
        served = (
            opening.name
            for opening in scope.beside - self._per_thread
            if scope.own <= self._names_used[self._first_opener[opening]]
        )
        return {*scope.own, *scope.born_in, *served}

"""The event loop: follows the program's threads and processes, and tells observers what happens to them."""

import contextlib
import math
import os
import resource
import signal
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from rooflight.collect.process import ptrace, reruns, yama
from rooflight.collect.process.launch import Child
from rooflight.collect.process.modules import Modules
from rooflight.collect.process.ptrace import ABI, ThreadLostError
from rooflight.collect.process.relay import Relay
from rooflight.collect.process.space import AddressSpace, hidden_memory_error
from rooflight.collect.process.stops import INTERRUPTED, Stop, Stops, is_request
from rooflight.collect.process.threads import Process, Thread
from rooflight.collect.process.timeouts import Timeouts
from rooflight.collect.recorder import Recorder
from rooflight.store import records

_CLONE_VM, _CLONE_THREAD = 0x100, 0x10000


class Observer:
    """The thread in each call is stopped. ThreadLostError may be left to the tracer."""

    def thread_started(self, thread: Thread, creator: Thread | None) -> None:
        """Before its first instruction. After exec it is a new Thread in a new Process, and has no creator."""

    def thread_ending(self, thread: Thread) -> None:
        """Its registers and memory can still be read, unless it has called exec or was killed twice."""

    def signal_arriving(self, thread: Thread, number: int) -> bool:
        """Return True after delivering it."""
        return False

    def thread_interrupted(self, thread: Thread) -> None:
        """It has stopped for a ptrace.INTERRUPT that nobody waited for."""

    def request_made(self, thread: Thread) -> None:
        """Translated code has asked for the tracer."""

    def request_answered(self) -> None:
        """The thread that asked is running again."""

    def call_filtered(self, thread: Thread) -> None:
        """A seccomp filter has stopped it in a system call of the program's own, such as a region marker."""

    def tick(self, now: float) -> float:
        """Do what is due, and say when to be called next. Times are the recorder's."""
        return math.inf


@dataclass
class Ending:
    status: int | None = None  # of the first process, as a shell reports it
    elapsed: float = 0.0
    user_time: float = 0.0
    system_time: float = 0.0
    cut_short: bool = False


class Tracer:
    def __init__(
        self,
        child: Child,
        recorder: Recorder,
        modules: Modules,
        hand_over: Callable[[Thread], bool],
        *,
        must_stay: bool,
    ) -> None:
        """With `must_stay`, the run lasts until the processes that outlive the first have ended too.

        A new program for which `hand_over` returns True is traced no further.
        """
        self.child = child
        self.observers: list[Observer] = []
        self.threads: dict[int, Thread] = {}
        self.stops = Stops(self.threads)
        self.halted = self.stops.halted
        self.ending = Ending()
        self.has_started = False
        self._recorder = recorder
        self._modules = modules
        self._hand_over = hand_over
        self._must_stay = must_stay
        self._unclaimed: dict[int, Stop] = {}  # new threads that stopped before their creators did
        self._due: dict[Observer, float] = {}
        self._timeouts = Timeouts(self.stops, self.threads)
        self._relay = Relay()
        _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))

    def live_threads(self) -> list[Thread]:
        return [thread for thread in self.threads.values() if not thread.ended]

    def wake(self, observer: Observer, at: float) -> None:
        """Bring an observer's next tick forward."""
        self._due[observer] = min(at, self._due.get(observer, 0.0))

    def run(self) -> Ending:
        try:
            self.child.release()
            while self.ending.status is None or (self._must_stay and self.threads):
                if stop := self.stops.poll():
                    with contextlib.suppress(ThreadLostError):
                        self._handle(stop)
                due = self._tick()
                self._relay.pass_on(self.threads, self.child.pid if self.ending.status is None else None)
                if not stop and not self.stops.backlog:
                    self._relay.sleep(max(0.0, due - self._recorder.now()))
            self._let_go()
        except BaseException:
            self.kill()
            raise
        finally:
            self._relay.close()
        self.ending.cut_short |= self._relay.asked_to_end
        return self.ending

    def kill(self) -> None:
        self.ending.cut_short = True
        for pid in {thread.process.pid for thread in self.threads.values()}:
            with contextlib.suppress(ProcessLookupError):
                os.kill(pid, signal.SIGKILL)

    def _tick(self) -> float:
        if not self.has_started:
            return math.inf
        for observer in self.observers:
            if (now := self._recorder.now()) >= self._due.get(observer, 0.0):
                self._due[observer] = now  # if it loses a thread, it tries again
                with contextlib.suppress(ThreadLostError):
                    self._due[observer] = observer.tick(now)
        return min([self._timeouts.tick() + self._recorder.now(), *self._due.values()])

    def _let_go(self) -> None:
        """Processes that outlive a survey go on untraced. Children first: after vfork, a parent waits for its own."""
        for thread in reversed(self.live_threads()):
            with contextlib.suppress(ThreadLostError):
                try:
                    number = self._last_stop(thread)
                    if thread.rerun and thread.rerun.submitted:  # nobody would put its result and argument back
                        reruns.admit_interruption(thread)
                finally:
                    self._end(thread)
                ptrace.call(ptrace.DETACH, thread.tid, 0, number)

    def _last_stop(self, thread: Thread) -> int:
        """Stop a thread, and give the signal that it is owed."""
        if not thread.stopped:
            ptrace.call(ptrace.INTERRUPT, thread.tid)
        status = self.stops.wait_for(thread.tid).status
        number = 0 if ptrace.event_of(status) else ptrace.signal_of(status)
        if number == ptrace.SYSCALL_STOP:
            reruns.follow(thread)
            if thread.rerun and thread.rerun.submitted and thread.rerun.has_entered:  # its result is set at its end
                self.stops.resume(thread)
                return self._last_stop(thread)
            return 0
        if number and not thread.ignores(number):
            reruns.admit_interruption(thread)
        else:
            reruns.hide_interruption(thread)
        return number

    def _handle(self, stop: Stop) -> None:
        thread = self.threads.get(stop.tid)
        event, number = ptrace.event_of(stop.status), ptrace.signal_of(stop.status)
        if not os.WIFSTOPPED(stop.status):
            self._reap(stop)
        elif event == ptrace.EVENT_EXEC:
            self._exec(stop.tid)
        elif thread is None:
            if stop.tid == self.child.pid and not self.has_started:
                ptrace.call(ptrace.CONT, stop.tid, 0, 0 if event else number)
            elif event == ptrace.EVENT_EXIT:  # killed before we knew of it, perhaps along with its creator
                self._unclaimed.pop(stop.tid, None)
                ptrace.call(ptrace.CONT, stop.tid)
            else:
                self._unclaimed[stop.tid] = stop
        elif event == ptrace.EVENT_STOP and stop.status != INTERRUPTED:
            reruns.admit_interruption(thread)
            self.stops.resume(thread, request=ptrace.LISTEN)
            if thread.process.pid == self.child.pid:
                self._relay.follow_stop(number)
        elif is_request(thread, stop.status):
            for observer in self.observers:
                observer.request_made(thread)
            self.stops.resume(thread)
            for observer in self.observers:
                observer.request_answered()
        elif number == ptrace.SYSCALL_STOP:
            reruns.follow(thread)
            self.stops.resume(thread)
        elif not event:
            self._signal(thread, number)
        else:
            if event == ptrace.EVENT_EXIT:
                self._end(thread)
            elif event == ptrace.EVENT_STOP:
                for observer in self.observers:
                    observer.thread_interrupted(thread)
                reruns.hide_interruption(thread)
            elif event == ptrace.EVENT_SECCOMP:
                for observer in self.observers:
                    observer.call_filtered(thread)
                yama.pass_grant_on(self.stops, thread)
            elif event != ptrace.EVENT_VFORK_DONE:
                self._clone(thread, event)
            self.stops.resume(thread)

    def _signal(self, thread: Thread, number: int) -> None:
        if thread.process.pid == self.child.pid:
            self._relay.delivered(number)
        if thread.ignores(number):
            reruns.hide_interruption(thread)
            self._timeouts.keep(thread)
            self.stops.resume(thread)
            return
        reruns.admit_interruption(thread)
        delivered = any(observer.signal_arriving(thread, number) for observer in self.observers)
        self.stops.resume(thread, 0 if delivered else number)

    def _exec(self, pid: int) -> None:
        """Whichever thread called exec now has its process's number, and the others are gone."""
        parent = None
        for tid in {ptrace.event_message(pid, ptrace.EVENT_EXEC), pid}:
            if former := self.threads.pop(tid, None):
                former.has_left = True
                self._end(former)
                parent = former.process
        if not self.has_started:
            self.has_started = True
            self._recorder.start_clock()
        process = self._new_process(
            pid, parent, self._new_space(pid, may_let_go=True), parent.parent_pid if parent else 0
        )
        thread = self._new_thread(pid, process)
        self.stops.to_syscall_stop(thread)  # until exec has returned, the registers are not the program's
        if self._is_foreign(process) or self._hand_over(thread):
            self._end(self.threads.pop(pid), is_introduced=False)
            ptrace.call(ptrace.DETACH, pid)
        else:
            self._introduce(thread, None)
            self.stops.resume(thread)

    def _is_foreign(self, process: Process) -> bool:
        if ptrace.is_native(process.pid):
            return False
        self._recorder.notice(
            "foreign", f"{process.executable} is a 32-bit program, so it runs without being measured."
        )
        return True

    def _clone(self, creator: Thread, event: int) -> None:
        tid = ptrace.event_message(creator.tid, event)
        registers = creator.registers()
        call, argument = ABI.syscall_in_progress(registers), registers[ABI.SYSCALL_ARGUMENTS[0]]
        if call == ABI.SYSCALLS["clone3"]:
            flags = creator.space.read_word(argument)
        else:
            flags = argument if call == ABI.SYSCALLS["clone"] else _CLONE_VM * (event == ptrace.EVENT_VFORK)
        if self.stops.is_gone(tid):
            return
        first = self._unclaimed.pop(tid, None) or self.stops.wait_for(tid)
        if ptrace.event_of(first.status) != ptrace.EVENT_STOP:  # killed already
            with contextlib.suppress(ThreadLostError):
                ptrace.call(ptrace.CONT, tid)
            return
        process = creator.process
        if flags & _CLONE_VM:
            space = creator.space
            space.tids.append(tid)
        else:
            try:
                space = self._new_space(tid, may_let_go=not self._must_stay)
            except ThreadLostError:
                return  # its creator goes on
            space.inherit(creator.space)
        if not flags & _CLONE_THREAD:
            process = self._new_process(tid, process, space, process.pid)
        thread = self._new_thread(tid, process)
        thread.left_group_stop = first.status != INTERRUPTED
        with contextlib.suppress(ThreadLostError):
            self._introduce(thread, creator)
            self.stops.resume(thread)

    def _new_space(self, tid: int, *, may_let_go: bool) -> AddressSpace:
        try:
            return AddressSpace(tid, self._modules)
        except PermissionError:
            if not may_let_go:
                raise hidden_memory_error(tid) from None
            name = Path(f"/proc/{tid}/comm").read_text(errors="replace").strip()
            self._recorder.notice(
                "hidden", f"{name} does not let its memory be read, so it runs without being measured."
            )
            ptrace.call(ptrace.DETACH, tid)
        except (FileNotFoundError, ProcessLookupError):
            pass
        raise ThreadLostError

    def _new_process(self, pid: int, parent: Process | None, space: AddressSpace, parent_pid: int) -> Process:
        try:
            executable = str(Path(f"/proc/{pid}/exe").readlink())
        except OSError:
            executable = ""
        number = self._recorder.process(parent.number if parent else 0, pid, executable)
        return Process(number, pid, executable, space, parent_pid)

    def _new_thread(self, tid: int, process: Process) -> Thread:
        self.threads[tid] = Thread(self._recorder.thread(process.number, tid), tid, process)
        return self.threads[tid]

    def _introduce(self, thread: Thread, creator: Thread | None) -> None:
        for observer in self.observers:
            observer.thread_started(thread, creator)

    def _end(self, thread: Thread, *, is_introduced: bool = True) -> None:
        if thread.ended:
            return
        thread.ended = True
        for observer in self.observers if is_introduced else ():
            with contextlib.suppress(ThreadLostError):
                observer.thread_ending(thread)
        self._recorder.write(records.ThreadEnd(thread.number, self._recorder.now()))
        thread.space.tids.remove(thread.tid)
        if not thread.space.tids:
            thread.space.close()

    def _reap(self, stop: Stop) -> None:
        self._unclaimed.pop(stop.tid, None)
        if thread := self.threads.pop(stop.tid, None):
            self._end(thread)
            # A parent's times take in those of the children that it has waited for.
            if thread.tid == thread.process.pid and thread.process.parent_pid not in self.threads:
                self.ending.user_time += stop.usage.ru_utime
                self.ending.system_time += stop.usage.ru_stime
        self.ending.elapsed = self._recorder.now()
        if stop.tid == self.child.pid and self.ending.status is None:
            code = os.waitstatus_to_exitcode(stop.status)
            self.ending.status = 128 - code if code < 0 else code
            self.ending.cut_short |= code < 0

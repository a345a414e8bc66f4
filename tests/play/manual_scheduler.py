"""A scheduler with no event loop. Time passes, and background jobs are run, only when the test calls `wait`."""

from collections import deque

from cardtui.play.coaches import Coaches


class ManualScheduler:
    coaches = Coaches()

    def __init__(self):
        self.time = 0.0
        self.background_jobs, self._timers = deque(), []

    def now(self):
        return self.time

    def later(self, seconds, callback):
        timer = self.time + seconds, callback
        self._timers.append(timer)
        return lambda: timer in self._timers and self._timers.remove(timer)

    def in_background(self, work, done):
        self.background_jobs.append((work, done))

    def guarded(self, listener):
        return listener

    def wait(self, seconds, run_jobs=True):
        end = self.time + seconds
        while True:
            due = min(self._timers, key=lambda timer: timer[0], default=None)
            if run_jobs and self.background_jobs:
                work, done = self.background_jobs.popleft()
                done(work())
            elif due and due[0] <= end:
                self._timers.remove(due)
                self.time = due[0]
                due[1]()
            else:
                self.time = end
                return

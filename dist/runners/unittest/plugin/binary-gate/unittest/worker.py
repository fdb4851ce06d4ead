# Times the tests in a worker of Django's. A spawned one is sent this text, so it stands alone.
from time import perf_counter


def time_tests(result_class):
    """A worker's events are replayed when its class is done, too late to time them.

    Django calls the result's method of an event's name, if there is one.
    """
    if vars(result_class).get("is_timed_by_gate"):
        return
    create, start, stop = result_class.__init__, result_class.startTest, result_class.stopTest
    # A result that a running test makes for itself is left alone.
    timed = {"result": None, "is_running": False}

    def create_and_time(self, *args, **kwargs):
        create(self, *args, **kwargs)
        if not timed["is_running"]:
            timed.update(result=self, began=perf_counter(), lap=perf_counter())

    def start_and_time(self, test):
        if self is timed["result"]:
            timed.update(is_running=True, began=perf_counter())
        start(self, test)

    def time_and_stop(self, test):
        if self is timed["result"]:
            now = perf_counter()
            times = (now - timed["began"], now - timed["lap"])
            self.events.append(("addWorkerTimes", self.test_index, *times))
            timed.update(is_running=False, lap=now)
        stop(self, test)

    result_class.__init__, result_class.startTest = create_and_time, start_and_time
    result_class.stopTest, result_class.is_timed_by_gate = time_and_stop, True


def enter(result_class, runner_class):
    """Called as a task is unpickled, where an error would leave the pool waiting for ever."""
    try:
        time_tests(result_class)
    except Exception:
        pass
    return runner_class

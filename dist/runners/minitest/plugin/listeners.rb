require_relative 'suites'

module BinaryGate
  module ForMinitest
    # Where a run hears of its tests. A reporter in minitest's list would not do: gems replace that
    # list, or take its first entry for their own.
    module Listeners
      def self.install(reporter)
        reporter.extend(Reporting)
        Minitest.parallel_executor.extend(Queueing) if Minitest.parallel_executor
        Minitest.singleton_class.prepend(Running)
        Minitest::Runnable.prepend(Starting)
        Minitest::Result.singleton_class.prepend(Ending)
      end

      def self.tell
        ForMinitest.guard { yield ForMinitest.run } if ForMinitest.run
      end

      module Running
        define_method(Suites::RUN_ALL) do |reporter, options|
          run = ForMinitest.run
          next super(reporter, options) unless run && run.reporter.equal?(reporter)

          tests = ForMinitest.guard { run.suites.order }
          result = tests ? run.suites.run_in_order(tests, reporter, options) : super(reporter, options)
          # An `Interrupt` does not get here, and minitest 5 may pass after one.
          run.went_through = true
          result
        end
      end

      module Reporting
        def prerecord(suite, name)
          Listeners.tell { |run| run.await(suite, name) }
          super
        end

        def record(result)
          Listeners.tell { |run| run.record(result) }
          super
        end
      end

      module Queueing
        def <<(job)
          Listeners.tell { |run| run.await(job[0], job[1]) } if job.is_a?(Array)
          super
        end
      end

      # This and `Ending` happen where the test runs, which may be a forked worker.
      module Starting
        # Not `initialize`, since minitest-hooks copies one instance for all tests of a class.
        def name=(name)
          Listeners.tell { |run| run.begin_test(self.class, name) }
          super
        end
      end

      module Ending
        def from(runnable)
          super.tap { |result| Listeners.tell { |run| run.end_test(runnable, result) } }
        end
      end
    end
  end
end

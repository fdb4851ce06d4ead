require_relative 'catalog'
require_relative 'conditions'
require_relative 'failure'
require_relative 'listeners'

module BinaryGate
  module ForMinitest
    # One run of minitest.
    class Run
      # A result names its class, but two classes may have one name. This goes with it between processes.
      MARK = :@binary_gate

      attr_reader :channel, :reporter, :suites
      attr_writer :went_through

      def initialize(directory)
        @directory = directory
        @channel = Channel.new(directory, 'minitest', Minitest::VERSION)
        @pid = Process.pid
        @lists_loaded = File.exist?(File.join(directory, 'list-loaded'))
        @asks = File.directory?(File.join(directory, 'questions'))
        @awaited = {}.compare_by_identity
        @failed_tries = {}.compare_by_identity
        @told = []
        @failed = @failed_outside = @went_through = @previous = @reporter = nil
      end

      def start(reporter, options)
        @conditions = Conditions.read(@directory)
        @conditions.runner_seed = options[:seed] if @conditions
        @catalog = Catalog.new
        @suites = Suites.new(@directory, @catalog, @conditions)
        planned = @catalog.usual_tests.count { |test| @suites.wanted?(test) }
        Command.tell(@channel, options[:seed])
        @channel.emit(event: 'scope', wholeFiles: !filtered?(options))
        @channel.emit(event: 'planned', tests: planned) unless filtered?(options)
        @suites.apply(options)
        @suites.share.tell_files(@channel) if @suites.share
        Listeners.install(reporter)
        @reporter = reporter
      end

      def await(suite, name)
        test = @catalog.find(@catalog.place_of(suite), name)
        @awaited[test] = true if test
      end

      def begin_test(suite, name)
        test = @catalog.find(@catalog.place_of(suite), name)
        return unless test

        @channel.emit(test.fields.slice(:suite, :title, :file).merge(event: 'begin'))
        @conditions.start(test) if @conditions
      end

      # A gem that retries a test hands on only its last result.
      def end_test(runnable, result)
        result.failures.each { |failure| Failure.drop_own_frames(failure) }
        place = @catalog.place_of(runnable.class)
        test = @catalog.find(place, runnable.name)
        result.instance_variable_set(MARK, [place, runnable.name, @failed_tries[test]])
        return unless test

        @failed_tries[test] ||= Failure.describe(result.failures) if outcome_of(result) == 'failed'
        (@conditions ? @conditions.lapses : {}).each do |kind, why|
          @channel.emit(test.fields.slice(:file, :title).merge(event: 'lapse', kind: kind, why: why))
        end
        tell_loaded unless Process.pid == @pid
      end

      def record(result)
        place, name, failed_try = result.instance_variable_defined?(MARK) ? result.instance_variable_get(MARK) : nil
        test = @catalog.find(place, name) || @awaited.keys.find { |one| one.suite.name == result.klass && one.name == result.name }
        return record_outside(result) unless test

        [@awaited, @failed_tries].each { |tests| tests.delete(test) }
        event = test.fields.merge(event: 'test', outcome: outcome_of(result), durationMs: (result.time.to_f * 1000).round(3))
        event[:isRepeat] = true if @conditions && @conditions.times > 1 && test.equal?(@previous)
        @previous = test
        @failed ||= event[:outcome] == 'failed'
        event.merge!(Failure.describe(result.failures)) if event[:outcome] == 'failed'
        event.merge!(failed_try, outcome: 'flaky') if event[:outcome] == 'passed' && failed_try
        @suites.share.spend(test.file, event[:durationMs]) if @suites.share
        @channel.emit(event)
      end

      # What minitest is to take for its result, or nil if its own stands.
      def finish(passed)
        return unless Process.pid == @pid && @reporter

        complete = @went_through && @awaited.empty? && (passed || @failed || @failed_outside)
        close(complete ? true : false)
        return unless @asks

        code = passed ? 0 : 1
        answer = @channel.ask(code, !@failed_outside && counts_only_tests?(@reporter))
        answer.zero? unless answer == code
      end

      def break_off(error)
        return unless Process.pid == @pid && @reporter

        tell_outside('', 'error outside the tests', [error]) unless error.is_a?(SystemExit) || error.is_a?(SignalException)
        close(false)
      end

      private

      def close(complete)
        if @suites.share
          @suites.share.tell_files(@channel)
          @suites.share.tell_times(@channel)
        end
        tell_loaded
        @channel.emit(event: 'end', at: Channel.now, complete: complete, focused: focused?)
      end

      def outcome_of(result)
        return 'skipped' if result.skipped?

        result.passed? ? 'passed' : 'failed'
      end

      # Such as a `before_all` of minitest-hooks.
      def record_outside(result)
        tell_outside(result.klass.to_s, result.name.to_s, result.failures) if outcome_of(result) == 'failed'
      end

      def tell_outside(suite, title, failures)
        @failed_outside = true
        event = { event: 'test', kind: 'outside', outcome: 'failed', suite: suite, title: title }
        @channel.emit(event.merge(Failure.describe(failures)))
      end

      def tell_loaded
        return unless @lists_loaded && @told.size != $LOADED_FEATURES.size

        @channel.tell_loaded($LOADED_FEATURES - @told + [File.expand_path($PROGRAM_NAME)])
        @told = $LOADED_FEATURES.dup
      end

      def filtered?(options)
        by_line = defined?(Rails::TestUnit::Runner) && Rails::TestUnit::Runner.filters.any? { |_, lines| lines.any? }
        [options[Suites::FILTER], options[:exclude], by_line].any?
      end

      # By minitest-focus.
      def focused?
        Minitest::Test.class_variable_defined?(:@@filtered_names) && Minitest::Test.class_variable_get(:@@filtered_names).any?
      end

      # A reporter with a rule of its own may fail the run for something else.
      def counts_only_tests?(reporter)
        owner = reporter.method(:passed?).owner
        return reporter.reporters.all? { |one| counts_only_tests?(one) } if owner == Minitest::CompositeReporter
        return reporter.send(:all_reporters).all? { |one| counts_only_tests?(one) } if owner.name == 'Minitest::Reporters::DelegateReporter'

        owner == Minitest::StatisticsReporter || reporter.passed?
      end
    end
  end
end

module BinaryGate
  # `pauses=MS`. A thread is held up just after it has read a clock, or dealt with another thread.
  # The methods are traced and not replaced, since tests stub them. See `pauses` in protocol.ts.
  class Pauses
    CLOCKS = %i[now clock_gettime sleep].freeze
    SHARED = [Thread::Mutex, Thread::Queue, Thread::SizedQueue, Thread::ConditionVariable].freeze
    ON_STREAMS = %i[write syswrite write_nonblock flush close read readpartial read_nonblock gets connect].freeze
    NOT_THE_TESTS = %r{/lib/(?:rspec/|minitest)}.freeze

    def initialize(milliseconds, count)
      @seconds = milliseconds / 1000.0
      @count = count
      @chance = Random.new
      @left = @points = @points_before = 0
      @visits = Hash.new(0)
      @trace = TracePoint.new(:c_return, :return) { |call| may_pause([call.method_id, call.path, call.lineno]) if point?(call) }
    end

    # A control is not traced, since that alone slows a test severalfold.
    def begin_test(pattern)
      return @trace.disable if pattern < 0

      @trace.enable unless @trace.enabled?
      @left = [1, @count >> pattern % 4].max
      @chance = Random.new(pattern)
      @points_before = pattern % 8 == 0 ? 0 : @points
      @points = 0
      @visits = Hash.new(0)
    end

    private

    def point?(call)
      wanted = CLOCKS.include?(call.method_id) || (shared?(call) && Thread.list.size > 1)
      wanted && call.path !~ NOT_THE_TESTS
    end

    def shared?(call)
      SHARED.include?(call.defined_class) || (ON_STREAMS.include?(call.method_id) && IO === call.self)
    end

    def may_pause(place)
      weight = (@visits[place] += 1)**-0.5
      ahead = @points_before > @points ? @points_before - @points : @points + 2 * @left
      @points += weight
      return unless @chance.rand * [ahead / weight, 2 * @left].max < @left

      @left -= 1
      # Unlike a sleep, it is not cut short by a `wakeup` that is meant for the next wait.
      IO.select(nil, nil, nil, @seconds * @chance.rand(0.75..1.0))
    end
  end
end

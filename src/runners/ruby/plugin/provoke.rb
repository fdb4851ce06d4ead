module BinaryGate
  # What the conditions replace in Ruby itself.
  module Provoke
    # All delays of one test come to so many of the longest, so that it stays within its time limits.
    BUDGET = 5
    DELAYS_IN_BUDGET = 8
    # And so many more are for those that outlast a sleep.
    BUDGET_IN_SLEEPS = 3
    # Bound now, since a test may replace it.
    CLOCK = Process.method(:clock_gettime)

    @chance = Random.new
    @longest = @left = @chances = @spread = @left_in_sleeps = @sleep_end = @moved_to = 0
    @picked = []
    @taken = []

    class << self
      attr_accessor :system_source
      attr_writer :longest

      # A busy test would spend its budget at once. So every other pattern spreads it, by the calls of the last run.
      def begin_test(pattern)
        longest = pattern < 0 ? 0 : @longest
        @spread = pattern % 2 * (@chances / DELAYS_IN_BUDGET)
        @chance = Random.new(pattern)
        @chances = 0
        @left = BUDGET * longest
        @left_in_sleeps = BUDGET_IN_SLEEPS * longest
        @has_refused = false
      end

      # Call once for each condition.
      def start(name)
        @started ||= {}
        @started[name] ||= [send("start_#{name}")]
      end

      # 0 for a quarter of all calls, or for more where the delays are spread.
      def next_delay
        @chances += 1
        return 0 if @chance.rand < 0.25

        asleep = @sleep_end - now(Process::CLOCK_MONOTONIC)
        delay = asleep + 0.002
        return delay if asleep > 0 && (@left_in_sleeps -= delay) >= 0

        delay = @chance.rand * (@spread + 1) > 1 ? 0 : [@left, @chance.rand * @longest].min
        @left -= delay
        [delay, 0].max
      end

      # Whoever sleeps may count on other threads to be done by then.
      def note_sleep(seconds)
        return unless seconds.is_a?(Numeric) && seconds < @longest

        @sleep_end = now(Process::CLOCK_MONOTONIC) + seconds
      end

      def hold_up
        delay = next_delay
        # Unlike a sleep, it is not cut short by a `wakeup` that is meant for the next wait.
        IO.select(nil, nil, nil, delay) if delay > 0
      end

      # A port that the system has picked is no fixed one, and a test that looks for another must find one.
      def bind(port, host)
        port = port.to_s.to_i
        if port > 0 && !@picked.include?(port) && (@taken.include?(port) || !@has_refused)
          @taken << port
          @has_refused = true
          raise Errno::EADDRINUSE, "bind(2) for #{host.inspect} port #{port}"
        end
        @picked << yield
      end

      def offset
        ENV['FAKETIME'].to_r
      end

      def to_end_of_minute(pattern)
        ending = pattern % 8 > 0 ? pattern * 0.618034 % 1 * (now - @moved_to) : 0.01
        lead = pattern < 0 ? 30.5 : ending
        ENV['FAKETIME'] = format('%+.6f', offset + (-lead - now) % 60) if ENV['FAKETIME']
        @moved_to = now
      end

      private

      def now(clock = Process::CLOCK_REALTIME)
        CLOCK.call(clock)
      end

      def around(owner, *names, &own)
        owner.prepend(Module.new do
          names.each do |name|
            define_method(name) do |*args, &block|
              instance_exec(->(*given, &inner) { super(*given, &inner) }, args, block, &own)
            end
            ruby2_keywords(name) if respond_to?(:ruby2_keywords, true)
          end
        end)
      end

      def start_delays
        late = proc do |plain, args, block|
          next plain.call(*args) unless block

          plain.call(*args) do |*given|
            Provoke.hold_up
            block.call(*given)
          end
        end
        around(Thread, :initialize, &late)
        around(Thread.singleton_class, :start, :fork, &late)
        wake_late = proc do |plain, args, block|
          plain.call(*args, &block).tap { Provoke.hold_up }
        end
        around(Thread::Queue, :pop, :shift, :deq, &wake_late)
        around(Thread::ConditionVariable, :wait, :signal, :broadcast, &wake_late)
        watch_sleeps
      end

      # Not by a prepended module, whose methods RSpec refuses to stub.
      def watch_sleeps
        plain = Kernel.instance_method(:sleep)
        Kernel.module_eval do
          remove_method(:sleep)
          define_method(:sleep) { |*args| Provoke.note_sleep(args.first).then { plain.bind(self).call(*args) } }
          private :sleep
        end
      end

      # From Ruby 3 on, `glob` sorts what it finds.
      def start_listing
        around(Dir.singleton_class, :entries, :children) { |plain, args| plain.call(*args).reverse }
        around(Dir, :children) { |plain| plain.call.reverse }
        around(Dir.singleton_class, :foreach, :each_child) do |plain, args, block|
          names = []
          plain.call(*args) { |name| names.unshift(name) }
          block ? names.each(&block) && nil : names.each
        end
      end

      def start_ports
        require 'socket'
        around(TCPServer, :initialize) do |plain, args|
          Provoke.bind(args.last, args[-2]) { plain.call(*args) && local_address.ip_port }
        end
        around(Socket, :bind) do |plain, args|
          address = args.first.is_a?(Addrinfo) ? args.first : Addrinfo.new(args.first)
          next plain.call(*args) unless address.ip?

          Provoke.bind(address.ip_port, address.ip_address) { plain.call(*args) && local_address.ip_port } && 0
        end
      end

      # SecureRandom draws from it. A fork must not draw what its parent does.
      def start_seed
        pid = Process.pid
        around(Random.singleton_class, :urandom) do |plain, args|
          real = plain.call(*args)
          Provoke.system_source && Process.pid == pid ? Provoke.system_source.bytes(real.bytesize) : real
        end
      end

      # libfaketime shifts the times that are read from a file, and not those that are given to one.
      def start_clock
        around(File.singleton_class, :utime) do |plain, args|
          plain.call(*args.take(2).map { |time| time && time - Provoke.offset }, *args.drop(2))
        end
      end
    end
  end
end

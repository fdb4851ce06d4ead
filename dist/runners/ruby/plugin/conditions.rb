require_relative 'channel'
require_relative 'pauses'
require_relative 'provoke'

module BinaryGate
  # Puts a run under the gate's conditions. Each runner's subclass gives `key_of` and `runner_seed`.
  class Conditions
    # Ruby's own seeds have 128 bits.
    CHOSEN_BELOW = 2**64

    def self.read(directory)
      file = File.join(directory, 'rspec', 'conditions')
      new(File.read(file).split("\n").map { |line| line.split('=', 2) }.to_h) if File.exist?(file)
    end

    def initialize(asked)
      @asked = asked
      @sample = 0
      @previous = nil
      @patterns = @asked.fetch('patterns', '0').split(',').map(&:to_i)
      Provoke.longest = @asked['delays'].to_f / 1000
      (@asked.keys & %w[seed clock delays listing ports]).each { |name| Provoke.start(name) }
      @pauses = @asked['pauses'] && Pauses.new(*@asked['pauses'].split.map(&:to_i))
      reseed('')
    end

    def repeating?
      @sample > 0
    end

    # How many times each test is to run.
    def times
      @asked.fetch('repeat', 1).to_i
    end

    def shuffles?
      @asked.key?('shuffle')
    end

    # As an ordering strategy of RSpec's. An item's place is the same whichever others run, and an
    # even seed reverses the odd one before it.
    def order(items)
      seed = @asked['shuffle'].to_i
      items.sort_by { |item| number_from((seed + 1) / 2, key_of(item)) * (seed.odd? ? 1 : -1) }
    end

    # Each example gets numbers of its own, so that it draws the same whatever runs with it.
    def start(example)
      @sample = key_of(example) == @previous && times > 1 ? (@sample + 1) % times : 0
      @previous = key_of(example)
      reseed(key_of(example))
      Provoke.system_source = Random.new(number_from(seed, "system #{key_of(example)}")) if @asked.key?('seed')
      Provoke.begin_test(pattern)
      @pauses.begin_test(pattern) if @pauses
      Provoke.to_end_of_minute(pattern) if @asked.key?('endsMinute')
    end

    # The conditions that an example which has just ended did not have, each with the reason.
    def lapses
      lapses = {}
      return lapses if repeating?

      lapses['seed'] = 'the project calls `srand` itself' if @asked.key?('seed') && project_seeds?
      lapses['tz'] = 'the project sets `TZ` itself' if @asked.key?('tz') && ENV['TZ'] != @asked['tz']
      lapses
    end

    private

    # See `patterns` in protocol.ts.
    def pattern
      rounds, at = @sample.divmod(@patterns.size)
      @patterns[at] < 0 ? @patterns[at] : @patterns[at] + rounds
    end

    def seed
      @asked['seed'].to_i + @sample
    end

    def number_from(seed, key)
      Random.new("#{seed} #{key}".each_byte.inject(0) { |sum, byte| (sum * 257 + byte) % (2**61 - 1) }).rand(2**60)
    end

    # RSpec's own template has `srand config.seed`, which is a new one in each run.
    def project_seeds?
      own = Random.respond_to?(:seed) ? Random.seed : Random::DEFAULT.seed
      own < CHOSEN_BELOW && own != runner_seed
    end

    def reseed(key)
      Random.srand(CHOSEN_BELOW + number_from(seed, key)) if @asked.key?('seed') && !project_seeds?
    end
  end
end

module BinaryGate
  module ForMinitest
    # Which file a test belongs to: the one that was loading when it was defined. A method's own
    # source may be a helper, a gem, or a module that many classes share.
    module Origins
      TOP_LEVEL = ['<top (required)>', '<main>'].freeze
      CLASSES = {}.compare_by_identity
      METHODS = {}.compare_by_identity

      module Defining
        private

        def inherited(suite)
          Origins.note_class(suite)
          super
        end

        def method_added(name)
          (METHODS[self] ||= {})[name.to_s] = Origins.loading if name.to_s.start_with?('test_')
          super
        end
      end

      def self.watch
        Minitest::Runnable.extend(Defining)
        TracePoint.new(:class) { |point| note_class(point.self) if CLASSES.key?(point.self) }.enable
      end

      # Files may load in any order, and all shards must agree on a class that several of them open.
      def self.note_class(suite)
        CLASSES[suite] = [CLASSES[suite], loading].compact.min
      end

      def self.loading
        frame = caller_locations.find { |one| TOP_LEVEL.include?(one.label) && one.lineno > 0 }
        frame && frame.absolute_path
      end

      def self.file_of(suite, name)
        METHODS.fetch(suite, {})[name] || CLASSES[suite]
      end
    end
  end
end

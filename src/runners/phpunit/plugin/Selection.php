<?php

namespace BinaryGate;

use PHPUnit\Framework\TestSuite;

/** Narrows a loaded suite to what the gate selected, and to its shard. The command's own filters still apply. */
final class Selection
{
    /** No test is left out but those of other shards. */
    public $isWholeShard;
    private $share;
    private $ordered;
    private $wanted = [];
    private $files = [];
    /** For each chosen test, by object id, its place in the order. */
    private $ranks = [];

    public static function read(string $directory, ?Share $share): ?self
    {
        $file = "$directory/selection.json";
        $selection = is_file($file) ? json_decode(file_get_contents($file), true, 9, JSON_THROW_ON_ERROR) : null;
        return $selection || $share ? new self($selection, $share) : null;
    }

    private function __construct(?array $selection, ?Share $share)
    {
        $this->share = $share;
        $this->isWholeShard = !$selection;
        $selection = $selection ?? ['ordered' => false, 'tests' => [], 'files' => []];
        $this->ordered = $selection['ordered'];
        foreach ($selection['tests'] as $rank => $test) {
            if (($test['runner'] ?? 'phpunit') === 'phpunit') {
                $this->wanted += [self::key($test) => $rank];
            }
        }
        foreach ($selection['files'] as $file) {
            $this->files[realpath($file) ?: $file] = count($selection['tests']);
        }
    }

    /** `$identify` gives a test's suite, title and file. */
    public function narrow(TestSuite $suite, callable $identify): void
    {
        $providers = [];
        $chosen = [];
        foreach (self::leaves($suite) as $test) {
            $name = $identify($test);
            $method = explode(' ', $name['title'])[0];
            $providers["{$name['suite']}::$method"][] = $providers["{$name['suite']}::class"][] = $test;
            $rank = $this->wanted[self::key($name)] ?? $this->wanted[self::key(['file' => null] + $name)]
                ?? $this->files[$name['file'] ?? ''] ?? ($this->isWholeShard ? 0 : null);
            if ($rank !== null && (!$this->share || $this->share->has($name))) {
                $this->ranks[spl_object_id($test)] = $rank;
                $chosen[] = $test;
            }
        }
        // PHPUnit skips a test unless those that it depends on have passed before it.
        while ($test = array_shift($chosen)) {
            foreach (method_exists($test, 'requires') ? $test->requires() : [] as $dependency) {
                foreach ($providers[ltrim($dependency->getTarget(), '\\')] ?? [] as $provider) {
                    if (!isset($this->ranks[spl_object_id($provider)])) {
                        $this->ranks[spl_object_id($provider)] = $this->ranks[spl_object_id($test)] - 0.001;
                        $chosen[] = $provider;
                    }
                }
            }
        }
        $this->prune($suite);
    }

    public function sort(TestSuite $suite): void
    {
        if (!$this->ordered) {
            return;
        }
        $tests = array_values($suite->tests());
        $ranks = [];
        foreach ($tests as $test) {
            if ($test instanceof TestSuite) {
                $this->sort($test);
            }
            $ranks[] = $this->rank($test);
        }
        $places = array_keys($tests);
        array_multisort($ranks, $places);
        $suite->setTests(array_map(function ($place) use ($tests) {
            return $tests[$place];
        }, $places));
    }

    /** Through JSON, since that is how the gate heard a name that is not UTF-8. */
    private static function key(array $test): string
    {
        $file = isset($test['file']) ? realpath($test['file']) : null;
        return Run::json([$file, $test['suite'], $test['title']]);
    }

    private static function leaves(object $test): \Generator
    {
        if (!$test instanceof TestSuite) {
            yield $test;
            return;
        }
        foreach ($test->tests() as $child) {
            yield from self::leaves($child);
        }
    }

    private function rank(object $test): float
    {
        $first = INF;
        foreach (self::leaves($test) as $leaf) {
            $first = min($first, $this->ranks[spl_object_id($leaf)] ?? INF);
        }
        return $first;
    }

    private function prune(TestSuite $suite): void
    {
        $kept = [];
        foreach ($suite->tests() as $test) {
            if ($this->rank($test) === INF) {
                continue;
            }
            if ($test instanceof TestSuite) {
                $this->prune($test);
            }
            $kept[] = $test;
        }
        $suite->setTests($kept);
    }
}

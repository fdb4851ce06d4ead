<?php

namespace BinaryGate;

/** The test files that are one shard's. */
final class Share
{
    private $run;
    private $split;
    private $units = [];
    private $found = [];
    private $since;

    public static function read(string $directory, Run $run): ?self
    {
        $file = "$directory/shard.json";
        return is_file($file) ? new self(json_decode(file_get_contents($file), true, 9, JSON_THROW_ON_ERROR), $run) : null;
    }

    private function __construct(array $split, Run $run)
    {
        $this->split = $split;
        $this->run = $run;
    }

    /** A test that names no file runs in every shard. */
    public function has(array $test): bool
    {
        if (empty($test['file'])) {
            return true;
        }
        $unit = $this->unitOf($test['file']);
        if (!isset($this->found[$unit])) {
            $this->found[$unit] = $this->shardOf($unit) === $this->split['index'];
            $this->run->send(['event' => 'found', 'unit' => $unit, 'isOwn' => $this->found[$unit]]);
        }
        return $this->found[$unit];
    }

    /** The time since the last call was this test's, with the set-up of its class. */
    public function lap(array $test = []): void
    {
        $now = hrtime(true);
        if (!empty($test['file'])) {
            $this->run->send(['event' => 'timed', 'unit' => $this->unitOf($test['file']), 'ms' => ($now - $this->since) / 1e6]);
        }
        $this->since = $now;
    }

    private function unitOf(string $file): string
    {
        if (!isset($this->units[$file])) {
            $real = realpath($file) ?: $file;
            $root = rtrim($this->split['root'], DIRECTORY_SEPARATOR) . DIRECTORY_SEPARATOR;
            $unit = strpos($real, $root) === 0 ? substr($real, strlen($root)) : $real;
            $this->units[$file] = strtr($unit, DIRECTORY_SEPARATOR, '/');
        }
        return $this->units[$file];
    }

    /** As in src/shards/split.ts. */
    private function shardOf(string $unit): int
    {
        $hash = hexdec(hash('fnv1a32', "$unit////"));
        return $this->split['placed'][$hash] ?? ($hash * $this->split['count'] >> 32) + 1;
    }
}

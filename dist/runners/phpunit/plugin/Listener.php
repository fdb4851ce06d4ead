<?php

namespace BinaryGate;

use PHPUnit\Framework\AssertionFailedError;
use PHPUnit\Framework\ErrorTestCase;
use PHPUnit\Framework\IncompleteTestCase;
use PHPUnit\Framework\SkippedTestCase;
use PHPUnit\Framework\Test;
use PHPUnit\Framework\TestCase;
use PHPUnit\Framework\TestFailure;
use PHPUnit\Framework\TestListener;
use PHPUnit\Framework\TestSuite;
use PHPUnit\Framework\Warning;
use PHPUnit\Framework\WarningTestCase;
use PHPUnit\Util\Filter;
use PHPUnit\Util\Printer;
use PHPUnit\Util\Test as Metadata;
use Throwable;

/** For PHPUnit 9. It is a Printer because only those are told of the run's end. */
final class Listener extends Printer implements TestListener
{
    private $run;
    private $selection;
    private $settings;
    /** PHPUnit makes up a test for a data provider or a closing hook that throws. This is its place. */
    private $standIn;
    /** By object id, the name of the suite that holds a made-up test. */
    private $parents = [];
    /** PHPUnit 9 tells nobody its exit code, so this follows its rules. */
    private $exitCode = 0;

    public function __construct(Run $run, ?Selection $selection)
    {
        $this->run = $run;
        $this->selection = $selection;
    }

    public function startTestSuite(TestSuite $suite): void
    {
        $this->run->guard(function () use ($suite) {
            if ($this->settings !== null) {
                return;
            }
            $this->readSettings();
            $this->findStandIns($suite);
            if ($this->selection) {
                $this->selection->narrow($suite, [$this, 'identify']);
                $this->selection->sort($suite);
            }
            $this->run->plan(count($suite));
        });
    }

    public function endTestSuite(TestSuite $suite): void
    {
    }

    public function startTest(Test $test): void
    {
        $this->run->guard(function () use ($test) {
            $name = $this->identify($test);
            $isHook = $test instanceof TestCase
                && in_array($test->getName(false), Metadata::getHookMethods(get_class($test))['afterClass'], true);
            $isMadeUp = $test instanceof ErrorTestCase || $test instanceof WarningTestCase;
            $this->standIn = $isHook || $isMadeUp ? $name : null;
            if (!$this->standIn) {
                $this->run->open($name);
            }
        });
    }

    public function endTest(Test $test, float $time): void
    {
        $this->run->close();
    }

    public function addError(Test $test, Throwable $t, float $time): void
    {
        $this->exitCode = 2;
        $this->fail($t);
    }

    public function addFailure(Test $test, AssertionFailedError $e, float $time): void
    {
        $this->fail($e);
    }

    public function addWarning(Test $test, Warning $e, float $time): void
    {
        $this->failIf('failOnWarning', $e);
    }

    public function addRiskyTest(Test $test, Throwable $t, float $time): void
    {
        $this->failIf('failOnRisky', $t);
    }

    public function addIncompleteTest(Test $test, Throwable $t, float $time): void
    {
        $this->run->mark('skipped');
        $this->failIf('failOnIncomplete', $t);
    }

    public function addSkippedTest(Test $test, Throwable $t, float $time): void
    {
        $this->run->mark('skipped');
        $this->failIf('failOnSkipped', $t);
        // The error went to the class's first test alone, and quarantining that one must not hide it.
        if ($t->getMessage() === 'Test skipped because of an error in hook method' && $test instanceof TestCase) {
            $this->run->outside(Run::identify(get_class($test), 'setUpBeforeClass', ''), $t->getMessage());
        }
    }

    public function flush(): void
    {
        $wasEmpty = $this->settings === null;
        if ($wasEmpty) {
            $this->readSettings();
            $this->run->plan(0);
        }
        $failsAsEmpty = $wasEmpty && !empty($this->settings['failOnEmptyTestSuite']);
        $this->run->end(!$failsAsEmpty);
        $code = $failsAsEmpty ? 1 : $this->exitCode;
        $this->run->settle($code, $code);
    }

    public function identify(Test $test): array
    {
        $parent = $this->parents[spl_object_id($test)] ?? null;
        if ($parent !== null) {
            [$class, $method] = explode('::', $parent) + [1 => $test->getName()];
            return class_exists($class, false) ? Run::identify($class, $method, $method) : ['suite' => $class, 'title' => $method];
        }
        if ($test instanceof TestCase) {
            return Run::identify(get_class($test), $test->getName(), $test->getName(false));
        }
        $name = method_exists($test, 'getName') ? $test->getName() : get_class($test);
        return is_file($name) ? ['suite' => '', 'title' => basename($name), 'file' => realpath($name)] : ['suite' => '', 'title' => $name];
    }

    private function findStandIns(TestSuite $suite): void
    {
        foreach ($suite->tests() as $test) {
            if ($test instanceof TestSuite) {
                $this->findStandIns($test);
            } elseif (
                $test instanceof ErrorTestCase || $test instanceof WarningTestCase
                || $test instanceof SkippedTestCase || $test instanceof IncompleteTestCase
            ) {
                $this->parents[spl_object_id($test)] = $suite->getName();
            }
        }
    }

    /** The command line and the XML file are merged only in an argument of the test runner's. */
    private function readSettings(): void
    {
        $this->settings = [];
        foreach (debug_backtrace() as $frame) {
            if (is_a($frame['class'] ?? '', 'PHPUnit\TextUI\TestRunner', true) && $frame['function'] === 'run') {
                $this->settings = $frame['args'][1] ?? [];
            }
        }
    }

    private function failIf(string $setting, Throwable $error): void
    {
        if (!empty($this->settings[$setting])) {
            $this->fail($error);
        }
    }

    private function fail(Throwable $error): void
    {
        $this->exitCode = max($this->exitCode, 1);
        $this->run->guard(function () use ($error) {
            $message = trim(TestFailure::exceptionToString($error));
            $trace = Filter::getFilteredStacktrace($error);
            if ($this->standIn) {
                $this->run->outside($this->standIn, $message, $trace);
            } else {
                $this->run->mark('failed', $message, $trace);
            }
        });
    }
}

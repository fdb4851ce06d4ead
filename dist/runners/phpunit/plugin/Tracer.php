<?php

namespace BinaryGate;

use PHPUnit\Event\Application\Finished;
use PHPUnit\Event\Application\FinishedSubscriber;
use PHPUnit\Event\Code\Test;
use PHPUnit\Event\DirectDispatcher;
use PHPUnit\Event\Event;
use PHPUnit\Event\Facade;
use PHPUnit\Event\Tracer\Tracer as EventTracer;
use PHPUnit\Framework\TestSuite;
use PHPUnit\TestRunner\TestResult\Facade as Results;
use PHPUnit\TextUI\Configuration\Registry;

/** For PHPUnit 10 and later. Events are known by name, since each version has a different set. */
final class Tracer implements EventTracer
{
    /** For each `failOn…` setting, the result's methods that may tell whether it applies. */
    private const ISSUES = [
        'Deprecation' => ['hasPhpOrUserDeprecations', 'hasDeprecations'],
        'SelfDeprecation' => ['hasSelfDeprecations'],
        'DirectDeprecation' => ['hasDirectDeprecations'],
        'IndirectDeprecation' => ['hasIndirectDeprecations'],
        'PhpunitDeprecation' => ['hasPhpunitDeprecations'],
        'PhpunitNotice' => ['hasPhpunitNotices'],
        'Incomplete' => ['hasIncompleteTests'],
        'Notice' => ['hasNotices'],
        'Risky' => ['hasRiskyTests'],
        'Skipped' => ['hasSkippedTests'],
        'Warning' => ['hasWarnings'],
    ];

    private $run;
    private $selection;
    private $suite;
    private $planned;
    private $aborted = false;
    private $warnings = [];
    private $skipped = [];

    public static function register(Run $run, ?Selection $selection): void
    {
        $tracer = new self();
        $tracer->run = $run;
        $tracer->selection = $selection;
        // In 10.0 the facade is static.
        call_user_func([method_exists(Facade::class, 'instance') ? Facade::instance() : Facade::class, 'registerTracer'], $tracer);
    }

    public function trace(Event $event): void
    {
        $this->run->guard(function () use ($event) {
            $name = substr(get_class($event), strlen('PHPUnit\Event\\'));
            strpos($name, 'Test\\') === 0 ? $this->testEvent(substr($name, 5), $event) : $this->runEvent($name, $event);
        });
    }

    private function testEvent(string $name, Event $event): void
    {
        switch ($name) {
            case 'PreparationStarted':
                $this->run->open(self::identify($event->test()));
                break;
            case 'Failed':
            case 'Errored':
            case 'AttemptFailed':
            case 'AttemptErrored':
                $this->run->open(self::identify($event->test()));
                $error = $event->throwable();
                $outcome = strpos($name, 'Attempt') === 0 ? 'flaky' : 'failed';
                $this->run->mark($outcome, trim($error->description()), $error->stackTrace());
                break;
            case 'Skipped':
            case 'MarkedIncomplete':
                $this->skip($event->test());
                break;
            case 'Finished':
                $this->run->close();
                break;
            case 'BeforeFirstTestMethodErrored':
            case 'BeforeFirstTestMethodFailed':
            case 'AfterLastTestMethodErrored':
            case 'AfterLastTestMethodFailed':
                $hook = $event->calledMethod()->methodName();
                $error = $event->throwable();
                $place = Run::identify($event->testClassName(), $hook, $hook);
                $this->run->outside($place, trim($error->description()), $error->stackTrace());
                break;
            case 'PhpunitErrorTriggered':
                $this->run->outside(self::identify($event->test()), $event->message());
                break;
            case 'PhpunitWarningTriggered':
                $this->warnings[] = $event->message();
        }
    }

    private function runEvent(string $name, Event $event): void
    {
        switch ($name) {
            case 'TestRunner\Started':
                if ($this->selection) {
                    $this->suite = Run::onStack(TestSuite::class);
                    $this->selection->narrow($this->suite, function ($test) {
                        return self::identify($test->valueObjectForEvents());
                    });
                }
                break;
            case 'TestRunner\ExecutionStarted':
                if ($this->selection) {
                    $this->selection->sort($this->suite);
                }
                $this->run->plan($this->planned = $event->testSuite()->count());
                break;
            case 'TestSuite\Skipped':
                foreach ($event->testSuite()->tests() as $test) {
                    $this->skip($test);
                }
                break;
            case 'TestRunner\ExecutionAborted':
                $this->aborted = true;
                break;
            case 'TestRunner\WarningTriggered':
                $this->warnings[] = $event->message();
                break;
            case 'Application\Finished':
                $this->finish($event->shellExitCode());
        }
    }

    /** Some versions tell of a skipped class's tests both one by one and together. */
    private function skip(Test $test): void
    {
        if (!isset($this->skipped[$test->id()])) {
            $this->skipped[$test->id()] = true;
            $this->run->open(self::identify($test));
            $this->run->mark('skipped');
        }
    }

    private function finish(int $exitCode): void
    {
        $this->run->close();
        if ($exitCode === 1 && $this->selection && $this->planned === 0 && $this->run->failures === 0) {
            // PHPUnit fails an empty run.
            $exitCode = 0;
        }
        if ($exitCode !== 0) {
            $this->reportIssues();
        }
        $this->run->end(!$this->aborted && ($exitCode === 0 || $this->run->failures > 0));
        $this->settleLast($exitCode);
    }

    /** Subscribers hear of the end after tracers. One that exits, as for low coverage, keeps its code. */
    private function settleLast(int $exitCode): void
    {
        $subscriber = new class implements FinishedSubscriber {
            public $run;
            public $exitCode;

            public function notify(Finished $event): void
            {
                $this->run->settle($event->shellExitCode(), $this->exitCode);
            }
        };
        $subscriber->run = $this->run;
        $subscriber->exitCode = $exitCode;
        Run::onStack(DirectDispatcher::class)->registerSubscriber($subscriber);
    }

    /** What fails the run besides failed tests, and must not hide behind a quarantined one. */
    private function reportIssues(): void
    {
        $result = Results::result();
        foreach (self::ISSUES as $issue => $questions) {
            $fails = self::ask(Registry::get(), ["failOn$issue"]) || self::ask(Registry::get(), ['failOnAllIssues']);
            if ($fails && !self::ask(Registry::get(), ["doNotFailOn$issue"]) && self::ask($result, $questions) !== false) {
                $this->run->outside(['title' => "failOn$issue"], "PHPUnit's failOn$issue setting fails this run. See the log.");
            }
        }
        if ($this->warnings && self::ask(Registry::get(), ['failOnPhpunitWarning']) !== false) {
            $this->run->outside(['title' => 'PHPUnit warning'], implode("\n", $this->warnings));
        }
    }

    /** The answer of the first of these methods that this version has. */
    private static function ask(object $object, array $methods): ?bool
    {
        foreach ($methods as $method) {
            if (method_exists($object, $method)) {
                return $object->$method();
            }
        }
        return null;
    }

    private static function identify(Test $test): array
    {
        if (!$test->isTestMethod()) {
            return ['suite' => '', 'title' => basename($test->file()), 'file' => realpath($test->file())];
        }
        $title = preg_replace('/ \(attempt \d+ of \d+\)$/', '', $test->name());
        return Run::identify($test->className(), $title, $test->methodName());
    }
}

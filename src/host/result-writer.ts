import { appendFileSync, mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { gateEvent, type Fact } from '../events/envelope.js';
import type { GateEvent, Progress, RunEvent } from '../events/schemas.js';
import { conclusionOf, nextStep } from '../result/consequences.js';
import type { Conclusion, GateResult } from '../result/schema.js';
import { noVerdict } from '../gate/verdict.js';
import { instructionsFor } from '../render/instructions.js';
import { messageOf } from '../text.js';
import { redactResult } from '../secrets/redact-result.js';
import { fileStem, identify, sharedId } from '../settings/identity.js';
import type { Settings } from '../settings/groups.js';
import type { ReadSettings } from '../settings/settings.js';
import { checkRunUrl } from '../settings/workflow.js';
import type { Host } from './host.js';

/** One gate's record: its folder, its notes, its events as they happen, and its result. */
export class ResultWriter {
  readonly gate: GateResult['gate'];
  /** Where history may be stored from before this gate's caller was part of its id. */
  readonly formerId: string;
  readonly directory: string;
  readonly gateEvents: GateEvent[] = [];
  private readonly notes = new Set<string>();
  private readonly startedAt = new Date();
  private readonly stem: string;
  private readonly eventsFile: string;
  private clock = 0;

  constructor(
    private readonly settings: Settings['result'],
    identity: Settings['identity'],
    private readonly host: Host,
  ) {
    const { redact } = host.secrets;
    const named = { ...identity, name: identity.name && redact(identity.name) };
    const gate = identify(named, host.workflow);
    this.gate = { ...gate, label: redact(gate.label) };
    this.formerId = sharedId(named, host.workflow);
    this.stem = fileStem(this.gate.id, host.workflow, settings.checkRunId);
    const parent = path.resolve(host.env.RUNNER_TEMP || os.tmpdir());
    mkdirSync(parent, { recursive: true });
    this.directory = mkdtempSync(path.join(parent, 'binary-gate-'));
    this.eventsFile = path.join(this.directory, `${this.stem}.events.jsonl`);
    writeFileSync(this.eventsFile, '');
  }

  /** For the summary, and the log at `level` if one is given. Each note is made once. */
  note(message: string, level?: 'notice' | 'warning'): void {
    if (this.notes.has(message)) return;
    this.notes.add(message);
    if (level) this.host.log(level, this.host.secrets.redact(message));
  }

  readonly warn = (message: string): void => {
    this.note(message, 'warning');
  };

  emit(event: Progress): void {
    this.append({ ...event, timestamp: new Date().toISOString(), gate_name: this.gate.name });
    this.host.onProgress(event);
  }

  emitGateEvent(fact: Fact): void {
    const emitter = { ...this.host.workflow, projectUuid: this.settings.projectUuid };
    const event = gateEvent(fact, emitter, this.clock);
    if (!event) return;
    this.gateEvents.push(event);
    this.append(event);
  }

  /** The result that stands if this process dies before it has another. */
  provisional(): GateResult {
    const problems = ['The gate was stopped before it reached a verdict.'];
    return this.write({ ...noVerdict('INTERNAL_ERROR'), problems });
  }

  /** Runs the mode unless the input is bad, and turns whatever comes of it into the result. */
  async conclude(read: ReadSettings, mode: () => Promise<Conclusion>): Promise<GateResult> {
    read.warnings.forEach(this.warn);
    const conclusion =
      read.problems.length > 0
        ? { ...noVerdict('INVALID_INPUT'), problems: read.problems }
        : await mode().catch((error: unknown) => {
            this.host.log('info', String((error as Error).stack));
            return { ...noVerdict('INTERNAL_ERROR'), problems: [`${messageOf(error)}.`] };
          });
    const result = this.write(conclusion);
    this.announce(result);
    return result;
  }

  private announce(result: GateResult): void {
    const { status, passed, next, reason, instructions } = result;
    if (status === 'FAILED_FLAKY_TEST' && result.mode === 'run') {
      const findings = result.tests?.findings ?? [];
      this.emit({
        event_type: status,
        attempts: result.attempts.map((attempt) => (attempt.passed ? 'passed' : 'failed')),
        tests: findings.filter(({ outcome }) => outcome === 'flaky').map(({ name }) => name),
        instructions,
      });
    }
    const { cause, base, explanations = [] } = result;
    if (cause) this.emit({ event_type: 'CAUSE', cause, base: base?.commit ?? null, explanations });
    this.emit({ event_type: 'VERDICT', status, passed, next, reason });

    const { checkRunId } = this.settings;
    const { workflow } = this.host;
    if (checkRunId === undefined || result.mode === 'event' || result.plan) return;
    this.emitGateEvent({
      name: this.gate.label,
      gateId: this.gate.id,
      conclusion: conclusionOf(result),
      checkRunId,
      url: checkRunUrl(workflow, checkRunId),
      commit: workflow.checkedCommit,
      pullRequest: workflow.origin.pullRequest?.number,
      at: new Date(),
    });
  }

  private write(conclusion: Conclusion): GateResult {
    const { settings, directory, gate } = this;
    const gateType = conclusion.passed ? 'GatePassed' : 'GateFailed';
    const { origin, event, runId, checkedCommit } = this.host.workflow;
    const isMerged =
      this.host.entry === 'action' && !origin.pullRequest && origin.branch === origin.defaultBranch;
    const whole: GateResult = {
      version: 1,
      mode: settings.mode,
      gate,
      next: nextStep(conclusion),
      exitCode: null,
      timedOut: false,
      flaky: false,
      instructions: '',
      problems: [],
      notes: [...this.notes],
      command: null,
      workingDirectory: path.relative(this.host.workspace, settings.workingDirectory) || '.',
      attempts: [],
      rerun: null,
      quality: null,
      tests: null,
      quarantine: null,
      flakeReport: [],
      members: [],
      eventType: conclusion.status === null || conclusion.plan ? null : gateType,
      startedAt: this.startedAt.toISOString(),
      durationMs: Date.now() - this.startedAt.getTime(),
      resultFile: path.join(directory, `${this.stem}.json`),
      eventsFile: this.eventsFile,
      attemptsDirectory: path.join(directory, 'attempts'),
      door: this.host.entry,
      ...(isMerged && { merged: event === 'push' ? 'push' : 'other' }),
      ...(origin.commit && {
        workflowRun: { id: runId, event, sha: origin.commit, judgedCommit: checkedCommit },
      }),
      cause: null,
      experiments: [],
      triggers: [],
      ...conclusion,
    };
    const result = redactResult(whole, this.host.secrets);
    result.instructions = instructionsFor(result);
    mkdirSync(result.attemptsDirectory, { recursive: true });
    writeFileSync(result.resultFile, `${JSON.stringify(result, null, 2)}\n`);
    return result;
  }

  private append(event: RunEvent): void {
    this.clock++;
    try {
      // The command may have emptied the temporary directory.
      mkdirSync(this.directory, { recursive: true });
      appendFileSync(this.eventsFile, `${JSON.stringify(event)}\n`);
    } catch (error) {
      this.warn(`Not every event could be written to \`events-file\`: ${messageOf(error)}.`);
    }
  }
}

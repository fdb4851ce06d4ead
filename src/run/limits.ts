import { Obstacle } from '../gate/plan.js';
import { messageOf } from '../text.js';

/** What can stop the gate's work from outside: a cancellation, `total-timeout` and `diagnose`. */
export class Limits {
  private readonly total: AbortSignal | undefined;
  private diagnose: AbortSignal | undefined;

  constructor(
    readonly cancelled: AbortSignal,
    totalMs: number | undefined,
  ) {
    this.total = totalMs === undefined ? undefined : AbortSignal.timeout(totalMs);
  }

  get stop(): AbortSignal {
    return AbortSignal.any([this.cancelled, this.total ?? [], this.diagnose ?? []].flat());
  }

  /** Starts the time that `diagnose` gives, unless it has started. */
  timeExperiments(ms: number | undefined): void {
    this.diagnose ??= ms === undefined ? undefined : AbortSignal.timeout(ms);
  }

  endExperiments(): void {
    this.diagnose = undefined;
  }

  /** Undefined while the work may go on. */
  obstacle(): Obstacle | undefined {
    if (this.cancelled.aborted) return new Obstacle('CANCELLED', 'the run was cancelled');
    if (this.total?.aborted) return new Obstacle('TOTAL_TIMEOUT', '`total-timeout` ran out');
    return this.diagnose?.aborted
      ? new Obstacle('OUT_OF_TIME', 'the time that `diagnose` gives ran out')
      : undefined;
  }

  /** Does what a plan needs done first. Throws an `Obstacle` if that fails, or a limit is reached. */
  async step<T>(kind: Obstacle['kind'], failed: string, work: () => Promise<T>): Promise<T> {
    const done = await work().catch((error: unknown) => {
      throw this.obstacle() ?? new Obstacle(kind, `${failed}: ${messageOf(error)}`);
    });
    const obstacle = this.obstacle();
    if (obstacle) throw obstacle;
    return done;
  }

  reset<T>(work: () => Promise<T>): Promise<T> {
    return this.step('RESET_FAILED', 'the reset failed', work);
  }
}

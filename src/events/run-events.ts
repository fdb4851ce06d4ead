import * as z from 'zod/mini';
import { AttemptResult, Next, Reason, Scope, Status } from '../gate/result.js';
import { GateEvent } from './envelope.js';

function event<Type extends string, Shape extends z.core.$ZodLooseShape>(type: Type, shape: Shape) {
  return z.object({
    event_type: z.literal(type),
    timestamp: z.iso.datetime(),
    gate_name: z.string(),
    ...shape,
  });
}

const attempt = { attempt: z.int(), scope: Scope };

const ProgressEvent = z.discriminatedUnion('event_type', [
  event('ATTEMPT_STARTED', attempt),
  event('ATTEMPT_FINISHED', {
    ...attempt,
    status: AttemptResult.shape.status,
    passed: z.boolean(),
    reason: z.nullable(Reason),
    exit_code: z.nullable(z.int()),
    timed_out: z.boolean(),
    duration_ms: z.number(),
  }),
  event('FLAKY_POTENTIAL', { because: z.string(), reruns: z.int() }),
  event('FAILED_FLAKY_TEST', {
    attempts: z.array(z.enum(['passed', 'failed'])),
    tests: z.array(z.string()),
    instructions: z.string(),
  }),
  event('VERDICT', {
    status: z.nullable(Status),
    passed: z.boolean(),
    next: Next,
    reason: z.nullable(Reason),
  }),
]);

/** One line of the events file. */
export const RunEvent = z.discriminatedUnion('event_type', [ProgressEvent, GateEvent]);
export type RunEvent = z.infer<typeof RunEvent>;

type Unstamped<Event> = Event extends unknown ? Omit<Event, 'timestamp' | 'gate_name'> : never;

/** A progress event as a mode raises it. */
export type Progress = Unstamped<z.infer<typeof ProgressEvent>>;

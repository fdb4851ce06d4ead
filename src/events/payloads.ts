import * as z from 'zod/mini';
import { FAILING_CONCLUSIONS } from './conclusions.js';

const nonEmpty = z.string().check(z.minLength(1));
const id = z.int().check(z.positive());

function payload<Conclusion extends z.ZodMiniType>(conclusion: Conclusion) {
  return z.readonly(
    z.object({
      gate_name: nonEmpty,
      gate_type: z.literal('ci'),
      conclusion,
      external_provider: z.literal('github'),
      check_run_id: id,
      check_run_url: z.url({ protocol: /^https?$/ }),
      delivery_id: nonEmpty,
      pr_number: z._default(z.nullable(id), null),
    }),
  );
}

export const GatePayloadBase = payload(nonEmpty);
export type GatePayloadBase = z.infer<typeof GatePayloadBase>;

export const GatePassedPayload = payload(z.literal('success'));
export type GatePassedPayload = z.infer<typeof GatePassedPayload>;

export const GateFailedPayload = payload(z.enum(FAILING_CONCLUSIONS));
export type GateFailedPayload = z.infer<typeof GateFailedPayload>;

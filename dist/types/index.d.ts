export { evaluate } from './gate/binary-gate.js';
export type { EvaluateOptions, Evaluation, ExitCodeMap, GateStatus, QualityReport, } from './gate/binary-gate.js';
export { GateResult } from './gate/result.js';
export { mapCheckRunConclusion, UnknownConclusionError } from './events/conclusions.js';
export type { GateEventType } from './events/conclusions.js';
export { GateEvent } from './events/envelope.js';
export { GateFailedPayload, GatePassedPayload, GatePayloadBase } from './events/payloads.js';
export { RunEvent } from './events/run-events.js';

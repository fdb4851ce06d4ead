export { answerTo } from './answer.js';
export { wasSentBack } from './request.js';
export { stopHook } from './stop-hook.js';

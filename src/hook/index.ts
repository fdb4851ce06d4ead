export { failure } from './answer.js';
export { agentsFolder } from './place.js';
export { readRequest, replyTo } from './protocols.js';
export { answerRequest } from './stop-hook.js';

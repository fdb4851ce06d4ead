// A ticket is an empty file by which a running gate says that it uses a folder.
import { codeOf, namesIn } from './files.js';

const TICKET = /^binary-gate-(\d+)-\d+$/;
let count = 0;

export const newTicket = () => `binary-gate-${process.pid}-${++count}`;

export const ticketsIn = (folder: string) => namesIn(folder).filter((name) => TICKET.test(name));

export function isAlive(ticket: string): boolean {
  try {
    return process.kill(Number(TICKET.exec(ticket)?.[1]), 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

import parseDuration from 'parse-duration';

const OFFSET = /^[+-](?:\d+(?:\.\d+)?(?:s|m|h|d|w|y))+$/;
const TIME = /^(\d{4}-\d\d-\d\d)(?:T(\d\d:\d\d)(:\d\d)?(Z|[+-]\d\d:\d\d)?)?$/;
const LONGEST_OFFSET_MS = 50 * 366 * 24 * 60 * 60 * 1000;

/** The value of `clock=` in its one spelling. Undefined if it is no time, and no offset from now. */
export function clockTime(typed: string): string | undefined {
  const offset = typed.toLowerCase().replaceAll(' ', '');
  if (OFFSET.test(offset))
    return Math.abs(Number(parseDuration(offset))) <= LONGEST_OFFSET_MS ? offset : undefined;
  const time = typed.toUpperCase().replace(/ +/, 'T');
  const [, day = '', minute = '00:00', second = ':00'] = TIME.exec(time) ?? [];
  const ms = Date.parse(`${day}T${minute}${second}Z`);
  // Date would take 30 February for a day in March.
  const isReal = ms > 0 && new Date(ms).toISOString().startsWith(day) && Date.parse(time) > 0;
  return isReal ? time : undefined;
}

/** How far ahead of UTC a zone is at some moment. */
function aheadOfUtc(ms: number, timeZone: string | undefined): number {
  const shown = new Date(ms).toLocaleString('sv', { timeZone });
  return Date.parse(`${shown.replace(' ', 'T')}Z`) - ms;
}

export function knownZone(name: string): string | undefined {
  try {
    const { timeZone } = new Intl.DateTimeFormat('en', { timeZone: name }).resolvedOptions();
    // An offset is no zone to `TZ`. An alias stays as it is typed, unless that is all in one case.
    if (/^[+-]/.test(timeZone)) return undefined;
    return timeZone.toLowerCase() === name.toLowerCase() || !/[A-Z][a-z]/.test(name)
      ? timeZone
      : name;
  } catch {
    return undefined;
  }
}

/** By how much the clock must be shifted at `now`. A time with no zone of its own is one in `zone`. */
export function offsetOf(time: string, now: number, zone: string | undefined): number {
  if (OFFSET.test(time)) return Math.round(Number(parseDuration(time)));
  if (time === 'minute-end') return 0;
  // The plug-ins take it from there to the end of that minute.
  if (time === 'day-end') {
    const today = new Date(now + aheadOfUtc(now, (zone && knownZone(zone)) || undefined));
    return offsetOf(`${today.toISOString().slice(0, 10)}T23:59`, now, zone);
  }
  const [, day, minute = '00:00', second = ':00', own] = TIME.exec(time) ?? [];
  const wall = Date.parse(`${day}T${minute}${second}${own ?? 'Z'}`);
  if (own) return wall - now;
  const timeZone = zone && knownZone(zone);
  return (
    wall - aheadOfUtc(wall - aheadOfUtc(wall, timeZone || undefined), timeZone || undefined) - now
  );
}

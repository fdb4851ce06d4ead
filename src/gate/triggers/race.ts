// The error of a test in which the condition `race` has found two lines that race.
const [LEAD, JOINT] = ['Data race: ', ' against '];

export const raceMessage = (lines: string[]) => LEAD + lines.join(JOINT);

/** Empty for any other error. */
export const racingLines = (message: string) =>
  message.startsWith(LEAD) ? message.slice(LEAD.length).split(JOINT) : [];

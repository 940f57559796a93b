export const GAME = /<game\s[^<>]{0,200}?gamecode\s?=\s?["'](\d{0,40})/;
const START = new RegExp(`<session\\s[^<>]{0,200}?sessioncode|<(?:session|root)>|${GAME.source}`);
const FIRST_START = new RegExp(`^<general>|${START.source}`);
const PLAYERS = '<players>';
const FIRST_ROUND = '<round no="0"';
const END = '</game>';

/** A hand that has lost its opening tag is found by its players or its first round, so that it does not vanish. */
export function findStart(line: string, open: readonly string[] | null): number {
  if (!line.includes('<')) return -1;
  if (!open) return line.search(FIRST_START);
  // A hand that began in this line has no lines yet, and the line is searched from the hand's second character.
  const opening = open[0] ?? `<${line}`;
  return earlier(line.search(START), earlier(strayPlayers(line, open, opening), strayRound(line, open, opening)));
}

const earlier = (one: number, other: number): number => (other < 0 || (one >= 0 && one < other) ? one : other);

function strayPlayers(line: string, open: readonly string[], opening: string): number {
  const first = line.indexOf(PLAYERS);
  const isOwn = first >= 0 && opening.startsWith('<game') && !open.some((each) => each.includes(PLAYERS));
  return isOwn ? line.indexOf(PLAYERS, first + 1) : first;
}

function strayRound(line: string, open: readonly string[], opening: string): number {
  const first = line.indexOf(FIRST_ROUND);
  if (first < 0 || !isHand(opening) || open.some((each) => each.includes(END))) return first;
  const end = line.indexOf(END);
  return end < 0 ? -1 : line.indexOf(FIRST_ROUND, end);
}

export function isHand(text: string): boolean {
  return text.startsWith('<game') || text.startsWith(PLAYERS) || text.startsWith(FIRST_ROUND);
}

/** A hand has a `<general>` too, which is still open at its players. The hand is refused by those. */
export function isHandsGeneral(text: string): boolean {
  return text.startsWith('<general>') && !/<gametype|<\/general>/.test(text);
}

/** Strings and comments are matched whole, so that the brackets in them do not count. */
const TOKEN = /"""|'''|"(?:[^"\\]|\\.)*"?|'[^']*'?|#.*|[[\]]/g;
const STRING_ENDS = { '"""': /^(?:[^"\\]|\\.|"(?!""))*"{3,5}/, "'''": /^.*?'{3,5}/ };
const ASSIGNMENT = /^([\w.-]+|"[^"]*"|'[^']*')\s*=/;
const USER_TABLE = /^\[(?:[^\]]*[[.])?\s*["']?_/;
/** No list is an item of these, so what looks like one is the next hand's heading. */
const FLAT_LISTS = /^(?:antes|blinds_or_straddles|\w+ing_stacks|actions|players|seats|winnings|time_banks|_kicker)$/;
/** A string with more starts of hands in it than this was cut off, and must not swallow the rest of the file. */
const MAX_QUOTED_STARTS = 20;

/** Follows a hand's lines, to know whether they end inside a TOML value that runs over several of them. */
class OpenValue {
  private linesRead = 0;
  private field = '';
  private depth = 0;
  private quotes: keyof typeof STRING_ENDS | null = null;
  private quotedStarts = 0;
  private timesAsked = 0;
  private variantSeen = false;
  /** The first line that looked like a start, in the value that is open and in one that was left open. */
  private heldAt: number | undefined;
  private abandonedAt: number | undefined;

  holds(line: string, open: readonly string[]): boolean {
    this.catchUp(open);
    // The lines of an oversized hand are no longer collected, so the value's end would be missed.
    if (this.timesAsked++ > 2 * open.length) return false;
    const isHeld = this.quotes
      ? ++this.quotedStarts <= MAX_QUOTED_STARTS
      : this.depth > 0 && line.startsWith('[') && !FLAT_LISTS.test(this.field);
    if (isHeld) this.heldAt ??= open.length;
    return isHeld;
  }

  hasVariant(open: readonly string[]): boolean {
    this.catchUp(open);
    return this.variantSeen;
  }

  wronglyHeld(lines: readonly string[]): number | undefined {
    if (this.heldAt !== undefined) this.catchUp(lines);
    return this.abandonedAt ?? this.heldAt;
  }

  private catchUp(open: readonly string[]): void {
    for (const earlier of open.slice(this.linesRead)) {
      this.read(earlier);
      if (!this.quotes && this.depth <= 0) this.heldAt = undefined;
    }
    this.linesRead = open.length;
  }

  private read(line: string): void {
    const field = this.quotes ? undefined : ASSIGNMENT.exec(line)?.[1]?.replace(/["']/g, '');
    if (field === 'variant') this.variantSeen = true;
    // A table of the user's own may have any field.
    if (!this.quotes && this.depth <= 0 && USER_TABLE.test(line)) this.variantSeen = false;
    if (field) this.abandonedAt ??= this.heldAt;
    if (field) [this.field, this.depth] = [field, 0];
    for (let column = 0; column < line.length;) {
      if (this.quotes) {
        const end = STRING_ENDS[this.quotes].exec(line.slice(column));
        if (!end) return;
        column += end[0].length;
        this.quotes = null;
      }
      TOKEN.lastIndex = column;
      const token = TOKEN.exec(line)?.[0];
      if (token === undefined) return;
      column = TOKEN.lastIndex;
      if (token === '"""' || token === "'''") this.quotes = token;
      if (token === '[') this.depth++;
      if (token === ']') this.depth--;
    }
  }
}

const followed = new WeakMap<readonly string[], OpenValue>();

function following(open: readonly string[]): OpenValue {
  const value = followed.get(open) ?? new OpenValue();
  followed.set(open, value);
  return value;
}

/** Whether a line that looks like the start of a hand belongs to a list or a string that the open hand has begun. */
export function continuesValue(line: string, open: readonly string[]): boolean {
  return following(open).holds(line, open);
}

/** Whether the open hand names its variant already, so that a second one starts the next hand. */
export function hasVariant(open: readonly string[]): boolean {
  return following(open).hasVariant(open);
}

/** The first line that was taken into a value which then never ended. */
export function wronglyHeldIn(lines: readonly string[]): number | undefined {
  return followed.get(lines)?.wronglyHeld(lines);
}

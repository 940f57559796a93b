import type { Chips } from '../chips';
import type { Money } from '../hand/record';
import { capitalised, type Language, listed, phrase } from '../language';
import { formatMoney } from './money';

/** Who is in the hand, and who of them is addressed as "you". */
export interface Cast {
  names: readonly string[];
  hero: number | null;
  money: Money;
}

type Who = number | readonly number[];
/** For "you" and for someone else; German adds the forms for "ihr" and for "sie". */
type Forms = [you: string, other: string, youAll?: string, others?: string];

const YOU = {
  subject: { en: 'you', de: 'du' },
  object: { en: 'you', de: 'dich' },
  dative: { en: 'you', de: 'dir' },
};

/**
 * The subject for the learner together with others. In German a verb right beside "du und Bea" looks like an error,
 * though it is none, so the pronoun "ihr" carries it.
 */
const YOU_AND_OTHERS = {
  beforeVerb: phrase(
    (others: string[]) => listed(['you', ...others], 'en'),
    (others) => `${listed([...others, 'du'], 'de')}, ihr`,
  ),
  afterVerb: phrase(
    (others: string[]) => listed(['you', ...others], 'en'),
    (others) => `ihr (${listed([...others, 'du'], 'de')})`,
  ),
};
const OPENS_WITH_YOU = { en: true, de: false };

/**
 * Names players and amounts inside sentences. Capitalised methods start a sentence; a player's own name keeps its
 * spelling even there.
 */
export class Voice {
  constructor(
    readonly language: Language,
    readonly cast: Cast,
  ) {}

  /** How numbers are written. */
  get locale(): string {
    return this.cast.money.locale ?? this.language;
  }

  money(chips: Chips): string {
    return formatMoney(chips, this.cast.money, this.language);
  }

  isYou(player: number): boolean {
    return player === this.cast.hero;
  }

  who(players: Who, grammaticalCase: keyof typeof YOU = 'subject'): string {
    const names = this.youFirst(players).map((player) =>
      this.isYou(player) ? YOU[grammaticalCase][this.language] : (this.cast.names[player] ?? '?'),
    );
    return listed(names, this.language);
  }

  Who(players: Who): string {
    return this.includesYou(players) ? capitalised(this.who(players)) : this.who(players);
  }

  verb(players: Who, ...[you, other, youAll = you, others = youAll]: Forms): string {
    if (this.youFirst(players).length > 1) return this.includesYou(players) ? youAll : others;
    return this.includesYou(players) ? you : other;
  }

  does(players: Who, ...forms: Forms): string {
    return `${this.subject(players, 'beforeVerb')} ${this.verb(players, ...forms)}`;
  }

  Does(players: Who, ...forms: Forms): string {
    const clause = this.does(players, ...forms);
    const opensWithYou = this.isYouAndOthers(players) ? OPENS_WITH_YOU[this.language] : this.includesYou(players);
    return opensWithYou ? capitalised(clause) : clause;
  }

  /** The verb before its subject, as German needs after an opening phrase. */
  inverted(players: Who, ...forms: Forms): string {
    return `${this.verb(players, ...forms)} ${this.subject(players, 'afterVerb')}`;
  }

  /** English only: "your", "Anton's". */
  whose(player: number): string {
    return this.isYou(player) ? 'your' : `${this.who(player)}’s`;
  }

  Whose(player: number): string {
    return this.isYou(player) ? 'Your' : this.whose(player);
  }

  /** German only, in the nominative: "dein Blatt", "das Blatt von Anton". */
  owned(player: number, article: 'der' | 'das', noun: string): string {
    return this.isYou(player) ? `dein ${noun}` : `${article} ${noun} von ${this.who(player)}`;
  }

  private subject(players: Who, place: keyof typeof YOU_AND_OTHERS): string {
    if (!this.isYouAndOthers(players)) return this.who(players);
    const [, ...others] = this.youFirst(players).map((player) => this.who(player));
    return YOU_AND_OTHERS[place][this.language](others);
  }

  private isYouAndOthers(players: Who): boolean {
    return this.includesYou(players) && this.youFirst(players).length > 1;
  }

  private includesYou(players: Who): boolean {
    return this.youFirst(players).some((player) => this.isYou(player));
  }

  private youFirst(players: Who): number[] {
    const list = typeof players === 'number' ? [players] : players;
    return list.toSorted((a, b) => Number(this.isYou(b)) - Number(this.isYou(a)));
  }
}

import type { Card } from '../../cards/card';
import type { Chips } from '../../chips';
import { readCards } from '../values';
import { chipsOf } from './money';

const BRACKETS = /\[[^[\]]{0,40}\]/g;
/** How trackers write a card that nobody saw. */
const UNSEEN = /\b(?:xx?|__)\b/gi;

/** Reads values in the unit of the hand, and refuses bad ones with the current line. */
export class Values {
  line = 0;

  constructor(private readonly unit: number) {}

  readonly chips = (written = ''): Chips => chipsOf(written, this.unit, this.line);

  readonly cards = (written = ''): Card[] => readCards(written.replace(UNSEEN, '??'), () => this.line);

  /** The cards in all of this text's brackets. */
  cardsIn(text: string): Card[] {
    return text.includes('[') ? this.cards(text.match(BRACKETS)?.join('').replace(/[[\]]/g, ' ')) : [];
  }
}

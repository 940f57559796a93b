import { READ_FAULTS } from '../words';
import { type Format, ReadError } from '../format';
import { textFormat } from '../text/format';

export const POKERSTARS = textFormat({
  id: 'pokerstars',
  roomOf: () => 'PokerStars',
  header:
    /PokerStars(?:\.[a-z]{2,3})? ?(?:(?:Zoom|Rush|Home|Game) ){0,3}(?:Hand|Game) #([\w-]{0,40})(?::(?: {1,2}\{[^}]{0,100}\})?|$)/i,
});

export const GGPOKER = textFormat({
  id: 'ggpoker',
  roomOf: () => 'GGPoker',
  header: /(?:GG ?|(?<![a-z] ?(?=Poker Hand #\d)))Poker Hand #([A-Z]{0,4}\d{0,30})(?::|$)/,
});

const ANY_HEADER = /^(?:[\p{L}\d][\p{L}\d.'&!-]{0,24} ){0,5}(?:Hand|Game) ?# ?([\w-]{1,40})(?: ?:| - )/iu;
const PLAY = /^[\s>]*(?:Seat #?\d|\*\*\*)/m;
/** A program that counts its hands from 1 gives the same number to different hands. */
const ROOM_NUMBER = /\d{6}/;

const roomIn = (text: string): string => text.slice(0, Math.max(0, text.search(/ ?(?:Hand|Game) ?#/i)));

const anyRoom = textFormat({
  id: 'other',
  roomOf: (header, label) => (ROOM_NUMBER.test(label) && roomIn(header)) || undefined,
  header: ANY_HEADER,
});

/** Any other room that heads its hands like these two. What does not read like them is that room's own way. */
export const LOOK_ALIKES: Format = {
  ...anyRoom,
  read(hand) {
    // People number the hands that they write about, too.
    if (!PLAY.test(hand.text) && !ROOM_NUMBER.test(anyRoom.labelOf(hand.text) ?? '')) return null;
    try {
      return anyRoom.read(hand);
    } catch (error) {
      if (!(error instanceof ReadError) || error.kind === 'unsupported') throw error;
      throw new ReadError(READ_FAULTS.unlikePokerStars(roomIn(hand.text), error.reason), error.line, 'unsupported');
    }
  },
};

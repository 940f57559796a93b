import { textFormat } from '../text/format';
import { pays, phrase, posts } from '../text/phrases';

export const GGPOKER = textFormat({
  id: 'ggpoker',
  room: 'GGPoker',
  header: /(?:GG ?|(?<![a-z] ?(?=Poker Hand #\d)))Poker Hand #([A-Z]{0,4}\d{1,30}):/,
  phrases: [
    posts(': posts missed blind #', 'dead-blind'),
    pays(': Bet & Muck #', 'bet'),
    [phrase(': Bet & Muck folds'), () => ({ type: 'muck' })],
    pays(String.raw`: Receives Cashout \(#\)`, 'cash-out'),
    pays(String.raw`: Pays Cashout Risk \(#\)`, 'pay-back'),
  ],
  addedMoney: phrase('Cash Drop to Pot ?: total #'),
});

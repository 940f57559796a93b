import { textFormat } from '../text/format';
import { pays, posts } from '../text/phrases';

export const POKERSTARS = textFormat({
  id: 'pokerstars',
  room: 'PokerStars',
  header: /PokerStars(?:\.[a-z]{2,3})? (?:Zoom |Home Game )?(?:Hand|Game) #(\d{1,30}):(?: {1,2}\{[^}]{0,100}\})?/i,
  phrases: [
    posts(': posts small & big blinds #', 'both-blinds'),
    pays(String.raw` cashed out the hand for #(?: \| Cash Out Fee #)?`, 'cash-out'),
  ],
});

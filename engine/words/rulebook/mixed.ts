import type { RuleOf } from '../../rulings/rule-ids';
import type { RuleEntry } from './entry';

export const MIXED_RULES: Record<RuleOf<'mixed'>, RuleEntry> = {
  'mixed.order': {
    title: { en: 'H.O.R.S.E. and 8-Game', de: 'H.O.R.S.E. und 8-Game' },
    text: {
      en: 'The games take turns in a set order, then start over. H.O.R.S.E. is Hold’em, Omaha Hi-Lo, Razz, Stud and Stud Hi-Lo, all fixed limit. 8-Game puts fixed-limit 2-7 Triple Draw before those five, and no-limit Hold’em and pot-limit Omaha after them.',
      de: 'Die Spiele wechseln in fester Reihenfolge, dann geht es von vorn los. H.O.R.S.E. besteht aus Hold’em, Omaha Hi-Lo, Razz, Stud und Stud Hi-Lo, alle mit Fixed Limit. Beim 8-Game kommt vor diesen fünf 2-7 Triple Draw mit Fixed Limit, danach folgen No Limit Hold’em und Pot Limit Omaha.',
    },
  },
  'mixed.change': {
    title: { en: 'When the game changes', de: 'Wann das Spiel wechselt' },
    text: {
      en: 'The game changes only between hands: after a set number of them, or after one for each player. Eight hands are usual in H.O.R.S.E., six in 8-Game. Everyone keeps their seat and chips.',
      de: 'Das Spiel wechselt nur zwischen zwei Händen: nach einer festen Anzahl oder nach einer Hand pro Spieler. Üblich sind acht Hände bei H.O.R.S.E. und sechs beim 8-Game. Alle behalten ihren Platz und ihre Chips.',
    },
  },
  'mixed.button': {
    title: { en: 'The button in mixed games', de: 'Der Button bei Mixed Games' },
    text: {
      en: 'Stud games need no button. After the last hand before them it moves on as usual and then stays put. The next game with a button starts with it there, so nobody skips a blind.',
      de: 'Stud-Spiele brauchen keinen Button. Nach der letzten Hand davor rückt er wie gewohnt weiter und bleibt dann liegen. Dort beginnt das nächste Spiel mit Button, sodass niemand einen Blind überspringt.',
    },
  },
};

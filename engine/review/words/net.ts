import type { Chips } from '../../chips';
import { listed, type Translated } from '../../language';
import { formatNet } from '../../words/money';
import type { Voice } from '../../words/voice';
import type { Account } from '../outcome';

const WORDS = {
  intoPot: { en: 'into the pot', de: 'in den Pot' },
  premium: { en: 'for insurance', de: 'für die Versicherung' },
  fromPot: { en: 'from the pot', de: 'aus dem Pot' },
  cashOut: { en: 'for cashing out', de: 'für den Cash-out' },
  payout: { en: 'from the insurance', de: 'von der Versicherung' },
  nothing: { en: 'nothing', de: 'nichts' },
  insurance: {
    en: 'Insurance is a side bet with the room. It pays if the insured hand is overtaken, and leaves the pot alone.',
    de: 'Die Versicherung ist eine Nebenwette mit dem Anbieter. Sie zahlt, wenn das versicherte Blatt überholt wird, und ändert nichts am Pot.',
  },
};

/** A line for each player whose net is more than a matter of the pot. */
export function explainNets(accounts: readonly Account[], v: Voice): string[] {
  const lines = accounts.flatMap((account, player) => explainNet(account, player, v) ?? []);
  const insured = accounts.some(({ deals }) => deals && deals.premium + deals.payout > 0);
  return insured ? [...lines, WORDS.insurance[v.language]] : lines;
}

function explainNet({ paid, returned, won, deals, net }: Account, player: number, v: Voice): string | null {
  if (!deals) return null;
  const { language } = v;
  const amounts = (...items: [Chips, Translated][]): string => {
    const named = items.filter(([chips]) => chips > 0).map(([chips, what]) => `${v.money(chips)} ${what[language]}`);
    return named.length > 0 ? listed(named, language) : WORDS.nothing[language];
  };
  const sold = deals.cashOut > 0;
  const spent = amounts([paid - returned, WORDS.intoPot], [deals.premium, WORDS.premium]);
  const got = amounts(sold ? [deals.cashOut, WORDS.cashOut] : [won, WORDS.fromPot], [deals.payout, WORDS.payout]);
  const total = formatNet(net, v.cast.money, language);
  const forgone = sold && won > 0;
  const instead = {
    en: forgone ? `, in place of the ${v.money(won)} that the cards won` : '',
    de: forgone ? `, statt der ${v.money(won)} aus dem Pot` : '',
  };
  return {
    en: `${v.Who(player)} paid ${spent}, and got ${got}${instead.en}. Net: ${total}.`,
    de: `${v.Does(player, 'hast', 'hat')} ${spent} gezahlt und ${got} bekommen${instead.de}. Saldo: ${total}.`,
  }[language];
}

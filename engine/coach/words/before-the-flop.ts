import type { PreflopGround } from '../../rulings/before-the-flop';
import { spelled } from '../../words/numbers';
import { type Sayings, says } from './saying';

const players = (count: number): string => (count === 1 ? 'one player' : `${spelled(count, 'en')} players`);
const areToAct = (count: number): string => `${players(count)} ${count === 1 ? 'is' : 'are'} still to act`;
const kommen = (count: number): string =>
  count === 1 ? 'kommt noch ein Spieler' : `kommen noch ${spelled(count, 'de')} Spieler`;
const bigBlinds = (count: number): string => (count === 1 ? 'one big blind' : `${count} big blinds`);
const mitBigBlinds = (count: number): string => (count === 1 ? 'einem Big Blind' : `${count} Big Blinds`);

export const PREFLOP_SAYINGS: Sayings<PreflopGround> = {
  open: ({ behind, share: opened }, share) =>
    says(
      [
        'Strong enough to open',
        `When ${areToAct(behind)}, about the best ${share(opened)} of hands are worth a raise, and this is one of them.`,
      ],
      [
        'Stark genug zum Eröffnen',
        `Es ${kommen(behind)}. Da lohnen etwa die besten ${share(opened)} der Blätter eine Erhöhung, und dieses gehört dazu.`,
      ],
    ),
  'late-open': ({ behind, share: opened, hasPosition }, share) =>
    says(
      [
        hasPosition ? 'The best seat' : 'Few players left',
        `Only ${areToAct(behind)}, so a raise often wins the blinds at once${hasPosition ? ', and this seat acts last after the flop' : ''}. About ${share(opened)} of hands can raise here.`,
      ],
      [
        hasPosition ? 'Der beste Platz' : 'Nur noch wenige Gegner',
        `Es ${kommen(behind).replace('noch', 'nur noch')}, also gewinnt eine Erhöhung oft gleich die Blinds${hasPosition ? ', und nach dem Flop ist dieser Platz zuletzt dran' : ''}. Hier können etwa ${share(opened)} der Blätter erhöhen.`,
      ],
    ),
  'too-weak-to-open': ({ behind, share: opened, playsLater }, share) =>
    says(
      [
        playsLater ? 'Too early for this hand' : 'Too weak to open',
        `With ${players(behind)} still to act, somebody too often has a better hand. Only about the best ${share(opened)} of hands are worth playing here${playsLater ? '; on the button, this one would be' : ''}.`,
      ],
      [
        playsLater ? 'Zu früh für dieses Blatt' : 'Zu schwach zum Eröffnen',
        `Es ${kommen(behind)}, und zu oft hat einer ein besseres Blatt. Hier lohnen sich nur etwa die besten ${share(opened)} aller Blätter${playsLater ? '; am Button wäre dieses dabei' : ''}.`,
      ],
    ),
  'among-the-worst': ({ share: opened }, share) =>
    says(
      [
        'Too weak even here',
        `Against one player, about ${share(opened)} of hands can raise, but this is not one of them.`,
      ],
      [
        'Selbst hier zu schwach',
        `Gegen einen einzigen Gegner können etwa ${share(opened)} der Blätter erhöhen, aber dieses gehört nicht dazu.`,
      ],
    ),
  'build-the-pot': () =>
    says(
      [
        'One of the best hands',
        'This is one of the best starting hands. A raise builds the pot while it is probably ahead.',
      ],
      [
        'Eines der besten Blätter',
        'Das ist eines der besten Startblätter. Eine Erhöhung baut den Pot auf, solange es wahrscheinlich vorn liegt.',
      ],
    ),
  'raise-not-limp': () =>
    says(
      [
        'Raise rather than call',
        'Just calling the blind cannot win the pot at once, and lets weaker hands see the flop cheaply. This hand is good enough to raise.',
      ],
      [
        'Erhöhen statt mitgehen',
        'Wer nur den Blind bezahlt, kann den Pot nicht sofort gewinnen und lässt schwächere Blätter billig den Flop sehen. Dieses Blatt reicht für eine Erhöhung.',
      ],
    ),
  'too-weak-to-limp': () =>
    says(
      [
        'Cheap, but too weak',
        'The call looks cheap, but this hand seldom gets its share: it misses most flops and has to fold, and when it hits, it is often second best.',
      ],
      [
        'Billig, aber zu schwach',
        'Mitgehen wirkt billig, aber dieses Blatt kommt selten zu seinem Anteil: Meist verfehlt es den Flop und muss passen, und wenn es trifft, ist es oft nur das zweitbeste.',
      ],
    ),
  'no-raising-hand': () =>
    says(
      ['Take the free flop', 'The hand is too weak to play for a bigger pot, and a check costs nothing.'],
      ['Gratis zum Flop', 'Für einen größeren Pot ist das Blatt zu schwach, und Checken kostet nichts.'],
    ),
  'raise-limpers': ({ limpers }) =>
    says(
      [
        'Raise against weak calls',
        `Just calling the blind usually means a modest hand. A raise makes ${limpers === 1 ? 'the caller' : 'the callers'} pay to see the flop, or wins the pot at once.`,
      ],
      [
        'Den Flop teuer machen',
        `Wer nur den Blind bezahlt, hat meist ein mäßiges Blatt. Eine Erhöhung macht ${limpers === 1 ? 'diesem Gegner' : 'diesen Gegnern'} den Flop teuer oder gewinnt den Pot sofort.`,
      ],
    ),
  'cheap-flop': ({ completes }) =>
    says(
      [
        'A cheap flop',
        `The hand is not quite worth a raise, but ${completes ? 'with a blind already posted' : 'behind another caller'}, the flop is cheap enough to see.`,
      ],
      [
        'Ein billiger Flop',
        `Für eine Erhöhung reicht das Blatt nicht ganz, aber ${completes ? 'weil der eigene Blind schon im Pot liegt' : 'weil schon jemand mitgegangen ist'}, ist der Flop billig genug.`,
      ],
    ),
  push: ({ stack }) =>
    says(
      [
        'Short stack: all in',
        `With only ${bigBlinds(stack)} at stake, a small raise leaves too little to play on with. All in, this hand wins enough, through folds or at the showdown.`,
      ],
      [
        'Kleiner Stack: all-in',
        `Bei nur ${mitBigBlinds(stack)} im Spiel bleibt nach einer kleinen Erhöhung zu wenig übrig. All-in gewinnt dieses Blatt genug: kampflos oder im Showdown.`,
      ],
    ),
  'too-weak-to-push': ({ stack }) =>
    says(
      [
        'Too weak to go all in',
        `With only ${bigBlinds(stack)} at stake, the choice is all in or fold. This hand loses more when it is called than it wins from folds.`,
      ],
      [
        'Zu schwach für ein All-in',
        `Bei nur ${mitBigBlinds(stack)} im Spiel heißt es: all-in oder passen. Geht jemand mit, verliert dieses Blatt mehr, als es sonst kampflos gewinnt.`,
      ],
    ),
  'raise-again': ({ againstRaiser }, share) =>
    says(
      [
        'Ahead of the raiser',
        `Against the raiser’s likely hands, this one has chances of ${share(againstRaiser)}. Raising again makes the worse ones pay.`,
      ],
      [
        'Wahrscheinlich vorn',
        `Gegen die Blätter, mit denen man hier erhöht, hat dieses Chancen von ${share(againstRaiser)}. Eine weitere Erhöhung lässt die schlechteren zahlen.`,
      ],
    ),
  squeeze: ({ againstRaiser }, share) =>
    says(
      [
        'Raise and thin the field',
        `Against the raiser alone, this hand has chances of ${share(againstRaiser)}, and whoever just called is usually weaker. Raising again makes them pay or leave.`,
      ],
      [
        'Erhöhen und das Feld lichten',
        `Allein gegen die Erhöhung hat das Blatt Chancen von ${share(againstRaiser)}, und wer nur mitgeht, ist meist schwächer. Nach einer weiteren Erhöhung müssen sie zahlen oder passen.`,
      ],
    ),
  'all-in-for-value': ({ againstRaiser }, share) =>
    says(
      [
        'Ahead: all in',
        `Against the raiser’s likely hands, this one has chances of ${share(againstRaiser)}. Any raise takes much of what is left to play for, so all of it goes in.`,
      ],
      [
        'Vorn: all-in',
        `Gegen die Blätter, mit denen man hier erhöht, hat dieses Chancen von ${share(againstRaiser)}. Jede Erhöhung kostet schon einen großen Teil der Chips, also gehen gleich alle hinein.`,
      ],
    ),
  'push-over-raise': () =>
    says(
      [
        'All in over the raise',
        'The pot is large beside the chips that are left. An all-in may win it at once, and if it is called, the hand still has its chances.',
      ],
      [
        'All-in gegen die Erhöhung',
        'Der Pot ist groß im Vergleich zu den übrigen Chips. Ein All-in kann ihn sofort gewinnen, und geht jemand mit, hat das Blatt noch seine Chancen.',
      ],
    ),
  'shut-out': () =>
    says(
      [
        'Keep the others out',
        'The hand is good enough against the all-in. A raise makes it dear for anyone else to join.',
      ],
      [
        'Die anderen fernhalten',
        'Gegen das All-in ist das Blatt gut genug. Eine Erhöhung macht es für alle anderen teuer, auch einzusteigen.',
      ],
    ),
  'call-not-raise': ({ againstAllIn }) =>
    says(
      [
        'Good enough to call',
        `The hand is worth a call, but not another raise: ${againstAllIn ? 'a player who is all in cannot fold, and only strong hands would put in more' : 'worse hands would fold, and better ones stay'}.`,
      ],
      [
        'Gut genug zum Mitgehen',
        `Das Blatt reicht zum Mitgehen, aber nicht für eine weitere Erhöhung: ${againstAllIn ? 'Wer all-in ist, kann nicht mehr passen, und mehr zahlen würden nur starke Blätter' : 'Schlechtere Blätter würden passen, und bessere bleiben'}.`,
      ],
    ),
  'blind-price': ({ chance, price }, share) =>
    says(
      [
        'A good price in the blind',
        `The blind is already in the pot, so a call needs chances of only ${share(price)}, and the hand has ${share(chance)}.`,
      ],
      [
        'Guter Preis im Blind',
        `Der Blind liegt schon im Pot. Deshalb genügen zum Mitgehen Chancen von ${share(price)}, und das Blatt hat ${share(chance)}.`,
      ],
    ),
  'call-in-position': ({ chance, price }, share) =>
    says(
      [
        'A call with position',
        `A call needs chances of ${share(price)}, and the hand has ${share(chance)}. Acting last after the flop helps it to make use of them.`,
      ],
      [
        'Mitgehen mit Position',
        `Zum Mitgehen braucht das Blatt Chancen von ${share(price)}, und es hat ${share(chance)}. Nach dem Flop zuletzt dran zu sein hilft, sie auch zu nutzen.`,
      ],
    ),
  'set-mining': () =>
    says(
      [
        'Playing for three of a kind',
        'A small pair flops three of a kind about one time in eight. The stacks are deep enough to pay for the times that it misses.',
      ],
      [
        'Auf den Drilling spielen',
        'Ein kleines Paar wird etwa jedes achte Mal am Flop zum Drilling. Die Stacks sind groß genug, um die Fehlversuche wieder hereinzuholen.',
      ],
    ),
  'no-set-odds': () =>
    says(
      [
        'Too expensive for a small pair',
        'A small pair flops three of a kind only about one time in eight. At this price, too little is left to win when it does.',
      ],
      [
        'Zu teuer für ein kleines Paar',
        'Ein kleines Paar wird nur etwa jedes achte Mal am Flop zum Drilling. Bei diesem Preis ist dann zu wenig zu gewinnen.',
      ],
    ),
  dominated: ({ share: dominating }, share) =>
    says(
      [
        'Kicker trouble',
        `About ${share(dominating)} of the raiser’s likely hands share a rank with this one and have the better kicker. When both pair it, this hand is second best.`,
      ],
      [
        'Ärger mit dem Kicker',
        `Etwa ${share(dominating)} der Blätter, mit denen man hier erhöht, teilen einen Kartenwert mit diesem und haben den besseren Kicker. Treffen beide das Paar, ist dieses Blatt nur Zweiter.`,
      ],
    ),
  'players-behind': ({ chance, price, behind }, share) =>
    says(
      [
        'Others are still to act',
        `The chances (${share(chance)}) cover the price (${share(price)}) only if nobody raises or joins. But ${areToAct(behind)}, and the lead is too small for that risk.`,
      ],
      [
        'Es kommen noch andere',
        `Die Chancen (${share(chance)}) decken den Preis (${share(price)}) nur, wenn niemand mehr erhöht oder einsteigt. Es ${kommen(behind).replace('noch', 'aber noch')}, und dafür ist der Vorsprung zu klein.`,
      ],
    ),
  prizes: ({ chance, price, needs }, share) =>
    says(
      [
        'The prizes count',
        `For chips, chances of ${share(price)} would be enough. But losing costs more prize money than winning adds, so the call needs ${share(needs)}, and the hand has ${share(chance)}.`,
      ],
      [
        'Das Preisgeld zählt',
        `Ginge es nur um Chips, genügten Chancen von ${share(price)}. Verlieren kostet aber mehr Preisgeld, als Gewinnen bringt: Nötig sind ${share(needs)}, und das Blatt hat ${share(chance)}.`,
      ],
    ),
  'too-big': () =>
    says(
      [
        'Too big a raise',
        'A raise of this size risks much to win little: the worse hands fold, and only the strongest pay.',
      ],
      [
        'Zu hoch erhöht',
        'Eine so große Erhöhung riskiert viel für wenig: Die schlechteren Blätter passen, und nur die stärksten zahlen.',
      ],
    ),
};

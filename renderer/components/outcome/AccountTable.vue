<script setup lang="ts">
import { computed } from 'vue';
import type { Account } from '#engine/review/outcome';
import { formatNet } from '#engine/words/money';
import { explainNets } from '#engine/review/words/net';
import type { Voice } from '#engine/words/voice';
import { useText } from '../../shared/text';

const { accounts, voice } = defineProps<{ accounts: Account[]; voice: Voice }>();
const text = useText({
  player: { en: 'Player', de: 'Spieler' },
  paid: { en: 'Put in', de: 'Gesetzt' },
  returned: { en: 'Uncalled, returned', de: 'Zurückbekommen' },
  won: { en: 'Won', de: 'Gewonnen' },
  deals: { en: 'With the room', de: 'Mit dem Anbieter' },
  net: { en: 'Net', de: 'Saldo' },
  folded: { en: 'folded', de: 'gepasst' },
  mucked: { en: 'mucked', de: 'abgeworfen' },
  'all-in': { en: 'all-in', de: 'all-in' },
});
const COLUMNS = ['paid', 'returned', 'won'] as const;

const explanations = computed(() => explainNets(accounts, voice));
const hasDeals = computed(() => accounts.some(({ deals }) => deals));
const signed = (chips: number): string => formatNet(chips, voice.cast.money, voice.language);
/** What the deals changed, so that the row adds up. */
const byDeals = ({ paid, returned, won, net }: Account): number => net - (won + returned - paid);
</script>

<template>
  <table class="data-table accounts">
    <thead>
      <tr class="eyebrow">
        <th v-for="column in ['player', ...COLUMNS] as const" :key="column" scope="col">{{ text[column] }}</th>
        <th v-if="hasDeals" scope="col">{{ text.deals }}</th>
        <th scope="col">{{ text.net }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="(account, player) in accounts" :key="player">
        <th scope="row">
          {{ voice.Who(player) }}
          <span v-if="account.status !== 'in'" class="muted small">{{ text[account.status] }}</span>
        </th>
        <td v-for="column in COLUMNS" :key="column">{{ account[column] ? voice.money(account[column]) : '–' }}</td>
        <td v-if="hasDeals">{{ account.deals ? signed(byDeals(account)) : '–' }}</td>
        <td :class="{ good: account.net > 0, bad: account.net < 0 }">
          {{ signed(account.net) }}
        </td>
      </tr>
    </tbody>
  </table>
  <div v-if="hasDeals" class="muted">
    <p v-for="(line, index) in explanations" :key="index">{{ line }}</p>
  </div>
</template>

<style scoped>
span {
  font-weight: 400;
}
</style>

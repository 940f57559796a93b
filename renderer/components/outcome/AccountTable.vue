<script setup lang="ts">
import type { Account } from '#engine/review/outcome';
import { formatNet } from '#engine/words/money';
import type { Voice } from '#engine/words/voice';
import { useText } from '../../shared/text';

defineProps<{ accounts: Account[]; voice: Voice }>();
const text = useText({
  player: { en: 'Player', de: 'Spieler' },
  paid: { en: 'Put in', de: 'Gesetzt' },
  returned: { en: 'Uncalled, returned', de: 'Zurückbekommen' },
  won: { en: 'Won', de: 'Gewonnen' },
  net: { en: 'Net', de: 'Saldo' },
  folded: { en: 'folded', de: 'gepasst' },
  mucked: { en: 'mucked', de: 'abgeworfen' },
  'all-in': { en: 'all-in', de: 'all-in' },
});
const COLUMNS = ['paid', 'returned', 'won'] as const;
</script>

<template>
  <table class="data-table accounts">
    <thead>
      <tr class="eyebrow">
        <th v-for="column in ['player', ...COLUMNS, 'net'] as const" :key="column" scope="col">{{ text[column] }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="(account, player) in accounts" :key="player">
        <th scope="row">
          {{ voice.Who(player) }}
          <span v-if="account.status !== 'in'" class="muted small">{{ text[account.status] }}</span>
        </th>
        <td v-for="column in COLUMNS" :key="column">{{ account[column] ? voice.money(account[column]) : '–' }}</td>
        <td :class="{ good: account.net > 0, bad: account.net < 0 }">
          {{ formatNet(account.net, voice.cast.money, voice.language) }}
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
span {
  font-weight: 400;
}
</style>

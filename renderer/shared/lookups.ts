import { ref } from 'vue';
import type { RuleId } from '#engine/rulings/rule-ids';

/** What can be looked up from any screen without leaving it. */
export const openRule = ref<RuleId | null>(null);
export const chartIsOpen = ref(false);
export const openDialog = ref<'about' | 'keys' | null>(null);

export const isLookingUp = (): boolean => chartIsOpen.value || openRule.value !== null || openDialog.value !== null;

import { createRouter, createWebHashHistory } from 'vue-router';
import PlayScreen from './play/PlayScreen.vue';

export const router = createRouter({
  history: createWebHashHistory(),
  routes: [
    { path: '/', redirect: '/play' },
    { path: '/play', component: PlayScreen },
    { path: '/hands', component: () => import('./hands/library/HandsScreen.vue') },
    { path: '/hands/statistics', component: () => import('./hands/statistics/StatisticsScreen.vue') },
    {
      path: '/hands/:id',
      component: () => import('./hands/review/ReviewScreen.vue'),
      props: ({ params }) => ({ id: Number(params.id) }),
    },
    { path: '/settings', component: () => import('./settings/SettingsScreen.vue') },
  ],
});

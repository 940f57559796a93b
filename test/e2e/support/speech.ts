import type { Page } from '@playwright/test';

export const CARD = /\w+ of (clubs|diamonds|hearts|spades)/i;

export const announcements = (page: Page) => page.getByRole('log').locator('p');
/** The latest message, apart from the instructions that are given once. */
export const announced = (page: Page) => announcements(page).filter({ hasNotText: 'F1' }).last();

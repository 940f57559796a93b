import type { Page } from '@playwright/test';

export const CARD = /\w+ of (clubs|diamonds|hearts|spades)/i;

export const announcements = (page: Page) => page.getByRole('log').locator('p');
export const announced = (page: Page) => announcements(page).last();

/** What has been picked or typed for a question, before it is handed in. */
export interface Draft {
  picked: number[];
  typed: string[];
}

export const emptyDraft = (): Draft => ({ picked: [], typed: [] });

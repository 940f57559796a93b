/** The store's version is the number of these that have run. A released one is never changed: add another. */
export const MIGRATIONS = [
  `
  CREATE TABLE documents (name TEXT PRIMARY KEY, json TEXT NOT NULL) STRICT;
  CREATE TABLE hands (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    identity TEXT NOT NULL UNIQUE,
    record TEXT NOT NULL
  ) STRICT;
  `,
];

import { measureImport } from './library-import';
import { measureQueries } from './library-queries';
import type { Section } from './section';

export const library: Section = async (folder) => {
  const imports = await measureImport(folder);
  const queries = measureQueries(folder);
  return { ratios: { ...imports.ratios, ...queries.ratios }, figures: { ...imports.figures, ...queries.figures } };
};

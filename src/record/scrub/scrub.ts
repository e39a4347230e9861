// Chooses the scrubber for a file, or for a part of one.
import { scrubGzip, scrubZip } from './archives.js';
import { headOf, Withheld, type Scrub } from './content.js';
import { unknownFormat } from './formats.js';
import { HEAD_BYTES, kindOf } from './kinds.js';
import { scrubReport, viewerOf } from './report.js';
import { scrubBinary, scrubText, holdsSecret } from './text.js';

/** Shorter secrets turn up in media and binary files by chance. */
const SHORTEST_IN_MEDIA = 8;
const SHORTEST_IN_BINARY = 5;

/** Scrubs anything, by its kind. Containers come back here for their parts. */
export const scrub: Scrub = async (content, name, job) => {
  const head = await headOf(content, HEAD_BYTES, job);
  switch (kindOf(head, name)) {
    case 'zip':
      return scrubZip(content, job, scrub);
    case 'gzip':
      return scrubGzip(content, name, job, scrub);
    case 'other-archive':
      throw new Withheld('it is an archive that cannot be searched for secrets; use zip or gzip without tar');
    case 'media':
      if (job.withholdMedia) throw new Withheld('screenshots and video are withheld');
      if (!(await holdsSecret(content, job, { shortest: SHORTEST_IN_MEDIA }))) return content;
      throw new Withheld('it holds a secret that cannot be removed without breaking it');
    case 'binary':
      if (name.endsWith('.zip')) throw new Withheld(unknownFormat('archive'));
      return scrubBinary(content, job, SHORTEST_IN_BINARY);
    case 'text': {
      const viewer = await viewerOf(content, head, job);
      return viewer ? scrubReport(content, viewer, job, scrub) : scrubText(content, head, job, scrub);
    }
  }
};

import type { JSX } from 'preact';
import { say } from '../language.js';
import { placedAt, type Layout } from './layout.js';

const FAR_ROOFS =
  'M0 60V34h6v-6l4-4 4 4v8h5V22h2V12l2-11 2 11v10h2v16h7v-8h12v6h8V26a7 7 0 0 1 6-7v-5l1-4 1 4v5a7 7 0 0 1 6 7v12h14V30h16v8h24V28h12v8h10V20h14v18h5V14h3v24h3V8h3v26l7-5v5l7-5v5l7-5v5h5V22h3v12h5v26z';
const NEAR_ROOFS =
  'M0 60V44l5-6 5 6v-4h2v-3h2v-3h3v3h2v3h2v6l5-6 5 6v4h138v-6l5-6 5 6v-6h2v-3h2v-3h3v3h2v3h2v8l4-5 4 5v14z';

/** A town of spires, gables and chimneys. */
export function Skyline(): JSX.Element {
  return (
    <svg class="skyline" viewBox="0 0 200 60" preserveAspectRatio="none" aria-hidden="true">
      <path class="far" d={FAR_ROOFS} />
      <path class="near" d={NEAR_ROOFS} />
    </svg>
  );
}

/** The building round the head office's squares, and the way in and out of it. */
export function HeadOffice({ office }: { office: NonNullable<Layout['office']> }): JSX.Element {
  return (
    <div aria-hidden="true">
      <div class="office" style={placedAt(office.rooms)}>
        <svg class="pediment" viewBox="0 0 200 20" preserveAspectRatio="none">
          <path class="roof" d="M8 20l8-9h168l8 9z" />
          <path class="gable" d="M46 20 100 1l54 19z" />
        </svg>
        <span class="crest">kr</span>
        <span class="frieze">{say('The bank’s head office', 'Bankens hovedsæde')}</span>
        <span class="steps" />
      </div>
      <div class="door" style={placedAt(office.door)}>
        <i />
        <b />
        <i />
      </div>
      <div class="gate" style={placedAt(office.gate)}>
        <svg viewBox="0 0 40 40">
          <path d="M38 27h-6q-5 0-5-5V7m-5 5 5-6 5 6M14 5v17q0 5-5 5H3m5-5-5 5 5 5" />
        </svg>
      </div>
    </div>
  );
}

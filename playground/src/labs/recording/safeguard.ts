import { button, type Control, text, when } from '../controls.js';
import type { Recording } from './recording.js';

/** Asks before a recording that has not been downloaded is lost. */
export interface Safeguard {
  /** While true, a panel shows the question and nothing else. */
  readonly asking: boolean;
  question: Control[];
  /** Acts at once if nothing would be lost. `purpose` ends the sentence "Discard it and ...". */
  confirm(purpose: string, act: () => void): void;
}

export function createSafeguard(recording: Recording): Safeguard {
  let pending: { purpose: string; act(): void } | undefined;

  function keep(): void {
    pending = undefined;
  }

  function download(): void {
    keep();
    recording.download();
  }

  function discard(): void {
    const act = pending?.act;
    keep();
    recording.giveUp();
    act?.();
  }

  // For the bar's links, a reload and a closed tab, the browser asks.
  addEventListener('beforeunload', (event) => recording.unsaved && event.preventDefault());

  const ask = () =>
    `Your recording of ${recording.seconds.toFixed(1)} s has not been downloaded. Discard it and ${pending?.purpose}?`;
  return {
    get asking() {
      return pending !== undefined;
    },
    // The yes comes last, away from where the second click of a double click falls.
    question: when(
      () => pending !== undefined,
      text('Question', ask),
      button('Keep it', keep),
      button('Download it', download),
      button('Discard it', discard),
    ),
    confirm(purpose, act) {
      if (recording.unsaved) pending = { purpose, act };
      else act();
    },
  };
}

import type { InputSource } from 'handfeel';
import { createLeapSource, type LeapSource, type LeapStatus } from 'handfeel/leap';
import { messageOf } from '../common/message-of.js';
import { element } from '../stage/element.js';
import { button, textField } from './fields.js';

const WORDS: Record<LeapStatus, string> = {
  disconnected: 'Not connected. Lay the sensor on the desk, facing up.',
  connecting: 'Connecting…',
  connected: 'Connected. Hold your hands over the sensor.',
  waiting: 'No answer. Is the tracking service running? Trying again…',
};

/** Frames in a row after which a message that was skipped is no longer news. */
const GOOD_FRAMES = 15;

/** A desk sensor, and the rows that connect it. Nothing is opened until the button is pressed. */
export function createLeapDevice(): { source: InputSource; rows: HTMLElement; disconnect(): void } {
  const address = textField('Address', 'ws://127.0.0.1:6437/v6.json');
  const note = element('p', { role: 'status' }, WORDS.disconnected);
  let leap: LeapSource | undefined;
  let sinceError = Infinity;

  function disconnect(): void {
    leap?.disconnect();
    leap = undefined;
    toggle.textContent = 'Connect';
  }

  function connect(): void {
    const report = (error: unknown): void => {
      note.textContent = messageOf(error);
      sinceError = 0;
    };
    try {
      leap = createLeapSource({ url: address.input.value.trim() });
    } catch (error) {
      report(error);
      return;
    }
    leap.on('status', ({ status }) => note.replaceChildren(WORDS[status]));
    leap.on('error', ({ error }) => report(error));
    toggle.textContent = 'Disconnect';
    leap.connect();
  }

  const poll: InputSource['poll'] = (time, feed) => {
    if (!leap) return feed({ time });
    const { status } = leap;
    leap.poll(time, (frame) => {
      if (++sinceError === GOOD_FRAMES) note.textContent = WORDS[status];
      feed(frame);
    });
  };

  const toggle = button('Connect', () => (leap ? disconnect() : connect()));
  return {
    source: { poll },
    rows: element('div', {}, address.row, toggle, note),
    disconnect,
  };
}

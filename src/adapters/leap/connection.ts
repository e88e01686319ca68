import { causeOf } from '../../parsing/format.js';

/** `waiting`: the last try failed or the service went away, and another try is due. */
export type LeapStatus = 'disconnected' | 'connecting' | 'connected' | 'waiting';

/** The part of a WebSocket that is used, which the browser's and the `ws` package's both have. */
export interface LeapSocket {
  send(text: string): void;
  close(): void;
  addEventListener(name: 'open' | 'close' | 'error', listener: () => void): void;
  addEventListener(name: 'message', listener: (event: { data: unknown }) => void): void;
}

/** A class that opens such a socket. */
export type LeapSocketClass = new (url: string, protocols?: string) => LeapSocket;

interface ConnectionOptions {
  url: string;
  protocol: string | undefined;
  WebSocket: LeapSocketClass | undefined;
  /** Sent each time that the socket opens. */
  greeting: string[];
  /** Returns whether the message was good. */
  onMessage(data: unknown): boolean;
  onStatus(status: LeapStatus, retryIn?: number): void;
  onError(cause: string): void;
}

// Seconds. Each failure in a row doubles the wait.
const FIRST_WAIT = 0.5;
const LONGEST_WAIT = 10;

/** A socket that opens when asked, and from then on reopens until it is told to stop. */
export function createConnection(options: ConnectionOptions): { connect(): void; disconnect(): void } {
  const { url, onStatus, onError } = options;
  let socket: LeapSocket | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let failures = 0;

  function listen(own: LeapSocket): void {
    // Every failure also closes the socket, and a browser says nothing of its cause.
    own.addEventListener('error', () => {});
    own.addEventListener('open', () => {
      if (own !== socket) return;
      for (const text of options.greeting) own.send(text);
      onStatus('connected');
    });
    own.addEventListener('message', ({ data }) => {
      // Opening is not enough to trust a service: the bridge accepts a wrong path and then hangs up.
      if (own === socket && options.onMessage(data)) failures = 0;
    });
    own.addEventListener('close', () => {
      if (own !== socket) return;
      socket = undefined;
      const wait = Math.min(LONGEST_WAIT, FIRST_WAIT * 2 ** failures++);
      timer = setTimeout(connect, wait * 1000);
      onStatus('waiting', wait);
    });
  }

  function connect(): void {
    if (socket) return;
    const Socket: LeapSocketClass | undefined = options.WebSocket ?? globalThis.WebSocket;
    if (!Socket) throw new TypeError('handfeel: there is no WebSocket here. Pass the `ws` package as { WebSocket }.');
    clearTimeout(timer);
    timer = undefined;
    try {
      socket = new Socket(url, options.protocol);
    } catch (error) {
      onStatus('disconnected');
      onError(`${url} may not be opened (${causeOf(error)}). From an https page, try http://localhost instead.`);
      return;
    }
    listen(socket);
    onStatus('connecting');
  }

  function disconnect(): void {
    const own = socket;
    if (!own && timer === undefined) return;
    clearTimeout(timer);
    socket = timer = undefined;
    failures = 0;
    own?.close();
    onStatus('disconnected');
  }

  return { connect, disconnect };
}

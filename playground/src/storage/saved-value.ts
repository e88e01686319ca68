import { messageOf } from '../common/message-of.js';

/** How a value becomes text and back. `parse` throws for text that is corrupt or newer. */
export interface SavedFormat<Value> {
  parse(text: string): Value;
  stringify(value: Value): string;
}

/** Where values are kept, and who hears of trouble. */
export interface Keeping {
  /** Gets a plain-text message when something is kept aside or cannot be saved. */
  notify(message: string): void;
  /** Default: the page's `localStorage`. A function, because merely reading that property throws where it is blocked. */
  storage?(): Pick<Storage, 'getItem' | 'setItem'>;
}

interface SavedValueOptions<Value> extends Keeping {
  key: string;
  /** What messages call it, such as "best score". */
  label: string;
  format: SavedFormat<Value>;
}

/** One value that survives a reload. Neither method throws, and text that cannot be read is never lost. */
export interface SavedValue<Value> {
  load(): Value | undefined;
  save(value: Value): void;
}

export function createSavedValue<Value>(options: SavedValueOptions<Value>): SavedValue<Value> {
  const { key, label, format, notify, storage = () => localStorage } = options;
  const told = new Set<string>();

  function tellOnce(message: string): void {
    if (told.has(message)) return;
    told.add(message);
    notify(message);
  }

  function keepAside(text: string): string {
    for (let copy = 1; ; copy++) {
      const asideKey = `${key}.kept-${copy}`;
      const kept = storage().getItem(asideKey);
      if (kept === null) storage().setItem(asideKey, text);
      if (kept === null || kept === text) return asideKey;
    }
  }

  /** Throws where storage is blocked, or is too full to take a copy of unreadable text. */
  function read(): Value | undefined {
    const text = storage().getItem(key);
    if (text === null) return undefined;
    try {
      return format.parse(text);
    } catch (error) {
      tellOnce(
        `The saved ${label} could not be read, and a copy is kept in storage as "${keepAside(text)}": ${messageOf(error)}`,
      );
      return undefined;
    }
  }

  const unavailable = `Storage is blocked or full, so the ${label} will last only until this page closes.`;
  return {
    load() {
      try {
        return read();
      } catch {
        return undefined;
      }
    },
    save(value) {
      try {
        // Another tab, perhaps of a newer version, may have written since the load.
        read();
        storage().setItem(key, format.stringify(value));
      } catch {
        tellOnce(unavailable);
      }
    },
  };
}

/** The format `{"version":…,"value":…}`, for a value with no file format of its own. */
export function versionedJson<Value>(version: number, isValue: (value: unknown) => value is Value): SavedFormat<Value> {
  return {
    stringify: (value) => JSON.stringify({ version, value }),
    parse(text) {
      const saved = JSON.parse(text) as { version?: unknown; value?: unknown } | null;
      if (typeof saved?.version === 'number' && saved.version > version) throw new Error('a newer version saved it.');
      if (saved?.version !== version || !isValue(saved.value)) throw new Error('it is damaged.');
      return saved.value;
    },
  };
}

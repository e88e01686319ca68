import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createSavedValue, versionedJson } from '../../playground/src/storage/saved-value.js';

function setUp(saved?: string, { full = false, blocked = false } = {}) {
  const items = new Map(saved === undefined ? [] : [['best', saved]]);
  const messages: string[] = [];
  const open = () =>
    createSavedValue({
      key: 'best',
      label: 'best score',
      format: versionedJson(1, (value): value is number => typeof value === 'number'),
      notify: (message) => messages.push(message),
      storage() {
        if (blocked) throw new DOMException('denied', 'SecurityError');
        return {
          getItem: (key) => items.get(key) ?? null,
          setItem(key, text) {
            if (full && !items.has(key)) throw new DOMException('full', 'QuotaExceededError');
            items.set(key, text);
          },
        };
      },
    });
  return { items, messages, open };
}

describe('a saved value', () => {
  it('survives a reload, without a message', () => {
    const { open, messages } = setUp();
    expect(open().load()).toBeUndefined();
    open().save(12);
    expect(open().load()).toBe(12);
    expect(messages).toEqual([]);
  });

  it.each([
    ['{"version":1,"val', /could not be read.*: it is damaged\.$/],
    ['null', /damaged/],
    ['{"version":1,"value":"many"}', /damaged/],
    ['{"version":2,"value":5}', /newer version/],
  ])('keeps %s aside, and says so once', (text, cause) => {
    const { open, items, messages } = setUp(text);
    const best = open();
    expect(best.load()).toBeUndefined();
    best.save(3);
    expect(items.get('best.kept-1')).toBe(text);
    expect(open().load()).toBe(3);
    expect(messages).toEqual([expect.stringMatching(cause)]);
  });

  it('loses no unreadable text, whenever another tab writes it', () => {
    fc.assert(
      fc.property(fc.array(fc.string(), { maxLength: 6 }), (texts) => {
        const { open, items } = setUp();
        const best = open();
        for (const text of texts) {
          items.set('best', text);
          best.save(1);
        }
        expect([...items.values()]).toEqual(expect.arrayContaining(texts));
        expect(items.size).toBe(texts.length && new Set(texts).size + 1);
      }),
      { seed: 1 },
    );
  });

  it('leaves unreadable text in place when there is no room for a copy', () => {
    const { open, items, messages } = setUp('broken', { full: true });
    open().save(3);
    expect([...items]).toEqual([['best', 'broken']]);
    expect(messages).toEqual([expect.stringContaining('blocked or full')]);
  });

  it('carries on where storage is blocked, and says so once', () => {
    const { open, messages } = setUp(undefined, { blocked: true });
    const best = open();
    expect(best.load()).toBeUndefined();
    best.save(1);
    best.save(2);
    expect(messages).toEqual([expect.stringContaining('blocked or full')]);
  });
});

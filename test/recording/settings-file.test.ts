import fc from 'fast-check';
import { createInteraction, FormatError, parseSettings, settingDefinitions, stringifySettings } from 'handfeel';
import { expect, test } from 'vitest';

const anySettings = fc.record(
  Object.fromEntries(
    Object.entries(settingDefinitions).map(([name, setting]): [string, fc.Arbitrary<unknown>] => {
      if (setting.type === 'boolean') return [name, fc.boolean()];
      if (setting.type === 'choice') return [name, fc.constantFrom(...setting.choices)];
      if (setting.type === 'offsets') return [name, fc.constant({ 'pico-4': [0.01, 0, -setting.max] })];
      const { min, max } = setting;
      return [name, setting.whole ? fc.integer({ min, max }) : fc.double({ min, max, noNaN: true }).map((x) => x + 0)];
    }),
  ),
  { requiredKeys: [] },
);

test('any valid settings come back from their file unchanged', () => {
  fc.assert(
    fc.property(anySettings, (settings) => {
      expect(parseSettings(stringifySettings(settings))).toEqual(settings);
    }),
    { seed: 1 },
  );
});

test("an interaction's whole settings can be saved and used again", () => {
  const { settings } = createInteraction({ settings: { reach: 0.3 } });
  expect(createInteraction({ settings: parseSettings(stringifySettings(settings)) }).settings).toEqual(settings);
});

test('a bare object, a byte order mark and CRLF are accepted', () => {
  expect(parseSettings('\uFEFF{\r\n "boost": 2\r\n}\r\n')).toEqual({ boost: 2 });
});

test.each([
  ['{\n"boost": 2,\n"reach" 1\n}', 'corrupt', 'mine.json, line 3: this is not valid JSON'],
  ['{\n"boost": 2,\n"reach":\nNaN,\n"palm": true\n}', 'corrupt', 'mine.json, line 4: this is not valid JSON'],
  ['', 'corrupt', 'mine.json, line 1: this is not valid JSON'],
  ['[1]', 'corrupt', 'mine.json: settings must be an object'],
  ['{"boost":9}', 'corrupt', 'mine.json: setting "boost" must be a number from 0.5 to 3, not 9'],
  ['{"estimator":"best"}', 'corrupt', 'setting "estimator" must be one of fit, '],
  ['{"bost":1}', 'corrupt', 'unknown setting "bost"'],
  ['{"__proto__":{"boost":2}}', 'corrupt', 'unknown setting "__proto__"'],
  ['{"format":"handfeel-recording","version":1}', 'corrupt', '"format" must be "handfeel-settings"'],
  ['{"format":"handfeel-settings","version":1}', 'corrupt', 'settings must be an object'],
  ['{"format":"handfeel-settings","version":2,"settings":{"wind":1}}', 'newer', 'Update handfeel'],
  ['{"format":"handfeel-settings","version":1,"settings":{"wind":1}}', 'newer', 'unknown setting "wind"'],
  ['{"boost":2,"wind":1}', 'newer', 'update handfeel'],
])('%j is refused as %s', (text, reason, message) => {
  const parse = () => parseSettings(text, { name: 'mine.json' });
  expect(parse).toThrow(FormatError);
  expect(parse).toThrow(expect.objectContaining({ reason, message: expect.stringContaining(message) }));
});

test('a custom estimator is refused, not silently lost', () => {
  const estimator = () => ({ velocity: [0, 0, 0], angularVelocity: [0, 0, 0] }) as never;
  expect(() => stringifySettings({ estimator })).toThrow('a custom estimator cannot be saved');
});

import { expect, test } from 'vitest';

test("the assertions in the manual's testing examples hold", async () => {
  await expect(import('../../examples/snippets/testing.js')).resolves.toBeDefined();
});

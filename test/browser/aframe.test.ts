import { vec3 } from 'gl-matrix';
import { expect, test } from 'vitest';
import { carry, MANUAL, onScreen, placeOf, quickStartWith, takeHeard, untilReady, withPage } from './aframe-support.js';
import { throwFrom } from './examples-support.js';

const near = (place: number[]) => place.map((value) => expect.closeTo(value, 1));
const untilMug = (tab) => tab.until(() => $('#mug').components['handfeel-body'].body);

test("controllers work the manual's prop, socket, lever, button and key", async () => {
  await withPage(quickStartWith(MANUAL), {}, async (tab) => {
    await untilMug(tab);
    await tab.enterXR('.a-enter-vr-button');
    expect(await tab.page.evaluate(() => harness.device.activeSession.enabledFeatures)).toContain('hand-tracking');
    await takeHeard(tab);

    await carry(tab, 'left', [-0.5, 1.1, -0.4], [-0.5, 1.45, -0.4]);
    expect(await takeHeard(tab)).toMatchObject([
      { name: 'grab', on: 'mug', hand: 'left' },
      { name: 'release', on: 'mug', kind: 'place' },
      { name: 'socket', on: 'shelf', el: 'mug' },
    ]);
    expect(await placeOf(tab, '#mug')).toEqual(near([-0.5, 1.4, -0.4]));

    await carry(tab, 'right', [0.5, 1.3, -0.4], [0.8, 1.2, -0.4], { keep: true });
    expect((await takeHeard(tab)).at(-1)).toMatchObject({ name: 'change', on: 'lever', value: expect.closeTo(40) });
    expect(await tab.page.evaluate(() => $('a-scene').getAttribute('background').color)).toBe('skyblue');

    await carry(tab, 'right', [0.5, 1.2, -0.25], [0.5, 1.0, -0.25], { trigger: 0 });
    await carry(tab, 'right', [0.5, 1.0, -0.25], [0.5, 1.2, -0.25], { trigger: 0 });
    const presses = (await takeHeard(tab)).filter(({ on }) => on === 'bell');
    expect(presses.map(({ name }) => name)).toEqual(['press', 'unpress']);

    await carry(tab, 'right', [0, 1.2, -0.6], [0, 1.5, -0.76]);
    expect(await takeHeard(tab)).toEqual(
      expect.arrayContaining([
        expect.objectContaining({ name: 'socket', el: 'key' }),
        expect.objectContaining({ name: 'grab', on: 'lock' }),
      ]),
    );

    await tab.play(await throwFrom([-0.5, 1.45, -0.4]));
    expect((await takeHeard(tab)).at(-1)).toMatchObject({ name: 'release', on: 'mug', kind: 'throw' });
    await tab.run(0.7);
    expect(vec3.distance(await placeOf(tab, '#mug'), [1, 1, 0])).toBeGreaterThan(3);
  });
});

test.for([{ touch: false }, { touch: true }])(
  'a drag turns the view only if it takes nothing (%o)',
  async (options) => {
    await withPage(quickStartWith(MANUAL), { headset: false, ...options }, async (tab) => {
      const turnOfView = () =>
        tab.page.evaluate(() => $('a-camera').object3D.quaternion.angleTo(new THREE.Quaternion()));
      await untilMug(tab);
      await tab.until(() => $('[mixin=dart]')?.components['handfeel-body']?.body);
      await tab.run(0.2);
      await takeHeard(tab);
      expect(await tab.page.evaluate(() => $('#lever').getAttribute('handfeel-hinge').value)).toBe(0);

      await tab.fling(await onScreen(tab, '#ball'), [350, 140], 0.2);
      expect(await takeHeard(tab)).toMatchObject([{ name: 'grab' }, { name: 'release', on: 'ball', kind: 'throw' }]);
      await tab.fling(await onScreen(tab, '#lever', [0, 0.3, 0]), await onScreen(tab, '#lever', [-0.3, 0.2, 0]), 0.3);
      expect(await tab.page.evaluate(() => $('#lever').getAttribute('handfeel-hinge').value)).toBeCloseTo(-40);
      const bell = await onScreen(tab, '#bell');
      await tab.fling(bell, bell, 0.05);
      expect(await takeHeard(tab)).toContainEqual(expect.objectContaining({ name: 'press', on: 'bell' }));
      await tab.fling(await onScreen(tab, '#quiver'), [400, 100], 0.2);
      await tab.until(() => $('#quiver').components['handfeel-socket'].socket.held);
      expect(await tab.page.locator('[mixin=dart]').count()).toBe(2);
      expect(await turnOfView()).toBe(0);

      await tab.fling([60, 40], [160, 40], 0.1);
      expect(await turnOfView()).toBeGreaterThan(0.1);
    });
  },
);

test('entities and their attributes may come, change and go while the scene runs', async () => {
  const html = quickStartWith(`${MANUAL}<a-mixin id="small" geometry="primitive: sphere; radius: 0.04"
    handfeel-grabbable="reach: 0.3; aimCone: 45" handfeel-body="mass: 2"></a-mixin>`);
  await withPage(html, { headset: false }, async (tab) => {
    const change = async (edit: () => unknown, seconds = 0.1) => {
      await tab.page.evaluate(edit);
      await tab.run(seconds);
    };
    const read = (look: () => unknown) => tab.page.evaluate(look);
    await untilMug(tab);
    await change(async () => {
      window.hands = await HANDFEEL.getHands($('a-scene'));
      window.grabbableOf = (selector) => hands.grabbableOf($(selector).object3D);
      HANDFEEL.showDebug(hands, { log: false });
      const group =
        '<a-entity position="2 0 -2"><a-entity id="new" mixin="small" position="0 3 0"></a-entity></a-entity>';
      $('a-scene').insertAdjacentHTML('beforeend', group);
    }, 2);
    // A plane has no thickness, and stops a fast fall all the same.
    expect(await placeOf(tab, '#new')).toEqual([...near([2]), expect.closeTo(0.04, 2), ...near([-2])]);
    expect(await read(() => grabbableOf('#new').settings)).toMatchObject({ reach: 0.3, aimCone: Math.PI / 4 });
    await change(() => $('#small').setAttribute('handfeel-body', 'mass: 5'));
    expect(await read(() => $('#new').components['handfeel-body'].body.mass())).toBeCloseTo(5);
    await change(() => $('#new').setAttribute('position', '1 0.04 0'));
    expect(await placeOf(tab, '#new')).toEqual(near([3, 0.04, -2]));
    await change(() => $('#new').setAttribute('geometry', 'radius', 0.2), 0.6);
    expect((await placeOf(tab, '#new'))[1]).toBeGreaterThan(0.15);

    // The second time, the attribute is given the value that it was given last.
    for (let time = 0; time < 2; time++) {
      await change(() => ($('#lever').components['handfeel-hinge'].behavior.value = -0.5));
      await change(() => $('#lever').setAttribute('handfeel-hinge', 'value', 20));
      expect(await read(() => $('#lever').getAttribute('rotation').z)).toBeCloseTo(-20);
    }
    await change(() => $('#lever').setAttribute('handfeel-hinge', 'axis', '1 0 0'));
    expect(await read(() => Object.values($('#lever').getAttribute('rotation')))).toEqual(near([20, 0, 0]));

    await change(() => $('#mug').setAttribute('handfeel-grip__file', 'src: mug.grips.json'));
    await change(() => $('#mug').setAttribute('handfeel-grip__side', 'position: 0.1 0 0; rotation: 180 0 0'));
    await tab.until(() => grabbableOf('#mug').gripPoints.length === 2);
    expect(await read(() => grabbableOf('#mug').gripPoints)).toMatchObject([
      { name: 'saved' },
      { name: 'side', position: [0.1, 0, 0], orientation: near([1, 0, 0, 0]) },
    ]);
    await change(() => $('#shelf').setAttribute('handfeel-socket', 'holds', '#mug'));
    await change(() => $('#shelf').setAttribute('handfeel-socket', 'radius', 0.3), 0.5);
    expect(await placeOf(tab, '#mug')).toEqual(near([-0.5, 1.4, -0.4]));

    const stops = {
      paused: () => $('a-scene').pause(),
      disabled: () => $('#ball').pause(),
      removed: () => $('#ball').remove(),
    };
    for (const [cause, stop] of Object.entries(stops)) {
      await tab.pointer.down(await onScreen(tab, '#ball'));
      await tab.run(0.2);
      await change(stop);
      expect((await takeHeard(tab)).at(-1)).toMatchObject({ name: 'release', el: 'ball', kind: 'cancel', cause });
      await tab.pointer.up();
      await change(() => [$('a-scene').play(), $('#ball')?.play()], 0.3);
    }

    const countBodies = () => read(() => $('a-scene').components.handfeel.world.bodies.len());
    const bodies = await countBodies();
    await change(() => $('#new').removeAttribute('handfeel-body'));
    await change(() => $('a-box').remove());
    expect(await countBodies()).toBe(bodies - 2);

    await change(() => $('a-scene').removeAttribute('handfeel'));
    expect(await read(() => grabbableOf('#lever'))).toBeUndefined();
    await change(() => $('a-scene').setAttribute('handfeel', 'reach: 0.2'));
    await untilReady(tab);
    await change(async () => {
      window.hands = await HANDFEEL.getHands($('a-scene'));
    });
    expect(await read(() => grabbableOf('#lever').settings.reach)).toBe(0.2);
  });
});

test('a turned rig reaches, slides, scales and climbs, and a prop waits for the model that it lies in', async () => {
  const html = quickStartWith(`
    <a-entity id="bowl" gltf-model="late.gltf" scale="8 8 8" position="3 0 0" handfeel-body="type: static"></a-entity>
    <a-sphere id="pea" radius="0.05" position="2.84 0.5 0" handfeel-body></a-sphere>
    <a-box id="lift" position="-3 0.5 0" handfeel-body="type: kinematic"></a-box>
    <a-box id="load" position="-3 1.1 0" scale="0.2 0.2 0.2" handfeel-body></a-box>
    <a-box id="drawer" position="4.5 1 0" scale="0.1 0.1 0.1" handfeel-slider="axis: 1 0 0; range: 0 0.2"></a-box>
    <a-box id="globe" position="4.5 1.5 0" scale="0.1 0.1 0.1" handfeel-transformable="translate: false; translateY: 0 0.1"></a-box>
    <a-box id="rung" position="4.5 2 0" scale="0.1 0.1 0.1" handfeel-climbable="fall: false"></a-box>
  `).replace(/<a-camera.*/, '<a-entity id="rig" position="5 0 0" rotation="0 90 0">$&</a-entity>');
  await withPage(html, {}, async (tab, sendLateModel) => {
    await tab.run(0.5);
    expect(await placeOf(tab, '#pea')).toEqual([2.84, 0.5, 0]);
    sendLateModel();
    await tab.until(() => $('#pea').components['handfeel-body'].body);
    await tab.page.evaluate(() =>
      $('#lift').setAttribute('animation', 'property: object3D.position.y; to: 1; dur: 900'),
    );
    await tab.enterXR('.a-enter-vr-button');

    await carry(tab, 'right', [0, 1, -0.5], [0, 1, -0.2]);
    expect(await placeOf(tab, '#drawer')).toEqual(near([4.7, 1, 0]));
    await carry(tab, 'left', [0, 1.5, -0.5], [0.2, 1.7, -0.5]);
    expect(await placeOf(tab, '#globe')).toEqual(near([4.5, 1.6, 0]));
    await carry(tab, 'left', [0, 2, -0.5], [0, 1.6, -0.5]);
    expect(await placeOf(tab, '#rig')).toEqual(near([5, 0.4, 0]));

    expect((await placeOf(tab, '#load'))[1]).toBeCloseTo(1.6, 1);
    // It lies on the inside of the bottom, neither on the floor nor on the rim.
    const [, height] = await placeOf(tab, '#pea');
    expect(height).toBeGreaterThan(0.07);
    expect(height).toBeLessThan(0.3);
  });
});

test('a wrong attribute gets one message that names it, and the rest of the scene works', async () => {
  const wrong = {
    'handfeel-body="mass: heavy"': `handfeel-body's mass must be a number of kilograms above 0, not "heavy"`,
    'handfeel-body="type: fixed"': 'type must be one of dynamic, static, kinematic, not "fixed"',
    'handfeel-grabbable="enabled: no"': 'enabled must be true or false, not "no"',
    'handfeel-grabbable="reach: 10"': 'reach must be a number from 0 to 1 m, not "10"',
    'handfeel-hinge="range: 90 0"': 'range must be two numbers with the lower first, such as "-45 45", not "90 0"',
    'handfeel-hinge="axis: x"': 'axis must be a direction of three numbers, such as "0 1 0", not "x"',
    'handfeel-hinge handfeel-slider': 'it has both handfeel-hinge and handfeel-slider',
    'handfeel-grabbable handfeel-body="type: static"': 'hands cannot take a static body',
    'handfeel-grip="node: Hilt"': 'there is no node "Hilt"',
    'handfeel-socket="accepts: ##key"': 'accepts must be a CSS selector',
    'handfeel-socket="holds: #nothing"': 'there is no such entity',
    'handfeel-socket="supply: #dart"': 'must be the id of an <a-mixin>',
    'handfeel-socket="keyhole: true"': 'inside an entity that has handfeel-hinge',
  };
  const boxes = Object.keys(wrong).map((attributes, i) => `<a-box id="box${i}" position="${2 * i} 1 5" ${attributes}>`);
  const html = quickStartWith(`${boxes.join('</a-box>')}</a-box><a-entity id="empty" handfeel-grabbable></a-entity>
    <script>window.logged = []; console.error = (message) => logged.push(message)</script>`);
  await withPage(html, { headset: false }, async (tab) => {
    const errors = await takeHeard(tab);
    for (const [i, message] of Object.values(wrong).entries()) {
      expect(errors.filter(({ on }) => on === `box${i}`)).toMatchObject([
        { message: expect.stringContaining(message) },
      ]);
    }
    expect(errors.find(({ on }) => on === 'empty').message).toMatch(/^handfeel: <a-entity id="empty">: it has no mesh/);
    expect(await tab.page.evaluate(() => logged)).toEqual(errors.map(({ message }) => message));

    await tab.fling(await onScreen(tab, '#ball'), [320, 140], 0.2);
    expect(await takeHeard(tab)).toMatchObject([{ name: 'grab' }, { kind: 'throw' }]);
  });
});

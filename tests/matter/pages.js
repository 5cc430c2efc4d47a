// Opens each exported page in Chromium, and uses it with the mouse. Writes in the present folder.
'use strict';
const assert = require('node:assert');
const { execFileSync } = require('node:child_process');
const { createHash } = require('node:crypto');
const { copyFileSync, mkdirSync, readFileSync, writeFileSync } = require('node:fs');
const test = require('node:test');
const { openTab } = require('./browser');

// A slider, the signal that must follow it, and the setting that a drag to the right must raise.
const scenes = {
  damper: { slider: 'damping', signal: 'angle', dragged: '-settings.angle0' },
  missile: { slider: 'thrust', signal: 'x', dragged: 'settings.target_x' },
  arm: { slider: 'l1', signal: 'tip_y', dragged: 'settings.target_x' },
  archerfish: { slider: 'flight_time', signal: 'drop_y', dragged: 'settings.target_x' },
  snake: { slider: 'amplitude', signal: 'joint_angle', dragged: 'settings.goal_x' },
};
const MESSAGES = "document.querySelector('#messages').textContent";
const READOUT = "document.querySelector('#readout').textContent";
const PICTURE = "document.querySelector('canvas').toDataURL()";

function save(file, ...args) {
  writeFileSync(file, execFileSync(process.env.MECHTUTOR, ['export', ...args, '--format', 'html'], { stdio: 'pipe' }));
  return file;
}

async function seeItMove(tab, signal) {
  const shown = `${READOUT}.match(/ ${signal}=(\\S+)/)[1]`;
  await tab.until(shown);
  const [value, picture] = [await tab.read(shown), await tab.read(PICTURE)];
  await tab.until(`Math.abs(${shown} - (${value})) > 0.05`);
  assert(await tab.read(PICTURE) !== picture);
}

async function usePage(tab, scene, { slider, signal, dragged }) {
  await tab.open(save(`beside/${scene}.html`, scene));
  await seeItMove(tab, signal);
  assert.strictEqual(await tab.read(MESSAGES), '');
  assert.deepStrictEqual(tab.requests.filter((url) => !url.startsWith('file:')), []);

  // The page's own model, a quarter of a second after its start.
  const early = `(() => { const model = createModel();
    for (let i = 0; i < 60; i++) Matter.Engine.update(model.engine, stepMs());
    return model.read().${signal}; })()`;
  const [value, result] = [await tab.read(`settings.${slider}`), await tab.read(early)];
  await tab.drag(`[name=${slider}]`, [0.5, 0.5], [0.8, 0.5]);
  await tab.until(`settings.${slider} > ${value}`);
  await tab.until(`parseFloat(document.querySelector('[name=${slider}]').previousSibling.value) > ${value}`);
  assert(Math.abs(await tab.read(early) - result) > 0.01);

  await tab.drag('canvas', [0.5, 0.3], [0.2, 0.3]);
  const left = await tab.read(dragged);
  await tab.drag('canvas', [0.2, 0.3], [0.9, 0.3]);
  await tab.until(`${dragged} > ${left} + 0.3`);
  await seeItMove(tab, signal);
  assert.deepStrictEqual(tab.errors, []);
}

test('the pages', async (context) => {
  mkdirSync('beside');
  copyFileSync(require.resolve('matter-js/build/matter.min.js'), 'beside/matter.min.js');
  const tab = await openTab();
  try {
    for (const [scene, parts] of Object.entries(scenes))
      await context.test(`${scene} moves, and obeys a slider and a drag`, () => usePage(tab, scene, parts));

    await context.test('a warning is shown, and so is a blow-up', async () => {
      await tab.open(save('beside/recipe.html', 'snake', '--preset', 'recipe'));
      await tab.until(`${MESSAGES}.includes('not sound') && ${READOUT}.includes('blew up')`);
    });

    await context.test('with no Matter.js beside it, it tries the CDN and says that it failed', async () => {
      await tab.open(save('alone.html', 'missile'));
      await tab.until(`${MESSAGES}.includes('could not be loaded')`);
      assert.match(tab.requests.pop(), /^https:.*matter-js@0\.20\.0/);
    });
  } finally {
    await tab.close();
  }
});

test("the hash that the page asks of the CDN is the package's", () => {
  const hash = createHash('sha384').update(readFileSync('beside/matter.min.js')).digest('base64');
  assert(readFileSync('alone.html', 'utf8').includes(`'sha384-${hash}'`));
});

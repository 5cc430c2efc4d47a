// One tab of headless Chromium with no network, driven over its DevTools pipe.
'use strict';
const { spawn } = require('node:child_process');
const { once } = require('node:events');
const { resolve } = require('node:path');
const { pathToFileURL } = require('node:url');

const CHROMIUM = resolve(__dirname, '../support/chromium.sh');

async function openTab() {
  const chromium = spawn(CHROMIUM, ['--remote-debugging-pipe', '--window-size=1200,900'],
    { stdio: ['ignore', 'ignore', 'ignore', 'pipe', 'pipe'] });
  const waiting = new Map(), errors = [], requests = [];
  let unread = '', lastId = 0, sessionId;
  chromium.stdio[4].setEncoding('utf8').on('data', (text) => {
    const messages = (unread + text).split('\0');
    unread = messages.pop();
    for (const { id, method, params, result, error } of messages.map((json) => JSON.parse(json))) {
      if (id) waiting.get(id)[error ? 1 : 0](error ? new Error(error.message) : result);
      if (method === 'Runtime.exceptionThrown') errors.push(params.exceptionDetails.exception.description);
      if (method === 'Network.requestWillBeSent') requests.push(params.request.url);
    }
  });
  const send = (method, params) => new Promise((...settle) => {
    waiting.set(++lastId, settle);
    chromium.stdio[3].write(`${JSON.stringify({ id: lastId, method, params, sessionId })}\0`);
  });

  const { targetId } = await send('Target.createTarget', { url: 'about:blank' });
  ({ sessionId } = await send('Target.attachToTarget', { targetId, flatten: true }));
  await send('Runtime.enable');
  await send('Network.enable');
  await send('Network.setBlockedURLs', { urls: ['http://*', 'https://*'] });

  const read = async (expression) =>
    (await send('Runtime.evaluate', { expression, returnByValue: true })).result.value;
  async function until(expression) {
    for (let tries = 0; tries < 600 && errors.length === 0; tries++) {
      if (await read(expression)) return;
      await new Promise((done) => setTimeout(done, 100));
    }
    throw new Error(errors[0] || `never true: ${expression}`);
  }

  return {
    send, read, until, errors, requests,
    async open(file) {
      const url = pathToFileURL(file).href;
      errors.length = requests.length = 0;
      await send('Page.navigate', { url });
      await until(`location.href === ${JSON.stringify(url)} && document.readyState === 'complete'`);
    },
    // Presses the mouse on an element and lets go elsewhere on it. Places are shares of its size.
    async drag(selector, from, to) {
      const box = await read(`document.querySelector('${selector}').getBoundingClientRect().toJSON()`);
      for (const [type, [across, down]] of [['mousePressed', from], ['mouseMoved', to], ['mouseReleased', to]])
        await send('Input.dispatchMouseEvent',
          { type, x: box.x + across * box.width, y: box.y + down * box.height, button: 'left', clickCount: 1 });
    },
    async close() {
      chromium.stdio[3].end();
      await once(chromium, 'exit');
    },
  };
}

module.exports = { openTab };

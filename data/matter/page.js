/* global ABOUT, WARNINGS, CONTROLS, PLAYBACK, view, createModel, stepMs, hasDiverged */
/* global toMatter, fromMatter, distance */
// ---- The page. A game needs nothing from here on -----------------------------------------------

const WIDTH_PX = 880, HEIGHT_PX = 550;
const COLOURS = {
  body: '#5ab0f0', fixed: '#566274', crate: '#6e4f32', target: '#f2b84b', guide: '#8793a5',
};
const SOURCES = [
  { src: 'matter.min.js' },
  { src: 'matter.js' },
  { src: 'node_modules/matter-js/build/matter.min.js' },
  { src: 'https://cdn.jsdelivr.net/npm/matter-js@0.20.0/build/matter.min.js',
    integrity: 'sha384-ZRKYEXtLBVeqs9z1WxyeKutCqnkqolS/r1EUWuoUpG4ZKbnRAIXnHhHdnNuiB6CL',
    crossOrigin: 'anonymous' },
];

const element = (selector) => document.querySelector(selector);
const append = (parent, tag, fields) =>
  parent.appendChild(Object.assign(document.createElement(tag), fields));
const say = (textContent) => append(element('#messages'), 'p', { textContent });
const rounded = (value) => Number(value.toPrecision(3));

/** @type {() => Promise<boolean>} */
async function loadMatter() {
  for (const source of SOURCES) {
    await new Promise((done) =>
      append(document.head, 'script', { onload: done, onerror: done, ...source }));
    if (window.Matter && Matter.version === '0.20.0') return true;
  }
  return false;
}

// Returns a function that shows the setting's present value. A slider with no step is logarithmic.
/** @type {(control: object, changed: () => void) => () => void} */
function addControl({ name, unit, about, choices, min, max, step }, changed) {
  const label = append(element('#controls'), 'label', { textContent: name });
  const [toSlider, fromSlider] = step ? [Number, Number] : [Math.log, (x) => rounded(Math.exp(x))];
  const output = choices ? {} : append(label, 'output');
  const input = choices ? append(label, 'select', { name }) : append(label, 'input',
    { name, type: 'range', min: toSlider(min), max: toSlider(max), step: step || 'any' });
  for (const textContent of choices || []) append(input, 'option', { textContent });
  append(label, 'small', { textContent: about });
  input.addEventListener('input', () => {
    settings[name] = choices ? input.value : fromSlider(input.value);
    changed();
  });
  return () => {
    input.value = choices ? settings[name] : toSlider(settings[name] || (step ? 0 : min));
    if (!choices) output.value = `${rounded(settings[name])} ${unit}`;
  };
}

// Draws over Matter's picture. Points are in metres, and sizes in pixels.
/** @type {(render: Matter.Render) => object} */
function createPen({ context, bounds }) {
  const zoom = () => WIDTH_PX / (bounds.max.x - bounds.min.x);
  const { mult, sub } = Matter.Vector;
  const pixel = (point) => mult(sub(toMatter(point), bounds.min), zoom());
  const stroke = (colour, dash, trace) => {
    Object.assign(context, { strokeStyle: COLOURS[colour] || colour, lineWidth: 1.5 });
    context.setLineDash(dash);
    context.beginPath();
    trace();
    context.stroke();
  };
  return {
    line: (points, colour, dash = []) => stroke(colour, dash, () =>
      points.map(pixel).forEach(({ x, y }) => context.lineTo(x, y))),
    ring: (centre, radius, colour) => stroke(colour, [], () =>
      context.arc(pixel(centre).x, pixel(centre).y, radius, 0, 2 * Math.PI)),
    text(point, text, colour) {
      Object.assign(context, { fillStyle: COLOURS[colour] || colour, font: '14px system-ui' });
      context.fillText(text, pixel(point).x + 14, pixel(point).y - 10);
    },
    pixels: (metres) => distance(pixel({ x: metres, y: 0 }), pixel({ x: 0, y: 0 })),
  };
}

// Moves the camera a share of the way toward a frame that holds all the points.
/** @type {(render: Matter.Render, points: Vec[], share: number) => void} */
function follow({ bounds }, points, share) {
  const { min, max } = Matter.Bounds.create(points.map((point) => toMatter(point)));
  const zoom = 0.65 * Math.max((max.x - min.x) / WIDTH_PX, (max.y - min.y) / HEIGHT_PX);
  for (const [axis, size] of [['x', WIDTH_PX], ['y', HEIGHT_PX]]) {
    const middle = (min[axis] + max[axis]) / 2;
    bounds.min[axis] += share * (middle - zoom * size - bounds.min[axis]);
    bounds.max[axis] += share * (middle + zoom * size - bounds.max[axis]);
  }
}

/** @type {(render: Matter.Render, event: PointerEvent) => Vec} */
function pointAt({ canvas, bounds: { min, max } }, event) {
  const zoom = (max.x - min.x) / canvas.clientWidth;
  return fromMatter({ x: min.x + zoom * event.offsetX, y: min.y + zoom * event.offsetY });
}

/** @type {() => void} */
function play() {
  const render = Matter.Render.create({ canvas: element('canvas'), options: { width: WIDTH_PX,
    height: HEIGHT_PX, pixelRatio: 'auto', hasBounds: true, wireframes: false,
    background: '#18202c' } });
  const pen = createPen(render), canvas = render.canvas;
  const shows = CONTROLS.map((control) => addControl(control, restart));
  let model, signals, trail, owed, idle, dragging = false, last = performance.now();
  const seconds = () => model.engine.timing.timestamp / 1000;

  function restart() {
    model = createModel();
    render.engine = model.engine;
    [signals, trail, owed, idle] = [model.read(), [], 0, 0];
    for (const body of Matter.Composite.allBodies(model.engine.world))
      body.render.fillStyle = COLOURS[body.label] || COLOURS[body.isStatic ? 'fixed' : 'body'];
    for (const pin of Matter.Composite.allConstraints(model.engine.world))
      pin.render.visible = false;
    shows.forEach((show) => show());
  }

  // As many whole steps as fit in the time that has passed, so the frame rate changes nothing.
  function advance(ms) {
    const stopped = () => model.isOver() || hasDiverged(model.engine);
    for (owed += ms * PLAYBACK; owed >= stepMs() && !stopped(); owed -= stepMs()) {
      Matter.Engine.update(model.engine, stepMs());
      if (!hasDiverged(model.engine)) signals = model.read();
    }
    if (!stopped()) trail = [...trail.slice(-600), view.traced(signals)];
    else if ((idle += ms) > 1500) restart();
  }

  function frame(now) {
    if (!(dragging && view.holdsStill)) advance(Math.max(0, Math.min(now - last, 100)));
    last = now;
    if (!dragging) follow(render, view.framed(signals), 0.05);
    Matter.Render.world(render);
    pen.line(trail, 'guide', [2, 4]);
    view.draw(pen, signals, model);
    const figures = Object.entries(signals).map(([name, value]) =>
      `${name}=${Number(value.toFixed(3)).toFixed(3)}`); // twice, so that 0 has no sign
    element('#readout').textContent = hasDiverged(model.engine)
      ? 'It blew up: the step is too long for these settings.'
      : [`time=${seconds().toFixed(2)}`, ...figures].join('   ');
    requestAnimationFrame(frame);
  }

  function drag(event) {
    view.drag(pointAt(render, event), seconds());
    if (view.holdsStill || model.isOver()) restart();
    shows.forEach((show) => show());
  }

  canvas.addEventListener('pointerdown', (event) => {
    dragging = true;
    canvas.setPointerCapture(event.pointerId);
    drag(event);
  });
  canvas.addEventListener('pointermove', (event) => dragging && drag(event));
  canvas.addEventListener('lostpointercapture', () => (dragging = false));
  element('#restart').addEventListener('click', restart);
  element('main').hidden = false;
  restart();
  follow(render, view.framed(signals), 1);
  requestAnimationFrame(frame);
}

document.title = element('h1').textContent = ABOUT;
element('#hint').textContent = view.hint;
WARNINGS.forEach(say);
loadMatter().then((loaded) => (loaded ? play() : say('Matter.js 0.20.0 could not be loaded, ' +
  'from beside this page or from the network. Put its matter.min.js beside the page, or run ' +
  '"npm install matter-js@0.20.0" in this folder, and reload.')));

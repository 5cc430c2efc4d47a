// Every claim that the lessons, docs/matter.md and the source make about Matter.js, run in it.
// A title starts with where the claim is made: a lesson and its step's name, or "docs".
'use strict';
const assert = require('node:assert');
const { execFileSync } = require('node:child_process');
const test = require('node:test');
const { Bodies, Body, Composite, Engine, Events, Runner } = require('matter-js');
const { damper, missile, arm, archerfish, snake } = require('./scenes');
const si = require('./si');

const STEP = 1000 / 60; // ms

function near(value, expected, tolerance) {
  assert(Math.abs(value - expected) <= tolerance, `${value} is not within ${tolerance} of ${expected}`);
}

function below(small, large) {
  assert(small < large, `${small} is not below ${large}`);
}

// The metrics and last signals of mechtutor's `recipe` preset, with the same changes.
function tutor(scene, changes = {}) {
  const settings = Object.entries(changes).flatMap(([name, value]) =>
    (name === 'time' ? ['--time', `${value}`] : ['--set', `${name}=${value}`]));
  const run = JSON.parse(execFileSync(process.env.MECHTUTOR,
    ['run', scene, '--preset', 'recipe', '--format', 'json', ...settings]));
  return { ...run.final, ...run.metrics };
}

// A box of 1.5 by 0.2 m, in Matter.js's own units, after `count` steps with act(body) before each.
function box({ gravity = 0, frictionAir = 0, start = () => {}, act = () => {}, count = 60 }) {
  const engine = Engine.create({ gravity: { y: gravity } });
  const body = Bodies.rectangle(0, 0, 150, 20, { frictionAir });
  Composite.add(engine.world, body);
  start(body);
  Events.on(engine, 'beforeUpdate', () => act(body));
  for (let i = 0; i < count; i++) Engine.update(engine, STEP);
  return body;
}

const MASS = 3, TRUE_INERTIA = (MASS * (1.5 ** 2 + 0.2 ** 2)) / 12; // of that box, in SI
const spinning = (body) => Body.setAngularVelocity(body, 1);
const moving = (body) => Body.setVelocity(body, { x: 1, y: 0 });

// Units

test('docs: the defaults are 10 kg/m^2, frictionAir 0.01, and gravity 1 times 0.001', () => {
  const body = Bodies.rectangle(0, 0, 100, 100), { gravity } = Engine.create();
  near(body.mass, 10, 1e-12);
  assert.deepStrictEqual([body.density, body.frictionAir, gravity.y, gravity.scale], [0.001, 0.01, 1, 0.001]);
});

test('docs, archerfish units: gravity is 0.2778 px a step squared, toward +y', () => {
  near(box({ gravity: 1, count: 1 }).velocity.y, 0.2778, 5e-5);
  near(0.6 * box({ gravity: 1 }).velocity.y, 10, 1e-9);
});

test('docs, damper matter, archerfish matter: 1 a step is 0.6 m/s, or 60 rad/s', () => {
  near(box({ start: moving }).position.x / 100, 0.6, 1e-9);
  near(box({ start: spinning }).angle, 60, 1e-9);
});

test('docs: an upright link turned by pi/2 - q points q above the right', () => {
  const link = Bodies.rectangle(0, 0, 20, 150), [left, right] = link.vertices;
  Body.setAngle(link, Math.PI / 2 - 0.4);
  near(Math.atan2(-(left.y + right.y), left.x + right.x), 0.4, 1e-12);
});

test('docs, missile matter-js, snake units: force 1 is 10,000 N, and acts for 278 ms^2', () => {
  const act = (body) => Body.applyForce(body, body.position, { x: 1, y: 0 });
  near(MASS * 0.6 * box({ act }).velocity.x, 10000, 1e-6);
  near(MASS * box({ act, count: 1 }).velocity.x, 278, 0.5);
});

test('docs, every "matter" step: inertia is 4 times too large, and torque 1 is 100 N m', () => {
  const act = (body) => (body.torque = 1), start = (body) => Body.setInertia(body, body.inertia / 4);
  near(si.INERTIA * box({}).inertia, 4 * TRUE_INERTIA, 1e-9);
  near(TRUE_INERTIA * 60 * box({ start, act }).angularVelocity, 100, 1e-6);
});

test('docs, damper matter: a damping gain of 1 is 100/60 N m s', () => {
  const body = box({ start: spinning, act: (b) => (b.torque = -b.angularVelocity), count: 1 });
  near((1 - body.angularVelocity) * 60 * 4 * TRUE_INERTIA, 100 / 60, 1e-9);
});

test('docs, damper air-drag, missile recipe: frictionAir takes its share of speed and spin each step', () => {
  near(box({ frictionAir: 0.01, start: moving }).velocity.x, (1 - 0.6 / 60) ** 60, 1e-9);
  near(box({ frictionAir: 0.01, start: spinning }).angularVelocity, (1 - 0.6 / 60) ** 60, 1e-9);
});

// Steps

test('timestep secret-step: speed changes first, so the shortfall gives the step', () => {
  const fall = box({ gravity: 1, count: 24 }).position.y / 100, time = 0.4;
  near((fall - (10 * time ** 2) / 2) / ((10 * time) / 2), 1 / 60, 1e-9);
});

test('docs, timestep free-play: a Runner takes 60 steps a second, or as its delta says', () => {
  for (const [options, rate] of [[{}, 60], [{ delta: 1000 / 240 }, 240]]) {
    for (const frameRate of [60, 144]) {
      // Its budget of real time for a frame is lifted, so that a busy machine changes nothing.
      const engine = Engine.create(), runner = Runner.create({ ...options, maxFrameTime: 1000 });
      let steps = 0;
      Events.on(engine, 'beforeUpdate', () => steps++);
      for (let frame = 1; frame <= 10 * frameRate; frame++) Runner.tick(runner, engine, (1000 * frame) / frameRate);
      near(steps / 10, rate, 0.01 * rate);
    }
  }
});

// Pins, and the damper

test('docs, damper matter: a pin leaks energy', () => {
  const free = { damping: 0, air_drag: 0, time: 60 };
  below(Math.max(...damper(free).states.slice(-180).map((state) => state.angle)), -1.4);
  near(tutor('damper', free).energy_left, 100, 2);
});

test('docs, snake matter: true inertia explodes a pin at 60 steps a second, but not at 240', () => {
  const bar = { inertia_scale: 1, damping: 2, air_drag: 0 }, fine = { ...bar, step_rate: 240 };
  assert(damper(bar).diverged);
  near(damper(fine).overshoot, tutor('damper', fine).overshoot, 2);
  for (const kp of [0.5, 8, 30]) below(20, snake({ lateral_drag: 51, inertia_scale: 1, kp }).fastest);
});

test('docs, damper pin and matter: the bars jam, unless they share a negative group', () => {
  below(-Math.PI / 2, Math.min(...damper({ group: 0 }).states.map((state) => state.angle))); // never hangs down
  below(50, damper({}).overshoot);
});

test("docs, damper mend: the recipe's damping is lost beside the air", () => {
  near(damper({ damping: 0 }).overshoot / damper({}).overshoot, 1, 0.03);
});

test('docs, damper mend and matter: with no air, a gain of 0.6 times 15 settles with no overshoot', () => {
  const mended = { damping: 15, air_drag: 0, clamp: 'exact' };
  near(damper(mended).settling_time, tutor('damper', mended).settling_time, 0.1);
  below(damper({ ...mended, damping: 15.6 }).overshoot, 1e-3);
  below(0.5, damper({ ...mended, damping: 12 }).overshoot);
});

test("docs, damper loose-clamp and matter: the recipe's clamp lets it blow up; the step squared does not", () => {
  for (const base of ['fixed', 'free']) {
    const strong = { base, gravity: 0, air_drag: 0, spin0: 5, damping: 500, time: 1 };
    assert(damper(strong).diverged);
    below(Math.max(...damper({ ...strong, clamp: 'exact' }).states.map((state) => Math.abs(state.spin))), 0.5);
  }
});

// The missile

test('docs, missile matter-js: converted as told, a free body follows mechtutor exactly', () => {
  for (const changes of [{}, { kp: 0.6, lateral_drag: 5 }, { thrust: 1, kd: 0.03, inertia_scale: 1 }]) {
    const there = missile({ ...changes, time: 4 }), here = tutor('missile', { ...changes, time: 4, hit_radius: 0 });
    near(si.distance(there, here), 0, 1e-6);
  }
});

test('docs, missile recipe: out of the world nothing moves, and frictionAngular does nothing', () => {
  near(si.distance(missile({ inWorld: false }), { x: 0, y: 0 }), 0, 0);
  assert.deepStrictEqual(missile({ options: { frictionAngular: 0.05 } }), missile({}));
});

test('docs, missile recipe and orbit: it misses by 1.5 m and circles 11 m out; less thrust and fins hit', () => {
  near(missile({}).closest, 1.5, 0.05);
  near(missile({ time: 60 }).distance, 11, 0.5);
  below(1, missile({ air_drag: 3 }).closest);
  below(missile({ thrust: 1, kd: 0.03, lateral_drag: 5, inertia_scale: 1 }).closest, 0.1);
});

// The arm

test('docs, arm links: it jams unless the base is in the group', () => {
  below(1, arm({ baseGroup: 0, time: 30 }).tip_error);
});

test("docs, arm recipe: the pins brake the recipe's arm, which whirls with true ones", () => {
  near(arm({ time: 30 }).settling_time, 14, 1);
  below(1, tutor('arm').tip_error);
});

test('docs, arm mend and matter: with more damping it follows mechtutor, and sags until its weight is held', () => {
  for (const drive of ['link', 'joint']) {
    for (const changes of [{ kd: 10, time: 12 }, { kd: 100 }, { kd: 60, gravity_comp: 'on' }]) {
      const there = arm({ drive, ...changes }), here = tutor('arm', { drive, ...changes });
      near(there.tip_error, here.tip_error, 0.003);
      near(there.settling_time / here.settling_time, 1, 0.3);
    }
  }
  near(arm({ kd: 100 }).tip_error, 0.095, 0.001);
});

test("docs, arm on-the-base: the recipe's solver turns the arm to NaN, and atan2 does not", () => {
  assert(Number.isNaN(arm({ target_x: 0, target_y: 0, solver: 'recipe' }).tip_error));
  assert(Number.isFinite(arm({ target_x: 0, target_y: 0 }).tip_error));
});

test('docs, arm teleport: setAngle fights the pins and misses, and does not cross a wall', () => {
  const reach = { drive: 'teleport', target_x: 2.5, target_y: 1 };
  below(1, arm(reach).tip_error);
  below(arm({ ...reach, wallAt: 1.8 }).tip_x, 1.8);
});

// The archerfish

function shot(aim, changes = {}) {
  const here = tutor('archerfish', { aim });
  return archerfish({ launch: { x: here.launch_vx, y: here.launch_vy }, ...changes });
}

test('docs, archerfish recipe and units: it misses by 2.89 m, and by much less with the right gravity', () => {
  near(shot('recipe').miss, 2.89, 0.005);
  assert(!shot('vacuum').hit);
  below(shot('vacuum').miss, 2.89 / 4);
});

test('archerfish drag: density does not change the flight', () => {
  assert.deepStrictEqual(shot('vacuum', { density: 0.01 }).path.map((at) => at.y.toFixed(9)),
    shot('vacuum').path.map((at) => at.y.toFixed(9)));
});

test("docs, archerfish matter: the launch from the engine's own update is on the target at step 45", () => {
  near(si.distance(shot('drag', { target_x: -9 }).path[44], { x: 4, y: 3.5 }), 0, 1e-6);
  assert(shot('drag').hit);
});

test('docs, archerfish knock: an insect created static turns NaN; one made static later does not', () => {
  assert(Number.isNaN(shot('drag', { createdStatic: true }).insect.x));
  assert(Number.isFinite(shot('drag').insect.x));
});

test('docs, archerfish knock: the force never acts, and only the collision moves the insect', () => {
  assert.deepStrictEqual(shot('drag', { knock: 'force' }).insect, shot('drag').insect);
  near(shot('drag', { knock: 'force' }).knock_speed, 1.79, 0.005);
  near(shot('drag', { knock: 'force', isSensor: true }).knock_speed, 0, 0);
});

test('docs, archerfish knock: setVelocity conserves momentum only if the drop is a sensor', () => {
  const sensor = shot('drag', { knock: 'momentum', isSensor: true });
  near(sensor.knock_speed, sensor.conserving, 1e-9);
  near(sensor.knock_speed, 1.285, 0.0005);
  near(shot('drag', { knock: 'momentum' }).knock_speed, 2.6, 0.005);
});

test('archerfish matter: past 32 px a step, a drop aimed dead on can jump the insect', () => {
  const alwaysHits = (pxPerStep) => Array.from({ length: 40 }, (_, i) => 0.5 + i / 100).every((y) =>
    archerfish({ gravity: 0, air_drag: 0, target_x: 0, target_y: y, launch: { x: 0, y: 0.6 * pxPerStep }, time: 0.1 }).hit);
  assert(alwaysHits(30));
  assert(!alwaysHits(33));
});

// The snake

const GRIP = { lateral_drag: 51 };

test("docs, snake units: the recipe's grip explodes; it copes until a step takes twice the slide", () => {
  below(1e6, snake({ time: 0.1 }).fastest);
  below(snake({ lateral_drag: 115 }).fastest, 1);
  below(20, snake({ lateral_drag: 125 }).fastest);
});

test('docs, snake mend and matter: converted as told, it crawls as in mechtutor', () => {
  for (const changes of [GRIP, { ...GRIP, kp: 20 }, { ...GRIP, kp: 30 }, { ...GRIP, kp: 80, kd: 0.1, phase: 0.3 }]) {
    near(snake(changes).speed / tutor('snake', changes).speed, 1, 0.03);
  }
  near(snake({ lateral_drag: 0 }).speed, 0, 1e-9);
});

test("docs, snake damping-sign: at the recipe's gain the wrong sign hardly shows", () => {
  near(snake({ ...GRIP, kd: -1 / 60 }).speed / snake(GRIP).speed, 1, 0.02);
});

test('docs, snake phase and matter: kp 100 thrashes at 60 steps a second, and crawls at 240', () => {
  const stiff = { ...GRIP, kp: 100, kd: 0.1, phase: 0.3 }, fine = { ...stiff, step_rate: 240 };
  const here = tutor('snake', { ...fine, inertia_scale: 1 }).speed;
  near(here, 1.75, 0.005);
  below(20, snake(stiff).fastest);
  near(snake(fine).speed, 1.73, 0.005);
  near(snake({ ...fine, inertia_scale: 1 }).speed, here, 0.01);
});

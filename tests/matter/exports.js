// Runs exported programs in Matter.js, and compares them with the tutor.
// Usage: node exports.js SOLUTIONS RANDOM_CASES. SOLUTIONS has a `mechtutor run` command a line.
'use strict';
const assert = require('node:assert');
const { spawnSync } = require('node:child_process');
const { readFileSync } = require('node:fs');
const test = require('node:test');
const Matter = require('matter-js');

const solutions = readFileSync(process.argv[2], 'utf8').trim().split('\n')
  .map((line) => line.split(' ').slice(2));
const RANDOM_CASES = Number(process.argv[3]);

function mechtutor(...args) {
  const result = spawnSync(process.env.MECHTUTOR, args, { encoding: 'utf8', maxBuffer: 1e8 });
  assert.strictEqual(result.status, 0, result.stderr);
  return result;
}

// The program runs in this process, which saves loading Matter.js each time.
function both(args) {
  const { stdout: text, stderr: warnings } = mechtutor('export', ...args);
  let matter;
  const log = (json) => (matter = JSON.parse(json));
  const inside = new Function('require', 'console', `${text}; return { createModel, stepMs };`)(require, { log });
  const tutor = JSON.parse(mechtutor('run', ...args, '--format', 'json').stdout);
  return { args, text, warnings, matter, tutor, ...inside };
}

const gap = ({ matter, tutor }, x, y) =>
  Math.hypot(matter.final[x] - tutor.final[x], matter.final[y] - tutor.final[y]);
const share = ({ matter, tutor }, name, least) =>
  Math.abs(matter.metrics[name] - tutor.metrics[name]) / Math.max(tutor.metrics[name], least);

// The largest gap in the bar's angle at any step, over all the angle that the tutor's bar covers.
function swingGap({ args, createModel, stepMs }) {
  const [names, ...rows] = mechtutor('run', ...args, '--format', 'csv').stdout.trim().split('\n')
    .map((line) => line.split(','));
  const column = names.findIndex((name) => /^angle\b/.test(name)), model = createModel();
  const angles = rows.map((row) => Number(row[column]));
  const gaps = angles.map((angle) => {
    const off = Math.abs(model.read().angle - angle);
    Matter.Engine.update(model.engine, stepMs());
    return off;
  });
  return Math.max(...gaps) / Math.max(Math.max(...angles) - Math.min(...angles), 1e-3);
}

// `error` must not pass `limit`. `ranges` are for the random cases: two ends, or a string of choices.
const scenes = {
  damper: {
    limit: 0.05,
    error: swingGap,
    ranges: { damping: [0.5, 12], gravity: [2, 15], air_drag: [0, 1], angle0: [-1, 1.4], spin0: [-5, 5],
      base: 'fixed fixed free', base_spin0: [-3, 3], clamp: 'off recipe exact', inertia_scale: [1, 4],
      step_rate: '60 240 240 480' },
  },
  missile: {
    limit: 0.01,
    error: (run) => Math.max(gap(run, 'x', 'y'), gap(run, 'goal_x', 'goal_y'), share(run, 'hit', 1)),
    ranges: { kp: [0.05, 1], kd: [0.01, 0.15], thrust: [0.5, 8], lateral_drag: [0, 20], air_drag: [0, 3],
      heading0: [-3, 3], wrap: 'on on off', target_x: [-6, 6], target_y: [-4, 4], target_speed: [0, 1.5],
      target_heading: [-3, 3], hit_radius: [0.05, 0.5], guidance: 'pursuit intercept',
      inertia_scale: [1, 4], step_rate: '60 240 480' },
  },
  arm: {
    limit: 0.05, // of a crate's travel; else of the tip's error, or of 4 cm where that is less
    error: (run) => (run.tutor.final.crate_travel ? Math.abs(run.matter.final.crate_travel / run.tutor.final.crate_travel - 1)
      : gap(run, 'tip_x', 'tip_y') / Math.max(run.tutor.metrics.tip_error, 0.04)),
    ranges: { kp: [150, 1500], kd: [10, 110], l1: [1, 2], l2: [1.25, 2], target_x: [-3, 3], target_y: [-2, 3],
      elbow: 'up down', gravity_comp: 'off on', gravity: [0, 12], air_drag: [0, 1],
      drive: 'joint joint joint link teleport', aim: 'target target angles', shoulder_set: [-1, 3],
      elbow_set: [-2, 2], target_speed: '0 0 0.1', shove: '0 0 20', shoulder0: [1, 2], elbow0: [-1, 1],
      inertia_scale: [1, 4], step_rate: '240 480' },
  },
  archerfish: {
    limit: 0.01,
    error: (run) => Math.max(gap(run, 'drop_x', 'drop_y'), gap(run, 'insect_x', 'insect_y'), share(run, 'hit', 1)),
    ranges: { target_x: [-1.5, 1.5], target_y: [0.1, 1.5], flight_time: [0.1, 0.8], air_drag: [0, 2],
      gravity: [5, 15], eye_depth: [0, 0.3], n_water: [1, 1.6], aim: 'drag drag drag drag vacuum straight recipe',
      sight: 'corrected corrected corrected corrected naive recipe', drop_radius: [0.001, 0.01],
      insect_radius: [0.003, 0.05], drop_mass: [5, 200], insect_mass: [5, 200], boost: '1 1 1.02',
      knock: 'momentum momentum recipe', step_rate: '60 240 480' },
  },
  snake: {
    limit: 0.05, // of the speed, or of 0.1 m/s where it is slower than that
    error: (run) => share(run, 'speed', 0.1),
    ranges: { links: '4 7 10 14', amplitude: [0.2, 0.9], frequency: [2, 7], phase: [-1.4, 1.4],
      steer: [-0.1, 0.1], kp: [4, 100], kd: [0.05, 0.4], lateral_drag: [10, 150], air_drag: [1, 5],
      navigate: 'off off on', goal_x: [10, 30], goal_y: [-10, 10], inertia_scale: [1, 4] },
  },
};

const sets = (settings) => settings.split(' ').flatMap((setting) => ['--set', setting]);

function randomCases(scene, ranges) {
  let seed = 20240;
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const pick = (list) => list[Math.floor(random() * list.length)];
  const value = (range) => (typeof range === 'string' ? pick(range.split(' '))
    : (range[0] + random() * (range[1] - range[0])).toFixed(4));
  return Array.from({ length: RANDOM_CASES }, () =>
    [scene, ...sets(Object.entries(ranges).map(([name, range]) => `${name}=${value(range)}`).join(' '))]);
}

function agree(context, runs, { limit, error }) {
  const errors = runs.map(error);
  context.diagnostic(`worst of ${runs.length}: ${Math.max(...errors).toPrecision(2)}`);
  runs.forEach((run, i) => assert(errors[i] <= limit && run.matter.status === 'ok', `${errors[i]}: ${run.args.join(' ')}`));
}

for (const [scene, check] of Object.entries(scenes)) {
  test(`${scene}: it runs as a program, and prints the tutor's signals`, () => {
    const run = both([scene, '--time', '0.2']);
    const { stdout, stderr } = spawnSync(process.execPath, { input: run.text, encoding: 'utf8' });
    assert.strictEqual(stderr, '');
    const signals = Object.entries(JSON.parse(stdout).final);
    assert(signals.length >= 4);
    for (const [name, value] of signals)
      assert(Math.abs(value - run.tutor.final[name]) <= 0.01 * Math.max(1, Math.abs(value)), name);
  });

  test(`${scene}: the defaults agree`, (context) => {
    const run = both([scene]);
    agree(context, [run], check);
    assert.strictEqual(run.warnings, '');
  });

  test(`${scene}: each challenge's solution agrees`, (context) => {
    const cases = solutions.filter(([name]) => name === scene);
    assert(cases.length > 0);
    agree(context, cases.map(both), check);
  });

  test(`${scene}: random settings agree unless they come with a warning, and most do not`, (context) => {
    // A warning that is only passed on from the tutor's run is no excuse for a difference.
    const silent = randomCases(scene, check.ranges).map(both).filter((run) => run.warnings.split('\n')
      .every((line) => !line || run.tutor.warnings.some((text) => line.endsWith(`warning: ${text}`))));
    agree(context, silent, check);
    assert(silent.length > RANDOM_CASES / 2);
  });
}

const MOTOR = { anti_windup: 'off on', seed: '0 1 2 77 1000000000' };
const realMotors = {
  missile: { ...scenes.missile.ranges, ...MOTOR, kp: [0.1, 0.3], kd: [0.02, 0.04], ki: [0, 0.3],
    torque_limit: [0.01, 0.3], delay: [0, 0.04], noise: [0, 0.005], filter: [0, 0.02], disturbance: [-0.005, 0.005] },
  arm: { ...scenes.arm.ranges, ...MOTOR, kp: [300, 800], kd: [50, 90], l1: [1, 1.5], l2: [1.25, 1.5], ki: [0, 400],
    torque_limit: [200, 600], delay: [0, 0.005], noise: [0, 0.001], filter: [0, 0.004], payload: [0, 3],
    link_density: [1.5, 2.5], link_width: [0.1, 0.3] },
};

for (const [scene, ranges] of Object.entries(realMotors))
  test(`${scene}: with real motors, random settings agree`, (context) => {
    const silent = randomCases(scene, ranges).map(both).filter((run) => !/Matter/.test(run.warnings));
    agree(context, silent, scenes[scene]);
    assert(silent.length > RANDOM_CASES / 2);
  });

// With no gains and no gravity nothing moves, so the sensors give only their noise.
test('a seed gives each sensor the same noise as in the tutor', () => {
  const axes = [['missile', 'thrust=0', 0, 'sensed_heading', 'sensed_spin'],
    ['arm', 'gravity=0 shoulder0=0', 0, 'shoulder_sensed_angle', 'shoulder_sensed_spin'],
    ['arm', 'gravity=0 shoulder0=0', 1, 'elbow_sensed_angle', 'elbow_sensed_spin']];
  for (const [scene, still, axis, angle, spin] of axes)
    for (const seed of [0, 1, 1e9]) {
      const { text, tutor } = both([scene, '--time', '1', ...sets(`${still} kp=0 kd=0 noise=0.01 filter=0.02 seed=${seed}`)]);
      const { createMotor, readSensor } =
        new Function('require', 'console', `${text}; return { createMotor, readSensor };`)(require, { log() {} });
      const motor = createMotor(axis), last = Array.from({ length: 241 }, () => readSensor(motor, 0, 0)).pop();
      assert(Math.abs(last.angle / tutor.final[angle] - 1) < 1e-6, `${angle}, seed ${seed}`);
      assert(Math.abs(last.spin / tutor.final[spin] - 1) < 1e-6, `${spin}, seed ${seed}`);
    }
});

// On its way, to 5% of how far the tip has come; at the end, to the preset's tolerance.
test('arm: the desk arm agrees, bare and with all of its troubles', (context) => {
  for (const settings of ['payload=0', 'payload=0.1', 'payload=0.1 ki=4 delay=0.002 noise=0.0005 filter=0.002 ' +
    'torque_limit=1 anti_windup=on'])
    for (const time of ['0.4', '6']) {
      const run = both(['arm', '--preset', 'desk', '--time', time, ...sets(settings)]);
      const come = Math.hypot(run.tutor.final.tip_x, run.tutor.final.tip_y - 0.45);
      context.diagnostic(`${gap(run, 'tip_x', 'tip_y').toPrecision(2)} m after ${time} s`);
      assert(gap(run, 'tip_x', 'tip_y') < (time === '6' ? 0.002 : 0.05 * come), settings);
      assert.doesNotMatch(run.warnings, /carried/);
    }
});

const ARM_AT_WALL = 'obstacle=wall gravity_comp=on target_x=1 target_y=1 target_speed=0.3 shoulder0=1.87 elbow0=-2.16';
const ARM_AT_CRATE = 'obstacle=crate gravity_comp=on target_x=1.7 target_y=0.5 target_speed=0.15 kp=1000 ' +
  'crate_mass=3 shoulder0=1.23 elbow0=-1.89';

test('arm: the wall, whose face is at 1.6 m, stops the motors but not a teleport', (context) => {
  const { matter, warnings } = both(['arm', ...sets(ARM_AT_WALL)]);
  context.diagnostic(`tip_x ${matter.final.tip_x}`);
  assert(matter.final.goal_x > 2.5 && matter.final.tip_x > 1.5 && matter.final.tip_x < 1.61);
  assert.match(warnings, /obstacle=wall/);
  assert(both(['arm', ...sets(`${ARM_AT_WALL} drive=teleport`)]).matter.final.tip_x > 2.5);
});

test("arm: it pushes the lesson's crate as far as in the tutor", (context) => {
  const run = both(['arm', ...sets(ARM_AT_CRATE)]);
  assert(run.matter.final.crate_travel > 0.5);
  agree(context, [run], scenes.arm);
  assert.match(run.warnings, /crate_mass/);
});

test('archerfish: the insect falls into the water, even from a drop that crosses it within a step', () => {
  for (const settings of ['step_rate=240', 'step_rate=60 flight_time=0.105'])
    assert.strictEqual(both(['archerfish', ...sets(settings)]).matter.final.insect_y, 0);
});

test('the tuned snake crawls at its speed', (context) =>
  agree(context, [both(['snake', ...sets('kp=100 phase=0.3')])], scenes.snake));

test('runs that Matter.js changes a lot come with a warning that names a setting', () => {
  const cases = [[['damper', ...sets('damping=0')], /damping/], [['arm', '--preset', 'recipe'], /kd/],
    [['snake', ...sets('inertia_scale=0.02 kp=2 kd=0.003')], /inertia_scale/]];
  for (const [args, name] of cases) {
    const run = both(args);
    assert(scenes[args[0]].error(run) > 0.05);
    assert.match(run.warnings, name);
  }
});

test('a run that blows up says so, and keeps its last good figures', () => {
  const { matter } = both(['snake', '--preset', 'recipe']);
  assert.strictEqual(matter.status, 'diverged');
  assert(Object.values(matter.final).every(Number.isFinite));
});

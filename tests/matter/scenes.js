// The five scenes in Matter.js. Each takes changes to its `recipe` preset, under mechtutor's names,
// and returns mechtutor's metrics. A name in camel case is a matter of set-up that it does not have.
'use strict';
const { Bodies, Body, Composite, Events, Vector } = require('matter-js');
const si = require('./si');

const MATTER = { step_rate: 60, inertia_scale: 4 };
const last = (list) => list[list.length - 1];

// Until `gaps` stays within `band`; NaN if that is not before the last tenth of the run.
function settlingTime(gaps, band, p) {
  const time = (gaps.map((gap) => gap <= band).lastIndexOf(false) + 1) / p.step_rate;
  return time < 0.9 * p.time ? time : NaN;
}

function damper(changes) {
  const p = { ...MATTER, time: 8, gravity: 10, damping: 1 / 12, air_drag: 0.6, clamp: 'recipe',
    angle0: 0, spin0: 0, base: 'fixed', group: -1, ...changes };
  const engine = si.world(p.gravity), collisionFilter = { group: p.group };
  const base = si.addBox(engine, { x: 0, y: 0 }, 2, 0.2, p, { isStatic: p.base === 'fixed', collisionFilter });
  const centre = { x: 0.6 * Math.cos(p.angle0), y: 0.6 * Math.sin(p.angle0) };
  const bar = si.addBox(engine, centre, 1.5, 0.2, p, { angle: -p.angle0, collisionFilter });
  si.addPin(engine, base, 0, bar, -0.6);
  Body.setAngularVelocity(bar, -p.spin0 / 60);
  Body.setVelocity(bar, { x: (-p.spin0 * centre.y) / si.SPEED, y: (-p.spin0 * centre.x) / si.SPEED });
  const step = 1000 / p.step_rate, aboutPin = bar.inertia + bar.mass * 60 ** 2;
  const reduced = 1 / (1 / aboutPin + base.inverseInertia);
  const most = { off: Infinity, recipe: bar.inertia / step, exact: reduced / step ** 2 }[p.clamp];
  const states = si.run(engine, p, () => {
    const torque = Math.min(0.6 * p.damping, most) * (bar.angularVelocity - base.angularVelocity);
    bar.torque -= torque;
    base.torque += torque;
  }, () => ({ angle: si.angle(bar), spin: si.spin(bar) - si.spin(base) }));
  const past = states.map((state) => -Math.PI / 2 - state.angle); // past hanging straight down
  return {
    states,
    overshoot: (100 * Math.max(0, ...past)) / (Math.PI / 2),
    settling_time: settlingTime(past.map(Math.abs), (0.02 * Math.PI) / 2, p),
    diverged: !states.every((state) => Math.abs(state.spin) < 1000),
  };
}

function missile(changes) {
  const p = { ...MATTER, time: 6, kp: 0.15, kd: 1 / 15, thrust: 8, air_drag: 1.2, lateral_drag: 0,
    inWorld: true, options: {}, ...changes };
  const engine = si.world(0), target = { x: 4, y: -2 };
  const body = si.addBox(engine, { x: 0, y: 0 }, 0.3, 0.1, p, p.options);
  if (!p.inWorld) Composite.remove(engine.world, body);
  const path = si.run(engine, p, () => {
    const at = si.position(body);
    const error = si.wrap(Math.atan2(target.y - at.y, target.x - at.x) - si.angle(body));
    si.twist(body, p.kp * error - p.kd * si.spin(body));
    si.push(body, p.thrust, si.angle(body));
    si.grip(body, p.lateral_drag);
  }, () => si.position(body));
  const gaps = path.map((at) => si.distance(at, target));
  return { ...last(path), closest: Math.min(...gaps), distance: last(gaps) };
}

// The elbow-up solution for two links of 1.5 m. The recipe's divides by the distance.
function armAngles(target, solver) {
  const reach = Math.min(Math.hypot(target.x, target.y), 0.999 * 3);
  const elbow = -Math.acos(reach ** 2 / 4.5 - 1);
  const inner = solver === 'recipe' ? Math.acos(reach ** 2 / (3 * reach))
    : Math.atan2(-Math.sin(elbow), 1 + Math.cos(elbow));
  return { shoulder: Math.atan2(target.y, target.x) + inner, elbow };
}

function driveArm(upper, fore, goal, p) {
  const inertia = si.INERTIA * upper.inertia, dt = 1 / p.step_rate;
  const errors = [goal.shoulder - si.angle(upper), goal.elbow + si.angle(upper) - si.angle(fore)].map(si.wrap);
  const weight = p.gravity_comp === 'on' ? 3 * p.gravity : 0;
  si.twist(fore, 0.75 * weight * Math.cos(si.angle(fore)));
  si.twist(upper, 2.25 * weight * Math.cos(si.angle(upper)));
  if (p.drive === 'joint') {
    const elbow = p.kp * errors[1] - p.kd * (si.spin(fore) - si.spin(upper));
    si.twist(fore, elbow);
    si.twist(upper, p.kp * errors[0] - p.kd * si.spin(upper) - elbow);
  } else if (p.drive === 'link') {
    const P = (p.kp * dt ** 2) / inertia, D = (p.kd * dt) / inertia;
    [upper, fore].forEach((link, i) =>
      Body.setAngularVelocity(link, link.angularVelocity * (1 - D) - P * errors[i]));
  } else {
    Body.setAngle(upper, -goal.shoulder);
    Body.setAngle(fore, -goal.shoulder - goal.elbow);
  }
}

function arm(changes) {
  const p = { ...MATTER, time: 6, gravity: 10, drive: 'link', air_drag: 0.6, target_x: 0.5, target_y: 1.5,
    kp: 659.52, kd: 2.748, gravity_comp: 'off', wallAt: 0, baseGroup: -1, solver: 'atan2',
    ...changes };
  const engine = si.world(p.gravity), upright = { angle: -Math.PI / 2 };
  const base = Bodies.circle(0, 0, 10, { isStatic: true, collisionFilter: { group: p.baseGroup } });
  Composite.add(engine.world, base);
  const [upper, fore] = [0.75, 2.25].map((y) => si.addBox(engine, { x: 0, y }, 1.5, 0.2, p, upright));
  si.addPin(engine, base, 0, upper, -0.75);
  si.addPin(engine, upper, 0.75, fore, -0.75);
  if (p.wallAt) {
    si.addBox(engine, { x: p.wallAt, y: 0 }, 0.2, 8, p, { isStatic: true, collisionFilter: { group: 0 } });
  }
  const target = { x: p.target_x, y: p.target_y };
  const tips = si.run(engine, p, () => {
    driveArm(upper, fore, armAngles(target, p.solver), p);
  }, () => {
    const at = si.position(fore);
    return { x: at.x + 0.75 * Math.cos(si.angle(fore)), y: at.y + 0.75 * Math.sin(si.angle(fore)) };
  });
  return {
    tip_x: last(tips).x,
    tip_error: si.distance(last(tips), target),
    settling_time: settlingTime(tips.map((tip) => si.distance(tip, last(tips))), 0.02, p),
  };
}

// What the collision event does to the insect once it is free.
const knocks = {
  none() {},
  force(insect, drop) {
    Body.applyForce(insect, insect.position, { x: 0.002 * drop.velocity.x, y: 0.002 * drop.velocity.y });
  },
  momentum(insect, drop) {
    const share = drop.mass / (drop.mass + insect.mass);
    Body.setVelocity(insect, { x: share * drop.velocity.x, y: share * drop.velocity.y });
  },
};

// Fires at `launch`, in m/s. The drop is taken out of the world as it hits.
function archerfish(changes) {
  const p = { ...MATTER, time: 1.6, gravity: 10, air_drag: 0.3, target_x: 4, target_y: 3.5, density: 0.001,
    knock: 'none', isSensor: false, createdStatic: false, ...changes };
  const engine = si.world(p.gravity), target = { x: p.target_x, y: p.target_y }, perch = si.px(target.x, target.y);
  const insect = Bodies.circle(perch.x, perch.y, 10, { isStatic: p.createdStatic });
  Body.setStatic(insect, true);
  const drop = Bodies.circle(0, 0, 6,
    { frictionAir: p.air_drag / 60, restitution: 0.1, density: p.density, isSensor: p.isSensor });
  Composite.add(engine.world, [insect, drop]);
  Body.setVelocity(drop, { x: p.launch.x / si.SPEED, y: -p.launch.y / si.SPEED });
  const result = { hit: false };
  Events.on(engine, 'collisionStart', () => {
    Body.setStatic(insect, false);
    result.hit = true;
    result.conserving = (drop.mass * si.SPEED * Vector.magnitude(drop.velocity)) / (drop.mass + insect.mass);
    knocks[p.knock](insect, drop);
    Composite.remove(engine.world, drop);
  });
  result.path = si.run(engine, p, () => {
    if (result.hit && !('knock_speed' in result)) result.knock_speed = si.SPEED * insect.speed;
  }, () => si.position(drop));
  return { ...result, insect: si.position(insect), miss: Math.min(...result.path.map((at) => si.distance(at, target))) };
}

function snake(changes) {
  const p = { ...MATTER, time: 12, amplitude: 0.6, frequency: 4, phase: 0.8, kp: 8, kd: 1 / 60, air_drag: 3,
    lateral_drag: 14167, ...changes };
  const engine = si.world(0);
  const links = Array.from({ length: 10 }, (_, i) => si.addBox(engine, { x: 0.4 * i, y: 0 }, 0.4, 0.12, p));
  links.slice(1).forEach((link, i) => si.addPin(engine, links[i], 0.2, link, -0.2));
  const mean = (axis) => links.reduce((sum, link) => sum + si.position(link)[axis], 0) / links.length;
  const states = si.run(engine, p, (time) => {
    links.forEach((link) => si.grip(link, p.lateral_drag));
    links.slice(1).forEach((link, i) => {
      const goal = p.amplitude * Math.sin(p.frequency * time + i * p.phase);
      const bend = si.wrap(si.angle(link) - si.angle(links[i]));
      const torque = p.kp * (goal - bend) - p.kd * (si.spin(link) - si.spin(links[i]));
      si.twist(link, torque);
      si.twist(links[i], -torque);
    });
  }, () => ({ x: mean('x'), y: mean('y'), fastest: si.SPEED * Math.max(...links.map((link) => link.speed)) }));
  return {
    speed: si.distance(last(states), states[states.length / 2 - 1]) / (p.time / 2),
    fastest: Math.max(...states.map((state) => state.fastest)), // m/s, of any link
  };
}

module.exports = { damper, missile, arm, archerfish, snake };

// Matter.js driven in SI units, with y up, by the conversions of docs/matter.md and no others.
'use strict';
const { Bodies, Body, Composite, Constraint, Engine, Events } = require('matter-js');

const PX = 100; // to the metre
const SPEED = 0.6; // m/s in 1 px a step
const FORCE = 10000; // N in a force of 1
const TORQUE = 100; // N m in a torque of 1
const INERTIA = 1e-4; // kg m^2 in an inertia of 1

const px = (x, y) => ({ x: PX * x, y: -PX * y });
const position = (body) => ({ x: body.position.x / PX, y: -body.position.y / PX });
const velocity = (body) => ({ x: SPEED * body.velocity.x, y: -SPEED * body.velocity.y });
const angle = (body) => -body.angle;
const spin = (body) => -60 * body.angularVelocity;
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const wrap = (turn) => Math.atan2(Math.sin(turn), Math.cos(turn));

function world(gravity) {
  return Engine.create({ gravity: { y: gravity / 10 } });
}

// `p` gives air_drag and inertia_scale. Boxes share a negative group unless `options` says not.
function addBox(engine, centre, length, width, p, options = {}) {
  const at = px(centre.x, centre.y);
  const body = Bodies.rectangle(at.x, at.y, PX * length, PX * width,
    { frictionAir: p.air_drag / 60, collisionFilter: { group: -1 }, ...options });
  if (!body.isStatic) Body.setInertia(body, (body.inertia * p.inertia_scale) / 4);
  Composite.add(engine.world, body);
  return body;
}

// The point that is `along` metres ahead of a body's centre, as an offset in px.
const ahead = (body, along) => px(along * Math.cos(angle(body)), along * Math.sin(angle(body)));

function addPin(engine, bodyA, alongA, bodyB, alongB) {
  Composite.add(engine.world, Constraint.create(
    { bodyA, bodyB, pointA: ahead(bodyA, alongA), pointB: ahead(bodyB, alongB), length: 0, stiffness: 1 }));
}

function twist(body, torque) {
  body.torque -= torque / TORQUE;
}

function push(body, force, direction) {
  Body.applyForce(body, body.position,
    { x: (force * Math.cos(direction)) / FORCE, y: (-force * Math.sin(direction)) / FORCE });
}

// Fins and scales: a force of -m `rate` times the sideways velocity.
function grip(body, rate) {
  const left = angle(body) + Math.PI / 2, v = velocity(body);
  push(body, -body.mass * rate * (v.x * Math.cos(left) + v.y * Math.sin(left)), left);
}

// Calls control(t) before each step, and returns what measure() gives after each.
function run(engine, p, control, measure) {
  Events.on(engine, 'beforeUpdate', (event) => control((event.timestamp - event.delta) / 1000));
  return Array.from({ length: Math.round(p.time * p.step_rate) }, () => {
    Engine.update(engine, 1000 / p.step_rate);
    return measure();
  });
}

module.exports = {
  SPEED, INERTIA, px, position, velocity, angle, spin, distance, wrap,
  world, addBox, addPin, twist, push, grip, run,
};

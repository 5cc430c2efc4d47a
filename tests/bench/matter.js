// The benchmark's snake and bar on Matter.js, with its default solver, at 100 px to the metre.
// Usage: node matter.js snake|bar
'use strict';
const { Bodies, Body, Composite, Constraint, Engine } = require('matter-js');

const engine = Engine.create();

/**
 * Matter.js makes every inertia four times the true one; this puts it right.
 * @param {number} x @param {number} length @param {number} width @param {number} airDrag 1/s
 * @returns {Matter.Body}
 */
function addBox(x, length, width, airDrag) {
  const options = { frictionAir: airDrag / 60, collisionFilter: { group: -1 } };
  const body = Bodies.rectangle(x, 0, length, width, options);
  Body.setInertia(body, body.inertia / 4);
  Composite.add(engine.world, body);
  return body;
}

/** @param {Matter.IConstraintDefinition} ends @returns {void} */
function addPin(ends) {
  Composite.add(engine.world, Constraint.create({ ...ends, length: 0, stiffness: 1 }));
}

/** @param {Matter.Body[]} links @param {number} time s @returns {void} */
function drive(links, time) {
  links.forEach((link, i) => {
    const normal = { x: -Math.sin(link.angle), y: Math.cos(link.angle) };
    const sideways = 0.6 * (link.velocity.x * normal.x + link.velocity.y * normal.y);
    const force = (-0.48 * 51 * sideways) / 10000;
    Body.applyForce(link, link.position, { x: normal.x * force, y: normal.y * force });
    const next = links[i + 1];
    if (!next) return;
    const error = 0.6 * Math.sin(4 * time + 0.8 * i) - (next.angle - link.angle);
    const motor = (8 * error - 0.1 * 60 * (next.angularVelocity - link.angularVelocity)) / 100;
    link.torque -= motor;
    next.torque += motor;
  });
}

/** @returns {number} m/s */
function snakeSpeed() {
  const links = Array.from({ length: 10 }, (_, i) => addBox(40 * i, 40, 12, 3));
  links.slice(1).forEach((bodyB, i) =>
    addPin({ bodyA: links[i], bodyB, pointA: { x: 20, y: 0 }, pointB: { x: -20, y: 0 } }));
  /** @type {(axis: 'x' | 'y') => number} */
  const centre = (axis) => links.reduce((sum, link) => sum + link.position[axis], 0) / 1000;
  engine.gravity.y = 0;
  let halfway = [0, 0];
  for (let step = 0; step < 240 * 600; step++) {
    if (step === 240 * 300) halfway = [centre('x'), centre('y')];
    drive(links, step / 240);
    Engine.update(engine, 1000 / 240);
  }
  return Math.hypot(centre('x') - halfway[0], centre('y') - halfway[1]) / 300;
}

/** @returns {number} per cent of its first height, over one more swing after the minute */
function barHeight() {
  const bar = addBox(60, 150, 20, 0);
  addPin({ pointA: { x: 0, y: 0 }, bodyB: bar, pointB: { x: -60, y: 0 } });
  engine.gravity.y = 0.981;
  let highest = -1;
  for (let step = 1; step <= 60 * 63; step++) {
    Engine.update(engine, 1000 / 60);
    if (step >= 60 * 60) highest = Math.max(highest, -Math.sin(bar.angle));
  }
  return 100 * (1 + highest);
}

console.log('result', (process.argv[2] === 'bar' ? barHeight() : snakeSpeed()).toFixed(6));

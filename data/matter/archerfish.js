/* global ORIGIN, polar, scale, positionOf, velocityOf, setVelocity, place, createEngine */
/* global createDisc, addDisc, pathTouches, afterStep */
/* exported createModel */
// ---- The laws ----------------------------------------------------------------------------------

// From the origin, x = vx t and y = vy t - g t^2 / 2. Solve for vx and vy.
/** @type {(target: Vec, time: number, gravity: number) => Vec} */
function launchVacuum(target, time, gravity) {
  return { x: target.x / time, y: target.y / time + (gravity * time) / 2 };
}

// Matter's own step for one coordinate: the velocity first, then the position.
/** @type {(now: object, acceleration: number, airDrag: number, dt: number) => object} */
function eulerStep(now, acceleration, airDrag, dt) {
  const velocity = now.velocity * (1 - airDrag * dt) + acceleration * dt;
  return { position: now.position + velocity * dt, velocity };
}

// The step is linear, so the drop ends at v * carried - fallen. Step one drop thrown at 1 m/s with
// no gravity, and one let fall from rest. The last step may count only in part.
/** @type {(target: Vec, time: number, gravity: number, airDrag: number, dt: number) => Vec} */
function launchDrag(target, time, gravity, airDrag, dt) {
  let thrown = { position: 0, velocity: 1 }, dropped = { position: 0, velocity: 0 };
  const steps = Math.ceil(time / dt), over = steps * dt - time;
  for (let i = 0; i < steps; i++) {
    thrown = eulerStep(thrown, 0, airDrag, dt);
    dropped = eulerStep(dropped, gravity, airDrag, dt);
  }
  const carried = thrown.position - thrown.velocity * over;
  const fallen = dropped.position - dropped.velocity * over;
  return { x: target.x / carried, y: (target.y + fallen) / carried };
}

// sin(air) = n sin(water), both angles from the vertical.
/** @type {(angleInAir: number, nWater: number) => number} */
function snell(angleInAir, nWater) {
  return Math.asin(Math.sin(angleInAir) / nWater);
}

// The two stick together, and leave with the total momentum over the total mass.
/** @type {(massA: number, velocityA: Vec, massB: number, velocityB: Vec) => Vec} */
function impact(massA, velocityA, massB, velocityB) {
  const momentum = Matter.Vector.add(scale(velocityA, massA), scale(velocityB, massB));
  return scale(momentum, 1 / (massA + massB));
}

// ---- The model. The water is y < 0, and the fish's mouth is at the origin ----------------------

const MG = 1e-6; // kg

// Where the insect seems to be. Bisection finds the ray that joins it to the eye.
/** @type {(perch: Vec) => Vec} */
function imageOf(perch) {
  const depth = settings.eye_depth;
  let low = -Math.PI / 2, high = Math.PI / 2, inWater = 0;
  for (let i = 0; i < 60; i++) {
    const inAir = (low + high) / 2;
    inWater = snell(inAir, settings.n_water);
    if (perch.y * Math.tan(inAir) + depth * Math.tan(inWater) < perch.x) low = inAir;
    else high = inAir;
  }
  const seen = polar(Math.hypot(perch.x, perch.y + depth), Math.PI / 2 - inWater);
  return { x: seen.x, y: seen.y - depth };
}

// A game knows the true position. The common recipe "corrects" it, which moves it to the image.
/** @type {(perch: Vec) => Vec} */
function sighted(perch) {
  if (settings.sight === 'corrected') return perch;
  if (settings.sight === 'naive') return imageOf(perch);
  const bent = snell(Math.atan2(perch.x, perch.y), settings.n_water);
  return { x: Math.tan(bent) * (perch.y + settings.eye_depth), y: perch.y };
}

/* heart */
// The common recipe takes gravity per ms^2 for gravity per step^2.
/** @type {(aim: Vec) => Vec} */
function launch(aim) {
  const time = settings.flight_time, g = settings.gravity;
  const dt = 1 / settings.step_rate;
  if (settings.aim === 'drag')
    return launchDrag(aim, time, g, settings.air_drag, dt);
  const allowed = { vacuum: g, straight: 0, recipe: g / (1000 / 60) ** 2 };
  return launchVacuum(aim, time, allowed[settings.aim]);
}

// Set the velocity: a force applied at the hit is cleared before it acts.
/** @type {(drop: Matter.Body, insect: Matter.Body) => void} */
function knock(drop, insect) {
  Matter.Body.setStatic(insect, false);
  const shared = impact(drop.mass, velocityOf(drop), insect.mass, ORIGIN);
  if (settings.knock === 'momentum') setVelocity(insect, shared);
}
/* end */

// Stops a body where its last step met the water.
/** @type {(body: Matter.Body) => void} */
function splash(body) {
  const at = positionOf(body), velocity = velocityOf(body);
  if (at.y >= 0) return;
  place(body, { x: at.x - (velocity.x * at.y) / velocity.y, y: 0 });
  Matter.Body.setStatic(body, true);
}

/** @type {() => object} */
function createModel() {
  const engine = createEngine(settings.gravity);
  const perch = { x: settings.target_x, y: settings.target_y };
  const velocity = scale(launch(sighted(perch)), settings.boost);
  // A solid drop would bounce the insect as well as knock it, so it is a sensor.
  const drop = addDisc(engine,
    { centre: ORIGIN, radius: settings.drop_radius, mass: MG * settings.drop_mass },
    { isSensor: true });
  const insect = addDisc(engine,
    { centre: perch, radius: settings.insect_radius, mass: MG * settings.insect_mass });
  Matter.Body.setStatic(insect, true); // one created with isStatic turns NaN when it is released
  setVelocity(drop, velocity);

  // A fast drop can jump the insect between two collision events, so cast a ray along each step.
  const reach = createDisc(perch, settings.drop_radius + settings.insect_radius);
  let from = ORIGIN, hit = false;
  afterStep(engine, () => {
    if (!hit && !drop.isStatic && pathTouches(from, positionOf(drop), reach)) {
      hit = true;
      knock(drop, insect);
      Matter.Composite.remove(engine.world, drop); // it now rides on the insect
    }
    from = positionOf(drop);
    splash(hit ? insect : drop);
  });

  /** @type {() => object} */
  function read() {
    const wet = positionOf(hit ? insect : drop), at = positionOf(insect);
    return { drop_x: wet.x, drop_y: wet.y, insect_x: at.x, insect_y: at.y };
  }

  const measure = () => ({ hit: Number(hit), launch_vx: velocity.x, launch_vy: velocity.y });
  return { engine, read, isOver: () => (hit ? insect : drop).isStatic, measure };
}

/* include units.js */

/* include discs.js */

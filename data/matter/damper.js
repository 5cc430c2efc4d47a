/* global ORIGIN, JOINED, polar, angleOf, spinOf, setSpin, setVelocity, applyTorque */
/* global createEngine, addBox, addPin, beforeStep */
/* exported createModel */
// ---- The laws ----------------------------------------------------------------------------------

/* heart */
// The torque on the bar opposes its spin relative to the base.
/** @type {(damping: number, spin: number, baseSpin: number) => number} */
function damperTorque(damping, spin, baseSpin) {
  return -damping * (spin - baseSpin);
}
/* end */

// Opposite torques change the relative spin as if on one body with this inertia.
/** @type {(inertiaA: number, inertiaB: number) => number} */
function reducedInertia(inertiaA, inertiaB) {
  return 1 / (1 / inertiaA + 1 / inertiaB);
}

// I |spin| / dt just stops the spin in one step. Any more would turn it the other way.
/** @type {(torque: number, inertia: number, relativeSpin: number, dt: number) => number} */
function clampTorque(torque, inertia, relativeSpin, dt) {
  const most = (inertia * Math.abs(relativeSpin)) / dt;
  return Math.max(-most, Math.min(torque, most));
}

// ---- The model ---------------------------------------------------------------------------------

const BAR = { length: 1.5, width: 0.2, mass: 3 }; // m, m, kg
const BASE = { length: 2, width: 0.2, mass: 4 };
const OFFSET = 0.6; // m, from the pin to the bar's centre

const centreInertia = ({ length, width, mass }) =>
  (settings.inertia_scale * mass * (length ** 2 + width ** 2)) / 12;

// The common recipe's clamp takes the inertia about the centre, not the pin, and divides by the
// step in ms once too few. That is too loose to stop a blow-up.
/** @type {(torque: number, relativeSpin: number) => number} */
function limitTorque(torque, relativeSpin) {
  if (settings.clamp === 'off') return torque;
  const aboutPin = centreInertia(BAR) + BAR.mass * OFFSET ** 2;
  const exact = reducedInertia(aboutPin, settings.base === 'free' ? centreInertia(BASE) : Infinity);
  const inertia = settings.clamp === 'exact' ? exact : (1000 / 60) * centreInertia(BAR);
  return clampTorque(torque, inertia, relativeSpin, 1 / settings.step_rate);
}

/** @type {() => object} */
function createModel() {
  const engine = createEngine(settings.gravity), angle = settings.angle0;
  const base = addBox(engine, { ...BASE, centre: ORIGIN }, JOINED);
  const bar = addBox(engine, { ...BAR, centre: polar(OFFSET, angle), angle }, JOINED);
  if (settings.base === 'free') {
    addPin(engine, null, base, ORIGIN);
    setSpin(base, settings.base_spin0);
  } else {
    Matter.Body.setStatic(base, true);
  }
  addPin(engine, base, bar, ORIGIN);
  // To spin about the pin, the bar's centre must move too.
  setSpin(bar, settings.spin0);
  setVelocity(bar, polar(OFFSET * settings.spin0, angle + Math.PI / 2));

  /* heart */
  beforeStep(engine, () => {
    const spin = spinOf(bar), baseSpin = spinOf(base);
    const asked = damperTorque(settings.damping, spin, baseSpin);
    const torque = limitTorque(asked, spin - baseSpin);
    applyTorque(bar, torque);
    applyTorque(base, -torque); // so angular momentum is conserved
  });
  /* end */

  /** @type {() => object} */
  function read() {
    const spin = spinOf(bar), baseSpin = spinOf(base);
    const kinetic = (centreInertia(BAR) + BAR.mass * OFFSET ** 2) * spin ** 2 / 2 +
      centreInertia(BASE) * baseSpin ** 2 / 2;
    const lift = settings.gravity * Math.sin(angleOf(bar)) + Math.abs(settings.gravity);
    const energy = kinetic + BAR.mass * OFFSET * lift;
    return { angle: angleOf(bar), spin, base_spin: baseSpin, energy };
  }

  return { engine, read, isOver: () => false, measure: (last) => ({ final_spin: last.spin }) };
}

/* include units.js */

/* include pins.js */

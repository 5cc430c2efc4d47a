/* exported wrapAngle, pdTorque */
// The same direction, between -pi and pi, so that a turn goes the short way round.
/** @type {(angle: number) => number} */
function wrapAngle(angle) {
  return Math.abs(angle) <= Math.PI ? angle : Math.atan2(Math.sin(angle), Math.cos(angle));
}

// P turns toward the target like a spring. D brakes like a damper.
/** @type {(kp: number, kd: number, error: number, spin: number) => number} */
function pdTorque(kp, kd, error, spin) {
  return kp * error - kd * spin;
}

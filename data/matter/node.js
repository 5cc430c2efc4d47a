/* eslint-env node */
/* global SCENE, DURATION, createModel, stepMs, hasDiverged */
// ---- Run it, and print the result in SI --------------------------------------------------------

/** @type {() => object} */
function run() {
  const model = createModel(), steps = Math.round(DURATION * settings.step_rate);
  let step = 0, final = model.read(), halfway = final;
  for (; step < steps; step++) {
    if (!model.isOver()) Matter.Engine.update(model.engine, stepMs());
    if (hasDiverged(model.engine)) break;
    final = model.read();
    if (step < Math.floor(steps / 2)) halfway = final;
  }
  const secondHalf = Math.ceil(steps / 2) / settings.step_rate;
  return {
    scene: SCENE,
    status: step < steps ? 'diverged' : 'ok',
    time: step / settings.step_rate,
    metrics: step < steps ? {} : model.measure(final, halfway, secondHalf),
    final,
  };
}

console.log(JSON.stringify(run(), null, 2));

/* global PX, toMatter, addBody */
/* exported createDisc, addDisc, pathTouches */
// Matter's circles are polygons, and a small one has few sides. So shrink a large one.
/** @type {(centre: Vec, radius: number, options?: object) => Matter.Body} */
function createDisc(centre, radius, options = {}) {
  const { x, y } = toMatter(centre), disc = Matter.Bodies.circle(x, y, PX, options, 100);
  Matter.Body.scale(disc, radius, radius);
  return disc;
}

/** @type {(engine: Matter.Engine, disc: object, options?: object) => Matter.Body} */
function addDisc(engine, { centre, radius, mass }, options) {
  return addBody(engine, createDisc(centre, radius, options), mass, (mass * radius ** 2) / 2);
}

/** @type {(from: Vec, to: Vec, body: Matter.Body) => boolean} */
function pathTouches(from, to, body) {
  return Matter.Query.ray([body], toMatter(from), toMatter(to), 1e-6).length > 0;
}

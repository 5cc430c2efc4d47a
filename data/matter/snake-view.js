/* global LINK, positionOf, distance */
/* exported view */
// ---- What the page shows -----------------------------------------------------------------------

const goalOf = () => ({ x: settings.goal_x, y: settings.goal_y });

const view = {
  hint: 'Drag the goal, and the snake steers for it. The ground is marked every metre.',
  framed({ x, y }) {
    const half = (settings.links * LINK.length) / 2;
    const body = [{ x: x - half, y: y - half / 2 }, { x: x + half, y: y + half / 2 }];
    return settings.navigate === 'on' || distance({ x, y }, goalOf()) < 10
      ? [...body, goalOf()] : body;
  },
  traced: ({ x, y }) => ({ x, y }),
  drag({ x, y }) {
    Object.assign(settings, { navigate: 'on', goal_x: x, goal_y: y });
  },
  draw(pen, signals, model) {
    for (let i = -12; i <= 12; i++)
      for (let j = -8; j <= 8; j++)
        pen.ring({ x: Math.round(signals.x) + i, y: Math.round(signals.y) + j }, 0.5, 'fixed');
    const head = model.engine.world.bodies[settings.links - 1];
    pen.ring(positionOf(head), 3, 'white');
    pen.ring(goalOf(), 10, 'target');
    pen.text(goalOf(), 'goal', 'target');
  },
};

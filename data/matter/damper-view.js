/* global ORIGIN, BAR, OFFSET, polar */
/* exported view */
// ---- What the page shows -----------------------------------------------------------------------

const endOfBar = ({ angle }) => polar(OFFSET + BAR.length / 2, angle);

const view = {
  hint: 'Drag the end of the bar, and let it go.',
  holdsStill: true, // while it is dragged
  framed: () => [{ x: -1.4, y: -1.4 }, { x: 1.4, y: 1.4 }],
  traced: endOfBar,
  drag({ x, y }) {
    settings.angle0 = Math.atan2(y, x);
  },
  draw(pen, signals) {
    pen.ring(ORIGIN, 5, 'white');
    pen.ring(endOfBar(signals), 10, 'target');
  },
};

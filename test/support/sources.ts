/**
 * The source of a small game, with a part put into `update()`, which is line 7, or `draw()`, which
 * is line 10. Its state is `count`, which goes up by `stride` a tick.
 */
export const counterSource = ({
  name = 'mine',
  stride = 1,
  update = '',
  draw = '',
  top = '',
} = {}) =>
  `import { defineGame } from 'boostercade'; ${top}
export default defineGame('${name}', (hal) => {
  let [ticks, count] = [0, 0];
  return {
    update() {
      [ticks, count] = [ticks + 1, count + ${stride}];
      ${update}
    },
    draw(lcd) {
      ${draw}
      lcd.fillRect(0, 120, count, 8, 15);
    },
    inspect: () => ({ screen: 'game', count }),
  };
});
`;

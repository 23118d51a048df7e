// Questions about the tiles' places, which the library gives. A tile is about one unit across.

/**
 * @param {Tiles} tiles
 * @param {number} tile
 */
export const centre = (tiles, tile) => ({ x: tiles.x[tile] ?? 0, y: tiles.y[tile] ?? 0 });

/**
 * The tile of least cost, or -1 if every cost is infinite. A tie goes to the first.
 * @param {Tiles} tiles
 * @param {{ x: number, y: number }} from
 * @param {(right: number, down: number) => number} costOf
 */
function cheapest(tiles, from, costOf) {
  let best = -1;
  let least = Number.POSITIVE_INFINITY;
  for (let tile = 0; tile < tiles.x.length; tile++) {
    const { x, y } = centre(tiles, tile);
    const cost = costOf(x - from.x, y - from.y);
    if (cost < least - 0.01) {
      best = tile;
      least = cost;
    }
  }
  return best;
}

/**
 * The tile at a point, or -1.
 * @param {Tiles} tiles
 * @param {{ x: number, y: number }} point
 */
export function tileNear(tiles, point) {
  return cheapest(tiles, point, (right, down) => {
    const squared = right ** 2 + down ** 2;
    return squared < 0.55 ? squared : Number.POSITIVE_INFINITY;
  });
}

/**
 * The nearest tile in a direction, or the same tile if there is none. Straight ahead is preferred.
 * @param {Tiles} tiles
 * @param {number} from
 * @param {{ x: number, y: number }} direction
 */
export function neighbour(tiles, from, direction) {
  const tile = cheapest(tiles, centre(tiles, from), (right, down) => {
    const ahead = right * direction.x + down * direction.y;
    const aside = Math.abs(right * direction.y - down * direction.x);
    return ahead > aside / 4 ? ahead + 2 * aside : Number.POSITIVE_INFINITY;
  });
  return tile < 0 ? from : tile;
}

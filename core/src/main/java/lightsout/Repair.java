package lightsout;

/**
 * A change to one light that makes an unsolvable puzzle solvable.
 *
 * @param light from 0, row by row
 * @param state the state that the light would have to start in
 */
public record Repair(long light, int state) {}

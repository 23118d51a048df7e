/*
 * Times M4RI's dense solve of one system over GF(2), and prints the milliseconds.
 *
 * Standard input is native 32-bit integers: the numbers of lights and of buttons; each light's
 * target; then for each button, how many lights it steps and which. Only mzd_solve_left is timed.
 * The figure is the best of up to five runs, and each answer is checked.
 */
#include <m4ri/m4ri.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static void fail(const char *why) {
  fprintf(stderr, "m4ri_solve: %s\n", why);
  exit(1);
}

static int next(void) {
  int32_t value;
  if (fread(&value, sizeof value, 1, stdin) != 1) fail("the input ends too soon");
  return value;
}

static double milliseconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
}

static double solve(const mzd_t *matrix, const mzd_t *target) {
  mzd_t *factors = mzd_copy(NULL, matrix);
  mzd_t *presses = mzd_copy(NULL, target);
  double start = milliseconds();
  int inconsistent = mzd_solve_left(factors, presses, 0, 1);
  double took = milliseconds() - start;
  mzd_t *reached = mzd_mul_naive(NULL, matrix, presses);
  if (inconsistent || !mzd_equal(reached, target)) fail("the system was not solved");
  mzd_free(reached);
  mzd_free(presses);
  mzd_free(factors);
  return took;
}

int main(void) {
  int lights = next();
  int buttons = next();
  if (lights != buttons) fail("the system must be square");
  mzd_t *matrix = mzd_init(lights, buttons);
  mzd_t *target = mzd_init(lights, 1);
  for (int light = 0; light < lights; light++) mzd_write_bit(target, light, 0, next());
  for (int button = 0; button < buttons; button++) {
    for (int count = next(); count > 0; count--) mzd_xor_bits(matrix, next(), button, 1, 1);
  }
  double best = solve(matrix, target);
  for (int run = 1; run < 5 && run * best < 5000; run++) {
    double took = solve(matrix, target);
    if (took < best) best = took;
  }
  printf("%f\n", best);
  return 0;
}

/* Many shapes of frame: arrays, structs by value, variable arguments, alloca, a callback and longjmp. */
#include <alloca.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct point { char tag; int x; double y; };
static jmp_buf escape;

__attribute__((noinline)) struct point moved(struct point p, short by) {
  p.x += by;
  return p;
}

__attribute__((noinline)) double sum(int count, ...) {
  va_list list;
  double total = 0;
  va_start(list, count);
  while (count--) total += va_arg(list, double);
  va_end(list);
  return total;
}

__attribute__((noinline)) void dive(int depth) {
  char *room = alloca(depth + 3);
  long lengths[depth + 1];
  lengths[depth] = snprintf(room, 3, "%d", depth);
  if (depth == 11) longjmp(escape, lengths[depth]);
  dive(depth + 1);
  puts(room);
}

static int ascending(const void *a, const void *b) { return *(const int *)a - *(const int *)b; }

int main(int argc, char **argv) {
  int numbers[24] = {3, 1, 2};
  char name[13];
  struct point p = moved((struct point){'p', argc, 0.5}, 4);
  strcpy(name, "glass");
  qsort(numbers, 3, sizeof *numbers, ascending);
  if (!setjmp(escape)) dive(0);
  printf("%s %d %d %f\n", name, numbers[argc], p.x, sum(2, p.y, 1.0));
  return argv == 0;
}

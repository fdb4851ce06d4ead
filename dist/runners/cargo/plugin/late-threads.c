// The condition `delays` for native threads: each may begin late. The numbers are those of
// ../../plugin/delays.cts, and the budget is the starting thread's, since libtest gives each test one.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <pthread.h>
#include <stdlib.h>
#include <unistd.h>

typedef void *(*work_t)(void *);
struct late { work_t work; void *argument; long ms; };

static __thread long left_ms = 5 * LONGEST_MS;
static long pattern;
static unsigned long long started;

// A static program never loads this, and so leaves the file.
__attribute__((constructor)) static void load(void) {
  const char *file = getenv("BINARY_GATE_DELAYS");
  if (file) unlink(file);
  const char *own = getenv("BINARY_GATE_PATTERN");
  if (own) pattern = atol(own);
}

static long next_ms(void) {
  if (pattern < 0) return 0;
  unsigned long long key = ((unsigned long long)pattern << 20) + __sync_add_and_fetch(&started, 1);
  key *= 0xd6e8feb86659fd93;
  unsigned state = (key ^ key >> 32) * 0xd6e8feb86659fd93 >> 32;
  long ms = rand_r(&state) % 4 == 0 ? 0 : 1 + rand_r(&state) % LONGEST_MS;
  if (ms > left_ms) ms = left_ms;
  left_ms -= ms;
  return ms;
}

static void *begin(void *given) {
  struct late late = *(struct late *)given;
  free(given);
  if (late.ms > 0) usleep(1000 * late.ms);
  return late.work(late.argument);
}

int pthread_create(pthread_t *thread, const pthread_attr_t *settings, work_t work, void *argument) {
  __typeof__(pthread_create) *plain = dlsym(RTLD_NEXT, "pthread_create");
  struct late *late = malloc(sizeof *late);
  if (!late) return EAGAIN;
  *late = (struct late){work, argument, next_ms()};
  int error = plain(thread, settings, begin, late);
  if (error) free(late);
  return error;
}

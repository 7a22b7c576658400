/* Preloaded into the soak's PostgreSQL, to fill its disk and step its clock with no privilege and no harm to the real ones. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <sys/uio.h>
#include <time.h>
#include <unistd.h>

#define REAL(name) ((__typeof__(&name))dlsym(RTLD_NEXT, #name))

/* The file that machine.js writes. */
static volatile struct { int8_t disk_is_full, seconds_ahead; } *machine;

__attribute__((constructor)) static void map_machine(void) {
  int file = open(getenv("SOAK_MACHINE"), O_RDONLY);
  machine = mmap(NULL, sizeof *machine, PROT_READ, MAP_SHARED, file, 0);
  close(file);
}

/* No file may grow, but for the server's log. */
static int lacks_room(int file, off_t offset, size_t size) {
  struct stat about;
  if (!machine->disk_is_full || file <= STDERR_FILENO || fstat(file, &about) || !S_ISREG(about.st_mode)) return 0;
  if ((offset < 0 ? lseek(file, 0, SEEK_CUR) : offset) + (off_t)size <= about.st_size) return 0;
  errno = ENOSPC;
  return 1;
}

ssize_t write(int file, const void *bytes, size_t size) {
  return lacks_room(file, -1, size) ? -1 : REAL(write)(file, bytes, size);
}

ssize_t pwrite(int file, const void *bytes, size_t size, off_t offset) {
  return lacks_room(file, offset, size) ? -1 : REAL(pwrite)(file, bytes, size, offset);
}

ssize_t pwritev(int file, const struct iovec *parts, int count, off_t offset) {
  return lacks_room(file, offset, parts->iov_len) ? -1 : REAL(pwritev)(file, parts, count, offset);
}

int gettimeofday(struct timeval *restrict time, void *restrict zone) {
  struct timespec now;
  clock_gettime(CLOCK_REALTIME, &now);
  *time = (struct timeval){now.tv_sec + machine->seconds_ahead, now.tv_nsec / 1000};
  return 0;
}

/* pg_ctl waits in vain for a server that seems to have begun before itself, so its own clock is as far back as one can be. */
time_t time(time_t *result) {
  time_t now = REAL(time)(NULL) + (strcmp(program_invocation_short_name, "pg_ctl") ? 0 : INT8_MIN);
  return result ? (*result = now) : now;
}

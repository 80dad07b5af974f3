/* Preloaded into a command, this breaks an emulated vault's entropy, which comes 8 bytes at a time. */

#include <errno.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

ssize_t getrandom(void *buffer, size_t length, unsigned flags) {
    if (length != 8 || flags != 0) return syscall(SYS_getrandom, buffer, length, flags);
    memset(buffer, 0, length);
    errno = EIO;
    return IS_DEAD ? -1 : 8;
}

/* What the scenarios stand on: checks, files, and a bus to the simulation that main.rs runs. */
#ifndef BENCH_H
#define BENCH_H

#include "ecc19.h"

#define CHECK(condition) check(condition, __LINE__, #condition)
#define GIVES(call, error) gives(call, ECC19_##error, __LINE__)

void check(bool holds, int line, const char *text);
void gives(ecc19_error found, ecc19_error expected, int line);

typedef struct file {
    uint8_t *bytes;
    size_t length;
} file;

file read_file(const char *name);

/* Sends a request without operands: "reset", "preload", "starve" or "interrupt". */
uint32_t ask(const char *request);

/* The context of `pipe_bus`. */
typedef struct wires {
    bool mute;         /* Refused accesses pass unreported, as they do on most processors. */
    unsigned accesses; /* how many there have been */
    unsigned mishap;   /* the access that fails or, on a mute bus, that a reset precedes; or 0 */
    uint32_t lost_address, lost_value; /* a write that is acknowledged but never arrives; or 0 */
} wires;

extern const ecc19_bus pipe_bus;

#endif

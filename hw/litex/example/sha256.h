/* SHA-256, as the hash callback of ecc19_schemes.h. */
#ifndef SHA256_H
#define SHA256_H

#include <ecc19_schemes.h>

extern const ecc19_hash sha256;

#endif

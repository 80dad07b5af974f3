/* ECDSA's nonces by RFC 6979, section 3.2. Only the driver's own sources include this. */
#ifndef ECC19_NONCE_H
#define ECC19_NONCE_H

#include "ecc19_sec1.h"

/* All of it is secret, and its owner clears it. It includes the buffers of HMAC for that reason. */
typedef struct nonce_generator {
    const prime_curve *curve;
    const ecc19_hash *hash;
    ecc19_error error; /* The first one stays, and spares the hash any further calls. */
    bool has_drawn;
    uint8_t k[ECC19_MAX_DIGEST_BYTES], v[ECC19_MAX_DIGEST_BYTES]; /* the RFC's K and V */
    uint8_t seed[PAIR_BYTES];                                     /* the key, then z mod n */
    uint8_t padded_k[ECC19_MAX_BLOCK_BYTES], inner[ECC19_MAX_DIGEST_BYTES];
} nonce_generator;

/* Seeds the generator with two scalars. `hash` has passed is_hash. */
void ecc19_nonce_begin(nonce_generator *generator, const prime_curve *curve, const ecc19_hash *hash,
                       const uint8_t *key, const uint8_t *z);

/* Gives the next candidate. It may be 0, or n or more; the core refuses those. */
ecc19_error ecc19_nonce_next(nonce_generator *generator, uint8_t *nonce);

#endif

/* The generator of RFC 6979, and the HMAC (RFC 2104) that it stands on. */

#include "ecc19_nonce.h"

#define INNER_PAD 0x36u
#define OUTER_PAD 0x5cu

/* K is a digest, so it is never longer than a block. */
static void pad_k(nonce_generator *generator, uint8_t pad) {
    fill_bytes(generator->padded_k, pad, generator->hash->block_length);
    for (size_t index = 0; index < generator->hash->digest_length; ++index) {
        generator->padded_k[index] ^= generator->k[index];
    }
}

/* Stores HMAC_K(V), or with a `marker` HMAC_K(V || marker || the seed's first `seed_length` bytes). */
static void hmac(nonce_generator *generator, uint8_t *to, const uint8_t *marker, size_t seed_length) {
    const ecc19_hash *const hash = generator->hash;
    ecc19_part parts[] = {{generator->padded_k, hash->block_length},
                          {generator->v, hash->digest_length},
                          {marker, 1},
                          {generator->seed, seed_length}};
    if (generator->error) return;
    pad_k(generator, INNER_PAD);
    generator->error = hash_parts(hash, parts, marker ? 4 : 2, generator->inner);
    if (generator->error) return;
    pad_k(generator, OUTER_PAD);
    parts[1].bytes = generator->inner;
    generator->error = hash_parts(hash, parts, 2, to);
}

static void advance_v(nonce_generator *generator) {
    hmac(generator, generator->v, NULL, 0);
}

static void renew_k(nonce_generator *generator, uint8_t marker, size_t seed_length) {
    hmac(generator, generator->k, &marker, seed_length);
    advance_v(generator);
}

void ecc19_nonce_begin(nonce_generator *generator, const prime_curve *curve, const ecc19_hash *hash,
                       const uint8_t *key, const uint8_t *z) {
    const size_t width = curve->scalar_length;
    generator->curve = curve;
    generator->hash = hash;
    generator->error = ECC19_OK;
    generator->has_drawn = false;

    /* z is public. It has no more bits than n, so it is below 2n. */
    uint8_t *const reduced = generator->seed + width;
    copy_bytes(generator->seed, key, width);
    copy_bytes(reduced, z, width);
    if (!is_below(z, curve->order, width)) subtract(reduced, z, curve->order, width);

    fill_bytes(generator->v, 1, sizeof generator->v);
    clear_bytes(generator->k, sizeof generator->k);
    renew_k(generator, 0, 2 * width);
    renew_k(generator, 1, 2 * width);
}

ecc19_error ecc19_nonce_next(nonce_generator *generator, uint8_t *nonce) {
    const size_t width = generator->curve->scalar_length, step = generator->hash->digest_length;
    if (generator->has_drawn) renew_k(generator, 0, 0);
    generator->has_drawn = true;
    for (size_t filled = 0; filled < width; filled += step) {
        advance_v(generator);
        copy_bytes(nonce + filled, generator->v, width - filled < step ? width - filled : step);
    }
    ecc19_leading_bits(generator->curve, nonce, nonce, width);
    return generator->error;
}

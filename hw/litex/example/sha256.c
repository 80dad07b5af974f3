/* SHA-256 (FIPS 180-4), written to be small rather than fast. */

#include "sha256.h"

#define BLOCK_BYTES 64u
#define DIGEST_BYTES 32u
#define LENGTH_BYTES 8u

/* The first 32 bits of the fractions of the first primes' square roots, and of their cube roots. */
static const uint32_t square_roots[8] = {
    0x6a09e667, 0xbb67ae85, 0x3c6ef372, 0xa54ff53a, 0x510e527f, 0x9b05688c, 0x1f83d9ab, 0x5be0cd19,
};
static const uint32_t cube_roots[64] = {
    0x428a2f98, 0x71374491, 0xb5c0fbcf, 0xe9b5dba5, 0x3956c25b, 0x59f111f1, 0x923f82a4, 0xab1c5ed5,
    0xd807aa98, 0x12835b01, 0x243185be, 0x550c7dc3, 0x72be5d74, 0x80deb1fe, 0x9bdc06a7, 0xc19bf174,
    0xe49b69c1, 0xefbe4786, 0x0fc19dc6, 0x240ca1cc, 0x2de92c6f, 0x4a7484aa, 0x5cb0a9dc, 0x76f988da,
    0x983e5152, 0xa831c66d, 0xb00327c8, 0xbf597fc7, 0xc6e00bf3, 0xd5a79147, 0x06ca6351, 0x14292967,
    0x27b70a85, 0x2e1b2138, 0x4d2c6dfc, 0x53380d13, 0x650a7354, 0x766a0abb, 0x81c2c92e, 0x92722c85,
    0xa2bfe8a1, 0xa81a664b, 0xc24b8b70, 0xc76c51a3, 0xd192e819, 0xd6990624, 0xf40e3585, 0x106aa070,
    0x19a4c116, 0x1e376c08, 0x2748774c, 0x34b0bcb5, 0x391c0cb3, 0x4ed8aa4a, 0x5b9cca4f, 0x682e6ff3,
    0x748f82ee, 0x78a5636f, 0x84c87814, 0x8cc70208, 0x90befffa, 0xa4506ceb, 0xbef9a3f7, 0xc67178f2,
};

typedef struct hasher {
    uint32_t chain[8];
    uint32_t block[16];  /* It turns into the last 16 words of the schedule as the rounds go. */
    uint32_t letters[8]; /* the standard's a to h */
    size_t length;
} hasher;

static uint32_t rotate(uint32_t word, unsigned bits) {
    return word >> bits | word << (32 - bits);
}

static uint32_t schedule(uint32_t *block, unsigned round) {
    if (round >= 16) {
        const uint32_t early = block[(round - 15) % 16], late = block[(round - 2) % 16];
        block[round % 16] += (rotate(early, 7) ^ rotate(early, 18) ^ early >> 3) +
                             (rotate(late, 17) ^ rotate(late, 19) ^ late >> 10) +
                             block[(round - 7) % 16];
    }
    return block[round % 16];
}

static void compress(hasher *state) {
    uint32_t *const letters = state->letters;
    for (unsigned index = 0; index < 8; ++index) letters[index] = state->chain[index];
    for (unsigned round = 0; round < 64; ++round) {
        const uint32_t a = letters[0], e = letters[4];
        const uint32_t choice = (e & letters[5]) | (~e & letters[6]);
        const uint32_t majority = (a & letters[1]) | (letters[2] & (a | letters[1]));
        const uint32_t sum = letters[7] + (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) + choice +
                             cube_roots[round] + schedule(state->block, round);
        for (unsigned index = 7; index > 0; --index) letters[index] = letters[index - 1];
        letters[4] += sum;
        letters[0] = sum + (rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) + majority;
    }
    for (unsigned index = 0; index < 8; ++index) state->chain[index] += letters[index];
}

/* Four bytes push all that a word held before out of it. */
static void absorb(hasher *state, uint8_t byte) {
    uint32_t *const word = &state->block[state->length % BLOCK_BYTES / 4];
    *word = *word << 8 | byte;
    if (++state->length % BLOCK_BYTES == 0) compress(state);
}

static void clear(volatile void *bytes, size_t length) {
    while (length-- > 0) ((volatile uint8_t *)bytes)[length] = 0;
}

static bool compute(void *context, const ecc19_part *parts, size_t count, uint8_t *digest) {
    hasher state;
    (void)context;
    clear(&state, sizeof state);
    for (unsigned index = 0; index < 8; ++index) state.chain[index] = square_roots[index];
    for (const ecc19_part *part = parts; part < parts + count; ++part) {
        const uint8_t *const bytes = part->bytes;
        for (size_t index = 0; index < part->length; ++index) absorb(&state, bytes[index]);
    }

    uint64_t bits = (uint64_t)state.length * 8;
    absorb(&state, 0x80);
    while (state.length % BLOCK_BYTES != BLOCK_BYTES - LENGTH_BYTES) absorb(&state, 0);
    for (unsigned left = LENGTH_BYTES; left > 0; --left, bits <<= 8) {
        absorb(&state, (uint8_t)(bits >> 56));
    }

    for (unsigned index = 0; index < DIGEST_BYTES; ++index) {
        digest[index] = (uint8_t)(state.chain[index / 4] >> (24 - 8 * (index % 4)));
    }
    clear(&state, sizeof state); /* While the driver derives a nonce, all of this is secret. */
    return true;
}

const ecc19_hash sha256 = {compute, NULL, DIGEST_BYTES, BLOCK_BYTES};

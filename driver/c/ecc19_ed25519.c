/* Ed25519 (RFC 8032, section 5.1). A signature is the point R and then the scalar S. */

#include "ecc19_curve25519.h"

#define WIDE_BYTES (2 * NUMBER_BYTES) /* of a digest, and of a signature */
#define SHA512_BLOCK_BYTES 128u

static bool is_ed25519(const ecc19_image *image) {
    return has_moduli_of_curve25519(image) && (has_symbol(image, ECC19_SYMBOL_INPUT, "key_sign") ||
                                               has_symbol(image, ECC19_SYMBOL_ENTRY, "verify_message"));
}

static ecc19_error begin(ecc19_device *device, const ecc19_hash *hash) {
    const ecc19_error error = ecc19_call_begin(device, is_ed25519);
    if (error || seals_keys(device->image)) return error;
    const bool suits = is_hash(hash) && hash->digest_length == WIDE_BYTES &&
                       hash->block_length == SHA512_BLOCK_BYTES;
    return suits ? ECC19_OK : ECC19_ERROR_WRONG_HASH;
}

/* A digest as a number. The core reduces it. */
static ecc19_error hash_to_number(const ecc19_hash *hash, const ecc19_part *parts, size_t count,
                                  uint8_t *number) {
    const ecc19_error error = hash_parts(hash, parts, count, number);
    if (!error) reverse_bytes(number, number, WIDE_BYTES);
    return error;
}

/* Gives a run k = H(R || A || M), for which `challenge` is room. */
static ecc19_error give_challenge(input_list *list, const ecc19_hash *hash, const uint8_t *r,
                                  const uint8_t *public_key, const ecc19_part *message,
                                  uint8_t *challenge) {
    const ecc19_part parts[] = {
        {r, NUMBER_BYTES}, {public_key, NUMBER_BYTES}, {message->bytes, message->length}};
    give(list, "challenge_high", challenge, NUMBER_BYTES);
    give(list, "challenge_low", challenge + NUMBER_BYTES, NUMBER_BYTES);
    return hash_to_number(hash, parts, 3, challenge);
}

/* ---- Verifying ---- */

static ecc19_error verify_plain(ecc19_device *device, const ecc19_hash *hash, const uint8_t *public_key,
                                const ecc19_part *message, const uint8_t *signature) {
    uint8_t key_y[NUMBER_BYTES], r_y[NUMBER_BYTES], s[NUMBER_BYTES], challenge[WIDE_BYTES];
    const uint8_t key_sign = unpack(key_y, public_key), r_sign = unpack(r_y, signature);
    input_list list;
    list.count = 0;
    reverse_bytes(s, signature + NUMBER_BYTES, sizeof s);
    give(&list, "key_y", key_y, sizeof key_y);
    give(&list, "key_sign", &key_sign, 1);
    give(&list, "claimed_y", r_y, sizeof r_y);
    give(&list, "claimed_sign", &r_sign, 1);
    give(&list, "claimed_s", s, sizeof s);
    ecc19_error error = give_challenge(&list, hash, signature, public_key, message, challenge);
    if (!error) error = ecc19_call_verify(device, "verify", &list, NULL);
    clear_bytes(s, sizeof s); /* It may be that of a signature which is now withheld. */
    return error;
}

ecc19_error ecc19_ed25519_verify(ecc19_device *device, const ecc19_hash *hash,
                                 const uint8_t public_key[32], const void *message,
                                 size_t message_length, const uint8_t signature[64]) {
    const ecc19_part whole = {message, message_length};
    const ecc19_error error = begin(device, hash);
    if (error) return error;

    /* Were the caller's bytes read twice, R could change after k was known, and any S would pass. */
    uint8_t key_copy[NUMBER_BYTES], copy[WIDE_BYTES];
    copy_bytes(key_copy, public_key, sizeof key_copy);
    copy_bytes(copy, signature, sizeof copy);
    if (!seals_keys(device->image)) return verify_plain(device, hash, key_copy, &whole, copy);

    input_list list;
    list.count = 0;
    give(&list, "key_bytes", key_copy, NUMBER_BYTES);
    give(&list, "claimed_r", copy, NUMBER_BYTES);
    give(&list, "claimed_s", copy + NUMBER_BYTES, NUMBER_BYTES);
    return ecc19_call_verify(device, "verify_message", &list, &whole);
}

/* ---- Keys ---- */

typedef struct expanded_key {
    uint8_t digest[WIDE_BYTES]; /* of the seed; its second half is the prefix of each nonce */
    uint8_t scalar[NUMBER_BYTES];
    input_list list;
} expanded_key;

/* Begins the call, and the list with the key. */
static ecc19_error begin_with_key(ecc19_device *device, const ecc19_hash *hash, expanded_key *expanded,
                                  const uint8_t *key, size_t length) {
    const ecc19_part seed = {key, length};
    ecc19_error error = begin(device, hash);
    if (error) return error;
    if (seals_keys(device->image)) return ecc19_give_sealed(&expanded->list, key, length);
    if (length != NUMBER_BYTES) return ECC19_ERROR_KEY_LENGTH;
    error = hash_parts(hash, &seed, 1, expanded->digest);
    if (error) return error;
    clamp(expanded->scalar, expanded->digest);
    expanded->list.count = 0;
    give(&expanded->list, "scalar", expanded->scalar, NUMBER_BYTES);
    return ECC19_OK;
}

/* Runs an entry that gives a point, and encodes that: y, with the lowest bit of x on top. */
static ecc19_error run_for_point(ecc19_device *device, const char *entry, const input_list *list,
                                 uint8_t *encoded) {
    ecc19_error error = ecc19_call_run(device, entry, list, NULL);
    if (!error) error = output_reversed(device, "result_x", encoded);
    if (error) return error;
    const uint8_t sign = (uint8_t)(encoded[0] << 7);
    error = output_reversed(device, "result_y", encoded);
    encoded[NUMBER_BYTES - 1] |= sign;
    return error;
}

ecc19_error ecc19_ed25519_public_key(ecc19_device *device, const ecc19_hash *hash,
                                     const uint8_t *key, size_t key_length, uint8_t public_key[32]) {
    expanded_key work;
    ecc19_error error = begin_with_key(device, hash, &work, key, key_length);
    if (!error) error = run_for_point(device, "public_key", &work.list, public_key);
    return ecc19_call_end(device, error, &work, sizeof work, public_key, NUMBER_BYTES);
}

/* ---- Signing ---- */

typedef struct signing {
    expanded_key key;
    uint8_t public_key[NUMBER_BYTES];
    uint8_t nonce[WIDE_BYTES], nonce_again[WIDE_BYTES], challenge[WIDE_BYTES];
    /* A faulty signature can reveal the key, so it stays here until it has verified. */
    uint8_t signature[WIDE_BYTES];
} signing;

/* One nonce with two challenges reveals the key. So A is computed here rather than taken from the
 * caller, and the nonce is derived again after the challenge, before S exists. */
static ecc19_error sign_plain(ecc19_device *device, const ecc19_hash *hash, signing *work,
                              const ecc19_part *message) {
    const ecc19_part nonce_parts[] = {{work->key.digest + NUMBER_BYTES, NUMBER_BYTES},
                                      {message->bytes, message->length}};
    input_list *const list = &work->key.list;
    ecc19_error error = run_for_point(device, "public_key", list, work->public_key);
    if (!error) error = hash_to_number(hash, nonce_parts, 2, work->nonce);
    if (error) return error;

    list->count = 0;
    give(list, "nonce_high", work->nonce, NUMBER_BYTES);
    give(list, "nonce_low", work->nonce + NUMBER_BYTES, NUMBER_BYTES);
    error = run_for_point(device, "commit", list, work->signature);
    if (error) return error;
    error = give_challenge(list, hash, work->signature, work->public_key, message, work->challenge);
    if (!error) error = hash_to_number(hash, nonce_parts, 2, work->nonce_again);
    if (error) return error;
    if (bytes_differ(work->nonce, work->nonce_again, WIDE_BYTES)) return ECC19_ERROR_MESSAGE_CHANGED;

    give(list, "scalar", work->key.scalar, NUMBER_BYTES);
    error = ecc19_call_run(device, "respond", list, NULL);
    if (!error) error = output_reversed(device, "signature_s", work->signature + NUMBER_BYTES);
    if (error) return error;
    /* This hashes the challenge anew, so that it also finds a fault in the hash. */
    return as_own_check(verify_plain(device, hash, work->public_key, message, work->signature));
}

/* The vault hashes, encodes and verifies by itself. */
static ecc19_error sign_sealed(ecc19_device *device, signing *work, const ecc19_part *message) {
    const ecc19_error error = ecc19_call_draw(device, "sign", &work->key.list, message);
    return error ? error : ecc19_call_signature(device, work->signature, NUMBER_BYTES);
}

ecc19_error ecc19_ed25519_sign(ecc19_device *device, const ecc19_hash *hash, const uint8_t *key,
                               size_t key_length, const void *message, size_t message_length,
                               uint8_t signature[64]) {
    const ecc19_part whole = {message, message_length};
    signing work;
    ecc19_error error = begin_with_key(device, hash, &work.key, key, key_length);
    if (!error) {
        error = seals_keys(device->image) ? sign_sealed(device, &work, &whole)
                                          : sign_plain(device, hash, &work, &whole);
    }
    if (!error) copy_bytes(signature, work.signature, WIDE_BYTES);
    return ecc19_call_end(device, error, &work, sizeof work, signature, WIDE_BYTES);
}

/* Signing by ECDSA (SEC 1, section 4.1.3). */

#include "ecc19_nonce.h"

typedef struct signing {
    prime_curve curve;
    /* The nonce and the core get the same copies of z and of the key. Had the caller's bytes changed
     * between the two, one nonce could serve two signatures, and so reveal the key. */
    uint8_t z[ECC19_MAX_NUMBER_BYTES], key[ECC19_MAX_NUMBER_BYTES];
    nonce_generator generator;
    uint8_t nonce[ECC19_MAX_NUMBER_BYTES];
    /* A faulty signature can reveal the key, so it stays here until it has verified. */
    uint8_t rs[PAIR_BYTES], negated_s[ECC19_MAX_NUMBER_BYTES];
    uint8_t xy[PAIR_BYTES];
    input_list list;
} signing;

/* Reads r and s. (r, n - s) is as valid, and ECC19_LOW_S chooses between the two without a branch. */
static ecc19_error read_signature(ecc19_device *device, signing *work, uint32_t flags) {
    const size_t width = work->curve.scalar_length;
    uint8_t *const s = work->rs + width;
    const ecc19_error error = ecc19_call_signature(device, work->rs, width);
    if (error || !(flags & ECC19_LOW_S)) return error;
    subtract(work->negated_s, work->curve.order, s, width);
    const uint32_t mask = 0u - is_below(work->negated_s, s, width);
    for (size_t index = 0; index < width; ++index) {
        s[index] ^= (uint8_t)(mask & (uint32_t)(s[index] ^ work->negated_s[index]));
    }
    return ECC19_OK;
}

/* The vault makes the nonce, and verifies the signature itself. */
static ecc19_error sign_sealed(ecc19_device *device, signing *work, const uint8_t *key,
                               size_t key_length, uint32_t flags) {
    ecc19_error error = ecc19_give_sealed(&work->list, key, key_length);
    if (error) return error;
    give(&work->list, "digest", work->z, work->curve.scalar_length);
    error = ecc19_call_draw(device, "sign", &work->list, NULL);
    return error ? error : read_signature(device, work, flags);
}

static ecc19_error try_nonces(ecc19_device *device, signing *work, const ecc19_hash *hash) {
    give(&work->list, "digest", work->z, work->curve.scalar_length);
    give(&work->list, "nonce", work->nonce, work->curve.scalar_length);
    ecc19_nonce_begin(&work->generator, &work->curve, hash, work->key, work->z);
    ecc19_error error = ECC19_ERROR_NO_USABLE_NUMBER;
    for (uint32_t left = ATTEMPTS; left > 0 && error == ECC19_ERROR_NO_USABLE_NUMBER; --left) {
        error = ecc19_nonce_next(&work->generator, work->nonce);
        if (!error) error = ecc19_call_run(device, "sign", &work->list, NULL);
    }
    return error;
}

static ecc19_error sign_plain(ecc19_device *device, signing *work, const ecc19_hash *hash,
                              const uint8_t *key, size_t key_length, uint32_t flags) {
    const prime_curve *const curve = &work->curve;
    if (!is_hash(hash)) return ECC19_ERROR_WRONG_HASH;
    if (key_length != curve->scalar_length) return ECC19_ERROR_KEY_LENGTH;
    copy_bytes(work->key, key, key_length);
    ecc19_error error = ecc19_give_key(device, curve, &work->list, work->key, key_length);
    if (!error) error = try_nonces(device, work, hash);
    if (!error) error = read_signature(device, work, flags);
    /* This writes the key anew, so that one which was damaged on its way does not vouch for itself. */
    if (!error) error = ecc19_public_pair(device, curve, work->key, key_length, work->xy);
    if (error) return error;
    return as_own_check(ecc19_verify_pair(device, curve, work->xy, work->z, NULL, flags, work->rs));
}

ecc19_error ecc19_ecdsa_sign(ecc19_device *device, const ecc19_hash *hash, const uint8_t *key,
                             size_t key_length, const void *message, size_t message_length,
                             uint32_t flags, uint8_t *signature, size_t capacity, size_t *length) {
    const ecc19_part whole = {message, message_length};
    signing work;
    ecc19_error error = ecc19_curve_begin(device, &work.curve, flags, SIGNATURE_FLAGS);
    /* A buffer that suits only some signatures would pass its owner's tests, and fail later. */
    if (!error && capacity < ecc19_longest_signature(&work.curve, flags)) {
        error = ECC19_ERROR_BUFFER_TOO_SHORT;
    }
    if (!error) error = ecc19_message_scalar(&work.curve, hash, &whole, flags, work.z);
    if (!error) {
        error = seals_keys(device->image) ? sign_sealed(device, &work, key, key_length, flags)
                                          : sign_plain(device, &work, hash, key, key_length, flags);
    }
    if (!error) *length = ecc19_write_signature(&work.curve, work.rs, flags, signature);
    error = ecc19_call_end(device, error, &work, sizeof work, signature, capacity);
    if (error) *length = 0;
    return error;
}

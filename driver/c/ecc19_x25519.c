/* X25519 (RFC 7748). */

#include "ecc19_curve25519.h"

static bool is_x25519(const ecc19_image *image) {
    return has_moduli_of_curve25519(image) && has_symbol(image, ECC19_SYMBOL_ENTRY, "agree");
}

/* Begins the call, and a list with the key. `scalar` is room for a private one. */
static ecc19_error begin(ecc19_device *device, input_list *list, uint8_t *scalar, const uint8_t *key,
                         size_t length) {
    const ecc19_error error = ecc19_call_begin(device, is_x25519);
    if (error) return error;
    if (seals_keys(device->image)) return ecc19_give_sealed(list, key, length);
    if (length != NUMBER_BYTES) return ECC19_ERROR_KEY_LENGTH;
    clamp(scalar, key);
    list->count = 0;
    give(list, "scalar", scalar, NUMBER_BYTES);
    return ECC19_OK;
}

ecc19_error ecc19_x25519_public_key(ecc19_device *device, const uint8_t *key, size_t key_length,
                                    uint8_t public_key[32]) {
    uint8_t scalar[NUMBER_BYTES];
    input_list list;
    ecc19_error error = begin(device, &list, scalar, key, key_length);
    if (!error) error = ecc19_call_run(device, "public_key", &list, NULL);
    if (!error) {
        error = output_reversed(device, seals_keys(device->image) ? "result_x" : "result_u", public_key);
    }
    return ecc19_call_end(device, error, scalar, sizeof scalar, public_key, NUMBER_BYTES);
}

/* The vault does the encodings itself. */
static ecc19_error agree_sealed(ecc19_device *device, input_list *list, const uint8_t *peer,
                                uint8_t *secret) {
    give(list, "key_bytes", peer, NUMBER_BYTES);
    const ecc19_error error = ecc19_call_run(device, "agree", list, NULL);
    return error ? error : ecc19_output(device, "secret_result", secret, NUMBER_BYTES);
}

static ecc19_error agree_plain(ecc19_device *device, input_list *list, const uint8_t *peer,
                               uint8_t *secret) {
    uint8_t u[NUMBER_BYTES];
    (void)unpack(u, peer); /* The RFC has the top bit ignored. */
    give(list, "peer_u", u, sizeof u);
    const ecc19_error error = ecc19_call_run(device, "agree", list, NULL);
    return error ? error : output_reversed(device, "result_u", secret);
}

ecc19_error ecc19_x25519(ecc19_device *device, const uint8_t *key, size_t key_length,
                         const uint8_t peer[32], uint8_t secret[32]) {
    uint8_t scalar[NUMBER_BYTES];
    input_list list;
    ecc19_error error = begin(device, &list, scalar, key, key_length);
    if (!error) {
        error = seals_keys(device->image) ? agree_sealed(device, &list, peer, secret)
                                          : agree_plain(device, &list, peer, secret);
    }
    return ecc19_call_end(device, error, scalar, sizeof scalar, secret, NUMBER_BYTES);
}

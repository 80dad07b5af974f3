/* The vault's sealed keys: making them, and giving them to a run. docs/sealed.md has their bytes. */

#include "ecc19_call.h"
#include "ecc19_sec1.h"

#define WORD_BYTES ECC19_VAULT_WORD_BYTES

/* A whole key goes on with eight words of parameters, a name of 1 to 255 bytes and a checksum. The
 * core needs none of them, and authenticates all that it does need. */
#define NAMELESS_BYTES (ECC19_SEALED_BYTES + 9 * WORD_BYTES)
#define MAX_NAME_BYTES 255u

#define PORTS(prefix)                                                                 \
    {prefix "header", prefix "curve", prefix "device", prefix "x",  prefix "y",       \
     prefix "nonce",  prefix "high",  prefix "low",    prefix "tag"}

/* Arrays rather than pointers, so that they need no relocation and stay in a ROM. */
static const char input_names[SEALED_WORDS][sizeof "sealed_header"] = PORTS("sealed_");
static const char output_names[SEALED_WORDS][sizeof "result_header"] = PORTS("result_");

ecc19_error ecc19_give_sealed(input_list *list, const uint8_t *key, size_t length) {
    const bool is_whole = NAMELESS_BYTES < length && length <= NAMELESS_BYTES + MAX_NAME_BYTES;
    list->count = 0;
    if (length != ECC19_SEALED_BYTES && !is_whole) return ECC19_ERROR_KEY_LENGTH;
    for (size_t word = 0; word < SEALED_WORDS; ++word) {
        give(list, input_names[word], key + WORD_BYTES * word, WORD_BYTES);
    }
    return ECC19_OK;
}

static ecc19_error read_sealed(ecc19_device *device, uint8_t *sealed) {
    ecc19_error error = ECC19_OK;
    for (size_t word = 0; !error && word < SEALED_WORDS; ++word) {
        error = ecc19_output(device, output_names[word], sealed + WORD_BYTES * word, WORD_BYTES);
    }
    return error;
}

ecc19_error ecc19_generate(ecc19_device *device, const uint8_t host_random[32],
                           uint8_t sealed[ECC19_SEALED_BYTES]) {
    input_list list;
    list.count = 0;
    give(&list, "host_random", host_random, WORD_BYTES);
    ecc19_error error = ecc19_call_begin(device, seals_keys);
    if (!error) error = ecc19_call_draw(device, "generate", &list, NULL);
    if (!error) error = read_sealed(device, sealed);
    return ecc19_call_end(device, error, NULL, 0, sealed, ECC19_SEALED_BYTES);
}

/* The core would take a scalar modulo n, and so seal another key than the one that it was given. */
static ecc19_error check_plain_key(const ecc19_image *image, const uint8_t *key, size_t length) {
    prime_curve curve;
    if (!ecc19_is_weierstrass(image)) return length == WORD_BYTES ? ECC19_OK : ECC19_ERROR_KEY_LENGTH;
    const ecc19_error error = ecc19_curve_of(&curve, image);
    if (error) return error;
    return length > WORD_BYTES ? ECC19_ERROR_KEY_LENGTH : ecc19_check_scalar(&curve, key, length);
}

ecc19_error ecc19_import(ecc19_device *device, const uint8_t *key, size_t key_length,
                         const uint8_t mask[32], uint8_t sealed[ECC19_SEALED_BYTES]) {
    uint8_t share[WORD_BYTES];
    input_list list;
    ecc19_error error = ecc19_call_begin(device, seals_keys);
    if (!error) error = check_plain_key(device->image, key, key_length);
    if (!error) {
        copy_padded(share, sizeof share, key, key_length);
        for (size_t index = 0; index < sizeof share; ++index) share[index] ^= mask[index];
        list.count = 0;
        give(&list, "plain_key", share, sizeof share);
        give(&list, "plain_key_mask", mask, sizeof share);
        error = ecc19_call_run(device, "import", &list, NULL);
    }
    if (!error) error = read_sealed(device, sealed);
    return ecc19_call_end(device, error, share, sizeof share, sealed, ECC19_SEALED_BYTES);
}

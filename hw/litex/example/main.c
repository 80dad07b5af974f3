/* Verifies a boot image, refuses a tampered copy of it, and signs a message.
 *
 * The core is preloaded, so this program holds no copy of its firmware. example_soc.py writes data.h.
 */

#include <ecc19_schemes.h>
#include <generated/csr.h>
#include <generated/mem.h>

#include "data.h"
#include "sha256.h"

#define CSR(address) (*(volatile uint32_t *)(address))

static void print_letter(char letter) {
    while (CSR(CSR_UART_TXFULL_ADDR)) {}
    CSR(CSR_UART_RXTX_ADDR) = (uint8_t)letter;
}

static void print(const char *text) {
    while (*text) print_letter(*text++);
}

static void print_bytes(const char *label, const uint8_t *bytes, size_t length) {
    static const char digits[] = "0123456789abcdef";
    print(label);
    for (size_t index = 0; index < length; ++index) {
        print_letter(digits[bytes[index] >> 4]);
        print_letter(digits[bytes[index] & 15]);
    }
    print("\n");
}

/* Prints how a step ended, and tells whether that is as it should. */
static bool report(const char *step, ecc19_error result, ecc19_error expected) {
    print(step);
    print(ecc19_error_message(result));
    print("\n");
    return result == expected;
}

static ecc19_error verify(ecc19_device *core, const uint8_t *stage, size_t length) {
    return ecc19_ecdsa_verify(core, &sha256, vendor_key, sizeof vendor_key, stage, length, 0,
                              boot_signature, sizeof boot_signature);
}

static ecc19_error verify_tampered_copy(ecc19_device *core) {
    uint8_t copy[sizeof boot_image];
    for (size_t index = 0; index < sizeof copy; ++index) copy[index] = boot_image[index];
    copy[sizeof copy / 2] ^= 1;
    return verify(core, copy, sizeof copy);
}

static ecc19_error sign(ecc19_device *core) {
    uint8_t signature[ECC19_MAX_SIGNATURE_BYTES];
    size_t length;
    const ecc19_error error = ecc19_ecdsa_sign(core, &sha256, device_key, sizeof device_key, message,
                                               sizeof message, 0, signature, sizeof signature, &length);
    if (!error) print_bytes("signature: ", signature, length);
    return error;
}

int main(void) {
    uint8_t outline[ECC19_OUTLINE_BYTES];
    ecc19_image firmware;
    ecc19_device core;
    ecc19_error error = ecc19_open(&core, &ecc19_mmio, (void *)ECC19_BASE);
    if (!error) error = ecc19_adopt(&core, &firmware, outline, sizeof outline);

    if (report("adopting the core: ", error, ECC19_OK) &&
        report("boot image: ", verify(&core, boot_image, sizeof boot_image), ECC19_OK) &&
        report("tampered copy: ", verify_tampered_copy(&core), ECC19_ERROR_INVALID_SIGNATURE)) {
        report("signing: ", sign(&core), ECC19_OK);
    }
    while (!CSR(CSR_UART_TXEMPTY_ADDR)) {}
    CSR(CSR_FINISHED_OUT_ADDR) = 1;
    return 0;
}

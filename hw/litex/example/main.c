/* Signs one digest on the core, and prints the signature.
 *
 * NEVER USE A NONCE FOR TWO DIGESTS: the two signatures reveal the key, and so does a nonce that is
 * partly predictable. example_soc.py derives this one from this very key and digest by RFC 6979. A
 * program that signs anything else must derive a nonce for each signature.
 */

#include <ecc19.h>
#include <generated/csr.h>
#include <generated/mem.h>

#include "data.h"

#define CSR(address) (*(volatile uint32_t *)(address))

static void print_letter(char letter) {
    while (CSR(CSR_UART_TXFULL_ADDR)) {}
    CSR(CSR_UART_RXTX_ADDR) = (uint8_t)letter;
}

static void print(const char *text) {
    while (*text) print_letter(*text++);
}

static void print_number(const char *label, const uint8_t *bytes, size_t length) {
    static const char digits[] = "0123456789abcdef";
    print(label);
    for (size_t index = 0; index < length; ++index) {
        print_letter(digits[bytes[index] >> 4]);
        print_letter(digits[bytes[index] & 15]);
    }
    print("\n");
}

static ecc19_error sign(uint8_t r[32], uint8_t s[32]) {
    static const ecc19_input inputs[] = {
        {"digest", digest, sizeof digest},
        {"nonce", nonce, sizeof nonce},
    };
    ecc19_image image;
    ecc19_device core;
    ecc19_error error = ecc19_open(&core, &ecc19_mmio, (void *)ECC19_BASE);
    if (!error) error = ecc19_image_parse(&image, firmware, sizeof firmware);
    if (!error) error = ecc19_attach(&core, &image);
    if (!error) error = ecc19_set_key(&core, key, sizeof key);
    if (!error) error = ecc19_run(&core, "sign", inputs, 2, NULL);
    if (!error) error = ecc19_output(&core, "signature_r", r, 32);
    if (!error) error = ecc19_output(&core, "signature_s", s, 32);
    const ecc19_error wiped = ecc19_wipe(&core);
    return error ? error : wiped;
}

int main(void) {
    uint8_t r[32], s[32];
    const ecc19_error error = sign(r, s);
    if (error) {
        print("error: ");
        print(ecc19_error_message(error));
        print("\n");
    } else {
        print_number("r = ", r, sizeof r);
        print_number("s = ", s, sizeof s);
    }
    while (!CSR(CSR_UART_TXEMPTY_ADDR)) {}
    CSR(CSR_FINISHED_OUT_ADDR) = 1;
    return 0;
}

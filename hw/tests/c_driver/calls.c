/* Makes the calls that host.rs asks for, one on each line, and reports what they gave. The bus and the
 * hash are further requests through the same pipes. Bytes travel in hexadecimal. */

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench.h"
#include "ecc19_schemes.h"

#define STACK_BYTES 4096
#define UNWRITTEN 0xaa
#define IS(text) (strcmp(name, text) == 0)

static wires bus;
static ecc19_device core;
static ecc19_image image;

/* The request. It is static, so that no copy of a key on the stack is this program's own. */
static char name[32];
static uint32_t flags;
static file key, data, extra, output;
static size_t length;

static int read_digit(void) {
    const int letter = getchar();
    return letter >= 'a' ? letter - 'a' + 10 : letter - '0';
}

/* Reads "LENGTH xDIGITS", and adds a zero. Nothing is freed, since an image points into its bytes. */
static file read_bytes(void) {
    file read;
    CHECK(scanf("%zu x", &read.length) == 1 && (read.bytes = calloc(read.length + 1, 1)));
    for (size_t index = 0; index < read.length; ++index) {
        const int high = read_digit();
        read.bytes[index] = (uint8_t)(high << 4 | read_digit());
    }
    return read;
}

static void print_bytes(const uint8_t *bytes, size_t count) {
    for (size_t index = 0; index < count; ++index) {
        putchar("0123456789abcdef"[bytes[index] >> 4]);
        putchar("0123456789abcdef"[bytes[index] & 15]);
    }
}

/* An empty answer is a failure. The test may also have the message changed afterwards. */
static bool compute(void *context, const ecc19_part *parts, size_t count, uint8_t *digest) {
    unsigned changes_message;
    CHECK(context == &core);
    printf("hash ");
    for (size_t index = 0; index < count; ++index) print_bytes(parts[index].bytes, parts[index].length);
    CHECK(printf("\n") && fflush(stdout) == 0 && scanf("%u", &changes_message) == 1);
    const file answer = read_bytes();
    for (size_t index = 0; index < answer.length; ++index) {
        ((volatile uint8_t *)digest)[index] = answer.bytes[index];
    }
    data.bytes[0] ^= (uint8_t)changes_message;
    return answer.length > 0;
}

static ecc19_hash own_hash = {compute, &core, 0, 0};

/* Starts the entry `key`, with zero for each input that `data` names, between spaces. */
static ecc19_error start(void) {
    ecc19_input inputs[16];
    size_t count = 0;
    for (char *word = strtok((char *)data.bytes, " "); word; word = strtok(NULL, " ")) {
        inputs[count++] = (ecc19_input){word, NULL, 0};
    }
    const ecc19_error error = ecc19_start(&core, (const char *)key.bytes, inputs, count);
    if (error == ECC19_ERROR_MISSING_INPUT) {
        memcpy(output.bytes, core.missing_input.text, length = core.missing_input.length);
    }
    return error;
}

static ecc19_error drive(void) {
    if (IS("parse")) return ecc19_image_parse(&image, key.bytes, key.length);
    if (IS("attach")) return ecc19_attach(&core, &image);
    if (IS("load")) return ecc19_load(&core, &image);
    if (IS("start")) return start();
    if (IS("finish")) return ecc19_finish(&core, NULL);
    CHECK(IS("adopt"));
    const ecc19_error error = ecc19_adopt(&core, &image, output.bytes, output.length);
    length = image.length;
    return error;
}

/* `key` is the private, sealed or public key, `data` the message or the peer, and `extra` the rest. */
__attribute__((noinline)) static ecc19_error call(void) {
    const ecc19_hash *const hash = own_hash.digest_length ? &own_hash : NULL;
    uint8_t *const out = output.bytes;
    length = output.length;
    if (IS("ecdsa_public_key")) {
        return ecc19_ecdsa_public_key(&core, key.bytes, key.length, flags, out, length, &length);
    } else if (IS("ecdsa_sign")) {
        return ecc19_ecdsa_sign(&core, hash, key.bytes, key.length, data.bytes, data.length, flags, out,
                                length, &length);
    } else if (IS("ecdsa_verify")) {
        return ecc19_ecdsa_verify(&core, hash, key.bytes, key.length, data.bytes, data.length, flags,
                                  extra.bytes, extra.length);
    } else if (IS("ecdh")) {
        return ecc19_ecdh(&core, key.bytes, key.length, data.bytes, data.length, out, length, &length);
    } else if (IS("ed25519_public_key")) {
        return ecc19_ed25519_public_key(&core, hash, key.bytes, key.length, out);
    } else if (IS("ed25519_sign")) {
        return ecc19_ed25519_sign(&core, hash, key.bytes, key.length, data.bytes, data.length, out);
    } else if (IS("ed25519_verify")) {
        return ecc19_ed25519_verify(&core, hash, key.bytes, data.bytes, data.length, extra.bytes);
    } else if (IS("x25519_public_key")) {
        return ecc19_x25519_public_key(&core, key.bytes, key.length, out);
    } else if (IS("x25519")) {
        return ecc19_x25519(&core, key.bytes, key.length, data.bytes, out);
    } else if (IS("generate")) {
        return ecc19_generate(&core, extra.bytes, out);
    } else if (IS("import")) {
        return ecc19_import(&core, key.bytes, key.length, extra.bytes, out);
    }
    return drive();
}

/* Takes what the last call has left on the stack, by laying a variable over its frames. */
__attribute__((noinline)) static void take_stack(uint8_t *copy) {
    volatile uint8_t area[STACK_BYTES], *volatile const dead = area;
    for (size_t index = 0; index < STACK_BYTES; ++index) {
        copy[index] = dead[index];
        dead[index] = 0;
    }
}

/* The reply holds one byte more than the output has room for, to show an overrun. */
int main(void) {
    static uint8_t stack[STACK_BYTES];
    GIVES(ecc19_open(&core, &pipe_bus, &bus), OK);
    for (puts("ready"); fflush(stdout) == 0; putchar('\n')) {
        if (scanf("%31s %" SCNu32 " %zu %zu %zu", name, &flags, &own_hash.digest_length,
                  &own_hash.block_length, &output.length) != 5) {
            return EXIT_SUCCESS;
        }
        key = read_bytes(), data = read_bytes(), extra = read_bytes();
        CHECK((output.bytes = malloc(output.length + 1)) != NULL);
        memset(output.bytes, UNWRITTEN, output.length + 1);
        const ecc19_error error = call();
        take_stack(stack);
        printf("done %d %" PRIu32 " %zu ", (int)error, core.last_run.trap_code, length);
        print_bytes(output.bytes, output.length + 1);
        putchar(' ');
        print_bytes(stack, sizeof stack);
    }
    return EXIT_FAILURE;
}

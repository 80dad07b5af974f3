/* Reading an image in place. The module `image` of the isa crate describes the format. */

#include "ecc19.h"
#include "ecc19_inputs.h"
#include "ecc19_reader.h"

/* A core refuses a limb with further bits, but not every bus would report that. */
static bool code_is_valid(const ecc19_image *image) {
    uint32_t all = 0;
    for (uint32_t index = 0; index < image->code_end; ++index) all |= image_limb(image->code, index);
    return all >> ECC19_INSTRUCTION_BITS == 0;
}

/* In format 1 the same words are illegal, and need nothing of a core. */
static bool needs_vault(const ecc19_image *image) {
    if (image->version != ECC19_VAULT_IMAGE_VERSION) return false;
    for (uint32_t index = 0; index < image->code_end; ++index) {
        const uint32_t word = image_limb(image->code, index);
        if (ECC19_NEEDS_VAULT(word)) return true;
    }
    return false;
}

static bool read_body(ecc19_image *image, reader *body) {
    uint32_t entries;
    image->reads = NULL;
    return take(body, ECC19_IMAGE_SLOTS * image->limbs, &image->slots) &&
           take(body, image->code_end, &image->code) &&
           take(body, image->constant_end * image->limbs, &image->constants) &&
           read_symbols(image, body, &entries) && code_is_valid(image);
}

ecc19_error ecc19_image_parse(ecc19_image *image, const void *bytes, size_t length) {
    const uint8_t *const start = bytes;
    image->symbols_end = NULL; /* It is set last, and so marks an image that passed. */
    const ecc19_error error = check_framing(start, length, ECC19_IMAGE_MAGIC, ECC19_VAULT_IMAGE_VERSION);
    if (error) return error;

    reader body = {start + LIMB_BYTES * ECC19_IMAGE_HEADER_LIMBS, start + length - LIMB_BYTES};
    if (!read_header(image, start) || !read_body(image, &body)) return ECC19_ERROR_IMAGE_MALFORMED;
    image->needs_vault = needs_vault(image);
    image->checksum = image_limb(body.end, 0);
    image->symbols_end = body.end;
    return ECC19_OK;
}

static bool is_named(const symbol *found, const char *name) {
    for (uint32_t index = 0; index < found->name_length; ++index, ++name) {
        if (*name == '\0' || (uint8_t)*name != found->name[index]) return false;
    }
    return *name == '\0';
}

bool ecc19_image_find(const ecc19_image *image, uint32_t kind, const char *name, uint32_t *address) {
    if (!image->symbols_end) return false;
    reader symbols = {image->symbols, image->symbols_end};
    symbol found;
    while (take_symbol(&symbols, &found)) {
        if (found.kind == kind && is_named(&found, name)) {
            *address = found.address;
            return true;
        }
    }
    return false;
}

uint32_t ecc19_image_entry_number(const ecc19_image *image, uint32_t entry) {
    reader symbols = {image->symbols, image->symbols_end};
    symbol found;
    uint32_t number = 0;
    while (take_symbol(&symbols, &found)) {
        if (found.kind != ECC19_SYMBOL_ENTRY) continue;
        if (found.address == entry) break;
        ++number;
    }
    return number;
}

/* ---- The inputs that an entry reads ----
 *
 * This is the walk of `image::Footprint` in the isa crate, which explains it. It differs only in
 * going on past an illegal word, which can ask for an input too many, but never for one too few. */

#define UNKNOWN_INDEX UINT32_MAX

/* Each set has a bit for each instruction, or for each input. */
typedef struct walk {
    const ecc19_image *image;
    uint32_t *seen, *pending;
    uint32_t *overwritten, *read;
} walk;

static bool contains(const uint32_t *set, uint32_t member) {
    return set[member / LIMB_BITS] >> member % LIMB_BITS & 1;
}

static void insert(uint32_t *set, uint32_t member) {
    set[member / LIMB_BITS] |= (uint32_t)1 << member % LIMB_BITS;
}

/* Removes the lowest member, if there is one. */
static bool pop(uint32_t *set, uint32_t limbs, uint32_t *member) {
    uint32_t limb = 0;
    while (limb < limbs && !set[limb]) ++limb;
    if (limb == limbs) return false;
    for (*member = LIMB_BITS * limb; !contains(set, *member);) ++*member;
    set[limb] &= set[limb] - 1;
    return true;
}

/* Volatile, or the compiler would call memset, which a freestanding program may lack. */
static void clear(volatile uint32_t *set, uint32_t limbs) {
    for (uint32_t limb = 0; limb < limbs; ++limb) set[limb] = 0;
}

static bool is_input(const ecc19_image *image, uint32_t address) {
    return image->constant_end <= address && address < image->input_end;
}

/* The digits of the index, if the name is that of an array's element: `name-7`. */
static uint32_t index_digits(const symbol *port) {
    uint32_t start = port->name_length;
    while (start > 0 && '0' <= port->name[start - 1] && port->name[start - 1] <= '9') --start;
    return start > 0 && port->name[start - 1] == '-' ? port->name_length - start : 0;
}

/* The address after the array that holds the input at `first`, or else after all inputs. */
static uint32_t array_end(const ecc19_image *image, uint32_t first) {
    reader symbols = {image->symbols, image->symbols_end};
    symbol found;
    while (take_symbol(&symbols, &found)) {
        const bool is_port = found.kind == ECC19_SYMBOL_INPUT || found.kind == ECC19_SYMBOL_SECRET_INPUT;
        if (!is_port || found.address < first) continue;
        const uint32_t digits = index_digits(&found);
        const bool begins = digits == 1 && found.name[found.name_length - 1] == '0';
        if (found.address == first && digits == 0) break;
        if (found.address > first && (digits == 0 || begins)) return found.address;
    }
    return image->input_end;
}

/* Notes a load that can reach the words from `first` up to `end`, if the first is an input. */
static void note_load(const walk *state, uint32_t first, uint32_t end) {
    if (!is_input(state->image, first)) return;
    for (uint32_t address = first; address < end; ++address) {
        const uint32_t place = address - state->image->constant_end;
        if (!contains(state->overwritten, place)) insert(state->read, place);
    }
}

/* Walks straight on from `address`. Only the trunk calls this again, so it nests once. */
static void follow(const walk *state, uint32_t address, bool is_trunk) {
    const ecc19_image *const image = state->image;
    const uint32_t code_limbs = ceil_div(image->code_end, LIMB_BITS);
    uint32_t index = UNKNOWN_INDEX;
    for (; address < image->code_end && !contains(state->seen, address); ++address) {
        const uint32_t word = image_limb(image->code, address);
        insert(state->seen, address);
        if (ECC19_IS_LOAD(word)) {
            note_load(state, word & ECC19_OPERAND_ADDRESS, (word & ECC19_OPERAND_ADDRESS) + 1);
        } else if (ECC19_IS_LOADX(word)) {
            const uint32_t base = word & ECC19_OPERAND_BASE;
            const bool is_pointed = !is_input(image, base) && index != UNKNOWN_INDEX;
            const uint32_t first = is_pointed ? base + index : base;
            if (is_input(image, first)) note_load(state, first, array_end(image, first));
        } else if (ECC19_IS_STORE(word) && is_trunk) {
            const uint32_t target = word & ECC19_OPERAND_ADDRESS;
            if (is_input(image, target)) insert(state->overwritten, target - image->constant_end);
        } else if (ECC19_IS_SETX(word)) {
            index = word & ECC19_OPERAND_POSITION;
        } else if (ECC19_IS_ADDX(word) && index != UNKNOWN_INDEX) {
            index = (index + (word & ECC19_OPERAND_OFFSET)) & ECC19_OPERAND_POSITION;
        } else if (ECC19_IS_SHIFTBIT(word) || ECC19_IS_CALL(word)) {
            index = UNKNOWN_INDEX;
        }

        if (ECC19_IS_JMP(word) || ECC19_IS_BT(word) || ECC19_IS_BF(word) || ECC19_IS_CALL(word) ||
            ECC19_IS_ENDLOOP(word)) {
            uint32_t next = word & ECC19_OPERAND_TARGET;
            if (next < image->code_end) insert(state->pending, next);
            while (is_trunk && pop(state->pending, code_limbs, &next)) follow(state, next, false);
        }
        if (ECC19_IS_JMP(word) || ECC19_IS_RET(word) || ECC19_IS_HALT(word) || ECC19_IS_FAIL(word)) {
            return;
        }
    }
}

/* Fills `read`. The stack holds two bits for each instruction meanwhile, so at most 2 KiB. */
static void find_reads(const ecc19_image *image, uint32_t entry, uint32_t *read) {
    const uint32_t code_limbs = ceil_div(image->code_end, LIMB_BITS);
    const uint32_t limbs = 2 * code_limbs + input_limbs(image);
    uint32_t sets[limbs];
    const walk state = {image, sets, sets + code_limbs, sets + 2 * code_limbs, read};
    clear(sets, limbs);
    clear(read, input_limbs(image));
    follow(&state, entry, true);
}

/* Fills `read` from an outline, which has no code to walk. */
static void copy_reads(const ecc19_image *image, uint32_t entry, uint32_t *read) {
    const uint32_t limbs = input_limbs(image), row = limbs * ecc19_image_entry_number(image, entry);
    for (uint32_t limb = 0; limb < limbs; ++limb) read[limb] = image_limb(image->reads, row + limb);
}

/* A row of the notes is an entry's address, then the set of the inputs that it reads. When there is
 * no room for another, they begin afresh. */
static const uint32_t *reads(const ecc19_image *image, ecc19_notes *notes, uint32_t entry) {
    const uint32_t row_limbs = 1 + input_limbs(image);
    for (uint32_t row = 0; row < notes->used; row += row_limbs) {
        if (notes->limbs[row] == entry) return &notes->limbs[row + 1];
    }
    if (notes->used + row_limbs > ECC19_NOTE_LIMBS) notes->used = 0;
    uint32_t *const row = &notes->limbs[notes->used];
    notes->used += row_limbs;
    row[0] = entry;
    (image->reads ? copy_reads : find_reads)(image, entry, row + 1);
    return row + 1;
}

static bool is_given(const symbol *input, const ecc19_input *inputs, size_t input_count) {
    for (size_t index = 0; index < input_count; ++index) {
        if (is_named(input, inputs[index].name)) return true;
    }
    return false;
}

bool ecc19_image_lacks_input(const ecc19_image *image, ecc19_notes *notes, uint32_t entry,
                             const ecc19_input *inputs, size_t input_count, ecc19_name *name) {
    const uint32_t *const read = reads(image, notes, entry);
    reader symbols = {image->symbols, image->symbols_end};
    symbol found;
    while (take_symbol(&symbols, &found)) {
        if ((found.kind == ECC19_SYMBOL_INPUT || found.kind == ECC19_SYMBOL_SECRET_INPUT) &&
            contains(read, found.address - image->constant_end) &&
            !is_named(&found, ECC19_OPTIONAL_INPUT) && !is_given(&found, inputs, input_count)) {
            name->text = (const char *)found.name;
            name->length = found.name_length;
            return true;
        }
    }
    return false;
}

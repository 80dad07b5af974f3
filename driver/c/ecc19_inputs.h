/* What a run needs to know of its entry. Only the driver's own sources include this. */
#ifndef ECC19_INPUTS_H
#define ECC19_INPUTS_H

#include "ecc19.h"

/* Whether `inputs` lack one that a run from `entry` needs; if so, gives its name. `notes` belong to
 * this image, and spare a later call the walk through its code. */
bool ecc19_image_lacks_input(const ecc19_image *image, ecc19_notes *notes, uint32_t entry,
                             const ecc19_input *inputs, size_t input_count, ecc19_name *name);

/* The place among the image's entries of the one at this address, which must exist. */
uint32_t ecc19_image_entry_number(const ecc19_image *image, uint32_t entry);

#endif

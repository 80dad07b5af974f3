// The driver from C++, on plain memory through the MMIO bus.

#include <vector>

#include "ecc19_schemes.h"

int main() {
    std::vector<uint32_t> port(ECC19_PORT_BYTES / 4);
    ecc19_device device;
    if (ecc19_open(&device, &ecc19_mmio, port.data()) != ECC19_ERROR_NOT_A_CORE) return 1;
    if (ecc19_wipe(&device) != ECC19_ERROR_NOT_A_CORE) return 2;
    port[ECC19_REGISTER_IDENTITY / 4] = ECC19_IDENTITY;
    if (ecc19_open(&device, &ecc19_mmio, port.data()) != ECC19_ERROR_CORE_VERSION) return 3;
    if (port[ECC19_REGISTER_COMMAND / 4] != 0) return 4;
    port[ECC19_REGISTER_VERSION / 4] = ECC19_MAP_VERSION;
    if (ecc19_open(&device, &ecc19_mmio, port.data()) || ecc19_wipe(&device)) return 5;
    uint8_t key[32] = {1}, point[32] = {1};
    if (ecc19_x25519_public_key(&device, key, 32, point) != ECC19_ERROR_NOT_LOADED || point[0]) return 6;
    return port[ECC19_REGISTER_COMMAND / 4] != ECC19_COMMAND_WIPE;
}
